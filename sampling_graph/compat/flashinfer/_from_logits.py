"""Draws from logits."""

from typing import Any

import torch
from torch import Tensor

from sampling_graph.arguments import check_logits, check_real, on_device_of
from sampling_graph.compat.flashinfer._buffers import written
from sampling_graph.compat.flashinfer._cuts import after, capped, top_k_top_p
from sampling_graph.compat.flashinfer._draws import Draws, Seed, is_column
from sampling_graph.core.candidates import Candidates
from sampling_graph.pipeline import start
from sampling_graph.stages.shaping import Temperature


def sampling_from_logits(
    logits: Tensor,
    indices: Tensor | None = None,
    deterministic: bool = True,
    generator: torch.Generator | None = None,
    check_nan: bool = False,
    seed: Seed = None,
    offset: Seed = None,
    *,
    batch_invariant: bool = False,
    temperature: float | Tensor | None = None,
    return_logprob: bool = False,
    out: Tensor | None = None,
    logprob_out: Tensor | None = None,
) -> Any:
    """Draw from `softmax(logits / temperature)`. A tensor `temperature` has one for each output.

    Returns:
        The ids, and then if asked their float32 logprobs, which are NaN in a bad row.
    """
    draws = Draws.of("logits", logits, indices, generator, check_nan, seed, offset, batch_invariant)
    has_logprob = return_logprob or logprob_out is not None
    draws, whole = _scaled(draws, logits, temperature, has_logprob)
    token_ids, valid = draws.draw(whole, True, out)
    if not has_logprob:
        return token_ids
    return token_ids, written("logprob_out", logprob_out, _logprobs(whole, token_ids, valid))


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
    top_k_max: int | None = None,
    *,
    batch_invariant: bool = False,
    temperature: float | Tensor | None = None,
    return_logprob: bool = False,
    return_kept_logprob: bool = False,
    out: Tensor | None = None,
    logprob_out: Tensor | None = None,
    kept_logprob_out: Tensor | None = None,
) -> Any:
    """`top_k_top_p_sampling_from_probs` of `softmax(logits / temperature)`.

    Returns:
        The ids, and then if asked their logprobs in the whole row, and in what the filters keep.
    """
    draws = Draws.of("logits", logits, indices, generator, check_nan, seed, offset, batch_invariant)
    has_logprob = return_logprob or logprob_out is not None
    has_kept = return_kept_logprob or kept_logprob_out is not None
    draws, whole = _scaled(draws, logits, temperature, has_logprob or has_kept)
    top_k = draws.of_source("top_k", top_k, logits)
    by_k = capped(top_k, max_top_k, top_k_max, filter_apply_order, logits.shape[1])
    kept = top_k_top_p(whole, by_k, draws.of_source("top_p", top_p, logits), filter_apply_order)

    token_ids, valid = draws.draw(kept, True, out)
    results = [token_ids]
    if has_logprob:
        results.append(written("logprob_out", logprob_out, _logprobs(whole, token_ids, valid)))
    if has_kept:
        logprobs = _logprobs(kept, token_ids, valid)
        results.append(written("kept_logprob_out", kept_logprob_out, logprobs))
    return tuple(results) if len(results) > 1 else token_ids


def softcap_sampling_from_logits(
    logits: Tensor,
    temperature: Tensor,
    seed: int | Tensor,
    softcap: float,
    *,
    out: tuple[Tensor, Tensor, Tensor, Tensor] | None = None,
) -> tuple[Tensor, ...]:
    """Draw from `softmax(x / temperature)`, where `x = softcap * tanh(logits / softcap)`.

    Args:
        temperature: [n], where `n` divides the batch. Each value serves a run of equal length. At
            0 the draw is the argmax, and the largest logits share the probability.
        seed: Of a tensor, the first element.

    Returns:
        The argmax and the draw, i64[batch]; the entropy, f32[batch]; and bf16[batch, vocab] probs.
    """
    logits = check_logits("logits", logits)
    check_real("softcap", softcap, 2**-16, 64)
    if out is not None and len(out) != 4:
        raise ValueError(f"out must have 4 tensors, but has {len(out)}.")
    t = _by_run(temperature, logits)
    if isinstance(seed, Tensor) and (seed.ndim != 1 or seed.shape[0] == 0):
        raise ValueError(f"seed must have shape [n] with n >= 1, but got {list(seed.shape)}.")
    seed = seed[0] if isinstance(seed, Tensor) else seed
    rows = torch.arange(logits.shape[0], device=logits.device)
    whole = start((logits.float() / softcap).tanh() * softcap, seed, rows)
    whole = whole.scaled(t.clamp(min=1e-10))

    log_mass, mean_gap = whole.moments()
    results = [
        whole.greedy_in(torch.ones_like(whole.greedy)).draw()[:, 0],
        whole.greedy_in(t <= 0).draw()[:, 0],
        (log_mass - mean_gap).where(whole.valid, torch.nan)[:, 0],
        whole.probs().bfloat16(),
    ]
    return tuple(
        [written(f"out[{i}]", None if out is None else out[i], results[i]) for i in range(4)]
    )


def _scaled(
    draws: Draws, logits: Tensor, temperature: float | Tensor | None, has_logprobs: bool
) -> tuple[Draws, Candidates]:
    whole, temperature = start(logits), draws.single(temperature)
    if has_logprobs or is_column(temperature):
        draws, whole = draws.spread(whole)
    return draws, whole if temperature is None else after(whole, Temperature(temperature))


def _logprobs(scored: Candidates, token_ids: Tensor, valid: Tensor) -> Tensor:
    return scored.logprobs(token_ids.clamp(min=0)[:, None])[:, 0].where(valid, torch.nan)


def _by_run(temperature: Tensor, logits: Tensor) -> Tensor:
    """f32[batch, 1]."""
    if not isinstance(temperature, Tensor):
        raise TypeError(f"temperature must be a tensor, but got {type(temperature).__name__}.")
    batch = logits.shape[0]
    if temperature.ndim != 1 or temperature.shape[0] == 0 or batch % temperature.shape[0]:
        raise ValueError(
            f"temperature must have shape [n] where n divides the {batch} rows, "
            f"but got {list(temperature.shape)}."
        )
    t = on_device_of("temperature", temperature, logits).float()
    return t.repeat_interleave(batch // t.shape[0])[:, None]
