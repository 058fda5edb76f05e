"""What is raced against what."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

import torch
from torch import Tensor

import sampling_graph as sg
from sampling_graph.bench import baselines
from sampling_graph.bench.measure import Call, interleaved_medians, peak_bytes


@dataclass(frozen=True)
class Result:
    """One case at one batch size."""

    case: str
    baseline: str
    seconds: float
    baseline_seconds: float
    read_seconds: float
    peak_bytes: int


def run(
    logits: Tensor, temperature: float, rounds: int, on_warm_up: Callable[[str], None]
) -> list[Result]:
    """Time every case, its baseline and one read of `logits`, interleaved."""
    cases, others = _calls(logits, temperature)
    calls = {name: call for name, (call, _) in cases.items()} | others
    for name, call in calls.items():
        on_warm_up(name)
        call()
    seconds = interleaved_medians(calls, rounds, logits.device)
    return [
        Result(
            name,
            baseline,
            seconds[name],
            seconds[baseline],
            seconds["read"],
            peak_bytes(call, logits.device),
        )
        for name, (call, baseline) in cases.items()
    ]


def _calls(
    logits: Tensor, temperature: float
) -> tuple[dict[str, tuple[Call, str]], dict[str, Call]]:
    """Our calls, each with the name of its baseline, and the other calls to time."""
    rows = torch.arange(len(logits), device=logits.device)
    values = (temperature, 50, 0.9, 0.05)
    t, k, p, min_p = (torch.full(rows.shape, value, device=rows.device) for value in values)

    def ours(**filters: Any) -> Call:
        return partial(sg.compile(sg.sample), logits, t, seed=rows, position=rows + 1, **filters)

    def compiled(function: Callable[..., Tensor], *args: Tensor) -> Call:
        return partial(torch.compile(function, dynamic=False, fullgraph=True), *args)

    cases = {
        "temperature": (ours(), "compiled race"),
        "min-p 0.05": (ours(min_p=min_p), "compiled race"),
        "top-k 50 + top-p 0.9": (ours(top_k=k, max_top_k=50, top_p=p), "eager sort, k + p"),
        "the same, no max_top_k": (ours(top_k=k, top_p=p), "eager sort, k + p"),
        "top-p 0.9": (ours(top_p=p), "eager sort, p"),
    }
    others: dict[str, Call] = {
        "read": compiled(baselines.read, logits),
        "compiled race": compiled(baselines.softmax_race, logits, t),
        "eager sort, k + p": partial(baselines.sort_race, logits, t, k, p),
        "eager sort, p": partial(baselines.sort_race, logits, t, None, p),
    }
    return cases, others
