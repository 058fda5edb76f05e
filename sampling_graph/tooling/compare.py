"""Compares two graphs, and gives the verdict."""

import dataclasses
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from sampling_graph.tooling import expense
from sampling_graph.tooling.align import align
from sampling_graph.tooling.changes import Row, rows, symbol_map
from sampling_graph.tooling.expense import Reason
from sampling_graph.tooling.formulas import same_formula
from sampling_graph.tooling.graph import Graph, Node
from sampling_graph.tooling.outline import differences, outline
from sampling_graph.tooling.summary import DEVICE_COPY, Summary, is_custom

Verdict = Literal["same", "cosmetic", "structural", "costlier"]

_LISTS = {
    "fallbacks": "fallbacks",
    "host_syncs": "host syncs",
    "recompiles": "batch sizes that recompile",
    "guards": "guards",
    "specialised": "specialised axes",
}
# The measures that leave out what a custom operator does inside.
_PARTIAL = {"kernels", "passes", "bytes_read", "bytes_written", "random_numbers", "programs"}
_PARTIAL |= {"fallbacks"}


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
        remedies: What to do about them, where that is known.
        culprits: The nodes of the second graph that they name.
        uncounted: What the costs leave out.
        undecided: The costs that cannot be compared for that reason, and so decide no verdict.
        notes: What else differs between the summaries.
        cause: Whether the code or the version of PyTorch is behind a change, if the dumps tell.
        symbols: The new name of each old symbol.
    """

    verdict: Verdict
    rows: list[Row]
    costs: list[Cost]
    sizes: dict[str, int]
    reasons: list[str]
    remedies: list[str]
    culprits: list[Node]
    uncounted: list[str]
    undecided: set[str]
    notes: list[str]
    cause: str
    symbols: dict[str, str]

    @property
    def real(self) -> bool:
        return self.verdict in ("structural", "costlier")

    @property
    def shown(self) -> list[Row]:
        """The changes, and any other row whose node a reason names."""
        named = set(self.culprits)
        return [x for x in self.rows if x.kind not in ("same", "follows") or x.after in named]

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
        reasons = list(expense.costlier_nodes(table))
    else:
        was, now = outline(before), outline(after)
        notes = list(differences(was, now, after.nodes))
        custom = after.summary.custom_calls if after.summary else None
        reasons = list(expense.costlier_outline(was, now, custom or ()))
    sizes: dict[str, int] = {}
    costs, cause, uncounted, undecided = [], "", [], set()
    if before.summary and after.summary:
        old, new = before.summary, after.summary
        if len(old.sizes) == len(new.sizes) and old.sizes.keys() != new.sizes.keys():
            old = old.with_axes(new.sizes)
        sizes = old.sizes | new.sizes
        skipped = _counted_differently(before, after)
        costs = [cost for cost in _costs(old, new, sizes) if cost.name not in skipped]
        uncounted = list(_uncounted(old, new))
        undecided, cause = _undecided(old, new), _cause(old, new)
        notes += _notes(old, new, skipped)
    copies = _new_copies(before, after, table)
    copies, folded = ([], copies) if _has_no_more_real_copies(before, after) else (copies, [])
    notes += [f"{x.text}. Inductor folds this away, but an eager call would copy" for x in folded]
    reasons += copies + [
        Reason(f"{cost.name}: {cost.before_value:,} -> {cost.after_value:,}")
        for cost in costs
        if cost.worse and cost.name not in undecided
    ]
    verdict: Verdict = "same" if before.text == after.text else "cosmetic"
    if notes or any(c.moved for c in costs) or any(r.kind != "same" for r in table):
        verdict = "structural"
    result = Comparison(
        verdict="costlier" if reasons else verdict,
        rows=table,
        costs=costs,
        sizes=sizes,
        reasons=[reason.text for reason in reasons],
        remedies=list(dict.fromkeys(x.remedy for x in reasons + folded if x.remedy)),
        culprits=[x.node for x in reasons + folded if x.node],
        uncounted=uncounted,
        undecided=undecided,
        notes=notes,
        cause=cause,
        symbols=symbols,
    )
    return result if result.real else dataclasses.replace(result, cause="", uncounted=[])


def _new_copies(before: Graph, after: Graph, table: list[Row]) -> list[Reason]:
    if table:
        old, new = (expense.count_copies(graph.nodes) for graph in (before, after))
        return list(expense.new_copies(old, new, expense.new_nodes(table) + after.nodes))
    was, now = outline(before), outline(after)
    if was.digest == now.digest:  # The outlines of earlier releases count no copies.
        return []
    return list(expense.new_copies(was.copies or {}, now.copies or {}, after.nodes))


def _has_no_more_real_copies(before: Graph, after: Graph) -> bool:
    """Inductor computes a constant on the device that needs it, in place of copying it there."""
    if not (before.summary and after.summary and after.summary.costs):
        return False
    return after.summary.fallbacks.count(DEVICE_COPY) <= before.summary.fallbacks.count(DEVICE_COPY)


def _uncounted(before: Summary, after: Summary) -> Iterator[str]:
    for name in sorted({*(before.custom_calls or ()), *(after.custom_calls or ())}):
        was, now = (
            "?" if x.custom_calls is None else x.custom_calls.count(name) for x in (before, after)
        )
        yield f"{name}, calls: {was} -> {now}"


def _undecided(before: Summary, after: Summary) -> set[str]:
    """The costs that may have risen only because work moved into or out of a custom operator."""
    old, new = Counter(before.custom_calls), Counter(after.custom_calls)
    if old == new:
        return set()
    # The kernel that reads most may now be one whose grid is not known.
    names = {"custom_calls", "programs"}
    if old - new:
        names |= _PARTIAL
    if after.device == "cpu":
        # These are plain function calls there, and a custom operator cuts a C++ kernel in two.
        names |= {"kernels", "launches"}
    return names


def _counted_differently(*graphs: Graph) -> set[str]:
    """The measures in which one of two dumps, from an earlier release, counts custom operators."""
    summaries = [graph.summary for graph in graphs if graph.summary]
    if sum(summary.custom_calls is None for summary in summaries) != 1:
        return set()
    names = [name for x in summaries for name in (*x.fallbacks, *(x.custom_calls or ()))]
    nodes = (node for graph in graphs for node in graph.nodes)
    return _PARTIAL if any(map(is_custom, names)) or any(x.is_custom for x in nodes) else set()


def _costs(before: Summary, after: Summary, sizes: dict[str, int]) -> Iterator[Cost]:
    for name, formula in before.measures.items():
        # Older dumps have 0 where newer ones have no figure, or that of another input.
        if name in after.measures and (name, formula) != ("passes", "0"):
            values = before.value(name, sizes), after.value(name, sizes)
            yield Cost(name, formula, after.measures[name], *values)


def _notes(before: Summary, after: Summary, skipped: set[str]) -> Iterator[str]:
    if len(after.bounds) > len(before.bounds):
        bounds = ", ".join(f"{name} <= {bound}" for name, bound in after.bounds.items())
        yield f"sizes that depend on the data count at their worst, so costs may be less: {bounds}"
    for name, title in _LISTS.items():
        if name in skipped:
            continue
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
