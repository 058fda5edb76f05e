"""The likeliest tokens, in order."""

import triton
import triton.language as tl
from triton.language import tensor

from sampling_graph.kernels.triton.logits import (
    BLOCK_SIZE,
    DEPTH,
    choose_blocks,
    chosen_blocks,
    logits_in,
    read,
    tile,
)
from sampling_graph.kernels.triton.memory import (
    LIST_STEP,
    halves,
    items_from,
    running_total,
    threads,
)
from sampling_graph.kernels.triton.numerics import INFINITY, THREADS, from_ordinal, ordinal
from sampling_graph.kernels.triton.search import places_of, shortlist, shortlisted


@triton.jit
def _keys(ids: tensor, logits: tensor) -> tensor:
    """A distinct sort key for each token. The best token has the lowest."""
    return halves(ids, -ordinal(logits))


@triton.jit
def _sorted(keys: tensor, spare: tensor, count: tensor) -> tensor:
    """A merge sort, in which each key finds its place by a binary search. Returns the array."""
    run = 1
    while run < count:
        tl.debug_barrier()
        for first in range(0, count, THREADS):
            places = first + threads()
            own, other = tl.load(keys + places, places < count, 0), (places ^ run) & -run
            lower, step = tl.zeros_like(places), run
            while step > 0:
                probe = lower + step - 1
                is_inside = (probe < run) & (other + probe < count) & (places < count)
                lower += tl.where(tl.load(keys + other + probe, is_inside, own) < own, step, 0)
                step >>= 1
            tl.store(spare + (places & ~run) + lower, own, places < count)
        keys, spare, run = spare, keys, 2 * run
    tl.debug_barrier()
    return keys


@triton.jit(noinline=True)
def list_likeliest(
    row: tensor, row_logits: tensor, level: tensor, out: tensor, wanted: tensor
) -> None:
    """As `find_likeliest` of `search.h`, given the logit of the last, or -inf if that is dropped.

    `out` has room for two lists, each of `wanted + THREADS` items.
    """
    own = logits_in(row, row_logits)
    count, listed = 0, shortlisted(own, level)
    if (listed >= 0) & (listed <= THREADS):
        logits = tl.load(shortlist(row)[0] + threads(), threads() < listed, -INFINITY)
        ids = tl.load(shortlist(row)[1] + threads(), threads() < listed, 0)
        places, count = running_total(row, (logits >= level).to(tl.int32), 0)
        tl.store(out + places, _keys(ids, logits), logits >= level)
    elif own.top > -INFINITY:
        blocks = choose_blocks(row, own.maxima, own.vocab, from_ordinal(ordinal(level) + 1))
        for first in range(0, blocks, DEPTH):
            tokens = tile(row, first, blocks)[1]
            values = read(own, tokens)
            slots, count = places_of(row, (values > level).to(tl.int32), count)
            tl.store(out + slots, _keys(tokens, values), values > level)
        # The rest tie with the level, so the lowest ids come first.
        tl.debug_barrier()
        blocks, index = choose_blocks(row, own.maxima, own.vocab, level), 0
        while (index < blocks) & (count < wanted):
            ids = tl.load(chosen_blocks(row) + index) * BLOCK_SIZE + threads()
            is_tied = (read(own, ids) == level) & (ids < own.vocab)
            places, count = running_total(row, is_tied.to(tl.int32), count)
            tl.store(out + places, _keys(ids, level), is_tied)
            index += 1
    keys = _sorted(out, out + wanted + THREADS, count)
    for first in range(0, wanted, LIST_STEP):
        ranks = items_from(first)
        found = tl.load(keys + ranks, (ranks < count) & (ranks < wanted), ranks)
        tl.store(out + ranks, found.to(tl.int32), ranks < wanted)
