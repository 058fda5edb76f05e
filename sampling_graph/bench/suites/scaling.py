"""Ten times the batch, ten times the vocabulary, and two threads, each against the plain call."""

from dataclasses import replace

import torch
from torch import Tensor

from sampling_graph.bench import cases
from sampling_graph.bench.logits import model_like
from sampling_graph.bench.measure import Call, Race


def races(logits: Tensor, temperature: float) -> list[Race]:
    batch, vocab = logits.shape
    taller, wider = logits.repeat(10, 1), model_like(batch, 10 * vocab).to(logits)
    found = []
    for each in cases.HEADLINE:
        case = replace(each, temperature=temperature)
        plain = case.call(logits)
        calls: dict[str, Call] = {
            "": plain,
            ", 10x batch": case.call(taller),
            ", 10x vocab": case.call(wider),
            ", 2 threads": _on_two_threads(plain),
        }
        found += [Race(case.name + how, call, case.name, plain) for how, call in calls.items()]
    return found


def _on_two_threads(call: Call) -> Call:
    def run() -> object:
        threads = torch.get_num_threads()
        torch.set_num_threads(2)
        try:
            return call()
        finally:
            torch.set_num_threads(threads)

    return run
