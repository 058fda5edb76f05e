"""A logits processor, for either of vLLM's model runners, with the stages that vLLM lacks."""

from collections.abc import Sequence
from difflib import get_close_matches
from typing import Any, NamedTuple

import torch
from torch import Tensor
from vllm.v1.sample import logits_processor as v1
from vllm.v1.worker.gpu.sample import logits_processor as v2

import sampling_graph as sg
from sampling_graph.compat._lists import padded
from sampling_graph.compat.vllm import _graphs as graphs
from sampling_graph.primitives import noise
from sampling_graph.requests.tables import stage
from sampling_graph.stages.shaping import is_greedy

_KEYS = (
    *("dry_multiplier", "dry_base", "dry_allowed_length", "dry_range", "dry_sequence_breaker_ids"),
    *("nsigma", "typical_p", "xtc_threshold", "xtc_probability"),
)


class _Request(NamedTuple):
    """Under the V1 runner, `output_ids` is the engine's own list, which grows."""

    params: sg.SamplingParams
    prompt_ids: Sequence[int]
    output_ids: Sequence[int]

    @property
    def has_filters(self) -> bool:
        params = self.params
        is_on = params.nsigma > 0 or params.typical_p < 1 or params.xtc_probability > 0
        return is_on and not is_greedy(params.temperature)


class LogitsProcessor(v1.LogitsProcessor, v2.LogitsProcessor):
    """DRY, then top-n-sigma, typical and XTC at the request's temperature, from `extra_args`."""

    def __init__(self, vllm_config: Any, source: Any, is_pin_memory: bool = False) -> None:
        """`source` is the device under the V1 runner, and the state of the requests under V2."""
        if vllm_config.speculative_config is not None:
            raise ValueError(
                "speculative_config must be None, as DRY cannot see draft tokens, "
                f"but got {vllm_config.speculative_config}."
            )
        compile = not vllm_config.model_config.enforce_eager
        self._edited = graphs.graph(graphs.edited, compile)
        self._filtered = graphs.graph(graphs.filtered, compile)
        self._states = source
        # By row under V1, and by slot under V2.
        self._requests: dict[int, _Request] = {}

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
        if chosen := {row: each for row, each in live.items() if each.params.dry_multiplier > 0}:
            rows = stage(list(chosen), torch.int64, logits.device)
            dry = _dry(_Columns.of(chosen, logits), self._history(chosen, rows, ctx))
            logits.index_copy_(0, rows, self._edited(logits[rows], dry))
        if chosen := {row: each for row, each in live.items() if each.has_filters}:
            rows = stage(list(chosen), torch.int64, logits.device)
            columns, lengths = _Columns.of(chosen, logits), _lengths(chosen, rows, ctx)
            kept = self._filtered(logits[rows], _filters(columns), columns.seeds(), lengths)
            logits.index_copy_(0, rows, kept)
        return logits

    def _history(self, chosen: dict[int, _Request], rows: Tensor, ctx: Any) -> Tensor:
        """i64[rows, n]: prompt and output, then -1."""
        if ctx is None:
            tokens = [[*each.prompt_ids, *each.output_ids] for each in chosen.values()]
            return padded(tokens, -1, rows.device, least=2)
        width = int(ctx.seq_lens_upper_bound_np[list(chosen)].max())
        table = self._states.all_token_ids.gpu[ctx.idx_mapping[rows], :width].long()
        is_past = torch.arange(width, device=rows.device) >= _lengths(chosen, rows, ctx)[:, None]
        return table.masked_fill(is_past, -1)


class _Columns(NamedTuple):
    """The settings of some requests, from which to make [rows] tensors."""

    params: list[sg.SamplingParams]
    device: torch.device

    @classmethod
    def of(cls, chosen: dict[int, _Request], logits: Tensor) -> "_Columns":
        return cls([each.params for each in chosen.values()], logits.device)

    def get(self, name: str, dtype: torch.dtype = torch.float32) -> Tensor:
        return stage([getattr(each, name) or 0 for each in self.params], dtype, self.device)

    def seeds(self) -> Tensor:
        is_given = stage([each.seed is not None for each in self.params], torch.bool, self.device)
        fresh = noise.random_seeds(len(self.params), self.device)
        return self.get("seed", torch.int64).where(is_given, fresh)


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
    request = _Request(params, prompt_ids or (), output_ids)
    return request if params.dry_multiplier > 0 or request.has_filters else None


def _lengths(chosen: dict[int, _Request], rows: Tensor, ctx: Any) -> Tensor:
    if ctx is not None:
        return ctx.pos[rows].long() + 1
    lengths = [len(each.prompt_ids) + len(each.output_ids) for each in chosen.values()]
    return stage(lengths, torch.int64, rows.device)


def _dry(columns: _Columns, history: Tensor) -> sg.DRY:
    breakers = [each.dry_sequence_breaker_ids for each in columns.params]
    return sg.DRY(
        history,
        columns.get("dry_multiplier"),
        columns.get("dry_base"),
        columns.get("dry_allowed_length", torch.int64),
        breakers=padded(breakers, -1, columns.device, least=2),
        window=columns.get("dry_range", torch.int64),
    )


def _filters(columns: _Columns) -> list[sg.Stage]:
    return [
        sg.Temperature(columns.get("temperature")),
        sg.TopNSigma(columns.get("nsigma")),
        sg.Typical(columns.get("typical_p")),
        sg.XTC(columns.get("xtc_threshold"), columns.get("xtc_probability")),
    ]
