"""`sample_with` and `probs` for a DTensor of logits."""

from collections.abc import Sequence

import torch
from torch import Tensor

from sampling_graph.arguments import check_logits
from sampling_graph.distributed.candidates import ShardedCandidates
from sampling_graph.distributed.group import dense
from sampling_graph.distributed.layout import Layout
from sampling_graph.distributed.shard import Shard
from sampling_graph.distributed.stages import localised, needs_all_columns, needs_all_rows, plain
from sampling_graph.logprobs import Logprobs, LogprobsMode
from sampling_graph.primitives import noise
from sampling_graph.primitives.candidates import Candidates
from sampling_graph.sample import SampleOutput, probs, sample_candidates, seeded_keys
from sampling_graph.stages.base import LogitsFunction, check_stages


def sample_across_ranks(
    logits: Tensor,
    stages: Sequence[LogitsFunction],
    seed: int | Tensor | None,
    position: int | Tensor | None,
    logprobs: int | None,
    logprobs_mode: LogprobsMode,
    return_kept: bool,
) -> SampleOutput:
    """Work on this rank's part of the logits, gathering only an axis that some stage needs."""
    layout = Layout.of(check_logits("logits", logits))
    check_stages(stages)
    keys = seeded_keys(layout.whole_batch, _common_seed(seed, layout), plain(position))
    if layout.columns is not None and (
        needs_all_columns(stages) or not Shard(layout.columns, layout.vocab).is_wide_enough
    ):
        layout = layout.with_all_columns()
    if needs_all_rows(stages):
        layout = layout.with_all_rows()
    stages = [localised(stage, layout) for stage in stages]
    raw = _candidates(layout, layout.own_rows(keys))
    out = sample_candidates(raw, stages, logprobs, logprobs_mode, return_kept, inplace=False)
    return out if layout.rows is None and len(layout.copies) == 0 else _shared(out, layout)


def probs_across_ranks(
    logits: Tensor,
    stages: Sequence[LogitsFunction],
    seed: int | Tensor | None,
    position: int | Tensor | None,
) -> Tensor:
    """The result is larger than the logits, so it is they that are gathered."""
    layout = Layout.of(check_logits("logits", logits)).with_all_columns().with_all_rows()
    check_stages(stages)
    stages = [localised(stage, layout) for stage in stages]
    return probs(layout.local, stages, seed=_common_seed(seed, layout), position=plain(position))


def _common_seed(seed: int | Tensor | None, layout: Layout) -> int | Tensor:
    if seed is not None:
        return plain(seed)
    return layout.from_first(noise.random_seeds(layout.batch, layout.local.device))


def _candidates(layout: Layout, keys: Tensor) -> Candidates:
    if layout.columns is None:
        return Candidates.of(layout.local, keys)
    shard = Shard(layout.columns, layout.vocab)
    return ShardedCandidates.on(shard, shard.aligned(layout.local), keys)


def _shared(out: SampleOutput, layout: Layout) -> SampleOutput:
    """One result for all ranks and all rows, sent as one table of 32-bit words."""
    kept = [] if out.kept is None else [out.kept]
    parts = [out.token_ids, out.valid, *(out.logprobs or ()), *kept, *out.state]
    words = [_to_words(part) for part in parts]
    table = torch.cat(words, dim=1)
    # Ranks that repeat the work could part ways on a near-tie, should their kernels differ.
    for group in layout.copies:
        table = group.from_first(table)
    if layout.rows is not None:
        table = layout.rows.join_rows(table, layout.batch)

    pieces = table.split([each.shape[1] for each in words], dim=1)
    token_ids, valid, *rest = [_from_words(*pair) for pair in zip(pieces, parts, strict=True)]
    report = None if out.logprobs is None else Logprobs(*rest[:3])
    rest = rest if report is None else rest[3:]
    return SampleOutput(
        token_ids, valid, report, rest[0] if kept else None, tuple(rest[len(kept) :])
    )


def _to_words(part: Tensor) -> Tensor:
    words = part.view(torch.int32) if part.is_floating_point() else part.int()
    return words if words.ndim == 2 else words[:, None]


def _from_words(words: Tensor, like: Tensor) -> Tensor:
    words = dense(words if like.ndim == 2 else words[:, 0])
    return words.view(like.dtype) if like.is_floating_point() else words.to(like.dtype)
