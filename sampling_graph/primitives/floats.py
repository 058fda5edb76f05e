"""Float32 arithmetic that stays right at the infinities and between neighbouring values."""

import torch
from torch import Tensor


def gap(logits: Tensor, top: Tensor, sharpness: Tensor) -> Tensor:
    """`(logits - top) * sharpness`: the log of each token's odds against the best one.

    Equal infinities have a gap of 0, so that `+inf` logits share all the probability.
    """
    return torch.where(logits == top, 0.0, (logits - top) * sharpness)


def odds(gaps: Tensor) -> Tensor:
    """`exp(gaps)` by way of `exp2`, which takes a CPU two thirds of the time."""
    return (gaps * 1.4426950408889634).exp2()


def logit_at(least_gap: Tensor, top: Tensor, sharpness: Tensor) -> Tensor:
    """The inverse of `gap`, rounded up so that no logit with a smaller gap reaches it."""
    offset = least_gap / sharpness
    logit = top + offset
    logit = torch.where(logit - top < offset, from_ordinal(to_ordinal(logit) + 1), logit)
    return torch.where(offset == -torch.inf, offset, logit)


def spare_bits(dtype: torch.dtype) -> int:
    """How many trailing bits are 0 in the float32 of every value of `dtype`."""
    return {torch.bfloat16: 16, torch.float16: 13, torch.float32: 0}[dtype]


def to_ordinal(values: Tensor) -> Tensor:
    """Number float32 values in order, as int32, with both zeros at 0."""
    bits = values.view(torch.int32)
    sign = bits >> 31
    return ((bits & 0x7FFFFFFF) ^ sign) - sign


def from_ordinal(ordinals: Tensor) -> Tensor:
    """The float32 values that `to_ordinal` numbers."""
    magnitude = ordinals.abs().int().view(torch.float32)
    return torch.where(ordinals < 0, -magnitude, magnitude)
