"""The Triton kernels. Importing any of them imports Triton, which is installed on Linux alone.

Each program works on one row and shares nothing with the others. Its threads pass lists to one
another through the row's scratch memory, with a barrier between a write and the reads of it.
"""
