"""The stages, one module for each family."""
