"""Scores and ranks of the sampled token and of the likeliest ones."""

from typing import Literal, NamedTuple

import torch
from torch import Tensor

from sampling_graph.primitives.candidates import Candidates
from sampling_graph.primitives.floats import odds
from sampling_graph.primitives.head import likeliest_tokens

LogprobsMode = Literal["raw_logprobs", "raw_logits", "processed_logprobs", "processed_logits"]
_MODES = ("raw_logprobs", "raw_logits", "processed_logprobs", "processed_logits")


class Logprobs(NamedTuple):
    """Column 0 is the sampled token. The `n` likeliest follow, lowest id first among equals.

    Attributes:
        token_ids: i64[batch, 1 + n].
        values: f32[batch, 1 + n]. All `-inf` in an invalid row.
        ranks: i64[batch]: how many tokens score at least as high as the sampled one, itself
            included. 0 in an invalid row.
    """

    token_ids: Tensor
    values: Tensor
    ranks: Tensor


def check_mode(mode: object) -> None:
    if mode not in _MODES:
        raise ValueError(f"logprobs_mode must be one of {', '.join(_MODES)}, but got {mode!r}.")


def report_logprobs(
    raw: Candidates, final: Candidates, sampled: Tensor, n: int, mode: LogprobsMode
) -> Logprobs:
    """Score `sampled`, i64[batch, 1], and the `n` likeliest, before or after the stages."""
    scored = raw
    if mode == "processed_logprobs":
        scored = Candidates.of(final.processed_gaps(), final.keys)
    elif mode == "processed_logits":
        scored = Candidates.of(final.processed(), final.keys)

    token_ids = sampled.clone()
    if n > 0:
        token_ids = torch.cat([sampled, likeliest_tokens(scored.blocks, n)], dim=1)
    values = scored.logits.gather(1, token_ids).float()
    ranks = scored.keep_logits(values[:, :1]).total(torch.ones_like).long()
    if mode.endswith("logprobs"):
        values = scored.gaps(values) - scored.total(odds).log()
    valid = final.valid
    return Logprobs(token_ids, values.masked_fill(~valid, -torch.inf), (ranks * valid)[:, 0])
