"""What a stage is, and how a list of them runs."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import fields
from functools import partial
from typing import Any

import torch
from torch import Tensor
from torch.utils import _pytree as pytree  # torch has no public way to register a pytree node

from sampling_graph.arguments import check_logits
from sampling_graph.primitives.candidates import Candidates

LogitsFunction = Callable[[Tensor], Tensor]


class Stage:
    """A step from logits to logits, with `-inf` for a dropped token.

    A stage is a frozen dataclass and a pytree of its parameters. Calling it gives its plain
    meaning. In a list, it runs through `narrow`, which need not write [batch, vocab] at all.
    """

    def narrow(self, candidates: Candidates) -> Candidates:
        """Apply the stage. A row at its off value must come back unchanged."""
        raise NotImplementedError

    def __call__(self, logits: Tensor) -> Tensor:
        """f32[batch, vocab]: `logits` after this stage alone, not renormalized."""
        logits = check_logits("logits", logits)
        keys = logits.new_zeros(logits.shape[0], dtype=torch.int64)
        return self.narrow(Candidates.of(logits, keys)).processed()

    def __init_subclass__(cls) -> None:
        pytree.register_pytree_node(
            cls,
            _flatten,
            partial(_unflatten, cls),
            serialized_type_name=f"{cls.__module__}.{cls.__qualname__}",
            flatten_with_keys_fn=_flatten_with_keys,
        )


def run_stages(candidates: Candidates, stages: Sequence[LogitsFunction]) -> Candidates:
    """Apply `stages` in the order written."""
    if not isinstance(stages, list | tuple):
        raise TypeError(f"stages must be a list of stages, but got {type(stages).__name__}.")
    for index, stage in enumerate(stages):
        if isinstance(stage, Stage):
            candidates = stage.narrow(candidates)
        elif callable(stage) and not isinstance(stage, type):
            candidates = _run_function(candidates, stage, f"stages[{index}]")
        else:
            raise TypeError(
                f"stages[{index}] must be a stage such as TopK(50), or a function from logits to "
                f"logits, but got {stage!r}."
            )
    return candidates


def _run_function(candidates: Candidates, function: LogitsFunction, name: str) -> Candidates:
    logits = check_logits(f"The result of {name}", function(candidates.processed()))
    if logits.shape != candidates.logits.shape:
        raise ValueError(
            f"{name} must keep the shape of the logits, {list(candidates.logits.shape)}, "
            f"but returned {list(logits.shape)}."
        )
    # A dropped token stays dropped, whatever the function's arithmetic made of `-inf`.
    return Candidates.of(logits.masked_fill(~candidates.kept(), -torch.inf), candidates.keys)


def _flatten(stage: Any) -> tuple[list[Any], list[str]]:
    names = [field.name for field in fields(stage) if getattr(stage, field.name) is not None]
    return [getattr(stage, name) for name in names], names


def _flatten_with_keys(stage: Any) -> tuple[list[tuple[Any, Any]], list[str]]:
    values, names = _flatten(stage)
    return list(zip(map(pytree.GetAttrKey, names), values, strict=True)), names


def _unflatten(cls: Any, values: Iterable[Any], names: list[str]) -> Stage:
    # No validation: `tree_map` may put anything in place of a parameter.
    stage = object.__new__(cls)
    given = dict(zip(names, values, strict=True))
    for field in fields(cls):
        object.__setattr__(stage, field.name, given.get(field.name))
    return stage
