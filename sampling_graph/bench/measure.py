"""The harness of every benchmark: the time and the memory of calls."""

import os
import platform
import random
import time
from collections.abc import Callable, Mapping
from functools import partial
from itertools import accumulate
from statistics import median
from typing import NamedTuple

import torch
from torch import Tensor
from torch.fx.experimental.proxy_tensor import make_fx

from sampling_graph.torch_internals import inductor_code, is_compiling_off, many_variants

Call = Callable[[], object]

READ, BARE = "read", "bare read"


class Race(NamedTuple):
    """Our `call` against a baseline. Races that share a baseline's name share its time."""

    case: str
    call: Call
    baseline: str
    baseline_call: Call


def device_name(device: torch.device) -> str:
    if device.type == "cuda":
        return torch.cuda.get_device_name(device)
    return f"{platform.machine()} CPU ({torch.backends.cpu.get_cpu_capability()})"


def seconds_taken(call: Call, device: torch.device) -> float:
    """The time of one call, until `device` has finished it."""
    synchronize = torch.get_device_module(device).synchronize
    synchronize()
    start = time.perf_counter()
    call()
    synchronize()
    return time.perf_counter() - start


def median_seconds(
    calls: Mapping[str, Call],
    logits: Tensor,
    rounds: int | None = None,
    on_warm: Callable[[str, object], None] = lambda name, result: None,
) -> dict[str, float]:
    """Time each call, and a `READ` and a `BARE` read. `on_warm` gets each warm-up's result.

    The calls take turns, so that a noisy machine slows all alike. The order is shuffled, or one
    call would always pay for what the heaviest leaves behind. Each starts on freshly written
    logits, as it would after a model.
    """
    calls = {**calls, READ: fixed(read, logits), BARE: bare(read, logits)}
    original, order = logits.clone(), random.Random(0)
    for name, call in calls.items():
        result = call()
        logits.copy_(original)
        on_warm(name, result)
    times: dict[str, list[float]] = {name: [] for name in calls}
    for _ in range(rounds or min(max(640 // len(logits), 5), 100)):
        for name, call in order.sample(list(calls.items()), len(calls)):
            times[name].append(seconds_taken(call, logits.device))
            logits.copy_(original)
    return {name: median(taken) for name, taken in times.items()}


def in_turns(calls: Mapping[str, Call], rounds: int) -> dict[str, float]:
    """The median seconds of each call on the host, where they take turns in this order."""
    times: dict[str, list[float]] = {name: [] for name in calls}
    for _ in range(rounds):
        for name, call in calls.items():
            start = time.perf_counter()
            call()
            times[name].append(time.perf_counter() - start)
    return {name: median(taken) for name, taken in times.items()}


def read(logits: Tensor) -> Tensor:
    """One pass over the logits, which no sampler can undercut."""
    return logits.amax(dim=-1)


def fixed(function: Callable[..., object], *args: Tensor) -> Call:
    """A call of `function`, compiled for exactly these shapes: the best case for a baseline."""
    call = partial(torch.compile(function, dynamic=False, fullgraph=True), *args)
    # One run meets more shapes than the 8 that Dynamo allows a function.
    with many_variants():
        call()
    return call


def bare(function: Callable[..., object], *args: Tensor) -> Call:
    """Inductor's code for `function`, without the guards and wrappers of `torch.compile`."""
    if is_compiling_off():
        return partial(function, *args)
    graph = make_fx(lambda *x: (function(*x),), tracing_mode="fake")(*args)
    code = inductor_code(graph)
    return lambda: code(list(args))


def peak_bytes(call: Call, device: torch.device) -> int:
    """The most that torch's allocator held during a call, beyond what it held before."""
    if device.type == "cuda":
        torch.cuda.reset_peak_memory_stats(device)
        before = torch.cuda.memory_allocated(device)
        call()
        return torch.cuda.max_memory_allocated(device) - before
    os.environ.setdefault("KINETO_LOG_LEVEL", "6")  # Silences the profiler's status lines.
    with torch.autograd.profiler.profile(profile_memory=True) as profile:
        call()
    assert profile.kineto_results is not None
    events = sorted(profile.kineto_results.events(), key=lambda event: event.start_ns())
    return max(accumulate((e.nbytes() for e in events if e.name() == "[memory]"), initial=0))
