"""Stages that reshape the distribution."""

from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor

from sampling_graph.arguments import beside, check_logits, check_real, per_row
from sampling_graph.primitives import edits
from sampling_graph.primitives.candidates import Candidates
from sampling_graph.stages.base import Stage


def is_greedy(temperature: Any) -> Any:
    """For a number or a tensor. Dynamo would make a named float an input of every graph."""
    return temperature < 1e-5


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
        return candidates.scaled(t, greedy=is_greedy(t))


@dataclass(frozen=True)
class DynamicTemperature(Stage):
    """A temperature that grows with the entropy H of the N tokens still kept.

        t = low + (high - low) * (H / ln N)^exponent,  and at least 1e-5

    Off where `low` and `high` are both 0. In a tensor, a negative value counts as 0.
    """

    low: float | Tensor
    high: float | Tensor
    exponent: float | Tensor = 1.0

    def __post_init__(self) -> None:
        check_real("dynatemp_min", self.low, low=0)
        check_real("dynatemp_max", self.high, low=0)
        check_real("dynatemp_exponent", self.exponent, low=0)

    def narrow(self, candidates: Candidates) -> Candidates:
        low = per_row("dynatemp_min", self.low, candidates.logits).clamp(0, 1e30)
        high = per_row("dynatemp_max", self.high, candidates.logits).clamp(0, 1e30)
        exponent = per_row("dynatemp_exponent", self.exponent, candidates.logits).clamp(min=0)
        is_on = (low + high != 0) & ~candidates.greedy
        log_mass, mean_gap = candidates.moments(rows=is_on)
        count = candidates.total(torch.ones_like, rows=is_on)
        disorder = ((log_mass - mean_gap) / count.log()).clamp(0, 1)
        t = (low + (high - low) * disorder**exponent).clamp(min=1e-5)
        scaled = candidates.scaled(torch.where(count > 1, t, 1), candidates.greedy)
        return scaled.reject((low + high + exponent).isnan())


@dataclass(frozen=True)
class Smoothing(Stage):
    """Bend the logits around the largest, `m`: quadratic at `curve` 1, partly cubic above.

        d = x - m,  x' = m - factor * (3 - curve) / 2 * d^2 + factor * (curve - 1) / 2 * d^3

    Off at `factor` 0, and below 0 in a tensor. A `curve` above 3 changes the order of tokens.
    """

    factor: float | Tensor
    curve: float | Tensor = 1.0

    def __post_init__(self) -> None:
        check_real("smoothing_factor", self.factor, low=0, hint="Pass 0 to turn it off.")
        check_real("smoothing_curve", self.curve, low=1)

    def narrow(self, candidates: Candidates) -> Candidates:
        factor = per_row("smoothing_factor", self.factor, candidates.logits)
        curve = per_row("smoothing_curve", self.curve, candidates.logits).clamp(min=1)

        def bend(gaps: Tensor) -> Tensor:
            gaps = gaps.clamp(min=-1e9)
            return factor / 2 * gaps.square() * ((curve - 1) * gaps - (3 - curve))

        bent = edits.reshape(candidates, bend, rows=factor > 0, offset=candidates.top)
        return bent.reject((factor + curve).isnan())


@dataclass(frozen=True)
class Guidance(Stage):
    """Classifier-free guidance: move away from `unconditional` logits (arXiv:2306.17806).

        x' = b + scale * (a - b),  with a and b the log-softmax of the logits and of those

    Off at 1. Where only `b` is `-inf`, `x' = a`.
    """

    unconditional: Tensor
    scale: float | Tensor

    def __post_init__(self) -> None:
        check_logits("unconditional", self.unconditional)
        check_real("guidance_scale", self.scale, hint="Pass 1 to turn guidance off.")

    def narrow(self, candidates: Candidates) -> Candidates:
        if self.unconditional.shape != candidates.logits.shape:
            raise ValueError(
                f"unconditional must have the shape of the logits, "
                f"{list(candidates.logits.shape)}, but got {list(self.unconditional.shape)}."
            )
        scale = per_row("guidance_scale", self.scale, candidates.logits)
        is_on = scale != 1
        logits = beside("unconditional", self.unconditional, candidates.logits)
        other = Candidates.of(logits, candidates.keys)
        b = other.gaps(logits.float()) - other.log_mass(is_on)

        def guide(gaps: Tensor) -> Tensor:
            a = gaps - candidates.log_mass(is_on)
            return torch.where((b == -torch.inf) | (logits == -torch.inf), a, b + scale * (a - b))

        return edits.reshape(candidates, guide, is_on).reject(~scale.isfinite())
