"""The live requests: who has which slot, and how they join, fork, leave and are saved."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import torch
from torch import Tensor

from sampling_graph.primitives import noise
from sampling_graph.requests.histories import history_columns
from sampling_graph.requests.params import SamplingParams
from sampling_graph.requests.steps import STATEFUL, STEPS, columns
from sampling_graph.requests.tables import Tables

RequestId = str | int


@dataclass
class Request:
    """What the host knows of a request. `length` and `distinct` are upper bounds."""

    params: SamplingParams
    prompt_ids: list[int]
    slot: int
    seed: int
    steps: frozenset[str]
    top_k: int
    length: int
    distinct: int
    forks: int = 0


@dataclass(frozen=True)
class Limits:
    """The arguments of a `Sampler` that bear on its requests."""

    vocab_size: int
    max_requests: int
    max_length: int
    max_logprobs: int
    order: tuple[str, ...]
    eos_token_ids: tuple[int, ...]


class Roster:
    """A call that raises leaves it as it was."""

    def __init__(self, limits: Limits, device: torch.device) -> None:
        self.limits = limits
        self.tables = Tables(limits.max_requests, limits.max_length, device)
        self.requests: dict[RequestId, Request] = {}
        self._free = list(reversed(range(limits.max_requests)))
        self._write(limits.max_requests, SamplingParams(), [], [], {"seed": 0})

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
        state: Mapping[str, float] | None = None,
    ) -> None:
        """Add a request. `state` overrides its seed and the state of its stages."""
        self._check_room(request_id)
        self._check_params(params)
        prompt, output = self._ids("prompt_ids", prompt_ids), self._ids("output_ids", output_ids)
        if len(prompt) + len(output) > self.limits.max_length:
            raise ValueError(
                f"A request must have at most max_length, {self.limits.max_length}, tokens, but "
                f"{request_id!r} has {len(prompt) + len(output)}."
            )
        state = {"seed": params.seed, **(state or {})}  # type: ignore[dict-item]
        if state["seed"] is None or (state["seed"] == -1 == params.seed):
            state["seed"] = int(noise.random_seeds(1, torch.device("cpu")))
        self.requests[request_id] = self._write(self._free[-1], params, prompt, output, state)
        self._free.pop()

    def fork(self, request_id: RequestId, new_id: RequestId) -> None:
        parent = self[request_id]
        self._check_room(new_id)
        parent.forks += 1
        # No step has a negative position, so this key is not also the noise of one.
        seed = int(noise.row_keys(torch.tensor(parent.seed), torch.tensor(-parent.forks)))
        self.requests[new_id] = replace(parent, slot=self._free.pop(), seed=seed, forks=0)
        self.tables.copy(parent.slot, self.requests[new_id].slot, seed)

    def remove(self, request_id: RequestId) -> None:
        self._free.append(self[request_id].slot)
        del self.requests[request_id]

    def save(self) -> list[dict[str, Any]]:
        """Each request as plain data that does not depend on the layout of the tables."""
        return [{"id": key, **self._saved(request)} for key, request in self.requests.items()]

    def restore(self, saved: Mapping[str, Any]) -> None:
        """Add one request from `save`."""
        params = SamplingParams(**saved["params"])
        self.add(saved["id"], params, saved["prompt_ids"], saved["output_ids"], saved["state"])
        self[saved["id"]].forks = saved["forks"]

    def _saved(self, request: Request) -> dict[str, Any]:
        length = self.tables.read(request.slot, "length")
        tokens = self.tables.tensors["tokens"][request.slot, :length].tolist()
        state = {n: self.tables.read(request.slot, n) for n in STATEFUL if n in request.steps}
        return {
            "params": request.params.model_dump(mode="json"),
            "prompt_ids": list(request.prompt_ids),
            "output_ids": tokens[len(request.prompt_ids) :],
            "state": {"seed": request.seed, **state},
            "forks": request.forks,
        }

    def _write(
        self,
        slot: int,
        params: SamplingParams,
        prompt: list[int],
        output: Sequence[int],
        state: Mapping[str, Any],
    ) -> Request:
        order = self.limits.order
        values = columns(params, order, self.limits.eos_token_ids)
        steps = frozenset(name for name, step in STEPS.items() if step.is_used(values))
        if missing := sorted(steps.difference(order)):
            raise ValueError(
                f"params needs the step {missing[0]!r}, but the order is {', '.join(order)}."
            )
        values |= history_columns(params, steps, prompt, output) | dict(state)
        self.tables.write(slot, values)
        known = [values[name] for name in ("top_k", "length", "distinct")]
        return Request(params, prompt, slot, values["seed"], steps, *known)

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

    def _check_params(self, params: SamplingParams) -> None:
        if not isinstance(params, SamplingParams):
            raise TypeError(f"params must be SamplingParams, but got {type(params).__name__}.")
        vocab = self.limits.vocab_size
        for name, token in params.token_ids():
            if token >= vocab:
                raise ValueError(f"{name} must hold ids in [0, {vocab}), but holds {token}.")
        for name in ("logprobs", "prompt_logprobs"):
            n = getattr(params, name) or 0
            if (vocab if n == -1 else n) > self.limits.max_logprobs:
                raise ValueError(
                    f"{name} must be at most max_logprobs, {self.limits.max_logprobs}, but got "
                    f"{n}{', which is all tokens' * (n == -1)}."
                )

    def _ids(self, name: str, token_ids: Any) -> list[int]:
        listed = token_ids.tolist() if hasattr(token_ids, "tolist") else list(token_ids)
        for token in listed:
            if type(token) is not int or not 0 <= token < self.limits.vocab_size:
                raise ValueError(
                    f"{name} must be a flat list of ids in [0, {self.limits.vocab_size}), "
                    f"but holds {token!r:.40}."
                )
        return listed
