"""`sample_with` and `probs` for a DTensor of logits. It loads when the first one arrives."""

from collections.abc import Sequence
from dataclasses import fields, is_dataclass
from typing import Any

import torch
from torch import Tensor

from sampling_graph import pipeline
from sampling_graph.arguments import check_logits
from sampling_graph.backends.protocol import Backend
from sampling_graph.backends.sharded.group import dense
from sampling_graph.backends.sharded.layout import Layout
from sampling_graph.core.candidates import Candidates
from sampling_graph.numerics import noise
from sampling_graph.pipeline import Report, SampleOutput, plain
from sampling_graph.stages.base import LogitsFunction, Stage
from sampling_graph.torch_internals import pytree


def sample_across_ranks(
    logits: Tensor,
    stages: Sequence[LogitsFunction],
    seed: int | Tensor | None,
    position: int | Tensor | None,
    report: Report,
) -> SampleOutput:
    """Work on this rank's part of the logits, gathering only an axis that some stage needs."""
    layout = Layout.of(check_logits("logits", logits))
    pipeline.check_stages(stages)
    if not all(_knows_its_rows(stage) for stage in stages):
        layout = layout.with_all_rows()
    raw = Candidates.of(layout.backend(), _keys(layout, seed, position))
    out, final = pipeline.run(raw, localised(stages, layout), report)
    if layout.rows is None and len(layout.repeaters(final.backend)) == 0:
        return out
    return _shared(out, layout, final.backend)


def probs_across_ranks(
    logits: Tensor,
    stages: Sequence[LogitsFunction],
    seed: int | Tensor | None,
    position: int | Tensor | None,
) -> Tensor:
    """Gather the logits and not the result, since they are the smaller of the two."""
    layout = Layout.of(check_logits("logits", logits)).with_all_rows()
    pipeline.check_stages(stages)
    raw = Candidates.of(layout.backend().whole(), _keys(layout, seed, position))
    return pipeline.run_stages(raw, localised(stages, layout))[0].probs()


def localised(stages: Sequence[Any], layout: Layout) -> list[LogitsFunction]:
    """`stages` with plain tensors, for the rows that this rank holds."""

    def own(parameter: Any, value: Any) -> Any:
        if layout.rows is None:
            return plain(value)
        return parameter.take(plain(value), layout.whole_batch, layout.own_rows)

    return [stage.with_values(own) if isinstance(stage, Stage) else stage for stage in stages]


def _knows_its_rows(stage: object) -> bool:
    """Whether the stage can be cut down to one rank's rows.

    A plain function cannot, since it may close over a tensor with a value for each row.
    """
    if not isinstance(stage, Stage) or not is_dataclass(stage):
        return False
    names = [name for name, _ in type(stage).declared]
    others = [getattr(stage, each.name) for each in fields(stage) if each.name not in names]
    return all(value is None or isinstance(value, int | float | str) for value in others)


def _keys(layout: Layout, seed: int | Tensor | None, position: int | Tensor | None) -> Tensor:
    if seed is None:
        seed = layout.from_first(noise.random_seeds(layout.batch, layout.local.device))
    counters = pipeline.counters(layout.whole_batch, plain(seed), plain(position))
    return layout.own_rows(noise.row_keys(*counters))


def _shared(out: SampleOutput, layout: Layout, backend: Backend) -> SampleOutput:
    """One result for all ranks and all rows, sent as one table of 32-bit words."""
    leaves, structure = pytree.tree_flatten(out)
    parts = [each for each in leaves if each is not None]
    words = [_to_words(part) for part in parts]
    table = layout.agreed(torch.cat(words, dim=1), backend)
    if layout.rows is not None:
        table = layout.rows.join_rows(table, layout.batch)

    pieces = table.split([each.shape[1] for each in words], dim=1)
    shared = iter([_from_words(*pair) for pair in zip(pieces, parts, strict=True)])
    return pytree.tree_unflatten([x if x is None else next(shared) for x in leaves], structure)


def _to_words(part: Tensor) -> Tensor:
    words = part.view(torch.int32) if part.is_floating_point() else part.int()
    return words if words.ndim == 2 else words[:, None]


def _from_words(words: Tensor, like: Tensor) -> Tensor:
    words = dense(words if like.ndim == 2 else words[:, 0])
    return words.view(like.dtype) if like.is_floating_point() else words.to(like.dtype)
