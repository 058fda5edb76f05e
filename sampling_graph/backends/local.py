"""The part of a back end that is the same on every device."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

import torch
import torch.nn.functional as F
from torch import Tensor

from sampling_graph.backends import edits, leading, search
from sampling_graph.backends.blocks import UNIT, Blocks, Reduction, to_units
from sampling_graph.backends.draw import draw
from sampling_graph.backends.protocol import Change, Kept, Reduce, Term, Terms, Weight
from sampling_graph.backends.search import Search
from sampling_graph.backends.window import Cut, Window
from sampling_graph.numerics.token_sets import unpack_bits, without


@dataclass(frozen=True)
class LocalBackend(Blocks):
    """A `Backend` for the columns on one device.

    Attributes:
        leading: f32[batch, k], descending, or None. Every kept logit is here or equals the last.
        shortlist: i64[batch, n], the blocks that `leading` came from.
        is_writable: Whether an edit may overwrite `source`.
    """

    leading: Tensor | None = None
    shortlist: Tensor | None = None
    is_writable: bool = False

    @property
    def logits(self) -> Tensor:
        return self.source if self.rows is None else self.source[self.rows]

    @property
    def token_ids(self) -> Tensor:
        # Inductor's C++ compares floats faster than integers.
        ids = torch.arange(self.vocab, dtype=torch.float32, device=self.source.device)
        return self.stored(ids + self.first_id)

    @property
    def vocab(self) -> int:
        return self.source.shape[1]

    def totals(self, window: Window, terms: Weight | Terms, *operands: Tensor) -> list[Tensor]:
        return [self.from_units(each) for each in self.exact_totals(window, terms, *operands)]

    def exact_totals(
        self, window: Window, terms: Weight | Terms, *operands: Tensor
    ) -> list[Tensor]:
        """`totals` as int64 units, which other shards' units can be added to."""

        def values(logits: Tensor, own: Window, *columns: Tensor) -> Sequence[Tensor]:
            if isinstance(terms, str):
                return [search.weights(logits, own, terms)]
            return terms(logits, own, *columns)

        def kept(logits: Tensor, own: Window, *columns: Tensor) -> list[Tensor]:
            return [each.where(logits >= own.floor, 0) for each in values(logits, own, *columns)]

        window = window.map(self.stored)
        if self.leading is None:
            return self._add(kept, "count" if terms == "count" else "exact", window, *operands)
        # The only kept tokens outside `leading` tie with its last, so a count is enough for them.
        last = self.leading[:, -1:]
        at_last = replace(window, floor=last.masked_fill(~(last >= window.floor), torch.nan))
        (ties,) = self._add(lambda logits, own: [(logits == own.floor).float()], "count", at_last)
        units = [to_units(self.stored(each)) for each in kept(self.leading, window, *operands)]
        return [
            each.where(self.leading > last, 0).sum(dim=-1, keepdim=True)
            + ties // UNIT * each[:, -1:]
            for each in units
        ]

    def from_units(self, units: Tensor) -> Tensor:
        return self.stored(units.float() / UNIT)

    def maximum(self, window: Window, term: Term, *operands: Tensor) -> Tensor:
        def kept(logits: Tensor, own: Window, *columns: Tensor) -> list[Tensor]:
            return [term(logits, own, *columns).where(logits >= own.floor, -torch.inf)]

        if self.leading is None:
            live = self.maxima >= self.stored(window.floor)
            (values,) = self.reduce(kept, "max", live, window, *operands)
        else:
            (values,) = kept(self.leading, window, *operands)
        return values.amax(dim=-1, keepdim=True)

    def cut(self, window: Window, cut: Cut) -> Window:
        return search.cut(self, self.cutoff, window, cut)

    def cutoff(self, window: Window, weight: Weight, target: Tensor) -> Tensor:
        wanted = Search.by_logit(window.map(self.stored), weight, self.stored(target))
        return (
            self._search(wanted)
            if self.leading is None
            else search.search_leading(self, self.leading, wanted)
        )

    def radius(
        self, window: Window, weight: Weight, target: Tensor, centre: Tensor, most: Tensor
    ) -> Tensor:
        columns = [self.stored(each) for each in (target, -most, centre)]
        return -self._search(Search(window.map(self.stored), weight, *columns))

    def bounded(self, k: int) -> Self:
        if k > leading.MAX_LEADING or self.leading is not None:
            return self
        logits, shortlist = leading.largest_logits(self, k, self._prepare_topk)
        return replace(self, leading=logits, shortlist=shortlist)

    def largest(self, k: int) -> Tensor:
        return leading.largest_logits(self, k, self._prepare_topk)[0]

    def likeliest(self, n: int) -> Tensor:
        return leading.likeliest_columns(self, n) if n > 0 else self.top[:, :0].long()

    def best(self) -> Tensor:
        logits, columns = self.read(self.maxima.argmax(dim=-1, keepdim=True))
        return columns[..., 0] + logits.argmax(dim=-1) + self.first_id

    def logits_at(self, token_ids: Tensor) -> Tensor:
        if self.rows is None:
            return self.source.gather(1, token_ids).float()
        return self.source[self.rows[:, None], token_ids].float()

    def draw(self, window: Window, greedy: Tensor, keys: Tensor, rows: Tensor | None) -> Tensor:
        return draw(self, window, greedy, keys, rows)[0]

    def take(self, rows: Tensor) -> Self:
        return replace(super().take(rows), leading=None, shortlist=None, is_writable=False)

    def masked(self, kept: Kept | None) -> Tensor:
        logits = self.logits.float()
        if kept is None:
            return logits
        return edits.within(kept, logits, self.token_ids, self.stored)

    def changed(self, kept: Kept | None, rows: Tensor, function: Term, *operands: Tensor) -> Self:
        def change(logits: Tensor, token_ids: Tensor, rows: Tensor, *own: Tensor) -> Tensor:
            return edits.changed(logits, token_ids, rows, function, *own)

        return self._holding_copy(self.mapped(kept, change, rows.float(), *operands))

    def edited(
        self, kept: Kept | None, token_ids: Tensor, change: Change, amounts: Tensor, reduce: Reduce
    ) -> Self:
        if token_ids.shape[1] == 0:
            token_ids, amounts = F.pad(token_ids, (0, 1), value=-1), F.pad(amounts, (0, 1))
        logits = self.masked(kept)
        if kept is None and not self.is_writable:
            logits = self.logits.to(torch.float32, copy=True)
        columns = token_ids - self.first_id
        return self._holding_copy(edits.edit_listed(logits, columns, change, amounts, reduce))

    def allowing(self, kept: Kept | None, token_ids: Tensor, rows: Tensor) -> Self:
        columns = token_ids - self.first_id
        return self._holding_copy(edits.keep_listed(self.masked(kept), columns, rows))

    def allowing_bits(self, kept: Kept | None, words: Tensor) -> Self:
        first = self.first_id // 32
        bits = self.stored(unpack_bits(words[:, first : first + (self.vocab + 31) // 32])).flatten(
            1
        )
        if bits.shape[1] < self.vocab:
            bits = F.pad(bits, (0, self.vocab - bits.shape[1]))
        return self._holding_copy(without(self.masked(kept), bits[:, : self.vocab] == 0))

    def writable(self, is_writable: bool) -> Self:
        return replace(self, is_writable=is_writable and edits.can_overwrite(self.source))

    def holding(self, logits: Tensor) -> Self:
        return self.of(logits, self.first_id)

    def ranked(self, count: Tensor) -> tuple[Tensor, bool]:
        n = self.vocab if self.leading is None else min(self.leading.shape[1], self.vocab)
        return self.likeliest(n), self.leading is None

    def id_of_rank(self, rank: Tensor, logit: Tensor) -> Tensor:
        def terms(logits: Tensor, own: Window) -> list[Tensor]:
            return [(logits > own.floor).float(), (logits == own.floor).float()]

        logit = self.stored(logit)
        above, ties = self.reduce(terms, "sum", self.maxima >= logit, Window(logit, logit, logit))
        wanted = rank - above.sum(dim=-1, keepdim=True)
        is_before = self.running_sum(ties) < wanted
        block = is_before.sum(dim=-1, keepdim=True).clamp(max=ties.shape[1] - 1)
        wanted = wanted - (ties * is_before).sum(dim=-1, keepdim=True)
        logits, columns = (each.squeeze(1) for each in self.read(block))
        return columns[:, :1] + ((logits == logit).cumsum(dim=-1) < wanted).sum(-1, keepdim=True)

    def _search(self, wanted: Search) -> Tensor:
        return search.search_by_pivots(self, wanted)

    @staticmethod
    def _prepare_topk(ordinals: Tensor, bound: Tensor) -> Tensor:
        return ordinals

    def _add(self, terms: Terms, how: Reduction, window: Window, *operands: Tensor) -> list[Tensor]:
        sums = self.reduce(terms, how, self.maxima >= self.stored(window.floor), window, *operands)
        return [each.sum(dim=-1, keepdim=True) for each in sums]

    def _holding_copy(self, logits: Tensor) -> Self:
        return replace(self.holding(logits), is_writable=True)
