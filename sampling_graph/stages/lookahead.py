"""Stages for the positions of a draft, where each row of a batch becomes `n + 1` rows."""

from dataclasses import fields, replace
from typing import Any

import torch
from torch import Tensor

from sampling_graph.arguments import per_row, per_row_table
from sampling_graph.stages.base import LogitsFunction, Stage

# The fields that hold a list for each row, with the axes of that list.
_LISTS = {"token_ids": 1, "biases": 1, "prompt_ids": 1, "stop_ids": 1, "breakers": 1}
_LISTS |= {"sequences": 2, "breaker_sequences": 2}
_HISTORIES = ("history", "output_ids")
# The caller gives these for each position.
_PER_POSITION = ("bitmask", "unconditional")


def looking_ahead(stage: LogitsFunction, draft_ids: Tensor) -> LogitsFunction:
    """`stage` for the rows `b * (n + 1) + i`, whose histories end in `draft_ids[b, :i]`."""
    if not isinstance(stage, Stage):
        return stage
    given: Any = stage
    changes = {f.name: _spread(f.name, getattr(stage, f.name), draft_ids) for f in fields(given)}
    return replace(given, **changes)


def with_state(stage: Any, state: Tensor) -> Stage:
    """A stateful stage keeps its state in its last field."""
    return replace(stage, **{fields(stage)[-1].name: state})


def _spread(name: str, value: Any, draft_ids: Tensor) -> Any:
    batch, n = draft_ids.shape
    steps = torch.arange(n + 1, device=draft_ids.device)

    def repeated(rows: Tensor) -> Tensor:
        return rows[:, None].expand(batch, n + 1, *rows.shape[1:])

    if value is None or name in _PER_POSITION:
        return value
    if name in _HISTORIES:
        prefixes = torch.where(steps[:n] < steps[:, None], draft_ids[:, None], -1)
        history = repeated(per_row_table(name, value, draft_ids))
        return torch.cat([history, prefixes], dim=2).flatten(0, 1)
    if name in _LISTS:
        dtype = torch.float32 if name == "biases" else torch.int64
        return repeated(per_row_table(name, value, draft_ids, _LISTS[name], dtype)).flatten(0, 1)
    if name == "generated":
        return (per_row(name, value, draft_ids, torch.int64) + steps).flatten()
    if isinstance(value, Tensor):
        return repeated(per_row(name, value, draft_ids, value.dtype)).flatten()
    return value
