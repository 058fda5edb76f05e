"""One decoding step of a `Sampler`, which compiles whole or piece by piece."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

import torch
from torch import Tensor

from sampling_graph.logprobs import LogprobsMode, report_logprobs
from sampling_graph.primitives.bitmask import pack_bits
from sampling_graph.primitives.candidates import Candidates
from sampling_graph.requests import histories
from sampling_graph.requests.steps import STATEFUL, STEPS
from sampling_graph.requests.tables import Rows
from sampling_graph.sample import SampleOutput, seeded_candidates
from sampling_graph.stages.base import Pending, Stage, run_stages

Compiler = Callable[[Callable[..., Any]], Callable[..., Any]]


class Plan(NamedTuple):
    """All that decides the graph of a step."""

    steps: tuple[str, ...]
    has_min_keep: bool
    has_max_k: bool
    logprobs_mode: LogprobsMode | None
    return_kept: bool


def decode(
    logits: Tensor, rows: Rows, plan: Plan, compiler: Compiler | None = None
) -> SampleOutput:
    """Draw a token for each row, and add it to the row's history.

    A `compiler` is applied to each piece on its own. The pieces then hand on values of one
    form, so that each has one graph whatever comes before it.
    """
    piece, is_split = compiler or _as_is, compiler is not None
    raw = final = piece(_start)(logits, rows, is_split)
    pending = []
    for name in plan.steps:
        final, waiting = piece(_narrow)(final, _build(name, rows, plan, is_split), is_split)
        pending += waiting
    token_ids, valid, kept = piece(_draw)(final, plan.return_kept)

    report = None
    if plan.logprobs_mode is not None:
        scored = raw if plan.logprobs_mode.startswith("raw") else final
        n = rows.extents.logprobs
        report = piece(report_logprobs)(scored, token_ids, valid, n, plan.logprobs_mode)
    stateful = [name for name in plan.steps if name in STATEFUL]
    for name, each in zip(stateful, pending, strict=True):
        piece(_learn)(rows, name, each, token_ids, valid)
    if "penalties" in plan.steps:
        piece(histories.update_counts)(rows, token_ids, valid)
    if any(name in plan.steps for name in histories.ECHOING):
        piece(histories.update_echoes)(rows, token_ids, valid)
    piece(histories.append)(rows, token_ids, valid)
    return SampleOutput(token_ids[:, 0], valid[:, 0], report, kept, ())


def _as_is(function: Callable[..., Any]) -> Callable[..., Any]:
    return function


def _build(name: str, rows: Rows, plan: Plan, is_split: bool) -> Stage:
    step = STEPS[name]
    if name == "top_k" and plan.has_max_k and not is_split:
        return step.build(rows, max_k=rows.extents.top_k)
    if step.has_min_keep and plan.has_min_keep:
        return step.build(rows, min_keep=rows["min_keep"])
    return step.build(rows)


def _start(logits: Tensor, rows: Rows, is_split: bool) -> Candidates:
    if is_split:
        logits = logits.to(torch.float32, copy=True, memory_format=torch.contiguous_format)
    candidates = seeded_candidates(logits, rows["seed"], rows.generated())
    is_padding = rows.slots[:, None] == rows.tensors["tokens"].shape[0] - 1
    return replace(candidates.reject(is_padding), is_cut=is_split)


def _narrow(
    candidates: Candidates, stage: Stage, is_split: bool
) -> tuple[Candidates, list[Pending]]:
    candidates, pending = run_stages(candidates, [stage])
    return replace(candidates, is_cut=True, is_writable=False) if is_split else candidates, pending


def _draw(candidates: Candidates, return_kept: bool) -> tuple[Tensor, Tensor, Tensor | None]:
    kept = pack_bits(candidates.kept()) if return_kept else None
    return candidates.draw(), candidates.valid, kept


def _learn(rows: Rows, name: str, pending: Pending, token_ids: Tensor, valid: Tensor) -> None:
    histories.update_state(rows, name, pending.next_state(token_ids, valid))
