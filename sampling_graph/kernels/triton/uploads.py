"""Programs and descriptions on the device. Each is sent once, and the host does not wait."""

from collections.abc import Sequence

import torch
from torch import Tensor

from sampling_graph.transfer import from_list, is_capturing, write

# Uploads are cut from chunks that are allocated ahead of time, because a compiled graph under
# `reduce-overhead` must leave nothing allocated but its results.
_CHUNK_WORDS = 2**19
_spare: dict[torch.device, Tensor] = {}
# A CUDA graph may be replayed at any time, so what it has recorded is kept for good.
_captured: dict[int, Tensor] = {}


class Upload:
    def __init__(self, words: Sequence[int], device: torch.device) -> None:
        self._words, self._device = words, device
        self._tensor: Tensor | None = None

    def tensor(self) -> Tensor:
        """i64[n], which the caller has to hold until it has launched its kernel."""
        if is_capturing(self._device):
            if self._tensor is None:
                return from_list(self._words, torch.int64, self._device)
            _captured[id(self._tensor)] = self._tensor
        elif self._tensor is None:
            spare, size = _spare.pop(self._device, None), len(self._words)
            with torch.inference_mode(False):
                if spare is None or len(spare) < size:
                    spare = torch.empty(
                        max(_CHUNK_WORDS, size), dtype=torch.int64, device=self._device
                    )
                own, _spare[self._device] = spare[:size], spare[size:]
            write(own, slice(None), self._words)
            self._tensor = own
        return self._tensor
