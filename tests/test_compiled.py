"""Edge cases and draws, eager and compiled, on CPU and CUDA.

A compile takes a while, so nearly every test goes through one graph with all four stages.
"""

import math

import pytest
import torch
import torch.nn.functional as F

import sampling_graph as sg
from sampling_graph.bench.logits import model_like
from sampling_graph.testing import SIGNIFICANCE, fit, reference
from tests.support import unpack

INF, NAN = math.inf, math.nan
needs_gpu = pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a GPU")
compiled_only = pytest.mark.parametrize(
    "run", ["compiled-cpu", pytest.param("compiled-cuda", marks=needs_gpu)], indirect=True
)


def four_stages(logits, t, min_p, k, p, seed, position):
    stages = [sg.Temperature(t), sg.MinP(min_p), sg.TopK(k), sg.TopP(p)]
    return sg.sample_with(
        logits, stages, seed=seed, position=position, logprobs=3, return_kept=True
    )


def bounded(logits, t, min_p, k, p, seed, position):
    return sg.sample(logits, t, top_k=k, max_top_k=64, top_p=p, seed=seed, position=position)


def temperature_only(logits, t, min_p, k, p, seed, position):
    return sg.sample(logits, t, seed=seed, position=position, logprobs=0)


COMPILED = {fn: sg.compile(fn) for fn in (four_stages, bounded, temperature_only)}


@pytest.fixture(
    params=[
        "eager-cpu",
        "compiled-cpu",
        pytest.param("eager-cuda", marks=needs_gpu),
        pytest.param("compiled-cuda", marks=needs_gpu),
    ]
)
def run(request):
    mode, device = request.param.split("-")

    def call(logits, fn=four_stages, *, t=1.0, min_p=0.0, k=0, p=1.0, seed=None, position=0):
        if isinstance(logits, list):
            # Masked padding lets the small cases share the graph of the large ones.
            logits = F.pad(torch.tensor(logits).float(), (0, 3000 - len(logits[0])), value=-INF)
        seed = torch.arange(len(logits)) if seed is None else seed
        columns = [torch.as_tensor(v).expand(len(logits)) for v in (t, min_p, k, p, seed, position)]
        columns = [c.to(device).clone(memory_format=torch.contiguous_format) for c in columns]
        out = (COMPILED[fn] if mode == "compiled" else fn)(logits.to(device), *columns)
        return torch.utils._pytree.tree_map_only(torch.Tensor, torch.Tensor.cpu, out)

    return call


def kept_ids(out):
    return [set(row.nonzero()[:, 0].tolist()) for row in unpack(out.kept, 3000)]


def logs(*probs):
    return [math.log(p) if p else -INF for p in probs]


def test_a_tiny_temperature_does_not_overflow(run):
    half = run(torch.tensor([[3, 11, 2]]).half(), temperature_only, t=1e-4)
    single = run([[3, 11, 2], [-0.9, 0.7, 0.3], [3e38, 3.1e38, -3e38]], t=[1e-38, 1e-14, 1e-4])

    for out in (half, single):
        assert (out.token_ids == 1).all()
        assert out.valid.all()
        assert not out.logprobs.values.isnan().any()


def test_a_bad_row_is_reported_and_harms_no_other(run):
    rows = [[NAN, NAN, NAN], [0, 99, 0], [1, NAN, 2], [-INF, -INF, -INF]]
    for settings in ({}, {"t": 0.0}, {"k": 2, "p": 0.5, "min_p": 0.1}):
        out = run(rows, **settings)

        assert out.valid.tolist() == [False, True, False, False]
        assert out.token_ids.tolist() == [0, 1, 0, 0]
        assert out.logprobs.ranks.tolist() == [0, 1, 0, 0]
        assert (out.logprobs.values[~out.valid] == -INF).all()
        assert ((out.logprobs.token_ids >= 0) & (out.logprobs.token_ids < 3000)).all()
        assert not out.kept[~out.valid].any()


def test_infinite_logits_share_all_the_probability(run):
    one = run([[0, INF, 0]])
    assert (one.token_ids.item(), one.logprobs.values[0, 0].item()) == (1, 0)

    for settings in ({}, {"k": 1, "p": 0.3, "min_p": 0.5}):
        two = run([[INF, 3e38, INF]] * 200, **settings)
        assert set(two.token_ids.tolist()) == {0, 2}
        assert two.logprobs.values[0, 0].item() == pytest.approx(math.log(0.5))


@pytest.mark.parametrize("vocab", [2303, 2304, 2305, 50257])
def test_heavy_masks_leave_only_the_allowed_tokens(run, vocab):
    logits = torch.full((64, vocab), -INF)
    allowed = [vocab - 257, vocab - 2, vocab - 1]
    logits[:, allowed] = -1e4

    out = run(logits, p=0.99, k=100)

    assert set(out.token_ids.tolist()) == set(allowed)
    assert out.logprobs.token_ids[0, 1:].tolist() == allowed
    torch.testing.assert_close(out.logprobs.values, torch.full((64, 4), -math.log(3)))


def test_top_p_keeps_the_token_that_crosses_and_its_ties(run):
    out = run([logs(0.5, 0.25, 0.125, 0.125)] * 3, p=[0.74, 0.76, 0.0])
    assert kept_ids(out) == [{0, 1}, {0, 1, 2, 3}, {0}]


def test_top_k_keeps_ties(run):
    rows, k = [[5, 5, 5, 0], [-INF, -INF, -7.5, -7.5], [-INF, -INF, -7.5, -7.5]], [2, 1, 3]
    assert kept_ids(run(rows, k=k)) == [{0, 1, 2}, {2, 3}, {2, 3}]

    logits = F.pad(torch.tensor(rows * 100), (0, 20000), value=-INF).bfloat16()
    drawn = run(logits, bounded, k=k * 100).token_ids.view(100, 3).T
    assert [set(ids.tolist()) for ids in drawn] == [{0, 1, 2}, {2, 3}, {2, 3}]


@compiled_only
def test_ties_that_run_past_the_head_are_drawn(run):
    row = torch.zeros(40000, dtype=torch.bfloat16)
    row[7] = 9
    stages = [sg.TopK(3), sg.TopP(0.5)]

    out = run(row.repeat(1000, 1), bounded, k=3, p=0.5)

    assert fit(out.token_ids, reference.probs(row, stages)) > SIGNIFICANCE


def test_temperature_comes_before_top_p(run):
    out = run([logs(0.6, 0.3, 0.1)] * 2, t=[0.5, 1.0], p=0.75)
    assert kept_ids(out) == [{0}, {0, 1}]


def test_min_p_ignores_a_shift(run):
    assert kept_ids(run([[-10, -11, -15], [10, 9, 5]], min_p=0.1)) == [{0, 1}, {0, 1}]


def test_a_token_of_probability_zero_never_wins(run):
    assert (run([logs(0, 1)] * 2000).token_ids == 1).all()


def test_greedy_rows_mix_with_random_ones_and_take_the_lowest_id(run):
    logits = torch.zeros(200, 3000)
    logits[:, [2999, 700, 701]] = 30

    out = run(logits, t=[0.0, 1.0] * 100, k=5, p=0.9)

    assert set(out.token_ids[0::2].tolist()) == {700}
    assert set(out.token_ids[1::2].tolist()) == {700, 701, 2999}
    assert kept_ids(out)[:2] == [{700}, {700, 701, 2999}]


def test_values_out_of_range_in_a_tensor_have_their_documented_results(run):
    rows, everything = [[0, 2, 1]] * 3, {0, 1, 2}
    assert kept_ids(run(rows, t=[-1.0, INF, NAN])) == [{1}, everything, set()]
    assert kept_ids(run(rows, p=[-1.0, 7.0, NAN])) == [{1}, everything, set()]
    assert kept_ids(run(rows, min_p=[7.0, -1.0, NAN])) == [{1}, everything, set()]
    assert kept_ids(run(rows, k=[-(2**63), 2**63 - 1, 0])) == [everything] * 3

    logits = model_like(4, 40000).bfloat16()
    assert run(logits, bounded, k=[0, 1, 64, 65]).valid.tolist() == [False, True, True, False]


def test_logprobs_are_computed_in_float32(run):
    out = run(torch.zeros(1, 4096, dtype=torch.bfloat16), temperature_only)
    assert out.logprobs.values.item() == pytest.approx(-8.3178, abs=1e-4)


def test_raw_logprobs_ignore_the_stages_and_come_with_ranks(run):
    out = run([[2, 1, 0, -INF], [1, 4, 2, 3]], t=[0.5, 0.0], k=2).logprobs

    assert out.values[0, 1:].tolist() == pytest.approx([-0.4076, -1.4076, -2.4076], abs=1e-4)
    assert (out.token_ids[1].tolist(), out.ranks[1].item()) == ([1, 1, 3, 2], 1)


def test_wide_seeds_give_different_streams(run):
    seeds = torch.tensor([0, -1, 2**63 - 1, -(2**63), 1, 2**32 + 1])
    position = torch.arange(8).repeat(6)

    out = run([[0] * 1000] * 48, seed=seeds.repeat_interleave(8), position=position)

    assert len(set(map(tuple, out.token_ids.view(6, 8).tolist()))) == 6


@compiled_only
def test_rare_tokens_are_drawn_at_their_rate(run):
    row = torch.full((4097,), -15.0, dtype=torch.bfloat16)
    row[0] = 0

    drawn = torch.cat(
        [run(row.repeat(4000, 1), temperature_only, position=i)[0] for i in range(25)]
    )

    assert 85 < (drawn > 0).sum() < 170  # 125 expected, with a deviation of 11


@pytest.mark.parametrize(
    ("fn", "dtype", "settings"),
    [
        (temperature_only, torch.bfloat16, {"t": 1.5}),
        (four_stages, torch.float32, {"t": 2.0, "min_p": 0.001}),
        (four_stages, torch.float32, {"t": 1.5, "p": 0.9}),
        (four_stages, torch.float32, {"t": 2.0, "k": 700, "p": 0.95}),
        (bounded, torch.bfloat16, {"t": 1.2, "k": 50, "p": 0.9}),
    ],
)
@compiled_only
def test_draws_fit_the_distribution_and_no_nearby_one(run, fn, dtype, settings):
    row = model_like(1, 20011 if fn is bounded else 3001)[0].to(dtype)

    def expected(t, min_p=0.0, k=0, p=1.0):
        return reference.probs(row, [sg.Temperature(t), sg.MinP(min_p), sg.TopK(k), sg.TopP(p)])

    logits = row.repeat(2000, 1)
    drawn = torch.cat([run(logits, fn, **settings, position=i).token_ids for i in range(15)])

    right = expected(**settings)
    assert fit(drawn, right) > SIGNIFICANCE
    slightly_sharper = right**1.08 / (right**1.08).sum()
    assert fit(drawn, slightly_sharper) < SIGNIFICANCE


def test_any_route_agrees_with_eager_on_the_cpu(run):
    logits = model_like(64, 50257)
    t, k, p = torch.linspace(0, 2, 64), torch.arange(64) + 1, torch.linspace(1, 0.1, 64)
    for fn, x in ((four_stages, logits), (bounded, logits.bfloat16())):
        expected = sg.sample(x, t, top_k=k, top_p=p, seed=torch.arange(64))
        assert torch.equal(run(x, fn, t=t, k=k, p=p).token_ids, expected.token_ids)


def test_any_layout_gives_the_same_tokens_and_is_not_modified(run):
    steps = model_like(24, 3000).bfloat16().view(8, 3, 3000)
    layouts = [steps[:, -1], steps[:, 0].T.contiguous().T, steps[0, 0].expand(8, -1)]
    for logits in layouts:
        before = logits.clone(memory_format=torch.contiguous_format)

        out = run(logits, temperature_only)

        assert torch.equal(out.token_ids, run(before, temperature_only).token_ids)
        assert torch.equal(logits, before)


def test_an_empty_batch_gives_empty_results(run):
    out = run(torch.zeros(0, 128), temperature_only)
    assert (out.token_ids.shape, out.valid.shape, out.logprobs.values.shape) == ((0,), (0,), (0, 1))


def test_a_position_advanced_in_place_gives_fresh_noise():
    logits, ones = torch.zeros(1, 2, dtype=torch.float16), torch.ones(1)
    seed, position = torch.tensor([7]), torch.tensor([0])
    heads = 0
    for _ in range(1000):
        heads += COMPILED[temperature_only](logits, ones, None, None, None, seed, position)[
            0
        ].item()
        position += 1
    assert 440 < heads < 560


@needs_gpu
def test_a_cuda_graph_needs_no_host_read_and_replays_with_fresh_noise():
    logits, ones = torch.zeros(4, 50257, device="cuda"), torch.ones(4, device="cuda")
    seed, position = torch.arange(4, device="cuda"), torch.zeros(4, dtype=torch.int64).cuda()
    arguments = (logits, ones, ones * 0.01, seed + 5, ones * 0.9, seed, position)
    COMPILED[four_stages](*arguments)
    graph = torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        out = COMPILED[four_stages](*arguments)

    for _ in range(3):
        position += 1
        graph.replay()
        assert torch.equal(out.token_ids, four_stages(*arguments).token_ids)


@pytest.mark.full
@compiled_only
def test_one_token_against_262144_rare_ones(run):
    row = torch.full((262145,), -20.5, dtype=torch.bfloat16)
    row[0] = 0
    logits = row.repeat(250, 1)

    drawn = torch.cat([run(logits, temperature_only, position=i)[0] for i in range(400)])

    assert 14 < (drawn > 0).sum() < 56  # 33 expected, with a deviation of 5.7


@pytest.mark.full
def test_more_than_two_billion_logits():
    logits = torch.zeros(16385, 131072, dtype=torch.bfloat16)
    logits[-1, 7] = 60
    seed = torch.arange(16385)

    logits[:-1, :256] = 30  # Few blocks can win, which keeps the eager call within memory.

    for sample in (sg.compile(sg.sample), sg.sample):
        token_ids = sample(logits, seed=seed).token_ids

        assert token_ids[-1] == 7
        assert torch.equal(token_ids[-3:], sg.sample(logits[-3:], seed=seed[-3:]).token_ids)
