"""Requests as clients send them to OpenAI's, vLLM's and llama.cpp's servers."""

import numpy as np
import pytest
import torch
from openai.types.chat.completion_create_params import CompletionCreateParamsStreaming as Chat
from openai.types.completion_create_params import CompletionCreateParamsStreaming as Completion
from transformers import AutoTokenizer

import sampling_graph as sg

P = sg.SamplingParams


@pytest.fixture(scope="module")
def tokenizer():
    return AutoTokenizer.from_pretrained("distilbert/distilgpt2")


def tokens(params, logits, prompt=(), count=60, bitmask=None, **options):
    s = sg.Sampler(len(logits), compile=False, **options)
    s.add(0, params, prompt)
    outs = [s(torch.tensor([logits]).float(), [0], bitmask=bitmask) for _ in range(count)]
    return [int(out.token_ids) if out.valid else None for out in outs]


@pytest.mark.parametrize("field", sorted({*Chat.__annotations__, *Completion.__annotations__}))
def test_every_field_of_the_openai_package_is_taken(field):
    params = P.from_openai({field: {"1": 1} if field == "logit_bias" else 1} | {"logprobs": True})
    name = {"max_completion_tokens": "max_tokens", "top_logprobs": "logprobs"}.get(field, field)
    assert name in params.model_fields_set or name not in P.model_fields


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (
            {"echo": True, "logprobs": 2, "max_tokens": 0},
            {"logprobs": 2, "prompt_logprobs": 2, "max_tokens": 0},
        ),
        (
            {"echo": True, "logprobs": True, "top_logprobs": 1},
            {"logprobs": 1, "prompt_logprobs": 1},
        ),
        ({"echo": True}, {}),
        ({"top_k": 50.0, "seed": np.int64(5)}, {"top_k": 50, "seed": 5}),
        (
            {"top_p": np.float32(0.5), "stop_token_ids": np.array([1])},
            {"top_p": 0.5, "stop_token_ids": [1]},
        ),
        ({"logprobs": True, "top_logprobs": -1}, {"logprobs": -1}),
        ({"n": 2, "top_k": 1, "use_beam_search": False}, {"n": 2, "top_k": 1}),
        ({"vllm_xargs": {"tfs": 0.9, "theirs": 1}}, {"tfs": 0.9}),
        ({"n_predict": -1, "n_probs": 3, "top_n_sigma": -1, "id_slot": 0}, {"logprobs": 3}),
        ({"repeat_penalty": 1.5, "repeat_last_n": -1}, {"repetition_penalty": 1.5}),
        ({"repeat_penalty": 1.5, "repeat_last_n": 0}, {}),
        ({"temperature": 1, "dynatemp_range": 2}, {"dynatemp_max": 3}),
        ({"mirostat": 2, "top_k": 40}, {"mirostat_mode": 2}),
        ({"logit_bias": [[1, 0.5], [2, False]]}, {"logit_bias": {1: 0.5, 2: -100}}),
        (
            {"logit_bias": [[2, False], [2, 1], [3, 1], [3, -100]]},
            {"logit_bias": {2: -100, 3: -100}},
        ),
        ({"samplers": "k", "adaptive_target": 0.1}, {"order": ["top_k"]}),
        ({"samplers": "ak", "adaptive_target": 0.1}, {"order": ["top_k"], "adaptive_target": 0.1}),
        ({"mirostat": 1, "dynatemp_range": 0.5}, {"mirostat_mode": 1}),
        ({"logprobs": True, "top_logprobs": np.int64(2)}, {"logprobs": 2}),
        ({"samplers": "mk", "top_p": 0.5, "top_k": 3}, {"top_k": 3, "order": ["min_p", "top_k"]}),
        ({"watermarking": False}, {"watermark": False}),
    ],
)
def test_a_body_means_what_its_server_takes_it_to_mean(body, expected):
    assert P.from_openai(body) == P(**expected)


@pytest.mark.parametrize("strict", [True, False])
@pytest.mark.parametrize(
    "body",
    [
        {"use_beam_search": True},
        {"logprob_token_ids": [1]},
        {"bad_words": ["a"]},
        {"logit_bias": {"the": 1}},
        {"dry_sequence_breakers": ["\n"], "dry_multiplier": 1},
        {"top_logprobs": "2"},
        {"samplers": 5},
    ],
)
def test_what_cannot_be_honoured_is_refused_by_name(body, strict):
    with pytest.raises(ValueError, match=f"^{next(iter(body))} must"):
        P.from_openai(body, strict=strict)


def test_an_unknown_key_is_passed_over_only_if_asked():
    assert P.from_openai({"colour": 1, "top_k": 2}, strict=False) == P(top_k=2)
    with pytest.raises(ValueError, match=r"^'colour' is not a sampling setting\.$"):
        P.from_openai({"colour": 1})
    with pytest.raises(ValueError, match="'self' is not a sampling setting"):
        P.from_openai({"self": 1})


def test_all_logprobs_can_be_allowed():
    s = sg.Sampler(50, max_logprobs=-1, compile=False)
    s.add(0, P.from_openai({"logprobs": True, "top_logprobs": -1}))
    assert s(torch.zeros(1, 50), [0]).logprobs.values.shape == (1, 51)


@pytest.mark.parametrize(
    ("name", "hint"),
    [
        ("min_temp", "dynatemp_min"),
        ("repeat_last_n", "penalty_range"),
        ("rep_pen", "repetition_penalty"),
        ("bad_words", "bad_words_token_ids"),
        ("topk", "top_k"),
        ("top_q", None),
        ("min_length", None),
        ("rep_pen_slope", None),
    ],
)
def test_a_hint_is_right_or_absent(name, hint):
    with pytest.raises(ValueError, match="is not a sampling setting") as caught:
        P(**{name: 1})
    assert str(caught.value).endswith(f"Did you mean {hint}?" if hint else "setting.")


def test_text_becomes_ids_as_in_vllm_and_llama_cpp(tokenizer):
    body = {"bad_words": ["blue"], "dry_sequence_breakers": ["\n", "###?"], "logit_bias": {" a": 2}}

    params = P.from_openai(body, tokenizer=tokenizer)

    assert [tokenizer.decode(each) for each in params.bad_words_token_ids] == ["blue", " blue"]
    assert [tokenizer.decode(each) for each in params.dry_sequence_breaker_ids] == [
        "\n",
        "\n\n",
        "\n\xa0",
    ]
    spelt = {tokenizer.decode(each) for each in params.dry_breaker_sequences}
    assert {"###?", " ###?"} <= spelt
    assert all(each.endswith("###?") for each in spelt)
    assert P.from_openai({"vllm_xargs": body}, tokenizer=tokenizer) == params
    assert params.logit_bias == {tokenizer.encode(" a")[0]: 2}


def test_top_p_of_zero_keeps_the_best():
    assert set(tokens(P.from_openai({"top_p": 0}), [0, 2, 1])) == {1}


def test_echo_with_no_output_scores_the_prompt_and_is_finished():
    s = sg.Sampler(3, compile=False)
    s.add(0, P.from_openai({"echo": True, "logprobs": 2, "max_tokens": 0}), [0, 2, -200])
    out = s(torch.tensor([[0.0, 2, 1]] * 2), [sg.PromptRow(0, 0), sg.PromptRow(0, 1)])
    assert (out.logprobs.token_ids[0].tolist(), out.valid.tolist()) == ([2, 1, 2], [True, False])
    assert s.finished([0]).reasons == sg.Finish.MAX_TOKENS


@pytest.mark.parametrize("placeholder", [3, -200, 2**40])
def test_a_placeholder_in_a_prompt_is_padding(placeholder):
    params = P(seed=1, repetition_penalty=3, penalty_range=3, dry_multiplier=2)
    prompt = [0, placeholder, 1, 0, placeholder]
    assert tokens(params, [3, 2, 1], prompt) == tokens(params, [3, 2, 1], [0, 1, 0])


@pytest.mark.parametrize("ban", [{"logit_bias": {2: -100}}, {"sequence_bias": [([2], -np.inf)]}])
@pytest.mark.parametrize("later", [{"adaptive_target": 0.3}, {"temperature": 1e3}, {"skew": 50}])
def test_no_stage_revives_a_token_at_minus_100(ban, later):
    assert set(tokens(P(seed=0, **ban, **later), [5, 0, 0])) <= {0, 1}


@pytest.mark.parametrize("order", ["vllm", "transformers", "llama.cpp"])
def test_min_tokens_gives_way_where_only_the_end_is_allowed(order):
    def first(bits, **settings):
        options = {"bitmask": torch.tensor([[bits]]).int(), "eos_token_ids": [2], "order": order}
        return tokens(P(min_tokens=5, **settings), [0, 0, 9], count=1, **options)

    assert first(0b100) == first(0b111, allowed_token_ids=[2]) == [2]
    assert first(0b101) == [0]


def test_each_request_of_a_batch_gets_its_own_order():
    s = sg.Sampler(3, return_kept=True, compile=False)
    for key, order in enumerate([None, "llama.cpp", ["top_p", "temperature"], ["xtc", "top_p"]]):
        s.add(key, P(temperature=0.5, top_p=0.75, order=order))
    kept = s(torch.tensor([[0.6, 0.3, 0.1]] * 4).log(), [0, 1, 2, 3]).kept
    assert kept.flatten().tolist() == [0b1, 0b11, 0b11, 0b1]
    with pytest.raises(ValueError, match=r"order\[0\] is 'topk'"):
        s.add(4, P(order=["topk"]))
