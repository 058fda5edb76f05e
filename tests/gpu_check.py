"""Everything that needs a GPU, in one JSON report: `make gpu-check`.

It needs torch and scipy, and no install. `--device cpu` rehearses it, with plain calls in place
of a CUDA graph. The cases compile and are checked side by side, and then timed one at a time.
"""

import argparse
import json
import multiprocessing
import os
import sys
import time
import traceback
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from statistics import median
from unittest import mock

import torch
from torch.utils._pytree import tree_map_only

import sampling_graph as sg
from sampling_graph import backends
from sampling_graph.bench import cases
from sampling_graph.bench.logits import model_like
from sampling_graph.bench.measure import device_name, seconds_taken
from tests import reference
from tests.support import SIGNIFICANCE, fit

VOCAB, BATCHES = 128256, (1, 32, 128, 256)
PURE = {case.name: case for case in (*cases.HEADLINE, cases.WIDE_TOP_K)}
TRITON = {f"{case.name}, Triton": case for case in (cases.TOP_P, cases.WIDE_TOP_K)}
# For an H100: the case, the batch, the measure, and its most or least.
TARGETS = [
    (cases.TEMPERATURE.name, 1, "microseconds", 15),
    (cases.TEMPERATURE.name, 256, "share_of_bandwidth", 0.6),
    (cases.TOP_K_TOP_P.name, 128, "microseconds", 80),
    *[(cases.TOP_P.name + route, 128, "microseconds", 100) for route in ("", ", Triton")],
]


def backend_of(name):
    chosen = backends.Triton if name in TRITON else backends.Portable
    return mock.patch.dict(backends.BY_DEVICE, cuda=chosen)


def step(case, device, batch=32, vocab=VOCAB):
    return case.call(model_like(batch, vocab).to(device, torch.bfloat16))


def with_tensors(call, change):
    args, keywords = tree_map_only(torch.Tensor, change, (call.args, call.keywords))
    return partial(call.func, *args, **keywords)


def with_rows(call, rows):
    return with_tensors(call, lambda each: each[torch.as_tensor(rows, device=each.device)])


def captured(call, device):
    """A call that replays `call` from a CUDA graph, and returns the same tensors each time."""
    call()
    if device.type != "cuda":
        return call
    graph = torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        out = call()

    # The graph holds the addresses of the arguments, so `call` has to outlive it.
    def replay(_alive=call):
        graph.replay()
        return out

    return replay


def rows_are_independent(case, device):
    call, rows = step(case, device), list(range(31, -1, -1))
    token_ids = call().token_ids
    assert torch.equal(with_rows(call, rows)().token_ids, token_ids[rows])
    assert torch.equal(with_rows(call, [7])().token_ids, token_ids[[7]])


def tokens_are_the_cpus(case, device):
    logits = model_like(128, VOCAB).bfloat16()
    out, expected = case.call(logits.to(device))(), case.call(logits, compiled=False)()
    is_same = out.token_ids.cpu() == expected.token_ids
    assert out.valid.all()
    assert (~is_same).sum() <= 1, f"{(~is_same).sum()} of 128 differ, too many for near-ties"
    if case.is_whole:
        torch.testing.assert_close(
            out.logprobs.values.cpu()[is_same], expected.logprobs.values[is_same]
        )


def draws_fit_the_distribution(case, device):
    row = model_like(1, 20011).bfloat16()
    expected = reference.probs(row[0], case.stages(row))
    call, rows = with_rows(case.call(row.to(device)), [0] * 1000), torch.arange(1000, device=device)
    drawn = torch.cat([call(seed=rows + 1000 * index).token_ids for index in range(100)])
    assert fit(drawn, expected) > SIGNIFICANCE
    assert fit(drawn, expected**1.08 / (expected**1.08).sum()) < SIGNIFICANCE


def a_bad_row_harms_no_other(case, device):
    call = step(case, device)
    expected = call().token_ids
    call.args[0][0, 5], call.args[0][1] = torch.nan, -torch.inf
    out = call()
    assert out.valid.tolist() == [False] * 2 + [True] * 30
    assert torch.equal(out.token_ids[2:], expected[2:])


def replays_get_fresh_noise(case, device):
    call = step(case, device)
    replay, seen = captured(call, device), set()
    for _ in range(3):
        call.keywords["position"] += 1
        assert torch.equal(replay().token_ids, call().token_ids)
        seen.add(tuple(replay().token_ids.tolist()))
    assert len(seen) == 3


def nothing_waits_for_the_device(case, device):
    if device.type != "cuda":
        return "skipped: a CPU has nothing to wait for"
    call = step(case, device)
    call()
    torch.cuda.set_sync_debug_mode("error")
    try:
        call()
    finally:
        torch.cuda.set_sync_debug_mode("default")


def unseeded_replays_get_fresh_noise(case, device):
    replay = captured(partial(step(case, device), seed=None), device)
    assert len({tuple(replay().token_ids.tolist()) for _ in range(3)}) == 3


def more_than_two_billion_logits(case, device):
    logits = torch.zeros(16385, 131072, dtype=torch.bfloat16, device=device)
    logits[:, -300:] = 30
    logits[-1, 7] = 60
    call = case.call(logits)
    token_ids = call().token_ids
    assert token_ids[-1] == 7
    assert torch.equal(token_ids[-9:], with_rows(call, range(16376, 16385))().token_ids)


def a_sampler_draws_what_it_draws_on_a_cpu(case, device):
    try:
        params = sg.SamplingParams(seed=1, top_k=50, top_p=0.9, frequency_penalty=1)
    except ImportError as error:
        return f"skipped: {error.name} is not installed"

    def tokens(device, compile):
        sampler = sg.Sampler(VOCAB, max_requests=4, device=device, compile=compile)
        sampler.add("a", params, [1, 2, 3])
        sampler.fork("a", "b")
        logits = model_like(2, VOCAB).to(device)
        return [sampler(logits, ["a", "b"]).token_ids.tolist() for _ in range(20)]

    assert tokens(device, compile=True) == tokens("cpu", compile=False)


FOR_EACH_CASE = [
    rows_are_independent,
    tokens_are_the_cpus,
    draws_fit_the_distribution,
    a_bad_row_harms_no_other,
    replays_get_fresh_noise,
    nothing_waits_for_the_device,
]
ONCE = [
    unseeded_replays_get_fresh_noise,
    more_than_two_billion_logits,
    a_sampler_draws_what_it_draws_on_a_cpu,
]


def check(name, checks, device):
    case, results = (PURE | TRITON)[name], {}
    with backend_of(name):
        for each in checks:
            try:
                results[each.__name__] = each(case, device) or "passed"
            except Exception:
                results[each.__name__] = f"FAILED\n{traceback.format_exc(limit=-4)}"
            print(f"{name}: {each.__name__}: {results[each.__name__]}", flush=True)
    return results


def seconds(call, device):
    if device.type != "cuda":
        return median(seconds_taken(call, device) for _ in range(5))
    from triton.testing import do_bench  # It empties the L2 cache before each call.

    return do_bench(call, return_mode="median") / 1e3


def copy_bandwidth(device):
    """Bytes read and written in a second."""
    source = torch.rand(2**28 if device.type == "cuda" else 2**25, device=device)
    return 2 * source.nbytes / seconds(partial(source.clone().copy_, source), device)


def benchmark(name, device, bandwidth):
    case, found = (PURE | TRITON)[name], {}
    with backend_of(name):
        step(case, device)()  # Inductor picks its kernels by the first batch, as in the checks.
        for batch in BATCHES:
            taken = seconds(captured(step(case, device, batch), device), device)
            share = 2 * batch * VOCAB / taken / bandwidth
            found[batch] = {"microseconds": taken * 1e6, "share_of_bandwidth": share}
            print(f"{name}, batch {batch}: {taken * 1e6:,.1f} us, {share:.0%} of copy bandwidth")
    return found


def judged(times):
    for name, batch, measure, limit in TARGETS:
        if name in times:
            value = times[name][batch][measure]
            is_met = value <= limit if measure == "microseconds" else value >= limit
            yield {"case": name, "batch": batch, measure: value, "target": limit, "met": is_met}


def run(names, device):
    start, first = time.monotonic(), cases.TEMPERATURE.name
    jobs = {name: (name, FOR_EACH_CASE) for name in names}
    jobs |= {each.__name__: (first, [each]) for each in ONCE}
    workers = min(len(jobs), os.cpu_count())
    spawn = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(workers, spawn, torch.set_num_threads, (1,)) as pool:
        futures = {key: pool.submit(check, *job, device) for key, job in jobs.items()}
    checks = {key: future.result() for key, future in futures.items()}
    failed = [key for key, each in checks.items() if any("FAILED" in x for x in each.values())]

    torch.set_num_threads(1)
    bandwidth = copy_bandwidth(device)
    times = {name: benchmark(name, device, bandwidth) for name in names if name not in failed}
    return {
        "format": 1,
        "device": device_name(device),
        "torch": str(torch.__version__),
        "failed": failed,
        "checks": checks,
        "copy_bytes_per_second": bandwidth,
        "times": times,
        "h100_targets": list(judged(times)),
        "seconds": round(time.monotonic() - start),
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--device", choices=["cuda", "cpu"], default="cuda")
    parser.add_argument("--case", choices=[*PURE, *TRITON], action="append", help="Default: all.")
    parser.add_argument("--out", type=Path, default=Path("build/gpu-check.json"))
    options = parser.parse_args()
    if options.device == "cuda" and not torch.cuda.is_available():
        parser.error("--device is cuda, but torch sees no GPU. Pass --device cpu to rehearse.")
    names = options.case or [*PURE, *(TRITON if options.device == "cuda" else ())]
    options.out.parent.mkdir(parents=True, exist_ok=True)

    report = run(names, torch.device(options.device))

    partial_file = options.out.with_suffix(".partial")
    partial_file.write_text(json.dumps(report, indent=1) + "\n")
    partial_file.replace(options.out)
    print(f"{options.out}: failed: {', '.join(report['failed']) or 'none'}")
    return 1 if report["failed"] else 0


if __name__ == "__main__":
    sys.exit(main())
