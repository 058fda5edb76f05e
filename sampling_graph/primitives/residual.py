"""Distributions as speculative decoding reads them, and the draw from their difference."""

from collections.abc import Callable

import torch
from torch import Tensor

from sampling_graph.primitives import noise
from sampling_graph.primitives.candidates import Candidates
from sampling_graph.primitives.floats import gap, odds
from sampling_graph.primitives.probabilities import Probabilities
from sampling_graph.primitives.target import computed_once

# Maps some rows, i64[m], and token ids, i64[m, 1] or None for all, to float32 probabilities.
Chances = Callable[[Tensor, Tensor | None], Tensor]


def chances_in(probs: Tensor) -> Chances:
    """Of float[rows, vocab], taken to be normalized."""
    return lambda rows, token_ids: _read(probs, rows, token_ids)


def chances_of(candidates: Candidates, has_draft: Tensor) -> Chances:
    """What `candidates.draw` follows. NaN in a bad row.

    A row outside `has_draft`, bool[rows, 1], is only drawn from, so it is not normalized.
    """
    mass = candidates.total(odds, rows=has_draft & ~candidates.greedy).clamp(min=1)
    scale = torch.where(candidates.valid, 1 / mass, torch.nan)
    only = torch.where(candidates.greedy, candidates.best().float(), torch.nan)
    columns = candidates.top, candidates.sharpness, candidates.floor, scale, only

    def chances(rows: Tensor, token_ids: Tensor | None) -> Tensor:
        top, sharpness, floor, scale, only = (computed_once(column[rows]) for column in columns)
        logits = _read(candidates.logits, rows, token_ids)
        weights = torch.where(logits >= floor, odds(gap(logits, top, sharpness)), 0)
        ids = candidates.token_ids if token_ids is None else token_ids.float()
        return weights.masked_fill((ids - only).abs() > 0, 0) * scale

    return chances


def certain_of(draft_ids: Tensor, vocab: int) -> Chances:
    """Of drafts, i64[rows], that were not drawn at random."""

    def chances(rows: Tensor, token_ids: Tensor | None) -> Tensor:
        ids = computed_once(torch.arange(vocab, dtype=torch.float32, device=rows.device))
        ids = ids if token_ids is None else token_ids.float()
        return torch.where(ids == draft_ids[rows, None].float(), 1.0, 0.0).float()

    return chances


def draw_residual(
    target: Tensor, draft: Tensor, has_draft: Tensor, keys: Tensor
) -> tuple[Tensor, Tensor]:
    """Draw from `max(target - draft, 0)`, or from `target` if that is all 0 or there is no draft.

    Returns the tokens and whether they are valid. Those and `has_draft` are [batch, 1].
    """
    # The second term is too small to win against any residual that can be reached.
    weights = (target - torch.where(has_draft, draft, 0)).clamp(min=0) * 1e20 + target * 1e-10
    # The draft may have been drawn with the same keys, and a shared noise would bias the result.
    fresh = noise.random_bits(keys, noise.RECOVERY_STREAM, keys.new_zeros(1))
    keys = computed_once(torch.where(has_draft, fresh, keys[:, None]))[:, 0]
    residual = Probabilities.of(computed_once(weights))
    return residual.draw(keys), residual.valid


def _read(values: Tensor, rows: Tensor, token_ids: Tensor | None) -> Tensor:
    return (values[rows] if token_ids is None else values[rows[:, None], token_ids]).float()
