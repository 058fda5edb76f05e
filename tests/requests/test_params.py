import math
import pickle

import pytest

from sampling_graph import SamplingParams
from sampling_graph.requests.order import STEPS, settings_of
from sampling_graph.stages import Real


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"temprature": 1}, "'temprature' is not a sampling setting. Did you mean temperature?"),
        ({"top_p": -1}, "top_p must be greater than or equal to 0, but got -1."),
        ({"min_p": 5}, "min_p must be less than or equal to 1, but got 5."),
        ({"top_k": 2.5}, "top_k must be a valid integer, but got 2.5."),
        ({"top_k": True}, "top_k must be a valid integer, but got True."),
        ({"temperature": "0.7"}, "temperature must be a valid number, but got '0.7'."),
        ({"temperature": math.nan}, "temperature must be a finite number, but got nan."),
        ({"presence_penalty": -3}, "presence_penalty must be greater than or equal to -2"),
        ({"seed": 2**64}, "seed must be less than 9223372036854775808"),
        ({"allowed_token_ids": []}, "allowed_token_ids must have at least 1 item, but got []."),
        ({"bad_words_token_ids": [[1], [-2]]}, "bad_words_token_ids[1][0] must be greater"),
        ({"logit_bias": {-1: 1}}, "logit_bias[-1] must be greater than or equal to 0"),
        ({"min_tokens": 9, "max_tokens": 3}, "min_tokens must be at most max_tokens, 3, but got 9"),
        ({"mirostat_mode": 2, "adaptive_target": 0.5}, "adaptive_target must be off"),
    ],
)
def test_a_bad_setting_is_named(settings, message):
    for make in (lambda: SamplingParams(**settings), lambda: SamplingParams.from_openai(settings)):
        with pytest.raises(ValueError, match=r"must|is not a") as caught:
            make()
        assert message in str(caught.value)


def test_a_chat_body_loads():
    body = {
        "model": "m",
        "messages": [{"role": "user", "content": "Hi"}],
        "stream": True,
        "stop": ["\n"],
        "temperature": 1,
        "top_p": None,
        "max_completion_tokens": 9,
        "logprobs": True,
        "top_logprobs": 3,
        "logit_bias": {"50256": -100},
        "dry_multiplier": 0.8,
    }
    assert SamplingParams.from_openai(body) == SamplingParams(
        max_tokens=9, logprobs=3, logit_bias={50256: -100.0}, dry_multiplier=0.8
    )


@pytest.mark.parametrize(("given", "expected"), [(False, None), (True, 0), (0, 0), (5, 5)])
def test_logprobs_is_a_flag_in_chat_and_a_count_in_completions(given, expected):
    assert SamplingParams.from_openai({"logprobs": given}).logprobs == expected


def test_top_logprobs_needs_logprobs():
    with pytest.raises(ValueError, match="top_logprobs is 2, so logprobs must be true"):
        SamplingParams.from_openai({"top_logprobs": 2})


def test_params_are_immutable_values_that_print_what_was_changed():
    params = SamplingParams(top_k=5, stop_token_ids=[1])

    assert repr(params) == "SamplingParams(top_k=5, stop_token_ids=(1,))"
    assert pickle.loads(pickle.dumps(params)) == params
    with pytest.raises(ValueError, match="frozen"):
        params.top_k = 6


def test_a_copy_is_checked_and_equal_params_hash_alike():
    params = SamplingParams(top_p=0.9, logit_bias={1: 2.0})
    assert len({params, params.model_copy(), params.model_copy(update={"top_k": 5})}) == 2
    with pytest.raises(ValueError, match="top_p must be"):
        params.model_copy(update={"top_p": 90})


# `Sampler.rewind` gives that step its values.
FROM_SETTINGS = [step for name, step in STEPS.items() if name != "rewind-ban"]
DECLARED = [each for step in FROM_SETTINGS for _, each in step.parameters if each.is_setting]
# These choose among steps, or are for the engine.
WITHOUT_STAGE = {"seed", "n", "max_tokens", "ignore_eos", "logprobs", "prompt_logprobs"}
WITHOUT_STAGE |= {"temperature_last", "mirostat_mode", "order", "watermark"}
# A request has OpenAI's limits on the penalties, and no negative value that means off.
NARROWER = {"frequency_penalty", "presence_penalty", "nsigma", "mirostat_tau"}


def test_the_fields_are_those_that_the_stages_declare():
    assert set(SamplingParams.model_fields) == {each.request for each in DECLARED} | WITHOUT_STAGE


def test_by_default_every_step_is_off():
    settings = settings_of(SamplingParams())
    assert [step.name for step in STEPS.values() if step.is_used(step.values(settings))] == []


@pytest.mark.parametrize(
    "declared", [each for each in DECLARED if isinstance(each, Real)], ids=lambda each: each.request
)
def test_a_field_accepts_just_what_its_stage_accepts(declared):
    def accepts(check, value):
        try:
            check(value)
        except ValueError:
            return False
        return True

    for value in (
        -51.0,
        -50.0,
        -2.5,
        -1.0,
        -0.5,
        0.0,
        1e-30,
        0.5,
        0.99,
        1.0,
        2.5,
        50.0,
        51.0,
        1e30,
    ):
        as_field = accepts(lambda x: SamplingParams(**{declared.request: x}), value)
        as_parameter = accepts(declared.check, value)
        assert as_field == as_parameter or (as_parameter and declared.request in NARROWER), value
