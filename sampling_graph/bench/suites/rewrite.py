"""The usual samplers through the rewrite pass, against the same code through plain Inductor."""

from collections.abc import Callable
from functools import partial

import torch
from torch import Tensor

from sampling_graph import passes
from sampling_graph.bench import baselines
from sampling_graph.bench.cases import column
from sampling_graph.bench.measure import Race, fixed


def races(logits: Tensor, temperature: float) -> list[Race]:
    t = column(logits, temperature)

    def race(name: str, function: Callable[[Tensor, Tensor], Tensor]) -> Race:
        ours = torch.compile(function, backend=passes.backend, dynamic=False, fullgraph=True)
        return Race(name, partial(ours, logits, t), f"Inductor, {name}", fixed(function, logits, t))

    return [
        race("exponential race", baselines.softmax_race),
        race("multinomial", _multinomial),
        race("top-k 50, multinomial", _top_k_multinomial),
    ]


def _multinomial(logits: Tensor, t: Tensor) -> Tensor:
    return torch.multinomial((logits / t[:, None]).softmax(dim=-1), 1)


def _top_k_multinomial(logits: Tensor, t: Tensor) -> Tensor:
    scaled = logits / t[:, None]
    scaled = scaled.masked_fill(scaled < scaled.topk(50).values[:, -1:], -torch.inf)
    return torch.multinomial(scaled.softmax(dim=-1), 1)
