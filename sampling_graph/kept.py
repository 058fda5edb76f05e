"""The tokens that the stages kept, as a trainer needs them to replay a draw."""

from typing import Any, NamedTuple

import torch
import torch.nn.functional as F
from torch import Tensor

from sampling_graph.arguments import MAX_VOCAB, check_count, check_integer
from sampling_graph.core.candidates import Candidates
from sampling_graph.numerics.token_sets import unpack_bits


class KeptIds(NamedTuple):
    """The kept set of each row. A row overflows if its count exceeds `n`.

    Attributes:
        ids: i32[..., n], likeliest first and then -1. A row that overflows has the first `n`.
        counts: i32[...]: how many tokens were kept in all. 0 in an invalid row.
        bitmask: i32[..., ceil(vocab / 32)] if `return_kept` was set too. It has the whole set.
    """

    ids: Tensor
    counts: Tensor
    bitmask: Tensor | None = None

    def overflows(self) -> Tensor:
        """bool[...]: the rows whose `ids` are incomplete."""
        return self.counts > self.ids.shape[-1]

    def take(self, index: Any) -> "KeptIds":
        """Some rows, by any index into the leading axes, as for a minibatch."""
        bitmask = None if self.bitmask is None else self.bitmask[index]
        return KeptIds(self.ids[index], self.counts[index], bitmask)

    def where(self, rows: Tensor) -> "KeptIds":
        """Empty, and so scored as padding, outside bool[...]."""
        bitmask = None if self.bitmask is None else self.bitmask * rows[..., None]
        return KeptIds(self.ids.where(rows[..., None], -1), self.counts * rows, bitmask)

    def require_complete(self) -> None:
        """Raise if a row overflows and there is no bitmask. This waits for the device."""
        if self.bitmask is None and self.overflows().any():
            raise ValueError(
                f"kept must hold every kept token, but a row kept {int(self.counts.max())} and "
                f"max_kept was {self.ids.shape[-1]}. Sample with a larger max_kept, or with "
                "return_kept=True as well, whose bitmask completes such rows."
            )

    def to_offsets(self) -> tuple[Tensor, Tensor]:
        """All the ids in one i32 vector, and i64[rows + 1]: where each row starts, and the end."""
        self.require_complete()
        ids, overflows = self.ids.reshape(-1, self.ids.shape[-1]), self.overflows().flatten()
        rows, places = ((ids >= 0) & ~overflows[:, None]).nonzero().unbind(dim=1)
        ids = ids[rows, places]
        if self.bitmask is not None:
            # Only the words that hold a token are unpacked.
            words = self.bitmask.reshape(-1, self.bitmask.shape[-1])
            long_rows, places = ((words != 0) & overflows[:, None]).nonzero().unbind(dim=1)
            word, bit = unpack_bits(words[long_rows, places]).nonzero().unbind(dim=1)
            rows = torch.cat([rows, long_rows[word]])
            ids = torch.cat([ids, (places[word] * 32 + bit).int()])[rows.argsort(stable=True)]
        return ids, F.pad(rows.bincount(minlength=len(overflows)).cumsum(dim=0), (1, 0))

    @classmethod
    def from_offsets(cls, ids: Tensor, offsets: Tensor) -> "KeptIds":
        """The inverse of `to_offsets`, as [rows, n] with room for the longest row."""
        for name, given in (("ids", ids), ("offsets", offsets)):
            if not isinstance(given, Tensor) or given.ndim != 1:
                found = list(given.shape) if isinstance(given, Tensor) else type(given).__name__
                raise TypeError(f"{name} must be a tensor with one axis, but got {found}.")
            check_integer(name, given)
        counts, ends = offsets.long().diff(), offsets[:1].tolist() + offsets[-1:].tolist()
        if ends != [0, len(ids)] or (counts < 0).any():
            raise ValueError(
                f"offsets must rise from 0 to the number of ids, {len(ids)}, but got {offsets}."
            )
        n = int(F.pad(counts, (0, 1), value=1).max())
        is_used = torch.arange(n, device=ids.device) < counts[:, None]
        padded = torch.full_like(is_used, -1, dtype=torch.int32).masked_scatter(is_used, ids.int())
        return cls(padded, counts.int())


def check_max_kept(max_kept: object) -> None:
    if max_kept is not None:
        check_count("max_kept", max_kept, low=1, high=MAX_VOCAB)


def report_kept(
    final: Candidates, valid: Tensor, return_kept: bool, max_kept: int | None
) -> Tensor | KeptIds | None:
    """`SampleOutput.kept`. `valid` is bool[batch, 1]."""
    check_max_kept(max_kept)
    bitmask = final.backend.packed(final.kept()) if return_kept else None
    if max_kept is None:
        return bitmask
    counts = final.count().long() * valid
    return KeptIds(final.backend.leading_ids(counts, max_kept).int(), counts[:, 0].int(), bitmask)
