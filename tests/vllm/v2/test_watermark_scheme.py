"""`sg.Watermark` and `sg.detect_watermark` against vLLM's own watermarker and detector."""

import pytest
import torch

import sampling_graph as sg
from sampling_graph.bench.logits import model_like
from tests import real_text
from tests.real_text import KEY, PROMPT

gumbel = pytest.importorskip("vllm.v1.watermarking.gumbel")
kernels = pytest.importorskip("vllm.v1.worker.gpu.sample.watermark")


def their_token(processed, output, key=KEY, width=4):
    """None where vLLM draws as usual."""
    if len(output) < width:
        return None
    text, lengths = PROMPT + output, torch.tensor([[len(PROMPT)], [len(PROMPT + output)]])
    context = torch.tensor([text[-width:]])
    if kernels.repeated_context_mask(torch.tensor([text]), torch.tensor([0]), *lengths, context):
        return None
    return gumbel.GumbelWatermarker(key, width).sample(processed, context).token_ids


@pytest.mark.parametrize("width", [1, 3, 4, 5, 8, 10])
def test_the_same_rows_are_marked_with_the_same_tokens(width):
    logits, marked = model_like(40, 5000), 0
    for index, output in enumerate(real_text.looping_texts(40)):
        output, key = output[: index % 15], (KEY * index) % 2**64
        row, filters = logits[[index]], [sg.Temperature(1.5), sg.TopK([0, 50][index % 2])]
        watermark = sg.Watermark(PROMPT + output, key, generated=len(output), context_width=width)

        found = sg.sample_with(row, [*filters, watermark], seed=index).token_ids

        expected = their_token(filters[1](filters[0](row)), output, key, width)
        marked += expected is not None
        usual = sg.sample_with(row, filters, seed=index).token_ids
        assert found == (usual if expected is None else expected)
    assert 0 < marked < 40


def test_on_a_real_model_each_side_writes_and_finds_the_same_mark():
    def draw(logits, output):
        processed = sg.TopK(real_text.TOP_K)(logits) / real_text.TEMPERATURE
        token = their_token(processed, output)
        return real_text.as_usual(logits, output) if token is None else token

    ours, theirs = real_text.our_text("vllm"), real_text.generate(draw)

    assert ours == theirs
    assert gumbel.GumbelWatermarkDetector(KEY).detect(ours).p_value < 1e-6
    assert sg.detect_watermark(theirs, KEY).p_value < 1e-6
    assert sg.detect_watermark(theirs, KEY + 1).p_value > 0.01


@pytest.mark.parametrize("width", [2, 4, 7])
def test_the_detectors_agree(width):
    detector = gumbel.GumbelWatermarkDetector(KEY, width)
    for text in [[], [5], [*range(5000)], *real_text.looping_texts(10, 60)]:
        expected, found = detector.detect(text), sg.detect_watermark(text, KEY, context_width=width)
        assert found.scored == expected.num_scored_tokens
        assert (found.score, found.p_value) == pytest.approx((expected.score, expected.p_value))
