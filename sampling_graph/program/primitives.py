"""How each function marked `@primitive` is recorded. Most become one instruction."""

from collections.abc import Callable
from typing import Any

import torch

from sampling_graph.program import lists
from sampling_graph.program.elementwise import apply, promoted
from sampling_graph.program.symbols import Symbol, note
from sampling_graph.program.tape import Tape


def _shortest_ending(tape: Tape, tokens: Symbol, sequences: Symbol, vocab: int) -> Symbol:
    operands = tokens, sequences, sequences.shape[2], vocab
    return note(tape, "SHORTEST_ENDING", torch.int64, tokens.shape[1], *operands)


def _completions(tape: Tape, tokens: Symbol, sequences: Symbol, vocab: int) -> Symbol:
    operands = tokens, sequences, sequences.shape[2], vocab
    return note(tape, "COMPLETIONS", torch.int64, sequences.shape[1], *operands)


def _philox(tape: Tape, *operands: Symbol) -> tuple[Symbol, ...]:
    return tuple([apply(op, torch.int64, *operands) for op in ("PHILOX_FIRST", "PHILOX_SECOND")])


def _only_where_needed(tape: Tape, is_needed: Symbol, work: Callable[[], Any]) -> Any:
    with tape.only_if(is_needed.node):
        return work()


FUNCTIONS: dict[str, Callable[..., Any]] = {
    "mix": lambda _, counter: apply("MIX", torch.int64, counter),
    "murmur": lambda _, state, word: apply("MURMUR", torch.int64, state, word),
    "philox": _philox,
    "gaps_below": lambda tape, *given: apply(
        "GAP", torch.float32, *promoted(tape, *given, least=torch.float32)
    ),
    "odds_of": lambda _, gaps: apply("ODDS", torch.float32, gaps),
    "running_sum": lists.FUNCTIONS["cumsum"],
    "resized": lambda _, values, size, filler: lists.resized(values, size, filler),
    "only_where_needed": _only_where_needed,
    "newest_first": lambda tape, *given: note(tape, "NEWEST_FIRST", torch.int64, None, *given),
    "repeat_lengths": lambda tape, x, *_: note(tape, "REPEAT_LENGTHS", torch.int64, x.shape[1], x),
    "is_among": lambda tape, x, *rest: note(tape, "IS_AMONG", torch.bool, x.shape[1], x, *rest),
    "shortest_ending": _shortest_ending,
    "completions": _completions,
    "continuation": lambda tape, *given: note(tape, "CONTINUATION", torch.int64, 1, *given),
}
