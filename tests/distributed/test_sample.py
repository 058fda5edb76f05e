"""A DTensor gives what one device gives. Each `check_` function runs on every rank."""

import math

import pytest
import torch
import torch.distributed as dist
from torch.distributed.tensor import DTensor, Partial, Shard

import sampling_graph as sg
from sampling_graph.bench.logits import model_like
from tests.distributed.checks import assert_as_on_one_device, assert_same, mesh, spread
from tests.stages.examples import STAGES, example
from tests.support import backend

each_axis = pytest.mark.parametrize("axes", ["vocab", "batch"])
MODES = ["raw_logprobs", "raw_logits", "processed_logprobs", "processed_logits"]


def check_stage(cls, axes):
    logits = model_like(7, 2999).bfloat16()
    stage = example(cls, logits, torch.arange(7) != 2)
    temperature = sg.Temperature(torch.tensor([1.3] * 6 + [0.0]))
    assert_as_on_one_device(logits, axes, [stage])
    with backend("Portable"):
        assert_as_on_one_device(logits, axes, [temperature, sg.TopK(60), stage], logprobs=2)


@each_axis
@pytest.mark.parametrize("cls", STAGES, ids=lambda cls: cls.__name__)
def test_every_stage(groups, cls, axes):
    groups[3].run(check_stage, cls, axes)


def check_vocab(vocab):
    logits = torch.randn(48, vocab, generator=torch.Generator().manual_seed(vocab))
    out = assert_as_on_one_device(logits, "vocab", [], logprobs=vocab)
    # Otherwise some rank's offset into the noise would go untested.
    assert len(set((out.token_ids * 3 // vocab).tolist())) == min(vocab, 3)
    assert_as_on_one_device(logits.half(), "vocab", [sg.TopK(256), sg.TopP(0.9)])


@pytest.mark.parametrize("vocab", [1, 2, 300, 511, 512, 513, 767, 768, 770, 1536, 1537, 5003])
def test_shards_that_are_empty_narrow_uneven_or_split_a_block(ranks, vocab):
    ranks.run(check_vocab, vocab)


def check_filters(dtype):
    logits = model_like(6, 50257).to(dtype)
    k, p = torch.tensor([0, 1, 50, 300, 30000, 50257]), torch.tensor([0.9, 0.5, 0, 1, 0.8, 0.7])
    assert_as_on_one_device(logits, "vocab", [sg.Temperature(0.8), sg.TopK(k), sg.TopP(p)])
    spared = [sg.MinP(0.5, min_keep=7), sg.XTC(0.1, 1, min_keep=5), sg.Typical(0.1, min_keep=3)]
    assert_as_on_one_device(logits, "vocab", spared)
    options = {"top_k": k, "max_top_k": 64, "top_p": p, "min_p": 0.01, "seed": 5, "logprobs": 0}
    assert_same(sg.sample(spread(logits, "vocab"), **options), sg.sample(logits, **options))


@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16], ids=str)
def test_cutoffs_at_a_real_vocabulary(ranks, dtype):
    ranks.run(check_filters, dtype)


def check_odd_rows(axes, mode):
    logits = model_like(8, 2000)
    logits[0, 1999], logits[1], logits[2, [5, 1000, 1990]] = math.nan, -math.inf, math.inf
    logits[3, :1900], logits[4], logits[5, 1001:] = -math.inf, 0, -math.inf
    logits[6, [700, 1010, 1500]] = 40
    for first in (sg.Temperature(0), sg.TopK(2), sg.BannedTokens([700])):
        stages = [first, sg.LogitBias([5], [1.0])]
        out = assert_as_on_one_device(logits, axes, stages, logprobs=120, logprobs_mode=mode)
        assert out.valid.tolist() == [False] * 2 + [True] * 6


@each_axis
@pytest.mark.parametrize("mode", MODES)
def test_bad_rows_infinities_and_ties_across_ranks(ranks, axes, mode):
    ranks.run(check_odd_rows, axes, mode)


def check_negative_nan():
    out = sg.sample(spread(torch.full((1, 1000), -math.nan), "vocab"), logprobs=5)
    assert not out.valid
    assert 0 <= out.logprobs.token_ids.min() <= out.logprobs.token_ids.max() < 1000


def test_a_row_of_nan_in_narrow_shards_lists_real_tokens(ranks):
    ranks.run(check_negative_nan)


def check_ids(axes):
    logits = torch.zeros(4, 2000)
    edges = [0, 666, 667, 767, 768, 999, 1000, 1023, 1024, 1334, 1535, 1536, 1999]
    for stage in (
        sg.AllowedTokens([[1999], [0, 2000], [-1], edges]),
        sg.BannedTokens([*edges, -(2**63), 2000]),
        sg.LogitBias([1, 1100, 1100, 1700], [9.0, 4.0, 4.0, -math.inf]),
        sg.LogitBias([[3], [800, 1600], [], [1024]], [[9.0], [8.0, 8.0], [], [7.0]]),
        sg.GrammarMask(torch.arange(1, 31, dtype=torch.int32)),
        sg.BadWords([7, 1900], [[1900, 3], [1900, 1800], [5], [7, 8]]),
        sg.DRY([1900, 9, 1800, 1900, 9], 99.0, breakers=[3], breaker_sequences=[[9, 9]]),
        sg.Penalties([], [1900, 4, -1, 1100], presence=-9.0, window=2),
        sg.VocabLimit(600),
    ):
        assert_as_on_one_device(logits, axes, [stage], logprobs=3)


@each_axis
def test_ids_at_the_edges_of_shards_in_shared_and_ragged_lists(ranks, axes):
    ranks.run(check_ids, axes)


def check_batches(axes):
    for batch in (0, 1, 2, 4):
        logits, shift = model_like(4, 1700)[:batch], torch.arange(batch)[:, None] + 1.0
        stages = [sg.Temperature(torch.tensor(2.0)), sg.TopK(9), sg.Mirostat(3.0, 0.1)]
        assert_as_on_one_device(logits, axes, stages, logprobs=1)
        assert_as_on_one_device(logits, axes, [lambda x, s=shift: x.cummax(1).values / s])


@pytest.mark.parametrize("axes", ["vocab", "batch", "copy"])
def test_small_batches_and_functions(ranks, axes):
    ranks.run(check_batches, axes)


def check_unseeded(axes):
    logits, stages = torch.zeros(16, 2000), [sg.XTC(0.1, 0.5)]
    torch.manual_seed(0)
    expected = [sg.sample_with(logits, stages) for _ in range(2)]
    torch.manual_seed(dist.get_rank())
    for each in expected:
        assert_same(sg.sample_with(spread(logits, axes), stages), each)
    noisy = sg.sample_with(spread(logits, axes), [torch.rand_like, sg.Temperature(0)], seed=1)
    return noisy.token_ids.tolist()


@pytest.mark.parametrize("axes", ["vocab", "batch", "copy"])
def test_ranks_follow_the_first_ones_generator(ranks, axes):
    first, *others = ranks.run(check_unseeded, axes)
    assert all(tokens == first for tokens in others)


@pytest.mark.parametrize("axes", ["batch vocab", "vocab batch", "copy vocab"])
def test_a_mesh_of_two_dimensions(groups, axes):
    groups[4].run(check_batches, axes)
    groups[4].run(check_stage, sg.TailFree, axes)
    first, *others = groups[4].run(check_unseeded, axes)
    assert all(tokens == first for tokens in others)


def check_distributed_parameters(axes):
    logits, other = model_like(10, 2000).split(5)
    t, seed = torch.linspace(0.5, 2, 5), torch.arange(5)
    stages = [sg.Guidance(other, 1.5), sg.Temperature(t), sg.XTC(0.05, 0.5)]
    given = [sg.Guidance(spread(other, axes), 1.5), sg.Temperature(spread(t, "batch")), stages[2]]
    options = {"seed": spread(seed, "copy"), "position": spread(seed, "batch")}
    for call in (sg.sample_with, sg.probs):
        out = call(spread(logits, axes), given, **options)
        torch.testing.assert_close(out, call(logits, stages, seed=seed, position=seed))


@each_axis
def test_probs_and_parameters_that_are_dtensors(ranks, axes):
    ranks.run(check_distributed_parameters, axes)


def check_errors():
    logits = torch.zeros(4, 2000)
    with pytest.raises(ValueError, match=r"logits must be placed by .* got \(Partial\(sum\),\)"):
        sg.sample(DTensor.from_local(logits, mesh(), [Partial()]))
    odd = logits[:, : 900 + 200 * dist.get_rank()]
    odd = DTensor.from_local(odd, mesh(), [Shard(1)], shape=logits.shape, stride=logits.stride())
    with pytest.raises(ValueError, match=r"gives this rank 1000 of the 2000 columns, but it holds"):
        sg.sample(odd)
    for axes in ("vocab", "batch"):
        sharded = spread(logits, axes)
        with pytest.raises(ValueError, match=r"[Tt]emperature.* shape \[4\], but got \[2\]"):
            sg.sample(sharded, torch.ones(2))
        with pytest.raises(ValueError, match=r"seed must .* shape \[4\], but got \[2\]"):
            sg.sample(sharded, seed=torch.arange(2))
        with pytest.raises(ValueError, match="token_ids must have 4 rows"):
            sg.sample_with(sharded, [sg.BannedTokens([[1], [2]])])
        with pytest.raises(ValueError, match=r"logprobs must be in \[0, 2000\]"):
            sg.sample(sharded, logprobs=2001)
        with pytest.raises(TypeError, match="stages must be a list"):
            sg.sample_with(sharded, sg.TopK(5))
        with pytest.raises(TypeError, match="logits must be float32"):
            sg.sample(sharded.double())


def test_bad_arguments_raise_on_every_rank(groups):
    groups[2].run(check_errors)
