"""Finds the manual's pages, and the examples in their fenced blocks."""

import re
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parents[1]
PAGES = [
    str(path.relative_to(ROOT))
    for pattern in ("*.md", "docs/**/*.md", "dumps/*.md")
    for path in sorted(ROOT.glob(pattern))
]
_FENCE = re.compile(r"^( *)(`{3,}|~{3,}) *(\S*).*\n((?s:.*?))^\1\2 *$", re.M)


class Example(NamedTuple):
    """One command, or else one whole block. `output` is what the page says that it prints."""

    where: str
    language: str
    code: str
    output: str | None = None


def examples_in(text, name):
    """A `text` block that comes straight after a Python block is taken as its output."""
    found, end = [], 0
    for fence in _FENCE.finditer(text):
        indent, _, language, code = fence.groups()
        code = re.sub(f"(?m)^{indent}", "", code)
        line = text.count("\n", 0, fence.start()) + 1
        where, is_adjacent = f"{name}:{line}", not text[end : fence.start()].strip()
        if language == "text" and is_adjacent and found and found[-1].language == "python":
            found[-1] = found[-1]._replace(output=code)
        elif language == "sh":
            lines = code.replace("\\\n", "").splitlines()
            found += [Example(where, "sh", x) for x in lines if x.strip() and x[0] != "#"]
        elif language == "console" and code.startswith("$ "):
            for run in re.split(r"(?m)^\$ ", code.replace("\\\n", ""))[1:]:
                found.append(Example(where, "sh", *run.split("\n", 1)))
        else:
            found.append(Example(where, language, code))
        end = fence.end()
    return found


def examples(page):
    return examples_in((ROOT / page).read_text(), page)


def prose(page):
    return _FENCE.sub("", (ROOT / page).read_text())


def shows(printed, expected):
    """Whether the lines are the same, where a line of `...` stands for any number of lines."""
    lines = [x.rstrip() for x in expected.splitlines()]
    pattern = "".join(r"(?:.*\n)*?" if x.strip() == "..." else re.escape(x) + "\n" for x in lines)
    return bool(re.fullmatch(pattern, "".join(x.rstrip() + "\n" for x in printed.splitlines())))
