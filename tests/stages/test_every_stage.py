"""What holds for each stage: its rule, its off value, and that rows are on their own."""

import math

import pytest
import torch
from hypothesis import HealthCheck, assume, given, settings
from hypothesis import strategies as st
from torch.utils import _pytree as pytree

import sampling_graph as sg
from sampling_graph.bench.logits import model_like
from sampling_graph.testing import reference
from sampling_graph.testing.strategies import every_stage, rows, seeds, stages
from tests.stages.examples import SHAPING, STAGES, example
from tests.support import BACKENDS, backend, backends, unpack

each_stage = pytest.mark.parametrize("cls", STAGES, ids=lambda cls: cls.__name__)
quick = settings(max_examples=60, suppress_health_check=[HealthCheck.filter_too_much])
# These order tokens by values that they compute, where float32 can make a tie of a near-tie.
RESCORING = (sg.Smoothing, sg.Skew, sg.Guidance, sg.AdaptiveP, sg.Penalties, sg.DRY)
RESCORING += (sg.LogitBias, sg.SequenceBias, sg.RepetitionAware)


def test_every_public_stage_is_covered():
    public = {v for v in vars(sg).values() if isinstance(v, type) and issubclass(v, sg.Stage)}
    assert public - {sg.Stage} == set(STAGES) == set(reference.RULES) == set(every_stage(9))


@each_stage
@quick
@given(data=st.data(), row=rows(), route=backends, seed=seeds)
def test_it_matches_the_reference_between_other_stages(cls, data, row, route, seed):
    chain = [*data.draw(st.lists(stages, max_size=2)), data.draw(every_stage(len(row))[cls])]
    if cls not in (*RESCORING, sg.Watermark):
        chain += data.draw(st.lists(stages, max_size=1))
    assume(reference.is_clear_cut(row, chain))
    with backend(route):
        out = sg.sample_with(row[None], chain, seed=seed, return_kept=True)
        probs = sg.probs(row[None], chain)[0]

    # The kept set is that from before a watermark.
    expected = reference.logits_after(row, chain[:-1] if cls is sg.Watermark else chain)
    is_kept = expected > -math.inf
    assert torch.equal(unpack(out.kept, len(row))[0], is_kept)
    assert out.valid == is_kept.any() == (probs[out.token_ids] > 0)
    # Float32 holds a large logit only so finely.
    tolerance = 1e-3 + 1e-6 * expected.max().abs().nan_to_num(posinf=0).item()
    torch.testing.assert_close(
        probs.double(), reference.probs(row, chain), rtol=tolerance, atol=1e-7
    )


@each_stage
@pytest.mark.parametrize("route", BACKENDS)
def test_a_row_at_the_off_value_is_untouched_and_the_others_are_on_their_own(cls, route):
    logits = model_like(8, 3000).bfloat16()
    is_on, seed = torch.arange(8) % 2 == 0, torch.arange(8)
    stage = example(cls, logits, is_on)
    first = [sg.Temperature(torch.tensor([1.3] * 6 + [0.0] * 2)), sg.TopK(200)]

    with backend(route):
        with_it, without = (sg.probs(logits, [*first, *s], seed=seed) for s in ([stage], []))
        tokens = sg.sample_with(logits, [*first, stage], seed=seed).token_ids
        for i in range(8):
            own = pytree.tree_map_only(torch.Tensor, lambda t, i=i: t[[i]], [*first, stage])
            alone = sg.sample_with(logits[[i]], own if is_on[i] else own[:-1], seed=i)
            assert alone.token_ids == tokens[i]

    assert torch.equal(with_it[~is_on], without[~is_on])
    assert not torch.allclose(with_it[is_on], without[is_on])


@each_stage
@pytest.mark.parametrize("route", BACKENDS)
def test_odd_rows_give_no_nan_and_bad_ones_are_reported(cls, route):
    logits = model_like(6, 1000)
    stage = example(cls, logits.clone())
    logits[0, 3], logits[1], logits[2, 10:14] = math.nan, -math.inf, math.inf
    logits[3, 20:], logits[4] = torch.finfo(torch.float32).min, 0
    before = logits.clone()

    with backend(route):
        out = sg.sample_with(logits, [stage], seed=torch.arange(6), logprobs=1)
        probs = sg.probs(logits, [stage], seed=torch.arange(6))

    assert out.valid.tolist() == [False, False, True, True, True, True]
    assert probs.sum(dim=-1).tolist() == pytest.approx([0, 0, 1, 1, 1, 1], abs=1e-5)
    assert 10 <= out.token_ids[2] < 14 or cls is sg.ThinkingBudget
    assert all(state.isfinite().all() for state in out.state)
    torch.testing.assert_close(logits, before, equal_nan=True, rtol=0, atol=0)


BLIND = (sg.Temperature, sg.Penalties, sg.DRY, sg.NoRepeatNGram, sg.BadWords, sg.SequenceBias)
BLIND += (sg.LogitBias, sg.BannedTokens, sg.AllowedTokens, sg.GrammarMask, sg.VocabLimit)


@pytest.mark.parametrize("cls", SHAPING)
@pytest.mark.parametrize("route", BACKENDS)
def test_a_later_vocab_limit_does_not_hide_that_nan_has_misled_a_stage(cls, route):
    clean = model_like(2, 1024)
    clean[:, 1000:] = -math.inf
    stages = [example(cls, clean, torch.tensor([True, False])), sg.VocabLimit(1000)]

    with backend(route):
        out, expected = (
            sg.sample_with(logits, stages, seed=1)
            for logits in (clean.nan_to_num(neginf=math.nan), clean)
        )

    # A stage that treats each token on its own is not misled, and nor is one that is off.
    assert out.valid.tolist() == [cls in (*BLIND, sg.ThinkingBudget), True]
    assert torch.equal(out.token_ids, expected.token_ids * out.valid)


@each_stage
def test_a_nan_parameter_spoils_its_row_alone_and_an_empty_batch_passes(cls):
    logits = model_like(2, 1000)
    leaves, spec = pytree.tree_flatten(example(cls, logits))
    for index, leaf in enumerate(leaves):
        if torch.is_tensor(leaf) and leaf.is_floating_point():
            spoilt = [*leaves[:index], leaf.index_fill(0, torch.tensor(0), math.nan)]
            stage = pytree.tree_unflatten(spoilt + leaves[index + 1 :], spec)
            assert sg.sample_with(logits, [stage]).valid.tolist() == [False, True]

    assert sg.sample_with(logits[:0], [example(cls, logits[:0])]).token_ids.shape == (0,)


@each_stage
def test_inplace_gives_the_same_tokens_logprobs_and_state(cls):
    logits, seed = model_like(4, 1000), torch.arange(4)
    chain = [sg.Mirostat(8, 0.1), example(cls, logits), sg.BannedTokens([5])][::-1]
    chain.sort(key=lambda stage: isinstance(stage, sg.Watermark))
    for options in ({}, {"logprobs": 2}):
        expected = sg.sample_with(logits, chain, seed=seed, **options)
        out = sg.sample_with(logits.clone(), chain, seed=seed, inplace=True, **options)
        assert str(out) == str(expected)
