"""From logits to tokens."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import torch
from torch import Tensor

from sampling_graph.arguments import check_count, check_integer, check_logits, per_row
from sampling_graph.logprobs import Logprobs, LogprobsMode, check_mode, report_logprobs
from sampling_graph.primitives import noise
from sampling_graph.primitives.candidates import Candidates
from sampling_graph.stages.base import LogitsFunction, run_stages
from sampling_graph.stages.constraints import VocabLimit
from sampling_graph.stages.shaping import Temperature
from sampling_graph.stages.truncation import MinP, TopK, TopP


class SampleOutput(NamedTuple):
    """One token for each row.

    Attributes:
        token_ids: i64[batch]. 0 in an invalid row.
        valid: bool[batch]. False where the row held NaN or had no token left.
        logprobs: None unless asked for.
        kept: None unless asked for. i32[batch, ceil(vocab / 32)]: token `t` could have been
            drawn iff bit `t % 32` of word `t // 32` is set.
        state: The next state, f32[batch], of each stateful stage, in the order written.
    """

    token_ids: Tensor
    valid: Tensor
    logprobs: Logprobs | None
    kept: Tensor | None
    state: tuple[Tensor, ...]


def sample(
    logits: Tensor,
    temperature: float | Tensor = 1.0,
    *,
    top_k: int | Tensor | None = None,
    top_p: float | Tensor | None = None,
    min_p: float | Tensor | None = None,
    max_top_k: int | None = None,
    seed: int | Tensor | None = None,
    position: int | Tensor | None = None,
    logprobs: int | None = None,
) -> SampleOutput:
    """`sample_with` the usual stages in vLLM's order: temperature, min-p, top-k, top-p.

    A filter that is None is left out of the graph. `max_top_k` is `TopK`'s `max_k`.
    """
    stages: list[LogitsFunction] = [Temperature(temperature)]
    if min_p is not None:
        stages.append(MinP(min_p))
    if top_k is not None:
        stages.append(TopK(top_k, max_top_k))
    elif max_top_k is not None:
        raise ValueError(f"max_top_k bounds top_k, but it is {max_top_k} and top_k is None.")
    if top_p is not None:
        stages.append(TopP(top_p))
    return sample_with(logits, stages, seed=seed, position=position, logprobs=logprobs)


def sample_with(
    logits: Tensor,
    stages: Sequence[LogitsFunction],
    *,
    seed: int | Tensor | None = None,
    position: int | Tensor | None = None,
    logprobs: int | None = None,
    logprobs_mode: LogprobsMode = "raw_logprobs",
    return_kept: bool = False,
    inplace: bool = False,
) -> SampleOutput:
    """Apply `stages` in the order written, then draw one token from each row.

    Args:
        logits: float32, bfloat16 or float16 [batch, vocab], in any layout. Given a DTensor, every
            rank must make the same call, and gets the same plain tensors for the whole batch.
        stages: Stages, or functions from f32[batch, vocab] to the same.
        seed: int64, one for each row. Rows with equal seeds and positions get equal noise. With
            None, `torch.manual_seed` governs.
        position: int64, one for each row, 0 by default. Advance it at every step.
        logprobs: Report the sampled token and this many of the likeliest.
        logprobs_mode: Report logprobs or logits, from before the stages (raw) or after them.
        return_kept: Report which tokens the stages kept.
        inplace: Let stages overwrite float32 logits, which can spare them a copy.
    """
    if _is_distributed(logits):
        from sampling_graph.distributed.sample import sample_across_ranks

        options = logprobs, logprobs_mode, return_kept
        return sample_across_ranks(logits, stages, seed, position, *options)
    raw = seeded_candidates(logits, seed, position)
    return sample_candidates(raw, stages, logprobs, logprobs_mode, return_kept, inplace)


def sample_candidates(
    raw: Candidates,
    stages: Sequence[LogitsFunction],
    logprobs: int | None,
    logprobs_mode: LogprobsMode,
    return_kept: bool,
    inplace: bool,
) -> SampleOutput:
    """`sample_with`, from where the logits have been summarised."""
    check_mode(logprobs_mode)
    if isinstance(stages, list | tuple) and len(stages) > 0 and isinstance(stages[0], VocabLimit):
        # What lies past the real vocabulary is no token, even to the raw logprobs.
        raw, stages, inplace = stages[0].narrow(raw), stages[1:], True
    is_read_later = logprobs is not None and logprobs_mode.startswith("raw")
    final, pending = run_stages(replace(raw, is_writable=inplace and not is_read_later), stages)
    token_ids = final.draw()
    report = None
    if logprobs is not None:
        check_count("logprobs", logprobs, high=raw.vocab)
        scored = raw if is_read_later else final
        report = report_logprobs(scored, token_ids, final.valid, logprobs, logprobs_mode)
    kept = final.packed_kept() if return_kept else None
    state = tuple([each.next_state(token_ids, final.valid) for each in pending])
    return SampleOutput(token_ids[:, 0], final.valid[:, 0], report, kept, state)


def probs(
    logits: Tensor,
    stages: Sequence[LogitsFunction],
    *,
    seed: int | Tensor | None = None,
    position: int | Tensor | None = None,
) -> Tensor:
    """f32[batch, vocab]: the distribution that `sample_with` draws from. All 0 in an invalid row.

    `seed` and `position` matter only to a stage that tosses a coin. A DTensor is gathered.
    """
    if _is_distributed(logits):
        from sampling_graph.distributed.sample import probs_across_ranks

        return probs_across_ranks(logits, stages, seed, position)
    final, _ = run_stages(seeded_candidates(logits, seed, position), stages)
    odds = final.processed_gaps().exp()
    return odds / odds.sum(dim=-1, keepdim=True).clamp(min=1)


def seeded_candidates(
    logits: Tensor, seed: int | Tensor | None, position: int | Tensor | None
) -> Candidates:
    """Every token of `logits`, with the noise of `seed` and `position`."""
    logits = check_logits("logits", logits)
    return Candidates.of(logits, seeded_keys(logits, seed, position))


def seeded_keys(logits: Tensor, seed: int | Tensor | None, position: int | Tensor | None) -> Tensor:
    """i64[batch]: the source of each row's noise."""
    seed = noise.random_seeds(logits.shape[0], logits.device) if seed is None else seed
    position = 0 if position is None else position
    check_integer("seed", seed)
    check_integer("position", position)
    seeds = per_row("seed", seed, logits, torch.int64)
    positions = per_row("position", position, logits, torch.int64)
    return noise.row_keys(seeds, positions)[:, 0]


def _is_distributed(logits: object) -> bool:
    # Importing DTensor for an `isinstance` would slow the start of every program that has none.
    return hasattr(logits, "placements")
