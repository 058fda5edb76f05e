"""The logits of a `Head`. Only those that can affect the result are computed."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Protocol

import numpy as np
import torch
from torch import Tensor

from sampling_graph.backends import hold
from sampling_graph.program import calls

# Every logit is computed if a row keeps more tokens than this, or needs more rounds than this.
MAX_KEPT, _MAX_ROUNDS = 512, 24
_MAX_RIVALS, _BLOCK_SIZE = 2048, 256


class Demand(NamedTuple):
    """`size` estimates the tokens that a row keeps. `draws` is whether some row has no filter."""

    size: int
    draws: bool


class Outcome(NamedTuple):
    """One row's token and kept ids. `kept` is None if there are more than `MAX_KEPT`."""

    row: int
    token: int
    kept: np.ndarray | None
    only_draws: bool


# A trial run of the stages that `rules.deciding` picks. It changes no state, and skips padding.
Probe = Callable[[Tensor], Sequence[Outcome]]


def outcomes(out: Any, only_draws: Sequence[bool | None], places: Sequence[int]) -> list[Outcome]:
    """Split a `SampleOutput` with `MAX_KEPT` ids into rows. `only_draws` is None for padding.

    `places` says which row of the logits each row of `out` came from.
    """
    rows = zip(out.token_ids.tolist(), out.kept.ids.numpy(), out.kept.counts.tolist(), strict=True)
    return [
        Outcome(place, token, ids[:count] if count <= MAX_KEPT else None, draws)
        for (token, ids, count), draws, place in zip(rows, only_draws, places, strict=True)
        if draws is not None
    ]


class Source(Protocol):
    weight: Tensor

    def _exact(self, hidden: Tensor, token_ids: Tensor | None = None) -> Tensor: ...
    def _upper_bounds(self, hidden: Tensor) -> Tensor | None: ...
    def refresh(self) -> None: ...


class HeadLogits:
    """What a call of a `Head` returns. It goes wherever logits go, and is not a tensor."""

    def __init__(self, head: Source, hidden: Tensor) -> None:
        self._head, self._hidden = head, hidden
        self.shape = torch.Size([*hidden.shape[:-1], head.weight.shape[0]])
        self.ndim, self.dtype, self.device = hidden.ndim, head.weight.dtype, hidden.device

    def __len__(self) -> int:
        return self.shape[0]

    def __repr__(self) -> str:
        return f"HeadLogits({list(self.shape)}, whose full() is a tensor)"

    def __getitem__(self, index: Any) -> Any:
        """As for a tensor. An index that picks among the tokens gives a tensor."""
        parts = index if isinstance(index, tuple) else (index,)
        has_dots = any(each is Ellipsis for each in parts[:-1])
        if has_dots or sum(x is not None and x is not Ellipsis for x in parts) >= self.ndim:
            if not (isinstance(parts[-1], slice) and parts[-1] == slice(None)):
                return self.full()[index]
            parts = parts[:-1]
        places = torch.arange(self.shape[:-1].numel(), device=self.device).view(self.shape[:-1])
        return HeadLogits(
            self._head, self._hidden.reshape(-1, self._hidden.shape[-1])[places[parts]]
        )

    def full(self) -> Tensor:
        """Every logit, as a tensor."""
        return self._head._exact(self._hidden)

    def _bounded(self) -> "Bounds":
        return Bounds(self._head, self._hidden.reshape(-1, self._hidden.shape[-1]))


class Bounds:
    """Logits of [rows, vocab], each exact or an upper bound. `settle` makes more of them exact."""

    def __init__(self, head: Source, hidden: Tensor) -> None:
        self._head, self._hidden, upper = head, hidden, head._upper_bounds(hidden)
        self.logits = head._exact(hidden) if upper is None else upper.float()
        self._is_exact = None if upper is None else np.zeros(upper.shape[1], bool)

    def settle(self, probe: Probe, demand: Demand) -> Tensor:
        """Compute logits in rounds, until every row's outcome rests on exact logits alone."""
        if self._is_exact is None:
            return self.logits
        # The bounds are loose, so start with a few tokens for each one that will be kept.
        guess = min(4 * demand.size + 16, self.logits.shape[1])
        wanted = calls.run(_likeliest, self.logits, guess).numpy().ravel()
        is_sound = self._work_out(wanted)
        for done in range(_MAX_ROUNDS):
            found = probe(self.logits) if is_sound else []
            needed = [self._needed(each) for each in found]
            if not is_sound or any(each is None for each in needed):
                break
            wanted = np.concatenate([wanted[:0], *needed])
            if self._is_exact[wanted].all():
                return self.logits
            # A penalty can push the top tokens below lower ones, so widen the search each round.
            is_sound = self._work_out(wanted) and self._work_out(self._rivals(found, 1.25 + done))
        return self.complete()

    def complete(self) -> Tensor:
        if self._is_exact is not None:
            self.logits.copy_(self._head._exact(self._hidden))
            self._is_exact = None
        return self.logits

    def _needed(self, outcome: Outcome) -> np.ndarray | None:
        """The tokens whose logits must be exact for `outcome` to be final. None means all."""
        if outcome.kept is not None:
            return outcome.kept if len(outcome.kept) else None
        first = outcome.token - outcome.token % _BLOCK_SIZE
        block = np.arange(first, min(first + _BLOCK_SIZE, self.logits.shape[1]))
        return block if outcome.only_draws else None

    def _rivals(self, found: Sequence[Outcome], widening: float) -> np.ndarray:
        """Guess which tokens later rounds would need, so that fewer rounds are taken.

        If a row keeps k tokens, these are the ones whose bound reaches its `k * widening`th largest
        exact logit.
        """
        assert self._is_exact is not None
        rivals, exact_ids = [np.empty(0, np.int64)], np.flatnonzero(self._is_exact)
        for outcome in found:
            if outcome.kept is not None:
                row = self.logits.numpy()[outcome.row]
                rank = min(int(len(outcome.kept) * widening), len(exact_ids))
                ids = np.flatnonzero(row >= np.partition(row[exact_ids], -rank)[-rank])
                rivals += [ids] if len(ids) <= _MAX_RIVALS else []
        return np.concatenate(rivals)

    def _work_out(self, token_ids: np.ndarray) -> bool:
        """Make these logits exact. If one passes its bound, the weight has changed: the head is
        refreshed, and the result is False.
        """
        assert self._is_exact is not None
        new, logits = token_ids[~self._is_exact[token_ids]], self.logits.numpy()
        new = np.unique(new) if len(logits) > 1 else new
        exact = self._head._exact(self._hidden, torch.from_numpy(new)).float().numpy()
        if (exact > logits[:, new]).any():
            self._head.refresh()
            return False
        logits[:, new] = exact
        self._is_exact[new] = True
        return True


def _likeliest(logits: Tensor, n: int) -> Tensor:
    return hold(logits).likeliest(n)
