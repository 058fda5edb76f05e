"""Stages that bias or forbid tokens by id. An id outside the vocabulary is padding."""

from dataclasses import dataclass

import torch
from torch import Tensor

from sampling_graph.arguments import (
    Table,
    check_biases,
    check_count,
    check_integer,
    check_table,
    per_row,
    per_row_table,
)
from sampling_graph.primitives import edits
from sampling_graph.primitives.candidates import Candidates
from sampling_graph.stages.base import Stage


@dataclass(frozen=True)
class LogitBias(Stage):
    """Add `biases` to the logits of `token_ids`. Repeats add up, and `-inf` drops a token."""

    token_ids: Table
    biases: Table

    def __post_init__(self) -> None:
        check_table("token_ids", self.token_ids)
        check_biases(self.biases, self.token_ids)

    def narrow(self, candidates: Candidates) -> Candidates:
        token_ids = per_row_table("token_ids", self.token_ids, candidates.logits)
        return add_biases(candidates, token_ids, self.biases)


@dataclass(frozen=True)
class BannedTokens(Stage):
    """Drop `token_ids`."""

    token_ids: Table

    def __post_init__(self) -> None:
        check_table("token_ids", self.token_ids)

    def narrow(self, candidates: Candidates) -> Candidates:
        return edits.ban(candidates, per_row_table("token_ids", self.token_ids, candidates.logits))


@dataclass(frozen=True)
class AllowedTokens(Stage):
    """Drop every token but `token_ids`. Off in a row that holds only padding."""

    token_ids: Table

    def __post_init__(self) -> None:
        check_table("token_ids", self.token_ids)
        if not isinstance(self.token_ids, Tensor) and len(self.token_ids) == 0:
            raise ValueError("token_ids must allow at least one token, but is empty.")

    def narrow(self, candidates: Candidates) -> Candidates:
        token_ids = per_row_table("token_ids", self.token_ids, candidates.logits)
        return edits.keep_only(candidates, token_ids)


@dataclass(frozen=True)
class VocabLimit(Stage):
    """Drop the ids from `size` on: a model's head is often wider than its tokenizer.

    Whatever they hold is ignored, NaN included. As the first stage, it binds raw logprobs too.
    """

    size: int | Tensor

    def __post_init__(self) -> None:
        check_integer("size", self.size)
        if not isinstance(self.size, Tensor):
            check_count("size", self.size, low=1)

    def narrow(self, candidates: Candidates) -> Candidates:
        is_past = candidates.token_ids >= per_row("size", self.size, candidates.logits)
        logits = edits.kept_logits(candidates).masked_fill(is_past, -torch.inf)
        return edits.with_logits(candidates, logits)


@dataclass(frozen=True)
class GrammarMask(Stage):
    """Keep token `t` iff bit `t % 32` of word `t // 32` is set, as xgrammar and llguidance do.

    `bitmask` is i32[batch, words]. Off in a row of -1. Tokens past the last word are dropped.
    """

    bitmask: Tensor

    def __post_init__(self) -> None:
        if not isinstance(self.bitmask, Tensor) or self.bitmask.dtype != torch.int32:
            found = getattr(self.bitmask, "dtype", type(self.bitmask).__name__)
            raise TypeError(f"bitmask must be an int32 tensor, but got {found}.")
        check_table("bitmask", self.bitmask)

    def narrow(self, candidates: Candidates) -> Candidates:
        words = per_row_table("bitmask", self.bitmask, candidates.logits, dtype=torch.int32)
        return edits.drop(candidates, lambda _: ~candidates.flags(words))


def add_biases(candidates: Candidates, token_ids: Tensor, biases: Table) -> Candidates:
    """`edits.add`, for biases as a caller gave them."""
    values = per_row_table("biases", biases, candidates.logits, dtype=torch.float32)
    if values.shape[1] != token_ids.shape[1]:
        raise ValueError(
            f"biases must have one value for each of the {token_ids.shape[1]} entries, "
            f"but has {values.shape[1]}."
        )
    return edits.add(candidates, token_ids, values)
