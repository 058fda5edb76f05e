"""A summary or a comparison, as text and as JSON."""

import dataclasses
import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence

from sampling_graph.tooling.changes import Row
from sampling_graph.tooling.compare import Comparison, Cost
from sampling_graph.tooling.formulas import describe_sizes
from sampling_graph.tooling.graph import INPUT, Node
from sampling_graph.tooling.summary import Summary

JSON_FORMAT = 1
UNCOUNTED = "a call is one launch, and its memory traffic is not counted"

_INT32_GUARD = " <= 2147483647"


def summary_lines(summary: Summary, sizes: Mapping[str, int] | None = None) -> Iterator[str]:
    """A summary as `explain` prints it, at `sizes` or the example's."""
    sizes = summary.sizes | dict(sizes or {})
    yield (
        f"{summary.device}, {summary.backend}, torch {summary.torch}, at {describe_sizes(sizes)}"
    )
    for name, formula in summary.measures.items():
        detail = _counted(getattr(summary, name, ()))
        if not formula.isdigit():
            detail = formula
        if name not in ("recompiles", "custom_calls"):
            yield f"  {name:<16}{summary.value(name, sizes):>14,}  {detail}".rstrip()
    if summary.custom_calls:
        yield f"  custom operators ({UNCOUNTED}): {_counted(summary.custom_calls)}"
    for name, bound in summary.bounds.items():
        yield f"  {name} depends on the data, and counts at its bound {bound}"
    if summary.loops:
        yield f"  loops whose body counts once: {summary.loops}"
    if summary.specialised:
        yield f"  specialised: {', '.join(summary.specialised)}"
    yield f"  guards: {'; '.join(_brief_guards(summary.guards)) or 'none on sizes'}"


def _counted(items: Iterable[object]) -> str:
    return ", ".join(f"{n} x {x}" if n > 1 else str(x) for x, n in Counter(items).items())


def _brief_guards(guards: list[str]) -> list[str]:
    """Inductor guards every buffer's size so that it can index in int32. One phrase covers all."""
    others = [guard for guard in guards if not guard.endswith(_INT32_GUARD)]
    hidden = len(guards) - len(others)
    return [*others, f"{hidden} that keep indices in int32"] if hidden else others


def brief_notes(comparison: Comparison) -> list[str]:
    """The notes, new operators first. Guards on int32 overflow show only if nothing else does."""
    notes = []
    for note in sorted(comparison.notes, key=lambda note: " nodes: 0 -> " not in note):
        title, _, items = note.partition(": ")
        if not title.startswith("guards"):
            notes.append(note)
        elif guards := [x for x in _split_guards(items) if not x.endswith(_INT32_GUARD)]:
            notes.append(f"{title}: {', '.join(guards)}")
    has_others = notes or comparison.changes or moved_costs(comparison)
    return notes if has_others else comparison.notes


def _split_guards(text: str) -> list[str]:
    """Split at the commas outside parentheses."""
    guards, depth = [""], 0
    for piece in re.split(r"(, )", text):
        if piece == ", " and not depth:
            guards.append("")
        else:
            guards[-1] += piece
            depth += piece.count("(") - piece.count(")")
    return guards


def moved_costs(comparison: Comparison) -> list[Cost]:
    """The costs whose value has changed. If no other change shows, those whose formula has."""
    moved = [cost for cost in comparison.costs if cost.moved]
    changed = [cost for cost in moved if cost.before_value != cost.after_value]
    return changed if changed or comparison.changes else moved


def recompile_lines(batches: Sequence[int], failures: Mapping[int, list[str]]) -> Iterator[str]:
    """Which batch sizes the example's graph serves, and why not the others."""
    for batch in batches:
        if batch in failures:
            yield f"  batch {batch} recompiles, as it fails: {'; '.join(failures[batch])}"
        else:
            yield f"  batch {batch} reuses the graph"


def comparison_lines(comparison: Comparison, limit: int) -> Iterator[str]:
    """A comparison as `diff` prints it, with at most `limit` of its changes."""
    yield f"{comparison.verdict}: {tally(comparison)}"
    if comparison.cause:
        yield f"  cause: {comparison.cause}"
    yield from (f"  costlier by {reason}" for reason in comparison.reasons)
    yield from (f"  remedy: {remedy}" for remedy in comparison.remedies)
    yield from _change_lines(_most_telling(comparison, limit))
    if limit and (hidden := len(comparison.shown[limit:])):
        yield f"\n... and {hidden:,} more"
    if notes := brief_notes(comparison):
        yield "\nSummary"
        yield from (f"  {note}" for note in notes)
    if costs := [cost for cost in moved_costs(comparison) if cost.name != "custom_calls"]:
        yield f"\nCosts at {describe_sizes(comparison.sizes)}"
        yield from (_cost_line(cost, comparison) for cost in costs)
    if comparison.uncounted:
        yield f"\nCustom operators ({UNCOUNTED})"
        yield from (f"  {line}" for line in comparison.uncounted)


def _cost_line(cost: Cost, comparison: Comparison) -> str:
    if cost.before_value == cost.after_value:
        return f"  {cost.name:<16}{cost.before} -> {cost.after}, which are equal at these sizes"
    remark = ""
    if cost.worse and cost.name in comparison.undecided:
        remark = " (decides nothing, as the custom calls differ)"
    elif cost.better and comparison.uncounted and cost.name in ("bytes_read", "passes"):
        remark = " (without the custom calls)"
    return f"  {cost.name:<16}{cost.before_value:>14,} -> {cost.after_value:,}{remark}"


def tally(comparison: Comparison) -> str:
    """How many nodes changed, and how."""
    if not comparison.rows:
        return "judged by the summaries, as a dump leaves its graph out"
    kinds = Counter(row.kind for row in comparison.rows)
    counts = [f"{kinds[k]:,} {k}" for k in ("added", "removed", "changed") if kinds[k]]
    if kinds["follows"]:
        counts.append(f"{kinds['follows']:,} retyped as a result")
    return f"{', '.join(counts) or 'no node changed'} ({kinds['same']:,} alike)"


def _most_telling(comparison: Comparison, limit: int) -> list[Row]:
    """The `limit` changes that best show what was edited, by source line.

    The nodes that the reasons name come first. A new operator says more than the nodes that it
    replaced, and each layer of a model repeats what the first one has shown.
    """
    known = {row.before.op for row in comparison.rows if row.before}
    seen: Counter[object] = Counter()

    def rank(row: Row) -> tuple[bool, ...]:
        old, new = row.before, row.after
        kind = row.kind, row.source, old and old.op, new and new.op
        seen[kind] += 1
        is_routine = new is None or new.op in known
        is_minor = new is None or new.type.dtype == "Sym" or (new.op == INPUT and old is None)
        return (
            new not in comparison.culprits,
            seen[kind] > 1,
            is_minor,
            is_routine,
            not (new and new.is_custom),
        )

    by_source: dict[str, list[Row]] = {}
    for row in sorted(comparison.shown, key=rank)[:limit]:
        by_source.setdefault(row.source, []).append(row)
    return [row for group in by_source.values() for row in group]


def _change_lines(changes: list[Row]) -> Iterator[str]:
    source = None
    for row in changes:
        if row.source != source:
            source = row.source
            yield f"\n@ {source or 'no source line'}"
        if row.before:
            yield f"- {row.before}"
        if row.after:
            yield f"+ {row.after}" + (f"  # {', '.join(row.aspects)}" if row.aspects else "")


def comparison_json(comparison: Comparison) -> str:
    """A comparison for scripts. docs/graph-tools.md lists the keys."""
    changes = [
        {
            "kind": row.kind,
            "aspects": row.aspects,
            "source": row.source,
            "before": _node_json(row.before),
            "after": _node_json(row.after),
        }
        for row in comparison.changes
    ]
    document = {
        "format": JSON_FORMAT,
        "verdict": comparison.verdict,
        "reasons": comparison.reasons,
        "remedies": comparison.remedies,
        "uncounted": comparison.uncounted,
        "cause": comparison.cause,
        "notes": comparison.notes,
        "sizes": comparison.sizes,
        "costs": [dataclasses.asdict(cost) for cost in comparison.costs],
        "changes": changes,
    }
    return json.dumps(document, indent=2)


def _node_json(node: Node | None) -> dict[str, object] | None:
    if node is None:
        return None
    return {
        "name": node.name,
        "op": node.op,
        "type": str(node.type),
        "text": node.text,
        "line": node.line,
    }
