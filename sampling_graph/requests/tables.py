"""The live requests on the device. What they hold follows from the declarations of the steps."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor

from sampling_graph.backends.transfer import to_device
from sampling_graph.requests.arena import Arena
from sampling_graph.requests.steps import Step
from sampling_graph.stages.parameters import State

# Each token of a history has its id, its `Repeats.lengths` and its `History.breaks`. Each distinct
# token has its id, and how often it is in the window of the penalties, in all and as output.
HISTORY = ("tokens", "repeats", "breaks", "seen_ids", "seen_counts", "output_counts")
_COUNTERS: tuple[str, ...] = (
    "seed",
    "length",
    "max_length",
    "prompt_length",
    "stop_length",
    "distinct",
)
_COUNTERS += ("history_start", "lists_start")


class Columns(NamedTuple):
    """The names of the columns. A parameter's is `step.field`, and a list has one for each size."""

    reals: tuple[str, ...]
    integers: tuple[str, ...]

    @classmethod
    def of(cls, order: Sequence[Step]) -> "Columns":
        reals: list[str] = []
        integers = list(_COUNTERS)
        for step in order:
            for field, parameter in step.parameters:
                name = f"{step.name}.{field}"
                if parameter.is_number_setting or isinstance(parameter, State):
                    (reals if parameter.dtype.is_floating_point else integers).append(name)
                elif parameter.is_setting:
                    integers += [f"{name}.offset", *size_names(name, parameter.axes)]
        return cls(tuple(reals), tuple(integers))


def size_names(name: str, axes: int) -> list[str]:
    return [f"{name}.count", f"{name}.length"][:axes]


class Tables:
    """A row of numbers for each slot, and arenas for its lists and its history.

    The last slot belongs to no request. Padding rows read it, and it has no room for a token.
    """

    def __init__(self, columns: Columns, slots: int, device: torch.device) -> None:
        self.columns = columns
        self.lists, self.histories = Arena(["lists"], device), Arena(HISTORY, device)
        # A tensor made in inference mode could not be updated outside it.
        with torch.inference_mode(False):
            self.reals = torch.zeros(
                slots + 1, len(columns.reals), dtype=torch.float32, device=device
            )
            self.integers = self.reals.new_zeros(
                slots + 1, len(columns.integers), dtype=torch.int64
            )

    @property
    def device(self) -> torch.device:
        return self.reals.device

    def tensors(self) -> dict[str, Tensor]:
        numbers = {"reals": self.reals, "integers": self.integers}
        return numbers | self.lists.arrays | self.histories.arrays

    def write(
        self,
        slot: int,
        numbers: Mapping[str, Any],
        lists: Mapping[str, np.ndarray],
        history: Mapping[str, Sequence[int]],
    ) -> None:
        """Fill a free slot. A column that is not given is 0."""
        numbers, offset = dict(numbers), 0
        for name, items in lists.items():
            sizes = zip(size_names(name, items.ndim), items.shape, strict=True)
            numbers |= {f"{name}.offset": offset, **dict(sizes)}
            offset += items.size
        for table, names in zip((self.reals, self.integers), self.columns, strict=True):
            table[slot] = to_device(
                [numbers.get(name, 0) for name in names], table.dtype, self.device
            )
        if offset > 0:
            cells = np.concatenate([items.view(np.int32).ravel() for items in lists.values()])
            self._resize(self.lists, slot, offset)
            self._fill(self.lists, slot, {"lists": cells})
        self.reserve(slot, len(history["tokens"]))
        self._fill(self.histories, slot, history)

    def reserve(self, slot: int, length: int) -> int:
        """Make room for a history of this length. Returns the length that there is room for."""
        if self.histories.size(slot) <= length:
            self._resize(self.histories, slot, _room_for(length))
        return self.histories.size(slot) - 1

    def pin(self, max_length: int, list_cells: int) -> None:
        """Give every slot room for good, so that a CUDA graph can hold the tables' addresses."""
        slots = len(self.reals) - 1
        for arena, cells in ((self.histories, _room_for(max_length)), (self.lists, list_cells)):
            self._note_starts(arena, arena.pin(slots * max(cells, 1024)))

    def copy(self, source: int, slot: int) -> None:
        self.reals[slot], self.integers[slot] = self.reals[source], self.integers[source]
        for arena in (self.lists, self.histories):
            if size := arena.size(source):
                self._resize(arena, slot, size)
                for array in arena.arrays.values():
                    array[arena.spans[slot]] = array[arena.spans[source]]

    def free(self, slot: int) -> None:
        for arena in (self.lists, self.histories):
            self._resize(arena, slot, 0)

    def cell(self, slot: int, name: str) -> Tensor:
        """A view of one column of one slot."""
        if name in self.columns.reals:
            return self.reals[slot, self.columns.reals.index(name)]
        return self.integers[slot, self.columns.integers.index(name)]

    def tokens(self, slot: int) -> list[int]:
        """The history of a slot. This waits for the device."""
        cells = self.histories.arrays["tokens"][self.histories.spans[slot]]
        return cells[: int(self.cell(slot, "length"))].tolist()

    def move(self, device: torch.device) -> None:
        with torch.inference_mode(False):
            self.reals, self.integers = (
                x.to(device, copy=True) for x in (self.reals, self.integers)
            )
        self.lists.move(device)
        self.histories.move(device)

    def __setstate__(self, state: dict[str, Any]) -> None:
        # A copy that was made in inference mode could not be updated outside it.
        vars(self).update(state)
        self.move(self.device)

    def _resize(self, arena: Arena, slot: int, size: int) -> None:
        self._note_starts(arena, arena.resize(slot, size))

    def _note_starts(self, arena: Arena, moved: list[int]) -> None:
        if moved:
            starts = [moved, [arena.spans[each].start for each in moved]]
            slots, values = to_device(starts, torch.int64, self.device)
            name = "lists_start" if arena is self.lists else "history_start"
            self.integers[:, self.columns.integers.index(name)].index_copy_(0, slots, values)

    def _fill(self, arena: Arena, slot: int, contents: Mapping[str, Any]) -> None:
        for name, values in contents.items():
            if len(values) > 0:
                cells = arena.arrays[name][arena.spans[slot]][: len(values)]
                cells.copy_(to_device(values, torch.int32, self.device))


def _room_for(length: int) -> int:
    return length + length // 2 + 64


def as_array(items: Sequence[Any], axes: int, dtype: torch.dtype) -> np.ndarray:
    """One request's list as 32-bit cells. Short sequences end in -1."""
    if axes == 1:
        return np.array(items, np.float32 if dtype.is_floating_point else np.int32)
    array = np.full((len(items), max(map(len, items), default=0)), -1, np.int32)
    for row, sequence in zip(array, items, strict=True):
        row[: len(sequence)] = sequence
    return array
