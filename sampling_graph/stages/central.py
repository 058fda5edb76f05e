"""Filters that can drop the best token, and so work on a copy of the logits."""

from dataclasses import dataclass
from typing import ClassVar

import torch
from torch import Tensor

from sampling_graph.arguments import check_real, per_row
from sampling_graph.primitives import edits, noise
from sampling_graph.primitives.candidates import Candidates
from sampling_graph.primitives.floats import odds
from sampling_graph.primitives.radius import excess, radius
from sampling_graph.primitives.target import computed_once
from sampling_graph.stages.truncation import Filter


@dataclass(frozen=True)
class Typical(Filter):
    """Keep the tokens whose surprise is nearest to the entropy H (arXiv:2202.00666).

        d(i) = |-ln P(i) - H|
        keep i  <=>  the tokens with a smaller d have a total probability below p

    Off at 1; 0 keeps the nearest. In a tensor, `p` is clamped to [0, 1].
    """

    p: float | Tensor

    def __post_init__(self) -> None:
        super().__post_init__()
        check_real("typical_p", self.p, 0, 1, "Pass 0.9 for 90%, or 1 to turn the filter off.")

    def narrow(self, candidates: Candidates) -> Candidates:
        p = per_row("typical_p", self.p, candidates.logits).clamp(0, 1)
        is_on = (p < 1) & ~candidates.greedy
        log_mass, mean_gap = candidates.moments(is_on)
        centre = computed_once(mean_gap / candidates.sharpness)
        # Tokens this unlikely cannot add up to 1 - p, so the search need not look at them.
        negligible = ((1 - p) / (2 * candidates.vocab)).log() + log_mass
        most = (1 + torch.maximum(-mean_gap, mean_gap - negligible)) / candidates.sharpness
        mass = torch.where(is_on, p * log_mass.exp(), torch.inf)
        reach = radius(candidates, centre, odds, mass, most)
        if self.min_keep is not None:
            count = torch.where(is_on, self.least(candidates), torch.inf)
            anywhere = torch.full_like(most, torch.inf)
            reach = reach.maximum(radius(candidates, centre, torch.ones_like, count, anywhere))
        reach, top = computed_once(reach.masked_fill(~is_on, torch.inf)), candidates.top
        return edits.drop(candidates, lambda x: excess(x, top, centre).abs() > reach).reject(
            p.isnan()
        )


@dataclass(frozen=True)
class XTC(Filter):
    """Exclude top choices: with chance `probability`, drop the tokens with `P >= threshold`.

    The least likely of them stays, along with its ties. The coin comes from the row's seed and
    position. A row that would keep fewer than `min_keep` tokens is left alone. Off at
    `probability` 0, and at a `threshold` above 0.5, which no two tokens reach.
    """

    threshold: float | Tensor
    probability: float | Tensor

    tosses_coin: ClassVar[bool] = True

    def __post_init__(self) -> None:
        super().__post_init__()
        check_real("xtc_threshold", self.threshold, 0, 1)
        check_real("xtc_probability", self.probability, 0, 1, "Pass 0 to turn the filter off.")

    def narrow(self, candidates: Candidates) -> Candidates:
        threshold = per_row("xtc_threshold", self.threshold, candidates.logits).clamp(0, 1)
        chance = per_row("xtc_probability", self.probability, candidates.logits)
        is_on = (noise.coin(candidates.keys) < chance) & ~candidates.greedy
        likely = candidates.keep_gaps(threshold.log() + candidates.log_mass(is_on))
        logits = candidates.logits.float()
        ceiling = logits.masked_fill(logits < likely.floor, torch.inf).amin(dim=-1, keepdim=True)
        ceiling = candidates.combined(ceiling, torch.amin)
        if self.min_keep is not None:
            left = ((logits >= candidates.floor) & (logits <= ceiling)).sum(dim=-1, keepdim=True)
            is_on = is_on & (candidates.combined(left, torch.sum) >= self.least(candidates))
        ceiling = computed_once(ceiling.masked_fill(~is_on, torch.inf))
        return edits.drop(candidates, lambda x: x > ceiling).reject((threshold + chance).isnan())
