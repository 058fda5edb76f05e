"""Reads a row's logits, with its edits, its mask and its ceiling laid over them."""

from typing import NamedTuple

import triton
import triton.language as tl

from sampling_graph.backends import blocks
from sampling_graph.backends.triton import sizes
from sampling_graph.backends.triton.kernels.numbers import INFINITY, count_bits

BLOCK = tl.constexpr(blocks.BLOCK_SIZE)
TILE = tl.constexpr(sizes.TILE)
BINS = tl.constexpr(sizes.BINS)
LIST_SIZE = tl.constexpr(sizes.LIST_SIZE)


class Logits(NamedTuple):
    """`Triton`'s fields, as pointers and sizes. A part that is absent is None."""

    source: tl.tensor
    row_stride: tl.tensor
    token_stride: tl.tensor
    vocab: tl.tensor
    block_count: tl.tensor
    rows: tl.tensor
    words: tl.tensor
    word_count: tl.tensor
    ceiling: tl.tensor
    edited_bits: tl.tensor
    edited_before: tl.tensor
    edited_values: tl.tensor
    edited_count: tl.tensor


class Scratch(NamedTuple):
    """Pointers into the memory that a program has to itself."""

    bins: tl.tensor
    listed: tl.tensor
    blocks: tl.tensor
    per_block: tl.tensor


@triton.jit
def own_row() -> tl.tensor:
    return tl.program_id(0).to(tl.int64)


@triton.jit
def own_scratch(scratch: tl.tensor, block_count: tl.tensor) -> Scratch:
    bins = scratch + own_row() * (2 * BINS + LIST_SIZE + 2 * block_count)
    blocks = bins + 2 * BINS + LIST_SIZE
    return Scratch(
        bins.to(tl.pointer_type(tl.int64)),
        (bins + 2 * BINS).to(tl.pointer_type(tl.float32)),
        blocks,
        (blocks + block_count).to(tl.pointer_type(tl.float32)),
    )


@triton.jit
def load_per_block(table: tl.tensor, block_count: tl.tensor, BLOCKS: tl.constexpr) -> tl.tensor:
    """f32[BLOCKS] from this row of f32[batch, block_count], and then `-inf`."""
    blocks = tl.arange(0, BLOCKS)
    return tl.load(table + own_row() * block_count + blocks, blocks < block_count, -INFINITY)


@triton.jit
def list_blocks(logits: Logits, scratch: Scratch, is_live: tl.tensor) -> tl.tensor:
    """List the blocks for `read_tile`, in order, and return how many there are."""
    blocks = tl.arange(0, is_live.shape[0])
    flags = (is_live & (blocks < logits.block_count)).to(tl.int32)
    tl.debug_barrier()
    tl.store(scratch.blocks + tl.cumsum(flags, 0) - 1, blocks, flags != 0)
    tl.debug_barrier()
    return tl.sum(flags, 0)


@triton.jit
def read_tile(
    logits: Logits, scratch: Scratch, first: tl.tensor, count: tl.tensor
) -> tuple[tl.tensor, tl.tensor]:
    """The logits, f32[TILE, BLOCK], and the blocks from `first` on, of the `count` listed."""
    places = first + tl.arange(0, TILE)
    blocks = tl.load(scratch.blocks + places, places < count, logits.block_count)
    return read_blocks(logits, blocks), blocks


@triton.jit
def read_blocks(logits: Logits, blocks: tl.tensor) -> tl.tensor:
    """f32[n, BLOCK], with `-inf` past the vocabulary."""
    # With an axis for the 32 tokens of a word, each word is loaded once for all of them.
    words = blocks[:, None, None] * (BLOCK // 32) + tl.arange(0, BLOCK // 32)[None, :, None]
    values = read(logits, words, tl.arange(0, 32)[None, None, :], True)
    return tl.reshape(values, (blocks.shape[0], BLOCK))


@triton.jit
def read(logits: Logits, words: tl.tensor, bits: tl.tensor, with_edits: tl.constexpr) -> tl.tensor:
    """The logits of the tokens `32 * words + bits`, which are not negative."""
    row = own_row()
    source_row = row
    if logits.rows is not None:
        source_row = tl.load(logits.rows + row)
    token_ids = words * 32 + bits
    is_token = token_ids < logits.vocab
    source = logits.source + source_row * logits.row_stride
    values = tl.load(source + token_ids.to(tl.int64) * logits.token_stride, is_token, 0.0)
    values = tl.where(is_token, values.to(tl.float32), -INFINITY)
    if logits.edited_bits is not None and with_edits:
        word_count = tl.cdiv(logits.vocab, 32)
        places, is_word = row * word_count + words, words < word_count
        edited = tl.load(logits.edited_bits + places, is_word, 0)
        ranks = tl.load(logits.edited_before + places, is_word, 0) + rank_in_word(edited, bits)
        edits = logits.edited_values + row * logits.edited_count
        is_edited = (edited >> bits) & 1 != 0
        values = tl.where(is_edited, tl.load(edits + ranks, is_edited, 0.0), values)
    if logits.words is not None:
        mask = tl.load(logits.words + row * logits.word_count + words, words < logits.word_count, 0)
        # A NaN stays, so that its row is still reported.
        values = tl.where(((mask >> bits) & 1 != 0) | (values != values), values, -INFINITY)
    if logits.ceiling is not None and with_edits:
        values = tl.where(values > tl.load(logits.ceiling + row), -INFINITY, values)
    return values


@triton.jit
def rank_in_word(words: tl.tensor, bits: tl.tensor) -> tl.tensor:
    """How many bits below each of `bits` are set."""
    return count_bits(words & ~(-1 << bits))
