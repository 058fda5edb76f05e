"""Which stages work on a part of the logits, and their parameters for that part.

A stage that is not listed here gets all the logits, which is slow but always right.
"""

from collections.abc import Sequence
from dataclasses import fields, replace
from typing import Any

import torch
from torch import Tensor
from torch.distributed.tensor import DTensor

from sampling_graph.arguments import per_row, per_row_table
from sampling_graph.distributed.layout import Layout
from sampling_graph.stages import (
    central,
    constraints,
    history,
    ranked,
    shaping,
    stateful,
    truncation,
)
from sampling_graph.stages.base import LogitsFunction, Stage

_ON_SOME_COLUMNS = (
    *(central.Typical, central.XTC),
    *(constraints.AllowedTokens, constraints.BannedTokens, constraints.GrammarMask),
    *(constraints.LogitBias, constraints.VocabLimit),
    *(history.BadWords, history.DRY, history.MinTokens, history.NoRepeatNGram),
    *(history.Penalties, history.SequenceBias),
    *(shaping.DynamicTemperature, shaping.Smoothing, shaping.Temperature),
    *(stateful.AdaptiveP, stateful.Mirostat, stateful.MirostatV1),
    *(truncation.Epsilon, truncation.Eta, truncation.MinP, truncation.TopA, truncation.TopK),
    *(truncation.TopNSigma, truncation.TopP),
)
_ON_SOME_ROWS = (*_ON_SOME_COLUMNS, ranked.Skew, ranked.TailFree, ranked.TopH, shaping.Guidance)

# The axes of one row's value, for each parameter whose value is more than a number.
_TABLE_AXES = {
    "biases": 1,
    "bitmask": 1,
    "breaker_sequences": 2,
    "breakers": 1,
    "history": 1,
    "output_ids": 1,
    "prompt_ids": 1,
    "sequences": 2,
    "stop_ids": 1,
    "token_ids": 1,
    "unconditional": 1,
}


def needs_all_columns(stages: Sequence[LogitsFunction]) -> bool:
    return any(type(stage) not in _ON_SOME_COLUMNS for stage in stages)


def needs_all_rows(stages: Sequence[LogitsFunction]) -> bool:
    """A function does, since it may close over a tensor with a value for each row."""
    return any(type(stage) not in _ON_SOME_ROWS for stage in stages)


def plain(value: Any) -> Any:
    """The whole of a DTensor, or anything else as it is."""
    return value.full_tensor() if isinstance(value, DTensor) else value


def localised(stage: Any, layout: Layout) -> LogitsFunction:
    """`stage` with plain tensors, for the rows that this rank holds."""
    if not isinstance(stage, Stage):
        return stage
    changed = {}
    for field in fields(stage):  # type: ignore[arg-type]
        value = getattr(stage, field.name)
        if layout.rows is not None and isinstance(value, Tensor | list | tuple):
            changed[field.name] = _own_rows(stage, field.name, plain(value), layout)
        elif isinstance(value, DTensor):
            changed[field.name] = plain(value)
    return replace(stage, **changed) if changed else stage  # type: ignore[type-var]


def _own_rows(stage: Stage, field: str, value: Any, layout: Layout) -> Tensor:
    name, axes = f"{type(stage).__name__}.{field}", _TABLE_AXES.get(field)
    if axes is None:
        return layout.own_rows(per_row(name, value, layout.whole_batch, value.dtype)[:, 0])
    listed = torch.float32 if field == "biases" else torch.int64
    dtype = value.dtype if isinstance(value, Tensor) else listed
    return layout.own_rows(per_row_table(name, value, layout.whole_batch, axes, dtype))
