"""Stages as a user would write them, from public names alone."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Annotated

import torch
from torch import Tensor

from sampling_graph.stages import (
    Filter,
    Flag,
    HistoryOf,
    Integer,
    Real,
    Stage,
    State,
    StatefulStage,
    TokenIds,
)


@dataclass(frozen=True)
class Spread(Filter):
    """Keep the tokens within `width` root-mean-square gaps of the best."""

    width: Annotated[float | Tensor, Real("spread", low=0.0, high=9.5, off=0.0)]

    follows = "temperature"

    def narrow(self, candidates, width):
        (squares,) = candidates.totals(lambda tokens: [tokens.gaps**2])
        return candidates.keep_gaps(-width * (squares / candidates.count()).sqrt())


@dataclass(frozen=True)
class Middling(Filter):
    """Drop the tokens with odds above one half."""

    middling: Annotated[bool | Tensor, Flag()] = True

    def narrow(self, candidates, middling):
        return candidates.drop(lambda tokens: tokens.odds > 0.5)


@dataclass(frozen=True)
class Forgetful(Stage):
    """With some chance, ban the latest two tokens of the output, unless they are exempt."""

    history: Annotated[Tensor, HistoryOf(part="output")]
    chance: Annotated[float | Tensor, Real("forget_chance", 0, 1, off=0)]
    exempt: Annotated[Tensor, TokenIds("forget_exempt")] = ()

    is_random = True
    follows = "penalties"

    def narrow(self, candidates, history, chance, exempt):
        latest = history.latest(2)
        is_exempt = (latest[..., None] == exempt[:, None]).any(dim=-1)
        return candidates.only(candidates.uniform() < chance).ban(latest.masked_fill(is_exempt, -1))


@dataclass(frozen=True)
class Warming(StatefulStage):
    """A temperature that rises by the probability of each token drawn."""

    start: Annotated[int | Tensor, Integer("warming_start", low=0, off=0)]
    heat: Annotated[float | Tensor | None, State()] = None

    @staticmethod
    def initial_state(start):
        return start.to(torch.float32)

    def narrow(self, candidates, start, heat):
        return candidates.scaled(heat)

    def next_state(self, before, after, token_ids, start, heat):
        return heat + after.logprobs(token_ids).exp()


OWN = [Spread, Middling, Forgetful, Warming]
