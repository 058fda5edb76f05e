"""Every stage compiles to one graph for all batch sizes, and draws what it draws eagerly."""

import pytest
import torch
from torch._dynamo.testing import CompileCounterWithBackend
from torch.utils import _pytree as pytree

import sampling_graph as sg
from sampling_graph.bench.logits import model_like
from sampling_graph.testing import SIGNIFICANCE, fit, reference
from tests.stages.examples import SHAPING, STAGES, example
from tests.support import unpack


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


def rows_of(stages, rows):
    return pytree.tree_map_only(torch.Tensor, lambda each: each[rows], stages)


@pytest.mark.full  # `make test-slow` runs it.
def test_penalties_dry_and_a_mask_in_one_graph_match_eager_and_the_reference():
    counter = CompileCounterWithBackend("inductor")
    compiled = sg.compile(sg.sample_with, backend=counter)
    options = {"logprobs": 8, "logprobs_mode": "processed_logprobs", "return_kept": True}
    logits, rows = model_like(8, 1003).flip(0).bfloat16(), torch.arange(8)
    # The rows have every subset of the three stages.
    classes = sg.Penalties, sg.DRY, sg.GrammarMask
    stages = [example(cls, logits, rows >> bit & 1 == 1) for bit, cls in enumerate(classes)]
    stages += [sg.Temperature(1.5 - rows / 10), sg.TopP(torch.full((8,), 0.95))]
    # The mask bans the odd ids, so the penalised tokens, which are the likeliest, get even ones.
    stages[:2] = pytree.tree_map_only(
        torch.Tensor, lambda x: x // 2 * 2 if x.ndim == 2 else x, stages[:2]
    )
    logits[:, :-1:2] = logits[:, :-1:2].maximum(logits[:, 1::2])
    wanted = torch.stack([reference.probs(logits[i], rows_of(stages, [i])) for i in range(8)])

    for chosen in (rows, rows[-1:], rows[-1:].repeat(4000)):
        arguments, seed = (logits[chosen], rows_of(stages, chosen)), torch.arange(len(chosen))
        out, eager = (fn(*arguments, seed=seed, **options) for fn in (compiled, sg.sample_with))

        assert torch.equal(out.token_ids, eager.token_ids)
        assert torch.equal(unpack(out.kept, 1003), wanted[chosen] > 0)
        listed = wanted[chosen].gather(1, out.logprobs.token_ids.long())
        torch.testing.assert_close(out.logprobs.values.exp().double(), listed, rtol=1e-4, atol=0)
    assert counter.frame_count == 1

    assert fit(out.token_ids, wanted[-1]) > SIGNIFICANCE
    for left_out in range(3):
        others = rows_of(stages[:left_out] + stages[left_out + 1 :], [7])
        assert fit(out.token_ids, reference.probs(logits[7], others)) < SIGNIFICANCE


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
