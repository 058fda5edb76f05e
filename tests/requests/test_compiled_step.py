"""A `Sampler` inside the caller's own compiled decode step."""

import copy

import pytest
import torch
from torch._dynamo.testing import CompileCounterWithBackend

import sampling_graph as sg
from tests.requests.traffic import VOCAB, model
from tests.support import backend

P = sg.SamplingParams
SETTINGS = [{"top_k": 5, "presence_penalty": 2}, {"dry_multiplier": 2, "mirostat_mode": 2}]
PLAIN = P()
LOGITS = torch.stack([model([i]) for i in range(3)]).float()


def started(**options):
    sampler = sg.Sampler(VOCAB, max_requests=4, max_length=64, max_kept=3, **options)
    for key, settings in enumerate(SETTINGS):
        sampler.add(key, P(seed=key, logprobs=2, **settings), [1, 2, 1])
    return sampler


@pytest.mark.parametrize(
    ("route", "compiler"),
    [("Program", "inductor"), pytest.param("Cpu", "eager", marks=pytest.mark.full)],
)
def test_a_fixed_step_is_part_of_one_graph_while_requests_come_and_go(route, compiler):
    with backend(route):
        sampler, plain, counter = started(), started(), CompileCounterWithBackend(compiler)
        step = sampler.fixed_step(3, [P(logprobs=2, **each) for each in SETTINGS])

        @torch.compile(fullgraph=True, backend=counter)
        def decode(logits):
            step(logits)  # Its result is not used, but its tokens count.
            return step(logits)

        for keys in ([0, 1, None], [1, None, 0], [2, 1, None]):
            for each in (sampler, plain) * (2 in keys):
                each.remove(0)
                each.add(2, P(seed=5, top_p=0.8))
            step.assign(keys)
            expected = [plain(LOGITS, keys) for _ in range(2)][1]
            out = decode(LOGITS)
            torch.testing.assert_close(out[:2] + out[3:], expected[:2] + expected[3:])
            torch.testing.assert_close(out.logprobs.values, expected.logprobs.values)
    assert counter.frame_count == 1


@pytest.mark.parametrize(
    "use",
    [
        lambda s, x: s(x, [0, 1, None]).token_ids,
        lambda s, x: s.verify(x[:, None], [0, 1, None], x[:, :0].long()).token_ids,
        lambda s, x: s.finished([0]).lengths + x[0, 0],
        lambda s, x: s.add(len(s._pool.requests), PLAIN) or x + 1,
    ],
)
def test_any_other_use_names_the_recipe_or_else_ends_the_graph(use):
    torch.compiler.reset()
    with pytest.raises(Exception, match=r"step = sampler\.fixed_step\(batch_size\) outside"):
        torch.compile(use, fullgraph=True, backend="eager")(started(), LOGITS)

    sampler, plain, lenient = started(), started(), torch.compile(use, backend="eager")
    for _ in range(2):
        assert torch.equal(lenient(sampler, LOGITS), use(plain, LOGITS))


def test_with_compile_false_a_plain_call_still_traces_and_a_copy_takes_its_own_steps():
    sampler, plain = started(compile=False), started()
    twin = copy.deepcopy(sampler)
    decode = torch.compile(lambda s, x: s(x, [1, None, 0]), fullgraph=True, backend="aot_eager")

    for _ in range(3):
        expected = plain(LOGITS, [1, None, 0])
        torch.testing.assert_close([decode(x, LOGITS) for x in (sampler, twin)], [expected] * 2)
