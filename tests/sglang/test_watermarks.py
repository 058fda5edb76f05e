"""`--enable-watermark` with our back end, through SGLang's own pipeline and detector."""

from dataclasses import replace
from types import SimpleNamespace

import pytest
import torch
from sglang.srt.arg_groups import validation_hook
from sglang.srt.layers.logits_processor import LogitsProcessorOutput
from sglang.srt.layers.sampler import create_sampler
from sglang.srt.plugins.hook_registry import HookRegistry
from sglang.srt.sampling.sampling_pipeline import SamplingPipeline
from sglang.srt.sampling.watermarking.gumbel import adapter as gumbel
from sglang.srt.sampling.watermarking.gumbel.detector import detect
from sglang.srt.sampling.watermarking.gumbel.state import WatermarkState
from sglang.srt.sampling.watermarking.synthid import adapter as synthid
from sglang.srt.sampling.watermarking.synthid.algorithm import SynthIDConfig
from sglang.srt.sampling.watermarking.synthid.watermark import SynthIDWatermark
from sglang.srt.server_args import ServerArgs

from sampling_graph.bench.sglang import batch_info
from sampling_graph.testing import SIGNIFICANCE, fit
from tests.compat.traffic import only_the_kernel

VOCAB, KEY, PROMPT = 500, "c0ffee42", [1, 2, 3, 4]
LOGITS = torch.randn(60, VOCAB, generator=torch.Generator().manual_seed(0)) * 2
FILTERS = {"temperature": 0.9, "top_k": 40, "top_p": 0.9}

pytestmark = pytest.mark.usefixtures("engine")


def step(pipeline, logits, info, position=0):
    batch = len(logits)
    forward_batch = SimpleNamespace(
        sampling_info=info,
        req_pool_indices=torch.arange(batch),
        positions=torch.full((batch,), position),
        forward_mode=SimpleNamespace(is_decode=lambda: True),
        **{"return_logprob": True, "top_logprobs_nums": [2] * batch},
        token_ids_logprobs=[None] * batch,
    )
    out = LogitsProcessorOutput(next_token_logits=logits.clone())
    return pipeline.sample(out, forward_batch, observer=None, graph_token_ids=None), out


def gumbel_text(backend, key_b):
    """The tokens and the logprobs, each [3, steps], of two marked requests and an unmarked one."""
    state = WatermarkState(
        max_num_reqs=3, context_window=4, max_contexts_per_req=99, device="cpu", key_b=key_b
    )
    state.init_from_prompt(torch.arange(3), [PROMPT] * 3)
    keys, is_marked = torch.full((3,), int(KEY, 16)), [True, True, False]
    rows = gumbel.GumbelRows(keys, torch.full((3,), 4), torch.tensor(is_marked), is_marked)
    info = replace(batch_info([FILTERS, {}, FILTERS], VOCAB), watermark=rows)
    pipeline = SamplingPipeline(create_sampler(backend), gumbel.GumbelEngine(state))
    steps = [step(pipeline, row.repeat(3, 1), info, i) for i, row in enumerate(LOGITS)]
    tokens, logprobs = zip(*[(ids, out.next_token_logprobs) for ids, out in steps], strict=True)
    return torch.stack(tokens, dim=1), torch.stack(logprobs, dim=1)


@pytest.mark.parametrize("key_b", [None, "beef"], ids=["one key", "two keys"])
def test_gumbel_marks_give_sglangs_tokens_and_its_detector_finds_them(key_b):
    torch.manual_seed(0)
    expected, their_logprobs = gumbel_text("pytorch", key_b)
    with only_the_kernel():
        tokens, logprobs = gumbel_text("sampling_graph", key_b)

    assert torch.equal(tokens[:2], expected[:2])
    torch.testing.assert_close(logprobs[:2], their_logprobs[:2])
    found = [detect(x, key=KEY, key_b=key_b, prompt_token_ids=PROMPT) for x in tokens.tolist()]
    assert [each.combined.p_value < 1e-4 for each in found] == [True, True, False]


def test_draws_follow_what_synthid_leaves():
    def draws(backend, batch, **masks):
        config = SynthIDConfig(keys=(11, 22, 33), context_history_size=4)
        engine = synthid.SynthIDEngine(
            SynthIDWatermark(config, batch, "cpu"), allow_fused_sample=False
        )
        engine.watermark.state.seed(torch.arange(batch), [PROMPT] * batch)
        rows = synthid.SynthIDRows(torch.arange(batch), [True] * batch)
        info = replace(batch_info([FILTERS] * batch, VOCAB), watermark=rows, **masks)
        pipeline = SamplingPipeline(create_sampler(backend), engine)
        return step(pipeline, LOGITS[0].repeat(batch, 1), info)

    torch.manual_seed(0)
    # SGLang's own sampler leaves the distribution that it drew from in place of the logits.
    marked = draws("pytorch", 1)[1].next_token_logits[0].double()
    unmarked = (LOGITS[0].double() / 0.9).exp() * (marked > 0)

    tokens = draws("sampling_graph", 2000)[0].long()

    assert fit(tokens, marked / marked.sum()) > SIGNIFICANCE
    assert fit(tokens, unmarked / unmarked.sum()) < SIGNIFICANCE


def test_the_server_accepts_a_watermark_with_our_back_end_and_checks_the_rest():
    def check(backend, **others):
        given = {"enable_watermark": True, "watermark_key": KEY, "device": "cuda"} | others
        args = ServerArgs(model_path="dummy", sampling_backend=backend, **given)
        validation_hook.check_watermark_server_args(args)

    HookRegistry.apply_hooks()

    check("sampling_graph")
    with pytest.raises(ValueError, match="does not support custom sampling backends"):
        check("another")
    with pytest.raises(ValueError, match="context_window must be") as error:
        check("sampling_graph", watermark_context_window=0)
    assert KEY not in str(error.value)
