import itertools

import pytest
import torch
import transformers

import sampling_graph as sg

INF = torch.inf
PAIRS = {
    "temperature": (sg.Temperature(0.7), transformers.TemperatureLogitsWarper(0.7)),
    "top-k": (sg.TopK(50), transformers.TopKLogitsWarper(50)),
    "wide top-k": (sg.TopK(2000), transformers.TopKLogitsWarper(2000)),
    "top-p": (sg.TopP(0.9), transformers.TopPLogitsWarper(0.9)),
    "min-p": (sg.MinP(0.05), transformers.MinPLogitsWarper(0.05)),
    "min-p, 9 kept": (sg.MinP(0.5, min_keep=9), transformers.MinPLogitsWarper(0.5, -INF, 9)),
    "top-p, 9 kept": (sg.TopP(0.2, min_keep=9), transformers.TopPLogitsWarper(0.2, -INF, 9)),
    "epsilon": (sg.Epsilon(3e-4), transformers.EpsilonLogitsWarper(3e-4)),
    "eta": (sg.Eta(2e-3), transformers.EtaLogitsWarper(2e-3)),
    "top-h": (sg.TopH(0.4), transformers.TopHLogitsWarper(0.4)),
    "typical": (sg.Typical(0.8), transformers.TypicalLogitsWarper(0.8)),
    "typical, 9 kept": (
        sg.Typical(0.1, min_keep=9),
        transformers.TypicalLogitsWarper(0.1, -INF, 9),
    ),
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


# Its tokens are among the model's favourites, and it ends in a repeat of (262, 11).
HISTORY = torch.tensor([[262, 11, 290, 13, 257, 262, 11, 284, 290, 262, 11]])
WORDS = [[13], [11, 290], [262, 11, 284], [257, 262]]
PROCESSORS = {
    "repetition": (
        sg.Penalties(HISTORY[0, :4], HISTORY[0, 4:], repetition=1.02),
        transformers.RepetitionPenaltyLogitsProcessor(1.02),
    ),
    "n-gram": (sg.NoRepeatNGram(HISTORY[0], 3), transformers.NoRepeatNGramLogitsProcessor(3)),
    "bad words": (sg.BadWords(HISTORY[0], WORDS), transformers.NoBadWordsLogitsProcessor(WORDS)),
    "sequence bias": (
        sg.SequenceBias(HISTORY[0], WORDS, [1.0, -2.0, 3.0, 4.0]),
        transformers.SequenceBiasLogitsProcessor(
            [list(pair) for pair in zip(WORDS, [1.0, -2.0, 3.0, 4.0], strict=True)]
        ),
    ),
    "logit bias": (
        sg.LogitBias([13], [2.0]),
        transformers.SequenceBiasLogitsProcessor([[[13], 2.0]]),
    ),
    "min tokens": (
        sg.MinTokens(7, 8, [13, 11]),
        transformers.MinNewTokensLengthLogitsProcessor(4, 8, [13, 11]),
    ),
    "bans": (sg.BannedTokens([11, 262]), transformers.SuppressTokensLogitsProcessor([11, 262])),
    "allowed": (
        sg.AllowedTokens([11, 262]),
        transformers.PrefixConstrainedLogitsProcessor(lambda *_: [11, 262], 1),
    ),
}


@pytest.mark.parametrize("name", PROCESSORS)
def test_logits_match_the_processors_on_a_real_model(model_logits, name):
    logits, (stage, processor) = model_logits[::8], PROCESSORS[name]

    expected = processor(HISTORY.expand(len(logits), -1), logits.clone())

    assert not torch.equal(expected, logits)
    torch.testing.assert_close(stage(logits), expected)


def test_guidance_matches_the_processor_on_a_real_model(model_logits):
    conditional, unconditional = model_logits[:8], model_logits[8:16]
    processor = transformers.ClassifierFreeGuidanceLogitsProcessor(1.5)

    expected = processor(HISTORY.expand(8, -1), model_logits[:16].double()).softmax(dim=-1)

    probs = sg.probs(conditional, [sg.Guidance(unconditional, 1.5)])
    torch.testing.assert_close(probs, expected.float(), rtol=1e-4, atol=1e-12)
