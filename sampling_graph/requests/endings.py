"""Which requests have finished, and why. It is worked out on the device, when asked."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from sampling_graph.backends.transfer import to_device
from sampling_graph.requests.request import Request
from sampling_graph.requests.roster import Roster
from sampling_graph.requests.rows import Rows

_NEVER = 2**62


class Finish(IntEnum):
    """Why a request has finished."""

    NOT_YET = 0
    STOP_TOKEN = 1
    MAX_TOKENS = 2
    MAX_LENGTH = 3


class Finished(NamedTuple):
    """For each request, and all 0 for a padding row.

    Attributes:
        reasons: i64[batch], each a `Finish`.
        lengths: i64[batch]: how many tokens of its output count, a stop token included. Accepted
            drafts can take the output past that.
    """

    reasons: Tensor
    lengths: Tensor


class Endings:
    """The ways in which these requests can end. None is a padding row."""

    def __init__(self, roster: Roster, requests: Sequence[Request | None]) -> None:
        self._tables, self._vocab = roster.tables, roster.limits.vocab_size
        self._live = [each for each in requests if each is not None]
        slots = [roster.limits.max_requests if x is None else x.slot for x in requests]
        most = [None if each is None else each.params.max_tokens for each in requests]
        # One sorted list holds `row * vocab + id` for the stop tokens of all rows, with no padding.
        stops = [each.stop_ids + row * self._vocab for row, each in enumerate(requests) if each]
        self._slots, self._max_tokens, self._stops = (
            to_device(each, torch.int64, roster.tables.device)
            for each in (
                slots,
                [_NEVER if x is None else x for x in most],
                np.hstack([*stops, _NEVER]),
            )
        )

    def check(self) -> Finished:
        rows = Rows(self._tables.columns, self._tables.tensors(), self._slots, {})
        generated, max_tokens = rows["length"] - rows["prompt_length"], self._max_tokens[:, None]
        stop = self._first_stop(rows, generated)
        is_full = (rows["length"] >= rows["max_length"]) & ~rows.is_padding()
        reasons = torch.where(
            generated >= max_tokens, Finish.MAX_TOKENS, is_full * Finish.MAX_LENGTH
        )
        reasons = reasons.masked_fill((stop <= max_tokens) & (stop < _NEVER), Finish.STOP_TOKEN)
        return Finished(reasons[:, 0], generated.minimum(stop).minimum(max_tokens)[:, 0])

    def _first_stop(self, rows: Rows, generated: Tensor) -> Tensor:
        """The length of the output up to its first stop token. Only new tokens are searched."""
        unchecked = [x.length if x.is_replayed else x.unchecked for x in self._live]
        lengths = generated - rows.counting(max([1, *unchecked]))
        tokens = rows.read("tokens", rows["prompt_length"] + lengths - 1, lengths > 0, 0)
        keys = tokens + rows.counting(len(tokens))[:, None] * self._vocab
        is_stop = (self._stops[torch.searchsorted(self._stops, keys)] == keys) & (lengths > 0)
        stop = lengths.where(is_stop, _NEVER).amin(dim=-1, keepdim=True)
        stop = rows["stop_length"].where(rows["stop_length"] > 0, stop)
        rows.put({"stop_length": stop.where(stop < _NEVER, 0)})
        for request in self._live:
            request.unchecked = 0
        return stop
