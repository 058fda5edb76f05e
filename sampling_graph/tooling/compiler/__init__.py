"""The only part of the tools that uses private names of PyTorch and Triton.

No public interface gives Inductor's post-grad graph, its schedule or its code without also
building that code, and none compiles for a GPU that is absent.
"""
