"""What Inductor generates alone, for a device on which our Triton kernels do not serve."""

import os
from collections.abc import Callable
from typing import Any
from unittest import mock

from torch import Tensor

import sampling_graph as sg
from graphs import FLOATS, INTS, LOGITS, SMALL, cuda, sampler, samplers
from sampling_graph.tooling import Entry


def _without_kernels(function: Callable[..., Any], **options: Any) -> Callable[..., Any]:
    return mock.patch.dict(os.environ, SAMPLING_GRAPH_TRITON="0")(sg.compile(function, **options))


def _portable(name: str, function: Callable[..., Any], *inputs: str, **limits: Any) -> Entry:
    budget = cuda(temporary_bytes=SMALL, min_programs=100, **limits)
    options: dict[str, Any] = {"compiler": _without_kernels, "cuda": budget, "keep": "summary"}
    return sampler(LOGITS, FLOATS, *inputs, name=f"portable_{name}", **options)(function)


def _bounded(logits: Tensor, t: Tensor, k: Tensor, p: Tensor, seed: Tensor) -> object:
    return sg.sample(logits, t, top_k=k, top_p=p, max_top_k=50, seed=seed)


temperature = _portable(
    "temperature", samplers.temperature.function, INTS, INTS, launches=3, passes=1
)
top_k_top_p = _portable("top_k_top_p", _bounded, INTS, FLOATS, INTS, launches=18, passes=1)
top_p = _portable("top_p", samplers.top_p.function, FLOATS, INTS, launches=23, passes=11)
