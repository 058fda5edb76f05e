"""Dump, diff and guard what `torch.compile` makes of a function, with or without a GPU."""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = ["Budget", "Entry", "entry"]

# These load at first use, so that loading the pytest plugin costs a test run nothing.
if TYPE_CHECKING:
    from sampling_graph.tooling.budget import Budget
    from sampling_graph.tooling.entries import Entry, entry
else:

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.entries"), name)
