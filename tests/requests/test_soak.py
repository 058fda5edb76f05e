"""Under any traffic, each request gets the tokens that it gets alone."""

import gc
import os
from pathlib import Path

import pytest
import torch

import sampling_graph as sg
from sampling_graph.requests import variants
from tests.requests.traffic import EOS, VOCAB, soak


def sampler(**options):
    return sg.Sampler(VOCAB, max_requests=6, max_length=48, eos_token_ids=[EOS], **options)


def graphs():
    return torch._dynamo.utils.counters["stats"]["unique_graphs"]


def test_eagerly_with_every_setting():
    assert soak(sampler(compile=False), 700) > 1000


def test_compiled_with_fused_and_split_graphs_and_none_after_the_warmup():
    order = ["dry", "penalties", "temperature", "mirostat"]
    settings = [
        {"temperature": 0.0},
        {"frequency_penalty": 0.5, "repetition_penalty": 1.2, "penalty_range": 5},
        {"dry_multiplier": 0.8, "dry_sequence_breaker_ids": [3, 4, 5]},
        {"mirostat_mode": 2},
        {"logprobs": 3},
    ]
    compiled = sampler(order=order)
    compiled.warmup([sg.SamplingParams(presence_penalty=1)], dtype=torch.bfloat16)

    with torch.compiler.set_stance("fail_on_recompile"):
        assert soak(compiled, 300, settings) > 400


def test_the_fused_graphs_are_capped(monkeypatch):
    plans, capped = [], sampler()
    monkeypatch.setattr(variants, "MAX_FUSED", 3)

    def spy(function):
        if function is not variants.decode:
            return function
        return lambda logits, rows, plan: plans.append(plan) or function(logits, rows, plan)

    monkeypatch.setattr(variants, "compiled", spy)

    soak(capped, 100, [{"top_k": 5}, {"top_p": 0.9}, {"min_p": 0.1}, {"logprobs": 1}])

    assert len(set(plans)) == 3
    with pytest.raises(ValueError, match="at most 3, but would make 4"):
        capped.warmup([sg.SamplingParams(skew=1)])


@pytest.mark.full
def test_ten_thousand_compiled_steps_with_flat_memory():
    compiled, before, sizes = sampler(), graphs(), []
    compiled.warmup(dtype=torch.bfloat16)
    assert graphs() - before <= variants.MAX_SPLIT + 3

    def note_memory(step):
        if step % 1000 == 999:
            gc.collect()
            pages = int(Path("/proc/self/statm").read_text().split()[1])
            sizes.append(pages * os.sysconf("SC_PAGE_SIZE"))

    with torch.compiler.set_stance("fail_on_recompile"):
        assert soak(compiled, 10_000, on_step=note_memory) > 20_000
    assert max(sizes) - sizes[0] < 10e6
