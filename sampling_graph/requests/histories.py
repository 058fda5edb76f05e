"""A request's history in the tables: worked out once when it joins, then updated by each token."""

from collections.abc import Callable, Collection
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor

from sampling_graph.core.history import History, Repeats
from sampling_graph.program import calls
from sampling_graph.requests.order import OrderStep
from sampling_graph.requests.params import SamplingParams
from sampling_graph.requests.request import Request
from sampling_graph.requests.table_view import TableView
from sampling_graph.requests.tables import Writes, as_array
from sampling_graph.stages.parameters import HistoryOf

_COUNTS = "seen_ids", "seen_counts", "output_counts"


class StoredHistory(History):
    """The part of each request's tokens that a stage has declared."""

    def __init__(self, view: TableView, declaration: HistoryOf, step: str = "") -> None:
        self.view, self.declaration, self.step = view, declaration, step
        self.vocab = view.extents["vocab"]

    @property
    def _token_ids(self) -> Tensor:  # type: ignore[override]
        first, end = self._span()
        return self.view.read("tokens", first, end - first, self.view.extent("length"), -1)

    def latest(self, n: int | None = None) -> Tensor:
        return self._newest_first("tokens", self.view.extent("length") if n is None else n, -1)

    def recent(self, window: Tensor) -> Tensor:
        first, end = self._span()
        count = (end - first).minimum(window).clamp(min=0)
        return self.view.read("tokens", end - 1, count, self.view.room_for(count), -1, step=-1)

    def repeats(self) -> Repeats:
        if self.declaration.tracks != "repeats" or self.declaration.part != "all":
            return super().repeats()
        view = self.view
        return Repeats(
            self.latest(), view.read("repeats", 0, view["length"], view.extent("length"), 0)
        )

    def breaks(self, tokens: Tensor, ids: Tensor | None, sequences: Tensor | None) -> Tensor:
        if self.step != "dry":
            return super().breaks(tokens, ids, sequences)
        return self._newest_first("breaks", self.view.extent("length"), 0)

    def counts(self, prompt: History, window: Tensor | None) -> tuple[Tensor, Tensor]:
        if self.step != "penalties":
            return super().counts(prompt, window)
        seen_ids, seen, produced = (
            self.view.read(array, 0, self.view["distinct"], self.view.extent("distinct"), 0)
            for array in _COUNTS
        )
        return seen_ids.where(seen > 0, -1), produced

    def _span(self) -> tuple[Any, Tensor]:
        view, part = self.view, self.declaration.part
        first = view["prompt_length"] if part == "output" else 0
        return first, view["prompt_length" if part == "prompt" else "length"]

    def _newest_first(self, array: str, size: int, filler: int) -> Tensor:
        first, end = self._span()
        return self.view.read(array, end - 1, end - first, size, filler, step=-1)


def initial_history(
    tokens: np.ndarray,
    prompt_length: int,
    tracks: Collection[str],
    params: SamplingParams,
    vocab: int,
) -> Writes:
    """The arrays of a history, as far as they are tracked."""
    arrays = {"tokens": tokens}
    if "counts" in tracks:
        first = _window_start(len(tokens), params)
        seen_ids, seen = np.unique(tokens[first:], return_counts=True)
        places = seen_ids.searchsorted(tokens[max(first, prompt_length) :])
        produced = np.bincount(places, minlength=len(seen))
        arrays |= {"seen_ids": seen_ids, "seen_counts": seen, "output_counts": produced}
    if "repeats" in tracks:
        lists = [(params.dry_sequence_breaker_ids, 1), (params.dry_breaker_sequences, 2)]
        padded = [as_array(items, axes, torch.int64, least=1) for items, axes in lists]
        given = [torch.from_numpy(each[None]).long() for each in (tokens, *padded)]
        lengths, breaks = calls.run_on_lists(
            _repeats_and_breaks, *given, vocab, width=len(tokens) + 1
        )
        arrays |= {
            "repeats": lengths[0, :-1].numpy(),
            "breaks": breaks[0, :-1].numpy()[::-1].copy(),
        }
    return {name: (0, values) for name, values in arrays.items()}


def distinct_in(history: Writes) -> int:
    return len(history["seen_ids"][1]) if "seen_ids" in history else 0


class Revision(NamedTuple):
    """A history of `old_length` tokens, of which the first `kept` stay and then `added` follow."""

    read: Callable[[str, int, int], np.ndarray]
    old_length: int
    kept: int
    added: np.ndarray

    @property
    def length(self) -> int:
        return self.kept + len(self.added)

    def after(self, first: int, end: int) -> np.ndarray:
        """Some tokens of the new history."""
        added = self.added[max(first - self.kept, 0) : max(end - self.kept, 0)]
        return np.concatenate([self.read("tokens", first, min(end, self.kept)), added])

    def turnover(self, old_first: int, first: int) -> tuple[np.ndarray, np.ndarray]:
        """The tokens that leave and those that enter, for a window that runs to the end."""
        shared = min(max(old_first, first), self.kept)
        spans = (old_first, shared), (max(old_first, self.kept), self.old_length)
        leaving = [self.read("tokens", *span) for span in spans]
        entering = [self.after(first, shared), self.after(max(first, self.kept), self.length)]
        return np.concatenate(leaving), np.concatenate(entering)


def revised(
    revision: Revision,
    old: Request,
    new: Request,
    prompt_lengths: tuple[int, int],
    distinct: int,
    vocab: int,
) -> Writes:
    """What has to be written to the history of `old`. It takes about as long as a step."""
    afresh, writes = new.needs.tracks & {"counts", "repeats"}, {}
    if "counts" in afresh & old.needs.tracks:
        afresh -= {"counts"}
        lengths = (revision.old_length, old.params), (revision.length, new.params)
        firsts = [_window_start(*each) for each in lengths]
        in_output = map(max, firsts, prompt_lengths)
        changes = revision.turnover(*firsts), revision.turnover(*in_output)
        writes = _recounted([revision.read(name, 0, distinct) for name in _COUNTS], changes)
    if afresh:
        tokens = revision.after(0, revision.length)
        writes |= initial_history(tokens, prompt_lengths[1], afresh, new.params, vocab)
    return writes | {"tokens": (revision.kept, revision.added)}


def _recounted(arrays: list[np.ndarray], changes: Any) -> Writes:
    """`changes` has the `turnover` of each of the two counts."""
    (seen_ids, *counts), changed = arrays, np.unique(np.concatenate([*changes[0], *changes[1]]))
    is_changed = np.isin(seen_ids, changed)
    results = [np.concatenate([seen_ids[~is_changed], changed])]
    for before, (leaving, entering) in zip(counts, changes, strict=True):
        token_ids = np.concatenate([seen_ids[is_changed], leaving, entering])
        weights = [before[is_changed], -np.ones_like(leaving), np.ones_like(entering)]
        after = np.bincount(changed.searchsorted(token_ids), np.concatenate(weights), len(changed))
        results.append(np.concatenate([before[~is_changed], after.astype(np.int32)]))
    is_seen = results[1] > 0
    return {name: (0, each[is_seen]) for name, each in zip(_COUNTS, results, strict=True)}


def _window_start(length: int, params: SamplingParams) -> int:
    return max(length - params.penalty_range, 0) if params.penalty_range else 0


def _repeats_and_breaks(
    token_ids: Tensor, ids: Tensor, sequences: Tensor, vocab: int
) -> tuple[Tensor, Tensor]:
    history = History(token_ids, vocab)
    tokens, lengths = history.repeats()
    return lengths, history.breaks(tokens, ids, sequences)


def leave_trail(view: TableView, step: OrderStep, valid: Tensor) -> None:
    """Note the state that `step` ran with, so that `rewind` can go back to it."""
    for field, parameter in step.parameters if step.is_built_in else ():
        if parameter.off is not None:
            valid = valid & parameter.is_on(view[f"{step.name}.{field}"])
    view.write(step.trail, view["length"], valid.long(), view.bits(view[step.state_name]))


def append(view: TableView, tracks: Collection[str], token_ids: Tensor, valid: Tensor) -> None:
    """Add `token_ids` to the histories of the `valid` rows. Both are [batch, 1]."""
    length, added = view["length"], valid.long()
    counters = {"length": length + added}
    if "stops" in tracks:
        is_stop = (view.listed("stops") == token_ids).any(dim=-1, keepdim=True) & valid
        generated, earlier = length + 1 - view["prompt_length"], view["stop_length"]
        counters["stop_length"] = generated.where(is_stop & (earlier == 0), earlier)
    if "counts" in tracks:
        counters["distinct"] = _count(view, token_ids, added)
    if "repeats" in tracks:
        repeats = StoredHistory(view, HistoryOf(tracks="repeats")).repeats()
        view.write("repeats", 0, (length + 1) * added, repeats.lengths_after(token_ids))
    if "breaks" in tracks:
        view.write("breaks", length, added, _next_break(view, token_ids))
    view.write("tokens", length, added, token_ids)
    view.put(counters)


def _next_break(view: TableView, token_ids: Tensor) -> Tensor:
    """`History.breaks` for the token that is about to be added."""
    sequences = view.listed("dry.breaker_sequences", axes=2).long()
    is_end = StoredHistory(view, HistoryOf()).completions(sequences) == token_ids
    shortest = (sequences >= 0).sum(dim=-1).where(is_end, 2**30).amin(dim=-1, keepdim=True)
    is_breaker = (view.listed("dry.breakers") == token_ids).any(dim=-1, keepdim=True)
    return shortest.where(shortest < 2**30, 0).masked_fill(is_breaker, -1)


def _count(view: TableView, token_ids: Tensor, added: Tensor) -> Tensor:
    """Count the new token in, and the one that leaves the window out. Returns `distinct`."""
    distinct, window = view["distinct"], view["penalties.window"]
    seen_ids = view.read("seen_ids", 0, distinct, view.extent("distinct"), -1)
    places, oldest = torch.arange(seen_ids.shape[1], device=added.device), view["length"] - window
    leaving = view.read("tokens", oldest, (window > 0) & (oldest >= 0), 1, -2)
    entry, exit_ = (
        torch.where(seen_ids == token, places, distinct)
        .amin(dim=-1, keepdim=True)
        .minimum(distinct)
        for token in (token_ids, leaving)
    )
    leaves = exit_ < distinct
    leaves_output = leaves & (oldest >= view["prompt_length"])

    # The new token and the leaving one may be the same. Both writes then go to one cell, and have
    # the same value.
    is_same = (entry == exit_).long()
    for array, is_lost in (("seen_counts", leaves), ("output_counts", leaves_output)):
        at_entry, at_exit = (view.read(array, x, x < distinct, 1, 0) for x in (entry, exit_))
        view.write(array, entry, added, at_entry + 1 - is_same * is_lost)
        view.write(array, exit_, added, at_exit + is_same - is_lost.long())
    view.write("seen_ids", entry, added, token_ids)
    return distinct + (entry == distinct) * added
