"""Formulas in named sizes, such as `2*batch*vocab`.

`sympy.sympify` evaluates its argument as Python, so text from a file is parsed here instead.
"""

import ast
import functools
import operator
from collections.abc import Callable, Mapping
from typing import Any, TypeAlias

import sympy

from sampling_graph.tooling.errors import InputError

Formula: TypeAlias = Any  # A sympy expression; sympy has no annotations.

_MAX_LENGTH = 20_000
_MAX_EXPONENT = 8


def _power(base: Formula, exponent: Formula) -> Formula:
    # A power of a power, or of a number, could grow past any limit on the length of the text.
    is_size = base.free_symbols and not base.has(sympy.Pow)
    if not (is_size and exponent.is_Integer and abs(exponent) <= _MAX_EXPONENT):
        raise ValueError(f"only a size can be raised to a power, of at most {_MAX_EXPONENT}")
    return base**exponent


def _floor_divide(a: Formula, b: Formula) -> Formula:
    return sympy.floor(a / b)


_OPERATORS: dict[type[ast.operator], Callable[..., Formula]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: _floor_divide,
    ast.Mod: sympy.Mod,
    ast.Pow: _power,
}
_FUNCTIONS: dict[str, Callable[..., Formula]] = {
    "floor": sympy.floor,
    "ceiling": sympy.ceiling,
    "Min": functools.partial(sympy.Min, evaluate=False),
    "Max": functools.partial(sympy.Max, evaluate=False),
    "Mod": sympy.Mod,
    "Abs": sympy.Abs,
    # PyTorch's own spellings.
    "CeilDiv": lambda a, b: sympy.ceiling(a / b),
    "CeilToInt": sympy.ceiling,
    "CleanDiv": _floor_divide,
    "FloatTrueDiv": operator.truediv,
    "FloorDiv": _floor_divide,
    "FloorToInt": sympy.floor,
    "Identity": operator.pos,
    "IntTrueDiv": operator.truediv,
    "ModularIndexing": lambda a, b, c: sympy.Mod(_floor_divide(a, b), c),
    "PythonMod": sympy.Mod,
    "ToFloat": operator.pos,
    "TruncToInt": sympy.floor,
}


def symbol(name: str) -> Formula:
    """The size called `name`."""
    return sympy.Symbol(name, integer=True, nonnegative=True)


@functools.lru_cache(maxsize=4096)
def parse_formula(text: str) -> Formula:
    """Read arithmetic on numbers and sizes, as sympy or PyTorch prints it."""
    try:
        if len(text) > _MAX_LENGTH:
            raise ValueError(f"it is longer than {_MAX_LENGTH} characters")
        return _build(ast.parse(text.strip(), mode="eval").body)
    except (SyntaxError, ValueError, TypeError, ZeroDivisionError, RecursionError) as error:
        raise InputError(
            f"A formula must be arithmetic on sizes, such as '2*batch*vocab', "
            f"but {text[:80]!r} is not: {error.args[0]}."
        ) from None


def _build(node: ast.expr) -> Formula:
    match node:
        case ast.Constant(value=int() | float() as number):
            return sympy.Rational(str(number))
        case ast.Name(id=name):
            return symbol(name)
        case ast.UnaryOp(op=ast.USub(), operand=operand):
            return -_build(operand)
        case ast.BinOp(left=left, op=op, right=right) if type(op) in _OPERATORS:
            return _OPERATORS[type(op)](_build(left), _build(right))
        case ast.Call(func=ast.Name(id=name), args=args, keywords=[]) if name in _FUNCTIONS:
            return _FUNCTIONS[name](*map(_build, args))
    raise ValueError(f"{ast.unparse(node)[:40]!r} is not allowed")


def evaluate(formula: Formula, sizes: Mapping[str, int]) -> int:
    """The value of `formula` at `sizes`, rounded down."""
    value = formula.xreplace({symbol(name): sympy.Integer(n) for name, n in sizes.items()})
    if not value.is_Rational:
        raise InputError(
            f"A formula must have a value at {describe_sizes(sizes)}, but {formula} has none."
        )
    return int(sympy.floor(value))


def describe_sizes(sizes: Mapping[str, int]) -> str:
    """`batch=4, vocab=128256`"""
    return ", ".join(f"{name}={size}" for name, size in sizes.items()) or "fixed sizes"
