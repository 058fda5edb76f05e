"""A request's history in the tables: worked out once when it joins, then updated by each token."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import Any

import torch
from torch import Tensor

from sampling_graph.primitives.history import Echoes
from sampling_graph.requests.params import SamplingParams
from sampling_graph.requests.tables import INTEGERS, REALS, Rows

ECHOING = ("dry", "no_repeat_ngram")


def history_columns(
    params: SamplingParams, steps: Collection[str], prompt: Sequence[int], output: Sequence[int]
) -> dict[str, Any]:
    """What the tables hold of a history, as far as `steps` need it."""
    tokens = [*prompt, *output]
    window = slice(-params.penalty_range or None, None)
    seen = Counter(tokens[window] if "penalties" in steps else [])
    produced = Counter(output[window])
    echoes: Any = []
    if any(name in steps for name in ECHOING):
        echoes = Echoes.of(torch.tensor([[*reversed(tokens), -1]])).lengths[0]
    return {
        "tokens": tokens,
        "length": len(tokens),
        "prompt_length": len(prompt),
        "echoes": echoes,
        "distinct": len(seen),
        "seen_ids": list(seen),
        "seen_counts": list(seen.values()),
        "output_counts": [produced[token] for token in seen],
    }


# Each update takes the drawn `token_ids` and `valid`, both [batch], and comes before `append`.


def update_counts(rows: Rows, token_ids: Tensor, valid: Tensor) -> None:
    """Count the new token in, and the one that leaves the window out."""
    token_ids, valid = token_ids[:, None], valid[:, None]
    seen_ids, distinct = rows.first("seen_ids", rows.extents.distinct), rows["distinct"][:, None]
    window = rows["penalty_range"][:, None]
    oldest = rows["length"][:, None] - window
    leaving = torch.where((window > 0) & (oldest >= 0), rows.at("tokens", oldest.clamp(min=0)), -2)
    cells = torch.arange(seen_ids.shape[1], device=seen_ids.device)
    entry, exit_ = (
        torch.where(seen_ids == token, cells, distinct).amin(dim=-1, keepdim=True)
        for token in (token_ids, leaving)
    )
    is_new, leaves = entry == distinct, exit_ < distinct
    leaves_output = leaves & (oldest >= rows["prompt_length"][:, None])

    slots = _writable(rows, valid)
    rows.tensors["seen_ids"].index_put_((slots, entry), token_ids.int())
    for name, lost in (("seen_counts", leaves), ("output_counts", leaves_output)):
        # An unused cell holds -1.
        changes = torch.cat([1 + is_new.int(), -lost.int()], dim=1) * valid
        places = slots, torch.cat([entry, exit_], dim=1)
        rows.tensors[name].index_put_(places, changes, accumulate=True)
    _add(rows, "distinct", is_new & valid)


def update_echoes(rows: Rows, token_ids: Tensor, valid: Tensor) -> None:
    token_ids, valid = token_ids[:, None], valid[:, None]
    lengths = rows.echoes().lengths_after(token_ids)
    cells = rows.cells(lengths.shape[1])
    rows.tensors["echoes"].index_put_((_writable(rows, valid), cells), lengths.int())


def update_state(rows: Rows, name: str, state: Tensor) -> None:
    column = torch.full_like(rows.slots, REALS.index(name))
    rows.tensors["reals"].index_put_((rows.slots, column), state)


def append(rows: Rows, token_ids: Tensor, valid: Tensor) -> None:
    token_ids, valid = token_ids[:, None], valid[:, None]
    places = _writable(rows, valid), rows["length"][:, None]
    rows.tensors["tokens"].index_put_(places, token_ids.int())
    _add(rows, "length", valid)


def _writable(rows: Rows, valid: Tensor) -> Tensor:
    return torch.where(valid, rows.slots[:, None], rows.spare_slot)


def _add(rows: Rows, name: str, amounts: Tensor) -> None:
    column = torch.full_like(rows.slots, INTEGERS.index(name))
    rows.tensors["integers"].index_put_((rows.slots, column), amounts[:, 0].long(), accumulate=True)
