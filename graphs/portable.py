"""The route that Inductor lowers alone: pure torch, with none of our C++ or Triton."""

import os
from collections.abc import Callable
from typing import Any
from unittest import mock

from torch import Tensor

import sampling_graph as sg
from graphs import FLOATS, INTS, LOGITS, SMALL, cpu, cuda, sampler, samplers
from sampling_graph.tooling import Entry


def _without_kernels(function: Callable[..., Any], **options: Any) -> Callable[..., Any]:
    switches = {"SAMPLING_GRAPH_NATIVE": "0", "SAMPLING_GRAPH_TRITON": "0"}
    return mock.patch.dict(os.environ, switches)(sg.compile(function, **options))


def _portable(name: str, function: Callable[..., Any], *inputs: str, **limits: Any) -> Entry:
    return sampler(
        *(LOGITS, FLOATS, *inputs),
        name=f"portable_{name}",
        compiler=_without_kernels,
        cpu=cpu(custom_calls=0),
        cuda=cuda(custom_calls=0, temporary_bytes=SMALL, min_programs=100, **limits),
        keep="kernels",
    )(function)


def _top_k(logits: Tensor, t: Tensor, k: Tensor, seed: Tensor) -> object:
    """Temperature, then top-k with `max_top_k=50`."""
    return sg.sample(logits, t, top_k=k, max_top_k=50, seed=seed)


def _top_k_top_p(logits: Tensor, t: Tensor, k: Tensor, p: Tensor, seed: Tensor) -> object:
    """Temperature, top-k with `max_top_k=50`, then top-p."""
    return sg.sample(logits, t, top_k=k, top_p=p, max_top_k=50, seed=seed)


temperature = _portable(
    "temperature", samplers.temperature.function, INTS, INTS, launches=3, passes=1
)
min_p = _portable("min_p", samplers.min_p.function, FLOATS, INTS, launches=5, passes=2)
top_k = _portable("top_k", _top_k, INTS, INTS, launches=11, passes=1)
top_k_top_p = _portable("top_k_top_p", _top_k_top_p, INTS, FLOATS, INTS, launches=18, passes=1)
top_p = _portable("top_p", samplers.top_p.function, FLOATS, INTS, launches=23, passes=11)
