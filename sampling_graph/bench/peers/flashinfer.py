"""FlashInfer's kernels, on a GPU. It has no penalties or logprobs."""

from collections.abc import Callable

import flashinfer
from flashinfer import sampling
from torch import Tensor

from sampling_graph.bench.cases import Case, column

VERSION = flashinfer.__version__


def prepare(logits: Tensor, case: Case) -> Callable[[], Tensor] | None:
    if case.is_whole:
        return None
    t = column(logits, case.temperature)
    given = {"top_k": case.top_k, "top_p": case.top_p, "min_p": case.min_p}
    filters = {name: column(logits, value) for name, value in given.items() if value}
    if "top_k" in filters:
        filters["top_k"] = filters["top_k"].int()
    draw = getattr(sampling, "_".join([*filters, "sampling_from_probs"]))
    return lambda: draw(sampling.softmax(logits.float(), t), *filters.values())
