"""The inverse of a row's cumulative distribution: the draw from a uniform that the caller gives."""

import torch
import torch.nn.functional as F
from torch import Tensor

_BLOCK = 256


class Cdf:
    """The inclusive running sums of float[batch, vocab].

    It sums each block of a row, searches those sums, and scans one block. So a compiled graph
    stores nothing of [batch, vocab], and no draw copies a row.
    """

    def __init__(self, probs: Tensor) -> None:
        self._probs, self._vocab = probs, probs.shape[1]
        self._masses = _in_blocks(probs).float().clamp(min=0).sum(dim=-1)
        # CUDA splits one long scan among programs, whose sums then differ from run to run.
        groups = _in_blocks(self._masses)
        before = F.pad(groups.sum(dim=-1).cumsum(dim=-1), (1, 0))[:, :-1]
        sums = (groups.cumsum(dim=-1) + before[..., None]).flatten(1)
        self._edges = F.pad(sums[:, : self._masses.shape[1]], (1, 0))

    def search(self, rows: Tensor, levels: Tensor, may_equal: bool = False) -> Tensor:
        """i64[n, 1]: in each of `rows`, i64[n], the first token whose sum exceeds f32[n, 1].

        It has a positive probability. Where no sum is large enough it is the last such token,
        and where there is none, the last token.
        """
        block = _first_above(self._masses[rows], self._edges[rows, 1:], levels, may_equal)
        probs, _, before = self._read(rows, block)
        lane = _first_above(probs, before + probs.cumsum(dim=-1), levels, may_equal)
        return (block * _BLOCK + lane).clamp(max=self._vocab - 1)

    def at(self, rows: Tensor, token_ids: Tensor) -> Tensor:
        """f32[n, 1]: in each of `rows`, the sum up to and including i64[n, 1]."""
        probs, ids, before = self._read(rows, token_ids // _BLOCK)
        return before + torch.where(ids <= token_ids, probs, 0).sum(dim=-1, keepdim=True)

    def _read(self, rows: Tensor, block: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """The probabilities and the ids in one block of each of `rows`, and the sum before it."""
        ids = block * _BLOCK + torch.arange(_BLOCK, device=block.device)
        probs = self._probs[rows[:, None], ids.clamp(max=self._vocab - 1)].float().clamp(min=0)
        return probs.where(ids < self._vocab, 0), ids, self._edges[rows[:, None], block]


def _in_blocks(values: Tensor) -> Tensor:
    """[batch, n] as [batch, blocks, _BLOCK], padded with 0."""
    batch, width = values.shape
    count = (width + _BLOCK - 1) // _BLOCK
    return F.pad(values, (0, count * _BLOCK - width)).view(batch, count, _BLOCK)


def _first_above(masses: Tensor, sums: Tensor, levels: Tensor, may_equal: bool) -> Tensor:
    """A parallel scan can rise by a rounding error at a mass of 0, which must not be picked."""
    count = masses.shape[1]
    places = torch.arange(count, dtype=torch.int32, device=masses.device)
    is_above = (sums >= levels if may_equal else sums > levels) & (masses > 0)
    # One reduction finds both: the places above come first, and then the others from the last.
    order = torch.where(is_above, places, 2 * count - places).where(masses > 0, 2 * count + 1)
    least = order.amin(dim=-1, keepdim=True).long()
    return torch.where(least < count, least, (2 * count - least) % count)
