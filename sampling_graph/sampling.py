"""From logits to tokens."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor

from sampling_graph import pipeline
from sampling_graph.arguments import MAX_VOCAB, check_count
from sampling_graph.axes import Axes, has_more_axes
from sampling_graph.head.logits import HeadLogits
from sampling_graph.head.plain import settled
from sampling_graph.kernels.described import blank
from sampling_graph.logprobs import LogprobsMode
from sampling_graph.pipeline import Report
from sampling_graph.program import calls
from sampling_graph.program.listing import as_text
from sampling_graph.program.tape import Unrecordable
from sampling_graph.stages.base import LogitsFunction
from sampling_graph.stages.shaping import Temperature
from sampling_graph.stages.truncation import MinP, TopK, TopP


def sample(
    logits: Tensor | HeadLogits,
    temperature: float | Tensor = 1.0,
    *,
    top_k: int | Tensor | None = None,
    top_p: float | Tensor | None = None,
    min_p: float | Tensor | None = None,
    max_top_k: int | None = None,
    seed: int | Tensor | None = None,
    position: int | Tensor | None = None,
    logprobs: int | None = None,
    entropy: bool = False,
) -> Any:
    """`sample_with` the usual stages in vLLM's order: temperature, min-p, top-k, top-p.

    A filter that is None is left out of the graph. `max_top_k` is `TopK`'s `max_k`.
    """
    # In a graph, this test would tie it to the value.
    is_neutral = (
        not torch.compiler.is_compiling() and type(temperature) is float and temperature == 1
    )
    stages: list[LogitsFunction] = [] if is_neutral else [Temperature(temperature)]
    if min_p is not None:
        stages.append(MinP(min_p))
    if top_k is not None:
        stages.append(TopK(top_k, max_top_k))
    elif max_top_k is not None:
        raise ValueError(f"max_top_k bounds top_k, but it is {max_top_k} and top_k is None.")
    if top_p is not None:
        stages.append(TopP(top_p))
    return sample_with(
        logits, stages, seed=seed, position=position, logprobs=logprobs, entropy=entropy
    )


def sample_with(
    logits: Tensor | HeadLogits,
    stages: Sequence[LogitsFunction],
    *,
    seed: int | Tensor | None = None,
    position: int | Tensor | None = None,
    logprobs: int | None = None,
    logprobs_mode: LogprobsMode = "raw_logprobs",
    return_kept: bool = False,
    max_kept: int | None = None,
    inplace: bool = False,
    entropy: bool = False,
) -> Any:
    """Apply `stages` in the order written, then draw one token from each row.

    It returns `SampleOutput`, or with `entropy` `SampleWithEntropy`.

    Args:
        logits: float32, bfloat16 or float16 [batch, ..., vocab], in any layout. Each parameter has
            the first of those axes, and each result has all but the last. Given a DTensor, every
            rank must make the same call, and gets the same plain tensors for the whole batch.
        stages: Stages, or functions from f32[rows, vocab] to the same.
        seed: int64, one for each row. Rows with equal seeds and positions get equal noise. With
            None, `torch.manual_seed` governs.
        position: int64, one for each row, 0 by default. Advance it at every step.
        logprobs: Report the sampled token and this many of the likeliest.
        logprobs_mode: Report logprobs or logits, from before the stages (raw) or after them.
        return_kept: Report which tokens the stages kept, as a bitmask.
        max_kept: Report up to this many of their ids, and how many there are.
        inplace: Let stages overwrite float32 logits, which can spare them a copy.
        entropy: Report the entropy of the distribution that the token was drawn from, in nats.
            It is 0 in an invalid row.

    An invalid row has token 0, logprobs of `-inf`, rank 0 and nothing kept. A NaN that a stage
    drops still makes its row invalid if an earlier stage has read the whole row, as a filter does.

    With more axes, such as [batch, 16, vocab], a history is [n], [batch, n] or [batch, 16, n], and
    a size of 1 is shared. The first row of each request gets the noise of a plain call. Logits
    whose leading axes cannot be viewed as one, such as `x[:, -8:]`, are copied.
    """
    report = Report(logprobs, logprobs_mode, return_kept, max_kept, bool(entropy))
    if isinstance(logits, HeadLogits):
        if logits.ndim == 2:
            drawn_by = pipeline.noise_of(logits, seed, position)
            logits, seed = settled(logits, stages, report, drawn_by), drawn_by["seed"]
        else:
            logits = logits.full()
    if has_more_axes(logits):
        axes = Axes.of(logits)
        options = axes.noise(seed, position) | report._asdict()
        return axes.shaped(
            sample_with(axes.rows(), axes.stages(stages), inplace=inplace, **options)
        )
    if pipeline.is_distributed(logits):
        from sampling_graph.distributed import sample_across_ranks

        return sample_across_ranks(logits, stages, seed, position, report)
    pipeline.check(logits, stages, report)
    noise = pipeline.noise_of(logits, seed, position)
    return calls.run(pipeline.sample, logits, stages, report, bool(inplace), **noise)


def probs(
    logits: Tensor | HeadLogits,
    stages: Sequence[LogitsFunction],
    *,
    seed: int | Tensor | None = None,
    position: int | Tensor | None = None,
) -> Tensor:
    """Like `logits`, in float32: what `sample_with` draws from. All 0 in an invalid row.

    `seed` and `position` matter only to a stage that tosses a coin. A DTensor is gathered.
    """
    if isinstance(logits, HeadLogits):
        logits = settled(logits, stages, Report()) if logits.ndim == 2 else logits.full()
    if has_more_axes(logits):
        axes = Axes.of(logits)
        return axes.shaped(probs(axes.rows(), axes.stages(stages), **axes.noise(seed, position)))
    if pipeline.is_distributed(logits):
        from sampling_graph.distributed import probs_across_ranks

        return probs_across_ranks(logits, stages, seed, position)
    pipeline.check(logits, stages, Report())
    return calls.run(_probs, logits, stages, **pipeline.noise_of(logits, seed, position))


def processed_logits(
    logits: Tensor | HeadLogits,
    stages: Sequence[LogitsFunction],
    *,
    seed: int | Tensor | None = None,
    position: int | Tensor | None = None,
) -> Tensor:
    """Like `logits`, in float32: the logits after `stages`, with `-inf` for a dropped token.

    It is for an engine that makes the draw itself. `seed` and `position` are as in `probs`.
    """
    logits = pipeline.plain(logits)
    if has_more_axes(logits):
        axes = Axes.of(logits)
        noise = axes.noise(seed, position)
        return axes.shaped(processed_logits(axes.rows(), axes.stages(stages), **noise))
    pipeline.check(logits, stages, Report())
    return calls.run(_processed, logits, stages, **pipeline.noise_of(logits, seed, position))


def listing(stages: Sequence[LogitsFunction], *, vocab: int = 128256, batch: int = 1) -> str:
    """The program that `sample_with` runs on each row, with a line for each instruction.

    If the stages have none, and so run as torch, a `ValueError` says why. `batch` has to fit any
    tensors among their parameters.
    """
    check_count("vocab", vocab, low=1, high=MAX_VOCAB)
    check_count("batch", batch)
    pipeline.check_stages(stages)
    logits, noise = blank(torch.float32, batch, vocab), {"seed": 0, "position": 0}
    try:
        recorded, _ = calls.recorded_for(pipeline.sample, logits, (stages, Report(), False), noise)
    except Unrecordable as error:
        raise ValueError(f"stages must be recordable, but {error}.") from None
    return as_text(recorded.program.code)


def _probs(logits: Tensor, stages: Sequence[LogitsFunction], **noise: Any) -> Tensor:
    return pipeline.run_stages(pipeline.start(logits, **noise), stages)[0].probs()


def _processed(logits: Tensor, stages: Sequence[LogitsFunction], **noise: Any) -> Tensor:
    return pipeline.run_stages(pipeline.start(logits, **noise), stages)[0].processed()
