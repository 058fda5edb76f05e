"""The rule of a watermark, with its hashes in Python's integers."""

import math
from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor

from sampling_graph.testing.reference.by_tokens import INF, Ids, real

_WORD = 2**32


def watermark(
    x: Tensor,
    history: Ids,
    key: int,
    scheme: str,
    generated: int | None,
    context_width: int,
    enabled: bool,
    *,
    slack: float,
) -> Tensor:
    text = real(history, x)
    first = 0 if generated is None else max(len(text) - generated, 0)
    text, first = (text, first) if scheme == "sglang" else (text[first:], 0)
    contexts = [text[max(end - context_width, 0) : end] for end in range(first, len(text) + 1)]
    context, least = contexts.pop(), 1 if scheme == "sglang" else context_width
    if not enabled or len(context) < least or context in contexts[-8192:]:
        return x
    uniform = _sglang_uniform if scheme == "sglang" else _vllm_uniform
    scores = torch.where(x == x.max(), 0, x - x.max())
    # No noise can make up for a gap of 30.
    for token in (scores > -30).nonzero()[:, 0].tolist():
        scores[token] -= math.log(-math.log(uniform(key % 2**64, context, token)))
    winners = (
        scores >= scores.max() - slack if slack > 0 else torch.arange(len(x)) == scores.argmax()
    )
    return x.where(winners, -INF)


def _vllm_uniform(key: int, context: Ids, token: int) -> float:
    state, (high, low) = [0x574D4358, len(context), 0, 0], divmod(key, _WORD)
    for start in range(0, len(context), 4):
        block = context[start : start + 4]
        block += [_WORD - 1 - place for place in range(len(block), 4)]
        state = _philox([a ^ b for a, b in zip(state, block, strict=True)], low ^ start, high)
    word = _philox([token // 4, *state[:3]], low ^ state[3], high ^ 0x574D544B)[token % 4]
    return float(torch.tensor((word // 256 + 1) / (2**24 + 1), dtype=torch.float32))


def _sglang_uniform(key: int, context: Ids, token: int) -> float:
    return (_murmur([key % _WORD, key // _WORD, _murmur(context), token]) + 0.5) / _WORD


def _philox(counter: Sequence[int], low: int, high: int) -> Any:
    for _ in range(10):
        left, right = divmod(counter[0] * 0xD2511F53, _WORD), divmod(counter[2] * 0xCD9E8D57, _WORD)
        counter = right[0] ^ counter[1] ^ low, right[1], left[0] ^ counter[3] ^ high, left[1]
        low, high = (low + 0x9E3779B9) % _WORD, (high + 0xBB67AE85) % _WORD
    return counter


def _murmur(words: Sequence[int]) -> int:
    def rotated(word: int, count: int) -> int:
        return sum(divmod(word % _WORD << count, _WORD))

    state = 0
    for word in words:
        state = rotated(state ^ rotated(word * 0xCC9E2D51, 15) * 0x1B873593, 13) * 5 + 0xE6546B64
    state = state % _WORD ^ 4 * len(words)
    for shift, factor in ((16, 0x85EBCA6B), (13, 0xC2B2AE35), (16, 1)):
        state = (state ^ state >> shift) * factor % _WORD
    return state
