"""The instructions that touch no memory, as functions of one NumPy value for each thread."""

import operator
from functools import partial

import numpy as np

TYPES = {"pred": np.dtype(bool), "bf16": np.dtype("u2")}
TYPES |= {f"f{8 * size}": np.dtype(f"f{size}") for size in (2, 4, 8)}
TYPES |= {
    f"{ptx}{8 * size}": np.dtype(f"{own}{size}")
    for ptx, own in ("bu", "uu", "si")
    for size in (1, 2, 4, 8)
}

_PLAIN = {"add": np.add, "sub": np.subtract, "neg": np.negative, "abs": np.abs, "not": np.invert}
_PLAIN |= {"and": np.bitwise_and, "or": np.bitwise_or, "xor": np.bitwise_xor, "sqrt": np.sqrt}
_PLAIN |= {"ex2": np.exp2, "lg2": np.log2, "rcp": np.reciprocal, "rem": np.fmod}
_PLAIN |= {"mov": lambda x: x, "cvta": lambda x: x, "copysign": lambda a, b: np.copysign(b, a)}
_ORDERS = {name: getattr(operator, name) for name in ("eq", "lt", "le", "gt", "ge")}
_ORDERS |= {"ne": lambda a, b: (a < b) | (a > b), "num": lambda a, b: (a == a) & (b == b)}
_OPPOSITES = {"equ": "ne", "neu": "eq", "ltu": "ge", "leu": "gt", "gtu": "le", "geu": "lt"}
_OPPOSITES |= {"nan": "num"}
_ROUNDINGS = {"rzi": np.trunc, "rni": np.rint, "rmi": np.floor, "rpi": np.ceil}
_U32 = TYPES["u32"]


def semantics(name, modifiers):
    """The function, and the types of its operands."""
    types = [TYPES[each] for each in modifiers if each in TYPES]
    own = types[-1]
    wide = own if own.itemsize in (1, 8) else np.dtype(f"{own.kind}{2 * own.itemsize}")
    if "ftz" in modifiers and "approx" not in modifiers:
        raise NotImplementedError(f"{name} flushes denormals, which the CPU's kernel does not.")
    match name, modifiers[0]:
        case "setp", order if order in _OPPOSITES:
            return lambda a, b: ~_ORDERS[_OPPOSITES[order]](a, b), [own] * 2
        case "setp", order:
            return _ORDERS[order], [own] * 2
        case "selp", _:
            return lambda a, b, is_first: np.where(is_first, a, b), [own, own, TYPES["pred"]]
        case "min" | "max", kind:
            function = getattr(np, f"{name}imum" if kind == "NaN" else f"f{name}")
            return partial(_extreme, function, name) if own.kind == "f" else function, [own] * 2
        case "mul" | "mad", "wide":
            return lambda a, b, c=0: a.astype(wide) * b + c, [own, own, wide]
        case "mul", "hi":
            bits, exact = 8 * own.itemsize, object if wide == own else wide
            return lambda a, b: (a.astype(exact) * b.astype(exact) >> bits).astype(own), [own] * 2
        case "mul", _:
            return np.multiply, [own] * 2
        case "mad", "lo":
            return lambda a, b, c: a * b + c, [own] * 3
        case "fma", _:
            return lambda a, b, c: (a.astype(wide) * b + c).astype(own), [own] * 3
        case "div", _:
            return np.divide if own.kind == "f" else lambda a, b: (a - np.fmod(a, b)) // b, [
                own
            ] * 2
        case "shl" | "shr", _:
            shift = np.left_shift if name == "shl" else np.right_shift
            return lambda a, count: shift(a, np.minimum(count, 64).astype(own)), [own, _U32]
        case "shf", "l" if "wrap" in modifiers:
            return _funnel_shifted, [own] * 3
        case "bfe", _:
            return _bit_field, [own, _U32, _U32]
        case "popc", _:
            return lambda x: np.bitwise_count(x).astype(_U32), [own]
        case "prmt", "b32":
            return _permuted, [own] * 3
        case "cvt", rounding:
            return _conversion(types[0], _ROUNDINGS.get(rounding), modifiers[-1] == "bf16"), [own]
    return _PLAIN[name], [own] * 2


def _extreme(function, name, a, b):
    """A GPU puts -0 below 0."""
    return np.where(a == b, np.where(np.signbit(a) == (name == "min"), a, b), function(a, b))


def _funnel_shifted(low, high, count):
    return ((high.astype("u8") << 32 | low) << (count & 31) >> 32).astype(_U32)


def _bit_field(value, first, count):
    spare = (8 * value.itemsize - count).astype(value.dtype)
    return (value << (spare - first.astype(value.dtype))) >> spare


def _permuted(low, high, selectors):
    both, result = low.astype("u8") | high.astype("u8") << 32, 0
    for place in range(4):
        selector = (selectors >> 4 * place).astype("u8")
        byte = both >> 8 * (selector & 7) & 255
        result |= np.where(selector & 8, (byte >> 7) * 255, byte) << 8 * place
    return result.astype(_U32)


def _conversion(target, rounded, is_bfloat16):
    if is_bfloat16:
        return lambda x: (x.astype(_U32) << 16).view("f4").astype(target)
    if rounded is None or target.kind == "f":
        return lambda x: (rounded(x) if rounded else x).astype(target)
    limits = np.iinfo(target)

    def saturated(x):
        whole = np.where(x == x, np.maximum(rounded(x), limits.min), 0)
        return np.where(whole >= float(limits.max), limits.max, whole.astype(target))

    return saturated
