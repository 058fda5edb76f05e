import itertools

import pytest
import torch
import transformers

import sampling_graph as sg

PAIRS = {
    "temperature": (sg.Temperature(0.7), transformers.TemperatureLogitsWarper(0.7)),
    "top-k": (sg.TopK(50), transformers.TopKLogitsWarper(50)),
    "wide top-k": (sg.TopK(2000), transformers.TopKLogitsWarper(2000)),
    "top-p": (sg.TopP(0.9), transformers.TopPLogitsWarper(0.9)),
    "min-p": (sg.MinP(0.05), transformers.MinPLogitsWarper(0.05)),
}
ORDERS = list(itertools.permutations(["temperature", "top-k", "top-p", "min-p"]))


@pytest.mark.parametrize("names", [(name,) for name in PAIRS] + ORDERS, ids=", ".join)
def test_probabilities_match_the_warpers_on_a_real_model(model_logits, names):
    logits = model_logits[::2]
    warped = logits.double()
    for name in names:
        warped = PAIRS[name][1](None, warped)

    probs = sg.probs(logits, [PAIRS[name][0] for name in names])

    # Where the last kept logit is tied, transformers' top-p splits the group and ours keeps it.
    last = logits.masked_fill(warped == -torch.inf, torch.inf).amin(dim=-1, keepdim=True)
    untied = (logits == last).sum(dim=-1) == 1
    assert untied.sum() >= len(logits) - 3
    torch.testing.assert_close(probs[untied], warped.softmax(-1)[untied].float(), rtol=1e-4, atol=0)
