"""The passes of `tests.emulator.counts`, for vLLM's own Triton sampler, in Triton's interpreter.

Run it as `python -m tests.vllm.v2.traffic`, in the environment that `make test-hosts` makes for
vLLM 0.35. From 0.36, its kernel for top-k and top-p refuses to run off a GPU.
"""

from unittest import mock

import numpy as np
import torch

import tests.vllm.v2.conftest  # noqa: F401
from sampling_graph.bench.cases import HEADLINE
from sampling_graph.bench.logits import ROWS
from sampling_graph.tooling.compiler import memory
from tests.vllm.v2 import runner


def passes(call, rows, copy):
    """The bytes of both that kernels load and store in `call`, over the size of `rows`."""
    spans, sizes = [(x.data_ptr(), x.data_ptr() + x.nbytes) for x in (rows, copy)], []

    def count(kind, addresses, width):
        sizes.extend(
            width * ((start <= addresses) & (addresses < end)).sum() for start, end in spans
        )

    with memory.watching(count), np.errstate(all="ignore"):
        call()
    return sum(sizes) / rows.nbytes


def theirs(rows, case):
    """It leaves out their scratch buffer, and the `torch.topk` behind their logprobs."""
    with mock.patch.object(runner, "VOCAB", rows.shape[1]):
        vllm = runner.Runner(is_ours=False, logprobs_mode="raw_logprobs")
        settings = {name: value for name, value in case.settings().items() if value is not None}
        batch = vllm.batch(vllm.add(*[settings | {"seed": 0}] * len(rows)))
    copy, empty_like = rows.float(), torch.empty_like

    def known_copy(tensor, **options):
        return copy if tensor is rows else empty_like(tensor, **options)

    with mock.patch.object(torch, "empty_like", known_copy):
        in_kernels = passes(lambda: vllm.sampler(rows, batch), rows, copy)
    # They begin by reading the logits and writing that copy.
    return in_kernels + 1 + copy.nbytes / rows.nbytes


if __name__ == "__main__":
    for case in HEADLINE:
        for name, batch in (("model-like", 5), ("flat", 1), ("tied", 1)):
            print(f"{case.name}, {name}: {theirs(ROWS[name](batch, 128256).bfloat16(), case):.2f}")
