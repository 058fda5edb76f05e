"""Aphrodite 0.5.2's batches, sampled through our stages in that engine's order."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import torch
from torch import Tensor

import sampling_graph as sg
from sampling_graph.compat._aphrodite_metadata import (
    OutputMetadata,
    PersistentMetadata,
    Row,
    SamplingMetadata,
    SamplingParams,
    SequenceData,
    rows_of,
)
from sampling_graph.compat._aphrodite_tensors import (
    GREEDY_BELOW,
    SamplingTensors,
    padded,
    settings,
    to_device,
)
from sampling_graph.compat._checks import check_int, check_rows
from sampling_graph.compat._jointly import Jointly
from sampling_graph.stages import Candidates

__all__ = [
    "OutputMetadata",
    "PersistentMetadata",
    "SamplingMetadata",
    "SamplingParams",
    "SamplingTensors",
    "SequenceData",
    "SequenceGroupOutput",
    "SequenceOutput",
    "sample",
]


class SequenceOutput(NamedTuple):
    """One sample, which continues the sequence `parent_seq_id`.

    Attributes:
        logprobs: By token id: the drawn token, and the likeliest if they were asked for.
        persistent_data: The state to pass in with this continuation at the next step.
        valid: False, with token 0, if the row held NaN or had no token left.
    """

    parent_seq_id: int
    output_token: int
    logprobs: dict[int, float]
    persistent_data: dict[str, Any]
    valid: bool


class SequenceGroupOutput(NamedTuple):
    """One group's samples. `prompt_logprobs` starts with None: no row scores the first token."""

    samples: list[SequenceOutput]
    prompt_logprobs: list[dict[int, float] | None] | None


def sample(logits: Tensor, sampling_metadata: Any) -> list[SequenceGroupOutput] | None:
    """One output for each group, or None where `perform_sampling` is false.

    Args:
        logits: float[rows, vocab], for the model's rows at `selected_token_indices`.
        sampling_metadata: The engine's, or anything with its attributes. Each sample's next
            mirostat state is added to its `output_metadata`.
    """
    if not sampling_metadata.perform_sampling:
        return None
    logits, rows = check_rows("logits", logits), rows_of(sampling_metadata)
    if len(logits) != len(rows):
        raise ValueError(
            f"logits must have the {len(rows)} rows that sampling_metadata describes, but has "
            f"{len(logits)}. Pass only the model's rows at selected_token_indices."
        )
    sources = [index for index, row in enumerate(rows) for _ in range(_sample_count(row))]
    if len(sources) > len(rows):
        logits, rows = (
            logits[to_device(sources, torch.int64, logits.device)],
            [rows[i] for i in sources],
        )
    sample_ids = _sample_ids(rows)
    columns = [each.tolist() for each in _draw(logits, rows, sample_ids, sampling_metadata)]

    outputs = [
        SequenceGroupOutput([], [None] if _scores_prompt(sampling_metadata, group) else None)
        for group in range(len(sampling_metadata.seq_groups or ()))
    ]
    state = sampling_metadata.output_metadata
    for row, sample_id, ids, values, is_valid, mu in zip(rows, sample_ids, *columns, strict=True):
        logprobs = dict(zip(ids[: 1 + _top_count(row)], values, strict=False))
        samples, prompt_logprobs = outputs[row.group]
        if row.draws:
            if row.params.mirostat_mode == 2:
                state.add(row.seq_id, sample_id, "miro_mu", mu)
            data = state.get(row.seq_id, sample_id)
            samples.append(SequenceOutput(row.seq_id, ids[0], logprobs, data, is_valid))
        elif prompt_logprobs is not None:
            prompt_logprobs.append(logprobs)
    return outputs


def _draw(
    logits: Tensor, rows: Sequence[Row], sample_ids: Sequence[int], metadata: Any
) -> tuple[Tensor, Tensor, Tensor, Tensor]:
    """Each row's token and likeliest ids, their logprobs, its validity and its mirostat state."""
    vocab, device = logits.shape[1], logits.device
    view = settings(rows, metadata, vocab, device, torch.float32)
    stages = _stages(rows, view, logits)
    # Sequence ids are the engine's running count, so a repeated request would not repeat with them.
    positions = [row.length << 32 | each for row, each in zip(rows, sample_ids, strict=True)]
    noise: dict[str, Any] = {"seed": _seeds(rows, device)}
    noise["position"] = to_device(positions, torch.int64, device)
    is_argmax = to_device([_takes_argmax(row.params) for row in rows], torch.bool, device)
    draws = to_device([row.draws for row in rows], torch.bool, device)
    targets = to_device([row.target or 0 for row in rows], torch.int64, device)
    n = min(max(map(_top_count, rows), default=0), vocab)

    ids, values, valid = sg.query(_report, logits, stages, is_argmax, draws, targets, n, **noise)
    if not view["do_mirostat"]:
        return ids, values, valid, torch.zeros_like(valid)
    # Only `sample_with` reports the next state. With the same noise it draws the same tokens.
    argmax = sg.Temperature((~is_argmax).float())
    return ids, values, valid, sg.sample_with(logits, [*stages, argmax], **noise).state[0]


def _report(
    after: Sequence[Candidates], is_argmax: Tensor, draws: Tensor, targets: Tensor, n: int
) -> tuple[Tensor, Tensor, Tensor]:
    final, targets = after[-1], targets[:, None]
    valid = final.valid & (targets >= 0) & (targets < final.vocab)
    # The argmax comes after the filters, and leaves the reported distribution whole.
    drawn = final.greedy_in(is_argmax[:, None]).draw()
    ids = drawn.where(draws[:, None], targets.where(valid, 0))
    if n > 0:
        ids = torch.cat([ids, final.ranked_ids(n)], dim=1)
    return ids, final.logprobs(ids).where(final.keeps(ids) & valid, -torch.inf), valid[:, 0]


def _stages(rows: Sequence[Row], view: dict[str, Any], logits: Tensor) -> list[sg.Stage]:
    def spread(name: str, off: float) -> Tensor:
        """A field that lists only the rows that use it, for every row."""
        indices = view[name.partition("_")[0] + "_indices"]
        return torch.full_like(view["temperatures"], off).index_put((indices,), view[name])

    def used(*options: tuple[str, sg.Stage]) -> list[sg.Stage]:
        return [each for flag, each in options if view[f"do_{flag}"]]

    low, high, t = view["dynatemp_mins"], view["dynatemp_maxs"], view["temperatures"]
    strengths = view["rep_penalties"], view["freq_penalties"], view["pres_penalties"]
    smoothing = sg.Smoothing(spread("smoothing_factors", 0), spread("smoothing_curves", 1))
    mirostat = sg.Mirostat(spread("miro_taus", -1), spread("miro_etas", 0), spread("miro_mus", 0))
    bans = [row.params.custom_token_bans or () for row in rows]
    return [
        *used(
            ("penalties", sg.Penalties(view["prompt_tokens"], view["output_tokens"], *strengths)),
            (
                "temperatures",
                sg.Temperature(t.masked_fill((t < GREEDY_BELOW) | (low + high > 0), 1)),
            ),
            ("dynatemps", sg.DynamicTemperature(low, high, view["dynatemp_exps"])),
        ),
        Jointly(view["top_ks"], view["top_ps"], view["top_as"]),
        *used(
            ("min_ps", sg.MinP(view["min_ps"])),
            ("tfss", sg.TailFree(view["tfss"])),
            ("eta_cutoffs", sg.Eta(view["eta_cutoffs"])),
            ("epsilon_cutoffs", sg.Epsilon(view["epsilon_cutoffs"])),
            ("typical_ps", sg.Typical(view["typical_ps"])),
            ("quadratic", smoothing),
        ),
        sg.BannedTokens(padded(bans, -1, logits.device)),
        *used(("mirostat", mirostat)),
    ]


def _seeds(rows: Sequence[Row], device: torch.device) -> Tensor:
    given = [row.params.seed or 0 for row in rows]
    for seed in given:
        check_int("seed", seed, low=-(2**63))
    is_given = to_device([row.params.seed is not None for row in rows], torch.bool, device)
    random = torch.randint(2**63 - 1, (len(rows),), device=device)
    return to_device(given, torch.int64, device).where(is_given, random)


def _sample_ids(rows: Sequence[Row]) -> list[int]:
    """The place of each drawing row among the samples of its group."""
    counts: dict[int, int] = {}
    places = []
    for row in rows:
        places.append(counts.get(row.group, 0))
        counts[row.group] = places[-1] + row.draws
    return places


def _takes_argmax(params: Any) -> bool:
    return params.use_beam_search or params.temperature < GREEDY_BELOW


def _sample_count(row: Row) -> int:
    forks = row.draws and row.is_prompt and not _takes_argmax(row.params)
    return row.params.best_of if forks else 1


def _top_count(row: Row) -> int:
    if not row.draws:
        return row.params.prompt_logprobs
    # With twice the beam's width, enough candidates remain when half of them end the text.
    return max(row.params.logprobs or 0, 2 * row.params.best_of * row.params.use_beam_search)


def _scores_prompt(metadata: Any, group: int) -> bool:
    is_prompt = group < len(metadata.prompt_lens or ())
    return is_prompt and metadata.seq_groups[group][1].prompt_logprobs is not None
