"""A function to guard, with its example inputs and its budgets."""

import inspect
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from types import CodeType
from typing import Any, Literal, get_args

from sampling_graph.tooling.budget import Budget
from sampling_graph.tooling.errors import InputError
from sampling_graph.tooling.graph import DTYPES
from sampling_graph.tooling.summary import BATCH

Function = Callable[..., Any]
Keep = Literal["kernels", "graph", "summary"]

DEVICES = ("cpu", "cuda")

_DEFAULT_BATCH = 4
_MAX_SIZE = 2**31
_TENSOR = re.compile(r"(\w+)\[((?:\s*\w+\s*,)*\s*\w*)\s*\]", re.ASCII)
_RESERVED_AXIS = re.compile(r"[su]\d+|\d.*")


@dataclass(frozen=True)
class TensorSpec:
    """An example tensor. A named axis is symbolic, and a number is static."""

    dtype: str
    axes: tuple[str | int, ...]

    def shape(self, sizes: Mapping[str, int]) -> list[int]:
        return [sizes[axis] if isinstance(axis, str) else axis for axis in self.axes]


@dataclass(frozen=True, kw_only=True)
class Entry:
    """A guarded function. Make one with `entry`."""

    name: str
    function: Function
    inputs: tuple[object, ...]
    sizes: Mapping[str, int]
    budgets: Mapping[str, Budget]
    compiler: Function | None
    noise: CodeType | None
    keep: Keep


def entry(
    *inputs: object,
    sizes: Mapping[str, int] | None = None,
    cpu: Budget | None = None,
    cuda: Budget | None = None,
    compiler: Function | None = None,
    noise: Function | None = None,
    keep: Keep = "graph",
    name: str | None = None,
) -> Callable[[Function], Entry]:
    """Turn the decorated function into an entry of a catalogue.

    Args:
        inputs: One example for each argument. A string is a tensor as FX prints it, such as
            `"bf16[batch, 128256]"`; any other value is passed as it is.
        sizes: The example size of each named axis. `batch` is 4 unless given.
        cpu: The budget on CPU.
        cuda: The budget on CUDA.
        compiler: Stands for `torch.compile(function, dynamic=True, fullgraph=True)`. It is
            called with the function, and with `backend=` if that is not Inductor.
        noise: A Python function whose results count as random numbers, such as a hash.
        keep: What the dump holds: the `"summary"` alone, the `"graph"` too, or also the Triton
            `"kernels"`.
        name: The folder of the dump; by default the function's name.
    """
    if keep not in get_args(Keep):
        raise InputError(f"keep must be one of {', '.join(get_args(Keep))}, but is {keep!r}.")
    examples = tuple(_tensor_spec(x) if isinstance(x, str) else x for x in inputs)
    axis_sizes = _axis_sizes(examples, {BATCH: _DEFAULT_BATCH, **(sizes or {})})

    def decorate(function: Function) -> Entry:
        return Entry(
            name=_checked_name(name or getattr(function, "__name__", type(function).__name__)),
            function=_checked_function(function, examples),
            inputs=examples,
            sizes=axis_sizes,
            budgets={"cpu": cpu or Budget(), "cuda": cuda or Budget()},
            compiler=compiler,
            noise=None if noise is None else _code(noise),
            keep=keep,
        )

    return decorate


def checked_size(name: str, size: object) -> int:
    """`size`, if an axis can have it."""
    if type(size) is not int or not 0 <= size <= _MAX_SIZE:
        raise InputError(f"{name} must be a whole number from 0 to {_MAX_SIZE}, but is {size!r}.")
    return size


def _tensor_spec(text: str) -> TensorSpec:
    match = _TENSOR.fullmatch(text.strip())
    if match is None or match[1] not in DTYPES:
        raise InputError(
            f"An input must be a dtype and its axes, such as 'bf16[batch, 128256]', but is "
            f"{text!r}. The dtypes are {', '.join(DTYPES)}."
        )
    return TensorSpec(DTYPES[match[1]].name, tuple(map(_axis, re.findall(r"\w+", match[2]))))


def _axis(text: str) -> str | int:
    if text.isdigit():
        return checked_size("An axis", int(text))
    if _RESERVED_AXIS.fullmatch(text):
        raise InputError(f"An axis must be a number or a word such as 'batch', but is {text!r}.")
    return text


def _axis_sizes(inputs: tuple[object, ...], sizes: Mapping[str, int]) -> dict[str, int]:
    axes = [axis for x in inputs if isinstance(x, TensorSpec) for axis in x.axes]
    names = [axis for axis in axes if isinstance(axis, str)]
    if unsized := [name for name in names if name not in sizes]:
        raise InputError(f"sizes must give every named axis a size, but {unsized[0]!r} has none.")
    return {name: checked_size(name, sizes[name]) for name in names}


def _code(noise: Function) -> CodeType:
    code = getattr(inspect.unwrap(noise), "__code__", None)
    if code is None:
        raise InputError(f"noise must be a function written in Python, but is {noise!r}.")
    return code


def _checked_name(name: str) -> str:
    if not re.fullmatch(r"\w[\w.-]*", name):
        raise InputError(f"name must be letters, digits, '_', '.' and '-', but is {name!r}.")
    return name


def _checked_function(function: Function, inputs: tuple[object, ...]) -> Function:
    try:
        inspect.signature(function).bind(*inputs)
    except TypeError as error:
        raise InputError(
            f"There must be one input for each of the function's arguments, but there are "
            f"{len(inputs)}: {error}."
        ) from None
    except ValueError:
        pass  # Built-in functions have no signature to check against.
    return function
