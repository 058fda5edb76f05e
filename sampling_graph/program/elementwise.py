"""Torch's elementwise functions on symbols. Most are written in terms of a few instructions."""

import math
import operator
from collections.abc import Callable, Sequence
from functools import partial
from itertools import zip_longest
from typing import Any

import torch

from sampling_graph.program.instructions import Kind
from sampling_graph.program.symbols import (
    BATCH,
    DTYPES,
    Symbol,
    is_one,
    kind_of,
    note,
    spans,
)
from sampling_graph.program.tape import CONSTANTS, LISTS, Node, Tape, Unrecordable

_FLOAT_MAX = torch.finfo(torch.float32).max
_OF_PYTHON = {bool: torch.bool, int: torch.int64, float: torch.float32}


def symbol(tape: Tape, value: Any, dtype: torch.dtype | None = None) -> Symbol:
    """A symbol or a Python number, as a symbol of `dtype`."""
    if isinstance(value, Symbol):
        return converted(value, dtype or value.dtype)
    if type(value) not in _OF_PYTHON or value == BATCH:
        raise Unrecordable(f"it uses {'the size of the batch' if value == BATCH else type(value)}")
    dtype = dtype or _OF_PYTHON[type(value)]
    value = bool(value) if dtype == torch.bool else value
    is_real = kind_of(dtype, False) == Kind.REAL
    return Symbol.of(tape, tape.constant(float(value) if is_real else int(value)), dtype, ())


def converted(x: Symbol, dtype: torch.dtype) -> Symbol:
    if dtype == x.dtype:
        return x
    if x.node.kind in CONSTANTS and math.isfinite(x.node.value or 0):
        node = symbol(x.tape, x.node.value, dtype).node
    elif dtype == torch.bool:
        node = compare("ne", x.tape, x.float() if x.is_size else x, 0).node
    elif (kind := kind_of(dtype, x.node.kind in LISTS)) != x.node.kind:
        node = x.tape.note("CONVERT", kind, x.node)
    else:
        node = x.node
    return _wrapped(Symbol.of(x.tape, node, dtype, x.axes))


def broadcast(shapes: Sequence[Sequence[Any]]) -> tuple[Any, ...]:
    """The broadcast shape. The kernel checks any size that is known only at run time."""
    axes = []
    for sizes in zip_longest(*[each[::-1] for each in shapes], fillvalue=1):
        known = {size for size in sizes if type(size) is int and size != 1}
        if len(known) > 1 or (BATCH in known and any(type(x) is not int for x in sizes)):
            raise Unrecordable("it mixes shapes that do not broadcast")
        axes.append(next(iter([*known, *[size for size in sizes if not is_one(size)], 1])))
    return tuple(axes[::-1])


def spread(x: Symbol, axes: Sequence[Any]) -> Node:
    """Its node, broadcast to `axes`. Only a list against a 2-D table needs a real copy."""
    own, wanted = spans(x.axes), spans(axes)
    if len(own) in (0, len(wanted)) or x.node.kind not in LISTS:
        return x.node
    outer, inner = (axes[place] for place in wanted)
    cells = note(x.tape, "RANGE", torch.int64, None, outer * inner)
    places = cells // inner if own == wanted[:1] else cells % inner
    return note(x.tape, "GATHER", x.dtype, None, x, places).node


def apply(op: str, result: torch.dtype, *operands: Symbol) -> Symbol:
    tape, axes = operands[0].tape, broadcast([each.axes for each in operands])
    nodes = [spread(each, axes) for each in operands]
    kind = kind_of(result, any(each.kind in LISTS for each in nodes))
    return Symbol.of(tape, _simplified(op, nodes) or tape.note(op, kind, *nodes), result, axes)


def promoted(tape: Tape, *values: Any, least: torch.dtype = torch.bool) -> list[Symbol]:
    symbols = [symbol(tape, each) for each in values]
    dtype = max([least, *[each.dtype for each in symbols]], key=DTYPES.index)
    # A Python int does not widen an int32 tensor.
    own = [each.dtype for each in values if isinstance(each, Symbol)]
    if dtype == torch.int64 and torch.int32 in own and torch.int64 not in own:
        dtype = torch.int32
    return [converted(each, dtype) for each in symbols]


def binary(op: str, on_bools: str | None, tape: Tape, a: Any, b: Any) -> Symbol:
    a, b = promoted(tape, a, b, least=torch.float32 if op == "DIVIDE" else torch.bool)
    chosen = on_bools if a.dtype == torch.bool else op
    if chosen is None or (a.dtype == torch.float32 and op in ("AND", "XOR", "SHIFT")):
        raise Unrecordable(f"it applies {op} to {a.dtype}")
    return _wrapped(apply(chosen, a.dtype, a, b))


def compare(name: str, tape: Tape, a: Any, b: Any) -> Any:
    is_about_sizes = all(type(each) is int or getattr(each, "is_size", False) for each in (a, b))
    x, y = promoted(tape, a, b)
    op = {"lt": "LESS", "gt": "LESS", "le": "AT_MOST", "ge": "AT_MOST"}.get(name, "EQUAL")
    result = apply(op, torch.bool, *((y, x) if name in ("gt", "ge") else (x, y)))
    result = _not(result) if name == "ne" else result
    if not is_about_sizes:
        return result
    # An `if` on a length needs a bool while recording. Assume that a list is neither empty nor
    # long, and is as long as any other. The kernel checks that assumption at run time.
    usual = max([1.5, *[each for each in (a, b) if type(each) is int and op == "EQUAL"]])
    answer = getattr(operator, name)(*[each if type(each) is int else usual for each in (a, b)])
    tape.note("REQUIRE", Kind.NONE, (result if answer else _not(result)).node)
    return answer


def where(tape: Tape, condition: Symbol, a: Any, b: Any) -> Symbol:
    if condition.dtype != torch.bool:
        raise Unrecordable(f"it selects by {condition.dtype}")
    a, b = promoted(tape, a, b)
    return apply("WHERE", a.dtype, condition, a, b)


def _simplified(op: str, nodes: Sequence[Node]) -> Node | None:
    """The result if a constant operand decides it. Declared parameters cause many such cases."""
    values = [each.value if each.kind in CONSTANTS else None for each in nodes]
    if op == "WHERE":
        return None if values[0] is None else nodes[1 if values[0] else 2]
    if op == "MULTIPLY" and 1 in values:
        return nodes[values[0] == 1]
    return nodes[0] if op == "DIVIDE" and values[1] == 1 else None


def _wrapped(x: Symbol) -> Symbol:
    """The kernel holds an int32 in 64 bits, so wrap it as torch would on overflow."""
    if x.dtype != torch.int32:
        return x
    node = x.node
    for count in (32, -32):
        node = x.tape.note("SHIFT", kind_of(x.dtype, node.kind in LISTS), node, count)
    return Symbol.of(x.tape, node, x.dtype, x.axes)


def _real(op: str, x: Symbol) -> Symbol:
    return apply(op, torch.float32, converted(x, torch.float32))


def _not(x: Any) -> Any:
    return apply("EQUAL", torch.bool, x, symbol(x.tape, False)) if x.dtype == torch.bool else -1 - x


def _or(a: Any, b: Any) -> Any:
    return a.maximum(b) if a.dtype == b.dtype == torch.bool else (a ^ b) ^ (a & b)


def _clamp(x: Any, min: Any = None, max: Any = None) -> Any:
    x = x if min is None else binary("MAXIMUM", None, x.tape, x, min)
    return x if max is None else binary("MINIMUM", None, x.tape, x, max)


def _nan_to_num(x: Any, nan: Any = None, posinf: Any = None, neginf: Any = None) -> Any:
    high, low = _FLOAT_MAX if posinf is None else posinf, -_FLOAT_MAX if neginf is None else neginf
    finite = x.masked_fill(x == math.inf, high).masked_fill(x == -math.inf, low)
    return finite.masked_fill(x != x, nan or 0)


def _integer_division(op: Callable[[Any, Any, Any], Any], a: Any, b: Any) -> Any:
    if a.is_floating_point() or b.is_floating_point():
        raise Unrecordable("it takes the quotient or remainder of reals")
    return op(a, b, binary("FLOOR_DIVIDE", None, a.tape, a, b))


def _power(base: Any, exponent: Any) -> Any:
    constant = exponent.node.value if exponent.node.kind in CONSTANTS else None
    if constant in (1, 2, 3, 4):
        base = promoted(base.tape, base, exponent)[0]
        return math.prod([base] * int(constant))
    if not (base.is_floating_point() or exponent.is_floating_point()):
        raise Unrecordable("it takes a power of integers")
    base, exponent = base.float(), exponent.float()
    size = torch.where((exponent == 0) | (base.abs() == 1), 1, (exponent * base.abs().log()).exp())
    is_whole, is_odd = exponent == exponent.floor(), exponent / 2 != (exponent / 2).floor()
    return torch.where(base < 0, torch.where(is_odd, -size, size).where(is_whole, math.nan), size)


# In these two, a ratio undoes the rounding of the value near 1, so a tiny `x` keeps its digits.
def _log1p(x: Any) -> Any:
    near = 1 + x.float()
    return torch.where((near == 1) | (x == math.inf), x, near.log() * (x / (near - 1)))


def _expm1(x: Any) -> Any:
    near = x.exp()
    small = torch.where(near == 1, x, (near - 1) * (x / near.log()))
    return torch.where(x.abs() < 1, small, near - 1)


def _tanh(x: Any) -> Any:
    grown = (2 * x.clamp(-10.0, 10.0)).expm1()
    return grown / (grown + 2)


def _logaddexp(a: Any, b: Any) -> Any:
    return torch.where(a == b, a + math.log(2), a.maximum(b) + (-(a - b).abs()).exp().log1p())


def _softplus(x: Any, beta: float = 1.0, threshold: float = 20.0) -> Any:
    return torch.where(x * beta > threshold, x, (x * beta).exp().log1p() / beta)


def _whole(op: str, x: Any) -> Any:
    return _real(op, x) if x.is_floating_point() else x.clone()


_BINARY = {
    "add": partial(binary, "ADD", "MAXIMUM"),
    "sub": partial(binary, "SUBTRACT", None),
    "mul": partial(binary, "MULTIPLY", "MULTIPLY"),
    "div": partial(binary, "DIVIDE", None),
    "truediv": partial(binary, "DIVIDE", None),
    "and": partial(binary, "AND", "MULTIPLY"),
    "xor": partial(binary, "XOR", None),
    "lshift": partial(binary, "SHIFT", None),
    "minimum": partial(binary, "MINIMUM", "MINIMUM"),
    "maximum": partial(binary, "MAXIMUM", "MAXIMUM"),
    **{name: partial(compare, name) for name in ("lt", "le", "gt", "ge", "eq", "ne")},
}

# Their positional arguments are made symbols first.
_OF_SYMBOLS: dict[str, Callable[..., Any]] = {
    **{op.lower(): partial(_real, op) for op in ("SQRT", "EXP", "LOG")},
    **{op.lower(): partial(_whole, op) for op in ("FLOOR", "ROUND")},
    "abs": lambda x: _real("ABS", x) if x.is_floating_point() else x.maximum(-x),
    "neg": lambda x: x * -1,
    "ceil": lambda x: -(-x).floor(),
    "sign": lambda x: (x > 0).to(x.dtype) - (x < 0).to(x.dtype),
    "relu": lambda x, inplace=False: x.clamp_(min=0) if inplace else x.clamp(min=0),
    "square": lambda x: x * x,
    "reciprocal": lambda x: 1 / x,
    "rsqrt": lambda x: 1 / x.sqrt(),
    "exp2": lambda x: (x * math.log(2)).exp(),
    "log2": lambda x: x.log() / math.log(2),
    "log10": lambda x: x.log() / math.log(10),
    "log1p": _log1p,
    "expm1": _expm1,
    "tanh": _tanh,
    "sigmoid": lambda x: 1 / (1 + (-x).exp()),
    "softplus": _softplus,
    "logaddexp": _logaddexp,
    "xlogy": lambda x, y: torch.where((x == 0) & (y == y), 0, x * y.log()),
    "lerp": lambda start, end, weight: start + weight * (end - start),
    "pow": _power,
    "floordiv": partial(_integer_division, lambda a, b, quotient: quotient),
    "remainder": partial(_integer_division, lambda a, b, quotient: a - quotient * b),
    "rshift": lambda a, b: a << -b,
    "or": _or,
    "invert": _not,
    "logical_not": lambda x: ~x.bool(),
    "logical_and": lambda a, b: a.bool() & b.bool(),
    "logical_or": lambda a, b: a.bool() | b.bool(),
    "isnan": lambda x: x != x,
    "isinf": lambda x: x.abs() == math.inf,
    "isfinite": lambda x: x.abs() < math.inf,
    "clamp_min": lambda x, low: _clamp(x, low),
    "clamp_max": lambda x, high: _clamp(x, None, high),
    "masked_fill": lambda x, mask, value: where(x.tape, mask, value.to(x.dtype), x),
}


def _on_symbols(function: Callable[..., Any]) -> Callable[..., Any]:
    return lambda tape, *args, **kwargs: function(*[symbol(tape, x) for x in args], **kwargs)


def _reflected(function: Callable[..., Any]) -> Callable[..., Any]:
    return lambda tape, a, b: function(tape, b, a)


FUNCTIONS: dict[str, Callable[..., Any]] = _BINARY | {
    name: _on_symbols(function) for name, function in _OF_SYMBOLS.items()
}
FUNCTIONS |= {"mod": FUNCTIONS["remainder"], "floor_divide": FUNCTIONS["floordiv"]}
FUNCTIONS |= {
    f"__r{name}__": _reflected(FUNCTIONS[name])
    for name in ("add", "sub", "mul", "div", "truediv", "pow", "and", "or", "mod", "floordiv")
}
FUNCTIONS |= {
    "where": where,
    "clamp": lambda _, *args, **kwargs: _clamp(*args, **kwargs),
    "clip": lambda _, *args, **kwargs: _clamp(*args, **kwargs),
    "nan_to_num": lambda _, *args, **kwargs: _nan_to_num(*args, **kwargs),
}
