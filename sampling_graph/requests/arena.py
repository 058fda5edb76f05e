"""Storage on the device for lists of any length, whose size follows what the live requests hold."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from torch import Tensor

from sampling_graph.kernels.described import STATE, describe
from sampling_graph.requests.atomic import commit
from sampling_graph.transfer import is_host, write

# Cell 0 belongs to no request. Torch code cannot skip a row's write, so it sends that write here.
_RESERVED = 1
_SLACK = 4096


class Arena:
    """Some int32 arrays of one length, in which each slot has one span of cells.

    Attributes:
        starts: i64[slots], on the device: where each span starts.
        sizes: How long each is, on the host.
        described: `starts` and then the arrays, as the kernel takes them.
        mirror: A copy of that on the device, if a GPU's kernel has needed one.
    """

    def __init__(self, names: Sequence[str], slots: int, device: torch.device) -> None:
        self.sizes, self._starts = np.zeros(slots, np.int64), np.zeros(slots, np.int64)
        self._end, self._used, self._is_pinned = _RESERVED, 0, False
        self.starts = new_table((slots,), torch.int64, device)
        self.arrays = {name: new_table((_SLACK,), torch.int32, device) for name in names}
        self.described = _described(self.starts, self.arrays)
        self.mirror: Tensor | None = None

    @property
    def capacity(self) -> int:
        return next(iter(self.arrays.values())).shape[0]

    def span(self, slot: int) -> slice:
        return slice(start := int(self._starts[slot]), start + int(self.sizes[slot]))

    def resize(self, slot: int, size: int) -> None:
        """Give `slot` this many cells, which start with those that it has."""
        old = int(self.sizes[slot])
        if size == old:
            return
        self.check_room(size - old)
        used = self._used + size - old
        if size > old and self._end + size > self.capacity:
            return self._repack(self.capacity if self._is_pinned else 2 * used + _SLACK, slot, size)
        start, end = int(self._starts[slot]), self._end
        if size > old:
            for array in self.arrays.values() if old else ():
                array[end : end + old] = array[start : start + old]
            start, end = end, end + size

        def assign() -> None:
            if size > old:
                write(self.starts, slot, start)
            self._starts[slot], self.sizes[slot], self._end, self._used = start, size, end, used

        commit(assign)
        if not self._is_pinned and self.capacity > 4 * used + 2 * _SLACK:
            self._repack(2 * used + _SLACK, slot, size)

    def pin(self, cells: int) -> None:
        """Make room for `cells` more, and from now on keep the arrays where they are."""
        if self._is_pinned:
            return self.check_room(cells - self._used)
        self._repack(self._used + cells + _SLACK, 0, 0)
        self._is_pinned = True

    def check_room(self, cells: int) -> None:
        if self._is_pinned and _RESERVED + self._used + cells > self.capacity:
            raise ValueError(
                f"The requests' lists must fit the {self.capacity} ids that the first fixed_step "
                f"set aside, but would take {self._used + cells}. Give it params with longer lists."
            )

    def move(self, device: torch.device) -> None:
        starts, *arrays = (copied(x, device) for x in (self.starts, *self.arrays.values()))
        self.starts, self.arrays = starts, dict(zip(self.arrays, arrays, strict=True))
        self.described, self.mirror = _described(self.starts, self.arrays), None
        self._is_pinned = False

    def _repack(self, capacity: int, resized: int, size: int) -> None:
        """Lay the spans side by side in new arrays, with `size` cells for the slot `resized`."""
        sizes = self.sizes.copy()
        sizes[resized] = size
        starts, used = _RESERVED + sizes.cumsum() - sizes, int(sizes.sum())
        kept = np.flatnonzero(self.sizes)
        spans = np.stack([self._starts[kept], starts[kept], self.sizes[kept]], axis=1).tolist()
        device, is_pinned = self.starts.device, self._is_pinned
        fresh = {name: new_table((capacity,), torch.int32, device) for name in self.arrays}
        for name, array in self.arrays.items():
            # NumPy copies a short span several times faster than torch.
            source: Any
            target: Any
            source, target = (x.numpy() if is_host(device) else x for x in (array, fresh[name]))
            for old, new, count in spans:
                target[new : new + count] = source[old : old + count]
        arrays = self.arrays if is_pinned else fresh
        described = _described(self.starts, arrays)

        def assign() -> None:
            for name in arrays if is_pinned else ():
                arrays[name].copy_(fresh[name])
            write(self.starts, slice(None), starts)
            if self.mirror is not None:
                write(self.mirror, slice(None), np.frombuffer(described, np.int64).copy())
            self.arrays, self.described, self._starts, self.sizes = arrays, described, starts, sizes
            self._end, self._used = _RESERVED + used, used

        commit(assign)


def new_table(shape: tuple[int, ...], dtype: torch.dtype, device: torch.device) -> Tensor:
    # A tensor made in inference mode could not be updated outside it.
    with torch.inference_mode(False):
        return torch.zeros(shape, dtype=dtype, device=device)


def copied(table: Tensor, device: torch.device) -> Tensor:
    return new_table(table.shape, table.dtype, device).copy_(table)


def _described(starts: Tensor, arrays: dict[str, Tensor]) -> bytes:
    tables = [starts, *[array[None] for array in arrays.values()]]
    return b"".join(describe(x, STATE) for x in tables)
