"""Time and memory of calls."""

import os
import platform
import random
import time
from collections.abc import Callable, Mapping
from itertools import accumulate
from statistics import median

import torch

Call = Callable[[], object]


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


def interleaved_medians(
    calls: Mapping[str, Call], rounds: int, logits: torch.Tensor
) -> dict[str, float]:
    """Median seconds of each call. They take turns, so that a noisy machine slows all alike.

    Each starts on freshly written `logits`, as it would after a model. The order is shuffled, or
    one call would always pay for what the heaviest leaves behind.
    """
    original, order = logits.clone(), random.Random(0)
    times: dict[str, list[float]] = {name: [] for name in calls}
    for _ in range(rounds):
        for name, call in order.sample(list(calls.items()), len(calls)):
            times[name].append(seconds_taken(call, logits.device))
            logits.copy_(original)
    return {name: median(taken) for name, taken in times.items()}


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
