"""A replacement for `vllm.v1.sample.sampler.Sampler`."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal

import torch
from torch import Tensor

import sampling_graph as sg
from sampling_graph.compat.vllm._groups import padded
from sampling_graph.compat.vllm._outputs import (
    LogprobsTensors,
    SamplerOutput,
    logprobs_tensors,
    sampler_output,
)

_MODES = "raw_logprobs", "raw_logits", "processed_logprobs", "processed_logits"
# Below this temperature, vLLM and `sg.Temperature` both take the argmax.
_GREEDY = 1e-5
# These processors are always loaded, and the attribute is empty while no request uses one. To skip
# them then spares a float32 copy of the logits. A subclass may do more, so names match exactly.
_BUILTIN = "vllm.v1.sample.logits_processor.builtin"
_MIN_P = f"{_BUILTIN}.MinPLogitsProcessor"
_USERS = {
    _MIN_P: "min_p_count",
    f"{_BUILTIN}.LogitBiasLogitsProcessor": "biases",
    f"{_BUILTIN}.MinTokensLogitsProcessor": "min_toks",
    "sampling_graph.compat.vllm._processor.LogitsProcessor": "_requests",
}


class Sampler(torch.nn.Module):
    """vLLM's V1 sampler: the same metadata, order of stages and results.

    Args:
        logprobs_mode: Report logprobs or logits, from before the stages (raw) or after them.
        use_fp64_gumbel: Kept for vLLM's rejection sampler. Our noise has 64 bits either way.
        compile: Has no effect: a step is a plain call, which compiles nothing.
    """

    def __init__(
        self,
        logprobs_mode: str = "raw_logprobs",
        use_fp64_gumbel: bool = False,
        *,
        compile: bool | Literal["background"] = "background",
    ) -> None:
        super().__init__()
        if isinstance(compile, str) and compile != "background":
            raise ValueError(f"compile must be 'background', True or False, but got {compile!r}.")
        self.logprobs_mode, self.use_fp64_gumbel = _checked(logprobs_mode), use_fp64_gumbel

    def forward(
        self,
        logits: Tensor,
        sampling_metadata: Any,
        predict_bonus_token: bool = False,
        logprobs_mode_override: str | None = None,
    ) -> SamplerOutput:
        """Draw i32[batch, 1] tokens from float[batch, vocab], which is not modified."""
        metadata, mode = sampling_metadata, _checked(logprobs_mode_override or self.logprobs_mode)
        if not isinstance(logits, Tensor) or logits.ndim != 2:
            found = list(logits.shape) if isinstance(logits, Tensor) else type(logits).__name__
            raise ValueError(f"logits must be a [batch, vocab] tensor, but got {found}.")
        edited, edits = _edited(logits, metadata, predict_bonus_token)
        edited, edits, t, filters = _filtered(edited, edits, metadata)
        seed = 0 if metadata.all_greedy else _seeds(logits, metadata.generators)
        stages = [*edits, sg.Temperature(t), *filters]
        token_ids, report = sg.sample_with(edited, stages, seed=seed).token_ids, None
        if metadata.max_num_logprobs is not None or metadata.logprob_token_ids:
            if mode.startswith("processed"):
                # vLLM reports a greedy row's whole distribution.
                stages[len(edits)] = sg.Temperature(t.masked_fill(t < _GREEDY, 1))
                logits = sg.processed_logits(edited, stages, seed=0)
            report = self._logprobs(logits, token_ids, metadata, mode.endswith("logprobs"))
        return sampler_output(token_ids.int()[:, None], report)

    @staticmethod
    def compute_logprobs(logits: Tensor) -> Tensor:
        """f32[batch, vocab]: the log-softmax."""
        return logits.log_softmax(dim=-1, dtype=torch.float32)

    def gather_logprobs(
        self, logprobs: Tensor, num_logprobs: int, token_ids: Tensor
    ) -> LogprobsTensors:
        """The scores and ranks of `token_ids`, [batch], and the best `num_logprobs` of each row."""
        _check_count("num_logprobs", num_logprobs, 0, logprobs.shape[1])
        return _top(logprobs, token_ids, num_logprobs, normalise=False)

    def _logprobs(
        self, logits: Tensor, token_ids: Tensor, metadata: Any, normalise: bool
    ) -> LogprobsTensors:
        n, wanted = metadata.max_num_logprobs, metadata.logprob_token_ids
        if n is not None:
            _check_count("max_num_logprobs", n, -1, logits.shape[1])
        if not wanted and n != -1:
            return _top(logits, token_ids, n, normalise)
        scores = self.compute_logprobs(logits) if normalise else logits.to(torch.float32, copy=True)
        if not wanted:
            return logprobs_tensors(torch.empty(0), scores, torch.empty(0))
        lists = [wanted.get(row, ()) for row in range(len(logits))]
        listed = padded(lists, logits.device)[:, : max(map(len, lists))]
        ids = torch.cat([token_ids[:, None], listed], dim=1)
        values = scores.gather(1, ids.clamp(min=0)).masked_fill(ids < 0, -torch.inf)
        ranks = sg.prompt_logprobs(logits, token_ids).ranks
        return logprobs_tensors(ids.clamp(min=0).int(), values, ranks)


def _edited(raw: Tensor, metadata: Any, predict_bonus_token: bool) -> tuple[Tensor, list[sg.Stage]]:
    """Logits, and the stages that they still need before the temperature.

    They are copied only for code of vLLM's or of a plug-in's, which writes to them.
    """
    outputs = metadata.output_token_ids
    if outputs and predict_bonus_token and metadata.spec_token_ids:
        pairs = zip(outputs, metadata.spec_token_ids, strict=False)
        outputs = [[*output, *drafts] for output, drafts in pairs]
    logits, holder = raw, metadata.thinking_budget_state_holder
    if metadata.allowed_token_ids_mask is not None:
        logits = logits.masked_fill(metadata.allowed_token_ids_mask, -torch.inf)
    stages: list[sg.Stage] = []
    if metadata.bad_words_token_ids:
        stages.append(_bad_words(logits, metadata.bad_words_token_ids, outputs))
    if processors := _in_use(metadata.logitsprocs.non_argmax_invariant):
        logits, stages = _copy_after(stages, logits), []
        for processor in processors:
            logits = processor.apply(logits)
    if not metadata.no_penalties:
        stages.append(_penalties(logits, metadata, outputs))
    if holder is not None and holder.has_tracked_requests():
        drafts = metadata.spec_token_ids
        holder.update_state(metadata.output_token_ids, drafts, repeat_indices=None)
        return holder.apply_to_logits(_copy_after(stages, logits), predict_bonus_token, drafts), []
    return logits, stages


def _filtered(
    logits: Tensor, edits: list[sg.Stage], metadata: Any
) -> tuple[Tensor, list[sg.Stage], Tensor, list[sg.Stage]]:
    """Logits, and all that they still need: edits, a temperature and filters."""
    if metadata.all_greedy:
        return logits, edits, logits.new_zeros((), dtype=torch.float32), []
    if (t := metadata.temperature) is None:
        raise ValueError("temperature must be a tensor unless all_greedy, but got None.")
    filters: list[sg.Stage] = []
    processors = _in_use(metadata.logitsprocs.argmax_invariant)
    if [_name(each) for each in processors] == [_MIN_P]:
        filters.append(sg.MinP(processors[0].min_p.flatten()))
    elif processors:
        logits = _copy_after([*edits, sg.Temperature(t.masked_fill(t < _GREEDY, 1))], logits)
        edits, t = [], (t >= _GREEDY).float()
        for processor in processors:
            logits = processor.apply(logits)
    if metadata.top_k is not None:
        filters.append(sg.TopK(metadata.top_k))
    if metadata.top_p is not None:
        filters.append(sg.TopP(metadata.top_p))
    return logits, edits, t, filters


def _copy_after(stages: list[sg.Stage], logits: Tensor) -> Tensor:
    if not stages:
        return logits.to(torch.float32, copy=True)
    return sg.processed_logits(logits, stages, seed=0)


def _top(logits: Tensor, token_ids: Tensor, n: int, normalise: bool) -> LogprobsTensors:
    ids, values, ranks = sg.prompt_logprobs(logits, token_ids, n)
    if not normalise:
        values = logits.gather(1, ids).float().masked_fill(ranks[:, None] == 0, -torch.inf)
    return logprobs_tensors(ids.int(), values, ranks)


def _checked(mode: str) -> str:
    if mode not in _MODES:
        raise ValueError(f"logprobs_mode must be one of {', '.join(_MODES)}, but got {mode!r}.")
    return mode


def _check_count(name: str, n: int, low: int, high: int) -> None:
    if not low <= n <= high:
        raise ValueError(f"{name} must be in [{low}, {high}], but got {n}.")


def _name(processor: object) -> str:
    return f"{type(processor).__module__}.{type(processor).__qualname__}"


def _in_use(processors: Iterable[Any]) -> list[Any]:
    return [each for each in processors if getattr(each, _USERS.get(_name(each), "apply"), True)]


def _bad_words(
    logits: Tensor, words: Mapping[int, list[list[int]]], outputs: Sequence[list[int]]
) -> sg.BadWords:
    lists = [words.get(row, []) for row in range(len(logits))]
    count = max(1, *map(len, lists))
    flat = [word for each in lists for word in [*each, *[[]] * (count - len(each))]]
    table = padded(flat, logits.device).unflatten(0, (len(lists), count))
    latest = [outputs[row][-table.shape[2] :] if row in words else () for row in range(len(lists))]
    return sg.BadWords(padded(latest, logits.device), table)


def _penalties(logits: Tensor, metadata: Any, outputs: Sequence[list[int]]) -> sg.Penalties:
    if metadata.prompt_token_ids is None:
        raise ValueError("prompt_token_ids must be a tensor unless no_penalties, but got None.")
    names = "repetition_penalties", "frequency_penalties", "presence_penalties"
    strengths = [getattr(metadata, name) for name in names]
    return sg.Penalties(metadata.prompt_token_ids, padded(outputs, logits.device), *strengths)


def _seeds(logits: Tensor, generators: Mapping[int, torch.Generator]) -> Tensor:
    seeds = logits.new_empty(len(logits), dtype=torch.int64).random_()
    # Exactly one number for each step: the runner winds a generator back by that much when it
    # discards the token of a prompt that is only partly read.
    for row, generator in generators.items():
        seeds[row].random_(generator=generator)
    return seeds
