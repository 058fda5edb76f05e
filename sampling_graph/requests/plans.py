"""The programs of a `Sampler` on a GPU, where each is lowered for its request's own settings."""

from collections.abc import Collection
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor

from sampling_graph.kernels.triton import library
from sampling_graph.kernels.triton.library import Plan
from sampling_graph.kernels.triton.lowering import Known
from sampling_graph.program import recording
from sampling_graph.program.tape import Unrecordable
from sampling_graph.requests.programs import ORDER
from sampling_graph.requests.tables import PADDING, Tables
from sampling_graph.transfer import to_device

_ANY = 0, 2**31
_RARE = "places", "draft_ids", "draft_probs"
_REAL_TENSORS = "logits", "logprobs", "unconditional_logits", "draft_probs", "reals"


class Calls(NamedTuple):
    """The calls that a plan serves.

    Attributes:
        inputs: Which of `_RARE` they have. Drafts take a float32 row of memory.
        logprobs: They report no more than this.
    """

    inputs: tuple[str, ...]
    logprobs: int

    @classmethod
    def like(cls, inputs: Collection[str], logprobs: int | None) -> "Calls":
        return cls(
            tuple([name for name in _RARE if name in inputs]), _rounded_up(logprobs or 0, least=32)
        )


class Plans:
    """Each slot's plans, made at their first use and again once its history outgrows one."""

    def __init__(self, tables: Tables, vocab: int) -> None:
        self._tables, self._vocab = tables, vocab
        self._codes: dict[int, bytes] = {}
        # For each slot: the longest history that fits, the address, the words, whether it weighs.
        self._facts: dict[Calls, np.ndarray] = {}
        self._held: dict[Calls, dict[int, Tensor]] = {}

    def link(self, slot: int, code: bytes) -> bool:
        """Whether the kernel can run this program with the settings that the slot has."""
        self._codes[slot] = code
        for facts in self._facts.values():
            facts[slot, 0] = -1
        try:
            self._make(slot, Calls.like((), None))
        except Unrecordable as error:
            recording.log_once("A request", str(error))
            return False
        return True

    def rows(self, slots: np.ndarray, calls: Calls, has_logprobs: bool) -> library.PlannedRows:
        """For a batch, with new memory for its rows."""
        if calls not in self._facts:
            self._make(PADDING, calls)
        facts = self._facts[calls]
        for slot in slots[facts[slots, 0] < self._tables.histories.sizes[slots]]:
            self._make(int(slot), calls)
        _, addresses, words, weighs = facts[slots].T
        memory = library.workspace(int(words.sum()), self._tables.device)
        plans = np.stack([addresses, memory.data_ptr() + 8 * (words.cumsum() - words)], axis=1)
        tables, held = self._tables, (memory, dict(self._held[calls]))
        return library.PlannedRows(
            len(slots),
            to_device(plans, torch.int64, tables.device),
            bool(weighs.any()),
            has_logprobs,
            tables.described_on_device(),
            held,
        )

    def _make(self, slot: int, calls: Calls) -> None:
        tables, code = self._tables, self._codes[slot]
        length = _rounded_up(int(tables.histories.sizes[slot]), least=1024)
        settings = tables.known(slot, length)
        plan = _plan_for(code, *settings, calls, self._vocab, tables.names, tables.device)
        if calls not in self._facts:
            self._held[calls], self._facts[calls] = {}, np.full((len(tables.reals), 4), -1)
        self._held[calls][slot] = held = plan.code.tensor()
        self._facts[calls][slot] = length, held.data_ptr(), plan.words, bool(plan.sharpnesses)


@lru_cache(maxsize=4096)
def _plan_for(
    code: bytes, reals: Any, integers: Any, calls: Calls, vocab: int, tables: Any, device: Any
) -> Plan:
    widths = dict.fromkeys(["logprob_ids", "logprobs"], (0, calls.logprobs + 1))
    widths |= {"bitmask": (0, (vocab + 31) // 32)}
    widths |= {name: (1, _ANY[1]) if name in calls.inputs else (0, 0) for name in _RARE}
    columns = {"reals": dict(reals), "integers": dict(integers)}
    names = *ORDER, *tables
    known = [Known(x in _REAL_TENSORS, widths.get(x, _ANY), columns.get(x, {})) for x in names]
    return library.plan_of(code, known, vocab, device)


def _rounded_up(count: int, least: int) -> int:
    """To a power of two, so that few plans serve every count."""
    return max(least, 1 << (count - 1).bit_length())
