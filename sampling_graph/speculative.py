"""Speculative decoding: accept a prefix of a draft so that the output follows the target.

Token-wise verification is arXiv:2211.17192, and block verification arXiv:2403.10444.
"""

import operator
from collections.abc import Sequence
from typing import Literal, NamedTuple

import torch
import torch.nn.functional as F
from torch import Tensor

from sampling_graph.arguments import beside, check_integer, check_logits, per_row
from sampling_graph.logprobs import Logprobs
from sampling_graph.primitives import noise
from sampling_graph.primitives.candidates import Candidates
from sampling_graph.primitives.edits import is_token
from sampling_graph.primitives.residual import (
    Chances,
    certain_of,
    chances_in,
    chances_of,
    draw_residual,
)
from sampling_graph.primitives.target import computed_once
from sampling_graph.sample import seeded_keys
from sampling_graph.stages.base import LogitsFunction, Pending, StatefulStage, run_stages
from sampling_graph.stages.lookahead import looking_ahead, with_state


class Verified(NamedTuple):
    """What each row emits: the accepted drafts, then one token of the target's.

    Attributes:
        token_ids: i64[batch, n + 1], -1 after the last.
        accepted: i64[batch], how many drafts.
        valid: bool[batch]. False where a bad row kept that last token from being drawn.
        logprobs: From a `Sampler` whose requests ask for them, each [batch, n + 1, ...].
        state: The state of each stateful stage after the last token, as in `SampleOutput`.
    """

    token_ids: Tensor
    accepted: Tensor
    valid: Tensor
    logprobs: Logprobs | None
    state: tuple[Tensor, ...]


def verify_drafts(
    draft_ids: Tensor,
    *,
    target_logits: Tensor | None = None,
    target_probs: Tensor | None = None,
    draft_logits: Tensor | None = None,
    draft_probs: Tensor | None = None,
    stages: Sequence[LogitsFunction] = (),
    draft_stages: Sequence[LogitsFunction] = (),
    method: Literal["token", "block"] = "token",
    seed: int | Tensor | None = None,
    position: int | Tensor | None = None,
) -> Verified:
    """Verify `n` drafts in each row.

    Args:
        draft_ids: [batch, n]. A row's draft ends at its first id outside the vocabulary.
        target_logits: [batch, n + 1, vocab]: the target before each draft, and after the last.
        target_probs: The same as probabilities. Give one of the two.
        draft_logits: [batch, n, vocab]: what the drafts were drawn from.
        draft_probs: The same as probabilities. With neither, the drafts count as certain.
        stages: For the target, as in `sample_with`. Histories get the drafts so far appended.
        draft_stages: Those that the drafts were drawn with.
        method: "block" accepts more on average, and reads all of both distributions.
        seed: As in `sample_with`.
        position: Of the first draft. Advance it by the number of tokens emitted.
    """
    target = _one_of("target", target_logits, target_probs)
    draft = None
    if draft_logits is not None or draft_probs is not None or draft_stages:
        draft = _one_of("draft", draft_logits, draft_probs)
    _check(draft_ids, target, draft, draft_stages, method)
    batch, n, vocab = target.shape[0], operator.index(draft_ids.shape[1]), target.shape[2]
    steps = torch.arange(n + 1, device=target.device)
    draft_ids = F.pad(beside("draft_ids", draft_ids, target).long(), (0, 1), value=-1)
    lengths = torch.where(is_token(draft_ids, vocab), n, steps).amin(dim=-1, keepdim=True)
    draft_ids = computed_once(torch.where(steps < lengths, draft_ids, -1))
    keys = _keys(seed, position, target, steps)

    p, pending = _chances(target, target_probs is not None, stages, draft_ids, keys)
    q = certain_of(draft_ids.flatten(), vocab)
    if draft is not None and n > 0:
        inner, _ = _chances(
            draft, draft_probs is not None, draft_stages, draft_ids[:, :n], keys[:, :n]
        )
        q = _by_target_row(inner, n)

    accept = _accept_tokens if method == "token" else _accept_block
    accepted, weight = accept(p, q, draft_ids, noise.coin(keys.flatten(), noise.ACCEPTANCE_STREAM))
    rows = computed_once(torch.arange(batch, device=target.device) * (n + 1) + accepted[:, 0])
    last, valid = draw_residual(
        weight * p(rows, None), q(rows, None), accepted < lengths, keys.flatten()[rows]
    )
    token_ids = torch.where((steps == accepted) & valid, last, -1).where(
        steps >= accepted, draft_ids
    )
    emitted = token_ids.flatten()[:, None]
    state = tuple([each.next_state(emitted.clamp(min=0), emitted >= 0)[rows] for each in pending])
    return Verified(token_ids, accepted[:, 0], valid[:, 0], None, state)


def verify_one(
    candidates: Candidates, draft_ids: Tensor, draft_probs: Tensor | None
) -> tuple[Tensor, Tensor]:
    """Each row's draft, i64[batch], or what replaces it; and whether the row is valid.

    A negative id is no draft, and one past the vocabulary is a draft that fails.
    """
    batch, vocab = candidates.logits.shape
    rows = torch.arange(batch, device=draft_ids.device)
    drafts = per_row("draft_ids", draft_ids, candidates.logits, torch.int64)
    has_draft, can_pass = drafts >= 0, is_token(drafts, vocab)
    p = chances_of(candidates, has_draft)
    q = certain_of(draft_ids, vocab) if draft_probs is None else chances_in(draft_probs)
    coins, drafts = noise.coin(candidates.keys, noise.ACCEPTANCE_STREAM), drafts * can_pass
    is_accepted = can_pass & (coins * q(rows, drafts) < p(rows, drafts))
    others, valid = draw_residual(p(rows, None), q(rows, None), has_draft, candidates.keys)
    return torch.where(is_accepted, drafts, others)[:, 0], (valid | is_accepted)[:, 0]


def check_drafts(draft_ids: object, extra: int = 1, /, **tensors: object) -> None:
    """Each of `tensors` must be None or [batch, n + extra, ...], for `draft_ids` of [batch, n]."""
    if not isinstance(draft_ids, Tensor) or draft_ids.ndim != 2:
        raise ValueError(f"draft_ids must be a [batch, n] tensor, but got {_found(draft_ids)}.")
    check_integer("draft_ids", draft_ids)
    batch, count = draft_ids.shape[0], draft_ids.shape[1] + extra
    for name, value in tensors.items():
        is_3d = isinstance(value, Tensor) and value.ndim == 3
        if value is not None and not (is_3d and value.shape[:2] == (batch, count)):  # type: ignore[attr-defined]
            raise ValueError(
                f"{name} must have shape [{batch}, {count}, ...] for draft_ids of "
                f"{_found(draft_ids)}, but got {_found(value)}."
            )


def _accept_tokens(
    p: Chances, q: Chances, draft_ids: Tensor, coins: Tensor
) -> tuple[Tensor, float]:
    """The drafts before the first with `coin * Q(draft) >= P(draft)`, and the target's weight."""
    target, draft = _at_drafts(p, q, draft_ids)
    passes = (coins.view_as(draft_ids) * draft < target) & (draft_ids >= 0)
    steps = torch.arange(draft_ids.shape[1], device=draft_ids.device)
    return computed_once(torch.where(passes, steps[-1], steps).amin(dim=-1, keepdim=True)), 1.0


def _accept_block(
    p: Chances, q: Chances, draft_ids: Tensor, coins: Tensor
) -> tuple[Tensor, Tensor]:
    """The longest prefix that passes its own test, even if a shorter one fails; and its weight."""
    target, draft = _at_drafts(p, q, draft_ids)
    ratios = torch.where((draft_ids >= 0) & (target > 0), target / draft, 0).nan_to_num(0, 1e30)
    running = [torch.ones_like(ratios[:, 0])]
    for index in range(draft_ids.shape[1] - 1):
        running.append((running[-1] * ratios[:, index]).clamp(max=1))
    weights = computed_once(torch.stack(running, dim=1))

    rows = torch.arange(draft_ids.numel(), device=draft_ids.device)
    excess = weights.flatten()[:, None] * p(rows, None) - q(rows, None)
    spare = excess.clamp(min=0).sum(dim=-1).view_as(weights)
    chance = torch.where(weights == 1, 1, spare / (spare + (1 - weights)))
    chance = torch.where(draft_ids >= 0, chance, weights)
    steps = torch.arange(draft_ids.shape[1], device=draft_ids.device)
    accepted = torch.where(coins.view_as(weights) < chance, steps, 0).amax(dim=-1, keepdim=True)
    return computed_once(accepted), weights.gather(1, accepted)


def _at_drafts(p: Chances, q: Chances, draft_ids: Tensor) -> tuple[Tensor, Tensor]:
    rows = torch.arange(draft_ids.numel(), device=draft_ids.device)
    token_ids = draft_ids.clamp(min=0).flatten()[:, None]
    return p(rows, token_ids).view_as(draft_ids), q(rows, token_ids).view_as(draft_ids)


def _chances(
    values: Tensor,
    is_probs: bool,
    stages: Sequence[LogitsFunction],
    draft_ids: Tensor,
    keys: Tensor,
) -> tuple[Chances, list[Pending]]:
    """The distribution at each position of [batch, positions, vocab], a row for each."""
    values = values.detach().flatten(0, 1)
    if is_probs and not stages:
        return chances_in(values), []
    raw = Candidates.of(values.float().log() if is_probs else values, keys.flatten())
    if isinstance(stages, list | tuple):
        stages = [looking_ahead(stage, draft_ids[:, :-1]) for stage in stages]
    final, pending = run_stages(raw, stages)
    # A state depends on the position before, so each pass settles one more position.
    for _ in range(draft_ids.shape[1] - 1 if pending else 0):
        drafts = draft_ids.flatten()[:, None]
        states = [each.next_state(drafts.clamp(min=0), drafts >= 0) for each in pending]
        stages = list(stages)
        places = [i for i, stage in enumerate(stages) if isinstance(stage, StatefulStage)]
        for place, each, state in zip(places, pending, states, strict=True):
            first = each.stage.state(values).view_as(draft_ids)[:, :1]
            shifted = torch.cat([first, state.view_as(draft_ids)[:, :-1]], dim=1)
            stages[place] = with_state(each.stage, shifted.flatten())
        final, pending = run_stages(raw, stages)
    return chances_of(final, draft_ids.flatten()[:, None] >= 0), pending


def _by_target_row(chances: Chances, n: int) -> Chances:
    """The draft has no row for the last position, which is never looked at."""
    return lambda rows, ids: chances(rows // (n + 1) * n + (rows % (n + 1)).clamp(max=n - 1), ids)


def _keys(
    seed: int | Tensor | None, position: int | Tensor | None, target: Tensor, steps: Tensor
) -> Tensor:
    """i64[batch, n + 1]. Later positions come up again, so their noise belongs to this round."""
    first = seeded_keys(target, seed, position)
    later = noise.random_bits(first, noise.LOOKAHEAD_STREAM, steps)
    return computed_once(torch.where(steps == 0, first[:, None], later))


def _one_of(name: str, logits: Tensor | None, probs: Tensor | None) -> Tensor:
    given = [values for values in (logits, probs) if values is not None]
    if len(given) != 1:
        raise ValueError(f"Give one of {name}_logits and {name}_probs, but got {len(given)}.")
    return given[0]


def _check(
    draft_ids: Tensor,
    target: Tensor,
    draft: Tensor | None,
    draft_stages: Sequence[LogitsFunction],
    method: str,
) -> None:
    check_drafts(draft_ids, target=target)
    check_drafts(draft_ids, 0, draft=draft)
    check_logits("target", target[:, 0])
    if draft is not None and beside("draft", draft, target).shape[2] != target.shape[2]:
        raise ValueError(
            f"draft must have the target's vocabulary, {target.shape[2]}, but has {draft.shape[2]}."
        )
    if any(getattr(stage, "tosses_coin", False) for stage in draft_stages):
        raise ValueError("draft_stages must toss no coin. Pass the resulting draft_probs instead.")
    if method not in ("token", "block"):
        raise ValueError(f"method must be 'token' or 'block', but got {method!r}.")


def _found(value: object) -> str:
    return f"{list(value.shape)}" if isinstance(value, Tensor) else type(value).__name__
