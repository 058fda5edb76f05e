"""A row pays for itself: the work and the memory of a step follow each request's own settings."""

import itertools
import re
import subprocess
import sys

import pytest
import torch

import sampling_graph as sg
from sampling_graph.program.listing import as_text
from sampling_graph.requests.params import MAX_LIST
from tests.requests.traffic import VOCAB, model
from tests.support import backend

P = sg.SamplingParams
DRY = {"dry_multiplier": 0.8}


def sampler_of(requests, **options):
    sampler = sg.Sampler(VOCAB, max_length=2**18, compile=False, **options)
    for key, (settings, length) in enumerate(requests):
        sampler.add(key, P(seed=key, **settings), [token % 7 for token in range(length)])
    return sampler


def step(sampler, request_ids):
    return sampler(torch.stack([model([key or 0]) for key in request_ids]), request_ids)


def test_a_request_runs_its_own_stages_alone_and_equal_ones_share_a_program():
    sampler = sampler_of([({"top_k": 5}, 9), (DRY, 3), ({"top_k": 70}, 3), ({"min_p": 0.1}, 3)])
    programs = [sampler._pool._programs[sampler._pool[key].slot] for key in range(4)]
    cuts = [set(re.findall(r"cut_\w+|tally_max", as_text(each.code))) for each in programs]
    assert cuts == [{"cut_count"}, {"tally_max"}, {"cut_count"}, {"cut_odds"}]
    assert programs[0] is programs[2]


@pytest.mark.parametrize("route", ["Program", "Cpu"])
def test_requests_in_different_orders_get_the_tokens_that_they_get_alone(route):
    orders = [None, "llama.cpp", "transformers", None, "llama.cpp"]
    requests = [({"temperature": 3, "top_p": 0.6, "min_p": 0.1, "order": x}, 2) for x in orders]
    with backend(route):
        together, alone = (sampler_of(requests, max_kept=2) for _ in range(2))
        out = step(together, [3, None, 1, 0, 4, 2])
        expected = [step(alone, [key]) for key in (3, None, 1, 0, 4, 2)]
    assert out.token_ids.tolist() == [int(each.token_ids) for each in expected]
    assert out.kept.counts.tolist() == [int(each.kept.counts) for each in expected]


@pytest.mark.parametrize("route", ["Program", "Cpu"])
@pytest.mark.parametrize("stage", ["thinking", "dry"])
def test_memory_does_not_follow_the_product_of_a_history_and_a_marker(route, stage):
    script = f"""
import os, resource, torch, sampling_graph as sg
os.environ["SAMPLING_GRAPH_NATIVE"] = "{int(route == "Program")}"
torch.set_num_threads(1)
history, start, end, logits = [1] * 131_000, [1] * 256, [1] * 255 + [2], torch.zeros(1, 1000)
sampler = sg.Sampler(1000, max_length=2**17)
most = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize() + 100 * 2**20
resource.setrlimit(resource.RLIMIT_AS, (most, most))
if "{stage}" == "dry":
    settings = dict(dry_multiplier=1, dry_breaker_sequences=[end], allowed_token_ids=[2])
    stages = [sg.DRY(history, 1.0, breaker_sequences=[end]), sg.AllowedTokens([2])]
else:
    settings = dict(thinking_token_budget=0, thinking_start_ids=start, thinking_end_ids=end)
    stages = [sg.ThinkingBudget(history, 0, start, end)]
sampler.add(0, sg.SamplingParams(**settings), history)
print(int(sampler(logits, [0]).token_ids), int(sg.sample_with(logits, stages).token_ids))
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "2 2\n"


def test_every_result_of_a_mixed_batch_is_in_its_rows_place():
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
