"""`kernels/cpp/numerics.h`, operation for operation, so that both kernels give the same bits."""

import triton
import triton.language as tl
from triton.language import tensor
from triton.language.extra import libdevice

from sampling_graph.kernels.triton import layout

THREADS = tl.constexpr(layout.THREADS)
INFINITY, NAN = tl.constexpr(float("inf")), tl.constexpr(0x7FC00000)
LOWEST = tl.constexpr(-3.4028234663852886e38)
LOG2_E = tl.constexpr(1.44269502)
LN2_HIGH, LN2_LOW = tl.constexpr(0.693359375), tl.constexpr(-2.12194440e-4)
ROUNDER = tl.constexpr(1.5 * 2**23)
UNIT = tl.constexpr(2**38)

_OPCODES = tl.constexpr(layout.OPCODES)


@triton.constexpr_function
def opcode(name: str) -> int:
    return list(_OPCODES).index(name)


@triton.jit
def real(word: tensor) -> tensor:
    return word.to(tl.int32).to(tl.float32, bitcast=True)


@triton.jit
def bits(value: tensor) -> tensor:
    return value.to(tl.int32, bitcast=True)


@triton.jit
def word(value: tensor) -> tensor:
    """A real or a truth value, as a cell holds it."""
    return bits(value.to(tl.float32)).to(tl.int64)


@triton.jit
def nan() -> tensor:
    return real(tl.full((), NAN, tl.int32))


@triton.jit
def flag(value: tl.constexpr) -> tensor:
    return tl.full((), value, tl.int1)


@triton.jit
def is_below(index: tensor, count: tensor) -> tensor:
    """Whether `0 <= index < count`."""
    unsigned: tl.constexpr = tl.uint64 if index.dtype == tl.int64 else tl.uint32
    return index.to(unsigned) < tl.cast(count, unsigned)


@triton.jit
def minimum(a: tensor, b: tensor) -> tensor:
    return tl.where((a < b) | (a != a), a, b)


@triton.jit
def maximum(a: tensor, b: tensor) -> tensor:
    return tl.where((a > b) | (a != a), a, b)


@triton.jit
def higher(a: tensor, b: tensor) -> tensor:
    """As `maximum` but for the sign of a zero, in one instruction."""
    return tl.maximum(a, b, propagate_nan=tl.PropagateNan.ALL)


@triton.jit
def ordinal(value: tensor) -> tensor:
    """An int32 that sorts as the real does."""
    own = bits(value)
    return tl.where(own < 0, -(own & 0x7FFFFFFF), own)


@triton.jit
def from_ordinal(number: tensor) -> tensor:
    return real(tl.where(number < 0, -number | -0x80000000, number))


@triton.jit
def _small_power_of_two(x: tensor) -> tensor:
    high = ((x * 0.00132647296 + 0.00967151299) * x + 0.0555073358) * x + 0.240222424
    return (high * x + 0.693147004) * x + 1.0


@triton.jit
def two_to_the(x: tensor) -> tensor:
    """For `x` from -126 to 0."""
    rounded = x + (ROUNDER + 127)
    return _small_power_of_two(x - (rounded - (ROUNDER + 127))) * real(bits(rounded) << 23)


@triton.jit
def gap_of(logit: tensor, top: tensor, sharpness: tensor) -> tensor:
    return tl.where(logit == top, 0.0, (logit - top) * sharpness)


@triton.jit
def odds_of(gap: tensor) -> tensor:
    x = gap * LOG2_E
    return tl.where(x < -126, 0.0, two_to_the(x))


@triton.jit
def exponential(x: tensor) -> tensor:
    bounded = tl.where(x > -105, tl.where(x < 89, x, 89.0), -105.0)
    n = (bounded * LOG2_E + ROUNDER) - ROUNDER
    rest = (bounded - n * LN2_HIGH) - n * LN2_LOW
    first = n.to(tl.int32) >> 1
    second = n.to(tl.int32) - first
    result = _small_power_of_two(rest * LOG2_E) * real((first + 127) << 23)
    return tl.where(x == x, result * real((second + 127) << 23), x)


@triton.jit
def logarithm(x: tensor) -> tensor:
    is_denormal = bits(x) < 0x800000
    own = bits(tl.where(is_denormal, x * 2.0**24, x))
    exponent = (own - 0x3F3504F3) >> 23
    f = real(own - (exponent << 23)) - 1.0
    n = (exponent - tl.where(is_denormal, 24, 0)).to(tl.float32)
    s = tl.div_rn(f, f + 2.0)
    z = s * s
    series = (((z * (2 / 9) + 2 / 7) * z + 2 / 5) * z + 2 / 3) * z
    result = n * LN2_HIGH + (f - (s * (f - series) - n * LN2_LOW))
    result = tl.where(x < INFINITY, result, x)
    return tl.where(x > 0, result, tl.where(x == 0, -INFINITY, nan()))


@triton.jit
def to_units(term: tensor) -> tensor:
    return libdevice.rint(term * 2.0**38).to(tl.int64)


@triton.jit
def from_units(units: tensor) -> tensor:
    return units.to(tl.float32) * 2.0**-38


@triton.jit
def mix(counter: tensor) -> tensor:
    own = (counter.to(tl.uint64) + 1) * 0x9E3779B97F4A7C15
    own = (own ^ (own >> 30)) * 0xBF58476D1CE4E5B9
    own = (own ^ (own >> 27)) * 0x94D049BB133111EB
    return (own ^ (own >> 31)).to(tl.int64)


@triton.jit
def murmur(state: tensor, given: tensor) -> tensor:
    own = given.to(tl.uint32) * 0xCC9E2D51
    own = state.to(tl.uint32) ^ ((own << 15) | (own >> 17)) * 0x1B873593
    return (((own << 13) | (own >> 19)) * 5 + 0xE6546B64).to(tl.uint32).to(tl.int64)


@triton.jit
def philox(first: tensor, second: tensor, key: tensor, is_first: tensor) -> tensor:
    """One of the two results of `hashes.philox`."""
    a, b = first.to(tl.uint32), (first >> 32).to(tl.uint32)
    c, d = second.to(tl.uint32), (second >> 32).to(tl.uint32)
    a, b, c, d = tl.philox_impl(a, b, c, d, key.to(tl.uint32), (key >> 32).to(tl.uint32), 10)
    return tl.where(is_first, b, d).to(tl.int64) << 32 | tl.where(is_first, a, c).to(tl.int64)


@triton.jit
def gumbel(counter: tensor) -> tensor:
    random = (mix(counter).to(tl.uint64) >> 1).to(tl.int64)
    uniform = tl.minimum((random.to(tl.float32) + 0.5) * 2.0**-63, 1 - 2.0**-24)
    rest = 1.0 - uniform
    wait = logarithm(rest) * -tl.div_rn(uniform, 1.0 - rest)
    return logarithm(tl.where(rest == 1, uniform, wait)) * -1.0
