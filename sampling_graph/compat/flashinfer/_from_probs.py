"""Draws from probabilities."""

import torch
from torch import Tensor

import sampling_graph as sg
from sampling_graph.compat.flashinfer._cuts import capped, top_k_top_p
from sampling_graph.compat.flashinfer._draws import Drawn, Draws, Seed


def sampling_from_probs(
    probs: Tensor,
    indices: Tensor | None = None,
    deterministic: bool = True,
    generator: torch.Generator | None = None,
    check_nan: bool = False,
    seed: Seed = None,
    offset: Seed = None,
    return_valid: bool = False,
    *,
    batch_invariant: bool = False,
    out: Tensor | None = None,
) -> Drawn:
    """Draw in proportion to `probs`."""
    draws = Draws.of("probs", probs, indices, generator, check_nan, seed, offset, batch_invariant)
    return draws.draw([], return_valid, out)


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
    *,
    batch_invariant: bool = False,
    out: Tensor | None = None,
) -> Drawn:
    """Draw under the rule of `TopP`. A tensor `top_p` has a value for each row of `probs`."""
    draws = Draws.of("probs", probs, indices, generator, check_nan, seed, offset, batch_invariant)
    return draws.draw([sg.TopP(draws.of_source("top_p", top_p))], return_valid, out)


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
    *,
    batch_invariant: bool = False,
    out: Tensor | None = None,
) -> Drawn:
    """Draw under the rule of `TopK`. A tensor `top_k` has a value for each row of `probs`."""
    draws = Draws.of("probs", probs, indices, generator, check_nan, seed, offset, batch_invariant)
    return draws.draw([sg.TopK(draws.of_source_or_output("top_k", top_k))], return_valid, out)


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
    *,
    batch_invariant: bool = False,
    out: Tensor | None = None,
) -> Drawn:
    """Draw under the rule of `MinP`. A tensor `min_p` has a value for each row of `probs`."""
    draws = Draws.of("probs", probs, indices, generator, check_nan, seed, offset, batch_invariant)
    return draws.draw([sg.MinP(draws.of_source_or_output("min_p", min_p))], return_valid, out)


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
    top_k_max: int | None = None,
    *,
    batch_invariant: bool = False,
    out: Tensor | None = None,
) -> Drawn:
    """Draw under both rules, with a value in each tensor for each row of `probs`.

    `top_p` is a share of what top-k keeps in the order "top_k_first", and of the whole row in the
    order "joint". `max_top_k` caps a tensor `top_k`, and so does `top_k_max` where FlashInfer
    heeds it.
    """
    draws = Draws.of("probs", probs, indices, generator, check_nan, seed, offset, batch_invariant)
    top_k, top_p = draws.of_source("top_k", top_k), draws.of_source("top_p", top_p)
    by_k = capped(top_k, max_top_k, top_k_max, filter_apply_order, probs.shape[1])
    return draws.draw(top_k_top_p(by_k, top_p, filter_apply_order), return_valid, out)
