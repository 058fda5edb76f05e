"""`Head` against the head in torch and then our sampler, on a real model's hidden states."""

import time
from collections.abc import Iterator
from functools import partial
from itertools import cycle
from typing import Any

import torch
from torch import Tensor

import sampling_graph as sg
from sampling_graph.bench.logits import PROSE
from sampling_graph.bench.measure import in_turns

_USUAL = {"top_k": 50, "top_p": 0.9, "repetition_penalty": 1.1}
CASES: dict[str, tuple[int, dict[str, Any]]] = {
    "greedy": (1, {"temperature": 0}),
    "temperature 0.8": (1, {"temperature": 0.8}),
    "min-p 0.05": (1, {"min_p": 0.05}),
    "top-k + top-p + penalty": (1, _USUAL),
    "the same, 8 rows": (8, _USUAL),
    "the same, 64 rows": (64, _USUAL),
    "top-p 0.9": (1, {"top_p": 0.9}),
}


@torch.no_grad()
def hidden_states(name: str, text: str, tokens: int) -> tuple[Any, Tensor]:
    """A model, and its last hidden states on up to `tokens` of `text`."""
    from transformers import AutoModelForCausalLM, AutoTokenizer

    model = AutoModelForCausalLM.from_pretrained(name, dtype=torch.float32)
    token_ids = AutoTokenizer.from_pretrained(name)(text, verbose=False)["input_ids"][:tokens]
    runs = torch.tensor(token_ids).split(512)
    return model, torch.cat([model.base_model(each[None])[0][0] for each in runs])


@torch.no_grad()
def figures(name: str, dtype: torch.dtype) -> Iterator[tuple[str, float, float, float, float]]:
    """For each case: the seconds for us, for torch and for a bare read; and the rows read."""
    model, hidden = hidden_states(name, PROSE, 512)
    model, hidden = model.to(dtype), hidden.to(dtype)
    head = sg.Head.of(model, examples=hidden[:24])
    # Read as integers, for which torch's `amax` is bound by memory alone.
    read = head.weight.bfloat16().view(torch.int32).amax

    def step(of: Any, sampler: Any, batches: Iterator[Tensor]) -> object:
        return sampler(of(rows := next(batches)), range(len(rows)))

    for case, (batch, settings) in CASES.items():
        calls: dict[str, Any] = {"weight": read}
        batches = [hidden[24:].repeat(batch, 1).roll(i, 0)[:batch] for i in range(len(hidden) - 24)]
        for side, of in (("ours", head), ("torch", model.get_output_embeddings())):
            sampler = sg.Sampler(len(head.weight))
            for key in range(batch):
                sampler.add(key, sg.SamplingParams(**settings, seed=key))
            calls[side] = partial(step, of, sampler, cycle(batches))
        rounds, before = max(150 // batch, 15), head.rows_read
        seconds = in_turns(calls, rounds)
        rows_read = (head.rows_read - before) / rounds
        yield case, seconds["ours"], seconds["torch"], seconds["weight"], rows_read


def seconds_to_build(vocab: int = 151936, width: int = 1024) -> float:
    weight = torch.empty(vocab, width, dtype=torch.bfloat16).normal_()
    start = time.perf_counter()
    sg.Head(weight, examples=torch.randn(24, width))
    return time.perf_counter() - start
