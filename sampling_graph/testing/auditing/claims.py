"""The stages that a sampler says it applies, and the distributions that they allow."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import torch
from torch import Tensor

import sampling_graph as sg
from sampling_graph.testing import reference
from sampling_graph.tooling.errors import InputError

Settings = Mapping[str, float]

MAX_VOCAB = 2**17

# How far float32 arithmetic may move a comparison.
_SLACK = 1e-4
# Far below the gap between two logits of an audit's rows, even times the largest id.
_TIE_BREAK = 1e-10


class _Kind(NamedTuple):
    stage: Callable[[Any], sg.Stage]
    off: float
    values: tuple[float, ...]  # The first is the usual one.
    ranks: bool = False  # Whether it cuts at a place in a ranking, which may fall inside a tie.


_KINDS = {
    "temperature": _Kind(sg.Temperature, 1.0, (0.7, 1.5, 0.3, 3.0)),
    "top_k": _Kind(sg.TopK, MAX_VOCAB, (50, 1, 2, 3, 7, 256, 257, 3000), ranks=True),
    "top_p": _Kind(sg.TopP, 1.0, (0.9, 0.5, 0.1, 0.75, 0.99), ranks=True),
    "min_p": _Kind(sg.MinP, 0.0, (0.05, 0.3, 0.001, 0.9)),
    "top_a": _Kind(sg.TopA, 0.0, (0.2, 0.05, 0.9)),
    "typical_p": _Kind(sg.Typical, 1.0, (0.9, 0.5, 0.2), ranks=True),
    "epsilon_cutoff": _Kind(sg.Epsilon, 0.0, (3e-4, 0.02, 0.2)),
    "eta_cutoff": _Kind(sg.Eta, 0.0, (3e-4, 0.02, 0.2)),
    "nsigma": _Kind(sg.TopNSigma, 0.0, (2.0, 1.0, 0.5)),
}


@dataclass(frozen=True)
class Claim:
    """One stage, by the name of its setting. The audit chooses the value unless it is `fixed`."""

    name: str
    fixed: float | None = None

    @property
    def values(self) -> tuple[float, ...]:
        """Those to try. The first is the usual one, and the last is `off`."""
        kind = _KINDS[self.name]
        return (*kind.values, kind.off) if self.fixed is None else (self.fixed,)

    @property
    def off(self) -> float:
        """The value at which the stage does least."""
        return self.values[-1]


def parse_claims(stages: Sequence[str]) -> tuple[Claim, ...]:
    """Read `["temperature", "top_p=0.9"]`."""
    if isinstance(stages, str) or not all(isinstance(text, str) for text in stages):
        raise InputError(f"stages must be a list such as ['top_p=0.9'], but is {stages!r}.")
    claims = tuple(map(_claim, stages))
    if len({claim.name for claim in claims}) < len(claims):
        raise InputError(f"stages must name each stage once, but is {list(stages)}.")
    return claims


def _claim(text: str) -> Claim:
    name, has_value, number = text.partition("=")
    name = name.strip().replace("-", "_")
    if name not in _KINDS:
        raise InputError(f"A stage must be one of {', '.join(_KINDS)}, but is {text!r}.")
    if not has_value:
        return Claim(name)
    try:
        value = int(number) if name == "top_k" else float(number)
        _KINDS[name].stage(value)
    except ValueError as error:
        raise InputError(f"The stage {text!r} has a bad value: {error}") from None
    if name == "top_k" and value > MAX_VOCAB:
        raise InputError(f"top_k must be at most {MAX_VOCAB}, but is {value}.")
    return Claim(name, value)


@dataclass(frozen=True)
class Expected:
    """What a correct sampler may draw from one row.

    Attributes:
        options: f64[n, vocab]. There are several where rounding or a tie decides what is kept.
        stand_ins: i64[vocab]. Tied tokens of which any may be kept count as the first of them.
    """

    options: Tensor
    stand_ins: Tensor


def expected(row: Tensor, settings: Settings, split_ties: bool) -> Expected:
    """The distributions that `settings`, in order, allow for `row`."""
    outcomes = [row.double()]
    for name, value in settings.items():
        stage, splits = _KINDS[name].stage(value), split_ties and _KINDS[name].ranks
        after = [y for x in outcomes for y in _outcomes(x, stage, splits)]
        outcomes = list({(y > -math.inf).numpy().tobytes(): y for y in after}.values())
    options = torch.stack([reference.softmax(x) for x in outcomes])
    stand_ins = _stand_ins(row, outcomes) if split_ties else torch.arange(len(row))
    return Expected(torch.zeros_like(options).index_add_(1, stand_ins, options), stand_ins)


def _outcomes(x: Tensor, stage: sg.Stage, splits: bool) -> list[Tensor]:
    slacks = (0.0, -_SLACK, _SLACK)
    whole = [reference.logits_after(x, [stage], slack) for slack in slacks]
    if not splits:
        return whole
    untied = x - _TIE_BREAK * torch.arange(len(x), dtype=torch.float64)
    cuts = (reference.logits_after(untied, [stage], slack) for slack in slacks)
    return whole + [x.masked_fill(cut == -math.inf, -math.inf) for cut in cuts]


def _stand_ins(row: Tensor, outcomes: list[Tensor]) -> Tensor:
    ids = torch.arange(len(row))
    _, group, sizes = row.double().unique(return_inverse=True, return_counts=True)
    kept = torch.stack([torch.bincount(group, (x > -math.inf).double()) for x in outcomes])
    is_split = ((kept > 0) & (kept < sizes)).any(dim=0)
    first = torch.zeros_like(sizes).scatter_reduce_(0, group, ids, "amin", include_self=False)
    return torch.where(is_split[group], first[group], ids)
