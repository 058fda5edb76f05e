"""The catalogue: every guarded graph, with its example inputs and its budgets.

Each module of this package is searched for entries. `make dumps` writes them to `dumps/`.
"""

from functools import partial

import sampling_graph as sg
from sampling_graph.numerics import noise
from sampling_graph.tooling import Budget, entry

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
