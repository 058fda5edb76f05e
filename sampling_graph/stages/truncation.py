"""Stages that raise the floor. Equal logits share one fate, and the best always stays."""

from dataclasses import dataclass, field, replace

import torch
from torch import Tensor

from sampling_graph.arguments import check_count, check_integer, check_real, per_row
from sampling_graph.primitives.candidates import Candidates
from sampling_graph.primitives.floats import odds
from sampling_graph.stages.base import Stage

_PLAIN_PROBABILITY = "It is a plain probability, such as 3e-4. Pass 0 to turn the filter off."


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
        is_on = (k > 0) & (k < candidates.vocab)
        return candidates.keep_best(torch.ones_like, torch.where(is_on, k.float(), torch.inf))


@dataclass(frozen=True)
class Filter(Stage):
    """A stage that drops tokens, but leaves at least `min_keep` where there are as many."""

    min_keep: int | Tensor | None = field(default=None, kw_only=True)

    def __post_init__(self) -> None:
        if isinstance(self.min_keep, Tensor):
            check_integer("min_keep", self.min_keep)
        elif self.min_keep is not None:
            check_count("min_keep", self.min_keep)

    def least(self, candidates: Candidates) -> Tensor:
        """i64[batch, 1]: `min_keep`, and at least 1."""
        least = 1 if self.min_keep is None else self.min_keep
        return per_row("min_keep", least, candidates.logits, torch.int64).clamp(min=1)

    def spared_floor(self, candidates: Candidates) -> Tensor:
        """f32[batch, 1]: the highest floor that leaves `min_keep` tokens."""
        if isinstance(self.min_keep, Tensor):
            return TopK(self.least(candidates)[:, 0]).narrow(candidates).floor
        return TopK(self.min_keep or 1).narrow(candidates).floor


class FloorFilter(Filter):
    """A filter that keeps the likeliest tokens."""

    def cut(self, candidates: Candidates) -> Candidates:
        """Raise the floor, with no regard for `min_keep`."""
        raise NotImplementedError

    def narrow(self, candidates: Candidates) -> Candidates:
        cut = self.cut(candidates)
        if self.min_keep is None:
            return cut
        return replace(cut, floor=cut.floor.minimum(self.spared_floor(candidates)))


@dataclass(frozen=True)
class TopP(FloorFilter):
    """Keep the likeliest tokens until their probability reaches `p` (arXiv:1904.09751).

        keep i  <=>  the tokens with a larger logit have a total probability below p

    Off at 1; 0 keeps the tokens tied for first. In a tensor, `p` is clamped to [0, 1] and NaN
    makes the row invalid.
    """

    p: float | Tensor

    def __post_init__(self) -> None:
        super().__post_init__()
        check_real("top_p", self.p, 0, 1, "Pass 0.9 for 90%, or 1 to turn the filter off.")

    def cut(self, candidates: Candidates) -> Candidates:
        p = per_row("top_p", self.p, candidates.logits).clamp(0, 1)
        total = candidates.total(odds, rows=(p != 1) & ~candidates.greedy)
        if candidates.head is None:
            # Tokens this unlikely cannot add up to 1 - p, so the search need not look at them.
            negligible = (1 - p) * total / (2 * candidates.vocab)
            candidates = candidates.keep_gaps(negligible.log())
        return candidates.keep_best(odds, torch.where(p == 1, torch.inf, p * total))


@dataclass(frozen=True)
class MinP(FloorFilter):
    """Drop tokens less than `p` times as likely as the likeliest (arXiv:2407.01082).

        keep i  <=>  P(i) >= p * max(P)

    Off at 0; 1 keeps the tokens tied for first. In a tensor, `p` is clamped to [0, 1] and NaN
    makes the row invalid.
    """

    p: float | Tensor

    def __post_init__(self) -> None:
        super().__post_init__()
        check_real("min_p", self.p, 0, 1, "Pass 0.05 for 5%, or 0 to turn the filter off.")

    def cut(self, candidates: Candidates) -> Candidates:
        return candidates.keep_gaps(per_row("min_p", self.p, candidates.logits).clamp(0, 1).log())


@dataclass(frozen=True)
class TopA(FloorFilter):
    """Drop tokens that are unlikely beside a confident best one.

        keep i  <=>  P(i) >= a * max(P)^2

    Off at 0, and below 0 in a tensor.
    """

    a: float | Tensor

    def __post_init__(self) -> None:
        super().__post_init__()
        check_real("top_a", self.a, low=0, hint="Pass 0 to turn the filter off.")

    def cut(self, candidates: Candidates) -> Candidates:
        a = per_row("top_a", self.a, candidates.logits).clamp(min=0)
        return candidates.keep_gaps(a.log() - candidates.log_mass(rows=a > 0))


@dataclass(frozen=True)
class Epsilon(FloorFilter):
    """Drop tokens below a fixed probability (arXiv:2210.15191).

        keep i  <=>  P(i) >= e

    Off at 0. In a tensor, `e` is clamped to [0, 1].
    """

    e: float | Tensor

    def __post_init__(self) -> None:
        super().__post_init__()
        check_real("epsilon_cutoff", self.e, 0, 1, _PLAIN_PROBABILITY)

    def cut(self, candidates: Candidates) -> Candidates:
        e = per_row("epsilon_cutoff", self.e, candidates.logits).clamp(0, 1)
        return candidates.keep_gaps(e.log() + candidates.log_mass(rows=e > 0))


@dataclass(frozen=True)
class Eta(FloorFilter):
    """Drop tokens below a probability that falls as the entropy H grows (arXiv:2210.15191).

        keep i  <=>  P(i) >= min(e, sqrt(e) * exp(-H))

    Off at 0. In a tensor, `e` is clamped to [0, 1].
    """

    e: float | Tensor

    def __post_init__(self) -> None:
        super().__post_init__()
        check_real("eta_cutoff", self.e, 0, 1, _PLAIN_PROBABILITY)

    def cut(self, candidates: Candidates) -> Candidates:
        e = per_row("eta_cutoff", self.e, candidates.logits).clamp(0, 1)
        log_mass, mean_gap = candidates.moments(rows=e > 0)
        return candidates.keep_gaps(torch.minimum(e.log() + log_mass, e.log() / 2 + mean_gap))


@dataclass(frozen=True)
class TopNSigma(FloorFilter):
    """Keep the logits within `n` standard deviations of the largest (arXiv:2411.07641).

    The deviation is that of the tokens still kept, divided by their count. Off at `n <= 0`.
    """

    n: float | Tensor

    def __post_init__(self) -> None:
        super().__post_init__()
        check_real("top_n_sigma", self.n)

    def cut(self, candidates: Candidates) -> Candidates:
        n = per_row("top_n_sigma", self.n, candidates.logits)

        def first(gaps: Tensor) -> list[Tensor]:
            return [torch.ones_like(gaps), _within_reach(gaps)]

        def second(gaps: Tensor, mean: Tensor) -> list[Tensor]:
            return [(_within_reach(gaps) - mean).square()]

        count, total = candidates.totals(first, rows=n > 0)
        (squares,) = candidates.totals(second, total / count, rows=n > 0)
        deviation = (squares / count).sqrt()
        is_off = (n <= 0) | (n == torch.inf)
        return candidates.keep_gaps(torch.where(is_off, -torch.inf, -n * deviation))


def _within_reach(gaps: Tensor) -> Tensor:
    """No wider than keeps the sum of their squares finite."""
    return gaps.clamp(min=-1e15)
