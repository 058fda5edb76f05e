"""The kernels generated for an H100: checked, built for sm_90, and run in Triton's interpreter."""

import functools
import re
from dataclasses import replace
from pathlib import Path

import pytest
import torch

from sampling_graph.tooling.catalogue import load_catalogue
from sampling_graph.tooling.compiler.capture import capture
from sampling_graph.tooling.compiler.interpreter import interpret
from sampling_graph.tooling.compiler.kernels import build_for_h100
from sampling_graph.tooling.guard import judge

DUMPS = Path(__file__).parents[1] / "dumps"
ENTRIES = load_catalogue("graphs")
VOCAB = 128256
# More blocks than the largest top-k, and a short last one. The graphs assume a multiple of 16.
SMALL_VOCAB = 64 * 256 + 48

SEEDS = torch.tensor([11, -5, 2**40])
TEMPERATURES = torch.tensor([0.8, 1.5, 0.0])
P = torch.tensor([0.9, 0.5, 0.95])
K = torch.tensor([50, 7, 1])
ARGUMENTS = {
    "baseline": [TEMPERATURES + 0.5],
    "temperature": [TEMPERATURES, SEEDS, torch.tensor([0, 7, 2**33])],
    "min_p": [TEMPERATURES, torch.tensor([0.05, 0.001, 0.5]), SEEDS],
    "top_k_top_p": [TEMPERATURES, K, P, SEEDS],
    "top_p": [TEMPERATURES, P, SEEDS],
    "top_k": [TEMPERATURES, K * 20, SEEDS],
}
ARGUMENTS |= {
    f"portable_{name}": ARGUMENTS[name] for name in ("temperature", "top_k_top_p", "top_p")
}
SEEDED = [name for name in ARGUMENTS if name != "baseline"]


def by_weight(names):
    """The main samplers, which keep their kernels, in `make test`, and the rest in `test-full`."""
    main = [x for x in names if ENTRIES[x].keep == "kernels" and not x.startswith("portable")]
    return [pytest.param(name, marks=() if name in main else pytest.mark.full) for name in names]


@functools.cache
def captured(name):
    return capture(ENTRIES[name], "cuda")


def inputs(name, batch, vocab):
    logits = 3 * torch.randn(batch, vocab, generator=torch.Generator().manual_seed(0))
    return [logits.bfloat16(), *(x[:batch].clone() for x in ARGUMENTS[name])]


@functools.cache
def interpreted(name, batch, vocab):
    sizes = {"batch": batch, "vocab": vocab}
    arguments = captured(name).call_arguments(inputs(name, batch, vocab), sizes)
    (run,) = interpret([(captured(name).code, arguments)], ["tests.emulator.checked_maxima"])
    return run


@pytest.mark.parametrize("name", by_weight(ENTRIES))
def test_the_entry_matches_its_cuda_dump_and_keeps_its_budget(name):
    problems = judge(ENTRIES[name], captured(name), DUMPS).problems
    assert not problems, "\n".join(problems)


@pytest.mark.parametrize("name", by_weight(["ours", *SEEDED]))
def test_kernels_build_for_sm_90_without_spills(name):
    binaries = list(build_for_h100(captured(name).code))
    assert len({binary.kernel for binary in binaries}) == captured(name).summary.value("kernels")
    assert [binary for binary in binaries if binary.spilled_bytes] == []


@pytest.mark.parametrize("name", by_weight(["temperature", "portable_temperature"]))
def test_the_streaming_pass_loads_16_bytes_at_a_time_whatever_the_first_batch(name):
    entry = replace(ENTRIES[name], sizes={"batch": 1, "vocab": VOCAB})
    codes = [captured(name).code, capture(entry, "cuda", batches=()).code]
    passes = [next(x for x in build_for_h100(code) if "amax" in x.kernel) for code in codes]

    assert passes[0].blocks == passes[-1].blocks
    assert re.search(r"ld\.global\S*\.v4\.b32", passes[0].ptx)
    assert not re.search(r"ld\.global\S*\.b16", passes[0].ptx)


@pytest.mark.parametrize("vocab", [SMALL_VOCAB, pytest.param(VOCAB, marks=pytest.mark.full)])
@pytest.mark.parametrize("name", by_weight(SEEDED))
def test_kernels_draw_the_tokens_that_the_cpu_draws(name, vocab):
    expected = ENTRIES[name].function(*inputs(name, 3, vocab))
    outputs = {x.dtype: x.tolist() for x in interpreted(name, 3, vocab).outputs}
    assert outputs == {torch.int64: expected.token_ids.tolist(), torch.bool: [True] * 3}


def test_top_k_with_top_p_streams_one_row_once_and_over_100_programs():
    run = interpreted("top_k_top_p", 1, VOCAB)
    assert max(run.loads) == 2 * VOCAB
    assert len(run.grids) + 1 == captured("top_k_top_p").summary.value("launches")
    assert max(run.grids) >= captured("top_k_top_p").summary.value("programs", {"batch": 1}) >= 100


@pytest.mark.parametrize(
    ("name", "batch"),
    [("baseline", 2), pytest.param("portable_temperature", 3, marks=pytest.mark.full)],
)
def test_formulas_agree_with_the_traffic_that_the_interpreter_sees(name, batch):
    run, summary = interpreted(name, batch, VOCAB), captured(name).summary
    predicted = functools.partial(summary.value, sizes={"batch": batch})
    returned = sum(x.nbytes for x in run.outputs)

    assert predicted("launches") == len(run.grids) + len(summary.fallbacks)
    assert predicted("temporary_bytes") == run.bytes_allocated - returned
    assert predicted("bytes_read") == pytest.approx(run.bytes_read, rel=0.01)
    assert predicted("bytes_written") == pytest.approx(run.bytes_written, rel=0.01)
