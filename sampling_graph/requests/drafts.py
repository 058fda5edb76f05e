"""Speculative decoding in a `Sampler`: an ordinary step for each position, until a draft fails.

Each accepted token enters the tables before the next position is judged, so every stage sees
just what it would see without speculation, and nothing has to be rolled back.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace

import torch
from torch import Tensor

from sampling_graph.logprobs import Logprobs
from sampling_graph.pipeline import SampleOutput
from sampling_graph.requests.rows import Rows
from sampling_graph.speculative.verify import Verified


def verify_in_turn(
    step: Callable[[Tensor, dict[str, Tensor], Rows], SampleOutput],
    positions: Sequence[tuple[Tensor, dict[str, Tensor]]],
    rows: Rows,
    draft_ids: Tensor,
    take: Callable[[Tensor], Tensor],
) -> Verified:
    """Verify for one group, whose part of a tensor `take` gives.

    `positions` has the logits and the other inputs of each of the `n + 1` positions. They, and
    `draft_ids`, cover the whole batch.
    """
    whole, outputs, padding = rows, [], len(rows.tensors["reals"]) - 1
    for (logits, inputs), drafts in zip(positions, draft_ids.T, strict=False):
        drafts = drafts.clone(memory_format=torch.contiguous_format)
        outputs.append(step(logits, inputs | {"draft_ids": drafts}, rows))
        goes_on = outputs[-1].valid & (outputs[-1].token_ids == take(drafts))
        rows = replace(rows, slots=rows.slots.where(goes_on, padding))
    outputs.append(step(*positions[-1], rows))

    draft_ids = take(draft_ids)
    token_ids = torch.stack([out.token_ids.where(out.valid, -1) for out in outputs], dim=1)
    accepted = ((token_ids[:, :-1] == draft_ids) & (draft_ids >= 0)).sum(dim=-1)
    # Where the drafts have filled a request up, the last of them counts as the target's token.
    is_full = (whole["length"] >= whole["max_length"])[:, 0]
    accepted = accepted.where(~is_full, ((token_ids >= 0).sum(dim=-1) - 1).clamp(min=0))
    valid = token_ids.gather(1, accepted[:, None])[:, 0] >= 0
    reports = [out.logprobs for out in outputs if out.logprobs is not None]
    fields = [torch.stack(field, dim=1) for field in zip(*reports, strict=True)]
    return Verified(token_ids, accepted, valid, Logprobs(*fields) if reports else None, ())
