"""Limits on a compiled graph that hold whichever version of PyTorch compiled it."""

import dataclasses
from collections.abc import Iterator
from dataclasses import dataclass

from sampling_graph.tooling.errors import InputError
from sampling_graph.tooling.formulas import describe_sizes, parse_formula, value_of
from sampling_graph.tooling.graph import Node
from sampling_graph.tooling.summary import BATCH, Summary

Limit = int | str | None

_LARGE_BATCH = 1024


@dataclass(frozen=True, kw_only=True)
class Budget:
    """The most that a function may cost on one device.

    A limit is a number, a formula in the entry's sizes such as `"batch*vocab"`, or None for no
    limit. It must hold at the example's sizes, at a batch of 1 and at a batch of 1024.

    Attributes:
        min_programs: The one lower limit: programs in the CUDA kernel that reads most.
        forbid: Operators (`"sort"`) and dtypes (`"f64"`) that the graph must not contain.
    """

    kernels: Limit = None
    launches: Limit = None
    fallbacks: Limit = None
    custom_calls: Limit = None
    host_syncs: Limit = None
    recompiles: Limit = None
    passes: Limit = None
    bytes_read: Limit = None
    bytes_written: Limit = None
    temporary_bytes: Limit = None
    random_numbers: Limit = None
    min_programs: Limit = None
    forbid: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if not isinstance(self.forbid, tuple | list):
            raise InputError(f"forbid must be a tuple of names, but is {self.forbid!r}.")
        for name, limit in self._limits().items():
            if not (isinstance(limit, str) or (type(limit) is int and limit >= 0)):
                raise InputError(f"{name} must be a count or a formula, but is {limit!r}.")
            parse_formula(str(limit))

    def _limits(self) -> dict[str, Limit]:
        fields = dataclasses.asdict(self).items()
        return {name: limit for name, limit in fields if name != "forbid" and limit is not None}


def overruns(budget: Budget, summary: Summary, nodes: list[Node]) -> Iterator[str]:
    """One sentence for each way in which a graph breaks `budget`."""
    for axis in summary.specialised:
        yield f"{axis} is specialised to {summary.sizes[axis]}, but must stay symbolic"
    for name, limit in budget._limits().items():
        if overrun := _overrun(name, str(limit), summary):
            yield overrun
    for name in budget.forbid:
        if node := next((n for n in nodes if _has(n, name)), None):
            yield f"{name} is forbidden, but {node.name} has it ({node.source or 'no source'})"


def _has(node: Node, name: str) -> bool:
    # A Python float enters a graph as a float64 scalar, which costs nothing.
    return name == node.operator or (name == node.type.dtype and bool(node.type.shape))


def _overrun(name: str, limit: str, summary: Summary) -> str | None:
    measure = name.removeprefix("min_")
    if measure == "passes" and summary.costs and measure not in summary.costs:
        return None  # Inductor's own code reads no input from end to end.
    if measure not in summary.measures:
        return f"{name} has a limit, but {summary.backend} on {summary.device} has no such measure"
    for sizes in _trial_sizes(summary):
        actual, allowed = summary.value(measure, sizes), value_of(limit, sizes)
        if actual > allowed if measure == name else actual < allowed:
            items = getattr(summary, measure, None)
            detail = ", ".join(map(str, items)) if items else f"at {describe_sizes(sizes)}"
            rule = "at most" if measure == name else "at least"
            return f"{measure} must be {rule} {allowed:,}, but is {actual:,} ({detail})"
    return None


def _trial_sizes(summary: Summary) -> Iterator[dict[str, int]]:
    yield summary.sizes
    if BATCH in summary.sizes and BATCH not in summary.specialised:
        yield summary.sizes | {BATCH: 1}
        yield summary.sizes | {BATCH: _LARGE_BATCH}
