import math
from unittest import mock

import pytest
import scipy.stats
import torch

import sampling_graph as sg
from sampling_graph.numerics import noise
from sampling_graph.testing import SIGNIFICANCE

N = 100_000
COUNT, ZERO = torch.arange(N), torch.zeros(N, dtype=torch.int64)


def uniforms(seed=ZERO, position=ZERO, stream=0, index=ZERO):
    bits = noise.random_bits(noise.row_keys(seed, position), stream, index[:, None])
    return noise.uniform(bits)[:, 0]


def joint_uniformity(first, second):
    """The p-value that the pairs are uniform on the unit square, and so independent."""
    cells = (first * 16).long() * 16 + (second * 16).long()
    return scipy.stats.chisquare(torch.bincount(cells, minlength=256)).pvalue


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ({"seed": 2 * COUNT}, {"seed": 2 * COUNT + 1}),
        ({"seed": COUNT}, {"seed": COUNT + 2**32}),
        ({"seed": COUNT}, {"seed": ~COUNT}),
        ({"position": 2 * COUNT}, {"position": 2 * COUNT + 1}),
        ({"position": COUNT}, {"position": COUNT + 2**32}),
        ({"seed": COUNT}, {"position": COUNT}),
        ({"seed": 2 * COUNT + 1}, {"seed": 2 * COUNT, "position": ZERO + 1}),
        ({"seed": COUNT}, {"seed": COUNT, "stream": 1}),
        ({"index": COUNT}, {"index": COUNT, "stream": 1}),
        ({"index": 2 * COUNT}, {"index": 2 * COUNT + 1}),
        ({"position": COUNT}, {"index": COUNT}),
    ],
)
def test_neighbouring_counters_are_independent(first, second):
    assert joint_uniformity(uniforms(**first), uniforms(**second)) > SIGNIFICANCE


def test_the_independence_test_rejects_a_weak_hash():
    with mock.patch.object(noise, "mix", lambda counter: counter * noise._INCREMENT):
        pvalue = joint_uniformity(uniforms(seed=2 * COUNT), uniforms(seed=2 * COUNT + 1))
    assert pvalue < SIGNIFICANCE


def test_the_hash_is_splitmix64():
    # The first outputs of the published generator from state 0.
    published = [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4, 0x06C45D188009454F]
    assert [bits % 2**64 for bits in noise.mix(torch.arange(3)).tolist()] == published


def test_the_noise_is_gumbel():
    values = noise.gumbel(noise.random_bits(torch.tensor([5]), 0, COUNT))[0]
    assert scipy.stats.kstest(values, "gumbel_r").pvalue > SIGNIFICANCE


@pytest.mark.parametrize("gumbel", [noise.gumbel, sg.compile(noise.gumbel)])
def test_the_noise_is_finite_and_reaches_far_into_the_tail(gumbel):
    assert gumbel(torch.tensor([0, -1])).tolist() == pytest.approx([44.36, -2.81], abs=0.01)


@pytest.mark.parametrize("lucky", range(3))
@pytest.mark.parametrize("bits", [0, -1])
def test_the_most_extreme_noise_cannot_draw_an_impossible_token(lucky, bits):
    def extreme_bits(keys, stream, index):
        return torch.where(index == lucky, bits, ~bits).expand(len(keys), -1)

    with mock.patch.object(noise, "random_bits", extreme_bits):
        assert sg.sample(torch.tensor([[0, -math.inf, -100]])).token_ids == 0
