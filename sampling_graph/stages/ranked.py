"""Stages that go by rank. Among equal logits the lowest id comes first, so ties can split."""

from dataclasses import dataclass
from typing import Annotated

import torch
import torch.nn.functional as F
from torch import Tensor

from sampling_graph.backends import log_running_sum, running_sum
from sampling_graph.backends.blocks import to_units
from sampling_graph.core.candidates import Candidates, Tokens
from sampling_graph.numerics.token_sets import without
from sampling_graph.stages.base import HasMinKeep, Stage
from sampling_graph.stages.parameters import Real
from sampling_graph.stages.truncation import OFF_AT_0, OFF_AT_1


@dataclass(frozen=True)
class TopH(HasMinKeep):
    """Keep the likeliest tokens while their entropy stays within a share `h` (arXiv:2509.02510).

        q = the 100 likeliest tokens, renormalized
        keep rank r  <=>  sum of -q ln q up to r <= h * H(q)

    Off at 0, and below 0 in a tensor. At 1 it still cuts to 100 tokens.
    """

    h: Annotated[float | Tensor, Real("top_h", 0, 1, off=0, hint=OFF_AT_0)]

    def narrow(self, candidates: Candidates, h: Tensor, min_keep: Tensor | None) -> Candidates:
        candidates = candidates.whole()
        leading = candidates.leading(100)
        logprobs = leading.gaps.log_softmax(dim=-1).clamp(min=-1e30)
        entropies = (-logprobs.exp() * logprobs).cumsum(dim=-1)
        count = (entropies <= h * entropies[:, -1:]).sum(dim=-1, keepdim=True).clamp(min=1)
        last = leading.logits.gather(1, count - 1)
        if min_keep is not None:
            count, last = count.maximum(min_keep), last.minimum(self.spared(candidates, min_keep))
        return _keep_first(candidates, count, last)


@dataclass(frozen=True)
class TailFree(HasMinKeep):
    """Cut where the sorted probabilities have done a share `z` of their bending.

        c[j] = |P[j] - 2 P[j + 1] + P[j + 2]|,  for j up to vocab - 3
        keep rank r  <=>  c[0] + ... + c[r - 1] <= z * sum(c),  and r is not the last rank

    Dropped tokens take part as zeros. Off at 1, and for fewer than 3 tokens.
    """

    z: Annotated[float | Tensor, Real("tfs", 0, 1, off=1, hint=OFF_AT_1)]

    def narrow(self, candidates: Candidates, z: Tensor, min_keep: Tensor | None) -> Candidates:
        vocab = candidates.vocab
        candidates = candidates.whole().only(torch.ones_like(z) * vocab >= 3)
        kept = candidates.count().long()
        _, ranked, _ = _ranked(candidates, kept)

        # Tied tokens have a second difference of 0, so of the ties beyond the end of the list only
        # two are needed.
        listed = ranked.logits.shape[1]
        unlisted = (kept - listed).clamp(min=0)
        skipped = (unlisted - 2).clamp(min=0)
        places, weights = torch.arange(listed + 2, device=z.device), to_units(ranked.odds)

        def weight(place: Tensor) -> Tensor:
            at_place = weights[:, place.clamp(max=listed - 1)]
            return torch.where(place < listed + unlisted - skipped, at_place, 0)

        bends = (weight(places) - 2 * weight(places + 1) + weight(places + 2)).abs()
        rank = places + 1 + torch.where(places >= listed - 1, skipped, 0)
        bent = running_sum(torch.where(rank < vocab - 1, bends, 0)).float()
        is_kept = bent <= z * bent[:, -1:]
        count = torch.where(is_kept, rank + 1, 1).amax(dim=-1, keepdim=True).clamp(max=vocab - 1)
        count = count if min_keep is None else count.maximum(min_keep)
        last = ranked.logits.gather(1, count.clamp(1, listed) - 1)
        return _keep_first(candidates, count, last)


@dataclass(frozen=True)
class Skew(Stage):
    """Raise the running sum F of the sorted probabilities to the power `a = exp(skew)`.

        P'[r] = F[r]^a - F[r - 1]^a

    A positive skew favours unlikely tokens. Off at 0. `by_id` sums in the order of token ids,
    as Aphrodite does. In a tensor, `skew` is clamped to [-50, 50].
    """

    skew: Annotated[float | Tensor, Real("skew", -50, 50, off=0)]
    by_id: bool = False

    _role = "filter"

    def narrow(self, candidates: Candidates, skew: Tensor) -> Candidates:
        candidates = candidates.whole()
        if self.by_id:
            gaps = candidates.gaps()
            # Sum in log space. The first tokens may be too unlikely for float32, yet matter once
            # their sum is raised to the power `a`.
            log_before = F.pad(log_running_sum(gaps), (1, 0), value=-torch.inf)[:, :-1]
            return candidates.reshape(lambda _, logits: logits, _skewed(gaps, log_before, skew))

        token_ids, ranked, is_complete = _ranked(candidates, candidates.count().long())
        if is_complete:
            gaps = ranked.gaps.masked_fill(ranked.logits == -torch.inf, -torch.inf)
            logits = _skewed(gaps, _sums_before(gaps.exp()).log(), skew)
            logits = (logits / candidates.window.sharpness).masked_fill(
                gaps == -torch.inf, -torch.inf
            )
            listed = candidates.only(~candidates.greedy & candidates.valid)
            return listed.edit(token_ids, lambda _, new: new, logits)

        # The tokens that the list leaves out tie with its last, and follow it in order of id.
        gaps, backend = candidates.gaps(), candidates.backend
        is_tied = backend.logits.float() == ranked.logits[:, -1:]
        is_unlisted = is_tied & (backend.token_ids > token_ids[:, -1:])
        sums = _sums_before(gaps.exp().gather(1, token_ids))
        rest = sums[:, -1:] + gaps.exp() * running_sum(is_unlisted.float())
        log_before = rest.scatter(1, token_ids, sums).log()
        return candidates.reshape(lambda _, logits: logits, _skewed(gaps, log_before, skew))


def _skewed(gaps: Tensor, log_before: Tensor, skew: Tensor) -> Tensor:
    """The new logits of tokens that have these gaps, and this much before them in the sum."""
    log_sums, log_ratio = torch.logaddexp(log_before, gaps), gaps - log_before
    # ln(1 - (before / sum)^a), in forms that neither cancel nor underflow.
    gain = (-(-skew.exp() * F.softplus(log_ratio)).expm1()).log()
    gain = torch.where(log_ratio + skew.clamp(min=0) < -20, skew + log_ratio, gain)
    return skew.exp() * (log_sums - log_sums.amax(dim=-1, keepdim=True)) + gain


def _ranked(candidates: Candidates, count: Tensor) -> tuple[Tensor, Tokens, bool]:
    """`Backend.ranked`, with the tokens themselves. A dropped one is `-inf`."""
    token_ids, is_complete = candidates.backend.ranked(count)
    logits, window = candidates.backend.logits_at(token_ids), candidates.window
    tokens = Tokens(logits.masked_fill(logits < window.floor, -torch.inf), window)
    return token_ids, tokens, is_complete


def _keep_first(candidates: Candidates, count: Tensor, last: Tensor) -> Candidates:
    """Keep the first `count` tokens, which end at the logit `last`. This may split a tie."""

    def cut(tokens: Tokens, ids: Tensor, last: Tensor, last_id: Tensor) -> Tensor:
        logits = tokens.logits
        return without(logits, torch.where(ids > last_id, logits <= last, logits < last))

    candidates = candidates.only(~candidates.greedy & (last > -torch.inf))
    last = last if candidates.active is None else last.where(candidates.active, torch.nan)
    last_id = candidates.backend.id_of_rank(count, last).float()
    # Cut first, so that `change` reads only the few tokens that are left.
    return candidates.keep_logits(last).change(cut, last, last_id)


def _sums_before(weights: Tensor) -> Tensor:
    return F.pad(running_sum(weights), (1, 0))[:, :-1]
