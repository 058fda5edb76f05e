"""Loads the build of the kernel that suits this processor, and calls it."""

import ctypes
import os
import struct
import warnings
from array import array
from collections.abc import Iterable
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import torch
from torch import Tensor

from sampling_graph.kernels.described import DESCRIPTION
from sampling_graph.program import instructions
from sampling_graph.torch_internals import parallel_for_address

FOLDER = Path(__file__).parent / "lib"

_pack_call = struct.Struct("<6q").pack

# Waking a thread takes about as long as reading this many logits.
_LOGITS_FOR_A_THREAD = 2**16


class Fault(Exception):
    """A program met values that it cannot work on, such as two lists of different lengths."""


class Program:
    """Recorded instructions."""

    def __init__(self, code: bytes) -> None:
        self.code = code + instructions.INSTRUCTION.pack(instructions.OPCODES["END"], *[0] * 13)

    @cached_property
    def address(self) -> int:
        """The address of a copy of the code, which the kernel has checked."""
        self._aligned = (ctypes.c_int32 * (len(self.code) // 4)).from_buffer_copy(self.code)
        count, rest = divmod(len(self.code), instructions.INSTRUCTION.size)
        problem = b"it ends inside an instruction" if rest else _load().check(self._aligned, count)
        if problem:
            raise ValueError(f"A program must be well formed, but {problem.decode()}.")
        return ctypes.addressof(self._aligned)


def is_available(device: object = None) -> bool:
    """Whether the kernel can run. If it should but cannot, the first call warns."""
    return os.environ.get("SAMPLING_GRAPH_NATIVE") != "0" and _load() is not None


def call(
    program: Program,
    tensors: bytes,
    outputs: Iterable[tuple[int, Tensor]],
    rows: int,
    vocab: int,
    *_: object,
) -> None:
    """Run one program on every row. `tensors` describes `outputs` too, but for their addresses."""
    Call(program.address, 0, rows, vocab, tensors).run(outputs)


class Call:
    """All that the kernel is told, which can be used again with some tensors at other addresses.

    Args:
        programs: The address of the one `Program`, or else of an array with one for each slot.
        slots: 0, or else the address of an int64 array with each row's slot.
        rows: How many there are.
        vocab: How long they are, which decides how many are worth a thread.
        tensors: The descriptions, one after the other.
    """

    __slots__ = "_cells", "_run"

    def __init__(self, programs: int, slots: int, rows: int, vocab: int, tensors: bytes) -> None:
        library, grain = _load(), _LOGITS_FOR_A_THREAD // vocab or 1
        header = _pack_call(
            library.parallel_for, programs, slots, rows, grain, len(tensors) // DESCRIPTION.size
        )
        self._cells, self._run = array("q", header + tensors), library.run

    def run(self, tensors: Iterable[tuple[int, Tensor]]) -> None:
        """Run each row's program, on torch's threads and without the GIL.

        Each of `tensors` takes the place of the one that has this index.
        """
        cells = self._cells
        for index, tensor in tensors:
            cells[6 + 6 * index] = tensor.data_ptr()
        if failure := self._run(cells.tobytes()):
            raise MemoryError if failure == b"out of memory" else Fault(failure.decode())


def screen(tiles: Tensor, queries: bytes, bounds: Tensor, columns: int) -> None:
    """Write `bounds`, f32[rows, 16 * tiles]. `screen.h` has the layouts."""
    library, sizes = _load(), (len(tiles), columns, len(bounds))
    library.screen(library.parallel_for, tiles.data_ptr(), queries, bounds.data_ptr(), *sizes)


def screens_fast() -> bool:
    """Whether this build can multiply vectors of bytes, which the baseline cannot."""
    return is_available() and _variant() != "baseline"


def open_library(path: Path) -> Any:
    library: Any = ctypes.CDLL(str(path))
    library.instruction_set.restype = library.check.restype = library.run.restype = ctypes.c_char_p
    if library.instruction_set().decode() != instructions.as_macro() or not hasattr(
        library, "screen"
    ):
        raise OSError(f"{path} was built from other source")
    library.check.argtypes = ctypes.c_void_p, ctypes.c_int64
    library.screen.argtypes = *[ctypes.c_void_p] * 4, *[ctypes.c_int64] * 3
    library.parallel_for = parallel_for_address()
    return library


def _variant() -> str:
    capability = torch.backends.cpu.get_cpu_capability().lower()
    return capability if capability in ("avx2", "avx512") else "baseline"


@cache
def _load() -> Any:
    try:
        return open_library(FOLDER / f"{_variant()}.so")
    except OSError as error:
        warnings.warn(
            "sampling-graph has no CPU kernel, so it runs as pure torch, many times slower. "
            "Install a C++ compiler, as with `apt install g++`, and then install the package again "
            f"with `--force-reinstall --no-deps --no-cache-dir`, or run {FOLDER.parent}/build.py "
            f"with Python. SAMPLING_GRAPH_NATIVE=0 silences this. The cause: {error}",
            RuntimeWarning,
            stacklevel=2,
        )
        return None
