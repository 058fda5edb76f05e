"""Compares two graphs, and gives the verdict."""

import dataclasses
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from sampling_graph.tooling.align import align
from sampling_graph.tooling.changes import Row, rows, symbol_map
from sampling_graph.tooling.expense import costlier_nodes, costlier_outline
from sampling_graph.tooling.formulas import same_formula
from sampling_graph.tooling.graph import Graph
from sampling_graph.tooling.outline import differences, outline
from sampling_graph.tooling.summary import Summary

Verdict = Literal["same", "cosmetic", "structural", "costlier"]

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
        symbols: The new name of each old symbol.
    """

    verdict: Verdict
    rows: list[Row]
    costs: list[Cost]
    sizes: dict[str, int]
    reasons: list[str]
    notes: list[str]
    cause: str
    symbols: dict[str, str]

    @property
    def real(self) -> bool:
        return self.verdict in ("structural", "costlier")

    @property
    def changes(self) -> list[Row]:
        return [row for row in self.rows if row.kind not in ("same", "follows")]


def compare(before: Graph, after: Graph) -> Comparison:
    """How `after` differs from `before`."""
    table, notes, symbols = [], [], {}
    if before.nodes and after.nodes:
        pairs = align(before.nodes, after.nodes)
        symbols = symbol_map(pairs)
        table = list(rows(before.nodes, after.nodes, pairs, symbols))
        reasons = list(costlier_nodes(table))
    else:
        outlines = outline(before), outline(after)
        notes = list(differences(*outlines, after.nodes))
        reasons = list(costlier_outline(*outlines))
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
    result = Comparison(verdict, table, costs, sizes, reasons, notes, cause, symbols)
    return result if result.real else dataclasses.replace(result, cause="")


def _costs(before: Summary, after: Summary, sizes: dict[str, int]) -> Iterator[Cost]:
    for name, formula in before.measures.items():
        # Older dumps have 0 where newer ones have no figure, or that of another input.
        if name in after.measures and (name, formula) != ("passes", "0"):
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
    same_trace = (before.traced, before.arguments) == (after.traced, after.arguments)
    if (before.backend, before.device) != (after.backend, after.device):
        return f"{before.backend} on {before.device} against {after.backend} on {after.device}"
    if before.torch == after.torch:
        culprit = "the compiler's settings" if same_trace else "the code"
        return f"{culprit} (both are from torch {after.torch})"
    upgrade = f"torch {before.torch} -> {after.torch}"
    if same_trace:
        return f"{upgrade} (the code traces to the same graph under both)"
    return f"{upgrade}, the code, or both (dump the old code under {after.torch} to tell)"
