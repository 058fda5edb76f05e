"""Rows of logits cut into blocks, with each block's maximum: the summary that steers all work."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Self

import torch
import torch.nn.functional as F
from torch import Tensor

from sampling_graph.primitives.target import computed_once, is_adaptive

BLOCK_SIZE = 256

# Maps some blocks' logits, and a column for each operand, to the elementwise terms of some sums.
Terms = Callable[..., Sequence[Tensor]]


@dataclass(frozen=True)
class Blocks:
    """Block `b` holds the tokens `[b * BLOCK_SIZE, (b + 1) * BLOCK_SIZE)` of a row.

    Attributes:
        logits: float[batch, width], padded with `-inf` if the vocabulary is tiny.
        lanes: f32[BLOCK_SIZE], counting from 0.
        maxima: f32[batch, blocks]. NaN in a block that holds one.
        top: f32[batch, 1], the largest of them.
        shortlist: i64[batch, n], or None. A promise that no sum needs the other blocks, except
            for the tokens that tie with their maximum.
    """

    logits: Tensor
    lanes: Tensor
    maxima: Tensor
    top: Tensor
    shortlist: Tensor | None = None

    @classmethod
    def of(cls, logits: Tensor) -> Self:
        """Summarise float[batch, vocab] in one pass."""
        # Padding tiny rows spares every kernel the cases of less than a block and of one block.
        if logits.shape[1] < 3 * BLOCK_SIZE:
            logits = F.pad(logits, (0, 3 * BLOCK_SIZE - logits.shape[1]), value=-torch.inf)
        lanes = computed_once(torch.arange(BLOCK_SIZE, dtype=torch.float32, device=logits.device))
        maxima = computed_once(_find_maxima(logits, lanes))
        return cls(logits, lanes, maxima, maxima.amax(dim=-1, keepdim=True))

    def read(self, blocks: Tensor) -> tuple[Tensor, Tensor]:
        """The logits and the token ids, both [batch, n, BLOCK_SIZE], of `blocks`: i64[batch, n].

        A short last block is filled up with `-inf`, under ids that belong to the block before.
        """
        rows = torch.arange(blocks.shape[0], device=blocks.device)[:, None]
        lanes = torch.arange(BLOCK_SIZE, device=blocks.device)
        token_ids = _first_lane_id(self.logits, blocks)[..., None] + lanes
        return _read(self.logits, self.lanes, rows, blocks), token_ids

    def sums(self, terms: Terms, live: Tensor, *operands: Tensor) -> list[Tensor]:
        """Add up each of `terms(logits, *operands)` within each block.

        Args:
            terms: Elementwise, and 0 wherever the logit is `-inf`.
            live: bool[batch, blocks]. The other blocks sum to 0, and a CPU does not read them.
            operands: Each [batch, 1] or [batch, blocks].

        Returns:
            One [batch, blocks] tensor for each term.
        """
        operands = tuple(operand.expand_as(live) for operand in operands)
        if is_adaptive(self.logits):
            return self._sum_live(terms, live, operands)
        if self.shortlist is None:
            sums = _sum(terms, _read_all(self.logits), operands)
        else:
            sums = self._sum_shortlist(terms, self.shortlist, operands)
        return [torch.where(live, block_sum, 0) for block_sum in sums]

    def read_live(self, live: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """The logits, f32[n, BLOCK_SIZE], and the row and block, i64[n], of the `live` blocks.

        For adaptive lowerings only, since `n` depends on the data.
        """
        # Inductor's C++ stores floats several times faster than it stores bools.
        rows, blocks = live.float().nonzero().unbind(dim=1)
        return _read(self.logits, self.lanes, rows, blocks), rows, blocks

    def _sum_live(self, terms: Terms, live: Tensor, operands: Sequence[Tensor]) -> list[Tensor]:
        logits, rows, blocks = self.read_live(live)
        sums = _sum(terms, logits, [operand[rows, blocks] for operand in operands])
        return [part.new_zeros(live.shape).index_put((rows, blocks), part) for part in sums]

    def _sum_shortlist(
        self, terms: Terms, shortlist: Tensor, operands: Sequence[Tensor]
    ) -> list[Tensor]:
        # Inductor counts these ties in the kernel that finds the maxima, so they cost no pass.
        ties = (_read_all(self.logits) == self.maxima[..., None]).sum(dim=-1)
        logits, _ = self.read(shortlist)
        sums = _sum(terms, logits, [operand.gather(1, shortlist) for operand in operands])
        return [
            (at_maximum * ties).scatter(1, shortlist, part)
            for at_maximum, part in zip(terms(self.maxima, *operands), sums, strict=True)
        ]


def _sum(terms: Terms, logits: Tensor, operands: Sequence[Tensor]) -> list[Tensor]:
    return [term.sum(dim=-1) for term in terms(logits, *(each[..., None] for each in operands))]


def _first_lane_id(logits: Tensor, blocks: Tensor) -> Tensor:
    return (blocks * BLOCK_SIZE).clamp(max=logits.shape[1] - BLOCK_SIZE)


def _read(logits: Tensor, lanes: Tensor, rows: Tensor, blocks: Tensor) -> Tensor:
    """f32[..., BLOCK_SIZE]. The last block slides back to fit, so each is a contiguous load."""
    first = _first_lane_id(logits, blocks)
    overlap = (blocks * BLOCK_SIZE - first).float()
    window = logits.unfold(1, BLOCK_SIZE, 1)[rows, first].float()
    return window.masked_fill(lanes < overlap[..., None], -torch.inf)


def _read_all(logits: Tensor) -> Tensor:
    """f32[batch, blocks, BLOCK_SIZE]."""
    batch, width = logits.shape
    # A CPU always has a last block for the rest, even an empty one. On a GPU, a sum in a size
    # would stop Inductor from fusing.
    count = width // BLOCK_SIZE + 1 if logits.is_cpu else (width + BLOCK_SIZE - 1) // BLOCK_SIZE
    padded = F.pad(logits, (0, count * BLOCK_SIZE - width), value=-torch.inf)
    return padded.view(batch, count, BLOCK_SIZE).float()


def _find_maxima(logits: Tensor, lanes: Tensor) -> Tensor:
    if not logits.is_cpu:
        return _read_all(logits).amax(dim=-1)
    # Padding is a free mask on a GPU, but slows a CPU by 2.5 times.
    whole = logits.unfold(1, BLOCK_SIZE, BLOCK_SIZE).amax(dim=-1)
    is_counted = lanes < BLOCK_SIZE - logits.shape[1] % BLOCK_SIZE
    rest = logits[:, -BLOCK_SIZE:].masked_fill(is_counted, -torch.inf).amax(dim=-1, keepdim=True)
    return torch.cat([whole, rest], dim=1).float()


@dataclass(frozen=True, kw_only=True)
class IndexedBlocks(Blocks):
    """The blocks of `source.logits[rows]`, with no copy of a row. `logits` are the source's.

    Attributes:
        source: The summary of each distinct row.
        rows: i64[batch], in range.
        shares_sums: A promise that equal `rows` get equal operands, so each is summed only once.
    """

    source: Blocks
    rows: Tensor
    shares_sums: bool

    def read(self, blocks: Tensor) -> tuple[Tensor, Tensor]:
        lanes = torch.arange(BLOCK_SIZE, device=blocks.device)
        token_ids = _first_lane_id(self.logits, blocks)[..., None] + lanes
        return _read(self.logits, self.lanes, self.rows[:, None], blocks), token_ids

    def sums(self, terms: Terms, live: Tensor, *operands: Tensor) -> list[Tensor]:
        if self.shares_sums:
            sums = self._sum_source(terms, live, operands)
        elif is_adaptive(self.logits):
            return super().sums(terms, live, *operands)
        else:
            sums = _sum(terms, _read_all(self.logits)[self.rows], operands)
        return [torch.where(live, block_sum, 0) for block_sum in sums]

    def read_live(self, live: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        rows, blocks = live.float().nonzero().unbind(dim=1)
        return _read(self.logits, self.lanes, self.rows[rows], blocks), rows, blocks

    def _sum_source(self, terms: Terms, live: Tensor, operands: Sequence[Tensor]) -> list[Tensor]:
        wanted = torch.ones_like(self.source.maxima)
        if is_adaptive(self.logits):
            wanted = torch.zeros_like(wanted).index_put((self.rows,), live.float(), accumulate=True)
        operands = [
            each.new_zeros(wanted.shape[0], each.shape[1]).index_put((self.rows,), each)
            for each in operands
        ]
        return [each[self.rows] for each in self.source.sums(terms, wanted > 0, *operands)]


def index_rows(source: Blocks, rows: Tensor, *, shares_sums: bool) -> IndexedBlocks:
    """`source` with a row for each of `rows`, which may repeat."""
    summary = source.logits, source.lanes, source.maxima[rows], source.top[rows]
    return IndexedBlocks(*summary, source=source, rows=rows, shares_sums=shares_sums)
