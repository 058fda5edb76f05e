"""The distributions that a sampler's claims allow for a row."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import Tensor

import sampling_graph as sg
from sampling_graph.testing import reference
from sampling_graph.testing.auditing.claims import Claim, Rule, Settings
from sampling_graph.testing.reference.own import name_of
from sampling_graph.tooling.errors import InputError

# How far float32 arithmetic may move a comparison.
_SLACK = 1e-4
# Far below the gap between two logits of an audit's rows, even times the largest id.
_TIE_BREAK = 1e-10


@dataclass(frozen=True)
class Expected:
    """What a correct sampler may draw from one row.

    Attributes:
        options: f64[n, vocab]. There are several where rounding or a tie decides what is kept.
        stand_ins: i64[vocab]. Tied tokens of which any may be kept count as the first of them.
    """

    options: Tensor
    stand_ins: Tensor

    @property
    def has_token(self) -> bool:
        """False if the stages may leave no token, so that no draw can be judged."""
        return not self.options.isnan().any()


def expected(
    row: Tensor, claims: Sequence[Claim], settings: Settings, split_ties: bool
) -> Expected:
    """The distributions that `claims`, in order and with these `settings`, allow for `row`."""
    outcomes = [row.double()]
    for claim in claims:
        splits = split_ties and claim.may_split_ties
        by_kept_set: dict[bytes, Tensor] = {}
        for after in (y for x in outcomes for y in _outcomes(x, claim, settings, splits)):
            by_kept_set.setdefault((after > -math.inf).numpy().tobytes(), after)
        outcomes = list(by_kept_set.values())
    options = torch.stack([reference.softmax(x) for x in outcomes])
    stand_ins = _stand_ins(row, outcomes) if split_ties else torch.arange(len(row))
    return Expected(torch.zeros_like(options).index_add_(1, stand_ins, options), stand_ins)


def check_returns_logits(claim: Claim, settings: Settings) -> None:
    """Probabilities would be read as logits, and every sampler would fail."""
    stage = claim.stage(settings)
    after = _after(torch.linspace(-2, 2, 64).double(), stage, 0)
    if after.min() >= 0 and abs(after.sum() - 1) < 1e-4:
        raise InputError(
            f"{name_of(stage)} must return logits, with -inf for a dropped token, but returned "
            "probabilities. Return their log."
        )


def _outcomes(x: Tensor, claim: Claim, settings: Settings, splits: bool) -> list[Tensor]:
    stage = claim.stage(settings)
    trials = [(stage, slack) for slack in (0.0, -_SLACK, _SLACK)]
    if not isinstance(stage, sg.Stage):
        # A function's slack changes only the logits, which does nothing to a row of ties.
        for name in (x.name for x in claim.settings if isinstance(settings[x.name], float)):
            if settings[name] != 1:
                moved = [settings[name] * (1 + slack) for slack in (-_SLACK, _SLACK)]
                trials += [(claim.stage({**settings, name: value}), 0.0) for value in moved]
    rows = [x, x - _TIE_BREAK * torch.arange(len(x), dtype=torch.float64)] if splits else [x]
    outcomes = [_after(row, stage, slack) for row in rows for stage, slack in trials]
    # A filter's survivors get their ties back, for the stages that follow.
    return [torch.where(y == rows[-1], x, y) for y in outcomes]


def _after(x: Tensor, stage: Rule, slack: float) -> Tensor:
    try:
        after = reference.logits_after(x, [stage], slack)
    except Exception as error:
        raise InputError(
            f"The stage {name_of(stage)} must take any row, but for {_brief(x)} it raised "
            f"{type(error).__name__}: {error}"
        ) from error
    if after.isnan().any():
        raise InputError(f"The stage {name_of(stage)} must give no NaN, but did for {_brief(x)}.")
    return after


def _brief(x: Tensor) -> str:
    shown = [f"{value:.6g}" for value in x[:8].tolist()]
    return f"[{', '.join(shown)}{f', ... {len(x):,} in all' if len(x) > len(shown) else ''}]"


def _stand_ins(row: Tensor, outcomes: list[Tensor]) -> Tensor:
    ids = torch.arange(len(row))
    _, group, sizes = row.double().unique(return_inverse=True, return_counts=True)
    kept = torch.stack([torch.bincount(group, (x > -math.inf).double()) for x in outcomes])
    is_split = ((kept > 0) & (kept < sizes)).any(dim=0)
    first = torch.zeros_like(sizes).scatter_reduce_(0, group, ids, "amin", include_self=False)
    return torch.where(is_split[group], first[group], ids)
