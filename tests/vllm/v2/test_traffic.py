"""Requests that come and go, in an engine with a `Mirror` and in one that makes plain calls."""

import random
from unittest import mock

import pytest
import torch
from vllm import SamplingParams
from vllm.v1.worker.gpu.input_batch import InputBatch, InputBuffers
from vllm.v1.worker.gpu.sample.logits_processor import LogitsProcessor

import sampling_graph as sg
from tests.vllm.v2.runner import CPU, ROW, VOCAB, Runner
from tests.vllm.v2.test_extras import HISTORY, STATEFUL, cases
from tests.vllm.v2.test_sampler import EDITS, FILTERS, GREEDY, MIXED

PENALTIES = {name: value for name, value in EDITS.items() if name.endswith("penalty")}
EXTRAS = [extra for extra, _ in cases(HISTORY)] + STATEFUL
EXTRAS += [{"ras_window": 4}, {"xtc_probability": 0.5}, {"temperature_last": 1, "min_keep": 5}]
EXTRAS += [{"custom_token_bans": [0, VOCAB], "sequence_bias": [[[VOCAB, 1], 9], [[2], 1]]}]


def mirrored(**options):
    runner = Runner(logprobs_mode="raw_logprobs", **options)
    assert runner.sampler._mirror is not None
    return runner


def warm_up(runner, size):
    """As vLLM does: rows of no request, then requests that have no tokens, then real ones."""
    batch = InputBatch.make_dummy(size, size, InputBuffers(size, size, CPU))
    runner.sampler(ROW.repeat(size, 1), batch)
    for slot in range(size):
        runner.sampler.add_request(slot, SamplingParams.for_sampler_warmup())
    runner.sampler.apply_staged_writes()
    runner.sampler(ROW.repeat(size, 1), batch)
    slots = runner.add(GREEDY, PENALTIES)
    runner.step(slots)
    for slot in slots:
        runner.remove(slot)


def traffic(runner, steps, size=4):
    """Each step's tokens. Every kind of request joins, some after a part of their prompt."""
    choice, live, emitted = random.Random(0), [], []
    for step in range(steps):
        if step % 3 == 0:
            if len(live) == size:
                runner.remove(live.pop(0))
            settings = choice.choice([*MIXED, PENALTIES, FILTERS | PENALTIES])
            settings = settings | {"extra_args": EXTRAS[step // 3 % len(EXTRAS)], "seed": step}
            live += runner.add(settings | {"logprobs": choice.choice([None, None, None, 2])})
            if step % 2:
                runner.sample(live[-1:], unread=3)
        batch = choice.sample(live, max(len(live) - step % 2, 1))
        emitted.append(runner.step(batch, logits=ROW.bfloat16()).sampled_token_ids.tolist())
    return emitted


@pytest.fixture(scope="module")
def tokens_of_200_steps():
    runner = mirrored(size=4)
    with torch.inference_mode():
        warm_up(runner, 4)
        with torch.compiler.set_stance("fail_on_recompile"):
            return traffic(runner, 200)


def test_200_steps_after_the_warm_up_compile_nothing(tokens_of_200_steps):
    assert len({token for step in tokens_of_200_steps for (token,) in step}) > 10
    with (
        torch.compiler.set_stance("fail_on_recompile"),
        pytest.raises(RuntimeError, match="compile"),
    ):
        sg.compile(sg.sample)(ROW[None])


def test_plain_calls_after_vllms_penalties_draw_the_same_and_compile_nothing(tokens_of_200_steps):
    runner = Runner(size=4)
    assert runner.sampler._mirror is None

    with torch.inference_mode():
        warm_up(runner, 4)
        with torch.compiler.set_stance("fail_on_recompile"):
            assert (
                traffic(runner, 3 * len(EXTRAS) + 8) == tokens_of_200_steps[: 3 * len(EXTRAS) + 8]
            )


def logits_that_we_get(runner, *settings):
    logits, forward = ROW.repeat(len(settings), 1).bfloat16(), sg.Sampler.forward
    with mock.patch.object(sg.Sampler, "forward", autospec=True, side_effect=forward) as draw:
        runner.sample(runner.add(*settings), logits=logits)
    return logits, draw.call_args.args[1]


def test_penalties_and_our_stages_make_no_copy_of_the_logits():
    settings = FILTERS | PENALTIES | {"logprobs": 3}, {"extra_args": {"dry_multiplier": 1}}

    given, found = logits_that_we_get(mirrored(), *settings)

    assert found is given


class Negate(LogitsProcessor):
    def apply(self, logits, ctx):
        return -logits


def test_a_plug_in_still_comes_after_the_penalties():
    theirs = Runner(False, processors=[Negate])

    _, found = logits_that_we_get(mirrored(processors=[Negate]), PENALTIES)

    expected = theirs.processed(theirs.add(PENALTIES), logits=ROW.bfloat16())
    torch.testing.assert_close(found, expected)
    assert not torch.equal(found[0], -ROW.bfloat16().float())


def test_values_past_our_ranges_end_no_worker():
    runner = mirrored()
    huge = {"top_k": 2**40, "repetition_penalty": 1e35}, {"repetition_penalty": 1e-35}

    out = runner.sample(runner.add(*[each | {"top_p": 1e-9} for each in huge]))

    assert out.sampled_token_ids.tolist() == [[0], [1]]
