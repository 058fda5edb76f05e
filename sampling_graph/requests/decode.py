"""One decoding step of a `Sampler`, which compiles whole or piece by piece."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, Literal, NamedTuple

import torch
from torch import Tensor

from sampling_graph.arguments import check_logits, per_row
from sampling_graph.logprobs import Logprobs, LogprobsMode, report_logprobs
from sampling_graph.primitives.candidates import Candidates
from sampling_graph.requests import histories
from sampling_graph.requests.steps import STATEFUL, STEPS
from sampling_graph.requests.tables import Rows
from sampling_graph.sample import SampleOutput, seeded_candidates
from sampling_graph.speculative import verify_one
from sampling_graph.stages.base import Pending, Stage, StatefulStage, run_stages

Compiler = Callable[[Callable[..., Any]], Callable[..., Any]]


class Plan(NamedTuple):
    """All that decides the graph of a step."""

    steps: tuple[str, ...]
    has_min_keep: bool
    has_max_k: bool
    logprobs_mode: LogprobsMode | None
    return_kept: bool
    drafts: Literal["none", "ids", "probs"] = "none"


class Handover(NamedTuple):
    """`Candidates` on their way from one graph to the next, in one form whatever came before.

    The logits are float32, and the rest is [batch].
    """

    logits: Tensor
    keys: Tensor
    sharpness: Tensor
    floor: Tensor
    greedy: Tensor


def decode(
    logits: Tensor, rows: Rows, plan: Plan, compiler: Compiler | None = None
) -> SampleOutput:
    """Draw a token for each row, and add it to the row's history.

    A `compiler` is applied to each piece on its own.
    """
    piece, is_split = compiler or _as_is, compiler is not None
    raw = final = piece(_start)(logits, rows, is_split)
    pending = {}
    for name in plan.steps:
        stage, before = _build(name, rows, plan, is_split), final
        final = piece(_narrow)(stage, before)
        if name in STATEFUL:
            pending[name] = stage, before, final
    token_ids, valid, kept = piece(_draw)(final, plan.return_kept, rows.draft_ids, rows.draft_probs)

    report = None
    if plan.logprobs_mode is not None:
        scored = raw if plan.logprobs_mode.startswith("raw") else final
        report = piece(_report)(scored, token_ids, valid, rows.extents.logprobs, plan.logprobs_mode)
    for name, waiting in pending.items():
        histories.update_state(rows, name, piece(_next_state)(*waiting, token_ids, valid))
    if "penalties" in plan.steps:
        piece(histories.update_counts)(rows, token_ids, valid)
    if any(name in plan.steps for name in histories.ECHOING):
        piece(histories.update_echoes)(rows, token_ids, valid)
    piece(histories.append)(rows, token_ids, valid)
    return SampleOutput(token_ids, valid, report, kept, ())


def _as_is(function: Callable[..., Any]) -> Callable[..., Any]:
    return function


def _build(name: str, rows: Rows, plan: Plan, is_split: bool) -> Stage:
    step = STEPS[name]
    if name == "top_k" and plan.has_max_k and not is_split:
        return step.build(rows, max_k=rows.extents.top_k)
    if step.has_min_keep and plan.has_min_keep:
        return step.build(rows, min_keep=rows["min_keep"])
    return step.build(rows)


def _start(logits: Tensor, rows: Rows, is_split: bool) -> Candidates | Handover:
    if is_split:
        logits = logits.to(torch.float32, copy=True, memory_format=torch.contiguous_format)
    candidates = seeded_candidates(logits, rows["seed"], rows.generated())
    candidates = candidates.reject(rows.slots[:, None] == rows.spare_slot)
    return _hand_over(candidates) if is_split else candidates


def _narrow(stage: Stage, given: Candidates | Handover) -> Candidates | Handover:
    candidates, _ = run_stages(_take_over(given), [stage])
    return _hand_over(candidates) if isinstance(given, Handover) else candidates


def _draw(
    given: Candidates | Handover,
    return_kept: bool,
    draft_ids: Tensor | None,
    draft_probs: Tensor | None,
) -> tuple[Tensor, Tensor, Tensor | None]:
    candidates = _take_over(given)
    kept = candidates.packed_kept() if return_kept else None
    if draft_ids is None:
        return candidates.draw()[:, 0], candidates.valid[:, 0], kept
    return *verify_one(candidates, draft_ids, draft_probs), kept


def _report(
    given: Candidates | Handover, token_ids: Tensor, valid: Tensor, n: int, mode: LogprobsMode
) -> Logprobs:
    return report_logprobs(_take_over(given), token_ids[:, None], valid[:, None], n, mode)


def _next_state(
    stage: StatefulStage,
    before: Candidates | Handover,
    after: Candidates | Handover,
    token_ids: Tensor,
    valid: Tensor,
) -> Tensor:
    pending = Pending(stage, _take_over(before), _take_over(after))
    return pending.next_state(token_ids[:, None], valid[:, None])


def _hand_over(candidates: Candidates) -> Handover:
    columns = candidates.sharpness, candidates.floor, candidates.greedy
    return Handover(candidates.logits, candidates.keys, *[each[:, 0].clone() for each in columns])


def _take_over(given: Candidates | Handover) -> Candidates:
    if isinstance(given, Candidates):
        return given
    # The check also bounds the width, without which torch 2.11 cannot compile a slice.
    logits = check_logits("logits", given.logits)
    return replace(
        Candidates.of(logits, given.keys),
        sharpness=per_row("sharpness", given.sharpness, logits),
        floor=per_row("floor", given.floor, logits),
        greedy=per_row("greedy", given.greedy, logits, torch.bool),
        is_cut=True,
    )
