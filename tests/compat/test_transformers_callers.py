"""Models and pipelines that call `generate` more than once."""

from unittest import mock

import pytest
import torch
import transformers as hf

import sampling_graph as sg
from sampling_graph.compat.transformers import sampling
from tests.compat.test_transformers_options import IDS, TOKENIZER, built

P = sg.SamplingParams
# A window has 30 frames here, so that a frame stands for a second.
LENGTHS, VOCAB, TIMES = [10, 35, 70], 200, 180
AUDIO = torch.randn(3, 4, 70, generator=torch.Generator().manual_seed(0))


@pytest.fixture(scope="module")
def whisper():
    torch.manual_seed(0)
    sizes = {"d_model": 8, "num_mel_bins": 4, "max_source_positions": 15, "init_std": 0.3}
    for part in ("encoder", "decoder"):
        sizes |= {f"{part}_layers": 1, f"{part}_attention_heads": 2, f"{part}_ffn_dim": 8}
    ids = {"pad_token_id": 1, "eos_token_id": 1, "bos_token_id": 1, "decoder_start_token_id": 2}
    config = hf.WhisperConfig(vocab_size=VOCAB, max_target_positions=40, **sizes, **ids)
    model = hf.WhisperForConditionalGeneration(config).eval()
    # With no timestamp after the first, each window is consumed whole.
    banned = [1, *range(TIMES + 2, VOCAB)]
    model.generation_config = hf.GenerationConfig(
        **ids, no_timestamps_token_id=TIMES, suppress_tokens=banned, max_length=40
    )
    return model


def transcribe(model, rows, ours, **options):
    """For each recording, the tokens of each window."""
    lengths = torch.tensor([LENGTHS[row] for row in rows])
    mask = torch.arange(lengths.max()) < lengths[:, None]
    audio = AUDIO[rows, :, : lengths.max()]
    options = {"return_timestamps": True, "return_segments": True, "max_new_tokens": 8} | options
    out = model.generate(audio, attention_mask=mask.long(), custom_generate=ours, **options)
    return [[each["tokens"].tolist() for each in segments] for segments in out["segments"]]


def fails_if_odd(tokens, vocab_size):
    return 2 * int(tokens[-1] % 2)


FALLBACK = {"temperature": (0.0, 1.0, 2.0, 3.0), "compression_ratio_threshold": 1}


@pytest.mark.parametrize(
    "options",
    [
        {"temperature": 2.0},
        FALLBACK,
        pytest.param(FALLBACK | {"cache_implementation": "static"}, marks=pytest.mark.full),
    ],
    ids=["windows", "fallback", "static cache"],
)
def test_a_seed_follows_its_recording(whisper, options):
    params, sizes = P(top_p=0.95, presence_penalty=1.0), []
    hook = whisper.model.encoder.register_forward_hook(lambda *x: sizes.append(len(x[2][0])))

    with mock.patch.object(whisper, "_retrieve_compression_ratio", fails_if_odd), hook:
        ours = sampling(params, [1, 2, 3])
        together = transcribe(whisper, [0, 1, 2], ours, **options)
        calls = list(sizes)
        alone = [transcribe(whisper, [i], sampling(params, [i + 1]), **options) for i in range(3)]
        again = transcribe(whisper, [0, 1, 2], ours, **options)
        other = transcribe(whisper, [0, 1, 2], sampling(params, [4, 5, 6]), **options)

    assert [len(each) for each in together] == [1, 2, 3]
    assert together == [each[0] for each in alone] == again != other
    assert calls == [3, 2, 1] if len(options) == 1 else len(calls) > 4


@pytest.mark.parametrize("ours", [sampling(P(seed=1)), sampling(seeds=[1])])
def test_no_window_attempt_or_copy_reuses_noise(whisper, ours):
    drawn = []

    def level(input_ids, scores):
        drawn.extend(map(tuple, input_ids[:, 2:].tolist() if input_ids.shape[1] == 8 else []))
        return torch.zeros_like(scores).where(scores.isfinite(), scores)

    options = {"temperature": (1.0, 1.0), "compression_ratio_threshold": 0, "do_sample": True}
    processors = hf.LogitsProcessorList([level])
    transcribe(whisper, [2], ours, logits_processor=processors, num_return_sequences=2, **options)

    assert len(set(drawn)) == len(drawn) == 3 * 2 * 2


def test_whisper_leaves_out_the_default_top_k_and_keeps_its_greedy_text(whisper):
    def kept(**options):
        options |= {"output_scores": True, "return_dict_in_generate": True, "max_new_tokens": 1}
        out = whisper.generate(AUDIO[:1, :, :30], temperature=1.0, **options)
        return int(out.scores[0].isfinite().sum())

    assert kept(custom_generate=sampling()) == TIMES + 1
    assert kept(custom_generate=sampling(), top_k=50) == kept() == 50
    judged = {"temperature": 0.0, "logprob_threshold": -9.0, "no_speech_threshold": 0.5}
    found, plain = (transcribe(whisper, [0, 1], x, **judged) for x in (sampling(), None))
    assert found == plain


@pytest.mark.parametrize(
    ("ours", "message"),
    [
        (sampling(P(logprobs=1)), "params.logprobs is not supported with Whisper"),
        (sampling(max_kept=4), "max_kept is not supported with Whisper"),
        (sampling(return_kept=True), "return_kept is not supported with Whisper"),
        (sampling(P(temperature=0.5)), "params.temperature must be unset, since Whisper's"),
        (sampling(P(max_tokens=40)), "params.max_tokens must be at most the 39 tokens"),
        (sampling(seeds=[1]), "seeds must have one for each of 2 prompts, but has 1"),
    ],
)
def test_what_whisper_cannot_do_is_refused_by_name(whisper, ours, message):
    with pytest.raises(ValueError, match=message):
        transcribe(whisper, [0, 1], ours, return_dict_in_generate=True, **FALLBACK)


def test_another_model_that_generates_twice_refuses_a_seed():
    class Twice(hf.LlamaForCausalLM):
        def generate(self, ids, **options):
            return super().generate(super().generate(ids, **options), **options)

    model = Twice(built("decoder")[0].config)
    settings = {"max_tokens": 2, "ignore_eos": True}

    for params in (P(**settings), P(**settings, seed=1, temperature=0)):
        assert model.generate(IDS, custom_generate=sampling(params)).shape == (2, 9)
    with pytest.raises(ValueError, match="A seed is not supported by Twice, which calls generate"):
        model.generate(IDS, custom_generate=sampling(P(**settings), [1, 2]))


@pytest.mark.full
def test_a_model_that_replaces_the_inner_loop_is_refused():
    with torch.device("meta"):
        higgs = hf.HiggsAudioV2ForConditionalGeneration(hf.HiggsAudioV2Config(num_hidden_layers=1))
    with pytest.raises(ValueError, match=r"not supported by HiggsAudioV2.* a loop of its own"):
        higgs.generate(IDS, custom_generate=sampling())


def test_a_model_with_a_second_decoder_refuses_a_seed(monkeypatch):
    model = built("decoder")[0]
    monkeypatch.setattr(model, "depth_decoder", None, raising=False)  # As Moshi has.
    with pytest.raises(ValueError, match="whose depth_decoder draws tokens without us"):
        model.generate(IDS, custom_generate=sampling(P(seed=1)))


def test_a_pipeline_that_cuts_a_recording_into_chunks_refuses_a_seed(whisper):
    features = hf.WhisperFeatureExtractor(4, 100, hop_length=10, chunk_length=3, n_fft=20)
    pipeline = hf.AutomaticSpeechRecognitionPipeline(whisper, features, TOKENIZER)
    options = {"num_beams": 1, "custom_generate": sampling(P(seed=1, temperature=1.0))}

    with pytest.raises(ValueError, match="A seed is not supported with chunk_length_s"):
        pipeline(torch.zeros(900).numpy(), chunk_length_s=3, generate_kwargs=options)


def test_a_pipeline_takes_seeds_for_one_batch_only():
    pipeline = hf.TextGenerationPipeline(built("decoder")[0], TOKENIZER)
    params = P(temperature=3.0, max_tokens=6)

    def texts(prompts, seeds):
        return list(pipeline(prompts, batch_size=2, custom_generate=sampling(params, seeds)))

    assert texts(["abc", "d"], [1, 2])[1:] == texts(["d"], [2]) != texts(["d"], [1])
    for prompts in (list("abcd"), (each for each in "abcd")):
        with pytest.raises(ValueError, match="seeds is not supported by a pipeline that takes"):
            texts(prompts, [1, 2])
