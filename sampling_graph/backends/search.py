"""Turn a count or a mass into a cutoff, with no sort.

A cutoff is the largest `t` such that the tokens whose score reaches `t` weigh at least a target.
So a token reaches it iff the tokens strictly above it weigh less than the target. That is the rule
of top-k, where each token weighs 1, and of top-p, where it weighs its odds.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Self

import torch
from torch import Tensor

from sampling_graph.backends.blocks import UNIT, Blocks, Reduction, realized, to_units
from sampling_graph.backends.protocol import Backend, Weight
from sampling_graph.backends.window import Cut, Window
from sampling_graph.numerics.floats import from_ordinal, spare_bits, to_ordinal


@dataclass(frozen=True)
class Search:
    """What to search for. All tensors are f32[batch, 1].

    Attributes:
        window: The kept tokens.
        weight: What each of them weighs.
        target: At least one unit. A row whose target is infinite or NaN is not searched.
        least: The lowest result, which is finite.
        centre: None to score a token by its logit. Otherwise its score is minus its distance from
            the logit `window.top + centre`.
    """

    window: Window
    weight: Weight
    target: Tensor
    least: Tensor
    centre: Tensor | None = None

    @classmethod
    def by_logit(cls, window: Window, weight: Weight, target: Tensor) -> Self:
        return cls(window, weight, target, window.floor)

    @property
    def operands(self) -> list[Tensor]:
        """What `scores` takes after the window."""
        return [] if self.centre is None else [self.centre]

    @property
    def best(self) -> Tensor:
        """No score exceeds this. NaN in a bad row."""
        top, floor = self.window.top, self.window.floor
        return top if self.centre is None else torch.zeros_like(top).where(top >= floor, torch.nan)

    @property
    def needed(self) -> Tensor:
        """i64[batch, 1]: the target in units, or more than any sum if it is not searched."""
        units = (self.target.nan_to_num(0, 0).clamp(max=2**24 + 2) * UNIT).ceil().long()
        return torch.where(self.target < torch.inf, units, 2**63 - 1)

    def bounds(self, maxima: Tensor) -> Tensor:
        """f32[batch, blocks]: no score in a block exceeds its bound."""
        if self.centre is None:
            return maxima
        nearest = offsets(maxima, self.window.top, self.centre).clamp(max=0)
        return torch.where(maxima >= self.window.floor, nearest, -torch.inf)

    def spare_bits(self, dtype: torch.dtype) -> int:
        """How many trailing bits are 0 in every score, for logits of `dtype`."""
        return spare_bits(dtype) if self.centre is None else 0


def cut(
    backend: Backend, cutoff: Callable[[Window, Weight, Tensor], Tensor], window: Window, how: Cut
) -> Window:
    """`Backend.cut` in torch.

    `cutoff(window, weight, target)` is at most the floor where the kept tokens never weigh
    `target`, or where that is infinite or NaN.
    """
    kind, amount, is_on = how.kind, how.amount, how.limit != -torch.inf
    if kind == "share":
        mass = backend.weigh(window.rejecting(~is_on), "mass").clamp(min=1)
        # Even if every token had odds this low, together they would weigh under half of what is
        # dropped. So the search can skip them.
        odds = (1 - amount).clamp(min=0) * mass / (2 * backend.vocab)
        window = cut(backend, cutoff, window, Cut("odds", odds, how.sharpness, how.limit))
        kind, amount = "mass", (amount * mass).masked_fill(amount >= 1, torch.inf)
    if kind == "count" or kind == "mass":
        amount = cutoff(window, kind, torch.where(is_on, amount.clamp(min=1e-10), torch.inf))
    elif kind != "logit":
        amount = window.logit_at_gap(amount) if kind == "gap" else window.logit_at_odds(amount)
    least = amount.minimum(window.top).minimum(how.limit).where(is_on, -torch.inf)
    return window.at(window.floor.maximum(least))


def scores(logits: Tensor, window: Window, centre: Tensor | None = None) -> Tensor:
    if centre is None:
        return logits
    distances = offsets(logits, window.top, centre).abs()
    return torch.where(logits >= window.floor, -distances, -torch.inf)


def offsets(logits: Tensor, top: Tensor, centre: Tensor) -> Tensor:
    """How far each logit lies above `top + centre`. With no product, all kernels round it alike."""
    return torch.where(logits == top, 0.0, logits - top) - centre


def weights(logits: Tensor, window: Window, weight: Weight) -> Tensor:
    return torch.ones_like(logits) if weight == "count" else window.odds(logits)


def reduction(weight: Weight) -> Reduction:
    return "count" if weight == "count" else "exact"


def search_leading(blocks: Blocks, leading: Tensor, search: Search) -> Tensor:
    """The cutoff by logit among `leading`, f32[batch, k] descending, or `-inf` if it lies lower."""
    if search.weight == "count":
        is_enough = torch.arange(1, leading.shape[1] + 1, device=leading.device) >= search.target
    else:
        # A running sum would be a call to ATen, which is slower than this for so few.
        units = realized(to_units(blocks.stored(search.window.odds(leading))))
        is_reached = leading[:, None, :] >= leading[:, :, None]
        is_enough = torch.where(is_reached, units[:, None, :], 0).sum(dim=-1) >= search.needed
    return torch.where(is_enough, leading, -torch.inf).amax(dim=-1, keepdim=True)


def search_by_pivots(
    blocks: Blocks, search: Search, combine: Callable[[list[Tensor]], list[Tensor]] = list
) -> Tensor:
    """Each pass weighs the tokens above three pivots, which settles two bits of the cutoff.

    `combine` turns this process's sums into those of the whole vocabulary.
    """

    def terms(logits: Tensor, window: Window, *columns: Tensor) -> list[Tensor]:
        own, weighed = scores(logits, window, *columns[3:]), weights(logits, window, search.weight)
        return [torch.where(own >= pivot, weighed, 0) for pivot in columns[:3]]

    live, needed = search.bounds(blocks.maxima) >= search.least, blocks.stored(search.needed)
    how, least = reduction(search.weight), to_ordinal(search.least).long()
    window, low = search.window.map(realized), torch.full_like(least, -(2**31))
    for shift in range(30, search.spare_bits(blocks.source.dtype) - 2, -2):
        pivots = [from_ordinal((low + (step << shift)).maximum(least)) for step in (1, 2, 3)]
        sums = blocks.reduce(terms, how, live, window, *pivots, *search.operands)
        for total in combine([each.sum(dim=-1, keepdim=True) for each in sums]):
            low = low + ((total >= needed).long() << shift)
    return from_ordinal(low.maximum(least))
