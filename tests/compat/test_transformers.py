"""Inside the real `generate`, with distilgpt2."""

import re
from pathlib import Path

import pytest
import torch
import transformers

import sampling_graph as sg
from sampling_graph.compat.transformers import logits_processor, sampling

P = sg.SamplingParams
PROMPTS = ["Once upon a time there was a", "The", "My dog is"]


@pytest.fixture(scope="module")
def tokenizer():
    name = "distilbert/distilgpt2"
    return transformers.AutoTokenizer.from_pretrained(
        name, padding_side="left", pad_token="<|endoftext|>"
    )


@pytest.fixture(scope="module")
def generate(tokenizer):
    model = transformers.AutoModelForCausalLM.from_pretrained("distilbert/distilgpt2")

    def call(prompts, **options):
        inputs = tokenizer(prompts, return_tensors="pt", padding=True)
        options = {"max_new_tokens": 8, "pad_token_id": tokenizer.pad_token_id, **options}
        with torch.compiler.set_stance("force_eager"):
            return model.generate(**inputs, **options)[:, inputs.input_ids.shape[1] :].tolist()

    return call


@pytest.mark.parametrize("options", [{}, {"repetition_penalty": 1.5, "suppress_tokens": [262]}])
def test_greedy_output_is_transformers_own(generate, options):
    expected = generate(PROMPTS, **options)

    assert generate(PROMPTS, custom_generate=sampling(), **options) == expected
    assert generate(PROMPTS, custom_generate=sampling(P(temperature=0)), **options) == expected
    hot = sampling(P(temperature=1.5, seed=1), [1, 2, 3])
    assert generate(PROMPTS, custom_generate=hot, do_sample=False, **options) == expected
    assert generate(PROMPTS, custom_generate=hot, **options) != expected


def test_a_seeded_prompt_draws_the_same_alone_and_in_a_left_padded_batch(generate):
    # A penalty on the padding token would show, since it is the favourite here.
    params = P(top_p=0.9, repetition_penalty=5.0, logit_bias={50256: 9.0}, ignore_eos=True)

    together = generate(PROMPTS, custom_generate=sampling(params, [1, 2, 3]))

    alone = [
        generate([p], custom_generate=sampling(params, [i + 1]))[0] for i, p in enumerate(PROMPTS)
    ]
    assert together == alone


def test_the_default_top_k_stays_out_and_a_chosen_one_counts(generate):
    def distinct(**options):
        ours = sampling(P(temperature=50.0, seed=0))
        rows = generate(
            ["The"],
            custom_generate=ours,
            do_sample=True,
            max_new_tokens=1,
            num_return_sequences=120,
            **options,
        )
        return len(set(map(tuple, rows)))

    assert distinct() > 110
    assert 35 < distinct(top_k=50) <= 50
    assert 35 < distinct(generation_config=transformers.GenerationConfig(top_k=50)) <= 50


def test_streamers_and_stopping_criteria_are_honoured(generate, tokenizer):
    ours = sampling(P(no_repeat_ngram_size=1, seed=3))
    (whole,) = generate(["The"], custom_generate=ours)
    streamer = transformers.TextIteratorStreamer(tokenizer, skip_prompt=True, timeout=5)
    stop = [transformers.EosTokenCriteria(whole[3])]

    stopped = generate(["The"], custom_generate=ours, streamer=streamer, stopping_criteria=stop)

    assert stopped == [whole[:4]]
    assert "".join(streamer) == tokenizer.decode(whole[:4])
    for more in ({"stop_token_ids": [whole[3]]}, {"max_tokens": 4}):
        assert (
            generate(["The"], custom_generate=sampling(P(no_repeat_ngram_size=1, seed=3, **more)))
            == stopped
        )


@pytest.mark.parametrize(
    ("arguments", "options", "message"),
    [
        ([P(logprobs=1)], {}, "params.logprobs is 1, so return_dict_in_generate must be True"),
        (
            [P(logprobs=1)],
            {"output_scores": True, "return_dict_in_generate": True},
            "params.logprobs must be None with output_scores",
        ),
        ([P(max_tokens=0)], {}, "params.max_tokens must be at least 1"),
        ([P(n=2)], {}, "params.n is not supported: pass num_return_sequences"),
        ([P(), [1, 2]], {}, "seeds must have one for each of 1 prompts, but has 2"),
        ([P(allowed_token_ids=[5], custom_token_bans=[5])], {}, "Row 0 has no token to draw"),
    ],
)
def test_what_cannot_work_is_refused_by_name(generate, arguments, options, message):
    with pytest.raises(ValueError, match=message):
        generate(["The"], custom_generate=sampling(*arguments), **options)


def test_stages_are_an_ordinary_logits_processor(generate):
    def seeded(**options):
        torch.manual_seed(0)
        return generate(PROMPTS[:1], do_sample=True, **options)

    ours = logits_processor(lambda input_ids: [sg.NoRepeatNGram(input_ids, 1), sg.TopK(5)])

    assert seeded(logits_processor=[ours], top_k=0) == seeded(no_repeat_ngram_size=1, top_k=5)


def test_a_penalty_in_params_replaces_that_of_the_config(generate):
    def greedy(ours, theirs):
        params = P(temperature=0, repetition_penalty=ours)
        return generate(PROMPTS[:1], custom_generate=sampling(params), repetition_penalty=theirs)

    plain, penalised = (generate(PROMPTS[:1], repetition_penalty=each) for each in (1.0, 0.5))

    assert greedy(1.0, 0.5) == plain != penalised == greedy(0.5, 2.0)


@pytest.mark.full
def test_a_pipeline_draws_through_us(tokenizer):
    pipeline = transformers.pipeline("text-generation", "distilbert/distilgpt2")
    (word,) = tokenizer.encode(" blue")
    ours = sampling(P(allowed_token_ids=[word], max_tokens=2), compile=False)

    assert pipeline("The sky is", custom_generate=ours)[0]["generated_text"].endswith(" blue blue")


def test_the_kept_ids_replay_the_logprobs_that_were_drawn_with(tokenizer):
    model = transformers.AutoModelForCausalLM.from_pretrained("distilbert/distilgpt2")
    inputs = tokenizer(PROMPTS, return_tensors="pt", padding=True)
    params = P(temperature=0.8, top_p=0.9, seed=1, logprobs=0, max_tokens=5)
    options = {"logprobs_mode": "processed_logprobs", "max_kept": 16, "return_kept": True}
    ours = {"custom_generate": sampling(params, compile=False, **options), "output_logits": True}

    out = model.generate(**inputs, return_dict_in_generate=True, **ours)

    kept, logits = out["kept"], torch.stack(out.logits, dim=1)
    assert kept.ids.shape == (3, 5, 16)
    assert 0 < kept.overflows().sum() < 15
    replayed = sg.score(logits, out.sequences[:, -5:], 0.8, kept=kept).logprobs
    torch.testing.assert_close(replayed, out["logprobs"].values[..., 0], atol=2e-6, rtol=0)
    ends = {"eos_token_id": int(out.sequences[0, -4]), "pad_token_id": 50256}
    ended = model.generate(**inputs, return_dict_in_generate=True, **ours, **ends)["kept"]
    assert (ended.counts[0] > 0).tolist() == [True, True, False, False, False]
    with pytest.raises(ValueError, match="max_kept is 4, so return_dict_in_generate must be True"):
        model.generate(**inputs, custom_generate=sampling(max_kept=4))


def test_params_that_sample_need_no_do_sample_for_several_sequences(generate):
    texts = generate(PROMPTS[:1], custom_generate=sampling(P(seed=1)), num_return_sequences=3)
    assert len({tuple(each) for each in texts}) == 3


def test_the_adapter_uses_only_our_public_names():
    folder = Path(sg.__file__).parent / "compat/transformers"
    source = "".join(path.read_text() for path in folder.glob("*.py"))

    imported = ", ".join(re.findall(r"from sampling_graph import (.*)", source)).split(", ")
    assert {"Sampler", "Head"} < {*imported, *re.findall(r"\bsg\.(\w+)", source)} < {*sg.__all__}
    assert re.findall(r"(?:from|import) sampling_graph\.(?!compat\.transformers).*", source) == []


def test_a_model_with_a_loop_of_its_own_is_refused():
    sizes = {"num_hidden_layers": 1, "hidden_size": 8, "intermediate_size": 8, "head_dim": 2}
    config = transformers.DiaConfig(encoder_config=sizes, decoder_config=sizes)
    with torch.device("meta"):
        model = transformers.DiaForConditionalGeneration(config)
    with pytest.raises(ValueError, match="not supported by DiaForConditionalGeneration"):
        model.generate(torch.ones(1, 3).long(), custom_generate=sampling())
