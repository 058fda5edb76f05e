"""Which tokens a rank works on: the whole blocks that begin in its chunk of the columns.

Noise belongs to blocks, so only whole ones draw the token that one device would.
"""

from dataclasses import dataclass

import torch
import torch.nn.functional as F
from torch import Tensor

from sampling_graph.backends.blocks import BLOCK_SIZE
from sampling_graph.backends.sharded.group import Group


@dataclass(frozen=True)
class Shard:
    """This rank's share of `vocab` tokens, where each rank was given `chunk` columns."""

    group: Group
    vocab: int
    chunk: int

    @property
    def is_wide_enough(self) -> bool:
        """Whether even the last chunk is a block wide, so that no block spans three ranks."""
        return self.vocab - (self.group.size - 1) * self.chunk >= BLOCK_SIZE

    @property
    def start(self) -> int:
        """The first token."""
        return self._start_of(self.group.rank)

    @property
    def widths(self) -> list[int]:
        """How many tokens each rank works on."""
        return [self._start_of(rank + 1) - self._start_of(rank) for rank in range(self.group.size)]

    def aligned(self, chunk: Tensor) -> Tensor:
        """The logits of this rank's blocks, from those of its chunk."""
        skipped, width = self.start - self.group.rank * self.chunk, self.widths[self.group.rank]
        if self.chunk % BLOCK_SIZE == 0:
            return chunk[:, :width]
        borrowed = self.group.from_next(chunk[:, :BLOCK_SIZE])
        return torch.cat([chunk[:, skipped:], borrowed], dim=1)[:, :width]

    def join(self, values: Tensor, per_column: int = 1) -> Tensor:
        """Every rank's [batch, n] side by side, where a column stands for `per_column` tokens."""
        counts = [(width + per_column - 1) // per_column for width in self.widths]
        stacked = self.group.stack(F.pad(values, (0, max(counts) - values.shape[1])))
        return torch.cat([stacked[rank, :, :count] for rank, count in enumerate(counts)], dim=1)

    def _start_of(self, rank: int) -> int:
        blocks_before = (rank * self.chunk + BLOCK_SIZE - 1) // BLOCK_SIZE
        return min(blocks_before * BLOCK_SIZE, self.vocab)
