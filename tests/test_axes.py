"""Logits of [batch, ..., vocab], heads, the entropy and the redraw."""

import copy
import json
import math
from functools import partial
from unittest import mock

import pytest
import torch
from torch.utils import _pytree as pytree

import sampling_graph as sg
from sampling_graph.bench.logits import model_like
from sampling_graph.bench.measure import peak_bytes
from sampling_graph.requests.pool import RequestPool
from sampling_graph.testing import SIGNIFICANCE, fit, reference
from tests.stages.examples import STAGES, example
from tests.support import BACKENDS, backend

P = sg.SamplingParams


@pytest.mark.parametrize("cls", STAGES, ids=lambda cls: cls.__name__)
def test_each_stage_takes_values_for_each_row_or_for_each_request(cls):
    rows, seeds = model_like(6, 300), torch.arange(6)
    options = {"logprobs": 2, "max_kept": 3, "return_kept": True, "entropy": True}
    stage = example(cls, rows)
    of_requests = pytree.tree_map_only(torch.Tensor, lambda x: x[::3], stage)
    repeated = pytree.tree_map_only(torch.Tensor, lambda x: x.repeat_interleave(3, 0), of_requests)

    def shaped(value):
        return pytree.tree_map_only(torch.Tensor, lambda x: x.unflatten(0, (2, 3)), value)

    pairs = (shaped(stage), stage), (of_requests, repeated)
    # The rows of one request may not share the noise of a watermark.
    for given, flat in pairs[: 1 if cls is sg.Watermark else 2]:
        found = sg.sample_with(shaped(rows), [given], seed=shaped(seeds), **options)
        expected = sg.sample_with(rows, [flat], seed=seeds, **options)
        torch.testing.assert_close(found, shaped(expected), rtol=0, atol=0)


def test_the_other_functions_take_more_axes_and_lists_go_by_request():
    rows, targets = model_like(12, 50), torch.arange(12)
    logits, bans = rows.view(2, 3, 2, 50), sg.BannedTokens([[1], [2, 3]])
    flat_bans = sg.BannedTokens([[1]] * 6 + [[2, 3]] * 6)
    assert torch.equal(sg.probs(logits, [bans]).flatten(0, 2), sg.probs(rows, [flat_bans]))
    assert torch.equal(bans(logits).flatten(0, 2), flat_bans(rows))
    found = sg.prompt_logprobs(logits, targets.view(2, 3, 2), 1).values
    assert torch.equal(found.flatten(0, 2), sg.prompt_logprobs(rows, targets, 1).values)


@pytest.mark.parametrize("seed", [5, torch.tensor([5, 6]), torch.tensor([[5], [6]])], ids=str)
def test_rows_that_share_a_seed_get_independent_noise(seed):
    logits = torch.zeros(2, 20000, 2, 8)
    token_ids = sg.sample(logits, seed=seed, position=3).token_ids[0]

    assert fit(token_ids[:, 0] * 8 + token_ids[:, 1], torch.ones(64) / 64) > SIGNIFICANCE
    assert torch.equal(sg.sample(logits[:1, :9], seed=5, position=3).token_ids[0], token_ids[:9])


def test_guidance_takes_other_logits_with_more_axes():
    rows = model_like(6, 50)
    found = sg.probs(rows.view(2, 3, 50), [sg.Guidance(rows.view(2, 3, 50) / 2, 2.0)])
    assert torch.equal(found.flatten(0, 1), sg.probs(rows, [sg.Guidance(rows / 2, 2.0)]))


def test_a_parameter_without_the_first_axes_is_refused():
    with pytest.raises(
        ValueError, match=r"first axes of the logits, \[2, 3, 9\], but has shape \[3\]"
    ):
        sg.sample(torch.zeros(2, 3, 9), top_p=torch.ones(3))


def test_it_is_one_graph_for_any_sizes():
    sample = sg.compile(lambda *x, **y: sg.sample(*x, **y), backend="eager")
    for batch, heads in ((2, 3), (4, 5)):
        logits, seeds = model_like(batch * heads, 900).view(batch, heads, -1), torch.arange(batch)
        options = {"top_p": torch.full((batch,), 0.9), "seed": seeds, "entropy": True}
        with torch.compiler.set_stance("default" if batch == 2 else "fail_on_recompile"):
            torch.testing.assert_close(sample(logits, **options), sg.sample(logits, **options))


@pytest.mark.parametrize("route", BACKENDS)
@pytest.mark.parametrize("mode", ["raw_logprobs", "processed_logprobs"])
def test_the_entropy_is_that_of_what_was_drawn_from(route, mode):
    logits, t = model_like(5, 3000), [0.7, 2.0, 0.0, 1.0, 1.0]
    logits[3, :4], logits[4, 0] = math.inf, math.nan
    rest = [sg.BannedTokens([7]), sg.TopP(0.95)]
    options = {"logprobs": 0, "logprobs_mode": mode, "inplace": True, "entropy": True}
    with backend(route):
        out = sg.sample_with(logits.clone(), [sg.Temperature(torch.tensor(t)), *rest], **options)

    expected = [reference.probs(logits[i], [sg.Temperature(t[i]), *rest]) for i in range(4)]
    entropies = [float(torch.special.entr(each).sum()) for each in expected]
    assert out.entropy.tolist() == pytest.approx([*entropies, 0], abs=1e-5)
    assert len(sg.sample(logits)) == 5


@pytest.mark.parametrize("route", BACKENDS)
def test_the_redraw_is_one_distribution_with_exact_logprobs(route):
    logits = torch.tensor([[0.4, 0.3, 0.15, 0.1, 0.05]]).log()
    stages = [sg.Temperature(0.5), sg.TopK(2), sg.BannedTokens([4])]
    stages += [sg.RepetitionAware([1, 1, 0, 1, 0], window=3, repeats=2)]
    # The first draw gives token 0 with 0.16 / 0.25, and only that token is repeated.
    expected = (
        torch.tensor([0, 0.36, 0, 0, 0]) + 0.64 * torch.tensor([0.4, 0.3, 0.15, 0.1, 0]) / 0.95
    )
    with backend(route):
        out = sg.sample_with(logits, stages, logprobs=4, logprobs_mode="processed_logprobs")
        torch.testing.assert_close(sg.probs(logits, stages)[0], expected)
    assert out.logprobs.token_ids[0, 1:].tolist() == [1, 0, 2, 3]
    torch.testing.assert_close(out.logprobs.values[0, 1:], expected[[1, 0, 2, 3]].log())
    torch.testing.assert_close(sg.trace(logits, stages).stages[-1].after[0, 1:3], expected[:2])


SPEECH = P(top_k=5, top_p=0.8, repetition_penalty=1.2, penalty_range=4, ras_window=3, seed=9)


def frame(number, batch=1):
    return model_like(batch * 3, 40).view(batch, 3, 40) + torch.eye(40)[number]


@pytest.mark.parametrize("is_fixed", [False, True])
def test_a_sampler_with_heads_draws_what_the_function_does(is_fixed):
    sampler, history = sg.Sampler(40, heads=3, max_requests=1), torch.arange(6).view(1, 3, 2)
    sampler.add("a", SPEECH, history[0])
    fixed, bitmask = sampler.fixed_step(2), torch.full((2, 2), -2, dtype=torch.int32)
    fixed.assign([None, "a"])
    for position in range(12):
        logits = frame(position, 2)
        stages = [sg.GrammarMask(bitmask[1:]), sg.Penalties([], history, 1.2, window=4)]
        stages += [sg.TopK(5), sg.TopP(0.8), sg.RepetitionAware(history, 3)]
        expected = sg.sample_with(logits[1:], stages, seed=9, position=position).token_ids
        out = (
            fixed(logits, bitmask=bitmask)
            if is_fixed
            else sampler(logits, [None, "a"], bitmask=bitmask)
        )
        assert out.valid.tolist() == [[False] * 3, [True] * 3]
        assert torch.equal(out.token_ids[1:], expected)
        history = torch.cat([history, expected[..., None]], dim=2)
    assert sampler.finished(["a"]).lengths.tolist() == [[12] * 3]


def test_a_request_with_heads_is_forked_edited_and_saved_as_one():
    sampler = sg.Sampler(40, heads=3, max_requests=2)
    sampler.add("a", SPEECH, [1, 2])
    sampler.append("a", [[3], [4], [5]])
    first = [sampler(frame(n), ["a"]).token_ids for n in range(6)]
    sampler.fork("a", "b")
    sampler.rewind("a", 5)
    sampler.resume(json.loads(json.dumps(sampler.suspend("a"))), "c")
    sampler.load_state_dict(sampler.state_dict())

    assert all(torch.equal(sampler(frame(n), ["c"]).token_ids, first[n]) for n in range(1, 6))
    assert sampler.finished(["b", "c"]).lengths.tolist() == [[7] * 3] * 2
    with pytest.raises(ValueError, match="must have 1 heads, but has 3"):
        sg.Sampler(40).resume(sampler.suspend("b"))


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda s: s.add("b", P(), [], [[1], [2], [40]]), "output_ids must be a flat list of ids"),
        (lambda s: s.append("a", [[1], [2], [40]]), "token_ids must be a flat list of ids"),
        (lambda s: s.append("a", [1, 2, 3]), "for each of the 3 heads, but has 3 ids"),
        (lambda s: s.add("b", P(), [[1], [2]]), "for each of the 3 heads, but has 2 lists"),
        (lambda s: s.add("a", P()), "must be new, but 'a' is live"),
        (lambda s: s(frame(0)[0], ["a"]), r"logits must have shape \[1, 3, vocab\]"),
        (lambda s: s.trace(frame(0), "a"), "trace needs a Sampler with no heads, but heads is 3"),
    ],
)
def test_a_call_that_fails_for_one_head_changes_none(call, message):
    sampler = sg.Sampler(40, heads=3, max_requests=2)
    sampler.add("a", SPEECH)
    before = sampler.state_dict()
    with pytest.raises(ValueError, match=message):
        call(sampler)
    assert sampler.state_dict() == before
    sampler.add("b", SPEECH)


def test_an_interrupt_between_the_heads_of_a_fork_undoes_it():
    sampler, fork = sg.Sampler(40, heads=3), RequestPool.fork
    sampler.add("a", SPEECH)
    before = copy.deepcopy(sampler.state_dict())

    def first_only(pool, parent, key):
        if key != "b":
            raise KeyboardInterrupt
        fork(pool, parent, key)

    with mock.patch.object(RequestPool, "fork", first_only), pytest.raises(KeyboardInterrupt):
        sampler.fork("a", "b")
    assert sampler.state_dict() == before


def test_many_positions_need_no_temporary_as_wide_as_the_vocabulary():
    logits = model_like(16, 50000).view(1, 16, -1)
    call = partial(sg.sample, logits, 0.8, seed=1, logprobs=0, entropy=True)
    assert peak_bytes(call, logits.device) < 50000
