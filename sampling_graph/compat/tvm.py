"""TVM's sampling functions, which draw by the inverse CDF from the caller's uniforms."""

import torch
from torch import Tensor

from sampling_graph.compat._cdf import Cdf
from sampling_graph.compat._checks import check_rows, check_tensor

__all__ = [
    "multinomial_from_uniform",
    "renormalize_top_p_top_k_prob",
    "sample_top_p_top_k_from_sorted_prob",
]

_SIGNED = {"int64": torch.int64, "int32": torch.int32, "int16": torch.int16, "int8": torch.int8}


def multinomial_from_uniform(
    prob: Tensor,
    uniform_sample: Tensor,
    sample_indices: Tensor | None = None,
    dtype: str | torch.dtype = "int64",
) -> Tensor:
    """The first token `j` with `u < prob[0] + ... + prob[j]`, for each uniform `u`.

    Where the row's sum does not exceed `u`, it is the last token with a positive probability.

    Args:
        prob: float[batch, vocab], taken to be normalized.
        uniform_sample: float[n, 1], in [0, 1).
        sample_indices: int[n, 1], the row of each draw. Without it, `n` must be `batch`.
        dtype: Of the result, [n, 1]: a signed integer type that holds every id, or its name.
    """
    prob = _probabilities("prob", prob)
    rows, levels = _draws(prob, uniform_sample, sample_indices)
    return Cdf(prob).search(rows, levels).to(_id_dtype(dtype, prob.shape[1]))


def sample_top_p_top_k_from_sorted_prob(
    sorted_prob: Tensor,
    sorted_index: Tensor,
    top_p: Tensor,
    top_k: Tensor,
    uniform_sample: Tensor,
    sample_indices: Tensor | None = None,
) -> Tensor:
    """Draw from the leading ranks: up to the first whose sum reaches `top_p`, and at most `top_k`.

    Args:
        sorted_prob: float[batch, vocab], each row descending.
        sorted_index: int[batch, vocab], the token at each rank.
        top_p: float[batch, 1].
        top_k: int[batch, 1]. At least one rank is kept, even at `top_k <= 0`.
        uniform_sample: As in `multinomial_from_uniform`.
        sample_indices: Likewise.

    Returns:
        [n, 1], in the dtype of `sorted_index`.
    """
    sorted_prob = _probabilities("sorted_prob", sorted_prob)
    _check_matrix("sorted_index", sorted_index, is_float=False)
    _check_alike("sorted_index", sorted_index, sorted_prob)
    rows, levels = _draws(sorted_prob, uniform_sample, sample_indices)
    cdf = Cdf(sorted_prob)
    last = _last_rank(cdf, sorted_prob, top_p, top_k)[rows]
    ranks = cdf.search(rows, levels * cdf.at(rows, last)).minimum(last)
    return sorted_index[rows[:, None], ranks]


def renormalize_top_p_top_k_prob(
    prob: Tensor, sorted_prob: Tensor, top_p: Tensor, top_k: Tensor
) -> Tensor:
    """`prob` with 0 for the tokens less likely than the last kept rank, divided by its sum.

    The ranks are those of `sample_top_p_top_k_from_sorted_prob`, but ties with the last stay too.
    """
    values, sorted_prob = _probabilities("prob", prob), _probabilities("sorted_prob", sorted_prob)
    _check_alike("prob", values, sorted_prob)
    last = _last_rank(Cdf(sorted_prob), sorted_prob, top_p, top_k)
    kept = values.float().masked_fill(values < sorted_prob.gather(1, last), 0)
    return (kept / kept.sum(dim=-1, keepdim=True)).to(prob.dtype)


def _last_rank(cdf: Cdf, sorted_prob: Tensor, top_p: Tensor, top_k: Tensor) -> Tensor:
    """i64[batch, 1]."""
    batch = sorted_prob.shape[0]
    top_p = _column("top_p", top_p, sorted_prob, batch, is_float=True)
    top_k = _column("top_k", top_k, sorted_prob, batch, is_float=False)
    rows = torch.arange(batch, device=sorted_prob.device)
    by_mass = cdf.search(rows, top_p, may_equal=True)
    return by_mass.minimum(top_k.clamp(min=1) - 1)


def _draws(prob: Tensor, uniforms: Tensor, indices: Tensor | None) -> tuple[Tensor, Tensor]:
    """The row, i64[n], and the uniform, f32[n, 1], of each draw."""
    if indices is None:
        levels = _column("uniform_sample", uniforms, prob, prob.shape[0], is_float=True)
        return torch.arange(prob.shape[0], device=prob.device), levels
    levels = _column("uniform_sample", uniforms, prob, None, is_float=True)
    return _column("sample_indices", indices, prob, levels.shape[0], is_float=False)[:, 0], levels


def _probabilities(name: str, prob: Tensor) -> Tensor:
    _check_matrix(name, prob, is_float=True)
    return check_rows(name, prob.float() if prob.dtype == torch.float64 else prob)


def _column(name: str, value: Tensor, prob: Tensor, count: int | None, is_float: bool) -> Tensor:
    _check_matrix(name, value, is_float)
    if value.shape[1] != 1 or (count is not None and value.shape[0] != count):
        wanted = "n" if count is None else count
        raise ValueError(f"{name} must have shape [{wanted}, 1], but got {list(value.shape)}.")
    return check_tensor(name, value, prob).to(torch.float32 if is_float else torch.int64)


def _check_matrix(name: str, value: object, is_float: bool) -> None:
    value = check_tensor(name, value)
    if not (value.is_floating_point() if is_float else value.dtype in _SIGNED.values()):
        kind = "floats" if is_float else "signed integers"
        raise TypeError(f"{name} must be a tensor of {kind}, but got {value.dtype}.")
    if value.ndim != 2:
        raise ValueError(f"{name} must have 2 dimensions, but got shape {list(value.shape)}.")


def _check_alike(name: str, value: Tensor, sorted_prob: Tensor) -> None:
    if check_tensor(name, value, sorted_prob).shape != sorted_prob.shape:
        raise ValueError(
            f"{name} must have the shape of sorted_prob, {list(sorted_prob.shape)}, "
            f"but got {list(value.shape)}."
        )


def _id_dtype(dtype: str | torch.dtype, vocab: int) -> torch.dtype:
    found = _SIGNED.get(dtype) if isinstance(dtype, str) else dtype
    if found is None or found not in _SIGNED.values():
        raise TypeError(f"dtype must be one of {', '.join(_SIGNED)}, but got {dtype!r}.")
    if vocab - 1 > torch.iinfo(found).max:
        raise ValueError(f"dtype must hold the last id, {vocab - 1}, but got {dtype!r}.")
    return found
