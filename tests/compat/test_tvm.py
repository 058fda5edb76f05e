"""TVM's functions against running sums in float64."""

import math

import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st

from sampling_graph.compat import tvm
from sampling_graph.testing import SIGNIFICANCE, fit
from sampling_graph.testing.strategies import counts, fractions, rows

SLACK = 2e-6
PROB = torch.tensor([[0.2, 0.3, 0.5], [0.3, 0.4, 0.3]])
U = torch.tensor([[0.4], [0.9]])
some = settings(max_examples=80)
probabilities = rows().map(lambda row: row.float().softmax(0).to(row.dtype))
uniforms = st.lists(st.floats(0, 1, width=32), min_size=1, max_size=8)


def column(*values):
    return torch.tensor(values)[:, None]


def first_above(prob, levels):
    """The rule: the first sum above each level, or else the last positive probability."""
    found = torch.searchsorted(prob.double().cumsum(0), levels.double().clamp(min=0), right=True)
    return found.clamp(max=prob.nonzero().max())


def test_the_example_of_tvms_documentation():
    assert tvm.multinomial_from_uniform(PROB, U).tolist() == [[1], [2]]
    swapped = tvm.multinomial_from_uniform(PROB, U, column(1, 1).int(), "int32")
    assert tvm.multinomial_from_uniform(PROB[:0].double(), U[:0]).shape == (0, 1)
    assert (swapped.tolist(), swapped.dtype) == ([[1], [2]], torch.int32)


def test_boundaries_and_rows_that_fall_short():
    prob = torch.zeros(3, 1000)
    prob[0, [3, 255, 256, 990]], prob[2, 500] = 0.125, math.nan
    u = column(0, 0.125, 0.25, 0.375, 0.5, 0.9, math.nan, 0.5, 0.5)
    token_ids = tvm.multinomial_from_uniform(prob, u, column(*[0] * 7, 1, 2))[:, 0].tolist()
    assert token_ids[:-1] == [3, 255, 256, 990, 990, 990, 990, 999]
    assert 0 <= token_ids[-1] < 1000


@some
@given(probabilities, uniforms)
def test_the_draw_inverts_the_cdf(prob, levels):
    u, batch = column(*levels), torch.stack([prob.flip(0), prob])
    token_ids = tvm.multinomial_from_uniform(batch, u, torch.ones_like(u).long())
    assert (first_above(prob, u - SLACK) <= token_ids).all()
    assert (token_ids <= first_above(prob, u + SLACK)).all()
    assert (prob[token_ids] > 0).all()


def test_draws_follow_a_large_vocabulary():
    generator = torch.Generator().manual_seed(0)
    logits = torch.randn(300_000, generator=generator) * 3
    u = torch.rand(10_000, 1, generator=generator)
    token_ids = tvm.multinomial_from_uniform(logits.softmax(0)[None], u, (u * 0).long())[:, 0]
    assert fit(token_ids, logits.double().softmax(0)) > SIGNIFICANCE
    assert fit(token_ids, (logits.double() * 1.05).softmax(0)) < SIGNIFICANCE


@some
@given(probabilities, fractions, counts | st.integers(-1, 0), uniforms)
def test_the_sorted_functions_cut_at_the_first_rank_to_reach_p_or_k(prob, p, k, levels):
    ranked, order = prob.sort(descending=True)
    u, cuts = column(*levels), (column(p), column(k))
    (out,) = tvm.renormalize_top_p_top_k_prob(prob[None], ranked[None], *cuts)
    token_ids = tvm.sample_top_p_top_k_from_sorted_prob(
        ranked[None], order[None].int(), *cuts, u, torch.zeros_like(u).long()
    )

    sums, ranks = ranked.double().cumsum(0), order.argsort()[token_ids]
    low, high = (
        min(first_above(ranked, cuts[0] + s).item(), max(k - 1, 0)) for s in (-SLACK, SLACK)
    )
    assert token_ids.dtype == torch.int32
    assert (first_above(ranked, u * sums[low] - SLACK).clamp(max=low) <= ranks).all()
    assert (ranks <= first_above(ranked, u * sums[high] + SLACK).clamp(max=high)).all()
    assert (out[prob >= ranked[low]] > 0).all()
    assert (out[prob < ranked[high]] == 0).all()
    kept = prob.double() * (out > 0)
    torch.testing.assert_close(out, (kept / kept.sum()).to(prob.dtype), rtol=1e-2, atol=1e-7)


def test_a_sum_that_equals_top_p_ends_the_ranks():
    prob = torch.tensor([[0.5, 0.25, 0.125, 0.125]])
    out = tvm.renormalize_top_p_top_k_prob(prob, prob, column(0.75), column(4))
    torch.testing.assert_close(out, torch.tensor([[2 / 3, 1 / 3, 0, 0]]))


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ((PROB.long(), U), TypeError, "prob must be a tensor of floats, but got torch.int64"),
        ((PROB, U.long()), TypeError, "uniform_sample must be a tensor of floats"),
        ((PROB, 0.5), TypeError, "uniform_sample must be a tensor, but got float"),
        ((PROB, U, U), TypeError, "sample_indices must be a tensor of signed integers"),
        ((PROB, U, U.byte()), TypeError, "sample_indices must be a tensor of signed integers"),
        ((PROB[0], U), ValueError, r"prob must have 2 dimensions, but got shape \[3\]"),
        ((PROB, PROB), ValueError, r"uniform_sample must have shape \[2, 1\], but got \[2, 3\]"),
        ((PROB, U[:1]), ValueError, r"uniform_sample must have shape \[2, 1\], but got \[1, 1\]"),
        ((PROB, U, column(0)), ValueError, r"sample_indices must have shape \[2, 1\]"),
        ((PROB, U, None, "float32"), TypeError, "dtype must be one of .* 'float32'"),
        ((PROB.repeat(1, 50), U, None, "int8"), ValueError, "dtype must hold the last id, 149"),
    ],
)
def test_a_bad_argument_is_named(arguments, error, message):
    with pytest.raises(error, match=message):
        tvm.multinomial_from_uniform(*arguments)


def test_the_sorted_functions_check_their_shapes():
    with pytest.raises(ValueError, match="sorted_index must have the shape of sorted_prob"):
        tvm.sample_top_p_top_k_from_sorted_prob(PROB, U.long(), U, U.long(), U)
    with pytest.raises(ValueError, match=r"top_k must have shape \[2, 1\], but got \[1, 1\]"):
        tvm.renormalize_top_p_top_k_prob(PROB, PROB, U, column(1))
