"""Runs one row's program, from its first instruction to its last store.

The long functions are not inlined, since Triton's time to build a function grows much faster than
its length.
"""

import triton
import triton.language as tl
from triton.language import tensor

from sampling_graph.kernels.triton import arithmetic, edits, history, layout, tensors
from sampling_graph.kernels.triton.logits import (
    DEPTH,
    PATCHED,
    block_count,
    choose_blocks,
    finished,
    logits_in,
    look_up,
    read,
    tile,
    word_count,
)
from sampling_graph.kernels.triton.memory import (
    LIST_STEP,
    cell,
    fill,
    halves,
    items,
    items_from,
    length,
    pointer,
    set_cell,
    spread,
    start,
    threads,
)
from sampling_graph.kernels.triton.numerics import (
    INFINITY,
    LOWEST,
    THREADS,
    flag,
    is_below,
    nan,
    opcode,
    real,
    word,
)
from sampling_graph.kernels.triton.questions import answer
from sampling_graph.kernels.triton.search import shortlist, shortlisted

_ON_LISTS, _OF_PROBS = tl.constexpr(layout.ON_LISTS), tl.constexpr(layout.OF_PROBS)
_TILE, _TENSORS = tl.constexpr(layout.TILE), tl.constexpr(layout.TENSORS)
_MAXIMA, _ADDRESSES = tl.constexpr(layout.MAXIMA), tl.constexpr(layout.ADDRESSES)
_NAN, _BEFORE_CELLS = tl.constexpr(layout.NAN), tl.constexpr(layout.BEFORE_CELLS)


@triton.jit
def _spread_length(own: tensor) -> tensor:
    return tl.where(length(own) == 1, 2**31 - 1, length(own))


@triton.jit(noinline=True)
def _elementwise(row: tensor, op: tensor, a: tensor, b: tensor, c: tensor, out: tensor) -> tensor:
    count = tl.minimum(tl.minimum(_spread_length(a), _spread_length(b)), _spread_length(c))
    count = tl.where(count == 2**31 - 1, 1, count)
    for first in range(0, count, LIST_STEP):
        places = items_from(first)
        x, y, z = (
            _operand(row, a, places, count),
            _operand(row, b, places, count),
            _operand(row, c, places, count),
        )
        tl.store(row + out + places, arithmetic.apply(op, x, y, z), places < count)
    return halves(out, count)


@triton.jit
def _operand(row: tensor, own: tensor, places: tensor, count: tensor) -> tensor:
    if length(own) == 1:
        values = tl.broadcast_to(tl.load(row + start(own)), places.shape)
    else:
        values = tl.load(row + start(own) + places, places < count)
    return values


@triton.jit(noinline=True)
def _by_item(row: tensor, op: tensor, operands: tl.tuple, out: tensor) -> tensor:
    a, b, c, d, e = operands
    count = length(a) + tl.where(op == opcode("JOIN"), length(b), 0)
    count = tl.where(op <= opcode("RESIZE"), start(e), count)
    for first in range(0, count, LIST_STEP):
        places = items_from(first)
        if op == opcode("LOAD"):
            columns = tl.where(places < count, c + places * start(d), -1)
            values = tensors.load(tensors.line(row, a, b), columns)
        elif op == opcode("RANGE"):
            values = places.to(tl.int64)
        elif op == opcode("JOIN"):
            values = items(row, a, places, 0) | items(row, b, places - length(a), 0)
        else:
            values = items(row, a, places, b)
            if op == opcode("GATHER"):
                values = items(row, c, values, 0)
            elif op == opcode("AT"):
                own = logits_in(row, c)
                values = word(read(own, tl.where(is_below(values, own.vocab), start(values), -1)))
            elif op == opcode("IS_MARKED"):
                values = word(look_up(row + start(c), start(values), is_below(values, d))[0])
        tl.store(row + out + places, values, places < count)
    return halves(out, count)


@triton.jit(noinline=True)
def _store(row: tensor, op: tensor, operands: tl.tuple) -> None:
    """The operands are the tensor, its row, the first column or else the ids, and the values."""
    own, first_column, values = (
        tensors.line(row, operands[0], operands[1]),
        operands[2],
        operands[3],
    )
    count = tl.where(op == opcode("FILL"), own.width.to(tl.int32), length(values))
    for first in range(0, count, LIST_STEP):
        places = items_from(first)
        columns, found = first_column + places, spread(row, values, places)
        if op >= opcode("STORE_TOKENS"):
            columns = items(row, first_column, places, -1)
        if op == opcode("STORE_BITS"):
            words = pointer(own.address + (columns >> 5) * own.step, tl.int32)
            is_set = is_below(columns >> 5, own.width) & (real(found) != 0)
            tl.atomic_or(words, 1 << (start(columns) & 31), is_set, sem="relaxed")
        else:
            tensors.store(own, columns, found, places < count)


@triton.jit
def _start_loop(row: tensor, logits: tensor, floor: tensor) -> tensor:
    """How many blocks it has to read, or how many tokens of the shortlist, in the high half."""
    own = logits_in(row, logits)
    blocks, listed = 0, shortlisted(own, floor)
    if (listed < 0) & (floor == floor):
        blocks = choose_blocks(row, own.maxima, own.vocab, floor)
    return halves(blocks, tl.maximum(listed, 0))


@triton.jit(noinline=True)
def _next_ids(row: tensor, operands: tl.tuple, turn: tensor, out: tensor) -> tensor:
    """Write the ids of a loop's next tile, if there is one. A token that it passes over is -1."""
    own, floor, loop = logits_in(row, operands[0]), real(operands[1]), operands[2]
    places = tl.arange(0, DEPTH)[:, None] * THREADS + threads()[None, :]
    has_more = (turn * DEPTH < start(loop)) | (turn * _TILE < length(loop))
    if has_more:
        ids = tile(row, turn * DEPTH, start(loop))[1]
        listed = turn * _TILE + places
        ids = tl.load(shortlist(row)[1] + listed, listed < length(loop), ids)
        is_visited = ~(read(own, ids) < floor) & is_below(ids, own.vocab)
        tl.store(row + out + places, tl.where(is_visited, ids, -1))
    return has_more


@triton.jit(noinline=True)
def _new_logits(row: tensor, op: tensor, operands: tl.tuple, out: tensor) -> tensor:
    a, b, c, d, _ = operands
    result, is_new, is_stale = a, flag(True), flag(True)
    if op == opcode("LOGITS"):
        # The streaming pass has found the maxima of the call's first tensor. For any other, `d`
        # says whether the program needs them.
        given, vocab = tensors.line(row, a, b), start(c)
        maxima, is_stale = edits.own_maxima(row, out), (a != _TENSORS) & (d != 0)
        if a == _TENSORS:
            maxima = pointer(cell(row, _MAXIMA), tl.float32) + b * block_count(vocab)
        else:
            fill(maxima, block_count(vocab), nan())
        # A tensor that the call lacks reads as NaN, which makes the row invalid.
        is_given = given.width >= vocab
        address = tl.where(is_given, given.address, (row + _NAN).to(tl.int64))
        source = address, start(given.step) * is_given, given.dtype * is_given
        edits.record_source(row, out, source, vocab, maxima)
    else:
        own = logits_in(row, a)
        if op == opcode("SET"):
            edits.patch(own, out, b, c, d)
        elif op == opcode("BLANK"):
            is_new, is_stale = real(b) == real(b), flag(False)
            if is_new:
                edits.blank(own, out, real(b))
        elif op == opcode("FILLED"):
            is_new, out = real(b) == real(b), start(a)
        else:
            # The operands are a floor, a ceiling or words; an only id; and where words may go.
            floor = tl.where((op == opcode("KEEP")) & (own.top == own.top), real(b), -INFINITY)
            ceiling = tl.where(op == opcode("BELOW"), real(b), INFINITY)
            only, allowed = tl.where(own.top == -INFINITY, -1, start(c)), start(d)
            floor = tl.where(only >= 0, -INFINITY, floor)
            is_new = (floor > LOWEST) | (ceiling < own.top) | (only >= 0) | (allowed != 0)
            is_stale = op != opcode("KEEP")
            if allowed != 0:
                edits.allow_words(own, b, allowed)
            if is_new:
                edits.restrict(own, out, (floor, ceiling, only, allowed))
    if is_new:
        result = finished(row, out, is_stale)
    return result


@triton.jit(noinline=True)
def _on_lists(row: tensor, op: tensor, operands: tl.tuple, out: tensor) -> tensor:
    a, b, c, d, _ = operands
    count, result = length(a), tl.zeros((), tl.int64)
    if op == opcode("ITEM"):
        result = items(row, a, b, c)
    elif op <= opcode("SMALLEST_INTEGERS"):
        is_real = (op == opcode("LARGEST_REALS")) | (op == opcode("SMALLEST_REALS"))
        result = arithmetic.extreme(row, a, is_real, op <= opcode("LARGEST_INTEGERS"))
    elif op <= opcode("RUNNING_SUM"):
        total = arithmetic.running_sum(row, a, row + out, op == opcode("RUNNING_SUM"))
        result = tl.where(op == opcode("SUM"), total, halves(out, count))
    elif op == opcode("MARK"):
        earlier = tl.load(pointer(row + start(c), tl.int32) + PATCHED, c != 0, 0)
        tl.store(row + out + word_count(start(b)), edits.mark(row, out, a, start(b), earlier))
        result = halves(out, word_count(start(b)))
    elif op == opcode("CONTINUATION"):
        result = history.continuation(row, a, b)
    elif op == opcode("FOR"):
        result = _start_loop(row, a, real(b))
    elif op == opcode("SCATTER"):
        edits.scatter(logits_in(row, a), b, c)
    else:
        if op <= opcode("TALLY_MAX"):
            edits.tally(row, operands, d, out, op == opcode("TALLY_SUM"))
        elif op == opcode("NEWEST_FIRST"):
            history.newest_first(row, a, b, row + out)
            count += 1
        elif op == opcode("REPEAT_LENGTHS"):
            history.repeat_lengths(row, a, row + out)
        elif op == opcode("SHORTEST_ENDING"):
            history.shortest_ending(row, operands, row + out)
        else:
            count = history.completions(row, operands, row + out)
        result = halves(out, count)
    return result


@triton.jit
def _field(code: tensor, index: tl.constexpr) -> tensor:
    return (code >> (16 * index)).to(tl.int32) & 0xFFFF


@triton.jit
def _run(row: tensor, program: tensor, place: tensor) -> None:
    """`program` is such that the instruction whose result is in cell `i` is its word `i`."""
    code, turn = tl.load(program + place), 0
    # Stop the compiler from hoisting code out of this loop, since the results would hold registers
    # for the whole program.
    while tl.condition(_field(code, 0) != opcode("END"), disable_licm=True):
        op, own = _field(code, 0) & (_OF_PROBS - 1), place
        a, b, c = cell(row, _field(code, 1)), cell(row, _field(code, 2)), cell(row, _field(code, 3))
        result = tl.zeros((), tl.int64)
        place += 1
        if op < opcode("LOAD_ONE"):
            result = arithmetic.apply(op, a, b, c)
        elif op == opcode("LOAD_ONE"):
            result = tensors.load(tensors.line(row, a, b), c)
        elif op == opcode("UNLESS"):
            place = tl.where(real(a) != 0, place, start(b))
        else:
            more = tl.load(program + place)
            d, e, out = cell(row, _field(more, 0)), cell(row, _field(more, 1)), length(more)
            place += 1
            # Wait for all threads, since this instruction may read what others wrote, or overwrite
            # what they have yet to read.
            tl.debug_barrier()
            if op >= _ON_LISTS:
                result = _elementwise(row, op - _ON_LISTS, a, b, c, out)
            elif op == opcode("STORE_ONE"):
                tensors.store(tensors.line(row, a, b), c, d, True)
            elif op <= opcode("IS_MARKED"):
                result = _by_item(row, op, (a, b, c, d, e), out)
            elif op <= opcode("STORE_BITS"):
                _store(row, op, (a, b, c, d))
            elif op == opcode("NEXT"):
                has_more = _next_ids(row, (a, b, c), turn, out)
                turn, place = tl.where(has_more, turn + 1, 0), tl.where(has_more, place, start(d))
            elif op < opcode("COUNT"):
                result = _on_lists(row, op, (a, b, c, d, e), out)
            elif op < opcode("LOGITS"):
                result = answer(row, op, (a, b, c, d, e), out, code & _OF_PROBS != 0)
            else:
                result = _new_logits(row, op, (a, b, c, d, e), out)
        set_cell(row, own, result)
        code = tl.load(program + place)


@triton.jit
def run_rows(
    plans: tensor,
    program: tensor,
    memory: tensor,
    words: tensor,
    maxima: tensor,
    masses: tensor,
    mass_words: tensor,
    described: tensor,
    described_words: tensor,
    tables: tensor,
    table_words: tensor,
    addresses: tl.tuple,
) -> None:
    """Every argument is an int64, so one binary serves every call.

    Args:
        plans: For each row, the address of its program and of its memory. Or else 0, and then:
        program: The one for all rows.
        memory: Where theirs starts.
        words: How much of it each has.
        maxima: f32[rows of the first tensor, blocks].
        masses: What `find_masses` wrote, or 0.
        mass_words: How much of that each row has.
        described: The descriptions of the call's own tensors.
        described_words: Their length.
        tables: Those of further tensors.
        table_words: Their length.
        addresses: Of the first tensors, in place of those in their descriptions.
    """
    index = tl.program_id(0).to(tl.int64)
    memory += 8 * words * index
    if plans != 0:
        program = tl.load(pointer(plans, tl.int64) + 2 * index)
        memory = tl.load(pointer(plans, tl.int64) + 2 * index + 1)
    row, code, own = (
        pointer(memory, tl.int64) + _BEFORE_CELLS,
        pointer(program, tl.int64),
        threads(),
    )
    first_cell, first, end = (
        start(tl.load(code)),
        start(tl.load(code + 1)),
        start(tl.load(code + 2)),
    )
    code -= first_cell

    # Zero the bins, and the cells too, since a skipped instruction does not write its cell.
    tl.store(row - THREADS + own, 0)
    tl.store(row - THREADS - 16 + own, tl.where(own - THREADS - 16 == _NAN, -1, 0), own < 16)
    given = tl.zeros((THREADS,), tl.int64)
    for each in tl.static_range(_ADDRESSES):
        given = tl.where(own == _TENSORS + 6 * each, addresses[each], given)
    given = tl.where(own == 0, index, tl.where(own == 1, maxima, given))
    given = tl.where((own == 2) & (masses != 0), masses + 8 * mass_words * index, given)
    for lowest in range(0, end, THREADS):
        cells = lowest + own
        place = cells - _TENSORS
        source = tl.where(place < described_words, described, tables - 8 * described_words)
        source = tl.where(cells < first_cell, source + 8 * place, (code + cells).to(tl.int64))
        is_read = is_below(place, described_words + table_words) | (cells >= first_cell)
        values = tl.load(pointer(source, tl.int64), is_read & (cells < end), 0)
        values = tl.where(cells < first, values | given, 0)
        tl.store(
            row + cells,
            tl.where(cells == 3, tl.load(code + first_cell + 3), values),
            cells < end,
        )
        given = tl.zeros((THREADS,), tl.int64)
    tl.debug_barrier()
    _run(row, code, first)
