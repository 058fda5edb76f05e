"""The instructions that ask about logits. They share one weighing and one search."""

import triton
import triton.language as tl
from triton.language import tensor

from sampling_graph.kernels.triton import layout
from sampling_graph.kernels.triton.draw import draw
from sampling_graph.kernels.triton.logits import block_count, logits_in
from sampling_graph.kernels.triton.memory import cell, halves, pointer, threads
from sampling_graph.kernels.triton.numerics import (
    INFINITY,
    LOWEST,
    THREADS,
    UNIT,
    from_units,
    maximum,
    minimum,
    nan,
    opcode,
    real,
    word,
)
from sampling_graph.kernels.triton.ranking import list_likeliest
from sampling_graph.kernels.triton.search import (
    Scales,
    Window,
    best_id,
    least_logit,
    scales_of,
    search,
    weigh,
)

_MASSES = tl.constexpr(layout.MASSES)
_STREAMED_BLOCKS = tl.constexpr(layout.STREAMED_BLOCKS)


@triton.jit(noinline=True)
def _total(row: tensor, logits: tensor, scales: Scales) -> tensor:
    """`weigh`, unless `streaming.find_masses` has done that already."""
    own = logits_in(row, logits)
    window, parts = scales.window, tl.cdiv(block_count(own.vocab), _STREAMED_BLOCKS)
    masses = pointer(cell(own.row, _MASSES), tl.int64)
    is_whole = (window.floor == LOWEST) & ~scales.is_count & ~window.is_probs
    is_ready = is_whole & (masses.to(tl.int64) != 0)
    # The streaming pass weighed only the call's own logits. They are the only ones whose maxima do
    # not directly follow their record.
    is_ready &= own.maxima.to(tl.int64) != (own.record + 16).to(tl.int64)
    if is_ready:
        masses += tl.where(real(tl.load(masses)) == window.sharpness, 0, parts + 1)
        is_ready = real(tl.load(masses)) == window.sharpness
    if is_ready:
        sums = tl.zeros((THREADS,), tl.int64)
        for first in range(0, parts, THREADS):
            sums += tl.load(masses + 1 + first + threads(), first + threads() < parts, 0)
        total = tl.sum(sums, 0)
    else:
        total = weigh(own, scales)
    return total


@triton.jit
def _units_needed(target: tensor) -> tensor:
    bounded = tl.minimum(tl.maximum(target, 1e-10), 2.0**24 + 2) * 2.0**38
    return bounded.to(tl.int64) + (bounded.to(tl.int64).to(tl.float32) < bounded)


@triton.jit
def answer(row: tensor, op: tensor, operands: tl.tuple, out: tensor, is_probs: tensor) -> tensor:
    """As `Machine` of `machine.h` does. LIKELIEST has its count in the place of the amount."""
    logits, top = operands[0], real(operands[0] >> 32)
    floor, sharpness, amount = real(operands[1]), real(operands[2]), real(operands[3])
    window = Window(top, maximum(floor, LOWEST), sharpness, is_probs)
    limit, centre, wanted = minimum(real(operands[4]), top), nan(), operands[3].to(tl.int32)
    is_share, is_ranking = op == opcode("CUT_SHARE"), op == opcode("LIKELIEST")
    is_cut = (op >= opcode("CUT_LOGIT")) & (op <= opcode("CUT_COUNT"))
    is_radius = (op == opcode("RADIUS_BY_COUNT")) | (op == opcode("RADIUS_BY_MASS"))
    is_count = (op == opcode("COUNT")) | (op == opcode("CUT_COUNT")) | is_ranking
    is_count |= op == opcode("RADIUS_BY_COUNT")
    is_valid = top >= window.floor

    found, result = nan(), tl.zeros((), tl.int64)
    searches = is_cut & (op >= opcode("CUT_SHARE")) & (limit > window.floor)
    searches = (searches | (is_radius & is_valid)) & (amount < tl.where(is_share, 1.0, INFINITY))
    searches = tl.where(is_ranking, is_valid & (wanted > 0), searches)
    if searches | (is_valid & (op <= opcode("MASS"))):
        scales = scales_of(window, is_count)
        if is_share | (op <= opcode("MASS")):
            total = from_units(_total(row, logits, scales))
            result, amount = word(total), amount * tl.maximum(total, 1.0)
            tl.debug_barrier()
        if searches:
            needed = tl.where(is_ranking, operands[3] * UNIT, _units_needed(amount))
            found = search(
                row, logits, scales, needed, tl.where(is_radius, real(operands[4]), centre)
            )

    if is_cut:
        least = tl.where(found == found, found, window.floor)
        least = tl.where(
            (op == opcode("CUT_LOGIT")) | (is_share & (amount != amount)), amount, least
        )
        if (op == opcode("CUT_GAP")) | (op == opcode("CUT_ODDS")):
            least = least_logit(window, amount, op == opcode("CUT_GAP"))
        is_off = (real(operands[4]) == -INFINITY) | (floor != floor)
        result = word(tl.where(is_off, floor, maximum(window.floor, minimum(least, limit))))
    elif is_radius:
        result = word(tl.where(found == found, found * -1.0, INFINITY))
    elif is_ranking:
        # With none wanted there is no level, and every token would be listed.
        if wanted > 0:
            level = tl.where(found == found, found, -INFINITY)
            list_likeliest(row, logits, level, row + out, wanted)
        result = halves(out, wanted)
    elif op >= opcode("BEST"):
        if not tl.where(op == opcode("DRAW"), is_valid & (sharpness > 0), amount != 0):
            result = tl.full((), -1, tl.int64)
        elif amount != 0:
            result = best_id(row, logits).to(tl.int64)
        else:
            result = draw(row, logits, window, operands[4]).to(tl.int64)
    return result
