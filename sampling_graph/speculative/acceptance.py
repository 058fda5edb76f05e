"""The rules that accept drafts: by token (arXiv:2211.17192) and by block (arXiv:2403.10444).

Drafts are i64[batch, m], with -1 for none. Both distributions have the row `b * m + i` for
position `i` of row `b`.
"""

from collections.abc import Callable
from functools import partial
from typing import Any, Literal, NamedTuple

import torch
from torch import Tensor

from sampling_graph.backends.protocol import Backend
from sampling_graph.backends.window import ProbabilityWindow
from sampling_graph.core.candidates import Candidates
from sampling_graph.numerics import noise
from sampling_graph.numerics.token_sets import is_token
from sampling_graph.program.symbols import only_where_needed
from sampling_graph.speculative.distributions import Distribution

Method = Literal["token", "block"]


class Verdict(NamedTuple):
    """Each row emits its drafts before the position `last`, then `token_ids`. All [batch, 1]."""

    last: Tensor
    token_ids: Tensor
    valid: Tensor


def accept(
    p: Distribution,
    q: Distribution,
    target: Backend,
    draft_ids: Tensor,
    keys: Tensor,
    method: Method = "token",
) -> Verdict:
    """Accept or reject drafts that were drawn from `q`, so that the output follows `p`.

    `target` is the back end that holds `p`'s columns, and `keys` is i64[batch, m]. A draft outside
    the vocabulary is rejected.
    """
    batch, m = draft_ids.shape
    rows, steps = (torch.arange(n, device=keys.device) for n in (batch * m, m))
    judged = _judge(p, q, target, draft_ids.flatten()[:, None], keys.flatten(), rows)
    at_p, at_q, coins, passes = (each.view_as(draft_ids) for each in judged)
    if method == "token":
        last = torch.where(passes, m - 1, steps).amin(dim=-1, keepdim=True)
        weight: Tensor | int = 1
    else:
        weights = _block_weights(at_p, at_q)
        excess = (weights.flatten()[:, None] * p(rows, None) - q(rows, None)).clamp(min=0)
        spare = target.row_sums(excess).view_as(weights)
        chances = torch.where(weights == 1, 1, spare / (spare + (1 - weights)))
        is_accepted = coins < torch.where(draft_ids >= 0, chances, weights)
        last = torch.where(is_accepted, steps, 0).amax(dim=-1, keepdim=True)
        weight = weights.gather(1, last)

    drafts, rows = draft_ids.gather(1, last), rows.view(batch, m)[:, 0] + last[:, 0]
    stands = passes.gather(1, last) & (last == m - 1)
    keys = keys.flatten()[rows]
    others, valid = _replacement(
        weight * p(rows, None), q(rows, None), target.holding, drafts, keys
    )
    return Verdict(last, torch.where(stands, drafts, others), valid | stands)


def accept_one(
    p: Distribution, q: Distribution, final: Candidates, draft_ids: Tensor
) -> tuple[Tensor, Tensor]:
    """`accept` for one draft in each row: the token and whether it is valid, both [batch, 1]."""
    stands = _judge(p, q, final.backend, draft_ids, final.keys, None)[3]
    hold = partial(final.backend.holding_above, floor=final.window.floor)
    others, valid = only_where_needed(
        ~stands, lambda: _replacement(p(None, None), q(None, None), hold, draft_ids, final.keys)
    )
    return torch.where(stands, draft_ids, others), torch.where(stands, True, valid)


def _judge(
    p: Distribution, q: Distribution, target: Backend, drafts: Tensor, keys: Tensor, rows: Any
) -> tuple[Tensor, ...]:
    """For each draft: p, q, a uniform u, and whether it passes the test `u * q < p`."""
    can_pass = is_token(drafts, target.vocab)
    at_p, at_q = (each(rows, drafts * can_pass).where(can_pass, 0) for each in (p, q))
    coins = noise.coin(keys, noise.ACCEPTANCE_STREAM)
    return at_p, at_q, coins, coins * at_q < at_p


def _replacement(
    p: Tensor, q: Tensor, hold: Callable[[Tensor], Backend], drafts: Tensor, keys: Tensor
) -> tuple[Tensor, Tensor]:
    """The token that follows the accepted drafts, and whether it is valid."""
    # The draft may have been drawn with these keys, and sharing its noise would bias the result.
    keys = noise.derived_keys(keys, noise.RECOVERY_STREAM).where(drafts[:, 0] >= 0, keys)
    residual = hold(_residual(p, q, drafts >= 0))
    return Candidates.of(residual, keys, ProbabilityWindow).drawn()


def _block_weights(at_p: Tensor, at_q: Tensor) -> Tensor:
    """f32[batch, m]: the chance that the drafts before each position are accepted."""
    ratios = torch.where(at_p > 0, at_p / at_q, 0).nan_to_num(0, 1e30)
    weights = [torch.ones_like(ratios[:, 0])]
    for index in range(ratios.shape[1] - 1):
        weights.append((weights[-1] * ratios[:, index]).clamp(max=1))
    return torch.stack(weights, dim=1)


def _residual(p: Tensor, q: Tensor, has_draft: Tensor) -> Tensor:
    """In proportion to `max(p - q, 0)`, or to `p` if that is all 0 or there is no draft."""
    # The second term matters only if the first is all 0: it is too small to be drawn otherwise.
    return (p - torch.where(has_draft, q, 0)).clamp(min=0) * 1e20 + p * 1e-10
