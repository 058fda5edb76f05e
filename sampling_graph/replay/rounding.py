"""Rounds logits as a half-precision head did in the rollout, so that the logprobs agree."""

import torch
from torch import Tensor

from sampling_graph.head.meaning import finished
from sampling_graph.replay.targets import widened


def rounded(
    values: Tensor, dtype: torch.dtype, scale: float = 1.0, softcap: float | None = None
) -> Tensor:
    """`finished(values.to(dtype), scale, softcap)` as float32, with an unrounded gradient."""
    smooth = finished(widened(values), scale, softcap)
    is_unchanged = values.dtype == dtype and scale == 1 and softcap is None
    if dtype.itemsize >= smooth.itemsize or (is_unchanged and not torch.compiler.is_compiling()):
        return smooth
    error = narrowed(values.detach(), dtype, scale, softcap) - smooth.detach()
    return smooth + error.nan_to_num(posinf=0, neginf=0)


def narrowed(
    values: Tensor, dtype: torch.dtype, scale: float = 1.0, softcap: float | None = None
) -> Tensor:
    """`finished(values.to(dtype), scale, softcap)`, for values that need no gradient."""
    # Inductor skips the rounding between operations that it fuses. It cannot fuse a custom one.
    if torch.compiler.is_compiling():
        return _opaque(values, dtype, scale, softcap)
    return finished(values.to(dtype), scale, softcap)


@torch.library.custom_op("sampling_graph_replay::narrowed", mutates_args=())
def _opaque(values: Tensor, dtype: torch.dtype, scale: float, softcap: float | None) -> Tensor:
    copy = values.to(dtype, copy=True, memory_format=torch.contiguous_format)
    return finished(copy, scale, softcap)


@_opaque.register_fake
def _(values: Tensor, dtype: torch.dtype, scale: float, softcap: float | None) -> Tensor:
    return values.new_empty(values.shape, dtype=dtype)
