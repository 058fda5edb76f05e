"""A comparison as one self-contained page."""

import difflib
import re
from collections.abc import Mapping
from itertools import groupby

import jinja2

from sampling_graph.tooling.changes import Row
from sampling_graph.tooling.compare import Comparison
from sampling_graph.tooling.formulas import describe_sizes
from sampling_graph.tooling.report import tally

_Pieces = list[tuple[str, bool]]  # Text, and whether it changed.

_TOKEN = re.compile(r"\d[\d.]*(?:e[-+]?\d+)?|\w+|\s+|.")
# Matching takes quadratic time, so a longer line is marked only at its ends.
_MAX_TOKENS = 400


def comparison_page(comparison: Comparison, before: str, after: str) -> str:
    """Both graphs, titled `before` and `after`, side by side."""
    pages = jinja2.Environment(
        loader=jinja2.PackageLoader("sampling_graph.tooling", "."),
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
        undefined=jinja2.StrictUndefined,
    )
    partners = {row.before: row.after.name for row in comparison.rows if row.before and row.after}

    def pieces(row: Row) -> tuple[tuple[_Pieces, _Pieces], ...]:
        """For the type and then for the expression, the pieces before and after."""
        old, new = row.before, row.after
        types = str(old.type) if old else "", str(new.type) if new else ""
        texts = old.text if old else "", new.text if new else ""
        operands = old.inputs if old and row.aspects else ()
        names = {x.name: partners[x] for x in operands if x in partners}
        return (
            _marked(*types, comparison.symbols) if row.is_retyped else _plain(*types),
            _marked(*texts, names) if row.kind == "changed" else _plain(*texts),
        )

    return pages.get_template("report.html.jinja").render(
        comparison=comparison,
        pieces=pieces,
        tally=tally(comparison),
        sizes=describe_sizes(comparison.sizes),
        before=before,
        after=after,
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
