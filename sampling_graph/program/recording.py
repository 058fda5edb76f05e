"""Runs a function on symbols, and connects those to the tensors of a call."""

import logging
import math
import traceback
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import Any

import torch

from sampling_graph.program import elementwise, lists, primitives
from sampling_graph.program.instructions import Kind
from sampling_graph.program.symbols import (
    BATCH,
    OPERATORS,
    Recording,
    Symbol,
    as_size,
    note,
    operand,
)
from sampling_graph.program.tape import Node, Tape, Unrecordable, leaves_of

OPERATORS.update(elementwise.FUNCTIONS | lists.FUNCTIONS | primitives.FUNCTIONS)

LOWEST = torch.finfo(torch.float32).min

_PACKAGE = str(Path(__file__).parents[1])
_logger = logging.getLogger("sampling_graph")


class Bits(Symbol):
    """A flag for each kept token, which is stored 32 to a word."""


def record(work: Callable[[Tape], None]) -> bytes:
    """Run `work` on a new tape, and return the instructions that it recorded."""
    tape = Tape()
    try:
        with Recording(tape):
            work(tape)
        return tape.assemble()
    except MemoryError:
        raise
    except Exception as error:
        # This also catches a bug in a stage. The stage then runs as torch, and raises it again.
        frames = traceback.extract_tb(error.__traceback__)
        stages = [x for x in frames if x.name in ("narrow", "next_state")] or frames[-1:]
        place = f"{stages[-1].filename.removeprefix(_PACKAGE + '/')}:{stages[-1].lineno}"
        cause = error if isinstance(error, Unrecordable) else f"it raised {error!r}"
        raise Unrecordable(f"{cause} ({place})") from None


@lru_cache(maxsize=1024)
def log_once(what: str, cause: str) -> None:
    _logger.info("%s runs as torch, outside the kernel, since %s.", what, cause)


def row_index(tape: Tape) -> Node:
    return tape.note("ROW", Kind.INTEGER)


def width(tape: Tape, tensor: int) -> Any:
    return as_size(note(tape, "WIDTH", torch.int64, 1, tensor))


def load(
    tape: Tape,
    tensor: int,
    row: Any,
    dtype: torch.dtype,
    first: Any = 0,
    count: Any = 1,
    step: int = 1,
) -> Any:
    """[batch, count]: some cells of one row of a tensor."""
    return note(tape, "LOAD", dtype, as_size(count), tensor, row, first, count, step)


def load_logits(tape: Tape, tensor: int, row: Any, vocab: int) -> Symbol:
    return tokens_of(tape, tape.note("LOGITS", Kind.LOGITS, tensor, operand(row), vocab), vocab)


def tokens_of(tape: Tape, logits: Node, vocab: int) -> Symbol:
    return Symbol.of(tape, tape.note("TOKENS", Kind.REALS, logits), torch.float32, (BATCH, vocab))


def logits_behind(value: Node) -> Node:
    """The logits that a per-token `value` is computed from. Of several, it picks any one."""
    for leaf in sorted(leaves_of(value), key=lambda leaf: leaf.op != "TOKENS")[:1]:
        if leaf.op == "TOKENS":
            return leaf.operands[0]
    raise Unrecordable("it makes logits out of nothing")


def store(tensor: int, value: Any) -> None:
    """Write the row's `value` into an output tensor. A list that is too short is padded."""
    tape: Tape = value.tape
    row = row_index(tape)
    if not value.node.is_per_token:
        if isinstance(value.length, Symbol):
            tape.note("FILL", Kind.NONE, tensor, row, -math.inf if value.node.is_real else -1)
        tape.note("STORE", Kind.NONE, tensor, row, 0, value.listed())
        return
    logits, leaves = logits_behind(value.node), leaves_of(value.node)
    is_bits, floor = isinstance(value, Bits), -math.inf
    if is_bits or len(leaves) == 1:
        # Every dropped token has the same value, so only the others have to be visited.
        dropped = dict.fromkeys(leaves, tape.constant(-math.inf))
        filler = 0 if is_bits else tape.substituted(value.node, dropped)
        tape.note("FILL", Kind.NONE, tensor, row, filler)
        floor = LOWEST
    operands = [tape.constant(tensor), row, value.node]
    tape.loop(logits, floor, [("STORE_BITS" if is_bits else "STORE_TOKENS", Kind.NONE, operands)])
