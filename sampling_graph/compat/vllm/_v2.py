"""A replacement for `vllm.v1.worker.gpu.sample.sampler.Sampler`, the V2 runner's."""

import copy
import logging
from inspect import signature
from typing import Any

import numpy as np
import torch
import vllm
from torch import Tensor
from vllm.v1.outputs import LogprobsTensors
from vllm.v1.watermarking.gpu_sampler import GPUWatermarkSampler
from vllm.v1.worker.gpu.sample import sampler as theirs
from vllm.v1.worker.gpu.sample.logits_processor import LogitsContext
from vllm.v1.worker.gpu.sample.states import SamplingStates

import sampling_graph as sg
from sampling_graph.compat.vllm._groups import Group, places_by_params
from sampling_graph.compat.vllm._mirror import MAX_TOKENS, Mirror
from sampling_graph.compat.vllm._processor import LogitsProcessor
from sampling_graph.compat.vllm._settings import (
    PENALTIES,
    STATEFUL_KEYS,
    is_stateful,
    params_of,
    read_extras,
)

# The arguments that follow the logits in `sample` and `apply_sampling_params`.
_LAYOUT = ["expanded_idx_mapping", "idx_mapping", "idx_mapping_np", "pos", "input_ids"]
_LAYOUT += ["expanded_local_pos", "seq_lens_upper_bound_np"]

_logger = logging.getLogger(__name__)


def install(runner: Any) -> None:
    """Put our sampler in place in a V2 model runner that has loaded its model."""
    if runner.sampler is None or isinstance(runner.sampler, Sampler):
        return
    kinds = {theirs.Sampler: Sampler, GPUWatermarkSampler: WatermarkSampler}
    if type(runner.sampler) not in kinds:
        raise ValueError(
            f"worker_cls replaces vLLM's own samplers, but this engine has "
            f"{type(runner.sampler).__name__}. A model with a sampler of its own and the CPU "
            "runner without Triton are not supported."
        )
    runner.sampler = kinds[type(runner.sampler)](runner.sampler, runner.vllm_config)
    if runner.rejection_sampler is not None:
        runner.rejection_sampler.sampler = runner.sampler


class _Settings(SamplingStates):
    """vLLM's table of settings. It applies none of them, and so asks for no copy of the logits."""

    def __init__(self, states: Any) -> None:
        self.__dict__.update(vars(states))
        self.changes_logits = np.zeros(self.max_num_reqs, dtype=bool)

    def add_request(self, req_idx: int, sampling_params: Any) -> bool:
        self.changes_logits[req_idx] = super().add_request(req_idx, sampling_params)
        return False

    def masks_logits(self, req_idx: int) -> bool:
        return False

    def apply_temperature(self, *args: Any) -> None:
        pass

    def apply_min_p(self, *args: Any) -> None:
        pass


class Sampler(theirs.Sampler):
    """Takes over the state of `sampler`. vLLM still applies its biases, masks and thinking budget.

    Where every token is our draw and nothing reads the processed logits, a `Mirror` does the rest.
    In any other engine vLLM keeps the tokens and applies the penalties, and we make plain calls.
    """

    def __init__(self, sampler: Any, vllm_config: Any) -> None:
        self.__dict__.update(vars(sampler))
        self.sampling_states = _Settings(sampler.sampling_states)
        # Our own processor may be loaded too, so that the server checks each request.
        others = [x for x in sampler.logits_processors if not isinstance(x, LogitsProcessor)]
        self.logits_processors, states = others, self.req_states
        speculation = vllm_config.speculative_config
        self._most_drafts = 0 if speculation is None else speculation.num_speculative_tokens
        has_other_tokens = speculation is not None or self.trace_replay_state is not None
        reads_processed = self.return_sampling_mask or self.logprobs_mode.startswith("processed")
        fits = states.max_num_reqs * (states.max_model_len + 1) <= MAX_TOKENS
        watermark = _as_ours(config := vllm_config.watermark_config)
        self._mirror = None
        if fits and not (has_other_tokens or reads_processed) and (watermark or not config):
            self._mirror = Mirror(states, watermark)
        # A plug-in expects to see the logits after the penalties.
        has_plugin = any(not type(x).__module__.startswith("vllm.") for x in others)
        self._takes_penalties = self._mirror is not None and not has_plugin
        # For plain calls: the requests that need more than vLLM's filters, and each one's state.
        self._extras: dict[int, sg.SamplingParams] = {}
        self._state = torch.zeros(states.max_num_reqs, dtype=torch.float32, device=states.device)
        self._is_scoring = False

    def add_request(self, req_idx: int, sampling_params: Any) -> None:
        request, extras = copy.copy(sampling_params), self._read(sampling_params)
        for name, off in PENALTIES.items() if self._takes_penalties else ():
            if (value := getattr(request, name)) != off:
                extras[name] = value if off == 0 else min(max(value, 1e-30), 1e30)
                extras["order"] = "penalties", "sequence_bias", "dry"
                setattr(request, name, off)
        super().add_request(req_idx, request)

        states = self.sampling_states
        params = params_of(request, extras)
        self._extras.pop(req_idx, None)
        if extras:
            self._extras[req_idx] = params
        if is_stateful(params):
            first = 2 * params.mirostat_tau if params.mirostat_mode else params.adaptive_target
            self._state[req_idx].fill_(first)
        if self._mirror is not None:
            self._mirror.add(req_idx, params, int(states.seeds.np[req_idx]), request.watermarking)
        if hasattr(self, "may_mask_logits"):
            masks = SamplingStates.masks_logits(states, req_idx)
            self.may_mask_logits[req_idx] |= masks or bool(extras)

    def __call__(self, logits: Tensor, input_batch: Any) -> Any:
        n, listed = self.get_logprobs_dims(input_batch.idx_mapping_np) or (None, 0)
        if n is None or listed or self.logprobs_mode != "raw_logprobs":
            return super().__call__(logits, input_batch)
        self._is_scoring = True
        try:
            out = super().__call__(logits, input_batch)
        finally:
            self._is_scoring = False
        scores = sg.prompt_logprobs(logits, out.sampled_token_ids[:, 0], min(n, logits.shape[1]))
        out.logprobs_tensors = LogprobsTensors(*scores)
        return out

    def get_logprobs_dims(self, *args: Any, **kwargs: Any) -> Any:
        """None during a step whose logprobs are ours, so that vLLM does not work them out too."""
        return None if self._is_scoring else super().get_logprobs_dims(*args, **kwargs)

    def sample(
        self, logits: Tensor, *layout: Any, return_logprobs: bool = False
    ) -> tuple[Tensor, Tensor]:
        """The tokens, i64[rows], and the processed logits if anything is going to read them."""
        logits, ctx = self._edited(logits, *layout)
        if self._mirror is not None:
            return self._mirror.draw(logits, ctx), logits
        return self._draw(logits, ctx)

    def apply_sampling_params(self, logits: Tensor, *layout: Any) -> Tensor:
        """The processed logits, against which vLLM's rejection sampler verifies drafts."""
        return self._processed(*self._edited(logits, *layout), vllm_draws=True)

    def _draw(self, logits: Tensor, ctx: Any) -> tuple[Tensor, Tensor]:
        processed = self._processed(logits, ctx, vllm_draws=False)
        states, slots = self.sampling_states, ctx.expanded_idx_mapping
        t = (states.temperature.gpu[slots] > 0).float()
        out = sg.sample(processed, t, seed=states.seeds.gpu[slots], position=ctx.pos)
        return out.token_ids, processed

    def _read(self, request: Any) -> dict[str, Any]:
        extras, problems = read_extras(request)
        for problem in problems:
            _logger.error("A setting in extra_args is ignored. %s", problem)
        return extras

    def _edited(self, logits: Tensor, *layout: Any) -> tuple[Tensor, Any]:
        """The logits after vLLM's own edits, and the layout of their rows by name."""
        ctx = LogitsContext(**dict(zip(_LAYOUT, layout, strict=True)))
        return super().apply_sampling_params(logits, *layout, skip_top_k_top_p=True), ctx

    def _processed(self, logits: Tensor, ctx: Any, vllm_draws: bool) -> Tensor:
        """vLLM leaves a greedy row whole, and takes its argmax later."""
        states, slots, on_host = self.sampling_states, ctx.expanded_idx_mapping, ctx.idx_mapping_np
        asking = places_by_params(self._extras, on_host.tolist(), logits.shape[1])
        if not (asking or states.changes_logits[on_host].any()):
            return logits
        t = states.temperature.gpu[slots]
        stages = [sg.Temperature(t.where(t > 0, 1)), sg.MinP(states.min_p.gpu[slots])]
        stages += [sg.TopK(states.top_k.gpu[slots]), sg.TopP(states.top_p.gpu[slots])]
        processed = sg.processed_logits(logits, stages, seed=0)
        for params, places in asking:
            group = Group(params, places, ctx, self.req_states, self._most_drafts)
            seeds, state = states.seeds.gpu[group.slots], self._state[group.slots]
            if not (is_stateful(params) and vllm_draws):
                processed[group.rows] = group.processed(logits, seeds, state)
            if is_stateful(params):
                drawn, self._state[group.slots] = group.drawn(logits, seeds, state)
                if vllm_draws:
                    # The state has learnt from our token, so vLLM must be left no other.
                    only = processed.new_full((*drawn.shape, logits.shape[1]), -torch.inf)
                    processed[group.rows] = only.scatter_(2, drawn[..., None], 0)
        return processed


class WatermarkSampler(Sampler, GPUWatermarkSampler):
    """Where there is no `Mirror` to mark the text, vLLM's code marks our processed logits."""

    def _draw(self, logits: Tensor, ctx: Any) -> tuple[Tensor, Tensor]:
        processed = self._processed(logits, ctx, vllm_draws=True)
        rows = ctx.expanded_idx_mapping, ctx.idx_mapping_np, ctx.pos
        # No top-k and no top-p. The flags after those, whose number varies by version, are off.
        flags = [False] * (len(signature(self._sample_random).parameters) - 6)
        return self._sample_random(processed, *rows, None, None, *flags)

    def _read(self, request: Any) -> dict[str, Any]:
        extras = super()._read(request)
        # These would draw the token themselves, and so leave the text unmarked.
        for key in STATEFUL_KEYS & extras.keys() if self._mirror is None else ():
            if request.watermarking:
                _logger.error("%s in extra_args is ignored: this watermark makes the draw.", key)
                del extras[key]
        return extras


def _as_ours(config: Any) -> sg.Watermark | None:
    """None unless `sg.Watermark` gives the tokens that vLLM would for this `WatermarkConfig`."""
    # Before 0.34, vLLM also marked the first tokens, whose context is incomplete.
    if config is None or vllm.__version_tuple__[:2] < (0, 34) or config.context_width > 64:
        return None
    search = config.deduplicate_contexts, config.deduplicate_contexts_max_history
    if (config.algorithm, config.prf, *search) != ("gumbel", "philox", "single_turn", 8192):
        return None
    return sg.Watermark(None, config.key, scheme="vllm", context_width=config.context_width)
