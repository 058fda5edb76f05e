"""Cutoffs on the distance from a central logit, where the others are on the logit itself."""

import torch
from torch import Tensor

from sampling_graph.primitives.candidates import Candidates, Term
from sampling_graph.primitives.floats import gap
from sampling_graph.primitives.target import computed_once
from sampling_graph.primitives.threshold import Order


def radius(
    candidates: Candidates, centre: Tensor, weight: Term, target: Tensor, most: Tensor
) -> Tensor:
    """The least distance from `centre` within which the kept tokens weigh `target`, or `most`.

    All are f32[batch, 1]. `centre` counts from the best logit, and no distance is scaled.
    """

    def measure(
        logits: Tensor, top: Tensor, centre: Tensor, sharpness: Tensor, floor: Tensor
    ) -> tuple[Tensor, Tensor]:
        scores = torch.where(logits >= floor, -excess(logits, top, centre).abs(), -torch.inf)
        return scores, weight(gap(logits, top, sharpness))

    top, floor, maxima = candidates.top, candidates.floor, candidates.blocks.maxima
    bounds = torch.where(maxima >= floor, excess(maxima, top, centre).clamp(max=0), -torch.inf)
    best = torch.where(candidates.valid, 0.0, torch.nan).float()
    operands = (top, centre, candidates.sharpness, floor)
    order = Order(measure, operands, computed_once(bounds), best, spare_bits=0)
    least = -most.clamp(max=torch.finfo(torch.float32).max)
    return -candidates.search(order, target.clamp(min=1e-30), least)


def excess(logits: Tensor, top: Tensor, centre: Tensor) -> Tensor:
    """How far each logit lies above `centre`. With no product, every kernel rounds it alike."""
    return torch.where(logits == top, 0.0, logits - top) - centre
