"""One decoding step of a `Sampler`, in torch. `programs.py` records its parts for the kernel."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import torch
from torch import Tensor

from sampling_graph import pipeline
from sampling_graph.backends.protocol import Backend
from sampling_graph.core.candidates import Candidates
from sampling_graph.logprobs import LogprobsMode
from sampling_graph.pipeline import Report, SampleOutput
from sampling_graph.placement import Placement
from sampling_graph.requests import histories
from sampling_graph.requests.rows import Rows
from sampling_graph.requests.steps import Step
from sampling_graph.speculative import distributions
from sampling_graph.speculative.acceptance import accept_one
from sampling_graph.stages.base import LogitsFunction
from sampling_graph.stages.parameters import Generated, HistoryOf, PerToken


class Plan(NamedTuple):
    """All that decides the graph of a step, but for which `inputs` it gets."""

    steps: tuple[Step, ...]
    tracks: tuple[str, ...]
    has_min_keep: bool
    has_max_k: bool
    logprobs_mode: LogprobsMode | None
    return_kept: bool
    max_kept: int | None


def decode(logits: Tensor, inputs: Mapping[str, Tensor], rows: Rows, plan: Plan) -> SampleOutput:
    """Draw a token for each row of `logits`, and add it to the row's history.

    `inputs` holds the other tensors of the call by name. With `draft_ids` among them, i64[batch],
    a row's token is its draft or what replaces it.
    """
    placement = Placement.of(logits, rows.extents["vocab"])

    def choose(final: Candidates) -> tuple[Tensor, Tensor]:
        token_ids, valid = verify(final, inputs) if "draft_ids" in inputs else final.drawn()
        return placement.agreed(token_ids, final.backend), valid

    report = Report(return_kept=plan.return_kept, max_kept=plan.max_kept)
    if plan.logprobs_mode is not None:
        report = Report(rows.extents["logprobs"], plan.logprobs_mode, *report[2:])
    stages = stages_of(plan, inputs, rows)
    out, _ = pipeline.run(start(placement.backend, rows), stages, report, choose)

    if steps := [step for step in plan.steps if step.is_stateful]:
        for step in steps:
            histories.leave_trail(rows, step, out.valid[:, None])
        rows.put({x.state_name: state[:, None] for x, state in zip(steps, out.state, strict=True)})
    histories.append(rows, plan.tracks, out.token_ids[:, None], out.valid[:, None])
    # torch 2.11 cannot return the result of `_replace` from a graph.
    return SampleOutput(out.token_ids, out.valid, out.logprobs, out.kept, ())


def start(backend: Backend, rows: Rows) -> Candidates:
    """Each row's tokens, with its noise. A row that has no room is invalid."""
    counters = rows["seed"][:, 0], (rows["length"] - rows["noise_origin"])[:, 0]
    return Candidates.seeded(backend, *counters).reject(rows["length"] >= rows["max_length"])


def stages_of(plan: Plan, inputs: Mapping[str, Tensor], rows: Rows) -> list[LogitsFunction]:
    return [stage_of(step, inputs, rows, plan.has_min_keep, plan.has_max_k) for step in plan.steps]


def stage_of(
    step: Step, inputs: Mapping[str, Tensor], rows: Rows, has_min_keep: bool, has_max_k: bool
) -> Any:
    """The stage of `step`, with each row's values from the tables."""
    if not isinstance(step.stage, type):
        return step.stage
    values = dict(step.constants)
    for field, parameter in step.parameters:
        name = f"{step.name}.{field}"
        if isinstance(parameter, HistoryOf):
            values[field] = histories.StoredHistory(rows, parameter, step.name)
        elif isinstance(parameter, Generated):
            values[field] = (rows["length"] - rows["prompt_length"])[:, 0]
        elif isinstance(parameter, PerToken):
            values[field] = inputs[parameter.request]
        elif parameter.axes > 0:
            values[field] = rows.listed(name, parameter.axes, parameter.dtype == torch.float32)
        elif field != "min_keep" or has_min_keep:
            values[field] = rows[name][:, 0]
    if step.name == "top_k" and has_max_k:
        values["max_k"] = rows.extents["top_k.k"]
    return step.stage(**values)


def verify(final: Candidates, inputs: Mapping[str, Tensor]) -> tuple[Tensor, Tensor]:
    """Each row's draft or what replaces it, and whether the row is valid."""
    draft_ids, backend = inputs["draft_ids"][:, None], final.backend
    p = distributions.filtered(final, draft_ids >= 0)
    q = distributions.certain(draft_ids[:, 0], backend)
    if "draft_probs" in inputs:
        draft = Placement.of(inputs["draft_probs"], backend.vocab).backend
        q = distributions.given(backend.alike(draft))
    return accept_one(p, q, final, draft_ids)
