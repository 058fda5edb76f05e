"""What a list of requests needs of a step: worked out on the host, once for as long as it lasts."""

from collections import Counter
from collections.abc import Sequence

import torch

from sampling_graph.logprobs import LogprobsMode
from sampling_graph.primitives.head import MAX_HEAD
from sampling_graph.requests.decode import Plan
from sampling_graph.requests.roster import RequestId, Roster
from sampling_graph.requests.tables import INTEGERS, Extents, stage


class Batch:
    """The requests of one call, with None for a padding row."""

    def __init__(self, roster: Roster, request_ids: Sequence[RequestId | None]) -> None:
        self.roster, self.request_ids = roster, list(request_ids)
        self.live = {key: roster[key] for key in request_ids if key is not None}
        if len(self.live) < len(request_ids) - self.request_ids.count(None):
            twice = next(k for k, n in Counter(request_ids).items() if n > 1 and k is not None)
            raise ValueError(f"request_ids must name a request once, but {twice!r} is repeated.")
        spare = roster.limits.max_requests
        slots = [spare if key is None else self.live[key].slot for key in request_ids]
        self.slots = stage(slots, torch.int64, roster.tables.device)

        requests = self.live.values()
        self.steps = frozenset(["temperature"]).union(*(request.steps for request in requests))
        self.logprobs = most_logprobs(roster, [request.params.logprobs for request in requests])
        self._has_min_keep = any(request.params.min_keep > 1 for request in requests)
        is_bounded = all(0 < request.top_k <= MAX_HEAD for request in requests)
        self._max_k = max((request.top_k for request in requests), default=0) * is_bounded

    def plan(self, has_bitmask: bool, mode: LogprobsMode | None, return_kept: bool) -> Plan:
        order, steps = (
            self.roster.limits.order,
            self.steps | {"grammar"} if has_bitmask else self.steps,
        )
        if has_bitmask and "grammar" not in order:
            raise ValueError(f"bitmask needs the step 'grammar', but the order is {list(order)}.")
        names = tuple(name for name in order if name in steps)
        return Plan(names, self._has_min_keep, self._max_k > 0, mode, return_kept)

    def reserve(self, tokens: int, logprobs: int) -> Extents:
        """Make room for `tokens` more in each request, and say how much of the tables to read."""
        tables, max_length = self.roster.tables, self.roster.limits.max_length
        for key, request in self.live.items():
            if request.length + tokens > max_length:
                request.length = tables.read(request.slot, "length")
            if request.length + tokens > max_length:
                raise ValueError(
                    f"A request must have at most max_length, {max_length}, tokens, but {key!r} "
                    f"has {request.length} and would get {tokens} more."
                )
        length = distinct = 0
        for request in self.live.values():
            request.length += tokens
            request.distinct = min(request.distinct + tokens, request.length)
            length, distinct = max(length, request.length), max(distinct, request.distinct)
        if "penalties" in self.steps and tables.device.type == "cpu":
            # The exact count is free to read here, and grows far more slowly than the bound.
            counts = tables.tensors["integers"].numpy()[:, INTEGERS.index("distinct")]
            distinct = int(counts[self.slots.numpy()].max()) + tokens
        # At 0 or 1, PyTorch would compile another graph.
        return Extents(*(max(size, 2) for size in (length, distinct, self._max_k, logprobs)))


def most_logprobs(roster: Roster, asked: Sequence[int | None]) -> int | None:
    """How many of the likeliest tokens serve all who `asked`."""
    vocab = roster.limits.vocab_size
    return max((vocab if n == -1 else n for n in asked if n is not None), default=None)
