"""How a DTensor of logits lies on its mesh."""

from dataclasses import dataclass, replace
from typing import Self

import torch
from torch import Tensor
from torch.distributed.tensor import DTensor, Replicate, Shard
from torch.fx.experimental.symbolic_shapes import guard_scalar

from sampling_graph.backends import hold
from sampling_graph.backends.protocol import Backend
from sampling_graph.backends.sharded import shard
from sampling_graph.backends.sharded.backend import Sharded
from sampling_graph.backends.sharded.group import Group


@dataclass(frozen=True)
class Layout:
    """This rank's part of float[batch, vocab], and who holds the rest.

    Attributes:
        local: The part.
        batch: The rows in all.
        vocab: The columns in all.
        rows: The ranks that divide the batch, if any do.
        columns: The ranks that divide the vocabulary, if any do.
        copies: Groups whose ranks all hold the same part.
    """

    local: Tensor
    batch: int
    vocab: int
    rows: Group | None
    columns: Group | None
    copies: tuple[Group, ...]

    @classmethod
    def of(cls, logits: Tensor) -> Self:
        if not isinstance(logits, DTensor):
            raise TypeError(f"logits must be a tensor or DTensor, but got {type(logits).__name__}.")
        splits: list[Group | None] = [None, None]
        copies = []
        for dim, placement in enumerate(logits.placements):
            group = Group.of(logits.device_mesh, dim)
            if group.size == 1:
                continue
            if isinstance(placement, Replicate):
                copies.append(group)
            elif type(placement) is Shard and splits[placement.dim] is None:
                splits[placement.dim] = group
            else:
                raise ValueError(
                    "logits must be placed by Replicate, Shard(0) and Shard(1), with each Shard at "
                    f"most once, but got {logits.placements}. Call logits.redistribute first."
                )
        # Make the vocabulary a constant of the graph, because what each rank sends depends on where
        # the shards begin.
        batch, vocab = logits.shape[0], int(guard_scalar(logits.shape[1]))
        local = logits.to_local()
        _check_chunk("rows", local.shape[0], batch, splits[0])
        _check_chunk("columns", local.shape[1], vocab, splits[1])
        return cls(local, batch, vocab, splits[0], splits[1], tuple(copies))

    @property
    def whole_batch(self) -> Tensor:
        """A [batch, 0] tensor on the same device, against which to check per-row arguments."""
        return self.local.new_empty((self.batch, 0))

    def own_rows(self, values: Tensor) -> Tensor:
        """This rank's part of [batch, ...]."""
        if self.rows is None:
            return values
        first = self.rows.rank * self.rows.chunk(self.batch)
        return values[torch.arange(self.local.shape[0], device=values.device) + first]

    def backend(self, vocab: int | None = None) -> Backend:
        """For this rank's rows, and the first `vocab` columns."""
        if self.columns is None:
            return hold(self.local[:, :vocab])
        vocab = self.vocab if vocab is None else int(guard_scalar(vocab))
        own = shard.Shard(self.columns, vocab, self.columns.chunk(self.vocab))
        if own.is_wide_enough:
            return Sharded.of(own.aligned(self.local), own)
        return hold(self.columns.join_columns(self.local, self.vocab)[:, :vocab])

    def agreed(self, values: Tensor, backend: Backend) -> Tensor:
        """A result of `backend`, as the first of the ranks that all worked it out has it.

        Those ranks could part ways on a near-tie, should their kernels differ.
        """
        for group in self.repeaters(backend):
            values = group.from_first(values)
        return values

    def repeaters(self, backend: Backend) -> tuple[Group, ...]:
        is_gathered = self.columns is not None and not isinstance(backend, Sharded)
        return (*self.copies, self.columns) if self.columns and is_gathered else self.copies

    def with_all_rows(self) -> Self:
        """Gather the batch."""
        if self.rows is None:
            return self
        local = self.rows.join_rows(self.local, self.batch)
        return replace(self, local=local, rows=None, copies=(*self.copies, self.rows))

    def from_first(self, values: Tensor) -> Tensor:
        """`values` as the first rank of the mesh has them."""
        for group in (self.rows, self.columns, *self.copies):
            values = values if group is None else group.from_first(values)
        return values


def _check_chunk(axis: str, held: int, length: int, group: Group | None) -> None:
    expected: int | torch.SymInt = length
    if group is not None:
        chunk = group.chunk(length)
        expected = torch.sym_max(torch.sym_min(chunk, length - group.rank * chunk), 0)
    if held != expected:
        raise ValueError(
            f"logits must be divided as by torch.chunk, which gives this rank {expected} of the "
            f"{length} {axis}, but it holds {held}."
        )
