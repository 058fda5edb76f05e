"""The primitives of `core/history.py`. `tokens` are newest first, and then padding."""

import triton
import triton.language as tl
from triton.language import tensor

from sampling_graph.kernels.triton.memory import fill, items, length, running_total, threads
from sampling_graph.kernels.triton.numerics import THREADS, is_below, mix

_BASE = tl.constexpr(0x9E3779B97F4A7C15 - 2**64)


@triton.jit
def newest_first(row: tensor, ids: tensor, vocab: tensor, out: tensor) -> None:
    count = 0
    for first in range(0, length(ids), THREADS):
        tokens = items(row, ids, length(ids) - 1 - first - threads(), -1)
        places, count = running_total(row, is_below(tokens, vocab).to(tl.int32), count)
        tl.store(out + places, tokens, is_below(tokens, vocab))
    fill(out + count, length(ids) + 1 - count, -1)


@triton.jit
def _times(a: tensor, b: tensor) -> tensor:
    return a * b


@triton.jit
def _hash_prefixes(row: tensor, tokens: tensor, spare: tensor) -> tuple[tensor, tensor]:
    """For each place up to the length: a power of the base, and the hash of the tokens before."""
    powers, prefixes = spare, spare + length(tokens) + 1
    power, step = tl.full((THREADS,), 1, tl.int64), tl.full((), _BASE, tl.int64)
    for bit in tl.static_range(8):
        power, step = tl.where((threads() >> bit) & 1 == 1, power * step, power), step * step
    total = tl.zeros((), tl.int64)
    for first in range(0, length(tokens) + 1, THREADS):
        places = first + threads()
        before, total = running_total(row, mix(items(row, tokens, places, -1)) * power, total)
        tl.store(powers + places, power, places <= length(tokens))
        tl.store(prefixes + places, before, places <= length(tokens))
        power *= step
    tl.debug_barrier()
    return powers, prefixes


@triton.jit
def repeat_lengths(row: tensor, tokens: tensor, out: tensor) -> None:
    """Each length is found a bit at a time, by comparing hashes. `out` has room for three lists."""
    count = length(tokens)
    powers, prefixes = _hash_prefixes(row, tokens, out + count)
    longest = 1
    while 2 * longest < count:
        longest *= 2
    for first in range(0, count, THREADS):
        starts, lengths, step = first + threads() + 1, tl.zeros((THREADS,), tl.int32), longest
        power = tl.load(powers + starts, starts <= count, 0)
        before = tl.load(prefixes + starts, starts <= count, 0)
        while step > 0:
            fits = items(row, tokens, starts + lengths + step - 1, -1) >= 0
            own = tl.load(prefixes + starts + lengths + step, fits, 0) - before
            is_same = own == tl.load(prefixes + lengths + step, fits, 0) * power
            # Two runs can share a polynomial hash and still differ, but the known cases differ in
            # their first token. So compare that too.
            is_same &= items(row, tokens, starts + lengths, -1) == items(row, tokens, lengths, -1)
            lengths += tl.where(fits & is_same, step, 0)
            step >>= 1
        tl.store(out + starts - 1, lengths, starts <= count)


@triton.jit
def shortest_ending(row: tensor, operands: tl.tuple, out: tensor) -> None:
    """`out` has room for three lists like the tokens, and for two items for each sequence."""
    tokens, cells, vocab = operands[0], operands[1], operands[3]
    size, count = tl.maximum(operands[2].to(tl.int32), 1), length(tokens)
    sequences, hashed = length(cells) // size, out + 3 * count + 2
    for first in range(0, sequences, THREADS):
        own, used = first + threads(), tl.zeros((THREADS,), tl.int64)
        hashes = tl.zeros((THREADS,), tl.int64)
        for place in range(size):
            ids = items(row, cells, own * size + place, -1)
            hashes = tl.where(is_below(ids, vocab), hashes * _BASE + mix(ids), hashes)
            used += is_below(ids, vocab)
        tl.store(hashed + 2 * own, hashes, own < sequences)
        tl.store(hashed + 2 * own + 1, used, own < sequences)
    powers, prefixes = _hash_prefixes(row, tokens, out + count)
    for first in range(0, count, THREADS):
        ages, least = first + threads(), tl.zeros((THREADS,), tl.int32)
        power = tl.load(powers + ages, ages < count, 0)
        before = tl.load(prefixes + ages, ages < count, 0)
        for index in range(sequences):
            run = tl.load(hashed + 2 * index + 1).to(tl.int32)
            fits = (ages + run <= count) & (run > 0) & ((least == 0) | (run < least))
            found = tl.load(prefixes + ages + run, fits, 0) - before
            least = tl.where(fits & (found == tl.load(hashed + 2 * index) * power), run, least)
        tl.store(out + ages, least, ages < count)


@triton.jit
def completions(row: tensor, operands: tl.tuple, out: tensor) -> tensor:
    """Returns how many sequences there are."""
    tokens, cells, vocab = operands[0], operands[1], operands[3]
    size = tl.maximum(operands[2].to(tl.int32), 1)
    sequences = length(cells) // size
    for first in range(0, sequences, THREADS):
        own, ages = first + threads(), tl.full((THREADS,), -1, tl.int32)
        last = tl.full((THREADS,), -1, tl.int64)
        for place in range(size):
            ids = items(row, cells, (own + 1) * size - 1 - place, -1)
            is_token = is_below(ids, vocab)
            last = tl.where(is_token & (ids != items(row, tokens, ages, -1)), -1, last)
            last = tl.where(is_token & (ages < 0), ids, last)
            ages += is_token
        tl.store(out + own, last, own < sequences)
    return sequences


@triton.jit
def continuation(row: tensor, tokens: tensor, sequence: tensor) -> tensor:
    """`sequence` is newest first too."""
    least = tl.full((THREADS,), length(sequence), tl.int32)
    for first in range(0, length(sequence), THREADS):
        places, is_match = first + threads(), tl.full((THREADS,), 1, tl.int1)
        for age in range(length(sequence) - first - 1):
            ids = items(row, sequence, places + 1 + age, -1)
            is_match &= (ids < 0) | (ids == items(row, tokens, age, -1))
        least = tl.where(is_match, tl.minimum(least, places), least)
    return items(row, sequence, tl.min(least, 0), -1)
