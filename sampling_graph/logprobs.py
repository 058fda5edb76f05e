"""Scores and ranks of the sampled token and of the likeliest ones."""

from typing import Literal, NamedTuple

import torch
from torch import Tensor

from sampling_graph.arguments import check_count, check_integer, check_logits, per_row
from sampling_graph.axes import Axes, has_more_axes
from sampling_graph.backends import hold
from sampling_graph.core.candidates import Candidates
from sampling_graph.head.logits import HeadLogits
from sampling_graph.numerics.token_sets import is_token
from sampling_graph.program import calls

LogprobsMode = Literal["raw_logprobs", "raw_logits", "processed_logprobs", "processed_logits"]
_MODES = ("raw_logprobs", "raw_logits", "processed_logprobs", "processed_logits")
_LOGITS_AT_ONCE = 2**22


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

    def first(self, n: int) -> "Logprobs":
        """The same with only the `n` likeliest."""
        return Logprobs(self.token_ids[:, : 1 + n], self.values[:, : 1 + n], self.ranks)


def check_mode(mode: object) -> None:
    if mode not in _MODES:
        raise ValueError(f"logprobs_mode must be one of {', '.join(_MODES)}, but got {mode!r}.")


def prompt_logprobs(logits: Tensor, token_ids: Tensor, n: int = 0) -> Logprobs:
    """Score `token_ids[i]` by `logits[i]`, and list the `n` likeliest tokens of each row.

    For a prompt, pass `logits[:-1]` and `prompt_ids[1:]`. A row whose id lies outside the
    vocabulary is invalid. No float32 copy of the logits is made.
    """
    logits = logits.full() if isinstance(logits, HeadLogits) else logits
    if has_more_axes(logits):
        axes = Axes.of(logits)
        return axes.shaped(prompt_logprobs(axes.rows(), axes.flat("token_ids", token_ids), n))
    logits = check_logits("logits", logits)
    check_count("n", n, high=logits.shape[1])
    if not isinstance(token_ids, Tensor):
        raise TypeError(f"token_ids must be a tensor, but got {type(token_ids).__name__}.")
    check_integer("token_ids", token_ids)
    targets = per_row("token_ids", token_ids, logits, torch.int64)[:, 0]
    if torch.compiler.is_compiling():
        return _score(logits, targets, n)
    if calls.serves(logits):
        return calls.run(_score, logits, targets, n)
    # In eager torch each operation allocates a result as large as its input, so take a few rows at
    # a time.
    rows = max(_LOGITS_AT_ONCE // logits.shape[1], 1)
    chunks = zip(logits.split(rows), targets.split(rows), strict=True)
    return Logprobs(*map(torch.cat, zip(*(_score(x, ids, n) for x, ids in chunks), strict=True)))


def _score(logits: Tensor, targets: Tensor, n: int) -> Logprobs:
    raw = Candidates.of(hold(logits), keys=targets)
    valid = raw.valid & is_token(targets[:, None], logits.shape[1])
    return report_logprobs(raw, targets[:, None] * valid, valid, n, "raw_logprobs")


def report_logprobs(
    scored: Candidates, sampled: Tensor, valid: Tensor, n: int, mode: LogprobsMode
) -> Logprobs:
    """Score `sampled` and the `n` likeliest. `sampled` and `valid` are [batch, 1].

    `scored` comes from before the stages in a raw mode, and from after them otherwise.
    """
    if mode == "processed_logprobs":
        scored = scored.change(lambda tokens, _: tokens.gaps)
    elif mode == "processed_logits":
        scored = scored.change(lambda tokens, _: tokens.scaled)
    return Logprobs(*scored.backend.report(sampled, valid, n, mode.endswith("logprobs")))
