"""FlashInfer's functions against the float64 reference, on both backends."""

import math
import random
from functools import partial

import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st

import sampling_graph as sg
from sampling_graph.bench.measure import peak_bytes
from sampling_graph.compat import flashinfer as fi
from sampling_graph.testing import SIGNIFICANCE, fit, reference
from sampling_graph.testing.strategies import counts, fractions, rows, seeds
from tests.compat.traffic import only_the_kernel
from tests.support import BACKENDS, backend, backends

SLACK = 1e-5
LOGITS = torch.randn(3, 1000, generator=torch.Generator().manual_seed(0)) * 2
PROBS = LOGITS.softmax(dim=-1)
SEEDED = {"seed": 1, "offset": 0}
some = settings(max_examples=50)
probabilities = rows().map(lambda row: row.float().softmax(0).to(row.dtype))
as_tensor = st.sampled_from([lambda value: value, lambda value: torch.tensor([value])])


def top_k_top_p(x, k, p, order, slack):
    by_k = reference.top_k(x, k, slack=slack)
    by_p = reference.top_p(x if order == "joint" else by_k, p, None, slack=slack)
    return by_k.minimum(by_p)


def log_of(probs):
    """Denormal probabilities count as 0."""
    return probs.double().masked_fill(probs.float() < torch.finfo().tiny, 0).log()


def filters(k, p, min_p, wrap=lambda value: value):
    """For each way to draw, whether it takes probabilities, the call, and the reference."""
    both = {"top_k": wrap(k), "top_p": wrap(p)}
    ways = {
        "logits": (False, fi.sampling_from_logits, lambda x, slack: x),
        "probs": (True, fi.sampling_from_probs, lambda x, slack: x),
        "top_k": (
            True,
            partial(fi.top_k_sampling_from_probs, top_k=wrap(k)),
            partial(reference.top_k, k=k),
        ),
        "top_p": (
            True,
            partial(fi.top_p_sampling_from_probs, top_p=wrap(p)),
            partial(reference.top_p, p=p, min_keep=None),
        ),
        "min_p": (
            True,
            partial(fi.min_p_sampling_from_probs, min_p=wrap(min_p)),
            partial(reference.min_p, p=min_p, min_keep=None),
        ),
    }
    for order in ("top_k_first", "joint"):
        rule, options = partial(top_k_top_p, k=k, p=p, order=order), {"filter_apply_order": order}
        for name in ("probs", "logits"):
            function = getattr(fi, f"top_k_top_p_sampling_from_{name}")
            ways[f"{order} {name}"] = name == "probs", partial(function, **both, **options), rule
    return ways


WAYS = filters(40, 0.6, 0.05)


@some
@given(probabilities, fractions, as_tensor, backends)
def test_top_p_renorm_keeps_the_nucleus(probs, p, wrap, target):
    with backend(target):
        (out,) = fi.top_p_renorm_probs(probs[None], wrap(p))

    least, most = (reference.top_p(log_of(probs), p, None, slack=s) for s in (-SLACK, SLACK))
    assert (out[least > -80] > 0).all()
    assert (out[most == -math.inf] == 0).all()
    kept = probs.double() * (out > 0)
    torch.testing.assert_close(out, (kept / kept.sum()).float(), rtol=1e-4, atol=0)


@some
@given(probabilities, counts | st.just(0), as_tensor, backends)
def test_top_k_renorm_keeps_ties_and_the_dtype(probs, k, wrap, target):
    with backend(target):
        (out,) = fi.top_k_renorm_probs(probs[None], wrap(k))

    expected = reference.softmax(reference.top_k(log_of(probs), k, slack=0))
    torch.testing.assert_close(out, expected.to(probs.dtype), rtol=1e-2, atol=1e-7)
    assert (out[expected == 0] == 0).all()


@some
@given(rows(), counts | st.just(0), as_tensor, backends)
def test_top_k_mask_keeps_ties_and_the_dtype(row, k, wrap, target):
    with backend(target):
        (out,) = fi.top_k_mask_logits(row[None], wrap(k))
    expected = reference.top_k(row.double(), k, slack=0).to(row.dtype)
    torch.testing.assert_close(out, expected, rtol=0, atol=0)


@some
@given(rows(), st.floats(0.125, 4, width=32) | st.just(0.0), as_tensor)
def test_softmax(row, t, wrap):
    expected = reference.softmax(reference.temperature(row.double(), t, slack=0)).float()
    torch.testing.assert_close(fi.softmax(row[None], wrap(t))[0], expected, rtol=1e-4, atol=1e-30)
    assert torch.equal(fi.softmax(row[None]), fi.softmax(row[None], 1.0))


@given(rows(), st.sampled_from(list(WAYS)), counts, fractions, seeds, st.booleans(), backends)
def test_a_draw_is_the_cores_draw_from_what_the_reference_keeps(
    row, way, k, p, seed, is_tensor, target
):
    size = 8 if way in ("top_k", "min_p") else 1
    wrap = (lambda value: torch.tensor([value] * size)) if is_tensor else (lambda value: value)
    takes_probs, function, rule = filters(k, p, p, wrap)[way]
    values = row.float().softmax(0).to(row.dtype) if takes_probs else row
    x = log_of(values) if takes_probs else row.double()
    keys, zeros = seed + torch.arange(8), torch.zeros(8, dtype=torch.int64)

    with backend(target):
        token_ids = function(values[None], indices=zeros, seed=keys, offset=zeros)

    least, most = rule(x, slack=-SLACK), rule(x, slack=SLACK)
    assert most[token_ids].isfinite().all()
    if torch.equal(least, most):
        assert torch.equal(token_ids, sg.sample(most.float().repeat(8, 1), seed=keys).token_ids)


@pytest.mark.parametrize("way", WAYS)
def test_draws_through_indices_are_independent_and_follow_their_row(way):
    takes_probs, function, rule = WAYS[way]
    indices = torch.tensor([2, 0], dtype=torch.int32).repeat(4000)

    token_ids = function(PROBS if takes_probs else LOGITS, indices=indices, **SEEDED)

    assert token_ids.dtype == torch.int32
    for row in (0, 2):
        kept, drawn = rule(LOGITS[row].double(), slack=0), token_ids[indices == row]
        assert fit(drawn, reference.softmax(kept)) > SIGNIFICANCE
        assert fit(drawn, reference.softmax(kept * 1.25)) < SIGNIFICANCE


@pytest.mark.parametrize("target", BACKENDS)
@pytest.mark.parametrize("way", WAYS)
def test_indices_give_the_tokens_of_copied_rows(way, target):
    indices, per_output = torch.tensor([2, 2, 0, 1, 0, 2]), way in ("top_k", "min_p")
    scales = torch.tensor([1, 30, 5, 2, 17, 9][: 6 if per_output else 3])

    def call(values, scales, **options):
        _, function, _ = filters(scales, scales / 31, scales / 31)[way]
        return function(values, **options, **SEEDED)

    values = PROBS if WAYS[way][0] else LOGITS
    with backend(target):
        token_ids = call(values, scales, indices=indices)
        copied = call(values[indices], scales if per_output else scales[indices])

    assert (token_ids.dtype, copied.dtype) == (torch.int64, torch.int32)
    assert token_ids.tolist() == copied.tolist()


@pytest.mark.parametrize("target", ["Program", "Kernel"])
def test_indices_copy_no_row(target):
    probs, indices = torch.full((1, 100_000), 1e-5), torch.zeros(200, dtype=torch.int32)
    with backend(target):
        used = peak_bytes(partial(fi.top_p_sampling_from_probs, probs, 0.9, indices), probs.device)
    assert used < 200 * probs.nbytes / 10


def test_per_row_seeds_act_per_row():
    probs, zero = torch.full((64, 1000), 1e-3), torch.zeros(1, dtype=torch.int64)
    keys, order = torch.arange(64), torch.arange(64).flip(0)
    draw = partial(fi.sampling_from_probs, probs)

    token_ids = draw(seed=keys, offset=keys % 3)

    assert torch.equal(draw(seed=keys[order], offset=keys[order] % 3), token_ids[order])
    assert fi.sampling_from_probs(probs[:1], seed=5, offset=2) == token_ids[5]
    assert draw(seed=keys * 0, offset=zero).unique().numel() == 1
    assert draw(seed=zero, offset=keys * 0).unique().numel() > 50
    assert torch.equal(draw(seed=zero + 7, offset=zero + 1), draw(seed=7, offset=1))
    assert not torch.equal(draw(seed=7, offset=0), draw(seed=7, offset=1))
    largest = torch.tensor([2**64 - 1], dtype=torch.uint64)
    assert torch.equal(draw(seed=largest, offset=zero), draw(seed=2**64 - 1, offset=0))


def test_a_generator_advances_and_stands_in_for_half_a_seed():
    draw = partial(fi.sampling_from_logits, torch.zeros(64, 1000))
    generator, state = torch.Generator().manual_seed(3), torch.get_rng_state()

    first, second = draw(generator=generator), draw(generator=generator)

    assert not torch.equal(first, second)
    assert torch.equal(first, draw(generator=generator.manual_seed(3), seed=9))
    assert torch.equal(state, torch.get_rng_state())
    torch.manual_seed(3)
    assert torch.equal(first, draw())


@pytest.mark.parametrize("target", BACKENDS)
@pytest.mark.parametrize("way", [way for way in WAYS if WAYS[way][0]])
def test_bad_rows_and_bad_indices_are_reported(way, target):
    probs = torch.zeros(4, 1000)
    probs[0, 900], probs[2, 5], probs[2, 6], probs[3, 7], probs[3, 8] = 1, math.nan, 1, math.inf, 1
    indices = torch.tensor([0, 1, 2, 3, 4, -1])

    with backend(target):
        token_ids, valid = WAYS[way][1](probs, indices=indices, return_valid=True)

    assert token_ids.tolist() == [900, 0, 0, 7, 0, 0]
    assert valid.tolist() == [True, False, False, True, False, False]


def test_bad_rows_when_renormalizing():
    probs = torch.tensor([[0, 0], [math.nan, 1], [0.25, 0.25]])
    expected = torch.tensor([[0, 0], [math.nan] * 2, [0.5, 0.5]])
    for out in (fi.top_p_renorm_prob(probs, 0.1), fi.top_k_renorm_prob(probs, 1)):
        torch.testing.assert_close(out, expected, equal_nan=True)
    assert fi.softmax(probs.log())[:2].isnan().all()


@pytest.mark.parametrize("way", WAYS)
def test_an_empty_batch_and_check_nan(way):
    function = WAYS[way][1]
    assert function(PROBS[:0], **SEEDED).shape == (0,)
    assert function(PROBS, indices=torch.zeros(0, dtype=torch.int32), check_nan=True).shape == (0,)
    with pytest.raises(ValueError, match="must hold no NaN"):
        function(PROBS.index_fill(1, torch.tensor(999), math.nan), check_nan=True)


@pytest.mark.parametrize("name", ["probs", "logits"])
def test_max_top_k_caps_a_tensor(name):
    function = getattr(fi, f"top_k_top_p_sampling_from_{name}")
    draw = partial(function, PROBS, top_p=0.9, indices=torch.arange(3).repeat(50), **SEEDED)
    capped = draw(torch.tensor([3, 500, 0]), max_top_k=10)
    assert torch.equal(capped, draw(torch.tensor([3, 10, 10])))


def test_mixed_traffic_compiles_nothing_and_runs_in_the_kernel():
    ways, chance = list(WAYS), random.Random(0)
    with only_the_kernel():
        for step in range(200):
            logits, k, p = LOGITS[: chance.randint(1, 3)], chance.randint(1, 99), chance.random()
            takes_probs, draw, _ = filters(k, p, p)[chance.choice(ways)]
            probs, indices = fi.softmax(logits, 0.5 + p), torch.zeros(step % 4, dtype=torch.int32)
            options = {"indices": indices if step % 4 else None, "seed": step, "offset": 0}
            token_ids = draw(probs if takes_probs else logits, **options)
            scores = fi.log_probs(logits[:1], token_ids[:1], top_k=k, top_p=p, return_lse=True)
            assert not scores[0].isnan()
        fi.log_softmax(LOGITS), fi.top_k_mask_logits(LOGITS, 5), fi.top_p_renorm_probs(PROBS, 0.5)
        fi.softcap_sampling_from_logits(LOGITS, torch.ones(1), 0, 30.0)


def test_check_nan_stays_in_the_graph():
    draw = torch.compile(fi.sampling_from_probs, backend="eager", fullgraph=True)
    assert torch.equal(draw(PROBS, check_nan=True, **SEEDED), WAYS["probs"][1](PROBS, **SEEDED))
    with pytest.raises(RuntimeError, match="must hold no NaN"):
        draw(PROBS * math.nan, check_nan=True, **SEEDED)


ONE = torch.ones(1, dtype=torch.int64)


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ({"probs": PROBS[0]}, ValueError, r"probs must have shape \[batch, vocab\]"),
        ({"top_p": 1.5}, ValueError, r"top_p must be in \[0, 1\], but got 1.5"),
        ({"top_k": 0.5}, TypeError, "top_k must be an int"),
        ({"top_k": ONE.repeat(2)}, ValueError, r"top_k must have .* \[3\], but got \[2\]"),
        ({"top_k": ONE.repeat(3), "max_top_k": 0}, ValueError, "max_top_k must be in"),
        ({"filter_apply_order": "p"}, ValueError, "filter_apply_order must be .* got 'p'"),
        ({"indices": ONE.float()}, TypeError, "indices must be .* got torch.float32"),
        ({"indices": ONE[None]}, ValueError, r"indices must have shape \[n\], but got \[1, 1\]"),
        ({"generator": 1}, TypeError, "generator must be a torch.Generator, but got int"),
        ({"seed": ONE, "offset": 0}, ValueError, "both be ints or both be tensors"),
        ({"seed": 2**64, "offset": 0}, ValueError, "seed must be in"),
        ({"seed": ONE.int(), "offset": ONE}, ValueError, "seed must be .* got torch.int32"),
        ({"seed": ONE, "offset": ONE.repeat(2)}, ValueError, r"offset .* \[1\] or \[3\]"),
        ({"seed": ONE.to("meta"), "offset": ONE}, ValueError, "seed must be on cpu"),
    ],
)
def test_a_bad_argument_is_named(arguments, error, message):
    with pytest.raises(error, match=message):
        fi.top_k_top_p_sampling_from_probs(
            **{"probs": PROBS, "top_k": 5, "top_p": 0.5, **arguments}
        )
