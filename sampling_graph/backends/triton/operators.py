"""The kernels as operators, which a compiled graph calls as they are.

`parts` is `Triton.parts`. Each operator's last results are its scratch memory, so that the graph
owns all that a launch touches.
"""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import torch
from torch import Tensor

from sampling_graph.backends.triton import sizes
from sampling_graph.numerics.floats import spare_bits
from sampling_graph.torch_internals import register_shapes

_library = torch.library.Library("sampling_graph", "FRAGMENT")
# Unless it is told that it may take every register, ptxas spills a few to fit in more programs.
_RESOURCES = {"num_warps": sizes.WARPS} | ({} if torch.version.hip else {"maxnreg": 255})


class Launch(NamedTuple):
    """`kernel[grid](*arguments, **options)`."""

    kernel: Any
    grid: tuple[int, ...]
    arguments: Sequence[Any]
    options: dict[str, Any]


def _operator(
    signature: str, launch: Callable[..., Launch]
) -> Callable[[Callable[..., tuple[Tensor, ...]]], Callable[..., Any]]:
    """Replace a function that allocates the results with an operator that also fills them."""

    def define(allocate: Callable[..., tuple[Tensor, ...]]) -> Callable[..., Any]:
        def run(*arguments: Any) -> tuple[Tensor, ...]:
            results = allocate(*arguments)
            if results[0].shape[0] > 0:
                kernel, grid, given, options = launch(results, *arguments)
                with torch.cuda.device_of(results[0]):
                    kernel[grid](*given, **options)
            return results

        name = _library.define(allocate.__name__ + signature)
        _library.impl(name, run, "CompositeExplicitAutograd")
        operator = getattr(torch.ops.sampling_graph, name).default
        register_shapes(operator, allocate, _library)
        # The graph tools count and build the kernel of an operator that has this attribute.
        operator.triton_launch = lambda *arguments: launch(allocate(*arguments), *arguments)
        return operator

    return define


def _launch_sample(
    results: Sequence[Tensor],
    parts: list[Any],
    maxima: Tensor,
    operands: Tensor,
    kinds: list[int],
    result: int,
    is_probs: bool,
) -> Launch:
    from sampling_graph.backends.triton.kernels.sample import sample_rows

    packed = sum(kind << index * sizes.BITS_PER_KIND for index, kind in enumerate(kinds))
    tables = _dense(maxima), _dense(parts[-1]), operands.contiguous(), operands.shape[1]
    choices = packed, len(kinds), result, int(is_probs)
    given = _logits(parts, maxima.shape[1]), *tables, *choices, *results
    return Launch(sample_rows, (len(maxima),), given, _options(parts, maxima))


@_operator(
    "(Tensor?[] parts, Tensor maxima, Tensor operands, int[] kinds, int result, bool is_probs) "
    "-> (Tensor, Tensor, Tensor, Tensor, Tensor)",
    _launch_sample,
)
def sample_rows(parts: list[Any], maxima: Tensor, *_: Any) -> tuple[Tensor, ...]:
    """A summary, the token, whether the row is good, and the maxima after the edits.

    The summary has the top, the floor, which is NaN in a bad row, and the measure that `result`
    names, if any. With a measure, the token is the best one.
    `maxima` are those from before the edits, and `operands` is i32[batch, n], as in `sizes`.
    """
    batch, blocks = maxima.shape
    columns = [maxima.new_empty((batch, 1), dtype=x) for x in (torch.int64, torch.bool)]
    edited = maxima.new_empty((batch, 1 if parts[3] is None and parts[-1] is None else blocks))
    return maxima.new_empty((batch, 3)), *columns, edited, _scratch(maxima)


def _launch_report(
    results: Sequence[Tensor], parts: list[Any], maxima: Tensor, *others: Any
) -> Launch:
    from sampling_graph.backends.triton.kernels.report import report_rows

    *tables, n = maxima, *others
    given = _logits(parts, maxima.shape[1]), *map(_dense, tables), n, *results
    return Launch(report_rows, (len(maxima),), given, _options(parts, maxima))


@_operator(
    "(Tensor?[] parts, Tensor maxima, Tensor? masses, Tensor? sampled, Tensor? valid, SymInt n) "
    "-> (Tensor, Tensor, Tensor, Tensor)",
    _launch_report,
)
def report_rows(
    parts: list[Any], maxima: Tensor, masses: Any, sampled: Any, valid: Any, n: int
) -> tuple[Tensor, ...]:
    """The fields of `Logprobs`, for `n` up to 256. Without `sampled`, it has no column for that.

    The values are logits, or logprobs given `masses`: each block's odds against its maximum.
    """
    shape = maxima.shape[0], n if sampled is None else n + 1
    token_ids, ranks = (maxima.new_empty(x, dtype=torch.int64) for x in (shape, shape[:1]))
    return token_ids, maxima.new_empty(shape), ranks, _scratch(maxima)


def _launch_list(
    results: Sequence[Tensor], parts: list[Any], entries: Tensor, reduce: str
) -> Launch:
    from sampling_graph.backends.triton.kernels.edits import list_edits

    counts = entries.shape[1], results[2].shape[1]
    given = _logits(parts, 0), _dense(parts[-1]), entries.contiguous(), *counts, *results
    return Launch(list_edits, (len(entries),), given, {"REDUCE": reduce, **_RESOURCES})


@_operator(
    "(Tensor?[] parts, Tensor entries, str reduce) "
    "-> (Tensor, Tensor, Tensor, Tensor, Tensor, Tensor)",
    _launch_list,
)
def list_edits(parts: list[Any], entries: Tensor, reduce: str) -> tuple[Tensor, ...]:
    """The tokens of the edits so far and of `entries`, each once, in order of id.

    An entry has its id in the upper half of an int64 and its amount in the lower, and is negative
    for padding. The results are `Edits.bits`, `before` and `token_ids`, then each token's logit,
    its combined amount, and whether `entries` lists it.
    """
    batch, room = entries.shape
    room, words = room + (0 if parts[-1] is None else parts[-1].shape[1]), parts[0].shape[1] + 31
    bits = [entries.new_empty((batch, words // 32), dtype=torch.int32) for _ in range(2)]
    dtypes = torch.int32, torch.float32, torch.float32, torch.bool
    return *bits, *[entries.new_empty((batch, room), dtype=dtype) for dtype in dtypes]


def _logits(parts: list[Any], block_count: int) -> Any:
    from sampling_graph.backends.triton.kernels.reading import Logits

    source, rows, words, ceiling, bits, before, values, _ = parts[0], *map(_dense, parts[1:])
    shape = source.stride(0), source.stride(1), source.shape[1], block_count
    word_count, edited_count = (0 if x is None else x.shape[1] for x in (words, values))
    overlays = words, word_count, ceiling, bits, before, values, edited_count
    return Logits(source, *shape, rows, *overlays)


def _options(parts: list[Any], maxima: Tensor) -> dict[str, Any]:
    spare = spare_bits(parts[0].dtype) if parts[-1] is None else 0
    blocks = max(512, 1 << (maxima.shape[1] - 1).bit_length())
    return {"SPARE": spare, "BLOCKS": blocks, **_RESOURCES}


def _scratch(maxima: Tensor) -> Tensor:
    batch, blocks = maxima.shape
    return maxima.new_empty((batch, sizes.scratch_words(blocks)), dtype=torch.int32)


def _dense(tensor: Tensor | None) -> Any:
    return None if tensor is None else tensor.contiguous()
