"""Rewrites the text of `print(gm.graph)`, line for line, as the Python that `gm.code` has."""

import ast
import keyword
import re
import warnings
from collections.abc import Iterator, Set

from sampling_graph.tooling.errors import InputError

_HEADING = re.compile(r"(\s*)graph\(\):\s*")
_NODE = re.compile(
    r'\s*%(?P<name>\w+) : [^"=]*(?P<type>"[^"]*")?\[(?:num_|#)users=\d+\] = '
    r"(?P<op>\w+)\[target=(?P<target>[^\]]*)\](?:\(args = (?P<args>.*)\))?"
)
_PUNCTUATION = re.compile(r"(, |,(?=\))|: |[()\[\]{}])")
_VALUE = re.compile(
    r"-?(inf|nan|[\d.]+(e[-+]?\d+)?j?)|None|True|False|Ellipsis|slice|torch\.[\w.]+"
)
_DEVICE = re.compile(r"(cpu|cuda|meta|mps|xpu)(?::(\d+))?")
_BINARY = {"add": "+", "sub": "-", "mul": "*", "truediv": "/", "floordiv": "//", "mod": "%"}
_BINARY |= {"pow": "**", "matmul": "@", "lshift": "<<", "rshift": ">>"}
_BINARY |= {"and_": "&", "or_": "|", "xor": "^"}
_IN_PLACE = {f"operator.i{name.rstrip('_')}": f"{sign}=" for name, sign in _BINARY.items()}
_BINARY |= {"eq": "==", "ne": "!=", "lt": "<", "le": "<=", "gt": ">", "ge": ">="}
_FORMS = {f"operator.{name}": f"({{}}) {sign} ({{}})" for name, sign in _BINARY.items()}
_FORMS |= {"operator.neg": "-{}", "operator.pos": "+{}", "operator.invert": "~{}"}
_FORMS |= {"operator.getitem": "{}[{}]"}


def as_python(lines: list[str]) -> list[str]:
    """`lines`, with each listing of a graph rewritten."""
    result = list(lines)
    for number, line in enumerate(lines):
        if heading := _HEADING.fullmatch(line):
            inputs: list[str] = []
            for at, statement in _statements(lines, number + 1, inputs):
                result[at] = f"{heading[1]}    {statement}"
            result[number] = f"{heading[1]}def forward(self, {', '.join(inputs)}):"
    return result


def _statements(lines: list[str], first: int, inputs: list[str]) -> Iterator[tuple[int, str]]:
    """Each line's number and statement. The placeholders go to `inputs`."""
    names: set[str] = set()
    for number in range(first, len(lines)):
        line = lines[number].strip()
        if line.startswith("return "):
            yield number, line
            return
        if not line.startswith("%"):
            if line:
                return
            continue
        if (node := _NODE.match(line)) is None:
            raise InputError(f"line {number + 1} must be a node, but is {line[:80]!r}.")
        typed = f"{node['name']}: {node['type']}" if node["type"] else node["name"]
        if node["op"] == "placeholder":
            inputs.append(typed)
        yield number, "" if node["op"] == "placeholder" else _statement(node, typed, names)
        names.add(node["name"])


def _statement(node: re.Match[str], typed: str, names: Set[str]) -> str:
    target = node["target"]
    if node["op"] == "get_attr":
        return f"{typed} = {_attribute('self', target)}"
    args, keywords = _arguments(node["args"] or "(), kwargs = {}", names)
    if node["op"] == "call_module":
        target = _attribute("self", target)
    elif node["op"] == "call_method" and args:
        target = _attribute(args.pop(0), target)
    elif target == "builtins.getattr" and len(args) == 2:
        return f"{typed} = {_attribute(args[0], args[1][1:-1])}"
    elif target == "operator.setitem" and len(args) == 3:
        return f"{args[0]}[{args[1]}] = {args[2]}"
    elif target in _IN_PLACE and len(args) == 2:
        return f"{args[0]} {_IN_PLACE[target]} {args[1]}; {typed} = {args[0]}"
    elif target in _FORMS and _FORMS[target].count("{}") == len(args):
        return f"{typed} = {_FORMS[target].format(*args)}"
    return f"{typed} = {target.removeprefix('builtins.')}({', '.join(args + keywords)})"


def _attribute(owner: str, path: str) -> str:
    for name in path.split("."):
        is_plain = name.isidentifier() and not keyword.iskeyword(name)
        owner = f"{owner}.{name}" if is_plain else f"getattr({owner}, {name!r})"
    return owner


def _arguments(text: str, names: Set[str]) -> tuple[list[str], list[str]]:
    """From `(%x, 1), kwargs = {dim: 0}`, the source of each argument and of each keyword."""

    def with_signs(bounds: re.Match[str]) -> str:
        return re.sub(
            r"\w+", lambda word: f"%{word[0]}" if word[0] in names else word[0], bounds[0]
        )

    marked = re.sub(r"(?<=slice\()[^()%]*", with_signs, text).replace(", kwargs = {", ", {")
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse("".join(map(_python, _PUNCTUATION.split(marked))), mode="eval")
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        tree = None
    match tree and tree.body:
        case ast.Tuple(elts=[ast.Tuple(elts=args), ast.Dict(keys=keys, values=values)]):
            words = [getattr(key, "value", "_") for key in keys]
            keywords = [f"{k} = {ast.unparse(v)}" for k, v in zip(words, values, strict=True)]
            return list(map(ast.unparse, args)), keywords
    # Strings are printed without quotes, so one with brackets, such as a message, has no clear end.
    return [*re.findall(r"%(\w+)", text), repr(re.sub(r"%\w+", "_", text))], []


def _python(piece: str) -> str:
    if piece in ("", ",") or _PUNCTUATION.fullmatch(piece) or _VALUE.fullmatch(piece):
        return piece
    if re.fullmatch(r"%\w+", piece):
        return piece[1:]
    if device := _DEVICE.fullmatch(piece):
        return f"device(type={device[1]!r}{f', index={device[2]}' if device[2] else ''})"
    return repr(piece)
