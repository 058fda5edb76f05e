"""Filters and the draw for rows of probabilities, with no logarithm of every token.

Probabilities are in the order of their logits, so a floor, a head and a threshold work on them as
they are. Rows need not sum to 1.
"""

from dataclasses import dataclass, replace
from typing import Self

import torch
from torch import Tensor

from sampling_graph.primitives import noise
from sampling_graph.primitives.blocks import Blocks
from sampling_graph.primitives.floats import spare_bits
from sampling_graph.primitives.head import MAX_HEAD, largest_logits
from sampling_graph.primitives.target import computed_once
from sampling_graph.primitives.threshold import Order, search_threshold, threshold_in_head


@dataclass(frozen=True)
class Probabilities:
    """The distribution in proportion to the `probs` that reach `floor`, as `Candidates` is.

    Attributes:
        probs: float[batch, vocab], as they came.
        blocks: Their summary.
        floor: f32[batch, 1], positive so that 0 is never kept. NaN marks a bad row.
        head: f32[batch, k], descending, or None. Every kept value is here or equals the last.
    """

    probs: Tensor
    blocks: Blocks
    floor: Tensor
    head: Tensor | None = None

    @classmethod
    def of(cls, probs: Tensor) -> Self:
        """Every token of float[batch, vocab] with a positive probability that is no denormal."""
        ones = probs.new_ones((probs.shape[0], 1), dtype=torch.float32)
        return cls(probs, Blocks.of(probs), ones * torch.finfo(torch.float32).tiny)

    @property
    def valid(self) -> Tensor:
        """bool[batch, 1]: the row keeps a token, and has met no NaN."""
        return self.blocks.top >= self.floor

    def mass(self) -> Tensor:
        """f32[batch, 1]: the kept tokens' total, in units of the largest."""
        live = self.blocks.maxima >= self.floor
        (sums,) = self.blocks.sums(_kept_odds, live, self.blocks.top, self.floor)
        return computed_once(sums.sum(dim=-1, keepdim=True))

    def keep_top_k(self, k: Tensor, max_k: int | None) -> Self:
        """The rule of `TopK`, for i64[batch, 1]. `max_k` promises that `1 <= k <= max_k`."""
        bounded = self
        if max_k is not None and max_k <= MAX_HEAD:
            head, shortlist = largest_logits(self.blocks, max_k)
            bounded = replace(self, head=head, blocks=replace(self.blocks, shortlist=shortlist))
        is_on = (k > 0) & (k < self.probs.shape[1])
        return bounded._keep_best(torch.where(is_on, k.float(), torch.inf), by_count=True)

    def keep_top_p(self, p: Tensor, mass: Tensor) -> Self:
        """The rule of `TopP`, for f32[batch, 1] in [0, 1], as a share of `mass`."""
        trimmed = self
        if self.head is None:
            # Tokens this unlikely cannot add up to 1 - p, so the search need not look at them.
            trimmed = self.keep_min_p((1 - p) * mass / (2 * self.probs.shape[1]))
        target = torch.where(p == 1, torch.inf, (p * mass).clamp(min=1e-6))
        cut = trimmed._keep_best(target, by_count=False)
        return cut.reject(p.isnan())

    def keep_min_p(self, p: Tensor) -> Self:
        """The rule of `MinP`, for f32[batch, 1] in [0, 1]."""
        return self._keep_from(torch.where(p == 0, 0, p * self.blocks.top))

    def reject(self, rows: Tensor) -> Self:
        """Mark `rows`, bool[batch, 1], as bad."""
        return replace(self, floor=self.floor.masked_fill(rows, torch.nan))

    def renormalized(self) -> Tensor:
        """f32[batch, vocab]. All 0 in a row with no token, and all NaN in any other bad row."""
        top = self.blocks.top
        scale = torch.where((top + self.floor).isnan(), torch.nan, 1 / self.mass().clamp(min=1))
        return _kept_odds(self.probs.float(), top, self.floor)[0] * computed_once(scale)

    def draw(self, keys: Tensor) -> Tensor:
        """i64[batch, 1]: the token that `draw` gives for their logarithms, or 0 in a bad row."""
        maxima, floor = self.blocks.maxima, self.floor
        block_ids = torch.arange(maxima.shape[1], device=maxima.device)
        gumbel = noise.gumbel(noise.random_bits(keys, noise.BLOCK_STREAM, block_ids))
        least = computed_once(_kept_odds(maxima, self.blocks.top, floor)[0].log() + gumbel)
        # The rest of a block adds at most ln(256) = 5.55 to the score of its maximum alone.
        can_win = least > least.amax(dim=-1, keepdim=True) - 5.6
        (mass,) = self.blocks.sums(_kept_odds, can_win, maxima, floor)
        block = (least + mass.log()).argmax(dim=-1, keepdim=True)

        probs, token_ids = (each.squeeze(1) for each in self.blocks.read(block))
        gumbel = noise.gumbel(noise.random_bits(keys, noise.TOKEN_STREAM, token_ids))
        scores = _kept_odds(probs, maxima.gather(1, block), floor)[0].log() + gumbel
        return torch.where(self.valid, token_ids[:, :1] + scores.argmax(dim=-1, keepdim=True), 0)

    def _keep_from(self, floor: Tensor) -> Self:
        floor = self.floor.maximum(floor.minimum(self.blocks.top))
        return replace(self, floor=computed_once(floor))

    def _keep_best(self, target: Tensor, by_count: bool) -> Self:
        def measure(probs: Tensor, top: Tensor) -> tuple[Tensor, Tensor]:
            return probs, torch.ones_like(probs) if by_count else _odds(probs.clamp(min=0), top)

        top = self.blocks.top
        if self.head is not None:
            return self._keep_from(threshold_in_head(*measure(self.head, top), target))
        spare = spare_bits(self.probs.dtype)
        order = Order(measure, (top,), self.blocks.maxima, top, spare, is_geometric=True)
        return self._keep_from(search_threshold(self.blocks, order, target, self.floor))


def _odds(probs: Tensor, top: Tensor) -> Tensor:
    """Equal infinities have odds of 1, so that they share all the probability."""
    return torch.where(probs == top, 1.0, probs / top)


def _kept_odds(probs: Tensor, top: Tensor, floor: Tensor) -> list[Tensor]:
    return [torch.where(probs >= floor, _odds(probs, top), 0)]
