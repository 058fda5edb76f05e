"""An FX graph as read back from its printed form."""

import re
from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from sampling_graph.tooling.summary import Summary, is_custom

INPUT = "input"
OUTPUT = "return"
MAX_AXES = 256

_SUBMODULE = re.compile(r"((?:getattr\()*self\b(?:\.\w+|, '[^']*'\))+)\(")


class DType(NamedTuple):
    name: str
    bits: int
    floating: bool


DTYPES = {
    "b8": DType("bool", 8, False),
    "u8": DType("uint8", 8, False),
    "i8": DType("int8", 8, False),
    "i16": DType("int16", 16, False),
    "i32": DType("int32", 32, False),
    "i64": DType("int64", 64, False),
    "f8e4m3fn": DType("float8_e4m3fn", 8, True),
    "f8e5m2": DType("float8_e5m2", 8, True),
    "bf16": DType("bfloat16", 16, True),
    "f16": DType("float16", 16, True),
    "f32": DType("float32", 32, True),
    "f64": DType("float64", 64, True),
}


@dataclass(frozen=True)
class Type:
    """A node's annotation. What PyTorch did not print is empty or None."""

    dtype: str = ""
    shape: tuple[str, ...] = ()
    strides: tuple[str, ...] | None = None
    device: str = ""

    def __str__(self) -> str:
        if self.dtype == "Sym":
            return f"Sym({self.shape[0]})"
        strides = "" if self.strides is None else f"[{', '.join(self.strides)}]"
        return self.dtype and f"{self.dtype}[{', '.join(self.shape)}]{strides}{self.device}"


@dataclass(frozen=True, eq=False, repr=False)
class Node:
    """One operation.

    Attributes:
        op: What is called, such as `aten.sort.default`.
        call: The whole expression, with `_` in place of each of `inputs`.
        text: The expression as it is shown, with the inputs' names.
        source: The comment that says where in the user's code the node comes from.
        line: Its line in the file.
        depth: How many subgraphs it is inside.
        argument: For an input of a dump, its position among the function's arguments.
        is_named: False for the output of a subgraph that the file prints without its name, so
            that its calls cannot be found.
    """

    name: str
    op: str
    call: str
    text: str
    inputs: tuple["Node", ...]
    type: Type
    source: str
    line: int
    depth: int
    argument: int | None = None
    is_named: bool = True

    @property
    def operator(self) -> str:
        """`sort`, for `aten.sort.default` as for `torch.sort`."""
        namespace, *rest = self.op.split(".")
        if not rest:
            return namespace
        return rest[-1] if namespace in ("torch", "") else rest[0]

    @property
    def is_alias(self) -> bool:
        """Whether it only gives another name to a value or to a subgraph."""
        return self.call == "_" and self.op != OUTPUT

    @property
    def is_custom(self) -> bool:
        """Whether it calls an operator of `torch.ops` that a library has added."""
        is_operator = re.fullmatch(r"\w+(\.\w+){1,2}", self.op)
        is_python = self.op.partition(".")[0] in ("self", "operator", "math")
        return bool(is_operator) and not is_python and is_custom(self.op)

    @property
    def callee(self) -> str:
        """`operator`, but the whole name of a submodule or of a custom operator."""
        if submodule := _SUBMODULE.match(self.text):
            return ".".join(re.findall(r"\w+", submodule[1].rpartition("getattr(")[2])[1:])
        if self.is_custom:
            return ".".join(self.op.split(".")[:2])
        return self.operator or self.text.partition("(")[0]

    def __str__(self) -> str:
        if self.op == OUTPUT:
            return f"return {self.text}"
        return f"{self.name}{f': {self.type}' if self.type.dtype else ''} = {self.text}"


def run_counts(nodes: list[Node]) -> Counter[Node]:
    """How often each node runs in one call. Both sides of a branch count, and a loop counts once.

    A subgraph's nodes come just before its output, which stands for it wherever it is used.
    """
    counts, uses, current = Counter[Node](), Counter[Node](), 1
    for node in reversed(nodes):
        if node.op == OUTPUT:
            current = uses[node] if node.depth and node.is_named else 1
        is_subgraph = node.is_alias and node.inputs[0].op == OUTPUT
        counts[node] = uses[node] if is_subgraph else current
        for operand in node.inputs:
            uses[operand] += counts[node]
    return counts


@dataclass(frozen=True)
class Graph:
    """The nodes of a file, those of the subgraphs that it uses included, each after its inputs.

    A dump that keeps the summary alone has none.
    """

    nodes: list[Node]
    summary: Summary | None
    text: str
