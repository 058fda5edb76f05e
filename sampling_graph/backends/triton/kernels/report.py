"""One program for each row: the likeliest tokens, and the scores and rank of the sampled one."""

import triton
import triton.language as tl

from sampling_graph.backends import head
from sampling_graph.backends.triton.kernels import numbers
from sampling_graph.backends.triton.kernels.numbers import INFINITY, UNIT, Scale
from sampling_graph.backends.triton.kernels.reading import (
    BLOCK,
    TILE,
    Logits,
    Scratch,
    list_blocks,
    load_per_block,
    own_row,
    own_scratch,
    read,
    read_tile,
)
from sampling_graph.backends.triton.kernels.search import find_cutoff, weigh

MAX_HEAD = tl.constexpr(head.MAX_HEAD)
LOWEST = tl.constexpr(-3.4028234663852886e38)


@triton.jit(do_not_specialize=["n"])
def report_rows(
    logits: Logits,
    maxima_in: tl.tensor,
    masses: tl.tensor,
    sampled: tl.tensor,
    valid: tl.tensor,
    n: tl.tensor,
    token_ids_out: tl.tensor,
    values_out: tl.tensor,
    ranks_out: tl.tensor,
    scratch_out: tl.tensor,
    SPARE: tl.constexpr,
    BLOCKS: tl.constexpr,
) -> None:
    """See `operators.report`."""
    row, places = own_row(), tl.arange(0, MAX_HEAD)
    scratch = own_scratch(scratch_out, logits.block_count)
    maxima = load_per_block(maxima_in, logits.block_count, BLOCKS)
    # Ranked as the largest, a NaN would take the search outside the floats.
    maxima = tl.where(maxima != maxima, INFINITY, maxima)
    scale = Scale(tl.max(maxima, 0), tl.full((), 1.0, tl.float32), tl.zeros((), tl.int1))
    token_ids = places
    if n > 0:
        token_ids = _likeliest(logits, scratch, maxima, scale, n, SPARE)
    values = read(logits, token_ids >> 5, token_ids & 31, True)

    first = row * n
    if sampled is not None:
        token_id, is_valid = tl.load(sampled + row).to(tl.int32), tl.load(valid + row)
        value, rank = read(logits, token_id >> 5, token_id & 31, True), tl.zeros((), tl.int64)
        if is_valid:
            unlisted = tl.full((), -1, tl.int32)
            rank = weigh(logits, scratch, maxima, scale, value, scale.is_probs, unlisted) // UNIT
            rank = tl.where(value == -INFINITY, logits.vocab, rank)
        if masses is not None:
            shares = tl.maximum(load_per_block(masses, logits.block_count, BLOCKS), 0.0)
            log_mass = tl.log(tl.sum(shares * numbers.odds(maxima, scale), 0))
            value = numbers.gaps(value, scale) - log_mass
            values = numbers.gaps(values, scale) - log_mass
        values = tl.where(is_valid, values, -INFINITY)
        first += row + 1
        tl.store(token_ids_out + first - 1, token_id)
        tl.store(values_out + first - 1, tl.where(is_valid, value, -INFINITY))
        tl.store(ranks_out + row, rank)
    tl.store(token_ids_out + first + places, token_ids, places < n)
    tl.store(values_out + first + places, values, places < n)


@triton.jit
def _likeliest(
    logits: Logits,
    scratch: Scratch,
    maxima: tl.tensor,
    scale: Scale,
    n: tl.tensor,
    SPARE: tl.constexpr,
) -> tl.tensor:
    """i32[MAX_HEAD]: the ids of the `n` largest logits, best first, lowest id among equals."""
    last, floor = tl.full((), -INFINITY, tl.float32), tl.full((), LOWEST, tl.float32)
    if scale.top >= floor:
        needed, unlisted = n.to(tl.int64) * UNIT, tl.full((), -1, tl.int32)
        last, _ = find_cutoff(
            logits, scratch, maxima, scale, floor, scale.is_probs, needed, unlisted, SPARE
        )

    # Fewer than `n` tokens lie above the last logit. The first of its ties fill the list up.
    is_tied = maxima == last
    is_live = (maxima > last) | (is_tied & (tl.cumsum(is_tied.to(tl.int32), 0) <= n))
    count = list_blocks(logits, scratch, is_live)
    higher_ids = scratch.listed.to(tl.pointer_type(tl.int32))
    tied_ids, ranked_ids = higher_ids + MAX_HEAD, higher_ids + 2 * MAX_HEAD
    higher, tied = tl.zeros((), tl.int32), tl.zeros((), tl.int32)
    for first in range(0, count, TILE):
        tile, blocks = read_tile(logits, scratch, first, count)
        tile = tl.where(tile != tile, INFINITY, tile)
        tile_ids = blocks[:, None] * BLOCK + tl.arange(0, BLOCK)[None, :]
        higher = _append(higher_ids, higher, tile_ids, tile > last, n)
        tied = _append(tied_ids, tied, tile_ids, tile == last, n)
    tl.debug_barrier()

    places = tl.arange(0, MAX_HEAD)
    token_ids = tl.load(higher_ids + places, places < higher, 0)
    keys = _rank_keys(logits, token_ids)
    ranks = tl.zeros((MAX_HEAD,), tl.int32)
    for first in range(0, higher, TILE):
        others = first + tl.arange(0, TILE)
        other_keys = _rank_keys(logits, tl.load(higher_ids + others, others < higher, 0))
        is_ahead = (other_keys[:, None] > keys[None, :]) & (others < higher)[:, None]
        ranks += tl.sum(is_ahead.to(tl.int32), 0)
    tl.store(ranked_ids + ranks, token_ids, places < higher)
    tl.debug_barrier()
    sources = tl.where(places < higher, ranked_ids + places, tied_ids + places - higher)
    return tl.load(sources, places < tl.minimum(higher + tied, n), 0)


@triton.jit
def _append(
    target: tl.tensor, count: tl.tensor, values: tl.tensor, is_chosen: tl.tensor, most: tl.tensor
) -> tl.tensor:
    """Add the chosen of [TILE, BLOCK] to a list, in order, up to `most`. Returns its length."""
    flags = is_chosen.to(tl.int32)
    per_block = tl.sum(flags, 1)
    places = (count + tl.cumsum(per_block, 0) - per_block)[:, None] + tl.cumsum(flags, 1) - 1
    tl.store(target + places, values, is_chosen & (places < most))
    return tl.minimum(count + tl.sum(per_block, 0), most)


@triton.jit
def _rank_keys(logits: Logits, token_ids: tl.tensor) -> tl.tensor:
    values = read(logits, token_ids >> 5, token_ids & 31, True)
    ordinals = numbers.to_ordinal(tl.where(values != values, INFINITY, values))
    return (ordinals.to(tl.int64) << 32) - token_ids
