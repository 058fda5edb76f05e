"""A row pays for itself: the work and the memory of a step follow each request's own settings."""

import itertools
import subprocess
import sys

import pytest
import torch

import sampling_graph as sg
from sampling_graph.requests import dispatch
from sampling_graph.requests.params import MAX_LIST
from tests.requests.traffic import VOCAB, model

P = sg.SamplingParams
DRY = {"dry_multiplier": 0.8}


@pytest.fixture
def runs(monkeypatch):
    """Of each group that has run: its rows, its steps and its largest extent."""
    seen, decode = [], dispatch.decode

    def spy(logits, places, inputs, rows, plan):
        largest = max(size for name, size in rows.extents.items() if name != "vocab")
        seen.append((len(rows.slots), {step.name for step in plan.steps}, largest))
        return decode(logits, places, inputs, rows, plan)

    monkeypatch.setattr(dispatch, "decode", spy)
    return seen


def sampler_of(requests, **options):
    sampler = sg.Sampler(VOCAB, max_length=2**18, compile=False, **options)
    for key, (settings, length) in enumerate(requests):
        sampler.add(key, P(seed=key, **settings), [token % 7 for token in range(length)])
    return sampler


def step(sampler, request_ids):
    return sampler(torch.stack([model([key or 0]) for key in request_ids]), request_ids)


def test_a_costly_stage_runs_on_its_own_rows_and_not_over_a_neighbours_history(runs):
    sampler = sampler_of([({"top_k": 5}, 131_000), (DRY, 3), ({"min_p": 0.1}, 3), ({}, 3)])
    step(sampler, [0, 1, None, 2, 3])
    assert runs == [(4, {"temperature", "top_k", "min_p"}, 5), (1, {"temperature", "dry"}, 4)]


@pytest.mark.parametrize(
    ("usual", "large"),
    [
        (DRY, {"dry_breaker_sequences": [[1]] * 4095 + [[1] * 256]}),
        ({"bad_words_token_ids": [[1, 2]]}, {"bad_words_token_ids": [[1] * 256]}),
        ({"min_tokens": 9, "stop_token_ids": [1]}, {"stop_token_ids": [1] * 1_000_000}),
    ],
)
def test_long_lists_cost_the_others_nothing_then_or_later(runs, usual, large):
    sampler = sampler_of([(usual, 20), (usual, 20), (usual | large, 20)])
    step(sampler, [0, 1, 2])
    sampler.remove(2)
    step(sampler, [0, 1])
    assert [(rows, extent < 30) for rows, _, extent in runs] == [(2, True), (1, False), (2, True)]


def test_a_history_that_grows_leaves_its_group(runs):
    sampler = sampler_of([(DRY, 2000), (DRY, 3)])
    step(sampler, [0, 1])
    drafts, logits = torch.full((2, 63), -1), torch.zeros(2, 64, VOCAB)
    for _ in range(2):
        sampler._roster[0].length += 600
        sampler.verify(logits, [0, 1], drafts)
    assert (runs[0][0], runs[-1][0]) == (2, 1)


def test_every_result_of_a_split_batch_is_in_its_rows_place():
    requests = [(DRY, 9), ({"logprobs": 2}, 0), ({"tfs": 0.9}, 0), (DRY, 5), ({"top_k": 3}, 0)]
    requests = [(settings | {"logprobs": 2}, length) for settings, length in requests]
    logits = torch.stack([model([i]) for i in range(15)]).view(5, 3, VOCAB)
    words = torch.randint(2**31, (5, 3, 32), generator=torch.Generator().manual_seed(0)).int()

    def results(rows):
        sampler, own = sampler_of(requests, return_kept=True), logits[rows]
        out = sampler(own[:, 0], rows, bitmask=words[rows, 0])
        verified = sampler.verify(own, rows, own[:, :2].argmax(dim=-1), bitmask=words[rows])
        return [*out[:2], *out.logprobs, out.kept, *verified[:3], *verified.logprobs]

    order = [3, 1, 0, 4, 2]
    for whole, *alone in zip(results(order), *[results([row]) for row in order], strict=True):
        assert torch.equal(whole, torch.cat(alone))


@pytest.mark.parametrize("field", ["stop_token_ids", "allowed_token_ids", "logit_bias"])
def test_a_list_past_the_limit_is_refused_before_it_is_read(field):
    with pytest.raises(ValueError, match=f"{field} must have at most {MAX_LIST} items, but has 1"):
        P(**{field: range(10**12)})


def test_an_endless_list_is_refused():
    with pytest.raises(ValueError, match=f"custom_token_bans must have at most {MAX_LIST} items"):
        P(custom_token_bans=itertools.count())
    with pytest.raises(ValueError, match="at most max_length, 262144, tokens"):
        sampler_of([]).add(0, P(), itertools.repeat(1))


def test_the_largest_request_runs_beside_31_others_in_half_a_gigabyte():
    script = f"""
import resource, torch, sampling_graph as sg
torch.set_num_threads(1)
sampler = sg.Sampler(128256, max_requests=1024, max_length=131072, compile=False)
logits = torch.randn(32, 128256).bfloat16()
most = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize() + 2**29
resource.setrlimit(resource.RLIMIT_AS, (most, most))
usual = dict(top_k=50, dry_multiplier=1, presence_penalty=1, min_tokens=9)
for key in range(31):
    sampler.add(key, sg.SamplingParams(**usual), range(2000))
phrases, ids = [[1] * 256] * 4096, [2] * {MAX_LIST}
lists = dict.fromkeys(["dry_breaker_sequences", "bad_words_token_ids"], phrases)
lists |= dict.fromkeys(["dry_sequence_breaker_ids", "custom_token_bans", "stop_token_ids"], ids)
sampler.add(31, sg.SamplingParams(**usual, **lists), [*range(128000), *range(3000)])
print(int(sampler(logits, list(range(32))).valid.sum()))
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "32\n"
