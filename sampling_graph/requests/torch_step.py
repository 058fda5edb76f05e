"""The step of the rows that no program serves: one `decode`, over the union of their stages.

That is every row on shards, on a device without a kernel, or under a tracer. Elsewhere it is just
the rows with a stage that cannot be recorded.
"""

from collections.abc import Collection, Mapping, Sequence

import numpy as np
import torch
from torch import Tensor

from sampling_graph.backends.leading import MAX_LEADING
from sampling_graph.pipeline import Report, SampleOutput
from sampling_graph.requests.decode import Variant, decode
from sampling_graph.requests.pool import RequestPool
from sampling_graph.requests.request import Request
from sampling_graph.requests.table_view import TableView
from sampling_graph.runner import Runner
from sampling_graph.transfer import is_host


class TorchStep:
    """For some requests that share one order."""

    def __init__(self, pool: RequestPool, requests: Sequence[Request]) -> None:
        self._pool, self._slots = pool, np.array([each.slot for each in requests], np.int64)
        needs = [request.needs for request in requests]
        if any(each.order != needs[0].order for each in needs):
            raise ValueError(
                "With a DTensor or a fixed step, requests must share one order, but differ."
            )
        self._order = (needs[0].order if needs else None) or pool.limits.order
        self.steps = frozenset(["temperature"]).union(*(each.steps for each in needs))
        self._tracks = tuple(sorted({"stops"}.union(*(each.tracks for each in needs))))
        self._has_min_keep = any(each.has_min_keep for each in needs)
        self.has_max_k = bool(needs) and all(0 < each.max_k <= MAX_LEADING for each in needs)
        names = sorted({"stops.count"}.union(*(each.sizes for each in needs)))
        # Dynamo specialises sizes 0 and 1, so use at least 2.
        self.sizes = {name: max([2, *[x.sizes.get(name, 0) for x in needs]]) for name in names}
        self._max_k = max([2, *[each.max_k for each in needs]])

    def variant(self, inputs: Collection[str], report: Report) -> Variant:
        """For a call with these `inputs` beside the logits."""
        names = self.steps | {"grammar"} if "bitmask" in inputs else self.steps
        steps = tuple(step for step in self._order if step.name in names)
        mode = None if report.logprobs is None else report.logprobs_mode
        flags = self._has_min_keep, self.has_max_k
        return Variant(steps, self._tracks, *flags, mode, report.return_kept, report.max_kept)

    def view(self, slots: Tensor, report: Report) -> TableView:
        """For adding a token to each request, once room has been made for it."""
        tables, vocab = self._pool.tables, self._pool.limits.vocab_size
        length = int(tables.lengths(self._slots).max(initial=1)) + 1
        distinct = min(length, vocab + 1)
        if is_host(tables.device):
            counts = tables.integers.numpy()[self._slots, tables.columns.find("distinct")[1]]
            distinct = int(counts.max(initial=1)) + 1
        extents = {"vocab": vocab, "length": length, "distinct": distinct, "top_k.k": self._max_k}
        extents["logprobs"] = max(report.logprobs or 0, 2)
        return TableView(tables.columns, tables.tensors(), slots, extents | self.sizes)

    @torch.no_grad()
    def __call__(
        self,
        runner: Runner,
        logits: Tensor,
        inputs: Mapping[str, Tensor],
        view: TableView,
        report: Report,
    ) -> SampleOutput:
        unused = "" if "guidance" in self.steps else "unconditional_logits"
        inputs = {name: each.contiguous() for name, each in inputs.items() if name != unused}
        variant = self.variant(inputs, report)
        out = runner.in_torch(decode, logits, (variant, *inputs))(logits, inputs, view, variant)
        # A graph has room for at least 2 logprobs, so that 0 and 1 need no graph of their own.
        logprobs = None if out.logprobs is None else out.logprobs.first(report.logprobs or 0)
        return SampleOutput(out.token_ids, out.valid, logprobs, out.kept, ())
