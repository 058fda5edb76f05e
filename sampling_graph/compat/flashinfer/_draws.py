"""The arguments that FlashInfer's draws have in common: `indices`, the seeds and `check_nan`."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Self

import torch
from torch import Tensor

from sampling_graph.arguments import check_count, check_logits, on_device_of, per_row
from sampling_graph.compat.flashinfer._buffers import written
from sampling_graph.core.candidates import Candidates
from sampling_graph.numerics import noise
from sampling_graph.stages.base import Stage
from sampling_graph.torch_internals import require

Seed = int | Tensor | None
Drawn = Tensor | tuple[Tensor, Tensor]


@dataclass(frozen=True)
class Draws:
    """The `n` outputs of a call.

    Attributes:
        keys: i64[n], the source of each one's noise.
        indices: As they came, or None.
        rows: i64[n], the same with the nearest row for an index out of range, or None.
        is_spread: Whether the candidates have a row for each output.
    """

    keys: Tensor
    batch_invariant: bool
    indices: Tensor | None = None
    rows: Tensor | None = None
    is_spread: bool = False

    @classmethod
    def of(
        cls,
        name: str,
        values: Tensor,
        indices: Tensor | None,
        generator: torch.Generator | None,
        check_nan: bool,
        seed: Seed,
        offset: Seed,
        batch_invariant: bool,
    ) -> Self:
        """Check the arguments of a draw from `values`, float[batch, vocab]."""
        values = check_logits(name, values)
        if check_nan:
            _refuse_nan(name, values)
        outputs = values if indices is None else on_device_of("indices", _checked(indices), values)
        keys = noise.row_keys(*seeds_and_offsets(outputs, generator, seed, offset, batch_invariant))
        if indices is None:
            return cls(keys, batch_invariant)
        return cls(keys, batch_invariant, indices, indices.long().clamp(0, values.shape[0] - 1))

    def draw(self, kept: Candidates, return_valid: bool, out: Tensor | None) -> Any:
        """The ids, and with `return_valid` which of them are valid."""
        rows = None if self.is_spread else self.rows
        token_ids = kept.backend.draw(kept.window, kept.greedy, self.keys, rows)[:, 0]
        valid = kept.valid[:, 0] if rows is None else kept.valid[:, 0][rows]
        if self.indices is not None:
            valid = valid & (self.indices == self.rows)
        dtype = torch.int32 if self.indices is None else self.indices.dtype
        token_ids = token_ids.where(valid, -1 if self.batch_invariant else 0).to(dtype)
        token_ids = written("out", out, token_ids)
        return (token_ids, valid) if return_valid else token_ids

    def draw_after(
        self,
        whole: Candidates,
        stage: Callable[[Any], Stage],
        value: Any,
        return_valid: bool,
        out: Tensor | None,
    ) -> Drawn:
        """A tensor whose length fits the outputs, and not the rows, has a value for each output."""
        draws, value = self, self.single(value)
        if is_column(value) and value.shape[0] != whole.keys.shape[0]:
            draws, whole = self.spread(whole)
        return draws.draw(stage(value).apply(whole).result(), return_valid, out)

    def spread(self, whole: Candidates) -> tuple[Self, Candidates]:
        """With a row for each output, for stages or statistics that differ between outputs."""
        if self.rows is None:
            return self, whole
        spread = Candidates.of(whole.backend.take(self.rows), self.keys, type(whole.window))
        return replace(self, is_spread=True), spread

    def of_source(self, name: str, value: Any, source: Tensor) -> Any:
        """A value for each row of `source`, as one for each row of the candidates."""
        value = self.single(value)
        if not self.is_spread or not is_column(value):
            return value
        return per_row(name, value, source, value.dtype)[self.rows, 0]

    def single(self, value: Any) -> Any:
        """Under `batch_invariant`, a tensor of one value serves every row."""
        is_single = self.batch_invariant and is_column(value) and value.numel() == 1
        return value.reshape(()) if is_single else value


def is_column(value: object) -> bool:
    return isinstance(value, Tensor) and value.ndim > 0


def get_seed_and_offset(
    increment: int, generator: torch.Generator | None = None, device: torch.device | None = None
) -> tuple[int, int]:
    """A seed and an offset whose noise no other call gets. The generator moves on.

    The seed is new each time, so the offset is 0 and any `increment` fits after it.
    """
    check_count("increment", increment)
    return int(_random_seeds(1, torch.device("cpu"), generator)), 0


def seeds_and_offsets(
    outputs: Tensor,
    generator: torch.Generator | None,
    seed: Seed,
    offset: Seed,
    batch_invariant: bool = False,
) -> tuple[Tensor, Tensor]:
    """Both i64[n]. Where the outputs share a seed, all but the first get one of their own.

    That depends on their places, so under `batch_invariant` their offsets must tell them apart.
    """
    count, device = outputs.shape[0], outputs.device
    slots = torch.arange(count, device=device)
    if batch_invariant and count > 1 and (seed is None) != (offset is None):
        raise ValueError("batch_invariant needs both seed and offset or neither, but one is None.")
    if seed is None or offset is None:
        return _random_seeds(count, device, generator), torch.zeros_like(slots)
    if isinstance(seed, Tensor) != isinstance(offset, Tensor):
        raise ValueError(
            f"seed and offset must both be ints or both be tensors, but got "
            f"{type(seed).__name__} and {type(offset).__name__}."
        )
    seeds, offsets = _int64s("seed", seed, outputs), _int64s("offset", offset, outputs)
    if batch_invariant:
        if seeds.shape[0] < count and offsets.shape[0] < count:
            raise ValueError(
                f"seed or offset must have shape [{count}] under batch_invariant, but each has "
                "one value, which would give every output the same noise."
            )
        return seeds.expand(count), offsets.expand(count)
    # Clamping serves a length of 1 and a length of n with one graph, even at n = 1.
    own = slots.clamp(max=seeds.shape[0] - 1)
    seeds = torch.where(own == slots, seeds[own], noise.mix(noise.mix(seeds[own]) ^ slots))
    return seeds, offsets[slots.clamp(max=offsets.shape[0] - 1)]


def _checked(indices: object) -> Tensor:
    if not isinstance(indices, Tensor) or indices.dtype not in (torch.int32, torch.int64):
        found = indices.dtype if isinstance(indices, Tensor) else type(indices).__name__
        raise TypeError(f"indices must be an int32 or int64 tensor, but got {found}.")
    if indices.ndim != 1:
        raise ValueError(f"indices must have shape [n], but got {list(indices.shape)}.")
    return indices


def _refuse_nan(name: str, values: Tensor) -> None:
    """This reads from the device. Unlike a `raise`, it stays inside a graph."""
    count = values.amax(dim=-1).isnan().sum().item()
    require(count == 0, lambda: f"{name} must hold no NaN when check_nan is set.")


def _random_seeds(count: int, device: torch.device, generator: object) -> Tensor:
    if generator is None:
        return noise.random_seeds(count, device)
    if not isinstance(generator, torch.Generator):
        raise TypeError(f"generator must be a torch.Generator, but got {type(generator).__name__}.")
    seeds = torch.randint(2**63 - 1, (count,), generator=generator, device=generator.device)
    return seeds.to(device)


def _int64s(name: str, value: int | Tensor, outputs: Tensor) -> Tensor:
    """i64[1] or i64[n], with the bits of a signed or unsigned `value`."""
    if not isinstance(value, Tensor):
        if isinstance(value, int) and 2**63 <= value < 2**64:
            value -= 2**64
        check_count(name, value, low=-(2**63))
        return outputs.new_ones(1, dtype=torch.int64) * value
    if value.dtype not in (torch.int64, torch.uint64):
        raise ValueError(f"{name} must be an int64 or uint64 tensor, but got {value.dtype}.")
    count = outputs.shape[0]
    if value.ndim != 1 or (value.shape[0] != 1) & (value.shape[0] != count):
        raise ValueError(f"{name} must have shape [1] or [{count}], but got {list(value.shape)}.")
    return on_device_of(name, value, outputs).long()
