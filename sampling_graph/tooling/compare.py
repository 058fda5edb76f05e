"""Compares two graphs, and gives the verdict."""

import dataclasses
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from sampling_graph.tooling.align import align
from sampling_graph.tooling.changes import Row, rows
from sampling_graph.tooling.graph import DTYPES, INPUT, Graph, Node
from sampling_graph.tooling.summary import Summary

Verdict = Literal["same", "cosmetic", "structural", "costlier"]

_EXPENSIVE = frozenset(
    [
        "sort",
        "argsort",
        "topk",
        "kthvalue",
        "median",
        "cumsum",
        "cumprod",
        "logcumsumexp",
        "multinomial",
        "unique",
        "nonzero",
        "masked_select",
        "item",
        "_local_scalar_dense",
        "cond",
        "while_loop",
    ]
)
_LISTS = ("fallbacks", "host_syncs", "recompiles", "guards", "specialised")


@dataclass(frozen=True)
class Cost:
    """One measure of both graphs: the formulas, and their values at the same sizes."""

    name: str
    before: str
    after: str
    before_value: int
    after_value: int

    @property
    def worse(self) -> bool:
        if self.name == "programs":
            return self.after_value < self.before_value
        return self.after_value > self.before_value

    @property
    def better(self) -> bool:
        return self.after_value != self.before_value and not self.worse


@dataclass(frozen=True)
class Comparison:
    """Everything that differs between two graphs.

    Attributes:
        reasons: Why the verdict is `costlier`.
        notes: What else differs between the summaries.
        cause: Whether the code or the version of PyTorch is behind a change, if the dumps tell.
    """

    verdict: Verdict
    rows: list[Row]
    costs: list[Cost]
    sizes: dict[str, int]
    reasons: list[str]
    notes: list[str]
    cause: str

    @property
    def real(self) -> bool:
        return self.verdict in ("structural", "costlier")

    @property
    def changes(self) -> list[Row]:
        return [row for row in self.rows if row.kind not in ("same", "follows")]


def compare(before: Graph, after: Graph) -> Comparison:
    """How `after` differs from `before`."""
    table = list(rows(before.nodes, after.nodes, align(before.nodes, after.nodes)))
    sizes: dict[str, int] = {}
    costs, notes, cause = [], [], ""
    if before.summary and after.summary:
        sizes = before.summary.sizes | after.summary.sizes
        costs = list(_costs(before.summary, after.summary, sizes))
        notes = list(_notes(before.summary, after.summary))
        cause = _cause(before.summary, after.summary)
    reasons = [
        *_new_expensive_operators(before, after),
        *_wider_dtype(table),
        *_static_axis(table),
        *(f"{c.name}: {c.before_value:,} -> {c.after_value:,}" for c in costs if c.worse),
    ]
    verdict: Verdict = "same" if before.text == after.text else "cosmetic"
    if notes or any(c.before != c.after for c in costs) or any(r.kind != "same" for r in table):
        verdict = "structural"
    if reasons:
        verdict = "costlier"
    result = Comparison(verdict, table, costs, sizes, reasons, notes, cause)
    return result if result.real else dataclasses.replace(result, cause="")


def _costs(before: Summary, after: Summary, sizes: dict[str, int]) -> Iterator[Cost]:
    for name, formula in before.measures.items():
        if name in after.measures:
            values = before.value(name, sizes), after.value(name, sizes)
            yield Cost(name, formula, after.measures[name], *values)


def _notes(before: Summary, after: Summary) -> Iterator[str]:
    for name in _LISTS:
        old, new = Counter(getattr(before, name)), Counter(getattr(after, name))
        for verb, items in (("lost", old - new), ("gained", new - old)):
            if items:
                yield f"{name} {verb}: {', '.join(map(str, items.elements()))}"


def _cause(before: Summary, after: Summary) -> str:
    same_trace = before.traced == after.traced
    if (before.backend, before.device) != (after.backend, after.device):
        return f"{before.backend} on {before.device} against {after.backend} on {after.device}"
    if before.torch == after.torch:
        culprit = "the compiler's settings" if same_trace else "the code"
        return f"{culprit} (both are from torch {after.torch})"
    upgrade = f"torch {before.torch} -> {after.torch}"
    if same_trace:
        return f"{upgrade} (the code traces to the same graph under both)"
    return f"{upgrade}, the code, or both (dump the old code under {after.torch} to tell)"


def _new_expensive_operators(before: Graph, after: Graph) -> Iterator[str]:
    old, new = (Counter(node.operator for node in graph.nodes) for graph in (before, after))
    for name in sorted(_EXPENSIVE.intersection(new - old)):
        yield f"{name}: {old[name]} -> {new[name]}"


def _wider_dtype(table: list[Row]) -> Iterator[str]:
    """The first tensor that is computed as before in more bits, or in a float wider than any."""
    widest = max((_bits(row.before, floating=True) for row in table if row.before), default=0)
    for row in table:
        old, new = row.before, row.after
        if new is None or not new.type.shape or new.type.dtype not in DTYPES:
            continue
        floating = DTYPES[new.type.dtype].floating
        if old and old.op == new.op and "shape" not in row.aspects:
            wider = 0 < _bits(old, floating) < _bits(new, floating) and old.type.dtype != "b8"
        else:
            wider = 0 < widest < _bits(new, floating=True)
        if wider:
            yield f"a wider dtype: {new.name} is {new.type.dtype}"
            return


def _bits(node: Node, floating: bool) -> int:
    dtype = DTYPES.get(node.type.dtype)
    return dtype.bits if dtype and dtype.floating == floating and node.type.shape else 0


def _static_axis(table: list[Row]) -> Iterator[str]:
    for row in table:
        if row.before and row.after and row.before.op == INPUT and not row.before.depth:
            for old, new in zip(row.before.type.shape, row.after.type.shape, strict=False):
                if re.fullmatch(r"\d+", new) and old.isidentifier():
                    yield f"an axis went static: {old} is now {new}"
                    return
