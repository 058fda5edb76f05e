"""Under any traffic, each request gets the tokens that it gets alone."""

import gc
import os
from pathlib import Path

import pytest
import torch

import sampling_graph as sg
from tests.requests.traffic import EOS, VOCAB, soak


def sampler(**options):
    return sg.Sampler(VOCAB, max_requests=6, max_length=48, eos_token_ids=[EOS], **options)


def graphs():
    return torch._dynamo.utils.counters["stats"]["unique_graphs"]


def test_eagerly_with_every_setting():
    assert soak(sampler(compile=False), 700) > 1000


def test_compiled_with_no_compile_after_the_warmup():
    settings = [
        {"temperature": 0.0},
        {"frequency_penalty": 0.5, "repetition_penalty": 1.2, "penalty_range": 5},
        {"dry_multiplier": 0.8, "dry_sequence_breaker_ids": [3, 4, 5], "mirostat_mode": 2},
    ]
    compiled, before = sampler(), graphs()
    compiled.warmup([sg.SamplingParams(**settings[1] | settings[2])], dtype=torch.bfloat16)

    with torch.compiler.set_stance("fail_on_recompile"):
        assert soak(compiled, 300, settings * 2) > 400
    assert graphs() == before + 1


@pytest.mark.full
def test_ten_thousand_compiled_steps_with_flat_memory():
    compiled, before, sizes = sampler(), graphs(), []
    compiled.warmup(dtype=torch.bfloat16)
    assert graphs() - before <= 3

    def note_memory(step):
        if step % 1000 == 999:
            gc.collect()
            pages = int(Path("/proc/self/statm").read_text().split()[1])
            sizes.append(pages * os.sysconf("SC_PAGE_SIZE"))

    with torch.compiler.set_stance("fail_on_recompile"):
        assert soak(compiled, 10_000, on_step=note_memory) > 20_000
    assert max(sizes) - sizes[0] < 10e6
