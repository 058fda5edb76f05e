"""`sample` with its everyday filters."""

from functools import partial
from typing import Any

import torch
from torch import Tensor

import sampling_graph as sg
from sampling_graph.bench import baselines
from sampling_graph.bench.cases import column
from sampling_graph.bench.measure import Call, Race, fixed


def races(logits: Tensor, temperature: float) -> list[Race]:
    rows = torch.arange(len(logits), device=logits.device)
    t, k, p, min_p = (column(logits, value) for value in (temperature, 50, 0.9, 0.05))

    def ours(**filters: Any) -> Call:
        return partial(sg.compile(sg.sample), logits, t, seed=rows, position=rows + 1, **filters)

    def plainly(**filters: Any) -> Call:
        # A function of its own, or Dynamo would reuse the graph of `sg.compile`.
        compiled = torch.compile(lambda *x, **y: sg.sample(*x, **y), dynamic=True)
        return partial(compiled, logits, t, seed=rows, position=rows + 1, **filters)

    race = "compiled race", fixed(baselines.softmax_race, logits, t)
    sort_k_p = "eager sort, k + p", partial(baselines.sort_race, logits, t, k, p)
    sort_p = "eager sort, p", partial(baselines.sort_race, logits, t, None, p)
    return [
        Race("temperature", ours(), *race),
        Race("min-p 0.05", ours(min_p=min_p), *race),
        Race("top-k 50 + top-p 0.9", ours(top_k=k, max_top_k=50, top_p=p), *sort_k_p),
        Race("the same, no max_top_k", ours(top_k=k, top_p=p), *sort_k_p),
        Race("the same, torch.compile", plainly(top_k=k, top_p=p), *sort_k_p),
        Race("top-p 0.9", ours(top_p=p), *sort_p),
        Race("top-p, torch.compile", plainly(top_p=p), *sort_p),
    ]
