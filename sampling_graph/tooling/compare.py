"""Compares two graphs, and gives the verdict."""

import dataclasses
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from sampling_graph.tooling.align import align
from sampling_graph.tooling.changes import Row, rows, same_formula
from sampling_graph.tooling.graph import DTYPES, INPUT, Graph, Node
from sampling_graph.tooling.outline import differences, outline
from sampling_graph.tooling.summary import Outline, Summary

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
_LISTS = {
    "fallbacks": "fallbacks",
    "host_syncs": "host syncs",
    "recompiles": "batch sizes that recompile",
    "guards": "guards",
    "specialised": "specialised axes",
}


@dataclass(frozen=True)
class Cost:
    """One measure of both graphs: the formulas, and their values at the same sizes."""

    name: str
    before: str
    after: str
    before_value: int
    after_value: int

    @property
    def moved(self) -> bool:
        return not same_formula(self.before, self.after)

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
        rows: The aligned nodes, or none if either dump keeps only its summary.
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
    table, notes = [], []
    if before.nodes and after.nodes:
        table = list(rows(before.nodes, after.nodes, align(before.nodes, after.nodes)))
        counts = [Counter(node.operator for node in graph.nodes) for graph in (before, after)]
        reasons = [*_new_expensive_operators(*counts), *_wider_dtype(table), *_static_axis(table)]
    else:
        outlines = outline(before), outline(after)
        notes = list(differences(*outlines, after.nodes))
        reasons = list(_costlier_outline(*outlines))
    sizes: dict[str, int] = {}
    costs, cause = [], ""
    if before.summary and after.summary:
        old, new = before.summary, after.summary
        if len(old.sizes) == len(new.sizes) and old.sizes.keys() != new.sizes.keys():
            old = old.with_axes(new.sizes)
        sizes = old.sizes | new.sizes
        costs = list(_costs(old, new, sizes))
        notes += _notes(old, new)
        cause = _cause(old, new)
    reasons += [f"{c.name}: {c.before_value:,} -> {c.after_value:,}" for c in costs if c.worse]
    verdict: Verdict = "same" if before.text == after.text else "cosmetic"
    if notes or any(c.moved for c in costs) or any(r.kind != "same" for r in table):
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
    for name, title in _LISTS.items():
        old, new = ([str(item) for item in getattr(side, name)] for side in (before, after))
        for verb, items in (("lost", _without(old, new)), ("gained", _without(new, old))):
            if items:
                yield f"{title}, {verb}: {', '.join(items)}"


def _without(items: list[str], others: list[str]) -> list[str]:
    left = list(items)
    for other in others:
        if match := next((item for item in left if same_formula(item, other)), None):
            left.remove(match)
    return left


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


def _new_expensive_operators(before: Mapping[str, int], after: Mapping[str, int]) -> Iterator[str]:
    old, new = Counter(before), Counter(after)
    for name in sorted(_EXPENSIVE.intersection(new - old)):
        yield f"{name}: {old[name]} -> {new[name]}"


def _costlier_outline(before: Outline, after: Outline) -> Iterator[str]:
    yield from _new_expensive_operators(before.operators, after.operators)
    old, new = map(_widest_float, (before, after))
    if old and new and DTYPES[new].bits > DTYPES[old].bits:
        yield f"a wider dtype: {old} -> {new}"
    for was, now in zip(before.inputs, after.inputs, strict=False):
        axes = (re.findall(r"\w+", text)[1:] for text in (was, now))
        if reason := _gone_static(*axes):
            yield reason
            return


def _widest_float(graph: Outline) -> str:
    floats = [name for name in graph.dtypes if name in DTYPES and DTYPES[name].floating]
    return max(floats, key=lambda name: DTYPES[name].bits, default="")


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
        if not (row.before and row.after and row.before.op == INPUT) or row.before.depth:
            continue
        if reason := _gone_static(row.before.type.shape, row.after.type.shape):
            yield reason
            return


def _gone_static(before: Sequence[str], after: Sequence[str]) -> str | None:
    for old, new in zip(before, after, strict=False):
        if re.fullmatch(r"\d+", new) and old.isidentifier():
            return f"an axis went static: {old} is now {new}"
    return None
