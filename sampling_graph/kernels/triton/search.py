"""Sums over the kept tokens, and cutoffs as `backends/search.py` defines them.

A pass reads either the blocks that can matter or the shortlist: the tokens that reach some level,
if they are few. Sums are exact, so which of the two it reads decides only the time.
"""

from typing import NamedTuple

import triton
import triton.language as tl
from triton.language import tensor

from sampling_graph.kernels.triton import layout
from sampling_graph.kernels.triton.logits import (
    BLOCK_SIZE,
    DEPTH,
    Logits,
    block_count,
    choose_blocks,
    chosen_blocks,
    logits_in,
    read,
    tile,
)
from sampling_graph.kernels.triton.memory import pointer, running_total, threads
from sampling_graph.kernels.triton.numerics import (
    INFINITY,
    LOG2_E,
    THREADS,
    UNIT,
    bits,
    exponential,
    flag,
    from_ordinal,
    gap_of,
    logarithm,
    nan,
    ordinal,
    real,
    to_units,
    two_to_the,
)

SHORTLIST_SIZE = tl.constexpr(layout.SHORTLIST_SIZE)
_SHORTLIST, _OWNER = tl.constexpr(layout.SHORTLIST), tl.constexpr(layout.SHORTLIST_OWNER)
_BINS, _FOUND = tl.constexpr(layout.BINS), tl.constexpr(layout.FOUND)
_COUNT, _LEVEL = tl.constexpr(layout.SHORTLIST_COUNT), tl.constexpr(layout.SHORTLIST_LEVEL)


class Window(NamedTuple):
    """One row of a `Window` of `backends/window.py`, or of a `ProbabilityWindow`."""

    top: tensor
    floor: tensor
    sharpness: tensor
    is_probs: tensor


class Scales(NamedTuple):
    """What a token weighs: 1 if `is_count`, or else its odds. One below `floor` weighs nothing."""

    window: Window
    floor: tensor
    is_count: tensor


class Band(NamedTuple):
    """The tokens that reach `floor` and whose score is from `low` to `high`, sorted into 256 bins.

    The score is the logit, or if `centre` is not NaN its nearness to `top + centre`. With a
    `scale` of 0 the bins follow the bits of the score, and otherwise its distance below `high`.
    """

    floor: tensor
    top: tensor
    centre: tensor
    low: tensor
    high: tensor
    scale: tensor


@triton.jit
def gaps(window: Window, logits: tensor) -> tensor:
    found = gap_of(logits, window.top, window.sharpness)
    if window.is_probs:
        found = logarithm(tl.div_rn(tl.where(logits < 0, 0.0, logits), window.top))
        found = tl.where(logits == window.top, 0.0, found)
    return found


@triton.jit
def logit_at_gap(window: Window, gap: tensor) -> tensor:
    offset = tl.div_rn(gap, window.sharpness)
    logit = window.top + offset
    logit = tl.where(logit - window.top < offset, from_ordinal(ordinal(logit) + 1), logit)
    return tl.where(offset == -INFINITY, offset, logit)


@triton.jit
def least_logit(window: Window, amount: tensor, is_gap: tensor) -> tensor:
    """The logit that has this gap, or else these odds."""
    if window.is_probs:
        odds = tl.where(is_gap, exponential(amount), amount)
        logit = tl.where(odds == 0, 0.0, odds * window.top)
    else:
        logit = logit_at_gap(window, tl.where(is_gap, amount, logarithm(amount)))
    return logit


@triton.jit
def scales_of(window: Window, is_count: tensor) -> Scales:
    # Below this gap, a token's odds round to no unit.
    least = logit_at_gap(window, tl.full((), -28, tl.float32))
    has_odds = ~is_count & ~window.is_probs
    return Scales(
        window, tl.where(has_odds & (window.floor < least), least, window.floor), is_count
    )


@triton.jit
def odds_of_logits(logits: tensor, top: tensor, sharpness: tensor) -> tensor:
    # Where both are +inf the difference is NaN, which the minimum passes over.
    return two_to_the(tl.minimum((logits - top) * (sharpness * LOG2_E), 0.0))


@triton.jit
def units(scales: Scales, logits: tensor) -> tensor:
    window, is_kept = scales.window, logits >= scales.floor
    if scales.is_count:
        found = tl.where(is_kept, UNIT, 0).to(tl.int64)
    else:
        if window.is_probs:
            odds = tl.where(logits == window.top, 1.0, tl.div_rn(logits, window.top))
        else:
            odds = odds_of_logits(logits, window.top, window.sharpness)
        found = to_units(tl.where(is_kept, odds, 0.0))
    return found


@triton.jit
def shortlist(row: tensor) -> tuple[tensor, tensor]:
    """Its logits and its ids."""
    logits = pointer(row + _SHORTLIST, tl.float32)
    return logits, pointer(logits + SHORTLIST_SIZE, tl.int32)


@triton.jit
def shortlisted(own: Logits, floor: tensor) -> tensor:
    """How long the shortlist is if it has every token that reaches `floor`, and otherwise -1."""
    is_own = tl.load(own.row + _OWNER) == own.record.to(tl.int64)
    is_complete = is_own & (real(tl.load(own.row + _LEVEL)) <= floor)
    return tl.where(is_complete, tl.load(own.row + _COUNT).to(tl.int32), -1)


@triton.jit
def _listed(logits: tensor, first: tensor, count: tensor) -> tuple[tensor, tensor]:
    places = (first + threads())[None, :]
    return places, tl.load(logits + places, places < count, -INFINITY)


@triton.jit
def weigh(own: Logits, scales: Scales) -> tensor:
    total, count = tl.zeros((THREADS,), tl.int64), shortlisted(own, scales.floor)
    if count >= 0:
        for first in range(0, count, THREADS):
            total += tl.sum(units(scales, _listed(shortlist(own.row)[0], first, count)[1]), 0)
    else:
        count = choose_blocks(own.row, own.maxima, own.vocab, scales.floor)
        for first in range(0, count, DEPTH):
            total += tl.sum(units(scales, read(own, tile(own.row, first, count)[1])), 0)
    return tl.sum(total, 0)


@triton.jit
def _place_in(band: Band, logits: tensor) -> tuple[tensor, tensor, tensor]:
    """Each token's score, whether it lies in the band, and its bin."""
    scores = logits
    if band.centre == band.centre:
        scores = tl.abs(tl.where(logits == band.top, 0.0, logits - band.top) - band.centre) * -1.0
    if band.scale == 0:
        span = (ordinal(band.high) - ordinal(band.low)).to(tl.uint32).to(tl.float32)
        shift = tl.maximum((bits(span) >> 23) - 127 - 7, 0).to(tl.uint32)
        bins = ((ordinal(band.high) - ordinal(scores)).to(tl.uint32) >> shift).to(tl.int32)
    else:
        bins = tl.maximum(tl.minimum((band.high - scores) * band.scale, 255.0), 0.0).to(tl.int32)
    return scores, (logits >= band.floor) & (scores >= band.low) & (scores <= band.high), bins


@triton.jit
def _add_to_bins(row: tensor, band: Band, scales: Scales, logits: tensor) -> None:
    _, is_inside, bins = _place_in(band, logits)
    tl.atomic_add(row + _BINS + bins, units(scales, logits), is_inside, sem="relaxed")


@triton.jit
def _add_list_to_bins(row: tensor, band: Band, scales: Scales, logits: tensor, n: tensor) -> None:
    for first in range(0, n, THREADS):
        _add_to_bins(row, band, scales, _listed(logits, first, n)[1])


@triton.jit
def _bin_that_reaches(row: tensor, needed: tensor) -> tuple[tensor, tensor]:
    """The first bin at which their running sum does, or 256, and the sum before it.

    It leaves the bins empty.
    """
    tl.debug_barrier()
    own = tl.load(row + _BINS + threads())
    tl.store(row + _BINS + threads(), 0)
    sums = tl.cumsum(own, 0)
    is_found = (sums >= needed) & (sums - own < needed)
    is_short = (sums < needed) & (threads() == THREADS - 1)
    found = tl.broadcast_to(row + _FOUND, (THREADS,))
    tl.store(found, threads() + is_short, is_found | is_short)
    tl.store(found + 1, tl.where(is_short, sums, sums - own), is_found | is_short)
    tl.debug_barrier()
    return tl.load(row + _FOUND).to(tl.int32), tl.load(row + _FOUND + 1)


@triton.jit
def _widest(low: tensor, high: tensor, other_low: tensor, other_high: tensor) -> tl.tuple:
    return tl.minimum(low, other_low), tl.maximum(high, other_high)


@triton.jit
def _widen(
    band: Band, chosen: tensor, logits: tensor, low: tensor, high: tensor
) -> tuple[tensor, tensor, tensor]:
    """Which tokens lie in the bin `chosen`, and the range of their scores."""
    scores, is_inside, bins = _place_in(band, logits)
    is_inside &= bins == chosen
    low = tl.minimum(low, tl.min(tl.where(is_inside, scores, INFINITY), 0))
    return is_inside, low, tl.maximum(high, tl.max(tl.where(is_inside, scores, -INFINITY), 0))


@triton.jit
def places_of(row: tensor, counts: tensor, before: tensor) -> tuple[tensor, tensor]:
    """Where each item of a tile starts if it takes `counts` places, and the total."""
    firsts, total = running_total(row, tl.sum(counts, 0), before)
    return firsts[None, :] + tl.cumsum(counts, 0) - counts, total


@triton.jit
def _narrow(own: Logits, band: Band, chosen: tensor, count: tensor) -> tl.tuple:
    """The range of the scores in one bin. It reads a shortlist of `count`, or else makes one.

    With a bin of -1 it only lists the band, which has to reach up to the top.
    """
    row, logits, ids = own.row, shortlist(own.row)[0], shortlist(own.row)[1]
    low, high = (
        tl.full((THREADS,), INFINITY, tl.float32),
        tl.full((THREADS,), -INFINITY, tl.float32),
    )
    if count >= 0:
        for first in range(0, count, THREADS):
            _, low, high = _widen(band, chosen, _listed(logits, first, count)[1], low, high)
    else:
        blocks, count = choose_blocks(row, own.maxima, own.vocab, _least_read(band)), 0
        for first in range(0, blocks, DEPTH):
            tokens = tile(row, first, blocks)[1]
            values = read(own, tokens)
            is_inside = values >= _least_read(band)
            if chosen >= 0:
                is_inside, low, high = _widen(band, chosen, values, low, high)
            if count <= SHORTLIST_SIZE:
                places, count = places_of(row, is_inside.to(tl.int32), count)
                tl.store(logits + places, values, is_inside & (count <= SHORTLIST_SIZE))
                tl.store(ids + places, tokens, is_inside & (count <= SHORTLIST_SIZE))
        count = tl.where(count <= SHORTLIST_SIZE, count, -1)
        is_all_above = (chosen < 0) & (count >= 0)
        tl.store(row + _OWNER, tl.where(is_all_above, own.record.to(tl.int64), 0))
        tl.store(row + _COUNT, count)
        tl.store(row + _LEVEL, bits(_least_read(band)))
    least, most = band.low, band.high
    if chosen >= 0:
        least, most = tl.reduce((low, high), 0, _widest)
    tl.debug_barrier()
    return count, least, most


@triton.jit
def _least_read(band: Band) -> tensor:
    return tl.where(band.centre == band.centre, band.floor, tl.maximum(band.low, band.floor))


@triton.jit
def _guess(own: Logits, scales: Scales, needed: tensor) -> tuple[tensor, tensor]:
    """A level that the cutoff is likely to reach, and how far below the top to look otherwise.

    The maxima are tokens too. If those above some level weigh enough, so do all tokens above it.
    """
    blocks, lowest = block_count(own.vocab), tl.full((THREADS,), INFINITY, tl.float32)
    for first in range(0, blocks, THREADS):
        maxima = _listed(own.maxima, first, blocks)[1]
        lowest = tl.minimum(lowest, tl.min(tl.where(maxima >= scales.floor, maxima, INFINITY), 0))
    spread = tl.minimum(own.top - tl.min(lowest, 0), 64.0)
    band = Band(scales.floor, own.top, nan(), own.top - spread, own.top, 255.5 / spread)
    _add_list_to_bins(own.row, band, scales, own.maxima, blocks)
    chosen, reached = _bin_that_reaches(own.row, needed)
    level = tl.maximum(own.top - (chosen + 1.1) / band.scale, scales.floor)
    # Make no guess if the maxima hold little of the weight, as in a flat row, or if there are too
    # few blocks for them to tell.
    level = tl.where((chosen == THREADS) & (reached * 4 < needed), INFINITY, level)
    is_small = (own.vocab <= SHORTLIST_SIZE) & (chosen == THREADS)
    return tl.where(is_small, scales.floor, level), 4 * spread


@triton.jit(noinline=True)
def search(row: tensor, logits: tensor, scales: Scales, needed: tensor, centre: tensor) -> tensor:
    """The largest score such that the tokens that reach it weigh `needed`, or NaN if none does.

    Each round sorts a band of scores into bins, and goes on with the bin in which the cutoff lies.
    """
    own, floor, is_by_logit = logits_in(row, logits), scales.floor, centre != centre
    lowest = tl.where(is_by_logit, floor, -INFINITY)
    low, high, reach = lowest, tl.where(is_by_logit, own.top, 0.0), tl.full((), 64, tl.float32)
    count, level = shortlisted(own, floor), lowest
    if is_by_logit & (count < 0):
        level, reach = _guess(own, scales, needed)

    # The first round only lists the tokens above the guess.
    is_listing, is_even = (count < 0) & (level < INFINITY), flag(True)
    low, level = tl.where(is_listing, level, low), tl.where(is_listing, level, lowest)
    found, is_done = nan(), flag(False)
    while not is_done:
        scale = tl.where(is_even, 255.5 / tl.maximum(tl.minimum(high - low, reach), 1e-30), 0.0)
        band, chosen = Band(floor, own.top, centre, low, high, scale), -1
        if not is_listing:
            if count >= 0:
                _add_list_to_bins(row, band, scales, shortlist(row)[0], count)
            else:
                blocks = choose_blocks(row, own.maxima, own.vocab, _least_read(band))
                for first in range(0, blocks, DEPTH):
                    _add_to_bins(row, band, scales, read(own, tile(row, first, blocks)[1]))
            chosen, above = _bin_that_reaches(row, needed)
            needed -= above
        if chosen < THREADS:
            count, low, high = _narrow(own, band, chosen, count)
            is_done = (low >= high) & ~is_listing
            found = tl.where(low == high, low, nan())
            level = tl.where(is_listing, level, lowest)
            is_even, is_listing = is_listing, flag(False)
        else:
            # The guess was too high, so the search goes on below it.
            is_done, found = level <= lowest, nan()
            low, high, level, count = lowest, from_ordinal(ordinal(level) - 1), lowest, -1
    return found


@triton.jit(noinline=True)
def best_id(row: tensor, logits: tensor) -> tensor:
    """The lowest id of a largest logit. NaN counts as the largest, as in torch."""
    own = logits_in(row, logits)
    choose_blocks(row, own.maxima, own.vocab, own.top)
    ids = tl.load(chosen_blocks(own.row)) * BLOCK_SIZE + threads()
    values = read(own, ids)
    return tl.min(tl.where((values == own.top) | (values != values), ids, own.vocab), 0)
