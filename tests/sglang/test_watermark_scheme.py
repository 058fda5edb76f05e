"""`sg.Watermark` and `sg.detect_watermark` against SGLang's own watermark and detector."""

from types import SimpleNamespace

import pytest
import torch
from sglang.srt.sampling.watermarking.config import parse_watermark_key
from sglang.srt.sampling.watermarking.gumbel.detector import detect
from sglang.srt.sampling.watermarking.gumbel.state import WatermarkState

import sampling_graph as sg
from sampling_graph.bench.logits import model_like
from tests import real_text
from tests.real_text import KEY, PROMPT, TEMPERATURE, TOP_K

ROW, HEX = torch.tensor([0]), f"{KEY:x}"


class Theirs:
    """One request in SGLang's state."""

    def __init__(self, prompt, width=4):
        sizes = {"max_num_reqs": 1, "context_window": width, "max_contexts_per_req": 4096}
        self.state, self.width = WatermarkState(device="cpu", **sizes), torch.tensor([width])
        self.state.init_from_prompt(ROW, [prompt[-width:]])

    def token(self, logits, temperature=TEMPERATURE, top_k=TOP_K):
        """None where SGLang draws as usual."""
        info = SimpleNamespace(facts=SimpleNamespace(max_top_k=top_k), top_ks=torch.tensor([top_k]))
        info.temperatures = torch.tensor([[temperature]])
        info.top_ps, info.min_ps = torch.tensor([2.0]), torch.tensor([0.0])
        forced, key = logits.clone(), torch.tensor([parse_watermark_key(HEX)])
        self.state.force(forced, ROW, info, key, self.width, torch.tensor([True]))
        return None if forced.equal(logits) else forced.argmax(dim=-1)


@pytest.mark.parametrize("width", [1, 4, 6])
@pytest.mark.parametrize("prompt", [[], [1], [0, 1, 2, 0, 1, 2, 0]], ids=len)
@pytest.mark.parametrize("top_k", [50, 3000])
def test_the_same_rows_are_marked_with_the_same_tokens(width, prompt, top_k):
    (text,), logits, marked = real_text.looping_texts(1, 60), model_like(60, 3000), 0
    theirs, filters = Theirs(prompt, width), [sg.Temperature(1.5), sg.TopK(top_k)]
    for index, row in enumerate(logits.split(1)):
        options = {"scheme": "sglang", "generated": index, "context_width": width}
        watermark = sg.Watermark(prompt + text[:index], KEY, **options)

        found = sg.sample_with(row, [*filters, watermark], seed=index).token_ids

        expected = theirs.token(row, 1.5, top_k)
        theirs.state.append(ROW, torch.tensor([text[index]]))
        marked += expected is not None
        usual = sg.sample_with(row, filters, seed=index).token_ids
        assert found == (usual if expected is None else expected)
    assert marked >= 3


def test_on_a_real_model_each_side_writes_and_finds_the_same_mark():
    request = Theirs(PROMPT)

    def draw(logits, output):
        token = request.token(logits)
        token = real_text.as_usual(logits, output) if token is None else token
        request.state.append(ROW, token)
        return token

    ours, theirs = real_text.our_text("sglang"), real_text.generate(draw)

    assert ours == theirs
    assert detect(ours, key=HEX).combined.p_value < 1e-6
    assert sg.detect_watermark(theirs, KEY, scheme="sglang").p_value < 1e-6
    assert sg.detect_watermark(theirs, KEY + 1, scheme="sglang").p_value > 0.01


@pytest.mark.parametrize("width", [2, 4, 7])
@pytest.mark.parametrize("prompt", [[], [1], PROMPT], ids=len)
def test_the_detectors_agree(width, prompt):
    for text in [[], [5], [*range(5000)], *real_text.looping_texts(10, 60)]:
        expected = detect(text, key=HEX, prompt_token_ids=prompt, context_window=width).combined
        options = {"scheme": "sglang", "prompt_ids": prompt, "context_width": width}
        assert sg.detect_watermark(text, KEY, **options) == pytest.approx(
            (expected.p_value, expected.log_p_value, expected.score, expected.num_contexts)
        )
