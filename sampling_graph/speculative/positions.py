"""Runs the stages at every node of a draft at once, each as plain decoding would on reaching it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

import torch
from torch import Tensor

from sampling_graph.core.candidates import Candidates
from sampling_graph.pipeline import check_stages, plain, run_stages
from sampling_graph.speculative.tree import Tree
from sampling_graph.stages.base import Applied, Stage, StatefulStage, state_field


def run_along(
    raw: Candidates, stages: Sequence[Any], tree: Tree, leaving: Callable[[Candidates], Tensor]
) -> tuple[Candidates, list[Applied]]:
    """`run_stages`, where each node has the drafts before it in its history and in its state.

    `raw` has the row `b * (n + 1) + i` for node `i` of row `b`. `leaving` gives the token by which
    the text would leave each node for an accepted draft, i64[rows, 1], or -1.
    """
    check_stages(stages)
    prefixes, above = torch.where(tree.ancestry(), tree.draft_ids[:, None], -1), tree.above()

    def along(parameter: Any, value: Any) -> Any:
        return parameter.along(plain(value), prefixes)

    stages = [each.with_values(along) if isinstance(each, Stage) else each for each in stages]
    final, stateful = run_stages(raw, stages)
    places = [index for index, each in enumerate(stages) if isinstance(each, StatefulStage)]
    # A state depends on that of the parent, so each pass settles one more level of the tree.
    for _ in range(tree.depth if stateful else 0):
        token_ids = leaving(final)
        for place, each in zip(places, stateful, strict=True):
            after = each.next_state(token_ids.clamp(min=0), token_ids >= 0).view_as(above)
            state = torch.cat(
                [each.state().view_as(above)[:, :1], after.gather(1, tree.parents)], 1
            )
            stages[place] = replace(each.stage, **{state_field(type(each.stage)): state.flatten()})
        final, stateful = run_stages(raw, stages)
    return final, stateful


def states_at(stateful: Sequence[Applied], token_ids: Tensor, last: Tensor) -> tuple[Tensor, ...]:
    """Each state, f32[batch], after the token of i64[batch, n + 1] at the node `last`."""
    emitted = token_ids.flatten()[:, None]
    states = [each.next_state(emitted.clamp(min=0), emitted >= 0) for each in stateful]
    return tuple([each.view_as(token_ids).gather(1, last)[:, 0] for each in states])
