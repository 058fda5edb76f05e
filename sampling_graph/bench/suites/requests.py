"""A whole request: top-k, top-p, three penalties and logprobs, as a call and in a `Sampler`."""

from dataclasses import replace
from functools import partial

from torch import Tensor

import sampling_graph as sg
from sampling_graph.bench import baselines, cases
from sampling_graph.bench.cases import column
from sampling_graph.bench.measure import Call, Race


def races(logits: Tensor, temperature: float) -> list[Race]:
    whole, plain = (
        replace(case, temperature=temperature) for case in (cases.WHOLE_REQUEST, cases.TOP_K_TOP_P)
    )
    t, k, p, *strengths = (
        column(logits, value) for value in (temperature, 50, 0.9, *cases.PENALTIES.values())
    )
    eager = partial(baselines.whole_request, logits, t, k, p, *cases.history(logits), *strengths)
    call = whole.call(logits)
    return [
        Race(whole.name, call, "the same, eager", eager),
        Race("Sampler, whole request", _in_sampler(whole, logits), whole.name, call),
        Race("Sampler, k + p", _in_sampler(plain, logits), "k + p", plain.call(logits)),
    ]


def _in_sampler(case: cases.Case, logits: Tensor) -> Call:
    batch, vocab = logits.shape
    settings = {name: getattr(case, name) for name in ("temperature", "top_k", "top_p", "logprobs")}
    if case.is_whole:
        settings |= {f"{name}_penalty": value for name, value in cases.PENALTIES.items()}
    sampler = sg.Sampler(vocab, max_requests=batch, max_length=8192, device=logits.device)
    for row, (prompt, output) in enumerate(zip(*cases.history(logits), strict=True)):
        sampler.add(row, sg.SamplingParams(seed=row, **settings), prompt, output)
    return partial(sampler, logits, list(range(batch)))
