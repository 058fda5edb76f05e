"""Every stage compiles to one graph for all batch sizes, and draws what it draws eagerly."""

import pytest
import torch
from torch._dynamo.testing import CompileCounterWithBackend

import sampling_graph as sg
from sampling_graph.bench.logits import model_like
from tests.stages.examples import SHAPING, STAGES, example


def check(classes, backend, device="cpu", batches=(24, 1, 3)):
    counter = CompileCounterWithBackend(backend)
    compiled = sg.compile(sg.sample_with, backend=counter)
    for batch in batches:
        logits, rows = model_like(batch, 5003).bfloat16().to(device), torch.arange(batch).to(device)
        stages = [sg.Temperature(rows % 5 / 2)]
        stages += [example(cls, logits, is_on=(rows + i) % 4 > 0) for i, cls in enumerate(classes)]
        out, expected = (fn(logits, stages, seed=rows) for fn in (compiled, sg.sample_with))
        torch.testing.assert_close(out, expected)
    assert counter.frame_count == 1


@pytest.mark.full
def test_all_stages_trace_to_one_graph():
    check([*SHAPING[::-1], sg.Watermark], "eager", batches=(3, 1))


@pytest.mark.full
@pytest.mark.parametrize("cls", STAGES, ids=lambda cls: cls.__name__)
def test_each_stage_under_inductor(cls):
    check([cls], "inductor")


@pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a GPU")
@pytest.mark.parametrize("cls", STAGES, ids=lambda cls: cls.__name__)
def test_each_stage_on_cuda(cls):
    check([cls], "inductor", "cuda")
