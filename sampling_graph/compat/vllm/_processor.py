"""A logits processor, for either of vLLM's model runners, with the stages that vLLM lacks."""

import logging
from collections.abc import Sequence
from importlib import import_module
from typing import Any, NamedTuple

import numpy as np
from torch import Tensor
from vllm.v1.worker.gpu.sample import logits_processor as v2

import sampling_graph as sg
from sampling_graph.compat.vllm import _groups as groups
from sampling_graph.compat.vllm._settings import STATEFUL_KEYS, read_extras, reads_history

try:
    v1: Any = import_module("vllm.v1.sample.logits_processor")
    _BASES = [v1.LogitsProcessor, v2.LogitsProcessor]
except (ModuleNotFoundError, AttributeError):
    _BASES = [v2.LogitsProcessor]

# These have to know the token, or to come after vLLM's filters, and a processor does neither.
_WORKERS_KEYS = STATEFUL_KEYS | {"temperature_last", "ras_window"}

_logger = logging.getLogger(__name__)


class _Request(NamedTuple):
    """Only the V1 runner gives the tokens. `output_ids` is its own list, which grows."""

    params: sg.SamplingParams
    seed: int
    prompt_ids: Sequence[int]
    output_ids: Sequence[int]


class LogitsProcessor(*_BASES):  # type: ignore[misc]
    """The stages that `extra_args` asks for, in vLLM's order and at the request's temperature."""

    def __init__(self, vllm_config: Any, source: Any, is_pin_memory: bool = False) -> None:
        """`source` is the device under the V1 runner, and the state of the requests under V2."""
        speculation = vllm_config.speculative_config
        if speculation is not None and not hasattr(source, "all_token_ids"):
            raise ValueError(
                "speculative_config must be None under the V1 runner, where DRY cannot see draft "
                f"tokens, but got {speculation}."
            )
        self._most_drafts = 0 if speculation is None else speculation.num_speculative_tokens
        self._states = source
        # By row under V1, and by slot under V2.
        self._requests: dict[int, _Request] = {}

    @classmethod
    def validate_params(cls, sampling_params: Any) -> None:
        for problem in read_extras(sampling_params)[1]:
            raise ValueError(problem)

    def is_argmax_invariant(self) -> bool:
        return False

    def update_state(self, batch_update: Any) -> None:
        v1.process_dict_updates(self._requests, batch_update, _read)

    def add_request(self, req_idx: int, sampling_params: Any) -> bool:
        self._requests.pop(req_idx, None)
        if request := _read(sampling_params):
            self._requests[req_idx] = request
        return request is not None

    def apply(self, logits: Tensor, ctx: Any = None) -> Tensor:
        """Edit the rows of f32[batch, vocab] whose requests ask for it, in place."""
        keys = range(len(logits)) if ctx is None else ctx.idx_mapping_np.tolist()
        asked = {key: each.params for key, each in self._requests.items()}
        for params, places in groups.places_by_params(asked, keys, logits.shape[1]):
            requests = [self._requests[keys[place]] for place in places]
            seeds = groups.to_device([each.seed for each in requests], logits.device)
            if ctx is None:
                rows = groups.to_device(places, logits.device)
                processed = _processed(logits[rows], params, requests, seeds)
            else:
                group = groups.Group(params, places, ctx, self._states, self._most_drafts)
                group.positions += 1  # The text's length, as under the V1 runner.
                rows, processed = group.rows, group.processed(logits, seeds)
            # vLLM is going to divide by the temperature.
            logits[rows] = processed.mul_(params.temperature or 1)
        return logits


def _read(
    request: Any, prompt_ids: Sequence[int] | None = None, output_ids: Sequence[int] = ()
) -> _Request | None:
    for key in _WORKERS_KEYS.intersection(request.extra_args or ()):
        _logger.warning("%s in extra_args is ignored: it needs Worker and the V2 runner.", key)
    if not (extras := read_extras(request, ignored=_WORKERS_KEYS)[0]):
        return None
    params = sg.SamplingParams(temperature=min(request.temperature, 1e30), **extras)
    # vLLM seeds NumPy alike on every rank.
    seed = int(np.random.randint(2**63)) if request.seed is None else request.seed
    return _Request(params, seed, prompt_ids or (), output_ids)


def _processed(
    logits: Tensor, params: sg.SamplingParams, requests: list[_Request], seeds: Tensor
) -> Tensor:
    pairs = [(x.prompt_ids, x.output_ids) if reads_history(params) else ((), ()) for x in requests]
    prompt_ids, output_ids = (groups.padded(x, logits.device) for x in zip(*pairs, strict=True))
    stages = sg.stages_for(params, prompt_ids, output_ids)
    lengths = [len(each.prompt_ids) + len(each.output_ids) for each in requests]
    positions = groups.to_device(lengths, logits.device)
    return sg.processed_logits(
        logits, groups.without_argmax(stages, params), seed=seeds, position=positions
    )
