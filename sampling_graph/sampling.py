"""From logits to tokens."""

from collections.abc import Sequence

from torch import Tensor

from sampling_graph import pipeline
from sampling_graph.logprobs import LogprobsMode
from sampling_graph.pipeline import Report, SampleOutput
from sampling_graph.stages.base import LogitsFunction
from sampling_graph.stages.shaping import Temperature
from sampling_graph.stages.truncation import MinP, TopK, TopP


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
    max_kept: int | None = None,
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
        return_kept: Report which tokens the stages kept, as a bitmask.
        max_kept: Report up to this many of their ids, and how many there are.
        inplace: Let stages overwrite float32 logits, which can spare them a copy.
    """
    report = Report(logprobs, logprobs_mode, return_kept, max_kept)
    if pipeline.is_distributed(logits):
        from sampling_graph.distributed import sample_across_ranks

        return sample_across_ranks(logits, stages, seed, position, report)
    return pipeline.run(pipeline.start(logits, seed, position), stages, report, inplace=inplace)[0]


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
    if pipeline.is_distributed(logits):
        from sampling_graph.distributed import probs_across_ranks

        return probs_across_ranks(logits, stages, seed, position)
    return pipeline.run_stages(pipeline.start(logits, seed, position), stages)[0].probs()
