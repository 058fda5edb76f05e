"""A request's history in the tables: worked out once when it joins, then updated by each token."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import Any

import torch
from torch import Tensor

from sampling_graph.core.history import History, Repeats, shortest_of
from sampling_graph.requests.params import SamplingParams
from sampling_graph.requests.rows import Rows
from sampling_graph.stages.parameters import HistoryOf, Sequences, TokenIds


class StoredHistory(History):
    """The part of each request's tokens that a stage has declared."""

    def __init__(self, rows: Rows, declaration: HistoryOf, step: str = "") -> None:
        self.rows, self.declaration, self.step = rows, declaration, step
        self.vocab = rows.extents["vocab"]

    def latest(self, n: int | None = None) -> Tensor:
        rows, part = self.rows, self.declaration.part
        end = rows["prompt_length" if part == "prompt" else "length"]
        places = end - 1 - rows.counting(rows.extents["length"] if n is None else n)
        is_own = places >= (rows["prompt_length"] if part == "output" else 0)
        return rows.read("tokens", places, is_own, -1)

    def repeats(self) -> Repeats:
        if self.declaration.tracks != "repeats":
            return super().repeats()
        ages = self.rows.counting(self.rows.extents["length"])
        return Repeats(
            self.latest(), self.rows.read("repeats", ages, ages < self.rows["length"], 0)
        )

    def breaks(self, tokens: Tensor, ids: Tensor | None, sequences: Tensor | None) -> Tensor:
        if self.step != "dry":
            return super().breaks(tokens, ids, sequences)
        places = self.rows["length"] - 1 - self.rows.counting(self.rows.extents["length"])
        return self.rows.read("breaks", places, places >= 0, 0)

    def counts(self, prompt: History, window: Tensor | None) -> tuple[Tensor, Tensor]:
        rows = self.rows
        places = rows.counting(rows.extents["distinct"])
        is_seen = rows.read("seen_counts", places, places < rows["distinct"], 0) > 0
        return tuple(  # type: ignore[return-value]
            rows.read(array, places, is_seen, filler)
            for array, filler in (("seen_ids", -1), ("output_counts", 0))
        )


def initial_history(
    prompt: Sequence[int], output: Sequence[int], tracks: Collection[str], params: SamplingParams
) -> dict[str, Any]:
    """The arrays of a history, as far as they are tracked."""
    tokens = [*prompt, *output]
    arrays: dict[str, Any] = {"tokens": tokens}
    if "counts" in tracks:
        latest = slice(-params.penalty_range or None, None)
        seen, produced = Counter(tokens[latest]), Counter(output[latest])
        arrays |= {"seen_ids": list(seen), "seen_counts": list(seen.values())}
        arrays["output_counts"] = [produced[token] for token in seen]
    if "repeats" in tracks:
        newest_first = torch.tensor([[*reversed(tokens), -1]], device="cpu")
        arrays["repeats"] = Repeats.of(newest_first).lengths[0]
    if "breaks" in tracks:
        arrays["breaks"] = _breaks(tokens, params)
    return arrays


def append(rows: Rows, tracks: Collection[str], token_ids: Tensor, valid: Tensor) -> None:
    """Add `token_ids` to the histories of the `valid` rows. Both are [batch, 1]."""
    length = rows["length"]
    counters = {"length": length + valid}
    if "counts" in tracks:
        counters["distinct"] = _count(rows, token_ids, valid)
    if "repeats" in tracks:
        repeats = StoredHistory(rows, HistoryOf(tracks="repeats")).repeats()
        ages = rows.counting(rows.extents["length"])
        rows.write("repeats", ages, valid & (ages < length), repeats.lengths_after(token_ids))
    if "breaks" in tracks:
        rows.write("breaks", length, valid, _next_break(rows, token_ids))
    rows.write("tokens", length, valid, token_ids)
    rows.put(counters)


def _breaks(tokens: Sequence[int], params: SamplingParams) -> list[int]:
    """`History.breaks`, oldest first. It walks back from each token through a trie."""
    trie: dict[int | None, Any] = {}
    for sequence in params.dry_breaker_sequences:
        node = trie
        for token in reversed(sequence):
            node = node.setdefault(token, {})
        node[None] = len(sequence)

    def shortest(end: int) -> int:
        node = trie
        while end >= 0 and None not in node and tokens[end] in node:
            node, end = node[tokens[end]], end - 1
        return node.get(None, 0)

    ids = set(params.dry_sequence_breaker_ids)
    return [-1 if token in ids else shortest(end) for end, token in enumerate(tokens)]


def _next_break(rows: Rows, token_ids: Tensor) -> Tensor:
    """`History.breaks` for the token that is about to be added."""
    sequences = rows.listed("dry.breaker_sequences", Sequences()).long()
    is_end = StoredHistory(rows, HistoryOf()).completions(sequences) == token_ids
    is_breaker = (rows.listed("dry.breakers", TokenIds()) == token_ids).any(dim=-1, keepdim=True)
    return shortest_of(sequences, is_end[:, None]).masked_fill(is_breaker, -1)


def _count(rows: Rows, token_ids: Tensor, valid: Tensor) -> Tensor:
    """Count the new token in, and the one that leaves the window out. Returns `distinct`."""
    places, distinct = rows.counting(rows.extents["distinct"]), rows["distinct"]
    seen_ids = rows.read("seen_ids", places, places < distinct, -1)
    oldest = rows["length"] - rows["penalties.window"]
    leaving = rows.read("tokens", oldest, (rows["penalties.window"] > 0) & (oldest >= 0), -2)
    entry, exit_ = (
        torch.where(seen_ids == token, places, distinct).amin(dim=-1, keepdim=True)
        for token in (token_ids, leaving)
    )
    leaves = exit_ < distinct
    leaves_output = leaves & (oldest >= rows["prompt_length"])

    # The two cells may be one, in which case both writes have the same value.
    cells = torch.cat([entry, exit_], dim=1)
    for array, lost in (("seen_counts", leaves), ("output_counts", leaves_output)):
        counts = rows.read(array, cells, cells < distinct, 0) + (cells == entry)
        rows.write(array, cells, valid, counts - ((cells == exit_) & lost).long())
    rows.write("seen_ids", entry, valid, token_ids)
    return distinct + ((entry == distinct) & valid)
