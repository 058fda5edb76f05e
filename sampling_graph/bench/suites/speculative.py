"""Verifying 4 drafts in each row, against softmax, ratios and a residual race."""

from functools import partial

import torch
from torch import Tensor

import sampling_graph as sg
from sampling_graph.bench import baselines
from sampling_graph.bench.cases import column
from sampling_graph.bench.measure import Race

_DRAFTS = 4


def races(logits: Tensor, temperature: float) -> list[Race]:
    rows = torch.arange(len(logits), device=logits.device)
    t = column(logits, temperature)
    target = torch.stack([logits.roll(shift, dims=1) for shift in range(_DRAFTS + 1)], dim=1)
    generator = torch.Generator(logits.device).manual_seed(0)
    error = torch.randn(target[:, 1:].shape, generator=generator, device=logits.device)
    probs = ((target[:, :-1] + error / 2) / temperature).softmax(dim=-1)
    draft_ids = probs.flatten(0, 1).multinomial(1, generator=generator).view(-1, _DRAFTS)

    ours = partial(
        sg.compile(sg.verify_drafts),
        draft_ids,
        target_logits=target,
        draft_probs=probs,
        stages=[sg.Temperature(t)],
        seed=rows,
        position=rows + 1,
    )
    eager = "eager, token-wise", partial(baselines.verify_race, target, t, draft_ids, probs)
    coupled = partial(ours, method="coupled", draft_probs=None)
    counters = {"seed": rows.repeat_interleave(_DRAFTS + 1), "position": 1}
    heat = [sg.Temperature(t.repeat_interleave(_DRAFTS + 1))]
    plain = partial(sg.compile(sg.sample_with), target.flatten(0, 1), heat, **counters)  # type: ignore[arg-type]
    return [
        Race("4 drafts, token-wise", ours, *eager),
        Race("4 drafts, as a block", partial(ours, method="block", fresh_drafts=True), *eager),
        Race("4 drafts, coupled", coupled, "plain draws from the same rows", plain),
    ]
