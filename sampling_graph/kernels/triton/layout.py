"""What the host and the kernel agree on: the form of a lowered program, and a row's memory.

A row's memory is an array of 64-bit words. Each number has a cell of its own there, which is
written once. So every thread can write it and read it back, and needs no barrier between the two.

| A cell holds | As                                                                     |
|--------------|------------------------------------------------------------------------|
| An integer   | Itself                                                                 |
| A real       | Its 32 bits, in the low half                                           |
| A list       | Where its items start in the low half, and how many in the high half   |
| Logits       | Where their record starts in the low half, and their top in the other  |

An instruction's first word has its opcode and the cells of three operands, in 16 bits each. One
that is not in `ON_NUMBERS` has a second word: two more cells, and where its result is to start.
The cell of its result has the place of the instruction.
"""

THREADS = 256
BLOCK_SIZE = 256
# A tile has this many blocks, one for each warp, and so this many tokens for each thread.
DEPTH = 8
TILE = DEPTH * THREADS
# A search lists up to this many tokens.
SHORTLIST_SIZE = 4096
# Each program of the two streaming kernels takes this many blocks.
STREAMED_BLOCKS = 16
# The kernel takes this many addresses as arguments. Any others come with the descriptions.
ADDRESSES = 32

# What lies before the cells, from which all places are counted.
BINS = -THREADS
SCAN_TOTAL, SHORTLIST_OWNER, SHORTLIST_COUNT, SHORTLIST_LEVEL, NAN, FOUND = range(
    BINS - 16, BINS - 10
)
SHORTLIST = SCAN_TOTAL - SHORTLIST_SIZE
BEFORE_CELLS = -SHORTLIST

# The first cells. Each tensor then has the six words of `kernels/described.py`.
ROW, MAXIMA, MASSES, SPARE, TENSORS = range(5)
ADDRESS, DTYPE, ROWS, WIDTH, ROW_STRIDE, COLUMN_STRIDE, WORDS_PER_TENSOR = range(7)

# The first words of a program. Its constants follow, and then its instructions.
FIRST_CELL, START, END, SPARE_AT, SHARPNESS, HEADER = range(6)

RECORD_WORDS = 8

# The kernel tells the groups apart by comparing opcodes, so their order matters.
_TYPED = "ADD", "SUBTRACT", "MULTIPLY", "MINIMUM", "MAXIMUM", "LESS", "AT_MOST", "EQUAL"
_ELEMENTWISE = (
    *[f"{name}_{kind}" for name in _TYPED for kind in ("REALS", "INTEGERS")],
    *("WHERE", "TO_REAL", "TO_INTEGER", "BITCAST", "DIVIDE", "ABS", "FLOOR", "ROUND", "SQRT"),
    *("EXP", "LOG", "GAP", "ODDS", "FLOOR_DIVIDE", "AND", "XOR", "SHIFT", "MIX"),
    *("MURMUR", "PHILOX_FIRST", "PHILOX_SECOND", "ADD_UNITS", "HIGHER"),
)
ON_NUMBERS = (*_ELEMENTWISE, "LOAD_ONE", "UNLESS")
# Each makes a list, an item at a time. So does an elementwise opcode with `ON_LISTS` added.
_BY_ITEM = "LOAD", "RANGE", "RESIZE", "JOIN", "GATHER", "AT", "IS_MARKED"
STORES = "STORE_ONE", "STORE", "FILL", "STORE_TOKENS", "STORE_BITS"
_OTHERS = (
    *("NEXT", "ITEM", "LARGEST_REALS", "LARGEST_INTEGERS", "SMALLEST_REALS", "SMALLEST_INTEGERS"),
    *("SUM", "RUNNING_SUM", "TALLY_SUM", "TALLY_MAX", "MARK", "NEWEST_FIRST", "REPEAT_LENGTHS"),
    *("SHORTEST_ENDING", "COMPLETIONS", "CONTINUATION", "FOR", "SCATTER"),
)
ON_LOGITS = (
    *("COUNT", "MASS", "CUT_LOGIT", "CUT_GAP", "CUT_ODDS", "CUT_SHARE", "CUT_MASS", "CUT_COUNT"),
    *("LIKELIEST", "RADIUS_BY_COUNT", "RADIUS_BY_MASS", "BEST", "DRAW"),
)
MAKING_LOGITS = ("LOGITS", "KEEP", "BELOW", "ALLOW_BITS", "SET", "BLANK", "FILLED")

OPCODES = (*ON_NUMBERS, *_BY_ITEM, *STORES, *_OTHERS, *ON_LOGITS, *MAKING_LOGITS, "END")
ON_LISTS, OF_PROBS = 128, 256
