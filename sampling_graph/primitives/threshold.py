"""Turn a count or a mass into a cutoff on the logits, with no sort.

Both routes return, for each row, the largest `t` such that the tokens with `logit >= t` weigh at
least `target`. So a token is at or above `t` iff the tokens strictly above it weigh less than
`target`, which is the rule of top-k (each token weighs 1) and of top-p (it weighs its odds).
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

import torch
from torch import Tensor

from sampling_graph.primitives.blocks import Blocks
from sampling_graph.primitives.floats import from_ordinal, to_ordinal
from sampling_graph.primitives.target import (
    computed_once,
    is_adaptive,
    prefers_triton,
    vector_lanes,
)

_DIGIT_BITS = 11
_BINS = 2**_DIGIT_BITS
_UNIT = 2**38
_GUESSES = 32
_INFINITY = 0x7F800000


@dataclass(frozen=True)
class Order:
    """An order on the tokens, by a score that is usually the logit itself.

    Attributes:
        measure: Maps logits, and a column for each operand, to each token's score and its weight
            in [0, 1].
        operands: Each [batch, 1].
        bounds: f32[batch, blocks]. No score in a block exceeds its bound.
        top: f32[batch, 1], the largest bound.
        spare_bits: How many trailing bits are 0 in every score.
        is_geometric: Whether the scores are positive and spread over orders of magnitude.
        weighs: What `measure` does, if it scores by the logit and takes `top` and a sharpness.
    """

    measure: Callable[..., tuple[Tensor, Tensor]]
    operands: Sequence[Tensor]
    bounds: Tensor
    top: Tensor
    spare_bits: int
    is_geometric: bool = False
    weighs: Literal["count", "odds"] | None = None


def threshold_in_head(head: Tensor, weights: Tensor, target: Tensor) -> Tensor:
    """The cutoff, f32[batch, 1], where it is known to be one of `head`: f32[batch, k]."""
    is_above = head[:, None, :] > head[:, :, None]
    weight_above = torch.where(is_above, computed_once(weights)[:, None, :], 0).sum(dim=-1)
    return torch.where(weight_above < target, head, torch.inf).amin(dim=-1, keepdim=True)


def search_threshold(blocks: Blocks, order: Order, target: Tensor, floor: Tensor) -> Tensor:
    """The cutoff on the scores, or `floor` if that is higher, found a few bits at a time.

    Args:
        blocks: The logits.
        order: Their scores and weights.
        target: f32[batch, 1], positive. An infinite or NaN target gives `floor`.
        floor: f32[batch, 1], finite.
    """
    if order.weighs is not None and prefers_triton(blocks.logits):
        return _search_in_kernel(blocks, order, target, floor)
    search = _search_by_histogram if is_adaptive(blocks.logits) else search_by_pivots
    return search(blocks, order, computed_once(target), floor)


def search_by_pivots(blocks: Blocks, order: Order, target: Tensor, floor: Tensor) -> Tensor:
    """Each pass weighs the tokens above three pivots, which settles two bits."""

    def terms(logits: Tensor, *columns: Tensor) -> list[Tensor]:
        scores, weights = order.measure(logits, *columns[3:])
        return [torch.where(scores >= pivot, weights, 0) for pivot in columns[:3]]

    live = order.bounds >= floor
    least = to_ordinal(floor).long()
    low = torch.full_like(least, -(2**31))
    for shift in range(30, order.spare_bits - 2, -2):
        pivots = [from_ordinal((low + (step << shift)).maximum(least)) for step in (1, 2, 3)]
        for sums in blocks.sums(terms, live, *map(computed_once, pivots), *order.operands):
            low = low + ((sums.sum(dim=-1, keepdim=True) >= target).long() << shift)
    return from_ordinal(low.maximum(least))


def _search_in_kernel(blocks: Blocks, order: Order, target: Tensor, floor: Tensor) -> Tensor:
    """One program loops for each row, over only those blocks that can still matter."""
    from sampling_graph.primitives.search_kernel import search_rows  # Triton is Linux only.

    maxima, ranked_blocks = blocks.maxima.sort(dim=-1, descending=True)
    is_enough = order.measure(maxima, *order.operands)[1].cumsum(dim=-1) >= target
    floor = floor.maximum(torch.where(is_enough, maxima, -torch.inf).amax(dim=-1, keepdim=True))
    columns = torch.cat([*order.operands, target, floor], dim=1)
    by_odds = order.weighs == "odds"
    return search_rows(blocks.logits, maxima, ranked_blocks, columns, by_odds, order.spare_bits)


def _search_by_histogram(blocks: Blocks, order: Order, target: Tensor, floor: Tensor) -> Tensor:
    """Each pass bins the weights of the blocks that reach the floor, which settles 11 bits."""
    is_searched = (target < torch.inf) & (order.top >= floor)
    # Integer weights add up to the same whatever the order, and so whatever the threads do.
    needed = computed_once((torch.where(is_searched, target, 1) * _UNIT).ceil().long())
    guess = _guess_floor(blocks, order, target, floor)
    floor = computed_once(torch.where(is_searched, guess, floor))

    for shift in range(order.spare_bits, 32, _DIGIT_BITS)[::-1]:
        low, top = to_ordinal(floor), to_ordinal(order.top)
        is_open = is_searched
        if shift > order.spare_bits:
            finer = shift - _DIGIT_BITS
            is_open = is_open & ((top >> finer).long() - (low >> finer) >= _BINS)
        first = computed_once(low >> shift)
        live = order.bounds >= computed_once(floor.masked_fill(~is_open, torch.nan))
        is_by_value = shift == order.spare_bits and shift > 0
        histogram = _weigh_values if is_by_value else _weigh_tokens
        weight_above = histogram(blocks, order, live, first, shift).cumsum(dim=-1)
        steps = (weight_above[:, : _BINS - 1] >= needed).sum(dim=-1, keepdim=True)
        floor = computed_once(from_ordinal(((first + steps) << shift).maximum(low)))
    return floor


def _weigh_tokens(blocks: Blocks, order: Order, live: Tensor, first: Tensor, shift: int) -> Tensor:
    """Weight by `ordinal >> shift`, from `first + _BINS - 1` or more down to `first` or less."""
    logits, rows, _ = blocks.read_live(live)
    scores, weights = order.measure(logits, *(operand[rows] for operand in order.operands))
    return _add_to_bins(scores, (weights * _UNIT).long(), rows, first, shift)


def _weigh_values(blocks: Blocks, order: Order, live: Tensor, first: Tensor, shift: int) -> Tensor:
    """The same where a bin holds one value of a 16-bit logit, so tokens need only be counted."""

    def pooled(logits: Tensor, last: Tensor, *operands: Tensor) -> list[Tensor]:
        weights = order.measure(logits, *operands)[1]
        return [torch.where(logits >= last, weights * _UNIT, 0).long()]

    logits, rows, _ = blocks.read_live(live)
    counts = _add_to_bins(logits, torch.ones_like(logits, dtype=torch.int32), rows, first, shift)
    places = torch.arange(counts.shape[1], dtype=torch.int32)
    ordinals = (first + (_BINS - 1) - places).clamp(max=_INFINITY >> shift)
    values = computed_once(from_ordinal(ordinals << shift))
    weights = computed_once(order.measure(values, *order.operands)[1] * _UNIT).long()
    # The first bin also holds all that is larger. It is empty if it lies past infinity.
    last = values[:, :1].masked_fill(counts[:, :1] == 0, torch.nan)
    (above,) = blocks.sums(pooled, live & (order.bounds >= last), last, *order.operands)
    return torch.where(places == 0, above.sum(dim=-1, keepdim=True), counts * weights)


def _add_to_bins(
    scores: Tensor, weights: Tensor, rows: Tensor, first: Tensor, shift: int
) -> Tensor:
    # Most tokens fall below `first`. A last bin for each lane spares them a wait for one another,
    # and holds Inductor to one full vector. With more or less, its integer code is 3 times slower.
    width = vector_lanes()
    histogram = weights.new_zeros(first.shape[0], _BINS + width)
    lanes = torch.arange(width, dtype=torch.int32)
    first = first[rows, None]
    last = first + (_BINS - 1)
    bins = last - (to_ordinal(scores) >> shift).unflatten(1, (-1, width)).clamp(first - lanes, last)
    return histogram.index_put((rows[:, None, None], bins), weights.view_as(bins), accumulate=True)


def _guess_floor(blocks: Blocks, order: Order, target: Tensor, floor: Tensor) -> Tensor:
    """A higher floor where there is one: a level above which the maxima alone reach `target`."""
    (scores, weights), top = order.measure(blocks.maxima, *order.operands), order.top
    bottom = torch.where(scores >= floor, scores, top).amin(dim=-1, keepdim=True)
    steps = torch.arange(_GUESSES, dtype=torch.float32, device=top.device) / _GUESSES
    if order.is_geometric:
        levels = bottom * (top / bottom) ** steps
    else:
        levels = bottom + (top - bottom) * steps
    levels = computed_once(levels.minimum(top))
    reached = torch.where(scores[:, None] >= levels[..., None], computed_once(weights)[:, None], 0)
    is_safe = (reached.sum(dim=-1) >= target) & (levels >= floor)
    return torch.where(is_safe, levels, floor).amax(dim=-1, keepdim=True)
