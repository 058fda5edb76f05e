"""The Triton back end's search: interpreted against the pure one, and built for sm_90."""

import os
import subprocess
import sys
from pathlib import Path
from unittest import mock

import pytest
import torch

import sampling_graph as sg
from sampling_graph.backends import search
from sampling_graph.bench.logits import flat, model_like
from tests.support import backend

triton = pytest.importorskip("triton")
ROOT = Path(__file__).parents[2]


def rows(dtype):
    logits = torch.cat([model_like(4, 5003), flat(6, 5003)])
    logits[1] -= 120
    logits[4] = 0
    logits[5, 7:] = -torch.inf
    logits[6, [3, 4999]] = torch.inf
    logits[7, 11] = torch.nan
    logits[8] = -torch.inf
    return logits.to(dtype)


def compare_in_interpreter():
    k = torch.tensor([1, 700, 0, 5002, 3, 20, 5, 9, 9, 300])
    p = torch.tensor([0.9, 0.5, 0.99, 0.0, 0.3, 0.9, 0.4, 0.9, 0.9, 1.0])
    t = torch.tensor([0.8, 1.0, 2.0, 1.0, 1.0, 0.1, 1.0, 1.0, 1.0, 1.0])
    compiled = sg.compile(sg.probs, backend="aot_eager")
    cases = [
        (sg.probs, rows(torch.float32), [sg.TopK(k), sg.TopP(p)]),
        (sg.probs, rows(torch.float16).T.contiguous().T, [sg.TopK(k)]),
        (compiled, rows(torch.bfloat16), [sg.Temperature(t), sg.TopP(p)]),
    ]
    for function, logits, stages in cases:
        expected = sg.probs(logits, stages)
        with backend("Triton"), mock.patch.object(search, "search_by_pivots", None):
            torch.testing.assert_close(function(logits, stages), expected, atol=0, rtol=1e-5)


def test_the_kernel_keeps_what_the_pure_search_keeps():
    """Triton decides whether to interpret when it is imported, hence the process."""
    command = [sys.executable, "-m", "tests.backends.test_search_kernel"]
    subprocess.run(command, cwd=ROOT, env=os.environ | {"TRITON_INTERPRET": "1"}, check=True)


@pytest.mark.parametrize(("dtype", "spare", "by_odds"), [("bf16", 16, True), ("fp32", 0, False)])
def test_the_kernel_builds_for_sm_90_without_spills(dtype, spare, by_odds):
    from sampling_graph.backends.search_kernel import SETTINGS, WARPS, kernel
    from sampling_graph.tooling.compiler.kernels import resources

    constants = {"BY_ODDS": by_odds, "SPARE": spare, **SETTINGS}
    types = [f"*{dtype}", "*fp32", "*i64", "*fp32", "*fp32", *["i32"] * 4]
    signature = dict(zip(kernel.arg_names, types + ["constexpr"] * len(constants), strict=True))
    binary = triton.compile(
        triton.compiler.ASTSource(kernel, signature, constants),
        target=triton.backends.compiler.GPUTarget("cuda", 90, warp_size=32),
        options={"num_warps": WARPS},
    )

    _, spilled_bytes = resources(binary.asm["cubin"])
    assert spilled_bytes == 0


if __name__ == "__main__":
    compare_in_interpreter()
