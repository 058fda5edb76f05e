"""Which lowering a primitive gets.

An *adaptive* lowering lets the data decide how much work is done: it visits only the blocks that
matter. That is free on a CPU and a host read anywhere else, so other devices get a *static*
lowering, with fixed shapes. Both compute the same function.
"""

import os

import torch
from torch import Tensor

# Off until a GPU has shown the kernel to be right and faster, which `make gpu-check` can.
USE_TRITON = os.environ.get("SAMPLING_GRAPH_TRITON") == "1"


def is_adaptive(logits: Tensor) -> bool:
    """Whether sizes may depend on the values in `logits`."""
    if not logits.is_cpu:
        return False
    return not torch.compiler.is_compiling() or _tracer_allows_data_dependent_sizes()


def prefers_triton(logits: Tensor) -> bool:
    """Whether a primitive that has a kernel of its own should use it."""
    return logits.is_cuda and USE_TRITON


def vector_lanes() -> int:
    """How many 32-bit values a loop on this CPU should take at a time."""
    return 16 if torch.backends.cpu.get_cpu_capability() == "AVX512" else 8


def computed_once(values: Tensor) -> Tensor:
    """The same values, which Inductor's C++ must store and not recompute for each reader.

    Left alone, it pastes a whole chain of per-row arithmetic into every loop that uses the result,
    which multiplies the compile time. On a GPU that is cheaper than another launch.
    """
    if not values.is_cpu:
        return values
    values = values.contiguous()
    return values.as_strided(values.shape, values.stride())


def _tracer_allows_data_dependent_sizes() -> bool:
    # No public call tells `fullgraph=True` from a compile that would break the graph at `nonzero`.
    context = torch._guards.TracingContext.try_get()
    shapes = context and context.fake_mode and context.fake_mode.shape_env
    return bool(shapes and shapes.allow_dynamic_output_shape_ops)


# What `torch.compiler.assume_constant_result` does, less importing Dynamo, which sets variables
# in the environment and takes a second.
_tracer_allows_data_dependent_sizes._dynamo_marked_constant = True  # type: ignore[attr-defined]
vector_lanes._dynamo_marked_constant = True  # type: ignore[attr-defined]
