"""Sampling inside transformers' `generate`, and stages as its logits processors."""

import copy
import inspect
import sys
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import torch
from torch import Tensor

from sampling_graph.arguments import check_list
from sampling_graph.pipeline import run_stages, start
from sampling_graph.requests.params import SamplingParams
from sampling_graph.requests.sampler import Sampler
from sampling_graph.stages.base import LogitsFunction, Stage

__all__ = ["logits_processor", "sampling"]

# What we take over from a generation config, and the class that transformers would use for it.
_WARPERS = {
    "temperature": "TemperatureLogitsWarper",
    "top_k": "TopKLogitsWarper",
    "top_p": "TopPLogitsWarper",
    "min_p": "MinPLogitsWarper",
    "top_h": "TopHLogitsWarper",
    "typical_p": "TypicalLogitsWarper",
    "epsilon_cutoff": "EpsilonLogitsWarper",
    "eta_cutoff": "EtaLogitsWarper",
}
# What stays transformers' job, unless `params` sets it too.
_PROCESSORS = {
    "repetition_penalty": "RepetitionPenaltyLogitsProcessor",
    "no_repeat_ngram_size": "NoRepeatNGramLogitsProcessor",
}
_GREEDY = {"temperature": 0.0, "dynatemp_min": 0.0, "dynatemp_max": 0.0, "temperature_last": False}
_UNSUPPORTED = (
    *("assistant_model", "prompt_lookup_num_tokens", "assistant_early_exit", "use_mtp"),
    *("penalty_alpha", "dola_layers", "constraints", "force_words_ids"),
    *("watermarking_config", "output_scores"),
)
_INSTEAD = {
    "n": "num_return_sequences",
    "guidance_scale": "guidance_scale",
    "logprobs": "output_logits",
    "prompt_logprobs": "output_logits",
}


def sampling(
    params: SamplingParams | None = None,
    seeds: Sequence[int] | None = None,
    **options: Any,
) -> Callable[..., Any]:
    """The `custom_generate` argument that makes `model.generate` draw its tokens through us.

    Args:
        params: What they leave unset comes from the generation config.
        seeds: One for each prompt, in place of `params.seed`.
        options: `order` and `compile`, as in `Sampler`. The order is "transformers" by default.
    """
    if params is not None and not isinstance(params, SamplingParams):
        raise TypeError(f"params must be SamplingParams, but got {type(params).__name__}.")
    if seeds is not None:
        check_list("seeds", seeds)
    for name in params.model_dump(exclude_defaults=True).keys() & _INSTEAD if params else ():
        raise ValueError(f"params.{name} is not supported: pass {_INSTEAD[name]} to generate.")

    def generate(
        model: Any,
        input_ids: Tensor,
        logits_processor: Any,
        stopping_criteria: Any,
        generation_config: Any,
        **model_kwargs: Any,
    ) -> Any:
        call = _call_of_generate(model)
        _refuse_unsupported(call, generation_config)
        settings = _merge(params, generation_config, _chosen(model, call))
        if call.get("do_sample") is False:
            settings = settings.model_copy(update=_GREEDY)
        mask = None if model.config.is_encoder_decoder else model_kwargs.get("attention_mask")
        draw = _Draw(settings, seeds, generation_config, mask, options)
        # transformers adds its warpers after any of the caller's processors.
        own = call.get("logits_processor") or []
        taken = [kind for name, kind in _PROCESSORS.items() if name in settings.model_fields_set]
        taken += _WARPERS.values()
        kept = [p for p in logits_processor if p in own or type(p).__name__ not in taken]
        greedy = copy.copy(generation_config)
        greedy.do_sample = False
        return model._sample(
            input_ids,
            logits_processor=type(logits_processor)([*kept, draw]),
            stopping_criteria=_stopping(stopping_criteria, settings, input_ids.shape[1]),
            generation_config=greedy,
            synced_gpus=bool(call.get("synced_gpus")),
            streamer=call.get("streamer"),
            **model_kwargs,
        )

    return generate


def logits_processor(
    stages: Sequence[LogitsFunction] | Callable[[Tensor], Sequence[LogitsFunction]],
) -> Callable[[Tensor, Tensor], Tensor]:
    """`stages` as an ordinary logits processor. For history, pass a function of `input_ids`."""
    if isinstance(stages, Stage) or not callable(stages):
        check_list("stages", stages)

    def process(input_ids: Tensor, scores: Tensor) -> Tensor:
        chain = stages(input_ids) if callable(stages) else stages
        # Only a coin may move torch's generator, so that other stages leave the draws as they are.
        seed = None if any(getattr(stage, "is_random", False) for stage in chain) else 0
        return run_stages(start(scores, seed), chain)[0].processed()

    return process


def only(token_ids: Tensor, scores: Tensor) -> Tensor:
    """Scores that leave greedy search no choice but `token_ids`."""
    return torch.full_like(scores, -torch.inf).scatter_(1, token_ids[:, None], 0)


class _Draw:
    """The last logits processor. The first logits tell it the vocabulary and the device."""

    def __init__(
        self,
        params: SamplingParams,
        seeds: Sequence[int] | None,
        config: Any,
        mask: Tensor | None,
        options: Mapping[str, Any],
    ) -> None:
        self.params, self.seeds, self.config, self.mask = params, seeds, config, mask
        self.options = {"order": "transformers", **options}
        self.sampler: Sampler | None = None

    def __call__(self, input_ids: Tensor, scores: Tensor) -> Tensor:
        if self.sampler is None:
            self.sampler = self._start(input_ids, scores)
        out = self.sampler(scores, list(range(len(scores))))
        if not out.valid.all():
            row = int(out.valid.int().argmin())
            raise ValueError(
                f"Row {row} has no token to draw: its logits hold NaN, or none is left."
            )
        return only(out.token_ids, scores)

    def _start(self, input_ids: Tensor, scores: Tensor) -> Sampler:
        copies = self.config.num_return_sequences or 1
        prompts = len(input_ids) // copies
        seeds = [self.params.seed] * prompts if self.seeds is None else list(self.seeds)
        if len(seeds) != prompts:
            raise ValueError(
                f"seeds must have one for each of {prompts} prompts, but has {len(seeds)}."
            )
        eos = self.config.eos_token_id
        sampler = Sampler(
            scores.shape[1],
            max_requests=len(input_ids),
            max_length=max(
                self.config.max_length, input_ids.shape[1] + (self.params.max_tokens or 0)
            )
            + 2,
            device=scores.device,
            eos_token_ids=[] if eos is None else torch.as_tensor(eos).flatten().tolist(),
            **self.options,
        )
        for first, seed in zip(range(0, len(input_ids), copies), seeds, strict=True):
            prompt = input_ids[first]
            if self.mask is not None and self.mask.shape == input_ids.shape:
                prompt = prompt[self.mask[first] != 0]
            sampler.add(first, SamplingParams(**dict(self.params, seed=seed)), prompt)
            for row in range(first + 1, first + copies):
                sampler.fork(first, row)
        return sampler


def _call_of_generate(model: Any) -> dict[str, Any]:
    """The arguments of `generate` as its caller wrote them.

    A custom loop is handed neither the streamer nor which settings are mere defaults. The frame
    of the `no_grad` wrapper around `generate` has both.
    """
    from transformers import GenerationMixin

    wrapper = sys._getframe(3).f_locals
    if not wrapper.get("args") or wrapper["args"][0] is not model:
        raise RuntimeError(
            "sampling(...) must be called by model.generate, as its custom_generate."
        )
    bound = inspect.signature(GenerationMixin.generate).bind(*wrapper["args"], **wrapper["kwargs"])
    return {**bound.arguments, **bound.arguments.get("kwargs", {})}


def _chosen(model: Any, call: Mapping[str, Any]) -> set[str]:
    """The settings that the caller or the model's own config has set."""
    configs = [model.generation_config, call.get("generation_config")]
    named = {name for config in configs if config for name in config.to_diff_dict()}
    return named | call.keys()


def _refuse_unsupported(call: Mapping[str, Any], config: Any) -> None:
    if (config.num_beams or 1) > 1:
        raise ValueError(f"num_beams must be 1 with sampling_graph, but got {config.num_beams}.")
    for name in _UNSUPPORTED:
        if call.get(name) or getattr(config, name, None):
            raise ValueError(f"{name} is not supported with sampling_graph: leave it unset.")


def _merge(params: SamplingParams | None, config: Any, chosen: set[str]) -> SamplingParams:
    settings = {name: getattr(config, name, None) for name in _WARPERS if name in chosen}
    if not config.do_sample and (params is None or "do_sample" in chosen):
        settings = {"temperature": 0.0}
    given = (
        {} if params is None else {name: getattr(params, name) for name in params.model_fields_set}
    )
    return SamplingParams(**settings | given)


def _stopping(criteria: Any, params: SamplingParams, prompt_length: int) -> Any:
    from transformers import EosTokenCriteria, MaxLengthCriteria

    kept = [c for c in criteria if not (params.ignore_eos and isinstance(c, EosTokenCriteria))]
    if params.stop_token_ids:
        kept.append(EosTokenCriteria(list(params.stop_token_ids)))
    if params.max_tokens is not None:
        kept = [c for c in kept if not isinstance(c, MaxLengthCriteria)]
        kept.append(MaxLengthCriteria(prompt_length + params.max_tokens))
    return type(criteria)(kept)
