"""Which stages can decide a row from upper bounds on its logits.

Suppose that some logits are exact and the others are upper bounds. After a penalty or a ban, those
are still upper bounds. If top-k, min-p or a greedy choice then keeps only exact logits, the true
logits would give the same kept set, so every later stage gets the right input.

With no cut, the draw picks a block by its mass. If a block of exact logits beats the other blocks'
upper bounds, it also beats their true masses.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

import torch

from sampling_graph.head.logits import MAX_KEPT, Demand
from sampling_graph.pipeline import Report, linked_spans
from sampling_graph.stages import constraints, history
from sampling_graph.stages.base import role_of
from sampling_graph.stages.shaping import Temperature, is_greedy
from sampling_graph.stages.truncation import MinP, TopK

# Estimates that affect only the speed: how many tokens hold most of a row's mass, and how many
# min-p keeps.
_HEAVIEST, _USUAL_MIN_P = 32, 8
_CUTS = (Temperature, TopK, MinP)
# In these stages, raising an input logit lowers no output, so upper bounds stay upper bounds. A
# greedy temperature is the exception, but it leaves one token, which `settle` makes exact.
_MONOTONE = (
    *(Temperature, history.Penalties, history.DRY, history.NoRepeatNGram, history.BadWords),
    *(history.SequenceBias, history.MinTokens, history.ThinkingBudget, constraints.LogitBias),
    *(constraints.BannedTokens, constraints.RewindBan, constraints.AllowedTokens),
    *(constraints.VocabLimit, constraints.GrammarMask),
)


class Deciding(NamedTuple):
    """How many leading stages to run on the bounds, and about how many tokens they will keep."""

    stages: int
    demand: Demand


def deciding(
    classes: Sequence[Any], values: Sequence[Mapping[str, Any]], report: Report, only_draws: bool
) -> Deciding | None:
    """Plan the screening for stages of these `classes` and `values`. None means the full head.

    `only_draws` says that the caller needs just the token, and no probabilities.
    """
    edits = next((i for i, cls in enumerate(classes) if cls not in _MONOTONE), len(classes))
    end = next((i for i, x in enumerate(classes) if i >= edits and x not in _CUTS), len(classes))
    # `MinTokens` and `ThinkingBudget` try out later stages. If a cut is among those, an upper bound
    # could change what they decide.
    cuts_at = [i for i, cls in enumerate(classes) if _may_cut(cls, values[i])] + [end]
    spans = linked_spans(classes).values()
    looks_ahead = any(first < at < last and first < end for first, last in spans for at in cuts_at)
    if report.has_raw_logprobs or looks_ahead or "redraw" in map(role_of, classes):
        return None
    cuts = [*map(_size_of_cut, classes[:end], values)]
    if sizes := [size for size in cuts if size is not None]:
        return Deciding(end, Demand(min(sizes), False))
    is_plain = report._replace(logprobs_mode="raw_logprobs") == Report()
    if only_draws and is_plain and edits == len(classes):
        return Deciding(end, Demand(_HEAVIEST, True))
    return None


def joined(demands: Iterable[Demand]) -> Demand:
    sizes, draws = zip(*demands, strict=True)
    return Demand(max(sizes), any(draws))


def _may_cut(cls: Any, values: Mapping[str, Any]) -> bool:
    return any(map(is_greedy, _numbers(values["t"]))) if cls is Temperature else cls in _CUTS


def _size_of_cut(cls: Any, values: Mapping[str, Any]) -> int | None:
    """About how many tokens the stage keeps, or None unless it keeps few in every row."""
    if cls is Temperature and all(map(is_greedy, _numbers(values["t"]))):
        return 1
    if cls is TopK and all(0 < k <= MAX_KEPT for k in _numbers(values["k"])):
        return max(_numbers(values["k"]), default=1)
    if cls is MinP and all(p >= 1e-3 for p in _numbers(values["p"])):
        return _USUAL_MIN_P
    return None


def _numbers(value: Any) -> list[Any]:
    return value.flatten().tolist() if isinstance(value, torch.Tensor) else [value]
