"""The tensor work of the vLLM adapters. Each function compiles whole.

vLLM's logits processors are arbitrary Python, and run between these.
"""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar, cast

import torch
from torch import Tensor

import sampling_graph as sg
from sampling_graph.logprobs import LogprobsMode, report_logprobs
from sampling_graph.primitives.candidates import Candidates
from sampling_graph.requests.variants import compiled
from sampling_graph.sample import seeded_candidates
from sampling_graph.stages.base import run_stages
from sampling_graph.stages.shaping import is_greedy

Function = TypeVar("Function", bound=Callable[..., Any])


class Drawn(NamedTuple):
    """Tokens, i64[batch], from the logits that reach `floor`, times `sharpness`: f32[batch, 1]."""

    token_ids: Tensor
    floor: Tensor
    sharpness: Tensor


def graph(function: Function, compile: bool) -> Function:
    return cast(Function, compiled(function)) if compile else function


def edited(logits: Tensor, stage: sg.Stage) -> Tensor:
    """f32[batch, vocab]: a copy of `logits` after a stage that edits listed tokens."""
    return stage.narrow(_unseeded(logits)).logits


def filtered(logits: Tensor, stages: list[sg.Stage], seeds: Tensor, positions: Tensor) -> Tensor:
    """f32[batch, vocab]: `logits` without the tokens that `stages` drop, and not scaled."""
    return run_stages(seeded_candidates(logits, seeds, positions), stages)[0].masked()


def draw(logits: Tensor, temperature: Tensor, filters: list[sg.Stage], seeds: Tensor) -> Drawn:
    # vLLM reports a greedy row's whole distribution, so the argmax is no stage here.
    greedy = is_greedy(temperature)
    stages = [sg.Temperature(temperature.masked_fill(greedy, 1)), *filters]
    final, _ = run_stages(seeded_candidates(logits, seeds, None), stages)
    token_ids = final.scaled(torch.ones_like(final.sharpness), greedy[:, None]).draw()
    return Drawn(token_ids[:, 0], final.floor, final.sharpness)


def report(logits: Tensor, token_ids: Tensor, n: int, normalise: bool) -> sg.Logprobs:
    scored = _unseeded(logits)
    mode: LogprobsMode = "raw_logprobs" if normalise else "raw_logits"
    return report_logprobs(scored, token_ids[:, None], scored.valid, n, mode)


def _unseeded(logits: Tensor) -> Candidates:
    return Candidates.of(logits, logits.new_zeros(logits.shape[0], dtype=torch.int64))
