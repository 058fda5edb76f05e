"""The tokens still in the running: what each stage takes and returns."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Self

import torch
from torch import Tensor

from sampling_graph.primitives.blocks import Blocks
from sampling_graph.primitives.draw import draw
from sampling_graph.primitives.floats import gap, logit_at
from sampling_graph.primitives.head import MAX_HEAD, largest_logits
from sampling_graph.primitives.target import computed_once
from sampling_graph.primitives.threshold import search_threshold, threshold_in_head

# Maps each token's gap, the log of its odds against the best one, to a term of a sum.
Term = Callable[[Tensor], Tensor]


@dataclass(frozen=True)
class Candidates:
    """The distribution `softmax(logits * sharpness)` over the logits that reach `floor`.

    Stages change the per-row columns and leave [batch, vocab] alone. They reach the logits only
    through these methods, which therefore decide how much is read, and from where.

    Attributes:
        logits: float[batch, vocab], as they came.
        blocks: Their summary.
        keys: i64[batch], the source of each row's noise.
        sharpness: f32[batch, 1], the inverse temperature. NaN marks a bad row.
        floor: f32[batch, 1], finite so that `-inf` is never kept. NaN marks a bad row.
        greedy: bool[batch, 1]. These rows keep only the first of their largest logits.
        head: f32[batch, k], or None. Every kept logit is one of these or equals their least.
    """

    logits: Tensor
    blocks: Blocks
    keys: Tensor
    sharpness: Tensor
    floor: Tensor
    greedy: Tensor
    head: Tensor | None = None

    @classmethod
    def of(cls, logits: Tensor, keys: Tensor) -> Self:
        """Every token of float[batch, vocab] that is not `-inf`, at temperature 1."""
        ones = logits.new_ones((logits.shape[0], 1), dtype=torch.float32)
        floor = ones * torch.finfo(torch.float32).min
        return cls(logits, Blocks.of(logits), keys, ones, floor, greedy=ones < 0)

    @property
    def top(self) -> Tensor:
        """f32[batch, 1]: the largest logit."""
        return self.blocks.top

    @property
    def valid(self) -> Tensor:
        """bool[batch, 1]: the row keeps a token, and has met no NaN."""
        return (self.top >= self.floor) & (self.sharpness > 0)

    def gaps(self, logits: Tensor) -> Tensor:
        """The log odds against the best token of some `logits`: f32[batch, n]."""
        return gap(logits, self.top, self.sharpness)

    def total(self, term: Term, rows: Tensor | None = None) -> Tensor:
        """f32[batch, 1]: the sum of `term(gap)` over the kept tokens, or 0 outside `rows`."""

        def terms(logits: Tensor, top: Tensor, sharpness: Tensor, floor: Tensor) -> list[Tensor]:
            return [torch.where(logits >= floor, term(gap(logits, top, sharpness)), 0)]

        bar = self.floor if rows is None else self.reject(~rows).floor
        live = self.blocks.maxima >= computed_once(bar)
        (sums,) = self.blocks.sums(terms, live, self.top, self.sharpness, self.floor)
        return sums.sum(dim=-1, keepdim=True)

    def scaled(self, temperature: Tensor, greedy: Tensor) -> Self:
        """Divide the logits by `temperature`, except that `greedy` rows keep one token."""
        sharpness = self.sharpness / torch.where(greedy, 1.0, temperature)
        # At 0 or infinity, a product with a logit could be NaN.
        sharpness = computed_once(sharpness.clamp(1e-30, 1e30))
        return replace(self, sharpness=sharpness, greedy=self.greedy | greedy)

    def keep_logits(self, floor: Tensor) -> Self:
        """Keep the logits that reach `floor`, and the largest in any case."""
        return replace(self, floor=computed_once(self.floor.maximum(floor.minimum(self.top))))

    def keep_gaps(self, least: Tensor) -> Self:
        """Keep the tokens whose gap is at least `least`, and the best in any case."""
        return self.keep_logits(logit_at(least, self.top, self.sharpness))

    def keep_best(self, weight: Term, target: Tensor) -> Self:
        """Keep a token iff the tokens above it weigh less than `target`, each `weight(gap)`.

        The best token stays in any case, and an infinite target keeps them all.
        """

        def weigh(logits: Tensor, top: Tensor, sharpness: Tensor) -> Tensor:
            return weight(gap(logits, top, sharpness))

        operands = (self.top, self.sharpness)
        target = target.clamp(min=1e-6)
        if self.head is not None:
            floor = threshold_in_head(self.head, weigh(self.head, *operands), target)
        else:
            wanted = torch.where(self.greedy, torch.inf, target)
            floor = search_threshold(self.blocks, weigh, operands, wanted, self.floor)
        return self.keep_logits(floor).reject(target.isnan())

    def bounded(self, max_k: int) -> Self:
        """Prepare for a cut to at most `max_k` tokens, ties aside, which must come next."""
        if max_k > MAX_HEAD or self.head is not None:
            return self
        head, shortlist = largest_logits(self.blocks, max_k)
        return replace(self, head=head, blocks=replace(self.blocks, shortlist=shortlist))

    def reject(self, rows: Tensor) -> Self:
        """Mark `rows`, bool[batch, 1], as bad."""
        return replace(self, floor=self.floor.masked_fill(rows, torch.nan))

    def kept(self) -> Tensor:
        """bool[batch, vocab]. All false in a bad row."""
        ids = torch.arange(self.logits.shape[1], device=self.logits.device)
        is_kept = torch.where(self.greedy, ids == self._best(), self.logits.float() >= self.floor)
        return is_kept & self.valid

    def processed(self) -> Tensor:
        """f32[batch, vocab]: scaled logits, `-inf` for a dropped token. NaN stays NaN."""
        is_spoilt = (self.floor + self.sharpness).isnan() | self.top.isnan()
        dropped = torch.where(is_spoilt, torch.nan, -torch.inf)
        return torch.where(self.kept(), self.logits.float() * self.sharpness, dropped)

    def processed_gaps(self) -> Tensor:
        """f32[batch, vocab]: as `processed`, but shifted before scaling, which loses no digits."""
        return torch.where(self.kept(), self.gaps(self.logits.float()), -torch.inf)

    def draw(self) -> Tensor:
        """i64[batch, 1]: one kept token, or 0 in a bad row."""
        token_ids = draw(self.blocks, self.sharpness, self.floor, self.greedy, self.keys)
        return torch.where(self.valid, token_ids, 0)

    def _best(self) -> Tensor:
        logits, token_ids = self.blocks.read(self.blocks.maxima.argmax(dim=-1, keepdim=True))
        return token_ids[..., 0] + logits.argmax(dim=-1)
