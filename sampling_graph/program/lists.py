"""How torch's factories, views, indexing and reductions are recorded for a symbol's row."""

import math
from collections.abc import Callable, Sequence
from functools import partial, reduce
from typing import Any

import torch

from sampling_graph.program.elementwise import apply, broadcast, promoted, spread, symbol
from sampling_graph.program.symbols import (
    Symbol,
    as_size,
    is_batch,
    is_one,
    note,
    spans,
)
from sampling_graph.program.tape import Tape, Unrecordable

_LONGEST_LITERAL = 64


def shaped(x: Symbol, axes: Sequence[Any]) -> Any:
    """The same row, viewed under other axes."""
    view = Symbol.of(x.tape, x.node, x.dtype, axes)
    x.has_views = view.has_views = True
    return view


def resized(x: Symbol, size: Any, filler: float) -> Symbol:
    """With the last axis cut or filled up to `size`."""
    return _along(x, "RESIZE", as_size(size), x, size, symbol(x.tape, filler, x.dtype))


def _along(x: Symbol, op: str, size: Any, *operands: Any) -> Any:
    """An instruction whose result is like `x`, with `size` items on its last axis."""
    if spans(x.axes) not in ([], [-1]) or is_batch(x.axes[-1]):
        raise Unrecordable("it works along another axis than the last")
    result = note(x.tape, op, x.dtype, size, *operands)
    return Symbol.of(x.tape, result.node, x.dtype, (*x.axes[:-1], result.axes[1]))


def _check_last(x: Symbol, dim: Any) -> None:
    if dim not in (-1, x.ndim - 1) or is_batch(x.axes[-1]):
        raise Unrecordable("it works along another axis than the last")


def _sizes(given: Sequence[Any]) -> Sequence[Any]:
    return given[0] if len(given) == 1 and isinstance(given[0], list | tuple) else given


def _full(tape: Tape, size: Any, fill_value: Any, *, dtype: Any = None, device: Any = None) -> Any:
    return shaped(symbol(tape, fill_value, dtype), [as_size(each) for each in size]).clone()


def _filled(value: float, tape: Tape, *size: Any, **options: Any) -> Any:
    return _full(tape, _sizes(size), value, **options)


def _full_like(tape: Tape, x: Symbol, fill_value: Any, *, dtype: Any = None) -> Any:
    return _full(tape, x.axes, fill_value, dtype=dtype or x.dtype)


def _new(value: float, tape: Tape, x: Symbol, *size: Any, dtype: Any = None) -> Any:
    return _full(tape, _sizes(size), value, dtype=dtype or x.dtype)


def _arange(tape: Tape, *bounds: Any, dtype: Any = None, device: Any = None) -> Any:
    start, end = bounds if len(bounds) == 2 else (0, *bounds)
    if is_batch(end) or any(isinstance(each, float) for each in bounds):
        raise Unrecordable("it counts the rows of the batch, or counts in reals")
    size = as_size(end if len(bounds) == 1 else end - start)
    counting = shaped(note(tape, "RANGE", torch.int64, size, size), [size])
    return symbol(tape, counting if len(bounds) == 1 else counting + start, dtype)


def _literal(tape: Tape, data: Any, *, dtype: Any = None, device: Any = None) -> Any:
    if not isinstance(data, list | tuple):
        return symbol(tape, data, dtype)
    if not 0 < len(data) <= _LONGEST_LITERAL:
        raise Unrecordable(f"it writes out a list of {len(data)} items")
    return _cat(tape, [_literal(tape, each, dtype=dtype)[None] for each in data], 0)


def _to(tape: Tape, x: Symbol, *targets: Any, dtype: Any = None, device: Any = None) -> Symbol:
    given = [getattr(each, "dtype", each) for each in targets]
    return symbol(tape, x, next((each for each in given if isinstance(each, torch.dtype)), dtype))


def _expand(tape: Tape, x: Symbol, *size: Any) -> Any:
    wanted = [1 if type(each) is int and each == -1 else as_size(each) for each in _sizes(size)]
    axes = broadcast([x.axes, wanted])
    return shaped(Symbol.of(tape, spread(x, axes), x.dtype, axes), axes)


def _flatten(tape: Tape, x: Symbol, start_dim: int = 0) -> Any:
    if start_dim == 1 or not is_batch(x.axes[0]):
        return shaped(x, [*x.axes[:start_dim], as_size(x.length)])
    raise Unrecordable("it mixes the rows of the batch")


def _index(tape: Tape, x: Any, index: Any) -> Any:
    parts = list(index) if isinstance(index, tuple) else [index]
    rest = [slice(None)] * (x.ndim - sum(each is not None and each is not ... for each in parts))
    place = next((i for i, each in enumerate(parts) if each is ...), len(parts))
    parts[place : place + 1] = rest
    axes, sizes = [], iter(enumerate(x.axes, -x.ndim))
    for part in parts:
        axis, size = (0, 1) if part is None else next(sizes)
        if part is None or (
            isinstance(part, slice) and part.start is part.stop is part.step is None
        ):
            axes.append(size)
        elif axis != -1 or is_batch(size):
            raise Unrecordable("it indexes another axis than the last")
        else:
            x = x if is_one(size) and type(part) is int and part in (0, -1) else _picked(x, part)
            axes += [] if type(part) is int else x.axes[-1:]
    return shaped(x, axes)


def _picked(x: Any, part: Any) -> Any:
    size = x.axes[-1]
    if type(part) is int:
        return _along(x, "GATHER", 1, x, part if part >= 0 else size + part)
    if isinstance(part, Symbol):
        if part.ndim != 1 or part.dtype == torch.bool or is_batch(part.axes[0]):
            raise Unrecordable("it indexes by a mask or by several axes")
        return _along(x, "GATHER", part.axes[0], x, torch.where(part < 0, part + size, part))
    if type(size) is int:
        places = range(size)[part]
        first, count, step = places.start, len(places), places.step
    elif part.step is not None:
        raise Unrecordable("it slices a list in steps")
    else:
        length, step = size.clone(), 1
        first, stop = (_bound(length, *each) for each in ((part.start, 0), (part.stop, length)))
        count = (stop - first).clamp(min=0)
        # A slice of one item, as in `x[:, -1:]`, must be a number to broadcast over the tokens.
        count = 1 if (part.start, part.stop) in ((-1, None), (None, 1), (0, 1)) else as_size(count)
    return _along(x, "GATHER", count, x, _arange(x.tape, count) * step + first)


def _bound(length: Any, index: Any, default: Any) -> Any:
    index = symbol(length.tape, default if index is None else index).clone()
    return torch.where(index < 0, index + length, index).clamp(min=0).minimum(length)


def _gather(tape: Tape, x: Symbol, dim: int, index: Symbol) -> Any:
    _check_last(x, dim)
    return shaped(_along(x, "GATHER", index.length, x, index), index.axes).clone()


def _cat(tape: Tape, tensors: Sequence[Any], dim: int = 0) -> Any:
    def join(a: Any, b: Any) -> Any:
        _check_last(a, dim)
        is_known = type(a.axes[-1]) is type(b.axes[-1]) is int
        return _along(a, "JOIN", a.axes[-1] + b.axes[-1] if is_known else None, a, b)

    return reduce(join, promoted(tape, *tensors)).clone()


def _pad(tape: Tape, x: Any, pad: Sequence[int], mode: str = "constant", value: Any = None) -> Any:
    if mode != "constant" or len(pad) != 2 or min(pad) < 0:
        raise Unrecordable("it pads in another way than by adding constants to the last axis")
    left, right = (_full(tape, (*x.axes[:-1], n), value or 0, dtype=x.dtype) for n in pad)
    return _cat(tape, [each for each in (left, x, right) if each is x or each.axes[-1]], -1)


def _reduction(function: Callable[[Any], Any]) -> Callable[..., Any]:
    def run(tape: Tape, x: Any, dim: Any = None, keepdim: bool = False) -> Any:
        _check_last(x, dim)
        result = function(x)
        return result if keepdim else result[..., 0]

    return run


def _extreme(op: str, x: Any) -> Any:
    return _along(x, op, 1, x)


def _first_at(op: str, x: Any) -> Any:
    places = _arange(x.tape, x.axes[-1])
    return _extreme("SMALLEST", torch.where((x == _extreme(op, x)) | (x != x), places, 2**31 - 1))


def _add_up(op: str, x: Any) -> Any:
    """Reals are added as integers, in units of 2^-38 of the largest, so that no order matters."""
    size = 1 if op == "SUM" else x.axes[-1]
    if not x.is_floating_point():
        return (
            _table_sums(x.long())
            if spans(x.axes)[:1] == [-2]
            else _along(x.long(), op, size, x.long())
        )
    finite = x.where(x.isfinite(), 0)
    bits = apply("BITCAST", torch.int64, _extreme("LARGEST", finite.abs()))
    exponent: Any = (bits & 0x7F800000).clamp(min=0x800000)
    scale = apply("BITCAST", torch.float32, exponent)
    total = _add_up(op, (finite / scale * 2.0**37).round().long()).float() * 2.0**-37 * scale
    # NaN counts as both infinities.
    has_high, has_low = (_add_up(op, ~(each < math.inf)) > 0 for each in (x, -x))
    return total + torch.where(has_high, math.inf, 0.0) - torch.where(has_low, math.inf, 0.0)


def _table_sums(x: Any) -> Any:
    """Sum [batch, n, m] over its last axis, to [batch, n, 1]."""
    sums = _pad(x.tape, _along(flat := x.flatten(1), "RUNNING_SUM", flat.axes[1], flat), (1, 0))
    starts = _arange(x.tape, x.axes[-2]) * x.axes[-1]
    return (sums[:, starts + x.axes[-1]] - sums[:, starts])[..., None]


def _running_sum(tape: Tape, x: Any, dim: int = -1) -> Any:
    _check_last(x, dim)
    if len(spans(x.axes)) > 1:
        raise Unrecordable("it takes the running sums of a table")
    return _add_up("RUNNING_SUM", x)


def _log_sum_exp(x: Any) -> Any:
    top = _extreme("LARGEST", x)
    top = top.where(top.isfinite(), 0)
    return top + _add_up("SUM", (x - top).exp()).log()


def _log_softmax(tape: Tape, x: Any, dim: int, **options: Any) -> Any:
    _check_last(x, dim)
    gaps = x.to(options.get("dtype") or x.dtype) - _extreme("LARGEST", x)
    return gaps - _add_up("SUM", gaps.exp()).log()


FUNCTIONS: dict[str, Callable[..., Any]] = {
    "full": _full,
    "ones": partial(_filled, 1.0),
    "zeros": partial(_filled, 0.0),
    "full_like": _full_like,
    "ones_like": partial(_full_like, fill_value=1),
    "zeros_like": partial(_full_like, fill_value=0),
    "new_ones": partial(_new, 1),
    "new_zeros": partial(_new, 0),
    "new_full": lambda tape, x, size, value, **options: _new(value, tape, x, size, **options),
    "arange": _arange,
    "tensor": _literal,
    "as_tensor": _literal,
    "to": _to,
    "float": partial(_to, dtype=torch.float32),
    "long": partial(_to, dtype=torch.int64),
    "int": partial(_to, dtype=torch.int32),
    "bool": partial(_to, dtype=torch.bool),
    "detach": lambda _, x: x,
    "contiguous": lambda _, x: x,
    "clone": lambda tape, x: Symbol.of(tape, x.node, x.dtype, x.axes),
    "is_floating_point": lambda _, x: x.dtype == torch.float32,
    "size": lambda _, x, dim=slice(None): x.axes[dim],
    "dim": lambda _, x: x.ndim,
    "len": lambda _, x: x.axes[0],
    "device": lambda *_, **__: Symbol.device,
    "getitem": _index,
    "unsqueeze": lambda _, x, dim: x[(slice(None),) * (dim % (x.ndim + 1)) + (None,)],
    "expand": _expand,
    "expand_as": lambda tape, x, other: _expand(tape, x, other.axes),
    "flatten": _flatten,
    "gather": _gather,
    "cat": _cat,
    "pad": _pad,
    "amax": _reduction(partial(_extreme, "LARGEST")),
    "amin": _reduction(partial(_extreme, "SMALLEST")),
    "argmax": _reduction(partial(_first_at, "LARGEST")),
    "argmin": _reduction(partial(_first_at, "SMALLEST")),
    "sum": _reduction(partial(_add_up, "SUM")),
    "mean": _reduction(lambda x: _add_up("SUM", x) / x.axes[-1]),
    "any": _reduction(lambda x: _add_up("SUM", x.bool()) > 0),
    "all": _reduction(lambda x: _add_up("SUM", ~x.bool()) == 0),
    "logsumexp": _reduction(_log_sum_exp),
    "cumsum": _running_sum,
    "log_softmax": _log_softmax,
    "softmax": lambda *args, **options: _log_softmax(*args, **options).exp(),
}
