"""Sets of tokens packed 32 to a word, low bit first: the layout of grammar engines' masks."""

import torch
import torch.nn.functional as F
from torch import Tensor


def pack_bits(mask: Tensor) -> Tensor:
    """bool[batch, vocab] to i32[batch, ceil(vocab / 32)]."""
    batch, vocab = mask.shape
    words = (vocab + 31) // 32
    bits = F.pad(mask, (0, 32 * words - vocab)).view(batch, words, 32).int()
    shifts = torch.arange(32, dtype=torch.int32, device=mask.device)
    return (bits << shifts).sum(dim=-1, dtype=torch.int32)
