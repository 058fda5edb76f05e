"""Which compiled graphs serve a plan. Their number is bounded, and none is ever eager."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

import torch
from torch import Tensor

from sampling_graph.compile import compile
from sampling_graph.logprobs import LogprobsMode, prompt_logprobs
from sampling_graph.requests.batch import Batch
from sampling_graph.requests.decode import Plan, decode
from sampling_graph.requests.params import SamplingParams
from sampling_graph.requests.roster import Limits, Roster
from sampling_graph.requests.tables import Rows
from sampling_graph.sample import SampleOutput

MAX_FUSED = 16
# One for each class of stage, ten more for `min_keep`, and the work around them.
MAX_SPLIT = 52

# Most traffic needs only these steps, and no set of them takes long to compile as one graph.
_EVERYDAY = frozenset(["penalties", "temperature", "greedy", "min_p", "top_k", "top_p"])


@cache
def compiled(function: Callable[..., Any]) -> Callable[..., Any]:
    return compile(function)


@dataclass(frozen=True)
class Rehearsal:
    """Two rows of logits, on which to take a step that no live request notices."""

    limits: Limits
    logits: Tensor
    unconditional: Tensor
    logprobs_mode: LogprobsMode
    return_kept: bool

    def step_for(self, params: SamplingParams) -> tuple[Rows, Plan]:
        roster = Roster(replace(self.limits, max_requests=2, max_length=8), self.logits.device)
        roster.add(0, params, [], state={"seed": 0})
        batch = Batch(roster, [0, None])
        words = (self.limits.vocab_size + 31) // 32
        bitmask = self.logits.new_full((2, words), -1, dtype=torch.int32)
        extents = batch.reserve(1, batch.logprobs or 0)
        rows = Rows(roster.tables.tensors, batch.slots, extents, bitmask, self.unconditional)
        mode = None if batch.logprobs is None else self.logprobs_mode
        return rows, batch.plan(False, mode, self.return_kept)


class Variants:
    """Up to `MAX_FUSED` plans get one graph each. Any other runs as one graph for each stage."""

    def __init__(self) -> None:
        self._fused: set[Plan] = set()
        self._is_closed = False

    def decode(self, logits: Tensor, rows: Rows, plan: Plan) -> SampleOutput:
        has_room = not self._is_closed and len(self._fused) < MAX_FUSED
        if has_room and _EVERYDAY.issuperset(plan.steps):
            self._fused.add(plan)
        if plan in self._fused:
            return compiled(decode)(logits, rows, plan)
        return decode(logits, rows, plan, compiled)

    def warm_up(
        self, rehearsal: Rehearsal, params: Sequence[SamplingParams], every_stage: bool
    ) -> None:
        steps = [rehearsal.step_for(each) for each in params]
        fused = self._fused.union(plan for _, plan in steps)
        if len(fused) > MAX_FUSED:
            raise ValueError(
                f"params may bring the fused graphs to at most {MAX_FUSED}, but would make "
                f"{len(fused)}. Warm up fewer; the rest run stage by stage."
            )
        self._fused, self._is_closed = fused, True
        for rows, plan in steps:
            self.decode(rehearsal.logits, rows, plan)
        if every_stage:
            rows, plan = rehearsal.step_for(SamplingParams(logprobs=0))
            for has_min_keep in (False, True):
                plan = plan._replace(steps=rehearsal.limits.order, has_min_keep=has_min_keep)
                decode(rehearsal.logits, rows, plan, compiled)
            rows = replace(rows, draft_ids=rows.slots - 1)
            for probs in (None, rehearsal.logits.float().contiguous()):
                decode(rehearsal.logits, replace(rows, draft_probs=probs), plan, compiled)
            compiled(prompt_logprobs)(rehearsal.logits, rows.slots, 2)
