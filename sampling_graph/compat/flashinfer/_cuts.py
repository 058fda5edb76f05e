"""FlashInfer's filters, as stages."""

import torch
from torch import Tensor

from sampling_graph.arguments import check_count, check_logits, per_row
from sampling_graph.backends import hold
from sampling_graph.backends.window import ProbabilityWindow
from sampling_graph.core.candidates import Candidates
from sampling_graph.pipeline import run_stages
from sampling_graph.stages.base import Stage
from sampling_graph.stages.truncation import TopK, TopP


def all_of(probs: Tensor) -> Candidates:
    probs = check_logits("probs", probs)
    no_keys = probs.new_zeros(probs.shape[0], dtype=torch.int64)
    return Candidates.of(hold(probs), no_keys, ProbabilityWindow)


def after(candidates: Candidates, *stages: Stage) -> Candidates:
    return run_stages(candidates, stages)[0]


def top_k_top_p(whole: Candidates, top_k: TopK, top_p: float | Tensor, order: str) -> Candidates:
    if order not in ("top_k_first", "joint"):
        raise ValueError(f"filter_apply_order must be 'top_k_first' or 'joint', but got {order!r}.")
    if order == "top_k_first":
        return after(whole, top_k, TopP(top_p))
    p = per_row("top_p", TopP(top_p).p, whole.window.top).clamp(0, 1)
    kept = after(whole, top_k).reject(p.isnan()).only(p < 1)
    return kept.keep_mass(p, whole.only(p < 1).mass())


def capped(
    top_k: int | Tensor, max_top_k: int | None, top_k_max: int | None, order: str, vocab: int
) -> TopK:
    """`max_top_k` is ours, and always caps. FlashInfer heeds `top_k_max` only on its fast route."""
    if max_top_k is not None and top_k_max is not None and max_top_k != top_k_max:
        raise ValueError(f"top_k_max must equal max_top_k, {max_top_k}, but got {top_k_max}.")
    name, bound = "max_top_k", max_top_k
    if top_k_max is not None and order == "top_k_first" and top_k_max <= 256 and vocab >= 65536:
        name, bound = "top_k_max", top_k_max
    stage = TopK(top_k)
    if bound is None or not isinstance(top_k, Tensor):
        return stage
    check_count(name, bound, low=1)
    return TopK(torch.where(top_k > 0, top_k.long(), bound).clamp(max=bound), bound)
