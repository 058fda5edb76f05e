"""Float32 arithmetic that stays right at the infinities and between neighbouring values."""

import torch
from torch import Tensor

from sampling_graph.program.symbols import primitive


def finite(values: Tensor) -> Tensor:
    """`values`, with an overflow replaced by the largest float of its sign."""
    return values.clamp(torch.finfo(torch.float32).min, torch.finfo(torch.float32).max)


@primitive
def gaps_below(logits: Tensor, top: Tensor, sharpness: Tensor) -> Tensor:
    return torch.where(logits == top, 0.0, (logits - top) * sharpness)


@primitive
def odds_of(gaps: Tensor) -> Tensor:
    # Compiled, `exp2` is the faster one. Eager `exp2` rounds the last elements of a tensor
    # differently, so a token's odds would depend on its place in the batch.
    return (gaps * 1.4426950408889634).exp2() if torch.compiler.is_compiling() else gaps.exp()


def power(base: Tensor, exponent: Tensor) -> Tensor:
    """`base ** exponent`, for `base >= 0`.

    ATen's `pow` rounds the last elements of a tensor differently, so a row's result would depend
    on its place in the batch.
    """
    return torch.where(exponent == 0, 0, exponent * base.log()).exp()


def spare_bits(dtype: torch.dtype) -> int:
    """How many trailing bits are 0 in the float32 of every value of `dtype`."""
    return {torch.bfloat16: 16, torch.float16: 13, torch.float32: 0}[dtype]


def to_ordinal(values: Tensor) -> Tensor:
    """Map float32 to int32 so that neighbouring floats are 1 apart. Both zeros map to 0."""
    bits = values.view(torch.int32)
    sign = bits >> 31
    return ((bits & 0x7FFFFFFF) ^ sign) - sign


def from_ordinal(ordinals: Tensor) -> Tensor:
    """The inverse of `to_ordinal`."""
    magnitude = ordinals.abs().int().view(torch.float32)
    return torch.where(ordinals < 0, -magnitude, magnitude)
