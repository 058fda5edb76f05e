"""Turn a count or a mass into a cutoff on the logits, with no sort and no running sum.

Both routes return, for each row, the largest `t` such that the tokens with `logit >= t` weigh at
least `target`. So a token is at or above `t` iff the tokens strictly above it weigh less than
`target`, which is the rule of top-k (each token weighs 1) and of top-p (it weighs its odds).
"""

from collections.abc import Callable, Sequence

import torch
from torch import Tensor

from sampling_graph.primitives.blocks import Blocks
from sampling_graph.primitives.floats import from_ordinal, ordinal_bits, to_ordinal
from sampling_graph.primitives.target import State, is_adaptive, loop_while

# Maps logits, and a column for each operand, to each token's weight.
Weigh = Callable[..., Tensor]

_BITS_PER_PASS = 2
_WAYS = 2**_BITS_PER_PASS
_GUESSES = 32


def threshold_in_head(head: Tensor, weights: Tensor, target: Tensor) -> Tensor:
    """The cutoff, f32[batch, 1], where it is known to be one of `head`: f32[batch, k]."""
    is_above = head[:, None, :] > head[:, :, None]
    weight_above = torch.where(is_above, weights[:, None, :], 0).sum(dim=-1)
    return torch.where(weight_above < target, head, torch.inf).amin(dim=-1, keepdim=True)


def search_threshold(
    blocks: Blocks, weigh: Weigh, operands: Sequence[Tensor], target: Tensor, floor: Tensor
) -> Tensor:
    """The cutoff, or `floor` if that is higher, by a multiway search on the bits of a float.

    Args:
        blocks: The logits.
        weigh: Elementwise and never negative.
        operands: For `weigh`, each [batch, 1].
        target: f32[batch, 1]. A row whose target is infinite or NaN is not searched.
        floor: f32[batch, 1], finite.
    """
    bits = ordinal_bits(blocks.logits.dtype)
    top = blocks.maxima.amax(dim=-1, keepdim=True)
    is_searched = (target < torch.inf) & (top >= floor)
    start = floor
    if is_adaptive(blocks.logits):
        start = _guess_floor(blocks.maxima, weigh(blocks.maxima, *operands), target, floor)

    def slices(logits: Tensor, ceiling: Tensor, *columns: Tensor) -> list[Tensor]:
        weights = torch.where(logits <= ceiling, weigh(logits, *columns[_WAYS:]), 0)
        return [torch.where(logits >= pivot, weights, 0) for pivot in columns[:_WAYS]]

    # The answer is in [low, high]. Tokens above `high` weigh `above`; `live` blocks may hold one
    # that is inside.
    def narrow(low: Tensor, high: Tensor, above: Tensor, live: Tensor) -> State:
        stride = (high - low + _WAYS) // _WAYS
        ordinals = [torch.minimum(low + way * stride, high) for way in range(_WAYS)]
        pivots = [from_ordinal(ordinal, bits).maximum(floor) for ordinal in ordinals]
        sums = blocks.sums(slices, live, from_ordinal(high, bits), *pivots, *operands)
        base, inside, beyond = above, sums[0], torch.zeros_like(sums[0])
        is_open = low < high
        for ordinal, block_sums in zip(ordinals[1:], sums[1:], strict=True):
            weight = base + block_sums.sum(dim=-1, keepdim=True)
            rises = is_open & (weight >= target)
            falls = is_open & ~rises
            low, inside = torch.where(rises, ordinal, low), torch.where(rises, block_sums, inside)
            high, above = torch.where(falls, ordinal - 1, high), torch.where(falls, weight, above)
            beyond, is_open = torch.where(falls, block_sums, beyond), rises
        return low, high, above, (inside > beyond) & (low < high)

    def is_unsettled(low: Tensor, high: Tensor, above: Tensor, live: Tensor) -> Tensor:
        return (low < high).any()

    low = torch.where(is_searched, to_ordinal(start, bits), 0)
    high = torch.where(is_searched, to_ordinal(top, bits), 0)
    state: State = (low, high, torch.zeros_like(target), (blocks.maxima >= start) & (low < high))
    if is_adaptive(blocks.logits):
        state = loop_while(is_unsettled, narrow, state)
    else:
        for _ in range(0, bits, _BITS_PER_PASS):
            state = narrow(*state)
    return torch.where(is_searched, from_ordinal(state[0], bits).maximum(floor), floor)


def _guess_floor(maxima: Tensor, weights: Tensor, target: Tensor, floor: Tensor) -> Tensor:
    """A higher floor where there is one: a level above which the maxima alone reach `target`."""
    top = maxima.amax(dim=-1, keepdim=True)
    bottom = torch.where(maxima >= floor, maxima, top).amin(dim=-1, keepdim=True)
    steps = torch.arange(_GUESSES, dtype=torch.float32, device=maxima.device) / _GUESSES
    levels = (bottom + (top - bottom) * steps).minimum(top)
    reached = torch.where(maxima[:, None, :] >= levels[..., None], weights[:, None, :], 0)
    is_safe = (reached.sum(dim=-1) >= target) & (levels >= floor)
    return torch.where(is_safe, levels, floor).amax(dim=-1, keepdim=True)
