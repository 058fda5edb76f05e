"""FlashInfer's and TVM's functions."""

from collections.abc import Callable
from functools import partial
from typing import Any

from torch import Tensor

from graphs import FLOATS, INTS, LOGITS, SMALL, cpu, cuda, sampler
from sampling_graph.compat import flashinfer, tvm
from sampling_graph.tooling import Entry

PROBS = "f32[batch, vocab]"
INDICES = "i32[draws]"
SIZES = {"vocab": 128256, "draws": 12}

NO_SORT = ("f64", "sort")


def _entry(name: str, function: Callable[..., Any], *inputs: object, **limits: Any) -> Entry:
    budgets: dict[str, Any] = {
        "cpu": cpu(forbid=("sort",)),
        "cuda": cuda(**{"forbid": NO_SORT, "temporary_bytes": SMALL, **limits}),
    }
    return sampler(*inputs, name=name, sizes=SIZES, keep="summary", **budgets)(function)


def _flashinfer(name: str, *inputs: object, **limits: Any) -> Entry:
    return _entry(f"flashinfer_{name}", getattr(flashinfer, name), *inputs, **limits)


def _seeded(probs: Tensor, seed: Tensor, offset: Tensor) -> object:
    """A seeded draw that also says which rows are valid."""
    return flashinfer.sampling_from_probs(probs, seed=seed, offset=offset, return_valid=True)


def _top_k_top_p(function: Callable[..., Any], order: str) -> Callable[..., Any]:
    def run(values: Tensor, k: Tensor, p: Tensor) -> object:
        return function(values, k, p, filter_apply_order=order, max_top_k=50)

    run.__doc__ = f"Top-k and top-p, with `filter_apply_order={order!r}`."
    return run


softmax = _flashinfer("softmax", LOGITS, FLOATS)
from_logits = _flashinfer("sampling_from_logits", LOGITS, passes=2)
from_probs = _entry("flashinfer_sampling_from_probs", _seeded, PROBS, INTS, INTS, passes=2)
top_p = _flashinfer("top_p_sampling_from_probs", PROBS, FLOATS)
top_k = _flashinfer("top_k_sampling_from_probs", PROBS, INTS)
min_p = _flashinfer("min_p_sampling_from_probs", PROBS, FLOATS)
top_p_renorm = _flashinfer("top_p_renorm_probs", PROBS, FLOATS)
top_k_renorm = _flashinfer("top_k_renorm_probs", PROBS, INTS)
top_k_mask = _flashinfer("top_k_mask_logits", LOGITS, INTS)
top_k_first = _entry(
    "flashinfer_top_k_first",
    _top_k_top_p(flashinfer.top_k_top_p_sampling_from_probs, "top_k_first"),
    *(PROBS, INTS, FLOATS),
)
joint = _entry(
    "flashinfer_joint",
    _top_k_top_p(flashinfer.top_k_top_p_sampling_from_logits, "joint"),
    *(LOGITS, INTS, FLOATS),
)
indices = _entry(
    "flashinfer_indices",
    flashinfer.min_p_sampling_from_probs,
    *(PROBS, FLOATS, INDICES),
    temporary_bytes="(batch + draws)*vocab - 1",
)
chain = _flashinfer(
    "chain_speculative_sampling",
    *("f32[batch, 4, vocab]", "i32[batch, 4]", "f32[batch, 5, vocab]"),
    temporary_bytes="5*batch*vocab",
)

_UNIFORMS, _CUTS = "f32[draws, 1]", ("f32[batch, 1]", "i64[batch, 1]")
_tvm = partial(_entry, temporary_bytes="(batch + draws)*vocab - 1")

from_uniform = _tvm(
    "tvm_multinomial_from_uniform",
    tvm.multinomial_from_uniform,
    *(PROBS, _UNIFORMS, "i64[draws, 1]"),
)
from_sorted = _tvm(
    "tvm_sample_from_sorted_prob",
    tvm.sample_top_p_top_k_from_sorted_prob,
    *(PROBS, "i32[batch, vocab]", *_CUTS, _UNIFORMS, "i64[draws, 1]"),
)
renormalize = _entry("tvm_renormalize", tvm.renormalize_top_p_top_k_prob, PROBS, PROBS, *_CUTS)
