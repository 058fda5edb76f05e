"""What verification returns."""

from typing import NamedTuple

from torch import Tensor

from sampling_graph.kept import KeptIds
from sampling_graph.logprobs import Logprobs


class Verified(NamedTuple):
    """What each row emits: the accepted drafts, then one token of the target's.

    Attributes:
        token_ids: i64[batch, n + 1], -1 after the last.
        accepted: i64[batch], how many drafts.
        valid: bool[batch]. False where a bad row kept that last token from being drawn.
        logprobs: From a `Sampler` whose requests ask for them, each [batch, n + 1, ...].
        state: The state of each stateful stage after the last token, as in `SampleOutput`.
    """

    token_ids: Tensor
    accepted: Tensor
    valid: Tensor
    logprobs: Logprobs | None
    state: tuple[Tensor, ...]


class VerifiedInDetail(NamedTuple):
    """The fields of `Verified` and two more, for a call with `parents` or `max_kept`.

    Attributes:
        path: i64[batch, n]: the index of each accepted draft, in order, and then -1.
        kept: With `max_kept`, the kept set of each of `token_ids`, [batch, n + 1, ...].
    """

    token_ids: Tensor
    accepted: Tensor
    valid: Tensor
    logprobs: Logprobs | None
    state: tuple[Tensor, ...]
    path: Tensor
    kept: KeptIds | None
