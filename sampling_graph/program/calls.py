"""Calls a function of logits as a program: recorded once for each form of its arguments.

A form is the cache key of a recording: which stages there are, which of their parameters are set,
and any constants. Parameter values, the batch size and the lengths of lists are inputs at run time.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import count
from typing import Any, NamedTuple

import torch
from torch import Tensor

from sampling_graph import kernels
from sampling_graph.kernels.cpp.library import Fault, Program
from sampling_graph.kernels.described import (
    DTYPES,
    INPUT,
    STATE,
    blank,
    describe,
    describe_number,
    describe_output,
)
from sampling_graph.program import recording
from sampling_graph.program.lists import shaped
from sampling_graph.program.surroundings import PLAIN, surroundings_of
from sampling_graph.program.symbols import BATCH, Symbol, as_size
from sampling_graph.program.tape import Tape, Unrecordable
from sampling_graph.torch_internals import is_traced

Form = tuple[Any, ...]


class Recorded(NamedTuple):
    """A program, the tensors that it writes, and how they make up the function's result.

    Attributes:
        outputs: Each tensor's dtype and width. A width of 0 means [batch], and None means the
            `width` that is passed to the call.
    """

    program: Program
    outputs: tuple[tuple[torch.dtype, int | None], ...]
    result: Callable[[Iterator[Tensor]], Any]


def serves(logits: object) -> bool:
    """Whether a kernel can run on these logits. Never while tracing, which would miss the call."""
    if torch.compiler.is_dynamo_compiling() or type(logits) is not Tensor:
        return False
    return not is_traced() and kernels.kernel_for(logits.device) is not None


def run(function: Callable[..., Any], logits: Tensor, *args: Any, **per_row: Any) -> Any:
    """Run `function(logits, *args, **per_row)` in the kernel if possible, and otherwise as torch.

    `args` holds stages, constants, tensors with a row for each row of `logits`, and lists of those.
    Each of `per_row` is None, an integer, or an integer tensor [batch].
    """
    if serves(logits):
        try:
            return run_in_kernel(function, logits, args, per_row)
        except (Unrecordable, Fault) as error:
            recording.log_once(f"A call of {function.__name__.lstrip('_')}", str(error))
    return function(logits, *args, **per_row)


def run_on_lists(function: Callable[..., Any], *args: Any, width: int) -> Any:
    """`function(*args)`, for one row of lists on the host. Each result has this `width`."""
    logits = blank(torch.float32, 1, 1)
    if not serves(logits):
        return function(*args)
    return run_in_kernel(_without_logits(function), logits, args, {}, width=width)


@lru_cache
def _without_logits(function: Callable[..., Any]) -> Callable[..., Any]:
    return lambda _, *args: function(*args)


def run_in_kernel(
    function: Callable[..., Any],
    logits: Tensor,
    args: Sequence[Any],
    per_row: dict[str, Any],
    rows: Tensor | None = None,
    width: int = 0,
    maxima: Tensor | None = None,
) -> Any:
    """`run`, on the rows i64[batch] of `logits`. A result of no fixed length gets this `width`.

    Pass each block's maximum in `maxima` if it is known, which saves a GPU a pass over the logits.
    """
    recorded, arguments = recorded_for(function, logits, args, per_row, rows)
    batch, tensors, device = arguments.batch, arguments.described, arguments.device
    blanks, described = _outputs(recorded.outputs, batch, width, device)
    outputs = [*map(torch.empty_like, blanks)]
    given = b"".join(tensors) + described, enumerate(outputs, len(tensors))
    kernels.BY_DEVICE[device.type].call(
        recorded.program, *given, batch, arguments.vocab, device, maxima, rows
    )
    return recorded.result(iter(outputs))


def recorded_for(
    function: Callable[..., Any],
    logits: Tensor,
    args: Sequence[Any],
    per_row: dict[str, Any],
    rows: Tensor | None = None,
) -> tuple[Recorded, "_Arguments"]:
    arguments = _Arguments(logits, rows)
    forms = arguments.forms_of(args), arguments.forms_by_name(per_row)
    recorded = record_call(function, arguments.first, *forms)
    if type(recorded) is str:
        raise Unrecordable(recorded)
    return recorded, arguments


@lru_cache(maxsize=1024)
def _outputs(
    layouts: Any, rows: int, width: int, device: torch.device
) -> tuple[list[Tensor], bytes]:
    shapes = [(dtype, () if n == 0 else (width if n is None else n,)) for dtype, n in layouts]
    blanks = [blank(dtype, rows, *shape, device=device) for dtype, shape in shapes]
    return blanks, b"".join(map(describe_output, blanks))


@lru_cache(maxsize=1024)
def record_call(function: Callable[..., Any], first: Form, args: Form, per_row: Form) -> Any:
    """A `Recorded`, or a string that says why recording failed, so that the failure is cached."""
    outputs: list[Any] = []
    builders = []

    def work(tape: Tape) -> None:
        tensors = count()
        symbol_of = partial(_symbol_of, tape, tensors)
        given = symbol_of(first), *map(symbol_of, args)
        result = function(*given, **{name: symbol_of(form) for name, form in per_row})
        builders.append(_builder(result, outputs))
        for each in outputs:
            recording.store(next(tensors), each)

    try:
        program = Program(recording.record(work))
    except Unrecordable as error:
        return str(error)
    sizes = [each.axes[1] if each.ndim == 2 else 0 for each in outputs]
    widths = [None if isinstance(size, Symbol) else size for size in sizes]
    return Recorded(program, tuple(zip([x.dtype for x in outputs], widths, strict=True)), *builders)


class _Arguments:
    """Finds the forms of a call's arguments, and describes their tensors in the same order."""

    __slots__ = "_alive", "_logits", "batch", "described", "device", "first", "vocab"

    def __init__(self, logits: Tensor, rows: Tensor | None) -> None:
        self._logits, self.device = logits, logits.device
        self._alive: list[Tensor] = []
        self.batch, self.vocab = logits.shape
        try:
            self.described = [describe(logits)]
        except RuntimeError:
            raise Unrecordable("its logits have no memory of their own") from None
        self.first: Form = "logits", self.vocab
        if rows is not None:
            self.batch, self.first = rows.shape[0], ("picked logits", self.vocab)
            self._tensor(rows)
            # A stage's parameters have a value for each row that is picked.
            self._logits = rows

    def forms_of(self, values: Iterable[Any]) -> Form:
        forms: list[Form] = []
        for value in values:
            if (kind := type(value)) in PLAIN:
                forms.append(("constant", kind, value))
            elif kind is list or kind is tuple:
                forms.append(("items", kind, self.forms_of(value)))
            elif isinstance(value, tuple):
                forms.append(("constant", kind, value))
            elif hasattr(kind, "declared"):
                forms.append(self._stage(value))
            elif isinstance(value, Tensor):
                forms.append(self._tensor(value))
            else:
                raise Unrecordable(f"{getattr(value, '__name__', kind.__name__)} is not a Stage")
        return tuple(forms)

    def forms_by_name(self, values: dict[str, Any]) -> Form:
        return tuple([(name, self._number(x, torch.int64, STATE)) for name, x in values.items()])

    def _stage(self, stage: Any) -> Form:
        forms: list[Form] = []
        for name, parameter in stage.declared:
            if type(value := getattr(stage, name)) in PLAIN:
                forms.append(self._number(value, parameter.dtype))
            elif isinstance(value, Tensor | list | tuple | float | int):
                try:
                    self._alive.append(rows := parameter.per_row(value, self._logits))
                except ValueError as error:
                    raise Unrecordable(f"it raised {error!r}") from None
                forms.append(self._table(rows, parameter))
            else:
                raise Unrecordable(f"its {name} is a {type(value).__name__}")
        return "stage", type(stage), tuple(forms), *surroundings_of(stage)

    def _number(self, value: Any, dtype: torch.dtype, access: int = INPUT) -> Form:
        if value is None:
            return "constant", None, None
        if type(value) in PLAIN or not isinstance(value, Tensor):
            number = float(value) if dtype is torch.float32 else value
            self.described.append(describe_number(number, access))
            return "number", dtype
        if value.ndim > 1:
            raise Unrecordable(f"it is given {list(value.shape)} for one number in each row")
        return self._tensor(value if value.ndim else value.expand(self.batch))

    def _table(self, rows: Tensor, parameter: Any) -> Form:
        if parameter.holds_logits:
            self._tensor(rows)
            return "logits", rows.shape[1]
        return self._tensor(rows if parameter.axes else rows[:, 0])

    def _tensor(self, tensor: Tensor) -> Form:
        shape, dtype = tensor.shape, tensor.dtype
        if (axes := len(shape)) == 3 and dtype == torch.int64:
            self._alive.append(flat := tensor.flatten(1))
            self._tensor(flat)
            self.described += map(describe_number, shape[1:])
            return ("sequences",)
        is_plain = type(tensor) is Tensor and tensor.device == self.device and dtype in DTYPES
        if not (is_plain and 0 < axes < 3 and shape[0] == self.batch):
            raise Unrecordable(f"it is given a {type(tensor).__name__} of {dtype}, {list(shape)}")
        self.described.append(describe(tensor))
        return "list" if axes == 2 else "number", dtype


def _symbol_of(tape: Tape, tensors: Iterator[int], form: Form) -> Any:
    row = recording.row_index(tape)
    match form:
        case "constant", _, value:
            return value
        case "items", kind, forms:
            return kind(_symbol_of(tape, tensors, each) for each in forms)
        case "number", dtype:
            return recording.load(tape, next(tensors), row, dtype)[:, 0]
        case "list", dtype:
            index = next(tensors)
            return recording.load(tape, index, row, dtype, 0, recording.width(tape, index))
        case ("sequences",):
            cells = _symbol_of(tape, tensors, ("list", torch.int64))
            sizes = [as_size(recording.load(tape, next(tensors), row, torch.int64)) for _ in "nm"]
            return shaped(cells, [BATCH, *sizes])
        case "logits", vocab:
            return recording.load_logits(tape, next(tensors), row, vocab)
        case "picked logits", vocab:
            index, picked = next(tensors), recording.load(tape, next(tensors), row, torch.int64)
            return recording.load_logits(tape, index, picked, vocab)
    _, cls, forms, others, _ = form
    # The stage that these forms came from has been checked, so this one need not be.
    stage = object.__new__(cls)
    for (name, _), each in zip(cls.declared, forms, strict=True):
        object.__setattr__(stage, name, _symbol_of(tape, tensors, each))
    for name, _, value in others:
        object.__setattr__(stage, name, value)
    return stage


def _builder(result: Any, outputs: list[Any]) -> Callable[[Iterator[Tensor]], Any]:
    """Append `result`'s symbols to `outputs`. Returns a function that rebuilds it from tensors."""
    if isinstance(result, Symbol):
        if result.ndim not in (1, 2):
            raise Unrecordable(f"it returns a tensor of {result.ndim} axes")
        outputs.append(result)
        return next
    if not isinstance(result, list | tuple):
        return lambda _: result
    kind: Any = type(result)
    template = [None] * len(result)
    parts = [(i, _builder(x, outputs)) for i, x in enumerate(result) if x is not None]
    make: Any = kind if kind is list else partial(tuple.__new__, kind)

    def build(tensors: Iterator[Tensor]) -> Any:
        items = template.copy()
        for index, part in parts:
            items[index] = part(tensors)
        return make(items)

    return build
