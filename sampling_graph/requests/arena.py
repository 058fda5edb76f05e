"""Storage on the device for lists of any length, whose size follows what the live requests hold."""

from collections.abc import Sequence

import torch
from torch import Tensor

# Cell 0 belongs to no request. A row that must not write, writes there.
_RESERVED = 1
_SLACK = 4096


class Arena:
    """Some int32 arrays of one length, in which each slot has one span of cells."""

    def __init__(self, names: Sequence[str], device: torch.device) -> None:
        self.device = device
        self.arrays = {name: self._new(_SLACK) for name in names}
        self.spans: dict[int, slice] = {}
        self._capacity, self._end, self._used = _SLACK, _RESERVED, 0
        self._is_pinned = False

    def size(self, slot: int) -> int:
        span = self.spans.get(slot, slice(0, 0))
        return span.stop - span.start

    def resize(self, slot: int, size: int) -> list[int]:
        """Give `slot` this many cells, keeping what fits. Returns the slots whose spans moved."""
        self.check_room(size - self.size(slot))
        self._used += size - self.size(slot)
        old = self.spans.pop(slot, slice(0, 0))
        kept = {name: array[old][:size] for name, array in self.arrays.items()}
        moved = []
        if self._is_pinned and self._end + size > self._capacity:
            kept = {name: values.clone() for name, values in kept.items()}
            moved = self._repack(self._capacity)
        elif not self._is_pinned and not self._suits(size):
            moved = self._repack(2 * self._used + _SLACK)
        if size == 0:
            return moved
        self._append(slot, size, kept)
        return [*moved, slot]

    def pin(self, cells: int) -> list[int]:
        """Make room for `cells` more, and from now on keep the arrays where they are."""
        if self._is_pinned:
            self.check_room(cells - self._used)
            return []
        moved = self._repack(self._used + cells + _SLACK)
        self._is_pinned = True
        return moved

    def check_room(self, cells: int) -> None:
        if self._is_pinned and _RESERVED + self._used + cells > self._capacity:
            raise ValueError(
                f"The requests' lists must fit the {self._capacity} ids that the first fixed_step "
                f"set aside, but would take {self._used + cells}. Give it params with longer lists."
            )

    def move(self, device: torch.device) -> None:
        self.device, self._is_pinned = device, False
        self.arrays = {name: self._new(len(old)).copy_(old) for name, old in self.arrays.items()}

    def _suits(self, size: int) -> bool:
        """Whether the arrays have room for `size` more cells, and are not mostly empty."""
        return self._end + size <= self._capacity <= 4 * self._used + 2 * _SLACK

    def _repack(self, capacity: int) -> list[int]:
        old, spans = self.arrays, self.spans
        if self._is_pinned:
            old = {name: array[: self._end].clone() for name, array in old.items()}
            for array in self.arrays.values():
                array.zero_()
        else:
            self.arrays = {name: self._new(capacity) for name in old}
        self.spans, self._capacity, self._end = {}, capacity, _RESERVED
        for slot, span in spans.items():
            self._append(slot, span.stop - span.start, {name: old[name][span] for name in old})
        return list(spans)

    def _append(self, slot: int, size: int, contents: dict[str, Tensor]) -> None:
        """The cells past the end have never been used, and so hold 0."""
        start, self._end = self._end, self._end + size
        self.spans[slot] = slice(start, self._end)
        for name, values in contents.items():
            if len(values) > 0:
                self.arrays[name][start : start + len(values)] = values

    def _new(self, capacity: int) -> Tensor:
        # A tensor made in inference mode could not be updated outside it.
        with torch.inference_mode(False):
            return torch.zeros(capacity, dtype=torch.int32, device=self.device)
