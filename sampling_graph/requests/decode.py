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
from sampling_graph.requests.order import OrderStep
from sampling_graph.requests.table_view import TableView
from sampling_graph.speculative import distributions
from sampling_graph.speculative.acceptance import accept_one
from sampling_graph.stages.base import LogitsFunction
from sampling_graph.stages.parameters import Generated, HistoryOf, PerToken


class Variant(NamedTuple):
    """All that decides the graph of a step, but for which `inputs` it gets."""

    steps: tuple[OrderStep, ...]
    tracks: tuple[str, ...]
    has_min_keep: bool
    has_max_k: bool
    logprobs_mode: LogprobsMode | None
    return_kept: bool
    max_kept: int | None


def decode(
    logits: Tensor, inputs: Mapping[str, Tensor], view: TableView, variant: Variant
) -> SampleOutput:
    """Draw a token for each row of `logits`, and add it to the row's history.

    `inputs` holds the other tensors of the call by name. With `draft_ids` among them, i64[batch],
    a row's token is its draft or what replaces it.
    """
    placement = Placement.of(logits, view.extents["vocab"])

    def choose(final: Candidates) -> tuple[Tensor, Tensor]:
        token_ids, valid = verify(final, inputs) if "draft_ids" in inputs else final.drawn()
        return placement.agreed(token_ids, final.backend), valid

    report = Report(return_kept=variant.return_kept, max_kept=variant.max_kept)
    if variant.logprobs_mode is not None:
        report = Report(view.extents["logprobs"], variant.logprobs_mode, *report[2:])
    stages = stages_of(variant, inputs, view)
    out, _ = pipeline.run(start(placement.backend, view), stages, report, choose)

    if steps := [step for step in variant.steps if step.is_stateful]:
        for step in steps:
            histories.leave_trail(view, step, out.valid[:, None])
        view.put({x.state_name: state[:, None] for x, state in zip(steps, out.state, strict=True)})
    histories.append(view, variant.tracks, out.token_ids[:, None], out.valid[:, None])
    # torch 2.11 cannot return the result of `_replace` from a graph.
    return SampleOutput(out.token_ids, out.valid, out.logprobs, out.kept, ())


def start(backend: Backend, view: TableView) -> Candidates:
    """Each row's tokens, with its noise. A row that has no room is invalid."""
    counters = view["seed"][:, 0], (view["length"] - view["noise_origin"])[:, 0]
    return Candidates.seeded(backend, *counters).reject(view["length"] >= view["max_length"])


def stages_of(
    variant: Variant, inputs: Mapping[str, Tensor], view: TableView
) -> list[LogitsFunction]:
    return [
        stage_of(step, inputs, view, variant.has_min_keep, variant.has_max_k)
        for step in variant.steps
    ]


def stage_of(
    step: OrderStep,
    inputs: Mapping[str, Tensor],
    view: TableView,
    has_min_keep: bool,
    has_max_k: bool,
) -> Any:
    """The stage of `step`, with each row's values from the tables."""
    if not isinstance(step.stage, type):
        return step.stage
    values = dict(step.constants)
    for field, parameter in step.parameters:
        name = f"{step.name}.{field}"
        if isinstance(parameter, HistoryOf):
            values[field] = histories.StoredHistory(view, parameter, step.name)
        elif isinstance(parameter, Generated):
            values[field] = (view["length"] - view["prompt_length"])[:, 0]
        elif isinstance(parameter, PerToken):
            values[field] = inputs[parameter.request]
        elif parameter.axes > 0:
            values[field] = view.listed(name, parameter.axes, parameter.dtype == torch.float32)
        elif field != "min_keep" or has_min_keep:
            values[field] = view[name][:, 0]
    if step.name == "top_k" and has_max_k:
        values["max_k"] = view.extents["top_k.k"]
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
