"""The back end for CUDA: Inductor streams the logits once, and a Triton program takes each row."""
