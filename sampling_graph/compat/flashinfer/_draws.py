"""The arguments that FlashInfer's draws have in common: `indices`, the seeds and `check_nan`.

PYTEST_DONT_REWRITE: pytest rewrites a plug-in's `assert`s into a form that Dynamo cannot trace.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

import torch
from torch import Tensor

import sampling_graph as sg
from sampling_graph.compat._checks import check_int, check_rows, check_tensor
from sampling_graph.compat.flashinfer._buffers import written
from sampling_graph.stages import Candidates

Seed = int | Tensor | None
Drawn = Tensor | tuple[Tensor, Tensor]


@dataclass(frozen=True)
class Draws:
    """The `n` outputs of a call.

    Attributes:
        values: float[batch, vocab], the logits or the probabilities.
        seeds: i64[n].
        offsets: i64[n].
        indices: The row of `values` that each output draws from, or None for its own.
    """

    values: Tensor
    from_probs: bool
    seeds: Tensor
    offsets: Tensor
    batch_invariant: bool
    indices: Tensor | None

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
        values = check_rows(name, values)
        if check_nan:
            _refuse_nan(name, values)
        outputs = values if indices is None else check_tensor("indices", _checked(indices), values)
        seeds, offsets = seeds_and_offsets(outputs, generator, seed, offset, batch_invariant)
        return cls(values, name == "probs", seeds, offsets, batch_invariant, indices)

    def draw(self, stages: Sequence[sg.Stage], return_valid: bool, out: Tensor | None) -> Drawn:
        """The ids, and with `return_valid` which of them are valid."""
        token_ids, valid = self.scored(stages, (), out)
        return (token_ids, valid) if return_valid else token_ids

    def scored(
        self, stages: Sequence[sg.Stage], depths: tuple[int, ...], out: Tensor | None
    ) -> tuple[Tensor, ...]:
        """The ids, which are valid, and their logprobs after each of these numbers of stages."""
        is_long = self.indices is not None and self.indices.dtype == torch.int64
        token_ids, *others = sg.query(
            *(_drawn, self.values, stages, depths, self.batch_invariant, is_long),
            seed=self.seeds,
            position=self.offsets,
            rows=self.indices,
            from_probs=self.from_probs,
        )
        return written("out", out, token_ids), *others

    def of_source(self, name: str, value: Any) -> Any:
        """A value for each row of `values`, as one for each output."""
        value, batch = self.single(value), self.values.shape[0]
        if self.indices is None or not _is_column(value):
            return value
        if value.shape != (batch,):
            raise ValueError(
                f"{name} must have one value for each source row, shape [{batch}], "
                f"but got {list(value.shape)}."
            )
        return check_tensor(name, value, self.values)[self.indices.clamp(0, batch - 1)]

    def of_source_or_output(self, name: str, value: Any) -> Any:
        """A tensor whose length does not fit the rows has a value for each output."""
        if _is_column(value) and value.shape[0] != self.values.shape[0]:
            return self.single(value)
        return self.of_source(name, value)

    def single(self, value: Any) -> Any:
        """Under `batch_invariant`, a tensor of one value serves every row."""
        is_single = self.batch_invariant and _is_column(value) and value.numel() == 1
        return value.reshape(()) if is_single else value


def _drawn(
    after: Sequence[Candidates], depths: tuple[int, ...], batch_invariant: bool, is_long: bool
) -> tuple[Tensor, ...]:
    drawn, valid = after[-1].drawn()
    token_ids = drawn.where(valid, -1) if batch_invariant else drawn
    logprobs = [after[depth].logprobs(drawn).where(valid, torch.nan)[:, 0] for depth in depths]
    return (token_ids if is_long else token_ids.int())[:, 0], valid[:, 0], *logprobs


def _is_column(value: object) -> bool:
    return isinstance(value, Tensor) and value.ndim > 0


def get_seed_and_offset(
    increment: int, generator: torch.Generator | None = None, device: torch.device | None = None
) -> tuple[int, int]:
    """A seed and an offset whose noise no other call gets. The generator moves on.

    The seed is new each time, so the offset is 0 and any `increment` fits after it.
    """
    check_int("increment", increment)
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
    if not torch.compiler.is_compiling() and seeds.shape[0] == count:
        return seeds, offsets.expand(count)
    # Clamping serves a length of 1 and a length of n with one graph, even at n = 1.
    own = slots.clamp(max=seeds.shape[0] - 1)
    seeds = torch.where(own == slots, seeds[own], sg.derive_seeds(seeds[own], slots))
    return seeds, offsets[slots.clamp(max=offsets.shape[0] - 1)]


def _checked(indices: object) -> Tensor:
    if not isinstance(indices, Tensor) or indices.dtype not in (torch.int32, torch.int64):
        found = indices.dtype if isinstance(indices, Tensor) else type(indices).__name__
        raise TypeError(f"indices must be an int32 or int64 tensor, but got {found}.")
    if indices.ndim != 1:
        raise ValueError(f"indices must have shape [n], but got {list(indices.shape)}.")
    return indices


def _refuse_nan(name: str, values: Tensor) -> None:
    """This reads from the device."""
    is_clean = ~values.amax(dim=-1).isnan().any()
    if torch.compiler.is_compiling():
        # Dynamo keeps an `assert` inside the graph, but not a `raise`.
        assert is_clean, "The input must hold no NaN when check_nan is set."
    elif not is_clean:
        raise ValueError(f"{name} must hold no NaN when check_nan is set.")


def _random_seeds(count: int, device: torch.device, generator: object) -> Tensor:
    if generator is None:
        return torch.randint(2**63 - 1, (count,), device=device)
    if not isinstance(generator, torch.Generator):
        raise TypeError(f"generator must be a torch.Generator, but got {type(generator).__name__}.")
    seeds = torch.randint(2**63 - 1, (count,), generator=generator, device=generator.device)
    return seeds.to(device)


def _int64s(name: str, value: int | Tensor, outputs: Tensor) -> Tensor:
    """i64[1] or i64[n], with the bits of a signed or unsigned `value`."""
    if not isinstance(value, Tensor):
        if isinstance(value, int) and 2**63 <= value < 2**64:
            value -= 2**64
        check_int(name, value, low=-(2**63))
        return outputs.new_ones(1, dtype=torch.int64) * value
    if value.dtype not in (torch.int64, torch.uint64):
        raise ValueError(f"{name} must be an int64 or uint64 tensor, but got {value.dtype}.")
    count = outputs.shape[0]
    if value.ndim != 1 or (value.shape[0] != 1) & (value.shape[0] != count):
        raise ValueError(f"{name} must have shape [1] or [{count}], but got {list(value.shape)}.")
    return check_tensor(name, value, outputs).long()
