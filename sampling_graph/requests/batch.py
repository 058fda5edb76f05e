"""What a list of requests needs of a step: worked out on the host, once for as long as it lasts."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from functools import cached_property
from typing import TypeVar

import torch
from torch import Tensor

from sampling_graph.backends.transfer import to_device
from sampling_graph.requests.endings import Endings
from sampling_graph.requests.groups import Group, kind_of
from sampling_graph.requests.request import Request
from sampling_graph.requests.roster import RequestId, Roster
from sampling_graph.torch_internals import pytree

Result = TypeVar("Result")


class Batch:
    """The requests of one call, with None for a padding row, in groups that each run alone.

    A token depends on its own row only, so no result shows how the rows were grouped.
    """

    def __init__(
        self, roster: Roster, request_ids: Sequence[RequestId | None], may_split: bool = True
    ) -> None:
        self.roster, self.request_ids, self.may_split = roster, list(request_ids), may_split
        self.live = self.requests_of(roster, request_ids)
        self.logprobs = most_logprobs(roster, [x.params.logprobs for x in self.live.values()])
        self.has_guidance = any("guidance" in x.needs.steps for x in self.live.values())
        self._requests = [None if key is None else self.live[key] for key in request_ids]
        self._split()

    @staticmethod
    def requests_of(
        roster: Roster, request_ids: Sequence[RequestId | None]
    ) -> dict[RequestId, Request]:
        live = {key: roster[key] for key in request_ids if key is not None}
        if len(live) < len(request_ids) - list(request_ids).count(None):
            twice = next(k for k, n in Counter(request_ids).items() if n > 1 and k is not None)
            raise ValueError(f"request_ids must name a request once, but {twice!r} is repeated.")
        return live

    def reserve(self, tokens: int) -> None:
        """Make room for `tokens` more in each request, as far as its `max_length` goes."""
        tables, has_grown = self.roster.tables, False
        for request in self.live.values():
            request.length = min(request.length + tokens, request.max_length)
            request.distinct = min(request.distinct + tokens, request.length)
            request.unchecked = min(request.unchecked + tokens, request.length)
            if request.length > request.room:
                request.room, has_grown = tables.reserve(request.slot, request.length), True
        # A history that has outgrown its room may have outgrown its group.
        if has_grown:
            self._split()

    @cached_property
    def endings(self) -> Endings:
        return Endings(self.roster, self._requests)

    def merged(self, results: Sequence[Result]) -> Result:
        """One result from those of the groups, in the order of the batch."""
        if len(results) == 1:
            return results[0]

        def join(*parts: Tensor) -> Tensor | None:
            return None if parts[0] is None else torch.cat(parts)[self._order]

        return pytree.tree_map(join, *results)

    def _split(self) -> None:
        requests = self._requests
        places: dict[Hashable, list[int]] = {}
        for place, request in enumerate(requests):
            if request is not None:
                places.setdefault(self.may_split and kind_of(request), []).append(place)
        first, *others = places.values() or [[]]
        first = sorted(first + [place for place, each in enumerate(requests) if each is None])
        self.groups = [Group(self.roster, requests, each) for each in (first, *others)]
        if others:
            self._order = torch.cat([group.places for group in self.groups]).argsort()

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
