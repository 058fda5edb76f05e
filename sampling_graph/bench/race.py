"""Times our calls and their baselines in one interleaved run."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

import torch
from torch import Tensor

from sampling_graph.bench import baselines
from sampling_graph.bench.measure import Call, interleaved_medians, peak_bytes


@dataclass(frozen=True)
class Race:
    """Our `call` against a baseline. Races that share a baseline's name share its time."""

    case: str
    call: Call
    baseline: str
    baseline_call: Call


@dataclass(frozen=True)
class Result:
    """One race at one batch size."""

    case: str
    baseline: str
    seconds: float
    baseline_seconds: float
    read_seconds: float
    peak_bytes: int


def run(
    races: Sequence[Race], logits: Tensor, rounds: int, on_warm_up: Callable[[str], None]
) -> list[Result]:
    """Time every race and one read of `logits`."""
    calls = {race.case: race.call for race in races} | {"read": fixed(baselines.read, logits)}
    calls |= {race.baseline: race.baseline_call for race in races}
    for name, call in calls.items():
        on_warm_up(name)
        call()
    seconds = interleaved_medians(calls, rounds, logits)
    return [
        Result(
            race.case,
            race.baseline,
            seconds[race.case],
            seconds[race.baseline],
            seconds["read"],
            peak_bytes(race.call, logits.device),
        )
        for race in races
    ]


def fixed(function: Callable[..., object], *args: Tensor) -> Call:
    """A call of `function`, compiled for exactly these shapes: the best case for a baseline."""
    call = partial(torch.compile(function, dynamic=False, fullgraph=True), *args)
    # One run meets more shapes than the 8 that Dynamo allows a function.
    with torch._dynamo.config.patch(recompile_limit=256):
        call()
    return call


def column(logits: Tensor, value: float) -> Tensor:
    """`value` for each row."""
    return torch.full((len(logits),), value, device=logits.device)
