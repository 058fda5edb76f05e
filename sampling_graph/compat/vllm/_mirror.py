"""An `sg.Sampler` that holds the same requests as the V2 runner."""

from collections.abc import Sequence
from typing import Any

from torch import Tensor

import sampling_graph as sg
from sampling_graph.compat.vllm._settings import reads_history, within

# What a `Sampler` allows for `max_requests` times `max_length`.
MAX_TOKENS = 2**30


class Mirror:
    """It stays in step with `states`, vLLM's `RequestState`, while all the tokens are its draws."""

    def __init__(self, states: Any, watermark: sg.Watermark | None) -> None:
        self._states, self._watermark = states, watermark
        self._sampler: sg.Sampler | None = None
        self._new: dict[int, sg.SamplingParams] = {}
        self._tokens: dict[int, list[int]] = {}
        add_request = states.add_request

        # vLLM gives its sampler no tokens, and to read them from the device would mean a wait.
        def add_and_note(
            req_id: str, prompt_len: int, all_token_ids: Sequence[int], *args: Any, **kwargs: Any
        ) -> None:
            add_request(req_id, prompt_len, all_token_ids, *args, **kwargs)
            self._tokens[states.req_id_to_index[req_id]] = list(all_token_ids)

        states.add_request = add_and_note

    def add(self, slot: int, params: sg.SamplingParams, seed: int, is_marked: bool | None) -> None:
        """It joins at its first draw, when a GPU is busy with the model anyway."""
        self._new[slot] = params.model_copy(update={"seed": seed, "watermark": bool(is_marked)})

    def draw(self, logits: Tensor, ctx: Any) -> Tensor:
        """i64[batch]. vLLM discards the token of a prompt that is only partly read."""
        if (sampler := self._sampler) is None:
            # Only the logits tell how many tokens the model has.
            sampler = self._sampler = sg.Sampler(
                logits.shape[1],
                max_requests=self._states.max_num_reqs,
                max_length=self._states.max_model_len + 1,
                device=logits.device,
                compile=False,
                watermark=self._watermark,
            )
        slots = ctx.idx_mapping_np
        is_read = ctx.seq_lens_upper_bound_np[: len(slots)] >= self._states.prefill_len.np[slots]
        for slot in self._new.keys() & slots[is_read].tolist() if self._new else ():
            self._admit(sampler, slot, within(logits.shape[1], self._new.pop(slot)))
        # vLLM's warm-up also has rows that belong to no request.
        pairs = zip(slots.tolist(), is_read.tolist(), strict=True)
        return sampler(
            logits, [x if read and x in sampler else None for x, read in pairs]
        ).token_ids

    def _admit(self, sampler: sg.Sampler, slot: int, params: sg.SamplingParams) -> None:
        if slot in sampler:
            sampler.remove(slot)
        tokens, length = self._tokens.pop(slot, []), int(self._states.prompt_len.np[slot])
        prompt_ids = tokens[:length] if reads_history(params) else ()
        # A draw has the position of the last token that the model read, as in vLLM's own sampler.
        sampler.add(slot, params, prompt_ids, tokens[length:], position=max(length - 1, 0))
