"""One program for each row: settle the pending cuts, then draw or weigh what is left."""

import triton
import triton.language as tl

from sampling_graph.backends.triton import sizes
from sampling_graph.backends.triton.kernels import numbers
from sampling_graph.backends.triton.kernels.edits import edited_maxima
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

LOGIT, OFFSET, COUNT, MASS, SHARE = map(tl.constexpr, range(len(sizes.CUT_KINDS)))
FLOOR, TOTAL_COUNT, TOTAL_MASS, LEAST, TOKEN, KEYED_TOKEN = map(
    tl.constexpr, range(len(sizes.RESULTS))
)
ROW_OPERANDS = tl.constexpr(sizes.ROW_OPERANDS)
CUT_OPERANDS = tl.constexpr(sizes.CUT_OPERANDS)
BITS_PER_KIND = tl.constexpr(sizes.BITS_PER_KIND)
KIND_MASK = tl.constexpr(2**sizes.BITS_PER_KIND - 1)


# These are data, so that one binary serves every chain of stages.
@triton.jit(do_not_specialize=["operand_stride", "kinds", "cut_count", "result", "is_probs"])
def sample_rows(
    logits: Logits,
    unedited_maxima: tl.tensor,
    edited_ids: tl.tensor,
    operands: tl.tensor,
    operand_stride: tl.tensor,
    kinds: tl.tensor,
    cut_count: tl.tensor,
    result: tl.tensor,
    is_probs: tl.tensor,
    summary_out: tl.tensor,
    token_ids_out: tl.tensor,
    valid_out: tl.tensor,
    maxima_out: tl.tensor,
    scratch_out: tl.tensor,
    SPARE: tl.constexpr,
    BLOCKS: tl.constexpr,
) -> None:
    row = own_row()
    scratch = own_scratch(scratch_out, logits.block_count)
    maxima = load_per_block(unedited_maxima, logits.block_count, BLOCKS)
    if edited_ids is not None or logits.ceiling is not None:
        maxima = edited_maxima(logits, scratch, unedited_maxima, maxima, edited_ids)
        blocks = tl.arange(0, BLOCKS)
        tl.store(
            maxima_out + row * logits.block_count + blocks, maxima, blocks < logits.block_count
        )

    operands += row * operand_stride
    floor = _real(operands)
    scale = Scale(numbers.largest(maxima, 0), _real(operands + 1), is_probs != 0)
    is_valid = (scale.top >= floor) & (scale.sharpness > 0)
    listed = tl.full((), -1, tl.int32)
    for index in range(cut_count):
        kind = (kinds >> (index * BITS_PER_KIND)) & KIND_MASK
        cut = operands + ROW_OPERANDS + index * CUT_OPERANDS
        amount, is_on = _real(cut), _real(cut + 2) > -INFINITY
        is_valid &= (amount == amount) | ~is_on
        if is_valid & is_on:
            floor, listed = _cut(logits, scratch, maxima, scale, floor, listed, kind, cut, SPARE)

    token_id, measure = tl.zeros((), tl.int32), tl.zeros((), tl.float32)
    if is_valid & (result != FLOOR):
        key = _wide(operands + 3)
        if result == TOKEN:
            key = numbers.mix(numbers.mix(key) ^ _wide(operands + 5))
        if result == LEAST:
            measure = _least(logits, scratch, maxima, floor)
        elif result < LEAST:
            total = weigh(logits, scratch, maxima, scale, floor, result == TOTAL_MASS, listed)
            measure = total.to(tl.float32) * (1 / UNIT)
        is_greedy = (tl.load(operands + 2) != 0) | (result < TOKEN)
        token_id = _draw(logits, scratch, maxima, scale, floor, is_greedy, key)
    tl.store(summary_out + 3 * row, scale.top)
    tl.store(summary_out + 3 * row + 1, tl.where(is_valid, floor, float("nan")))
    tl.store(summary_out + 3 * row + 2, measure)
    tl.store(token_ids_out + row, token_id)
    tl.store(valid_out + row, is_valid)


@triton.jit
def _real(operand: tl.tensor) -> tl.tensor:
    return tl.load(operand).to(tl.float32, bitcast=True)


@triton.jit
def _wide(halves: tl.tensor) -> tl.tensor:
    low, high = tl.load(halves).to(tl.uint32), tl.load(halves + 1).to(tl.uint32)
    return low.to(tl.uint64) | (high.to(tl.uint64) << 32)


@triton.jit
def _cut(
    logits: Logits,
    scratch: Scratch,
    maxima: tl.tensor,
    final: Scale,
    floor: tl.tensor,
    listed: tl.tensor,
    kind: tl.tensor,
    operands: tl.tensor,
    SPARE: tl.constexpr,
) -> tuple[tl.tensor, tl.tensor]:
    """The floor after one `Cut`, and `listed` for that floor."""
    amount, scale = _real(operands), Scale(final.top, _real(operands + 1), final.is_probs)
    limit = tl.minimum(_real(operands + 2), scale.top)
    least = tl.where(kind == OFFSET, numbers.logit_at_offset(scale.top, amount), amount)
    if kind >= COUNT:
        least = floor
        if (limit > floor) & (amount < INFINITY):
            if kind == SHARE:
                total = weigh(logits, scratch, maxima, scale, floor, kind == SHARE, listed)
                mass = tl.maximum(total.to(tl.float32) * (1 / UNIT), 1.0)
                # Tokens this unlikely cannot add up to the other share.
                negligible = (1.0 - amount) * mass / (2 * logits.vocab)
                offset = tl.log(negligible) / scale.sharpness
                bound = numbers.logit_at_offset(scale.top, offset)
                bound = tl.where(scale.is_probs, negligible * scale.top, bound)
                floor = tl.where(bound > floor, tl.minimum(bound, limit), floor)
                amount *= mass
            needed = tl.ceil(tl.clamp(amount, 1e-10, 2.0**24 + 2) * 2.0**38).to(tl.int64)
            least, listed = find_cutoff(
                logits, scratch, maxima, scale, floor, kind != COUNT, needed, listed, SPARE
            )
            listed = tl.where(least > limit, -1, listed)
    return tl.maximum(floor, tl.minimum(least, limit)), listed


@triton.jit
def _least(logits: Logits, scratch: Scratch, maxima: tl.tensor, floor: tl.tensor) -> tl.tensor:
    count = list_blocks(logits, scratch, maxima >= floor)
    least = tl.full((TILE,), INFINITY, tl.float32)
    for first in range(0, count, TILE):
        tile, _ = read_tile(logits, scratch, first, count)
        least = tl.minimum(least, tl.min(tl.where(tile >= floor, tile, INFINITY), 1))
    return tl.min(least, 0)


@triton.jit
def _draw(
    logits: Logits,
    scratch: Scratch,
    maxima: tl.tensor,
    scale: Scale,
    floor: tl.tensor,
    is_greedy: tl.tensor,
    key: tl.tensor,
) -> tl.tensor:
    """`backends/draw.py`."""
    blocks, block_scores = tl.arange(0, maxima.shape[0]), maxima
    if not is_greedy:
        least = numbers.gaps(maxima, scale) + numbers.gumbel(key, numbers.BLOCK_STREAM, blocks)
        least = tl.where(maxima >= floor, least, -INFINITY)
        # The other tokens of a block add at most ln(256) = 5.55 to the score of its maximum.
        can_win = least > tl.max(least, 0) - 5.6
        count = list_blocks(logits, scratch, can_win)
        for first in range(0, count, TILE):
            tile, listed = read_tile(logits, scratch, first, count)
            own = Scale(tl.max(tile, 1)[:, None], scale.sharpness, scale.is_probs)
            masses = tl.sum(tl.where(tile >= floor, numbers.odds(tile, own), 0.0), 1)
            tl.store(scratch.per_block + listed, masses, listed < logits.block_count)
        tl.debug_barrier()
        block_scores = least + tl.log(tl.load(scratch.per_block + blocks, can_win, 0.0))

    token_ids = numbers.first_largest(block_scores) * BLOCK + tl.arange(0, BLOCK)
    scores = read(logits, token_ids >> 5, token_ids & 31, True)
    if not is_greedy:
        winner = Scale(tl.max(scores, 0), scale.sharpness, scale.is_probs)
        noise = numbers.gumbel(key, numbers.TOKEN_STREAM, token_ids)
        scores = tl.where(scores >= floor, numbers.gaps(scores, winner) + noise, -INFINITY)
    return tl.min(token_ids, 0) + numbers.first_largest(scores)
