"""The tokens still in the running: what each stage takes and returns."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, Self

import torch
from torch import Tensor

from sampling_graph.primitives.bitmask import pack_bits, unpack_bits
from sampling_graph.primitives.blocks import Blocks
from sampling_graph.primitives.draw import draw
from sampling_graph.primitives.floats import gap, logit_at, odds, spare_bits
from sampling_graph.primitives.head import MAX_HEAD, largest_logits, likeliest_tokens
from sampling_graph.primitives.target import computed_once
from sampling_graph.primitives.threshold import Order, search_threshold, threshold_in_head

# Maps each token's gap, the log of its odds against the best one, to a term of a sum.
Term = Callable[[Tensor], Tensor]


@dataclass(frozen=True)
class Candidates:
    """The distribution `softmax(logits * sharpness)` over the logits that reach `floor`.

    These methods change the per-row columns and leave [batch, vocab] alone. For a rule that is
    no floor or scale, see `edits`. A subclass holds one shard of the vocabulary, so ask `vocab`
    for its size, and reach tokens by id through the methods.

    Attributes:
        logits: float[batch, vocab], as they came.
        blocks: Their summary.
        keys: i64[batch], the source of each row's noise.
        sharpness: f32[batch, 1], the inverse temperature. NaN marks a bad row.
        floor: f32[batch, 1], finite so that `-inf` is never kept. NaN marks a bad row.
        greedy: bool[batch, 1]. These rows keep only the first of their largest logits.
        head: f32[batch, k], descending, or None. Every kept logit is here or equals the last.
        is_cut: Whether `floor` or `greedy` may drop a token that is not `-inf`.
        is_writable: Whether `logits` may be overwritten.
    """

    logits: Tensor
    blocks: Blocks
    keys: Tensor
    sharpness: Tensor
    floor: Tensor
    greedy: Tensor
    head: Tensor | None = None
    is_cut: bool = False
    is_writable: bool = False

    is_shard: ClassVar[bool] = False

    @classmethod
    def of(cls, logits: Tensor, keys: Tensor) -> Self:
        """Every token of float[batch, vocab] that is not `-inf`, at temperature 1."""
        ones = logits.new_ones((logits.shape[0], 1), dtype=torch.float32)
        floor = ones * torch.finfo(torch.float32).min
        return cls(logits, Blocks.of(logits), keys, ones, floor, greedy=ones < 0)

    @property
    def vocab(self) -> int:
        """How many tokens there are, dropped ones included."""
        return self.logits.shape[1]

    @property
    def top(self) -> Tensor:
        """f32[batch, 1]: the largest logit."""
        return self.blocks.top

    @property
    def token_ids(self) -> Tensor:
        """f32[vocab], counting from 0. Inductor's C++ compares floats faster than integers."""
        vocab, device = self.logits.shape[1], self.logits.device
        return computed_once(torch.arange(vocab, dtype=torch.float32, device=device))

    @property
    def valid(self) -> Tensor:
        """bool[batch, 1]: the row keeps a token, and has met no NaN."""
        return (self.top >= self.floor) & (self.sharpness > 0)

    def gaps(self, logits: Tensor) -> Tensor:
        """The log odds against the best token of some `logits`: f32[batch, n]."""
        return gap(logits, self.top, self.sharpness)

    def totals(
        self, terms: Callable[..., Sequence[Tensor]], *operands: Tensor, rows: Tensor | None = None
    ) -> list[Tensor]:
        """Each of `terms(gap, *operands)` summed over the kept tokens, or 0 outside `rows`.

        The operands, `rows` and the sums are all [batch, 1].
        """
        if self.head is None:
            return self._totals(terms, operands, rows)
        # Only the ties with its last logit lie outside the head, and they need only be counted.
        last = self.head[:, -1:]
        bar = self.floor if rows is None else self.reject(~rows).floor
        ties = self._count(last.masked_fill(~(last >= bar), torch.nan))
        is_listed = (self.head >= bar) & (self.head > last)
        listed, tied = terms(self.gaps(self.head), *operands), terms(self.gaps(last), *operands)
        return [
            torch.where(is_listed, some, 0).sum(dim=-1, keepdim=True)
            + torch.where(ties > 0, ties * one, 0)
            for some, one in zip(listed, tied, strict=True)
        ]

    def _count(self, logit: Tensor) -> Tensor:
        """f32[batch, 1]: how many tokens have exactly this logit."""
        logit = computed_once(logit)
        live = self.blocks.maxima >= logit
        (ties,) = self.blocks.sums(lambda logits, each: [(logits == each).float()], live, logit)
        return self.combined(ties.sum(dim=-1, keepdim=True), torch.sum)

    def _totals(
        self,
        terms: Callable[..., Sequence[Tensor]],
        operands: Sequence[Tensor],
        rows: Tensor | None,
    ) -> list[Tensor]:
        def kept_terms(
            logits: Tensor, top: Tensor, sharpness: Tensor, floor: Tensor, *columns: Tensor
        ) -> list[Tensor]:
            values = terms(gap(logits, top, sharpness), *columns)
            return [torch.where(logits >= floor, value, 0) for value in values]

        bar = self.floor if rows is None else self.reject(~rows).floor
        live = self.blocks.maxima >= computed_once(bar)
        sums = self.blocks.sums(kept_terms, live, self.top, self.sharpness, self.floor, *operands)
        return [each.sum(dim=-1, keepdim=True) for each in sums]

    def total(self, term: Term, rows: Tensor | None = None) -> Tensor:
        """`totals` of one term."""
        return self.totals(lambda gaps: [term(gaps)], rows=rows)[0]

    def log_mass(self, rows: Tensor | None = None) -> Tensor:
        """f32[batch, 1]: what turns a gap into a logprob when subtracted. 0 outside `rows`."""
        return computed_once(self.total(odds, rows).clamp(min=1).log())

    def moments(self, rows: Tensor) -> tuple[Tensor, Tensor]:
        """`log_mass` and the expected gap. The entropy is the first minus the second."""

        def terms(gaps: Tensor) -> list[Tensor]:
            weights = odds(gaps)
            return [weights, weights * gaps.clamp(min=-1e30)]

        mass, weighted = self.totals(terms, rows=rows)
        mass = mass.clamp(min=1)
        return computed_once(mass.log()), computed_once(weighted / mass)

    def logprobs(self, token_ids: Tensor, rows: Tensor) -> Tensor:
        """f32[batch, 1]: in `rows`, the logprob of a kept token, i64[batch, 1]."""
        gaps = self.gaps(self.logits_at(token_ids))
        return torch.where(self.greedy, 0, gaps - self.log_mass(rows))

    def scaled(self, temperature: Tensor, greedy: Tensor) -> Self:
        """Divide the logits by `temperature`, except that `greedy` rows keep one token."""
        sharpness = self.sharpness / torch.where(greedy, 1.0, temperature)
        # At 0 or infinity, a product with a logit could be NaN.
        sharpness = computed_once(sharpness.clamp(1e-30, 1e30))
        return replace(self, sharpness=sharpness, greedy=self.greedy | greedy, is_cut=True)

    def keep_logits(self, floor: Tensor) -> Self:
        """Keep the logits that reach `floor`, and the largest in any case."""
        floor = computed_once(self.floor.maximum(floor.minimum(self.top)))
        return replace(self, floor=floor, is_cut=True)

    def keep_gaps(self, least: Tensor) -> Self:
        """Keep the tokens whose gap is at least `least`, and the best in any case."""
        return self.keep_logits(logit_at(least, self.top, self.sharpness))

    def keep_best(self, weight: Term, target: Tensor) -> Self:
        """Keep a token iff the tokens above it weigh less than `target`, each `weight(gap)`.

        The best token stays in any case, and an infinite target keeps them all.
        """

        def measure(logits: Tensor, top: Tensor, sharpness: Tensor) -> tuple[Tensor, Tensor]:
            return logits, weight(gap(logits, top, sharpness))

        target = target.clamp(min=1e-6)
        if self.head is not None:
            floor = threshold_in_head(self.head, weight(self.gaps(self.head)), target)
        else:
            spare = spare_bits(self.logits.dtype)
            order = Order(measure, (self.top, self.sharpness), self.blocks.maxima, self.top, spare)
            if weight is odds or weight is torch.ones_like:
                order = replace(order, weighs="odds" if weight is odds else "count")
            wanted = torch.where(self.greedy, torch.inf, target)
            floor = self.search(order, wanted, self.floor)
        return self.keep_logits(floor).reject(target.isnan())

    def bounded(self, max_k: int) -> Self:
        """Prepare for a cut to at most `max_k` tokens, ties aside, which must come next."""
        if max_k > MAX_HEAD or self.head is not None:
            return self
        head, shortlist = self.largest(max_k)
        return replace(self, head=head, blocks=replace(self.blocks, shortlist=shortlist))

    def reject(self, rows: Tensor) -> Self:
        """Mark `rows`, bool[batch, 1], as bad."""
        return replace(self, floor=self.floor.masked_fill(rows, torch.nan))

    def kept(self) -> Tensor:
        """bool[batch, vocab]. All false in a bad row."""
        return (self.masked() > -torch.inf) & self.valid

    def packed_kept(self) -> Tensor:
        """i32[batch, ceil(vocab / 32)]: `kept`, 32 tokens to a word."""
        return pack_bits(self.kept())

    def masked(self) -> Tensor:
        """f32[batch, vocab]: `-inf` under the floor, and for all but the best of a greedy row."""
        logits = self.logits.float()
        only = computed_once(torch.where(self.greedy, self.best().float(), torch.nan))
        logits = logits.masked_fill(logits < self.floor, -torch.inf)
        return logits.masked_fill((self.token_ids - only).abs() > 0, -torch.inf)

    def processed(self) -> Tensor:
        """f32[batch, vocab]: scaled logits, `-inf` for a dropped token. NaN stays NaN."""
        is_spoilt = (self.floor + self.sharpness).isnan() | self.top.isnan()
        return self.masked() * computed_once(self.sharpness.masked_fill(is_spoilt, torch.nan))

    def processed_gaps(self) -> Tensor:
        """f32[batch, vocab]: as `processed`, but shifted before scaling, which loses no digits.

        All `-inf` in a bad row.
        """
        return torch.where(self.valid, self.gaps(self.masked()), -torch.inf)

    def draw(self) -> Tensor:
        """i64[batch, 1]: one kept token, or 0 in a bad row."""
        token_ids = draw(self.blocks, self.sharpness, self.floor, self.greedy, self.keys)
        return torch.where(self.valid, token_ids, 0)

    def restarted(self, logits: Tensor) -> Self:
        """`of` other logits for the same tokens, with the same noise."""
        return self.of(logits, self.keys)

    def summarise(self, logits: Tensor) -> Blocks:
        """The `blocks` of other logits for the same tokens."""
        return Blocks.of(logits)

    def columns(self, token_ids: Tensor) -> Tensor:
        """Where `token_ids` are in `logits`. Out of range for those that it does not hold."""
        return token_ids

    def flags(self, words: Tensor) -> Tensor:
        """A packed set of tokens, i32[batch, n], as a bool for each of `logits`."""
        return unpack_bits(words, self.logits.shape[1])

    def combined(self, column: Tensor, reduce: Callable[..., Tensor]) -> Tensor:
        """Finish over the whole vocabulary a `reduce` of `logits` that gave [batch, 1]."""
        return column

    def logits_at(self, token_ids: Tensor) -> Tensor:
        """f32[batch, n]: the logits of i64[batch, n]."""
        return self.logits.gather(1, token_ids).float()

    def largest(self, k: int) -> tuple[Tensor, Tensor]:
        """`largest_logits`, dropped or not."""
        return largest_logits(self.blocks, k)

    def likeliest(self, n: int) -> Tensor:
        """`likeliest_tokens`, dropped or not."""
        return likeliest_tokens(self.blocks, n)

    def search(self, order: Order, target: Tensor, floor: Tensor) -> Tensor:
        """`search_threshold` over the logits."""
        return search_threshold(self.blocks, order, target, floor)

    def best(self) -> Tensor:
        """i64[batch, 1]: the lowest id of a largest logit."""
        logits, token_ids = self.blocks.read(self.blocks.maxima.argmax(dim=-1, keepdim=True))
        return token_ids[..., 0] + logits.argmax(dim=-1)
