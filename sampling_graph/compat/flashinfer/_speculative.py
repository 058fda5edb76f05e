"""FlashInfer's speculative sampling: `verify_drafts`, with two counters."""

import torch
from torch import Tensor

import sampling_graph as sg
from sampling_graph.compat._checks import check_integers, check_tensor
from sampling_graph.compat.flashinfer._draws import Seed, seeds_and_offsets


def chain_speculative_sampling(
    draft_probs: Tensor,
    draft_token_ids: Tensor,
    target_probs: Tensor,
    maybe_output_accepted_token_num: Tensor | None = None,
    maybe_output_emitted_draft_token_num: Tensor | None = None,
    deterministic: bool = True,
    generator: torch.Generator | None = None,
    seed: Seed = None,
    offset: Seed = None,
) -> tuple[Tensor, Tensor, Tensor]:
    """Accept a prefix of each row's `n` drafts, then draw one token (arXiv:2302.01318).

    Args:
        draft_probs: float[batch, n, vocab].
        draft_token_ids: int[batch, n].
        target_probs: float[batch, n + 1, vocab].
        maybe_output_accepted_token_num: int[batch], which is added to in place and returned.
        maybe_output_emitted_draft_token_num: Likewise.

    Returns:
        The tokens, i32[batch, n + 1], with -1 after the last. Then two counts, i32[batch]:
        `accepted`, which is `emitted` plus the drafts from the rejected one onward that pass a
        fresh test; and `emitted`, the length of the accepted prefix.
    """
    check_tensor("target_probs", target_probs)
    check_integers("draft_token_ids", draft_token_ids, target_probs)
    if draft_token_ids.ndim != 2:
        raise ValueError(
            f"draft_token_ids must have shape [batch, n], but got {list(draft_token_ids.shape)}."
        )
    batch, n = draft_token_ids.shape
    for name, probs, count in (
        ("draft_probs", draft_probs, n),
        ("target_probs", target_probs, n + 1),
    ):
        if check_tensor(name, probs).ndim != 3 or probs.shape[:2] != (batch, count):
            raise ValueError(
                f"{name} must have shape [{batch}, {count}, vocab], but got {list(probs.shape)}."
            )
    _check_counter("maybe_output_accepted_token_num", maybe_output_accepted_token_num, target_probs)
    _check_counter(
        "maybe_output_emitted_draft_token_num", maybe_output_emitted_draft_token_num, target_probs
    )
    seeds, offsets = seeds_and_offsets(target_probs, generator, seed, offset)
    out = sg.verify_drafts(
        draft_token_ids,
        target_probs=target_probs,
        draft_probs=draft_probs,
        seed=seeds,
        position=offsets,
    )
    keys = sg.derive_seeds(seeds, offsets)
    later = _count_later(draft_probs, draft_token_ids.long(), target_probs, out.accepted, keys)
    return (
        out.token_ids.int(),
        _added(maybe_output_accepted_token_num, out.accepted + later),
        _added(maybe_output_emitted_draft_token_num, out.accepted),
    )


def _count_later(draft: Tensor, ids: Tensor, target: Tensor, start: Tensor, keys: Tensor) -> Tensor:
    """i64[batch]: the drafts from position `start` onward that pass a fresh test."""
    rows = torch.arange(ids.shape[0], device=ids.device)[:, None]
    steps = torch.arange(ids.shape[1], device=ids.device)
    is_counted = (ids >= 0) & (ids < target.shape[2]) & (steps >= start[:, None])
    q, p = (each[rows, steps, ids * is_counted].float() for each in (draft, target))
    # To flatten a broadcast, the compiler would ask whether the batch is 1.
    n, places = ids.shape[1], torch.arange(ids.numel(), device=ids.device)
    bits = sg.derive_seeds(keys[places // n], places % n)[rows * n + steps]
    coins = (bits & (2**24 - 1)).float() / 2**24
    return (is_counted & (coins * q < p)).sum(dim=-1)


def _check_counter(name: str, counter: Tensor | None, target: Tensor) -> None:
    if counter is None:
        return
    if check_integers(name, counter, target).shape != target.shape[:1]:
        raise ValueError(
            f"{name} must have shape [{target.shape[0]}], but got {list(counter.shape)}."
        )


def _added(counter: Tensor | None, counts: Tensor) -> Tensor:
    return counts.int() if counter is None else counter.add_(counts)
