"""Sends one group's step to a prebuilt graph, to `torch.compile`, or to eager code."""

from collections.abc import Mapping
from functools import lru_cache

from torch import Tensor

from sampling_graph.compiling import compiled
from sampling_graph.pipeline import Report, SampleOutput
from sampling_graph.prebuilt.recipe import as_tensor
from sampling_graph.prebuilt.runner import Runner
from sampling_graph.requests.decode import FlatDecode, decode
from sampling_graph.requests.groups import Group
from sampling_graph.requests.rows import Rows

_as_tensor = lru_cache(maxsize=1024)(as_tensor)


def run_group(
    runner: Runner,
    group: Group,
    report: Report,
    logits: Tensor,
    places: Tensor | None,
    inputs: Mapping[str, Tensor],
    rows: Rows,
) -> SampleOutput:
    """`decode` for `group`, whose `inputs` these are. It has the rows `places`, or else all."""
    unused = "" if "guidance" in group.steps else "unconditional_logits"
    inputs = {name: each for name, each in inputs.items() if name != unused}
    out = _run(runner, group, report, logits, places, inputs, rows)
    # A graph has room for at least 2 logprobs, so that 0 and 1 need no graph of their own.
    if out.logprobs is None:
        return out
    return out._replace(logprobs=out.logprobs.first(report.logprobs or 0))


def _run(
    runner: Runner,
    group: Group,
    report: Report,
    logits: Tensor,
    places: Tensor | None,
    inputs: Mapping[str, Tensor],
    rows: Rows,
) -> SampleOutput:
    if runner.prebuilds(logits):
        plan, vocab = group.plan(inputs, report, is_broad=True), rows.extents["vocab"]
        shapes = [(name, tuple(each.shape[1:])) for name, each in inputs.items()]
        program = FlatDecode(plan, rows.columns, vocab, tuple(shapes), tuple(rows.extents))
        tensors = [logits.contiguous(), group.places if places is None else places, rows.slots]
        tensors += [*rows.tensors.values(), *inputs.values()]
        tensors += map(_as_tensor, rows.extents.values())
        if (outputs := runner.prebuilt(program, tensors)) is not None:
            return program.result(outputs)
    plan = group.plan(inputs, report, is_broad=False)
    if runner.traces(logits, (plan, *inputs)):
        # With the rows picked out first, a group shares the graph of a whole batch.
        own = logits if places is None else logits[places]
        return compiled(decode)(own, None, inputs, rows, plan)
    return runner.eagerly(decode, logits, places, inputs, rows, plan)
