"""One row of logits, cut into blocks. The maximum of a block says whether it has to be read.

Logits never change, and an edit copies none of them. It makes a new record, which says what to lay
over a token of the source when that is read: first a filter, and then a patch if the token has one.
"""

from typing import NamedTuple

import triton
import triton.language as tl
from triton.language import tensor

from sampling_graph.kernels.triton import layout
from sampling_graph.kernels.triton.memory import (
    cell,
    halves,
    pointer,
    running_total,
    start,
    threads,
)
from sampling_graph.kernels.triton.numerics import (
    INFINITY,
    THREADS,
    bits,
    higher,
    is_below,
    real,
)
from sampling_graph.kernels.triton.tensors import BFLOAT16, FLOAT32

BLOCK_SIZE, DEPTH = tl.constexpr(layout.BLOCK_SIZE), tl.constexpr(layout.DEPTH)
_SPARE = tl.constexpr(layout.SPARE)

# The 32-bit fields of a record. The first two are addresses, which take two fields each.
SOURCE, MAXIMA = tl.constexpr(0), tl.constexpr(2)
STEP, DTYPE, VOCAB, IS_FILTERED = map(tl.constexpr, range(4, 8))
# The filter: the least and the largest logit, the only id or -1, and a bit for each token or 0.
FLOOR, CEILING, ONLY, ALLOWED = map(tl.constexpr, range(8, 12))
# The `TokenSet` of the patched tokens or 0; their ids and logits, in its order; and how many.
PATCHED, PATCHES, PATCH_COUNT = map(tl.constexpr, range(12, 15))


class Logits(NamedTuple):
    row: tensor
    record: tensor
    source: tensor
    step: tensor
    dtype: tensor
    vocab: tensor
    is_filtered: tensor
    patched: tensor
    maxima: tensor
    top: tensor


@triton.jit
def logits_in(row: tensor, own: tensor) -> Logits:
    """The `Logits` whose record and top a cell holds."""
    record = pointer(row + start(own), tl.int32)
    return Logits(
        row,
        record,
        tl.load(row + start(own)),
        tl.load(record + STEP),
        tl.load(record + DTYPE),
        tl.load(record + VOCAB),
        tl.load(record + IS_FILTERED) != 0,
        tl.load(record + PATCHED),
        pointer(tl.load(row + start(own) + 1), tl.float32),
        real(own >> 32),
    )


@triton.jit
def block_count(vocab: tensor) -> tensor:
    return (vocab + BLOCK_SIZE - 1) >> 8


@triton.jit
def word_count(vocab: tensor) -> tensor:
    return (vocab + 31) >> 5


@triton.jit
def bit_count(words: tensor) -> tensor:
    own = words.to(tl.uint32)
    own -= (own >> 1) & 0x55555555
    own = (own & 0x33333333) + ((own >> 2) & 0x33333333)
    return ((((own + (own >> 4)) & 0x0F0F0F0F) * 0x01010101) >> 24).to(tl.int32)


@triton.jit
def look_up(token_set: tensor, ids: tensor, is_token: tensor) -> tuple[tensor, tensor]:
    """Whether each is in a set of tokens, and its place there.

    A set has a word for each 32 tokens: a bit for each, and the place of the first that is set.
    """
    own = tl.load(token_set + (ids >> 5), is_token, 0)
    bit = 1 << (ids & 31)
    return (start(own) & bit) != 0, (own >> 32).to(tl.int32) + bit_count(start(own) & (bit - 1))


@triton.jit
def read_source(source: tensor, step: tensor, dtype: tensor, ids: tensor, mask: tensor) -> tensor:
    addresses = source + ids.to(tl.int64) * step
    if dtype == BFLOAT16:
        values = real(tl.load(pointer(addresses, tl.int16), mask, -128).to(tl.int32) << 16)
    elif dtype == FLOAT32:
        values = tl.load(pointer(addresses, tl.float32), mask, -INFINITY)
    else:
        values = tl.load(pointer(addresses, tl.float16), mask, -INFINITY).to(tl.float32)
    return values


@triton.jit
def filtered(row: tensor, rule: tl.tuple, ids: tensor, values: tensor) -> tensor:
    """A NaN stays wherever a token is dropped, so that its row is still reported."""
    floor, ceiling, only, allowed = rule
    is_dropped = (values < floor) | (values > ceiling) | ((only >= 0) & (ids != only))
    if allowed != 0:
        words = tl.load(pointer(row + allowed, tl.int32) + (ids >> 5), values > -INFINITY, -1)
        is_dropped |= (words >> (ids & 31)) & 1 == 0
    return tl.where(is_dropped & (values == values), -INFINITY, values)


@triton.jit
def filter_of(record: tensor) -> tl.tuple:
    floor, ceiling = real(tl.load(record + FLOOR)), real(tl.load(record + CEILING))
    return floor, ceiling, tl.load(record + ONLY), tl.load(record + ALLOWED)


@triton.jit
def read(own: Logits, ids: tensor) -> tensor:
    """The logits of these int32 ids, or -inf for one that is no token."""
    is_token = is_below(ids, own.vocab)
    values = read_source(own.source, own.step, own.dtype, ids, is_token)
    if own.is_filtered:
        values = filtered(own.row, filter_of(own.record), ids, values)
    if own.patched != 0:
        is_patched, places = look_up(own.row + own.patched, ids, is_token)
        patches = pointer(own.row + tl.load(own.record + PATCHES), tl.float32)
        values = tl.load(patches + 2 * places + 1, is_patched, values)
    return values


@triton.jit
def chosen_blocks(row: tensor) -> tensor:
    """An int32 for each block. A float for each follows them."""
    return pointer(row + cell(row, _SPARE), tl.int32)


@triton.jit
def choose_blocks(row: tensor, scores: tensor, vocab: tensor, least: tensor) -> tensor:
    """List, in order, the blocks whose score is not below `least`, or with NaN those that have NaN.

    Returns how many they are.
    """
    chosen, count = chosen_blocks(row), 0
    for first in range(0, block_count(vocab), 2 * THREADS):
        even = first + 2 * threads()
        has_even = _is_chosen(scores, even, block_count(vocab), least)
        has_odd = _is_chosen(scores, even + 1, block_count(vocab), least)
        places, count = running_total(row, has_even.to(tl.int32) + has_odd, count)
        tl.store(chosen + places, even, has_even)
        tl.store(chosen + places + has_even, even + 1, has_odd)
    tl.debug_barrier()
    return count


@triton.jit
def _is_chosen(scores: tensor, blocks: tensor, count: tensor, least: tensor) -> tensor:
    own = tl.load(scores + blocks, blocks < count, 0.0)
    return ((own >= least) | (own != own)) & (blocks < count)


@triton.jit
def tile(row: tensor, first: tensor, count: tensor) -> tuple[tensor, tensor]:
    """The next `DEPTH` chosen blocks, one for each warp: each thread's block, and its ids.

    Past the last block, both are negative.
    """
    places = first + (threads() >> 5)
    blocks = tl.load(chosen_blocks(row) + places, places < count, -1)
    firsts = blocks * BLOCK_SIZE + (threads() & 31)
    return blocks, firsts[None, :] + 32 * tl.arange(0, DEPTH)[:, None]


@triton.jit
def block_sums(values: tensor) -> tensor:
    """The sum over each block of a tile. Every thread gets the sum of its own block."""
    own = tl.sum(tl.reshape(tl.sum(values, 0), (DEPTH, 32)), 1, keep_dims=True)
    return tl.reshape(tl.broadcast_to(own, (DEPTH, 32)), (THREADS,))


@triton.jit
def block_maxima(values: tensor) -> tensor:
    own = tl.reduce(tl.reshape(tl.reduce(values, 0, higher), (DEPTH, 32)), 1, higher, True)
    return tl.reshape(tl.broadcast_to(own, (DEPTH, 32)), (THREADS,))


@triton.jit
def is_first_in_warp(blocks: tensor) -> tensor:
    return (threads() & 31 == 0) & (blocks >= 0)


@triton.jit
def largest(values: tensor, count: tensor) -> tensor:
    """The largest of an array of floats, or NaN if it holds one."""
    found = tl.full((THREADS,), -INFINITY, tl.float32)
    for first in range(0, count, 2 * THREADS):
        for half in tl.static_range(2):
            places = first + half * THREADS + threads()
            found = higher(found, tl.load(values + places, places < count, -INFINITY))
    return tl.reduce(found, 0, higher)


@triton.jit
def finished(row: tensor, place: tensor, has_stale_maxima: tensor) -> tensor:
    """What a cell holds for the record at `place`. A maximum of NaN is first worked out again."""
    tl.debug_barrier()
    own = logits_in(row, place.to(tl.int64))
    if has_stale_maxima:
        count = choose_blocks(row, own.maxima, own.vocab, INFINITY - INFINITY)
        for first in range(0, count, DEPTH):
            blocks, ids = tile(row, first, count)
            tl.store(own.maxima + blocks, block_maxima(read(own, ids)), is_first_in_warp(blocks))
        tl.debug_barrier()
    return halves(place, bits(largest(own.maxima, block_count(own.vocab))))
