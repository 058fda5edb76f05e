"""Helpers that several test modules share."""

from unittest import mock

import scipy.stats
import torch

from sampling_graph import backends

# A correct sampler fails one seeded test in ten thousand, and so, being seeded, never.
SIGNIFICANCE = 1e-4


BACKENDS = ["Cpu", "Native", "Portable"]


def backend(name):
    """Hold the logits of a CPU in this back end. `Portable` is the one that a GPU gets."""
    assert name != "Native" or backends.library.load()
    return mock.patch.dict(backends.BY_DEVICE, cpu=getattr(backends, name))


def unpack(kept, vocab):
    """A packed kept set as bool[batch, vocab]."""
    ids = torch.arange(vocab, device=kept.device)
    return (kept[:, ids // 32] >> (ids % 32)) & 1 == 1


def fit(token_ids, probs):
    """The p-value of a chi-squared test of draws against `probs`.

    Tokens are pooled in order of probability into cells that expect 50 draws or more, so that
    the tail is judged too. A token of probability 0 fails at once.
    """
    counts = torch.bincount(token_ids.cpu(), minlength=len(probs)).double()
    if counts[probs == 0].any():
        return 0.0
    expected, order = (probs.double() * len(token_ids)).sort(descending=True)
    cells, cell, filled = [], 0, 0.0
    for share in expected.tolist():
        cells.append(cell)
        filled += share
        if filled >= 50:
            cell, filled = cell + 1, 0.0
    cells = torch.tensor(cells).clamp(max=cell - 1)
    observed = torch.bincount(cells, counts[order])
    return scipy.stats.chisquare(observed, torch.bincount(cells, expected)).pvalue
