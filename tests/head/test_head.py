"""`Head` gives what the full head gives, and its bound holds for any weights and hidden states."""

import math
from functools import cache
from pathlib import Path
from unittest import mock

import numpy as np
import pytest
import torch
import torch.nn.functional as F
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

import sampling_graph as sg
from sampling_graph.bench.head import hidden_states
from sampling_graph.head import head as module
from sampling_graph.head import screen
from sampling_graph.kernels.cpp import build, library
from tests.requests.traffic import SETTINGS
from tests.stages.examples import STAGES, example

P, VOCAB, WIDTH = sg.SamplingParams, 5003, 72


@pytest.fixture(autouse=True)
def _small_heads_screen(monkeypatch):
    monkeypatch.setattr(module, "MIN_WEIGHTS", 0)
    monkeypatch.setattr(library, "screens_fast", library.is_available)


def random(*shape, seed=0):
    return torch.randn(*shape, generator=torch.Generator().manual_seed(seed))


def made(dtype=torch.float32, **options):
    """Its products are small integers over 64, so that no order of adding them changes a logit."""
    weight = (random(VOCAB, WIDTH) * 3).round().div(8).to(dtype)
    return sg.Head(weight, examples=states(24, seed=1), **options)


def states(*shape, seed=2):
    return (random(*shape, WIDTH, seed=seed) * 8).round() / 8


def share_read(head, call):
    before = head.rows_read
    return call(), (head.rows_read - before) / len(head.weight)


@st.composite
def hostile(draw, rows, width):
    """Mostly tame, since a bound is only tested where it is tight."""
    values = random(rows, width, seed=draw(st.integers(0, 999)))
    for kind in draw(st.lists(st.integers(0, 7), max_size=3)):
        row, column = draw(st.integers(0, rows - 1)), draw(st.integers(0, width - 1))
        size = draw(st.sampled_from([0.0, 1e-42, 1e-22, 1e-4, 30.0, -1e4, 1e12]))
        match kind:
            case 0:
                values[:, column] *= size
            case 1:
                values[row] *= size
            case 2:
                values = values * size
            case 3:
                values = values + size
            case 4:
                values = values.round()
            case 5:
                values[row:] = values[row].clone()
            case 6:
                values[row, column] = size
            case _:
                values[row, column] = draw(st.sampled_from([math.inf, math.nan, 3e38, 1.0, 2.0]))
    return values


@st.composite
def heads_and_states(draw):
    width, vocab = draw(st.sampled_from([1, 17, 20, 64, 130])), draw(st.sampled_from([1, 40, 300]))
    dtype = draw(st.sampled_from([torch.float32, torch.float32, torch.bfloat16, torch.float16]))
    bias = draw(st.none() | hostile(1, vocab).map(lambda x: x[0].to(dtype)))
    options = draw(st.sampled_from([{}, {}, {"scale": 0.0625}, {"scale": 3.0, "softcap": 30.0}]))
    weight, examples = draw(hostile(vocab, width)).to(dtype), draw(hostile(3, width))
    return sg.Head(weight, bias, examples=examples, **options), draw(hostile(3, width)).to(dtype)


def check_the_bound():
    screened = []

    @settings(max_examples=250, phases=[Phase.generate], report_multiple_bugs=False)
    @given(heads_and_states())
    def check(both):
        head, hidden = both
        if (upper := head._upper_bounds(hidden)) is not None:
            screened.append(True)
            for exact in (head._exact(hidden), torch.cat([*map(head._exact, hidden.split(1))])):
                assert ((exact <= upper) | (exact.isnan() & upper.isnan())).all(), "too tight"

    check()
    assert len(screened) > 125


def test_no_logit_passes_its_bound():
    check_the_bound()


@pytest.mark.parametrize("change", [{"_NORM_ERROR": -0.7}, {"_ROUNDING": 0}], ids=str)
def test_that_test_fails_if_the_bound_is_too_tight(change):
    with mock.patch.multiple(screen, **change), pytest.raises(AssertionError, match="too tight"):
        check_the_bound()


def test_every_build_gives_the_same_bounds_and_they_take_under_half_of_bfloat16():
    weight, hidden, found = random(100, 576), random(3, 576), []
    own = screen.Screen(weight, hidden)
    variants = list(build.VARIANTS)
    for variant in variants[: variants.index(library._variant()) + 1]:
        with mock.patch.object(library, "_load") as load:
            load.return_value = library.open_library(library.FOLDER / f"{variant}.so")
            found.append(own.upper_bounds(hidden, 1e30))
    assert all(torch.equal(each, found[0]) for each in found)
    assert screen.Screen(random(8000, 576), hidden).nbytes < 8000 * 576


def assert_as_the_full_head(head, hidden, call):
    """Returns the share of the weight that was read."""
    found, share = share_read(head, lambda: call(head(hidden)))
    torch.testing.assert_close(found, call(head(hidden).full()), rtol=0, atol=0)
    return share


@pytest.mark.parametrize("cls", STAGES, ids=lambda cls: cls.__name__)
@pytest.mark.parametrize("order", ["alone", "before top-k", "after top-k"])
def test_each_stage_gives_the_full_heads_result(cls, order):
    head, hidden = made(), states(3)
    stage = example(cls, head(hidden).full())
    if cls is sg.Watermark and order == "before top-k":
        pytest.skip("Nothing may follow it.")
    stages = {"alone": [stage], "before top-k": [stage, sg.TopK(20)]}.get(
        order, [sg.TopK(20), stage]
    )
    report = {
        "logprobs": 30,
        "logprobs_mode": "processed_logprobs",
        "max_kept": 30,
        "entropy": True,
    }

    shares = [
        assert_as_the_full_head(head, hidden, call)
        for call in (
            lambda x: sg.sample_with(x, stages, seed=torch.arange(3)),
            lambda x: sg.sample_with(x, stages, seed=4, **report),
            lambda x: sg.probs(x, stages, seed=4),
        )
    ]
    if order == "after top-k" and cls is not sg.RepetitionAware:
        assert max(shares) < 0.3


@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16, torch.float16], ids=str)
@pytest.mark.parametrize(
    ("options", "screens"),
    [
        ({"temperature": 0.0, "top_p": 0.5}, True),
        ({"temperature": 0.7}, True),
        ({"min_p": 0.05}, True),
        ({"top_k": 50, "top_p": 0.9}, True),
        ({"top_p": 0.9}, False),
        ({"top_k": 50, "logprobs": 0}, False),
        ({"entropy": True}, False),
    ],
    ids=str,
)
def test_what_is_screened_and_what_takes_the_whole_head(options, screens, dtype):
    head = made(dtype, bias=random(VOCAB).round().to(dtype), scale=1.5, softcap=30.0)
    shares = [
        assert_as_the_full_head(
            head, states(1, seed=n), lambda x, n=n: sg.sample(x, **options, seed=n)
        )
        for n in range(30)
    ]
    assert sum(shares) / 30 < 0.2 if screens else set(shares) == {1}


def test_an_unseeded_call_draws_once_from_torchs_generator():
    def call(logits):
        torch.manual_seed(0)
        return sg.sample(logits).token_ids, torch.rand(1)

    assert assert_as_the_full_head(made(), states(4), call) < 1


@pytest.mark.parametrize("first", range(0, len(SETTINGS), 3))
def test_a_sampler_with_any_settings_a_grammar_padding_and_drafts(first):
    head, keys = made(), [0, None, 1]
    bitmask = torch.full((3, 2, (VOCAB + 31) // 32), 0x7777FFFF, dtype=torch.int32)
    other = random(3, 2, VOCAB)

    def serve(of):
        sampler, found = sg.Sampler(VOCAB - 2, logprobs_mode="processed_logprobs", max_kept=4), []
        for key in (0, 1):
            own = {k: x for each in SETTINGS[first : first + 3][key:] for k, x in each.items()}
            own.pop("adaptive_target" if "mirostat_mode" in own else "", None)
            sampler.add(key, P(**{"top_k": 30} | own, seed=key), [1, 4, 2])
        for number in range(3):
            logits = of(states(3, 2, seed=number))
            inputs = {"bitmask": bitmask, "unconditional_logits": other}
            found.append(sampler(logits[:, 0], keys, **{k: x[:, 0] for k, x in inputs.items()}))
            drafts = head(states(3, 2, seed=number)).full()[:, :1].argmax(dim=-1)
            method = "coupled" if number else "token"
            found.append(sampler.verify(logits, keys, drafts, method=method, **inputs))
        return found

    torch.testing.assert_close(serve(head), serve(lambda x: head(x).full()), rtol=0, atol=0)


@pytest.mark.parametrize("is_fixed", [False, True])
def test_a_sampler_screens_a_mixed_batch_and_follows_its_edits(is_fixed):
    head = made()
    mixed = [{"temperature": 0}, {"temperature": 0.5, "presence_penalty": 2}, {"min_p": 0.1}]

    def serve(of):
        sampler, found = sg.Sampler(VOCAB), []
        for key, each in enumerate(mixed):
            sampler.add(key, P(**each, seed=key, dry_multiplier=1))
        (step := sampler.fixed_step(3)).assign([0, 1, 2])
        for number in range(10):
            logits = of(states(3, seed=number // 2))
            found.append(step(logits) if is_fixed else sampler(logits, [0, 1, 2]))
            if number == 4:
                sampler.rewind(0, 1, ban=found[-1].token_ids[:1])
                sampler.update(2, P(top_k=7, mirostat_mode=2))
        return found

    found, share = share_read(head, lambda: serve(head))
    torch.testing.assert_close(found, serve(lambda x: head(x).full()), rtol=0, atol=0)
    assert share / 10 < 0.3


@pytest.mark.parametrize("method", ["token", "block", "coupled"])
def test_verify_drafts(method):
    head, hidden = made(), states(2, 3)
    drafts = head(hidden).full()[:, :2].argmax(dim=-1)
    stages = [sg.Penalties([1], drafts[:, :1], 1.5), sg.TopK(20), sg.Mirostat(5, 0.1)]
    options = {"draft_logits": head(hidden[:, :2] * 0.5).full(), "seed": 1, "fresh_drafts": True}

    def call(logits):
        return sg.verify_drafts(
            drafts, target_logits=logits, stages=stages, method=method, **options
        )

    assert assert_as_the_full_head(head, hidden, call) < 0.3


@pytest.mark.parametrize("value", [math.nan, math.inf, 1e37, 0.0])
def test_odd_states_and_weights_get_the_full_heads_result(value):
    hidden, weight = states(2), made().weight
    hidden[0], weight[7, 3] = value, value
    for head, own in ((made(), hidden), (sg.Head(weight, examples=hidden), states(2))):
        assert_as_the_full_head(head, own, lambda x: sg.sample(x, top_k=5, seed=1))


def greedy(head, hidden):
    return share_read(head, lambda: int(sg.sample(head(hidden), 0.0).token_ids))


def test_it_learns_from_its_first_calls():
    head = sg.Head(made().weight)
    shares = [greedy(head, states(1, seed=n))[1] for n in range(30)]
    assert shares[:24] == [1] * 24
    assert max(shares[24:]) < 0.1
    assert head.rows_sampled == 30


@pytest.mark.parametrize(
    "change",
    [
        lambda weight, row: weight[77].copy_(row),
        lambda weight, row: setattr(
            weight, "data", weight.index_copy(0, torch.tensor([77]), row[None])
        ),
        lambda weight, row: weight.data.mul_(0.5)[77].copy_(row),
    ],
    ids=["in place", "replaced", "through data"],
)
def test_a_weight_that_has_changed_is_noticed(change):
    head, hidden = made(), states(1)
    assert greedy(head, hidden)[0] != 77
    change(head.weight, hidden[0])
    found = [greedy(head, hidden) for _ in range(25)]
    assert {token for token, _ in found} == {77}
    assert found[-1][1] < 0.1


def test_a_fused_optimisers_step_on_one_row_is_noticed():
    weight, hidden = torch.nn.Parameter(made().weight), states(1)
    head, optimiser = sg.Head(weight, examples=states(24)), torch.optim.SGD([weight], 1, fused=True)
    (-weight[77] @ hidden[0]).backward()
    optimiser.step()
    assert greedy(head, hidden)[0] == 77


def test_a_transposed_weight():
    head = sg.Head(random(64, VOCAB).round().T, examples=random(24, 64))
    call = lambda x: sg.sample(x, top_k=5, seed=1)  # noqa: E731
    assert assert_as_the_full_head(head, random(1, 64, seed=3).round(), call) < 0.1


def test_a_stage_does_not_give_way_to_a_greedy_choice_among_bounds():
    head, hidden = made(), states(1)
    stages = [sg.AllowedTokens([1773, 2863, 4915]), sg.MinTokens(0, 5, [1773])]
    stages += [sg.Temperature(0.0), sg.BannedTokens([4915])]
    assert_as_the_full_head(head, hidden, lambda x: sg.sample_with(x, stages, seed=1))


def test_an_index_means_what_it_does_for_a_tensor():
    logits = made()(states(2, 2))
    lazy = [np.s_[..., -1, :], np.s_[:, -1, :], np.s_[:, -1], np.s_[0, ...], np.s_[[1], None], 1]
    for index in lazy:
        assert torch.equal(logits[index].full(), logits.full()[index])
    for index in (np.s_[..., :9], np.s_[0, 0, 3]):
        assert torch.equal(logits[index], logits.full()[index])


def test_a_logit_above_its_bound_gives_a_quiet_change_away():
    head, hidden = made(), states(1)
    head.weight.data[greedy(head, hidden)[0]] *= 2
    assert greedy(head, hidden)[1] > 1


def test_in_a_graph_and_elsewhere_it_is_the_plain_head():
    head, hidden = made(softcap=5.0), states(2)
    logits = 5 * torch.tanh(F.linear(hidden, head.weight) / 5)
    assert torch.equal(torch.compile(head, backend="eager", fullgraph=True)(hidden), logits)
    assert str(sg.trace(head(hidden), [sg.TopK(3)], seed=1)) == str(
        sg.trace(logits, [sg.TopK(3)], seed=1)
    )
    with pytest.raises(ValueError, match=r"hidden must have shape \[..., 72\].*got \[2, 5\]"):
        head(hidden[:, :5])


@cache
def real(tokens):
    docs = sorted((Path(__file__).parents[2] / "docs").glob("*.md"))
    return hidden_states(
        "distilbert/distilgpt2", "".join(each.read_text() for each in docs), tokens
    )


@pytest.mark.parametrize("tokens", [200, pytest.param(20_000, marks=pytest.mark.full)])
def test_real_text(tokens):
    model, hidden = real(tokens)
    head = sg.Head.of(model, examples=hidden[:24])
    settings = [{"temperature": 0}, {"temperature": 0.8}, {"min_p": 0.05}]
    settings += [{"top_k": 50, "top_p": 0.9, "repetition_penalty": 1.2, "penalty_range": 64}]
    ours, theirs = (sg.Sampler(len(head.weight), max_requests=4, max_length=tokens) for _ in "ab")
    for key, each in enumerate(settings):
        ours.add(key, P(**each, seed=key))
        theirs.add(key, P(**each, seed=key))

    def with_other_rounding(logits, key):
        """The tokens that the last step gives if each logit is off by about what a sum can be."""
        for seed in range(50):
            theirs.rewind(key, 1)
            yield theirs(logits + 1e-4 * random(*logits.shape, seed=seed), [key]).token_ids

    near_ties = 0
    for rows in hidden.split(200):
        with torch.no_grad():
            all_logits = model.lm_head(rows)
        for index, (row, logits) in enumerate(zip(rows[:, None], all_logits[:, None], strict=True)):
            key = index % 4
            if (token := ours(head(row), [key]).token_ids) != theirs(logits, [key]).token_ids:
                assert token in with_other_rounding(logits, key)
                near_ties += 1
    print(f"{near_ties} near-ties, and {head.rows_read / tokens:.0f} rows for each token")
    assert near_ties <= tokens // 4000
    assert (len(hidden), head.rows_read / tokens < 1500) == (tokens, True)
