"""Stages that steer toward a target. Pass each the state that the last step returned."""

import math
from dataclasses import dataclass

import torch
from torch import Tensor

from sampling_graph.arguments import check_real, per_row
from sampling_graph.primitives import edits, ranks
from sampling_graph.primitives.candidates import Candidates
from sampling_graph.stages.base import StatefulStage


@dataclass(frozen=True)
class Mirostat(StatefulStage):
    """Mirostat 2: hold the surprise of the text at `tau` bits a token (arXiv:2007.14966).

        keep i  <=>  -log2 P(i) <= mu
        mu' = mu - eta * (-log2 Q(token) - tau),  with Q the distribution after the cut

    The state `mu` starts at `2 * tau`. Off at a negative `tau`.
    """

    tau: float | Tensor
    eta: float | Tensor
    mu: float | Tensor | None = None

    def __post_init__(self) -> None:
        check_real("mirostat_tau", self.tau)
        check_real("mirostat_eta", self.eta, low=0)
        if self.mu is not None:
            check_real("mu", self.mu)

    def state(self, logits: Tensor) -> Tensor:
        if self.mu is None:
            return 2 * per_row("mirostat_tau", self.tau, logits)
        return per_row("mu", self.mu, logits)

    def narrow(self, candidates: Candidates) -> Candidates:
        tau, eta = self._columns(candidates)
        mu = self.state(candidates.logits)
        return self._cut(candidates, mu, tau >= 0).reject((tau + eta + mu).isnan())

    def next_state(self, before: Candidates, after: Candidates, token_ids: Tensor) -> Tensor:
        tau, eta = self._columns(before)
        surprise = -after.logprobs(token_ids, tau >= 0) / math.log(2)
        return self.state(before.logits) - torch.where(tau >= 0, eta * (surprise - tau), 0)

    def _columns(self, candidates: Candidates) -> tuple[Tensor, Tensor]:
        tau = per_row("mirostat_tau", self.tau, candidates.logits)
        return tau, per_row("mirostat_eta", self.eta, candidates.logits)

    def _cut(self, candidates: Candidates, mu: Tensor, rows: Tensor) -> Candidates:
        least = candidates.log_mass(rows) - mu * math.log(2)
        return candidates.keep_gaps(torch.where(rows, least, -torch.inf))


class MirostatV1(Mirostat):
    """Mirostat 1: as `Mirostat`, but cut by top-k, with `s` the Zipf exponent of the best 100.

        k = floor(((s - 1) * 2^mu / (1 - vocab^(1 - s)))^(1 / s)),  and at least 1

    Ties with the `k`th token stay.
    """

    def _cut(self, candidates: Candidates, mu: Tensor, rows: Tensor) -> Candidates:
        gaps = candidates.gaps(ranks.leading_logits(candidates, 100))
        steps = (1 / torch.arange(1, 100, dtype=torch.float32, device=mu.device)).log1p()
        is_pair = gaps[:, 1:] > -torch.inf
        slopes = torch.where(is_pair, steps * (gaps[:, :-1] - gaps[:, 1:]), 0)
        s = slopes.sum(dim=-1, keepdim=True) / (steps.square() * is_pair).sum(dim=-1, keepdim=True)
        log_vocab = (torch.ones_like(mu) * candidates.vocab).log()
        scale = torch.where(s == 1, 1 / log_vocab, (1 - s) / ((1 - s) * log_vocab).expm1())
        k = ((scale.log() + mu * math.log(2)) / s).exp().floor().nan_to_num(nan=1.0).clamp(min=1)
        is_on = rows & (k < candidates.vocab)
        return candidates.keep_best(torch.ones_like, torch.where(is_on, k, torch.inf))


@dataclass(frozen=True)
class AdaptiveP(StatefulStage):
    """Favour tokens whose probability would bring the running `average` to `target`.

        d(i) = |P(i) - clamp(2 * target - average, 0, 1)| / 0.3,  x'(i) = 5 - 10 d^2 / (1 + d)
        average' = decay * average + (1 - decay) * P(token)

    The state starts at `target`. Off at a negative `target`. It flattens the tail, so put a
    filter such as `MinP` before it. In a tensor, `decay` is clamped to [0, 0.99].
    """

    target: float | Tensor
    decay: float | Tensor = 0.9
    average: float | Tensor | None = None

    def __post_init__(self) -> None:
        check_real("adaptive_target", self.target, -1, 1, "Pass -1 to turn it off.")
        check_real("adaptive_decay", self.decay, 0, 0.99)
        if self.average is not None:
            check_real("average", self.average)

    def state(self, logits: Tensor) -> Tensor:
        return per_row("average", self.target if self.average is None else self.average, logits)

    def narrow(self, candidates: Candidates) -> Candidates:
        target, decay = self._columns(candidates)
        goal = (2 * target - self.state(candidates.logits)).clamp(0, 1)

        def closeness(gaps: Tensor) -> Tensor:
            distance = ((gaps - candidates.log_mass(target >= 0)).exp() - goal).abs() / 0.3
            return 5 - 10 * distance.square() / (1 + distance)

        return edits.reshape(candidates, closeness, target >= 0).reject((goal + decay).isnan())

    def next_state(self, before: Candidates, after: Candidates, token_ids: Tensor) -> Tensor:
        target, decay = self._columns(before)
        average = self.state(before.logits)
        drawn = before.logprobs(token_ids, target >= 0).exp()
        return torch.where(target >= 0, decay * average + (1 - decay) * drawn, average)

    def _columns(self, candidates: Candidates) -> tuple[Tensor, Tensor]:
        target = per_row("adaptive_target", self.target, candidates.logits)
        return target, per_row("adaptive_decay", self.decay, candidates.logits).clamp(0, 0.99)
