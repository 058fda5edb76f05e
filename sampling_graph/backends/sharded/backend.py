"""The back end for one shard of the vocabulary: a local back end, and the exchanges around it."""

from dataclasses import dataclass, replace
from typing import Any, Self

import torch
import torch.nn.functional as F
from torch import Tensor

from sampling_graph.backends import backend_for, search
from sampling_graph.backends.draw import draw
from sampling_graph.backends.leading import rank_keys
from sampling_graph.backends.local import LocalBackend
from sampling_graph.backends.protocol import Backend, Kept, Term, Terms, Weight
from sampling_graph.backends.search import Search, search_by_pivots, search_leading
from sampling_graph.backends.sharded.group import dense
from sampling_graph.backends.sharded.shard import Shard
from sampling_graph.backends.window import Cut, Window
from sampling_graph.numerics.token_sets import is_token


@dataclass(frozen=True)
class Sharded(Backend):
    """A `Backend` whose methods every rank must call in the same order.

    Attributes:
        local: This rank's columns.
        shard: Which those are.
        top: Of the whole vocabulary.
        leading: Likewise, or None.
    """

    local: LocalBackend
    shard: Shard
    top: Tensor
    leading: Tensor | None = None

    @classmethod
    def of(cls, logits: Tensor, shard: Shard) -> Self:
        """From this rank's aligned logits."""
        return cls._around(backend_for(logits.device).of(logits, shard.start), shard)

    @classmethod
    def _around(cls, local: LocalBackend, shard: Shard) -> Self:
        return cls(local, shard, shard.group.side_by_side(local.top).amax(dim=-1, keepdim=True))

    @property
    def logits(self) -> Tensor:
        return self.local.logits

    @property
    def token_ids(self) -> Tensor:
        return self.local.token_ids

    @property
    def vocab(self) -> int:
        return self.shard.vocab

    def totals(self, window: Window, terms: Weight | Terms, *operands: Tensor) -> list[Tensor]:
        own = self.local.exact_totals(window, terms, *operands)
        return [self.local.from_units(each) for each in self._added(own)]

    def maximum(self, window: Window, term: Term, *operands: Tensor) -> Tensor:
        own = self.local.maximum(window, term, *operands)
        return self.shard.group.side_by_side(own).amax(dim=-1, keepdim=True)

    def cut(self, window: Window, cut: Cut) -> Window:
        return search.cut(self, self._cutoff, window, cut)

    def _cutoff(self, window: Window, weight: Weight, target: Tensor) -> Tensor:
        wanted = Search.by_logit(window, weight, target)
        # Search by pivots even on a CPU. The ranks then exchange 3 numbers in each pass, where a
        # histogram would take 2,048.
        if self.leading is None:
            return search_by_pivots(self.local, wanted, self._added)
        return search_leading(self.local, self.leading, wanted)

    def radius(
        self, window: Window, weight: Weight, target: Tensor, centre: Tensor, most: Tensor
    ) -> Tensor:
        wanted = Search(window, weight, target, -most, centre)
        return -search_by_pivots(self.local, wanted, self._added)

    def bounded(self, k: int) -> Self:
        # A rank's own `leading` holds all that it keeps, since the common cutoff is no lower.
        local = self.local.bounded(k)
        if self.leading is not None or local.leading is None:
            return self
        return replace(self, local=local, leading=self._merged(local.leading))

    def largest(self, k: int) -> Tensor:
        return self._merged(self.local.largest(k))

    def likeliest(self, n: int) -> Tensor:
        if n == 0:
            return self.local.likeliest(0)
        width = self.local.vocab
        # Clamp the columns, because a NaN whose sign bit is set ranks below the padding of a narrow
        # shard.
        columns = self.local.likeliest(min(n, width)).clamp(max=width - 1)
        keys = rank_keys(self.local.logits_at(columns), columns + self.shard.start)
        keys = F.pad(keys, (0, min(n, max(self.shard.widths)) - keys.shape[1]), value=-(2**63))
        return -self.shard.group.side_by_side(keys).topk(n).values & 0xFFFFFFFF

    def best(self) -> Tensor:
        token_id = torch.where(self.local.top == self.top, self.local.best(), self.vocab)
        return self.shard.group.side_by_side(token_id.int()).amin(dim=-1, keepdim=True).long()

    def logits_at(self, token_ids: Tensor) -> Tensor:
        columns = token_ids - self.shard.start
        is_here = is_token(columns, self.local.vocab)
        return self.shard.group.from_owner(self.local.logits_at(columns * is_here), is_here)

    def draw(self, window: Window, greedy: Tensor, keys: Tensor, rows: Tensor | None) -> Tensor:
        token_id, block_scores = draw(self.local, window, greedy, keys, rows)
        score = block_scores.amax(dim=-1, keepdim=True)
        scores, token_ids = self._by_rank([score, token_id.float()])
        return token_ids.gather(1, scores.argmax(dim=-1, keepdim=True)).long()

    def take(self, rows: Tensor) -> Self:
        return type(self)(self.local.take(rows), self.shard, self.top[rows])

    def masked(self, kept: Kept | None) -> Tensor:
        return self.local.masked(kept)

    def mapped(self, kept: Kept | None, function: Term, *operands: Tensor) -> Tensor:
        return self.local.mapped(kept, function, *operands)

    def changed(self, kept: Kept | None, rows: Tensor, function: Term, *operands: Tensor) -> Self:
        return self._around(self.local.changed(kept, rows, function, *operands), self.shard)

    def edited(self, *arguments: Any, **options: Any) -> Self:
        return self._around(self.local.edited(*arguments, **options), self.shard)

    def allowing(self, kept: Kept | None, token_ids: Tensor, rows: Tensor) -> Self:
        return self._around(self.local.allowing(kept, token_ids, rows), self.shard)

    def allowing_bits(self, kept: Kept | None, words: Tensor) -> Self:
        return self._around(self.local.allowing_bits(kept, words), self.shard)

    def writable(self, is_writable: bool) -> Self:
        return replace(self, local=self.local.writable(is_writable))

    def holding(self, logits: Tensor) -> Self:
        return self.of(logits, self.shard)

    def alike(self, other: Backend) -> Backend:
        if isinstance(other, Sharded) and other.shard == self.shard:
            return other
        own = other.whole().logits[:, self.shard.start : self.shard.start + self.local.vocab]
        return Sharded(self.local.holding(own), self.shard, other.top)

    def row_sums(self, values: Tensor) -> Tensor:
        return self._added([self.local.row_sums(values)])[0]

    def packed(self, mask: Tensor) -> Tensor:
        return self.shard.join(self.local.packed(mask), per_column=32)

    def whole(self) -> LocalBackend:
        return self.local.of(self.shard.join(self.logits))

    def ranked(self, count: Tensor) -> tuple[Tensor, bool]:
        return self.whole().ranked(count)

    def id_of_rank(self, rank: Tensor, logit: Tensor) -> Tensor:
        return self.whole().id_of_rank(rank, logit)

    def _merged(self, own: Tensor) -> Tensor:
        """The largest logits of all, from each rank's own."""
        finalists = self.shard.group.side_by_side(own.to(self.logits.dtype))
        return finalists.float().topk(own.shape[1]).values

    def _added(self, columns: list[Tensor]) -> list[Tensor]:
        return [each.sum(dim=-1, keepdim=True) for each in self._by_rank(columns)]

    def _by_rank(self, columns: list[Tensor]) -> list[Tensor]:
        """Each of `columns`, [batch, 1], as [batch, ranks], in one collective."""
        stacked = self.shard.group.stack(torch.cat(columns, dim=1))
        return [dense(stacked[..., index].t()) for index in range(len(columns))]
