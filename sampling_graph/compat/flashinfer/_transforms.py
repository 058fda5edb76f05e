"""The functions that draw nothing."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor

import sampling_graph as sg
from sampling_graph.compat._checks import check_integers, check_rows
from sampling_graph.compat.flashinfer._buffers import written
from sampling_graph.compat.flashinfer._cuts import top_k_top_p
from sampling_graph.stages import Candidates


def softmax(
    logits: Tensor,
    temperature: float | Tensor | None = None,
    enable_pdl: bool | None = None,
    *,
    batch_invariant: bool = False,
    out_dtype: torch.dtype | None = None,
    out: Tensor | None = None,
) -> Tensor:
    """`softmax(logits / temperature)` over the last axis. One-hot at 0, and NaN in a bad row.

    The result is float32 by default, but has the dtype of `logits` under `batch_invariant`.
    """
    probs = sg.query(_gaps, *_scaled(logits, temperature, batch_invariant)).softmax(dim=-1)
    dtype = logits.dtype if out_dtype is None and batch_invariant else out_dtype
    return written("out", out, _like(logits, probs, dtype))


def log_softmax(
    logits: Tensor,
    temperature: float | Tensor | None = None,
    *,
    enable_pdl: bool | None = None,
    batch_invariant: bool = False,
    out_dtype: torch.dtype | None = None,
    out: Tensor | None = None,
) -> Tensor:
    """The log of `softmax`, in float32 by default."""
    logprobs = sg.query(_log_softmax, *_scaled(logits, temperature))
    return written("out", out, _like(logits, logprobs, out_dtype))


def log_probs(
    logits: Tensor,
    token_ids: Tensor,
    temperature: float | Tensor | None = None,
    *,
    return_lse: bool = False,
    enable_pdl: bool | None = None,
    batch_invariant: bool = False,
    out: Tensor | None = None,
    lse_out: Tensor | None = None,
    top_k: int | Tensor | None = None,
    top_p: float | Tensor | None = None,
    min_p: float | Tensor | None = None,
    filter_apply_order: str = "top_k_first",
) -> Tensor | tuple[Tensor, Tensor]:
    """The float32 logprobs of `token_ids`, [...] or [..., n], under `logits`, [..., vocab].

    With filters, they are those of the kept set, and `-inf` outside it. An id outside the
    vocabulary or a bad row gives NaN. The `lse` is the log-sum-exp of each whole, scaled row.
    """
    rows, stages = _scaled(logits, temperature)
    ids = _by_row(token_ids, logits)
    if top_k is not None or top_p is not None:
        k, p = 0 if top_k is None else _flat(top_k), 1.0 if top_p is None else _flat(top_p)
        stages += top_k_top_p(sg.TopK(k), p, filter_apply_order)
    if min_p is not None:
        stages.append(sg.MinP(_flat(min_p)))
    has_lse = return_lse or lse_out is not None
    values, lse = sg.query(_scores, rows, stages, ids, has_lse)
    values = written("out", out, values.reshape(token_ids.shape))
    if not has_lse:
        return values
    return values, written("lse_out", lse_out, lse.reshape(logits.shape[:-1]))


def top_p_renorm_probs(
    probs: Tensor, top_p: float | Tensor, is_deterministic: bool = False
) -> Tensor:
    """f32[batch, vocab]: 0 for the tokens that `TopP` drops, and the rest scaled to sum to 1."""
    return sg.query(_renormalized, probs, [sg.TopP(top_p)], from_probs=True)


def top_k_renorm_probs(
    probs: Tensor, top_k: int | Tensor, is_deterministic: bool = False
) -> Tensor:
    """As `top_p_renorm_probs`, for `TopK` and in the dtype of `probs`."""
    return sg.query(_renormalized, probs, [sg.TopK(top_k)], from_probs=True).to(probs.dtype)


def top_k_mask_logits(logits: Tensor, top_k: int | Tensor) -> Tensor:
    """`logits` with `-inf` for the tokens that `TopK` drops. A row with NaN stays as it is."""
    least = sg.query(_least, logits, [sg.TopK(top_k)])
    return logits.detach().masked_fill(logits < least[:, None], -torch.inf)


def _gaps(after: Sequence[Candidates]) -> Tensor:
    return after[-1].gaps()


def _log_softmax(after: Sequence[Candidates]) -> Tensor:
    return after[-1].gaps() - after[-1].mass().log().where(after[-1].valid, torch.nan)


def _scores(after: Sequence[Candidates], ids: Tensor, has_lse: bool) -> tuple[Tensor, Any]:
    """The first stage is the temperature."""
    whole, kept = after[1], after[-1]
    values = kept.logprobs(ids).where(kept.keeps(ids), -torch.inf)
    values = values.where((ids >= 0) & (ids < kept.vocab) & kept.valid, torch.nan)
    if not has_lse:
        return values, None
    lse = whole.leading(1).scaled + whole.mass().log()
    return values, lse.masked_fill(whole.has_nan, torch.nan)[:, 0]


def _renormalized(after: Sequence[Candidates]) -> Tensor:
    """All 0 in a row with no token, and all NaN in any other bad row."""
    return after[-1].probs().masked_fill(after[-1].has_nan, torch.nan)


def _least(after: Sequence[Candidates]) -> Tensor:
    return after[-1].least()[:, 0]


def _scaled(
    logits: Tensor, temperature: float | Tensor | None, is_flat: bool = True
) -> tuple[Tensor, list[sg.Stage]]:
    """The logits with a row for each place along the leading axes, and the temperature's stage."""
    rows = logits.flatten(0, -2) if isinstance(logits, Tensor) and logits.ndim > 2 else logits
    t = _flat(temperature) if is_flat or rows is not logits else temperature
    return check_rows("logits", rows), [sg.Temperature(1.0 if t is None else t)]


def _flat(value: Any) -> Any:
    """A tensor may have the leading axes of the logits, or one value for all rows."""
    if not isinstance(value, Tensor):
        return value
    return value.reshape(()) if value.numel() == 1 else value.flatten()


def _like(logits: Tensor, rows: Tensor, dtype: torch.dtype | None) -> Tensor:
    if dtype not in (None, torch.float32, logits.dtype):
        raise ValueError(f"out_dtype must be float32 or that of the logits, but got {dtype}.")
    rows = rows if dtype is None else rows.to(dtype)
    return rows if logits.ndim == 2 else rows.reshape(logits.shape)


def _by_row(token_ids: Tensor, logits: Tensor) -> Tensor:
    """i64[rows, n]."""
    check_integers("token_ids", token_ids, logits)
    ids = token_ids[..., None] if token_ids.ndim < logits.ndim else token_ids
    if ids.shape[:-1] != logits.shape[:-1]:
        raise ValueError(
            f"token_ids must have shape {list(logits.shape[:-1])}, or one axis more, "
            f"but got {list(token_ids.shape)}."
        )
    return ids.flatten(0, -2).long()
