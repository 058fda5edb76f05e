"""A log-softmax and an entropy whose values and gradients are finite at infinite logits.

It shifts and scales as the sampler does, so that the two round alike.
"""

from typing import NamedTuple, Self

import torch
from torch import Tensor


class Softmax(NamedTuple):
    """The sums that define `softmax(logits * scale)` over some tokens. All are [..., 1].

    Attributes:
        top: The largest logit. It only shifts the others, so it has no gradient.
        scale: The inverse temperature.
        mass: The sum of the tokens' odds, `exp((logit - top) * scale)`.
        weighted: The sum of each token's odds times their log, if the entropy is wanted.
    """

    top: Tensor
    scale: Tensor
    mass: Tensor
    weighted: Tensor | None

    @classmethod
    def of(cls, logits: Tensor, scale: Tensor, with_entropy: bool = False) -> Self:
        """The sums over the last axis. A dropped token has a logit of `-inf`."""
        top = logits.detach().amax(dim=-1, keepdim=True)
        gaps = _gaps(logits, top, scale)
        odds = gaps.exp()
        return cls(top, scale, _sum(odds), _sum(odds * gaps) if with_entropy else None)

    @classmethod
    def joined(cls, parts: list[Self]) -> Self:
        """Combine the sums of several chunks of the vocabulary."""
        tops, scale = torch.cat([each.top for each in parts], dim=-1), parts[0].scale
        masses, top = torch.cat([each.mass for each in parts], dim=-1), tops.amax(-1, keepdim=True)
        gaps = _gaps(tops, top, scale)
        weighted = None
        if sums := [each.weighted for each in parts if each.weighted is not None]:
            weighted = _sum(gaps.exp() * (torch.cat(sums, dim=-1) + gaps * masses))
        return cls(top, scale, _sum(gaps.exp() * masses), weighted)

    def logprobs(self, logits: Tensor) -> Tensor:
        """The logprobs of tokens with these logits, [..., 1]."""
        gaps = _gaps(logits, self.top, self.scale)
        is_dropped = (logits == -torch.inf) | ((self.top == torch.inf) & (logits < torch.inf))
        return (gaps - self._divisor().log()).masked_fill(is_dropped, -torch.inf)

    def entropy(self) -> Tensor:
        assert self.weighted is not None
        return self._divisor().log() - self.weighted / self._divisor()

    def _divisor(self) -> Tensor:
        return self.mass.masked_fill(self.mass == 0, 1)


def _gaps(logits: Tensor, top: Tensor, scale: Tensor) -> Tensor:
    """`(logits - top) * scale`, with -1e30 for `-inf`, so that a product with its odds is 0."""
    is_dropped = (logits == -torch.inf) | ((top == torch.inf) & (logits < torch.inf))
    offsets = (logits - top).masked_fill(is_dropped | (logits == torch.inf), 0)
    return (offsets * scale).clamp(min=-1e30).masked_fill(is_dropped, -1e30)


def _sum(values: Tensor) -> Tensor:
    return values.sum(dim=-1, keepdim=True)
