"""TRL's `GRPOTrainer`, whose rollouts our sampler draws, and whose loss replays the kept sets."""

import copy
import warnings
from itertools import pairwise
from typing import Any

import torch
import trl
from torch import Tensor
from trl.trainer.utils import add_fused_lm_head

from sampling_graph import Head, KeptIds, SamplingParams
from sampling_graph.compat.transformers import sampling

__all__ = ["GRPOTrainer"]

# TRL scores `softmax(logits / temperature)` over the kept set, which these would not follow.
_NOT_REPLAYED = (
    *("repetition_penalty", "frequency_penalty", "presence_penalty", "dry_multiplier"),
    *("logit_bias", "sequence_bias", "dynatemp_min", "dynatemp_max", "smoothing_factor", "skew"),
    *("adaptive_target", "ras_window"),
)
_NEUTRAL: dict[str, Any] = {
    "repetition_penalty": 1,
    "encoder_repetition_penalty": 1,
    "guidance_scale": 1,
}
_NEUTRAL |= dict.fromkeys(["sequence_bias", "exponential_decay_length_penalty"])
_MANY_IDS = 2**27
_RATIO = "sampling/replay_ratio"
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
        self._check_generation_config()
        self._sampling = SamplingParams.model_copy(params, update={"logprobs": 0})
        # The float32 head is a hook of TRL's own, which `Head.of` would refuse.
        if not self.args.cast_lm_head_to_fp32:
            self._score_as_drawn(self.model, outputs=("log_probs", "entropy"))
            if self.ref_model is not None:
                self._score_as_drawn(self.accelerator.unwrap_model(self.ref_model))

    def _check_generation_config(self) -> None:
        """`generate` takes from the model's own config whatever the trainer's leaves at None."""
        for name, neutral in (_NEUTRAL | {"temperature": self.temperature}).items():
            value, source = getattr(self.generation_config, name), ""
            if value is None:
                value = getattr(self.model.generation_config, name, None)
                source = "" if value is None else " in model.generation_config"
            if value is None and name == "temperature":
                value = 1.0
            if value not in (None, neutral):
                raise ValueError(
                    f"{name} must be {neutral}, as a kept set cannot replay another value, but is "
                    f"{value}{source}."
                )

    def _score_as_drawn(self, model: Any, **options: Any) -> None:
        """TRL takes the scale and the cap from names in the config. Give it the model's own."""
        model = model.get_base_model() if hasattr(model, "get_base_model") else model
        try:
            head = Head.of(model)
        except ValueError as error:
            return warnings.warn(
                f"TRL may not score tokens as they were drawn, so watch {_RATIO}: {error}",
                stacklevel=3,
            )
        settings = vars(model.config.get_text_config())
        before = dict(settings)
        settings.update(logit_scale=head.scale, final_logit_softcapping=head.softcap)
        try:
            add_fused_lm_head(model, temperature=self.temperature, **options)
        finally:
            settings.clear()
            settings.update(before)

    def _get_per_token_logps_and_entropies(self, *args: Any, **kwargs: Any) -> Any:
        scores = super()._get_per_token_logps_and_entropies(*args, **kwargs)
        self._last_logprobs = scores[0].detach()
        return scores

    def _compute_loss(self, model: Any, inputs: dict[str, Any]) -> Any:
        loss = super()._compute_loss(model, inputs)
        # TRL keeps the old logprobs whenever the weights may have moved since the rollout.
        logprobs = inputs.get("old_per_token_logps", self._last_logprobs)
        is_drawn = (inputs["completion_mask"] * inputs.get("tool_mask", 1)).bool()
        self._log_ratios((logprobs - inputs["sampling_per_token_logps"])[is_drawn].exp())
        return loss

    def _log_ratios(self, ratios: Tensor) -> None:
        # Every process must take part in the gather, even one with no token.
        ratios = self.accelerator.pad_across_processes(ratios, pad_index=-1)
        ratios = self.accelerator.gather(ratios)
        ratios, metrics = (
            ratios[ratios != -1],
            self._metrics["train" if self.model.training else "eval"],
        )
        for name in ("min", "mean", "max") if len(ratios) else ():
            metrics[f"{_RATIO}/{name}"].append(getattr(ratios, name)().item())

    def _generate_single_turn(self, *args: Any, **kwargs: Any) -> tuple[Any, Any, Any]:
        """TRL's own, but for the call of `generate` in it."""
        self._check_generation_config()
        model, results = self.accelerator.unwrap_model(self.model_wrapped), []
        plain, own = model.generate, vars(model).get("generate")

        def generate(*args: Any, **kwargs: Any) -> Any:
            recipe = sampling(
                self._sampling, logprobs_mode="processed_logprobs", max_kept=64, return_kept=True
            )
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
