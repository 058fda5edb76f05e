"""The arguments that FlashInfer's draws have in common: `indices`, the seeds and `check_nan`."""

from dataclasses import dataclass, replace
from typing import Self

import torch
from torch import Tensor

from sampling_graph.arguments import beside, check_count, check_logits
from sampling_graph.primitives import noise
from sampling_graph.primitives.blocks import IndexedBlocks, index_rows
from sampling_graph.primitives.candidates import Candidates
from sampling_graph.primitives.probabilities import Probabilities

Seed = int | Tensor | None
Drawn = Tensor | tuple[Tensor, Tensor]


@dataclass(frozen=True)
class Draws:
    """The `n` outputs of a call.

    Attributes:
        keys: i64[n], the source of each one's noise.
        indices: As they came, or None.
        rows: i64[n], the same with the nearest row for an index out of range, or None.
    """

    keys: Tensor
    indices: Tensor | None = None
    rows: Tensor | None = None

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
    ) -> Self:
        """Check the arguments of a draw from `values`, float[batch, vocab]."""
        values = check_logits(name, values)
        if check_nan:
            _refuse_nan(name, values)
        outputs = values if indices is None else beside("indices", _checked(indices), values)
        keys = noise.row_keys(*seeds_and_offsets(outputs, generator, seed, offset))
        if indices is None:
            return cls(keys)
        return cls(keys, indices, indices.long().clamp(0, values.shape[0] - 1))

    def spread(self, kept: Probabilities, parameter: float | Tensor) -> Probabilities:
        """A row for each output, if `parameter` may differ between the outputs of one row."""
        if isinstance(parameter, Tensor) and parameter.ndim > 0:
            return self._indexed(kept, shares_sums=False)
        return kept

    def from_probs(self, kept: Probabilities, return_valid: bool) -> Drawn:
        """The ids, drawn from rows that may have been `spread` already."""
        if not isinstance(kept.blocks, IndexedBlocks):
            kept = self._indexed(kept, shares_sums=True)
        token_ids, valid = self._reported(kept.draw(self.keys), kept.valid)
        return (token_ids, valid) if return_valid else token_ids

    def from_logits(self, kept: Candidates) -> Tensor:
        """The ids."""
        kept = replace(kept, keys=self.keys)
        if self.rows is not None:
            blocks = index_rows(kept.blocks, self.rows, shares_sums=True)
            columns = [each[self.rows] for each in (kept.sharpness, kept.floor, kept.greedy)]
            kept = Candidates(kept.logits, blocks, self.keys, columns[0], columns[1], columns[2])
        return self._reported(kept.draw(), kept.valid)[0]

    def _indexed(self, kept: Probabilities, shares_sums: bool) -> Probabilities:
        if self.rows is None:
            return kept
        blocks = index_rows(kept.blocks, self.rows, shares_sums=shares_sums)
        return Probabilities(kept.probs, blocks, kept.floor[self.rows])

    def _reported(self, token_ids: Tensor, valid: Tensor) -> tuple[Tensor, Tensor]:
        if self.indices is None:
            return token_ids[:, 0].int(), valid[:, 0]
        valid = valid[:, 0] & (self.indices == self.rows)
        return torch.where(valid, token_ids[:, 0], 0).to(self.indices.dtype), valid


def seeds_and_offsets(
    outputs: Tensor, generator: torch.Generator | None, seed: Seed, offset: Seed
) -> tuple[Tensor, Tensor]:
    """Both i64[n]. Where the outputs share a seed, all but the first get one of their own."""
    count, device = outputs.shape[0], outputs.device
    slots = torch.arange(count, device=device)
    if seed is None or offset is None:
        return _random_seeds(count, device, generator), torch.zeros_like(slots)
    if isinstance(seed, Tensor) != isinstance(offset, Tensor):
        raise ValueError(
            f"seed and offset must both be ints or both be tensors, but got "
            f"{type(seed).__name__} and {type(offset).__name__}."
        )
    seeds, offsets = _int64s("seed", seed, outputs), _int64s("offset", offset, outputs)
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
    torch._check_value(count == 0, lambda: f"{name} must hold no NaN when check_nan is set.")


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
    return beside(name, value, outputs).long()
