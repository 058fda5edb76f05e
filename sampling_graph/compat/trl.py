"""TRL's `GRPOTrainer`, whose rollouts our sampler draws, and whose loss replays the kept sets."""

import copy
import warnings
from itertools import pairwise
from typing import Any

import torch
import trl

from sampling_graph.compat.transformers import sampling
from sampling_graph.kept import KeptIds
from sampling_graph.requests.params import SamplingParams

__all__ = ["GRPOTrainer"]

# TRL scores `softmax(logits / temperature)` over the kept set, which these would not follow.
_NOT_REPLAYED = (
    *("repetition_penalty", "frequency_penalty", "presence_penalty", "dry_multiplier"),
    *("logit_bias", "sequence_bias", "dynatemp_min", "dynatemp_max", "smoothing_factor", "skew"),
    "adaptive_target",
)
_NEUTRAL: dict[str, Any] = {
    "repetition_penalty": 1,
    "encoder_repetition_penalty": 1,
    "guidance_scale": 1,
}
_NEUTRAL |= dict.fromkeys(["sequence_bias", "exponential_decay_length_penalty"])
_MANY_IDS = 2**27
_FROM_CONFIG = "temperature", "seed", "max_tokens", "stop_token_ids", "ignore_eos", "logprobs"


class GRPOTrainer(trl.GRPOTrainer):
    """It takes TRL's arguments, and `sampling`: filters beyond those of the `GRPOConfig`."""

    def __init__(self, *args: Any, sampling: SamplingParams | None = None, **kwargs: Any) -> None:
        params = SamplingParams() if sampling is None else sampling
        if not isinstance(params, SamplingParams):
            raise TypeError(f"sampling must be SamplingParams, but got {type(params).__name__}.")
        given = params.model_dump(exclude_defaults=True)
        for name in given.keys() & _NOT_REPLAYED:
            raise ValueError(
                f"sampling.{name} must be off, since a kept set cannot replay it, but is "
                f"{given[name]}."
            )
        for name in params.model_fields_set.intersection(_FROM_CONFIG):
            raise ValueError(f"sampling.{name} must be unset, since the GRPOConfig decides it.")
        super().__init__(*args, **kwargs)
        if self.use_vllm or self.use_transformers_continuous_batching or self.rollout_func:
            raise ValueError(
                "use_vllm, use_transformers_continuous_batching and rollout_func must be off, "
                "since each draws the rollouts without our sampler."
            )
        for name, neutral in (_NEUTRAL | {"temperature": self.temperature}).items():
            if (value := getattr(self.generation_config, name)) not in (None, neutral):
                raise ValueError(
                    f"{name} must be {neutral}, as a kept set cannot replay another value, but is "
                    f"{value}."
                )
        self._sampling = SamplingParams.model_copy(params, update={"logprobs": 0})

    def _generate_single_turn(self, *args: Any, **kwargs: Any) -> tuple[Any, Any, Any]:
        """TRL's own, but for the call of `generate` in it."""
        model, results = self.accelerator.unwrap_model(self.model_wrapped), []
        plain, own = model.generate, vars(model).get("generate")
        options = {"logprobs_mode": "processed_logprobs", "max_kept": 64, "return_kept": True}

        def generate(*args: Any, **kwargs: Any) -> Any:
            recipe = sampling(self._sampling, None, **options)
            config = kwargs["generation_config"] = copy.copy(kwargs["generation_config"])
            config.return_dict_in_generate = True
            results.append(plain(*args, **kwargs, custom_generate=recipe))
            return results[0].sequences

        model.generate = generate
        try:
            completions, _, _ = super()._generate_single_turn(*args, **kwargs)
        finally:
            del model.generate
            if own is not None:
                model.generate = own
        (result,) = results
        values = result["logprobs"].values[..., 0].tolist()
        logprobs = [row[: len(ids)] for row, ids in zip(values, completions, strict=True)]
        return completions, logprobs, self._supports(result["kept"], completions)

    def _supports(self, kept: KeptIds, completions: list[list[int]]) -> list[Any] | None:
        """The kept ids of each token of each completion, or None if no token was ever dropped."""
        vocab = self.model.get_output_embeddings().out_features
        if torch.all(kept.counts == vocab):
            return None
        if kept.counts.numel() * (widest := int(kept.counts.max())) > _MANY_IDS:
            warnings.warn(
                f"A step kept {widest} tokens, and TRL pads every kept set to the widest, which "
                "takes gigabytes. Set top_k, even to a large value such as 1000.",
                stacklevel=2,
            )
        supports = []
        for row, completion in enumerate(completions):
            ids, offsets = kept.take((row, slice(len(completion)))).to_offsets()
            listed = ids.tolist()
            supports.append([listed[start:end] for start, end in pairwise(offsets.tolist())])
        return supports
