"""The live requests on the device. What they hold follows from the declarations of the steps."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor

from sampling_graph.kernels.described import STATE, describe
from sampling_graph.requests.arena import Arena, copied, new_table
from sampling_graph.requests.order import OrderStep
from sampling_graph.stages.parameters import State
from sampling_graph.transfer import is_host, read, write

# The slot of a padding row. It belongs to no request, and has no room for a token.
PADDING = 0
NEVER = 2**62

# Each token of a history has its id, its `Repeats.lengths` and its `History.breaks`. Each distinct
# token has its id, and how often it is in the window of the penalties, in all and as output.
_HISTORY = ("tokens", "repeats", "breaks", "seen_ids", "seen_counts", "output_counts")
_OTHERS = ("reals", "integers", "list_starts", "lists", "history_starts")

# `stop_length` is that of the output up to its first stop token, or 0. The position of the
# noise is `length - noise_origin`.
_COUNTERS = (
    *("length", "max_length", "prompt_length", "distinct"),
    *("stop_length", "max_tokens", "seed", "noise_origin"),
)

# For some arrays of a history: where to write, and what.
Writes = dict[str, tuple[int, np.ndarray]]


def tensor_names(order: Sequence[OrderStep]) -> tuple[str, ...]:
    trails = dict.fromkeys(step.trail for step in order if step.is_stateful)
    return *_OTHERS, *_HISTORY, *trails


class Columns(NamedTuple):
    """The names of the columns. A parameter's is `step.field`, and a list has one for each size."""

    reals: tuple[str, ...]
    integers: tuple[str, ...]

    @classmethod
    def of(cls, order: Sequence[OrderStep]) -> "Columns":
        reals: list[str] = []
        integers = [*_COUNTERS, "stops.offset", "stops.count"]
        for step in order:
            for field, parameter in step.parameters:
                name = f"{step.name}.{field}"
                if parameter.is_number_setting or isinstance(parameter, State):
                    (reals if parameter.dtype.is_floating_point else integers).append(name)
                elif parameter.is_setting:
                    integers += [f"{name}.offset", *size_names(name, parameter.axes)]
        return cls(tuple(reals), tuple(integers))

    def find(self, name: str) -> tuple[str, int]:
        """Its table, and its place there."""
        if name in self.reals:
            return "reals", self.reals.index(name)
        return "integers", self.integers.index(name)


def size_names(name: str, axes: int) -> list[str]:
    return [f"{name}.count", f"{name}.length"][:axes]


class Tables:
    """A row of numbers for each slot, and arenas for its lists and its history."""

    def __init__(self, order: Sequence[OrderStep], requests: int, device: torch.device) -> None:
        self.columns, slots = Columns.of(order), requests + 1
        self.names, self.lists = tensor_names(order), Arena(["lists"], slots, device)
        self.histories = Arena(self.names[len(_OTHERS) :], slots, device)
        self.reals = new_table((slots, len(self.columns.reals)), torch.float32, device)
        self.integers = new_table((slots, len(self.columns.integers)), torch.int64, device)
        self._on_device: Tensor | None = None
        self._describe()

        self._places = {
            x: (i, j) for i, names in enumerate(self.columns) for j, x in enumerate(names)
        }
        self._off = np.zeros(self.reals.shape[1], np.float32), np.zeros(self.integers.shape[1], int)
        for step in order:
            for field, value in step.values({}).items():
                if (place := self._places.get(f"{step.name}.{field}")) is not None:
                    self._off[place[0]][place[1]] = value
        states = {step.state_name for step in order if step.is_stateful}
        self._is_setting = [
            [x not in (*states, *_COUNTERS) for x in names] for names in self.columns
        ]
        self._written = [np.tile(each, (slots, 1)) for each in self._off]
        # The host's own copy of each length. It is an upper bound, since the host cannot see an
        # invalid row or a rejected draft. On a CPU the table itself is read.
        self._bounds, self._max_lengths = np.zeros(slots, np.int64), np.zeros(slots, np.int64)

    @property
    def device(self) -> torch.device:
        return self.reals.device

    def tensors(self) -> dict[str, Tensor]:
        arenas = [[each.starts, *each.arrays.values()] for each in (self.lists, self.histories)]
        return dict(
            zip(self.names, [self.reals, self.integers, *arenas[0], *arenas[1]], strict=True)
        )

    def described(self) -> bytes:
        """`tensors`, as the kernel takes them."""
        return self._numbers + self.lists.described + self.histories.described

    def described_on_device(self) -> Tensor:
        """The same for a GPU. It follows the arenas when they move, so a CUDA graph can hold it."""
        if self._on_device is None:
            words = np.frombuffer(self.described(), np.int64).copy()
            own = new_table(words.shape, torch.int64, self.device)
            write(own, slice(None), words)
            sizes = [
                len(x) // 8 for x in (self._numbers, self.lists.described, self.histories.described)
            ]
            _, self.lists.mirror, self.histories.mirror = own.split(sizes)
            self._on_device = own
        return self._on_device

    def prepare(
        self,
        slot: int,
        numbers: Mapping[str, Any],
        lists: Mapping[str, np.ndarray] | None,
        history: Writes,
    ) -> Callable[[], None]:
        """Make room for these in a slot, and return what writes them.

        `numbers` has every counter and state. With `lists` it has the settings too, and one that
        is not given is off. With None, the settings stay.
        """
        numbers, offset = dict(numbers), 0
        for name, items in (lists or {}).items():
            numbers[f"{name}.offset"] = offset
            numbers.update(zip(size_names(name, items.ndim), items.shape, strict=True))
            offset += items.size
        rows = (
            [x[slot].copy() for x in self._written] if lists is None else [*map(np.copy, self._off)]
        )
        for name, value in numbers.items():
            table, column = self._places[name]
            rows[table][column] = value
        cells = lists and np.concatenate([x.view(np.int32).ravel() for x in lists.values()])
        if offset > self.lists.sizes[slot]:
            self.lists.resize(slot, offset)
        if numbers["length"] >= self.histories.sizes[slot]:
            self.histories.resize(slot, _room_for(numbers["length"]))

        def assign() -> None:
            self._written[0][slot], self._written[1][slot] = rows
            write(self.reals, slot, rows[0])
            write(self.integers, slot, rows[1])
            self._bounds[slot], self._max_lengths[slot] = numbers["length"], numbers["max_length"]
            if offset > 0:
                start = self.lists.span(slot).start
                write(self.lists.arrays["lists"], slice(start, start + offset), cells)
            self.write_history(slot, history)

        return assign

    def known(self, slot: int, length: int) -> list[tuple[Any, ...]]:
        """For both tables: each column that is bounded, with its least and its most value.

        That holds for as long as the slot's history has no more than `length` tokens.
        """
        known = [
            [(place, (x, x)) for place, x in enumerate(table[slot].tolist()) if is_setting[place]]
            for table, is_setting in zip(self._written, self._is_setting, strict=True)
        ]
        known[1] += [
            (_COUNTERS.index(x), (0, length)) for x in ("length", "prompt_length", "distinct")
        ]
        return [*map(tuple, known)]

    def write_history(self, slot: int, history: Writes) -> None:
        for name, (first, values) in history.items():
            start = self.histories.span(slot).start + first
            write(self.histories.arrays[name], slice(start, start + len(values)), values)

    def lengths(self, slots: np.ndarray) -> np.ndarray:
        """No history is longer than this. It does not wait for the device."""
        return self.integers.numpy()[slots, 0] if is_host(self.device) else self._bounded(slots)

    def reserve(self, slots: np.ndarray, tokens: int) -> int:
        """Make room for `tokens` more in each. Returns how many further ones need no call."""
        most = self._max_lengths[slots]
        needed = np.minimum(self.lengths(slots) + tokens, most)
        spare = np.where(slots == PADDING, NEVER, self.histories.sizes[slots] - 1 - needed)
        least = int(spare.min(initial=NEVER))
        for row in np.flatnonzero(spare < 0) if least < 0 else ():
            self.histories.resize(int(slots[row]), _room_for(int(needed[row])))
        self._bounds[slots] = needed
        return max(least, 0)

    def count_steps(self, slots: np.ndarray, tokens: int) -> None:
        """Note that each slot may have grown by this many tokens, within its reserved room."""
        self._bounds[slots] += tokens

    def pin(self, max_length: int, list_cells: int) -> None:
        """Give every slot room for good, so that a CUDA graph can hold the tables' addresses."""
        for arena, cells in ((self.histories, _room_for(max_length)), (self.lists, list_cells)):
            arena.pin((len(self.reals) - 1) * max(cells, 1024))

    def copy(self, source: int, slot: int) -> None:
        """Copy one slot's settings and history into a free slot."""
        table: Any
        for table in (self.reals, self.integers, *self._written, self._bounds, self._max_lengths):
            table[slot] = table[source]
        for arena in (self.lists, self.histories):
            arena.resize(slot, int(arena.sizes[source]))
            for array in arena.arrays.values():
                array[arena.span(slot)] = array[arena.span(source)]

    def free(self, slot: int) -> None:
        self.lists.resize(slot, 0)
        self.histories.resize(slot, 0)

    def cell(self, slot: int, name: str) -> Tensor:
        """A view of one column of one slot."""
        table, column = self._places[name]
        return (self.reals, self.integers)[table][slot, column]

    def counters(self, slot: int) -> dict[str, int]:
        """By name. This waits for the device."""
        return dict(zip(_COUNTERS, self.integers[slot].tolist(), strict=False))

    def read(self, slot: int, name: str, first: int, end: int) -> np.ndarray:
        """A copy of some cells of a slot's history. This waits for the device."""
        start = self.histories.span(slot).start
        return read(self.histories.arrays[name], slice(start + first, start + max(first, end)))

    def move(self, device: torch.device) -> None:
        self._bounds = self.lengths(np.arange(len(self._bounds)))
        self.reals, self.integers = copied(self.reals, device), copied(self.integers, device)
        self.lists.move(device)
        self.histories.move(device)
        self._describe()

    def __setstate__(self, state: dict[str, Any]) -> None:
        # A copied or unpickled table has new addresses, and may have been made in inference mode,
        # so rebuild what depends on them.
        vars(self).update(state)
        self.move(self.device)

    def _describe(self) -> None:
        self._numbers = describe(self.reals, STATE) + describe(self.integers, STATE)
        self._on_device = None

    def _bounded(self, slots: np.ndarray) -> np.ndarray:
        return np.minimum(self._bounds[slots], self._max_lengths[slots])


def _room_for(length: int) -> int:
    return length + length // 2 + 64


def as_array(items: Sequence[Any], axes: int, dtype: torch.dtype, least: int = 0) -> np.ndarray:
    """One request's list as 32-bit cells, with at least `least` on each axis. Ids end in -1."""
    if axes == 1:
        is_real = dtype.is_floating_point
        padding = [0 if is_real else -1] * (least - len(items))
        return np.array([*items, *padding], np.float32 if is_real else np.int32)
    array = np.full((max(len(items), least), max([least, *map(len, items)])), -1, np.int32)
    for row, sequence in zip(array, items, strict=False):
        row[: len(sequence)] = sequence
    return array
