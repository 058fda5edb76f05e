"""Our sampler against the V2 runner's own, whose Triton kernels run in the interpreter."""

from types import SimpleNamespace
from unittest import mock

import pytest
import torch
from vllm.v1.worker.gpu.sample.logprob import compute_topk_scores
from vllm.v1.worker.gpu.sample.sampler import Sampler as TheirSampler

import sampling_graph as sg
from sampling_graph.compat.vllm import Worker, _v2
from sampling_graph.testing import SIGNIFICANCE, fit
from tests.vllm.v2.runner import OUTPUT, PROMPT, ROW, Runner

MODES = ["raw_logprobs", "raw_logits", "processed_logprobs", "processed_logits"]
EDITS = {"logit_bias": {9: 2.5}, "min_tokens": 5, "stop_token_ids": [0], "frequency_penalty": 0.5}
EDITS |= {"presence_penalty": 0.3, "repetition_penalty": 1.3}
FILTERS = {"temperature": 0.7, "top_k": 40, "top_p": 0.9, "min_p": 0.02}
GREEDY = {"temperature": 0}
MIXED = [GREEDY, GREEDY | EDITS, {}, {"top_p": 0.8}, {"top_k": 300}, FILTERS, EDITS | FILTERS]
MIXED += [{"allowed_token_ids": [3, 77, 78]}, {"thinking_token_budget": 1}]
NARROW = [GREEDY, FILTERS, {"top_k": 7, "temperature": 2.0}]


def both(settings, **options):
    runners = Runner(**options), Runner(False, **options)
    return [(runner, runner.add(*settings)) for runner in runners]


@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16])
@pytest.mark.parametrize("mode", MODES)
def test_greedy_ids_logprobs_and_ranks_are_equal(mode, dtype):
    settings = [each | {"logprobs": 4} for each in (GREEDY, GREEDY | EDITS)]
    settings += [GREEDY | {"logprob_token_ids": [7, 499]}, {"top_k": 1, "logprobs": 1}]
    if mode.startswith("processed"):
        # Past the first, that row's likeliest tokens would all be tied at `-inf`.
        settings[-1] = GREEDY

    ours, theirs = (
        runner.sample(slots, logits=ROW.to(dtype))
        for runner, slots in both(settings, logprobs_mode=mode)
    )

    assert (
        ours.sampled_token_ids.tolist() == theirs.sampled_token_ids.tolist() == [[0], [9], [0], [0]]
    )
    assert ours.sampled_token_ids.dtype == theirs.sampled_token_ids.dtype
    torch.testing.assert_close(ours.logprobs_tensors, theirs.logprobs_tensors)


@pytest.mark.parametrize("settings", [MIXED, NARROW], ids=["mixed", "narrow"])
def test_kept_sets_and_scores_are_equal(settings):
    settings = [each | {"logprobs": 2} for each in settings]
    (ours, slots), (theirs, _) = both(settings, return_sampling_mask=True)

    found, expected = ours.sample(slots), theirs.sample(slots)

    for name in ("packed_mask", "counts"):
        kept = [getattr(each.sampling_mask_tensors, name) for each in (found, expected)]
        assert torch.equal(*kept)
    scores = theirs.processed(slots)
    torch.testing.assert_close(ours.processed(slots), scores)
    drawn = scores.gather(1, found.sampled_token_ids)
    logprobs = found.logprobs_tensors.logprobs
    torch.testing.assert_close(logprobs[:, :1], drawn - scores.logsumexp(dim=1, keepdim=True))
    torch.testing.assert_close(logprobs[:, 1:], expected.logprobs_tensors.logprobs[:, 1:])
    assert found.logprobs_tensors.selected_token_ranks.tolist() == (scores >= drawn).sum(1).tolist()


@pytest.mark.parametrize("mode", ["raw_logprobs", "processed_logprobs"])
@pytest.mark.parametrize("settings", [{}, FILTERS, {"top_p": 0.8, "temperature": 1.3}])
def test_draws_follow_vllms_distribution(settings, mode):
    ours, theirs = Runner(size=100, logprobs_mode=mode), Runner(False)
    slots = ours.add(*[settings | {"seed": seed} for seed in range(100)])
    scores = theirs.processed(theirs.add(settings))[0].double()

    # Each row has one seed, so its position makes the draws differ.
    batch, drawn = ours.batch(slots), []
    for position in range(40):
        layout = batch.expanded_idx_mapping, batch.idx_mapping, batch.idx_mapping_np
        layout += batch.positions + position, batch.input_ids, batch.expanded_local_pos
        layout += (batch.seq_lens_cpu_upper_bound.numpy() + position,)
        drawn.append(ours.sampler.sample(ROW.repeat(100, 1), *layout)[0])

    assert fit(torch.cat(drawn), scores.softmax(dim=0)) > SIGNIFICANCE
    assert fit(torch.cat(drawn), (scores * 1.4).softmax(dim=0)) < SIGNIFICANCE


@pytest.mark.parametrize("mode", ["raw_logprobs", "processed_logprobs"])
def test_a_seed_keeps_its_tokens_from_release_to_release(mode):
    runner = Runner(logprobs_mode=mode)
    slots, first = runner.add({"seed": 3}), len(PROMPT + OUTPUT) - 1
    for position in range(first, first + 6):
        expected = sg.sample(ROW[None], seed=3, position=position).token_ids
        assert runner.step(slots).sampled_token_ids[0] == expected


def test_a_seeded_request_draws_the_same_in_any_batch():
    def text(*others):
        runner = Runner()
        slots = runner.add(*others, FILTERS | EDITS | {"seed": 3})
        return [runner.step(slots).sampled_token_ids[-1].item() for _ in range(6)]

    alone = text()

    assert alone == text({}, GREEDY, {"extra_args": {"typical_p": 0.5}})
    assert len(set(alone)) > 2


def test_the_logprobs_of_a_mixed_batch_are_vllms_for_our_tokens():
    runner = Runner(logprobs_mode="raw_logprobs")
    slots = runner.add(*[each | {"logprobs": row % 4} for row, each in enumerate(MIXED)])

    with mock.patch.object(_v2.theirs, "compute_topk_scores", side_effect=AssertionError):
        out = runner.sample(slots)

    expected = compute_topk_scores(ROW.repeat(len(slots), 1), 3, out.sampled_token_ids[:, 0])
    torch.testing.assert_close(out.logprobs_tensors, expected)


def test_drafts_are_verified_against_the_same_scores():
    settings = [each | {"seed": 1, "logprobs": 1} for each in MIXED]
    drafts = [[0, 0, 1], [9, 3], [], [0], [1, 1, 1], [0, 499], [9, 9, 9], [3], [400]]
    (ours, slots), (theirs, _) = both(settings, drafts=3)

    found, expected = ours.sample(slots, drafts), theirs.sample(slots, drafts)

    torch.testing.assert_close(ours.processed(slots, drafts), theirs.processed(slots, drafts))
    assert ours.rejection_sampler.sampler is ours.sampler
    assert found.num_sampled.tolist() == expected.num_sampled.tolist()
    assert found.num_sampled[0] == 3
    for row, count in enumerate(found.num_sampled):
        assert torch.equal(*[each.sampled_token_ids[row, :count] for each in (found, expected)])
    torch.testing.assert_close(found.logprobs_tensors, expected.logprobs_tensors)


def loaded(runner):
    worker = Worker.__new__(Worker)
    worker.model_runner = runner
    with mock.patch.object(Worker.__base__, "load_model", autospec=True) as load:
        worker.load_model()
    load.assert_called_once()
    return runner


def test_the_worker_puts_our_sampler_in_place():
    runner = loaded(Runner(False, drafts=1))

    assert isinstance(runner.sampler, _v2.Sampler)
    assert runner.rejection_sampler.sampler is runner.sampler
    assert loaded(SimpleNamespace(sampler=None)).sampler is None


def test_a_sampler_of_another_kind_is_refused():
    class Diffusion(TheirSampler):
        pass

    with pytest.raises(ValueError, match=r"worker_cls replaces .* but this engine has Diffusion"):
        loaded(SimpleNamespace(sampler=Diffusion.__new__(Diffusion)))
