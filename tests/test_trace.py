import math

import pytest
import torch

import sampling_graph as sg
from tests.requests.traffic import SETTINGS, VOCAB, model

LOGITS = torch.tensor([[0.5, 0.3, 0.15, 0.05], [math.nan] * 4]).log()


def test_each_stage_shows_what_it_left_removed_and_did_to_the_likeliest():
    trace = sg.trace(
        LOGITS, [sg.TopK(3), sg.XTC(0.2, 1.0), sg.XTC(0.1, 0.0), sg.Temperature(0)], n=2
    )

    top_k, fired, held, greedy = trace.stages
    assert (trace.token_ids.tolist(), trace.valid.tolist()) == ([1, 0], [True, False])
    assert [each.left.tolist() for each in trace.stages] == [[3, 0], [2, 0], [2, 0], [1, 0]]
    removed = [float(each.removed[0]) for each in trace.stages]
    assert removed == pytest.approx([0.05, 0.5 / 0.95, 0, 1 / 3])
    assert [fired.entropy[0], greedy.entropy[0]] == pytest.approx(
        [math.log(3) - math.log(4) / 3, 0]
    )
    assert (top_k.fired, fired.fired[0], held.fired[0]) == (None, True, False)
    assert (fired.token_ids[0].tolist(), fired.kept[0].tolist()) == ([1, 0, 1], [True, False, True])
    assert [top_k.before[0, 0], fired.after[0, 0]] == pytest.approx([0.3, 2 / 3])


def test_the_token_and_the_coin_are_those_of_the_real_draw():
    logits, seeds = LOGITS[:1].expand(200, -1), torch.arange(200)
    stages = [sg.BannedTokens([3]), sg.XTC(0.2, 0.5), lambda x: 2 * x]

    trace, out = (run(logits, stages, seed=seeds, position=4) for run in (sg.trace, sg.sample_with))

    assert torch.equal(trace.token_ids, out.token_ids)
    assert torch.equal(
        trace.stages[1].fired, sg.probs(logits, stages, seed=seeds, position=4)[:, 0] == 0
    )
    assert trace.stages[1].before[0, 1] == pytest.approx(0.5 / 0.95)


def test_a_sampler_foretells_its_next_token_and_changes_nothing():
    for settings in SETTINGS:
        s, logits = sg.Sampler(VOCAB, compile=False), model([1])[None]
        s.add(0, sg.SamplingParams(**settings), [1, 2, 1, 2])
        before, other = s.state_dict(), {"unconditional_logits": model([2])[None]}

        trace = s.trace(logits, 0, **other)

        assert s.state_dict() == before
        assert trace.token_ids == s(logits, [0], **other).token_ids


def test_a_tokens_text_stays_text():
    trace = sg.trace(LOGITS, [sg.XTC(0.2, 1.0), sg.Temperature(0)])

    text = trace.render(decode=lambda token: f"\x1b[2J\r\n\u202e{token}")

    assert text.startswith(r"Drew '\x1b[2J\r\n\u202e1'")
    assert all(line.isprintable() for line in text.split("\n"))
    assert "█" * 12 + "·" * 8 + r"  60.0%  coin: fired  dropped '\x1b[2J\r\n\u202e0' 50.0%" in text
    assert "No token" in str(trace)
