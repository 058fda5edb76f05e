"""Picks a fused attention kernel for an H100.

PyTorch picks in C++, by asking the card. With no card it takes the unfused formula, whose graph
has a `[queries, keys]` tensor that a GPU would never store.
"""

import contextlib
import warnings
from collections.abc import Iterator

import torch
from torch import Tensor
from torch.backends import cuda

_HALF = (torch.float16, torch.bfloat16)
_MAX_FLASH_WIDTH = 256


@contextlib.contextmanager
def fused_attention() -> Iterator[None]:
    """Within this context, `scaled_dot_product_attention` on CUDA is `_attention`."""
    library = torch.library.Library("aten", "IMPL")
    try:
        with warnings.catch_warnings(action="ignore"):  # That it overrides a kernel.
            library.impl("scaled_dot_product_attention", _attention, "AutogradCUDA")
        yield
    finally:
        library._destroy()


def _attention(
    query: Tensor,
    key: Tensor,
    value: Tensor,
    attn_mask: Tensor | None = None,
    dropout_p: float = 0.0,
    is_causal: bool = False,
    *,
    scale: float | None = None,
    enable_gqa: bool = False,
) -> Tensor:
    """FlashAttention if it applies, else the memory-efficient kernel, else the plain formula."""
    aten, operands, mask = torch.ops.aten, (query, key, value), attn_mask
    if mask is not None and mask.dtype == torch.bool:
        mask = torch.where(mask, query.new_zeros(()), -torch.inf)
    is_fusable = all(_is_aligned(x) and x.shape[0] == query.shape[0] for x in operands)
    has_equal_heads = is_fusable and query.shape[1] == key.shape[1] == value.shape[1]
    if (
        cuda.flash_sdp_enabled()
        and (has_equal_heads or (is_fusable and enable_gqa))
        and mask is None
        and query.dtype in _HALF
        and query.shape[-1] == value.shape[-1] <= _MAX_FLASH_WIDTH
        and (not is_causal or query.shape[2] == key.shape[2])
    ):
        flash = aten._scaled_dot_product_flash_attention
        return flash(*operands, dropout_p, is_causal, scale=scale)[0]
    if cuda.mem_efficient_sdp_enabled() and has_equal_heads and query.dtype != torch.float64:
        bias = None if mask is None else mask.expand(*query.shape[:3], key.shape[2])
        trains = torch.is_grad_enabled() and any(x.requires_grad for x in operands)
        efficient = aten._scaled_dot_product_efficient_attention
        return efficient(*operands, bias, trains, dropout_p, is_causal, scale=scale)[0]
    plain = aten._scaled_dot_product_attention_math
    return plain(*operands, mask, dropout_p, is_causal, scale=scale, enable_gqa=enable_gqa)[0]


def _is_aligned(x: Tensor) -> bool:
    """The fused kernels load 16 bytes of a head at a time."""
    return x.ndim == 4 and x.stride(-1) == 1 and x.shape[-1] * x.dtype.itemsize % 16 == 0
