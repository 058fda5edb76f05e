"""Keeping the kept ids in a rollout, and scoring by them in a trainer."""

from torch import Tensor

import sampling_graph as sg
from graphs import FLOATS, INTS, LOGITS, SMALL, cpu, cuda, sampler


@sampler(
    *(LOGITS, FLOATS, INTS, FLOATS, INTS),
    cuda=cuda(fallbacks=0, launches=6, temporary_bytes=SMALL),
    keep="summary",
)
def kept_ids(logits: Tensor, t: Tensor, k: Tensor, p: Tensor, seed: Tensor) -> object:
    """Top-k and top-p, which also report up to 64 kept ids."""
    stages = [sg.Temperature(t), sg.TopK(k), sg.TopP(p)]
    return sg.sample_with(logits, stages, seed=seed, max_kept=64)


@sampler(
    *(LOGITS, INTS, FLOATS, "i32[batch, 64]", "i32[batch]"),
    cpu=cpu(bytes_read="2048*batch"),
    cuda=cuda(fallbacks=0, launches=1, bytes_read="2048*batch", temporary_bytes="1024*batch"),
    keep="summary",
)
def score(logits: Tensor, token_ids: Tensor, t: Tensor, ids: Tensor, counts: Tensor) -> object:
    """The logprobs of tokens among their kept ids."""
    return sg.score(logits, token_ids, t, kept=sg.KeptIds(ids, counts))
