"""FlashInfer's temperatures, logprobs, buffers and batch-invariant mode."""

import math
from functools import partial

import pytest
import torch

import sampling_graph as sg
from sampling_graph.compat import flashinfer as fi
from sampling_graph.testing import SIGNIFICANCE, fit, reference
from tests.support import backend

LOGITS = torch.randn(3, 600, generator=torch.Generator().manual_seed(0)) * 2
PROBS, T = LOGITS.softmax(dim=-1), torch.tensor([0.5, 1.0, 2.0])
KEYS = {"seed": torch.arange(3), "offset": torch.zeros(1, dtype=torch.int64)}
DRAWS = [
    partial(fi.sampling_from_logits, LOGITS),
    partial(fi.sampling_from_probs, PROBS),
    partial(fi.top_k_sampling_from_probs, PROBS, torch.tensor([50])),
    partial(fi.top_p_sampling_from_probs, PROBS, torch.tensor([0.9])),
    partial(fi.min_p_sampling_from_probs, PROBS, torch.tensor([0.01])),
    partial(fi.top_k_top_p_sampling_from_probs, PROBS, torch.tensor([50]), torch.tensor([0.9])),
    partial(fi.top_k_top_p_sampling_from_logits, LOGITS, torch.tensor([50]), torch.tensor([0.9])),
]
on_each_backend = pytest.mark.parametrize("target", ["Program", "Cpu", "Portable"])


def close(found, expected):
    torch.testing.assert_close(found, expected.float(), atol=1e-5, rtol=1e-5, equal_nan=True)


@pytest.mark.parametrize(
    ("function", "values"),
    [(fi.top_k_sampling_from_probs, [1, 4]), (fi.min_p_sampling_from_probs, [1.0, 0.0])],
)
def test_with_indices_a_tensor_follows_the_source_row(function, values):
    probs, indices = torch.tensor([[0.2, 0.3, 0.25, 0.25]] * 2), torch.tensor([1, 0])

    drawn = [function(probs, torch.tensor(values), indices, seed=i, offset=0) for i in range(40)]

    assert [set(each.tolist()) for each in torch.stack(drawn).T] == [{0, 1, 2, 3}, {1}]


def test_top_k_max_caps_only_where_flashinfer_heeds_it():
    wide = torch.rand(3, 65536, generator=torch.Generator().manual_seed(0))
    options = {"indices": torch.arange(3).repeat(30), "seed": 1, "offset": 0}
    draw = partial(fi.top_k_top_p_sampling_from_logits, wide, top_p=0.9, **options)
    k, joint = torch.tensor([3, 500, 0]), partial(draw, filter_apply_order="joint")

    assert torch.equal(draw(k, top_k_max=10), draw(torch.tensor([3, 10, 10])))
    assert torch.equal(draw(k, top_k_max=257), draw(k))
    assert torch.equal(joint(k, top_k_max=10), joint(k))
    with pytest.raises(ValueError, match="needs both seed and offset"):
        fi.sampling_from_logits(wide, batch_invariant=True, seed=k)
    with pytest.raises(ValueError, match="top_k_max must equal max_top_k, 9, but got 10"):
        draw(k, top_k_max=10, max_top_k=9)


@on_each_backend
@pytest.mark.parametrize("order", ["top_k_first", "joint"])
def test_a_temperature_follows_the_output_and_the_logprobs_are_those_of_the_draw(order, target):
    indices, t = torch.tensor([2, 0, 2, 7]), torch.tensor([0.5, 1.0, 2.0, 1.0])
    k, p = torch.tensor([30, 1, 90]), torch.tensor([1.0, 0.7, 0.6])
    keys = {"seed": torch.arange(4), "offset": torch.zeros(4, dtype=torch.int64)}
    asked = {"temperature": t, "return_logprob": True, "return_kept_logprob": True, **keys}

    with backend(target):
        ids, whole, kept = fi.top_k_top_p_sampling_from_logits(
            LOGITS, k, p, indices, order, **asked
        )
        rows, cuts = indices[:3], {"filter_apply_order": order, "top_k": k[indices[:3]]}
        every = torch.arange(600).expand(3, -1)
        rescored = fi.log_probs(LOGITS[rows], every, t[:3], top_p=p[rows], **cuts)

    for output, row in enumerate(rows.tolist()):
        x = LOGITS[row].double() / t[output]
        by_k = reference.top_k(x, int(k[row]), slack=0)
        by_p = reference.top_p(x if order == "joint" else by_k, float(p[row]), None, slack=0)
        expected = by_k.minimum(by_p).log_softmax(dim=0)
        assert ids[output] == sg.sample(expected.float()[None], seed=output).token_ids
        close(whole[output], x.log_softmax(dim=0)[ids[output]])
        close(kept[output], expected[ids[output]])
        close(rescored[output], expected)
    assert (ids[3], whole[3].isnan(), kept[3].isnan()) == (0, True, True)


@on_each_backend
def test_scores_take_leading_axes_and_report_what_is_not_a_token(target):
    logits, t = torch.stack([LOGITS, LOGITS.flip(0)]).bfloat16(), torch.stack([T, T])
    logits[1, 2, 5] = math.nan
    x = logits.double() / t[..., None]
    ids = torch.tensor([3, 599, 600, -1]).expand(2, 3, 4)

    with backend(target):
        values, lse = fi.log_probs(logits, ids, t, return_lse=True)
        close(fi.log_probs(logits, ids[..., 0], t.flatten()), x.log_softmax(-1)[..., 3])
        close(fi.log_softmax(logits, t), x.log_softmax(-1))
        close(fi.softmax(logits, t), x.softmax(-1))

    close(values[..., :2], x.log_softmax(-1)[..., [3, 599]])
    assert values[..., 2:].isnan().all()
    close(lse, x.logsumexp(-1))


def test_min_p_cuts_what_is_scored():
    expected = reference.min_p(LOGITS[0].double(), 0.05, None, slack=0).log_softmax(dim=0)
    close(fi.log_probs(LOGITS[:1], torch.arange(600)[None], min_p=0.05)[0], expected)


def test_the_dtypes_of_whole_rows():
    half, invariant = LOGITS.half(), {"batch_invariant": True}
    found = [
        *(fi.softmax(half), fi.softmax(half, **invariant, out_dtype=torch.float32)),
        *(fi.log_softmax(half, **invariant), fi.log_softmax(half, out_dtype=torch.float16)),
        fi.softmax(half, **invariant),
    ]
    assert [each.dtype for each in found] == [torch.float32] * 3 + [torch.float16] * 2


@pytest.mark.parametrize("draw", DRAWS, ids=lambda each: each.func.__name__)
def test_a_batch_invariant_draw_ignores_its_place_and_fills_its_buffer(draw):
    indices, offsets = torch.tensor([0, 1, 2, 0, 1, 3]), torch.arange(6)
    draw = partial(draw, seed=torch.tensor([9]), batch_invariant=True)
    out = torch.empty(6, dtype=torch.int64)

    assert draw(indices=indices, offset=offsets, out=out) is out
    assert torch.equal(draw(indices=indices.flip(0), offset=offsets.flip(0)).flip(0), out)
    assert (out >= 0).tolist() == [True] * 5 + [False]
    with pytest.raises(ValueError, match=r"seed or offset must have shape \[3\]"):
        draw(offset=offsets[:1])


def test_a_buffer_asks_for_its_result():
    first, second, third = torch.empty(3, 3)

    ids, logprobs = fi.sampling_from_logits(LOGITS, temperature=T, logprob_out=first, **KEYS)
    _, kept = fi.top_k_top_p_sampling_from_logits(LOGITS, 1, 1.0, kept_logprob_out=second)
    rescored, lse = fi.log_probs(LOGITS, ids, T, lse_out=third)

    assert (logprobs is first, kept is second, lse is third) == (True, True, True)
    assert torch.equal(rescored, first)
    assert second.tolist() == [0, 0, 0]


def test_softcap_sampling():
    logits, t = (LOGITS[:1, :200] * 3).bfloat16().repeat(6000, 1), torch.tensor([0.0, 1.5])
    x = (logits[0].double() / 8).tanh() * 8
    probs = (x / 1.5).softmax(dim=0)

    best, drawn, entropy, found = fi.softcap_sampling_from_logits(logits, t, 7, 8.0)

    assert set(best.tolist()) == set(drawn[:3000].tolist()) == {x.argmax().item()}
    assert fit(drawn[3000:], probs) > SIGNIFICANCE > fit(drawn[3000:], x.softmax(dim=0))
    close(entropy[[0, -1]], torch.tensor([0, -(probs * probs.log()).sum()]))
    torch.testing.assert_close(found[-1], probs.bfloat16())
    out = tuple(torch.empty_like(each[-2:]) for each in (best, drawn, entropy, found))
    again = fi.softcap_sampling_from_logits(logits[:2], t[1:], torch.tensor([7, 1]), 8.0, out=out)
    assert again[3] is out[3]
    assert torch.equal(out[3], found[-2:])


def test_each_reservation_gives_other_noise():
    generator = torch.Generator().manual_seed(1)

    first, second = (fi.get_seed_and_offset(32, generator) for _ in range(2))

    assert fi.get_seed_and_offset(32, generator.manual_seed(1)) == first
    draws = [fi.sampling_from_logits(LOGITS * 0, seed=s, offset=o) for s, o in (first, second)]
    assert (draws[0] != draws[1]).all()


@pytest.mark.full
def test_the_arguments_stay_in_one_graph():
    def step(logits, k, seed, out):
        ids, _, kept = fi.top_k_top_p_sampling_from_logits(
            *(logits, k, 0.9),
            **{"seed": seed, "offset": seed, "top_k_max": 8, "batch_invariant": True, "out": out},
            **{"temperature": k / 4, "return_logprob": True, "return_kept_logprob": True},
        )
        return kept, fi.log_probs(logits, ids), fi.softcap_sampling_from_logits(logits, T, 1, 9.0)

    arguments = LOGITS, torch.tensor([2, 4, 8]), KEYS["seed"], torch.empty(3, dtype=torch.int32)
    torch.testing.assert_close(sg.compile(step, backend="eager")(*arguments), step(*arguments))


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: DRAWS[0](out=torch.empty(3)), r"out must be torch.int32 of shape \[3\], but got"),
        (lambda: fi.softmax(LOGITS, out=T), r"out must be .* \[3, 600\], but got .* \[3\]"),
        (lambda: fi.log_softmax(LOGITS, out_dtype=torch.int8), "out_dtype must be .* torch.int8"),
        (lambda: fi.log_probs(LOGITS, torch.arange(2)), r"token_ids must have shape \[3\].* \[2\]"),
        (lambda: DRAWS[0](torch.arange(2), temperature=T), r"temperature must .* \[2\].* \[3\]"),
        (lambda: fi.softcap_sampling_from_logits(LOGITS, T[:2], 0, 30.0), "n divides the 3 rows"),
        (lambda: fi.softcap_sampling_from_logits(LOGITS, T, 0, 0.0), "softcap must be in"),
    ],
)
def test_a_bad_argument_is_named(call, message):
    with pytest.raises(ValueError, match=message):
        call()
