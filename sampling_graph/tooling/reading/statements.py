"""Turns the statements of one printed `forward` into nodes."""

import ast
import functools
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from sampling_graph.tooling.errors import InputError
from sampling_graph.tooling.graph import DTYPES, INPUT, MAX_AXES, OUTPUT, Node, Type

_SOURCE = re.compile(r"\s*#.*?(?:File: (.*)|No stacktrace found)")
_TENSOR = re.compile(r"\b(\w+)\[([^\][]*)\](?:\[([^\]]*)\])?([\w:]*)")
_STRING_OR_COMMENT = r""""(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|#.*"""
_NAME = r"""(?<![\w.])(self\.\w+|[^\W\d]\w*)(?![\w'"]|\s*=(?!=))"""
_WORD = re.compile(f"{_STRING_OR_COMMENT}|{_NAME}")
_GETATTR = re.compile(r"""getattr\(self, ["'](\w+)["']\)""")
_UNTYPED = Type()


@dataclass
class Function:
    """The lines of one `forward`, and those of the subgraphs nested in its class."""

    name: str
    first_line: int
    indent: int
    lines: list[str]
    depth: int
    subgraphs: list["Function"] = field(default_factory=list)


class Reader:
    """Reads one function.

    Args:
        subgraphs: The output of each subgraph, by the name under which the function reads it.
        types: The types that the file gives elsewhere than in annotations.
    """

    def __init__(
        self, function: Function, subgraphs: Mapping[str, Node], types: Mapping[str, Type]
    ) -> None:
        self._offset = function.first_line - 1
        self._lines = [line.encode() for line in function.lines]  # `ast` counts columns in bytes.
        self._sources = list(_sources(function.lines))
        self._depth = function.depth
        self._is_named = function.name not in ("", "<lambda>", "GraphModule")
        self._scope = dict(subgraphs)
        self._types = dict(types)

    def nodes(self, definition: ast.FunctionDef, arguments: list[int]) -> Iterator[Node]:
        """The inputs, of which the tensors have the positions `arguments`, and then the rest."""
        inputs, body = self._inputs(definition)
        tensors = [name for name in inputs if self._types.get(name, _UNTYPED).dtype != "Sym"]
        positions = {name: at for name, at in zip(tensors, arguments, strict=False) if at >= 0}
        for name, line in inputs.items():
            self._scope[name] = Node(
                name=name,
                op=INPUT,
                call=INPUT,
                text=f"argument {positions[name]}" if name in positions else INPUT,
                inputs=(),
                type=self._types.get(name, _UNTYPED),
                source="",
                line=self._offset + line,
                depth=self._depth,
                argument=positions.get(name),
            )
            yield self._scope[name]
        yield from filter(None, map(self._statement, body))

    def _inputs(self, definition: ast.FunctionDef) -> tuple[dict[str, int], list[ast.stmt]]:
        """The line of each input, and the statements after them.

        A joint or an exported graph takes containers, and starts by unpacking its inputs.
        """
        for index, statement in enumerate(definition.body):
            match statement:
                case ast.AnnAssign(target=ast.Name(id=name), value=None):
                    self._declare(name, statement.annotation)
                case ast.Assign(targets=[ast.Tuple(elts=names)], value=ast.Call(func=function)):
                    if "flatten" in self._text(function):
                        unpacked = {self._text(x): x.lineno for x in names}
                        return unpacked, definition.body[index + 1 :]
        signature = [x for x in ast.walk(definition.args) if isinstance(x, ast.arg)]
        for argument in signature:
            self._declare(argument.arg, argument.annotation)
        return {x.arg: x.lineno for x in signature if x.arg != "self"}, definition.body

    def _declare(self, name: str, annotation: ast.expr | None) -> None:
        match annotation:
            case ast.Constant(value=str() as text):
                self._types[name] = _parse_type(text)
            case ast.Subscript(value=ast.Name(id=dtype)) if dtype in DTYPES:
                self._types[name] = _parse_type(self._text(annotation))

    def _statement(self, statement: ast.stmt) -> Node | None:
        line = statement.lineno
        match statement:
            case ast.Assign(value=ast.Constant(value=None)) | ast.AnnAssign(value=None):
                return None  # FX frees a value after its last use.
            case ast.AnnAssign(target=ast.Name(id=name), value=ast.expr() as value):
                self._declare(name, statement.annotation)
                return self._node(name, self._text(value), line)
            case ast.Assign(targets=[ast.Name(id=name)], value=value):
                return self._node(name, self._text(value), line)
            case ast.Assign(targets=[ast.Subscript(value=ast.Name(id=name)) as item], value=value):
                return self._node(name, f"setitem({self._text(item)}, {self._text(value)})", line)
            case ast.AugAssign(target=ast.Name(id=name), op=op, value=value):
                return self._node(name, ast.unparse(ast.BinOp(ast.Name(name), op, value)), line)
            case ast.Expr(value=ast.Call() as value):
                return self._node("unused", self._text(value), line)
            case ast.Return(
                value=ast.Call(func=ast.Attribute(attr="tree_unflatten"), args=[value, _])
            ):
                return self._node(OUTPUT, self._text(value), line)
            case ast.Return(value=result):
                return self._node(OUTPUT, self._text(result) if result else "None", line)
        raise InputError(
            f"line {self._offset + line} must assign one node, "
            f"but is {ast.unparse(statement)[:80]!r}."
        )

    def _text(self, node: ast.expr) -> str:
        if node.lineno != node.end_lineno:
            return ast.unparse(node)
        return self._lines[node.lineno - 1][node.col_offset : node.end_col_offset].decode()

    def _as_attribute(self, found: re.Match[str]) -> str:
        """FX reads a subgraph whose name is no identifier, such as `0`, with `getattr`."""
        return f"self.{found[1]}" if f"self.{found[1]}" in self._scope else found[0]

    def _node(self, name: str, expression: str, line: int) -> Node:
        operands: list[str] = []

        def hollow(word: re.Match[str]) -> str:
            if word[1] not in self._scope:
                return "__" if word[1] == "_" else word[0]
            operands.append(word[1])
            return "_"

        form = _form(_WORD.sub(hollow, _GETATTR.sub(self._as_attribute, expression)))
        self._scope[name] = Node(
            name=name,
            op=OUTPUT if name == OUTPUT else form.op,
            call=form.call,
            text=form.text.format(*operands),
            inputs=tuple([self._scope[operands[index]] for index in form.order]),
            type=self._types.get(name) or self._types.get(form.call, _UNTYPED),
            source="" if name == OUTPUT else self._sources[line - 1],
            line=self._offset + line,
            depth=self._depth,
            is_named=self._is_named,
        )
        return self._scope[name]


class _Form(NamedTuple):
    """An expression with `_` for each operand. A large graph repeats a few hundred of them.

    Attributes:
        text: A format string that takes the operands as they are written.
        order: The numbers of the operands, once the keywords are sorted.
    """

    op: str
    call: str
    text: str
    order: tuple[int, ...]


@functools.lru_cache(maxsize=4096)
def _form(expression: str) -> _Form:
    value = ast.parse(f"({expression})", mode="eval").body
    holes = sorted(_holes(value), key=lambda hole: hole.col_offset)
    for hole in holes:
        hole.id = "\0"
    text = _unparse(value).replace("{", "{{").replace("}", "}}").replace("\0", "{}")
    for hole in holes:
        hole.id = "_"
    for call in (node for node in ast.walk(value) if isinstance(node, ast.Call)):
        call.keywords.sort(key=lambda keyword: keyword.arg or "")
        if "_assert_scalar" in _op(call):
            del call.args[1:]  # The message quotes the names of symbols and nodes.
    numbers = {hole: number for number, hole in enumerate(holes)}
    return _Form(_op(value), _unparse(value), text, tuple(numbers[x] for x in _holes(value)))


def _holes(node: ast.AST) -> Iterator[ast.Name]:
    if isinstance(node, ast.Name) and node.id == "_":
        yield node
    for child in ast.iter_child_nodes(node):
        yield from _holes(child)


def _unparse(value: ast.expr) -> str:
    return ast.unparse(value).replace("torch.ops.", "")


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
    if (count := text.count(",")) >= MAX_AXES:
        raise InputError(f"a tensor must have at most {MAX_AXES} axes, but one has {count + 1}.")
    parts: list[str] = []
    for piece in text.split(","):
        if parts and parts[-1].count("(") > parts[-1].count(")"):
            parts[-1] += f",{piece}"
        elif piece.strip():
            parts.append(piece.strip())
    return tuple(parts)
