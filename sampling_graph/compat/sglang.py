"""SGLang's sampling back end "sampling_graph". SGLang calls `register` as a plug-in."""

from collections.abc import Callable, Sequence
from typing import Any, Literal

import torch
from sglang.srt.layers import sampler as theirs
from sglang.srt.plugins.hook_registry import HookRegistry, HookType
from sglang.srt.utils.device import async_h2d
from torch import Tensor

import sampling_graph as sg
from sampling_graph.compat._jointly import Jointly
from sampling_graph.stages import Candidates

__all__ = ["register"]

_NAME = "sampling_graph"
_WATERMARK_CHECK = "sglang.srt.arg_groups.validation_hook.check_watermark_server_args"


def register(compile: bool | Literal["background"] = "background") -> None:
    """Offer `--sampling-backend sampling_graph` in this process. `compile` changes nothing."""
    if isinstance(compile, str) and compile != "background":
        raise ValueError(f"compile must be 'background', True or False, but got {compile!r}.")
    theirs.register_sampler_backend(_NAME, _Sampler)
    HookRegistry.register(_WATERMARK_CHECK, _allow_watermarks, HookType.AROUND)


def _allow_watermarks(check: Callable[[Any], None], server_args: Any) -> None:
    """Run SGLang's checks of `--enable-watermark`, with our back end counted as one of its own.

    SGLang marks the logits before it calls a sampler, so any back end that draws from them as its
    own do keeps the mark.
    """
    from sglang.srt.arg_groups import validation_hook

    built_in = validation_hook.BUILT_IN_SAMPLING_BACKENDS
    validation_hook.BUILT_IN_SAMPLING_BACKENDS = built_in | {_NAME}
    try:
        check(server_args)
    finally:
        validation_hook.BUILT_IN_SAMPLING_BACKENDS = built_in


class _Sampler(theirs.Sampler):
    """SGLang has already applied its penalties, grammars, biases and watermark to the logits."""

    def __init__(self) -> None:
        super().__init__()
        if self.rl_on_policy_target is not None:
            raise ValueError(
                "rl_on_policy_target must be None with the back end sampling_graph, whose logprobs "
                f"are not rounded as a trainer's are, but got {self.rl_on_policy_target!r}."
            )

    def forward(
        self,
        logits_output: Any,
        sampling_info: Any,
        return_logprob: bool,
        top_logprobs_nums: list[int],
        token_ids_logprobs: list[Any],
        positions: Tensor,
        *,
        logprob_logits: Tensor | None = None,
    ) -> Tensor:
        """i32[batch]. The logprobs and the sampling masks go into `logits_output`."""
        logits, info = logits_output.next_token_logits, sampling_info
        stages, seeds = _stages(info, slice(None)), info.sampling_seeds
        token_ids = sg.sample_with(logits, stages, seed=seeds, position=positions).token_ids.int()
        self._sync_token_ids_across_tp(token_ids, info)

        if return_logprob:
            is_raw = info.facts.all_greedy or theirs.SGLANG_RETURN_ORIGINAL_LOGPROB
            _write_logprobs(
                logits_output,
                logits if logprob_logits is None else logprob_logits,
                None if is_raw else info.temperatures[:, 0],
                token_ids,
                top_logprobs_nums,
                token_ids_logprobs,
            )
        if (rows := info.sampling_mask_batch_indices) is not None:
            probs = sg.query(_probs, logits, _stages(info, rows), rows=rows)
            logits_output.sampling_mask_output = self._build_sampling_mask_output(
                token_ids,
                theirs._SamplingMaskCapture(probs, None, None, rows),
                info.sampling_support_logprobs_capture_indices,
            )
        return token_ids


def _stages(info: Any, rows: Any) -> list[sg.Stage]:
    """The same three for every batch, since a row skips the filters that it does not use."""
    k = info.top_ks[rows]
    # SGLang marks a greedy row by a top-k of 1.
    t = info.temperatures[rows, 0].masked_fill(k == 1, 0)
    return [sg.Temperature(t), Jointly(k, info.top_ps[rows]), sg.MinP(info.min_ps[rows])]


def _probs(after: Sequence[Candidates]) -> Tensor:
    return after[-1].probs()


def _write_logprobs(
    output: Any,
    logits: Tensor,
    temperatures: Tensor | None,
    token_ids: Tensor,
    top_counts: list[int],
    requested: list[Any],
) -> None:
    """Those of the drawn tokens, of the likeliest and of the `requested`, before any filter."""
    # An entry of another type is None, or lists ids for the positions of a prompt.
    lists = [each if isinstance(each, list) else [] for each in requested]
    ids = token_ids.long()[:, None]
    if any(lists):
        # Each width is recorded anew, so only powers of two are used.
        width = 1 << (max(map(len, lists)) - 1).bit_length()
        table = [each + [-1] * (width - len(each)) for each in lists]
        ids = torch.cat([ids, async_h2d(table, dtype=torch.int64, device=ids.device)], dim=1)
    n = max(top_counts, default=0)
    values, *top = sg.query(_logprobs, logits, [], temperatures, ids, n)

    output.next_token_logprobs = values[:, 0].contiguous()
    if n > 0:
        output.next_token_top_logprobs_idx = _cut(top[0], top_counts)
        output.next_token_top_logprobs_val = _cut(top[1], top_counts)
    if any(each is not None for each in requested):
        output.next_token_token_ids_logprobs_idx = lists
        output.next_token_token_ids_logprobs_val = _cut(values[:, 1:], [*map(len, lists)])


def _logprobs(
    after: Sequence[Candidates], temperatures: Tensor | None, ids: Tensor, n: int
) -> tuple[Tensor, ...]:
    """Those of `ids`, and then the ids and the logprobs of the `n` likeliest."""
    whole = after[0] if temperatures is None else after[0].scaled(temperatures[:, None])

    def scored(ids: Tensor) -> Tensor:
        # SGLang reports the lowest float in place of `-inf`, which JSON cannot hold.
        lowest = torch.finfo(torch.float32).min
        return whole.logprobs(ids).clamp(min=lowest).where(whole.valid, lowest)

    if n == 0:
        return (scored(ids),)
    likeliest = whole.ranked_ids(n)
    return scored(ids), likeliest, scored(likeliest)


def _cut(rows: Tensor, lengths: Sequence[int]) -> list[Tensor]:
    return [row[:length] for row, length in zip(rows, lengths, strict=True)]
