"""One decoding step of a `Sampler`, which compiles to one graph."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import torch
from torch import Tensor

from sampling_graph import pipeline
from sampling_graph.backends.protocol import Backend
from sampling_graph.core.candidates import Candidates
from sampling_graph.kept import KeptIds
from sampling_graph.logprobs import Logprobs, LogprobsMode
from sampling_graph.pipeline import Report, SampleOutput
from sampling_graph.placement import Placement
from sampling_graph.prebuilt.recipe import Shape
from sampling_graph.requests import histories
from sampling_graph.requests.rows import Rows
from sampling_graph.requests.steps import Step
from sampling_graph.requests.tables import HISTORY, Columns
from sampling_graph.speculative import distributions
from sampling_graph.speculative.acceptance import accept
from sampling_graph.stages.base import LogitsFunction, state_field
from sampling_graph.stages.parameters import Generated, HistoryOf, PerToken
from sampling_graph.torch_internals import pytree


class Plan(NamedTuple):
    """All that decides the graph of a step, but for which `inputs` it gets."""

    steps: tuple[Step, ...]
    tracks: tuple[str, ...]
    has_min_keep: bool
    has_max_k: bool
    logprobs_mode: LogprobsMode | None
    return_kept: bool
    max_kept: int | None


def decode(
    logits: Tensor, places: Tensor | None, inputs: Mapping[str, Tensor], rows: Rows, plan: Plan
) -> SampleOutput:
    """Draw a token for each row of `logits[places]`, and add it to the row's history.

    `inputs` holds the other tensors of the call by name. With `draft_ids` among them, i64[batch],
    a row's token is its draft or what replaces it.
    """
    placement = Placement.of(logits, rows.extents["vocab"], places)
    raw, stages = prepare(placement.backend, inputs, rows, plan)

    def choose(final: Candidates) -> tuple[Tensor, Tensor]:
        token_ids, valid = _verify(final, inputs) if "draft_ids" in inputs else pipeline.draw(final)
        return placement.agreed(token_ids, final.backend), valid

    report = Report(return_kept=plan.return_kept, max_kept=plan.max_kept)
    if plan.logprobs_mode is not None:
        report = Report(rows.extents["logprobs"], plan.logprobs_mode, *report[2:])
    out, _ = pipeline.run(raw, stages, report, choose)

    if names := [f"{x.name}.{state_field(x.stage)}" for x in plan.steps if x.is_stateful]:
        rows.put({name: state[:, None] for name, state in zip(names, out.state, strict=True)})
    histories.append(rows, plan.tracks, out.token_ids[:, None], out.valid[:, None])
    # torch 2.11 cannot return the result of `_replace` from a graph.
    return SampleOutput(out.token_ids, out.valid, out.logprobs, out.kept, ())


def prepare(
    backend: Backend, inputs: Mapping[str, Tensor], rows: Rows, plan: Plan
) -> tuple[Candidates, list[LogitsFunction]]:
    """Each row's tokens with its noise, and its stages. A row that has no room is invalid."""
    counters = rows["seed"][:, 0], (rows["length"] - rows["prompt_length"])[:, 0]
    raw = Candidates.seeded(backend, *counters).reject(rows["length"] >= rows["max_length"])
    return raw, [_stage(step, inputs, rows, plan) for step in plan.steps]


class FlatDecode(NamedTuple):
    """`decode` as a `Program`.

    It takes the logits, the places, the slots, `Tables.tensors`, each of `inputs`, and a tensor
    that carries each of `extents`. An input has a name, and the shape of one row.
    """

    plan: Plan
    columns: Columns
    vocab: int
    inputs: tuple[tuple[str, Shape], ...]
    extents: tuple[str, ...]

    def __call__(self, *tensors: Tensor) -> list[Tensor]:
        logits, places, slots, *rest = tensors
        given = iter(rest)
        tables = {name: next(given) for name in ("reals", "integers", "lists", *HISTORY)}
        inputs = {name: next(given) for name, _ in self.inputs}
        extents: dict[str, Any] = {name: next(given).shape[0] for name in self.extents}
        extents |= {"vocab": self.vocab, "logprobs": torch.sym_min(extents["logprobs"], self.vocab)}
        out = decode(logits, places, inputs, Rows(self.columns, tables, slots, extents), self.plan)
        return [each for each in pytree.tree_leaves(out) if each is not None]

    def result(self, outputs: Sequence[Tensor]) -> SampleOutput:
        logprobs = None if self.plan.logprobs_mode is None else Logprobs(*outputs[2:5])
        kept: Any = outputs[-1] if self.plan.return_kept else None
        if self.plan.max_kept is not None:
            kept = KeptIds(*outputs[2 if logprobs is None else 5 :])
        return SampleOutput(outputs[0], outputs[1], logprobs, kept, ())

    def shapes(self, tensors: Sequence[Tensor]) -> list[Shape]:
        shapes: list[Shape] = [("rows", tensors[0].shape[1]), ("batch",), ("batch",)]
        shapes += [("slots", len(names)) for names in self.columns]
        shapes += [("lists",), *[("history",)] * len(HISTORY)]
        shapes += [("batch", *shape) for _, shape in self.inputs]
        # Lists that come from one setting, such as a bias's ids and values, are equally long.
        counts = {
            f"{step.name}.{field}.count": f"{step.name}.{parameter.request}.count"
            for step in self.plan.steps
            for field, parameter in step.parameters
        }
        return shapes + [(counts.get(name, name), 0) for name in self.extents]

    def stages(self) -> list[object]:
        return [step.stage for step in self.plan.steps]


def _stage(step: Step, inputs: Mapping[str, Tensor], rows: Rows, plan: Plan) -> LogitsFunction:
    if not isinstance(step.stage, type):
        return step.stage
    values: dict[str, Any] = {}
    for field, parameter in step.parameters:
        name = f"{step.name}.{field}"
        if isinstance(parameter, HistoryOf):
            values[field] = histories.StoredHistory(rows, parameter, step.name)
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
