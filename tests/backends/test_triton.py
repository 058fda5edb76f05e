"""The Triton back end: its kernels built for GPUs, and run in the interpreter.

Triton decides whether to interpret when it is imported, so the tests that need that run in a
second pytest. `make test-kernels` gives that one the property tests of every back end too.
"""

import os
import re
import subprocess
import sys
import warnings
from pathlib import Path
from unittest import mock

import pytest
import torch

import sampling_graph as sg
from sampling_graph.backends.triton import operators, probe, sizes
from sampling_graph.bench.logits import flat, model_like
from sampling_graph.tooling.compiler import memory
from sampling_graph.tooling.compiler.kernels import TARGETS, build_launch, resources
from tests.support import backend

triton = pytest.importorskip("triton")
ROOT, CPU = Path(__file__).parents[2], torch.device("cpu")
IS_INTERPRETED = "TRITON_INTERPRET" in os.environ
interpreted = pytest.mark.skipif(not IS_INTERPRETED, reason="It runs in the second pytest.")
compiled = pytest.mark.skipif(IS_INTERPRETED, reason="The interpreter builds nothing.")


@compiled
def test_in_the_interpreter():
    options = ["-q", "-p", "tests.backends.interpreted", "-m", "not full", __file__]
    environment = os.environ | {"TRITON_INTERPRET": "1"}
    subprocess.run(
        [sys.executable, "-m", "pytest", *options], cwd=ROOT, env=environment, check=True
    )


def hard_rows(dtype, vocab=5003):
    logits = torch.cat([model_like(2, vocab), flat(6, vocab)])
    logits[1] -= 120
    logits[3] = 0
    logits[4, 7:] = -torch.inf
    logits[5, [3, vocab - 4]] = torch.inf
    logits[6, 11] = torch.nan
    logits[7] = -torch.inf
    return logits.to(dtype)


@interpreted
@pytest.mark.parametrize(
    "dtype",
    [torch.bfloat16, *[pytest.param(x, marks=pytest.mark.full) for x in (torch.half, torch.float)]],
    ids=str,
)
@pytest.mark.parametrize("is_edited", [False, True])
def test_cuts_that_reach_the_draw_together_give_the_cpus_results(dtype, is_edited):
    logits, seeds = hard_rows(dtype), torch.arange(8) * 2**40 - 5
    logits = logits.T.contiguous().T if dtype == torch.half else logits
    k = torch.tensor([50, 4000, 0, 5002, 20, 1, 9, 9])
    p = torch.tensor([0.9, 0.99, 0.95, 0.3, 0.0, 0.4, 0.9, 0.9])
    stages = [sg.Temperature(0.8), sg.MinP(1e-4), sg.TopK(k), sg.TopP(p, min_keep=2)]
    if is_edited:
        best, words = logits.float().nan_to_num().topk(3).indices, torch.full((8, 150), -2).int()
        edits = [
            sg.GrammarMask(words),
            sg.LogitBias([9], [4.0]),
            sg.Penalties(best, best, 2.0, 1.0),
        ]
        stages = [*edits, *stages, sg.XTC(0.01, 0.7)]
    options = {"seed": seeds, "position": 2**33, "logprobs": 3, "max_kept": 4}

    # While it is traced, a chain of stages keeps its cuts pending.
    with mock.patch.object(torch.compiler, "is_compiling", return_value=True):
        found = sg.sample_with(logits, stages, **options)
    with backend("Cpu"):
        expected = sg.sample_with(logits, stages, **options)

    assert found.valid.tolist() == [True] * 6 + [False] * 2
    for each in (found, expected):
        each.logprobs.token_ids[6] = 0
    torch.testing.assert_close(found, expected)


@interpreted
def test_the_probe_passes_and_after_a_fault_warns_once(monkeypatch):
    monkeypatch.setattr(probe, "_verdicts", {})
    assert probe.serves(CPU, torch.bfloat16)

    right = operators.sample_rows
    with warnings.catch_warnings(record=True, action="always") as caught:
        monkeypatch.setattr(operators, "sample_rows", lambda *x: [y + 1 for y in right(*x)])
        assert not probe.serves(CPU, torch.float16)
        monkeypatch.setattr(operators, "report_rows", mock.Mock(side_effect=OSError("no ptxas")))
        assert not probe.serves(CPU, torch.float32)
    (message,) = [str(each.message) for each in caught if "Triton" in str(each.message)]
    assert "disagree with plain torch on cpu, so the slower portable route serves" in message

    monkeypatch.setenv("SAMPLING_GRAPH_TRITON", "0")
    assert not probe.serves(CPU, torch.bfloat16)


@interpreted
@pytest.mark.parametrize("fault", ["in none of the tensors", "lack a barrier"])
def test_the_checks_of_memory_catch_a_fault(fault, monkeypatch):
    from triton.runtime.interpreter import InterpreterBuilder

    if fault == "lack a barrier":
        barrier, calls = InterpreterBuilder.create_barrier, iter(range(10**6))
        monkeypatch.setattr(
            InterpreterBuilder, "create_barrier", lambda _: next(calls) == 1 or barrier()
        )
    else:
        monkeypatch.setattr(sizes, "scratch_words", lambda blocks: 2)
    with pytest.raises(triton.TritonError, match=f"{memory.BadAccess.__name__}.*{fault}"):
        sg.sample(flat(1, 900), seed=0)


def launches(dtype, vocab):
    def empty(n, dtype=torch.float32):
        return torch.empty(4, n, dtype=dtype, device="meta")

    logits, maxima = empty(vocab, dtype), empty((vocab + 255) // 256)
    words, column = empty((vocab + 31) // 32, torch.int32), empty(1, torch.int64)
    plain = [logits, *[None] * 7]
    edited = [logits, column, words, empty(1), words, words, empty(77), empty(77, torch.int32)]
    cuts = maxima, empty(13, torch.int32), [2, 4], 4, False
    return {
        "sample": operators.sample_rows.triton_launch(plain, *cuts),
        "sample, edited": operators.sample_rows.triton_launch(edited, *cuts),
        "report": operators.report_rows.triton_launch(
            plain, maxima, maxima, column, empty(1, torch.bool), 5
        ),
        "list": operators.list_edits.triton_launch(edited, empty(99, torch.int64), "sum"),
    }


BUILDS = [
    (target, torch.bfloat16, 128256, name)
    for target in TARGETS
    for name in ("sample", "sample, edited", "report", "list")
]
BUILDS += [("sm_90", torch.float32, sizes.MAX_VOCAB, "sample, edited")]
BUILDS += [("sm_90", torch.float16, 50257, "sample")]


@compiled
@pytest.mark.parametrize(
    ("target", "dtype", "vocab", "name"),
    [
        pytest.param(
            *x, marks=() if x == ("sm_90", torch.bfloat16, 128256, "sample") else pytest.mark.full
        )
        for x in BUILDS
    ],
    ids=str,
)
def test_a_kernel_builds_with_no_spill_and_with_16_byte_loads(target, dtype, vocab, name):
    built = build_launch(launches(dtype, vocab)[name], target).asm

    if target.startswith("gfx"):
        assert re.search(r"vgpr_spill_count:\s+0\n", built["amdgcn"])
        wide_loads = re.findall(r"_load_dwordx4", built["amdgcn"])
    else:
        assert resources(built["cubin"])[1] == 0
        wide_loads = re.findall(r"ld\.global\S*\.v4\.b32", built["ptx"])
    # One for each loop over blocks, if the rows are aligned.
    assert len(wide_loads) >= 3 or name == "list" or vocab % 16
