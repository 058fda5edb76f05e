"""One request: its checks, and what the tables hold of it."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import Any, NamedTuple

import numpy as np

from sampling_graph.requests.params import SamplingParams
from sampling_graph.requests.steps import STEPS, Step, settings_of
from sampling_graph.requests.tables import as_array, size_names
from sampling_graph.stages.base import state_field
from sampling_graph.stages.parameters import HistoryOf, Parameter, TokenIds


@dataclass(frozen=True)
class Limits:
    """The arguments of a `Sampler` that bear on its requests."""

    vocab_size: int
    max_requests: int
    max_length: int
    max_logprobs: int
    order: tuple[Step, ...]
    eos_token_ids: tuple[int, ...]

    @cached_property
    def params_type(self) -> type[SamplingParams]:
        """It has every setting that some step reads."""
        return SamplingParams.including(*[x.stage for x in self.order if isinstance(x.stage, type)])


class Needs(NamedTuple):
    """What a request needs of a step.

    Attributes:
        steps: Their names.
        tracks: What has to be kept up to date in its history.
        sizes: Of its lists.
        max_k: Its top-k, or 0.
        reads_history: Whether the work of a step may grow with its length.
    """

    steps: frozenset[str]
    tracks: frozenset[str]
    sizes: dict[str, int]
    max_k: int
    reads_history: bool


@dataclass
class Request:
    """What the host knows of a live request.

    Attributes:
        length: An upper bound, since an invalid row or a rejected draft adds no token.
        distinct: An upper bound on the distinct tokens that the penalties have counted.
        room: The length that its history has room for.
        has_own_seed: Whether this process chose the seed, so that other ranks have another.
    """

    params: SamplingParams
    prompt_ids: list[int]
    needs: Needs
    slot: int
    seed: int
    length: int
    distinct: int
    has_own_seed: bool
    room: int = 0
    forks: int = 0


def encode(
    params: SamplingParams, limits: Limits, state: Mapping[str, float]
) -> tuple[Needs, dict[str, Any], dict[str, np.ndarray]]:
    """Check `params`. Returns its needs, and its numbers and lists by name."""
    _check(params, limits)
    order = {step.name: step for step in limits.order}
    settings = settings_of(params, "greedy" in order, limits.eos_token_ids)
    steps, numbers, lists = set(), {}, {}
    tracks: set[str] = set()
    sizes: dict[str, int] = {}
    reads_history = False
    for step in (STEPS | order).values():
        values = step.values(settings)
        if is_used := step.is_used(values):
            steps.add(step.name)
        for field, parameter in step.parameters:
            name = f"{step.name}.{field}"
            if isinstance(parameter, HistoryOf) and is_used:
                tracks |= {parameter.tracks} if parameter.tracks else set()
                reads_history = True
            elif field in values:
                _check_value(parameter, values[field], step.name in STEPS, limits.vocab_size)
                if parameter.axes == 0:
                    numbers[name] = values[field]
                elif is_used:
                    lists[name] = as_array(values[field], parameter.axes, parameter.dtype)
                    sizes |= zip(size_names(name, parameter.axes), lists[name].shape, strict=True)
        if step.is_stateful and is_used:
            initial = state[step.name] if step.name in state else step.initial_state(values)
            numbers[f"{step.name}.{state_field(step.stage)}"] = initial
    if missing := sorted(steps.difference(order)):
        raise ValueError(
            f"params needs the step {missing[0]!r}, but the order is {', '.join(order)}."
        )
    tracks |= {"breaks"} if "dry" in steps else set()
    needs = Needs(frozenset(steps), frozenset(tracks), sizes, numbers["top_k.k"], reads_history)
    return needs, numbers, lists


def token_list(name: str, token_ids: Any, limits: Limits) -> list[int]:
    """It reads no further than one token past `max_length`."""
    vocab, most = limits.vocab_size, limits.max_length + 1
    is_array = hasattr(token_ids, "tolist") and hasattr(token_ids, "__getitem__")
    listed = token_ids[:most].tolist() if is_array else list(islice(token_ids, most))
    for token in listed:
        if type(token) is not int or not 0 <= token < vocab:
            raise ValueError(
                f"{name} must be a flat list of ids in [0, {vocab}), but holds {token!r:.40}."
            )
    return listed


def _check(params: SamplingParams, limits: Limits) -> None:
    if not isinstance(params, SamplingParams):
        raise TypeError(f"params must be SamplingParams, but got {type(params).__name__}.")
    if type(params) is not SamplingParams:
        for name in (
            params.model_dump(exclude_defaults=True).keys() - limits.params_type.model_fields
        ):
            raise ValueError(
                f"params.{name} is set, but no stage of this Sampler reads it. Pass the class of "
                "its stage in Sampler(stages=[...]). Give a field of your own exclude=True."
            )
    for name in ("logprobs", "prompt_logprobs"):
        n = getattr(params, name) or 0
        if (limits.vocab_size if n == -1 else n) > limits.max_logprobs:
            raise ValueError(
                f"{name} must be at most max_logprobs, {limits.max_logprobs}, but got "
                f"{n}{', which is all tokens' * (n == -1)}."
            )


def _check_value(parameter: Parameter, value: Any, is_built_in: bool, vocab: int) -> None:
    """`SamplingParams` has checked a built-in setting, but for the size of the vocabulary."""
    if not is_built_in and value != parameter.unset:
        parameter.check(value)
    if isinstance(parameter, TokenIds):
        for token in (token for each in value for token in each) if parameter.axes == 2 else value:
            if not 0 <= token < vocab:
                raise ValueError(
                    f"{parameter.request} must hold ids in [0, {vocab}), but holds {token}."
                )
