"""`query` and `derive_seeds`, against plain torch in float64."""

import logging
import math

import pytest
import torch

import sampling_graph as sg
from sampling_graph.testing import SIGNIFICANCE, fit, reference
from tests.support import BACKENDS, backend, needs_triton

LOGITS = torch.randn(3, 600, generator=torch.Generator().manual_seed(0)) * 2
ROWS, K = torch.tensor([2, 2, 0, 3, -1]), torch.tensor([1, 9, 40, 5, 5])
routes = pytest.mark.parametrize("target", [*BACKENDS, pytest.param("Triton", marks=needs_triton)])


def report(after, ids, n):
    whole, kept = after[0], after[-1]
    return kept.draw()[:, 0], kept.valid, whole.logprobs(ids), kept.ranked_ids(n), kept.probs()


@routes
@pytest.mark.parametrize("from_probs", [False, True])
def test_a_question_sees_each_stage_on_the_rows_picked(target, from_probs, caplog):
    values, ids = LOGITS.softmax(dim=-1) if from_probs else LOGITS, torch.tensor([[7, 599]] * 5)
    options = {"seed": torch.arange(5), "position": 3}

    with backend(target), caplog.at_level(logging.INFO, "sampling_graph"):
        tokens, valid, logprobs, ranked, probs = sg.query(
            report, values, [sg.TopK(K)], ids, 4, rows=ROWS, from_probs=from_probs, **options
        )

    assert not caplog.records, "It ran as torch."
    assert valid[:, 0].tolist() == [True, True, True, False, False]
    copied = LOGITS[ROWS % 3]
    drawn = sg.sample_with(copied, [sg.TopK(K)], **options).token_ids
    assert torch.equal(tokens, drawn * valid[:, 0])
    for row, x in enumerate(copied[:3].double()):
        expected = reference.softmax(reference.top_k(x, int(K[row]), slack=0))
        torch.testing.assert_close(probs[row], expected.float())
        torch.testing.assert_close(logprobs[row], x.log_softmax(dim=0)[ids[row]].float())
        assert torch.equal(ranked[row], x.topk(4).indices)


def test_a_row_with_nan_is_told_from_one_with_no_token():
    logits = torch.tensor([[0, math.nan], [-math.inf] * 2, [0, 1]])
    has_nan, ranked = sg.query(lambda after: (after[0].has_nan, after[0].ranked_ids(2)), logits, [])
    assert has_nan[:, 0].tolist() == [True, False, False]
    assert ranked.tolist() == [[0, 1], [0, 1], [1, 0]]


def test_a_question_that_cannot_be_recorded_runs_as_torch():
    found = sg.query(lambda after: after[-1].probs().sort().values, LOGITS, [sg.TopK(1)])
    assert found[:, -2:].tolist() == [[0, 1]] * 3


def test_derived_seeds_give_independent_draws_on_every_route():
    index, logits = torch.arange(4000), LOGITS[:1, :20]
    seeds = sg.derive_seeds(7, index)
    with backend("Cpu"):
        assert torch.equal(seeds, sg.derive_seeds(index * 0 + 7, index.int()))

    drawn = sg.sample(logits.expand(4000, -1), seed=seeds).token_ids

    probs = logits[0].double().softmax(dim=0)
    assert fit(drawn, probs) > SIGNIFICANCE > fit(drawn, probs**1.3 / (probs**1.3).sum())


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"question": 1}, "question must be a function, but got int"),
        ({"rows": [0]}, "rows must be a tensor with one axis, but got list"),
        ({"rows": ROWS.float()}, "rows must be a tensor of integers"),
        ({"rows": ROWS, "logits": LOGITS[:0]}, "rows must be empty like the logits, but has 5"),
        ({"rows": ROWS, "stages": [sg.TopK(K[:3])]}, r"top_k must .* \[5\], but got \[3\]"),
        ({"from_probs": True, "stages": [sg.Temperature(2.0)]}, "from_probs allows only cuts"),
        ({"from_probs": True, "stages": [sg.BannedTokens([1])]}, "from_probs allows only cuts"),
    ],
)
def test_a_bad_argument_is_named(arguments, message):
    given = {"question": lambda after: after[-1].valid, "logits": LOGITS.exp(), "stages": []}
    with pytest.raises((TypeError, ValueError), match=message):
        sg.query(**given | arguments)
