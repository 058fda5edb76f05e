"""Rows of a batch that cost about the same, so that none pays for the settings of another."""

from collections.abc import Collection, Hashable, Sequence

import torch
from torch import Tensor

from sampling_graph.backends.head import MAX_HEAD
from sampling_graph.backends.transfer import is_free_to_read, to_device
from sampling_graph.pipeline import Report
from sampling_graph.requests.decode import Plan
from sampling_graph.requests.request import Request
from sampling_graph.requests.roster import Roster
from sampling_graph.requests.rows import Rows

# A row in which one of these is off skips its work, so rows that differ in them share a group.
COMMON_STEPS = frozenset(["temperature", "min_p", "top_k", "top_p"])


def kind_of(request: Request) -> Hashable:
    """The same for requests that may share a group."""
    needs, has_min_keep = request.needs, request.params.min_keep > 1
    if needs.steps <= COMMON_STEPS:
        return has_min_keep, needs.order
    # A group's lists and histories are padded to the longest, and so are its ranked tokens.
    classes = [
        _size_class(size, small_size(name, needs.sizes)) for name, size in needs.sizes.items()
    ]
    length = _size_class(request.length, 2048) if needs.reads_history else 0
    has_small_k = 0 < needs.max_k <= MAX_HEAD
    return needs.steps - COMMON_STEPS, has_min_keep, needs.order, has_small_k, length, *classes


class Group:
    """The rows `places` of a batch of `requests`, in which None is a padding row."""

    def __init__(
        self, roster: Roster, requests: Sequence[Request | None], places: Sequence[int]
    ) -> None:
        own, spare = [requests[place] for place in places], roster.limits.max_requests
        slots = [spare if each is None else each.slot for each in own]
        self.slots = to_device(slots, torch.int64, roster.tables.device)
        self.places = to_device(places, torch.int64, roster.tables.device)
        self.is_whole = len(places) == len(requests)
        self._roster, self._live = roster, [each for each in own if each is not None]
        self._plans: dict[Hashable, Plan] = {}

        needs = [request.needs for request in self._live]
        self.steps = frozenset(["temperature"]).union(*(each.steps for each in needs))
        if any(each.order != needs[0].order for each in needs):
            raise ValueError(
                "With a DTensor or a fixed step, requests must share one order, but differ."
            )
        self._order = (needs[0].order if needs else None) or roster.limits.order
        self._tracks = tuple(sorted({name for each in needs for name in each.tracks}))
        self._reads_history = any(each.reads_history for each in needs)
        self._has_min_keep = any(x.params.min_keep > 1 for x in self._live)
        self._has_max_k = bool(needs) and all(0 < each.max_k <= MAX_HEAD for each in needs)
        names = sorted({name for each in needs for name in each.sizes})
        # At 0 or 1, PyTorch would compile another graph.
        self._sizes = {name: max(2, *[x.sizes.get(name, 0) for x in needs]) for name in names}
        self._sizes["top_k.k"] = max([2, *[each.max_k for each in needs]])

    def take(self, values: Tensor) -> Tensor:
        """This group's part of [batch, ...]."""
        return values if self.is_whole else values[self.places]

    def plan(self, inputs: Collection[str], report: Report, is_broad: bool) -> Plan:
        """For a call with these `inputs` beside the logits. A broad one has every common step."""
        key = "bitmask" in inputs, report, is_broad
        if key not in self._plans:
            names = self.steps | {"grammar"} if "bitmask" in inputs else self.steps
            names = names | COMMON_STEPS if is_broad else names
            steps = tuple(step for step in self._order if step.name in names)
            flags = self._has_min_keep, self._has_max_k and not is_broad
            mode = None if report.logprobs is None else report.logprobs_mode
            kept = report.return_kept, report.max_kept
            self._plans[key] = Plan(steps, self._tracks, *flags, mode, *kept)
        return self._plans[key]

    def rows(self, tokens: int, logprobs: int) -> Rows:
        """For adding `tokens` to each request, once room has been made for them."""
        tables, extents = self._roster.tables, dict(self._sizes)
        extents["vocab"], extents["logprobs"] = self._roster.limits.vocab_size, max(logprobs, 2)
        if self._reads_history:
            extents["length"] = max(2, *[each.length for each in self._live])
        if "counts" in self._tracks:
            distinct = max(each.distinct for each in self._live)
            if is_free_to_read(tables.device):
                # The exact count grows far more slowly than its bound.
                counts = tables.integers.numpy()[:, tables.columns.integers.index("distinct")]
                distinct = int(counts[self.slots.numpy()].max()) + tokens
            extents["distinct"] = max(distinct, 2)
        return Rows(tables.columns, tables.tensors(), self.slots, extents)


def small_size(name: str, sizes: Collection[str]) -> int:
    """The size up to which padding costs next to nothing. For sequences it is 64 of 8 tokens."""
    if name.endswith(".length"):
        return 8
    return 64 if name.replace(".count", ".length") in sizes else 1024


def _size_class(size: int, small: int) -> int:
    """0 up to `small`, and one more for each factor of 4 above that."""
    return ((max(size - 1, 0) // small).bit_length() + 1) // 2
