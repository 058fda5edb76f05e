"""The calls' interface: arguments, logprobs modes, stages as values, and plain functions."""

import math
import subprocess
import sys

import pytest
import torch
from torch.utils import _pytree as pytree

import sampling_graph as sg

LOGITS = torch.tensor([[2.0, 1.0, 0.0]])


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: sg.sample([[1.0]]), TypeError, "logits must be a tensor, but got list"),
        (lambda: sg.sample(LOGITS.long()), TypeError, "logits must be float32.*torch.int64"),
        (lambda: sg.sample(LOGITS[0]), ValueError, r"logits must have shape.*got \[3\]"),
        (lambda: sg.sample(LOGITS[:, :0]), ValueError, r"vocab >= 1, but got \[1, 0\]"),
        (lambda: sg.sample(LOGITS, -1), ValueError, "temperature must be .* least 0, but got -1"),
        (lambda: sg.sample(LOGITS, math.inf), ValueError, "temperature must be finite.*inf"),
        (lambda: sg.sample(LOGITS, "hot"), TypeError, "temperature must be a number.*'hot'"),
        (lambda: sg.sample(LOGITS, torch.ones(1, 1)), ValueError, r"temperature.*got \[1, 1\]"),
        (lambda: sg.sample(LOGITS, torch.ones(1, device="meta")), ValueError, "on cpu.*on meta"),
        (lambda: sg.sample(LOGITS, top_p=90), ValueError, r"top_p must be in \[0, 1\].*got 90"),
        (lambda: sg.sample(LOGITS, top_p=torch.tensor([True])), TypeError, "top_p.*torch.bool"),
        (lambda: sg.sample(LOGITS, min_p=math.nan), ValueError, "min_p must be in.*got nan"),
        (
            lambda: sg.sample(LOGITS, top_k=True),
            TypeError,
            "top_k must be an int, but got bool True",
        ),
        (lambda: sg.sample(LOGITS, top_k=torch.ones(1)), TypeError, "top_k.*integers.*float32"),
        (lambda: sg.sample(LOGITS, top_k=9, max_top_k=5), ValueError, r"top_k.*\[1, 5\].*got 9"),
        (lambda: sg.sample(LOGITS, top_k=1, max_top_k=0), ValueError, "max_top_k must be in"),
        (lambda: sg.sample(LOGITS, max_top_k=5), ValueError, "max_top_k.*top_k is None"),
        (lambda: sg.sample(LOGITS, seed=2**64), ValueError, f"seed must be in.*got {2**64}"),
        (lambda: sg.sample(LOGITS, position=0.5), TypeError, "position must be an int.*0.5"),
        (lambda: sg.sample(LOGITS, logprobs=4), ValueError, r"logprobs.*\[0, 3\], but got 4"),
        (
            lambda: sg.sample_with(LOGITS, [], logprobs_mode="raw"),
            ValueError,
            "logprobs_mode.*'raw'",
        ),
        (lambda: sg.sample_with(LOGITS, sg.TopK(1)), TypeError, "stages must be a list.*TopK"),
        (lambda: sg.sample_with(LOGITS, [sg.TopK]), TypeError, r"stages\[0\] must be a stage"),
        (lambda: sg.probs(LOGITS, [lambda x: x[:, :2]]), ValueError, r"stages\[0\].*\[1, 2\]"),
        (lambda: sg.probs(LOGITS, [lambda x: None]), TypeError, r"stages\[0\] must be a tensor"),
    ],
)
def test_a_bad_argument_is_named(call, error, message):
    with pytest.raises(error, match=message):
        call()


@pytest.mark.parametrize(
    ("mode", "k", "expected"),
    [
        ("raw_logprobs", 2, [-0.4076, -1.4076, -2.4076]),
        ("raw_logits", 2, [2, 1, 0]),
        ("processed_logprobs", 0, [-0.1429, -2.1429, -4.1429]),
        ("processed_logprobs", 2, [-0.1269, -2.1269, -math.inf]),
        ("processed_logprobs", 1, [0, -math.inf, -math.inf]),
        ("processed_logits", 2, [4, 2, -math.inf]),
    ],
)
def test_logprobs_modes(mode, k, expected):
    out = sg.sample_with(LOGITS, [sg.Temperature(0.5), sg.TopK(k)], logprobs=3, logprobs_mode=mode)

    assert out.logprobs.token_ids.tolist() == [[out.token_ids, 0, 1, 2]]
    assert out.logprobs.values[0, 1:].tolist() == pytest.approx(expected, abs=1e-4)


def test_stages_run_in_the_order_written():
    logits, stages = torch.tensor([[0.6, 0.3, 0.1]]).log(), [sg.Temperature(0.5), sg.TopP(0.75)]

    assert sg.probs(logits, stages).tolist() == [[1, 0, 0]]
    assert sg.probs(logits, stages[::-1])[0].tolist() == pytest.approx([0.8, 0.2, 0])


def test_sample_applies_min_p_before_top_p():
    logits = torch.tensor([0.5, 0.3, 0.1, 0.1]).log().expand(200, -1)
    out = sg.sample(logits, min_p=0.5, top_p=0.6, seed=torch.arange(200))
    assert (out.token_ids == 0).all()


def test_min_p_is_exact_where_logits_are_coarser_than_the_temperature():
    logits = torch.tensor([[1000.0, 1000.0 - 2.0**-14]])  # neighbours in float32

    assert sg.probs(logits, [sg.Temperature(1e-4), sg.MinP(0.6)]).tolist() == [[1, 0]]
    assert sg.probs(logits, [sg.Temperature(1e-4), sg.MinP(0.5)])[0, 1] > 0


def test_a_plain_function_is_a_stage_that_cannot_revive_a_token_or_touch_the_input():
    logits = LOGITS.clone()

    probs = sg.probs(logits, [lambda x: x.mul_(2), sg.TopK(2), torch.zeros_like])

    assert probs.tolist() == [[0.5, 0.5, 0]]
    assert torch.equal(logits, LOGITS)


def test_a_bad_row_stays_bad_through_a_function_and_has_no_probability():
    logits = torch.tensor([[math.nan, 1.0], [0.0, 0.0]])

    assert sg.sample_with(logits, [torch.nan_to_num]).valid.tolist() == [False, True]
    assert sg.probs(logits, [sg.TopP(0.5)]).tolist() == [[0, 0], [0.5, 0.5]]


def test_an_empty_batch_passes_every_stage():
    stages = [sg.Temperature(0.5), sg.TopP(0.9), sg.MinP(0.1), sg.TopK(5), sg.TopP(0.9)]
    out = sg.sample_with(torch.zeros(0, 128), stages, logprobs=2, return_kept=True)
    assert (out.logprobs.values.shape, out.kept.shape) == ((0, 3), (0, 4))


def test_manual_seed_governs_only_unseeded_calls():
    def tokens(global_seed, **settings):
        torch.manual_seed(global_seed)
        return sg.sample(torch.zeros(8, 1000), **settings).token_ids.tolist()

    assert tokens(1) == tokens(1) != tokens(2)
    assert tokens(1, seed=torch.arange(8)) == tokens(2, seed=torch.arange(8))


def test_stages_are_immutable_pytrees():
    stages = [sg.TopK(torch.tensor([1, 2, 3]), max_k=4), sg.TopP(0.5)]

    top_k, top_p = pytree.tree_map_only(torch.Tensor, lambda column: column[1:], stages)

    assert (top_k.k.tolist(), top_k.max_k, top_p) == ([2, 3], 4, sg.TopP(0.5))
    with pytest.raises(AttributeError):
        top_p.p = 1


def test_importing_changes_no_global_setting():
    script = (
        "import os, sys, torch; state = lambda: (dict(os.environ), torch.get_rng_state().tolist());"
        "before = state(); import sampling_graph; assert state() == before;"
        "assert not {'torch._dynamo', 'torch._inductor.config', 'typer'} & set(sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


@pytest.mark.parametrize("nan", [math.nan, -math.nan])
def test_a_nan_of_either_sign_is_reported_with_every_logprob_asked_for(nan):
    out = sg.sample(torch.tensor([[nan, 0.0]]), logprobs=2)
    assert (out.valid.item(), out.logprobs.token_ids.max().item()) == (False, 1)
