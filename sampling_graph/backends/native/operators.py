"""The operators of `operators.cpp`, and the shapes of their results for the compiler.

`parts` is `Native.parts`. `window` is f32[batch, 3]: the top, the sharpness and the floor.
"""

from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor

from sampling_graph.backends.blocks import BLOCK_SIZE
from sampling_graph.torch_internals import register_shapes, unknown_size

_library = torch.library.Library("sampling_graph", "FRAGMENT")


def _operator(signature: str) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    """Replace a function that gives the shapes of the results with the operator itself."""

    def define(shapes: Callable[..., Any]) -> Callable[..., Any]:
        name = _library.define(shapes.__name__ + signature)
        operator = getattr(torch.ops.sampling_graph, name).default
        register_shapes(operator, shapes, _library)
        return operator

    return define


@_operator("(Tensor?[] parts, SymInt blocks) -> Tensor")
def maxima(parts: list[Any], blocks: int) -> Tensor:
    """The maximum of each block."""
    source, _, rows, *_ = parts
    batch = (source if rows is None else rows).shape[0]
    return source.new_empty((batch, blocks), dtype=torch.float32)


@_operator("(Tensor?[] parts, Tensor rows, Tensor blocks) -> Tensor")
def read_blocks(parts: list[Any], rows: Tensor, blocks: Tensor) -> Tensor:
    """The logits of one block for each entry of i64[n] and i64[n]."""
    return rows.new_empty((rows.shape[0], BLOCK_SIZE), dtype=torch.float32)


@_operator("(Tensor?[] parts, Tensor token_ids) -> Tensor")
def lookup(parts: list[Any], token_ids: Tensor) -> Tensor:
    """`Backend.logits_at`, with `-inf` for padding."""
    return token_ids.new_empty(token_ids.shape, dtype=torch.float32)


@_operator("(Tensor?[] parts, Tensor window, bool by_mass) -> Tensor")
def weigh(parts: list[Any], window: Tensor, by_mass: bool) -> Tensor:
    """The count or the mass of the kept tokens."""
    return window.new_empty((window.shape[0], 1))


@_operator("(Tensor?[] parts, Tensor window, bool by_mass, Tensor target) -> Tensor")
def cutoff(parts: list[Any], window: Tensor, *_: Any) -> Tensor:
    """`Backend.cutoff`."""
    return window.new_empty((window.shape[0], 1))


@_operator(
    "(Tensor?[] parts, Tensor window, bool by_mass, Tensor target, Tensor centre, Tensor most) "
    "-> Tensor"
)
def radius(parts: list[Any], window: Tensor, *_: Any) -> Tensor:
    """`Backend.radius`."""
    return window.new_empty((window.shape[0], 1))


@_operator("(Tensor?[] parts, Tensor window, Tensor greedy, Tensor keys) -> Tensor")
def draw(parts: list[Any], window: Tensor, greedy: Tensor, keys: Tensor) -> Tensor:
    """`Backend.draw`, with one key for each row."""
    return keys.new_empty((window.shape[0], 1))


@_operator("(Tensor?[] parts, SymInt n) -> Tensor")
def likeliest(parts: list[Any], n: int) -> Tensor:
    """`Backend.likeliest`. Where `n` exceeds the vocabulary, it ends in padding."""
    return parts[1].new_empty((parts[1].shape[0], n), dtype=torch.int64)


@_operator("(Tensor?[] parts, Tensor count) -> Tensor")
def ranked(parts: list[Any], count: Tensor) -> Tensor:
    """`likeliest` for the largest `count`, or for at least 1 and at most the vocabulary."""
    return count.new_empty((count.shape[0], unknown_size(count)))


@_operator("(Tensor?[] parts, Tensor count, SymInt n) -> Tensor")
def leading_ids(parts: list[Any], count: Tensor, n: int) -> Tensor:
    """`Backend.leading_ids`."""
    return count.new_empty((count.shape[0], n))


@_operator("(Tensor token_ids, Tensor amounts, SymInt vocab, bool is_sum) -> Tensor")
def tally(token_ids: Tensor, amounts: Tensor, vocab: int, is_sum: bool) -> Tensor:
    """For each entry, the sum or else the maximum of 0 and all the amounts of its token."""
    return amounts.new_empty(token_ids.shape)


@_operator(
    "(Tensor?[] parts, Tensor token_ids, Tensor before, Tensor after) "
    "-> (Tensor, Tensor, Tensor, Tensor)"
)
def patch(parts: list[Any], token_ids: Tensor, before: Tensor, after: Tensor) -> tuple[Tensor, ...]:
    """The maxima and the `Edits` once the listed tokens have gone from `before` to `after`."""
    (batch, blocks), earlier = parts[1].shape, parts[6]
    room = token_ids.shape[1] + (0 if earlier is None else earlier.shape[1])
    starts, ids = (after.new_empty((batch, n), dtype=torch.int32) for n in (blocks + 1, room))
    return after.new_empty((batch, blocks)), starts, ids, after.new_empty((batch, room))


@_operator("(Tensor token_ids, SymInt vocab) -> Tensor")
def pack_ids(token_ids: Tensor, vocab: int) -> Tensor:
    """The listed tokens, 32 to a word."""
    return token_ids.new_empty((token_ids.shape[0], (vocab + 31) // 32), dtype=torch.int32)
