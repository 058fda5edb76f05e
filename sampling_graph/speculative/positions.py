"""Runs the stages at every node of a draft tree at once, as plain decoding would at each node."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, TypeVar

import torch
from torch import Tensor

from sampling_graph.pipeline import check_stages, plain
from sampling_graph.speculative.tree import Tree
from sampling_graph.stages.base import Stage, StatefulStage, starting_state, state_field

Result = TypeVar("Result")


def stages_along(stages: Sequence[Any], tree: Tree) -> list[Any]:
    """`stages` with a row for each node. Each history gains the drafts that lead to that node."""
    check_stages(stages)
    prefixes = torch.where(tree.ancestry(), tree.draft_ids[:, None], -1)

    def along(parameter: Any, value: Any) -> Any:
        return parameter.along(plain(value), prefixes)

    return [each.with_values(along) if isinstance(each, Stage) else each for each in stages]


def run_along(
    stages: Sequence[Any], tree: Tree, run: Callable[[list[Any]], tuple[Result, Sequence[Tensor]]]
) -> Result:
    """`run(stages)`, where each node has the drafts before it in its history and in its state.

    The row `b * (n + 1) + i` is node `i` of row `b`. `run` returns its result and the next state,
    f32[rows], of each stateful stage: the state that the node's child has if it is accepted.
    """
    stages, above = stages_along(stages, tree), tree.above()
    result, states = run(stages)
    places = [index for index, each in enumerate(stages) if isinstance(each, StatefulStage)]
    # A state depends on that of the parent, so each pass settles one more level of the tree.
    for _ in range(tree.depth if places else 0):
        for place, after in zip(places, states, strict=True):
            stage = stages[place]
            first = starting_state(stage, after).view_as(above)[:, :1]
            state = torch.cat([first, after.view_as(above).gather(1, tree.parents)], dim=1)
            stages[place] = replace(stage, **{state_field(type(stage)): state.flatten()})
        result, states = run(stages)
    return result
