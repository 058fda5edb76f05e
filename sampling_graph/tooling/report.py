"""A summary or a comparison, as text and as JSON."""

import dataclasses
import json
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from sampling_graph.tooling.changes import Row
from sampling_graph.tooling.compare import Comparison
from sampling_graph.tooling.formulas import describe_sizes
from sampling_graph.tooling.graph import INPUT, Node
from sampling_graph.tooling.summary import Summary

JSON_FORMAT = 1


def summary_lines(summary: Summary, sizes: Mapping[str, int] | None = None) -> Iterator[str]:
    """A summary as `explain` prints it, at `sizes` or the example's."""
    sizes = summary.sizes | dict(sizes or {})
    yield (
        f"{summary.device}, {summary.backend}, torch {summary.torch}, at {describe_sizes(sizes)}"
    )
    for name, formula in summary.measures.items():
        detail = ", ".join(map(str, getattr(summary, name, ())))
        if not formula.isdigit():
            detail = formula
        if name != "recompiles":
            yield f"  {name:<16}{summary.value(name, sizes):>14,}  {detail}".rstrip()
    for name, bound in summary.bounds.items():
        yield f"  {name} depends on the data, and counts at its bound {bound}"
    if summary.loops:
        yield f"  loops whose body counts once: {summary.loops}"
    if summary.specialised:
        yield f"  specialised: {', '.join(summary.specialised)}"
    yield f"  guards: {'; '.join(summary.guards) or 'none on sizes'}"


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
    yield from (f"  costlier by {reason}" for reason in comparison.reasons)
    if comparison.cause:
        yield f"  cause: {comparison.cause}"
    if moved := [cost for cost in comparison.costs if cost.moved]:
        yield f"\nCosts at {describe_sizes(comparison.sizes)}"
        for cost in moved:
            yield f"  {cost.name:<16}{cost.before_value:>14,} -> {cost.after_value:,}"
    if comparison.notes:
        yield "\nSummary"
        yield from (f"  {note}" for note in sorted(comparison.notes, key=_is_old_news))
    yield from _change_lines(_most_telling(comparison, limit))
    if limit and (hidden := len(comparison.changes[limit:])):
        yield f"\n... and {hidden:,} more"


def tally(comparison: Comparison) -> str:
    """How many nodes changed, and how."""
    if not comparison.rows:
        return "judged by the summaries, as a dump leaves its graph out"
    kinds = Counter(row.kind for row in comparison.rows)
    counts = [f"{kinds[k]:,} {k}" for k in ("added", "removed", "changed") if kinds[k]]
    if kinds["follows"]:
        counts.append(f"{kinds['follows']:,} retyped as a result")
    return f"{', '.join(counts) or 'no node changed'} ({kinds['same']:,} alike)"


def _is_old_news(note: str) -> bool:
    return " nodes: 0 -> " not in note


def _most_telling(comparison: Comparison, limit: int) -> list[Row]:
    """The `limit` changes that best show what was edited, by source line.

    A new operator says more than the nodes that it replaced, and each layer of a model repeats
    what the first one has shown.
    """
    known = {row.before.op for row in comparison.rows if row.before}
    seen: Counter[object] = Counter()

    def rank(row: Row) -> tuple[bool, ...]:
        old, new = row.before, row.after
        kind = row.kind, row.source, old and old.op, new and new.op
        seen[kind] += 1
        is_routine = new is None or new.op in known
        is_minor = new is None or new.type.dtype == "Sym" or (new.op == INPUT and old is None)
        return seen[kind] > 1, is_minor, is_routine

    by_source: dict[str, list[Row]] = {}
    for row in sorted(comparison.changes, key=rank)[:limit]:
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
    """A comparison for scripts. docs/dump-format.md lists the keys."""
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
