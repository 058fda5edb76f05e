"""Running sums along long rows."""

import torch.nn.functional as F
from torch import Tensor

from sampling_graph.primitives.blocks import BLOCK_SIZE
from sampling_graph.primitives.target import is_adaptive


def running_sum(values: Tensor) -> Tensor:
    """The inclusive running sum along each row of [batch, n]."""
    if is_adaptive(values):
        return values.cumsum(dim=-1)
    # CUDA splits one long scan among programs, whose sums then differ from run to run.
    batch, width = values.shape
    count = (width + BLOCK_SIZE - 1) // BLOCK_SIZE
    blocks = F.pad(values, (0, count * BLOCK_SIZE - width)).view(batch, count, BLOCK_SIZE)
    before = F.pad(blocks.sum(dim=-1).cumsum(dim=-1), (1, 0))[:, :-1]
    return (blocks.cumsum(dim=-1) + before[..., None]).flatten(1)[:, :width]
