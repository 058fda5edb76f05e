"""Arithmetic that is written the same for every device: floats, noise and sets of tokens."""
