"""Token histories, turned so that the newest token comes first, and what repeats in them."""

from typing import NamedTuple, Self

import torch
import torch.nn.functional as F
from torch import Tensor

from sampling_graph.primitives import noise
from sampling_graph.primitives.edits import is_token
from sampling_graph.primitives.scan import running_sum
from sampling_graph.primitives.target import computed_once


class Echoes(NamedTuple):
    """How far the text before each token of a history repeats the end of that history.

    Attributes:
        tokens: i64[batch, n], from `newest_first`.
        lengths: i64[batch, n]: the common prefix of `tokens[age + 1 :]` and `tokens`. Drawing
            `tokens[age]` would extend a repeat of that length.
    """

    tokens: Tensor
    lengths: Tensor

    @classmethod
    def of(cls, tokens: Tensor) -> Self:
        """Search for every length at once, by comparing 64-bit names of runs of 2^k tokens.

        Time and memory are `n log n` for a row. Two names collide with a chance of 2^-64.
        """
        older = torch.arange(tokens.shape[1], device=tokens.device).expand_as(tokens)
        names, levels = [tokens], 8
        while 2**levels < tokens.shape[1]:
            levels += 2
        for level in range(levels - 1):
            names.append(computed_once(noise.mix(names[-1]) + _at(names[-1], older + 2**level)))
        lengths = torch.zeros_like(tokens)
        for level in range(levels)[::-1]:
            is_equal = _at(names[level], older + 1 + lengths) == _at(names[level], lengths)
            lengths = lengths + is_equal * 2**level
        return cls(tokens, torch.where(tokens >= 0, lengths, 0))

    def lengths_after(self, token_ids: Tensor) -> Tensor:
        """`lengths` once `token_ids`, i64[batch, 1], has been appended."""
        return torch.where(self.tokens == token_ids, self.lengths + 1, 0)


def ages(token_ids: Tensor, vocab: int) -> Tensor:
    """i64[batch, n]: how many tokens, padding aside, come after each of `token_ids`."""
    is_real = is_token(token_ids, vocab).long()
    return is_real.sum(dim=-1, keepdim=True) - running_sum(is_real)


def newest_first(token_ids: Tensor, vocab: int) -> Tensor:
    """i64[batch, n] to i64[batch, n + 1]: reversed, with all the padding at the end as -1."""
    token_ids = F.pad(token_ids, (0, 1), value=-1)
    is_real = is_token(token_ids, vocab)
    places = torch.where(is_real, ages(token_ids, vocab), token_ids.shape[1] - 1)
    return torch.full_like(token_ids, -1).scatter(1, places, torch.where(is_real, token_ids, -1))


def reversed_sequences(sequences: Tensor, vocab: int) -> Tensor:
    """`newest_first` of each of i64[batch, count, length]."""
    is_real = is_token(sequences, vocab)
    order = is_real.sum(dim=-1, keepdim=True) - is_real.cumsum(dim=-1)
    length = sequences.shape[2]
    reverse = sequences.new_full((*sequences.shape[:2], length + 1), -1)
    return reverse.scatter(2, torch.where(is_real, order, length), sequences.where(is_real, -1))


def completions(tokens: Tensor, sequences: Tensor, vocab: int) -> Tensor:
    """i64[batch, count]: the last token of each sequence whose rest ends the history, or -1."""
    reverse = reversed_sequences(sequences, vocab)
    steps = torch.arange(reverse.shape[2], device=tokens.device)
    recent = _at(tokens, (steps - 1).clamp(min=0).expand(tokens.shape[0], -1))
    is_match = ((reverse == recent[:, None]) | (reverse < 0) | (steps == 0)).all(dim=-1)
    return torch.where(is_match, reverse[..., 0], -1)


def ends_of(tokens: Tensor, sequences: Tensor, vocab: int) -> Tensor:
    """bool[batch, n]: where one of `sequences` ends in the history."""
    reverse = reversed_sequences(sequences, vocab)
    older = torch.arange(tokens.shape[1], device=tokens.device)[:, None]
    steps = torch.arange(reverse.shape[2], device=tokens.device)
    runs = tokens[:, (older + steps).clamp(max=tokens.shape[1] - 1)]
    is_match = ((runs[:, :, None] == reverse[:, None]) | (reverse[:, None] < 0)).all(dim=-1)
    return (is_match & (reverse[:, None, :, 0] >= 0)).any(dim=-1)


def _at(values: Tensor, places: Tensor) -> Tensor:
    """Read on past the end, where the last column, which is padding, repeats."""
    return values.gather(1, places.clamp(max=values.shape[1] - 1))
