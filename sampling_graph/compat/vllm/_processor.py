"""A logits processor, for either of vLLM's model runners, with the stages that vLLM lacks."""

from collections.abc import Sequence
from difflib import get_close_matches
from typing import Any, NamedTuple

import torch
from torch import Tensor
from vllm.v1.sample import logits_processor as v1
from vllm.v1.worker.gpu.sample import logits_processor as v2

import sampling_graph as sg
from sampling_graph.backends.transfer import padded, padded_sequences, to_device
from sampling_graph.compat.vllm import _graphs as graphs
from sampling_graph.numerics import noise
from sampling_graph.prebuilt.runner import Runner
from sampling_graph.requests.steps import STEPS, Step, resolve_order, settings_of
from sampling_graph.stages.parameters import Parameter
from sampling_graph.stages.shaping import is_greedy

_THEIRS = {"guidance", "grammar", "allowed_tokens", "bad_words", "min_tokens", "logit_bias"}
_THEIRS |= {"thinking_budget", "penalties", "temperature", "min_p", "top_k", "top_p"}
_ORDER = [x for x in resolve_order("vllm") if not x.is_stateful and not x.name.startswith("late_")]
_AT_TEMPERATURE = _ORDER.index(STEPS["temperature"])
_EDITS = [step for step in _ORDER[:_AT_TEMPERATURE] if step.name not in _THEIRS]
_FILTERS = [step for step in _ORDER[_AT_TEMPERATURE:] if step.name not in _THEIRS]
_KEYS = sorted(
    {x.request for step in _EDITS + _FILTERS for _, x in step.parameters if x.is_setting}
)


class _Request(NamedTuple):
    """Under the V1 runner, `output_ids` is the engine's own list, which grows."""

    settings: dict[str, Any]
    steps: set[Step]
    prompt_ids: Sequence[int]
    output_ids: Sequence[int]


class LogitsProcessor(v1.LogitsProcessor, v2.LogitsProcessor):
    """The stages that `extra_args` asks for, in vLLM's order and at the request's temperature."""

    def __init__(self, vllm_config: Any, source: Any, is_pin_memory: bool = False) -> None:
        """`source` is the device under the V1 runner, and the state of the requests under V2."""
        if vllm_config.speculative_config is not None:
            raise ValueError(
                "speculative_config must be None, as DRY cannot see draft tokens, "
                f"but got {vllm_config.speculative_config}."
            )
        self._run = Runner(False if vllm_config.model_config.enforce_eager else "background")
        self._states = source
        # By row under V1, and by slot under V2.
        self._requests: dict[int, _Request] = {}
        # Every step that has been used stays in its graph, which bounds the number of graphs.
        self._steps: set[Step] = set()

    @classmethod
    def validate_params(cls, sampling_params: Any) -> None:
        _request(sampling_params)

    def is_argmax_invariant(self) -> bool:
        return False

    def update_state(self, batch_update: Any) -> None:
        v1.process_dict_updates(self._requests, batch_update, _request)

    def add_request(self, req_idx: int, sampling_params: Any) -> bool:
        self._requests.pop(req_idx, None)
        if (request := _request(sampling_params)) is not None:
            self._requests[req_idx] = request
        return request is not None

    def apply(self, logits: Tensor, ctx: Any = None) -> Tensor:
        """Edit the rows of f32[batch, vocab] whose requests ask for it, in place."""
        keys = range(len(logits)) if ctx is None else ctx.idx_mapping_np.tolist()
        live = {row: self._requests[key] for row, key in enumerate(keys) if key in self._requests}
        self._steps = self._steps.union(*(each.steps for each in live.values()))
        for steps in (_EDITS, _FILTERS):
            if chosen := {row: x for row, x in live.items() if not x.steps.isdisjoint(steps)}:
                rows = to_device(list(chosen), torch.int64, logits.device)
                used = [step for step in steps if step in self._steps]
                run = self._edit if steps is _EDITS else self._filter
                logits.index_copy_(0, rows, run(logits[rows], used, chosen, rows, ctx))
        return logits

    def _edit(
        self, logits: Tensor, steps: list[Step], chosen: dict[int, _Request], rows: Tensor, ctx: Any
    ) -> Tensor:
        history = self._history(chosen, rows, ctx)
        stages = [_stage(step, chosen, history) for step in steps]
        if self._run.prebuilds(logits):
            # The search for repeats has more passes for a longer history, which no one graph fits.
            return self._run.eagerly(graphs.edited, logits, stages)
        return self._run(graphs.edited, logits, stages)[0]

    def _filter(
        self, logits: Tensor, steps: list[Step], chosen: dict[int, _Request], rows: Tensor, ctx: Any
    ) -> Tensor:
        def column(values: list[Any], dtype: torch.dtype) -> Tensor:
            return to_device(values, dtype, rows.device)

        seeds = [each.settings["seed"] for each in chosen.values()]
        given = column([seed or 0 for seed in seeds], torch.int64)
        is_given = column([seed is not None for seed in seeds], torch.bool)
        return self._run(
            graphs.filtered,
            logits,
            [_stage(step, chosen, rows) for step in [STEPS["temperature"], *steps]],
            column([each.settings["temperature"] for each in chosen.values()], torch.float32),
            given.where(is_given, noise.random_seeds(len(seeds), rows.device)),
            _lengths(chosen, rows, ctx),
        )[0]

    def _history(self, chosen: dict[int, _Request], rows: Tensor, ctx: Any) -> Tensor:
        """i64[rows, n]: prompt and output, then -1."""
        if ctx is None:
            tokens = [[*each.prompt_ids, *each.output_ids] for each in chosen.values()]
            return padded(tokens, -1, rows.device, least=2)
        width = int(ctx.seq_lens_upper_bound_np[list(chosen)].max())
        table = self._states.all_token_ids.gpu[ctx.idx_mapping[rows], :width].long()
        is_past = torch.arange(width, device=rows.device) >= _lengths(chosen, rows, ctx)[:, None]
        return table.masked_fill(is_past, -1)


def _request(
    sampling_params: Any, prompt_ids: Sequence[int] | None = None, output_ids: Sequence[int] = ()
) -> _Request | None:
    """None if the request uses none of our stages."""
    extra = sampling_params.extra_args or {}
    for key in extra:
        # Other keys may be another plug-in's, so only what looks like ours is refused.
        close = get_close_matches(str(key).replace("top_n_", "n"), _KEYS, n=1, cutoff=0.85)
        if close and key not in _KEYS:
            raise ValueError(f"{key!r} in extra_args is not a setting. Did you mean {close[0]}?")
    if not (settings := {key: extra[key] for key in _KEYS if key in extra}):
        return None
    params = sg.SamplingParams(
        temperature=sampling_params.temperature, seed=sampling_params.seed, **settings
    )
    settings = settings_of(params)
    usable = _EDITS if is_greedy(params.temperature) else _EDITS + _FILTERS
    steps = {step for step in usable if step.is_used(step.values(settings))}
    return _Request(settings, steps, prompt_ids or (), output_ids) if steps else None


def _lengths(chosen: dict[int, _Request], rows: Tensor, ctx: Any) -> Tensor:
    if ctx is not None:
        return ctx.pos[rows].long() + 1
    lengths = [len(each.prompt_ids) + len(each.output_ids) for each in chosen.values()]
    return to_device(lengths, torch.int64, rows.device)


def _stage(step: Step, chosen: dict[int, _Request], history: Tensor) -> sg.Stage:
    """The stage of `step` for these requests. Each parameter that is no setting is the history."""
    values = [step.values(each.settings) for each in chosen.values()]
    return step.stage(
        **{
            field: _stacked(each, [x[field] for x in values], history.device)
            if each.is_setting
            else history
            for field, each in step.parameters
            if field != "min_keep" or any(x[field] > 1 for x in values)
        }
    )


def _stacked(parameter: Parameter, values: list[Any], device: torch.device) -> Tensor:
    if parameter.axes == 2:
        return padded_sequences(values, device)
    if parameter.axes == 1:
        width = max([2, *map(len, values)])
        filler = 0 if parameter.dtype.is_floating_point else -1
        values = [[*each, *[filler] * (width - len(each))] for each in values]
    return to_device(values, parameter.dtype, device)
