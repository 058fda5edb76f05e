"""The rows of a batch whose requests have equal settings, and their tokens so far."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import torch
from torch import Tensor

import sampling_graph as sg
from sampling_graph.compat.vllm._settings import reads_history, within


def to_device(values: Any, device: torch.device) -> Tensor:
    """As int64. The copy is queued behind the device's other work."""
    return torch.as_tensor(values, dtype=torch.int64, device="cpu").to(device, non_blocking=True)


def padded(lists: Sequence[Sequence[int]], device: torch.device) -> Tensor:
    """i64[len(lists), n], padded with -1."""
    table = np.full((len(lists), max([1, *map(len, lists)])), -1, dtype=np.int64)
    for row, ids in zip(table, lists, strict=True):
        row[: len(ids)] = ids
    return to_device(table, device)


def places_by_params(
    requests: Mapping[int, sg.SamplingParams], keys: Sequence[int], vocab: int
) -> list[tuple[sg.SamplingParams, list[int]]]:
    """Where each distinct value of `requests` stands in a batch that has these `keys`."""
    places: dict[sg.SamplingParams, list[int]] = {}
    for place, key in enumerate(keys if requests else ()):
        if key in requests:
            places.setdefault(requests[key], []).append(place)
    return [(within(vocab, params), each) for params, each in places.items()]


class Group:
    """The requests at `places` in the V2 runner's batch, which the `LogitsContext` describes.

    A request has one row, and one more for each draft. Only the device knows how many, and
    nothing is read back from it.

    Attributes:
        slots: i64[requests].
        rows: i64[requests, width]: each request's rows, and then its last row over again.
        draft_ids: i64[requests, width - 1], padded with -1.
        positions: Like `rows`: the position of each one's noise, which is that of its input.
        prompt_ids, output_ids: i64[requests, n], padded with -1. Empty unless a stage reads them.
    """

    def __init__(
        self, params: sg.SamplingParams, places: list[int], ctx: Any, states: Any, most_drafts: int
    ) -> None:
        device, on_host = ctx.pos.device, ctx.idx_mapping_np[places]
        self.params, self.slots = params, to_device(on_host, device)
        is_own = ctx.expanded_idx_mapping == self.slots[:, None]
        counts = is_own.sum(dim=1, keepdim=True)
        width = 1 + min(len(ctx.pos) - len(ctx.idx_mapping_np), most_drafts)
        steps = torch.arange(width, device=device)
        self.rows = is_own.int().argmax(dim=1, keepdim=True) + steps.minimum(counts - 1)
        # A row's input is the draft that comes before it.
        self.draft_ids = ctx.input_ids[self.rows].long().where(steps < counts, -1)[:, 1:]

        self._is_read = ctx.pos[self.rows[:, 0]] + 1 >= states.prefill_len.gpu[self.slots]
        prompt_lengths = states.prompt_len.gpu[self.slots, None]
        self.positions = ctx.pos[self.rows].long()
        longest = ctx.seq_lens_upper_bound_np[places].max() if reads_history(params) else 0
        tokens = states.all_token_ids.gpu[self.slots, : int(longest)].long()
        offsets = torch.arange(tokens.shape[1], device=device) - prompt_lengths
        is_output = (offsets >= 0) & (offsets <= self.positions[:, :1] - prompt_lengths)
        lengths = states.prompt_len.np[on_host]
        self.prompt_ids = tokens.where(offsets < 0, -1)[:, : lengths.max()]
        self.output_ids = tokens.where(is_output, -1)[:, lengths.min() :]

    def processed(self, logits: Tensor, seeds: Tensor, state: Tensor | None = None) -> Tensor:
        """f32[requests, width, vocab]: its `rows` after their stages, with the drafts as output."""
        requests, width = self.rows.shape
        later = torch.ones(width, width - 1, dtype=torch.bool, device=logits.device).triu()
        drafts = self.draft_ids[:, None].masked_fill(later, -1)
        output_ids = torch.cat([self.output_ids[:, None].expand(-1, width, -1), drafts], dim=2)
        prompt_ids = self.prompt_ids.repeat_interleave(width, dim=0)
        state = None if state is None else state.repeat_interleave(width)
        stages = sg.stages_for(self.params, prompt_ids, output_ids.flatten(0, 1), state=state)
        return sg.processed_logits(
            logits[self.rows.flatten()],
            without_argmax(stages, self.params),
            seed=seeds.repeat_interleave(width),
            position=self.positions.flatten(),
        ).unflatten(0, (requests, width))

    def drawn(self, logits: Tensor, seeds: Tensor, state: Tensor) -> tuple[Tensor, Tensor]:
        """For a stateful stage: a token for each of its `rows`, and the state after those."""
        out = sg.verify_drafts(
            self.draft_ids,
            target_logits=logits[self.rows],
            stages=sg.stages_for(self.params, self.prompt_ids, self.output_ids, state=state),
            method="coupled",
            seed=seeds,
            position=self.positions[:, 0],
        )
        token_ids = out.token_ids.gather(1, self.rows - self.rows[:, :1]).clamp(min=0)
        # vLLM discards the token of a prompt that is only partly read.
        return token_ids, out.state[0].where(self._is_read, state)


def without_argmax(stages: list[sg.Stage], params: sg.SamplingParams) -> list[sg.Stage]:
    """vLLM takes a greedy row's token itself, and reports that row's whole distribution."""
    return [x for x in stages if params.temperature > 0 or not isinstance(x, sg.Temperature)]
