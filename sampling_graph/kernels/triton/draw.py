"""The token of one row, as `backends/draw.py` defines it."""

import triton
import triton.language as tl
from triton.language import tensor

from sampling_graph.kernels.triton.logits import (
    BLOCK_SIZE,
    DEPTH,
    block_count,
    block_sums,
    choose_blocks,
    chosen_blocks,
    is_first_in_warp,
    logits_in,
    read,
    tile,
)
from sampling_graph.kernels.triton.memory import halves, pointer, threads
from sampling_graph.kernels.triton.numerics import (
    INFINITY,
    LOG2_E,
    LOWEST,
    THREADS,
    flag,
    from_units,
    gumbel,
    logarithm,
    ordinal,
)
from sampling_graph.kernels.triton.search import Window, gaps, scales_of, units

_TOKEN_STREAM = tl.constexpr(1 << 32)
# The other tokens of a block add at most ln(256) = 5.55 to the score of its maximum.
_MOST_GAIN = tl.constexpr(5.6)
# Scores lie within 100 of 0, so one from the GPU's own `exp` and `log` is off by less than 1e-4.
_DOUBT = tl.constexpr(1e-3)


@triton.jit
def _log_mass(within: Window, logits: tensor, is_exact: tensor) -> tensor:
    """The log of the mass of each block of a tile, against that block's maximum."""
    if is_exact:
        found = logarithm(from_units(block_sums(units(scales_of(within, flag(False)), logits))))
    else:
        scale = within.sharpness * LOG2_E
        odds = tl.exp2(tl.minimum((logits - within.top) * scale, 0.0))
        found = tl.log2(block_sums(tl.where(logits >= within.floor, odds, 0.0))) / LOG2_E
    return found


@triton.jit(noinline=True)
def draw(row: tensor, row_logits: tensor, window: Window, key: tensor) -> tensor:
    """The row is valid, so it keeps a token and holds no NaN."""
    own = logits_in(row, row_logits)
    blocks = block_count(own.vocab)
    bounds = pointer(chosen_blocks(row) + blocks, tl.float32)
    scores, best = bounds + blocks, tl.full((THREADS,), -INFINITY, tl.float32)
    for first in range(0, blocks, THREADS):
        numbers = first + threads()
        maxima = tl.load(own.maxima + numbers, numbers < blocks, -INFINITY)
        least = tl.where(
            maxima >= window.floor, gumbel(key ^ numbers) + gaps(window, maxima), LOWEST
        )
        tl.store(bounds + numbers, least, numbers < blocks)
        tl.store(scores + numbers, least, numbers < blocks)
        best = tl.maximum(best, least)

    # Weigh the blocks that could win with the GPU's fast `exp`. Only if the best two are close,
    # weigh them again with ours, which matches a CPU.
    margin = tl.full((), _MOST_GAIN, tl.float32)
    while margin >= 0:
        least_score = tl.max(best, 0) - margin
        tl.debug_barrier()
        count = choose_blocks(row, scores, own.vocab, least_score)
        is_exact = (margin == _DOUBT) | window.is_probs
        best = tl.full((THREADS,), -INFINITY, tl.float32)
        for first in range(0, tl.where((count > 1) & (margin > 0), count, 0), DEPTH):
            numbers, ids = tile(row, first, count)
            maxima = tl.load(own.maxima + numbers, numbers >= 0, 1.0)[None, :]
            within = Window(maxima, window.floor, window.sharpness, window.is_probs)
            score = tl.load(bounds + numbers, numbers >= 0, 0.0)
            score += _log_mass(within, read(own, ids), is_exact)
            tl.store(scores + numbers, score, is_first_in_warp(numbers))
            best = tl.maximum(best, tl.where(numbers >= 0, score, -INFINITY))
        margin = tl.where((count == 1) | (margin == 0), -1.0, tl.where(is_exact, 0.0, _DOUBT))

    winner = tl.load(chosen_blocks(row))
    ids = winner * BLOCK_SIZE + threads()
    logits, top = read(own, ids), tl.load(own.maxima + winner)
    gap = gaps(Window(top, window.floor, window.sharpness, window.is_probs), logits)
    score = tl.where(logits >= window.floor, gumbel(key ^ _TOKEN_STREAM ^ ids) + gap, -INFINITY)
    return tl.min(halves(ids, -ordinal(score)), 0).to(tl.int32)
