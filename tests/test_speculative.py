"""The output of speculative decoding follows the target, whatever the draft."""

import itertools
import math
from collections import Counter
from unittest import mock

import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st
from torch.utils import _pytree as pytree

import sampling_graph as sg
from sampling_graph.bench.logits import model_like
from sampling_graph.core.candidates import Candidates
from sampling_graph.numerics import noise
from sampling_graph.testing import SIGNIFICANCE, fit, reference
from tests.stages.examples import SHAPING, example

each_method = pytest.mark.parametrize("method", ["token", "block"])
allows_fallback = pytest.mark.filterwarnings("ignore:A seeded method='block'")
N = 12_000


def repeated(*rows):
    return torch.tensor(rows).float().expand(N, -1, -1)


def outcomes(drafts, p, q, method):
    """The exact chance of each output, by finding where each coin's verdict flips."""
    n = len(drafts)

    def run(coins):
        with (
            mock.patch.object(noise, "coin", return_value=coins.view(-1, 1)),
            mock.patch.object(Candidates, "drawn", autospec=True) as inner,
        ):
            inner.return_value = torch.zeros(len(coins), 1).long(), torch.ones(len(coins), 1) > 0
            given_q = None if q is None else q.expand(len(coins), -1, -1)
            ids, given_p = torch.tensor([drafts] * len(coins)), p.expand(len(coins), -1, -1)
            out = sg.verify_drafts(ids, target_probs=given_p, draft_probs=given_q, method=method)
        assert inner.call_count == 1
        return out.accepted, inner.call_args[0][0].probs().double()

    # Token-wise, coin i judges draft i. In a block, coin i + 1 judges the prefix that ends there.
    own = torch.eye(n + 1, dtype=torch.bool)[:n] if method == "token" else torch.eye(n + 1)[1:] > 0
    low, high = torch.zeros(n), torch.ones(n)
    for _ in range(20):
        middle = (low + high) / 2
        accepted, _ = run(torch.where(own, middle[:, None], 0.0 if method == "token" else 1.0))
        passed = accepted > torch.arange(n)
        low, high = middle.where(passed, low), high.where(passed, middle)

    verdicts = torch.tensor(list(itertools.product([True, False], repeat=n)))
    coins = torch.where(verdicts, low / 2, (1 + high) / 2)
    accepted, last = run(torch.nn.functional.pad(coins, (0, 1) if method == "token" else (1, 0)))
    chances, result = torch.where(verdicts, low, 1 - low).prod(dim=-1), Counter()
    for chance, count, probs in zip(chances, accepted, last, strict=True):
        for token, share in enumerate(probs.nan_to_num()):
            result[(*drafts[:count], token)] += (chance * share).item()
    return result


@each_method
@settings(max_examples=5)
@given(seed=st.integers(0, 999), has_probs=st.booleans())
def test_by_enumeration_three_tokens_follow_the_target(method, seed, has_probs):
    generator = torch.Generator().manual_seed(seed)
    prefixes = [x for size in range(3) for x in itertools.product(range(3), repeat=size)]

    def language():
        weights = torch.randint(4, (len(prefixes), 3), generator=generator) + torch.eye(3)[seed % 3]
        return dict(zip(prefixes, weights / weights.sum(dim=-1, keepdim=True), strict=True))

    def likelihood(model, text, start=0):
        return math.prod(model[text[:i]][text[i]].item() for i in range(start, len(text)))

    target, draft, emitted = language(), language(), Counter()
    for drafts in itertools.product(range(3), repeat=2):
        if chance := likelihood(draft, drafts):
            p, q = (torch.stack([m[drafts[:i]] for i in range(3)]) for m in (target, draft))
            for text, share in outcomes(drafts, p, q[:2] if has_probs else None, method).items():
                emitted[text] += chance * share

    for text in itertools.product(range(3), repeat=3):
        total = sum(emitted[text[:size]] * likelihood(target, text, size) for size in (1, 2, 3))
        assert total == pytest.approx(likelihood(target, text), abs=2e-5)


@each_method
@allows_fallback
def test_the_draft_and_the_recovery_may_share_a_seed(method):
    q, p, seed = [0.6, 0.35, 0.05], [0.1, 0.5, 0.4], torch.arange(N)
    drafts = sg.sample(repeated(q)[:, 0].log(), seed=seed).token_ids[:, None]

    out = sg.verify_drafts(
        drafts, target_probs=repeated(p, p), draft_probs=repeated(q), method=method, seed=seed
    )

    assert (
        fit(out.token_ids[:, 0], torch.tensor(p).double() / sum(torch.tensor(p).double()))
        > SIGNIFICANCE
    )
    assert (
        fit(out.token_ids[:, 0], torch.tensor([0.1, 0.435, 0.465], dtype=torch.float64))
        < SIGNIFICANCE
    )


@each_method
def test_a_forbidden_draft_is_rejected_even_by_a_coin_of_zero(method):
    with mock.patch.object(noise, "coin", return_value=torch.zeros(2, 1)):
        target = torch.tensor([[[0.0, 1], [0, 1]]])
        out = sg.verify_drafts(torch.tensor([[0]]), target_probs=target, method=method)
    assert out.token_ids.tolist() == [[1, -1]]


def test_a_draft_drawn_after_a_filter_does_not_bend_the_output():
    p = [0.5, 0.3, 0.2]
    out = sg.verify_drafts(
        torch.zeros(N, 1, dtype=torch.int64),
        target_logits=repeated(p, p).log(),
        draft_logits=repeated(p).log(),
        draft_stages=[sg.TopK(1)],
        seed=torch.arange(N),
    )
    assert fit(out.token_ids[:, 0], torch.tensor(p, dtype=torch.float64)) > SIGNIFICANCE


@each_method
def test_penalties_see_the_drafts(method):
    logits, drafts = torch.tensor([[[2, 1.5, 0]] * 3]), torch.tensor([[0, 0]])
    stages = [sg.Penalties([], [], frequency=1), sg.Temperature(0)]
    sampler = sg.Sampler(3, compile=False)
    sampler.add(0, sg.SamplingParams(frequency_penalty=1, temperature=0))

    out = sg.verify_drafts(drafts, target_logits=logits, stages=stages, method=method)

    assert out.token_ids.tolist() == sampler.verify(logits, [0], drafts).token_ids.tolist()
    assert (out.token_ids.tolist(), out.accepted.tolist()) == ([[0, 1, -1]], [1])


@each_method
def test_ragged_drafts_bad_rows_and_no_draft_at_all(method):
    logits = torch.eye(4).expand(4, 4, 4).log()[:, :3].clone()
    logits[2, 1], logits[1, 2], logits[3, 0] = math.nan, math.nan, 0
    drafts = torch.tensor([[0, 1], [0, -1], [0, 1], [-1, 1]])

    out = sg.verify_drafts(drafts, target_logits=logits, method=method, seed=5, position=9)

    plain = sg.sample(logits[3, :1], seed=5, position=9).token_ids.item()
    assert out.token_ids.tolist() == [[0, 1, 2], [0, 1, -1], [0, -1, -1], [plain, -1, -1]]
    assert out.valid.tolist() == [True, True, False, True]
    none = sg.verify_drafts(drafts[3:, :0], target_logits=logits[3:, :1], seed=5, position=9)
    assert none.token_ids.tolist() == [[plain]]


@pytest.mark.parametrize("cls", SHAPING, ids=lambda cls: cls.__name__)
def test_greedy_speculation_is_greedy_decoding_under_every_stage(cls):
    logits = model_like(3, 1000)
    stage = example(cls, logits)
    greedy, text, state = sg.Temperature(0), torch.zeros(3, 0, dtype=torch.int64), ()
    for i in range(3):
        now = {k: v for k, v in vars(stage).items() if v is not None}
        now |= {k: torch.cat([now[k], text], dim=1) for k in ("history", "output_ids") if k in now}
        now |= {"generated": now["generated"] + i} if "generated" in now else {}
        now |= {k: state[0] for k in ("mu", "average") if k in now and state}
        out = sg.sample_with(logits, [cls(**now), greedy])
        text, state = torch.cat([text, out.token_ids[:, None]], dim=1), out.state
    if cls in (sg.Guidance, sg.GrammarMask):
        stage = pytree.tree_map(lambda x: x.repeat_interleave(3, 0) if x.ndim == 2 else x, stage)

    target = logits[:, None].expand(-1, 3, -1)
    out = sg.verify_drafts(text[:, :2], target_logits=target, stages=[stage, greedy])

    assert torch.equal(out.token_ids, text)
    torch.testing.assert_close(out.state, state)


def pairs(verify, vocab, count):
    """The first two tokens of `count` rows, over as many rounds as it takes; and the target."""
    table, other = (model_like(2 * vocab, vocab)[i::2] * 2 for i in (0, 1))
    seed, texts = torch.arange(count), torch.zeros(count, 7, dtype=torch.int64)
    lengths, rows = torch.ones(count, dtype=torch.int64), torch.arange(count)[:, None]
    for round_ in range(2):
        context = [texts[rows[:, 0], lengths - 1]]
        for i in range(2):
            drawn = sg.sample(other[context[-1]], 1.5, seed=seed, position=-1 - 2 * round_ - i)
            context.append(drawn.token_ids)
        context = torch.stack(context, dim=1)
        draft_probs = (other[context[:, :2]] / 1.5).softmax(dim=-1)
        drafts = context[:, 1:].clone(memory_format=torch.contiguous_format)
        out = verify(drafts, table[context], draft_probs, seed, lengths - 1)
        texts[rows, lengths[:, None] + torch.arange(3)] = out.token_ids
        lengths = lengths + out.accepted + 1
    probs = torch.stack([reference.probs(row, [sg.Temperature(2.0)]) for row in table])
    return texts[:, 1] * vocab + texts[:, 2], (probs[0, :, None] * probs).flatten()


@pytest.mark.parametrize("method", ["token", pytest.param("block", marks=pytest.mark.full)])
def test_compiled_output_fits_the_target_over_rounds(method):
    compiled = sg.compile(sg.verify_drafts)

    def verify(drafts, logits, probs, seed, position):
        stages = [sg.Temperature(torch.full((len(seed),), 2.0))]
        options = {"stages": stages, "method": method, "seed": seed, "position": position}
        return compiled(
            drafts, target_logits=logits, draft_probs=probs, fresh_drafts=True, **options
        )

    drawn, expected = pairs(verify, 6, 30_000)

    assert fit(drawn, expected) > SIGNIFICANCE
    assert fit(drawn, expected**1.15 / (expected**1.15).sum()) < SIGNIFICANCE
    with torch.compiler.set_stance("fail_on_recompile"):
        pairs(verify, 6, 1)


def test_a_samplers_output_fits_the_target_over_rounds():
    count = 6000
    sampler = sg.Sampler(6, max_requests=count, max_length=8, compile=False)
    for key in range(count):
        sampler.add(key, sg.SamplingParams(temperature=2.0, seed=key, logprobs=1))

    def verify(drafts, logits, probs, seed, position):
        out = sampler.verify(logits, list(range(count)), drafts, probs)
        assert torch.equal(out.logprobs.token_ids[..., 0], out.token_ids.clamp(min=0))
        return out

    drawn, expected = pairs(verify, 6, count)

    assert fit(drawn, expected) > SIGNIFICANCE
    assert fit(drawn, expected**1.3 / (expected**1.3).sum()) < SIGNIFICANCE


def test_a_block_accepts_more_than_single_tokens():
    q, p, seed = [2 / 3, 1 / 3], [1 / 3, 2 / 3], torch.arange(N)
    drafts = [sg.sample(repeated(q)[:, 0].log(), seed=seed, position=i).token_ids for i in (-1, -2)]
    given = {"target_probs": repeated(p, p, p), "draft_probs": repeated(q, q), "seed": seed}
    given["fresh_drafts"] = True

    token, block = (
        sg.verify_drafts(torch.stack(drafts, dim=1), **given, method=method).accepted.float().mean()
        for method in ("token", "block")
    )

    assert (token, block) == pytest.approx((10 / 9, 11 / 9), abs=0.03)


def second_tokens(draft_positions, **options):
    """After a rejection at the first position, the second token comes from a plain draw."""
    q, p, seed = (
        repeated([0.99, 0.01], [0.5, 0.5]),
        repeated([0.5, 0.5], [0.9, 0.1], [1, 0]),
        torch.arange(N),
    )
    drafts = [sg.sample(q[:, i].log(), seed=seed, position=draft_positions[i])[0] for i in (0, 1)]
    given = {"target_probs": p, "draft_probs": q, "seed": seed, "position": 0}
    second = sg.verify_drafts(torch.stack(drafts, dim=1), **given, **options).token_ids[:, 1]
    return second.where(second >= 0, sg.sample(p[:, 1].log(), seed=seed, position=1).token_ids)


def test_no_documented_use_of_a_block_reuses_the_noise_of_a_rejected_draft():
    target = torch.tensor([0.9, 0.1], dtype=torch.float64)
    with pytest.warns(UserWarning, match="verifies token by token unless fresh_drafts=True"):
        assert fit(second_tokens([0, 1], method="block"), target) > SIGNIFICANCE
    assert fit(second_tokens([0, 1], method="token"), target) > SIGNIFICANCE
    assert fit(second_tokens([-1, -2], method="block", fresh_drafts=True), target) > SIGNIFICANCE
    # A broken promise shows that the test can see the bias.
    assert fit(second_tokens([0, 1], method="block", fresh_drafts=True), target) < SIGNIFICANCE


@pytest.mark.parametrize("has_probs", [False, True])
def test_a_sampler_and_verify_drafts_give_the_same_tokens(has_probs):
    logits, seed = model_like(256, 1000).view(64, 4, -1), torch.arange(64)
    probs = (logits[:, :3] * 2).softmax(dim=-1)
    drafts = sg.sample(probs.flatten(0, 1).log(), seed=torch.arange(192)).token_ids.view(64, 3)
    drafts[::5, 2] = -1
    given = {"draft_probs": probs} if has_probs else {}
    settings = {"frequency_penalty": 0.5, "temperature": 0.6, "xtc_probability": 0.2}
    sampler = sg.Sampler(1000, compile=False)
    for key in range(64):
        sampler.add(key, sg.SamplingParams(seed=key, **settings), output_ids=[3, 4])
    stages = [sg.Penalties([], [3, 4], frequency=0.5), sg.Temperature(0.6), sg.XTC(0.1, 0.2)]

    out = sg.verify_drafts(
        drafts, target_logits=logits, stages=stages, seed=seed, position=2, **given
    )

    assert torch.equal(sampler.verify(logits, range(64), drafts, **given).token_ids, out.token_ids)
    assert set(out.accepted.tolist()) == {0, 1, 2, 3}


IDS, LOGITS = torch.zeros(1, 2, dtype=torch.int64), torch.zeros(1, 3, 5)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"target_logits": None}, "Give one of target_logits and target_probs, but got 0"),
        ({"target_logits": LOGITS[:, :2]}, r"target must have shape \[1, 3, ...\].*\[1, 2, 5\]"),
        ({"draft_probs": LOGITS}, r"draft must have shape \[1, 2, ...\]"),
        ({"draft_probs": LOGITS[:, :2, :4]}, "the target's vocabulary, 5, but has 4"),
        ({"draft_stages": [sg.TopK(1)]}, "Give one of draft_logits and draft_probs"),
        ({"draft_logits": LOGITS[:, :2], "draft_stages": [sg.XTC(0.1, 1)]}, "must toss no coin"),
        ({"method": "tree"}, "method must be one of token, block, coupled, but got 'tree'"),
    ],
)
def test_a_bad_argument_is_named(arguments, message):
    with pytest.raises(ValueError, match=message):
        sg.verify_drafts(IDS, **{"target_logits": LOGITS, **arguments})


def test_a_draft_from_past_the_real_vocabulary_is_rejected_without_bias():
    count, q = 2000, torch.tensor([0.5, 0.0, 0.5])
    sampler = sg.Sampler(2, max_requests=count, max_length=4, compile=False)
    for key in range(count):
        sampler.add(key, sg.SamplingParams(seed=key))
    drafts = torch.arange(count)[:, None] % 2 * 2

    out = sampler.verify(torch.zeros(count, 2, 3), range(count), drafts, q.expand(count, 1, 3))

    assert fit(out.token_ids[:, 0], torch.tensor([0.5, 0.5])) > SIGNIFICANCE
