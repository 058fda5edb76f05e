"""Puts a `Sampler` behind transformers' continuous batching."""

import copy
import threading
from collections.abc import Mapping, Sequence
from typing import Any

from transformers import ContinuousBatchingConfig, ContinuousBatchingManager, ContinuousMixin

from sampling_graph import SamplingParams
from sampling_graph.compat.transformers._batch_draw import BatchDraw
from sampling_graph.compat.transformers._marking import new_sampler
from sampling_graph.compat.transformers._settings import (
    PENALTIES_OFF,
    WARPERS,
    check_list,
    check_params,
    check_prompt,
    check_seeds,
    given,
    merged,
    seed_or_random,
    token_list,
)

# A `Sampler` has room for this many tokens, over all its requests.
_MOST_TOKENS = 2**30


class _Prompt(list[int]):
    """`add_requests` sorts the prompts, so each has to carry its own seed."""

    seed: int | None = None


def with_sampler(model: Any, params: SamplingParams | None, options: Mapping[str, Any]) -> Any:
    """A shallow copy of `model`, whose managers are ours."""
    if not isinstance(model, ContinuousMixin):
        found = type(model).__name__
        raise TypeError(f"model must be a language model of transformers, but got {found}.")
    for name in filter(options.get, ("head", "max_kept", "return_kept")):
        raise ValueError(f"{name} is not supported with continuous batching: leave it unset.")
    twin, host = copy.copy(model), type(model)
    vars(twin).pop("_cached_continuous_batching_manager", None)

    def init_continuous_batching(
        generation_config: Any = None,
        continuous_batching_config: Any = None,
        workload_hints: Any = None,
    ) -> Any:
        if "_cached_continuous_batching_manager" in vars(twin):
            return host.init_continuous_batching(twin)
        config = generation_config or twin.generation_config
        batch_config = continuous_batching_config or config.continuous_batching_config
        batch_config = _in_step(batch_config or ContinuousBatchingConfig())
        requests = Requests(twin.config, config, params, options, batch_config.return_logprobs)
        manager = host.init_continuous_batching(
            twin, _handed_over(config), batch_config, workload_hints
        )
        # transformers has no way to choose the manager's class.
        manager.__class__, manager.requests = _Manager, requests
        manager.logit_processor.supported_keys["params"] = SamplingParams
        return manager

    def generate_batch(
        inputs: Sequence[Sequence[int]],
        generation_config: Any = None,
        *args: Any,
        seeds: Sequence[int] | None = None,
        **others: Any,
    ) -> Any:
        # transformers would only log an error from `add_request`, so these are checked now.
        prompts = [_Prompt(each) for each in inputs]
        for prompt in prompts:
            check_prompt(len(prompt))
        if seeds is not None:
            check_list("seeds", seeds)
            check_seeds(seeds, len(prompts))
            for prompt, seed in zip(prompts, seeds, strict=True):
                prompt.seed = SamplingParams(seed=seed).seed
        return host.generate_batch(twin, prompts, generation_config, *args, **others)

    twin.init_continuous_batching, twin.generate_batch = init_continuous_batching, generate_batch
    return twin


class Requests:
    """Completes and checks each request's settings, in the thread that submits it."""

    def __init__(
        self,
        model_config: Any,
        config: Any,
        params: SamplingParams | None,
        options: Mapping[str, Any],
        return_logprobs: bool = False,
    ) -> None:
        self.vocab: int = model_config.get_text_config().vocab_size
        self._config, self._params, self._lock = copy.copy(config), params, threading.Lock()
        self._return_logprobs = return_logprobs
        self._eos = [each for each in token_list(config.eos_token_id) if 0 <= each < self.vocab]
        self._options = {"order": "transformers", "max_logprobs": -1, "eos_token_ids": self._eos}
        if return_logprobs:
            self._options["logprobs_mode"] = "processed_logprobs"
        self._options |= options
        self._trial = self.new_sampler(1, "cpu")
        self.check(self.settings(None, {}))

    def new_sampler(self, size: int, device: Any) -> Any:
        sizes = {"max_requests": size, "max_length": _MOST_TOKENS // size, "device": device}
        return new_sampler(self.vocab, self._config.watermarking_config, **sizes, **self._options)

    def settings(self, params: SamplingParams | None, fields: Mapping[str, Any]) -> SamplingParams:
        """`fields` over `params`, over the settings for every request, over the config."""
        if params is not None:
            check_params(params)
        layers = [each for each in (self._params, params) if each is not None]
        chosen = {name: value for each in layers for name, value in given(each).items()}
        chosen |= {name: value for name, value in fields.items() if value is not None}
        own = (type(layers[-1]) if layers else SamplingParams)(**chosen)
        check_params(own)
        own_or_none = own if layers or chosen else None
        found = merged(own_or_none, lambda name: getattr(self._config, name), penalties=True)
        if self._return_logprobs and found.logprobs is None:
            return found.model_copy(update={"logprobs": 0})
        return found

    def check(self, params: SamplingParams, prompt_ids: Sequence[int] = ()) -> None:
        """Raise now what the `Sampler` would raise later, in the loop that serves everyone."""
        with self._lock:
            self._trial.add(0, params.model_copy(update={"seed": 0}), prompt_ids)
            self._trial.remove(0)


class _Manager(ContinuousBatchingManager):
    requests: Requests

    def add_request(
        self,
        input_ids: list[int],
        request_id: str | None = None,
        max_new_tokens: int | None = None,
        streaming: bool = False,
        record_timestamps: bool = False,
        eos_token_id: int | list[int] | None = None,
        params: SamplingParams | None = None,
        **fields: Any,
    ) -> str | None:
        """As transformers' own, with `params` or any of their fields."""
        check_prompt(len(input_ids))
        own = self.requests.settings(params, {"seed": getattr(input_ids, "seed", None)} | fields)
        eos = self.generation_config.eos_token_id if eos_token_id is None else eos_token_id
        ends = [] if own.ignore_eos else token_list(eos)
        ends = [*own.stop_token_ids, *(each for each in ends if 0 <= each < self.requests.vocab)]
        # With its seed fixed here, every rank of a tensor-parallel model draws the same tokens.
        own = own.model_copy(update={"seed": seed_or_random(own.seed), "stop_token_ids": ends})
        self.requests.check(own, input_ids)
        limit = own.max_tokens or max_new_tokens
        return super().add_request(
            input_ids, request_id, limit, streaming, record_timestamps, ends, params=own
        )

    def _build_cache_and_batch_processor(self, *args: Any) -> Any:
        processor = super()._build_cache_and_batch_processor(*args)
        size, device = processor.cb_config.max_requests_per_batch, self.model.device
        sampler = self.requests.new_sampler(size, device)
        processor.draw = BatchDraw(processor, sampler, self.requests.vocab)
        return processor

    def _generation_loop_body(self, batch_processor: Any, bootstrapping: bool) -> bool:
        batch_processor.draw.forget_ended()
        return super()._generation_loop_body(batch_processor, bootstrapping)


def _in_step(config: Any) -> Any:
    """Asynchronous batching schedules the next step before it knows this one's tokens."""
    if config.use_async_batching:
        raise ValueError("use_async_batching must not be True with sampling_graph: leave it unset.")
    config = copy.copy(config)
    config.use_async_batching = False
    return config


def _handed_over(config: Any) -> Any:
    """Leave transformers' processors nothing to do that the `Sampler` now does."""
    config = copy.copy(config)
    for name in (*WARPERS, *PENALTIES_OFF, "watermarking_config", "renormalize_logits"):
        setattr(config, name, None)
    return config
