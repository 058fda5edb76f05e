"""One decoding step of a `Sampler`, which compiles to one graph."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from torch import Tensor

from sampling_graph import pipeline
from sampling_graph.core.candidates import Candidates
from sampling_graph.logprobs import LogprobsMode
from sampling_graph.numerics import noise
from sampling_graph.pipeline import Report, SampleOutput
from sampling_graph.placement import Placement
from sampling_graph.requests import histories
from sampling_graph.requests.rows import Rows
from sampling_graph.requests.steps import Step
from sampling_graph.speculative import distributions
from sampling_graph.speculative.acceptance import accept
from sampling_graph.stages.base import LogitsFunction, state_field
from sampling_graph.stages.parameters import Generated, HistoryOf, PerToken


class Plan(NamedTuple):
    """All that decides the graph of a step, but for which `inputs` it gets."""

    steps: tuple[Step, ...]
    tracks: tuple[str, ...]
    has_min_keep: bool
    has_max_k: bool
    logprobs_mode: LogprobsMode | None
    return_kept: bool


def decode(logits: Tensor, inputs: Mapping[str, Tensor], rows: Rows, plan: Plan) -> SampleOutput:
    """Draw a token for each row, and add it to the row's history.

    `inputs` holds the other tensors of the call by name. With `draft_ids` among them, i64[batch],
    a row's token is its draft or what replaces it.
    """
    vocab = rows.extents["vocab"]
    placement = Placement.of(logits, vocab)
    keys = noise.row_keys(rows["seed"], rows["length"] - rows["prompt_length"])[:, 0]
    raw = Candidates.of(placement.backend, keys).reject(rows.is_padding())

    def choose(final: Candidates) -> tuple[Tensor, Tensor]:
        token_ids, valid = _verify(final, inputs) if "draft_ids" in inputs else pipeline.draw(final)
        return placement.agreed(token_ids, final.backend), valid

    stages = [_stage(step, inputs, rows, plan) for step in plan.steps]
    report = Report(return_kept=plan.return_kept)
    if plan.logprobs_mode is not None:
        report = Report(rows.extents["logprobs"], plan.logprobs_mode, plan.return_kept)
    out, _ = pipeline.run(raw, stages, report, choose)

    if names := [f"{x.name}.{state_field(x.stage)}" for x in plan.steps if x.is_stateful]:
        rows.put({name: state[:, None] for name, state in zip(names, out.state, strict=True)})
    histories.append(rows, plan.tracks, out.token_ids[:, None], out.valid[:, None])
    return out._replace(state=())


def _stage(step: Step, inputs: Mapping[str, Tensor], rows: Rows, plan: Plan) -> LogitsFunction:
    if not isinstance(step.stage, type):
        return step.stage
    values: dict[str, Any] = {}
    for field, parameter in step.parameters:
        name = f"{step.name}.{field}"
        if isinstance(parameter, HistoryOf):
            values[field] = histories.StoredHistory(rows, parameter, rows.extents["vocab"])
        elif isinstance(parameter, Generated):
            values[field] = (rows["length"] - rows["prompt_length"])[:, 0]
        elif isinstance(parameter, PerToken):
            values[field] = inputs[parameter.request]
        elif parameter.axes > 0:
            values[field] = rows.listed(name, parameter)
        elif field != "min_keep" or plan.has_min_keep:
            values[field] = rows[name][:, 0]
    if step.name == "top_k" and plan.has_max_k:
        values["max_k"] = rows.extents["top_k.k"]
    return step.stage(**values)


def _verify(final: Candidates, inputs: Mapping[str, Tensor]) -> tuple[Tensor, Tensor]:
    draft_ids, backend = inputs["draft_ids"][:, None], final.backend
    p, q = (
        distributions.filtered(final, draft_ids >= 0),
        distributions.certain(draft_ids[:, 0], backend),
    )
    if "draft_probs" in inputs:
        draft = Placement.of(inputs["draft_probs"], backend.vocab).backend
        q = distributions.given(backend.alike(draft))
    return accept(p, q, backend, draft_ids, final.keys[:, None])[1:]
