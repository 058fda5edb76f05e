"""The inverse of a row's cumulative distribution: the draw from a uniform that the caller gives.

A CPU writes the running sum out and searches it, which is the reference. Any other device sums
each block, searches those sums, and scans one block, so that it stores nothing of [batch, vocab].
The two add in different orders, so they can differ within rounding of a boundary.
"""

from dataclasses import dataclass
from typing import Protocol

import torch
import torch.nn.functional as F
from torch import Tensor

from sampling_graph.backends import backend_for
from sampling_graph.backends.blocks import BLOCK_SIZE, Blocks
from sampling_graph.backends.cpu import Cpu
from sampling_graph.backends.window import Window

# Four rounds of this many probes cover the largest vocabulary.
_PROBES = 64


class Cdf(Protocol):
    """The inclusive running sums of some rows of probabilities."""

    def search(self, rows: Tensor, levels: Tensor) -> Tensor:
        """i64[n, 1]: in each of `rows`, i64[n], the first token whose sum exceeds f32[n, 1].

        It has a positive probability. Where no sum is large enough it is the last such token,
        and where there is none, the last token.
        """

    def at(self, rows: Tensor, token_ids: Tensor) -> Tensor:
        """f32[n, 1]: in each of `rows`, the sum up to and including i64[n, 1]."""


def cdf_of(probs: Tensor) -> Cdf:
    """For the device of `probs`: float32, bfloat16 or float16 [batch, vocab]."""
    backend = backend_for(probs.device)
    if backend is Cpu:
        return _Scanned(probs.cumsum(dim=-1, dtype=torch.float32), _last_positive(probs))
    blocks = backend.of(probs)
    live, window = torch.ones_like(blocks.maxima) > 0, Window.open(blocks.top)
    (masses,) = blocks.reduce(lambda each, _: [each.clamp(min=0)], "sum", live, window)
    return _Blocked(blocks, masses, F.pad(blocks.running_sum(masses), (1, 0)), probs.shape[1])


@dataclass(frozen=True)
class _Scanned:
    sums: Tensor
    fallback: Tensor

    def search(self, rows: Tensor, levels: Tensor) -> Tensor:
        # Search by repeated probes. `searchsorted` would need its own copy of the row for every
        # uniform.
        probes = torch.arange(1, _PROBES + 1, device=rows.device)
        passed, last = torch.zeros_like(rows)[:, None], self.sums.shape[1] - 1
        for stride in (_PROBES**3, _PROBES**2, _PROBES, 1):
            sums = self.at(rows, (passed + probes * stride - 1).clamp(max=last))
            passed = passed + stride * (~(sums > levels.clamp(min=0))).sum(dim=-1, keepdim=True)
        return passed.minimum(self.fallback[rows])

    def at(self, rows: Tensor, token_ids: Tensor) -> Tensor:
        return self.sums[rows[:, None], token_ids]


@dataclass(frozen=True)
class _Blocked:
    """`masses` is f32[batch, blocks], and `edges` has a 0 and then their running sum."""

    blocks: Blocks
    masses: Tensor
    edges: Tensor
    vocab: int

    def search(self, rows: Tensor, levels: Tensor) -> Tensor:
        block = _first_above(self.masses[rows], self.edges[rows, 1:], levels)
        probs, token_ids, before = self._read(rows, block)
        lane = _first_above(probs, before + probs.cumsum(dim=-1), levels)
        return (token_ids[:, :1] + lane).clamp(max=self.vocab - 1)

    def at(self, rows: Tensor, token_ids: Tensor) -> Tensor:
        probs, ids, before = self._read(rows, token_ids // BLOCK_SIZE)
        return before + torch.where(ids <= token_ids, probs, 0).sum(dim=-1, keepdim=True)

    def _read(self, rows: Tensor, block: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        probs, token_ids = self.blocks.take(rows).read(block)
        return probs[:, 0].clamp(min=0), token_ids[:, 0], self.edges[rows[:, None], block]


def _first_above(masses: Tensor, sums: Tensor, levels: Tensor) -> Tensor:
    """The first place whose running sum is above the level, and whose own mass is not 0.

    A parallel scan's rounding can make the sum rise at a mass of 0, and that place must not be
    picked.
    """
    is_above = (sums > levels) & (masses > 0)
    first = torch.where(is_above, _positions(masses), torch.inf).amin(dim=-1, keepdim=True)
    return first.minimum(_last_positive(masses)).long()


def _last_positive(masses: Tensor) -> Tensor:
    """i64[batch, 1]: the last position with a positive mass, or else the last of all."""
    last = torch.where(masses > 0, _positions(masses), -1).amax(dim=-1, keepdim=True).long()
    return torch.where(last < 0, masses.shape[1] - 1, last)


def _positions(masses: Tensor) -> Tensor:
    positions = torch.arange(masses.shape[1], dtype=torch.float32, device=masses.device)
    return backend_for(masses.device).stored(positions)
