"""Back ends hold the logits and do all the work on them. No other code knows about devices.

`protocol.Backend` is what each one implements, and `hold` picks one.
"""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache

import torch
from torch import Tensor

from sampling_graph.backends.cpu import Cpu
from sampling_graph.backends.local import LocalBackend
from sampling_graph.backends.native import library
from sampling_graph.backends.native.backend import Native
from sampling_graph.backends.portable import Portable
from sampling_graph.backends.triton import probe, sizes
from sampling_graph.backends.triton.backend import Triton
from sampling_graph.torch_internals import constant

# Pure torch. Any other device gets `Portable`, and `hold` prefers kernels where they work.
BY_DEVICE: dict[str, type[LocalBackend]] = {"cpu": Cpu}

_is_native = ContextVar("is_native", default=False)


def backend_for(device: torch.device) -> type[LocalBackend]:
    return BY_DEVICE.get(device.type, Portable)


def hold(logits: Tensor, rows: Tensor | None = None) -> LocalBackend:
    """The back end of the device of float[batch, vocab], holding all rows or else i64[n]."""
    backend = backend_for(logits.device)
    is_traced = torch.compiler.is_dynamo_compiling()
    if backend is Cpu and (_may_call_native() if is_traced else _is_native.get()):
        backend = Native
    elif logits.is_cuda and logits.shape[1] <= sizes.MAX_VOCAB:
        backend = Triton if _may_call_triton(logits.device, logits.dtype) else backend
    return backend.of(logits) if rows is None else backend.of_rows(logits, rows)


def has_native(device: torch.device) -> bool:
    """Whether a graph for `device` calls the C++ operators."""
    return backend_for(device) is Cpu and library.is_enabled()


def missing_compiler(device: torch.device) -> str | None:
    """What is wrong and how to mend it, if nothing can be compiled for `device`."""
    return library.missing_compiler() if device.type == "cpu" else None


@cache
def can_compile(device: torch.device) -> bool:
    """If not, it warns once."""
    if problem := missing_compiler(device):
        warnings.warn(f"The sampler runs eagerly. {problem}", RuntimeWarning, stacklevel=2)
    return problem is None


@contextmanager
def native_if_loaded() -> Iterator[None]:
    """Have eager code, too, call the C++ operators."""
    token = _is_native.set(library.is_loaded())
    try:
        yield
    finally:
        _is_native.reset(token)


def running_sum(values: Tensor) -> Tensor:
    """The inclusive running sum along each row of [batch, n]."""
    return backend_for(values.device).running_sum(values)


def log_running_sum(logs: Tensor) -> Tensor:
    """`running_sum(logs.exp()).log()`, even where float32 could not hold the sums."""
    return backend_for(logs.device).log_running_sum(logs)


def counting(n: int, device: torch.device) -> Tensor:
    """i64[n], from 0, for an index. With a bare `arange`, torch 2.11 can write invalid C++."""
    return backend_for(device).stored(torch.arange(n, device=device))


@constant
def _may_call_triton(device: torch.device, dtype: torch.dtype) -> bool:
    return not torch.compiler.is_exporting() and probe.serves(device, dtype)


@constant
def _may_call_native() -> bool:
    # An exported program has to run where this package is not installed.
    return not torch.compiler.is_exporting() and library.is_enabled() and library.load()
