"""FlashInfer's filters, as stages."""

import torch
from torch import Tensor

import sampling_graph as sg
from sampling_graph.compat._checks import check_int
from sampling_graph.compat._jointly import Jointly


def top_k_top_p(top_k: sg.TopK, top_p: float | Tensor, order: str) -> list[sg.Stage]:
    if order not in ("top_k_first", "joint"):
        raise ValueError(f"filter_apply_order must be 'top_k_first' or 'joint', but got {order!r}.")
    return [top_k, sg.TopP(top_p)] if order == "top_k_first" else [Jointly(top_k.k, top_p)]


def capped(
    top_k: int | Tensor, max_top_k: int | None, top_k_max: int | None, order: str, vocab: int
) -> sg.TopK:
    """`max_top_k` is ours, and always caps. FlashInfer heeds `top_k_max` only on its fast route."""
    if max_top_k is not None and top_k_max is not None and max_top_k != top_k_max:
        raise ValueError(f"top_k_max must equal max_top_k, {max_top_k}, but got {top_k_max}.")
    name, bound = "max_top_k", max_top_k
    if top_k_max is not None and order == "top_k_first" and top_k_max <= 256 and vocab >= 65536:
        name, bound = "top_k_max", top_k_max
    stage = sg.TopK(top_k)
    if bound is None or not isinstance(top_k, Tensor):
        return stage
    check_int(name, bound, low=1)
    return sg.TopK(torch.where(top_k > 0, top_k.long(), bound).clamp(max=bound), bound)
