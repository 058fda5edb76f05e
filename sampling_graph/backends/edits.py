"""Changes to listed tokens, made in a float32 copy of the logits."""

from collections.abc import Callable

import torch
from torch import Tensor

from sampling_graph.backends.protocol import Change, Kept, Reduce, Term
from sampling_graph.numerics.token_sets import is_token, without


def edit_listed(
    logits: Tensor, columns: Tensor, change: Change, amounts: Tensor, reduce: Reduce
) -> Tensor:
    """`Backend.edited`, which overwrites `logits`. A token at `-inf` stays there."""
    places, is_real, has_any = _places(columns, logits.shape[1])
    before = logits[places]
    if reduce is not None:
        # Add up each token's amounts in its own cell of the logits, which is overwritten afterwards
        # anyway. That avoids a second [batch, vocab] tensor.
        amounts = torch.where(is_real, amounts, 0)
        logits.index_put_(places, torch.zeros_like(before))
        if reduce == "sum":
            logits.index_put_(places, amounts, accumulate=True)
        else:
            logits.scatter_reduce_(1, places[1], amounts, reduce)
        amounts = logits[places]
    else:
        stand_in = torch.where(is_real, columns, -1).argmax(dim=-1, keepdim=True)
        amounts = amounts.where(is_real, amounts.gather(1, stand_in))
    after = torch.where((before > -torch.inf) & has_any, change(before, amounts), before)
    return logits.index_put_(places, after)


def keep_listed(logits: Tensor, columns: Tensor, rows: Tensor) -> Tensor:
    """In `rows`, drop all but the listed `columns`."""
    places, _, has_any = _places(columns, logits.shape[1])
    return without(logits, rows).index_put(places, without(logits[places], rows & ~has_any))


def within(
    kept: Kept, logits: Tensor, token_ids: Tensor, stored: Callable[[Tensor], Tensor]
) -> Tensor:
    """`logits` with `-inf` for the tokens outside `kept`."""
    logits = logits.masked_fill(logits < stored(kept.floor), -torch.inf)
    return logits.masked_fill((token_ids - stored(kept.only)).abs() > 0, -torch.inf)


def changed(
    logits: Tensor, token_ids: Tensor, rows: Tensor, function: Term, *operands: Tensor
) -> Tensor:
    """`Backend.changed`. `rows` holds floats, since Inductor's C++ is slow to broadcast a bool."""
    new = function(logits, token_ids, *operands)
    return torch.where((rows > 0) & (logits != -torch.inf), new, logits)


def can_overwrite(logits: Tensor) -> bool:
    """Whether each logit has memory of its own, unlike those of an expanded tensor."""
    (rows, columns), (row_stride, column_stride) = logits.shape, logits.stride()
    by_row = column_stride > 0 and row_stride >= columns * column_stride
    return by_row or (row_stride > 0 and column_stride >= rows * row_stride)


def _places(columns: Tensor, width: int) -> tuple[tuple[Tensor, Tensor], Tensor, Tensor]:
    """An index of the listed columns, which of them are not padding, and which rows list any."""
    is_real = is_token(columns, width)
    # Point each padding entry at a listed column. All writes to one cell then write the same value,
    # so their order does not matter.
    stand_in = torch.where(is_real, columns, -1).amax(dim=-1, keepdim=True)
    rows = torch.arange(columns.shape[0], device=columns.device)[:, None]
    return (rows, torch.where(is_real, columns, stand_in.clamp(min=0))), is_real, stand_in >= 0
