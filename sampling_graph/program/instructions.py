"""The instruction set of a row's program. It needs no torch, since the kernel's build reads it.

An instruction has one result and up to five operands. Each is a constant or a register, and a
register holds a number, a list of numbers, or logits. Reals are float32 and integers are int64.
A truth value is the real 0 or 1. Where a number meets a list, it stands for every item.

A signature gives the type of the result, a colon, and those of the operands:

    r  real       x  real or integer, the same throughout      L  logits
    i  integer    a  real or integer                           c  an integer constant
"""

import struct
from enum import IntEnum

# Applied to each item of their operands.
ELEMENTWISE = {
    "CONVERT": "a:a",  # A real is truncated.
    "BITCAST": "a:a",  # Between a real and its 32 bits.
    "WHERE": "x:rxx",
    "ADD": "x:xx",
    "SUBTRACT": "x:xx",
    "MULTIPLY": "x:xx",
    "MINIMUM": "x:xx",  # NaN wins, here and in MAXIMUM, LARGEST and SMALLEST.
    "MAXIMUM": "x:xx",
    "LESS": "r:xx",
    "AT_MOST": "r:xx",
    "EQUAL": "r:xx",
    "DIVIDE": "r:rr",
    "ABS": "r:r",
    "FLOOR": "r:r",
    "ROUND": "r:r",
    "SQRT": "r:r",
    "EXP": "r:r",
    "LOG": "r:r",
    "GAP": "r:rrr",  # logit, top, sharpness: `Window.gaps`.
    "ODDS": "r:r",  # EXP of a gap.
    "FLOOR_DIVIDE": "i:ii",  # By 0, it gives 0.
    "AND": "i:ii",
    "XOR": "i:ii",
    "SHIFT": "i:ii",  # To the left, or by a negative count to the right.
    "MIX": "i:i",  # `noise.mix`.
    "MURMUR": "i:ii",  # `hashes.murmur`.
    "PHILOX_FIRST": "i:iii",  # The two results of `hashes.philox`.
    "PHILOX_SECOND": "i:iii",
}

# The body of a FOR runs on some of the row's tokens at a time, with these and the elementwise ones.
IN_LOOP = {
    "TOKEN_IDS": "i:",
    "TOKENS": "r:L",  # Their values in these logits.
    "TOTAL": "i:r",  # The sum over the whole loop, in units of 2^-38.
    "HIGHEST": "r:r",  # The maximum over the whole loop.
    "COLLECT": "L:r",  # These logits, with `-inf` for a token that the loop passes over.
    "STORE_TOKENS": "-:cir",  # tensor, row, values
    "STORE_BITS": "-:cir",  # The same as one bit for each token, in a tensor that holds zeros.
}

OUTSIDE_LOOP = {
    "END": "-:",
    "IF": "-:cr",  # How many instructions follow in its body, and whether to run them.
    "FOR": "-:cLr",  # The same count, logits, floor. At a floor of NaN, COLLECT changes nothing.
    "REQUIRE": "-:r",  # The call fails unless this holds.
    "HOLD": "L:L",
    # The tensors of the call, by their index. Each has two axes.
    "ROW": "i:",
    "WIDTH": "i:c",
    "LOAD": "a:ciiii",  # tensor, row, first column, count, step
    "STORE": "-:ciia",  # tensor, row, first column, values. What does not fit is left out.
    "FILL": "-:cia",  # tensor, row, value
    "LOGITS": "L:cii",  # tensor, row, vocab
    # Lists.
    "RANGE": "i:i",
    "LENGTH": "i:a",
    "GATHER": "x:xi",
    "JOIN": "x:xx",
    "RESIZE": "x:xix",  # list, length, filler
    "LARGEST": "x:x",
    "SMALLEST": "x:x",
    "SUM": "i:i",
    "RUNNING_SUM": "i:i",
    "TALLY_SUM": "r:iri",  # ids, amounts, vocab: for each item, its token's amounts added in order.
    "TALLY_MAX": "r:iri",  # The same with their maximum, and at least 0.
    # The primitives of `core/history.py`. Sequences are one list, and the length of each.
    "NEWEST_FIRST": "i:ii",  # ids, vocab
    "REPEAT_LENGTHS": "i:i",
    "IS_AMONG": "r:iii",  # tokens, ids, vocab
    "SHORTEST_ENDING": "i:iiii",  # tokens, sequences, length, vocab
    "COMPLETIONS": "i:iiii",
    "CONTINUATION": "i:iii",  # tokens, sequence, vocab
    # Questions about logits. A floor of NaN keeps no token.
    "TOP": "r:L",
    "AT": "r:Li",
    "LIKELIEST": "i:Li",  # logits, how many
    "KEPT_IDS": "i:Lr",  # logits, floor. In order of id, with any token that is NaN.
    "COUNT": "r:Lr",
    "MASS": "r:Lrr",  # logits, floor, sharpness
    "RADIUS_BY_COUNT": "r:Lrrrr",  # logits, floor, sharpness, target, centre
    "RADIUS_BY_MASS": "r:Lrrrr",
    "DRAW": "i:Lrrri",  # logits, floor, sharpness, greedy, key. -1 in a bad row.
    # The floor after a `Cut`, from logits, floor, sharpness, amount and limit.
    "CUT_LOGIT": "r:Lrrrr",
    "CUT_GAP": "r:Lrrrr",
    "CUT_ODDS": "r:Lrrrr",
    "CUT_COUNT": "r:Lrrrr",
    "CUT_MASS": "r:Lrrrr",
    "CUT_SHARE": "r:Lrrrr",
    # New logits. The old ones stay as they are.
    "KEEP": "L:Lrr",  # logits, floor, greedy: with `-inf` for the other tokens.
    "BELOW": "L:Lr",  # logits, ceiling: with `-inf` for the tokens above it.
    "SET": "L:Lir",  # logits, ids, values
    "ALLOW": "L:Lir",  # logits, ids, whether to
    "ALLOW_BITS": "L:Li",  # logits, words
    "LISTED": "L:iri",  # rising ids and then padding, values, vocab
}

SIGNATURES = ELEMENTWISE | IN_LOOP | OUTSIDE_LOOP
OPCODES = {name: code for code, name in enumerate(SIGNATURES)}


class Kind(IntEnum):
    """What an operand or a result is."""

    NONE = 0
    REAL_CONSTANT = 1
    INTEGER_CONSTANT = 2
    REAL = 3
    INTEGER = 4
    REALS = 5
    INTEGERS = 6
    LOGITS = 7


# Of each kind.
REGISTERS = 256

# The opcode; whether the logits are probabilities; then six kinds, and six registers or constants.
INSTRUCTION = struct.Struct("<2B6B6i")


def as_macro() -> str:
    """The whole set, in the form that `kernels/cpp/program.h` expands."""
    places = {"Anywhere": ELEMENTWISE, "InLoop": IN_LOOP, "OutsideLoop": OUTSIDE_LOOP}
    return " ".join(
        f'X({name}, {place}, "{signature}")'
        for place, group in places.items()
        for name, signature in group.items()
    )
