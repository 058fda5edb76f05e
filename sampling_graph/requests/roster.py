"""The live requests: who has which slot, and how they join, fork, leave and are saved."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

import torch
from torch import Tensor

from sampling_graph.numerics import noise
from sampling_graph.requests.histories import initial_history
from sampling_graph.requests.params import SamplingParams
from sampling_graph.requests.request import Limits, Request, encode, token_list
from sampling_graph.requests.tables import Columns, Tables
from sampling_graph.stages.base import state_field

RequestId = str | int

_HOST = torch.device("cpu")


class Roster:
    """A call that raises leaves it as it was."""

    def __init__(self, limits: Limits, device: torch.device) -> None:
        self.limits = limits
        self.tables = Tables(Columns.of(limits.order), limits.max_requests, device)
        self.requests: dict[RequestId, Request] = {}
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
        """Add a request. `state` overrides its seed and the state of its stages."""
        self._check_room(request_id)
        needs, numbers, lists = encode(params, self.limits, state or {})
        prompt = token_list("prompt_ids", prompt_ids, self.limits)
        output = token_list("output_ids", output_ids, self.limits)
        if (length := len(prompt) + len(output)) > self.limits.max_length:
            raise ValueError(
                f"A request must have at most max_length, {self.limits.max_length}, tokens, but "
                f"{request_id!r} has {length} or more."
            )
        is_unseeded = params.seed in (None, -1)
        seed = (state or {}).get("seed", None if is_unseeded else params.seed)
        seed = int(noise.random_seeds(1, _HOST)) if seed is None else seed
        history = initial_history(prompt, output, needs.tracks, params)
        distinct = len(history.get("seen_ids", ()))
        numbers |= {"seed": seed, "length": length, "prompt_length": len(prompt)}
        self.tables.write(self._free[-1], numbers | {"distinct": distinct}, lists, history)
        known = self._free.pop(), seed, length, distinct, is_unseeded
        self.requests[request_id] = Request(params, prompt, needs, *known)

    def fork(self, request_id: RequestId, new_id: RequestId) -> None:
        parent = self[request_id]
        self._check_room(new_id)
        parent.forks += 1
        # No step has a negative position, so this key is not also the noise of one.
        seed = int(noise.row_keys(*torch.tensor([parent.seed, -parent.forks], device=_HOST)))
        child = self.requests[new_id] = replace(parent, slot=self._free.pop(), seed=seed, forks=0)
        self.tables.copy(parent.slot, child.slot)
        self.tables.cell(child.slot, "seed").fill_(seed)

    def remove(self, request_id: RequestId) -> None:
        self.tables.free(self[request_id].slot)
        self._free.append(self.requests.pop(request_id).slot)

    def save(self) -> list[dict[str, Any]]:
        """Each request as plain data that does not depend on the layout of the tables."""
        return [{"id": key, **self._saved(request)} for key, request in self.requests.items()]

    def restore(self, saved: Mapping[str, Any]) -> None:
        """Add one request from `save`."""
        params = self.limits.params_type(**saved["params"])
        self.add(saved["id"], params, saved["prompt_ids"], saved["output_ids"], saved["state"])
        self[saved["id"]].forks = saved["forks"]

    def _saved(self, request: Request) -> dict[str, Any]:
        state = {
            step.name: float(
                self.tables.cell(request.slot, f"{step.name}.{state_field(step.stage)}")
            )
            for step in self.limits.order
            if step.is_stateful and step.name in request.needs.steps
        }
        settings = set(self.limits.params_type.model_fields)
        return {
            "params": request.params.model_dump(mode="json", include=settings),
            "prompt_ids": list(request.prompt_ids),
            "output_ids": self.tables.tokens(request.slot)[len(request.prompt_ids) :],
            "state": {"seed": request.seed, **state},
            "forks": request.forks,
        }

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
