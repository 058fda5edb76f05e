"""A user's own stage or function as the reference."""

import functools
import json
import math
from dataclasses import dataclass

import pytest
import torch
from typer.testing import CliRunner

import sampling_graph as sg
from sampling_graph.bench.logits import model_like
from sampling_graph.cli import app
from sampling_graph.testing import audit, reference
from tests.release import user_stages
from tests.release.user_stages import EntropyFloor
from tests.stages import own
from tests.testing import samplers

HERE = "tests.testing.test_own_reference"
QUICK = {"checks": ["support"], "effort": 0.1, "dtypes": [torch.bfloat16]}


def floor(logits, share):
    probs = logits.softmax(-1)
    least = share * (-torch.special.entr(probs).sum(-1, keepdim=True)).exp()
    return logits.masked_fill(probs < least.minimum(probs.amax(-1, keepdim=True)), -math.inf)


def right(logits, share, temperature=1.0):
    return samplers.gumbel_max(floor(logits.float() / temperature, share))


def too_strict(logits, share, temperature=1.0):
    return right(logits, share * 1.05, temperature)


def nucleus(logits, p):
    ranked, order = logits.sort(descending=True)
    probs = ranked.softmax(-1)
    return ranked.scatter(1, order, ranked.masked_fill(probs.cumsum(-1) - probs >= p, -math.inf))


@dataclass(frozen=True)
class Everything(sg.Stage):
    """The documented methods that the other stages here leave out."""

    def narrow(self, candidates):
        ids = candidates.leading_ids(3)
        candidates = candidates.add(ids, candidates.logprobs(ids) / 2 * candidates.keeps(ids))
        candidates = candidates.keep_odds(1e-4 / candidates.entropy())
        return candidates.allow_bits(torch.full((1, 20), 0x7777_7777, dtype=torch.int32))


STAGES = [*user_stages.instances(), own.Spread(0.5, min_keep=9), own.Spread(0.0), Everything()]
STAGES += [own.Middling(), own.Middling(min_keep=2), own.Warming(2)]
STAGES += [user_stages.Favourites([1], [4, 5], [0.5, 1.0], [[1, 2]], True)]


@pytest.mark.parametrize(
    "stage",
    [each for each in STAGES if not getattr(each, "is_random", False)],
    ids=lambda each: getattr(each, "__name__", type(each).__name__),
)
def test_the_reference_agrees_with_the_kernel_on_a_users_stage(stage):
    # `Inside` goes by the logits before the temperature, which the reference does not keep.
    temperature = 1.0 if isinstance(stage, user_stages.Inside) else 1.5
    chain = [sg.Temperature(temperature), sg.TopK(600), stage, sg.MinP(1e-4)]
    for row in model_like(3, 1000):
        wanted = reference.probs(row, chain)
        torch.testing.assert_close(
            sg.probs(row[None], chain)[0].double(), wanted, rtol=1e-4, atol=0
        )


def test_a_stage_and_a_function_both_run_in_float64():
    row = torch.tensor([1, 1 + 1e-12, 0.9, -9], dtype=torch.float64)
    wanted = torch.cat([row[:3].softmax(0), torch.zeros(1)])
    for rule in (EntropyFloor(0.5), functools.partial(floor, share=0.5)):
        torch.testing.assert_close(reference.probs(row, [rule]), wanted, rtol=1e-14, atol=0)
    assert reference.probs(row, [user_stages.Tuned(1)]).tolist() == [0, 1, 0, 0]


def test_a_function_cannot_revive_a_token_and_slack_finds_its_close_calls():
    revived = reference.probs(torch.tensor([0, -math.inf]), [user_stages.soft_cap])
    assert revived.tolist() == [1, 0]
    for rule in (EntropyFloor(1.0), functools.partial(floor, share=1.0)):
        assert reference.is_clear_cut(torch.tensor([0, -1.0, -2]), [rule])
    row = torch.tensor([0.75, 0.25]).log()
    assert not reference.is_clear_cut(row, [functools.partial(nucleus, p=0.75)])


@pytest.mark.parametrize(
    "stage",
    [
        (floor, {"share": [0.5, 1.0, 0.0]}),
        EntropyFloor,
        pytest.param(functools.partial(floor, share=0.5), marks=pytest.mark.full),
        pytest.param(EntropyFloor(0.5), marks=pytest.mark.full),
        pytest.param(f"{HERE}:floor(0.9|0.1)", marks=pytest.mark.full),
    ],
    ids=["values to try", "class", "partial", "instance", "text"],
)
def test_each_form_passes_a_right_sampler_and_fails_one_that_is_5_percent_off(stage):
    assert (report := audit(right, [stage], **QUICK)).passed, report
    assert not audit(too_strict, [stage], **QUICK).passed


def test_a_setting_goes_by_the_name_in_a_request_or_else_by_its_field():
    def sample(logits, entropy_floor, p):
        return sg.sample_with(logits, [EntropyFloor(entropy_floor), sg.TopP(p)])

    stages = [EntropyFloor, "sampling_graph:TopP(0.8)"]
    report = audit(sample, stages, checks=["invariance", "bad-rows"], per_row=True, effort=0.1)
    assert [each.status for each in report.findings.values()] == ["passed"] * 2, report


def test_split_ties_hold_for_a_users_rule_too():
    def sample(logits):
        return samplers.plain(logits, top_k=min(3, logits.shape[1]))

    assert audit(sample, [user_stages.Tuned(3)], split_ties=True, **QUICK).passed
    assert "--split-ties would allow this" in str(audit(sample, [user_stages.Tuned(3)], **QUICK))


def test_a_row_that_the_stages_empty_is_left_out():
    def sample(logits):
        return sg.sample_with(logits, [own.Middling()])

    assert (report := audit(sample, [own.Middling()], **QUICK)).passed, report


def run(sampler, stages):
    arguments = ["audit", f"{HERE}:{sampler}", "--stages", stages, "--checks", "support", "--json"]
    return CliRunner().invoke(app, arguments, catch_exceptions=False, env={"COLUMNS": "400"})


def test_the_command_names_a_users_setting_in_its_counterexample():
    result = run("too_strict", f"temperature,{HERE}:EntropyFloor(share=0.5|0, min_keep=None)")
    report = json.loads(result.stdout)
    assert (result.exit_code, report["format"]) == (1, 1)
    assert report["checks"]["support"]["counterexample"]["settings"]["entropy_floor"] == 0.5


def gives_nan(logits):
    return logits * math.nan


def gives_probabilities(logits):
    return logits.softmax(-1)


def gives_one_row(logits):
    return logits[0]


def leaves_nothing(logits):
    return logits - math.inf


@pytest.mark.parametrize(
    ("stage", "message"),
    [
        ("floor", "floor needs a value for share"),
        ("floor(share=0.5", "must be written as module:name or"),
        ("floor(share=print(1))", "with Python literals as values"),
        ("floor(shore=0.5)", "unexpected keyword argument 'shore'"),
        ("floor(share='a'|'b')", "share must have one value, or several numbers"),
        ("floor(share=1e999)", "share must be finite"),
        ("EntropyFloor(0.5|7)", "entropy_floor must be"),
        ("CliRunner", "must be a subclass of sg.Stage"),
        ("missing", "has no such name"),
        ("own.Forgetful([1], 0.5)", "must not depend on the seed"),
        ("gives_nan", "must give no NaN"),
        ("gives_probabilities", "returned probabilities"),
        ("gives_one_row", "must return logits of the shape that it got"),
        ("leaves_nothing", "stages must leave a token"),
    ],
)
def test_a_bad_reference_exits_2_with_the_rule(stage, message):
    result = run("right", f"{HERE}:{stage}")
    assert result.exit_code == 2
    assert message in result.stderr
