"""The tables as a step sees them: for a batch in torch, or for one row in a recording."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor

from sampling_graph.backends import counting
from sampling_graph.numerics.token_sets import resized
from sampling_graph.program import elementwise, recording
from sampling_graph.program.instructions import Kind
from sampling_graph.program.lists import shaped
from sampling_graph.program.symbols import BATCH, as_size, operand
from sampling_graph.requests.tables import Columns, size_names


@dataclass(frozen=True)
class TableView:
    """Row `i` is slot `slots[i]`.

    Attributes:
        columns: The names of the columns of the tables.
        tensors: `Tables.tensors`.
        slots: i64[batch].
        extents: Bounds over the batch, by name. They are symbolic, so a change costs no compile.
    """

    columns: Columns
    tensors: dict[str, Any]
    slots: Tensor
    extents: dict[str, int]

    def __getitem__(self, name: str) -> Tensor:
        """A column, [batch, 1]."""
        table, column = self.columns.find(name)
        return self.tensors[table][self.slots, column][:, None]

    def extent(self, name: str) -> Any:
        """A size that has room for every row's "length" plus one, or its "distinct"."""
        return self.extents[name]

    def room_for(self, count: Tensor) -> Any:
        """A size that has room for `count` tokens of each row's history, and one more."""
        return self.extent("length")

    def bits(self, reals: Tensor) -> Tensor:
        return reals.view(torch.int32)

    def put(self, values: dict[str, Tensor]) -> None:
        """Set some columns of one table, each from [batch, 1]."""
        places = [self.columns.find(name) for name in values]
        columns = torch.stack([torch.full_like(self.slots, column) for _, column in places], dim=1)
        self.tensors[places[0][0]].index_put_(
            (self.slots[:, None], columns), torch.cat([*values.values()], dim=1)
        )

    def listed(self, name: str, axes: int = 1, is_real: bool = False) -> Tensor:
        """A list for each row, [batch, ...], padded with -1 or, if it is real, with 0."""
        sizes = size_names(name, axes)
        places = self._counting(self.extents[sizes[0]])
        is_own, first = places < self[sizes[0]], self._start("list") + self[f"{name}.offset"]
        if axes == 2:
            inner, length = self._counting(self.extents[sizes[1]]), self[sizes[1]]
            is_own = is_own[..., None] & (inner < length[..., None])
            places = (first + places * length)[..., None] + inner
        else:
            places = first + places
        cells = self.tensors["lists"][places.where(is_own, 0)]
        return cells.view(torch.float32).where(is_own, 0) if is_real else cells.where(is_own, -1)

    def read(
        self, array: str, first: Any, count: Any, size: Any, filler: int, step: int = 1
    ) -> Tensor:
        """i64[batch, size]: `count` cells of each row's history from `first` on, then `filler`."""
        places = self._counting(size)
        cells = self._cells(first + step * places, places < count)
        return self.tensors[array][cells].long().where(places < count, filler)

    def write(self, array: str, first: Any, count: Tensor, values: Tensor) -> None:
        """Set `count` cells from `first` on. A row writes either none or all that it has."""
        places = self._counting(values.shape[1])
        self.tensors[array].index_put_((self._cells(first + places, places < count),), values.int())

    def _counting(self, n: int) -> Tensor:
        return counting(n, self.slots.device)

    def _start(self, arena: str) -> Tensor:
        return self.tensors[f"{arena}_starts"][self.slots][:, None]

    def _cells(self, places: Tensor, is_own: Tensor) -> Tensor:
        return torch.where(is_own, self._start("history") + places, 0)


class RecordedView(TableView):
    """`slots` is a symbol, and `tensors` has the index of each. Every list has its own length."""

    def __getitem__(self, name: str) -> Tensor:
        table, column = self.columns.find(name)
        dtype = torch.float32 if table == "reals" else torch.int64
        return self._load(table, self.slots, column, dtype=dtype)

    def extent(self, name: str) -> Any:
        return as_size(self["length"] + 1 if name == "length" else self[name])

    def room_for(self, count: Tensor) -> Any:
        return as_size(count + 1)

    def bits(self, reals: Any) -> Tensor:
        return elementwise.apply("BITCAST", torch.int64, reals)

    def put(self, values: dict[str, Tensor]) -> None:
        for name, value in values.items():
            table, column = self.columns.find(name)
            self._store(table, self.slots, column, value)

    def listed(self, name: str, axes: int = 1, is_real: bool = False) -> Tensor:
        sizes = [as_size(self[each]) for each in size_names(name, axes)]
        first = self._start("list") + self[f"{name}.offset"]
        cells = self._load("lists", 0, first, sizes[0] if axes == 1 else sizes[0] * sizes[1])
        cells = elementwise.apply("BITCAST", torch.float32, cells) if is_real else cells
        return shaped(cells, [BATCH, *sizes])

    def read(
        self, array: str, first: Any, count: Any, size: Any, filler: int, step: int = 1
    ) -> Tensor:
        if operand(count) is operand(size):
            return self._load(array, 0, self._start("history") + first, size, step)
        if type(size) is int and size == 1:
            cell = self._load(array, 0, (self._start("history") + first).where(count > 0, 0))
            return cell.where(count > 0, filler)
        count = count.long().clamp(max=size)
        cells = self._load(array, 0, self._start("history") + first, count, step)
        return resized(cells, size, filler)

    def write(self, array: str, first: Any, count: Any, values: Tensor) -> None:
        with count.tape.only_if((count > 0).node):
            self._store(array, 0, self._start("history") + first, values)

    def _start(self, arena: str) -> Tensor:
        return self._load(f"{arena}_starts", self.slots, 0)

    def _load(self, table: str, row: Any, *span: Any, dtype: torch.dtype = torch.int64) -> Any:
        return recording.load(self.slots.tape, self.tensors[table], row, dtype, *span)  # type: ignore[attr-defined]

    def _store(self, table: str, *operands: Any) -> None:
        given: Sequence[Any] = [self.tensors[table], *map(operand, operands)]
        self.slots.tape.note("STORE", Kind.NONE, *given)  # type: ignore[attr-defined]
