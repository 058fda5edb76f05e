"""How much of the logits the CUDA kernels touch, counted in Triton's interpreter.

Run it as `TRITON_INTERPRET=1 python -m sampling_graph.bench.traffic`.
"""

from collections.abc import Callable
from functools import partial
from typing import Any
from unittest import mock

import numpy as np
import torch
from torch import Tensor

from sampling_graph import backends
from sampling_graph.backends.triton.backend import Triton
from sampling_graph.bench import logits
from sampling_graph.bench.cases import HEADLINE, Case
from sampling_graph.tooling.compiler import interpreter, memory

_VOCAB, _BATCH = 128256, 8


def passes(call: Callable[[], object], watched: Tensor) -> float:
    """The bytes of `watched` that kernels load and store during `call`, over its size."""
    start, total = watched.data_ptr(), 0

    def count(kind: str, addresses: Any, width: int) -> None:
        nonlocal total
        total += width * int(((start <= addresses) & (addresses < start + watched.nbytes)).sum())

    with memory.watching(count), np.errstate(all="ignore"):
        call()
    return total / watched.nbytes


def ours(rows: Tensor, case: Case) -> float:
    """Inductor's streaming pass reads each logit once, and the rest is counted."""
    with mock.patch.dict(backends.BY_DEVICE, cpu=Triton):
        call = case.call(rows, compiled=False)
        # The traced graph is that of CUDA, in which the unused launches are gone.
        traced = torch.compile(call.func, backend="aot_eager", fullgraph=True, dynamic=True)
        return 1 + passes(partial(traced, *call.args, **call.keywords), rows)


def main() -> None:
    interpreter.prepare()
    for case in HEADLINE:
        found = []
        for name, batch in (("model-like", _BATCH), ("flat", 2), ("tied", 2)):
            rows = logits.ROWS[name](batch, _VOCAB).bfloat16()
            found.append(f"{name} {ours(rows, case):.2f}")
        print(f"{case.name}: {', '.join(found)}", flush=True)


if __name__ == "__main__":
    main()
