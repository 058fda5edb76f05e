"""Checks on the arguments that an adapter reads itself, and does not hand on to a stage."""

import torch
from torch import Tensor


def check_tensor(name: str, value: object, like: Tensor | None = None) -> Tensor:
    """Return `value`, with no gradient, if it is a tensor on the device of `like`."""
    if not isinstance(value, Tensor):
        raise TypeError(f"{name} must be a tensor, but got {type(value).__name__}.")
    if like is not None and value.device != like.device:
        raise ValueError(f"{name} must be on {like.device}, but is on {value.device}.")
    return value.detach() if value.requires_grad else value


def check_integers(name: str, value: object, like: Tensor) -> Tensor:
    tensor = check_tensor(name, value, like)
    if tensor.is_floating_point() or tensor.is_complex() or tensor.dtype == torch.bool:
        raise TypeError(f"{name} must be a tensor of integers, but got {tensor.dtype}.")
    return tensor


def check_rows(name: str, value: object) -> Tensor:
    """Return `value` if it is float[batch, vocab]."""
    rows = check_tensor(name, value)
    if rows.dtype not in (torch.float32, torch.bfloat16, torch.float16):
        raise TypeError(f"{name} must be float32, bfloat16 or float16, but got {rows.dtype}.")
    if rows.ndim != 2 or rows.shape[1] == 0:
        raise ValueError(
            f"{name} must have shape [batch, vocab] with vocab >= 1, but got {list(rows.shape)}."
        )
    return rows


def check_int(name: str, value: object, low: int = 0, high: int = 2**63 - 1) -> None:
    if isinstance(value, bool) or not isinstance(value, (int, torch.SymInt)):
        raise TypeError(f"{name} must be an int, but got {type(value).__name__}.")
    if not low <= value <= high:
        raise ValueError(f"{name} must be in [{low}, {high}], but got {value}.")
