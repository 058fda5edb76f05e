"""Dump, diff and guard what `torch.compile` makes of a function, with or without a GPU."""

from sampling_graph.tooling.budget import Budget
from sampling_graph.tooling.entries import Entry, entry

__all__ = ["Budget", "Entry", "entry"]
