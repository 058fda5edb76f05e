"""Draws from logits."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor

import sampling_graph as sg
from sampling_graph.compat._checks import check_rows, check_tensor
from sampling_graph.compat.flashinfer._buffers import written
from sampling_graph.compat.flashinfer._cuts import capped, top_k_top_p
from sampling_graph.compat.flashinfer._draws import Draws, Seed
from sampling_graph.stages import Candidates, Real

_SOFTCAP = Real("softcap", 2**-16, 64)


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
    stages = _scaling(draws, temperature)
    if not return_logprob and logprob_out is None:
        return draws.draw(stages, False, out)
    token_ids, _, logprobs = draws.scored(stages, (len(stages),), out)
    return token_ids, written("logprob_out", logprob_out, logprobs)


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
    top_k, top_p = draws.of_source("top_k", top_k), draws.of_source("top_p", top_p)
    by_k = capped(top_k, max_top_k, top_k_max, filter_apply_order, logits.shape[1])
    scaling = _scaling(draws, temperature)
    stages = scaling + top_k_top_p(by_k, top_p, filter_apply_order)

    asked = []
    if return_logprob or logprob_out is not None:
        asked.append(("logprob_out", logprob_out, len(scaling)))
    if return_kept_logprob or kept_logprob_out is not None:
        asked.append(("kept_logprob_out", kept_logprob_out, len(stages)))
    token_ids, _, *logprobs = draws.scored(stages, tuple([x[2] for x in asked]), out)
    results = [written(name, buffer, logprobs[i]) for i, (name, buffer, _) in enumerate(asked)]
    return (token_ids, *results) if results else token_ids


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
    logits = check_rows("logits", logits)
    _SOFTCAP.check(softcap)
    if out is not None and len(out) != 4:
        raise ValueError(f"out must have 4 tensors, but has {len(out)}.")
    t = _by_run(temperature, logits)
    if isinstance(seed, Tensor) and (seed.ndim != 1 or seed.shape[0] == 0):
        raise ValueError(f"seed must have shape [n] with n >= 1, but got {list(seed.shape)}.")
    seed = seed[0] if isinstance(seed, Tensor) else seed
    rows = torch.arange(logits.shape[0], device=logits.device)
    capped_logits = (logits.float() / softcap).tanh() * softcap
    best, drawn, entropy, probs = sg.query(_summary, capped_logits, [], t, seed=seed, position=rows)
    results = [best, drawn, entropy, probs.bfloat16()]
    return tuple(
        [written(f"out[{i}]", None if out is None else out[i], results[i]) for i in range(4)]
    )


def _scaling(draws: Draws, temperature: float | Tensor | None) -> list[sg.Stage]:
    return [] if temperature is None else [sg.Temperature(draws.single(temperature))]


def _summary(after: Sequence[Candidates], t: Tensor) -> tuple[Tensor, ...]:
    """The argmax, the draw, the entropy and the probabilities."""
    whole = after[0].scaled(t[:, None].clamp(min=1e-10))
    best = whole.ranked_ids(1).where(whole.valid, 0)
    drawn = best.where(t[:, None] <= 0, whole.draw())
    entropy = whole.entropy().where(whole.valid, torch.nan)
    return best[:, 0], drawn[:, 0], entropy[:, 0], whole.probs()


def _by_run(temperature: Tensor, logits: Tensor) -> Tensor:
    """f32[batch]."""
    check_tensor("temperature", temperature, logits)
    batch = logits.shape[0]
    if temperature.ndim != 1 or temperature.shape[0] == 0 or batch % temperature.shape[0]:
        raise ValueError(
            f"temperature must have shape [n] where n divides the {batch} rows, "
            f"but got {list(temperature.shape)}."
        )
    return temperature.detach().float().repeat_interleave(batch // temperature.shape[0])
