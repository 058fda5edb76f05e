"""Hypothesis strategies for the logits that break samplers, and for stages."""

import math
from collections.abc import Callable
from typing import Any

import torch
from hypothesis import strategies as st
from torch import Tensor

import sampling_graph as sg

LAYOUTS: dict[str, Callable[[Tensor], Tensor]] = {
    "contiguous": torch.clone,
    "last position": lambda x: torch.stack([torch.zeros_like(x), x], dim=1)[:, -1],
    "padded": lambda x: torch.cat([x, torch.full_like(x[:, :3], 99)], dim=1)[:, : x.shape[1]],
    "transposed": lambda x: x.T.clone(memory_format=torch.contiguous_format).T,
}

layouts = st.sampled_from(list(LAYOUTS))
dtypes = st.sampled_from([torch.float32, torch.bfloat16, torch.float16])
vocabs = st.integers(1, 12) | st.sampled_from([255, 256, 257, 767, 768, 769, 1024, 5000, 20011])
seeds = st.integers(0, 2**31)
fractions = st.floats(0, 1, width=32) | st.sampled_from([0.05, 0.5, 0.9, 0.99])
counts = st.integers(1, 10) | st.sampled_from([50, 256, 257, 3000])


@st.composite
def rows(
    draw: st.DrawFn,
    vocab: st.SearchStrategy[int] = vocabs,
    dtype: st.SearchStrategy[torch.dtype] = dtypes,
) -> Tensor:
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


@st.composite
def extreme_rows(
    draw: st.DrawFn,
    vocab: st.SearchStrategy[int] = vocabs,
    dtype: st.SearchStrategy[torch.dtype] = dtypes,
) -> Tensor:
    """One row with logits that overflow `exp` or float16, or with the lowest float as its mask."""
    row = draw(rows(vocab, dtype))
    limits, best = torch.finfo(row.dtype), row.argmax()
    values = st.sampled_from([100.0, -100.0, 6e4, -6e4, limits.tiny, limits.min])
    for value in draw(st.lists(values, min_size=1, max_size=3)):
        token = draw(st.integers(0, len(row) - 1))
        row[token] = max(value, -6e4) if token == best else value
    return row


@st.composite
def bad_rows(
    draw: st.DrawFn,
    vocab: st.SearchStrategy[int] = vocabs,
    dtype: st.SearchStrategy[torch.dtype] = dtypes,
) -> Tensor:
    """One row with no distribution: it has a NaN, or nothing but `-inf`."""
    row = draw(rows(vocab, dtype))
    if draw(st.booleans()):
        return row.fill_(draw(st.sampled_from([-math.inf, math.nan])))
    row[draw(st.integers(0, len(row) - 1))] = math.nan
    return row


@st.composite
def batches(
    draw: st.DrawFn,
    vocab: st.SearchStrategy[int] = vocabs,
    dtype: st.SearchStrategy[torch.dtype] = dtypes,
) -> Tensor:
    """[batch, vocab]: one to five plain or extreme rows, in any layout."""
    shared = st.just(draw(vocab)), st.just(draw(dtype))
    each = draw(st.lists(rows(*shared) | extreme_rows(*shared), min_size=1, max_size=5))
    return laid_out(torch.stack(each), draw(layouts))


def laid_out(logits: Tensor, layout: str) -> Tensor:
    """A copy of [batch, vocab] with the strides of one of `layouts`."""
    if layout not in LAYOUTS:
        raise ValueError(f"layout must be one of {', '.join(LAYOUTS)}, but is {layout!r}.")
    return LAYOUTS[layout](logits.contiguous())


temperatures = st.builds(sg.Temperature, st.floats(0.125, 4, width=32) | st.just(0.0))
top_ks = counts.flatmap(
    lambda k: st.sampled_from(
        [sg.TopK(k), sg.TopK(torch.tensor([k])), sg.TopK(torch.tensor([k]), max_k=k + 7)]
    )
)
stages = temperatures | top_ks | st.builds(sg.TopP, fractions) | st.builds(sg.MinP, fractions)
chains = st.lists(stages, max_size=4)


def reals(low: float, high: float) -> st.SearchStrategy[float]:
    return st.floats(low, high, width=32).map(lambda value: round(value * 64) / 64)


def every_stage(vocab: int) -> dict[type[sg.Stage], st.SearchStrategy[Any]]:
    """For each class of stage, a strategy of its instances for a row of `vocab` logits."""
    ids = st.sampled_from([0, 1, 2, vocab // 2, vocab - 1, -1, vocab])
    lists = st.lists(ids, max_size=12)
    loops = st.builds(lambda a, b, n: a + b * n, lists, lists, st.integers(0, 4))
    histories = loops | loops.map(lambda tokens: torch.tensor([tokens], dtype=torch.int64))
    words = st.lists(st.lists(ids, min_size=1, max_size=3), min_size=3, max_size=3)
    marks = st.lists(ids, min_size=1, max_size=3)
    biases = st.lists(reals(-8, 8) | st.just(-math.inf), min_size=3, max_size=3)
    small = st.sampled_from([0.0, 3e-4, 0.01, 0.2, 0.9])
    least = st.none() | counts | counts.map(lambda n: torch.tensor([n]))
    windows, optional = st.integers(0, 9), lambda values: st.none() | values
    masks = st.builds(_bitmask, seeds, st.integers(-1, 1).map(lambda n: max(vocab // 32 + n, 1)))
    others = rows(st.just(vocab)).map(lambda row: row[None])
    mirostat = reals(-1, 8), reals(0, 1), optional(reals(-2, 16))

    def make(cls: type[sg.Stage], *args: Any, **kwargs: Any) -> tuple[type[sg.Stage], Any]:
        return cls, st.builds(lambda *a, **k: cls(*a, **k), *args, **kwargs)

    return dict(
        [
            (sg.Temperature, temperatures),
            (sg.TopK, top_ks),
            make(sg.TopP, fractions, min_keep=least),
            make(sg.MinP, fractions, min_keep=least),
            make(sg.PLess, st.sampled_from([True, True, False]), min_keep=least),
            make(sg.TopA, reals(0, 4), min_keep=least),
            make(sg.Epsilon, small, min_keep=least),
            make(sg.Eta, small, min_keep=least),
            make(sg.TopNSigma, reals(-1, 4), min_keep=least),
            make(sg.Typical, fractions, min_keep=least),
            make(sg.XTC, small, st.sampled_from([1, 1, 0]), min_keep=least),
            make(sg.TopH, fractions, min_keep=least),
            make(sg.TailFree, fractions, min_keep=least),
            make(sg.Skew, reals(-3, 3), st.booleans()),
            make(sg.DynamicTemperature, reals(0.25, 2), reals(0.25, 3), reals(0.5, 2)),
            make(sg.Smoothing, reals(0, 2), reals(1, 3)),
            make(sg.Guidance, others, reals(0, 3)),
            make(sg.Mirostat, *mirostat),
            make(sg.MirostatV1, *mirostat),
            make(sg.AdaptiveP, reals(-0.25, 1), reals(0, 0.875), optional(reals(0, 1))),
            make(sg.Penalties, histories, histories, reals(0.5, 2), *[reals(-2, 2)] * 2, windows),
            make(
                sg.DRY,
                histories,
                reals(0, 2),
                reals(1, 1.5),
                st.integers(0, 3),
                breakers=optional(st.lists(ids, max_size=1)),
                breaker_sequences=optional(words.map(lambda each: each[:1])),
                window=windows,
            ),
            make(sg.NoRepeatNGram, histories, st.integers(0, 4)),
            make(sg.BadWords, histories, words),
            make(sg.SequenceBias, histories, words, biases),
            make(sg.MinTokens, st.integers(0, 2), st.integers(0, 2), lists),
            make(sg.ThinkingBudget, histories, st.integers(-1, 3), marks, marks, optional(marks)),
            make(sg.RepetitionAware, histories, st.integers(0, 12), st.integers(1, 3)),
            make(sg.LogitBias, st.lists(ids, min_size=3, max_size=3), biases),
            make(sg.BannedTokens, lists),
            make(sg.AllowedTokens, st.lists(ids, min_size=1)),
            make(sg.VocabLimit, st.integers(1, vocab + 1)),
            make(sg.GrammarMask, masks),
            make(
                sg.Watermark,
                histories,
                st.integers(-(2**63), 2**64 - 1),
                scheme=st.sampled_from(["vllm", "sglang"]),
                generated=optional(windows),
                context_width=st.integers(1, 5),
            ),
        ]
    )


def _bitmask(seed: int, words: int) -> Tensor:
    generator = torch.Generator().manual_seed(seed)
    return torch.randint(-(2**31), 2**31, (1, words), generator=generator).int()
