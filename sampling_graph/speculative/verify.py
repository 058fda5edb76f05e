"""`verify_drafts`, which judges every position of a draft at once."""

import operator
import warnings
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import torch
import torch.nn.functional as F
from torch import Tensor

from sampling_graph.arguments import check_integer, check_logits, on_device_of
from sampling_graph.backends.protocol import Backend
from sampling_graph.core.candidates import Candidates
from sampling_graph.logprobs import Logprobs
from sampling_graph.numerics import noise
from sampling_graph.numerics.token_sets import is_token
from sampling_graph.pipeline import check_stages, counters, is_distributed, plain, run_stages
from sampling_graph.placement import Placement
from sampling_graph.speculative import distributions
from sampling_graph.speculative.acceptance import Method, accept
from sampling_graph.speculative.distributions import Distribution
from sampling_graph.stages.base import Applied, LogitsFunction, Stage, StatefulStage, state_field
from sampling_graph.torch_internals import constant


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
    method: Method = "token",
    seed: int | Tensor | None = None,
    position: int | Tensor | None = None,
    fresh_drafts: bool = False,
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
        fresh_drafts: A promise that the noise which drew the drafts is never used again. A seeded
            "block" needs it, and without it verifies token by token.
    """
    target = _one_of("target", target_logits, target_probs)
    draft = None
    if draft_logits is not None or draft_probs is not None or draft_stages:
        draft = _one_of("draft", draft_logits, draft_probs)
    _check(draft_ids, target, draft, draft_stages, method)
    batch, n, vocab = target.shape[0], operator.index(draft_ids.shape[1]), target.shape[2]
    if method == "block" and seed is not None and draft is not None and not fresh_drafts:
        method = _token_with_warning()
    steps = torch.arange(n + 1, device=target.device)
    draft_ids = F.pad(on_device_of("draft_ids", plain(draft_ids), target).long(), (0, 1), value=-1)
    lengths = torch.where(is_token(draft_ids, vocab), n, steps).amin(dim=-1, keepdim=True)
    draft_ids = torch.where(steps < lengths, draft_ids, -1)

    placement = _place("target", target)
    if seed is None:
        seed = placement.from_first(noise.random_seeds(batch, target.device))
    keys = _keys(*counters(draft_ids, plain(seed), plain(position)), steps, method)
    p, backend, stateful = _read(
        placement.backend, target_probs is not None, stages, draft_ids, keys
    )
    q = distributions.certain(draft_ids.flatten(), backend)
    if draft is not None and n > 0:
        given = draft_probs is not None, draft_stages, draft_ids[:, :n], keys[:, :n]
        q = _by_target_row(_read(_place("draft", draft).backend, *given, backend)[0], n)

    last, token, valid = accept(p, q, backend, draft_ids, keys, method)
    verdict = placement.agreed(torch.cat([last, token.where(valid, -1)], dim=1), backend)
    last, token = verdict[:, :1], verdict[:, 1:]
    token_ids = torch.where(steps < last, draft_ids, token.where(steps == last, -1))
    emitted = token_ids.flatten()[:, None]
    states = [each.next_state(emitted.clamp(min=0), emitted >= 0) for each in stateful]
    state = tuple([each.view_as(token_ids).gather(1, last)[:, 0] for each in states])
    return Verified(token_ids, last[:, 0].clone(), token[:, 0] >= 0, None, state)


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


@constant
def _token_with_warning() -> Method:
    warnings.warn(
        "A seeded method='block' verifies token by token unless fresh_drafts=True. Its verdict "
        "depends on the rejected drafts, so drawing from their noise again would bias the text. "
        "Draw the drafts at positions that never come up again, and pass fresh_drafts=True.",
        stacklevel=3,
    )
    return "token"


def _place(name: str, values: Any) -> Placement:
    """[batch, positions, vocab], with a row for each position."""
    if is_distributed(values):
        from torch.distributed.tensor import Replicate

        kept = [Replicate() if x.is_shard(0) or x.is_shard(1) else x for x in values.placements]
        values = values.redistribute(placements=kept)
    return Placement.of(check_logits(name, values.flatten(0, 1)))


def _read(
    backend: Backend,
    is_probs: bool,
    stages: Sequence[LogitsFunction],
    draft_ids: Tensor,
    keys: Tensor,
    like: Backend | None = None,
) -> tuple[Distribution, Backend, list[Applied]]:
    """The distribution at each position, over the same columns as `like`."""
    check_stages(stages)
    if is_probs and not stages:
        backend = backend if like is None else like.alike(backend)
        return distributions.given(backend), backend, []
    backend = backend.holding(backend.masked(None).log()) if is_probs else backend
    final, stateful = _run_along(Candidates.of(backend, keys.flatten()), stages, draft_ids)
    final = final if like is None else replace(final, backend=like.alike(final.backend))
    return distributions.filtered(final, draft_ids.flatten()[:, None] >= 0), final.backend, stateful


def _run_along(
    raw: Candidates, stages: Sequence[Any], draft_ids: Tensor
) -> tuple[Candidates, list[Applied]]:
    """`run_stages`, where each position sees the drafts before it in its history and its state."""

    def along(parameter: Any, value: Any) -> Any:
        return parameter.along(plain(value), draft_ids[:, :-1])

    stages = [each.with_values(along) if isinstance(each, Stage) else each for each in stages]
    final, stateful = run_stages(raw, stages)
    places = [index for index, each in enumerate(stages) if isinstance(each, StatefulStage)]
    drafts = draft_ids.flatten()[:, None]
    # A state depends on the position before, so each pass settles one more position.
    for _ in range(draft_ids.shape[1] - 1 if stateful else 0):
        for place, each in zip(places, stateful, strict=True):
            after = each.next_state(drafts.clamp(min=0), drafts >= 0).view_as(draft_ids)
            state = torch.cat([each.state().view_as(draft_ids)[:, :1], after[:, :-1]], dim=1)
            stages[place] = replace(each.stage, **{state_field(type(each.stage)): state.flatten()})
        final, stateful = run_stages(raw, stages)
    return final, stateful


def _by_target_row(draft: Distribution, n: int) -> Distribution:
    """The draft has no row for the last position, which is never looked at."""
    return lambda rows, ids: draft(rows // (n + 1) * n + (rows % (n + 1)).clamp(max=n - 1), ids)


def _keys(seeds: Tensor, positions: Tensor, steps: Tensor, method: Method) -> Tensor:
    """i64[batch, n + 1]: the source of the noise at each position."""
    keys = noise.row_keys(seeds[:, None], positions[:, None] + steps)
    if method == "token":
        return keys
    # A block's verdict depends on positions that will come up again, so they get other noise.
    return keys.where(steps == 0, noise.random_bits(keys[:, 0], noise.LOOKAHEAD_STREAM, steps))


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
    if draft is not None and on_device_of("draft", draft, target).shape[2] != target.shape[2]:
        raise ValueError(
            f"draft must have the target's vocabulary, {target.shape[2]}, but has {draft.shape[2]}."
        )
    if any(getattr(stage, "is_random", False) for stage in draft_stages):
        raise ValueError("draft_stages must toss no coin. Pass the resulting draft_probs instead.")
    if method not in ("token", "block"):
        raise ValueError(f"method must be 'token' or 'block', but got {method!r}.")


def _found(value: object) -> str:
    return f"{list(value.shape)}" if isinstance(value, Tensor) else type(value).__name__
