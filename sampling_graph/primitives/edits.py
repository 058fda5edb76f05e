"""Rules that no floor or scale expresses. They work on a float32 copy of the logits.

The copy is not scaled, so a row that an edit leaves alone keeps its bits, and so its token.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Literal

import torch
from torch import Tensor

from sampling_graph.primitives.candidates import Candidates


def kept_logits(candidates: Candidates) -> Tensor:
    """f32[batch, vocab] that the caller may overwrite, with `-inf` for the dropped tokens."""
    if candidates.is_cut:
        return candidates.masked()
    return candidates.logits.to(torch.float32, copy=not candidates.is_writable)


def with_logits(candidates: Candidates, logits: Tensor) -> Candidates:
    """Start again from an edit of `kept_logits`. Bad rows stay bad."""
    return replace(
        candidates,
        logits=logits,
        blocks=candidates.summarise(logits),
        floor=candidates.floor.clamp(max=torch.finfo(torch.float32).min),
        head=None,
        is_cut=False,
        is_writable=True,
    )


def drop(candidates: Candidates, is_dropped: Callable[[Tensor], Tensor]) -> Candidates:
    """Drop the tokens that `is_dropped` picks by their logits. A NaN still spoils its row."""
    logits = candidates.logits.float()
    return with_logits(candidates, _without(kept_logits(candidates), is_dropped(logits)))


def keep_only(candidates: Candidates, token_ids: Tensor) -> Candidates:
    """Drop all but `token_ids`, i64[batch, n], in each row that lists any."""
    if token_ids.shape[1] == 0:
        return candidates
    logits = kept_logits(candidates)
    places, _, is_on = _places(candidates.columns(token_ids), logits.shape[1])
    emptied = _without(logits, is_on)
    logits = emptied.index_put(places, logits[places])
    if candidates.is_shard:
        is_elsewhere = is_token(token_ids, candidates.vocab).any(dim=-1, keepdim=True) & ~is_on
        logits = _without(logits, is_elsewhere)
    return with_logits(candidates, logits)


def reshape(
    candidates: Candidates,
    shape: Callable[[Tensor], Tensor],
    rows: Tensor,
    offset: Tensor | float = 0.0,
) -> Candidates:
    """In `rows`, give the kept tokens the scaled logits `shape(gaps)`, plus an unscaled offset."""
    logits = kept_logits(candidates)
    gaps = torch.where(logits == -torch.inf, logits, candidates.gaps(logits))
    shaped = torch.where(gaps == -torch.inf, gaps, offset + shape(gaps) / candidates.sharpness)
    return with_logits(candidates, torch.where(rows & ~candidates.greedy, shaped, logits))


def edit(
    candidates: Candidates,
    token_ids: Tensor,
    change: Callable[..., Tensor],
    weights: Tensor | None = None,
    reduce: Literal["sum", "amax"] = "sum",
) -> Candidates:
    """Change each listed token once, however often it is listed.

    Args:
        candidates: What to edit. A dropped token stays dropped.
        token_ids: i64[batch, n]. An id outside the vocabulary is padding.
        change: Maps the tokens' unscaled logits, and any weights, to new ones.
        weights: f32[batch, n]. `change` sees each token's weights reduced, along with a 0.
        reduce: How.
    """
    if token_ids.shape[1] == 0:
        return candidates
    logits = kept_logits(candidates)
    places, is_real, is_on = _places(candidates.columns(token_ids), logits.shape[1])
    before = logits[places]
    if weights is None:
        after = change(before)
    else:
        # The logits' own cells hold the tally for a moment, which spares a table of counts.
        weights = torch.where(is_real, weights, 0)
        logits.index_put_(places, torch.zeros_like(before))
        if reduce == "sum":
            logits.index_put_(places, weights, accumulate=True)
        else:
            logits.scatter_reduce_(1, places[1], weights, reduce)
        after = change(before, logits[places])
    logits.index_put_(places, torch.where((before > -torch.inf) & is_on, after, before))
    return with_logits(candidates, logits)


def ban(candidates: Candidates, token_ids: Tensor, where: Tensor | None = None) -> Candidates:
    """Drop `token_ids`, i64[batch, n], or those of them for which `where` holds."""
    token_ids = token_ids if where is None else torch.where(where, token_ids, -1)
    return edit(candidates, token_ids, lambda logits: torch.full_like(logits, -torch.inf))


def add(candidates: Candidates, token_ids: Tensor, biases: Tensor) -> Candidates:
    """Add `biases`, f32[batch, n], to the scaled logits of `token_ids`. `-inf` drops a token."""

    def change(logits: Tensor, bias: Tensor) -> Tensor:
        return torch.where(bias == -torch.inf, bias, logits + bias / candidates.sharpness)

    return edit(candidates, token_ids, change, biases)


def is_token(token_ids: Tensor, vocab: int) -> Tensor:
    """False for padding."""
    return (token_ids >= 0) & (token_ids < vocab)


def as_mask(token_ids: Tensor, vocab: int) -> Tensor:
    """bool[batch, vocab]: the tokens that i64[batch, n] lists."""
    rows = torch.arange(token_ids.shape[0], device=token_ids.device)[:, None]
    places = rows, torch.where(is_token(token_ids, vocab), token_ids, vocab)
    mask = token_ids.new_zeros((token_ids.shape[0], vocab + 1), dtype=torch.uint8)
    return mask.index_put(places, mask.new_ones(()))[:, :vocab] > 0


def _without(logits: Tensor, is_dropped: Tensor) -> Tensor:
    # A float limit keeps NaN, and Inductor's C++ is slow to store a mask, should it choose to.
    return logits.minimum(torch.where(is_dropped, -torch.inf, torch.inf).float())


def _places(token_ids: Tensor, vocab: int) -> tuple[tuple[Tensor, Tensor], Tensor, Tensor]:
    """An index of the listed tokens, which of them are no padding, and which rows list any."""
    is_real = is_token(token_ids, vocab)
    # Padding repeats a listed token, so that all who write to one place write the same.
    stand_in = torch.where(is_real, token_ids, -1).amax(dim=-1, keepdim=True)
    rows = torch.arange(token_ids.shape[0], device=token_ids.device)[:, None]
    return (rows, torch.where(is_real, token_ids, stand_in.clamp(min=0))), is_real, stand_in >= 0
