"""`numerics/` and `Window`, restated in Triton."""

from typing import NamedTuple

import triton
import triton.language as tl

from sampling_graph.backends import blocks
from sampling_graph.numerics import noise

UNIT = tl.constexpr(blocks.UNIT)
INFINITY = tl.constexpr(float("inf"))
BLOCK_STREAM = tl.constexpr(noise.BLOCK_STREAM)
TOKEN_STREAM = tl.constexpr(noise.TOKEN_STREAM)


class Scale(NamedTuple):
    """A `Window` without its floor, or a `ProbabilityWindow` if `is_probs`."""

    top: tl.tensor
    sharpness: tl.tensor
    is_probs: tl.tensor


@triton.jit
def to_ordinal(values: tl.tensor) -> tl.tensor:
    bits = values.to(tl.int32, bitcast=True)
    return tl.where(bits < 0, -(bits & 0x7FFFFFFF), bits)


@triton.jit
def from_ordinal(ordinals: tl.tensor) -> tl.tensor:
    magnitude = tl.abs(ordinals).to(tl.int32).to(tl.float32, bitcast=True)
    return tl.where(ordinals < 0, -magnitude, magnitude)


@triton.jit
def largest(values: tl.tensor, axis: tl.constexpr) -> tl.tensor:
    """The maximum, or NaN if there is one. `tl.max` would pass over it."""
    ordinals = tl.where(values != values, 0x7FC00000, to_ordinal(values))
    return from_ordinal(tl.max(ordinals, axis))


@triton.jit
def first_largest(values: tl.tensor) -> tl.tensor:
    """The lowest index of the maximum of a vector, which lies inside it whatever it holds."""
    indices = tl.arange(0, values.shape[0])
    return tl.min(tl.where(values == tl.max(values, 0), indices, values.shape[0] - 1), 0)


@triton.jit
def gaps(logits: tl.tensor, scale: Scale) -> tl.tensor:
    if scale.is_probs:
        result = tl.log(tl.maximum(logits, 0.0) / scale.top)
    else:
        result = (logits - scale.top) * scale.sharpness
    return tl.where(logits == scale.top, 0.0, result)


@triton.jit
def odds(logits: tl.tensor, scale: Scale) -> tl.tensor:
    if scale.is_probs:
        result = tl.maximum(logits, 0.0) / scale.top
    else:
        result = tl.exp2((logits - scale.top) * scale.sharpness * 1.4426950408889634)
    return tl.where(logits == scale.top, 1.0, result)


@triton.jit
def logit_at_offset(top: tl.tensor, offset: tl.tensor) -> tl.tensor:
    """`top + offset`, rounded up."""
    logit = top + offset
    logit = tl.where(logit - top < offset, from_ordinal(to_ordinal(logit) + 1), logit)
    return tl.where(offset == -INFINITY, offset, logit)


@triton.jit
def units(logits: tl.tensor, scale: Scale, by_mass: tl.tensor) -> tl.tensor:
    """What each token weighs in an exact sum."""
    if by_mass:
        scaled = odds(logits, scale) * 2.0**38
        # Above 2^23 a float32 is whole, so adding that much rounds to the nearest integer.
        result = tl.where(scaled < 2.0**23, scaled + 2.0**23 - 2.0**23, scaled).to(tl.int64)
    else:
        result = tl.full(logits.shape, UNIT, tl.int64)
    return result


@triton.jit
def mix(counter: tl.tensor) -> tl.tensor:
    """`noise.mix`, for uint64."""
    bits = (counter + 1) * tl.full((), 0x9E3779B97F4A7C15, tl.uint64)
    bits = (bits ^ (bits >> 30)) * tl.full((), 0xBF58476D1CE4E5B9, tl.uint64)
    bits = (bits ^ (bits >> 27)) * tl.full((), 0x94D049BB133111EB, tl.uint64)
    return bits ^ (bits >> 31)


@triton.jit
def gumbel(key: tl.tensor, stream: tl.constexpr, index: tl.tensor) -> tl.tensor:
    """`noise.gumbel(noise.random_bits(...))`, for a uint64 key."""
    bits = (mix((key ^ (stream << 32)) ^ index.to(tl.uint64)) >> 1).to(tl.int64)
    uniform = tl.minimum((bits.to(tl.float32) + 0.5) * 2.0**-63, 1 - 2.0**-24)
    # Triton's core has no log1p. The ratio undoes the rounding of `rest`.
    rest = 1.0 - uniform
    return -tl.log(tl.where(rest == 1.0, uniform, -tl.log(rest) * (uniform / (1.0 - rest))))


@triton.jit
def count_bits(words: tl.tensor) -> tl.tensor:
    """How many bits are set in each int32."""
    bits = words.to(tl.uint32, bitcast=True)
    bits -= (bits >> 1) & 0x55555555
    bits = (bits & 0x33333333) + ((bits >> 2) & 0x33333333)
    return ((((bits + (bits >> 4)) & 0x0F0F0F0F) * 0x01010101) >> 24).to(tl.int32)
