"""The ranks along one dimension of a device mesh, and every collective that they run.

It calls the operators behind PyTorch's functional collectives, because their wrappers are renamed
between releases, and return a tensor subclass when eager.
"""

from dataclasses import dataclass
from typing import Self

import torch
import torch.nn.functional as F
from torch import Tensor
from torch.distributed.device_mesh import DeviceMesh

from sampling_graph.torch_internals import collectives as _ops


@dataclass(frozen=True)
class Group:
    """A process group of `size` ranks, of which this is `rank`."""

    name: str
    rank: int
    size: int

    @classmethod
    def of(cls, mesh: DeviceMesh, dim: int) -> Self:
        return cls(mesh.get_group(dim).group_name, mesh.get_local_rank(dim), mesh.size(dim))

    def stack(self, values: Tensor) -> Tensor:
        """Every rank's [batch, n], as [size, batch, n].

        Sums go through here too. An all-reduce would add in an order that depends on a row's
        place in the batch.
        """
        gathered = _ops.all_gather_into_tensor(dense(values), self.size, self.name)
        return _ops.wait_tensor(gathered).view(self.size, *values.shape)

    def side_by_side(self, values: Tensor) -> Tensor:
        """Every rank's [batch, n], as [batch, size * n]."""
        return dense(self.stack(values).transpose(0, 1)).flatten(1)

    def from_owner(self, values: Tensor, is_owner: Tensor) -> Tensor:
        """Each of `values` as the one rank for which `is_owner` holds has it."""
        return _ops.wait_tensor(_ops.all_reduce(values.where(is_owner, 0), "sum", self.name))

    def from_first(self, values: Tensor) -> Tensor:
        """`values` as rank 0 has them."""
        return _ops.wait_tensor(_ops.broadcast(dense(values), 0, self.name))

    def from_next(self, values: Tensor) -> Tensor:
        """`values` as the next rank has them. The last rank gets those of the first."""
        taken = [int(rank == (self.rank + 1) % self.size) for rank in range(self.size)]
        given = [int(rank == (self.rank - 1) % self.size) for rank in range(self.size)]
        # Send a flat tensor. Given [1, batch, n], Inductor would sort its strides and guard on
        # `batch > 1`.
        received = _ops.all_to_all_single(dense(values).view(1, -1), taken, given, self.name)
        return _ops.wait_tensor(received).view(values.shape)

    def chunk(self, length: int) -> int:
        """How much of an axis each rank holds until it runs out: the rule of `torch.chunk`."""
        return (length + self.size - 1) // self.size

    def join_columns(self, values: Tensor, length: int) -> Tensor:
        """[batch, length], from each rank's chunk of the columns."""
        padded = F.pad(values, (0, self.chunk(length) - values.shape[1]))
        return self.side_by_side(padded)[:, :length]

    def join_rows(self, values: Tensor, length: int) -> Tensor:
        """[length, n], from each rank's chunk of the rows."""
        chunk = self.chunk(length)
        stacked = self.stack(F.pad(values, (0, 0, 0, chunk - values.shape[0])))
        # Index and do not slice, or Dynamo would guard on how the batch divides among the ranks.
        rows = torch.arange(length, device=values.device)
        return stacked[rows // chunk, rows % chunk]


def dense(values: Tensor) -> Tensor:
    """A contiguous copy. `contiguous` would guard on whether the batch is 1."""
    return values.clone(memory_format=torch.contiguous_format)
