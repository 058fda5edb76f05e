"""Edits are kept beside the logits: a bit for each edited token, and their values in id order."""

import triton
import triton.language as tl

from sampling_graph.backends.triton.kernels.numbers import INFINITY, count_bits, largest
from sampling_graph.backends.triton.kernels.reading import (
    BLOCK,
    TILE,
    Logits,
    Scratch,
    list_blocks,
    own_row,
    rank_in_word,
    read,
    read_tile,
)

CHUNK = tl.constexpr(1024)


@triton.jit(do_not_specialize=["entry_count", "room"])
def list_edits(
    logits: Logits,
    earlier_ids: tl.tensor,
    entries: tl.tensor,
    entry_count: tl.tensor,
    room: tl.tensor,
    bits_out: tl.tensor,
    before_out: tl.tensor,
    token_ids_out: tl.tensor,
    logits_out: tl.tensor,
    amounts_out: tl.tensor,
    is_listed_out: tl.tensor,
    REDUCE: tl.constexpr,
) -> None:
    """Merge the listed tokens with those of earlier edits, each once. See `operators.listed`."""
    row, word_count, lanes = own_row(), tl.cdiv(logits.vocab, 32), tl.arange(0, CHUNK)
    bits, before = bits_out + row * word_count, before_out + row * word_count
    entries += row * entry_count
    token_ids_out += row * room
    logits_out += row * room
    amounts_out += row * room
    is_listed_out += row * room

    for first in range(0, word_count, CHUNK):
        words, is_word = first + lanes, first + lanes < word_count
        earlier = tl.zeros((CHUNK,), tl.int32)
        if earlier_ids is not None:
            earlier = tl.load(logits.edited_bits + row * word_count + words, is_word)
        tl.store(bits + words, earlier, is_word)
    for first in range(0, room, CHUNK):
        slots, is_slot = first + lanes, first + lanes < room
        tl.store(token_ids_out + slots, logits.vocab, is_slot)
        tl.store(logits_out + slots, -INFINITY, is_slot)
        tl.store(amounts_out + slots, 0.0, is_slot)
        tl.store(is_listed_out + slots, False, is_slot)
    tl.debug_barrier()

    for first in range(0, entry_count, CHUNK):
        token_ids, _, is_token = _load_entries(entries, first + lanes, entry_count)
        tl.atomic_or(bits + (token_ids >> 5), 1 << (token_ids & 31), is_token, sem="relaxed")
    tl.debug_barrier()

    total = tl.zeros((), tl.int32)
    for first in range(0, word_count, CHUNK):
        words, is_word = first + lanes, first + lanes < word_count
        counts = count_bits(tl.load(bits + words, is_word, 0, volatile=True))
        tl.store(before + words, total + tl.cumsum(counts, 0) - counts, is_word)
        total += tl.sum(counts, 0)
    tl.debug_barrier()

    for first in range(0, entry_count, CHUNK):
        token_ids, amounts, is_token = _load_entries(entries, first + lanes, entry_count)
        slots = _place(logits, bits, before, token_ids_out, logits_out, token_ids, is_token)
        tl.store(is_listed_out + slots, True, is_token)
        if REDUCE == "sum":
            tl.atomic_add(amounts_out + slots, amounts, is_token, sem="relaxed")
        elif REDUCE == "amax":
            # Floats that are not negative, and this NaN, are in the order of their bits.
            ordered = tl.where(amounts != amounts, 0x7FC00000, amounts.to(tl.int32, bitcast=True))
            cells = amounts_out.to(tl.pointer_type(tl.int32)) + slots
            tl.atomic_max(cells, ordered, is_token, sem="relaxed")
        else:
            tl.store(amounts_out + slots, amounts, is_token)
    if earlier_ids is not None:
        for first in range(0, logits.edited_count, CHUNK):
            token_ids = _load_edited_ids(logits, earlier_ids, first)
            is_token = token_ids < logits.vocab
            _place(logits, bits, before, token_ids_out, logits_out, token_ids, is_token)


@triton.jit
def edited_maxima(
    logits: Logits,
    scratch: Scratch,
    unedited_maxima: tl.tensor,
    maxima: tl.tensor,
    edited_ids: tl.tensor,
) -> tl.tensor:
    """The maxima after the edits and the ceiling. It reads only the blocks that they affect."""
    blocks = tl.arange(0, maxima.shape[0])
    is_stale = blocks < 0
    if edited_ids is not None:
        is_stale = _has_moved(logits, scratch, unedited_maxima, blocks, edited_ids)
    if logits.ceiling is not None:
        is_stale |= maxima > tl.load(logits.ceiling + own_row())
    count = list_blocks(logits, scratch, is_stale)
    for first in range(0, count, TILE):
        tile, listed = read_tile(logits, scratch, first, count)
        tl.store(scratch.per_block + listed, largest(tile, 1), listed < logits.block_count)
    tl.debug_barrier()
    return tl.where(is_stale, tl.load(scratch.per_block + blocks, is_stale, 0.0), maxima)


@triton.jit
def _has_moved(
    logits: Logits,
    scratch: Scratch,
    unedited_maxima: tl.tensor,
    blocks: tl.tensor,
    edited_ids: tl.tensor,
) -> tl.tensor:
    """For each block, whether an edit may have changed its maximum."""
    is_block = blocks < logits.block_count
    tl.store(scratch.per_block + blocks, 0.0, is_block)
    tl.debug_barrier()
    for first in range(0, logits.edited_count, CHUNK):
        token_ids = _load_edited_ids(logits, edited_ids, first)
        old = read(logits, token_ids >> 5, token_ids & 31, False)
        new = read(logits, token_ids >> 5, token_ids & 31, True)
        places = own_row() * logits.block_count + token_ids // BLOCK
        maximum = tl.load(unedited_maxima + places, token_ids < logits.vocab, INFINITY)
        has_moved = (old != new) & ~((old < maximum) & (new < maximum))
        tl.store(scratch.per_block + token_ids // BLOCK, 1.0, has_moved)
    tl.debug_barrier()
    return tl.load(scratch.per_block + blocks, is_block, 0.0) != 0


@triton.jit
def _load_entries(
    entries: tl.tensor, places: tl.tensor, count: tl.tensor
) -> tuple[tl.tensor, tl.tensor, tl.tensor]:
    packed = tl.load(entries + places, places < count, -1)
    token_ids = tl.maximum(packed >> 32, 0).to(tl.int32)
    return token_ids, packed.to(tl.int32).to(tl.float32, bitcast=True), packed >= 0


@triton.jit
def _load_edited_ids(logits: Logits, edited_ids: tl.tensor, first: tl.tensor) -> tl.tensor:
    slots = first + tl.arange(0, CHUNK)
    edited_ids += own_row() * logits.edited_count
    return tl.load(edited_ids + slots, slots < logits.edited_count, logits.vocab)


@triton.jit
def _place(
    logits: Logits,
    bits: tl.tensor,
    before: tl.tensor,
    token_ids_out: tl.tensor,
    logits_out: tl.tensor,
    token_ids: tl.tensor,
    is_token: tl.tensor,
) -> tl.tensor:
    """Store these tokens with their logits so far, and return their slots. Repeats store alike."""
    words, in_word = token_ids >> 5, token_ids & 31
    slots = tl.load(before + words, is_token, 0)
    slots += rank_in_word(tl.load(bits + words, is_token, 0, volatile=True), in_word)
    tl.store(token_ids_out + slots, token_ids, is_token)
    tl.store(logits_out + slots, read(logits, words, in_word, True), is_token)
    return slots
