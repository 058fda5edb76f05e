"""A `Head` in a plain call: computes as many of its logits as the call's stages need."""

from collections.abc import Sequence
from typing import Any

from torch import Tensor

from sampling_graph import pipeline
from sampling_graph.head.logits import MAX_KEPT, HeadLogits, Outcome, outcomes
from sampling_graph.head.rules import deciding
from sampling_graph.pipeline import Report
from sampling_graph.program import calls


def settled(
    logits: HeadLogits,
    stages: Sequence[Any],
    report: Report,
    noise: dict[str, Any] | None = None,
) -> Tensor:
    """Logits of [rows, vocab], on which `stages` and `report` give the full head's results.

    Given the `noise` of a draw, only its token has to match. The parameters of `stages` have a
    value for each row, after any leading axes are flattened.
    """
    pipeline.check_stages(stages)
    values = [getattr(stage, "__dict__", {}) for stage in stages]
    plan = deciding([*map(type, stages)], values, report, only_draws=noise is not None)
    if plan is None:
        return logits.full().flatten(0, -2)

    def probe(bounds: Tensor) -> list[Outcome]:
        options = stages[: plan.stages], Report(max_kept=MAX_KEPT), False
        out = calls.run(pipeline.sample, bounds, *options, **noise or {"seed": 0, "position": 0})
        return outcomes(out, [plan.demand.draws] * len(bounds), range(len(bounds)))

    return logits._bounded().settle(probe, plan.demand)
