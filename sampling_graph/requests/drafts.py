"""Speculative decoding in a `Sampler`: an ordinary step for each position, until a draft fails.

Each accepted token enters the tables before the next position is judged, so every stage sees
just what it would see without speculation, and nothing has to be rolled back.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import torch
from torch import Tensor

from sampling_graph.logprobs import Logprobs
from sampling_graph.requests.decode import Plan
from sampling_graph.requests.tables import Rows
from sampling_graph.sample import SampleOutput
from sampling_graph.speculative import Verified


def verify_in_turn(
    run: Callable[[Tensor, Rows, Plan], SampleOutput],
    inputs: Callable[[int], tuple[Tensor, dict[str, Any]]],
    rows: Rows,
    plan: Plan,
    draft_ids: Tensor,
) -> Verified:
    """`inputs` gives the logits at each position, and the fields of `rows` that go with them."""
    steps = []
    for index, drafts in enumerate([*draft_ids.long().T, None]):
        logits, fields = inputs(index)
        if drafts is not None:
            fields["draft_ids"] = drafts.clone(memory_format=torch.contiguous_format)
        kind = "none" if drafts is None else "ids" if fields["draft_probs"] is None else "probs"
        steps.append(run(logits, replace(rows, **fields), plan._replace(drafts=kind)))  # type: ignore[arg-type]
        if drafts is not None:
            goes_on = steps[-1].valid & (steps[-1].token_ids == drafts)
            rows = replace(rows, slots=torch.where(goes_on, rows.slots, rows.spare_slot))

    token_ids = torch.stack([step.token_ids.where(step.valid, -1) for step in steps], dim=1)
    accepted = ((token_ids[:, :-1] == draft_ids) & (draft_ids >= 0)).sum(dim=-1)
    valid = token_ids.gather(1, accepted[:, None])[:, 0] >= 0
    reports = [step.logprobs for step in steps if step.logprobs is not None]
    fields_ = [torch.stack(field, dim=1) for field in zip(*reports, strict=True)]
    return Verified(token_ids, accepted, valid, Logprobs(*fields_) if reports else None, ())
