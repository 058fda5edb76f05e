"""Back ends hold the logits and do all the work on them. No other code knows about devices.

`protocol.Backend` is what each one implements, and `hold` picks one.
"""

import os

import torch
from torch import Tensor

from sampling_graph.backends.cpu import Cpu
from sampling_graph.backends.local import LocalBackend
from sampling_graph.backends.portable import Portable
from sampling_graph.backends.triton import Triton

# The Triton kernel is off until a GPU has shown it to be right and faster.
BY_DEVICE: dict[str, type[LocalBackend]] = {
    "cpu": Cpu,
    "cuda": Triton if os.environ.get("SAMPLING_GRAPH_TRITON") == "1" else Portable,
}


def backend_for(device: torch.device) -> type[LocalBackend]:
    return BY_DEVICE.get(device.type, Portable)


def hold(logits: Tensor) -> LocalBackend:
    """The back end of the device of float[batch, vocab], holding those logits."""
    return backend_for(logits.device).of(logits)


def running_sum(values: Tensor) -> Tensor:
    """The inclusive running sum along each row of [batch, n]."""
    return backend_for(values.device).running_sum(values)


def counting(n: int, device: torch.device) -> Tensor:
    """i64[n], from 0, for an index. With a bare `arange`, torch 2.11 can write invalid C++."""
    return backend_for(device).stored(torch.arange(n, device=device))
