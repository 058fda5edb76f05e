"""The filters of the engines whose top-p is a share of the whole row."""

from dataclasses import dataclass
from typing import Annotated

from torch import Tensor

from sampling_graph.stages import Candidates, Integer, Real, Stage


@dataclass(frozen=True)
class Jointly(Stage):
    """Keep what `TopK`, `TopP` and `TopA` all keep, when each judges the same distribution.

    `TopP` and then `TopK` give the same tokens, but top-p then has to search the whole row.
    """

    k: Annotated[int | Tensor, Integer("top_k")]
    p: Annotated[float | Tensor, Real("top_p", 0, 1)]
    a: Annotated[float | Tensor | None, Real("top_a", low=0)] = None

    def narrow(self, candidates: Candidates, k: Tensor, p: Tensor, a: Tensor | None) -> Candidates:
        mass = candidates.only(p < 1 if a is None else (p < 1) | (a > 0)).mass()
        kept = candidates.keep_count(k.masked_fill(k <= 0, 2**30))
        if a is not None:
            kept = kept.keep_odds(a / mass)
        return kept.only(p < 1).keep_mass(p, mass)
