"""The largest logits of each row, found without reading most of it.

The `k` largest logits lie in the `k` blocks with the largest maxima.
"""

from collections.abc import Callable

import torch
from torch import Tensor

from sampling_graph.backends.blocks import BLOCK_SIZE, Blocks
from sampling_graph.numerics.floats import from_ordinal, to_ordinal

# Beyond this many tokens, a search for the cutoff is cheaper than listing them.
MAX_LEADING = 256

_GROUP_SIZE = 16


def largest_logits(
    blocks: Blocks, k: int, prepare: Callable[[Tensor, Tensor], Tensor]
) -> tuple[Tensor, Tensor]:
    """The `k <= MAX_LEADING` largest logits, f32[batch, k] descending, and the blocks read.

    `prepare(ordinals, bound)` may change the ordinals below the bound, to speed up `topk`.
    """

    def ordinals(logits: Tensor, bound: Tensor) -> Tensor:
        return prepare(to_ordinal(blocks.stored(logits).flatten(1)), bound)

    shortlist, bound = _select(to_ordinal(blocks.maxima), k)
    logits, _ = blocks.read(shortlist)
    # The same argument again, on groups of 16, leaves `topk` a sixteenth of the work.
    groups = logits.unflatten(2, (_GROUP_SIZE, BLOCK_SIZE // _GROUP_SIZE)).transpose(2, 3)
    best, bound = _select(ordinals(groups.amax(dim=-1), bound), k)
    rows = torch.arange(best.shape[0], device=best.device)[:, None]
    finalists = groups[rows, best // _GROUP_SIZE, best % _GROUP_SIZE]
    return blocks.stored(from_ordinal(ordinals(finalists, bound).topk(k).values)), shortlist


def _select(ordinals: Tensor, k: int) -> tuple[Tensor, Tensor]:
    """Where up to `k` of the largest are, and an ordinal that `k` of the row's logits exceed."""
    values, places = ordinals.topk(min(k, ordinals.shape[1]), sorted=False)
    is_short = places.new_ones(()) * k > ordinals.shape[1]
    bound = values.amin(dim=-1, keepdim=True).clamp(min=1 - 2**31) - 1
    return places, bound.masked_fill(is_short, -(2**31))


def likeliest_columns(blocks: Blocks, n: int) -> Tensor:
    """i64[batch, n]: the columns of the `n` largest logits, best first, lowest among equals."""
    count = blocks.maxima.shape[1]
    block_ids = torch.arange(count, device=blocks.maxima.device)
    shortlist = rank_keys(blocks.maxima, block_ids).topk(min(n, count), sorted=False).indices
    logits, columns = blocks.read(shortlist)
    is_filler = columns < shortlist[..., None] * BLOCK_SIZE
    keys = rank_keys(logits, columns).masked_fill(is_filler, -(2**63))
    return columns.flatten(1).gather(1, keys.flatten(1).topk(n).indices)


def rank_keys(logits: Tensor, ids: Tensor) -> Tensor:
    """Distinct integers in the order of rank, since `topk` breaks ties as it likes."""
    # A NaN whose sign bit is set would otherwise rank below the padding.
    return (to_ordinal(logits.masked_fill(logits.isnan(), torch.inf)).long() << 32) - ids
