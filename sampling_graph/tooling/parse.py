"""Reads the graphs that we and PyTorch print. The text is parsed, and never executed."""

import ast
import functools
import re
import warnings
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from sampling_graph.tooling.errors import InputError
from sampling_graph.tooling.files import read_text
from sampling_graph.tooling.graph import INPUT, OUTPUT, Graph, Node, Type
from sampling_graph.tooling.summary import read_header

MAX_LINES = 500_000
_MAX_DEPTH = 50

_COLOUR = re.compile(r"\x1b\[[\d;]*m")
_LOG_LINE = re.compile(r"\[(__\w+)\] ?(.*)")
_TIMESTAMP = re.compile(r"^\[?\d{4}-\d\d-\d\d[T ][\d:.,]+Z?\]? ")
_CLASS = re.compile(r"\s*class (\S+)\(torch\.nn\.Module\):")
_FORWARD = re.compile(r"\s*def forward\(")
_SOURCE = re.compile(r"\s*#.*?(?:File: (.*)|No stacktrace found)")
_TENSOR = re.compile(r"(\w+)\[([^\]]*)\](?:\[([^\]]*)\])?([\w:]*)")


@dataclass
class _Function:
    """The lines of one `forward`, and those of the subgraphs nested in its class."""

    name: str
    first_line: int
    indent: int
    lines: list[str]
    depth: int
    subgraphs: list["_Function"] = field(default_factory=list)


def read_graph(path: Path) -> Graph:
    """The graph in a file."""
    text = read_text(path)
    try:
        return parse_graph(text)
    except InputError as error:
        raise InputError(f"{path} is not a graph dump: {error}") from None


def parse_graph(text: str) -> Graph:
    """The graph in a dump, in `print_readable`'s output, or in a `TORCH_LOGS` log."""
    lines = _without_log_prefixes(text)
    summary = read_header("\n".join(lines))
    nodes: list[Node] = []
    for function in _functions(lines):
        _read_function(function, nodes, summary.arguments if summary else [])
    if not nodes and not (summary and summary.outline):
        raise InputError("no line starts with 'def forward(', as a printed FX graph does.")
    return Graph(nodes, summary, text)


def _without_log_prefixes(text: str) -> list[str]:
    lines = [_TIMESTAMP.sub("", line) for line in _COLOUR.sub("", text).split("\n")]
    if len(lines) > MAX_LINES:
        raise InputError(f"it must have at most {MAX_LINES:,} lines, but has {len(lines):,}.")
    records = [_LOG_LINE.search(line) for line in lines]
    logs = [record[1] for record in records if record and _FORWARD.match(record[2])]
    if not logs:
        return lines
    wanted = "__post_grad_graphs" if "__post_grad_graphs" in logs else logs[0]
    return [record[2] if record and record[1] == wanted else "" for record in records]


def _functions(lines: list[str]) -> list[_Function]:
    outermost: list[_Function] = []
    enclosing: list[_Function] = []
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
            function = _Function(name, number + 1, indent, block, len(enclosing))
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


def _read_function(function: _Function, nodes: list[Node], arguments: list[int]) -> Node:
    """Append the function's nodes, and return its output."""
    subgraphs = {sub.name: _read_function(sub, nodes, []) for sub in function.subgraphs}
    try:
        definition = _definition(function)
        nodes.extend(_Reader(function, subgraphs).nodes(definition, arguments))
    except (RecursionError, MemoryError):
        raise InputError(f"the graph at line {function.first_line} nests too deeply.") from None
    return nodes[-1]


def _definition(function: _Function) -> ast.FunctionDef:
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


class _Reader(ast.NodeTransformer):
    """Turns the statements of one function into nodes."""

    def __init__(self, function: _Function, subgraphs: dict[str, Node]) -> None:
        self._offset = function.first_line - 1
        self._sources = list(_sources(function.lines))
        self._depth = function.depth
        self._subgraphs = subgraphs
        self._scope: dict[str, Node] = {}
        self._inputs: list[Node] = []

    def nodes(self, definition: ast.FunctionDef, arguments: list[int]) -> Iterator[Node]:
        inputs = definition.args.args[1:]
        tensors = [x for x in inputs if _type(x.annotation).dtype != "Sym"]
        positions = {x: at for x, at in zip(tensors, arguments, strict=False) if at >= 0}
        for x in inputs:
            node = Node(
                name=x.arg,
                op=INPUT,
                call=INPUT,
                text=f"argument {positions[x]}" if x in positions else INPUT,
                inputs=(),
                type=_type(x.annotation),
                source="",
                line=self._offset + x.lineno,
                depth=self._depth,
                argument=positions.get(x),
            )
            yield self._scope.setdefault(node.name, node)
        for statement in definition.body:
            yield from self._statement(statement)

    def _statement(self, statement: ast.stmt) -> Iterator[Node]:
        match statement:
            case ast.Assign(value=ast.Constant(value=None)):
                return  # FX frees a value after its last use.
            case ast.AnnAssign(target=ast.Name(id=name), value=ast.expr() as value):
                yield self._node(name, value, statement.lineno, _type(statement.annotation))
            case ast.Assign(targets=[ast.Name(id=name)], value=value):
                yield self._node(name, value, statement.lineno)
            case ast.AugAssign(target=ast.Name(id=name), op=op, value=value):
                yield self._node(name, ast.BinOp(ast.Name(name), op, value), statement.lineno)
            case ast.Return(value=value):
                yield self._node(OUTPUT, value or ast.Constant(None), statement.lineno)
            case _:
                raise InputError(
                    f"line {self._offset + statement.lineno} must assign one node, "
                    f"but is {ast.unparse(statement)[:80]!r}."
                )

    def _node(self, name: str, value: ast.expr, line: int, annotation: Type | None = None) -> Node:
        text = ast.unparse(value).replace("torch.ops.", "")
        self._inputs = []
        value = self.visit(value)
        self._scope[name] = Node(
            name=name,
            op=OUTPUT if name == OUTPUT else _op(value),
            call=ast.unparse(value).replace("torch.ops.", ""),
            text=text,
            inputs=tuple(self._inputs),
            type=annotation or Type(),
            source="" if name == OUTPUT else self._sources[line - 1],
            line=self._offset + line,
            depth=self._depth,
        )
        return self._scope[name]

    def _hole(self, node: Node | None) -> ast.Name | None:
        if node is None:
            return None
        self._inputs.append(node)
        return ast.Name("_")

    def visit_Name(self, node: ast.Name) -> ast.AST:
        return self._hole(self._scope.get(node.id)) or node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        if isinstance(node.value, ast.Name) and node.value.id == "self":
            return self._hole(self._subgraphs.get(node.attr)) or node
        return self.generic_visit(node)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        node.keywords.sort(key=lambda keyword: keyword.arg or "")
        if "_assert_scalar" in _op(node):
            del node.args[1:]  # The message quotes the names of symbols and nodes.
        return self.generic_visit(node)


def _sources(lines: list[str]) -> Iterator[str]:
    """The source comment in force at each line."""
    source = ""
    for line in lines:
        if match := _SOURCE.match(line):
            source = match[1] or ""
        yield source


def _op(value: ast.expr) -> str:
    match value:
        case ast.Call(func=function):
            return ast.unparse(function).removeprefix("torch.ops.").removeprefix("_")
        case ast.BinOp(op=op) | ast.UnaryOp(op=op) | ast.Compare(ops=[op]):
            return type(op).__name__.lower()
    return type(value).__name__.lower()


def _type(annotation: ast.expr | None) -> Type:
    if isinstance(annotation, ast.Constant) and isinstance(annotation.value, str):
        return _parse_type(annotation.value)
    return Type()


@functools.lru_cache(maxsize=4096)
def _parse_type(text: str) -> Type:
    if text.startswith("Sym("):
        return Type("Sym", (text[4:-1],))
    if (match := _TENSOR.search(text)) is None:
        return Type(text)
    dtype, shape, strides, device = match.groups()
    return Type(dtype, _split(shape), None if strides is None else _split(strides), device)


def _split(text: str) -> tuple[str, ...]:
    """Split at the commas outside parentheses: `s0, Max(1, u0)` has two parts."""
    parts: list[str] = []
    for piece in text.split(","):
        if parts and parts[-1].count("(") > parts[-1].count(")"):
            parts[-1] += f",{piece}"
        elif piece.strip():
            parts.append(piece.strip())
    return tuple(parts)
