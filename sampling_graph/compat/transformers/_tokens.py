"""What a step drew, in the forms that transformers passes on."""

import math
from collections.abc import Sequence

import torch
from torch import Tensor

from sampling_graph import Logprobs, SampleOutput


class Token(int):
    """A token id that carries its logprobs through transformers' lists and queues.

    Attributes:
        logprob: Its own.
        top_logprobs: Those of the likeliest tokens, by id, likeliest first.
    """

    logprob: float
    top_logprobs: dict[int, float]


def tokens_of(out: SampleOutput, wanted: Sequence[int | None]) -> list[int]:
    """Each row's token. It is a `Token` where `wanted` has the row's `params.logprobs`."""
    tokens: list[int] = out.token_ids.tolist()
    for row, n in enumerate(wanted):
        if n is not None and out.logprobs is not None:
            width = None if n == -1 else 1 + n
            ids, values = (each[row, :width].tolist() for each in out.logprobs[:2])
            token = tokens[row] = Token(tokens[row])
            token.logprob = values[0]
            top = zip(ids[1:], values[1:], strict=True)
            token.top_logprobs = {each: value for each, value in top if value > -math.inf}
    return tokens


def only(token_ids: Tensor, scores: Tensor) -> Tensor:
    """Scores that leave greedy search no choice but `token_ids`."""
    return torch.full_like(scores, -torch.inf).scatter_(1, token_ids[:, None], 0)


def spread(logprobs: Logprobs) -> Tensor:
    """f32[batch, vocab]: a report on every token, in order of id."""
    token_ids, values = logprobs.token_ids[:, 1:], logprobs.values[:, 1:]
    return torch.full_like(values, -torch.inf).scatter_(1, token_ids, values)
