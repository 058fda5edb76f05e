"""Reads the graphs that we and PyTorch print. The text is parsed, and never executed."""

import ast
import re
import warnings
from collections.abc import Iterator, Mapping
from pathlib import Path

from sampling_graph.tooling.errors import InputError
from sampling_graph.tooling.files import read_text
from sampling_graph.tooling.graph import Graph, Node, Type, run_counts
from sampling_graph.tooling.reading.listing import as_python
from sampling_graph.tooling.reading.margins import without_margins
from sampling_graph.tooling.reading.runnable import declared_types
from sampling_graph.tooling.reading.statements import Function, Reader
from sampling_graph.tooling.summary import read_header

MAX_LINES = 500_000
_MAX_DEPTH = 50

_CLASS = re.compile(r"\s*class (\S+)\(torch\.nn\.Module\):")
# Python refuses to read or print an integer of a few thousand digits.
_HUGE_NUMBER = re.compile(r"(?<!\w)(?:0[xob][\da-f_]{1000}|\d[\d_]{999})", re.I)
_FORWARD = re.compile(r"\s*def forward\(")


def read_graph(path: Path) -> Graph:
    """The graph in a file."""
    text = read_text(path)
    try:
        return parse_graph(text)
    except InputError as error:
        raise InputError(f"{path} is not a graph dump: {error}") from None


def parse_graph(text: str) -> Graph:
    """The graph in a dump, in any text that PyTorch prints for one, or in a log of that."""
    if (count := text.count("\n") + 1) > MAX_LINES:
        raise InputError(f"it must have at most {MAX_LINES:,} lines, but has {count:,}.")
    if number := _HUGE_NUMBER.search(text):
        line = text.count("\n", 0, number.start()) + 1
        raise InputError(f"a number must have under 1,000 digits, but one in line {line} has more.")
    lines = as_python(without_margins(text))
    summary, types = read_header("\n".join(lines)), declared_types(lines)
    nodes: list[Node] = []
    for function in _functions(lines):
        _read_function(function, nodes, summary.arguments if summary else [], types)
    if not nodes and not (summary and summary.outline):
        raise InputError(
            "no line starts with 'def forward(' or 'graph():', as a printed FX graph does."
        )
    runs = run_counts(nodes)
    return Graph([node for node in nodes if runs[node]], summary, text)


def _functions(lines: list[str]) -> list[Function]:
    outermost: list[Function] = []
    enclosing: list[Function] = []
    name = ""
    for number, line in enumerate(lines):
        if match := _CLASS.match(line):
            name = match[1]
        elif _FORWARD.match(line):
            indent = _indent(line)
            while enclosing and enclosing[-1].indent >= indent:
                enclosing.pop()
            if len(enclosing) > _MAX_DEPTH:
                raise InputError(f"subgraphs must nest at most {_MAX_DEPTH} deep, but go deeper.")
            block = list(_block(lines, number))
            function = Function(name, number + 1, indent, block, len(enclosing))
            (enclosing[-1].subgraphs if enclosing else outermost).append(function)
            enclosing.append(function)
    return outermost


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _block(lines: list[str], start: int) -> Iterator[str]:
    indent = _indent(lines[start])
    yield lines[start][indent:]
    for number in range(start + 1, len(lines)):
        line = lines[number]
        if not line.strip() or line.lstrip().startswith("#"):
            yield line.strip()
        elif _indent(line) > indent or line[indent:].startswith(")"):
            yield line[indent:]
        else:
            return


def _read_function(
    function: Function, nodes: list[Node], arguments: list[int], types: Mapping[str, Type]
) -> Node:
    """Append the function's nodes, and return its output."""
    subgraphs = {f"self.{x.name}": _read_function(x, nodes, [], {}) for x in function.subgraphs}
    try:
        definition = _definition(function)
        with warnings.catch_warnings(action="ignore"):
            nodes.extend(Reader(function, subgraphs, types).nodes(definition, arguments))
    except SyntaxError:
        raise InputError(f"the code at line {function.first_line} is not an FX graph.") from None
    except (RecursionError, MemoryError):
        raise InputError(f"the graph at line {function.first_line} nests too deeply.") from None
    return nodes[-1]


def _definition(function: Function) -> ast.FunctionDef:
    try:
        with warnings.catch_warnings(action="ignore"):
            definition = ast.parse("\n".join(function.lines)).body[0]
    except (SyntaxError, ValueError) as error:
        line = function.first_line + (getattr(error, "lineno", None) or 1) - 1
        raise InputError(f"line {line} must be Python, but is not: {error.args[0]}.") from None
    assert isinstance(definition, ast.FunctionDef)
    if not isinstance(definition.body[-1], ast.Return):
        last = function.first_line + definition.body[-1].lineno - 1
        raise InputError(f"the graph must end with a return, but is cut off after line {last}.")
    return definition
