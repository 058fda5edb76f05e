"""The classic sampler, unedited, through the backend that rewrites it."""

from functools import partial

import torch

from graphs import FLOATS
from graphs.baseline import LLAMA_LOGITS, baseline
from sampling_graph import passes
from sampling_graph.tooling import Budget, entry

_SMALL = "128256*batch - 1"

rewritten = entry(
    LLAMA_LOGITS,
    FLOATS,
    name="rewritten",
    compiler=partial(torch.compile, dynamic=True, fullgraph=True, backend=passes.backend),
    cuda=Budget(launches=4, passes=1, host_syncs=0, temporary_bytes=_SMALL, min_programs=100),
)(baseline.function)
