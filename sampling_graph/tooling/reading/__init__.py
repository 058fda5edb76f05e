"""The forms in which PyTorch prints a graph, and in which people pass one on."""
