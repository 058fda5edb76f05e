"""Makes a frozen dataclass a pytree of its fields."""

from collections.abc import Iterable
from dataclasses import fields
from functools import partial
from typing import Any

from sampling_graph.torch_internals import pytree


def register_dataclass(cls: type) -> None:
    """Register `cls`, which may get its fields later. A field that is None is not a leaf."""
    pytree.register_pytree_node(
        cls,
        _flatten,
        partial(_unflatten, cls),
        serialized_type_name=f"{cls.__module__}.{cls.__qualname__}",
        flatten_with_keys_fn=_flatten_with_keys,
    )


def _flatten(stage: Any) -> tuple[list[Any], list[str]]:
    names = [field.name for field in fields(stage) if getattr(stage, field.name) is not None]
    return [getattr(stage, name) for name in names], names


def _flatten_with_keys(stage: Any) -> tuple[list[tuple[Any, Any]], list[str]]:
    values, names = _flatten(stage)
    return list(zip(map(pytree.GetAttrKey, names), values, strict=True)), names


def _unflatten(cls: Any, values: Iterable[Any], names: list[str]) -> Any:
    # No validation: `tree_map` may put anything in place of a parameter.
    stage = object.__new__(cls)
    given = dict(zip(names, values, strict=True))
    for field in fields(cls):
        object.__setattr__(stage, field.name, given.get(field.name))
    return stage
