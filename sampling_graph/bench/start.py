"""What a user waits for at the start. Each figure comes from a new process."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from statistics import median

import torch

import sampling_graph as sg
from sampling_graph.bench.logits import model_like

VOCAB = 128256


def first_tokens() -> Iterator[tuple[str, float]]:
    """Seconds from the import of torch to a token of a default `Sampler`, and to its graph."""
    with tempfile.TemporaryDirectory() as folder:
        yield "first token, cold", _in_new_process("first_token", folder)
        yield "first token with compile=True, cold", _in_new_process("awaited_token", folder)
        yield "first token, cached", _in_new_process("first_token", folder)


def waits() -> Iterator[tuple[str, float]]:
    """Those, a new kind of request among others, and the README's first example."""
    yield from first_tokens()
    for name, job in [
        ("a step of 32 rows with compile=False", "eager_step"),
        ("the slowest step while a new request's graph is built", "slowest_step"),
    ]:
        with tempfile.TemporaryDirectory() as folder:
            yield name, _in_new_process(job, folder)
    with tempfile.TemporaryDirectory() as folder:
        yield from (
            (f"sg.compile, {x}", _in_new_process("example", folder)) for x in ("cold", "cached")
        )


def first_token(compile: bool | str = "background") -> float:
    logits, start = torch.randn(1, VOCAB, dtype=torch.bfloat16), time.perf_counter()
    sampler = sg.Sampler(VOCAB, compile=compile)  # type: ignore[arg-type]
    sampler.add(0, sg.SamplingParams(top_k=50, top_p=0.9))
    sampler(logits, [0])
    return time.perf_counter() - start


def awaited_token() -> float:
    return first_token(compile=True)


def eager_step() -> float:
    return median(_steps(sg.Sampler(VOCAB, compile=False), seconds=2))


def slowest_step() -> float:
    sampler = sg.Sampler(VOCAB, max_length=2**20)
    sampler.warmup([sg.SamplingParams()], dtype=torch.bfloat16)
    return max(_steps(sampler, seconds=60))


def example() -> float:
    logits, start = torch.randn(4, VOCAB, dtype=torch.bfloat16), time.perf_counter()
    sg.compile(sg.sample)(logits, 0.8, top_k=50, top_p=0.9, seed=torch.arange(4), position=0)
    return time.perf_counter() - start


def _steps(sampler: sg.Sampler, seconds: float) -> Iterator[float]:
    """The time of each step once a min-p and a DRY request have joined 30 with top-k and top-p."""
    logits, usual = model_like(32, VOCAB).bfloat16(), {"top_k": 50, "top_p": 0.9}
    for row, settings in enumerate([usual] * 30 + [{"min_p": 0.05}, {"dry_multiplier": 0.8}]):
        sampler.add(row, sg.SamplingParams(**settings))
    end = time.perf_counter() + seconds
    while (start := time.perf_counter()) < end:
        sampler(logits, list(range(32)))
        yield time.perf_counter() - start
        time.sleep(0.02)  # A model's turn.


def _in_new_process(job: str, folder: str) -> float:
    caches = {
        "SAMPLING_GRAPH_CACHE": f"{folder}/ours",
        "TORCHINDUCTOR_CACHE_DIR": f"{folder}/torch",
    }
    # Inductor keeps precompiled headers in the temporary folder.
    environment = os.environ | caches | {"TMPDIR": folder, "OMP_NUM_THREADS": "1"}
    return float(subprocess.check_output([sys.executable, "-m", __name__, job], env=environment))


if __name__ == "__main__":
    print(globals()[sys.argv[1]]())
