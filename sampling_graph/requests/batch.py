"""What a list of requests needs of a step: worked out on the host, once for as long as it lasts."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence

import torch
from torch import Tensor

from sampling_graph.backends.head import MAX_HEAD
from sampling_graph.backends.transfer import is_free_to_read, to_device
from sampling_graph.logprobs import LogprobsMode
from sampling_graph.requests.decode import Plan
from sampling_graph.requests.roster import RequestId, Roster
from sampling_graph.requests.rows import Rows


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
        self.slots = to_device(slots, torch.int64, roster.tables.device)

        needs = [request.needs for request in self.live.values()]
        self.steps = frozenset(["temperature"]).union(*(each.steps for each in needs))
        self.logprobs = most_logprobs(roster, [x.params.logprobs for x in self.live.values()])
        self._tracks = tuple(sorted({name for each in needs for name in each.tracks}))
        self._has_min_keep = any(x.params.min_keep > 1 for x in self.live.values())
        self._has_max_k = all(0 < each.sizes.get("top_k.k", 0) <= MAX_HEAD for each in needs)
        names = {name for each in needs for name in each.sizes}
        self._sizes = {name: max(x.sizes.get(name, 0) for x in needs) for name in sorted(names)}

    def plan(self, inputs: Collection[str], mode: LogprobsMode | None, return_kept: bool) -> Plan:
        """For a call with these `inputs` beside the logits."""
        order = self.roster.limits.order
        if "guidance" in self.steps and "unconditional_logits" not in inputs:
            raise ValueError("unconditional_logits is None, but a request has a guidance_scale.")
        names = self.steps | {"grammar"} if "bitmask" in inputs else self.steps
        steps = tuple(step for step in order if step.name in names)
        if len(steps) < len(names):
            listed = [step.name for step in order]
            raise ValueError(f"bitmask needs the step 'grammar', but the order is {listed}.")
        has_max_k = self._has_max_k and "top_k" in names
        return Plan(steps, self._tracks, self._has_min_keep, has_max_k, mode, return_kept)

    def reserve(self, tokens: int, logprobs: int) -> Rows:
        """Make room for `tokens` more in each request."""
        tables, limits = self.roster.tables, self.roster.limits
        for key, request in self.live.items():
            if request.length + tokens > limits.max_length:
                request.length = int(tables.cell(request.slot, "length"))
            if request.length + tokens > limits.max_length:
                raise ValueError(
                    f"A request must have at most max_length, {limits.max_length}, tokens, but "
                    f"{key!r} has {request.length} and would get {tokens} more."
                )
        length = distinct = 0
        for request in self.live.values():
            request.length += tokens
            request.distinct = min(request.distinct + tokens, request.length)
            if request.length > request.room:
                request.room = tables.reserve(request.slot, request.length)
            length, distinct = max(length, request.length), max(distinct, request.distinct)
        if "counts" in self._tracks and is_free_to_read(tables.device):
            # The exact count grows far more slowly than its bound.
            counts = tables.integers.numpy()[:, tables.columns.integers.index("distinct")]
            distinct = int(counts[self.slots.numpy()].max()) + tokens
        sizes = self._sizes | {"length": length, "distinct": distinct, "logprobs": logprobs}
        # At 0 or 1, PyTorch would compile another graph.
        extents = {name: max(size, 2) for name, size in sizes.items()}
        return Rows(
            tables.columns, tables.tensors(), self.slots, extents | {"vocab": limits.vocab_size}
        )

    def share_seeds(self, from_first: Callable[[Tensor], Tensor]) -> None:
        """Give each request that came without a seed the one that it got on the first rank."""
        tables = self.roster.tables
        if requests := [each for each in self.live.values() if each.has_own_seed]:
            seeds = to_device([each.seed for each in requests], torch.int64, tables.device)
            for request, seed in zip(requests, from_first(seeds).tolist(), strict=True):
                request.seed, request.has_own_seed = seed, False
                tables.cell(request.slot, "seed").fill_(seed)


def most_logprobs(roster: Roster, asked: Sequence[int | None]) -> int | None:
    """How many of the likeliest tokens serve all who `asked`."""
    vocab = roster.limits.vocab_size
    return max((vocab if n == -1 else n for n in asked if n is not None), default=None)
