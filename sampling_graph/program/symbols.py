"""Tensors that hold no data, and stand for the values of one row while a function is recorded."""

from collections.abc import Callable, Sequence
from functools import wraps
from typing import Any, TypeVar, cast

import torch
from torch import Tensor
from torch.overrides import TorchFunctionMode

from sampling_graph.program.instructions import Kind
from sampling_graph.program.tape import CONSTANTS, LISTS, Node, Tape, Unrecordable

Function = TypeVar("Function", bound=Callable[..., Any])

# A stand-in for the batch size. No real axis is this long, so the batch axis can be recognised.
BATCH = 1_000_000_007

# What each of torch's functions does to symbols, by name. `recording.py` fills it.
OPERATORS: dict[str, Callable[..., Any]] = {}

DTYPES = torch.bool, torch.int32, torch.int64, torch.float32
_READS = "item", "tolist", "__bool__", "__int__", "__float__", "__index__"
_EMPTY = torch.empty((), device="meta")


class Symbol(Tensor):
    """A placeholder tensor. Each of its rows is a number, a list, or a value for each token.

    Attributes:
        node: Computes a row, flattened. A number may stand for a list of equal items.
        axes: Its shape. A size that differs between calls is a symbol itself.
        is_size: Whether it is such a size.
        has_views: Whether another symbol would see a change that is made to it in place.
    """

    tape: Tape
    node: Node
    axes: tuple[Any, ...]
    _dtype: torch.dtype
    is_size = has_views = False

    @classmethod
    def of(cls, tape: Tape, node: Node, dtype: torch.dtype, axes: Sequence[Any]) -> "Symbol":
        if dtype not in DTYPES:
            raise Unrecordable(f"it uses {dtype}")
        if len(spans(axes)) > 2 or any(is_batch(size) for size in axes[1:]):
            raise Unrecordable("it mixes the rows of the batch, or has too many axes")
        symbol = _EMPTY.as_subclass(cls)
        symbol.tape, symbol.node, symbol._dtype, symbol.axes = tape, node, dtype, tuple(axes)
        return symbol

    shape = property(lambda self: self.axes)
    ndim = property(lambda self: len(self.axes))
    dtype = property(lambda self: self._dtype)
    device, is_cuda, requires_grad = torch.device("cpu"), False, False

    @property
    def length(self) -> Any:
        """How many items its row has."""
        sizes = [self.axes[place] for place in spans(self.axes)] or [1]
        return sizes[0] if len(sizes) == 1 else sizes[0] * sizes[1]

    def listed(self) -> Node:
        """Its node. A number that stands for a list is expanded to that list."""
        if self.node.kind in LISTS or not spans(self.axes):
            return self.node
        kind = kind_of(self.dtype, is_list=True)
        return self.tape.note("RESIZE", kind, self.node, operand(self.length), self.node)

    def per_token(self, logits: Node) -> Node:
        """Its node as reals, for a loop over `logits`."""
        node = self.float().node  # type: ignore[attr-defined]
        if node.is_per_token:
            return node
        tokens = self.tape.note("TOKENS", Kind.REALS, logits)
        return self.tape.note("WHERE", Kind.REALS, 1.0, node, tokens)

    @classmethod
    def __torch_function__(cls, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        tape = next(x.tape for x in _flat([*args, *(kwargs or {}).values()]) if isinstance(x, cls))
        return _apply(tape, func, args, kwargs or {})


class Recording(TorchFunctionMode):
    """Records factory functions such as `torch.arange` too, which have no symbol as an input."""

    def __init__(self, tape: Tape) -> None:
        super().__init__()
        self._tape = tape

    def __torch_function__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        return _apply(self._tape, func, args, kwargs or {})


def primitive(function: Function) -> Function:
    """Marks a function of ours that is recorded whole, by its entry in `OPERATORS`."""

    @wraps(function)
    def call(first: Any, *others: Any) -> Any:
        if isinstance(first, Symbol):
            return OPERATORS[function.__name__](first.tape, first, *others)
        return function(first, *others)

    return cast(Function, call)


@primitive
def only_where_needed(is_needed: Tensor, work: Callable[[], Any]) -> Any:
    """`work()`. A program skips it where bool[batch, 1] is false, and leaves garbage there."""
    return work()


def note(
    tape: Tape, op: str, dtype: torch.dtype, size: Any, *operands: Any, is_probs: bool = False
) -> Symbol:
    """Record an instruction whose result is [batch, size]. None is a size known at run time."""
    kind = kind_of(dtype, is_list=not is_one(size))
    node = tape.note(op, kind, *map(operand, operands), is_probs=is_probs)
    if size is None:
        size = as_size(Symbol.of(tape, tape.note("LENGTH", Kind.INTEGER, node), torch.int64, ()))
    return Symbol.of(tape, node, dtype, (BATCH, size))


def operand(value: Any) -> Node | float:
    return value.listed() if isinstance(value, Symbol) else value


def as_size(size: Any) -> Any:
    if not isinstance(size, Symbol):
        return size
    if size.node.kind in CONSTANTS:
        return size.node.value
    size = Symbol.of(size.tape, size.node, torch.int64, ())
    size.is_size = True
    return size


def kind_of(dtype: torch.dtype, is_list: bool) -> Kind:
    if dtype in (torch.int32, torch.int64):
        return Kind.INTEGERS if is_list else Kind.INTEGER
    return Kind.REALS if is_list else Kind.REAL


def spans(axes: Sequence[Any]) -> list[int]:
    """The axes that hold a row's items, counted from the end."""
    return [i - len(axes) for i, size in enumerate(axes) if not is_one(size) and not is_batch(size)]


def is_one(size: Any) -> bool:
    return type(size) is int and size == 1


def is_batch(size: Any) -> bool:
    return type(size) is int and size == BATCH


def _apply(tape: Tape, func: Any, args: Sequence[Any], kwargs: dict[str, Any]) -> Any:
    if any(
        isinstance(x, Tensor) and not isinstance(x, Symbol)
        for x in _flat([*args, *kwargs.values()])
    ):
        raise Unrecordable("it uses a tensor that is not a declared parameter")
    if func is Tensor.where:
        args = args[1], args[0], *args[2:]
    if (name := func.__name__) in _READS:
        raise Unrecordable("it reads the value of a tensor in Python")
    name = name if name in OPERATORS else name.removeprefix("__").removesuffix("__")
    if name in OPERATORS:
        return OPERATORS[name](tape, *args, **kwargs)
    plain = name.removesuffix("_") if name.endswith("_") else name.removeprefix("i")
    if plain in OPERATORS and not args[0].has_views:
        result = OPERATORS[plain](tape, *args, **kwargs)
        if (result.dtype, len(result.axes)) == (args[0].dtype, len(args[0].axes)):
            args[0].node = result.node
            return args[0]
    raise Unrecordable(f"it calls {name}")


def _flat(values: Sequence[Any]) -> list[Any]:
    return [x for each in values for x in (each if isinstance(each, list | tuple) else [each])]
