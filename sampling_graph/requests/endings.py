"""Which requests have finished, and why. It is worked out on the device, when asked."""

from enum import IntEnum
from typing import NamedTuple

import torch
from torch import Tensor

from sampling_graph.requests.table_view import TableView
from sampling_graph.requests.tables import NEVER, PADDING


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


def finished(view: TableView) -> Finished:
    generated, max_tokens = view["length"] - view["prompt_length"], view["max_tokens"]
    stop = view["stop_length"].masked_fill(view["stop_length"] == 0, NEVER)
    is_full = view["length"] >= view["max_length"]
    reasons = torch.where(generated >= max_tokens, Finish.MAX_TOKENS, is_full * Finish.MAX_LENGTH)
    reasons = reasons.masked_fill((stop <= max_tokens) & (stop < NEVER), Finish.STOP_TOKEN)[:, 0]
    return Finished(
        reasons * (view.slots != PADDING), generated.minimum(stop).minimum(max_tokens)[:, 0]
    )
