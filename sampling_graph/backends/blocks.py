"""Rows of logits cut into blocks. The maximum of each block says whether it has to be read."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Literal, Self

import torch
import torch.nn.functional as F
from torch import Tensor

from sampling_graph.backends.protocol import Backend, Terms
from sampling_graph.backends.window import Window

BLOCK_SIZE = 256

# An exact sum counts in units of 2^-38, so 2^24 terms of at most 1 fit into an int64.
UNIT = 2**38

# "exact" gives int64 in those units. "count" does too, but its terms must be 0 or 1.
Reduction = Literal["sum", "exact", "count", "max"]


@dataclass(frozen=True)
class Blocks(Backend):
    """Block `b` holds the columns `[b * BLOCK_SIZE, (b + 1) * BLOCK_SIZE)` of a row.

    Attributes:
        source: float[rows, columns], as it came.
        padded: The same, padded with `-inf` if it is narrow.
        lanes: f32[BLOCK_SIZE], counting from 0.
        maxima: f32[batch, blocks]. NaN in a block that holds one.
        top: f32[batch, 1], the largest of them.
        first_id: The token id of column 0.
        rows: i64[batch], the row of `source` behind each row, or None if they are the same.
    """

    source: Tensor
    padded: Tensor
    lanes: Tensor
    maxima: Tensor
    top: Tensor
    first_id: int = 0
    rows: Tensor | None = None

    @classmethod
    def of(cls, logits: Tensor, first_id: int = 0) -> Self:
        """Summarise float[batch, columns] in one pass."""
        padded = at_least_three_blocks(logits)
        lanes = cls.stored(torch.arange(BLOCK_SIZE, dtype=torch.float32, device=logits.device))
        maxima = cls.stored(cls._find_maxima(padded, lanes))
        return cls(logits, padded, lanes, maxima, maxima.amax(dim=-1, keepdim=True), first_id)

    def take(self, rows: Tensor) -> Self:
        """The rows i64[n], which may repeat, with no copy of the logits."""
        in_source = rows if self.rows is None else self.rows[rows]
        return replace(self, maxima=self.maxima[rows], top=self.top[rows], rows=in_source)

    def read(self, blocks: Tensor) -> tuple[Tensor, Tensor]:
        """The logits and the columns, both [batch, n, BLOCK_SIZE], of `blocks`: i64[batch, n].

        A short last block is filled up with `-inf`, under columns of the block before it.
        """
        rows = torch.arange(blocks.shape[0], device=blocks.device)[:, None]
        lanes = torch.arange(BLOCK_SIZE, device=blocks.device)
        return self._read(rows, blocks), self._first_column(blocks)[..., None] + lanes

    def reduce(
        self, terms: Terms, how: Reduction, live: Tensor, window: Window, *operands: Tensor
    ) -> list[Tensor]:
        """[batch, blocks] for each of `terms(logits, window, *operands)`, reduced by block.

        Args:
            terms: Elementwise. Where the logit is `-inf`, each must leave the result as it is.
            how: How to reduce.
            live: bool[batch, blocks]. The other blocks count as empty, and need not be read.
            window: Of [batch, 1] or [batch, blocks], as is each operand.
        """
        raise NotImplementedError

    @staticmethod
    def running_sum(values: Tensor) -> Tensor:
        """The inclusive running sum along each row of [batch, n]."""
        raise NotImplementedError

    @staticmethod
    def log_running_sum(logs: Tensor) -> Tensor:
        raise NotImplementedError

    @staticmethod
    def _find_maxima(padded: Tensor, lanes: Tensor) -> Tensor:
        raise NotImplementedError

    @staticmethod
    def _add_exactly(terms: Tensor) -> Tensor:
        return to_units(terms).sum(dim=-1)

    def _reduce(self, terms: Sequence[Tensor], how: Reduction) -> list[Tensor]:
        reductions: dict[str, Callable[[Tensor], Tensor]] = {
            "sum": lambda each: each.sum(dim=-1),
            "exact": self._add_exactly,
            "count": lambda each: each.sum(dim=-1).long() * UNIT,
            "max": lambda each: each.amax(dim=-1),
        }
        return [reductions[how](each) for each in terms]

    def _read(self, rows: Tensor, blocks: Tensor) -> Tensor:
        """f32[..., BLOCK_SIZE]. The last block slides back to fit, so each is a contiguous load."""
        first = self._first_column(blocks)
        overlap = (blocks * BLOCK_SIZE - first).float()
        rows = rows if self.rows is None else self.rows[rows]
        logits = self.padded.unfold(1, BLOCK_SIZE, 1)[rows, first].float()
        return logits.masked_fill(self.lanes < overlap[..., None], -torch.inf)

    def _first_column(self, blocks: Tensor) -> Tensor:
        return (blocks * BLOCK_SIZE).clamp(max=self.padded.shape[1] - BLOCK_SIZE)


def at_least_three_blocks(logits: Tensor) -> Tensor:
    """Pad a narrow row, so that no kernel needs a special case for one block or less."""
    if logits.shape[1] >= 3 * BLOCK_SIZE:
        return logits
    return F.pad(logits, (0, 3 * BLOCK_SIZE - logits.shape[1]), value=-torch.inf)


def realized(values: Tensor) -> Tensor:
    """The same values, which Inductor computes once and stores. `as_strided` forces that."""
    values = values.contiguous()
    return values.as_strided(values.shape, values.stride())


def to_units(terms: Tensor) -> Tensor:
    return (terms * UNIT).round().long()


def empty_value(how: Reduction) -> float:
    """What a block without tokens reduces to."""
    return -torch.inf if how == "max" else 0
