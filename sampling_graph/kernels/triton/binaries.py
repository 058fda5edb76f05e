"""Builds and launches the three kernels. None has a variant, so each is built once for a GPU."""

from collections.abc import Callable
from functools import cache
from typing import Any

import torch

from sampling_graph.kernels.triton import layout

NAMES = "find_maxima", "find_masses", "run_rows"
_TUPLES = {"source": 7, "addresses": layout.ADDRESSES}


def source_of(name: str) -> Any:
    # Triton takes a second to import, and a machine with no GPU may lack it.
    from sampling_graph.kernels.triton import machine, streaming

    return getattr(machine if name == "run_rows" else streaming, name)


def build(name: str, target: Any) -> Any:
    """Triton keeps the result in its cache on disk."""
    import triton

    kernel = source_of(name)
    signature = {x: ("i64",) * _TUPLES[x] if x in _TUPLES else "i64" for x in kernel.arg_names}
    # Turn off fused multiply-add and the flushing of denormals, so that every result is rounded as
    # on a CPU.
    options = {"num_warps": layout.THREADS // target.warp_size, "num_stages": 1}
    options |= {"enable_fp_fusion": False}
    if target.backend == "cuda":
        # With 128 registers, two programs fit on a multiprocessor.
        options |= {"enable_reflect_ftz": False, "maxnreg": 128}
    return triton.compile(triton.compiler.ASTSource(kernel, signature), target, options)


@cache
def launcher(name: str, device: torch.device) -> Callable[..., None]:
    """Returns `launch(rows, parts, *arguments)`, which skips Triton's checks on the host."""
    from triton.runtime import driver

    with torch.cuda.device(device):
        binary = build(name, driver.active.get_current_target())
        binary[1, 1, 1]  # This loads it on the current device.
    index, stream_of = device.index, driver.active.get_current_stream

    def launch(rows: int, parts: int, *arguments: Any) -> None:
        if torch.cuda.current_device() != index:
            with torch.cuda.device(index):
                return launch(rows, parts, *arguments)
        binary[rows, parts, 1](*arguments, stream=stream_of(index))

    return launch
