"""SGLang's sampling back end "sampling_graph". SGLang calls `register` as a plug-in."""

from functools import partial
from typing import Any

import torch
from sglang.srt.layers import sampler as theirs
from torch import Tensor

from sampling_graph.backends.leading import MAX_LEADING
from sampling_graph.compat.flashinfer._cuts import after, top_k_top_p
from sampling_graph.core.candidates import Candidates
from sampling_graph.numerics import noise
from sampling_graph.pipeline import start
from sampling_graph.runner import Mode, Runner
from sampling_graph.stages.shaping import Temperature
from sampling_graph.stages.truncation import MinP, TopK

__all__ = ["register"]


def register(compile: Mode = "background") -> None:
    """Offer `--sampling-backend sampling_graph` in this process. `compile` is as in `Sampler`."""
    theirs.register_sampler_backend("sampling_graph", partial(_Sampler, Runner(compile)))


class _Sampler(theirs.Sampler):
    """SGLang has applied its penalties, biases and grammars, and it packs the logprobs."""

    def __init__(self, run: Runner) -> None:
        super().__init__()
        self._run = run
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
        token_ids_logprobs: list[list[int]],
        positions: Tensor,
        *,
        logprob_logits: Tensor | None = None,
    ) -> Tensor:
        """i32[batch]. The logprobs and the sampling masks go into `logits_output`."""
        logits, info = logits_output.next_token_logits, sampling_info
        seeds = info.sampling_seeds
        seeds = noise.random_seeds(len(logits), logits.device) if seeds is None else seeds.clone()
        cuts = _cuts(info, slice(None))
        (token_ids,) = self._run(_draw, logits, seeds, positions.long().clone(), *cuts)
        self._sync_token_ids_across_tp(token_ids, info)

        if return_logprob:
            scores = logits if logprob_logits is None else logprob_logits
            if not (info.facts.all_greedy or theirs.SGLANG_RETURN_ORIGINAL_LOGPROB):
                scores = scores / info.temperatures
            self.output_logprob_processor.compute_logprobs(
                scores.log_softmax(dim=-1), top_logprobs_nums, token_ids_logprobs, token_ids
            ).write_output_to(logits_output)
        if (rows := info.sampling_mask_batch_indices) is not None:
            (probs,) = self._run(_probs, logits[rows], *_cuts(info, rows))
            logits_output.sampling_mask_output = self._build_sampling_mask_output(
                token_ids,
                theirs._SamplingMaskCapture(probs, None, None, rows),
                info.sampling_support_logprobs_capture_indices,
            )
        return token_ids


def _cuts(info: Any, rows: Any) -> tuple[Temperature, TopK | None, Tensor | None, MinP]:
    """Each in memory of its own: a graph would guard on the engine's table behind a view."""
    facts, k = info.facts, info.top_ks[rows].long()
    top_k = None
    if facts.need_top_k and not facts.all_greedy:
        is_small = facts.max_top_k is not None and facts.max_top_k <= MAX_LEADING
        top_k = TopK(k, facts.max_top_k if is_small else None)
    # SGLang marks a greedy row by a top-k of 1.
    t = info.temperatures[rows, 0].masked_fill(k == 1, 0)
    p = info.top_ps[rows].clone() if facts.need_top_p else None
    return Temperature(t), top_k, p, MinP(info.min_ps[rows].clone())


def _kept(
    whole: Candidates, heat: Temperature, top_k: TopK | None, p: Tensor | None, min_p: MinP
) -> Candidates:
    """SGLang's top-p is a share of the whole row, and not of what top-k keeps."""
    kept = after(whole, heat)
    if p is not None:
        kept = top_k_top_p(kept, TopK(0) if top_k is None else top_k, p, "joint")
    elif top_k is not None:
        kept = after(kept, top_k)
    return after(kept, min_p)


def _draw(logits: Tensor, seeds: Tensor, positions: Tensor, *cuts: Any) -> Tensor:
    return _kept(start(logits, seeds, positions), *cuts).draw()[:, 0].to(torch.int32)


def _probs(logits: Tensor, *cuts: Any) -> Tensor:
    return _kept(start(logits), *cuts).probs()
