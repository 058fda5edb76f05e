"""Which tokens a rank works on: the whole blocks that begin in its chunk of the vocabulary.

Noise belongs to blocks, so only whole ones draw the token that one device would.
"""

from dataclasses import dataclass

import torch
import torch.nn.functional as F
from torch import Tensor

from sampling_graph.distributed.group import Group
from sampling_graph.primitives.blocks import BLOCK_SIZE


@dataclass(frozen=True)
class Shard:
    """This rank's share of `vocab` tokens."""

    group: Group
    vocab: int

    @property
    def is_wide_enough(self) -> bool:
        """Whether even the last chunk is a block wide, so that no block spans three ranks."""
        return self.vocab - (self.group.size - 1) * self.group.chunk(self.vocab) >= BLOCK_SIZE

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
        if self.group.chunk(self.vocab) % BLOCK_SIZE == 0:
            return chunk
        skipped = self.start - self.group.rank * self.group.chunk(self.vocab)
        missing = self.widths[self.group.rank] - (chunk.shape[1] - skipped)
        borrowed = self.group.from_next(chunk[:, :BLOCK_SIZE])
        return torch.cat([chunk[:, skipped:], borrowed[:, :missing]], dim=1)

    def join_words(self, words: Tensor) -> Tensor:
        """i32[batch, ceil(vocab / 32)], from each rank's tokens packed 32 to a word."""
        counts = [(width + 31) // 32 for width in self.widths]
        stacked = self.group.stack(F.pad(words, (0, max(counts) - words.shape[1])))
        return torch.cat([stacked[rank, :, :count] for rank, count in enumerate(counts)], dim=1)

    def _start_of(self, rank: int) -> int:
        blocks_before = (rank * self.group.chunk(self.vocab) + BLOCK_SIZE - 1) // BLOCK_SIZE
        return min(blocks_before * BLOCK_SIZE, self.vocab)
