"""The tensors of a call. A load outside one gives 0, and a store outside one is left out."""

from typing import NamedTuple

import triton
import triton.language as tl
from triton.language import tensor

from sampling_graph.kernels.triton.memory import pointer
from sampling_graph.kernels.triton.numerics import is_below, real

# In the order of `kernels/described.py`.
FLOAT32, BFLOAT16, FLOAT16, INT64, INT32, BOOL = map(tl.constexpr, range(6))


class Line(NamedTuple):
    """One row of a tensor. `step` is in bytes, and a row that does not exist has no width."""

    address: tensor
    step: tensor
    width: tensor
    dtype: tensor


@triton.jit
def line(row: tensor, first_cell: tensor, index: tensor) -> Line:
    """The row `index` of the tensor whose description starts at this cell."""
    own = row + first_cell.to(tl.int32)
    dtype = tl.load(pointer(own + 1, tl.int32))
    # A lookup table: each hexadecimal digit is the size in bytes of one dtype.
    size = (0x148224 >> (4 * dtype)) & 15
    width = tl.where(is_below(index, tl.load(own + 2)), tl.load(own + 3), 0)
    address = tl.load(own) + index * tl.load(own + 4) * size
    return Line(address, tl.load(own + 5) * size, width, dtype)


@triton.jit
def load(own: Line, columns: tensor) -> tensor:
    """Reals from a float32 tensor, and integers from any other."""
    addresses, is_inside = own.address + columns * own.step, is_below(columns, own.width)
    if own.dtype == INT64:
        values = tl.load(pointer(addresses, tl.int64), is_inside, 0)
    elif own.dtype == BOOL:
        values = tl.load(pointer(addresses, tl.int8), is_inside, 0).to(tl.int64)
    else:
        values = tl.load(pointer(addresses, tl.int32), is_inside, 0).to(tl.int64)
    return values


@triton.jit
def store(own: Line, columns: tensor, values: tensor, is_wanted: tensor) -> None:
    addresses = own.address + columns * own.step
    is_wanted = is_wanted & is_below(columns, own.width)
    if own.dtype == INT64:
        tl.store(pointer(addresses, tl.int64), values, is_wanted)
    elif own.dtype == BOOL:
        tl.store(pointer(addresses, tl.int8), (real(values) != 0).to(tl.int8), is_wanted)
    else:
        tl.store(pointer(addresses, tl.int32), values.to(tl.int32), is_wanted)
