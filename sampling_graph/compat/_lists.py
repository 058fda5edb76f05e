"""An engine's Python lists as tensors."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor

from sampling_graph.requests.tables import stage


def padded(
    lists: Sequence[Sequence[int]], pad: int, device: torch.device, least: int = 0
) -> Tensor:
    """i64[len(lists), n], with `n` the longest length or `least`."""
    table = np.full((len(lists), max([least, *map(len, lists)])), pad, dtype=np.int64)
    for row, ids in zip(table, lists, strict=True):
        row[: len(ids)] = ids
    return stage(table, torch.int64, device)
