"""The functions of `flashinfer.sampling`, on any device.

Ids are i32[batch]. With `indices`, int32 or int64 [n], output `i` is an independent draw from row
`indices[i]`, and ids are [n] in that dtype. A row with NaN or with no token gives id 0, and False
in `valid`. Results are always reproducible, so the flags that ask for that change nothing.
"""

import torch
from torch import Tensor

from sampling_graph.arguments import check_count, check_logits, per_row
from sampling_graph.backends import hold
from sampling_graph.backends.window import ProbabilityWindow
from sampling_graph.compat._flashinfer_draws import Drawn, Draws, Seed
from sampling_graph.compat._flashinfer_speculative import chain_speculative_sampling
from sampling_graph.core.candidates import Candidates
from sampling_graph.pipeline import run_stages, start
from sampling_graph.stages.base import Stage
from sampling_graph.stages.shaping import Temperature
from sampling_graph.stages.truncation import MinP, TopK, TopP

__all__ = [
    "chain_speculative_sampling",
    "min_p_sampling_from_probs",
    "sampling_from_logits",
    "sampling_from_probs",
    "softmax",
    "top_k_mask_logits",
    "top_k_renorm_prob",
    "top_k_renorm_probs",
    "top_k_sampling_from_probs",
    "top_k_top_p_sampling_from_logits",
    "top_k_top_p_sampling_from_probs",
    "top_p_renorm_prob",
    "top_p_renorm_probs",
    "top_p_sampling_from_probs",
]


def softmax(
    logits: Tensor, temperature: float | Tensor | None = None, enable_pdl: bool | None = None
) -> Tensor:
    """f32[batch, vocab]: `softmax(logits / temperature)`. One-hot at 0, and NaN in a bad row."""
    stage = Temperature(1.0 if temperature is None else temperature)
    return _after(start(logits), stage).gaps().softmax(dim=-1)


def sampling_from_logits(
    logits: Tensor,
    indices: Tensor | None = None,
    deterministic: bool = True,
    generator: torch.Generator | None = None,
    check_nan: bool = False,
    seed: Seed = None,
    offset: Seed = None,
) -> Tensor:
    """Draw from `softmax(logits)`."""
    draws = Draws.of("logits", logits, indices, generator, check_nan, seed, offset)
    return draws.draw(start(logits))


def sampling_from_probs(
    probs: Tensor,
    indices: Tensor | None = None,
    deterministic: bool = True,
    generator: torch.Generator | None = None,
    check_nan: bool = False,
    seed: Seed = None,
    offset: Seed = None,
    return_valid: bool = False,
) -> Drawn:
    """Draw in proportion to `probs`."""
    draws = Draws.of("probs", probs, indices, generator, check_nan, seed, offset)
    return draws.draw(_all_of(probs), return_valid)


def top_p_sampling_from_probs(
    probs: Tensor,
    top_p: float | Tensor,
    indices: Tensor | None = None,
    deterministic: bool = True,
    generator: torch.Generator | None = None,
    check_nan: bool = False,
    seed: Seed = None,
    offset: Seed = None,
    return_valid: bool = False,
) -> Drawn:
    """Draw under the rule of `TopP`. A tensor `top_p` has a value for each row of `probs`."""
    draws = Draws.of("probs", probs, indices, generator, check_nan, seed, offset)
    return draws.draw(_after(_all_of(probs), TopP(top_p)), return_valid)


def top_k_sampling_from_probs(
    probs: Tensor,
    top_k: int | Tensor,
    indices: Tensor | None = None,
    deterministic: bool = True,
    generator: torch.Generator | None = None,
    check_nan: bool = False,
    seed: Seed = None,
    offset: Seed = None,
    return_valid: bool = False,
) -> Drawn:
    """Draw under the rule of `TopK`. A tensor `top_k` has a value for each output."""
    draws = Draws.of("probs", probs, indices, generator, check_nan, seed, offset)
    return draws.draw_by_output(_all_of(probs), TopK(top_k), return_valid)


def min_p_sampling_from_probs(
    probs: Tensor,
    min_p: float | Tensor,
    indices: Tensor | None = None,
    deterministic: bool = True,
    generator: torch.Generator | None = None,
    check_nan: bool = False,
    seed: Seed = None,
    offset: Seed = None,
    return_valid: bool = False,
) -> Drawn:
    """Draw under the rule of `MinP`. A tensor `min_p` has a value for each output."""
    draws = Draws.of("probs", probs, indices, generator, check_nan, seed, offset)
    return draws.draw_by_output(_all_of(probs), MinP(min_p), return_valid)


def top_k_top_p_sampling_from_probs(
    probs: Tensor,
    top_k: int | Tensor,
    top_p: float | Tensor,
    indices: Tensor | None = None,
    filter_apply_order: str = "top_k_first",
    deterministic: bool = True,
    generator: torch.Generator | None = None,
    check_nan: bool = False,
    seed: Seed = None,
    offset: Seed = None,
    return_valid: bool = False,
    max_top_k: int | None = None,
) -> Drawn:
    """Draw under both rules, with a value in each tensor for each row of `probs`.

    `top_p` is a share of what top-k keeps in the order "top_k_first", and of the whole row in the
    order "joint". `max_top_k` caps a tensor `top_k`, and is much faster if it is at most 256.
    """
    draws = Draws.of("probs", probs, indices, generator, check_nan, seed, offset)
    kept = _top_k_top_p(_all_of(probs), _capped(top_k, max_top_k), top_p, filter_apply_order)
    return draws.draw(kept, return_valid)


def top_k_top_p_sampling_from_logits(
    logits: Tensor,
    top_k: int | Tensor,
    top_p: float | Tensor,
    indices: Tensor | None = None,
    filter_apply_order: str = "top_k_first",
    deterministic: bool = True,
    generator: torch.Generator | None = None,
    check_nan: bool = False,
    seed: Seed = None,
    offset: Seed = None,
    max_top_k: int | None = None,
) -> Tensor:
    """`top_k_top_p_sampling_from_probs` of `softmax(logits)`."""
    draws = Draws.of("logits", logits, indices, generator, check_nan, seed, offset)
    return draws.draw(
        _top_k_top_p(start(logits), _capped(top_k, max_top_k), top_p, filter_apply_order)
    )


def top_p_renorm_probs(
    probs: Tensor, top_p: float | Tensor, is_deterministic: bool = False
) -> Tensor:
    """f32[batch, vocab]: 0 for the tokens that `TopP` drops, and the rest scaled to sum to 1."""
    return _renormalized(probs, TopP(top_p))


def top_k_renorm_probs(
    probs: Tensor, top_k: int | Tensor, is_deterministic: bool = False
) -> Tensor:
    """As `top_p_renorm_probs`, for `TopK` and in the dtype of `probs`."""
    return _renormalized(probs, TopK(top_k)).to(probs.dtype)


def top_k_mask_logits(logits: Tensor, top_k: int | Tensor) -> Tensor:
    """`logits` with `-inf` for the tokens that `TopK` drops. A row with NaN stays as it is."""
    floor = _after(start(logits), TopK(top_k)).window.floor
    return logits.detach().masked_fill(logits < floor, -torch.inf)


top_p_renorm_prob = top_p_renorm_probs
top_k_renorm_prob = top_k_renorm_probs


def _all_of(probs: Tensor) -> Candidates:
    probs = check_logits("probs", probs)
    no_keys = probs.new_zeros(probs.shape[0], dtype=torch.int64)
    return Candidates.of(hold(probs), no_keys, ProbabilityWindow)


def _after(candidates: Candidates, *stages: Stage) -> Candidates:
    return run_stages(candidates, stages)[0]


def _renormalized(probs: Tensor, stage: Stage) -> Tensor:
    """All 0 in a row with no token, and all NaN in any other bad row."""
    kept = _after(_all_of(probs), stage)
    return kept.probs().masked_fill(kept.window.top.isnan() | kept.window.floor.isnan(), torch.nan)


def _top_k_top_p(whole: Candidates, top_k: TopK, top_p: float | Tensor, order: str) -> Candidates:
    if order not in ("top_k_first", "joint"):
        raise ValueError(f"filter_apply_order must be 'top_k_first' or 'joint', but got {order!r}.")
    if order == "top_k_first":
        return _after(whole, top_k, TopP(top_p))
    p = per_row("top_p", TopP(top_p).p, whole.window.top).clamp(0, 1)
    kept = _after(whole, top_k).reject(p.isnan()).only(p < 1)
    return kept.keep_mass(p, whole.only(p < 1).mass())


def _capped(top_k: int | Tensor, max_top_k: int | None) -> TopK:
    stage = TopK(top_k)
    if max_top_k is None or not isinstance(top_k, Tensor):
        return stage
    check_count("max_top_k", max_top_k, low=1)
    return TopK(torch.where(top_k > 0, top_k.long(), max_top_k).clamp(max=max_top_k), max_top_k)
