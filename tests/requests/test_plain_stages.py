"""`stages_for` and `processed_logits`, for an engine that keeps the tokens."""

import pytest
import torch

import sampling_graph as sg
from sampling_graph.testing import reference

PROMPT = [1, 2, 3, 1, 2, 4]
LOGITS = torch.randn(1, 12, generator=torch.Generator().manual_seed(0))
NOTHING = torch.empty(1, 0, dtype=torch.int64)
SETTINGS = [
    {},
    {"temperature": 0, "repetition_penalty": 3.0, "frequency_penalty": 1.0, "penalty_range": 5},
    {"dry_multiplier": 2.0, "dry_breaker_sequences": [[4], [5, 6]], "no_repeat_ngram_size": 3},
    {"logit_bias": {3: 2.0, 0: -100}, "sequence_bias": [([4], 1.0), ([3, 3], -100)]},
    {"min_tokens": 6, "stop_token_ids": [0, 6], "bad_words_token_ids": [[7, 7], [3]]},
    {"temperature": 2.0, "temperature_last": True, "top_p": 0.3, "min_keep": 3, "ras_window": 2},
    {"top_k": 5, "xtc_probability": 0.5, "p_less": True, "order": "llama.cpp"},
    {"mirostat_mode": 2, "mirostat_tau": 2.0, "allowed_token_ids": [0, 1, 2, 3, 9]},
    {"adaptive_target": 0.1, "dynatemp_max": 2.0},
]


@pytest.mark.parametrize("settings", SETTINGS, ids=lambda each: "+".join(each))
def test_the_stages_draw_the_tokens_of_a_sampler(settings):
    params, sampler = sg.SamplingParams(**settings, seed=3), sg.Sampler(12)
    sampler.add("a", params, PROMPT)
    output, state = torch.tensor([[-1]]), None

    for position in range(12):
        stages = sg.stages_for(params, torch.tensor([PROMPT]), output, state=state)
        out = sg.sample_with(LOGITS, stages, seed=3, position=position)
        assert out.token_ids == sampler(LOGITS, ["a"]).token_ids
        output, state = torch.cat([output, out.token_ids[None]], 1), next(iter(out.state), None)


def test_what_has_no_stage_is_refused():
    with pytest.raises(ValueError, match="guidance_scale is set, but stages_for cannot"):
        sg.stages_for(sg.SamplingParams(guidance_scale=2), NOTHING, NOTHING)
    with pytest.raises(ValueError, match=r"output_ids must be a \[batch, n\] tensor, but got list"):
        sg.stages_for(sg.SamplingParams(), NOTHING, [1])


def test_processed_logits_are_those_of_the_reference():
    stages = [sg.BannedTokens([0]), sg.Temperature(0.01), sg.TopK(5)]
    logits = LOGITS.bfloat16()

    found = sg.processed_logits(logits.expand(2, 3, -1), stages)

    expected = reference.logits_after(logits[0], stages).float()
    torch.testing.assert_close(found, expected.expand(2, 3, -1))
    assert expected.isfinite().sum() == 5
