"""Moving data between the host and a device."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from torch import Tensor


def to_device(values: Any, dtype: torch.dtype, device: torch.device) -> Tensor:
    """`values` on `device`. The host does not wait for CUDA, which copies from pinned memory."""
    on_host = torch.as_tensor(values, dtype=dtype, device="cpu")
    if device.type == "cuda":
        return on_host.pin_memory().to(device, non_blocking=True)
    return on_host.to(device)


def is_capturing(device: torch.device) -> bool:
    """Whether the work that is sent to it is being recorded in a CUDA graph."""
    return device.type == "cuda" and torch.cuda.is_current_stream_capturing()


def from_list(values: Sequence[Any], dtype: torch.dtype, device: torch.device) -> Tensor:
    """Numbers, or equally long lists, on `device`. A CUDA graph can record it."""
    if torch.compiler.is_compiling():
        return torch.tensor(values, dtype=dtype, device=device)
    if not is_capturing(device):
        return to_device(values, dtype, device)
    # A captured copy would read host memory that has been freed by the time of the replay. So write
    # each number by a kernel that takes it as an argument.
    on_host = torch.tensor(values, dtype=dtype, device="cpu")
    result = torch.empty_like(on_host, device=device)
    for cell, value in zip(result.view(-1), on_host.view(-1).tolist(), strict=True):
        cell.fill_(value)
    return result


def is_host(device: torch.device) -> bool:
    """Whether the host can read and write a tensor on `device` as its own memory."""
    return device.type == "cpu"


def read(tensor: Tensor, index: Any) -> np.ndarray:
    """A copy of `tensor[index]` on the host, which waits for the device."""
    return tensor.numpy()[index].copy() if tensor.is_cpu else tensor[index].cpu().numpy()


def write(tensor: Tensor, index: Any, values: Any) -> None:
    """`tensor[index] = values`, for a NumPy array or a number and an index that gives a view."""
    if tensor.is_cpu:
        tensor.numpy()[index] = values
    else:
        tensor[index].copy_(to_device(values, tensor.dtype, tensor.device))
