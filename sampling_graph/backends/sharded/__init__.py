"""Logits whose vocabulary is divided among ranks. It loads when the first DTensor arrives."""
