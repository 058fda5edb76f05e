"""For rules that go by rank, where the lowest id comes first among equal logits."""

import torch
from torch import Tensor

from sampling_graph.primitives import edits
from sampling_graph.primitives.blocks import Blocks
from sampling_graph.primitives.candidates import Candidates
from sampling_graph.primitives.head import likeliest_tokens
from sampling_graph.primitives.scan import running_sum
from sampling_graph.primitives.target import computed_once, is_adaptive


def leading_logits(candidates: Candidates, n: int) -> Tensor:
    """f32[batch, n]: the `n <= MAX_HEAD` largest logits, best first, `-inf` if dropped."""
    logits, _ = candidates.largest(n)
    return logits.masked_fill(logits < candidates.floor, -torch.inf)


def ranked_survivors(candidates: Candidates, count: Tensor) -> tuple[Tensor, Tensor]:
    """The ids and the logits, both [batch, n], of the kept tokens, best first.

    `count`, i64[batch, 1], is how many each row keeps, or 0 if it is of no interest. A dropped
    token is `-inf`. Any kept token that is left out ties with the last one listed.
    """
    n = vocab = candidates.logits.shape[1]
    if is_adaptive(candidates.logits):
        n = torch.cat([count, count.new_ones(1, 1)]).max().item()  # type: ignore[assignment]
        torch._check(n >= 1)
        torch._check(n <= vocab)
    elif candidates.head is not None:
        n = min(candidates.head.shape[1], vocab)
    token_ids = likeliest_tokens(candidates.blocks, n)
    logits = candidates.logits.gather(1, token_ids).float()
    return token_ids, logits.masked_fill(logits < candidates.floor, -torch.inf)


def may_overflow(candidates: Candidates) -> bool:
    """Whether `ranked_survivors` may leave out a kept token."""
    return candidates.head is not None and not is_adaptive(candidates.logits)


def logit_of_rank(ranked: Tensor, count: Tensor) -> Tensor:
    """f32[batch, 1]: the `count`th of `ranked`, or its last."""
    return ranked.gather(1, count.clamp(1, ranked.shape[1]) - 1)


def keep_first(candidates: Candidates, count: Tensor, last: Tensor, rows: Tensor) -> Candidates:
    """In `rows`, keep the first `count` tokens, which end at the logit `last`, splitting a tie."""
    last = last.masked_fill(~rows | candidates.greedy | (last == -torch.inf), torch.nan)
    last = computed_once(last)
    is_late = candidates.token_ids > computed_once(_last_id(candidates.blocks, count, last).float())
    return edits.drop(candidates, lambda x: torch.where(is_late, x <= last, x < last))


def _last_id(blocks: Blocks, count: Tensor, last: Tensor) -> Tensor:
    """i64[batch, 1]: the id of the token of rank `count`, counting from 1, given its logit."""

    def terms(logits: Tensor, last: Tensor) -> list[Tensor]:
        return [(logits > last).float(), (logits == last).float()]

    above, ties = blocks.sums(terms, blocks.maxima >= last, last)
    wanted = count - above.sum(dim=-1, keepdim=True)
    is_before = running_sum(ties) < wanted
    block = is_before.sum(dim=-1, keepdim=True).clamp(max=ties.shape[1] - 1)
    wanted = wanted - (ties * is_before).sum(dim=-1, keepdim=True)
    logits, token_ids = (each.squeeze(1) for each in blocks.read(block))
    return token_ids[:, :1] + ((logits == last).cumsum(dim=-1) < wanted).sum(dim=-1, keepdim=True)
