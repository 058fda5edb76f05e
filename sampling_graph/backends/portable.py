"""The back end for any device: every shape is fixed, so nothing is read back to the host."""

from typing import Self

import torch
import torch.nn.functional as F
from torch import Tensor

from sampling_graph.backends.blocks import BLOCK_SIZE, Reduction, empty_value, realized
from sampling_graph.backends.local import LocalBackend
from sampling_graph.backends.protocol import Kept, Term, Terms
from sampling_graph.backends.window import Window
from sampling_graph.torch_internals import assume


class Portable(LocalBackend):
    """It reads every block, or after a bounded top-k only those of the largest logits."""

    def reduce(
        self, terms: Terms, how: Reduction, live: Tensor, window: Window, *operands: Tensor
    ) -> list[Tensor]:
        if self.shortlist is None or how == "max":
            own = window.map(lambda each: each[..., None])
            columns = [each[..., None] for each in operands]
            results = self._reduce(terms(self._read_all(), own, *columns), how)
        else:
            results = self._sum_shortlist(terms, how, self.shortlist, window, *operands)
        return [torch.where(live, each, empty_value(how)) for each in results]

    def take(self, rows: Tensor) -> Self:
        return super().take(realized(rows))

    def mapped(self, kept: Kept | None, function: Term, *operands: Tensor) -> Tensor:
        # Store the per-row values first. If Inductor inlined their arithmetic, the expression would
        # grow so long that it stored part of it for every token.
        columns = [realized(each) if each.shape[1] == 1 else each for each in operands]
        return super().mapped(kept, function, *columns)

    @staticmethod
    def running_sum(values: Tensor) -> Tensor:
        # CUDA splits one long scan among programs, whose sums then differ from run to run.
        blocks = in_blocks(values, 0)
        before = F.pad(blocks.sum(dim=-1).cumsum(dim=-1), (1, 0))[:, :-1]
        return (blocks.cumsum(dim=-1) + before[..., None]).flatten(1)[:, : values.shape[1]]

    @staticmethod
    def log_running_sum(logs: Tensor) -> Tensor:
        # Apple's GPUs have no float64.
        sums = in_blocks(logs, -torch.inf).logcumsumexp(dim=-1)
        before = F.pad(sums[..., -1].logcumsumexp(dim=-1), (1, 0), value=-torch.inf)[:, :-1]
        return sums.logaddexp(before[..., None]).flatten(1)[:, : logs.shape[1]]

    @staticmethod
    def _find_maxima(padded: Tensor, lanes: Tensor) -> Tensor:
        # This test makes Dynamo add a guard, from which Inductor learns that the rows are aligned
        # for 16-byte loads.
        if padded.shape[1] % 16 == 0:
            assume(padded.shape[1] % 16 == 0)
        return in_blocks(padded, -torch.inf).float().amax(dim=-1)

    def _read_all(self) -> Tensor:
        logits = in_blocks(self.padded, -torch.inf).float()
        return logits if self.rows is None else logits[self.rows]

    def _sum_shortlist(
        self, terms: Terms, how: Reduction, shortlist: Tensor, window: Window, *operands: Tensor
    ) -> list[Tensor]:
        """Outside the shortlist, a block can keep only the tokens that tie with its maximum."""

        def listed(values: Tensor) -> Tensor:
            return values.expand_as(self.maxima).gather(1, shortlist)[..., None]

        # Inductor counts these ties in the kernel that finds the maxima, so they cost no pass.
        ties = (self._read_all() == self.maxima[..., None]).sum(dim=-1)
        at_maxima = [each[..., None] for each in terms(self.maxima, window, *operands)]
        read = terms(self.read(shortlist)[0], window.map(listed), *map(listed, operands))
        pairs = zip(self._reduce(at_maxima, how), self._reduce(read, how), strict=True)
        # For int64, `scatter` would be a call to ATen.
        rows = torch.arange(shortlist.shape[0], device=shortlist.device)[:, None]
        return [(one * ties).index_put((rows, shortlist), part) for one, part in pairs]


def in_blocks(values: Tensor, filler: float) -> Tensor:
    """[batch, n] as [batch, blocks, BLOCK_SIZE]."""
    batch, width = values.shape
    # Inductor does not fuse kernels whose size is written as floor(n / 256) + 1, so round up.
    count = (width + BLOCK_SIZE - 1) // BLOCK_SIZE
    padded = F.pad(values, (0, count * BLOCK_SIZE - width), value=filler)
    return padded.view(batch, count, BLOCK_SIZE)
