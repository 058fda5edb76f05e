"""Turns a recorded program into the kernel's own, for one set of settings and sizes.

A GPU takes a hundred cycles over each instruction, and cannot allocate. So what the settings decide
is worked out here, and every list gets room for the longest that it can be.
"""

import math
import struct
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any, NamedTuple

from sampling_graph.kernels.triton import layout
from sampling_graph.kernels.triton.assembly import Assembly, Instruction, Places
from sampling_graph.kernels.triton.folding import LOWEST, Value, either, folded
from sampling_graph.program.instructions import ELEMENTWISE, INSTRUCTION, SIGNATURES, Kind
from sampling_graph.program.tape import CARRIED, Unrecordable

_NAMES = list(SIGNATURES)
_REAL_KINDS = Kind.REAL_CONSTANT, Kind.REAL, Kind.REALS

Span = tuple[Any, Any]


class Known(NamedTuple):
    """What holds of a tensor in every call.

    Attributes:
        is_real: Whether it holds floats.
        width: The least and the most columns, or None if it is a Python number.
        columns: The least and the most in some of its columns.
    """

    is_real: bool
    width: Span | None
    columns: Mapping[int, Span] = {}


class Lowered(NamedTuple):
    """A program for the kernel.

    Attributes:
        code: Its words.
        words: How many of memory a row needs.
        sharpnesses: Those at which it is sure to weigh a whole row, which a streaming pass can do.
    """

    code: list[int]
    words: int
    sharpnesses: list[float]


def lower(code: bytes, tensors: Sequence[Known], vocab: int) -> Lowered:
    """Raises `Unrecordable` if the program could fail, which a GPU has no way to report."""
    lowering = _Lowering(tensors)
    lowering.run(list(INSTRUCTION.iter_unpack(code)))
    sharpnesses, spare = lowering.sharpnesses, _halved(3 * _blocks(vocab))
    return Lowered(*lowering.encoded(len(tensors), spare, [*sharpnesses, math.nan][0]), sharpnesses)


class _Lowering(Assembly):
    """A method in capitals lowers the instruction of that name, and returns its result."""

    def __init__(self, tensors: Sequence[Known]) -> None:
        super().__init__()
        self.sharpnesses: list[float] = []
        self._tensors, self._is_conditional = tensors, False
        self._registers: dict[tuple[int, int], Value] = {}
        self._known: dict[Hashable, Value] = {}
        self._is_real, self._flags, self._ids = False, 0, Value()
        self._accumulators: dict[int, Value] = {}

    def run(self, instructions: Sequence[Any]) -> None:
        index = 0
        while index < len(instructions):
            code, is_probs, *cells = instructions[index]
            name, kind, index = _NAMES[code], cells[0], index + 1
            operands = [self._operand(*x) for x in zip(cells[1:6], cells[7:], strict=True) if x[0]]
            self._is_real, self._flags = kind in _REAL_KINDS, layout.OF_PROBS * is_probs
            if name in ("IF", "FOR"):
                body, index = instructions[index : index + cells[7]], index + cells[7]
                getattr(self, name)(body, *operands[1:])
            elif name in ("TOTAL", "HIGHEST", "COLLECT"):
                self._accumulate(name, self._accumulators[id(instructions[index - 1])], *operands)
            else:
                lowered = getattr(self, name, None) or partial(self._as_it_is, name)
                result = lowered(*operands)
                is_number = kind in (Kind.REAL, Kind.INTEGER)
                self._registers[kind, cells[6]] = self._first(result) if is_number else result

    # Control

    def IF(self, body: Sequence[Any], condition: Value) -> None:
        if condition.known is not None:
            return self.run(body if condition.known else [])
        before, true = dict(self._registers), Value.of(1.0)
        if condition.is_truth:
            self._registers |= {key: true for key, x in before.items() if x is condition}
        with self._only_if(condition):
            self.run(body)
        self._registers |= {key: condition for key, x in self._registers.items() if x is true}
        for (kind, number), value in self._registers.items():
            if (
                value is not (earlier := before.get((kind, number)))
                and earlier
                and number < CARRIED
            ):
                self._registers[kind, number] = self._apply(
                    "WHERE", value.is_real, condition, value, earlier
                )

    def FOR(self, body: Sequence[Any], logits: Value, floor: Value) -> None:
        """The body runs on a tile of tokens at a time, as on any other lists."""
        results = [
            (x, _NAMES[x[0]]) for x in body if _NAMES[x[0]] in ("TOTAL", "HIGHEST", "COLLECT")
        ]
        for each, name in results:
            if name == "COLLECT":
                own = self._logits("BLANK", logits, floor, words=_halved(logits.vocab), patches=0)
            else:
                filler = Value.of(0 if name == "TOTAL" else -math.inf)
                count, empty = Value.of(layout.TILE), Value.of(0)
                own = self._list(
                    "RESIZE", filler.is_real, count, empty, filler, empty, empty, count, is_new=True
                )
            self._accumulators[id(each)] = own
        loop, after = (
            self._emit("FOR", Value(), logits, floor, is_new=True),
            Instruction("LABEL", [], Value()),
        )
        known, operands = dict(self._known), [logits, floor, loop, self._place_of(after.result)]
        top = Instruction("NEXT", operands, Value(), words=layout.TILE)
        self.instructions.append(top)
        self._ids = self._constant(top.result, lambda x: x.rooms[top.result] | layout.TILE << 32)
        self._ids.count = Value.of(layout.TILE)
        self.run(body)
        bottom = Instruction("UNLESS", [Value.of(0.0), self._place_of(top.result)], Value())
        self.instructions += bottom, after
        self.loops.append((top, bottom))
        self._known = known
        for each, name in results:
            own = self._accumulators[id(each)]
            if name == "COLLECT":
                # At a floor of NaN, the result is the logits that the loop ran over.
                result = self._emit("FILLED", either(logits, own), own, floor)
            else:
                self._is_real = name == "HIGHEST"
                result = self._as_it_is("LARGEST" if self._is_real else "SUM", own)
            self._registers[each[2], each[8]] = result

    def REQUIRE(self, condition: Value) -> Value:
        if not condition.known:
            raise Unrecordable("a list may have another length than a stage expects")
        return condition

    def HOLD(self, logits: Value) -> Value:
        return logits

    def END(self) -> Value:
        return self._emit("END", Value())

    # Tensors

    def ROW(self) -> Value:
        return self._cell(layout.ROW, (0, 2**31))

    def WIDTH(self, tensor: Value) -> Value:
        width = self._tensors[tensor.known].width or (1, 1)
        return self._cell(self._tensor(tensor).known + layout.WIDTH, width)

    def LOAD(self, tensor: Value, row: Value, first: Value, count: Value, step: Value) -> Value:
        known, own, is_real = self._tensors[tensor.known], self._tensor(tensor), self._is_real
        span = known.columns.get(first.known)
        if count.known != 1:
            count = self._count(count, (known.width or (1, 1))[1])
            found = self._list("LOAD", known.is_real, count, own, row, first, step, count)
        elif span is not None and (span[0] == span[1] or span[0] != span[0]):
            found = Value.of(span[0], known.is_real)
        elif known.width is None:
            found = self._cell(own.known + layout.ADDRESS, span)
        else:
            found = self._emit("LOAD_ONE", Value(known.is_real, span), own, row, first)
        return self._apply("TO_REAL", True, found) if is_real and not known.is_real else found

    def STORE(self, tensor: Value, row: Value, first: Value, values: Value) -> Value:
        op = "STORE_ONE" if values.count is None else "STORE"
        return self._emit(op, Value(), self._tensor(tensor), row, first, values, is_new=True)

    def FILL(self, tensor: Value, row: Value, value: Value) -> Value:
        operands = self._tensor(tensor), row, Value.of(0), self._listed(value)
        return self._emit("FILL", Value(), *operands, is_new=True)

    def LOGITS(self, tensor: Value, row: Value, vocab: Value) -> Value:
        like = Value(vocab=vocab.known, is_open=tensor.known == 0)
        words = layout.RECORD_WORDS + (_halved(_blocks(vocab.known)) if tensor.known else 0)
        # The last operand turns to 1 if anything needs the maxima.
        operands = self._tensor(tensor), row, vocab, Value.of(0)
        return self._emit("LOGITS", like, *operands, words=words, is_lasting=True)

    # Lists

    def CONVERT(self, x: Value) -> Value:
        op = "TO_REAL" if self._is_real else "TO_INTEGER"
        return x if x.is_real == self._is_real else self._apply(op, self._is_real, x)

    def RANGE(self, count: Value) -> Value:
        zero, count = Value.of(0), self._count(count)
        return zero if count.known == 1 else self._list("RANGE", False, count, *[zero] * 4, count)

    def LENGTH(self, x: Value) -> Value:
        return x.count or Value.of(1)

    def GATHER(self, x: Value, places: Value) -> Value:
        if places.count is None:
            return self._item(x, places, Value.of(0))
        return self._list("GATHER", x.is_real, places.count, places, Value.of(-1), self._listed(x))

    def JOIN(self, a: Value, b: Value) -> Value:
        count = self._apply("ADD", False, self.LENGTH(a), self.LENGTH(b))
        return self._list("JOIN", a.is_real, count, self._listed(a), self._listed(b))

    def RESIZE(self, x: Value, count: Value, filler: Value) -> Value:
        count, zero = self._count(count), Value.of(0)
        if count.known == 1:
            return self._item(x, zero, filler)
        return self._list("RESIZE", x.is_real, count, self._listed(x), filler, zero, zero, count)

    def TALLY_SUM(self, ids: Value, amounts: Value, vocab: Value, op: str = "TALLY_SUM") -> Value:
        operands = self._listed(ids), self._listed(amounts), vocab, self._marked(ids, vocab.known)
        return self._list(op, True, self.LENGTH(ids), *operands, spare=_most(self.LENGTH(ids)))

    def TALLY_MAX(self, ids: Value, amounts: Value, vocab: Value) -> Value:
        return self.TALLY_SUM(ids, amounts, vocab, "TALLY_MAX")

    def NEWEST_FIRST(self, ids: Value, vocab: Value) -> Value:
        count = self._apply("ADD", False, self.LENGTH(ids), Value.of(1))
        return self._list("NEWEST_FIRST", False, count, self._listed(ids), vocab)

    def REPEAT_LENGTHS(self, tokens: Value) -> Value:
        count = self.LENGTH(tokens)
        return self._list(
            "REPEAT_LENGTHS", False, count, self._listed(tokens), spare=2 * _most(count) + 2
        )

    def IS_AMONG(self, tokens: Value, ids: Value, vocab: Value) -> Value:
        operands = self._listed(tokens), Value.of(-1), self._marked(ids, vocab.known), vocab
        return self._list("IS_MARKED", True, self.LENGTH(tokens), *operands)

    def SHORTEST_ENDING(self, tokens: Value, cells: Value, *sizes: Value) -> Value:
        count, lists = self.LENGTH(tokens), map(self._listed, (tokens, cells))
        spare = 2 * (_most(count) + _most(self._sequences(cells, sizes[0])) + 1)
        return self._list("SHORTEST_ENDING", False, count, *lists, *sizes, spare=spare)

    def COMPLETIONS(self, tokens: Value, cells: Value, *sizes: Value) -> Value:
        count, lists = self._sequences(cells, sizes[0]), map(self._listed, (tokens, cells))
        return self._list("COMPLETIONS", False, count, *lists, *sizes)

    def CONTINUATION(self, tokens: Value, sequence: Value, vocab: Value) -> Value:
        lists = map(self._listed, (tokens, self.NEWEST_FIRST(sequence, vocab)))
        return self._emit("CONTINUATION", Value(), *lists)

    # Questions about logits

    def TOP(self, logits: Value) -> Value:
        return self._emit("SHIFT", Value(is_real=True), logits, Value.of(-32))

    def AT(self, logits: Value, ids: Value) -> Value:
        return self._list("AT", True, self.LENGTH(ids), self._listed(ids), Value.of(-1), logits)

    def LIKELIEST(self, logits: Value, count: Value) -> Value:
        window, count = (Value.of(LOWEST), Value.of(1.0)), self._count(count)
        if count.known == 1:
            return self._emit("BEST", Value(span=(0, logits.vocab)), logits, *window, window[1])
        spare = _most(count) + 2 * layout.THREADS
        return self._list("LIKELIEST", False, count, logits, *window, count, spare=spare)

    def COUNT(self, logits: Value, floor: Value) -> Value:
        count = Value.within(0, logits.vocab, is_real=True)
        return self._emit("COUNT", count, logits, floor, Value.of(1.0))

    # New logits

    def KEEP(self, logits: Value, floor: Value, greedy: Value) -> Value:
        if floor.is_open and greedy.known == 0:
            return logits
        only = Value.of(-1)
        if greedy.known != 0:
            only = self._emit("BEST", Value(), logits, floor, greedy, greedy)
        return self._logits("KEEP", logits, floor, only, Value.of(0))

    def BELOW(self, logits: Value, ceiling: Value) -> Value:
        return self._logits("BELOW", logits, ceiling, Value.of(-1), Value.of(0))

    def SET(self, logits: Value, ids: Value, values: Value) -> Value:
        patches = min(logits.patches + _most(self.LENGTH(ids)), logits.vocab)
        marked = self._marked(ids, logits.vocab, logits)
        return self._logits(
            "SET", logits, self._listed(ids), self._listed(values), marked, patches=patches
        )

    def ALLOW(self, logits: Value, ids: Value, is_wanted: Value) -> Value:
        with self._only_if(is_wanted):
            allowed = self.ALLOW_BITS(logits, self._marked(ids, logits.vocab))
        return self._apply("WHERE", False, is_wanted, allowed, logits)

    def ALLOW_BITS(self, logits: Value, words: Value) -> Value:
        before, place = _logits_words(logits.vocab, logits.patches), Value()
        operands = self._listed(words), Value.of(-1), place
        result = self._logits("ALLOW_BITS", logits, *operands, words=_halved(_words(logits.vocab)))
        self.placed[place] = result, lambda places: places.rooms[result] + before
        return result

    # In a loop

    def TOKEN_IDS(self) -> Value:
        return self._ids

    def TOKENS(self, logits: Value) -> Value:
        return self.AT(logits, self._ids)

    def STORE_TOKENS(
        self, tensor: Value, row: Value, values: Value, op: str = "STORE_TOKENS"
    ) -> Value:
        return self._emit(op, Value(), self._tensor(tensor), row, self._ids, values, is_new=True)

    def STORE_BITS(self, tensor: Value, row: Value, values: Value) -> Value:
        return self.STORE_TOKENS(tensor, row, values, "STORE_BITS")

    def _accumulate(self, name: str, own: Value, values: Value) -> None:
        op, operands = (
            {"TOTAL": "ADD_UNITS", "HIGHEST": "HIGHER"}.get(name),
            [own, self._ids, values],
        )
        emitted = (
            Instruction(op, operands, Value(), layout.ON_LISTS, into=own)
            if op
            else Instruction("SCATTER", operands, Value())
        )
        self.instructions.append(emitted)

    def _as_it_is(self, name: str, *operands: Value) -> Value:
        """An instruction that the kernel has in the same form."""
        is_real = self._is_real
        if name in ELEMENTWISE:
            return self._apply(name, is_real, *operands)
        if name in ("LARGEST", "SMALLEST", "SUM", "RUNNING_SUM"):
            (x,) = operands
            if x.count is None:
                return x
            if name == "RUNNING_SUM":
                return self._list(name, False, x.count, x)
            return self._emit(_typed(name, is_real), Value(is_real), x)
        if name not in layout.ON_LOGITS:
            raise Unrecordable(f"a GPU has no {name}")
        logits, floor, sharpness = operands[:3]
        if name.startswith("CUT") and operands[4].known == -math.inf:
            return floor
        is_whole = logits.is_open and floor.is_open and not (self._flags or self._is_conditional)
        if name in ("MASS", "CUT_SHARE") and is_whole and sharpness.known is not None:
            self.sharpnesses.append(sharpness.known)
        return self._emit(name, Value(is_real), *operands, flags=self._flags)

    def _apply(self, name: str, is_real: bool, *operands: Value) -> Value:
        """An elementwise instruction."""
        op, counts = _typed(name, operands[-1].is_real), [x.count for x in operands if x.count]
        if not counts:
            result = folded(name, is_real, operands)
            is_settled = result.is_constant or result in (*operands, operands[0].opposite)
            return result if is_settled else self._emit(op, result, *operands)
        choice = operands[0].known if name == "WHERE" else None
        if choice is not None and (chosen := operands[2 if choice == 0 else 1]).count:
            return chosen
        lists = [*map(self._listed, operands), *[self._listed(Value.of(0))] * (3 - len(operands))]
        count = counts[0]
        for other in counts[1:]:
            if other is not count and (other.known is None or other.known != count.known):
                count = self._longer(count, other)
        return self._list(op, is_real, count, *lists, flags=layout.ON_LISTS)

    def _longer(self, count: Value, other: Value) -> Value:
        """The length of the result on two lists, of which one may be a single item."""
        if None not in (count.known, other.known):
            raise Unrecordable("two lists differ in length")
        is_single = self._apply("EQUAL", True, count, Value.of(1))
        return self._apply("WHERE", False, is_single, other, count)

    def _emit(
        self, op: str, result: Value, *operands: Value, is_new: bool = False, **others: Any
    ) -> Value:
        """`result`, or that of the same instruction if it has run already."""
        key = op, others.get("flags", 0), *[repr(x.known) if x.is_constant else x for x in operands]
        if not is_new and (earlier := self._known.setdefault(key, result)) is not result:
            return earlier
        if op != "AT":
            for emitted in [
                x for x in self.instructions if x.op == "LOGITS" and x.result in operands
            ]:
                emitted.operands = *emitted.operands[:3], Value.of(1)
        self.instructions.append(Instruction(op, operands, result, **others))
        return result

    def _list(
        self, op: str, is_real: bool, count: Value, *operands: Value, spare: int = 0, **others: Any
    ) -> Value:
        words = max(_most(count), 1) + spare
        result = self._emit(op, Value(is_real, count=count), *operands, words=words, **others)
        return self._first(result) if count.known == 1 else result

    def _logits(
        self, op: str, old: Value, *operands: Value, words: int = 0, patches: int | None = None
    ) -> Value:
        new = Value(vocab=old.vocab, patches=old.patches if patches is None else patches)
        words += _logits_words(new.vocab, new.patches)
        return self._emit(op, new, old, *operands, words=words, is_lasting=True, is_new=True)

    def _marked(self, ids: Value, vocab: int, logits: Value | None = None) -> Value:
        """The set of `ids`, and of the tokens that are patched in `logits`. Its size follows it."""
        earlier = logits if logits is not None and logits.patches else Value.of(0)
        words, operands = _words(vocab), (self._listed(ids), Value.of(vocab), earlier)
        return self._emit(
            "MARK", Value(count=Value.of(words)), *operands, words=words + 1, is_lasting=True
        )

    def _sequences(self, cells: Value, length: Value) -> Value:
        length = self._apply("MAXIMUM", False, length, Value.of(1))
        return self._apply("FLOOR_DIVIDE", False, self.LENGTH(cells), length)

    def _count(self, count: Value, most: int | None = None) -> Value:
        count = self._apply("MAXIMUM", False, count, Value.of(0))
        return count if most is None else self._apply("MINIMUM", False, count, Value.of(most))

    def _first(self, x: Value) -> Value:
        return self._item(x, Value.of(0), Value.of(0))

    def _item(self, x: Value, place: Value, filler: Value) -> Value:
        return x if x.count is None else self._emit("ITEM", Value(x.is_real), x, place, filler)

    def _listed(self, x: Value) -> Value:
        """A number's own cell serves as a list of one."""
        if x.count is not None:
            return x
        key = "list of", repr(x.known) if x.is_constant else x
        if key not in self._known:
            self._known[key] = self._constant(x, lambda p: p.cells[x] | 1 << 32)
        return self._known[key]

    def _constant(self, needed: Value, formula: Callable[[Places], int]) -> Value:
        self.placed[value := Value()] = needed, formula
        return value

    def _place_of(self, result: Value) -> Value:
        return self._constant(result, lambda places: places.cells[result])

    def _cell(self, index: int, span: Span | None) -> Value:
        value = self._known.setdefault(("cell", index), Value.within(*span) if span else Value())
        if not value.is_constant:
            self.given[value] = index
        return value

    def _tensor(self, tensor: Value) -> Value:
        return Value.of(layout.TENSORS + layout.WORDS_PER_TENSOR * tensor.known)

    def _operand(self, kind: int, value: int) -> Value:
        if kind == Kind.REAL_CONSTANT:
            return Value.of(struct.unpack("<f", struct.pack("<i", value))[0])
        if kind == Kind.INTEGER_CONSTANT:
            return Value.of(value)
        return self._registers.get((kind, value)) or Value.of(0, kind in _REAL_KINDS)

    @contextmanager
    def _only_if(self, condition: Value) -> Iterator[None]:
        """Outside the body, one of its results is 0 or an empty list if it was skipped."""
        end, known, outer = (
            Instruction("LABEL", [], Value()),
            dict(self._known),
            self._is_conditional,
        )
        self._is_conditional = True
        self.instructions.append(
            Instruction("UNLESS", [condition, self._place_of(end.result)], Value())
        )
        yield
        self.instructions.append(end)
        self._known, self._is_conditional = known, outer


def _typed(name: str, is_real: bool) -> str:
    typed = f"{name}_{'REALS' if is_real else 'INTEGERS'}"
    return typed if typed in layout.OPCODES else name


def _most(count: Value) -> int:
    return (count.bounds or (0, 0))[1]


def _halved(count: int) -> int:
    """The words for this many 32-bit items."""
    return (count + 1) // 2


def _blocks(vocab: int) -> int:
    return -(-vocab // layout.BLOCK_SIZE)


def _words(vocab: int) -> int:
    return -(-vocab // 32)


def _logits_words(vocab: int, patches: int) -> int:
    return layout.RECORD_WORDS + _halved(_blocks(vocab)) + patches
