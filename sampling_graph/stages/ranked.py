"""Stages that go by rank. Among equal logits the lowest id comes first, so ties can split."""

from dataclasses import dataclass

import torch
import torch.nn.functional as F
from torch import Tensor

from sampling_graph.arguments import check_real, per_row
from sampling_graph.primitives import edits, ranks
from sampling_graph.primitives.candidates import Candidates
from sampling_graph.primitives.floats import odds
from sampling_graph.primitives.scan import running_sum
from sampling_graph.stages.base import Stage
from sampling_graph.stages.truncation import Filter


@dataclass(frozen=True)
class TopH(Filter):
    """Keep the likeliest tokens while their entropy stays within a share `h` (arXiv:2509.02510).

        q = the 100 likeliest tokens, renormalized
        keep rank r  <=>  sum of -q ln q up to r <= h * H(q)

    Off at 0, and below 0 in a tensor. At 1 it still cuts to 100 tokens.
    """

    h: float | Tensor

    def __post_init__(self) -> None:
        super().__post_init__()
        check_real("top_h", self.h, 0, 1, "Pass 0 to turn the filter off.")

    def narrow(self, candidates: Candidates) -> Candidates:
        h = per_row("top_h", self.h, candidates.logits)
        leading = ranks.leading_logits(candidates, 100)
        logprobs = candidates.gaps(leading).log_softmax(dim=-1).clamp(min=-1e30)
        entropies = (-logprobs.exp() * logprobs).cumsum(dim=-1)
        count = (entropies <= h * entropies[:, -1:]).sum(dim=-1, keepdim=True)
        last = ranks.logit_of_rank(leading, count)
        if self.min_keep is not None:
            last = last.minimum(self.spared_floor(candidates))
        count = count.maximum(self.least(candidates))
        return ranks.keep_first(candidates, count, last, h > 0).reject(h.isnan())


@dataclass(frozen=True)
class TailFree(Filter):
    """Cut where the sorted probabilities have done a share `z` of their bending.

        c[j] = |P[j] - 2 P[j + 1] + P[j + 2]|,  for j up to vocab - 3
        keep rank r  <=>  c[0] + ... + c[r - 1] <= z * sum(c),  and r is not the last rank

    Dropped tokens take part as zeros. Off at 1, and for fewer than 3 tokens.
    """

    z: float | Tensor

    def __post_init__(self) -> None:
        super().__post_init__()
        check_real("tfs", self.z, 0, 1, "Pass 1 to turn the filter off.")

    def narrow(self, candidates: Candidates) -> Candidates:
        z = per_row("tfs", self.z, candidates.logits).clamp(min=0)
        vocab = candidates.logits.shape[1]
        is_on = (z < 1) & ~candidates.greedy & (torch.ones_like(z) * vocab >= 3)
        survivors = candidates.total(torch.ones_like, is_on).long()
        _, ranked = ranks.ranked_survivors(candidates, survivors)

        # Ties that run past the list do not bend, so two of them stand for all.
        listed = ranked.shape[1]
        unlisted = (survivors - listed).clamp(min=0)
        skipped = (unlisted - 2).clamp(min=0)
        places = torch.arange(listed + 2, device=z.device)
        weights = odds(candidates.gaps(ranked))

        def weight(place: Tensor) -> Tensor:
            at_place = weights[:, place.clamp(max=listed - 1)]
            return torch.where(place < listed + unlisted - skipped, at_place, 0)

        bends = (weight(places) - 2 * weight(places + 1) + weight(places + 2)).abs()
        rank = places + 1 + torch.where(places >= listed - 1, skipped, 0)
        bent = running_sum(torch.where(rank < vocab - 1, bends, 0))
        is_kept = bent <= z * bent[:, -1:]
        count = torch.where(is_kept, rank + 1, 1).amax(dim=-1, keepdim=True).clamp(max=vocab - 1)
        count = count.maximum(self.least(candidates))
        last = ranks.logit_of_rank(ranked, count)
        return ranks.keep_first(candidates, count, last, is_on).reject(z.isnan())


@dataclass(frozen=True)
class Skew(Stage):
    """Raise the running sum F of the sorted probabilities to the power `a = exp(skew)`.

        P'[r] = F[r]^a - F[r - 1]^a

    A positive skew favours unlikely tokens. Off at 0. `by_id` sums in the order of token ids,
    as Aphrodite does. In a tensor, `skew` is clamped to [-50, 50].
    """

    skew: float | Tensor
    by_id: bool = False

    def __post_init__(self) -> None:
        check_real("skew", self.skew, -50, 50)

    def narrow(self, candidates: Candidates) -> Candidates:
        skew = per_row("skew", self.skew, candidates.logits).clamp(-50, 50)
        is_on = (skew != 0) & ~candidates.greedy

        def reshaped(gaps: Tensor) -> Tensor:
            if self.by_id:
                # The first tokens may be too unlikely for float32, yet matter once raised to `a`.
                log_before = _sums_before(gaps.double().exp()).log().float()
            else:
                log_before = _sums_before_by_rank(candidates, odds(gaps), is_on).log()
            log_sums, log_ratio = torch.logaddexp(log_before, gaps), gaps - log_before
            # ln(1 - (before / sum)^a), in forms that neither cancel nor underflow.
            gain = (-(-skew.exp() * F.softplus(log_ratio)).expm1()).log()
            gain = torch.where(log_ratio + skew.clamp(min=0) < -20, skew + log_ratio, gain)
            top = log_sums.amax(dim=-1, keepdim=True)
            return skew.exp() * (log_sums - top) + gain

        return edits.reshape(candidates, reshaped, is_on).reject(skew.isnan())


def _sums_before(weights: Tensor) -> Tensor:
    return F.pad(running_sum(weights), (1, 0))[:, :-1]


def _sums_before_by_rank(candidates: Candidates, weights: Tensor, rows: Tensor) -> Tensor:
    """f32[batch, vocab]: the weight of the tokens ranked before each."""
    survivors = candidates.total(torch.ones_like, rows).long()
    token_ids, ranked = ranks.ranked_survivors(candidates, survivors)
    sums = _sums_before(weights.gather(1, token_ids))
    rest = torch.zeros_like(weights)
    if ranks.may_overflow(candidates):
        is_tied = candidates.logits.float() == ranked[:, -1:]
        is_unlisted = is_tied & (candidates.token_ids > token_ids[:, -1:])
        rest = sums[:, -1:] + weights * running_sum(is_unlisted.float())
    return rest.scatter(1, token_ids, sums)
