"""Which lowering a primitive gets.

An *adaptive* lowering lets the data decide how much work is done: it visits only the blocks that
matter and stops a search when it is over. That is free on a CPU and a host read anywhere else, so
other devices get a *static* lowering, with fixed shapes and a fixed number of passes. Both
compute the same function.
"""

from collections.abc import Callable

import torch
from torch import Tensor

State = tuple[Tensor, ...]


def is_adaptive(logits: Tensor) -> bool:
    """Whether sizes and loops may depend on the values in `logits`."""
    if logits.device.type != "cpu":
        return False
    return not torch.compiler.is_compiling() or _tracer_allows_data_dependent_sizes()


def loop_while(proceed: Callable[..., Tensor], step: Callable[..., State], state: State) -> State:
    """`torch.while_loop`, which compiles its body even when called eagerly, or a Python loop."""
    if torch.compiler.is_compiling():
        return torch.while_loop(proceed, step, state)
    while proceed(*state):
        state = step(*state)
    return state


def _tracer_allows_data_dependent_sizes() -> bool:
    # No public call tells `fullgraph=True` from a compile that would break the graph at `nonzero`.
    context = torch._guards.TracingContext.try_get()
    shapes = context and context.fake_mode and context.fake_mode.shape_env
    return bool(shapes and shapes.allow_dynamic_output_shape_ops)


# What `torch.compiler.assume_constant_result` does, less importing Dynamo, which sets variables
# in the environment and takes a second.
_tracer_allows_data_dependent_sizes._dynamo_marked_constant = True  # type: ignore[attr-defined]
