"""The portable back end, with the search for a cutoff in one Triton kernel."""

import torch
from torch import Tensor

from sampling_graph.backends import search
from sampling_graph.backends.blocks import to_units
from sampling_graph.backends.portable import Portable
from sampling_graph.backends.search import Search
from sampling_graph.backends.window import Window


class Triton(Portable):
    """One program loops for each row, over only those blocks that can still matter."""

    def _search(self, wanted: Search) -> Tensor:
        window = wanted.window
        if wanted.centre is not None or type(window) is not Window or self.rows is not None:
            return super()._search(wanted)
        # Triton is installed on Linux alone.
        from sampling_graph.backends.search_kernel import search_rows

        maxima, ranked_blocks = self.maxima.sort(dim=-1, descending=True)
        is_enough = (
            to_units(search.weights(maxima, window, wanted.weight)).cumsum(-1) >= wanted.needed
        )
        floor = window.floor.maximum(maxima.where(is_enough, -torch.inf).amax(-1, keepdim=True))
        columns = torch.cat([window.top, window.sharpness, wanted.target, floor], dim=1)
        by_odds, spare = wanted.weight == "mass", wanted.spare_bits(self.source.dtype)
        return search_rows(self.padded, maxima, ranked_blocks, columns, by_odds, spare)
