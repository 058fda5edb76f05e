"""The largest logits of each row, found without looking at most of it.

The `k` largest logits lie in the `k` blocks with the largest maxima.
"""

import torch
from torch import Tensor

from sampling_graph.primitives.blocks import BLOCK_SIZE, Blocks
from sampling_graph.primitives.floats import from_ordinal, to_ordinal
from sampling_graph.primitives.target import computed_once

# Beyond this many tokens, a search is cheaper than a head.
MAX_HEAD = 256

_FOLD = 16


def largest_logits(blocks: Blocks, k: int) -> tuple[Tensor, Tensor]:
    """The `k <= MAX_HEAD` largest logits, f32[batch, k] descending, and the blocks read."""
    shortlist, bar = _select(to_ordinal(blocks.maxima), k)
    logits, _ = blocks.read(shortlist)
    # The same argument again, on groups of 16, leaves `topk` a sixteenth of the work.
    groups = logits.unflatten(2, (_FOLD, BLOCK_SIZE // _FOLD)).transpose(2, 3)
    best, bar = _select(_levelled(groups.amax(dim=-1), bar), k)
    rows = torch.arange(best.shape[0], device=best.device)[:, None]
    finalists = groups[rows, best // _FOLD, best % _FOLD]
    return computed_once(from_ordinal(_levelled(finalists, bar).topk(k).values)), shortlist


def _select(ordinals: Tensor, k: int) -> tuple[Tensor, Tensor]:
    """Where up to `k` of the largest are, and an ordinal that `k` of the row's logits exceed."""
    values, places = ordinals.topk(min(k, ordinals.shape[1]), sorted=False)
    is_short = places.new_ones(()) * k > ordinals.shape[1]
    bar = values.amin(dim=-1, keepdim=True).clamp(min=1 - 2**31) - 1
    return places, bar.masked_fill(is_short, -(2**31))


def _levelled(logits: Tensor, bar: Tensor) -> Tensor:
    """Flat ordinals: a CPU's `topk` is 2.5 times faster on integers that are mostly equal."""
    ordinals = to_ordinal(computed_once(logits).flatten(1))
    return ordinals.maximum(computed_once(bar)) if logits.is_cpu else ordinals


def likeliest_tokens(blocks: Blocks, n: int) -> Tensor:
    """i64[batch, n]: the ids of the `n` largest logits, best first, lowest id among equals."""
    count = blocks.maxima.shape[1]
    block_ids = torch.arange(count, device=blocks.maxima.device)
    shortlist = rank_keys(blocks.maxima, block_ids).topk(min(n, count), sorted=False).indices
    logits, token_ids = blocks.read(shortlist)
    is_filler = token_ids < shortlist[..., None] * BLOCK_SIZE
    keys = rank_keys(logits, token_ids).masked_fill(is_filler, -(2**63))
    return token_ids.flatten(1).gather(1, keys.flatten(1).topk(n).indices)


def rank_keys(logits: Tensor, ids: Tensor) -> Tensor:
    """Distinct integers in the order of rank, since `topk` breaks ties as it likes."""
    return (to_ordinal(logits).long() << 32) - ids
