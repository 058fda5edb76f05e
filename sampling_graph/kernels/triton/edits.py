"""New logits from old ones, and sets of tokens.

New logits start at `out` with their record. Their maxima follow, and then their patches.
"""

import triton
import triton.language as tl
from triton.language import tensor

from sampling_graph.kernels.triton import layout
from sampling_graph.kernels.triton.logits import (
    ALLOWED,
    CEILING,
    DTYPE,
    FLOOR,
    IS_FILTERED,
    ONLY,
    PATCH_COUNT,
    PATCHED,
    PATCHES,
    STEP,
    VOCAB,
    Logits,
    bit_count,
    block_count,
    filter_of,
    filtered,
    look_up,
    read,
    word_count,
)
from sampling_graph.kernels.triton.memory import (
    LIST_STEP,
    fill,
    halves,
    items,
    items_from,
    length,
    pointer,
    spread,
    start,
    threads,
)
from sampling_graph.kernels.triton.numerics import (
    INFINITY,
    THREADS,
    bits,
    is_below,
    maximum,
    nan,
    real,
    word,
)
from sampling_graph.kernels.triton.search import places_of

_RECORD_WORDS = tl.constexpr(layout.RECORD_WORDS)


@triton.jit
def own_maxima(row: tensor, out: tensor) -> tensor:
    return pointer(row + out + _RECORD_WORDS, tl.float32)


@triton.jit
def after_maxima(out: tensor, vocab: tensor) -> tensor:
    return out + _RECORD_WORDS + (block_count(vocab) + 1) // 2


@triton.jit
def record_source(
    row: tensor, out: tensor, source: tl.tuple, vocab: tensor, maxima: tensor
) -> None:
    """Logits with no edits. `source` has their address, their step and their dtype."""
    record = pointer(row + out, tl.int32)
    tl.store(row + out, source[0])
    tl.store(row + out + 1, maxima.to(tl.int64))
    fields = threads()
    values = tl.where(fields == STEP, source[1], tl.where(fields == DTYPE, source[2], 0))
    values = tl.where(fields == VOCAB, vocab, tl.where(fields == ONLY, -1, values))
    values = tl.where(fields == FLOOR, -0x800000, tl.where(fields == CEILING, 0x7F800000, values))
    tl.store(record + fields, values, (fields >= STEP) & (fields <= PATCH_COUNT))


@triton.jit
def _copy_record(own: Logits, out: tensor) -> tensor:
    record, fields = pointer(own.row + out, tl.int32), threads()
    tl.store(record + fields, tl.load(own.record + fields, fields < 16), fields < 16)
    tl.debug_barrier()
    tl.store(own.row + out + 1, own_maxima(own.row, out).to(tl.int64))
    return record


@triton.jit
def restrict(own: Logits, out: tensor, rule: tl.tuple) -> None:
    """Without the tokens that this filter drops. A maximum that may have gone becomes NaN."""
    row, record, earlier = own.row, _copy_record(own, out), filter_of(own.record)
    floor, ceiling, only, allowed = rule
    tl.store(record + IS_FILTERED, 1)
    tl.store(record + FLOOR, bits(tl.maximum(floor, earlier[0])))
    tl.store(record + CEILING, bits(tl.minimum(ceiling, earlier[1])))
    tl.store(record + ONLY, tl.where(only >= 0, only, earlier[2]))
    tl.store(record + ALLOWED, tl.where(allowed != 0, allowed, earlier[3]))

    count, patches = tl.load(own.record + PATCH_COUNT), after_maxima(out, own.vocab)
    tl.store(record + PATCHES, patches)
    for first in range(0, count, THREADS):
        places = first + threads()
        each = tl.load(row + tl.load(own.record + PATCHES) + places, places < count, 0)
        values = filtered(row, rule, start(each), real(each >> 32))
        tl.store(row + patches + places, halves(each, bits(values)), places < count)

    words = pointer(row + allowed, tl.int32)
    for first in range(0, block_count(own.vocab), THREADS):
        blocks = first + threads()
        is_block = blocks < block_count(own.vocab)
        maxima = tl.load(own.maxima + blocks, is_block, -INFINITY)
        is_gone, is_stale = (
            (maxima < floor) | ((only >= 0) & (blocks != only >> 8)),
            maxima > ceiling,
        )
        if allowed != 0:
            places = 8 * blocks[None, :] + tl.arange(0, 8)[:, None]
            own_words = tl.load(words + places, places < word_count(own.vocab), 0)
            is_gone |= tl.sum((own_words != 0).to(tl.int32), 0) == 0
            is_stale |= (tl.sum((own_words != -1).to(tl.int32), 0) > 0) & (maxima > -INFINITY)
        maxima = tl.where(
            is_gone & (maxima == maxima), -INFINITY, tl.where(is_stale, nan(), maxima)
        )
        tl.store(own_maxima(row, out) + blocks, maxima, is_block)


@triton.jit
def allow_words(own: Logits, given: tensor, allowed: tensor) -> None:
    """Write the int32 words of a filter, from a list whose items have them in the low half."""
    row, earlier = own.row, tl.load(own.record + ALLOWED)
    for first in range(0, word_count(own.vocab), LIST_STEP):
        places = items_from(first)
        is_word = places < word_count(own.vocab)
        words = items(row, given, places, 0).to(tl.int32)
        before = tl.load(pointer(row + earlier, tl.int32) + places, is_word & (earlier != 0), -1)
        # A patch may lie on a token that the earlier words drop, but it is then -inf itself.
        tl.store(pointer(row + allowed, tl.int32) + places, words & before, is_word)
    tl.debug_barrier()


@triton.jit
def mark(row: tensor, token_set: tensor, ids: tensor, vocab: tensor, earlier: tensor) -> tensor:
    """Write the set of the list `ids` and of the set `earlier`, if any. Returns its size."""
    words, listed = row + token_set, 0
    for first in range(0, word_count(vocab), LIST_STEP):
        places = items_from(first)
        before = tl.load(row + earlier + places, (places < word_count(vocab)) & (earlier != 0), 0)
        tl.store(words + places, before & 0xFFFFFFFF, places < word_count(vocab))
    tl.debug_barrier()
    for first in range(0, length(ids), LIST_STEP):
        tokens = items(row, ids, items_from(first), -1)
        tl.atomic_or(
            words + (tokens >> 5), 1 << (tokens & 31), is_below(tokens, vocab), sem="relaxed"
        )
    tl.debug_barrier()
    for first in range(0, word_count(vocab), 8 * THREADS):
        places = first + tl.arange(0, 8)[:, None] * THREADS + threads()[None, :]
        own = tl.load(pointer(words + places, tl.int32), places < word_count(vocab), 0)
        firsts, listed = places_of(row, bit_count(own), listed)
        tl.store(pointer(words + places, tl.int32) + 1, firsts, places < word_count(vocab))
    return listed


@triton.jit
def patch(own: Logits, out: tensor, ids: tensor, values: tensor, token_set: tensor) -> None:
    """With new `values` for `ids`. `token_set` has them and the earlier patches, and its size."""
    row, record, words = own.row, _copy_record(own, out), own.row + start(token_set)
    patches, maxima = after_maxima(out, own.vocab), own_maxima(row, out)
    tl.store(record + PATCHED, start(token_set))
    tl.store(record + PATCHES, patches)
    tl.store(record + PATCH_COUNT, tl.load(words + word_count(own.vocab)).to(tl.int32))
    for first in range(0, block_count(own.vocab), THREADS):
        is_block = first + threads() < block_count(own.vocab)
        tl.store(
            maxima + first + threads(), tl.load(own.maxima + first + threads(), is_block), is_block
        )
    count = tl.load(own.record + PATCH_COUNT)
    for first in range(0, count, THREADS):
        is_patch = first + threads() < count
        each = tl.load(row + tl.load(own.record + PATCHES) + first + threads(), is_patch, 0)
        tl.store(row + patches + look_up(words, start(each), is_patch)[1], each, is_patch)
    tl.debug_barrier()
    for first in range(0, length(ids), THREADS):
        listed = items(row, ids, first + threads(), -1)
        is_token = is_below(listed, own.vocab)
        tokens, new = (
            tl.where(is_token, listed, -1).to(tl.int32),
            spread(row, values, first + threads()),
        )
        tl.store(row + patches + look_up(words, tokens, is_token)[1], halves(tokens, new), is_token)
        old, highest = read(own, tokens), tl.load(own.maxima + (tokens >> 8), is_token, 0.0)
        is_stale = (old != real(new)) & ~(maximum(old, real(new)) < highest)
        tl.store(maxima + (tokens >> 8), nan(), is_token & is_stale)


@triton.jit
def tally(row: tensor, operands: tl.tuple, token_set: tensor, out: tensor, is_sum: tensor) -> None:
    """For each of `ids`, all the amounts of its token, combined in order with 0.

    `out` has room for two lists.
    """
    ids, amounts, vocab, words = (
        operands[0],
        operands[1],
        operands[2].to(tl.int32),
        row + start(token_set),
    )
    totals, count = pointer(row + out + length(ids), tl.float32), length(ids)
    distinct = tl.load(words + word_count(vocab)).to(tl.int32)
    # Count each token's items in the low half of a word. Count in the high half those whose amount
    # is not -1, 0 or 1, since their sum depends on the order.
    found = tl.zeros((THREADS,), tl.int64)
    for first in range(0, count, THREADS):
        size = tl.abs(real(spread(row, amounts, first + threads())))
        is_token = is_below(items(row, ids, first + threads(), -1), vocab)
        found += halves(is_token, is_token & (size != 0) & (size != 1))
    summary = tl.sum(found, 0)
    has_repeat, is_ordered = start(summary) != distinct, is_sum & (length(summary) > 0)

    if has_repeat:
        fill(totals, distinct, 0.0)
        tl.debug_barrier()
        # Atomics land in any order, which can change a float sum. Where it could, add one item at a
        # time.
        for first in range(0, count, tl.where(is_ordered, 1, THREADS)):
            tokens = items(row, ids, first + threads(), -1)
            is_own = is_below(tokens, vocab) & (~is_ordered | (threads() == 0))
            places = look_up(words, tokens.to(tl.int32), is_own)[1]
            amount = real(spread(row, amounts, first + threads()))
            if is_ordered:
                tl.store(totals + places, tl.load(totals + places, is_own) + amount, is_own)
            elif is_sum:
                tl.atomic_add(totals + places, amount, is_own, sem="relaxed")
            else:
                # As integers, the reals from 0 on sort as they do themselves, and NaN comes last.
                highest = bits(tl.abs(maximum(amount, 0.0)))
                tl.atomic_max(pointer(totals + places, tl.int32), highest, is_own, sem="relaxed")
        tl.debug_barrier()
    for first in range(0, count, THREADS):
        tokens, amount = (
            items(row, ids, first + threads(), -1),
            real(spread(row, amounts, first + threads())),
        )
        amount = tl.where(is_sum, amount + 0.0, maximum(0.0, amount))
        if has_repeat:
            is_own = is_below(tokens, vocab)
            amount = tl.load(
                totals + look_up(words, tokens.to(tl.int32), is_own)[1], is_own, amount
            )
        tl.store(row + out + first + threads(), word(amount), first + threads() < count)


@triton.jit
def blank(own: Logits, out: tensor, floor: tensor) -> None:
    """A float32 row of -inf, for a loop over the tokens that reach `floor` to write into."""
    row, maxima = own.row, own_maxima(own.row, out)
    values = pointer(row + after_maxima(out, own.vocab), tl.float32)
    record_source(row, out, (values.to(tl.int64), 4, 0), own.vocab, maxima)
    fill(values, own.vocab, -INFINITY)
    for first in range(0, block_count(own.vocab), THREADS):
        blocks = first + threads()
        is_passed = tl.load(own.maxima + blocks, blocks < block_count(own.vocab)) < floor
        stale = tl.where(is_passed, -INFINITY, nan())
        tl.store(maxima + blocks, stale, blocks < block_count(own.vocab))


@triton.jit
def scatter(blanked: Logits, ids: tensor, values: tensor) -> None:
    for first in range(0, length(ids), LIST_STEP):
        tokens = items(blanked.row, ids, items_from(first), -1)
        found = real(spread(blanked.row, values, items_from(first)))
        tl.store(pointer(blanked.source, tl.float32) + tokens, found, tokens >= 0)
