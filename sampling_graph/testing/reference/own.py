"""The rules that a user brings: a function of the logits, or a stage of their own."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Self

import torch
from torch import Tensor

from sampling_graph.stages.base import Filter, Stage, StatefulStage, starting_state, state_field
from sampling_graph.testing.reference.by_logits import INF, keep, top_p, weight_above
from sampling_graph.testing.reference.by_tokens import grammar_mask, plus, real

Term = Callable[..., Any]


def after_function(x: Tensor, function: Term, slack: float) -> Tensor:
    """Its comparisons are out of reach, so `slack` makes the row a little flatter."""
    result = function(x[None] * (1 - slack))
    if not isinstance(result, Tensor) or not result.is_floating_point():
        kind = result.dtype if isinstance(result, Tensor) else type(result).__name__
        raise TypeError(f"{name_of(function)} must return a tensor of logits, but returned {kind}.")
    if result.shape != (1, len(x)):
        raise ValueError(
            f"{name_of(function)} must return logits of the shape that it got, {[1, len(x)]}, but "
            f"returned {list(result.shape)}."
        )
    return (result[0].detach().double() / (1 - slack)).masked_fill(x == -INF, -INF)


def after_stage(x: Tensor, stage: Stage, slack: float) -> Tensor:
    """Run the stage's `narrow` on a `Row`, which shares no code with the kernels."""
    if stage.is_random:
        raise ValueError(
            f"A reference must not depend on the seed, but {name_of(stage)} has is_random set. "
            "Give a function for one outcome of its noise."
        )
    values, switches, like = {}, [], torch.zeros(1, 1)
    for name, parameter in stage.declared:
        if (value := getattr(stage, name)) is not None:
            value = parameter.resolve(value, like, len(x))
            switches += [] if parameter.off is None else [bool(parameter.is_on(value))]
        values[name] = value
    if switches and not any(switches):
        return x
    if isinstance(stage, StatefulStage):
        values[state_field(type(stage))] = starting_state(stage, like)
    min_keep = values.pop("min_keep") if isinstance(stage, Filter) else None
    row: Any = Row(x, slack, 0 if min_keep is None else max(int(min_keep), 1))
    try:
        narrowed: Any = stage.narrow(row, **{name: _wide(each) for name, each in values.items()})
    except _UndocumentedError:
        return after_function(x, lambda logits: stage(logits.float()), slack)
    if not isinstance(narrowed, Row):
        raise TypeError(
            f"{name_of(stage)}.narrow must return Candidates, but returned "
            f"{type(narrowed).__name__}."
        )
    return narrowed.x


def name_of(rule: object) -> str:
    """Of a stage, a function, or a `functools.partial` of one."""
    rule = getattr(rule, "func", rule)
    return getattr(rule, "__name__", type(rule).__name__)


def _wide(value: Any) -> Any:
    return value.double() if isinstance(value, Tensor) and value.is_floating_point() else value


class _UndocumentedError(AttributeError):
    """The stage uses more of `Candidates` than its guide lists, so the library must run it."""


class Tokens(NamedTuple):
    """f64[1, n] each."""

    scaled: Tensor
    gaps: Tensor
    odds: Tensor

    def __getattr__(self, name: str) -> Any:
        raise _UndocumentedError(name)


@dataclass(frozen=True)
class Row:
    """The documented methods of `Candidates`, for one row in float64.

    Attributes:
        x: f64[vocab], the logits at the temperature so far.
        min_keep: How many of the likeliest tokens a cut or `drop` must leave.
        is_active: False after `only` has left the row out.
    """

    x: Tensor
    slack: float
    min_keep: int
    is_active: bool = True

    def __getattr__(self, name: str) -> Any:
        raise _UndocumentedError(name)

    @property
    def vocab(self) -> int:
        return len(self.x)

    def only(self, rows: Tensor) -> Self:
        return replace(self, is_active=self.is_active and bool(rows))

    def count(self) -> Tensor:
        return (self.x > -INF).sum().double().view(1, 1)

    def mass(self) -> Tensor:
        return self._kept().odds.sum(1, keepdim=True)

    def moments(self) -> tuple[Tensor, Tensor]:
        (weighted,) = self.totals(lambda tokens: [tokens.odds * tokens.gaps.nan_to_num()])
        return self.mass().log(), weighted / self.mass()

    def entropy(self) -> Tensor:
        return torch.sub(*self.moments())

    def totals(self, terms: Term, *columns: Tensor, bounded: bool = False) -> Sequence[Tensor]:
        return [each.double().sum(1, keepdim=True) for each in terms(self._kept(), *columns)]

    def maximum(self, term: Term, *columns: Tensor) -> Tensor:
        return term(self._kept(), *columns).amax(1, keepdim=True)

    def leading(self, n: int) -> Tokens:
        ids = self.leading_ids(n)[0]
        return self._tokens(self.x[ids].masked_fill(ids < 0, -INF))

    def leading_ids(self, n: int) -> Tensor:
        order = self.x.argsort(descending=True, stable=True)[: min(n, int(self.count()))]
        return torch.cat([order, order.new_full((n - len(order),), -1)])[None]

    def keeps(self, token_ids: Tensor) -> Tensor:
        return self._at(self.x, token_ids) > -INF

    def logprobs(self, token_ids: Tensor) -> Tensor:
        return self._at(self._tokens(self.x).gaps[0] - self.mass().log()[0], token_ids)

    def keep_gaps(self, least: Tensor | float) -> Self:
        if torch.as_tensor(least).isnan():
            return self._with(torch.full_like(self.x, -INF))
        return self._cut(self._tokens(self.x).gaps[0] >= float(least) - self.slack)

    def keep_odds(self, least: Tensor | float) -> Self:
        return self.keep_gaps(torch.as_tensor(least, dtype=torch.float64).log())

    def keep_count(self, k: Tensor | float) -> Self:
        return self._cut(weight_above(self.x, torch.ones_like(self.x)) < float(k))

    def keep_mass(self, share: Tensor | float, mass: Tensor | None = None) -> Self:
        share = float(share if mass is None else share * mass / self.mass())
        return self._cut(top_p(self.x, share, None, slack=self.slack) > -INF)

    def scaled(self, temperature: Tensor | float) -> Self:
        return self._with(self.x / min(max(float(temperature), 1e-30), 1e30))

    def ban(self, token_ids: Tensor) -> Self:
        return self._with(self.x.masked_fill(self._listed(token_ids), -INF))

    def allow(self, token_ids: Tensor) -> Self:
        return self._with(self.x.where(self._listed(token_ids), -INF))

    def allow_bits(self, words: Tensor) -> Self:
        return self._with(grammar_mask(self.x, words[0].tolist(), slack=self.slack))

    def add(self, token_ids: Tensor, biases: Tensor) -> Self:
        pairs = zip(token_ids[0].tolist(), biases[0].tolist(), strict=True)
        return self._with(plus(self.x, [(t, bias) for t, bias in pairs if real([t], self.x)]))

    def drop(self, is_dropped: Term, *columns: Tensor) -> Self:
        goes = is_dropped(self._tokens(self.x, 1 - self.slack), *columns)[0]
        may_go = weight_above(self.x, torch.ones_like(self.x)) >= self.min_keep
        return self._with(self.x.masked_fill(goes & may_go, -INF))

    def reshape(self, shape: Term, *columns: Tensor) -> Self:
        shaped = shape(self._tokens(self.x), *columns)[0].double()
        return self._with(shaped.masked_fill(self.x == -INF, -INF))

    def _with(self, x: Tensor) -> Self:
        return replace(self, x=x) if self.is_active else self

    def _cut(self, is_kept: Tensor) -> Self:
        return self._with(keep(self.x, is_kept, self.min_keep))

    def _kept(self) -> Tokens:
        return self._tokens(self.x[self.x > -INF])

    def _tokens(self, logits: Tensor, scale: float = 1.0) -> Tokens:
        top = self.x.max()
        gaps = (logits - top).masked_fill(logits == top, 0)[None] * scale
        return Tokens(logits[None] * scale, gaps, gaps.exp())

    def _listed(self, token_ids: Tensor) -> Tensor:
        return torch.isin(torch.arange(self.vocab), token_ids)

    def _at(self, values: Tensor, token_ids: Tensor) -> Tensor:
        is_real = (token_ids >= 0) & (token_ids < self.vocab)
        return values[token_ids * is_real].where(is_real, -INF)
