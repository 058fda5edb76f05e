"""How a kernel is told of a tensor: six 64-bit words, as `Tensor` of `cpp/tensors.h` has them."""

import struct

import torch
from torch import Tensor

INPUT, OUTPUT, STATE = range(3)
_DTYPES = torch.float32, torch.bfloat16, torch.float16, torch.int64, torch.int32, torch.bool
DTYPES = {dtype: code for code, dtype in enumerate(_DTYPES)}
# A Python number stands for a tensor that holds it in every row. It takes the address's place.
REAL, INTEGER = len(DTYPES), len(DTYPES) + 1

# The address, the dtype, the access, the two sizes and the two strides.
DESCRIPTION = struct.Struct("<q2i4q")
_pack, _pack_real = DESCRIPTION.pack, struct.Struct("<d2i4q").pack

ABSENT = _pack(0, 0, INPUT, 0, 0, 0, 0)


def describe(tensor: Tensor, access: int = INPUT) -> bytes:
    """A tensor of one or two axes, which has to outlive every call that is given this."""
    shape, strides = tensor.shape, tensor.stride()
    width, step = (shape[1], strides[1]) if len(shape) == 2 else (1, 1)
    return _pack(tensor.data_ptr(), DTYPES[tensor.dtype], access, shape[0], width, strides[0], step)


def blank(dtype: torch.dtype, *shape: int, device: torch.device | str = "cpu") -> Tensor:
    """A tensor of this shape that takes no memory, as a template for outputs.

    `torch.empty_like` of it is twice as fast as `torch.empty`.
    """
    return torch.empty((), dtype=dtype, device=device).expand(shape)


def describe_output(blank: Tensor) -> bytes:
    """A contiguous tensor like `blank`, whose address a call will be given."""
    rows, width, *_ = *blank.shape, 1
    return _pack(0, DTYPES[blank.dtype], OUTPUT, rows, width, width, 1)


def describe_number(value: float, access: int = INPUT) -> bytes:
    """With `STATE`, it is an integer that is likely to differ in the next call."""
    if isinstance(value, float):
        return _pack_real(value, REAL, INPUT, 0, 1, 0, 0)
    return _pack(value, INTEGER, access, 0, 1, 0, 0)
