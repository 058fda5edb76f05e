"""Continuous batching, against a loop that serves each request alone."""

from unittest import mock

import pytest
import torch
import transformers as hf

import sampling_graph as sg
from sampling_graph.compat.transformers import batching, sampling

P = sg.SamplingParams
VOCAB, EOS = 64, 2
PROMPTS = [[5, 6, 7, 5, 6, 9, 9, 3, 4], [9], [30, 31, 32], [5, 6, 7, 5, 6, 8]]
SETTINGS = [
    P(temperature=2.0, top_p=0.9, presence_penalty=1.5, seed=1, logprobs=2, ignore_eos=True),
    P(mirostat_mode=2, mirostat_tau=3.0, seed=2, ignore_eos=True),
    P(temperature=0, frequency_penalty=2.0, repetition_penalty=1.3, ignore_eos=True),
    P(temperature=3.0, xtc_probability=0.5, dry_multiplier=1.0, seed=4, ignore_eos=True),
]


@pytest.fixture(scope="module")
def model():
    torch.manual_seed(0)
    sizes = {"hidden_size": 16, "intermediate_size": 16, "num_hidden_layers": 1}
    sizes |= {"num_attention_heads": 2, "vocab_size": VOCAB, "initializer_range": 0.5}
    return hf.LlamaForCausalLM(hf.LlamaConfig(**sizes, eos_token_id=EOS)).eval()


@pytest.fixture(autouse=True)
def quick():
    """transformers collects all garbage whenever a manager stops."""
    with mock.patch("gc.collect"):
        yield


def small(**changes):
    sizes = {"page_size": 4, "num_blocks": 64, "max_batch_tokens": 16}
    return hf.ContinuousBatchingConfig(**sizes | changes)


def managing(model, params=None, **changes):
    view = batching(model, params)
    return view.continuous_batching_context_manager(continuous_batching_config=small(**changes))


@torch.no_grad()
def alone(model, prompt, params, length, **options):
    sampler, tokens = sg.Sampler(VOCAB, order="transformers", **options), []
    sampler.add(0, params, prompt)
    for _ in range(length):
        tokens += sampler(model(torch.tensor([prompt + tokens])).logits[:, -1], [0])[0].tolist()
    return tokens


def results(manager, count):
    found = {}
    while len(found) < count:
        out = manager.get_result(timeout=30)
        found |= {out.request_id: out} if out.is_finished() else {}
    return found


CASES = {
    "roomy": {},
    "preempted": {"num_blocks": 14, "safety_margin": 0.0},
    "offloaded": {"num_blocks": 14, "safety_margin": 0.0, "cpu_offload_space": 0.001},
    "more than a step holds": {"max_requests_per_batch": 2, "num_blocks": 10, "safety_margin": 0.0},
    "compiled": {"decode_compile_config": hf.CompileConfig(backend="eager", mode=None)},
}


@pytest.mark.parametrize(
    "case", [*list(CASES)[:-1], pytest.param("compiled", marks=pytest.mark.full)]
)
def test_each_request_draws_what_it_draws_alone(model, case, monkeypatch):
    # transformers pins the memory that it offloads to, which takes a GPU.
    empty = torch.empty
    monkeypatch.setattr(torch, "empty", lambda *x, pin_memory=False, **y: empty(*x, **y))
    with managing(model, **CASES[case]) as manager:
        processor = manager.batch_processor
        draw, scheduler, requeued = processor.draw, processor.scheduler, []
        wait = scheduler.add_waiting_request
        scheduler.add_waiting_request = lambda state: (
            requeued.append(state.is_cpu_offloaded),
            wait(state),
        )
        with mock.patch.object(draw._sampler, "resume", wraps=draw._sampler.resume) as resume:
            with manager.pause():
                pairs = zip(PROMPTS, SETTINGS, strict=True)
                keys = [manager.add_request(ids, max_new_tokens=20, params=x) for ids, x in pairs]
            found = results(manager, 4)

    for key, prompt, params in zip(keys, PROMPTS, SETTINGS, strict=True):
        assert found[key].generated_tokens == alone(model, prompt, params, 20)
    assert (len(requeued) > 4) == ("num_blocks" in CASES[case])
    assert any(requeued) == (case == "offloaded")
    assert resume.called == (case == "more than a step holds")
    assert (draw.live, draw.suspended) == (set(), {})

    first, tokens = found[keys[0]], found[keys[0]].generated_tokens
    raw = model(torch.tensor([PROMPTS[0] + tokens])).logits[0, 8:-1].double().log_softmax(-1)
    assert first.logprobs == pytest.approx(raw[range(20), tokens].tolist(), abs=1e-4)
    assert [list(x.top_logprobs) for x in tokens] == raw.topk(2).indices.tolist()
    assert found[keys[1]].logprobs == []


def test_a_cancelled_request_is_freed_and_its_id_starts_afresh(model):
    with managing(model, num_blocks=4096) as manager:
        draw = manager.batch_processor.draw
        manager.add_request([9], "a", 10_000, streaming=True, params=SETTINGS[1])
        manager.get_result(timeout=30)
        assert draw.live == {"a"}
        manager.cancel_request("a")
        manager.add_request([9], "b", 2, params=SETTINGS[1])
        assert results(manager, 1).keys() == {"b"}
        assert "a" not in draw._sampler
        state = torch.get_rng_state()
        manager.add_request([4], "a", 6, seed=3, top_k=9, ignore_eos=True)
        again = results(manager, 1)["a"]

    assert torch.equal(torch.get_rng_state(), state)
    assert again.generated_tokens == alone(model, [4], P(seed=3, top_k=9), 6)


def test_a_bad_request_is_refused_or_fails_alone(model):
    with managing(model, P(seed=1)) as manager:
        for name, value in {"top_p": 2, "logit_bias": {VOCAB: 1}, "temprature": 1, "n": 2}.items():
            with pytest.raises(ValueError, match=name):
                manager.add_request([1], **{name: value})
        with manager.pause():
            manager.add_request([1], "bad", 4, allowed_token_ids=[5], custom_token_bans=[5])
            manager.add_request([1], "good", 4, ignore_eos=True)
        found = results(manager, 2)

    assert "no token to draw" in found["bad"].error
    assert found["good"].generated_tokens == alone(model, [1], P(seed=1), 4)


def test_a_request_ends_as_its_params_say(model):
    with managing(model, P(logit_bias={EOS: 90.0, 7: 60.0}, temperature=0)) as manager:
        manager.add_request([1], "eos", 9, min_tokens=2)
        manager.add_request([1], "stop", 9, min_tokens=0, logit_bias={7: 60}, stop_token_ids=[7])
        manager.add_request([1], "length", 9, ignore_eos=True, max_tokens=3)
        found = {key: out.generated_tokens for key, out in results(manager, 3).items()}

    assert found == {"eos": [7, 7, EOS], "stop": [7], "length": [EOS] * 3}


def test_generate_batch_takes_seeds_and_the_generation_config(model):
    config = hf.GenerationConfig(do_sample=True, temperature=3.0, top_k=9, num_return_sequences=2)
    config.update(repetition_penalty=1.5, max_new_tokens=8, eos_token_id=-1)

    found = batching(model).generate_batch(
        PROMPTS, config, small(return_logprobs=True), seeds=[1, 2, 3, 4]
    )

    for index, prompt in enumerate(PROMPTS):
        params = P(temperature=3.0, top_k=9, repetition_penalty=1.5, seed=index + 1)
        first, copy = (found[f"req_{index}{end}"] for end in ("", "__child#0"))
        assert first.generated_tokens == alone(model, prompt, params, 8) != copy.generated_tokens
        assert len(first.logprobs) == len(copy.logprobs) == 8
    assert "generate_batch" not in vars(model)


def test_with_no_settings_the_result_is_transformers_own(model):
    options = {"continuous_batching_config": small(return_logprobs=True), "max_new_tokens": 6}

    found, plain = (each.generate_batch(PROMPTS, **options) for each in (batching(model), model))

    assert [x.generated_tokens for x in found.values()] == [
        x.generated_tokens for x in plain.values()
    ]


def test_a_paged_cache_draws_what_generate_draws(model):
    inputs = torch.tensor([[5, 6, 7], [9, 8, 7]])
    ours = sampling(P(temperature=9.0, ignore_eos=True, max_tokens=30), [1, 2])
    paged = {"cache_implementation": "paged", "continuous_batching_config": small()}

    found = model.generate(inputs, custom_generate=ours, **paged)

    assert found[0].tolist() == model.generate(inputs, custom_generate=ours).tolist()
    with pytest.raises(ValueError, match=r"params\.logprobs is not supported with cache_impl"):
        model.generate(inputs, custom_generate=sampling(P(logprobs=1)), **paged)


def test_what_cannot_work_is_refused_by_name(model):
    with pytest.raises(ValueError, match="seeds must have one for each of 4 prompts, but has 1"):
        batching(model).generate_batch(PROMPTS, seeds=[1])
    with pytest.raises(ValueError, match="A prompt must have at least one token"):
        batching(model).generate_batch([[1], []])
    with pytest.raises(ValueError, match="logit_bias"):
        batching(model, P(logit_bias={VOCAB: 1.0})).generate_batch(PROMPTS)
    with pytest.raises(ValueError, match="use_async_batching must not be True"):
        batching(model).generate_batch(PROMPTS, None, small(use_async_batching=True))
    with pytest.raises(ValueError, match="max_kept is not supported with continuous batching"):
        batching(model, max_kept=4)
    with pytest.raises(TypeError, match="model must be a language model of transformers"):
        batching(P())


def test_our_watermark_and_copies_are_as_in_generate(model):
    config = hf.GenerationConfig(do_sample=True, num_return_sequences=3, max_new_tokens=30)
    params, mark = P(temperature=5.0, top_k=0, ignore_eos=True, seed=1), sg.Watermark(None, 42)

    found = batching(model, params, watermark=mark).generate_batch([[5, 6]], config, small())

    ours = {"generation_config": config, "custom_generate": sampling(params, watermark=mark)}
    texts = model.generate(torch.tensor([[5, 6]]), **ours)[:, 2:]
    assert sorted(x.generated_tokens for x in found.values()) == sorted(texts.tolist())
    view = batching(model, params, watermark=mark)
    assert view.generate(torch.tensor([[5, 6]]), generation_config=config)[:, 2:].equal(texts)
    assert sg.detect_watermark(texts[0], 42).p_value < 1e-6
    assert sg.detect_watermark(texts[0], 43).p_value > 1e-3


def test_a_watermarking_config_marks_each_request_as_in_generate(model):
    marks = hf.SynthIDTextWatermarkingConfig(ngram_len=3, keys=[11, 22, 33])
    config = hf.GenerationConfig(watermarking_config=marks, max_new_tokens=20)
    params, sizes = P(temperature=3.0, top_p=0.9, ignore_eos=True), CASES["more than a step holds"]

    found = batching(model, params).generate_batch(PROMPTS, config, small(**sizes), seeds=[1] * 4)

    for out in found.values():
        ids, ours = torch.tensor([out.prompt_ids]), sampling(params, [1])
        expected = model.generate(ids, generation_config=config, custom_generate=ours)
        assert out.prompt_ids + out.generated_tokens == expected[0].tolist()
    assert len(found) == 4
