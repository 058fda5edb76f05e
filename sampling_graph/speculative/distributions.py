"""The target's and the draft's distributions, as verification reads them."""

from collections.abc import Callable

import torch
from torch import Tensor

from sampling_graph.backends.protocol import Backend
from sampling_graph.backends.window import Window
from sampling_graph.core.candidates import Candidates

# Maps some rows, i64[m], and token ids, i64[m, 1], to float32 probabilities. With None for the
# rows, it takes all. With None for the ids, it gives every column that this process holds.
Distribution = Callable[[Tensor | None, Tensor | None], Tensor]


def given(probs: Backend) -> Distribution:
    """The caller's own probabilities, which are assumed to sum to 1."""

    def read(rows: Tensor | None, token_ids: Tensor | None) -> Tensor:
        own = probs if rows is None else probs.take(rows)
        return own.masked(None) if token_ids is None else own.logits_at(token_ids)

    return read


def filtered(candidates: Candidates, has_draft: Tensor) -> Distribution:
    """The distribution that `candidates.draw` samples from. It is NaN in an invalid row.

    A row where `has_draft`, bool[rows, 1], is false needs no ratio test, so it is not normalized.
    """
    (window, mass, best), backend = candidates.only(has_draft).summary(), candidates.backend
    scale, only = 1 / mass, torch.where(candidates.greedy, best.float(), torch.nan)

    def chances(logits: Tensor, ids: Tensor, scale: Tensor, only: Tensor, *own: Tensor) -> Tensor:
        return (
            Window(own[0], own[1], own[2]).kept_odds(logits).masked_fill((ids - only).abs() > 0, 0)
            * scale
        )

    def read(rows: Tensor | None, token_ids: Tensor | None) -> Tensor:
        own, columns = backend, [scale, only, window.top, window.sharpness, window.floor]
        if rows is not None:
            own, columns = backend.take(rows), [each[rows] for each in columns]
        if token_ids is None:
            return own.mapped(None, chances, *columns)
        return chances(own.logits_at(token_ids), token_ids.float(), *columns)

    return read


def certain(draft_ids: Tensor, backend: Backend) -> Distribution:
    """Probability 1 for each of `draft_ids`, i64[rows], over the columns of `backend`."""

    def read(rows: Tensor | None, token_ids: Tensor | None) -> Tensor:
        ids = backend.token_ids if token_ids is None else token_ids.float()
        drafts = draft_ids if rows is None else draft_ids[rows]
        return (ids == drafts[:, None].float()).float()

    return read
