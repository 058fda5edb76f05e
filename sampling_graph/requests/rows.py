"""The tables as one batch sees them, inside a graph."""

from dataclasses import dataclass

import torch
from torch import Tensor

from sampling_graph.backends import counting
from sampling_graph.requests.tables import Columns, size_names
from sampling_graph.stages.parameters import Parameter


@dataclass(frozen=True)
class Rows:
    """Row `i` is slot `slots[i]`.

    Attributes:
        columns: The names of the columns of the tables.
        tensors: `Tables.tensors`.
        slots: i64[batch].
        extents: Bounds over the batch, by name. They are symbolic, so a change costs no compile.
    """

    columns: Columns
    tensors: dict[str, Tensor]
    slots: Tensor
    extents: dict[str, int]

    def __getitem__(self, name: str) -> Tensor:
        """A column, [batch, 1]."""
        table, column = self._find(name)
        return table[self.slots, column][:, None]

    def put(self, values: dict[str, Tensor]) -> None:
        """Set some columns of one table, each from [batch, 1]."""
        places = [self._find(name) for name in values]
        columns = torch.stack([torch.full_like(self.slots, column) for _, column in places], dim=1)
        places[0][0].index_put_(
            (self.slots[:, None], columns), torch.cat([*values.values()], dim=1)
        )

    def is_padding(self) -> Tensor:
        return self.slots[:, None] == self.tensors["reals"].shape[0] - 1

    def listed(self, name: str, parameter: Parameter) -> Tensor:
        """A list for each row, [batch, ...], padded with -1 or, if it is real, with 0."""
        sizes = size_names(name, parameter.axes)
        places = self.counting(self.extents[sizes[0]])
        is_own, first = places < self[sizes[0]], self["lists_start"] + self[f"{name}.offset"]
        if parameter.axes == 2:
            inner, length = self.counting(self.extents[sizes[1]]), self[sizes[1]]
            is_own = is_own[..., None] & (inner < length[..., None])
            places = (first + places * length)[..., None] + inner
        else:
            places = first + places
        cells = self.tensors["lists"][places.where(is_own, 0)]
        if parameter.dtype.is_floating_point:
            return cells.view(torch.float32).where(is_own, 0)
        return cells.where(is_own, -1)

    def read(self, array: str, places: Tensor, is_own: Tensor, filler: int) -> Tensor:
        """i64[batch, n]: some cells of each row's history, or `filler` outside `is_own`."""
        return self.tensors[array][self._cells(places, is_own)].long().where(is_own, filler)

    def write(self, array: str, places: Tensor, is_own: Tensor, values: Tensor) -> None:
        self.tensors[array].index_put_((self._cells(places, is_own),), values.int())

    def counting(self, n: int) -> Tensor:
        return counting(n, self.slots.device)

    def _cells(self, places: Tensor, is_own: Tensor) -> Tensor:
        return torch.where(is_own, self["history_start"] + places, 0)

    def _find(self, name: str) -> tuple[Tensor, int]:
        if name in self.columns.reals:
            return self.tensors["reals"], self.columns.reals.index(name)
        return self.tensors["integers"], self.columns.integers.index(name)
