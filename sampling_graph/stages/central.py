"""Filters that can drop the likeliest token."""

from dataclasses import dataclass
from typing import Annotated

import torch
from torch import Tensor

from sampling_graph.backends.search import offsets
from sampling_graph.core.candidates import Candidates, Tokens
from sampling_graph.stages.base import HasMinKeep
from sampling_graph.stages.parameters import Real
from sampling_graph.stages.truncation import OFF_AT_0, OFF_AT_1


@dataclass(frozen=True)
class Typical(HasMinKeep):
    """Keep the tokens whose surprise is nearest to the entropy H (arXiv:2202.00666).

        d(i) = |-ln P(i) - H|
        keep i  <=>  the tokens with a smaller d have a total probability below p

    Off at 1; 0 keeps the nearest. In a tensor, `p` is clamped to [0, 1].
    """

    p: Annotated[float | Tensor, Real("typical_p", 0, 1, off=1, hint=OFF_AT_1)]

    def narrow(self, candidates: Candidates, p: Tensor, min_keep: Tensor | None) -> Candidates:
        candidates, sharpness = candidates.only(~candidates.greedy), candidates.window.sharpness
        log_mass, mean_gap = candidates.moments()
        centre = mean_gap / sharpness
        # Even if every token were this unlikely, together they would hold under half of 1 - p. So
        # the search can skip them.
        negligible = ((1 - p) / (2 * candidates.vocab)).log() + log_mass
        most = (1 + torch.maximum(-mean_gap, mean_gap - negligible)) / sharpness
        radius = candidates.radius("mass", p * log_mass.exp(), centre, most)
        if min_keep is not None:
            anywhere = torch.full_like(most, torch.inf)
            radius = radius.maximum(candidates.radius("count", min_keep.float(), centre, anywhere))

        def is_far(tokens: Tokens, centre: Tensor, radius: Tensor) -> Tensor:
            return offsets(tokens.logits, tokens.window.top, centre).abs() > radius

        # First cut just below the lowest token to keep. The costlier `drop` then reads only the few
        # tokens that are left.
        return candidates.keep_gaps(1.001 * (centre - radius) * sharpness).drop(
            is_far, centre, radius
        )


@dataclass(frozen=True)
class XTC(HasMinKeep):
    """Exclude top choices: with chance `probability`, drop the tokens with `P >= threshold`.

    The least likely of them stays, along with its ties. The coin comes from the row's seed and
    position. A row that would keep fewer than `min_keep` tokens is left alone. Off at
    `probability` 0, and at a `threshold` above 0.5, which no two tokens reach.
    """

    threshold: Annotated[float | Tensor, Real("xtc_threshold", 0, 1)]
    probability: Annotated[float | Tensor, Real("xtc_probability", 0, 1, off=0, hint=OFF_AT_0)]

    is_random = True

    def narrow(
        self,
        candidates: Candidates,
        threshold: Tensor,
        probability: Tensor,
        min_keep: Tensor | None,
    ) -> Candidates:
        def is_left(tokens: Tokens, ceiling: Tensor) -> list[Tensor]:
            return [(tokens.logits <= ceiling).float()]

        candidates = candidates.only((candidates.uniform() < probability) & ~candidates.greedy)
        likely = candidates.keep_odds(threshold * candidates.mass())
        ceiling = likely.least()
        if min_keep is not None:
            (left,) = candidates.totals(is_left, ceiling, bounded=True)
            candidates = candidates.only(left >= min_keep)
        return candidates.drop_above(ceiling)

    def _noise_keys(self, keys: Tensor) -> Tensor:
        """Other keys would change the tokens of a seed, which are stable across releases."""
        return keys
