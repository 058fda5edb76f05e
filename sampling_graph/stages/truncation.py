"""Stages that raise the floor. Tied logits are kept or dropped together, and the best stays."""

from dataclasses import dataclass
from typing import Annotated

import torch
from torch import Tensor

from sampling_graph.arguments import check_count
from sampling_graph.core.candidates import Candidates, Tokens
from sampling_graph.stages.base import Filter, Stage
from sampling_graph.stages.parameters import Flag, Integer, Real

OFF_AT_0 = "Pass 0 to turn the filter off."
OFF_AT_1 = "Pass 0.9 for 90%, or 1 to turn the filter off."
_PROBABILITY = f"It is a plain probability, such as 3e-4. {OFF_AT_0}"


@dataclass(frozen=True)
class TopK(Stage):
    """Keep the `k` likeliest tokens, and any that tie with the last (arXiv:1805.04833).

        keep i  <=>  fewer than k tokens have a larger logit

    Off at `k <= 0` and at `k >= vocab`.

    `max_k` promises that every row has `1 <= k <= max_k`, which lets this stage and later ones
    work on the few largest logits alone. A row that breaks the promise is invalid. A Python `k`
    is its own bound.
    """

    k: Annotated[int | Tensor, Integer("top_k", off=0, on=lambda k: k > 0)]
    max_k: int | None = None

    _role = "filter"

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.max_k is not None:
            check_count("max_top_k", self.max_k, low=1)
            if not isinstance(self.k, Tensor):
                check_count("top_k, with max_top_k set,", self.k, low=1, high=self.max_k)

    def narrow(self, candidates: Candidates, k: Tensor) -> Candidates:
        if not isinstance(self.k, Tensor):
            return candidates.bounded(self.k).keep_count(k) if self.k > 0 else candidates
        if self.max_k is not None:
            candidates = candidates.bounded(self.max_k).reject((k < 1) | (k > self.max_k))
        return candidates.keep_count(k)


@dataclass(frozen=True)
class TopP(Filter):
    """Keep the likeliest tokens until their probability reaches `p` (arXiv:1904.09751).

        keep i  <=>  the tokens with a larger logit have a total probability below p

    Off at 1; 0 keeps the tokens tied for first. In a tensor, `p` is clamped to [0, 1] and NaN
    makes the row invalid.
    """

    p: Annotated[float | Tensor, Real("top_p", 0, 1, off=1, hint=OFF_AT_1)]

    def narrow(self, candidates: Candidates, p: Tensor) -> Candidates:
        return candidates.keep_mass(p)


@dataclass(frozen=True)
class MinP(Filter):
    """Drop tokens less than `p` times as likely as the likeliest (arXiv:2407.01082).

        keep i  <=>  P(i) >= p * max(P)

    Off at 0; 1 keeps the tokens tied for first. In a tensor, `p` is clamped to [0, 1] and NaN
    makes the row invalid.
    """

    p: Annotated[float | Tensor, Real("min_p", 0, 1, off=0, hint=f"0.05 means 5%. {OFF_AT_0}")]

    def narrow(self, candidates: Candidates, p: Tensor) -> Candidates:
        return candidates.keep_odds(p)


@dataclass(frozen=True)
class PLess(Filter):
    """Drop tokens less likely than a drawn token is on average (arXiv:2509.23234).

        keep i  <=>  P(i) >= sum(P^2)

    Off at False.
    """

    is_on: Annotated[bool | Tensor, Flag("p_less")] = True

    follows = "min_p"

    def narrow(self, candidates: Candidates, is_on: Tensor) -> Candidates:
        # Half the temperature squares the odds.
        squares = candidates.scaled(torch.full_like(candidates.window.top, 0.5)).mass()
        return candidates.keep_odds(squares / candidates.mass())


@dataclass(frozen=True)
class TopA(Filter):
    """Drop tokens that are unlikely beside a confident best one.

        keep i  <=>  P(i) >= a * max(P)^2

    Off at 0, and below 0 in a tensor.
    """

    a: Annotated[float | Tensor, Real("top_a", low=0, off=0, hint=OFF_AT_0)]

    def narrow(self, candidates: Candidates, a: Tensor) -> Candidates:
        return candidates.keep_odds(a / candidates.mass())


@dataclass(frozen=True)
class Epsilon(Filter):
    """Drop tokens below a fixed probability (arXiv:2210.15191).

        keep i  <=>  P(i) >= e

    Off at 0. In a tensor, `e` is clamped to [0, 1].
    """

    e: Annotated[float | Tensor, Real("epsilon_cutoff", 0, 1, off=0, hint=_PROBABILITY)]

    def narrow(self, candidates: Candidates, e: Tensor) -> Candidates:
        return candidates.keep_odds(e * candidates.mass())


@dataclass(frozen=True)
class Eta(Filter):
    """Drop tokens below a probability that falls as the entropy H grows (arXiv:2210.15191).

        keep i  <=>  P(i) >= min(e, sqrt(e) * exp(-H))

    Off at 0. In a tensor, `e` is clamped to [0, 1].
    """

    e: Annotated[float | Tensor, Real("eta_cutoff", 0, 1, off=0, hint=_PROBABILITY)]

    def narrow(self, candidates: Candidates, e: Tensor) -> Candidates:
        log_mass, mean_gap = candidates.moments()
        return candidates.keep_gaps(torch.minimum(e.log() + log_mass, e.log() / 2 + mean_gap))


@dataclass(frozen=True)
class TopNSigma(Filter):
    """Keep the logits within `n` standard deviations of the largest (arXiv:2411.07641).

    The deviation is that of the tokens still kept, divided by their count. Off at `n <= 0`.
    """

    n: Annotated[float | Tensor, Real("top_n_sigma", request="nsigma", off=0, on=lambda n: n > 0)]

    def narrow(self, candidates: Candidates, n: Tensor) -> Candidates:
        def depths(tokens: Tokens, scale: Tensor) -> Tensor:
            return (-tokens.gaps * scale).clamp(max=1)

        def first(tokens: Tokens, scale: Tensor) -> list[Tensor]:
            return [torch.ones_like(tokens.logits), depths(tokens, scale)]

        def second(tokens: Tokens, scale: Tensor, mean: Tensor) -> list[Tensor]:
            return [(depths(tokens, scale) - mean).square()]

        # Divide by the widest gap, so that every term lies in [0, 1], as an exact sum requires.
        candidates = candidates.only(n < torch.inf)
        scale = 1 / candidates.maximum(lambda tokens: -tokens.gaps).clamp(1e-30, 1e37)
        count, total = candidates.totals(first, scale, bounded=True)
        (squares,) = candidates.totals(second, scale, total / count, bounded=True)
        return candidates.keep_gaps(-n * (squares / count).sqrt() / scale)
