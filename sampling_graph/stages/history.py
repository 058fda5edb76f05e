"""Stages that look at the tokens so far.

A history is [batch, n], oldest first, and sequences are [batch, count, length]. Without the batch
axis, they serve every row. An id outside the vocabulary is padding, wherever it stands.

`DRY` and `NoRepeatNGram` compare stretches of a history by 64-bit hashes, in time and memory of
n log n. Compiled, they get a new graph when n reaches 256, and at each fourfold growth after that.
In a `Sampler` they compare tokens step by step, in one graph.
"""

from dataclasses import KW_ONLY, dataclass
from typing import Annotated

import torch
from torch import Tensor

from sampling_graph.arguments import Table, check_biases
from sampling_graph.core.candidates import Candidates
from sampling_graph.core.history import History
from sampling_graph.numerics.floats import finite, power
from sampling_graph.stages.base import Stage
from sampling_graph.stages.parameters import (
    Generated,
    HistoryOf,
    Integer,
    Real,
    Reals,
    Sequences,
    TokenIds,
)


@dataclass(frozen=True)
class Penalties(Stage):
    """Penalise tokens that have occurred, in this order:

        in the prompt or the output:  x / repetition if x > 0, else x * repetition
        `count` times in the output:  x - frequency * count - presence

    Off at 1, 0 and 0. A positive `window` looks at that many of the latest tokens alone. In a
    tensor, a `repetition` that is not positive makes the row invalid.
    """

    prompt_ids: Annotated[Table, HistoryOf(part="prompt")]
    output_ids: Annotated[Table, HistoryOf(part="output", tracks="counts")]
    repetition: Annotated[
        float | Tensor,
        Real("repetition_penalty", low=1e-30, off=1, hint="Pass 1 for none.", clamps=False),
    ] = 1.0
    frequency: Annotated[float | Tensor, Real("frequency_penalty", off=0)] = 0.0
    presence: Annotated[float | Tensor, Real("presence_penalty", off=0)] = 0.0
    window: Annotated[int | Tensor | None, Integer(request="penalty_range")] = None

    _role = "penalty"

    def narrow(
        self,
        candidates: Candidates,
        prompt_ids: History,
        output_ids: History,
        repetition: Tensor,
        frequency: Tensor,
        presence: Tensor,
        window: Tensor | None,
    ) -> Candidates:
        def penalise(logits: Tensor, counts: Tensor) -> Tensor:
            logits = torch.where(logits > 0, logits / repetition, logits * repetition)
            cost = frequency * counts + torch.where(counts > 0, presence, 0)
            return _lowered(logits, cost / candidates.window.sharpness)

        token_ids, counts = output_ids.counts(prompt_ids, window)
        is_usable = (repetition > 0) & (repetition + frequency + presence).isfinite()
        return candidates.edit(token_ids, penalise, counts.float(), "sum").reject(~is_usable)


@dataclass(frozen=True)
class DRY(Stage):
    """Don't repeat yourself: penalise a token that would extend a repeat of `n` tokens.

        x' = x - multiplier * base^(n - allowed_length),  where n >= allowed_length

    `n` is the longest such repeat, and stops at the latest of `breakers` (ids, never penalised
    themselves) or `breaker_sequences`. A positive `window` looks at that many of the latest
    tokens alone. Off at `multiplier` 0, and in a tensor below that or at a `base` below 1.
    """

    history: Annotated[Table, HistoryOf(tracks="repeats")]
    multiplier: Annotated[
        float | Tensor, Real("dry_multiplier", low=0, off=0, hint="Pass 0 to turn DRY off.")
    ]
    base: Annotated[float | Tensor, Real("dry_base", low=1, clamps=False)] = 1.75
    allowed_length: Annotated[int | Tensor, Integer("dry_allowed_length")] = 2
    _: KW_ONLY
    breakers: Annotated[Table | None, TokenIds(request="dry_sequence_breaker_ids")] = None
    breaker_sequences: Annotated[Table | None, Sequences(request="dry_breaker_sequences")] = None
    window: Annotated[int | Tensor, Integer(request="dry_range")] = 0

    _role = "penalty"

    def narrow(
        self,
        candidates: Candidates,
        history: History,
        multiplier: Tensor,
        base: Tensor,
        allowed_length: Tensor,
        breakers: Tensor | None,
        breaker_sequences: Tensor | None,
        window: Tensor,
    ) -> Candidates:
        def penalise(logits: Tensor, cost: Tensor) -> Tensor:
            return _lowered(logits, cost / candidates.window.sharpness)

        tokens, lengths = _unbroken_repeats(history, breakers, breaker_sequences, window)
        excess = lengths - allowed_length.clamp(min=0)
        # The cap on the exponent keeps the power within float32.
        costs = finite(multiplier * power(base, excess.minimum((88.72 / base.log()).floor())))
        return candidates.only(base >= 1).edit(
            tokens.where(excess >= 0, -1), penalise, costs, "amax"
        )


@dataclass(frozen=True)
class NoRepeatNGram(Stage):
    """Drop each token that would complete an `n`-gram found in `history`. Off at `n <= 0`."""

    history: Annotated[Table, HistoryOf(tracks="repeats")]
    n: Annotated[int | Tensor, Integer("no_repeat_ngram_size", off=0, on=lambda n: n > 0)]

    step = "no_repeat_ngram"

    def narrow(self, candidates: Candidates, history: History, n: Tensor) -> Candidates:
        tokens, lengths = history.repeats()
        return candidates.ban(tokens.where(lengths >= n - 1, -1))


@dataclass(frozen=True)
class BadWords(Stage):
    """Drop the last token of each of `sequences` whenever `history` ends with the rest."""

    history: Annotated[Table, HistoryOf(part="output")]
    sequences: Annotated[Table, Sequences(request="bad_words_token_ids", off=())]

    def narrow(self, candidates: Candidates, history: History, sequences: Tensor) -> Candidates:
        return candidates.ban(history.completions(sequences))


@dataclass(frozen=True)
class SequenceBias(Stage):
    """Add a bias to the last token of each of `sequences` whenever `history` ends with the rest."""

    history: Annotated[Table, HistoryOf()]
    sequences: Annotated[Table, Sequences(request="sequence_bias", off=())]
    biases: Annotated[Table, Reals(request="sequence_bias")]

    def __post_init__(self) -> None:
        super().__post_init__()
        check_biases(self.biases)

    def narrow(
        self, candidates: Candidates, history: History, sequences: Tensor, biases: Tensor
    ) -> Candidates:
        return candidates.add(history.completions(sequences), biases)


@dataclass(frozen=True)
class MinTokens(Stage):
    """Drop `stop_ids` while fewer than `n` tokens have been `generated`. Off at 0.

    Where no other token is left, as at the end of a grammar, they stay, so that the text can end.
    """

    generated: Annotated[int | Tensor, Generated()]
    n: Annotated[int | Tensor, Integer("min_tokens", off=0, on=lambda n: n > 0)]
    stop_ids: Annotated[Table, TokenIds(request="stop_token_ids")]

    _role = "yielding"

    def narrow(
        self, candidates: Candidates, generated: Tensor, n: Tensor, stop_ids: Tensor
    ) -> Candidates:
        def forbid(own: Candidates) -> Candidates:
            # Set the stop tokens to the lowest finite logit, to see whether another token remains.
            # A ban could not be undone if none did.
            lowest = torch.finfo(torch.float32).min
            logits = own.backend.logits_at(stop_ids.clamp(min=0))
            aside = own.edit(stop_ids, lambda x, _: x.clamp(max=lowest))
            has_other = aside.window.top > lowest
            aside = aside.reject(aside.window.top.isnan() & (generated < n))
            return aside.edit(stop_ids, lambda _, x: x.masked_fill(has_other, -torch.inf), logits)

        return forbid(candidates.only(candidates.survives(forbid, generated < n)))


@dataclass(frozen=True)
class ThinkingBudget(Stage):
    """Force `end_ids`, token by token, once `budget` tokens have followed the latest `start_ids`.

    It acts only while no `end_ids` has come after those, and goes on from any part of `end_ids`
    that the history ends with. `wrap_up_ids` is a phrase to force before them. A token that another
    stage drops is not forced, and the phrase ends there. Off at -1.
    """

    history: Annotated[Table, HistoryOf()]
    budget: Annotated[
        int | Tensor, Integer("thinking_token_budget", -1, off=-1, on=lambda n: n >= 0)
    ]
    start_ids: Annotated[Table, TokenIds(request="thinking_start_ids")]
    end_ids: Annotated[Table, TokenIds(request="thinking_end_ids")]
    wrap_up_ids: Annotated[Table | None, TokenIds(request="thinking_wrap_up_ids")] = None

    follows = "min_tokens"
    _role = "yielding"

    def narrow(
        self,
        candidates: Candidates,
        history: History,
        budget: Tensor,
        start_ids: Tensor,
        end_ids: Tensor,
        wrap_up_ids: Tensor | None = None,
    ) -> Candidates:
        thought = history.since(start_ids)
        is_due = (thought < history.since(end_ids)) & (thought >= budget)

        def can_force(token: Tensor, rows: Tensor) -> Tensor:
            return candidates.survives(lambda own: own.allow(token), rows & candidates.keeps(token))

        forced = history.continuation(end_ids)
        if wrap_up_ids is not None:
            whole = torch.cat([wrap_up_ids, end_ids], dim=1)
            word, unstarted = history.continuation(whole), History(whole[:, :0], candidates.vocab)
            # If the model has begun the end marker by itself, finish the marker and skip the
            # wrap-up phrase.
            has_begun = forced != unstarted.continuation(end_ids)
            is_wrapping = (word != unstarted.continuation(whole)) | ~has_begun
            forced = word.where(can_force(word, is_due & is_wrapping & (forced >= 0)), forced)
        return candidates.only(can_force(forced, is_due)).allow(forced)


def _lowered(logits: Tensor, cost: Tensor) -> Tensor:
    """`logits - cost`, which a huge cost must not turn into a ban or into NaN."""
    return (logits - finite(cost)).clamp(min=torch.finfo(torch.float32).min)


def _unbroken_repeats(
    history: History, breakers: Tensor | None, sequences: Tensor | None, window: Tensor
) -> tuple[Tensor, Tensor]:
    """Tokens, and the length of a repeat that each would extend. Negative if there is none."""
    tokens, lengths = history.repeats()
    ages = torch.arange(tokens.shape[1], device=tokens.device)
    size = (tokens >= 0).sum(dim=-1, keepdim=True)
    size = torch.where(window > 0, size.minimum(window), size)
    breaks = history.breaks(tokens, breakers, sequences)
    # A sequence counts only if all of it lies in the window.
    is_break = (breaks != 0) & (ages + breaks <= size)
    unbroken = torch.where(is_break, ages, size).amin(dim=-1, keepdim=True)
    lengths = lengths.minimum(unbroken).minimum(size - 1 - ages)
    return tokens, lengths.masked_fill((breaks < 0) | (ages >= size - 1), -1)
