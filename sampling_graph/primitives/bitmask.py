"""Sets of tokens packed 32 to a word, low bit first: the layout of grammar engines' masks."""

import torch
import torch.nn.functional as F
from torch import Tensor

from sampling_graph.primitives.target import computed_once


def pack_bits(mask: Tensor) -> Tensor:
    """bool[batch, vocab] to i32[batch, ceil(vocab / 32)]."""
    batch, vocab = mask.shape
    words = (vocab + 31) // 32
    bits = F.pad(mask, (0, 32 * words - vocab)).view(batch, words, 32).int()
    shifts = torch.arange(32, dtype=torch.int32, device=mask.device)
    return (bits << shifts).sum(dim=-1, dtype=torch.int32)


def unpack_bits(words: Tensor, vocab: int) -> Tensor:
    """i32[batch, n] to bool[batch, vocab]. Tokens past the last word are false."""
    shifts = torch.arange(32, dtype=torch.int32, device=words.device)
    bits = computed_once(((words[..., None] >> shifts) & 1).float()).flatten(1)
    if bits.shape[1] < vocab:
        bits = F.pad(bits, (0, vocab - bits.shape[1]))
    return bits[:, :vocab] > 0
