"""A request with several codebooks. Below `Sampler`, each one is a request of its own."""

from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from itertools import islice
from typing import Any, NamedTuple

import torch
from torch import Tensor

from sampling_graph.arguments import shape_of
from sampling_graph.axes import Axes
from sampling_graph.numerics import noise
from sampling_graph.requests.foreign.values import shown

RequestId = str | int
# An endless iterator is cut off here, and then refused for its length.
_MOST = 2**24


class LaterHead(NamedTuple):
    """The key of any head but the first, whose key is the request's own id."""

    request_id: RequestId
    head: int


Key = RequestId | LaterHead


def seed_of(key: Key, seed: int) -> int:
    """For this head, as the functions derive it from the seed of a whole request."""
    if not isinstance(key, LaterHead):
        return seed
    return seed ^ int(noise.seed_offsets(torch.tensor(key.head, device="cpu")))


@lru_cache(maxsize=4096, typed=True)
def _keys(request_id: RequestId, number: int) -> tuple[Key, ...]:
    return request_id, *[LaterHead(request_id, head) for head in range(1, number)]


class Heads(NamedTuple):
    """The heads of each request. With a `number` of None, the logits have no axis for them."""

    number: int | None = None

    @property
    def size(self) -> int:
        return self.number or 1

    def keys(self, request_id: Any) -> Sequence[Key]:
        if self.number is None or not isinstance(request_id, RequestId):
            return [request_id] * self.size
        make = _keys.__wrapped__ if torch.compiler.is_dynamo_compiling() else _keys
        return make(request_id, self.number)

    def rows(self, request_ids: Sequence[Any]) -> Sequence[Any]:
        if self.number is None:
            return request_ids
        return [key for each in request_ids for key in self.keys(each)]

    def each(self, name: str, token_ids: Any, may_be_shared: bool = False) -> Sequence[Any]:
        """Each head's list of ids."""
        if self.number is None:
            return [token_ids]
        listed = token_ids.tolist() if hasattr(token_ids, "tolist") else token_ids
        if not isinstance(listed, Iterable):
            raise TypeError(f"{name} must be a list or a tensor, but got {shown(token_ids)}.")
        listed = list(listed) if isinstance(listed, Collection) else [*islice(listed, _MOST)]
        is_flat = len(listed) == 0 or not hasattr(listed[0], "__len__")
        if is_flat and (may_be_shared or len(listed) == 0):
            return [listed] * self.number
        if is_flat or len(listed) != self.number:
            raise ValueError(
                f"{name} must have a list of ids for each of the {self.number} heads, but has "
                f"{len(listed)} {'ids' if is_flat else 'lists'}."
            )
        return listed

    def axes(self, logits: Tensor, batch: int) -> Axes:
        if not isinstance(logits, Tensor):
            raise TypeError(f"logits must be a tensor, but got {type(logits).__name__}.")
        if logits.ndim != 3 or logits.shape[0] != batch or logits.shape[1] != self.number:
            raise ValueError(
                f"logits must have shape [{batch}, {self.number}, vocab], for the request_ids and "
                f"the heads, but has {shape_of(logits)}."
            )
        return Axes.of(logits)

    def refuse(self, what: str) -> None:
        if self.number is not None:
            raise ValueError(f"{what} needs a Sampler with no heads, but heads is {self.number}.")
