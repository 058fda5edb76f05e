"""The live requests on the device: one row of each table for each slot."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import torch
import torch.nn.functional as F
from torch import Tensor

from sampling_graph.primitives.history import Echoes
from sampling_graph.primitives.target import computed_once

REALS = (
    *("temperature", "late_temperature", "greedy", "dynatemp_exponent"),
    *("dynatemp_min", "dynatemp_max", "late_dynatemp_min", "late_dynatemp_max"),
    *("top_p", "min_p", "top_a", "epsilon_cutoff", "eta_cutoff", "typical_p", "tfs", "nsigma"),
    *("top_h", "xtc_threshold", "xtc_probability", "smoothing_factor", "smoothing_curve", "skew"),
    *("guidance_scale", "repetition_penalty", "frequency_penalty", "presence_penalty"),
    *("dry_multiplier", "dry_base", "mirostat_tau", "mirostat_v1_tau", "mirostat_eta"),
    *("adaptive_target", "adaptive_decay", "mirostat", "mirostat_v1", "adaptive_p"),
)
INTEGERS = (
    *("seed", "length", "prompt_length", "distinct", "top_k", "min_keep", "min_tokens"),
    *("penalty_range", "dry_allowed_length", "dry_range", "no_repeat_ngram_size"),
)
# A cell for each token of a history: its id and its `Echoes.lengths`; and for each distinct token,
# its id and how often it is in the window of the penalties, in all and as output.
HISTORIES = ("tokens", "echoes", "seen_ids", "seen_counts", "output_counts")
ID_LISTS = ("stop_ids", "breakers", "bias_ids", "allowed_ids", "banned_ids")
REAL_LISTS = ("biases", "sequence_biases")
PHRASE_LISTS = ("bad_words", "breaker_sequences", "biased_sequences")


class Tables:
    """Lists are padded with -1, and their tables widen when a request needs it.

    The last slot belongs to no request. Padding rows read it, and rows that must not advance
    write to it.
    """

    def __init__(self, slots: int, max_length: int, device: torch.device) -> None:
        shapes: dict[tuple[str, ...], tuple[Any, ...]] = {
            ("reals",): (torch.float32, len(REALS)),
            ("integers",): (torch.int64, len(INTEGERS)),
            HISTORIES: (torch.int32, max_length + 2),
            ID_LISTS: (torch.int32, 2),
            REAL_LISTS: (torch.float32, 2),
            PHRASE_LISTS: (torch.int32, 2, 2),
        }
        # A tensor made in inference mode could not be updated outside it.
        with torch.inference_mode(False):
            self.tensors = {
                name: torch.full((slots + 1, *shape), -1, dtype=dtype, device=device)
                for names, (dtype, *shape) in shapes.items()
                for name in names
            }

    @property
    def device(self) -> torch.device:
        return self.tensors["reals"].device

    def write(self, slot: int, values: Mapping[str, Any]) -> None:
        """Fill a slot from a value for each column and each list."""
        lists = {name: values[name] for name in self.tensors if name in values}
        lists["reals"] = [values[name] for name in REALS]
        lists["integers"] = [values[name] for name in INTEGERS]
        for name, items in lists.items():
            self.tensors[name][slot].fill_(-1)
            if len(items) > 0:
                staged = stage(_rectangle(items), self.tensors[name].dtype, self.device)
                self._widen(name, staged.shape)
                self.tensors[name][slot][tuple(slice(size) for size in staged.shape)] = staged
        # Sequences and their biases pair up.
        for pair in (("bias_ids", "biases"), ("biased_sequences", "sequence_biases")):
            self._widen(pair[1], self.tensors[pair[0]].shape[1:2])

    def copy(self, source: int, slot: int, seed: int) -> None:
        for table in self.tensors.values():
            table[slot] = table[source]
        self.tensors["integers"][slot, INTEGERS.index("seed")].fill_(seed)

    def read(self, slot: int, name: str) -> Any:
        """One column of one slot. This waits for the device."""
        table, names = ("reals", REALS) if name in REALS else ("integers", INTEGERS)
        return self.tensors[table][slot, names.index(name)].item()

    def move(self, device: torch.device) -> None:
        with torch.inference_mode(False):
            self.tensors = {name: table.to(device) for name, table in self.tensors.items()}

    def _widen(self, name: str, shape: Sequence[int]) -> None:
        table = self.tensors[name]
        growth = [max(need - have, 0) for need, have in zip(shape, table.shape[1:], strict=True)]
        if any(growth):
            with torch.inference_mode(False):
                pads = [pad for extra in reversed(growth) for pad in (0, extra)]
                self.tensors[name] = F.pad(table, pads, value=-1)


class Extents(NamedTuple):
    """Bounds over a batch. They are symbolic in a graph, so a change costs no compile."""

    length: int
    distinct: int
    top_k: int
    logprobs: int


@dataclass(frozen=True)
class Rows:
    """The tables as one batch sees them: row `i` is slot `slots[i]`."""

    tensors: dict[str, Tensor]
    slots: Tensor
    extents: Extents
    bitmask: Tensor | None = None
    unconditional: Tensor | None = None
    draft_ids: Tensor | None = None
    draft_probs: Tensor | None = None

    @property
    def spare_slot(self) -> int:
        return self.tensors["tokens"].shape[0] - 1

    def __getitem__(self, name: str) -> Tensor:
        """A column, [batch], or a list for each row, [batch, ...]."""
        if name in REALS:
            return self.tensors["reals"][self.slots, REALS.index(name)]
        if name in INTEGERS:
            return self.tensors["integers"][self.slots, INTEGERS.index(name)]
        return self.tensors[name][self.slots]

    def at(self, name: str, places: Tensor) -> Tensor:
        """i64[batch, n]: the cells `places` of a history."""
        return self.tensors[name][self.slots[:, None], places].long()

    def first(self, name: str, n: int) -> Tensor:
        """i64[batch, n]: the first cells of a history."""
        return self.at(name, self.cells(n))

    def cells(self, n: int) -> Tensor:
        """i64[n], counting from 0. For a bare `arange` index, torch 2.11 can write invalid C++."""
        return computed_once(torch.arange(n, device=self.slots.device))

    def generated(self) -> Tensor:
        return self["length"] - self["prompt_length"]

    def latest(self, n: int, *, in_output: bool = False) -> Tensor:
        """i64[batch, n]: the latest tokens, newest first, and -1 beyond them."""
        places = self["length"][:, None] - 1 - torch.arange(n, device=self.slots.device)
        start = self["prompt_length"][:, None] if in_output else 0
        return torch.where(places >= start, self.at("tokens", places.clamp(min=0)), -1)

    def echoes(self) -> Echoes:
        return Echoes(self.latest(self.extents.length), self.first("echoes", self.extents.length))


def stage(values: Any, dtype: torch.dtype, device: torch.device) -> Tensor:
    """`values` on `device`, by way of pinned memory so that the host does not wait for CUDA."""
    staged = torch.as_tensor(values, dtype=dtype)
    return (staged.pin_memory() if device.type == "cuda" else staged).to(device, non_blocking=True)


def _rectangle(items: Any) -> Any:
    if not isinstance(items[0], tuple):
        return items
    width = max(map(len, items))
    return [inner + (-1,) * (width - len(inner)) for inner in items]
