"""A whole request: top-k, top-p, three penalties and logprobs, as a call and in a `Sampler`."""

from functools import partial

import torch
from torch import Tensor

import sampling_graph as sg
from sampling_graph.bench import baselines
from sampling_graph.bench.race import Race, column

_SETTINGS = {"top_k": 50, "top_p": 0.9}
_PENALTIES = {"repetition_penalty": 1.1, "frequency_penalty": 0.2, "presence_penalty": 0.3}


def races(logits: Tensor, temperature: float) -> list[Race]:
    batch, vocab = logits.shape
    rows = torch.arange(batch, device=logits.device)
    generator = torch.Generator().manual_seed(0)
    history = torch.randint(vocab, (batch, 1024 + 256), generator=generator).to(logits.device)
    prompt, output = history[:, :1024].clone(), history[:, 1024:].clone()
    t, k, p = (column(logits, value) for value in (temperature, *_SETTINGS.values()))
    strengths = [column(logits, value) for value in _PENALTIES.values()]

    def in_sampler(**settings: float) -> partial[sg.SampleOutput]:
        sampler = sg.Sampler(vocab, max_requests=batch, max_length=8192, device=logits.device)
        for row in range(batch):
            params = sg.SamplingParams(temperature=temperature, seed=row, **_SETTINGS, **settings)
            sampler.add(row, params, prompt[row], output[row])
        return partial(sampler, logits, list(range(batch)))

    filters = [sg.Temperature(t), sg.TopK(k, max_k=50), sg.TopP(p)]
    call = partial(sg.compile(sg.sample_with), logits, seed=rows, position=rows + 1)
    whole = partial(call, [sg.Penalties(prompt, output, *strengths), *filters], logprobs=5)
    eager = partial(baselines.whole_request, logits, t, k, p, prompt, output, *strengths)
    return [
        Race("whole request", whole, "the same, eager", eager),
        Race(
            "Sampler, whole request", in_sampler(**_PENALTIES, logprobs=5), "whole request", whole
        ),
        Race("Sampler, k + p", in_sampler(), "k + p", partial(call, filters)),
    ]
