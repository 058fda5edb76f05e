"""Watermarks under `generate`, which transformers' own detectors have to find."""

import traceback

import pytest
import torch
import transformers as hf

import sampling_graph as sg
from sampling_graph.compat.transformers import sampling
from sampling_graph.testing import SIGNIFICANCE, fit

P = sg.SamplingParams
KEY, VOCAB, LENGTH = 987654319, 200, 60
IDS = torch.tensor([[5, 6, 7, 8], [0, 0, 9, 10]])
PARAMS = P(temperature=3.0, top_k=100, presence_penalty=0.5, ignore_eos=True, max_tokens=LENGTH)
GREEN = hf.WatermarkingConfig(bias=3.0, hashing_key=KEY)
SYNTH_ID = hf.SynthIDTextWatermarkingConfig(ngram_len=3, keys=[KEY + i for i in range(6)])


@pytest.fixture(scope="module")
def model():
    torch.manual_seed(0)
    sizes = {"hidden_size": 16, "intermediate_size": 16, "num_hidden_layers": 1}
    sizes |= {"num_attention_heads": 2, "vocab_size": VOCAB, "initializer_range": 0.5}
    return hf.LlamaForCausalLM(hf.LlamaConfig(**sizes, pad_token_id=0)).eval()


def generate(model, ours, ids=IDS, **options):
    return model.generate(ids, attention_mask=(ids != 0).long(), custom_generate=ours, **options)


def z_scores(model, config, texts):
    if config is GREEN:
        return hf.WatermarkDetector(model.config, "cpu", config)(texts, return_dict=True).z_score
    bits = config.construct_processor(VOCAB, "cpu").compute_g_values(texts).flatten(1).double()
    return (bits.mean(dim=1) - 0.5) * 2 * bits.shape[1] ** 0.5


@pytest.mark.parametrize("config", [GREEN, SYNTH_ID], ids=["green list", "SynthID"])
def test_the_detector_finds_the_text_and_seeds_hold(model, config):
    marked = generate(model, sampling(PARAMS, [1, 2]), watermarking_config=config)[:, -LENGTH:]

    plain = generate(model, sampling(PARAMS, [1, 2]))[:, -LENGTH:]
    assert min(z_scores(model, config, marked)) > 5
    assert max(z_scores(model, config, plain)) < 3
    for seed, is_same in ((2, True), (3, False)):
        ours = sampling(PARAMS.model_copy(update={"max_tokens": 12}), [seed])
        found = generate(model, ours, IDS[1:, 2:], watermarking_config=config.to_dict())
        assert torch.equal(found[0, 2:], marked[1, :12]) == is_same


@pytest.mark.parametrize("config", [GREEN, SYNTH_ID], ids=["green list", "SynthID"])
@pytest.mark.parametrize("mode", ["raw_logprobs", "raw_logits", "processed_logprobs"])
def test_the_draw_and_the_reports_follow_the_marked_row(model, config, mode):
    params = P(temperature=3.0, top_k=8, logprobs=2, max_tokens=1, seed=1)
    ours, copies = sampling(params, logprobs_mode=mode, max_kept=9), 300 if "pro" in mode else 2
    options = {"num_return_sequences": copies, "return_dict_in_generate": True}

    out = generate(model, ours, IDS[:1], watermarking_config=config, **options)

    raw = model(IDS[:1]).logits[:, -1].detach().double()
    cut = hf.TopKLogitsWarper(8)(IDS, raw / 3)
    marked = config.construct_processor(VOCAB, "cpu")(IDS[:1], cut)
    scores = {"raw_logits": raw, "raw_logprobs": raw.log_softmax(-1)}
    expected = scores.get(mode, marked.log_softmax(-1))[0, out.logprobs.token_ids]
    torch.testing.assert_close(out.logprobs.values, expected.float(), atol=1e-4, rtol=0)
    assert out["kept"].counts.unique().tolist() == [8]
    if copies > 2:
        assert fit(out.sequences[:, -1], marked[0].softmax(-1)) > SIGNIFICANCE
        assert fit(out.sequences[:, -1], cut[0].softmax(-1)) < SIGNIFICANCE


def test_the_key_shows_in_no_error_and_in_no_object_of_ours(model):
    with pytest.raises(ValueError, match="mirostat_mode must be off with watermarking") as caught:
        generate(model, sampling(P(mirostat_mode=2, max_tokens=1)), watermarking_config=GREEN)

    frames = [frame for frame, _ in traceback.walk_tb(caught.tb)]
    values = [x for frame in frames for x in frame.f_locals.values()]
    ours = [x for x in values if type(x).__module__.startswith("sampling_graph")]
    assert len(ours) > 3
    assert str(KEY) not in repr([caught.value, ours])
