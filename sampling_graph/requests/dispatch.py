"""Sends one group's step to a prebuilt graph, to `torch.compile`, or to eager code."""

from collections.abc import Mapping
from functools import lru_cache

from torch import Tensor

from sampling_graph.compiling import compiled
from sampling_graph.logprobs import LogprobsMode
from sampling_graph.pipeline import SampleOutput
from sampling_graph.prebuilt.recipe import as_tensor
from sampling_graph.prebuilt.runner import Runner
from sampling_graph.requests.decode import FlatDecode, decode
from sampling_graph.requests.groups import Group
from sampling_graph.requests.rows import Rows

_as_tensor = lru_cache(maxsize=1024)(as_tensor)


def run_group(
    runner: Runner,
    group: Group,
    logits: Tensor,
    inputs: Mapping[str, Tensor],
    rows: Rows,
    mode: LogprobsMode | None,
    return_kept: bool,
) -> SampleOutput:
    """`decode` for the rows of `group`, given the `logits` and `inputs` of the whole batch."""
    unused = "" if "guidance" in group.steps else "unconditional_logits"
    inputs = {name: group.take(each) for name, each in inputs.items() if name != unused}
    if runner.prebuilds(logits):
        plan = group.plan(inputs, mode, return_kept, is_broad=True)
        vocab = rows.extents["vocab"]
        shapes = [(name, tuple(each.shape[1:])) for name, each in inputs.items()]
        program = FlatDecode(plan, rows.columns, vocab, tuple(shapes), tuple(rows.extents))
        tensors = [logits.contiguous(), group.places, rows.slots, *rows.tensors.values()]
        tensors += [*inputs.values(), *map(_as_tensor, rows.extents.values())]
        if (outputs := runner.prebuilt(program, tensors)) is not None:
            return program.result(outputs)
    plan = group.plan(inputs, mode, return_kept, is_broad=False)
    if runner.traces(logits, (plan, *inputs)):
        # With the rows picked out first, a group shares the graph of a whole batch.
        return compiled(decode)(group.take(logits), None, inputs, rows, plan)
    places = None if group.is_whole else group.places
    return runner.eagerly(decode, logits, places, inputs, rows, plan)
