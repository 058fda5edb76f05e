"""`Candidates` on one shard of the vocabulary.

Whatever is per token or per block is this rank's own. Whatever is per row, the head included,
describes the whole vocabulary and is the same on every rank.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import ClassVar, Self

import torch
import torch.nn.functional as F
from torch import Tensor

from sampling_graph.distributed.group import Group, dense
from sampling_graph.distributed.shard import Shard
from sampling_graph.primitives.blocks import BLOCK_SIZE, Blocks, Terms
from sampling_graph.primitives.candidates import Candidates
from sampling_graph.primitives.draw import draw_in_shard
from sampling_graph.primitives.edits import is_token
from sampling_graph.primitives.head import rank_keys
from sampling_graph.primitives.target import computed_once
from sampling_graph.primitives.threshold import Order, search_by_pivots


@dataclass(frozen=True)
class ShardedCandidates(Candidates):
    """`logits` holds the tokens of `shard`. Every rank must call the same methods in turn."""

    shard: Shard = field(kw_only=True)

    is_shard: ClassVar[bool] = True

    @classmethod
    def on(cls, shard: Shard, logits: Tensor, keys: Tensor) -> Self:
        """`Candidates.of`, given this rank's aligned logits."""
        own = Candidates.of(logits, keys)
        blocks = _with_common_top(own.blocks, shard.group)
        return cls(logits, blocks, keys, own.sharpness, own.floor, own.greedy, shard=shard)

    @property
    def vocab(self) -> int:
        return self.shard.vocab

    @property
    def token_ids(self) -> Tensor:
        start, stop = self.shard.start, self.shard.start + self.logits.shape[1]
        return computed_once(torch.arange(start, stop, device=self.logits.device).float())

    def _totals(
        self,
        terms: Callable[..., Sequence[Tensor]],
        operands: Sequence[Tensor],
        rows: Tensor | None,
    ) -> list[Tensor]:
        own = super()._totals(terms, operands, rows)
        return [each.sum(dim=-1, keepdim=True) for each in _by_rank(own, self.shard.group)]

    def packed_kept(self) -> Tensor:
        return self.shard.join_words(super().packed_kept())

    def draw(self) -> Tensor:
        columns = self.sharpness, self.floor, self.greedy
        first = self.shard.start // BLOCK_SIZE
        token_id, block_scores = draw_in_shard(self.blocks, *columns, self.keys, first)
        score = block_scores.amax(dim=-1, keepdim=True)
        scores, token_ids = _by_rank([score, token_id.float()], self.shard.group)
        winner = token_ids.gather(1, scores.argmax(dim=-1, keepdim=True))
        return torch.where(self.valid, winner.long(), 0)

    def restarted(self, logits: Tensor) -> Self:
        return self.on(self.shard, logits, self.keys)

    def summarise(self, logits: Tensor) -> Blocks:
        return _with_common_top(Blocks.of(logits), self.shard.group)

    def columns(self, token_ids: Tensor) -> Tensor:
        return token_ids - self.shard.start

    def flags(self, words: Tensor) -> Tensor:
        first = self.shard.start // 32
        return super().flags(words[:, first : first + (self.logits.shape[1] + 31) // 32])

    def combined(self, column: Tensor, reduce: Callable[..., Tensor]) -> Tensor:
        return reduce(self.shard.group.side_by_side(column), dim=-1, keepdim=True)

    def logits_at(self, token_ids: Tensor) -> Tensor:
        columns = self.columns(token_ids)
        is_here = is_token(columns, self.logits.shape[1])
        return self.shard.group.from_owner(super().logits_at(columns * is_here), is_here)

    def largest(self, k: int) -> tuple[Tensor, Tensor]:
        # A rank's own shortlist keeps its promise, since the common cutoff is no lower.
        own, shortlist = super().largest(k)
        finalists = self.shard.group.side_by_side(own.to(self.logits.dtype))
        return finalists.float().topk(k).values, shortlist

    def likeliest(self, n: int) -> Tensor:
        width = self.logits.shape[1]
        # A NaN with its sign bit set ranks below the padding of a narrow shard.
        columns = super().likeliest(min(n, width)).clamp(max=width - 1)
        keys = rank_keys(super().logits_at(columns), columns + self.shard.start)
        keys = F.pad(keys, (0, min(n, max(self.shard.widths)) - keys.shape[1]), value=-(2**63))
        return -self.shard.group.side_by_side(keys).topk(n).values & 0xFFFFFFFF

    def search(self, order: Order, target: Tensor, floor: Tensor) -> Tensor:
        # Pivots on a CPU too: they exchange 3 numbers a pass, where a histogram has 2,048.
        own = self.blocks
        blocks = _SummedByRank(
            own.logits, own.lanes, own.maxima, own.top, own.shortlist, group=self.shard.group
        )
        return search_by_pivots(blocks, order, computed_once(target), floor)

    def best(self) -> Tensor:
        has_top = self.blocks.maxima.amax(dim=-1, keepdim=True) == self.top
        token_id = torch.where(has_top, super().best() + self.shard.start, self.vocab)
        return self.combined(token_id.int(), torch.amin)


@dataclass(frozen=True)
class _SummedByRank(Blocks):
    """Its sums have a column for each rank, in place of one for each block."""

    group: Group = field(kw_only=True)

    def sums(self, terms: Terms, live: Tensor, *operands: Tensor) -> list[Tensor]:
        own = super().sums(terms, live, *operands)
        return _by_rank([each.sum(dim=-1, keepdim=True) for each in own], self.group)


def _with_common_top(blocks: Blocks, group: Group) -> Blocks:
    return replace(blocks, top=group.side_by_side(blocks.top).amax(dim=-1, keepdim=True))


def _by_rank(columns: list[Tensor], group: Group) -> list[Tensor]:
    """Each of `columns`, [batch, 1], as [batch, ranks], in one collective."""
    stacked = group.stack(torch.cat(columns, dim=1))
    return [dense(stacked[..., index].t()) for index in range(len(columns))]
