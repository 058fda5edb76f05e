"""The elementwise instructions, and those that sum up a list."""

import triton
import triton.language as tl
from triton.language import tensor
from triton.language.extra import libdevice

from sampling_graph.kernels.triton.memory import items, length, running_total, threads
from sampling_graph.kernels.triton.numerics import (
    INFINITY,
    THREADS,
    exponential,
    from_ordinal,
    gap_of,
    logarithm,
    maximum,
    minimum,
    mix,
    murmur,
    odds_of,
    opcode,
    ordinal,
    philox,
    real,
    to_units,
    word,
)

_LEAST = tl.constexpr(-(2**63))


@triton.jit
def _floor_divide(a: tensor, b: tensor) -> tensor:
    divisor = tl.where((b == 0) | (b == -1), 1, b)
    quotient = a // divisor
    quotient -= (quotient * divisor != a) & ((a < 0) != (b < 0))
    return tl.where(divisor != b, a * b, quotient)


@triton.jit
def _shift(a: tensor, count: tensor) -> tensor:
    right = a >> tl.where(count < -63, 63, -count & 63)
    return tl.where(count < 0, right, tl.where(count > 63, 0, a << (count & 63)))


@triton.jit
def apply(op: tensor, a: tensor, b: tensor, c: tensor) -> tensor:
    """On numbers or on tiles, which are as cells hold them."""
    x, y = real(a), real(b)
    if op == opcode("WHERE"):
        result = tl.where(x != 0, b, c)
    elif op == opcode("ADD_REALS"):
        result = word(x + y)
    elif op == opcode("ADD_INTEGERS"):
        result = a + b
    elif op == opcode("SUBTRACT_REALS"):
        result = word(x - y)
    elif op == opcode("SUBTRACT_INTEGERS"):
        result = a - b
    elif op == opcode("MULTIPLY_REALS"):
        result = word(x * y)
    elif op == opcode("MULTIPLY_INTEGERS"):
        result = a * b
    elif op == opcode("MINIMUM_REALS"):
        result = word(minimum(x, y))
    elif op == opcode("MINIMUM_INTEGERS"):
        result = tl.minimum(a, b)
    elif op == opcode("MAXIMUM_REALS"):
        result = word(maximum(x, y))
    elif op == opcode("MAXIMUM_INTEGERS"):
        result = tl.maximum(a, b)
    elif op == opcode("LESS_REALS"):
        result = word(x < y)
    elif op == opcode("LESS_INTEGERS"):
        result = word(a < b)
    elif op == opcode("AT_MOST_REALS"):
        result = word(x <= y)
    elif op == opcode("AT_MOST_INTEGERS"):
        result = word(a <= b)
    elif op == opcode("EQUAL_REALS"):
        result = word(x == y)
    elif op == opcode("EQUAL_INTEGERS"):
        result = word(a == b)
    elif op == opcode("TO_REAL"):
        result = word(a)
    elif op == opcode("TO_INTEGER"):
        result = tl.where(tl.abs(x) < 2.0**63, x, -(2.0**63)).to(tl.int64)
    elif op == opcode("BITCAST"):
        result = word(x)
    elif op == opcode("DIVIDE"):
        result = word(tl.div_rn(x, y))
    elif op == opcode("ABS"):
        result = word(tl.abs(x))
    elif op == opcode("FLOOR"):
        result = word(tl.floor(x))
    elif op == opcode("ROUND"):
        result = word(libdevice.rint(x))
    elif op == opcode("SQRT"):
        result = word(tl.sqrt_rn(x))
    elif op == opcode("EXP"):
        result = word(exponential(x))
    elif op == opcode("LOG"):
        result = word(logarithm(x))
    elif op == opcode("GAP"):
        result = word(gap_of(x, y, real(c)))
    elif op == opcode("ODDS"):
        result = word(odds_of(x))
    elif op == opcode("FLOOR_DIVIDE"):
        result = _floor_divide(a, b)
    elif op == opcode("AND"):
        result = a & b
    elif op == opcode("XOR"):
        result = a ^ b
    elif op == opcode("SHIFT"):
        result = _shift(a, b)
    elif op == opcode("MIX"):
        result = mix(a)
    elif op == opcode("MURMUR"):
        result = murmur(a, b)
    elif (op == opcode("PHILOX_FIRST")) | (op == opcode("PHILOX_SECOND")):
        result = philox(a, b, c, op == opcode("PHILOX_FIRST"))
    # In a loop, these two take a running result, the ids, and the tokens' values.
    elif op == opcode("ADD_UNITS"):
        result = a + to_units(tl.where(b >= 0, real(c), 0.0))
    else:
        result = word(maximum(x, tl.where(b >= 0, real(c), -INFINITY)))
    return result


@triton.jit
def extreme(row: tensor, own: tensor, is_real: tensor, is_largest: tensor) -> tensor:
    """NaN wins. Of an empty list, the maximum is the lowest value and the minimum the highest."""
    found, flip = tl.full((THREADS,), _LEAST, tl.int64), tl.where(is_largest, 0, -1)
    for first in range(0, length(own), THREADS):
        values = items(row, own, first + threads(), 0)
        keys = tl.where(real(values) == real(values), ordinal(real(values)) ^ flip, 2**31 - 2)
        keys = tl.where(is_real, keys, values ^ flip)
        found = tl.maximum(found, tl.where(first + threads() < length(own), keys, _LEAST))
    key = tl.max(found, 0) ^ flip
    value = from_ordinal(key.to(tl.int32))
    value = tl.where(length(own) > 0, value, tl.where(is_largest, -INFINITY, INFINITY))
    return tl.where(is_real, word(value), key)


@triton.jit
def running_sum(row: tensor, own: tensor, out: tensor, is_wanted: tensor) -> tensor:
    """Returns the total, and writes each sum on the way if that `is_wanted`."""
    total = tl.zeros((), tl.int64)
    for first in range(0, length(own), THREADS):
        values = items(row, own, first + threads(), 0)
        before, total = running_total(row, values, total)
        tl.store(
            out + first + threads(), before + values, is_wanted & (first + threads() < length(own))
        )
    return total
