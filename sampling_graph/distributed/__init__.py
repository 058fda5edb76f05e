"""Sampling from a DTensor. It has no public names, and loads when the first DTensor arrives."""
