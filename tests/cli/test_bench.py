import importlib
import pkgutil

import pytest
import torch
from typer.testing import CliRunner

import sampling_graph as sg
from sampling_graph.bench import baselines, cases, suites
from sampling_graph.bench.logits import model_like
from sampling_graph.bench.measure import peak_bytes
from sampling_graph.cli import app
from sampling_graph.testing import SIGNIFICANCE, fit, reference

# `generate_head` loads three models.
SUITES = [
    pytest.param(each.name, marks=[pytest.mark.full] * (each.name == "generate_head"))
    for each in pkgutil.iter_modules(suites.__path__)
]


@pytest.mark.parametrize("suite", SUITES)
def test_every_case_is_reported(suite):
    if suite == "vllm":
        pytest.importorskip(suite)
    with torch.compiler.set_stance("force_eager"):
        arguments = ["bench", suite, "--batch", "2", "--vocab", "1000", "--rounds", "1"]
        result = CliRunner().invoke(app, arguments, env={"COLUMNS": "120"})
        races = importlib.import_module(f"{suites.__name__}.{suite}").races(
            model_like(2, 1000), 1.0
        )

    assert "[2, 1000]" in result.stdout
    assert sum(line.rstrip().endswith("x") for line in result.stdout.splitlines()) == len(races)


def test_a_size_that_cannot_fit_is_refused():
    result = CliRunner().invoke(app, ["bench", "--batch", "1000000"], env={"COLUMNS": "400"})
    assert "--batch times --vocab must be at most" in result.stderr


@pytest.mark.parametrize("k", [0, 20])
def test_the_sorting_baseline_draws_from_the_same_distribution(k):
    torch.manual_seed(0)
    row, ones = model_like(1, 200)[0], torch.ones(10000)

    drawn = baselines.sort_race(
        row.repeat(10000, 1), ones, (ones * k).long() if k else None, ones * 0.9
    )

    assert fit(drawn[:, 0], reference.probs(row, [sg.TopK(k), sg.TopP(0.9)])) > SIGNIFICANCE


def test_the_synthetic_rows_are_no_easier_than_a_real_models(model_logits):
    def nucleus_quantiles(logits):
        sizes = (sg.probs(logits, [sg.TopP(0.9)]) > 0).sum(dim=-1)
        return sizes.float().quantile(torch.tensor([0.5, 0.9]))

    ratio = nucleus_quantiles(model_like(32, 128256)) / nucleus_quantiles(model_logits)

    assert ((ratio >= 1) & (ratio < 4)).all()


def test_peak_memory_counts_what_is_held_at_once():
    def two_megabytes_twice():
        for _ in range(2):
            torch.ones(10**6, dtype=torch.uint8).clone()

    assert peak_bytes(two_megabytes_twice, torch.device("cpu")) == pytest.approx(2e6, rel=0.01)


@pytest.mark.full
def test_a_large_batch_needs_far_less_memory_than_its_logits():
    logits = model_like(256, 131072).bfloat16()
    for case in (cases.TOP_K_TOP_P, cases.TOP_P):
        call = case.call(logits)
        call()
        assert peak_bytes(call, torch.device("cpu")) < logits.nbytes / 4
