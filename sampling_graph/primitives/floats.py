"""Float32 arithmetic that stays right at the infinities and between neighbouring values."""

import torch
from torch import Tensor


def gap(logits: Tensor, top: Tensor, sharpness: Tensor) -> Tensor:
    """`(logits - top) * sharpness`: the log of each token's odds against the best one.

    Equal infinities have a gap of 0, so that `+inf` logits share all the probability.
    """
    return torch.where(logits == top, 0.0, (logits - top) * sharpness)


def logit_at(least_gap: Tensor, top: Tensor, sharpness: Tensor) -> Tensor:
    """The inverse of `gap`, rounded up so that no logit with a smaller gap reaches it."""
    offset = least_gap / sharpness
    logit = top + offset
    logit = torch.where(logit - top < offset, from_ordinal(to_ordinal(logit) + 1), logit)
    return torch.where(offset == -torch.inf, offset, logit)


def ordinal_bits(dtype: torch.dtype) -> int:
    """How many leading bits of a float32 tell the values of `dtype` apart."""
    return {torch.bfloat16: 16, torch.float16: 19, torch.float32: 32}[dtype]


def to_ordinal(values: Tensor, bits: int = 32) -> Tensor:
    """Number the floats with `bits` leading bits in order, as int64. Others round down."""
    raw = values.view(torch.int32).long()
    return torch.where(raw < 0, -(raw & 0x7FFFFFFF), raw) >> (32 - bits)


def from_ordinal(ordinals: Tensor, bits: int = 32) -> Tensor:
    """The float32 values that `to_ordinal` numbers."""
    magnitude = (ordinals.abs() << (32 - bits)).int().view(torch.float32)
    return torch.where(ordinals < 0, -magnitude, magnitude)
