"""A request's settings as stages for the plain functions."""

from typing import Any

import torch
from torch import Tensor

from sampling_graph.requests.order import reordered, resolve_order, settings_of
from sampling_graph.requests.params import SamplingParams
from sampling_graph.stages.base import Stage
from sampling_graph.stages.parameters import Generated, HistoryOf, Parameter, State

_ORDER = resolve_order("vllm")


def stages_for(
    params: SamplingParams, prompt_ids: Tensor, output_ids: Tensor, *, state: Tensor | None = None
) -> list[Stage]:
    """The stages that a default `Sampler` would run, for an engine that keeps the tokens.

    Args:
        params: The settings of every row.
        prompt_ids: [batch, n]. -1 is padding.
        output_ids: Likewise. How many a row has is its `position` in a `Sampler`.
        state: Of mirostat or adaptive-p, from the last draw. With None, it starts afresh.
    """
    if not isinstance(params, SamplingParams):
        raise TypeError(f"params must be SamplingParams, but got {type(params).__name__}.")
    for name, ids in ("prompt_ids", prompt_ids), ("output_ids", output_ids):
        if not isinstance(ids, Tensor) or ids.ndim != 2 or len(ids) != len(prompt_ids):
            found = list(ids.shape) if isinstance(ids, Tensor) else type(ids).__name__
            raise ValueError(f"{name} must be a [batch, n] tensor, but got {found}.")
    known = SamplingParams.model_fields.keys() - {"guidance_scale"}
    for name in params.model_dump(exclude_defaults=True).keys() - known:
        raise ValueError(f"{name} is set, but stages_for cannot make its stage. Add it yourself.")

    def given(parameter: Parameter) -> Any:
        if isinstance(parameter, HistoryOf) and parameter.part == "all":
            return torch.cat([prompt_ids, output_ids], dim=1)
        if isinstance(parameter, HistoryOf):
            return prompt_ids if parameter.part == "prompt" else output_ids
        if isinstance(parameter, Generated):
            return (output_ids >= 0).sum(dim=1)
        return state if isinstance(parameter, State) else None

    settings, stages = settings_of(params), []
    for step in reordered(_ORDER, params.order) if params.order else _ORDER:
        if step.is_used(values := step.values(settings)):
            if params.min_keep <= 1:
                values.pop("min_keep", None)
            values |= {name: given(x) for name, x in step.parameters if not x.is_setting}
            stages.append(step.stage(**values))
    return stages
