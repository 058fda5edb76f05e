"""Sampling inside transformers' `generate` and its continuous batching."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from torch import Tensor

from sampling_graph import Head, SamplingParams, Stage, processed_logits
from sampling_graph.compat.transformers._call import Generate
from sampling_graph.compat.transformers._headless import Headless as Headless
from sampling_graph.compat.transformers._recipe import as_recipe
from sampling_graph.compat.transformers._settings import check_list, check_params
from sampling_graph.compat.transformers._tokens import only as only

__all__ = ["batching", "logits_processor", "sampling"]

_Stages = Sequence[Callable[[Tensor], Tensor]]


def sampling(
    params: SamplingParams | None = None,
    seeds: Sequence[int] | None = None,
    *,
    head: Head | None = None,
    **options: Any,
) -> Any:
    """The `custom_generate` argument that makes `model.generate` draw its tokens through us.

    Args:
        params: What they leave unset comes from the generation config.
        seeds: One for each prompt, in place of `params.seed`.
        head: `Head.of(model)`, which then runs in place of the model's own head.
        options: `order`, `logprobs_mode`, `max_kept`, `return_kept`, `watermark` and `compile`, as
            in `Sampler`. The order is "transformers" by default.
    """
    if params is not None:
        check_params(params)
    if seeds is not None:
        check_list("seeds", seeds)
    if head is not None and not isinstance(head, Head):
        raise TypeError(
            f"head must be a Head, from sg.Head.of(model), but got {type(head).__name__}."
        )
    return as_recipe(Generate(params, seeds, head, options))


def batching(model: Any, params: SamplingParams | None = None, **options: Any) -> Any:
    """A view of `model` whose continuous batching and `generate` draw their tokens through us.

    Its `generate_batch` also takes `seeds`, one for each prompt. Its manager's `add_request` also
    takes `params`, or any of their fields as keywords. `model` itself is not changed.

    Args:
        model: A language model of transformers.
        params: For every request. What they leave unset comes from the generation config.
        options: `order`, `logprobs_mode`, `watermark` and `compile`, as in `sampling`.
    """
    from sampling_graph.compat.transformers._batching import with_sampler

    if params is not None:
        check_params(params)
    view = with_sampler(model, params, options)
    view.generate = partial(model.generate, custom_generate=sampling(params, **options))
    return view


def logits_processor(
    stages: _Stages | Callable[[Tensor], _Stages],
) -> Callable[[Tensor, Tensor], Tensor]:
    """`stages` as an ordinary logits processor. For history, pass a function of `input_ids`."""
    if isinstance(stages, Stage) or not callable(stages):
        check_list("stages", stages)

    def process(input_ids: Tensor, scores: Tensor) -> Tensor:
        chain = stages(input_ids) if callable(stages) else stages
        # Only a coin may move torch's generator, so that other stages leave the draws as they are.
        seed = None if any(getattr(stage, "is_random", False) for stage in chain) else 0
        return processed_logits(scores, chain, seed=seed)

    return process
