"""Hands each primitive to a C++ operator, and keeps edits beside the logits in place of a copy."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, Self

import torch
from torch import Tensor

from sampling_graph.backends import edits
from sampling_graph.backends.blocks import BLOCK_SIZE, at_least_three_blocks
from sampling_graph.backends.cpu import Cpu
from sampling_graph.backends.native import operators
from sampling_graph.backends.protocol import Kept, Term, Terms, Weight
from sampling_graph.backends.window import Window
from sampling_graph.torch_internals import assume, nonzero


class Edits(NamedTuple):
    """The new logits of some tokens. Those of block `b` lie from `starts[b]` to `starts[b + 1]`."""

    starts: Tensor
    token_ids: Tensor
    values: Tensor


@dataclass(frozen=True)
class Native(Cpu):
    """Each row is worked on alone, so it pays for its own settings, and top-k needs no bound.

    The logits are those of `source`, or else of `store`; then `edits` apply; then `words`.

    Attributes:
        pages: i32[batch, blocks]: each block's row in `store`, or -1 if it is all `-inf`.
        store: f32[n, BLOCK_SIZE].
        edits: Of listed tokens.
        words: i32[batch, words]. A token whose bit is not set is `-inf`.
    """

    pages: Tensor | None = None
    store: Tensor | None = None
    edits: Edits | None = None
    words: Tensor | None = None

    @classmethod
    def of(cls, logits: Tensor, first_id: int = 0) -> Self:
        return cls.of_rows(logits, None)

    @classmethod
    def of_rows(cls, logits: Tensor, rows: Tensor | None) -> Self:
        padded = at_least_three_blocks(logits)
        lanes = torch.arange(BLOCK_SIZE, dtype=torch.float32, device=logits.device)
        unknown = lanes.new_empty(0, padded.shape[1] // BLOCK_SIZE + 1)
        return cls(logits, padded, cls.stored(lanes), unknown, unknown, rows=rows)._scanned()

    @property
    def parts(self) -> list[Tensor | None]:
        """All that an operator needs to read the logits, in the order of `logits.h`."""
        listed = [None] * 3 if self.edits is None else list(self.edits)
        return [self.source, self.maxima, self.rows, self.pages, self.store, *listed, self.words]

    @property
    def logits(self) -> Tensor:
        if not self._is_changed:
            return self.source if self.rows is None else self.source[self.rows]
        blocks = torch.arange(self.maxima.shape[1], device=self.maxima.device)
        return self.read(blocks.expand_as(self.maxima))[0].flatten(1)[:, : self.vocab]

    def totals(self, window: Window, terms: Weight | Terms, *operands: Tensor) -> list[Tensor]:
        if not isinstance(terms, str) or type(window) is not Window:
            return super().totals(window, terms, *operands)
        return [operators.weigh(self.parts, _columns(window), terms == "mass")]

    def cutoff(self, window: Window, weight: Weight, target: Tensor) -> Tensor:
        if type(window) is not Window:
            return super().cutoff(window, weight, target)
        return operators.cutoff(self.parts, _columns(window), weight == "mass", target.float())

    def radius(
        self, window: Window, weight: Weight, target: Tensor, centre: Tensor, most: Tensor
    ) -> Tensor:
        columns = [each.float().expand_as(self.top) for each in (target, centre, most)]
        return operators.radius(self.parts, _columns(window), weight == "mass", *columns)

    def bounded(self, k: int) -> Self:
        return self

    def largest(self, k: int) -> Tensor:
        return self.logits_at(self.likeliest(k))

    def likeliest(self, n: int) -> Tensor:
        return operators.likeliest(self.parts, n)

    def ranked(self, count: Tensor) -> tuple[Tensor, bool]:
        token_ids = operators.ranked(self.parts, count)
        assume(token_ids.shape[1] >= 1)
        return token_ids, True

    def leading_ids(self, count: Tensor, n: int) -> Tensor:
        return operators.leading_ids(self.parts, count, n)

    def best(self) -> Tensor:
        return self.likeliest(1)

    def logits_at(self, token_ids: Tensor) -> Tensor:
        return operators.lookup(self.parts, token_ids)

    def draw(self, window: Window, greedy: Tensor, keys: Tensor, rows: Tensor | None) -> Tensor:
        if type(window) is not Window:
            return super().draw(window, greedy, keys, rows)
        if rows is not None:
            return self.take(rows).draw(window.map(lambda x: x[rows]), greedy[rows], keys, None)
        return operators.draw(self.parts, _columns(window), greedy, keys)

    def take(self, rows: Tensor) -> Self:
        pages, words = (None if x is None else x[rows] for x in (self.pages, self.words))
        listed = None if self.edits is None else Edits(*[x[rows] for x in self.edits])
        return replace(super().take(rows), pages=pages, edits=listed, words=words)

    def changed(self, kept: Kept | None, function: Term, *operands: Tensor) -> Self:
        """After a cut, only the blocks that keep a token are worked on and stored."""
        if (kept is None and self.pages is None) or any(x.shape[1] != 1 for x in operands):
            return super().changed(kept, function, *operands)
        if kept is None:
            kept = Kept(*[torch.full_like(self.top, x) for x in (Window.lowest_floor(), torch.nan)])
        live = (self.maxima >= self.stored(kept.floor)) | self.maxima.isnan()
        rows, blocks = nonzero(live.float()).unbind(dim=1)
        logits = operators.read_blocks(self.parts, rows, blocks)
        token_ids = (blocks * BLOCK_SIZE).float()[:, None] + self.lanes
        floor, only, *own = [self.stored(each)[rows] for each in (*kept, *operands)]
        store = function(edits.within(Kept(floor, only), logits, token_ids), token_ids, *own)
        places = torch.arange(rows.shape[0], dtype=torch.int32, device=rows.device)
        pages = places.new_full(live.shape, -1).index_put((rows, blocks), places)
        return replace(self, pages=pages, store=store.float(), edits=None, words=None)._scanned()

    def edited(
        self,
        kept: Kept | None,
        token_ids: Tensor,
        change: Callable[[Tensor, Tensor], Tensor],
        amounts: Tensor,
        reduce: Literal["sum", "amax"] | None,
    ) -> Self:
        own = self._only(kept)
        if reduce is not None:
            amounts = operators.tally(token_ids, amounts, self.vocab, reduce == "sum")
        before = own.logits_at(token_ids)
        after = change(before, amounts).float().expand_as(before)
        maxima, starts, edited_ids, values = operators.patch(own.parts, token_ids, before, after)
        return replace(own, edits=Edits(starts, edited_ids, values))._with_maxima(maxima)

    def allowing(self, kept: Kept | None, token_ids: Tensor, rows: Tensor) -> Self:
        return self.allowing_bits(kept, operators.pack_ids(token_ids, self.vocab).where(rows, -1))

    def allowing_bits(self, kept: Kept | None, words: Tensor) -> Self:
        own = self._only(kept)
        if own.words is not None:
            shared = torch.sym_min(words.shape[1], own.words.shape[1])
            places = torch.arange(shared, device=words.device)
            words = words[:, places] & own.words[:, places]
        return replace(own, words=words)._scanned()

    def writable(self, is_writable: bool) -> Self:
        return self

    @property
    def _is_changed(self) -> bool:
        return self.pages is not None or self.edits is not None or self.words is not None

    def _only(self, kept: Kept | None) -> Self:
        return self if kept is None else self.changed(kept, lambda logits, _: logits)

    def _scanned(self) -> Self:
        # With the old maxima left out, the compiler drops their pass if nothing else reads it.
        parts = [self.source, None, *self.parts[2:]]
        return self._with_maxima(operators.maxima(parts, self.maxima.shape[1]))

    def _with_maxima(self, maxima: Tensor) -> Self:
        return replace(self, maxima=maxima, top=maxima.amax(dim=-1, keepdim=True))

    def _read(self, rows: Tensor, blocks: Tensor) -> Tensor:
        if not self._is_changed:
            return super()._read(rows, blocks)
        logits = operators.read_blocks(
            self.parts, rows.expand_as(blocks).flatten(), blocks.flatten()
        )
        return logits.view(*blocks.shape, BLOCK_SIZE)

    def _first_column(self, blocks: Tensor) -> Tensor:
        """The operator fills a short block up at its end, so none has to slide back."""
        return blocks * BLOCK_SIZE if self._is_changed else super()._first_column(blocks)


def _columns(window: Window) -> Tensor:
    return torch.cat([window.top, window.sharpness, window.floor], dim=1).float()
