"""A function to guard, with its example inputs and its budgets."""

import inspect
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from types import CodeType
from typing import Any, Literal, get_args

from sampling_graph.tooling.budget import Budget
from sampling_graph.tooling.errors import InputError
from sampling_graph.tooling.examples import (
    TensorSpec,
    checked_size,
    leaves,
    tensor_spec,
    with_specs,
)
from sampling_graph.tooling.summary import BATCH

Function = Callable[..., Any]
Keep = Literal["kernels", "graph", "summary"]

DEVICES = ("cpu", "cuda")

_DEFAULT_BATCH = 4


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
    kwargs: Mapping[str, object] = field(default_factory=dict)
    backward: bool = False
    listing: Callable[[], str] | None = None


def entry(
    *inputs: object,
    kwargs: Mapping[str, object] | None = None,
    sizes: Mapping[str, int] | None = None,
    cpu: Budget | None = None,
    cuda: Budget | None = None,
    compiler: Function | None = None,
    noise: Function | None = None,
    keep: Keep = "graph",
    name: str | None = None,
    backward: bool = False,
    listing: Callable[[], str] | None = None,
) -> Callable[[Function], Entry]:
    """Turn the decorated function, or a module, into an entry of a catalogue.

    Args:
        inputs: One example for each argument. A string is a tensor as FX prints it, such as
            `"bf16[batch, 128256]"`. So is a string that starts with a dtype inside a dict, a
            list, a tuple or a dataclass. Any other value is passed as it is.
        kwargs: Examples of the arguments that are passed by keyword.
        sizes: The example size of each named axis. `batch` is 4 unless given.
        cpu: The budget on CPU.
        cuda: The budget on CUDA.
        compiler: Stands for `torch.compile(function, dynamic=True, fullgraph=True)`. It is
            called with the function, and with `backend=` if that is not Inductor.
        noise: A Python function whose results count as random numbers, such as a hash.
        keep: What the dump holds: the `"summary"` alone, the `"graph"` too, or also the Triton
            `"kernels"`.
        name: The folder of the dump; by default the function's name.
        backward: Compile with gradients on, and keep the backward graph too.
        listing: Returns a text to store and guard beside the graphs, such as the program that a
            custom operator runs.
    """
    if keep not in get_args(Keep):
        raise InputError(f"keep must be one of {', '.join(get_args(Keep))}, but is {keep!r}.")
    if not (isinstance(kwargs, Mapping | None) and all(isinstance(x, str) for x in kwargs or ())):
        raise InputError(f"kwargs must map the names of arguments to examples, but is {kwargs!r}.")
    if not (listing is None or callable(listing)):
        raise InputError(f"listing must be a function that returns text, but is {listing!r:.80}.")
    examples = tuple(tensor_spec(x) if isinstance(x, str) else with_specs(x) for x in inputs)
    keywords = with_specs(dict(kwargs or {}))
    axis_sizes = _axis_sizes(leaves((examples, keywords)), {BATCH: _DEFAULT_BATCH, **(sizes or {})})

    def decorate(function: Function) -> Entry:
        return Entry(
            name=_checked_name(name or getattr(function, "__name__", type(function).__name__)),
            function=_checked_function(function, examples, keywords),
            inputs=examples,
            sizes=axis_sizes,
            budgets={"cpu": cpu or Budget(), "cuda": cuda or Budget()},
            compiler=compiler,
            noise=None if noise is None else _code(noise),
            keep=keep,
            kwargs=keywords,
            backward=backward,
            listing=listing,
        )

    return decorate


def _axis_sizes(inputs: list[object], sizes: Mapping[str, int]) -> dict[str, int]:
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


def _checked_function(
    function: Function, inputs: tuple[object, ...], kwargs: Mapping[str, object]
) -> Function:
    try:
        inspect.signature(getattr(function, "forward", function)).bind(*inputs, **kwargs)
    except TypeError as error:
        raise InputError(
            f"There must be one input for each of the function's arguments, but there are "
            f"{len(inputs) + len(kwargs)}: {error}."
        ) from None
    except ValueError:
        pass  # Built-in functions have no signature to check against.
    return function
