"""Plain stand-ins for Aphrodite 0.5.2's metadata, and how a batch maps to rows of logits."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import torch
from torch import Tensor

import sampling_graph as sg
from sampling_graph.compat._checks import check_int
from sampling_graph.stages import Real

_CUTOFF_HINT = "It is in units of 1e-4: 3 means 0.0003."


@dataclass(frozen=True, kw_only=True)
class SamplingParams:
    """The settings that the adapter reads. `eta_cutoff` and `epsilon_cutoff` are in 1e-4."""

    best_of: int = 1
    use_beam_search: bool = False
    seed: int | None = None
    logprobs: int | None = None
    prompt_logprobs: int | None = None
    presence_penalty: float = 0.0
    frequency_penalty: float = 0.0
    repetition_penalty: float = 1.0
    temperature: float = 1.0
    dynatemp_min: float = 0.0
    dynatemp_max: float = 0.0
    dynatemp_exponent: float = 1.0
    top_k: int = -1
    top_p: float = 1.0
    top_a: float = 0.0
    min_p: float = 0.0
    tfs: float = 1.0
    eta_cutoff: float = 0.0
    epsilon_cutoff: float = 0.0
    typical_p: float = 1.0
    smoothing_factor: float = 0.0
    smoothing_curve: float = 1.0
    custom_token_bans: Sequence[int] = ()
    mirostat_mode: int = 0
    mirostat_tau: float = 0.0
    mirostat_eta: float = 0.0

    def __post_init__(self) -> None:
        shared = dict(vars(self))
        del shared["use_beam_search"]
        check_int("best_of", shared.pop("best_of"), low=1)
        for name in ("eta_cutoff", "epsilon_cutoff"):
            Real(name, 0, 1000, hint=_CUTOFF_HINT).check(shared.pop(name))
        for name in ("logprobs", "prompt_logprobs"):
            check_int(name, shared.pop(name) or 0)
        if self.mirostat_mode not in (0, 2):
            raise ValueError(f"mirostat_mode must be 0 or 2, but got {self.mirostat_mode!r}.")
        sg.SamplingParams(**shared)


@dataclass
class SequenceData:
    """The tokens of one sequence so far."""

    prompt_token_ids: list[int]
    output_token_ids: list[int] = field(default_factory=list)


class PersistentMetadata:
    """The state that comes in: a dict for each sequence id."""

    def __init__(self, metadata: Mapping[int, Mapping[str, Any]] | None = None) -> None:
        self._by_sequence = metadata or {}

    def get(self, seq_id: int, key: str, default: Any = None) -> Any:
        return (
            self._by_sequence[seq_id].get(key, default) if seq_id in self._by_sequence else default
        )


class OutputMetadata:
    """The state that goes out: a dict for each sample, as one sequence can fork into several."""

    def __init__(self) -> None:
        self._by_sample: dict[tuple[int, int], dict[str, Any]] = {}

    def add(self, seq_id: int, sample_id: int, key: str, val: Any) -> None:
        self._by_sample[seq_id, sample_id] = self.get(seq_id, sample_id) | {key: val}

    def get(self, seq_id: int, sample_id: int) -> dict[str, Any]:
        return self._by_sample.get((seq_id, sample_id), {})


@dataclass
class SamplingMetadata:
    """One step's batch. The first `len(prompt_lens)` groups are reading their prompts.

    `selected_token_indices` defaults to the rows of a model that ran on those prompts end to end,
    and then on one token of each other sequence. `categorized_sample_indices` and `generators`
    only hold their places in the engine's signature: the params say all that they do.
    """

    seq_groups: Sequence[tuple[Sequence[int], SamplingParams]] | None
    seq_data: Mapping[int, SequenceData] | None
    prompt_lens: Sequence[int] | None = None
    selected_token_indices: Tensor | None = None
    categorized_sample_indices: Mapping[Any, Tensor] | None = None
    generators: Sequence[torch.Generator] | None = None
    perform_sampling: bool = True
    persistent_metadata: PersistentMetadata = field(default_factory=PersistentMetadata)
    output_metadata: OutputMetadata = field(default_factory=OutputMetadata)

    def __post_init__(self) -> None:
        if self.selected_token_indices is None:
            indices = [row.model_row for row in rows_of(self)]
            self.selected_token_indices = torch.tensor(indices, dtype=torch.int64)

    @property
    def num_prompts(self) -> int:
        return len(self.prompt_lens or ())


class Row(NamedTuple):
    """A row of logits. It scores the prompt token `target`, or draws if that is None."""

    group: int
    seq_id: int
    params: Any
    data: Any
    model_row: int
    is_prompt: bool
    target: int | None = None

    @property
    def draws(self) -> bool:
        return self.target is None

    @property
    def length(self) -> int:
        return len(self.data.prompt_token_ids) + len(self.data.output_token_ids)


def rows_of(metadata: Any) -> list[Row]:
    """The rows of logits that the engine's metadata, or ours, stands for."""
    groups, prompt_lens = metadata.seq_groups or (), metadata.prompt_lens or ()
    if len(prompt_lens) > len(groups):
        raise ValueError(
            f"prompt_lens must have at most one length for each of the {len(groups)} seq_groups, "
            f"but has {len(prompt_lens)}."
        )
    rows, model_row = [], 0
    for group, (seq_ids, params) in enumerate(groups):
        is_prompt = group < len(prompt_lens)
        if is_prompt and len(seq_ids) != 1:
            raise ValueError(
                f"seq_groups[{group}] is a prompt, so it must have one sequence, "
                f"but has {list(seq_ids)}."
            )
        for seq_id in seq_ids:
            if seq_id not in (metadata.seq_data or {}):
                raise ValueError(f"seq_data must hold every id in seq_groups, but lacks {seq_id}.")
            row = Row(group, seq_id, params, metadata.seq_data[seq_id], model_row, is_prompt)
            if is_prompt:
                check_int(f"prompt_lens[{group}]", prompt_lens[group], low=1, high=row.length)
                rows += _scoring_rows(row, prompt_lens[group])
                model_row += prompt_lens[group] - 1
            rows.append(row._replace(model_row=model_row))
            model_row += 1
    return rows


def _scoring_rows(first: Row, prompt_len: int) -> list[Row]:
    if first.params.prompt_logprobs is None:
        return []
    # A sequence that was preempted reads its output again, as part of its prompt.
    tokens = [*first.data.prompt_token_ids, *first.data.output_token_ids]
    targets = enumerate(tokens[1:prompt_len], start=first.model_row)
    return [first._replace(model_row=model_row, target=target) for model_row, target in targets]
