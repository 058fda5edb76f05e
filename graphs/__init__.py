"""The catalogue: every guarded graph, with its example inputs and its budgets.

Each module of this package is searched for entries. `make dumps` writes them to `dumps/`.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

import torch

import sampling_graph as sg
from graphs.readme import dumps_readme as dumps_readme
from sampling_graph.numerics import noise
from sampling_graph.tooling import Budget, entry
from sampling_graph.tooling.examples import tensor_spec

LOGITS = "bf16[batch, vocab]"
FLOATS = "f32[batch]"
INTS = "i64[batch]"

# Under a byte for each logit, so no `[batch, vocab]` buffer of any dtype.
SMALL = "batch*vocab - 1"

# A CPU adds up the masses of a block in float64, which holds them exactly.
cpu = partial(Budget, recompiles=0)
cuda = partial(cpu, host_syncs=0, forbid=("f64",))
sampler = partial(
    entry, sizes={"vocab": 128256}, compiler=sg.compile, noise=noise.uniform, cpu=cpu(), cuda=cuda()
)


def listing_of(
    stages: Callable[..., Sequence[sg.Stage]], *inputs: str, sizes: Mapping[str, int] | None = None
) -> Callable[[], str]:
    """An entry's `listing`: the row program of `stages`, which takes a tensor for each input."""

    def listing() -> str:
        # A program depends on the parameters' dtypes and axes, but not on their values.
        known = {"batch": 1, **(sizes or {})}
        specs = map(tensor_spec, inputs)
        ones = [torch.ones(x.shape(known), dtype=getattr(torch, x.dtype)) for x in specs]
        return sg.listing(stages(*ones))

    return listing
