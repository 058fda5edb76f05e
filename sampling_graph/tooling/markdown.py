"""The findings of `check`, as Markdown for a pull request."""

import re
from collections.abc import Iterator, Mapping

from sampling_graph.tooling.guard import Findings

# GitHub refuses a comment of more than 65,536 characters.
_MAX_CHARACTERS = 60_000
_MAX_SECTION = 6_000


def check_report(results: Mapping[str, Findings], orphans: list[str]) -> str:
    """A report on `results`, which are by title, with the failures first."""
    failed = sum(bool(findings.problems) for findings in results.values())
    verdict = "failed" if failed or orphans else "passed"
    report = f"## Graph check {verdict}\n\n{len(results) - failed} of {len(results)} are in order."
    if any(findings.may_be_intended for findings in results.values()):
        report += " If a new graph is intended, run `sampling-graph dump` and commit the dumps."
    for section in _sections(results, orphans):
        if len(report) + len(section) > _MAX_CHARACTERS:
            return f"{report}\n\nThe rest is in the command's output.\n"
        report += f"\n\n{section}"
    return f"{report}\n"


def _sections(results: Mapping[str, Findings], orphans: list[str]) -> Iterator[str]:
    for title, findings in results.items():
        if findings.problems:
            # An entry's name is letters, digits, '_', '.' and '-'.
            yield f"### `{title}`\n\n{_verbatim([*findings.problems, findings.remark], 'diff')}"
    if orphans:
        yield f"### Dumps that belong to no entry\n\n{_verbatim(orphans)}"
    passed = [
        f"{title} ({findings.remark})" if findings.remark else title
        for title, findings in results.items()
        if not findings.problems
    ]
    if passed:
        yield f"<details><summary>In order</summary>\n\n{_verbatim(passed)}\n\n</details>"


def _verbatim(lines: list[str], language: str = "text") -> str:
    """A block that no text inside it can end."""
    text = "\n".join(lines).strip()
    if len(text) > _MAX_SECTION:
        text = f"{text[:_MAX_SECTION]}\n..."
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall(r"`+", text))])
    return f"{fence}{language}\n{text}\n{fence}"
