"""`chain_speculative_sampling`: its tokens and its counters."""

import pytest
import torch

from sampling_graph.compat.flashinfer import chain_speculative_sampling, sampling_from_probs
from sampling_graph.testing import SIGNIFICANCE, fit

DRAFT = torch.eye(3)[None, [0, 1, 2]]
IDS = torch.tensor([[0, 1, 2]], dtype=torch.int32)
TARGET = torch.eye(3)[None, [0, 2, 2, 1]]


def test_a_draft_after_the_rejected_one_counts_as_accepted_but_is_not_emitted():
    out = chain_speculative_sampling(DRAFT, IDS, TARGET)
    assert [each.tolist() for each in out] == [[[0, 2, -1, -1]], [2], [1]]
    assert {each.dtype for each in out} == {torch.int32}


def test_no_drafts_give_one_token():
    out = chain_speculative_sampling(DRAFT[:, :0], IDS[:, :0], TARGET[:, 1:2])
    assert [each.tolist() for each in out] == [[[2]], [0], [0]]


def test_counters_are_added_to_in_place():
    counters = torch.tensor([10], dtype=torch.int32), torch.tensor([20], dtype=torch.int32)
    token_ids, *returned = chain_speculative_sampling(
        DRAFT, IDS, torch.eye(3)[None, [0, 1, 2, 1]], *counters
    )
    assert token_ids.tolist() == [[0, 1, 2, 1]]
    assert [each.item() for each in counters] == [13, 23]
    assert all(one is other for one, other in zip(returned, counters, strict=True))


def test_with_the_seed_of_the_draft_the_output_follows_the_target_and_the_retest_is_fresh():
    q, p, n = torch.tensor([0.6, 0.35, 0.05]), torch.tensor([0.1, 0.5, 0.4]), 8000
    drafts = sampling_from_probs(q.expand(n, 3), seed=1, offset=0)

    token_ids, accepted, emitted = chain_speculative_sampling(
        q.expand(n, 1, 3), drafts[:, None], p.expand(n, 2, 3), seed=1, offset=0
    )

    assert fit(token_ids[:, 0], p.double() / p.double().sum()) > SIGNIFICANCE
    assert fit(token_ids[:, 0], torch.tensor([100, 435, 465]).double() / 1000) < SIGNIFICANCE
    # Only token 0 is ever rejected, and each test passes it one time in six.
    assert fit(emitted, torch.tensor([0.5, 0.5])) > SIGNIFICANCE
    assert fit(accepted, torch.tensor([5.0, 7.0]).double() / 12) > SIGNIFICANCE
    assert fit(accepted, torch.tensor([0.5, 0.5])) < SIGNIFICANCE


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ((DRAFT, IDS, DRAFT), ValueError, r"target_probs must have shape \[1, 4"),
        ((TARGET, IDS, TARGET), ValueError, r"draft_probs must have shape \[1, 3"),
        ((None, IDS, TARGET), TypeError, "draft_probs must be a tensor"),
        ((DRAFT, IDS, TARGET, IDS[0]), ValueError, r"accepted_token_num must have shape \[1\]"),
        ((DRAFT, IDS, TARGET, None, torch.zeros(1)), TypeError, "emitted_draft_token_num must"),
    ],
)
def test_a_bad_argument_is_named(arguments, error, message):
    with pytest.raises(error, match=message):
        chain_speculative_sampling(*arguments)
