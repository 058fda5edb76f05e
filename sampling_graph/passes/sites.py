"""Which draws may be rewritten, and what takes their place."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor
from torch.fx import Node
from torch.fx.experimental.symbolic_shapes import (
    free_unbacked_symbols,
    statically_known_true,
    sym_eq,
)

from sampling_graph.arguments import MAX_VOCAB
from sampling_graph.backends import backend_for
from sampling_graph.backends.blocks import BLOCK_SIZE
from sampling_graph.core.candidates import Candidates
from sampling_graph.numerics.floats import spare_bits
from sampling_graph.passes import patterns
from sampling_graph.passes.patterns import Logits, is_last_axis, value
from sampling_graph.pipeline import counters, start
from sampling_graph.stages.truncation import TopK
from sampling_graph.torch_internals import require_on_device

_BAD_ROW = "probability tensor contains either inf, nan or element < 0"


@dataclass(frozen=True)
class Site:
    """A draw of one token from `softmax(logits)` along the last axis.

    Attributes:
        logits: Where they come from.
        keepdim: Whether the result has a last axis of 1.
        raises: Whether a row with no distribution is an error. If not, its token is 0.
    """

    logits: Logits
    keepdim: bool
    raises: bool

    def draw(self, logits: Tensor, top_k: int | None, divisor: Tensor | float | None) -> Tensor:
        """The replacement, given the values of `self.logits`."""
        if logits.dtype != torch.float32 and not patterns.is_stored(self.logits.source):
            logits = _rounded(logits)
        if top_k is not None and divisor is not None:
            # The divisor may be negative and reverse the order, so mask before dividing.
            floor = TopK(top_k).apply(start(_rows(logits))).after.window.floor
            is_below = logits < floor.view(*logits.shape[:-1], 1)
            logits = logits.float().masked_fill(is_below, -torch.inf) / divisor
            top_k = None
        rows = _rows(logits)
        if top_k is None:
            # Use the torch back end, which fuses with earlier code. Our kernel needs stored logits.
            backend = backend_for(rows.device).of(rows)
            candidates = Candidates.seeded(backend, *counters(rows, None, None))
        else:
            candidates = TopK(top_k).apply(start(rows, seed=None)).result()
        # Torch's softmax gives NaN for a row that holds `+inf`, so treat that row as invalid too.
        valid = candidates.valid & (candidates.window.top < torch.inf)
        if self.raises:
            require_on_device(valid.all(), _BAD_ROW)
        token_ids = torch.where(valid, candidates.draw(), 0).view(logits.shape[:-1])
        return token_ids.unsqueeze(-1) if self.keepdim else token_ids


def multinomial_site(probs: Node, count: object) -> Site | str:
    """The site of `multinomial(probs, count)`, or why it must stay."""
    if count != 1:
        return "it may draw several samples"
    return _site(probs, keepdim=True, raises=True)


def race_site(probs: Node, noise: Any, dim: object, keepdim: bool) -> Site | str:
    """The site of `argmax(probs / noise, dim, keepdim)`, or why it must stay."""
    if not is_last_axis(dim, probs):
        return "the argmax is not over the last dimension"
    if not patterns.is_private_exponential(noise):
        return "the divisor is not exponential noise that is made here and used nowhere else"
    if not _is_same(value(noise).shape, value(probs).shape):
        return "the noise and the probabilities differ in shape"
    return _site(probs, keepdim, raises=False)


def _site(probs: Node, keepdim: bool, raises: bool) -> Site | str:
    softmax = patterns.softmax_of(probs)
    if softmax is None:
        return "the probabilities do not come from a softmax in this graph"
    node, dims = softmax
    if len(dims) != 1 or not is_last_axis(dims[0], node):
        return "the softmax is not over the last dimension"
    if value(node).dtype not in (torch.float32, torch.bfloat16, torch.float16):
        return f"the logits are {value(node).dtype}, and the draw computes in float32"
    if free_unbacked_symbols(value(node).shape[-1]):
        return "the number of tokens depends on data"
    if not BLOCK_SIZE <= value(node).shape[-1] <= MAX_VOCAB:
        return f"the draw is for rows of {BLOCK_SIZE} to {MAX_VOCAB} tokens"
    return Site(patterns.logits_of(node), keepdim, raises)


def _rounded(logits: Tensor) -> Tensor:
    """16-bit `logits` as float32, with the same value in every kernel that computes them.

    Inductor rounds a 16-bit result only when it stores it, and removes a cast to 16 bits and back.
    So this rounds to nearest even with integer operations.
    """
    wide, spare = logits.float(), spare_bits(logits.dtype)
    bits = wide.view(torch.int32)
    nearest = (bits + ((1 << (spare - 1)) - 1) + ((bits >> spare) & 1)) & -(1 << spare)
    return torch.where(wide.isnan(), wide, nearest.view(torch.float32))


def _rows(logits: Tensor) -> Tensor:
    return logits[None] if logits.ndim == 1 else logits.flatten(0, -2)


def _is_same(shape: Sequence[int], other: Sequence[int]) -> bool:
    return len(shape) == len(other) and statically_known_true(sym_eq(tuple(shape), tuple(other)))
