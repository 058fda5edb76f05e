"""Runs the kernels generated for an H100 on CPU, in Triton's interpreter, and counts their traffic.

Triton decides whether to interpret when it is imported, so this module runs itself as a child
process. The interpreter has no public hooks, and Inductor's wrapper calls private allocators.
"""

import contextlib
import importlib
import os
import pickle
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from types import SimpleNamespace
from typing import Any
from unittest import mock

import numpy as np
import torch

from sampling_graph.tooling.compiler import memory
from sampling_graph.tooling.compiler.kernels import load_kernel


@dataclass
class Run:
    """What one call of the generated code returned, and what it was seen to do.

    Attributes:
        bytes_read: The distinct bytes that each launch loaded, summed; `bytes_written` likewise.
        bytes_allocated: What the wrapper allocated, results included.
        loads: For each argument, the bytes loaded from it, every repeat included.
        grids: The number of programs in each Triton launch.
    """

    outputs: list[Any] = field(default_factory=list)
    bytes_read: int = 0
    bytes_written: int = 0
    bytes_allocated: int = 0
    loads: list[int] = field(default_factory=list)
    grids: list[int] = field(default_factory=list)


def interpret(calls: Sequence[tuple[str, list[Any]]], imports: Sequence[str] = ()) -> list[Run]:
    """Run each output code on its arguments, with the default generator seeded with 0.

    `imports` names the modules that define the custom operators which the code calls.
    """
    with tempfile.TemporaryDirectory() as folder:
        exchange = Path(folder, "calls.pickle")
        exchange.write_bytes(pickle.dumps(list(calls)))
        child = subprocess.run(
            [sys.executable, "-m", __name__, exchange, *imports],
            env=os.environ | {"TRITON_INTERPRET": "1"},
            capture_output=True,
            text=True,
        )
        if child.returncode:
            raise RuntimeError(f"Triton's interpreter failed:\n{child.stderr}")
        return [Run(**fields) for fields in pickle.loads(exchange.read_bytes())]


class _Meter:
    """Watches the addresses that kernels load and store."""

    def __init__(self, arguments: list[Any]) -> None:
        self.run = Run(loads=[0] * len(arguments))
        self._spans = {
            index: (x.data_ptr(), x.data_ptr() + x.nbytes)
            for index, x in enumerate(arguments)
            if isinstance(x, torch.Tensor)
        }
        self._touched: dict[tuple[str, int], list[Any]] = defaultdict(list)

    def on_access(self, kind: str, addresses: Any, width: int) -> None:
        self._touched["bytes_read" if kind == "load" else "bytes_written", width].append(addresses)
        for index, (start, end) in self._spans.items() if kind == "load" else ():
            self.run.loads[index] += width * int(((start <= addresses) & (addresses < end)).sum())

    def end_launch(self, grid: Sequence[int]) -> None:
        self.run.grids.append(int(np.prod(grid)))
        for (total, width), addresses in self._touched.items():
            distinct = np.unique(np.concatenate(addresses)).size
            setattr(self.run, total, getattr(self.run, total) + width * distinct)
        self._touched.clear()

    def allocate(self, size: Sequence[int], stride: Sequence[int], dtype: torch.dtype) -> Any:
        tensor = torch.empty_strided(size, stride, dtype=dtype)
        self.run.bytes_allocated += tensor.nbytes
        return tensor


def _run(code: str, arguments: list[Any]) -> Run:
    from triton.runtime.interpreter import GridExecutor

    meter = _Meter(arguments)
    launch = GridExecutor.__call__

    def metered_launch(executor: Any, *args: Any, **kwargs: Any) -> None:
        launch(executor, *args, **kwargs)
        meter.end_launch(executor.grid)

    with (
        mock.patch.object(GridExecutor, "__call__", metered_launch),
        memory.watching(meter.on_access),
        memory.checking(),
        mock.patch.object(torch.cuda, "_DeviceGuard", contextlib.nullcontext),
        mock.patch.object(torch.cuda, "set_device"),
        np.errstate(all="ignore"),
    ):
        call = _load_call(code, meter.allocate)
        torch.manual_seed(0)
        meter.run.outputs = list(call(list(arguments)))
    return meter.run


def _load_call(code: str, allocate: Callable[..., torch.Tensor]) -> Callable[..., Any]:
    """The wrapper's `call`, which launches the very same kernels on memory of the CPU."""
    compiler = SimpleNamespace(
        triton=lambda name, source, **_: load_kernel(name, source), wait=lambda scope: None
    )
    scope: dict[str, Any] = {"__name__": "output_code"}
    with mock.patch("torch._inductor.async_compile.AsyncCompile", return_value=compiler):
        exec(code.replace("device(type='cuda', index=0)", "device('cpu')"), scope)
    scope.update(empty_strided_cuda=allocate, get_raw_stream=lambda index: 0)
    return scope["call"]


def _implement_libdevice() -> None:
    """Under the interpreter, libdevice's functions have no bodies."""
    import triton.language as tl
    from triton.language.extra import libdevice
    from triton.runtime.interpreter import TensorHandle

    def with_body(body: Callable[..., Any]) -> Callable[..., Any]:
        def function(*operands: Any) -> Any:
            data = np.asarray(body(*(x.handle.data for x in operands)))
            scalar = tl.int1 if data.dtype == np.bool_ else operands[0].dtype
            blocks = any(x.type.is_block() for x in operands)
            kind = tl.block_type(scalar, list(data.shape)) if blocks else scalar
            return tl.tensor(TensorHandle(data, scalar), kind)

        return function

    bodies = {"pow": np.power, "nearbyint": np.rint, "finitef": np.isfinite}
    for name in dir(libdevice):
        if isinstance(body := bodies.get(name, getattr(np, name, None)), np.ufunc):
            setattr(libdevice, name, with_body(body))


def _vectorise_reductions() -> None:
    """Combine halves of a block, as a GPU does, where the interpreter goes element by element."""
    from triton.runtime.interpreter import ReduceOps

    def by_halves(reduction: Any, operands: Sequence[Any]) -> list[Any]:
        axis, dtypes = reduction.axis, [x.dtype for x in operands]
        blocks = [x.handle.data for x in operands]
        if axis is None:
            axis, blocks = 0, [block.ravel() for block in blocks]

        def tensors(arrays: Sequence[Any]) -> list[Any]:
            return list(map(reduction.to_tensor, arrays, dtypes))

        while blocks[0].shape[axis] > 1:  # Every side of a block is a power of two.
            first, second = zip(*(np.split(block, 2, axis) for block in blocks), strict=True)
            combined = reduction.combine_fn.fn(*tensors(first), *tensors(second))
            blocks = [x.handle.data for x in (combined if len(blocks) > 1 else [combined])]
        return tensors(blocks if reduction.keep_dims else [x.squeeze(axis) for x in blocks])

    ReduceOps.generic_reduce = by_halves


def _skip_overflow_checks() -> None:
    """Inductor builds its kernels without them, and they take half of the interpreter's time."""
    from triton.runtime.interpreter import interpreter_builder as builder

    builder.options = replace(builder.options, sanitize_overflow=False)


def _patch_language_once() -> None:
    """The interpreter patches `triton.language` anew at each call of a function in a kernel."""
    from triton.runtime import interpreter

    patch = interpreter._patch_lang

    def call(function: Any, *args: Any, **kwargs: Any) -> Any:
        if not is_patched.get(function.fn.__module__):
            is_patched[function.fn.__module__] = patch(function.fn)
        return function.rewrite()(*args, **kwargs)

    def patch_for_launch(function: Any) -> Any:
        is_patched.clear()
        return patch(function)

    is_patched: dict[str, Any] = {}
    interpreter.InterpretedFunction.__call__ = call
    interpreter._patch_lang = patch_for_launch


def _index_by_any_scalar() -> None:
    """Triton 3.6 calls `int` on an array of one element, which NumPy 2.4 refuses."""
    from triton.runtime import interpreter

    patch = interpreter._patch_lang_tensor

    def patch_tensor(tensor: Any, scope: Any) -> None:
        patch(tensor, scope)
        scope.set_attr(tensor, "__index__", lambda scalar: int(scalar.handle.data.item()))

    interpreter._patch_lang_tensor = patch_tensor


def prepare() -> None:
    """Complete the interpreter and speed it up, in a process that has `TRITON_INTERPRET=1`."""
    _skip_overflow_checks()
    _patch_language_once()
    _index_by_any_scalar()
    _implement_libdevice()
    _vectorise_reductions()


if __name__ == "__main__":
    prepare()
    for module in sys.argv[2:]:
        importlib.import_module(module)
    path = Path(sys.argv[1])
    path.write_bytes(pickle.dumps([vars(_run(*call)) for call in pickle.loads(path.read_bytes())]))
