"""Helpers that several test modules share."""

from unittest import mock

import torch
from hypothesis import strategies as st

import sampling_graph.backends as choices

BACKENDS = ["Cpu", "Native", "Portable"]
backends = st.deferred(lambda: st.sampled_from(BACKENDS))


def backend(name):
    """Hold the logits of a CPU in this back end. `Portable` is the one that a GPU gets."""
    assert name != "Native" or choices.library.load()
    return mock.patch.dict(choices.BY_DEVICE, cpu=getattr(choices, name))


def unpack(kept, vocab):
    """A packed kept set as bool[batch, vocab]."""
    ids = torch.arange(vocab, device=kept.device)
    return (kept[:, ids // 32] >> (ids % 32)) & 1 == 1
