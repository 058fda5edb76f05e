"""Verifying 4 drafts in each row."""

from torch import Tensor

import sampling_graph as sg
from graphs import FLOATS, INTS, cuda, sampler

INPUTS = "bf16[batch, 5, vocab]", "i64[batch, 4]", "f32[batch, 4, vocab]", FLOATS, INTS
ONE_COPY = cuda(temporary_bytes="5*batch*vocab")
EVERY_POSITION = cuda(temporary_bytes="25*batch*vocab")


@sampler(*INPUTS, cuda=ONE_COPY, keep="summary")
def verify_tokens(logits: Tensor, ids: Tensor, probs: Tensor, t: Tensor, seed: Tensor) -> object:
    stages = [sg.Temperature(t)]
    return sg.verify_drafts(ids, target_logits=logits, draft_probs=probs, stages=stages, seed=seed)


@sampler(*INPUTS, cuda=EVERY_POSITION, keep="summary")
def verify_block(logits: Tensor, ids: Tensor, probs: Tensor, t: Tensor, seed: Tensor) -> object:
    return sg.verify_drafts(
        ids,
        target_logits=logits,
        draft_probs=probs,
        stages=[sg.Temperature(t)],
        method="block",
        fresh_drafts=True,
        seed=seed,
    )
