import json

import pytest
import torch
from typer.testing import CliRunner

import sampling_graph as sg
from sampling_graph.cli import app
from sampling_graph.testing import audit
from sampling_graph.testing.auditing import search
from tests.testing import faulty, samplers

USUAL = ["temperature", "top_k", "top_p"]
SLOW = {"a_uniform_of_0_makes_nan", "zero_probability_wins", "drops_probabilities_below_1e_5"}
QUICK = {"effort": 0.1, "dtypes": [torch.float32]}


def run(*arguments):
    return CliRunner().invoke(app, ["audit", *map(str, arguments)], catch_exceptions=False)


def statuses(report):
    return {name: finding.status for name, finding in report.findings.items()}


@pytest.fixture
def unshrunk(monkeypatch):
    """Shrinking takes most of the time of a failed check, and never changes its verdict."""
    monkeypatch.setattr(search, "_shrunk", lambda subject, case, fault, test: (case, fault))


def test_ours_passes_a_quick_audit():
    checks = ["support", "fit", "tail", "independence", "invariance", "bad-rows"]
    options = {"checks": checks, "effort": 0.1, "dtypes": [torch.bfloat16]}
    report = audit(sg.sample, ["temperature=0.8", "min_p"], **options)
    assert statuses(report) == dict.fromkeys(checks, "passed"), report


@pytest.mark.full
def test_ours_passes_every_check():
    report = audit(sg.sample, ["temperature", "min_p", "top_k", "top_p"], per_row=True)
    assert set(statuses(report).values()) == {"passed"}, report


@pytest.mark.full
@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("float64", {"stages": ["temperature"]}),
        ("float32_gumbel", {"stages": ["temperature"], "seed": 1}),
        ("inverse_cdf", {"seed": 2}),
        ("seeded", {"seed": 3}),
        ("plain", {"stages": USUAL, "split_ties": True, "seed": 4}),
        ("keeps_ties", {"stages": ["temperature", "min_p"], "per_row": True, "seed": 5}),
    ],
)
def test_a_right_sampler_in_plain_torch_passes_the_default_audit(name, options):
    report = audit(getattr(samplers, name), **options)
    assert report.passed, report
    assert "skipped" not in statuses(report).values()


@pytest.mark.parametrize(
    "name", [pytest.param(x, marks=[pytest.mark.full] * (x in SLOW)) for x in faulty.FAULTY]
)
def test_the_default_audit_fails_a_faulty_sampler(name, unshrunk):
    function, options, check, text = faulty.FAULTY[name]
    report = audit(function, **options, checks=[check])
    assert (report.passed, statuses(report)) == (False, {check: "failed"}), report
    assert text in report.findings[check].text


def test_a_check_finds_the_same_alone_as_among_others(unshrunk):
    """So the test above need run only one check of each default audit."""
    function = faulty.noise_repeats_every_64_rows
    alone, last = (audit(function, checks=[*x, "independence"]) for x in ([], ["fit"]))
    assert "where chance gives" in str(alone)
    assert str(last).endswith(str(alone))


@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16, torch.float16], ids=str)
@pytest.mark.parametrize(
    "name",
    [
        "needs_contiguous_logits",
        "float16_cumsum",
        "bfloat16_noise",
        "noise_repeats_every_64_rows",
        "refuses_an_empty_batch",
        "infinity_becomes_nan",
    ],
)
def test_each_check_fails_a_fault_that_only_one_dtype_has(name, dtype):
    function, _, check, _ = faulty.FAULTY[name]

    def sample(logits):
        return (function if logits.dtype == dtype else samplers.gumbel_max)(logits)

    finding = audit(sample, checks=[check]).findings[check]
    assert (finding.status, finding.counterexample.logits.dtype) == ("failed", dtype)


@pytest.mark.full
def test_a_wide_row_is_tried_in_every_dtype():
    seen = set()

    def sample(logits):
        seen.add((logits.dtype, logits.shape[1]))
        return logits.argmax(-1)

    for check in ("support", "fit"):
        seen.clear()
        assert audit(sample, ["temperature=0"], checks=[check], effort=0.1).passed
        assert len({dtype for dtype, vocab in seen if vocab == 32_000}) == 3


@pytest.mark.parametrize(
    ("name", "most_tokens"),
    [("one_too_few", 2), ("bfloat16_noise", 16), ("scales_in_half_precision", 3)],
)
def test_a_counterexample_is_shrunk(name, most_tokens):
    function, options, check, _ = faulty.FAULTY[name]
    finding = audit(function, **options, checks=[check]).findings[check]
    assert len(finding.counterexample.logits) <= most_tokens


def test_split_ties_may_be_allowed_and_a_sampler_with_no_flags_gets_a_warning():
    report = audit(samplers.plain, USUAL, checks=["support", "bad-rows"], split_ties=True, **QUICK)
    assert statuses(report) == {"support": "passed", "bad-rows": "warning"}, report
    silent = audit(samplers.float32_gumbel, checks=["bad-rows"])
    assert "warning  a row with a NaN or only NaN or only -inf gets a token" in str(silent)


def test_a_check_that_could_try_nothing_does_not_say_passed():
    report = audit(lambda x: x.argmax(-1), ["temperature=0"], checks=["independence"])
    assert statuses(report) == {"independence": "skipped"}
    assert not report.passed


def test_a_recompile_is_a_warning_that_names_the_batch():
    dtypes = [torch.float32, torch.float16]
    report = audit(faulty.branches_on_a_half_batch, checks=["recompiles"], dtypes=dtypes)
    assert report.passed
    assert str(report) == "recompiles    warning  it compiles again for batch 33"


def test_a_fixed_stage_need_not_be_an_argument():
    def built_in(logits):
        return samplers.plain(logits, top_k=3)

    options = {"checks": ["support"], "split_ties": True, **QUICK}
    assert audit(built_in, ["top_k=3"], **options).passed
    assert not audit(built_in, ["top_k=4"], **options).passed


def test_the_command_prints_a_counterexample_that_replays_and_plots_it(tmp_path):
    options = "--stages", "top_p", "--split-ties", "--checks", "support", "--effort", 0.1
    plot = tmp_path / "draws.svg"

    result = run("tests.testing.faulty:one_too_many", *options, "--json", "--plot", plot)

    assert result.exit_code == 1
    assert "support       FAILED" in result.stderr
    case = json.loads(result.stdout)["checks"]["support"]["counterexample"]
    logits = torch.tensor([list(map(float, case["logits"]))])
    with torch.random.fork_rng():
        torch.manual_seed(0)
        tokens = faulty.one_too_many(logits.expand(5000, -1), **case["settings"])
    assert (sg.probs(logits, [sg.TopP(case["settings"]["top_p"])])[0, tokens] == 0).any()
    assert "support: failed" in plot.read_text()
    assert run("tests.testing.samplers:plain", "--checks", "bad-rows").exit_code == 0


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
