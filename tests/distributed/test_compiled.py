"""One graph for every batch size, collectives included."""

import pytest
import torch
from torch._dynamo.testing import CompileCounterWithBackend

import sampling_graph as sg
from sampling_graph.bench.logits import model_like
from tests.distributed.checks import assert_same, spread
from tests.distributed.ranks import Ranks
from tests.stages.examples import example


def top_k(logits, t, history, seed):
    return sg.sample(logits, t, top_k=50, seed=seed)


def everyday(logits, t, history, seed):
    stages = [sg.Penalties([], history, 1.3), sg.Temperature(t), sg.TopK(50), sg.TopP(0.9)]
    return sg.sample_with(logits, stages, seed=seed, logprobs=2, return_kept=True)


def top_p(logits, t, history, seed):
    return sg.sample(logits, t, top_p=0.9, seed=seed)


def check_graphs(step, axes, backend, batches, device="cpu"):
    torch.compiler.reset()
    counter = CompileCounterWithBackend(backend)
    compiled = sg.compile(step, backend=counter)
    for batch in batches:
        logits = model_like(batch, 5003).to(device, torch.bfloat16)
        t, seed = torch.linspace(0, 2, batch, device=device), torch.arange(batch, device=device)
        arguments = t, logits.topk(4).indices, seed
        assert_same(compiled(spread(logits, axes), *arguments), step(logits, *arguments))
    return counter.frame_count


@pytest.mark.parametrize(("axes", "batches"), [("vocab", [5, 1, 8]), ("batch", [5, 2, 8])])
def test_one_graph_serves_every_batch(groups, axes, batches):
    assert groups[2].run(check_graphs, top_k, axes, "aot_eager", batches) == [1, 1]


@pytest.mark.full
@pytest.mark.parametrize(
    ("step", "axes"), [(everyday, "vocab"), (top_p, "vocab"), (top_k, "batch")]
)
def test_inductor_draws_the_same_tokens(groups, step, axes):
    assert groups[2].run(check_graphs, step, axes, "inductor", [5, 1, 8], seconds=600) == [1, 1]


def check_stages_trace(classes, axes):
    torch.compiler.reset()
    logits = model_like(5, 3001)
    stages = [example(cls, logits) for cls in classes]
    torch.manual_seed(0)
    out = sg.compile(sg.sample_with, backend="eager")(spread(logits, axes), stages)
    torch.manual_seed(0)
    assert_same(out, sg.sample_with(logits, stages))


@pytest.mark.full
@pytest.mark.parametrize(
    ("classes", "axes"),
    [
        ([sg.GrammarMask, sg.VocabLimit, sg.XTC, sg.MirostatV1, sg.AllowedTokens], "vocab"),
        ([sg.Guidance], "vocab"),
        ([sg.DRY, sg.SequenceBias, sg.Mirostat], "batch"),
    ],
)
def test_other_stages_trace_unseeded(groups, classes, axes):
    groups[2].run(check_stages_trace, classes, axes, seconds=600)


def check_on_gpu(axes):
    torch.cuda.set_device(torch.distributed.get_rank())
    return check_graphs(everyday, axes, "inductor", [5, 2, 8], "cuda")


@pytest.mark.full
@pytest.mark.skipif(torch.cuda.device_count() < 2, reason="needs two GPUs")
@pytest.mark.parametrize("axes", ["vocab", "batch"])
def test_nccl(tmp_path, axes):
    ranks = Ranks(2, tmp_path / "store", "nccl")
    assert ranks.run(check_on_gpu, axes, seconds=600) == [1, 1]
    ranks.stop()
