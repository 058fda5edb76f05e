"""Stages that reshape the distribution."""

from dataclasses import dataclass

from torch import Tensor

from sampling_graph.arguments import check_real, per_row
from sampling_graph.primitives.candidates import Candidates
from sampling_graph.stages.base import Stage


@dataclass(frozen=True)
class Temperature(Stage):
    """Divide the logits by `t`. Off at 1.

    Below 1e-5 the row is greedy: it keeps one token, the largest logit with the lowest id, and
    is not scaled. In a tensor, a negative `t` is greedy too and NaN makes the row invalid.
    """

    t: float | Tensor

    def __post_init__(self) -> None:
        check_real("temperature", self.t, low=0, hint="Pass 0 for greedy decoding.")

    def narrow(self, candidates: Candidates) -> Candidates:
        t = per_row("temperature", self.t, candidates.logits)
        return candidates.scaled(t, greedy=t < 1e-5)
