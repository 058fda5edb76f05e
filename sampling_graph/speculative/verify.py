"""`verify_drafts`, which judges every position of a draft at once."""

import warnings
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, Literal, NamedTuple

import torch
import torch.nn.functional as F
from torch import Tensor

from sampling_graph.arguments import check_integer, check_logits, on_device_of
from sampling_graph.backends.protocol import Backend
from sampling_graph.core.candidates import Candidates
from sampling_graph.kept import KeptIds, report_kept
from sampling_graph.numerics import noise
from sampling_graph.pipeline import check_stages, counters, is_distributed, plain
from sampling_graph.placement import Placement
from sampling_graph.speculative import distributions
from sampling_graph.speculative.acceptance import accept
from sampling_graph.speculative.distributions import Distribution
from sampling_graph.speculative.positions import run_along, states_at
from sampling_graph.speculative.results import Verified, VerifiedInDetail
from sampling_graph.speculative.tree import Parents, Tree
from sampling_graph.stages.base import Applied, LogitsFunction
from sampling_graph.torch_internals import constant

Method = Literal["token", "block", "coupled"]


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
    parents: Parents | None = None,
    max_kept: int | None = None,
    return_kept: bool = False,
) -> Any:
    """Verify `n` drafts in each row.

    Args:
        draft_ids: [batch, n]. A row's draft ends at its first id outside the vocabulary.
        target_logits: [batch, n + 1, vocab]: the target before each draft, and after the last.
        target_probs: The same as probabilities. Give one of the two.
        draft_logits: [batch, n, vocab]: what the drafts were drawn from.
        draft_probs: The same as probabilities. With neither, the drafts count as certain.
        stages: For the target, as in `sample_with`. Histories get the drafts so far appended.
        draft_stages: Those that the drafts were drawn with.
        method: "block" accepts more on average, and reads all of both distributions. "coupled"
            accepts fewer, needs no draft distribution, and emits the tokens of plain decoding.
        seed: As in `sample_with`.
        position: Of the first draft. Advance it by the number of tokens emitted.
        fresh_drafts: A promise that the noise which drew the drafts is never used again. A seeded
            "block" needs it, and without it verifies token by token.
        parents: For "coupled", makes the drafts a tree. [batch, n] or [n]: the earlier draft that
            each follows, or -1. The target's position `i + 1` is then the one after draft `i`.
        max_kept: As in `sample_with`, for each token that is emitted.
        return_kept: Add the bitmask to those.

    Returns:
        `Verified`, or with `parents` or `max_kept` `VerifiedInDetail`.
    """
    target = _one_of("target", target_logits, target_probs)
    draft = None
    if draft_logits is not None or draft_probs is not None or draft_stages:
        draft = _one_of("draft", draft_logits, draft_probs)
    _check(draft_ids, target, draft, draft_stages)
    check_method(method, parents, ("token", "block", "coupled"))
    if return_kept and max_kept is None:
        raise ValueError("return_kept completes the ids of max_kept, but max_kept is None.")
    if method == "block" and seed is not None and draft is not None and not fresh_drafts:
        method = _token_with_warning()
    draft_ids = on_device_of("draft_ids", plain(draft_ids), target).long()
    tree, placement = Tree.of(draft_ids, plain(parents), target.shape[2]), _place("target", target)
    if seed is None:
        seed = placement.from_first(noise.random_seeds(target.shape[0], target.device))
    noise_of = counters(draft_ids, plain(seed), plain(position))

    given = _Given(placement, target_probs is not None, stages)
    if method == "coupled":
        way = _by_coupling(given, tree, *noise_of)
    else:
        other = None
        if draft is not None and draft.shape[1] > 0:
            other = _Given(_place("draft", draft), draft_probs is not None, draft_stages)
        way = _by_ratio(given, other, tree, _keys(*noise_of, tree, method), method)

    out, nodes, final = way
    if parents is None and max_kept is None:
        return out
    kept = None if max_kept is None else _kept_along(final(), nodes, out, return_kept, max_kept)
    return VerifiedInDetail(*out, (nodes[:, 1:] - 1).clamp(min=-1), kept)


def check_method(method: object, parents: object, methods: Sequence[str]) -> None:
    if method not in methods:
        raise ValueError(f"method must be one of {', '.join(methods)}, but got {method!r}.")
    if parents is not None and method != "coupled":
        raise ValueError(f"parents needs method='coupled', but the method is {method!r}.")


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


class _Given(NamedTuple):
    """The target or the draft, with a row for each position."""

    placement: Placement
    is_probs: bool
    stages: Sequence[LogitsFunction]

    def logits(self) -> Backend:
        backend = self.placement.backend
        return backend.holding(backend.masked(None).log()) if self.is_probs else backend


class _Way(NamedTuple):
    """The result, the nodes that it came by as in `Tree.follow`, and what the stages left."""

    out: Verified
    nodes: Tensor
    final: Callable[[], Candidates]


def _by_coupling(target: _Given, tree: Tree, seeds: Tensor, positions: Tensor) -> _Way:
    """Draw at every node with the noise of plain decoding, and follow the drafts that agree."""
    positions = positions[:, None] + tree.ancestry().sum(dim=-1)
    noise_of = seeds[:, None].expand_as(positions).flatten(), positions.flatten()

    def draw(final: Candidates) -> Tensor:
        token_ids, valid = final.drawn()
        return target.placement.agreed(token_ids.where(valid, -1), final.backend)

    raw = Candidates.seeded(target.logits(), *noise_of)
    final, stateful = run_along(raw, target.stages, tree, draw)
    drawn = draw(final).view_as(positions)
    nodes, accepted = tree.follow(drawn)
    token_ids = drawn.gather(1, nodes.clamp(min=0)).where(nodes >= 0, -1)
    state = states_at(stateful, drawn, nodes.amax(dim=-1, keepdim=True))
    valid = (token_ids >= 0).sum(dim=-1) > accepted
    return _Way(Verified(token_ids, accepted, valid, None, state), nodes, lambda: final)


def _by_ratio(target: _Given, draft: _Given | None, tree: Tree, keys: Tensor, method: Any) -> _Way:
    n, draft_ids = tree.depth, F.pad(tree.draft_ids, (0, 1), value=-1)
    steps = torch.arange(n + 1, device=keys.device)
    lengths = torch.where(draft_ids >= 0, n, steps).amin(dim=-1, keepdim=True)
    draft_ids = torch.where(steps < lengths, draft_ids, -1)
    p, final, stateful = _read(target, draft_ids, keys)
    backend = target.placement.backend if final is None else final.backend
    q = distributions.certain(draft_ids.flatten(), backend)
    if draft is not None:
        # To flatten a slice, the compiler would ask whether the batch is 1.
        own_ids, own_keys = draft_ids[:, steps[:n]], keys[:, steps[:n]]
        q = _by_target_row(_read(draft, own_ids, own_keys, backend)[0], n)

    last, token, valid = accept(p, q, backend, draft_ids, keys, method)
    verdict = target.placement.agreed(torch.cat([last, token.where(valid, -1)], dim=1), backend)
    last, token = verdict[:, :1], verdict[:, 1:]
    token_ids = torch.where(steps < last, draft_ids, token.where(steps == last, -1))
    state = states_at(stateful, token_ids, last)
    out = Verified(token_ids, last[:, 0].clone(), token[:, 0] >= 0, None, state)

    def left() -> Candidates:
        return Candidates.of(target.logits(), keys.flatten()) if final is None else final

    return _Way(out, steps.where(steps <= last, -1), left)


def _read(
    given: _Given, draft_ids: Tensor, keys: Tensor, like: Backend | None = None
) -> tuple[Distribution, Candidates | None, list[Applied]]:
    """The distribution at each position, over the same columns as `like`.

    `draft_ids` has the draft at each position, or -1.
    """
    check_stages(given.stages)
    backend, drafts = given.placement.backend, draft_ids.flatten()[:, None]
    if given.is_probs and not given.stages:
        return distributions.given(backend if like is None else like.alike(backend)), None, []
    raw = Candidates.of(given.logits(), keys.flatten())
    chain = Tree.of(draft_ids[:, :-1], None, backend.vocab)
    final, stateful = run_along(raw, given.stages, chain, lambda _: drafts)
    final = final if like is None else replace(final, backend=like.alike(final.backend))
    return distributions.filtered(final, drafts >= 0), final, stateful


def _kept_along(
    final: Candidates, nodes: Tensor, out: Verified, return_kept: bool, max_kept: int
) -> KeptIds:
    """The kept sets at `nodes`, and empty ones where no token was emitted."""
    kept = report_kept(final, final.valid, return_kept, max_kept)
    assert isinstance(kept, KeptIds)
    rows = torch.arange(nodes.shape[0], device=nodes.device)[:, None] * nodes.shape[1]
    return kept.take(rows + nodes.clamp(min=0)).where(out.token_ids >= 0)


def _by_target_row(draft: Distribution, n: int) -> Distribution:
    """The draft has no row for the last position, which is never looked at."""
    return lambda rows, ids: draft(rows // (n + 1) * n + (rows % (n + 1)).clamp(max=n - 1), ids)


def _keys(seeds: Tensor, positions: Tensor, tree: Tree, method: Method) -> Tensor:
    """i64[batch, n + 1]: the source of the noise at each position."""
    steps = torch.arange(tree.depth + 1, device=seeds.device)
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
    draft_ids: Tensor, target: Tensor, draft: Tensor | None, draft_stages: Sequence[LogitsFunction]
) -> None:
    check_drafts(draft_ids, target=target)
    check_drafts(draft_ids, 0, draft=draft)
    if draft is not None and on_device_of("draft", draft, target).shape[2] != target.shape[2]:
        raise ValueError(
            f"draft must have the target's vocabulary, {target.shape[2]}, but has {draft.shape[2]}."
        )
    if any(getattr(stage, "is_random", False) for stage in draft_stages):
        raise ValueError("draft_stages must toss no coin. Pass the resulting draft_probs instead.")


def _found(value: object) -> str:
    return f"{list(value.shape)}" if isinstance(value, Tensor) else type(value).__name__
