"""The counts of `sampling_graph.bench.traffic`, for vLLM's own Triton sampler.

Run it as `python -m tests.vllm.v2.traffic`, in an environment of `make test-hosts`.
"""

from unittest import mock

import torch

import tests.vllm.v2.conftest  # noqa: F401
from sampling_graph.bench import traffic
from tests.vllm.v2 import runner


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
        in_kernels = traffic.passes(lambda: vllm.sampler(rows, batch), rows, copy)
    # They begin by reading the logits and writing that copy.
    return in_kernels + 1 + copy.nbytes / rows.nbytes


if __name__ == "__main__":
    traffic.report(theirs)
