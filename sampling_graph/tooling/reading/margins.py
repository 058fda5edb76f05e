"""Takes off whatever a logger, a terminal or a quotation has put before each line of a graph."""

import re

START = re.compile(r"\s*(def forward\(|graph\(\):\s*$)")

_COLOUR = re.compile(r"\x1b\[[\d;]*m")
_LOG_LINE = re.compile(r"\[(__\w+)\] ?(.*)")
_TIMESTAMP = re.compile(r"^\[?\d{4}-\d\d-\d\d[T ][\d:.,]+Z?\]? ", re.M)
_START_IN_LINE = re.compile(r"(?<=[\s>])(def forward\(|graph\(\):\s*$)")
_MAX_MARGIN = 500


def without_margins(text: str) -> list[str]:
    """The lines of `text`, each in its place. Those that are no part of the graph may be blank."""
    # A browser turns the indentation into no-break spaces.
    lines = _TIMESTAMP.sub("", _COLOUR.sub("", text)).replace("\xa0", " ").split("\n")
    records = [_LOG_LINE.search(line) for line in lines]
    if logs := [record[1] for record in records if record and START.match(record[2])]:
        wanted = "__post_grad_graphs" if "__post_grad_graphs" in logs else logs[0]
        return [record[2] if record and record[1] == wanted else "" for record in records]
    if any(map(START.match, lines)):
        return lines
    for number, line in enumerate(lines):
        if (start := _START_IN_LINE.search(line)) and start.start() <= _MAX_MARGIN:
            return _without_margin(lines, number, start.start())
    return lines


def _without_margin(lines: list[str], first: int, width: int) -> list[str]:
    """The margin is what stands before the graph's first line, with any numbers in it."""
    words = lines[first][:width].split()
    pattern = r"\s*".join(re.sub(r"\d+", r"\\d+", re.escape(word)) for word in words)
    margin = re.compile(rf"\s*{pattern}[ \t]?")
    following = next((line for line in lines[first + 1 :] if line.strip()), "")
    if not margin.match(following):  # A logger marks only the first line of a message.
        return [*lines[:first], lines[first][width:], *lines[first + 1 :]]
    return [line[match.end() :] if (match := margin.match(line)) else "" for line in lines]
