"""Stages that drop unlikely tokens. Equal logits share one fate, and the best always stays."""

from dataclasses import dataclass

import torch
from torch import Tensor

from sampling_graph.arguments import check_count, check_integer, check_real, per_row
from sampling_graph.primitives.candidates import Candidates
from sampling_graph.primitives.floats import odds
from sampling_graph.stages.base import Stage


@dataclass(frozen=True)
class TopK(Stage):
    """Keep the `k` likeliest tokens, and any that tie with the last (arXiv:1805.04833).

        keep i  <=>  fewer than k tokens have a larger logit

    Off at `k <= 0` and at `k >= vocab`.

    `max_k` promises that every row has `1 <= k <= max_k`, which lets this stage and later ones
    work on the few largest logits alone. A row that breaks the promise is invalid. A Python `k`
    is its own bound.
    """

    k: int | Tensor
    max_k: int | None = None

    def __post_init__(self) -> None:
        check_integer("top_k", self.k)
        if self.max_k is not None:
            check_count("max_top_k", self.max_k, low=1)
            if not isinstance(self.k, Tensor):
                check_count("top_k, with max_top_k set,", self.k, low=1, high=self.max_k)

    def narrow(self, candidates: Candidates) -> Candidates:
        k = per_row("top_k", self.k, candidates.logits, torch.int64)
        if not isinstance(self.k, Tensor):
            if self.k <= 0:
                return candidates
            candidates = candidates.bounded(self.k)
        elif self.max_k is not None:
            candidates = candidates.bounded(self.max_k).reject((k < 1) | (k > self.max_k))
        is_on = (k > 0) & (k < candidates.logits.shape[1])
        return candidates.keep_best(torch.ones_like, torch.where(is_on, k.float(), torch.inf))


@dataclass(frozen=True)
class TopP(Stage):
    """Keep the likeliest tokens until their probability reaches `p` (arXiv:1904.09751).

        keep i  <=>  the tokens with a larger logit have a total probability below p

    Off at 1; 0 keeps the tokens tied for first. In a tensor, `p` is clamped to [0, 1] and NaN
    makes the row invalid.
    """

    p: float | Tensor

    def __post_init__(self) -> None:
        check_real("top_p", self.p, 0, 1, "Pass 0.9 for 90%, or 1 to turn the filter off.")

    def narrow(self, candidates: Candidates) -> Candidates:
        p = per_row("top_p", self.p, candidates.logits).clamp(0, 1)
        total = candidates.total(odds, rows=(p != 1) & ~candidates.greedy)
        if candidates.head is None:
            # Tokens this unlikely cannot add up to 1 - p, so the search need not look at them.
            negligible = (1 - p) * total / (2 * candidates.logits.shape[1])
            candidates = candidates.keep_gaps(negligible.log())
        return candidates.keep_best(odds, torch.where(p == 1, torch.inf, p * total))


@dataclass(frozen=True)
class MinP(Stage):
    """Drop tokens less than `p` times as likely as the likeliest (arXiv:2407.01082).

        keep i  <=>  P(i) >= p * max(P)

    Off at 0; 1 keeps the tokens tied for first. In a tensor, `p` is clamped to [0, 1] and NaN
    makes the row invalid.
    """

    p: float | Tensor

    def __post_init__(self) -> None:
        check_real("min_p", self.p, 0, 1, "Pass 0.05 for 5%, or 0 to turn the filter off.")

    def narrow(self, candidates: Candidates) -> Candidates:
        return candidates.keep_gaps(per_row("min_p", self.p, candidates.logits).clamp(0, 1).log())
