"""The kernels generated for an H100: checked, built for sm_90, and run in Triton's interpreter."""

import functools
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
# More blocks than the largest top-k, and a ragged last one.
SMALL_VOCAB = 64 * 256 + 27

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
SEEDED = [name for name in ARGUMENTS if name != "baseline"]


def by_weight(names):
    """The main samplers, which keep their kernels, in `make test`, and the rest in `test-full`."""
    return [
        pytest.param(name, marks=() if ENTRIES[name].keep == "kernels" else pytest.mark.full)
        for name in names
    ]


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
    (run,) = interpret([(captured(name).code, arguments)])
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


@pytest.mark.parametrize("vocab", [SMALL_VOCAB, pytest.param(VOCAB, marks=pytest.mark.full)])
@pytest.mark.parametrize("name", by_weight(SEEDED))
def test_kernels_draw_the_tokens_that_the_cpu_draws(name, vocab):
    expected = ENTRIES[name].function(*inputs(name, 3, vocab))
    outputs = {x.dtype: x.tolist() for x in interpreted(name, 3, vocab).outputs}
    assert outputs == {torch.int64: expected.token_ids.tolist(), torch.bool: [True] * 3}


def test_temperature_streams_one_row_once_over_at_least_100_programs():
    run = interpreted("temperature", 1, VOCAB)
    assert 2 * VOCAB <= max(run.loads) < 1.05 * 2 * VOCAB
    assert max(run.grids) >= captured("temperature").summary.value("programs", {"batch": 1}) >= 100


@pytest.mark.parametrize(("name", "batch"), [("baseline", 2), ("temperature", 3)])
def test_formulas_agree_with_the_traffic_that_the_interpreter_sees(name, batch):
    run, summary = interpreted(name, batch, VOCAB), captured(name).summary
    predicted = functools.partial(summary.value, sizes={"batch": batch})
    returned = sum(x.nbytes for x in run.outputs)

    assert predicted("launches") == len(run.grids) + len(summary.fallbacks)
    assert predicted("temporary_bytes") == run.bytes_allocated - returned
    assert predicted("bytes_read") == pytest.approx(run.bytes_read, rel=0.01)
    assert predicted("bytes_written") == pytest.approx(run.bytes_written, rel=0.01)
