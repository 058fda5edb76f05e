"""Each call means with our sampler what it means in plain `generate`, or is refused by name.

Greedy calls must give equal results. A sampled call is replayed: plain `generate` is made to take
our tokens, and must then report our scores at every step, and stop where we stopped.
"""

import copy
import inspect
import warnings
from functools import cache
from unittest import mock

import pytest
import tokenizers
import torch
import transformers as hf

import sampling_graph as sg
from sampling_graph.compat.transformers import sampling
from sampling_graph.testing import SIGNIFICANCE, fit

P = sg.SamplingParams
VOCAB, PAD, BOS, EOS = 40, 0, 1, 2
IDS = torch.tensor([[5, 6, 7, 5, 6], [PAD, PAD, 9, 10, 11]])
TEXT = {"input_ids": IDS, "attention_mask": (IDS != PAD).long()}
TOKENS = {"vocab_size": VOCAB, "pad_token_id": PAD, "bos_token_id": BOS, "eos_token_id": EOS}
SIZES = {"hidden_size": 16, "intermediate_size": 16, "num_hidden_layers": 1}
LLAMA = {**TOKENS, **SIZES, "num_attention_heads": 2, "num_key_value_heads": 2}
REPORT = {"return_dict_in_generate": True, "output_scores": True, "output_logits": True}


def ours(params=None, seeds=None, **options):
    return sampling(params, seeds, compile=False, **options)


def noise(*shape):
    return torch.randn(shape, generator=torch.Generator().manual_seed(0))


def mllama():
    """Its image placeholder has an embedding, and no column in the head."""
    text = LLAMA | {"num_hidden_layers": 2, "cross_attention_layers": [1]}
    vision = {**SIZES, "attention_heads": 2, "num_global_layers": 1, "image_size": 4}
    vision |= {"patch_size": 2, "intermediate_layers_indices": [0], "vision_output_dim": 32}
    config = hf.MllamaConfig(text_config=text, vision_config=vision, image_token_index=VOCAB)
    inputs = TEXT | {
        "input_ids": IDS.index_fill(1, torch.tensor(2), VOCAB),
        "pixel_values": noise(2, 1, 4, 3, 4, 4),
        "aspect_ratio_ids": torch.ones(2, 1, dtype=torch.long),
        "aspect_ratio_mask": torch.ones(2, 1, 4, dtype=torch.long),
        "cross_attention_mask": torch.ones(2, 5, 1, 4, dtype=torch.long),
    }
    return hf.MllamaForConditionalGeneration(config), inputs


def t5():
    sizes = {"d_model": 16, "d_kv": 8, "d_ff": 16, "num_layers": 1, "num_heads": 2}
    config = hf.T5Config(**TOKENS, **sizes, decoder_start_token_id=PAD)
    return hf.T5ForConditionalGeneration(config), TEXT


def llama(inputs=TEXT):
    return hf.LlamaForCausalLM(hf.LlamaConfig(**LLAMA)), inputs


MODELS = {
    "decoder": llama,
    "no mask": lambda: llama({"inputs": IDS}),
    "embeddings": lambda: llama({"inputs_embeds": noise(2, 5, 16)}),
    "encoder-decoder": t5,
    "recurrent": lambda: (hf.MambaForCausalLM(hf.MambaConfig(**TOKENS, **SIZES)), TEXT),
    "vision": mllama,
}


@cache
def built(kind):
    torch.manual_seed(0)
    model, inputs = MODELS[kind]()
    # As initialised, every distribution would be flat.
    for weight in model.parameters():
        weight.data.normal_(std=0.5 if weight.ndim > 1 else 0.1).add_(weight.ndim == 1)
    return model.eval(), inputs


def generate(kind="decoder", **options):
    model, inputs = built(kind)
    return model.generate(**inputs | {"max_new_tokens": 6} | options)


def letters():
    words = ["<pad>", "<s>", "</s>", *"abcdefghijklmnopqrstuvwxyzABCDEFGHIJK"]
    model = tokenizers.models.BPE({word: index for index, word in enumerate(words)}, [])
    inner = tokenizers.Tokenizer(model)
    inner.decoder = tokenizers.decoders.Fuse()
    names = {"pad_token": "<pad>", "bos_token": "<s>", "eos_token": "</s>"}
    return hf.PreTrainedTokenizerFast(tokenizer_object=inner, padding_side="left", **names)


def is_sure(input_ids, scores, **_):
    return scores[-1].softmax(dim=-1).amax(dim=-1) > 0.5


TOKENIZER, HALF = letters(), list(range(3, 22))
ANY_MODEL = [
    {},
    {"temperature": 1.7, "top_k": 9, "top_p": 0.9, "min_p": 0.05},
    {"stop_strings": list("abcdefghij"), "tokenizer": TOKENIZER},
    {"eos_token_id": HALF, "min_new_tokens": 2},
]
OPTIONS = [
    *({name: 0.4} for name in ("top_h", "typical_p")),
    *({name: x} for name in ("epsilon_cutoff", "eta_cutoff") for x in (0.05, 1.0)),
    {"top_p": 1.5},
    {"watermarking_config": hf.WatermarkingConfig(bias=3.0), "top_k": 20, "min_new_tokens": 6},
    {"temperature": 0.6, "top_p": 0.8, "renormalize_logits": True},
    {"repetition_penalty": 1.7, "encoder_repetition_penalty": 1.3},
    {"no_repeat_ngram_size": 1, "encoder_no_repeat_ngram_size": 1},
    {"bad_words_ids": [[x] for x in HALF], "sequence_bias": [[[30], 3.0]]},
    {"suppress_tokens": HALF, "begin_suppress_tokens": [30, 31], "remove_invalid_values": True},
    {"forced_bos_token_id": 4, "forced_eos_token_id": 3},
    {"exponential_decay_length_penalty": (1, 4.0)},
    {"guidance_scale": 2.0, "negative_prompt_ids": IDS[:, 3:]},
    {"prefix_allowed_tokens_fn": lambda row, input_ids: [3 + row, 8, len(input_ids)]},
    {"logits_processor": [hf.TemperatureLogitsWarper(3.0)], "temperature": 0.5},
    {"stopping_criteria": [is_sure]},
    {"stopping_criteria": [hf.MaxLengthCriteria(20)], "eos_token_id": None},
    {"max_new_tokens": None, "max_length": 9, "min_length": 8, "eos_token_id": HALF},
    {"max_time": 1e-9},
    {"eos_token_id": [EOS, 50256]},
    {"token_healing": True, "tokenizer": TOKENIZER},
    {"cache_implementation": "static", "max_cache_len": 32},
    {"use_cache": False},
    {"prefill_chunk_size": 2},
    {"output_hidden_states": True},
    {"max_new_tokens": None, "generation_config": hf.GenerationConfig(max_new_tokens=4, top_k=3)},
    {"generation_config": hf.GenerationConfig(stop_strings=["e", "f"]), "tokenizer": TOKENIZER},
]
CASES = [(kind, each) for kind in MODELS for each in ANY_MODEL] + [("decoder", x) for x in OPTIONS]
NAMES = [f"{kind}: {' '.join(each)}" for kind, each in CASES]
REFUSED = {
    "num_beams": 2,
    "assistant_model": torch.nn.Identity(),
    "prompt_lookup_num_tokens": 2,
    "assistant_early_exit": 1,
    "use_mtp": True,
    "penalty_alpha": 0.5,
    "dola_layers": "high",
    "constraints": [object()],
    "force_words_ids": [[3]],
}
# These act only in a mode that is refused, or never reach the logits.
ELSEWHERE = """early_stopping length_penalty diversity_penalty num_beam_groups low_memory
    is_assistant num_assistant_tokens num_assistant_tokens_schedule assistant_confidence_threshold
    max_matching_ngram_size assistant_lookbehind target_lookbehind assistant_ensemble_weight
    speculation_type continuous_batching_config cache_config compile_config disable_compile
    output_attentions pad_token_id bos_token_id decoder_start_token_id transformers_version
    negative_prompt_attention_mask _from_model_config self inputs kwargs custom_generate"""


def assert_same(found, expected):
    assert (type(found), found.keys()) == (type(expected), expected.keys())
    assert found.sequences.tolist() == expected.sequences.tolist()
    for name in ("scores", "logits"):
        torch.testing.assert_close(found[name], expected[name])


def replayed(found, kind, **options):
    tokens = iter(found.sequences[:, -len(found.scores) :].T[..., None])
    with mock.patch("torch.multinomial", side_effect=tokens):
        return generate(kind, **options)


@pytest.mark.parametrize(
    ("kind", "options"),
    [pytest.param(*x, marks=[pytest.mark.full] if x[1] else []) for x in CASES],
    ids=NAMES,
)
def test_greedy_search_gives_the_same_result(kind, options):
    found = generate(kind, **options, **REPORT, custom_generate=ours())

    assert_same(found, generate(kind, **options, **REPORT))


@pytest.mark.parametrize(("kind", "options"), CASES, ids=NAMES)
def test_sampling_draws_from_the_same_scores(kind, options):
    options = {**options, **REPORT, "do_sample": True}

    found = generate(kind, **options, custom_generate=ours(seeds=[1, 2]))

    assert_same(found, replayed(found, kind, **options))
    drawn = found.sequences[:, -len(found.scores) :]
    scores = torch.stack(found.scores, dim=1).gather(2, drawn[..., None])[..., 0]
    assert (scores.isfinite() | (drawn == PAD)).all()


@pytest.mark.parametrize("kind", ["decoder", "encoder-decoder"])
def test_several_sequences_follow_the_scores(kind):
    options = {**REPORT, "do_sample": True, "temperature": 1.2, "top_k": 12, "max_new_tokens": 1}
    options["num_return_sequences"] = 500

    found = generate(kind, **options, custom_generate=ours(seeds=[1, 2]))

    assert_same(found, replayed(found, kind, **options))
    drawn, scores = found.sequences[500:, -1], found.scores[0][500].double()
    assert fit(drawn, scores.softmax(dim=0)) > SIGNIFICANCE
    assert fit(drawn, (scores * 3).softmax(dim=0)) < SIGNIFICANCE


@pytest.mark.parametrize("name", REFUSED)
def test_another_way_to_decode_is_refused_by_name(name):
    with pytest.raises(ValueError, match=f"^{name} .*sampling_graph"):
        generate(**{name: REFUSED[name]}, custom_generate=ours())


def test_every_option_of_generate_is_accounted_for():
    known = {name for _, each in CASES for name in each} | {*REPORT, *REFUSED, *ELSEWHERE.split()}
    known |= {"do_sample", "num_return_sequences", "streamer", "synced_gpus"}
    options = {
        *vars(hf.GenerationConfig()),
        *inspect.signature(hf.GenerationMixin.generate).parameters,
    }

    assert options - known == set()


@pytest.mark.parametrize("kind", ["decoder", "encoder-decoder"])
def test_max_tokens_sizes_a_static_cache(kind):
    options = {"cache_implementation": "static", "eos_token_id": None}

    found = generate(kind, **options, custom_generate=ours(P(temperature=0, max_tokens=40)))

    assert found.tolist() == generate(kind, **options, max_new_tokens=40).tolist()
    assert found.shape[1] > 40


def test_the_automatic_synced_gpus_reaches_the_loop(monkeypatch):
    model, seen = built("decoder")[0], set()

    def goes_on(is_finished, synced_gpus, device):
        seen.add(synced_gpus)
        return not is_finished

    monkeypatch.setattr(hf.generation.utils, "_get_torch_distributed_world_size", lambda: 2)
    monkeypatch.setattr(hf.generation.utils, "is_fsdp_managed_module", lambda module: True)
    monkeypatch.setattr(model, "_has_unfinished_sequences", goes_on)

    generate(custom_generate=ours())

    assert seen == {True}


def test_equal_prompts_that_share_a_seed_get_a_warning():
    twins = {"input_ids": IDS[[0, 1, 0]], "attention_mask": TEXT["attention_mask"][[0, 1, 0]]}

    with pytest.warns(UserWarning, match="Prompts 0 and 2 are equal and share params.seed, 5"):
        generate(**twins, custom_generate=ours(P(seed=5)))
    with warnings.catch_warnings(action="error"):
        generate(**twins, custom_generate=ours(P(seed=5, temperature=0)))
        generate("encoder-decoder", custom_generate=ours(P(seed=5)))
        texts = generate(**twins, custom_generate=ours(P(temperature=3), [1, 2, 3]))
    assert texts[0].tolist() != texts[2].tolist()


@pytest.mark.parametrize("mode", ["raw_logprobs", "processed_logprobs"])
def test_logprobs_come_with_an_axis_of_steps(mode):
    params = P(temperature=2.0, top_k=5, ignore_eos=True)
    whole = generate(**REPORT, custom_generate=ours(params, [1, 2]))
    asking = ours(params.model_copy(update={"logprobs": 2}), [1, 2], logprobs_mode=mode)

    found = generate(return_dict_in_generate=True, custom_generate=asking).logprobs

    scores = torch.stack(whole.logits if mode == "raw_logprobs" else whole.scores, dim=1)
    assert torch.equal(found.token_ids[..., 0], whole.sequences[:, 5:])
    assert torch.equal(found.token_ids[..., 1:], scores.topk(2).indices)
    torch.testing.assert_close(found.values, scores.log_softmax(-1).gather(2, found.token_ids))


def test_padding_that_transformers_infers_is_no_history():
    params = P(repetition_penalty=50.0, logit_bias={PAD: 30.0}, temperature=0)

    found = generate("no mask", custom_generate=ours(params))

    assert found.tolist() == generate(custom_generate=ours(params)).tolist()
    assert found[:, 5].tolist() == [PAD, PAD]


def test_a_row_that_has_ended_cannot_fail_the_others():
    def spoil(input_ids, scores):
        scores[0] = scores[0].where(torch.tensor(input_ids.shape[1] == 5), torch.nan)
        return scores

    first = generate(max_new_tokens=1)[0, -1].item()
    options = {"logits_processor": [spoil], "eos_token_id": first}

    found = generate(**options, custom_generate=ours())

    assert found.tolist() == generate(**options).tolist()
    assert found.shape[1] > 7


def test_the_call_leaves_its_arguments_and_other_recipes_alone(tmp_path):
    config, processors = hf.GenerationConfig(do_sample=True, top_p=0.5), hf.LogitsProcessorList()
    before, recipe = copy.deepcopy(config), copy.deepcopy(ours(P(max_tokens=2)))

    found = generate(generation_config=config, logits_processor=processors, custom_generate=recipe)

    assert (found.shape[1], config, processors) == (7, before, [])
    with pytest.raises(OSError, match="custom_generate"):
        generate(custom_generate=str(tmp_path))
