"""The stages that vLLM lacks, under the V2 runner, against the float64 reference."""

import pytest
import torch
from vllm import SamplingParams
from vllm.exceptions import VLLMValidationError
from vllm.v1.worker.gpu.sample import logits_processor

import sampling_graph as sg
from sampling_graph.compat.vllm._settings import KEYS
from sampling_graph.testing import SIGNIFICANCE, fit, reference
from tests.vllm.v2.runner import OUTPUT, PROCESSOR, PROMPT, ROW, VOCAB, Runner

HEAT, HISTORY = sg.Temperature(0.8), PROMPT + OUTPUT


def cases(history):
    """`extra_args`, and the stages that they stand for at temperature 0.8."""
    return [
        ({"for_another_plugin": 1}, [HEAT]),
        ({"custom_token_bans": [0, 5]}, [sg.BannedTokens([0, 5]), HEAT]),
        ({"no_repeat_ngram_size": 2}, [sg.NoRepeatNGram(history, 2), HEAT]),
        ({"sequence_bias": "[[[2, 7], 3.0]]"}, [sg.SequenceBias(history, [[2, 7]], [3.0]), HEAT]),
        ({"dry_multiplier": 2, "dry_base": 3.0}, [sg.DRY(history, 2.0, 3.0), HEAT]),
        ({"nsigma": 1.0}, [HEAT, sg.TopNSigma(1.0)]),
        ({"p_less": 1}, [HEAT, sg.PLess()]),
        ({"top_h": 0.6}, [HEAT, sg.TopH(0.6)]),
        ({"top_a": 1.0}, [HEAT, sg.TopA(1.0)]),
        ({"tfs": 0.8}, [HEAT, sg.TailFree(0.8)]),
        ({"eta_cutoff": 0.01}, [HEAT, sg.Eta(0.01)]),
        ({"epsilon_cutoff": 0.5, "min_keep": 3}, [HEAT, sg.Epsilon(0.5, min_keep=3)]),
        ({"typical_p": 0.5}, [HEAT, sg.Typical(0.5)]),
        ({"smoothing_factor": 0.3}, [HEAT, sg.Smoothing(0.3)]),
        ({"xtc_probability": 1, "xtc_threshold": 0.08}, [HEAT, sg.XTC(0.08, 1.0)]),
        ({"skew": 0.5}, [HEAT, sg.Skew(0.5)]),
        ({"dynatemp_min": 0.5, "dynatemp_max": 2}, [sg.DynamicTemperature(0.5, 2.0)]),
    ]


STATEFUL = [{"mirostat_mode": 1}, {"mirostat_mode": 2, "mirostat_tau": 2}, {"adaptive_target": 0.1}]


def request(extra_args, **settings):
    return {"temperature": 0.8, "extra_args": extra_args, **settings}


def assert_same_probs(logits, stages):
    expected = reference.softmax(reference.logits_after(ROW, stages)).float()
    torch.testing.assert_close(logits.softmax(dim=0), expected)


def test_every_setting_is_a_key_unless_vllm_has_its_own():
    theirs = set(SamplingParams.__struct_fields__) | {"bad_words_token_ids"}
    theirs |= {"thinking_start_ids", "thinking_end_ids", "watermark"}

    missing = sg.SamplingParams.model_fields.keys() - theirs - set(KEYS)

    assert missing == {"guidance_scale", "order", "penalty_range", "thinking_wrap_up_ids"}


@pytest.mark.parametrize(
    ("is_ours", "processors"),
    [(True, []), (False, [PROCESSOR]), (True, [PROCESSOR])],
    ids=["sampler", "processor", "both"],
)
def test_each_row_gets_its_own_stages_and_sees_the_drafts_before_it(is_ours, processors):
    runner = Runner(is_ours, size=20, drafts=2, processors=processors)
    slots = runner.add(*[request(extra) for extra, _ in cases(HISTORY)])
    drafts = [[[3], [3, 4], [3, 2], [7, 2], [3, 4], []][row % 6] for row in range(len(slots))]

    plain, verified = runner.processed(slots), iter(runner.processed(slots, drafts))

    for index, own in enumerate(drafts):
        assert_same_probs(plain[index], cases(HISTORY)[index][1])
        for count in range(len(own) + 1):
            assert_same_probs(next(verified), cases(HISTORY + own[:count])[index][1])


def test_our_filters_take_their_places_among_vllms():
    settings = {"top_k": 30, "top_p": 0.9, "min_p": 0.001, "temperature": 2.0}
    ours = [{"nsigma": 4, "typical_p": 0.5}, {"temperature_last": True}, {"min_keep": 35}]
    ours += [{"ras_window": 3}]
    runner, heat, cut = Runner(), sg.Temperature(2.0), [sg.MinP(0.001), sg.TopK(30), sg.TopP(0.9)]

    found = runner.processed(runner.add(*[request(each, **settings) for each in ours]))

    assert_same_probs(found[0], [heat, sg.TopNSigma(4.0), *cut, sg.Typical(0.5)])
    assert_same_probs(found[1], [*cut, heat])
    assert_same_probs(found[2], [heat, sg.TopK(35)])
    assert_same_probs(found[3], [heat, *cut, sg.RepetitionAware(HISTORY, 3)])


def test_draws_follow_the_stages():
    runner, (extra, stages) = Runner(size=600), cases(HISTORY)[14]
    slots = runner.add(*[request(extra, seed=seed) for seed in range(600)])

    drawn = runner.sample(slots).sampled_token_ids[:, 0]

    scores = reference.logits_after(ROW, stages)
    assert fit(drawn, reference.softmax(scores)) > SIGNIFICANCE
    assert fit(drawn, reference.softmax(scores * 1.5)) < SIGNIFICANCE


def expected_text(extra, length):
    """As `sample_with` draws it, handing the state on."""
    stage = {1: sg.MirostatV1, 2: sg.Mirostat, None: sg.AdaptiveP}[extra.get("mirostat_mode")]
    values = (0.1, 0.9) if stage is sg.AdaptiveP else (extra.get("mirostat_tau", 5.0), 0.1)
    state, text = None, []
    for position in range(len(HISTORY) - 1, len(HISTORY) - 1 + length):
        out = sg.sample_with(ROW[None], [HEAT, stage(*values, state)], seed=5, position=position)
        state = out.state[0]
        text.append(out.token_ids.item())
    return text, state


@pytest.mark.parametrize("drafts", [0, 3])
def test_a_stage_with_state_learns_from_just_the_tokens_that_are_emitted(drafts):
    runner = Runner(drafts=drafts, return_sampling_mask=not drafts)
    _, *slots = everyone = runner.add({}, *[request(each, seed=5) for each in STATEFUL])
    texts = [expected_text(each, 16)[0] for each in STATEFUL]

    runner.sample(everyone, unread=3)
    for step in range(4):
        done = [len(runner.tokens(slot)) - len(HISTORY) for slot in slots]
        # All drafts are right, or the second is wrong, or there is only one.
        right = [text[n : n + drafts] for text, n in zip(texts, done, strict=True)]
        kinds = [[each, [*each[:1], 499, *each[2:]], each[:1]] for each in right]
        proposed = [[], *[each[(step + row) % 3] for row, each in enumerate(kinds)]]
        runner.step(everyone, proposed if drafts else None)

    for slot, extra, state in zip(slots, STATEFUL, runner.sampler._state[slots], strict=True):
        found = runner.tokens(slot)[len(HISTORY) :]
        assert len(found) >= (10 if drafts else 4)
        torch.testing.assert_close((found, state[None]), expected_text(extra, len(found)))


def test_a_slot_forgets_its_last_request():
    runner = Runner(size=1)
    runner.remove(*runner.add(request({"custom_token_bans": [0], "mirostat_mode": 2})))

    assert torch.equal(runner.processed(runner.add({}))[0], ROW)


def test_a_bad_setting_is_logged_and_the_good_ones_still_hold(caplog):
    runner = Runner()
    extra = {"typical_p": 2, "custom_token_bans": [0, VOCAB], "sequence_bias": "[[", "nsigmas": 1}

    (found,) = runner.processed(runner.add(request(extra)))

    assert_same_probs(found, [sg.BannedTokens([0]), HEAT])
    for problem in ("typical_p must be", "sequence_bias must be a list", "Did you mean nsigma"):
        assert problem in caplog.text


def test_the_processor_refuses_a_bad_setting_at_the_door():
    check = logits_processor.build_custom_logits_processors_params_validator([PROCESSOR])

    check(SamplingParams(**request(STATEFUL[0])))
    with pytest.raises(VLLMValidationError, match=r"typical_p must be .* 1, but got 2"):
        check(SamplingParams(**request({"typical_p": 2})))
    for key, message in (("penalty_range", "not supported"), ("tfs_z", "Did you mean tfs")):
        with pytest.raises(VLLMValidationError, match=message):
            check(SamplingParams(extra_args={key: 1}))
