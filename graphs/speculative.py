"""Verifying 4 drafts in each row."""

from torch import Tensor

import sampling_graph as sg
from graphs import FLOATS, INTS, cuda, sampler

INPUTS = "bf16[batch, 5, vocab]", "i64[batch, 4]", "f32[batch, 4, vocab]", FLOATS, INTS
ONE_COPY = cuda(fallbacks=0, launches=13, temporary_bytes="11*batch*vocab/2")
EVERY_POSITION = cuda(temporary_bytes="26*batch*vocab")


@sampler(*INPUTS, cuda=ONE_COPY, keep="summary")
def verify_tokens(logits: Tensor, ids: Tensor, probs: Tensor, t: Tensor, seed: Tensor) -> object:
    """Token by token, at a temperature."""
    stages = [sg.Temperature(t)]
    return sg.verify_drafts(ids, target_logits=logits, draft_probs=probs, stages=stages, seed=seed)


@sampler(*INPUTS, INTS, FLOATS, cuda=ONE_COPY, keep="summary")
def verify_top_k_top_p(logits: Tensor, ids: Tensor, probs: Tensor, *per_row: Tensor) -> object:
    """Token by token, under top-k and top-p."""
    t, seed, k, p = per_row
    stages = [sg.Temperature(t), sg.TopK(k), sg.TopP(p)]
    return sg.verify_drafts(ids, target_logits=logits, draft_probs=probs, stages=stages, seed=seed)


@sampler(
    *(*INPUTS[:2], FLOATS, INTS, INTS, FLOATS),
    cuda=cuda(fallbacks=0, launches=4, temporary_bytes="2*batch*vocab"),
    keep="summary",
)
def verify_coupled(logits: Tensor, ids: Tensor, *per_row: Tensor) -> object:
    """By drawing with the drafter's noise, under top-k and top-p."""
    t, seed, k, p = per_row
    stages = [sg.Temperature(t), sg.TopK(k), sg.TopP(p)]
    return sg.verify_drafts(ids, target_logits=logits, stages=stages, method="coupled", seed=seed)


@sampler(*INPUTS, cuda=EVERY_POSITION, keep="summary")
def verify_block(logits: Tensor, ids: Tensor, probs: Tensor, t: Tensor, seed: Tensor) -> object:
    """All the drafts of a row as one block."""
    return sg.verify_drafts(
        ids,
        target_logits=logits,
        draft_probs=probs,
        stages=[sg.Temperature(t)],
        method="block",
        fresh_drafts=True,
        seed=seed,
    )
