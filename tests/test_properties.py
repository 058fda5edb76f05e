"""The shape of the distribution, for any chain of stages, on both backends."""

import math
from unittest import mock

import pytest
import torch
from hypothesis import assume, given
from hypothesis import strategies as st

import sampling_graph as sg
from sampling_graph.testing import reference
from sampling_graph.testing.strategies import chains, counts, fractions, rows, seeds
from tests.support import backend, backends, unpack

OFF = [sg.Temperature(1), sg.TopK(0), sg.TopK(torch.tensor([-1])), sg.TopK(10**6), sg.TopP(1)]
OFF += [sg.MinP(0)]


def kept(row, stages):
    out = sg.sample_with(row[None], stages, seed=0, return_kept=True)
    return unpack(out.kept, len(row))[0]


@given(rows(), chains, backends)
def test_support_and_probabilities_match_the_reference(row, stages, route):
    assume(reference.is_clear_cut(row, stages))
    with backend(route):
        support, probs = kept(row, stages), sg.probs(row[None], stages)[0]

    assert torch.equal(support, reference.logits_after(row, stages) > -math.inf)
    torch.testing.assert_close(probs.double(), reference.probs(row, stages), rtol=1e-3, atol=1e-12)


@given(rows(), fractions, backends)
def test_top_p_is_within_rounding_of_the_reference_even_at_a_boundary(row, p, route):
    with backend(route):
        support = kept(row, [sg.TopP(p)])

    less, more = (reference.logits_after(row, [sg.TopP(p)], s) > -math.inf for s in (-2e-5, 2e-5))
    assert (less <= support).all()
    assert (support <= more).all()


@given(rows(), chains)
def test_the_width_of_the_cpus_vectors_changes_nothing(row, stages):
    supports = []
    for capability in ("AVX2", "AVX512"):
        with mock.patch.object(torch.backends.cpu, "get_cpu_capability", return_value=capability):
            supports.append(kept(row, stages))

    assert torch.equal(*supports)


@given(rows(), chains, seeds, backends)
def test_probabilities_sum_to_one_and_the_token_is_kept(row, stages, seed, route):
    with backend(route):
        probs = sg.probs(row[None], stages)[0]
        out = sg.sample_with(row[None], stages, seed=seed)

    assert probs.sum().item() == pytest.approx(1, abs=1e-5)
    assert out.valid.item()
    assert probs[out.token_ids] > 0


@given(rows(), st.tuples(counts, counts), st.tuples(fractions, fractions), backends)
def test_kept_sets_are_nested(row, ks, ps, route):
    (small_k, large_k), (small_p, large_p) = sorted(ks), sorted(ps)
    with backend(route):
        assert (kept(row, [sg.TopK(small_k)]) <= kept(row, [sg.TopK(large_k)])).all()
        assert (kept(row, [sg.TopP(small_p)]) <= kept(row, [sg.TopP(large_p)])).all()
        assert (kept(row, [sg.MinP(large_p)]) <= kept(row, [sg.MinP(small_p)])).all()


@given(rows(), chains, st.integers(-200, 200))
def test_a_shift_changes_nothing(row, stages, shift):
    row = (row.float() * 64).round() / 64  # so that the shift is exact
    assume(reference.is_clear_cut(row, stages))

    shifted = sg.probs(row[None] + shift, stages)

    torch.testing.assert_close(shifted, sg.probs(row[None], stages))


@given(rows(), chains, seeds)
def test_a_permutation_permutes_the_probabilities(row, stages, seed):
    assume(sg.Temperature(0.0) not in stages and reference.is_clear_cut(row, stages))
    order = torch.randperm(len(row), generator=torch.Generator().manual_seed(seed))

    permuted = sg.probs(row[None, order], stages)

    torch.testing.assert_close(permuted, sg.probs(row[None], stages)[:, order])


@given(rows(), chains, st.sampled_from(OFF), st.integers(0, 4), seeds)
def test_a_stage_at_its_off_value_changes_nothing(row, stages, off, place, seed):
    longer = [*stages[:place], off, *stages[place:]]

    assert torch.equal(sg.probs(row[None], longer), sg.probs(row[None], stages))
    with_off, without = (sg.sample_with(row[None], s, seed=seed) for s in (longer, stages))
    assert with_off.token_ids == without.token_ids


@given(rows(), chains, seeds)
def test_every_route_gives_the_same_token(row, stages, seed):
    assume(reference.is_clear_cut(row, stages))
    unbounded = [sg.TopK(torch.as_tensor(s.k)) if isinstance(s, sg.TopK) else s for s in stages]
    token = sg.sample_with(row[None], stages, seed=seed).token_ids

    assert sg.sample_with(row[None], unbounded, seed=seed).token_ids == token
    assert sg.sample_with(row[None], stages, seed=seed, logprobs=1).token_ids == token
    with backend("Portable"):
        assert sg.sample_with(row[None], stages, seed=seed).token_ids == token


@given(st.data(), st.sampled_from([5, 300, 2000]), backends)
def test_a_row_draws_the_same_token_alone_and_in_a_batch(data, vocab, route):
    def column(values):
        return torch.tensor(data.draw(st.lists(values, min_size=4, max_size=4)))

    logits = torch.stack(
        [data.draw(rows(st.just(vocab), st.just(torch.float32))) for _ in range(4)]
    )
    logits[data.draw(st.integers(0, 3)), 0] = math.nan
    settings = {
        "temperature": column(st.sampled_from([0.0, 0.7, 2.0])),
        "top_k": column(counts | st.just(0)),
        "top_p": column(fractions),
        "min_p": column(st.sampled_from([0.0, 0.01])),
        "seed": column(seeds),
        "position": column(seeds),
    }
    with backend(route):
        together = sg.sample(logits, **settings)
        for i in range(4):
            alone = sg.sample(logits[[i]], **{name: v[[i]] for name, v in settings.items()})
            assert (alone.token_ids, alone.valid) == (together.token_ids[i], together.valid[i])


@given(rows(), st.integers(0, 300), seeds, backends)
def test_raw_logprobs_and_ranks_match_the_reference(row, n, seed, route):
    n = min(n, len(row))
    with backend(route):
        out = sg.sample(row[None], 1.5, top_k=40, seed=seed, logprobs=n)

    ids = torch.cat([out.token_ids, row.double().argsort(descending=True, stable=True)[:n]])
    assert torch.equal(out.logprobs.token_ids[0], ids)
    expected = row.double().log_softmax(0)[ids].float()
    torch.testing.assert_close(out.logprobs.values[0], expected, rtol=1e-5, atol=1e-5)
    assert out.logprobs.ranks == (row >= row[out.token_ids]).sum()


@given(rows(), chains)
def test_calling_the_stages_one_by_one_means_the_same(row, stages):
    row = (row.float() * 64).round() / 64  # so that no scaling rounds two logits into a tie
    assume(reference.is_clear_cut(row, stages))
    logits = row[None]
    for stage in stages:
        logits = stage(logits)

    torch.testing.assert_close(
        logits[0].double(), reference.logits_after(row, stages), rtol=1e-5, atol=0
    )
