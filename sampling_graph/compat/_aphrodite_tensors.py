"""Aphrodite 0.5.2's view of a batch: one entry for each row of logits."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
import torch
from torch import Tensor

from sampling_graph.compat._aphrodite_metadata import Row, rows_of
from sampling_graph.compat._checks import check_int

# The engine's constants: its kernel takes a seed for each slice of a row, and reads 0 as greedy.
_TOKENS_PER_SEED = 131072
_IN_PLACE_OF_ZERO = 3403598558
_CUTOFF_UNIT = 1e-4
GREEDY_BELOW = 1e-5

# Field: the setting that it holds, its off value, and the flag that any other value raises.
_SCORING_TOO = {
    "temperatures": ("temperature", 1, "do_temperatures"),
    "dynatemp_mins": ("dynatemp_min", 0, "do_dynatemps"),
    "dynatemp_maxs": ("dynatemp_max", 0, "do_dynatemps"),
    "top_ps": ("top_p", 1, "do_top_ps"),
    "top_as": ("top_a", 0, "do_top_as"),
    "min_ps": ("min_p", 0, "do_min_ps"),
}
_DRAWING_ONLY = {
    "tfss": ("tfs", 1, "do_tfss"),
    "typical_ps": ("typical_p", 1, "do_typical_ps"),
    "eta_cutoffs": ("eta_cutoff", 0, "do_eta_cutoffs"),
    "epsilon_cutoffs": ("epsilon_cutoff", 0, "do_epsilon_cutoffs"),
    "pres_penalties": ("presence_penalty", 0, "do_penalties"),
    "freq_penalties": ("frequency_penalty", 0, "do_penalties"),
    "rep_penalties": ("repetition_penalty", 1, "do_penalties"),
}


@dataclass(frozen=True)
class SamplingTensors:
    """A batch's settings as tensors, and a `do_*` flag for each stage that some row uses."""

    temperatures: Tensor
    top_ps: Tensor
    top_ks: Tensor
    top_as: Tensor
    min_ps: Tensor
    pres_penalties: Tensor
    freq_penalties: Tensor
    rep_penalties: Tensor
    tfss: Tensor
    eta_cutoffs: Tensor
    epsilon_cutoffs: Tensor
    typical_ps: Tensor
    miro_taus: Tensor
    miro_etas: Tensor
    miro_mus: Tensor
    miro_indices: Tensor
    miro_seqids: list[int]
    dynatemp_mins: Tensor
    dynatemp_maxs: Tensor
    dynatemp_exps: Tensor
    smoothing_indices: Tensor
    smoothing_factors: Tensor
    smoothing_curves: Tensor
    seed_indices: Tensor
    seed_transpose: Tensor
    extra_seed_transpose: Tensor | None
    prompt_tokens: Tensor
    output_tokens: Tensor
    do_temperatures: bool
    do_dynatemps: bool
    do_penalties: bool
    do_top_ks: bool
    do_top_ps: bool
    do_top_as: bool
    do_min_ps: bool
    do_tfss: bool
    do_eta_cutoffs: bool
    do_epsilon_cutoffs: bool
    do_typical_ps: bool
    do_quadratic: bool
    do_mirostat: bool

    @classmethod
    def from_sampling_metadata(
        cls,
        sampling_metadata: Any,
        vocab_size: int,
        tgt_device: torch.device | str,
        float_dtype: torch.dtype,
        *,
        extra_seeds_to_generate: int = 0,
        extra_entropy: Sequence[int] | None = None,
    ) -> Self:
        """Flatten the engine's `SamplingMetadata`, or anything with its attributes."""
        check_int("vocab_size", vocab_size, low=1)
        check_int("extra_seeds_to_generate", extra_seeds_to_generate)
        if not isinstance(float_dtype, torch.dtype) or not float_dtype.is_floating_point:
            raise TypeError(f"float_dtype must be a floating-point dtype, but got {float_dtype}.")
        rows, device = rows_of(sampling_metadata), torch.device(tgt_device)
        fields = settings(rows, sampling_metadata, vocab_size, device, float_dtype)
        splits = -(-vocab_size // _TOKENS_PER_SEED)
        count = splits + extra_seeds_to_generate
        seeds = [_sequence_seeds(row, count, extra_entropy or ()) for row in rows if row.draws]
        table = padded(seeds, 0, device, least=count).T.contiguous()
        return cls(
            **fields,
            seed_transpose=table[:splits],
            extra_seed_transpose=table[splits:] if extra_seeds_to_generate else None,
        )


def settings(
    rows: Sequence[Row], metadata: Any, vocab: int, device: torch.device, dtype: torch.dtype
) -> dict[str, Any]:
    """The fields of `SamplingTensors` for `rows`, but for the seeds."""
    reals: dict[str, list[float]] = {}
    flags: dict[str, bool] = {}
    for name, (setting, off, flag) in (_SCORING_TOO | _DRAWING_ONLY).items():
        unit = _CUTOFF_UNIT if setting.endswith("_cutoff") else 1
        reals[name] = [
            getattr(row.params, setting) * unit if row.draws or name in _SCORING_TOO else off
            for row in rows
        ]
        flags[flag] = flags.get(flag, False) or any(value != off for value in reals[name])

    smooth = {i: row.params for i, row in enumerate(rows) if row.params.smoothing_factor != 0}
    miro = {i: row for i, row in enumerate(rows) if row.draws and row.params.mirostat_mode == 2}
    state = metadata.persistent_metadata
    reals |= {
        "dynatemp_exps": [row.params.dynatemp_exponent for row in rows],
        "smoothing_factors": [params.smoothing_factor for params in smooth.values()],
        "smoothing_curves": [params.smoothing_curve for params in smooth.values()],
        "miro_taus": [row.params.mirostat_tau for row in miro.values()],
        "miro_etas": [row.params.mirostat_eta for row in miro.values()],
        "miro_mus": [
            state.get(row.seq_id, "miro_mu", 2 * row.params.mirostat_tau) for row in miro.values()
        ],
    }
    integers = {
        "top_ks": [row.params.top_k if 0 < row.params.top_k < vocab else vocab for row in rows],
        "smoothing_indices": list(smooth),
        "miro_indices": list(miro),
        "seed_indices": [index for index, row in enumerate(rows) if row.draws],
    }
    histories = {
        "prompt_tokens": [row.data.prompt_token_ids if row.draws else [] for row in rows],
        "output_tokens": [row.data.output_token_ids if row.draws else [] for row in rows],
    }
    return {
        **{name: to_device(values, dtype, device) for name, values in reals.items()},
        **{name: to_device(values, torch.int32, device) for name, values in integers.items()},
        **{name: padded(lists, vocab, device) for name, lists in histories.items()},
        **flags,
        "do_top_ks": any(k != vocab for k in integers["top_ks"]),
        "do_quadratic": bool(smooth),
        "do_mirostat": bool(miro),
        "miro_seqids": [row.seq_id for row in miro.values()],
    }


def to_device(values: Any, dtype: torch.dtype, device: torch.device) -> Tensor:
    return torch.as_tensor(values, dtype=dtype, device="cpu").to(device, non_blocking=True)


def padded(
    lists: Sequence[Sequence[int]], pad: int, device: torch.device, least: int = 0
) -> Tensor:
    """i64[len(lists), n], with `n` the longest length or `least`."""
    table = np.full((len(lists), max([least, *map(len, lists)])), pad, dtype=np.int64)
    for row, ids in zip(table, lists, strict=True):
        row[: len(ids)] = ids
    return to_device(table, torch.int64, device)


def _sequence_seeds(row: Row, count: int, entropy: Sequence[int]) -> list[int]:
    if row.params.temperature < GREEDY_BELOW and not row.params.use_beam_search:
        return [0] * count
    source: Any = random
    if row.params.seed is not None:
        source = random.Random(str((row.params.seed, row.length, *entropy, row.seq_id)))
    return [source.randint(-(2**63), 2**63 - 1) or _IN_PLACE_OF_ZERO for _ in range(count)]
