"""The passes over whole rows. Each row is split among many programs, so one row fills a GPU too."""

import triton
import triton.language as tl
from triton.language import tensor

from sampling_graph.kernels.triton import layout
from sampling_graph.kernels.triton.logits import BLOCK_SIZE, block_count, largest, read_source
from sampling_graph.kernels.triton.memory import pointer
from sampling_graph.kernels.triton.numerics import (
    INFINITY,
    LOWEST,
    flag,
    higher,
    nan,
    real,
    to_units,
    word,
)
from sampling_graph.kernels.triton.search import Window, odds_of_logits, scales_of
from sampling_graph.kernels.triton.tensors import BFLOAT16, FLOAT32

_BLOCKS, _SHARPNESS = tl.constexpr(layout.STREAMED_BLOCKS), tl.constexpr(layout.SHARPNESS)


@triton.jit
def _read(source: tl.tuple, index: tensor, DTYPE: tl.constexpr) -> tensor:
    """This program's blocks. With a `DTYPE` they are aligned, and loaded 16 bytes at a time."""
    address, row_stride, step, dtype, vocab, width, _ = source
    blocks, address = (
        tl.program_id(1) * _BLOCKS + tl.arange(0, _BLOCKS),
        address + index * row_stride,
    )
    ids = blocks[:, None] * BLOCK_SIZE + tl.arange(0, BLOCK_SIZE)
    if DTYPE is None:
        values = read_source(address, step, dtype, ids, ids < vocab.to(tl.int32))
    else:
        # Triton uses a wide load only if its mask cannot change within it. So mask by a multiple of
        # 16 here, and apply the true vocabulary afterwards.
        cells = tl.multiple_of(address.to(tl.pointer_type(DTYPE)), 16) + ids
        values = tl.load(cells, ids < width.to(tl.int32) // 16 * 16, 0.0).to(tl.float32)
        if (tl.program_id(1) + 1) * _BLOCKS * BLOCK_SIZE > vocab:
            values = tl.where(ids < vocab.to(tl.int32), values, -INFINITY)
    return values


@triton.jit
def _with_blocks(source: tl.tuple, index: tensor, work: tl.constexpr, others: tl.tuple) -> None:
    """Call `work(values, *others)` on this program's blocks.

    Each way of reading gives Triton another layout, so each needs its own copy of `work`.
    """
    if source[5] == 0:
        work(_read(source, index, None), *others)
    elif source[3] == BFLOAT16:
        work(_read(source, index, tl.bfloat16), *others)
    elif source[3] == FLOAT32:
        work(_read(source, index, tl.float32), *others)
    else:
        work(_read(source, index, tl.float16), *others)


@triton.jit
def _source_row(source: tl.tuple) -> tensor:
    index = tl.program_id(0).to(tl.int64)
    return tl.load(pointer(source[6], tl.int64) + index, source[6] != 0, index)


@triton.jit
def _store_maxima(values: tensor, out: tensor, count: tensor) -> None:
    blocks = tl.program_id(1) * _BLOCKS + tl.arange(0, _BLOCKS)
    tl.store(out + blocks, tl.reduce(values, 1, higher), blocks < count)


@triton.jit
def find_maxima(source: tl.tuple, maxima: tensor) -> None:
    """Write f32[rows, blocks].

    `source` has the address of the logits, their two strides in bytes, their dtype and vocabulary;
    a multiple of 16 tokens up to which aligned rows may be read, or 0; and the address of the rows
    to take, or 0 for all.
    """
    index, count = _source_row(source), block_count(source[4].to(tl.int32))
    out = pointer(maxima, tl.float32) + index * count
    _with_blocks(source, index, _store_maxima, (out, count))


@triton.jit
def _store_masses(values: tensor, top: tensor, sharpnesses: tl.tuple, out: tensor) -> None:
    for each in range(2):
        sharpness = tl.where(each == 0, sharpnesses[0], sharpnesses[1])
        own = out + each * (tl.num_programs(1) + 1)
        tl.store(own, word(sharpness), tl.program_id(1) == 0)
        if sharpness == sharpness:
            window = Window(top, tl.full((), LOWEST, tl.float32), sharpness, flag(False))
            floor = scales_of(window, flag(False)).floor
            odds = tl.where(values >= floor, odds_of_logits(values, top, sharpness), 0.0)
            tl.store(own + 1 + tl.program_id(1), tl.sum(to_units(odds)))


@triton.jit
def find_masses(
    source: tl.tuple,
    maxima: tensor,
    masses: tensor,
    plans: tensor,
    program: tensor,
    has_logprobs: tensor,
) -> None:
    """Weigh each row at the sharpness that its program names, and for logprobs at 1.

    For each of the two, a row gets the sharpness or NaN, and then the units of each of its parts.
    """
    own, index = tl.program_id(0).to(tl.int64), _source_row(source)
    program = tl.load(pointer(plans, tl.int64) + 2 * own, plans != 0, program)
    asked = real(tl.load(pointer(program, tl.int64) + _SHARPNESS))
    both = asked, tl.where((has_logprobs != 0) & (asked != 1), 1.0, nan())
    out = pointer(masses, tl.int64) + own * 2 * (tl.num_programs(1) + 1)
    count = block_count(source[4].to(tl.int32))
    if (both[0] == both[0]) | (both[1] == both[1]):
        top = largest(pointer(maxima, tl.float32) + index * count, count)
        _with_blocks(source, index, _store_masses, (top, both, out))
    elif tl.program_id(1) == 0:
        tl.store(out + tl.arange(0, 2) * (tl.num_programs(1) + 1), word(nan()))
