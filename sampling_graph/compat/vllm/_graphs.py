"""The tensor work of the vLLM adapters. Each function of logits compiles whole.

vLLM's logits processors are arbitrary Python, and run between these.
"""

from typing import Any, NamedTuple

import torch
from torch import Tensor

import sampling_graph as sg
from sampling_graph import pipeline
from sampling_graph.backends.head import MAX_HEAD
from sampling_graph.core.candidates import Candidates
from sampling_graph.logprobs import LogprobsMode, report_logprobs
from sampling_graph.stages.shaping import is_greedy


class Drawn(NamedTuple):
    """Tokens, i64[batch], from the logits that reach `floor`, times `sharpness`: f32[batch, 1]."""

    token_ids: Tensor
    floor: Tensor
    sharpness: Tensor


def edited(logits: Tensor, stages: list[sg.Stage]) -> Tensor:
    """f32[batch, vocab]: a copy of `logits` after stages that edit listed tokens."""
    return pipeline.run_stages(pipeline.start(logits), stages)[0].masked()


def filtered(
    logits: Tensor, stages: list[sg.Stage], temperature: Tensor, seeds: Tensor, positions: Tensor
) -> Tensor:
    """f32[batch, vocab]: the logits that give the result of `stages` once vLLM has scaled them."""
    final, _ = pipeline.run_stages(pipeline.start(logits, seeds, positions), stages)
    return final.masked() * (final.window.sharpness / (1 / temperature[:, None]))


def draw(logits: Tensor, temperature: Tensor, filters: list[sg.Stage], seeds: Tensor) -> Drawn:
    greedy = is_greedy(temperature)

    def choose(final: Candidates) -> tuple[Tensor, Tensor]:
        # vLLM reports a greedy row's whole distribution, so the argmax is not a stage here.
        return pipeline.draw(final.greedy_in(greedy[:, None]))

    stages = [sg.Temperature(temperature.masked_fill(greedy, 1)), *filters]
    out, final = pipeline.run(pipeline.start(logits, seeds), stages, pipeline.Report(), choose)
    floor = final.window.floor.masked_fill(greedy[:, None], -torch.inf)
    return Drawn(out.token_ids, floor, final.window.sharpness)


def step(
    logits: Tensor,
    stages: list[sg.Stage],
    greedy: Tensor,
    seeds: Tensor,
    positions: Tensor,
    draws: bool,
    reports: bool,
) -> list[Tensor]:
    """If it `draws`, the tokens and each next state. Last, if it `reports`, the processed logits.

    A row in `greedy`, bool[batch], takes the argmax, and reports its logits as they came.
    """
    raw, results = pipeline.start(logits, seeds, positions), []
    if draws:

        def choose(final: Candidates) -> tuple[Tensor, Tensor]:
            return pipeline.draw(final.greedy_in(greedy[:, None]))

        out, final = pipeline.run(raw, stages, pipeline.Report(), choose)
        results += [out.token_ids, *out.state]
    else:
        final, _ = pipeline.run_stages(raw, stages)
    if reports:
        results.append(torch.where(greedy[:, None], logits.float(), final.processed()))
    return results


def report(logits: Tensor, token_ids: Tensor, n: int, normalise: bool) -> sg.Logprobs:
    scored = pipeline.start(logits)
    mode: LogprobsMode = "raw_logprobs" if normalise else "raw_logits"
    return report_logprobs(scored, token_ids[:, None], scored.valid, n, mode)


def top_k(k: Tensor, temperature: Tensor, host_k: Any, host_temperature: Any) -> sg.TopK:
    """With a bound if the host's NumPy copies show a small `k` in each row that samples."""
    sampled = host_k[~is_greedy(host_temperature)]
    if len(sampled) == 0 or not 0 < sampled.min() <= sampled.max() <= MAX_HEAD:
        return sg.TopK(k)
    # A bound of 1 would be another graph.
    return sg.TopK(k.masked_fill(is_greedy(temperature), 1), max(int(sampled.max()), 2))
