"""`torch.compile`, set up so that one graph serves every batch size."""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache, wraps
from typing import Any, ParamSpec, TypeVar

import torch

from sampling_graph.torch_internals import (
    constant,
    is_compiling_off,
    one_graph_for_every_batch,
    pytree,
    tracing_error,
)
from sampling_graph.transfer import is_host

Params = ParamSpec("Params")
Result = TypeVar("Result")


def compile(fn: Callable[Params, Result], **options: Any) -> Callable[Params, Result]:
    """`torch.compile(fn, dynamic=True, fullgraph=True, **options)`, with three differences.

    - A batch of 1 shares the graph of other sizes, and sizes that start equal are not tied.
    - A bad argument raises its own error, not Dynamo's report of it.
    - `fn` may have 256 variants (sets of stages, dtypes and so on) in place of 8.

    The settings hold only while the result is being called, from any number of threads.

    Either way, these get a graph of their own: an empty batch, a vocabulary below 768, and a Python
    `top_k` that is off. On devices other than a CPU, so do more than 2^31 logits and, on the
    portable route, a Python `top_k` above 256.
    """
    if not callable(fn):
        raise TypeError(f"fn must be a function or a module, but got {fn!r}.")
    compiled = torch.compile(fn, **{"dynamic": True, "fullgraph": True, **options})
    unsupported = tracing_error()
    is_inductor = options.get("backend", "inductor") in ("inductor", "sampling_graph")
    lacks_compiler = is_inductor and missing_compiler() is not None

    @wraps(fn, updated=())
    def call(*args: Params.args, **kwargs: Params.kwargs) -> Result:
        if torch.compiler.is_dynamo_compiling():
            return fn(*args, **kwargs)
        if lacks_compiler and not is_compiling_off():
            _check_compiler(pytree.tree_leaves((args, kwargs)))
        try:
            with one_graph_for_every_batch():
                return compiled(*args, **kwargs)
        except unsupported as error:
            failure = error
        # Tracing met a `raise`, or in torch 2.11 the f-string of its message.
        if "Observed exception" in str(failure) or "BUILD_STRING" in str(failure):
            failure = _traced_error(fn, args, kwargs) or failure
        raise failure

    return call


@cache
def compiled(fn: Callable[..., Any]) -> Callable[..., Any]:
    """One shared `compile(fn)` for the library's own functions."""
    return compile(fn)


def missing_compiler() -> str | None:
    """What is wrong and how to mend it, if Inductor has no C++ compiler for a CPU."""
    name = os.environ.get("CXX", {"darwin": "clang++", "win32": "cl"}.get(sys.platform, "g++"))
    if _runs(name):
        return None
    return (
        f"Compiling for a CPU needs a C++ compiler, but {name!r} does not run: install one, as "
        "with `apt install g++`, or set CXX to its path."
    )


@cache
def _runs(program: str) -> bool:
    command = [program, "/help" if sys.platform == "win32" else "--version"]
    return (
        bool(shutil.which(program)) and not subprocess.run(command, capture_output=True).returncode
    )


def _check_compiler(arguments: list[object]) -> None:
    """Inductor would find out only after tracing, and bury the cause in a long report."""
    tensors = [each for each in arguments if isinstance(each, torch.Tensor)]
    if tensors and all(is_host(each.device) for each in tensors):
        raise RuntimeError(missing_compiler())


def _traced_error(fn: Callable[..., Any], args: Any, kwargs: Any) -> Exception | None:
    """The error that `fn` raises, found by tracing it with fixed sizes. Nothing is run."""
    errors = []

    @constant
    def note(kind: type[Exception], *details: object) -> None:
        errors.append(kind(*details))

    def trace() -> None:
        try:
            fn(*args, **kwargs)
        except Exception as error:
            note(type(error), *error.args)
        raise RuntimeError("The trace ends here, so that it never becomes a graph.")

    with suppress(Exception):
        torch.compile(trace, backend="eager", dynamic=False, fullgraph=True)()
    return errors[0] if errors else None
