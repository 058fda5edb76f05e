"""Stages that reshape the distribution."""

from dataclasses import dataclass
from typing import Annotated, Any

import torch
from torch import Tensor

from sampling_graph.backends import hold
from sampling_graph.core.candidates import Candidates, Tokens
from sampling_graph.numerics.floats import finite, power
from sampling_graph.stages.base import Stage
from sampling_graph.stages.parameters import Logits, Real


def is_greedy(temperature: Any) -> Any:
    """For a number or a tensor. Dynamo would make a named float an input of every graph."""
    return temperature < 1e-5


@dataclass(frozen=True)
class Temperature(Stage):
    """Divide the logits by `t`. Off at 1.

    Below 1e-5 the row is greedy: it keeps one token, the largest logit with the lowest id, and
    is not scaled. In a tensor, a negative `t` is greedy too and NaN makes the row invalid.
    """

    t: Annotated[float | Tensor, Real("temperature", low=0, off=1, hint="Pass 0 to be greedy.")]

    _role = "filter"

    def narrow(self, candidates: Candidates, t: Tensor) -> Candidates:
        return candidates.greedy_in(is_greedy(t)).scaled(t)


@dataclass(frozen=True)
class DynamicTemperature(Stage):
    """A temperature that grows with the entropy H of the N tokens still kept.

        t = low + (high - low) * (H / ln N)^exponent,  and at least 1e-5

    Off where `low` and `high` are both 0. In a tensor, a negative value counts as 0.
    """

    low: Annotated[float | Tensor, Real("dynatemp_min", low=0, off=0)]
    high: Annotated[float | Tensor, Real("dynatemp_max", low=0, off=0)]
    exponent: Annotated[float | Tensor, Real("dynatemp_exponent", low=0)] = 1.0

    _role = "filter"

    def narrow(
        self, candidates: Candidates, low: Tensor, high: Tensor, exponent: Tensor
    ) -> Candidates:
        (log_mass, mean_gap), count = candidates.moments(), candidates.count()
        disorder = ((log_mass - mean_gap) / count.log()).clamp(0, 1)
        t = finite(low) + (finite(high) - finite(low)) * power(disorder, exponent)
        return candidates.only(count > 1).scaled(t.clamp(min=1e-5))


@dataclass(frozen=True)
class Smoothing(Stage):
    """Bend the logits around the largest, `m`: quadratic at `curve` 1, partly cubic above.

        d = x - m,  x' = m - factor * (3 - curve) / 2 * d^2 + factor * (curve - 1) / 2 * d^3

    Off at `factor` 0, and below 0 in a tensor. A `curve` above 3 changes the order of tokens.
    Where `|m| >= 1024`, the result is shifted by `-m`.
    """

    factor: Annotated[float | Tensor, Real("smoothing_factor", low=0, off=0)]
    curve: Annotated[float | Tensor, Real("smoothing_curve", low=1)] = 1.0

    _role = "filter"

    def narrow(self, candidates: Candidates, factor: Tensor, curve: Tensor) -> Candidates:
        def bend(tokens: Tokens, factor: Tensor, curve: Tensor, top: Tensor) -> Tensor:
            gaps = finite(tokens.gaps)
            slope = finite((curve - 1) * gaps) - (3 - curve)
            return finite(top + finite(finite(factor) / 2 * gaps * gaps) * slope)

        # If the largest logit is huge, leave it out of the sum, or float32 would round the change
        # away. Shifting all logits changes no probability.
        top = candidates.window.top * candidates.window.sharpness
        return candidates.reshape(bend, factor, curve, top.where(top.abs() < 1024, 0))


@dataclass(frozen=True)
class Guidance(Stage):
    """Classifier-free guidance: move away from `unconditional` logits (arXiv:2306.17806).

        x' = b + scale * (a - b),  with a and b the log-softmax of the logits and of those

    Off at 1. Where only `b` is `-inf`, `x' = a`.
    """

    unconditional: Annotated[Tensor, Logits(request="unconditional_logits")]
    scale: Annotated[float | Tensor, Real("guidance_scale", off=1, hint="Pass 1 to turn it off.")]

    _role = "penalty"

    def narrow(self, candidates: Candidates, unconditional: Tensor, scale: Tensor) -> Candidates:
        def guide(tokens: Tokens, log_mass: Tensor, b: Tensor, scale: Tensor) -> Tensor:
            a = tokens.gaps - log_mass
            return torch.where(b == -torch.inf, a, b + scale * (a - b))

        candidates = candidates.whole()
        other = Candidates.of(hold(unconditional), candidates.keys).only(scale != 1)
        b = other.window.gaps(unconditional.float()) - other.mass().log()
        b = b.masked_fill(unconditional == -torch.inf, -torch.inf)
        return candidates.reshape(guide, candidates.mass().log(), b, scale).reject(scale.isinf())
