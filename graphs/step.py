"""A step of a `Sampler` as torch, which is how it runs on shards or beside a stage that is torch.

Its requests use much of what there is, and it does their bookkeeping.
"""

from torch import Tensor

import sampling_graph as sg
from graphs import INTS, LOGITS, cuda, sampler
from sampling_graph.requests.decode import Variant, decode
from sampling_graph.requests.order import resolve_order
from sampling_graph.requests.table_view import TableView
from sampling_graph.requests.tables import Columns, tensor_names

_ORDER = resolve_order("vllm")
_USED = "grammar logit_bias dry penalties temperature min_p top_k top_p xtc".split()  # noqa: SIM905
_STEPS = tuple(step for step in _ORDER if step.name in _USED)
_VARIANT = Variant(
    _STEPS, ("breaks", "counts", "repeats", "stops"), False, False, "raw_logprobs", False, None
)
_COLUMNS, _TENSORS = Columns.of(_ORDER), tensor_names(_ORDER)
_LISTS = "logit_bias.token_ids", "logit_bias.biases", "dry.breakers", "dry.breaker_sequences"


@sampler(
    *(LOGITS, "i32[batch, words]", INTS, "u8[length, 0]", "u8[ids, 0]"),
    *(f"f32[slots, {len(_COLUMNS.reals)}]", f"i64[slots, {len(_COLUMNS.integers)}]"),
    *("i64[slots]", "i32[lists]", "i64[slots]", *["i32[cells]"] * (len(_TENSORS) - 5)),
    sizes={"vocab": 128256, "words": 4008, "length": 1280, "ids": 12}
    | {"slots": 257, "lists": 4096, "cells": 8192},
    cuda=cuda(fallbacks=0, launches=31, temporary_bytes="3*batch*vocab"),
    keep="summary",
)
def sampler_step(
    logits: Tensor, bitmask: Tensor, slots: Tensor, length: Tensor, ids: Tensor, *tables: Tensor
) -> sg.SampleOutput:
    """A grammar, bias, penalties, DRY, four filters, logprobs and the requests' bookkeeping.

    `length` and `ids` carry the bounds on the histories and on the lists in their sizes.
    """
    extents = {f"{name}.count": ids.shape[0] for name in (*_LISTS, "stops")}
    extents |= {"dry.breaker_sequences.length": 4, "vocab": logits.shape[1], "logprobs": 5}
    extents |= {"length": length.shape[0], "distinct": length.shape[0]}
    named = dict(zip(_TENSORS, tables, strict=True))
    return decode(
        logits, {"bitmask": bitmask}, TableView(_COLUMNS, named, slots, extents), _VARIANT
    )
