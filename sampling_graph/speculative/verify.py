"""`verify_drafts`, which judges every position of a draft at once."""

import warnings
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Literal, NamedTuple

import torch
import torch.nn.functional as F
from torch import Tensor

from sampling_graph.arguments import check_integer, check_logits, on_device_of
from sampling_graph.backends.protocol import Backend
from sampling_graph.core.candidates import Candidates
from sampling_graph.head.logits import HeadLogits
from sampling_graph.head.plain import settled
from sampling_graph.kept import report_kept
from sampling_graph.numerics import noise
from sampling_graph.pipeline import (
    Report,
    SampleOutput,
    check_stages,
    counters,
    is_distributed,
    plain,
    run_stages,
    split_at_draw,
)
from sampling_graph.placement import Placement, from_first
from sampling_graph.sampling import sample_with
from sampling_graph.speculative import distributions
from sampling_graph.speculative.acceptance import accept
from sampling_graph.speculative.distributions import Distribution
from sampling_graph.speculative.positions import run_along, stages_along
from sampling_graph.speculative.results import Verified, VerifiedInDetail
from sampling_graph.speculative.tree import Parents, Tree
from sampling_graph.stages.base import Applied, LogitsFunction
from sampling_graph.torch_internals import constant

Method = Literal["token", "block", "coupled"]


def verify_drafts(
    draft_ids: Tensor,
    *,
    target_logits: Tensor | HeadLogits | None = None,
    target_probs: Tensor | None = None,
    draft_logits: Tensor | HeadLogits | None = None,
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

    How to draw the drafts depends on the method:

    - "token" (arXiv:2211.17192): they may share the verifier's seed and positions, since each use
      of noise has its own stream.
    - "block" (arXiv:2403.10444): its verdict depends on the rejected drafts too, so drawing from
      their noise again would bias the text. Use no seed, or positions that never come up again,
      such as -1, -2 and so on through all the rounds.
    - "coupled": use the target's seed and positions, since the drafts then pass most often.

    In a tree, the first of equal siblings is followed, and a draft whose parent in a tensor is out
    of range is never accepted. A plain function, and the tensors of `GrammarMask` and `Guidance`,
    have `batch * (n + 1)` rows. Compiled, each `n` gets its own graph.
    """
    if isinstance(target_logits, HeadLogits):
        target_logits = _settled(target_logits, draft_ids, stages, parents)
    draft_logits = draft_logits.full() if isinstance(draft_logits, HeadLogits) else draft_logits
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
    tree, rows = Tree.of(draft_ids, plain(parents), target.shape[2]), _by_position("target", target)
    if seed is None:
        seed = from_first(rows, noise.random_seeds(target.shape[0], target.device))
    noise_of = counters(draft_ids, plain(seed), plain(position))

    report = Report(return_kept=return_kept, max_kept=max_kept)
    if method == "coupled":
        logits = rows if target_probs is None else rows.float().log()
        out, nodes, kept = _by_coupling(logits, stages, tree, *noise_of, report)
    else:
        given, other = _Given(Placement.of(rows), target_probs is not None, stages), None
        if draft is not None and draft.shape[1] > 0:
            placement = Placement.of(_by_position("draft", draft))
            other = _Given(placement, draft_probs is not None, draft_stages)
        out, nodes, kept = _by_ratio(
            given, other, tree, _keys(*noise_of, tree, method), method, report
        )

    if parents is None and max_kept is None:
        return out
    if kept is not None:
        firsts = torch.arange(nodes.shape[0], device=nodes.device)[:, None] * nodes.shape[1]
        kept = kept.take(firsts + nodes.clamp(min=0)).where(out.token_ids >= 0)
    return VerifiedInDetail(*out, (nodes[:, 1:] - 1).clamp(min=-1), kept)


def _settled(
    logits: HeadLogits, draft_ids: Tensor, stages: Sequence[Any], parents: Parents | None
) -> Tensor:
    """Compute as many of a `Head`'s logits as the stages need at each position."""
    check_drafts(draft_ids, target_logits=logits)
    tree = Tree.of(draft_ids.long(), parents, logits.shape[2])
    return settled(logits, stages_along(stages, tree), Report()).view(logits.shape)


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
        is_3d = isinstance(value, Tensor | HeadLogits) and value.ndim == 3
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


def _by_position(name: str, values: Any) -> Tensor:
    """Flatten [batch, positions, vocab] to a row for each position."""
    if is_distributed(values):
        from torch.distributed.tensor import Replicate

        kept = [Replicate() if x.is_shard(0) or x.is_shard(1) else x for x in values.placements]
        values = values.redistribute(placements=kept)
    return check_logits(name, values.flatten(0, 1))


class _Given(NamedTuple):
    """The target or the draft, with a row for each position."""

    placement: Placement
    is_probs: bool
    stages: Sequence[LogitsFunction]

    def logits(self) -> Backend:
        backend = self.placement.backend
        return backend.holding(backend.masked(None).log()) if self.is_probs else backend


class _Way(NamedTuple):
    """The result, the nodes visited as in `Tree.follow`, and each node's kept set."""

    out: Verified
    nodes: Tensor
    kept: Any


def _by_coupling(
    logits: Tensor,
    stages: Sequence[Any],
    tree: Tree,
    seeds: Tensor,
    positions: Tensor,
    report: Report,
) -> _Way:
    """Draw at every node with the noise of plain decoding, and follow the drafts that agree."""
    positions = positions[:, None] + tree.ancestry().sum(dim=-1)
    options: dict[str, Any] = {"return_kept": report.return_kept, "max_kept": report.max_kept}
    options |= {
        "seed": seeds[:, None].expand_as(positions).flatten(),
        "position": positions.flatten(),
    }

    def draw(stages: list[Any]) -> tuple[SampleOutput, Sequence[Tensor]]:
        out = sample_with(logits, stages, **options)
        return out, out.state

    out = run_along(stages, tree, draw)
    drawn = out.token_ids.where(out.valid, -1).view_as(positions)
    nodes, accepted = tree.follow(drawn)
    token_ids = drawn.gather(1, nodes.clamp(min=0)).where(nodes >= 0, -1)
    state = _states_at(out.state, drawn, nodes.amax(dim=-1, keepdim=True))
    valid = (token_ids >= 0).sum(dim=-1) > accepted
    return _Way(Verified(token_ids, accepted, valid, None, state), nodes, out.kept)


def _by_ratio(
    target: _Given, draft: _Given | None, tree: Tree, keys: Tensor, method: Any, report: Report
) -> _Way:
    n, draft_ids = tree.depth, F.pad(tree.draft_ids, (0, 1), value=-1)
    steps = torch.arange(n + 1, device=keys.device)
    lengths = torch.where(draft_ids >= 0, n, steps).amin(dim=-1, keepdim=True)
    draft_ids = torch.where(steps < lengths, draft_ids, -1)
    p, final, stateful = _read(target, draft_ids, keys)
    backend = target.placement.backend if final is None else final.backend
    q = distributions.certain(draft_ids.flatten(), backend)
    if draft is not None:
        # Index with a tensor: flattening a slice would make Dynamo guard on a batch size of 1.
        own_ids, own_keys = draft_ids[:, steps[:n]], keys[:, steps[:n]]
        q = _by_target_row(_read(draft, own_ids, own_keys, backend)[0], n)

    last, token, valid = accept(p, q, backend, draft_ids, keys, method)
    verdict = target.placement.agreed(torch.cat([last, token.where(valid, -1)], dim=1), backend)
    last, token = verdict[:, :1], verdict[:, 1:]
    token_ids = torch.where(steps < last, draft_ids, token.where(steps == last, -1))
    state = _states_at(_next_states(stateful, token_ids.flatten()[:, None]), token_ids, last)
    out, kept = Verified(token_ids, last[:, 0].clone(), token[:, 0] >= 0, None, state), None
    if report.max_kept is not None:
        shaping, drawing = split_at_draw(target.stages)
        final = _read(target._replace(stages=shaping), draft_ids, keys)[1] if drawing else final
        final = Candidates.of(target.logits(), keys.flatten()) if final is None else final
        kept = report_kept(final, final.valid, report.return_kept, report.max_kept)
    return _Way(out, steps.where(steps <= last, -1), kept)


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

    def run(stages: list[Any]) -> tuple[tuple[Candidates, list[Applied]], list[Tensor]]:
        final, stateful = run_stages(raw, stages)
        return (final, stateful), _next_states(stateful, drafts)

    final, stateful = run_along(given.stages, chain, run)
    final = final if like is None else replace(final, backend=like.alike(final.backend))
    return distributions.filtered(final, drafts >= 0), final, stateful


def _next_states(stateful: Sequence[Applied], token_ids: Tensor) -> list[Tensor]:
    """Each stage's state, f32[rows], after `token_ids`, i64[rows, 1]. -1 leaves it unchanged."""
    return [each.next_state(token_ids.clamp(min=0), token_ids >= 0) for each in stateful]


def _states_at(states: Sequence[Tensor], like: Tensor, last: Tensor) -> tuple[Tensor, ...]:
    """Each state, f32[batch], at the node `last`. `like` is [batch, n + 1]."""
    return tuple([each.view_as(like).gather(1, last)[:, 0] for each in states])


def _by_target_row(draft: Distribution, n: int) -> Distribution:
    """Index `draft` by the target's rows. It lacks the last position, whose value is unused."""

    def read(rows: Any, token_ids: Tensor | None) -> Tensor:
        return draft(rows // (n + 1) * n + (rows % (n + 1)).clamp(max=n - 1), token_ids)

    return read


def _keys(seeds: Tensor, positions: Tensor, tree: Tree, method: Method) -> Tensor:
    """i64[batch, n + 1]: the source of the noise at each position."""
    steps = torch.arange(tree.depth + 1, device=seeds.device)
    keys = noise.row_keys(seeds[:, None], positions[:, None] + steps)
    if method == "token":
        return keys
    # Positions after a rejection are drawn again in the next round. A block's verdict depends on
    # them, so here they get noise of their own.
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
