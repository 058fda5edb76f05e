"""The search for a cutoff as one Triton kernel, since Inductor cannot loop for each row."""

import torch
import triton
import triton.language as tl
from torch import Tensor

from sampling_graph.backends.blocks import BLOCK_SIZE

SETTINGS = {"BLOCK": BLOCK_SIZE, "TILE": 8, "PIVOTS": 8}
WARPS = 8


@torch.library.custom_op("sampling_graph::search_rows", mutates_args=())
def search_rows(
    logits: Tensor, maxima: Tensor, blocks: Tensor, columns: Tensor, by_odds: bool, spare_bits: int
) -> Tensor:
    """`Backend.cutoff`, f32[batch, 1].

    Args:
        logits: float[batch, vocab], in any layout.
        maxima: f32[batch, blocks], descending.
        blocks: i64[batch, blocks], the block that each of `maxima` belongs to.
        columns: f32[batch, 4]: the largest logit, the sharpness, the target and the floor.
        by_odds: Whether a token weighs its odds, and not 1.
        spare_bits: How many trailing bits are 0 in the float32 of every logit.
    """
    cutoffs = columns.new_empty((len(logits), 1))
    tables = maxima.contiguous(), blocks.contiguous(), columns.contiguous(), cutoffs
    sizes = *logits.stride(), logits.shape[1], maxima.shape[1]
    with torch.cuda.device_of(logits):
        kernel[(len(logits),)](
            logits, *tables, *sizes, by_odds, spare_bits, **SETTINGS, num_warps=WARPS
        )
    return cutoffs


@search_rows.register_fake
def _(logits: Tensor, *_: object) -> Tensor:
    return logits.new_empty((logits.shape[0], 1), dtype=torch.float32)


@triton.jit
def _to_ordinal(values: tl.tensor) -> tl.tensor:
    bits = values.to(tl.int32, bitcast=True)
    return tl.where(bits < 0, -(bits & 0x7FFFFFFF), bits).to(tl.int64)


@triton.jit
def _from_ordinal(ordinals: tl.tensor) -> tl.tensor:
    magnitude = tl.abs(ordinals).to(tl.int32).to(tl.float32, bitcast=True)
    return tl.where(ordinals < 0, -magnitude, magnitude)


@triton.jit
def _round(values: tl.tensor) -> tl.tensor:
    """To the nearest even integer, for values that are not negative."""
    return tl.where(values < 2.0**23, values + 2.0**23 - 2.0**23, values)


@triton.jit
def kernel(
    logits: tl.tensor,
    maxima: tl.tensor,
    blocks: tl.tensor,
    columns: tl.tensor,
    cutoffs: tl.tensor,
    row_stride: tl.tensor,
    token_stride: tl.tensor,
    vocab: tl.tensor,
    count: tl.tensor,
    BY_ODDS: tl.constexpr,
    SPARE: tl.constexpr,
    BLOCK: tl.constexpr,
    TILE: tl.constexpr,
    PIVOTS: tl.constexpr,
) -> None:
    row = tl.program_id(0).to(tl.int64)
    logits += row * row_stride
    maxima += row * count
    blocks += row * count
    top = tl.load(columns + 4 * row)
    sharpness = tl.load(columns + 4 * row + 1)
    target = tl.load(columns + 4 * row + 2)
    floor = tl.load(columns + 4 * row + 3)
    is_searched = (target < float("inf")) & (top >= floor)
    needed = tl.ceil(tl.where(is_searched, target, 0) * 2.0**38).to(tl.int64)

    # The cutoff is one of the values from `low` to `high`, and each pass keeps a ninth of them.
    low = _to_ordinal(floor) >> SPARE
    high = tl.where(is_searched, _to_ordinal(top) >> SPARE, low)
    while low < high:
        step = (high - low) // (PIVOTS + 1) + 1
        ordinals = low + step * (tl.arange(0, PIVOTS) + 1)
        pivots = _from_ordinal(tl.minimum(ordinals, high) << SPARE)
        least = _from_ordinal((low + step) << SPARE)
        sums = tl.zeros((PIVOTS, BLOCK), tl.int64)
        first = 0
        while tl.load(maxima + first, first < count, other=float("-inf")) >= least:
            ranks = first + tl.arange(0, TILE)
            tile = tl.load(blocks + ranks, ranks < count, other=count).to(tl.int32)
            ids = tile[:, None] * BLOCK + tl.arange(0, BLOCK)[None, :]
            x = tl.load(logits + ids.to(tl.int64) * token_stride, ids < vocab, other=0).to(
                tl.float32
            )
            x = tl.where(ids < vocab, x, float("-inf"))
            weights = tl.full((TILE, BLOCK), 1, tl.float32)
            if BY_ODDS:
                weights = tl.where(x == top, 1, tl.exp2((x - top) * sharpness * 1.4426950408889634))
            units = _round(weights * 2.0**38).to(tl.int64)
            reaches = x[None, :, :] >= pivots[:, None, None]
            sums += tl.sum(tl.where(reaches, units[None, :, :], 0), axis=1)
            first += TILE
        low += step * tl.sum(((tl.sum(sums, axis=1) >= needed) & (ordinals <= high)).to(tl.int64))
        high = tl.minimum(high, low + step - 1)
    found = _from_ordinal(low << SPARE)
    tl.store(cutoffs + row, tl.where(is_searched & (found > floor), found, floor))
