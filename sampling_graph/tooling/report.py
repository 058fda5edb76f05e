"""A summary or a comparison, as text, as JSON and as a page."""

import dataclasses
import json
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

import jinja2

from sampling_graph.tooling.changes import Row
from sampling_graph.tooling.compare import Comparison
from sampling_graph.tooling.formulas import describe_sizes
from sampling_graph.tooling.graph import Node
from sampling_graph.tooling.summary import Summary

JSON_FORMAT = 1


def summary_lines(summary: Summary) -> Iterator[str]:
    """A summary as `explain` prints it."""
    yield (
        f"{summary.device}, {summary.backend}, torch {summary.torch}, "
        f"at {describe_sizes(summary.sizes)}"
    )
    for name, formula in summary.measures.items():
        detail = ", ".join(map(str, getattr(summary, name, ())))
        if not formula.isdigit():
            detail = formula
        if name != "recompiles":
            yield f"  {name:<16}{summary.value(name):>14,}  {detail}".rstrip()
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
    yield f"{comparison.verdict}: {_tally(comparison)}"
    yield from (f"  costlier by {reason}" for reason in comparison.reasons)
    if comparison.cause:
        yield f"  cause: {comparison.cause}"
    if moved := [cost for cost in comparison.costs if cost.moved]:
        yield f"\nCosts at {describe_sizes(comparison.sizes)}"
        for cost in moved:
            yield f"  {cost.name:<16}{cost.before_value:>14,} -> {cost.after_value:,}"
    if comparison.notes:
        yield "\nSummary"
        yield from (f"  {note}" for note in comparison.notes)
    yield from _change_lines(comparison.changes[:limit])
    if limit and (hidden := len(comparison.changes[limit:])):
        yield f"\n... and {hidden:,} more"


def _tally(comparison: Comparison) -> str:
    if not comparison.rows:
        return "judged by the summaries, as a dump leaves its graph out"
    kinds = Counter(row.kind for row in comparison.rows)
    counts = [f"{kinds[k]:,} {k}" for k in ("added", "removed", "changed") if kinds[k]]
    if kinds["follows"]:
        counts.append(f"{kinds['follows']:,} retyped as a result")
    return f"{', '.join(counts) or 'no node changed'} ({kinds['same']:,} alike)"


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


def comparison_page(comparison: Comparison, before: str, after: str) -> str:
    """One self-contained page with both graphs, titled `before` and `after`, side by side."""
    pages = jinja2.Environment(
        loader=jinja2.PackageLoader("sampling_graph.tooling", "."),
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
        undefined=jinja2.StrictUndefined,
    )
    return pages.get_template("report.html.jinja").render(
        comparison=comparison,
        tally=_tally(comparison),
        sizes=describe_sizes(comparison.sizes),
        before=before,
        after=after,
    )
