import math

import pytest
import torch
from hypothesis import find, given, settings

from sampling_graph.testing import SIGNIFICANCE, assert_fits, fit, smallest_bias, strategies

PROBS = torch.tensor([0.25, 0.25, 0.3, 0.15, 0.05, 0.0])


def drawing(probs):
    return lambda count: torch.multinomial(probs, count, replacement=True)


def test_a_right_sampler_passes_the_same_way_each_time_and_leaves_the_generator_alone():
    state = torch.get_rng_state()
    first, second = (assert_fits(drawing(PROBS), PROBS, draws=5000) for _ in range(2))
    assert first == second
    assert first.smallest_bias == smallest_bias(PROBS, 5000)
    assert torch.equal(torch.get_rng_state(), state)


@pytest.mark.parametrize(("share", "low", "high"), [(1, 84, 96), (0.4, 0, 10)])
def test_the_stated_bias_is_seen_nine_times_in_ten_and_a_smaller_one_is_not(share, low, high):
    # The hardest move to see takes from one half of the mass, in proportion, for the other.
    signs = torch.tensor([1, 1, -1, -1, -1, 0])
    biased = PROBS * (1 + 2 * signs * share * smallest_bias(PROBS, 2000))
    generator = torch.Generator().manual_seed(0)
    trials = torch.multinomial(biased.expand(100, -1), 2000, replacement=True, generator=generator)
    assert low <= sum(fit(tokens, PROBS) < SIGNIFICANCE for tokens in trials) <= high


def test_a_biased_sampler_fails_with_the_power_of_the_test():
    with pytest.raises(AssertionError, match=r"sees a bias of \d\.\d\d% or more"):
        assert_fits(drawing(PROBS**1.2), PROBS, draws=20_000)


@pytest.mark.parametrize("token", [5, 6, -1])
def test_an_impossible_token_fails_at_once(token):
    assert fit(torch.tensor([0, 1, token]), PROBS) == 0


def test_a_certain_token_fits():
    assert (
        assert_fits(lambda n: torch.ones(n, dtype=torch.int32), torch.tensor([0.0, 1.0])).p_value
        == 1
    )


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: fit(torch.zeros(3), PROBS), "token_ids must be a row of integers"),
        (lambda: fit(torch.tensor([0]), PROBS.log()), "probs must be one row of probabilities"),
        (lambda: smallest_bias(PROBS, 0), "draws must be a whole number"),
        (lambda: assert_fits(drawing(PROBS), PROBS, draws=20), "draws must be enough"),
        (lambda: assert_fits(lambda n: torch.tensor([0]), PROBS), "must return 100000 tokens"),
    ],
)
def test_bad_arguments_are_named(call, message):
    with pytest.raises(ValueError, match=message):
        call()


@settings(max_examples=25)
@given(strategies.batches(), strategies.bad_rows())
def test_batches_have_distributions_and_bad_rows_have_none(logits, bad):
    assert logits.double().softmax(dim=-1).isfinite().all()
    assert bad.double().softmax(dim=-1).isnan().all()


@pytest.mark.parametrize(
    "is_hard",
    [
        lambda x: not x.is_contiguous(),
        lambda x: (x == -math.inf).any(),
        lambda x: x.max() > 1e4,
        lambda x: x.dtype == torch.bfloat16 and (x[0] == x[0].max()).sum() > 1,
    ],
    ids=["layouts", "masks", "extremes", "ties in half precision"],
)
def test_batches_hold_what_breaks_samplers(is_hard):
    quick = settings(phases=["generate"])
    assert is_hard(find(strategies.batches(), is_hard, settings=quick))
