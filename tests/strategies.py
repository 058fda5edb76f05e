"""Hypothesis strategies for rows and stages."""

import math

import torch
from hypothesis import strategies as st

import sampling_graph as sg

lowerings = st.sampled_from(["adaptive", "static"])
dtypes = st.sampled_from([torch.float32, torch.bfloat16, torch.float16])
vocabs = st.integers(1, 12) | st.sampled_from([255, 256, 257, 767, 768, 769, 1024, 5000, 20011])
seeds = st.integers(0, 2**31)
fractions = st.floats(0, 1, width=32) | st.sampled_from([0.05, 0.5, 0.9, 0.99])
counts = st.integers(1, 10) | st.sampled_from([50, 256, 257, 3000])


@st.composite
def rows(draw, vocab=vocabs, dtype=dtypes):
    """One row with a finite logit: any spread and offset, often with ties, masks and outliers."""
    size, generator = draw(vocab), torch.Generator().manual_seed(draw(seeds))
    row = torch.randn(size, generator=generator) * draw(st.sampled_from([0, 1e-3, 1, 4]))
    row += draw(st.sampled_from([0, 15, -100]))
    if draw(st.booleans()):
        row = row.round()
    masked = torch.rand(size, generator=generator) < draw(st.sampled_from([0, 0.5, 0.999]))
    row[masked] = -math.inf
    for value in draw(st.lists(st.floats(-30, 30, width=32), min_size=1, max_size=6)):
        row[draw(st.integers(0, size - 1))] = value if draw(st.booleans()) else row.max().clamp(-99)
    return row.to(draw(dtype))


temperatures = st.builds(sg.Temperature, st.floats(0.125, 4, width=32) | st.just(0.0))
top_ks = counts.flatmap(
    lambda k: st.sampled_from(
        [sg.TopK(k), sg.TopK(torch.tensor([k])), sg.TopK(torch.tensor([k]), max_k=k + 7)]
    )
)
stages = temperatures | top_ks | st.builds(sg.TopP, fractions) | st.builds(sg.MinP, fractions)
chains = st.lists(stages, max_size=4)
