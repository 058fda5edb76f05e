"""Torch's default dtype and device change nothing."""

from contextlib import contextmanager
from dataclasses import replace

import pytest
import torch

import sampling_graph as sg
from sampling_graph.bench.logits import model_like
from sampling_graph.compat import flashinfer, tvm
from tests.requests.traffic import SETTINGS, VOCAB
from tests.stages.examples import SHAPING, example
from tests.support import BACKENDS, backend

LOGITS = model_like(len(SETTINGS), VOCAB)


@contextmanager
def defaults(dtype, device):
    torch.set_default_dtype(dtype)
    try:
        with torch.device(device):
            yield
    finally:
        torch.set_default_dtype(torch.float32)


def assert_unmoved(results):
    for name in BACKENDS:
        with backend(name):
            expected = results()
            for dtype in (torch.float16, torch.bfloat16, torch.float64):
                with defaults(dtype, "meta"):
                    found = results()
                torch.testing.assert_close(found, expected, atol=0, rtol=0)


@pytest.mark.parametrize("cls", SHAPING, ids=lambda cls: cls.__name__)
def test_every_stage(cls):
    logits, stage = LOGITS[:4], example(cls, LOGITS[:4])
    stages = [stage, replace(stage, min_keep=301) if hasattr(stage, "min_keep") else sg.TopP(0.99)]

    def results():
        out = sg.sample_with(logits, stages, seed=1, logprobs=2, return_kept=True)
        return sg.probs(logits, stages[::-1], seed=1), out

    assert_unmoved(results)


def test_min_keep_counts_past_what_a_half_float_holds():
    with defaults(torch.float16, "cpu"):
        assert sg.Typical(0.1, min_keep=301)(LOGITS[:1]).isfinite().sum() == 301


def test_a_sampler_with_every_setting_saved_forked_and_verifying():
    keys, drafts = list(range(len(SETTINGS))), LOGITS.topk(1).indices
    pairs = LOGITS[:, None].expand(-1, 2, -1)

    def results():
        torch.manual_seed(0)
        sampler = sg.Sampler(VOCAB, compile=False)
        for key, settings in enumerate(SETTINGS):
            sampler.add(key, sg.SamplingParams(**settings), [1, 2, 1])
        out = sampler(LOGITS, keys, unconditional_logits=LOGITS / 2)
        sampler.load_state_dict(sampler.state_dict())
        sampler.fork(1, "fork")
        mixed = sampler(LOGITS[:2], ["fork", sg.PromptRow(0, 0)])
        return out, mixed, sampler.verify(pairs, keys, drafts, unconditional_logits=pairs / 2)

    assert_unmoved(results)


def test_verification_and_the_functions_on_probabilities():
    target, probs = LOGITS[:9].view(3, 3, -1), LOGITS.softmax(dim=-1)
    drafts, uniforms = target[:, :2].argmax(dim=-1), probs[:, :1] * 100
    options = {"target_logits": target, "draft_logits": target[:, :2] * 2, "seed": 1}

    def results():
        return (
            sg.verify_drafts(drafts, **options),
            sg.verify_drafts(drafts, method="block", fresh_drafts=True, **options),
            flashinfer.top_k_top_p_sampling_from_probs(probs, 301, 0.9, seed=1, offset=0),
            flashinfer.top_p_renorm_probs(probs, 0.9),
            tvm.multinomial_from_uniform(probs, uniforms),
        )

    assert_unmoved(results)
