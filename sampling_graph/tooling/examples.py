"""The example inputs of an entry: tensors written as text, alone or inside containers."""

import copy
import dataclasses
import re
from collections.abc import Callable, Mapping, MutableMapping
from dataclasses import dataclass
from types import SimpleNamespace
from typing import Any

from sampling_graph.tooling.errors import InputError
from sampling_graph.tooling.graph import DTYPES

_MAX_SIZE = 2**31
_TENSOR = re.compile(r"(\w+)\[((?:\s*\w+\s*,)*\s*\w*)\s*\](\s*grad)?", re.ASCII)
_MEANT_AS_TENSOR = re.compile(r"\s*(torch\.)?([a-z]+\d\w*|float|half|double|int|long|bool)\s*\[")
_RESERVED_AXIS = re.compile(r"[su]\d+|\d.*")


@dataclass(frozen=True)
class TensorSpec:
    """An example tensor. A named axis is symbolic, and a number is static."""

    dtype: str
    axes: tuple[str | int, ...]
    requires_grad: bool = False

    def shape(self, sizes: Mapping[str, int]) -> list[int]:
        return [sizes[axis] if isinstance(axis, str) else axis for axis in self.axes]


def with_specs(example: object) -> Any:
    """`example`, with a `TensorSpec` for each string inside it that starts with a dtype."""
    return map_leaves(
        lambda x: tensor_spec(x) if isinstance(x, str) and _MEANT_AS_TENSOR.match(x) else x, example
    )


def leaves(example: object) -> list[Any]:
    """Everything inside `example` that is not itself a container, in order."""
    found: list[Any] = []

    def note(leaf: object) -> object:
        found.append(leaf)
        return leaf

    map_leaves(note, example)
    return found


def map_leaves(change: Callable[[Any], Any], example: Any, _within: tuple[int, ...] = ()) -> Any:
    """Go through dicts, lists, tuples and dataclasses, and copy those in which a leaf changes.

    PyTorch's pytrees would need each dataclass to be registered, for the whole process.
    """
    items = {} if id(example) in _within else _items(example)
    if not items:
        return change(example)
    mapped = {key: map_leaves(change, x, (*_within, id(example))) for key, x in items.items()}
    if all(mapped[key] is x for key, x in items.items()):
        return example
    if isinstance(example, tuple):
        return getattr(example, "_make", type(example))(mapped.values())
    result = copy.copy(example)
    for key, value in mapped.items():
        if isinstance(result, MutableMapping | list):
            result[key] = value
        else:
            object.__setattr__(result, key, value)
    return result


def _items(example: object) -> dict[Any, Any]:
    if isinstance(example, MutableMapping):
        return dict(example)
    if isinstance(example, SimpleNamespace):
        return dict(vars(example))
    if isinstance(example, list | tuple):
        return dict(enumerate(example))
    if dataclasses.is_dataclass(example) and not isinstance(example, type | TensorSpec):
        names = [field.name for field in dataclasses.fields(example)]
        return {name: getattr(example, name) for name in names if hasattr(example, name)}
    return {}


def checked_size(name: str, size: object) -> int:
    """`size`, if an axis can have it."""
    if type(size) is not int or not 0 <= size <= _MAX_SIZE:
        raise InputError(f"{name} must be a whole number from 0 to {_MAX_SIZE}, but is {size!r}.")
    return size


def tensor_spec(text: str) -> TensorSpec:
    """Read `bf16[batch, 128256]`, or `f32[batch] grad` for a tensor that requires a gradient."""
    match = _TENSOR.fullmatch(text.strip())
    if match is None or match[1] not in DTYPES:
        raise InputError(
            f"An input must be a dtype and its axes, such as 'bf16[batch, 128256]', but is "
            f"{text!r}. The dtypes are {', '.join(DTYPES)}. Pass any other text by keyword."
        )
    dtype = DTYPES[match[1]]
    if match[3] and not dtype.floating:
        raise InputError(f"An input with a gradient must have a float dtype, but is {text!r}.")
    return TensorSpec(dtype.name, tuple(map(_axis, re.findall(r"\w+", match[2]))), bool(match[3]))


def _axis(text: str) -> str | int:
    if text.isdigit():
        return checked_size("An axis", int(text))
    if _RESERVED_AXIS.fullmatch(text):
        raise InputError(f"An axis must be a number or a word such as 'batch', but is {text!r}.")
    return text
