"""Draws the tokens of each step of transformers' continuous batching."""

import re
from typing import Any

import torch
from torch import Tensor

from sampling_graph.compat.transformers._settings import derived
from sampling_graph.compat.transformers._tokens import tokens_of

# How transformers names the copies of a request, for `num_return_sequences`.
NO_TOKEN = "There is no token to draw: the logits hold NaN, or none is left."
_COPY = re.compile(r"__child#(\d+)$")


class BatchDraw:
    """Takes the place of the draw in a `ContinuousBatchProcessor`.

    A request joins the `Sampler` at its first token, and stays while the scheduler knows it. So one
    that is preempted or offloaded goes on with the same noise, history and state.
    """

    def __init__(self, processor: Any, sampler: Any, vocab: int) -> None:
        self._processor, self._sampler = processor, sampler
        self._size = processor.cb_config.max_requests_per_batch
        self._logits = torch.empty(self._size, vocab, device=processor.model_device)
        self.live: set[str] = set()
        self.suspended: dict[str, Any] = {}
        processor.model_runner._sample = self._keep_logits
        processor.inputs_and_outputs.prepare_batch_update = self._draw

    def forget_ended(self) -> None:
        """Free the requests that have finished, failed or been cancelled."""
        scheduler = self._processor.scheduler
        known = scheduler.active_requests.keys() | scheduler.waiting_requests.keys()
        for key in self.live - known:
            self._sampler.remove(key)
        self.live &= known
        self.suspended = {key: saved for key, saved in self.suspended.items() if key in known}

    def _keep_logits(self, scores: Tensor, output_ids: Tensor) -> None:
        """This may be compiled or captured in a CUDA graph, so it knows nothing of the requests."""
        self._logits[: scores.shape[1]].copy_(scores[0, :, : self._logits.shape[1]])

    def _draw(self) -> tuple[list[Any], list[int], list[float | None]]:
        """The requests of this step, and a token and a logprob for each that is past its prompt."""
        batch = self._processor.inputs_and_outputs.requests_in_batch
        states = [each.state for each in batch if each.has_new_token]
        if not states:
            return batch, [], []
        self._admit(states)
        out = self._sampler(self._logits[: len(states)], [state.request_id for state in states])
        asked = [state.logit_processor_kwargs["params"].logprobs for state in states]
        tokens, failed = [], set()
        for state, token, ok in zip(states, tokens_of(out, asked), out.valid.tolist(), strict=True):
            if ok:
                tokens.append(token)
            else:
                failed.add(state.request_id)
                self._fail(state)
        batch = [each for each in batch if each.state.request_id not in failed]
        return batch, tokens, [getattr(token, "logprob", None) for token in tokens]

    def _admit(self, states: list[Any]) -> None:
        """More requests may be under way than a step holds, so those left out make room."""
        keys = {state.request_id for state in states}
        excess = max(len(self.live | keys) - self._size, 0)
        for key in list(self.live - keys)[:excess]:
            self.suspended[key] = self._sampler.suspend(key)
            self.live.remove(key)
        for state in states:
            if (key := state.request_id) in self.suspended:
                self._sampler.resume(self.suspended.pop(key))
            elif key not in self.live:
                params = state.logit_processor_kwargs["params"]
                if found := _COPY.search(key):
                    seed = derived(params.seed, int(found[1]) + 1)
                    params = params.model_copy(update={"seed": seed})
                self._sampler.add(key, params, state.initial_tokens)
            self.live.add(key)

    def _fail(self, state: Any) -> None:
        self._processor._handle_request_error(ValueError(NO_TOKEN), state)
        self._processor.scheduler.finish_request(state.request_id)
        self._processor.scheduler.block_new_requests = False
