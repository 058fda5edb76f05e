"""Which logits of a row are kept, and how likely each one is."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Self

import torch
from torch import Tensor

from sampling_graph.numerics.floats import from_ordinal, to_ordinal


@dataclass(frozen=True)
class Window:
    """The distribution `softmax(logits * sharpness)` over the logits that reach `floor`.

    Attributes:
        top: f32[batch, 1], the largest logit.
        sharpness: f32[batch, 1], the inverse temperature. NaN marks a bad row.
        floor: f32[batch, 1], finite so that `-inf` is never kept. NaN marks a bad row.
    """

    top: Tensor
    sharpness: Tensor
    floor: Tensor

    @classmethod
    def open(cls, top: Tensor) -> Self:
        """Every token that has a chance, at temperature 1."""
        ones = torch.ones_like(top)
        return cls(top, ones, ones * cls.lowest_floor())

    @staticmethod
    def lowest_floor() -> float:
        return torch.finfo(torch.float32).min

    def map(self, function: Callable[[Tensor], Tensor]) -> Self:
        return type(self)(function(self.top), function(self.sharpness), function(self.floor))

    def gaps(self, logits: Tensor) -> Tensor:
        """`(logits - top) * sharpness`: the log of each token's odds.

        Equal infinities have a gap of 0, so that `+inf` logits share all the probability.
        """
        return torch.where(logits == self.top, 0.0, (logits - self.top) * self.sharpness)

    def odds(self, logits: Tensor) -> Tensor:
        """Each token's probability divided by that of the likeliest token."""
        # Compiled, `exp2` is the faster one. Eager `exp2` rounds the last elements of a tensor
        # differently, so a token's odds would depend on its place in the batch.
        gaps = self.gaps(logits)
        return (gaps * 1.4426950408889634).exp2() if torch.compiler.is_compiling() else gaps.exp()

    def kept_odds(self, logits: Tensor) -> Tensor:
        return torch.where(logits >= self.floor, self.odds(logits), 0)

    def logit_at_gap(self, gap: Tensor) -> Tensor:
        """The inverse of `gaps`, rounded up so that no logit with a smaller gap reaches it."""
        offset = gap / self.sharpness
        logit = self.top + offset
        logit = torch.where(logit - self.top < offset, from_ordinal(to_ordinal(logit) + 1), logit)
        return torch.where(offset == -torch.inf, offset, logit)

    def logit_at_odds(self, odds: Tensor) -> Tensor:
        return self.logit_at_gap(odds.log())

    def between(self, low: Tensor, shares: Tensor) -> Tensor:
        """The logits whose gaps lie these `shares` of the way from that of `low` to 0."""
        return low + (self.top - low) * shares


class ProbabilityWindow(Window):
    """The same where the "logits" are probabilities, which spares a logarithm of every token.

    Rows need not sum to 1. A denormal counts as 0, and the sharpness stays 1.
    """

    @staticmethod
    def lowest_floor() -> float:
        return torch.finfo(torch.float32).tiny

    def gaps(self, logits: Tensor) -> Tensor:
        return self.odds(logits).log()

    def odds(self, logits: Tensor) -> Tensor:
        return torch.where(logits == self.top, 1.0, logits.clamp(min=0) / self.top)

    def logit_at_gap(self, gap: Tensor) -> Tensor:
        return self.logit_at_odds(gap.exp())

    def logit_at_odds(self, odds: Tensor) -> Tensor:
        return torch.where(odds == 0, 0, odds * self.top)

    def between(self, low: Tensor, shares: Tensor) -> Tensor:
        return low * (self.top / low) ** shares
