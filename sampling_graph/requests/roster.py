"""The live requests: who has which slot, and how they join, fork and leave."""

import warnings
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

import numpy as np
import torch
from pydantic import BaseModel
from torch import Tensor

from sampling_graph.numerics import noise
from sampling_graph.requests.histories import initial_history
from sampling_graph.requests.params import SamplingParams
from sampling_graph.requests.request import Limits, Request, check_params, encode, token_list
from sampling_graph.requests.tables import Columns, Tables

RequestId = str | int

_HOST = torch.device("cpu")
_FORKED = (
    "{!r} was a fork or had forks, which add knows nothing of, so it may now draw the same tokens "
    "as a sibling. Use suspend and resume in place of remove and add."
)


class Roster:
    """A call that raises leaves it as it was."""

    def __init__(self, limits: Limits, device: torch.device) -> None:
        self.limits = limits
        self.tables = Tables(Columns.of(limits.order), limits.max_requests, device)
        self.requests: dict[RequestId, Request] = {}
        # The latest ids that left as a fork or with forks, oldest first.
        self._forked: dict[RequestId, None] = {}
        self._free = list(reversed(range(limits.max_requests)))

    def __getitem__(self, request_id: RequestId) -> Request:
        if request_id not in self.requests:
            raise ValueError(f"request_id must be a live request, but got {request_id!r}.")
        return self.requests[request_id]

    def add(
        self,
        request_id: RequestId,
        params: SamplingParams,
        prompt_ids: Iterable[int] | Tensor,
        output_ids: Iterable[int] | Tensor = (),
        state: Mapping[str, Any] | None = None,
    ) -> None:
        """Add a request. `state` has its seed and the state of its stages, as they were saved."""
        self._check_room(request_id)
        limits = self.limits
        check_params(params, limits)
        # The biases are the one field that the caller can still change, or may have changed.
        biases = (
            SamplingParams(logit_bias=params.logit_bias).logit_bias if params.logit_bias else {}
        )
        params = BaseModel.model_copy(params, update={"logit_bias": biases})
        needs, numbers, lists = encode(params, limits, state)
        prompt = token_list("prompt_ids", prompt_ids, limits, has_placeholders=True)
        output = token_list("output_ids", output_ids, limits, has_placeholders=False)
        if len(prompt) + len(output) > limits.max_length:
            raise ValueError(
                f"A request must have at most max_length, {limits.max_length}, tokens, but "
                f"{request_id!r} has {len(prompt) + len(output)} or more."
            )
        is_unseeded = params.seed in (None, -1)
        if state is None and output and not is_unseeded and request_id in self._forked:
            warnings.warn(_FORKED.format(request_id), stacklevel=3)
        seed = state["seed"] if state is not None else None if is_unseeded else params.seed
        seed = int(noise.random_seeds(1, _HOST)) if seed is None else seed

        tokens = [token for token in prompt if 0 <= token < limits.vocab_size]
        history = initial_history(tokens, output, needs.tracks, params)
        counters: dict[str, Any] = {
            "seed": seed,
            "length": len(tokens) + len(output),
            "max_length": limits.max_length - len(prompt) + len(tokens),
            "distinct": len(history.get("seen_ids", ())),
        }
        numbers |= counters | {"prompt_length": len(tokens)}
        self.tables.write(self._free[-1], numbers, lists, history)
        stops = np.array(
            [*params.stop_token_ids, *limits.eos_token_ids * (not params.ignore_eos)], int
        )
        self._forked.pop(request_id, None)
        self.requests[request_id] = Request(
            params,
            prompt,
            needs,
            np.unique(stops),
            slot=self._free.pop(),
            unchecked=len(output),
            has_own_seed=is_unseeded,
            **counters,
        )

    def fork(self, request_id: RequestId, new_id: RequestId) -> None:
        parent = self[request_id]
        self._check_room(new_id)
        self.tables.lists.check_room(self.tables.lists.size(parent.slot))
        parent.forks += 1
        # No step has a negative position, so this key is not also the noise of one.
        seed = int(noise.row_keys(*torch.tensor([parent.seed, -parent.forks], device=_HOST)))
        child = replace(parent, slot=self._free.pop(), seed=seed, forks=0, is_fork=True)
        self.requests[new_id] = child
        self.tables.copy(parent.slot, child.slot)
        self.tables.cell(child.slot, "seed").fill_(seed)

    def remove(self, request_id: RequestId) -> None:
        request = self[request_id]
        self.tables.free(request.slot)
        self._free.append(self.requests.pop(request_id).slot)
        if request.is_fork or request.forks:
            self._forked[request_id] = None
            if len(self._forked) > self.limits.max_requests:
                del self._forked[next(iter(self._forked))]

    def _check_room(self, request_id: RequestId) -> None:
        if not isinstance(request_id, RequestId):
            raise TypeError(f"A request's id must be a str or an int, but got {request_id!r}.")
        if request_id in self.requests:
            raise ValueError(f"A request's id must be new, but {request_id!r} is live.")
        if not self._free:
            raise ValueError(
                f"There is no room for {request_id!r}: max_requests is "
                f"{self.limits.max_requests}. Remove a request first."
            )
