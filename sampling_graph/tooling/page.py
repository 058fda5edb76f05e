"""Comparisons as one self-contained page."""

import difflib
import re
from collections.abc import Mapping, Sequence
from functools import partial
from itertools import groupby
from typing import TYPE_CHECKING, Any

import jinja2

from sampling_graph.tooling.changes import Row
from sampling_graph.tooling.compare import Comparison, compare
from sampling_graph.tooling.formulas import describe_sizes
from sampling_graph.tooling.graph import Node
from sampling_graph.tooling.parse import parse_graph, read_graph
from sampling_graph.tooling.report import UNCOUNTED, brief_notes, tally

if TYPE_CHECKING:  # It imports Inductor, which `diff` does without.
    from sampling_graph.tooling.guard import Findings

_Pieces = list[tuple[str, bool]]  # Text, and whether it changed.

_TOKEN = re.compile(r"\d[\d.]*(?:e[-+]?\d+)?|\w+|\s+|.")
# Matching takes quadratic time, so a longer line is marked only at its ends.
_MAX_TOKENS = 400


def comparison_page(comparison: Comparison, before: str, after: str) -> str:
    """Both graphs, titled `before` and `after`, side by side."""
    title = f"{comparison.verdict}: {before} against {after}"
    return _render(title, [_section(comparison, before, after, "")], [])


def check_page(results: Mapping[str, "Findings"], orphans: Sequence[str]) -> str:
    """The findings of `check`, which are by title. Each stale dump stands beside its new graph."""
    sections, problems = [], [("Belongs to no entry", path) for path in orphans]
    for title, findings in results.items():
        problems += [(title, x) for x in findings.problems if x not in findings.new_dumps]
        for path, text in findings.new_dumps.values():
            comparison = compare(read_graph(path), parse_graph(text))
            sections.append(_section(comparison, str(path), "now", title))
    verdict = "failed" if sections or problems else "passed"
    return _render(f"Graph check {verdict}", sections, problems)


def _render(title: str, sections: list[dict[str, Any]], problems: Sequence[tuple[str, str]]) -> str:
    pages = jinja2.Environment(
        loader=jinja2.PackageLoader("sampling_graph.tooling", "."),
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
        undefined=jinja2.StrictUndefined,
    )
    template = pages.get_template("report.html.jinja")
    return template.render(title=title, sections=sections, problems=problems, uncounted=UNCOUNTED)


def _section(comparison: Comparison, before: str, after: str, name: str) -> dict[str, Any]:
    partners = {row.before: row.after.name for row in comparison.rows if row.before and row.after}
    return {
        "name": name,
        "comparison": comparison,
        "shown": set(comparison.shown),
        "pieces": partial(_pieces, partners, comparison.symbols),
        "notes": brief_notes(comparison),
        "tally": tally(comparison),
        "sizes": describe_sizes(comparison.sizes),
        "before": before,
        "after": after,
    }


def _pieces(
    partners: Mapping[Node, str], symbols: Mapping[str, str], row: Row
) -> tuple[tuple[_Pieces, _Pieces], ...]:
    """For the type and then for the expression, the pieces before and after."""
    old, new = row.before, row.after
    types = str(old.type) if old else "", str(new.type) if new else ""
    texts = old.text if old else "", new.text if new else ""
    operands = old.inputs if old and row.aspects else ()
    names = {x.name: partners[x] for x in operands if x in partners}
    return (
        _marked(*types, symbols) if row.is_retyped else _plain(*types),
        _marked(*texts, names) if row.kind == "changed" else _plain(*texts),
    )


def _plain(before: str, after: str) -> tuple[_Pieces, _Pieces]:
    return [(before, False)], [(after, False)]


def _marked(before: str, after: str, names: Mapping[str, str]) -> tuple[_Pieces, _Pieces]:
    """Both texts in pieces. A word that `names` maps to its new name has not changed."""
    old, new = _TOKEN.findall(before), _TOKEN.findall(after)
    changed_old, changed_new = [True] * len(old), [True] * len(new)
    for i, j, size in _matches([names.get(token, token) for token in old], new):
        changed_old[i : i + size] = changed_new[j : j + size] = [False] * size
    return _joined(old, changed_old), _joined(new, changed_new)


def _matches(old: list[str], new: list[str]) -> list[tuple[int, int, int]]:
    if max(len(old), len(new)) <= _MAX_TOKENS:
        return list(difflib.SequenceMatcher(None, old, new, autojunk=False).get_matching_blocks())
    head, tail = _common_start(old, new), _common_start(old[::-1], new[::-1])
    tail = min(tail, len(old) - head, len(new) - head)
    return [(0, 0, head), (len(old) - tail, len(new) - tail, tail)]


def _common_start(old: list[str], new: list[str]) -> int:
    pairs = enumerate(zip(old, new, strict=False))
    return next((index for index, (a, b) in pairs if a != b), min(len(old), len(new)))


def _joined(tokens: list[str], changed: list[bool]) -> _Pieces:
    runs = groupby(zip(tokens, changed, strict=True), key=lambda pair: pair[1])
    return [("".join(token for token, _ in run), is_changed) for is_changed, run in runs]
