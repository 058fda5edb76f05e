"""Stages that look at the tokens so far.

A history is [batch, n], oldest first. An id outside the vocabulary is padding, wherever it stands.
"""

from dataclasses import dataclass, field

import torch
from torch import Tensor

from sampling_graph.arguments import (
    Table,
    check_biases,
    check_integer,
    check_real,
    check_table,
    per_row,
    per_row_table,
)
from sampling_graph.primitives import edits, history
from sampling_graph.primitives.candidates import Candidates
from sampling_graph.primitives.history import Echoes
from sampling_graph.stages.base import Stage
from sampling_graph.stages.constraints import add_biases


@dataclass(frozen=True)
class Penalties(Stage):
    """Penalise tokens that have occurred, in this order:

        in the prompt or the output:  x / repetition if x > 0, else x * repetition
        `count` times in the output:  x - frequency * count - presence

    Off at 1, 0 and 0. A positive `window` looks at that many of the latest tokens alone. In a
    tensor, a `repetition` that is not positive makes the row invalid.
    """

    prompt_ids: Table
    output_ids: Table
    repetition: float | Tensor = 1.0
    frequency: float | Tensor = 0.0
    presence: float | Tensor = 0.0
    window: int | Tensor | None = None

    def __post_init__(self) -> None:
        check_table("prompt_ids", self.prompt_ids)
        check_table("output_ids", self.output_ids)
        check_real("repetition_penalty", self.repetition, low=1e-30, hint="Pass 1 for none.")
        check_real("frequency_penalty", self.frequency)
        check_real("presence_penalty", self.presence)
        if self.window is not None:
            check_integer("window", self.window)

    def narrow(self, candidates: Candidates) -> Candidates:
        prompt = per_row_table("prompt_ids", self.prompt_ids, candidates.logits)
        output = per_row_table("output_ids", self.output_ids, candidates.logits)
        token_ids = torch.cat([prompt, output], dim=1)
        counts = torch.cat([torch.zeros_like(prompt), torch.ones_like(output)], dim=1)
        if self.window is not None:
            ages = history.ages(token_ids, candidates.vocab)
            token_ids = torch.where(ages < _window(self.window, candidates), token_ids, -1)
        strengths = self.repetition, self.frequency, self.presence
        return CountedPenalties(token_ids, counts, *strengths).narrow(candidates)


@dataclass(frozen=True)
class CountedPenalties(Stage):
    """`Penalties` from the tokens seen, i64[batch, n], and their `counts` in the output."""

    token_ids: Tensor
    counts: Tensor
    repetition: float | Tensor
    frequency: float | Tensor
    presence: float | Tensor

    def narrow(self, candidates: Candidates) -> Candidates:
        repetition = per_row("repetition_penalty", self.repetition, candidates.logits)
        frequency = per_row("frequency_penalty", self.frequency, candidates.logits)
        presence = per_row("presence_penalty", self.presence, candidates.logits)

        def penalise(logits: Tensor, counts: Tensor) -> Tensor:
            logits = torch.where(logits > 0, logits / repetition, logits * repetition)
            cost = frequency * counts + torch.where(counts > 0, presence, 0)
            return (logits - cost / candidates.sharpness).clamp(min=torch.finfo(torch.float32).min)

        penalised = edits.edit(candidates, self.token_ids, penalise, self.counts.float())
        return penalised.reject(
            ~((repetition > 0) & (repetition + frequency + presence).isfinite())
        )


@dataclass(frozen=True)
class DRY(Stage):
    """Don't repeat yourself: penalise a token that would extend a repeat of `n` tokens.

        x' = x - multiplier * base^(n - allowed_length),  where n >= allowed_length

    `n` is the longest such repeat, and stops at the latest of `breakers` (ids, never penalised
    themselves) or `breaker_sequences`. A positive `window` looks at that many of the latest
    tokens alone. Off at `multiplier` 0, and in a tensor below that or at a `base` below 1.
    """

    history: Table | Echoes
    multiplier: float | Tensor
    base: float | Tensor = 1.75
    allowed_length: int | Tensor = 2
    breakers: Table | None = field(default=None, kw_only=True)
    breaker_sequences: Table | None = field(default=None, kw_only=True)
    window: int | Tensor = field(default=0, kw_only=True)

    def __post_init__(self) -> None:
        _check_history(self.history)
        check_real("dry_multiplier", self.multiplier, low=0, hint="Pass 0 to turn DRY off.")
        check_real("dry_base", self.base, low=1)
        check_integer("dry_allowed_length", self.allowed_length)
        check_integer("window", self.window)
        if self.breakers is not None:
            check_table("breakers", self.breakers)
        if self.breaker_sequences is not None:
            check_table("breaker_sequences", self.breaker_sequences, dims=2)

    def narrow(self, candidates: Candidates) -> Candidates:
        logits = candidates.logits
        multiplier = per_row("dry_multiplier", self.multiplier, logits)
        base = per_row("dry_base", self.base, logits)
        allowed = per_row("dry_allowed_length", self.allowed_length, logits, torch.int64).clamp(
            min=0
        )
        tokens, lengths = self._repeats(candidates)
        # The cap on the exponent keeps the power within float32.
        exponent = (lengths - allowed).minimum((88.72 / base.log()).floor())
        costs = (multiplier * base**exponent).clamp(max=torch.finfo(torch.float32).max)
        tokens = torch.where((lengths >= allowed) & (multiplier > 0) & (base >= 1), tokens, -1)

        def penalise(logits: Tensor, cost: Tensor) -> Tensor:
            cost = (cost / candidates.sharpness).clamp(max=torch.finfo(torch.float32).max)
            return (logits - cost).clamp(min=torch.finfo(torch.float32).min)

        penalised = edits.edit(candidates, tokens, penalise, costs, reduce="amax")
        return penalised.reject((multiplier + base).isnan())

    def _repeats(self, candidates: Candidates) -> tuple[Tensor, Tensor]:
        """Tokens, and the length of a repeat that each would extend. Negative if none."""
        logits, vocab = candidates.logits, candidates.vocab
        tokens, lengths = _echoes(self.history, candidates)
        ages = torch.arange(tokens.shape[1], device=tokens.device)
        size = (tokens >= 0).sum(dim=-1, keepdim=True).minimum(_window(self.window, candidates))
        is_breaker = is_break = torch.zeros_like(tokens, dtype=torch.bool)
        if self.breakers is not None:
            breakers = edits.as_mask(per_row_table("breakers", self.breakers, logits), vocab)
            is_breaker = is_break = breakers.gather(1, tokens.clamp(min=0))
        if self.breaker_sequences is not None:
            sequences = per_row_table("breaker_sequences", self.breaker_sequences, logits, dims=2)
            is_break = is_break | history.ends_of(tokens.where(ages < size, -1), sequences, vocab)
        unbroken = torch.where(is_break, ages, size).amin(dim=-1, keepdim=True)
        lengths = lengths.minimum(unbroken).minimum(size - 1 - ages)
        return tokens, lengths.masked_fill(is_breaker | (ages >= size - 1), -1)


@dataclass(frozen=True)
class NoRepeatNGram(Stage):
    """Drop each token that would complete an `n`-gram found in `history`. Off at `n <= 0`."""

    history: Table | Echoes
    n: int | Tensor

    def __post_init__(self) -> None:
        _check_history(self.history)
        check_integer("no_repeat_ngram_size", self.n)

    def narrow(self, candidates: Candidates) -> Candidates:
        n = per_row("no_repeat_ngram_size", self.n, candidates.logits, torch.int64)
        tokens, lengths = _echoes(self.history, candidates)
        return edits.ban(candidates, tokens, where=(n > 0) & (lengths >= n - 1))


@dataclass(frozen=True)
class BadWords(Stage):
    """Drop the last token of each of `sequences` whenever `history` ends with the rest."""

    history: Table
    sequences: Table

    def __post_init__(self) -> None:
        check_table("history", self.history)
        check_table("sequences", self.sequences, dims=2)

    def narrow(self, candidates: Candidates) -> Candidates:
        return edits.ban(candidates, _completions(self.history, self.sequences, candidates))


@dataclass(frozen=True)
class SequenceBias(Stage):
    """Add a bias to the last token of each of `sequences` whenever `history` ends with the rest."""

    history: Table
    sequences: Table
    biases: Table

    def __post_init__(self) -> None:
        check_table("history", self.history)
        check_table("sequences", self.sequences, dims=2)
        check_biases(self.biases)

    def narrow(self, candidates: Candidates) -> Candidates:
        token_ids = _completions(self.history, self.sequences, candidates)
        return add_biases(candidates, token_ids, self.biases)


@dataclass(frozen=True)
class MinTokens(Stage):
    """Drop `stop_ids` while fewer than `n` tokens have been `generated`. Off at 0."""

    generated: int | Tensor
    n: int | Tensor
    stop_ids: Table

    def __post_init__(self) -> None:
        check_integer("generated", self.generated)
        check_integer("min_tokens", self.n)
        check_table("stop_ids", self.stop_ids)

    def narrow(self, candidates: Candidates) -> Candidates:
        generated = per_row("generated", self.generated, candidates.logits, torch.int64)
        n = per_row("min_tokens", self.n, candidates.logits, torch.int64)
        stop_ids = per_row_table("stop_ids", self.stop_ids, candidates.logits)
        return edits.ban(candidates, stop_ids, where=generated < n)


def _check_history(tokens: object) -> None:
    if not isinstance(tokens, Echoes):
        check_table("history", tokens)


def _newest_first(tokens: Table, candidates: Candidates) -> Tensor:
    table = per_row_table("history", tokens, candidates.logits)
    return history.newest_first(table, candidates.vocab)


def _echoes(tokens: Table | Echoes, candidates: Candidates) -> Echoes:
    return tokens if isinstance(tokens, Echoes) else Echoes.of(_newest_first(tokens, candidates))


def _completions(tokens: Table, sequences: Table, candidates: Candidates) -> Tensor:
    table = per_row_table("sequences", sequences, candidates.logits, dims=2)
    return history.completions(_newest_first(tokens, candidates), table, candidates.vocab)


def _window(window: int | Tensor, candidates: Candidates) -> Tensor:
    size = per_row("window", window, candidates.logits, torch.int64)
    return torch.where(size > 0, size, 2**62)
