import json

import pytest
import torch
from typer.testing import CliRunner

import sampling_graph as sg
from sampling_graph.cli import app
from sampling_graph.testing import audit
from tests.testing import samplers

USUAL = ["temperature", "top_k", "top_p"]
SPLITS = {"stages": ["top_p"], "split_ties": True}


def run(*arguments):
    return CliRunner().invoke(app, ["audit", *map(str, arguments)], catch_exceptions=False)


def statuses(report):
    return {name: finding.status for name, finding in report.findings.items()}


def test_ours_passes_on_small_rows():
    checks = ["support", "independence", "invariance", "bad-rows"]
    report = audit(sg.sample, ["temperature=0.8", "min_p"], checks=checks, effort=0.1)
    assert statuses(report) == dict.fromkeys(checks, "passed"), report


@pytest.mark.full
def test_ours_passes_every_check():
    report = audit(sg.sample, ["temperature", "min_p", "top_k", "top_p"], per_row=True)
    assert set(statuses(report).values()) == {"passed"}, report


@pytest.mark.full
@pytest.mark.parametrize("seed", [0, 1])
@pytest.mark.parametrize(
    ("function", "options"),
    [
        (samplers.plain, {"stages": USUAL, "split_ties": True}),
        (samplers.keeps_ties, {"stages": ["temperature", "min_p"], "per_row": True}),
    ],
    ids=["splits ties", "keeps ties"],
)
def test_a_right_sampler_in_plain_torch_passes(function, options, seed):
    report = audit(function, **options, seed=seed)
    assert report.passed, report


def test_split_ties_are_a_fault_unless_they_are_allowed():
    strict, lenient = (
        audit(samplers.plain, USUAL, checks=["support", "bad-rows"], effort=0.2, split_ties=x)
        for x in (False, True)
    )
    assert "--split-ties would allow this" in strict.findings["support"].text
    assert statuses(lenient) == {"support": "passed", "bad-rows": "warning"}, lenient


@pytest.mark.parametrize(
    ("name", "options", "check", "text", "most_tokens"),
    [
        ("capped_nucleus", SPLITS, "fit", "went to the wrong tokens", 999),
        ("one_too_few", SPLITS, "support", "never came", 3),
        ("one_too_many", SPLITS, "support", "has probability 0", 3),
        ("bfloat16_noise", {}, "tail", "nats or more behind", 64),
        ("shared_noise", {}, "independence", "rows 1 apart", 2),
        ("noise_repeats_every_64_rows", {}, "independence", "rows 64 apart", 2),
        ("same_noise_each_call", {}, "independence", "", 16),
        ("one_seed_for_the_batch", {}, "invariance", "alone, but", 12),
        (
            "first_rows_temperature",
            {"stages": ["temperature"], "per_row": True},
            "invariance",
            "between",
            12,
        ),
        ("maximum_of_the_batch", {}, "bad-rows", "beside a row with a NaN", 3),
        ("scales_in_half_precision", {"stages": ["temperature"]}, "fit", "", 12),
        ("needs_contiguous_logits", {}, "support", "raised RuntimeError", 2),
    ],
)
def test_a_planted_fault_is_caught_and_shrunk(name, options, check, text, most_tokens):
    report = audit(getattr(samplers, name), **options, checks=[check], effort=0.25)
    finding = report.findings[check]
    assert (report.passed, finding.status) == (False, "failed"), report
    assert text in finding.text
    assert len(finding.counterexample.logits) <= most_tokens, report


def test_a_recompile_is_a_warning_that_names_the_batch():
    report = audit(samplers.branches_on_the_batch, checks=["recompiles"])
    assert report.passed
    assert str(report) == "recompiles    warning  it compiles again for batch 33"


def test_a_fixed_stage_need_not_be_an_argument():
    def built_in(logits):
        return samplers.plain(logits, top_k=3)

    options = {"checks": ["support"], "effort": 0.1, "split_ties": True}
    assert audit(built_in, ["top_k=3"], **options).passed
    assert not audit(built_in, ["top_k=4"], **options).passed


def test_the_command_prints_a_counterexample_that_replays_and_plots_it(tmp_path):
    options = "--stages", "top_p", "--split-ties", "--checks", "support", "--effort", 0.1
    plot = tmp_path / "draws.svg"

    result = run("tests.testing.samplers:one_too_many", *options, "--json", "--plot", plot)

    assert result.exit_code == 1
    assert "support       FAILED" in result.stderr
    case = json.loads(result.stdout)["checks"]["support"]["counterexample"]
    logits = torch.tensor([list(map(float, case["logits"]))])
    with torch.random.fork_rng():
        torch.manual_seed(0)
        tokens = samplers.one_too_many(logits.expand(5000, -1), **case["settings"])
    assert (sg.probs(logits, [sg.TopP(case["settings"]["top_p"])])[0, tokens] == 0).any()
    assert "support: failed" in plot.read_text()
    assert run("tests.testing.samplers:plain", *options).exit_code == 0


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["plain", "--stages", "nucleus"], "must be one of temperature, top_k"),
        (["plain", "--stages", "top_p=90"], "top_p must be"),
        (["plain", "--stages", "top_p,top_p"], "each stage once"),
        (["plain", "--stages", "min_p"], "unexpected keyword argument 'min_p'"),
        (["plain", "--checks", "speed"], "checks must be some of support"),
        (["plain", "--effort", "1e9"], "effort must be from 0.1 to 100"),
        (["plain", "--plot", "draws.gif"], "--plot must end in"),
        (["torch.sin"], "it returned float32[4, 64], not 4 integers"),
    ],
)
def test_bad_arguments_exit_2_with_the_rule(arguments, message):
    result = run(f"tests.testing.samplers:{arguments[0]}", *arguments[1:])
    assert result.exit_code == 2
    assert message in result.stderr
