"""`backends/search.py` for one row, which reads only the blocks that can still matter.

A cutoff is an ordinal with its `SPARE` trailing bits shifted out, since they are 0 in every logit.
"""

from typing import NamedTuple

import triton
import triton.language as tl

from sampling_graph.backends.triton.kernels.numbers import (
    INFINITY,
    Scale,
    from_ordinal,
    to_ordinal,
    units,
)
from sampling_graph.backends.triton.kernels.reading import (
    BINS,
    LIST_SIZE,
    TILE,
    Logits,
    Scratch,
    list_blocks,
    read_tile,
)


class Bracket(NamedTuple):
    """The ordinals above `low` and up to `high`. One bin holds `2^shift` of them."""

    low: tl.tensor
    high: tl.tensor
    shift: tl.tensor


@triton.jit
def weigh(
    logits: Logits,
    scratch: Scratch,
    maxima: tl.tensor,
    scale: Scale,
    floor: tl.tensor,
    by_mass: tl.tensor,
    listed: tl.tensor,
) -> tl.tensor:
    """The units of the tokens that reach `floor`. `listed` is as in `find_cutoff`."""
    if listed >= 0:
        values = _load_list(scratch, listed)
        total = tl.sum(tl.where(values >= floor, units(values, scale, by_mass), 0), 0)
    else:
        # A block whose maximum rounds to no unit adds nothing.
        is_live = (maxima >= floor) & (units(maxima, scale, by_mass) > 0)
        count = list_blocks(logits, scratch, is_live)
        sums = tl.zeros((TILE,), tl.int64)
        for first in range(0, count, TILE):
            tile, _ = read_tile(logits, scratch, first, count)
            sums += tl.sum(tl.where(tile >= floor, units(tile, scale, by_mass), 0), 1)
        total = tl.sum(sums, 0)
    return total


@triton.jit
def find_cutoff(
    logits: Logits,
    scratch: Scratch,
    maxima: tl.tensor,
    scale: Scale,
    floor: tl.tensor,
    by_mass: tl.tensor,
    needed: tl.tensor,
    listed: tl.tensor,
    SPARE: tl.constexpr,
) -> tuple[tl.tensor, tl.tensor]:
    """The largest `t` such that the logits that reach it weigh `needed`, or less than `floor`.

    `listed` says how many logits the scratch list holds if all that reach `floor` are among them,
    and is -1 otherwise. It comes back for the new cutoff, so a later cut may read no block.
    """
    # The cutoff lies from `low` to `high`, and the logits above `high` weigh `above`.
    low = ((to_ordinal(floor) - 1) >> SPARE).to(tl.int64)
    high = (to_ordinal(scale.top) >> SPARE).to(tl.int64)
    above = tl.zeros((), tl.int64)
    is_whole = listed >= 0
    if not is_whole:
        low = _guess(maxima, scale, floor, by_mass, needed, low, high, SPARE)
        is_whole = low < high
    while (listed < 0) & (low < high):
        shift = tl.zeros((), tl.int64)
        while (high >> shift) - ((low + 1) >> shift) >= BINS:
            shift += 1
        bracket = Bracket(low.to(tl.int32), high.to(tl.int32), shift.to(tl.int32))
        listed = _collect(logits, scratch, maxima, scale, by_mass, bracket, SPARE)
        if listed < 0:
            low, high, above = _narrow(scratch, needed, low, high, shift, above)
            is_whole = False
    if listed >= 0:
        values = _load_list(scratch, listed)
        weights = tl.where(values >= floor, units(values, scale, by_mass), 0)
        low = _bisect(to_ordinal(values) >> SPARE, weights, needed - above, low, high)
    return from_ordinal(low << SPARE), tl.where(is_whole, listed, -1)


@triton.jit
def _guess(
    maxima: tl.tensor,
    scale: Scale,
    floor: tl.tensor,
    by_mass: tl.tensor,
    needed: tl.tensor,
    low: tl.tensor,
    high: tl.tensor,
    SPARE: tl.constexpr,
) -> tl.tensor:
    """A higher `low`: just under a level, of 16 bits, above which the maxima alone weigh enough."""
    weights = tl.where(maxima >= floor, units(maxima, scale, by_mass), 0)
    if tl.sum(tl.where(maxima == scale.top, weights, 0), 0) >= needed:
        low = high
    else:
        coarser: tl.constexpr = 16 - SPARE
        level = _bisect(to_ordinal(maxima) >> 16, weights, needed, low >> coarser, high >> coarser)
        low = tl.maximum(low, (level << coarser) - 1)
    return low


@triton.jit
def _bisect(
    ordinals: tl.tensor, weights: tl.tensor, needed: tl.tensor, low: tl.tensor, high: tl.tensor
) -> tl.tensor:
    """The highest ordinal up to `high` from which on `weights` add up to `needed`, or `low`."""
    while low < high:
        middle = (low + high + 1) >> 1
        is_enough = tl.sum(tl.where(ordinals >= middle.to(tl.int32), weights, 0), 0) >= needed
        low = tl.where(is_enough, middle, low)
        high = tl.where(is_enough, high, middle - 1)
    return low


@triton.jit
def _collect(
    logits: Logits,
    scratch: Scratch,
    maxima: tl.tensor,
    scale: Scale,
    by_mass: tl.tensor,
    bracket: Bracket,
    SPARE: tl.constexpr,
) -> tl.tensor:
    """List the logits in `bracket` and count them, or if they do not fit, bin them: -1."""
    count = list_blocks(logits, scratch, (to_ordinal(maxima) >> SPARE) > bracket.low)
    listed = tl.zeros((), tl.int32)
    is_full = listed < 0
    for first in range(0, count, TILE):
        tile, _blocks = read_tile(logits, scratch, first, count)
        ordinals = to_ordinal(tile) >> SPARE
        is_inside = (ordinals > bracket.low) & (ordinals <= bracket.high)
        if not is_full:
            flags = is_inside.to(tl.int32)
            per_block = tl.sum(flags, 1)
            found = tl.sum(per_block, 0)
            is_full = listed + found > LIST_SIZE
            if is_full:
                tl.store(scratch.bins + tl.arange(0, BINS), 0)
                tl.debug_barrier()
            else:
                starts = listed + tl.cumsum(per_block, 0) - per_block
                places = starts[:, None] + tl.cumsum(flags, 1) - 1
                tl.store(scratch.listed + places, tile, is_inside)
                listed += found
        if is_full:
            _add_to_bins(scratch, tile, is_inside, scale, by_mass, bracket, SPARE)
    if is_full:
        earlier = _load_list(scratch, listed)
        _add_to_bins(scratch, earlier, earlier > -INFINITY, scale, by_mass, bracket, SPARE)
    tl.debug_barrier()
    return tl.where(is_full, -1, listed)


@triton.jit
def _add_to_bins(
    scratch: Scratch,
    values: tl.tensor,
    is_inside: tl.tensor,
    scale: Scale,
    by_mass: tl.tensor,
    bracket: Bracket,
    SPARE: tl.constexpr,
) -> None:
    """Integers add up alike in any order, so the atomics leave the result reproducible."""
    bins = (to_ordinal(values) >> SPARE >> bracket.shift) - ((bracket.low + 1) >> bracket.shift)
    weights = units(values, scale, by_mass)
    tl.atomic_add(scratch.bins + bins, weights, is_inside, sem="relaxed")


@triton.jit
def _narrow(
    scratch: Scratch,
    needed: tl.tensor,
    low: tl.tensor,
    high: tl.tensor,
    shift: tl.tensor,
    above: tl.tensor,
) -> tuple[tl.tensor, tl.tensor, tl.tensor]:
    """`low`, `high` and `above` for the bin that holds the cutoff."""
    bins = tl.arange(0, BINS)
    # The atomics went to the L2 cache, so this load must not be served by L1.
    weights = tl.load(scratch.bins + bins, volatile=True)
    from_here_on = above + tl.sum(weights, 0) - tl.cumsum(weights, 0) + weights
    reached = tl.sum((from_here_on >= needed).to(tl.int32), 0)
    above += tl.sum(tl.where(bins >= reached, weights, 0), 0)
    end = (((low + 1) >> shift) + reached) << shift
    high = tl.where(reached > 0, tl.minimum(high, end - 1), low)
    low = tl.where(reached > 0, tl.maximum(low + 1, end - (1 << shift)), low)
    return low, high, above


@triton.jit
def _load_list(scratch: Scratch, listed: tl.tensor) -> tl.tensor:
    places = tl.arange(0, LIST_SIZE)
    return tl.load(scratch.listed + places, places < listed, -INFINITY)
