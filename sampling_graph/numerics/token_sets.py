"""Sets of tokens: lists of ids, and masks packed 32 to a word as grammar engines write them."""

import torch
import torch.nn.functional as F
from torch import Tensor


def pack_bits(mask: Tensor) -> Tensor:
    """bool[batch, vocab] to i32[batch, ceil(vocab / 32)], low bit first."""
    batch, vocab = mask.shape
    words = (vocab + 31) // 32
    bits = F.pad(mask, (0, 32 * words - vocab)).view(batch, words, 32).int()
    shifts = torch.arange(32, dtype=torch.int32, device=mask.device)
    return (bits << shifts).sum(dim=-1, dtype=torch.int32)


def unpack_bits(words: Tensor) -> Tensor:
    """i32[batch, n] to f32[batch, n, 32], each 0 or 1."""
    shifts = torch.arange(32, dtype=torch.int32, device=words.device)
    return ((words[..., None] >> shifts) & 1).float()


def is_token(token_ids: Tensor, vocab: int) -> Tensor:
    """False for padding, which is any id outside the vocabulary."""
    return (token_ids >= 0) & (token_ids < vocab)


def as_mask(token_ids: Tensor, vocab: int) -> Tensor:
    """bool[batch, vocab]: the tokens that i64[batch, n] lists."""
    rows = torch.arange(token_ids.shape[0], device=token_ids.device)[:, None]
    places = rows, torch.where(is_token(token_ids, vocab), token_ids, vocab)
    mask = token_ids.new_zeros((token_ids.shape[0], vocab + 1), dtype=torch.uint8)
    return mask.index_put(places, mask.new_ones(()))[:, :vocab] > 0
