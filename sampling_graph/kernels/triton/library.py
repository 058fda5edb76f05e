"""Runs programs on a GPU: a pass for the maxima, one for the masses if needed, then the rows."""

import os
import struct
import warnings
from array import array
from collections.abc import Iterable, Sequence
from functools import lru_cache
from importlib.util import find_spec
from typing import Any, NamedTuple

import torch
from torch import Tensor

from sampling_graph.kernels import described
from sampling_graph.kernels.cpp.library import Program
from sampling_graph.kernels.triton import binaries, layout, probe
from sampling_graph.kernels.triton.lowering import Known, lower
from sampling_graph.kernels.triton.uploads import Upload
from sampling_graph.program.tape import Unrecordable
from sampling_graph.torch_internals import outside_tracing
from sampling_graph.transfer import is_capturing

_WORDS = layout.WORDS_PER_TENSOR
_verdicts: dict[torch.device, bool] = {}


class Plan(NamedTuple):
    """A lowered program on a device, with the other fields of `Lowered`."""

    code: Upload
    words: int
    sharpnesses: list[float]


def is_available(device: torch.device) -> bool:
    """The first call builds and probes the kernels. If they should serve but cannot, it warns."""
    if os.environ.get("SAMPLING_GRAPH_TRITON") == "0":
        return False
    if device not in _verdicts:
        if find_spec("triton") is None:
            return False
        if _is_imaginary(device):
            return True  # Nothing can run, so a graph is only being traced.
        if is_capturing(device):
            return False  # The probe has to read its result, which a CUDA graph cannot.
        with outside_tracing():
            problem = probe.problem(call, device)
        if problem is not None and all(_verdicts.values()):
            warnings.warn(
                f"The Triton kernels {problem} on {device}, so the slower portable route serves. "
                "Please report this. SAMPLING_GRAPH_TRITON=0 skips the check.",
                RuntimeWarning,
                stacklevel=2,
            )
        _verdicts[device] = problem is None
    return _verdicts[device]


def _is_imaginary(device: torch.device) -> bool:
    return device.type == "cuda" and not torch.cuda.is_available()


def plan_of(code: bytes, tensors: Sequence[Known], vocab: int, device: torch.device) -> Plan:
    lowered = lower(code, tensors, vocab)
    return Plan(Upload(lowered.code, device), *lowered[1:])


def workspace(words: int, device: torch.device) -> Tensor:
    return torch.empty(words, dtype=torch.int64, device=device)


class PlannedRows(NamedTuple):
    """Where the rows of a call find their programs and their memory.

    Attributes:
        plans: i64[rows, 2]: the address of each one's program, and of its memory. Or one for all.
        weighs: Whether some program has a sharpness for `find_masses`.
        has_logprobs: Whether they weigh the row at a sharpness of 1 too.
        tables: The descriptions of further tensors, which follow the call's own.
        held: Whatever `plans` points into.
    """

    size: int
    plans: Tensor | Plan
    weighs: bool
    has_logprobs: bool
    tables: Tensor | None = None
    held: Any = None


class Call:
    """All that the kernels are told, which can be used again with some tensors at other addresses.

    Args:
        tensors: The descriptions, one after the other. The first is that of the logits.
        places: The address of an int64 for each row, its row of the logits. Or else 0.
        maxima: Those of the logits, f32[rows, blocks], if they are known.
    """

    def __init__(
        self,
        rows: PlannedRows,
        tensors: bytes,
        vocab: int,
        device: torch.device,
        places: int = 0,
        maxima: Tensor | None = None,
    ) -> None:
        cells = array("q", tensors)
        addresses = cells[: _WORDS * layout.ADDRESSES : _WORDS]
        self._addresses = [*addresses, *[0] * (layout.ADDRESSES - len(addresses))]
        cells[: _WORDS * layout.ADDRESSES : _WORDS] = array("q", bytes(8 * len(addresses)))
        descriptions = _uploaded(cells.tobytes(), device).tensor()

        _, dtype, _, source_rows, width, row_stride, step = described.DESCRIPTION.unpack_from(
            tensors
        )
        size, blocks = 4 if dtype == 0 else 2, -(-vocab // layout.BLOCK_SIZE)
        if step * size >= 2**31:
            raise Unrecordable("the columns of its logits lie 2 GB apart")
        # A wide load may run past the vocabulary, but not past the row.
        readable = -(-vocab // 16) * 16
        is_aligned = (
            step == 1 and readable <= width and (source_rows == 1 or row_stride * size % 16 == 0)
        )
        self._source = row_stride * size, step * size, dtype, vocab
        self._readable, self._places = readable * is_aligned, places
        self._count, self._parts = rows.size, -(-blocks // layout.STREAMED_BLOCKS)
        self._streamed = 0 if maxima is not None else rows.size if places else source_rows

        # One allocation holds the maxima, the masses, and the rows' memory if they share a program.
        weighs = maxima is None and (rows.weighs or rows.has_logprobs)
        maxima_words = 0 if maxima is not None else -(-source_rows * blocks // 2)
        mass_words, plan = 2 * (self._parts + 1) * weighs, rows.plans
        words, code = (plan.words, plan.code.tensor()) if isinstance(plan, Plan) else (0, plan)
        memory = workspace(maxima_words + rows.size * (mass_words + words), device)
        self._maxima = (memory if maxima is None else maxima).data_ptr()
        masses = memory.data_ptr() + 8 * maxima_words
        programs = (0, code.data_ptr()) if words else (code.data_ptr(), 0)
        self._weighing = (masses, *programs, int(rows.has_logprobs)) if weighs else None
        tables = (0, 0) if rows.tables is None else (rows.tables.data_ptr(), rows.tables.numel())
        self._arguments = (
            *(*programs, masses + 8 * mass_words * rows.size, words),
            *(
                self._maxima,
                masses * weighs,
                mass_words,
                descriptions.data_ptr(),
                len(cells),
                *tables,
            ),
        )
        self._launchers = [binaries.launcher(name, device) for name in binaries.NAMES]
        self._alive = rows, code, descriptions, memory, maxima

    def run(self, tensors: Iterable[tuple[int, Tensor]]) -> None:
        """Each of `tensors` takes the place of the one that has this index, which is below 32."""
        addresses, (find_maxima, find_masses, run_rows) = self._addresses, self._launchers
        for index, tensor in tensors:
            addresses[index] = tensor.data_ptr()
        if self._count == 0:
            return
        source = (
            addresses[0],
            *self._source,
            0 if addresses[0] % 16 else self._readable,
            self._places,
        )
        if self._streamed:
            find_maxima(self._streamed, self._parts, source, self._maxima)
        if self._weighing:
            find_masses(self._count, self._parts, source, self._maxima, *self._weighing)
        run_rows(self._count, 1, *self._arguments, tuple(addresses))


def call(
    program: Program,
    tensors: bytes,
    outputs: Iterable[tuple[int, Tensor]],
    rows: int,
    vocab: int,
    device: torch.device,
    maxima: Tensor | None = None,
    picked: Tensor | None = None,
) -> None:
    """Run one program on every row. `tensors` describes `outputs` too, but for their addresses.

    `picked`, i64[rows], is the row of the logits that each one reads, if that is not its own.
    """
    cells = array("q", tensors)
    for index, tensor in outputs:
        cells[_WORDS * index] = tensor.data_ptr()
    forms = tuple(
        [_form(x[0], x[1], x[2], x[4]) for x in described.DESCRIPTION.iter_unpack(tensors)]
    )
    plan = _plan_for(program.code, forms, vocab, device)
    if isinstance(plan, str):
        raise Unrecordable(plan)
    own = PlannedRows(rows, plan, bool(plan.sharpnesses), 1 in plan.sharpnesses)
    picked = None if picked is None or maxima is not None else picked.contiguous()
    places = 0 if picked is None else picked.data_ptr()
    Call(own, cells.tobytes(), vocab, device, places, maxima).run(())


def _form(number: int, dtype: int, access: int, width: int) -> tuple[int, int, int]:
    """All that a plan depends on: the dtype, and the least and the most of a number or a width."""
    if dtype < described.REAL:
        return dtype, width, width
    if access != described.STATE:
        return dtype, number, number
    # Round the bound up to a power of two, so that a growing seed or position seldom needs a new
    # plan.
    most = 2 ** number.bit_length() - 1
    return (dtype, 0, most) if number >= 0 else (dtype, max(-most, -(2**63)), -1)


@lru_cache(maxsize=1024)
def _plan_for(code: bytes, forms: Any, vocab: int, device: torch.device) -> Plan | str:
    """The plan for these forms, or as a string the reason why there is none."""
    try:
        return plan_of(code, [_known(*each) for each in forms], vocab, device)
    except Unrecordable as error:
        return str(error)


def _known(dtype: int, low: int, high: int) -> Known:
    if dtype == described.REAL:
        return Known(True, None, {0: struct.unpack("<2d", struct.pack("<2q", low, high))})
    if dtype == described.INTEGER:
        return Known(False, None, {0: (low, high)})
    return Known(dtype <= described.DTYPES[torch.float16], (low, high))


@lru_cache(maxsize=1024)
def _uploaded(descriptions: bytes, device: torch.device) -> Upload:
    return Upload(array("q", descriptions).tolist(), device)
