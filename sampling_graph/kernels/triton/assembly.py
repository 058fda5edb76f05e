"""Lays out the kernel's own instructions: a cell for each result, and room for each list."""

import struct
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from sampling_graph.kernels.triton import layout
from sampling_graph.kernels.triton.folding import Value
from sampling_graph.program.tape import Unrecordable

_CODES = {name: code for code, name in enumerate(layout.OPCODES)}
_EFFECTS = frozenset(["UNLESS", "LABEL", "NEXT", "END", "SCATTER", *layout.STORES])
_MAX_CELLS, _MAX_WORDS = 2**16, 2**28


@dataclass(eq=False, slots=True)
class Instruction:
    """One instruction of the kernel's own, as opposed to a recorded one.

    Attributes:
        flags: `ON_LISTS` and `OF_PROBS`.
        words: The room that its result takes.
        is_lasting: That room is never used again, as logits may refer to it.
        into: The earlier result whose room it writes in, if it has none of its own.
    """

    op: str
    operands: Sequence[Value]
    result: Value
    flags: int = 0
    words: int = 0
    is_lasting: bool = False
    into: Value | None = None

    @property
    def size(self) -> int:
        """In words. A LABEL is only a place to jump to."""
        return (
            0 if self.op == "LABEL" else 1 if self.op in layout.ON_NUMBERS and not self.flags else 2
        )


class Places(NamedTuple):
    """The cell of each value, and where the room of each starts."""

    cells: dict[Value, int]
    rooms: dict[Value, int]


@dataclass
class Assembly:
    """A program in the making.

    Attributes:
        given: The cells that the kernel fills before it starts.
        placed: The constants that depend on the layout: the value that each needs, and a formula.
        loops: The first and the last instruction of each.
    """

    instructions: list[Instruction] = field(default_factory=list)
    given: dict[Value, int] = field(default_factory=dict)
    placed: dict[Value, tuple[Value, Callable[[Places], int]]] = field(default_factory=dict)
    loops: list[tuple[Instruction, Instruction]] = field(default_factory=list)

    def encoded(self, tensors: int, spare_words: int, sharpness: float) -> tuple[list[int], int]:
        """The program's words, and how many words of memory a row needs."""
        live, first = self._live(), layout.TENSORS + layout.WORDS_PER_TENSOR * tensors
        used = list(
            dict.fromkeys([x for each in live for x in (*each.operands, *self._needs(each))])
        )
        constants = dict.fromkeys(
            [_word(x) if x.is_constant else x for x in used if self._is_set(x)]
        )
        pool = {each: first + layout.HEADER + index for index, each in enumerate(constants)}
        cells = self.given | {
            x: pool[_word(x) if x.is_constant else x] for x in used if self._is_set(x)
        }
        end = start = first + layout.HEADER + len(pool)
        for each in live:
            cells[each.result], end = end, end + each.size
        rooms, words = self._rooms(live, end + spare_words)
        if end > _MAX_CELLS or words > _MAX_WORDS:
            raise Unrecordable("it needs more memory than a row may have on a GPU")

        places = Places(cells, rooms)
        code = [first, start, end, end, _word(Value.of(sharpness))]
        code += [x if isinstance(x, int) else self.placed[x][1](places) for x in pool]
        for each in [each for each in live if each.size]:
            a, b, c, d, e = [cells[x] for x in each.operands] + [0] * (5 - len(each.operands))
            code.append(_CODES[each.op] | each.flags | a << 16 | b << 32 | c << 48)
            code += [d | e << 16 | rooms.get(each.into or each.result, 0) << 32][: each.size - 1]
        return [(each + 2**63) % 2**64 - 2**63 for each in code], layout.BEFORE_CELLS + words

    def _is_set(self, value: Value) -> bool:
        return value.is_constant or value in self.placed

    def _needs(self, each: Instruction) -> list[Value]:
        values = [self.placed[x][0] if x in self.placed else x for x in each.operands]
        return values if each.into is None else [*values, each.into]

    def _live(self) -> list[Instruction]:
        live: set[Value] = set()
        for each in reversed(self.instructions):
            if each.op in _EFFECTS or each.result in live or each.into is not None:
                live.update([each.result, *self._needs(each)])
        return [each for each in self.instructions if each.result in live]

    def _rooms(self, live: list[Instruction], first: int) -> tuple[dict[Value, int], int]:
        """A list's room is used again after its last reader."""
        order = {each.result: index for index, each in enumerate(live)}
        last_use = {
            x: index for index, each in enumerate(live) for x in (each.result, *self._needs(each))
        }
        for top, bottom in [[order[each.result] for each in loop] for loop in self.loops]:
            # A loop reads these again on its next pass, so they must outlive the loop's body.
            last_use |= {
                x: bottom
                for x, use in last_use.items()
                if order.get(x, bottom) <= top <= use < bottom
            }
        sizes: list[int] = []
        busy_until: list[float] = []
        slots = {}
        for index, each in enumerate(live):
            if each.words:
                free = [slot for slot, until in enumerate(busy_until) if until < index]
                slot = min(free, key=lambda x: abs(sizes[x] - each.words), default=len(sizes))
                if slot == len(sizes):
                    sizes.append(0)
                    busy_until.append(0)
                sizes[slot], slots[each.result] = max(sizes[slot], each.words), slot
                busy_until[slot] = len(live) if each.is_lasting else last_use[each.result]
        starts = [first + sum(sizes[:slot]) for slot in range(len(sizes))]
        return {value: starts[slot] for value, slot in slots.items()}, first + sum(sizes)


def _word(constant: Value) -> int:
    known = constant.known
    return struct.unpack("<i", struct.pack("<f", known))[0] if constant.is_real else known
