"""One request: its checks, and what the tables hold of it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import islice
from typing import Any, NamedTuple

import numpy as np

from sampling_graph.requests.params import SamplingParams
from sampling_graph.requests.steps import STEPS, Step, reordered, settings_of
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

    @property
    def params_type(self) -> type[SamplingParams]:
        """It has every setting that some step reads."""
        return SamplingParams.including(*[x.stage for x in self.order if isinstance(x.stage, type)])


class Needs(NamedTuple):
    """What a request needs of a step.

    Attributes:
        steps: Their names.
        order: All the steps, if it wants them in another order than the `Sampler`'s.
        tracks: What has to be kept up to date in its history.
        sizes: Of its lists.
        max_k: Its top-k, or 0.
        reads_history: Whether the work of a step may grow with its length.
    """

    steps: frozenset[str]
    order: tuple[Step, ...] | None
    tracks: frozenset[str]
    sizes: dict[str, int]
    max_k: int
    reads_history: bool


@dataclass
class Request:
    """What the host knows of a live request.

    Attributes:
        stop_ids: Sorted, with the end-of-text tokens unless it ignores them.
        max_length: The most tokens in its history, which leaves out the placeholders of its prompt.
        length: An upper bound, since an invalid row or a rejected draft adds no token.
        distinct: An upper bound on the distinct tokens that the penalties have counted.
        unchecked: An upper bound on the tokens that have not been searched for a stop token.
        room: The length that its history has room for.
        has_own_seed: Whether this process chose the seed, so that other ranks have another.
        is_replayed: Whether a CUDA graph may add tokens to it, unseen by the host.
    """

    params: SamplingParams
    prompt_ids: list[int]
    needs: Needs
    stop_ids: np.ndarray
    max_length: int
    slot: int
    seed: int
    length: int
    distinct: int
    unchecked: int
    has_own_seed: bool
    room: int = 0
    forks: int = 0
    is_fork: bool = False
    is_replayed: bool = False


def encode(
    params: SamplingParams, limits: Limits, state: Mapping[str, float] | None
) -> tuple[Needs, dict[str, Any], dict[str, np.ndarray]]:
    """The needs of `params`, and its numbers and lists by name. `state` is a saved one."""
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
            if state is not None and step.name not in state:
                raise ValueError(f"The saved state must have {step.name!r}, but lacks it.")
            initial = step.initial_state(values) if state is None else state[step.name]
            numbers[f"{step.name}.{state_field(step.stage)}"] = initial
    if missing := sorted(steps.difference(order)):
        raise ValueError(
            f"params needs the step {missing[0]!r}, but the order is {', '.join(order)}."
        )
    for name in (state or {}).keys() - {"seed", *[x for x in steps if order[x].is_stateful]}:
        raise ValueError(f"The saved state has {name!r}, but the request has no such stage.")
    tracks |= {"breaks"} if "dry" in steps else set()
    own = reordered(limits.order, params.order) if params.order else limits.order
    used = [
        [step for step in each if step.name in steps | {"grammar"}] for each in (own, limits.order)
    ]
    facts = frozenset(tracks), sizes, numbers["top_k.k"], reads_history
    needs = Needs(frozenset(steps), None if used[0] == used[1] else own, *facts)
    return needs, numbers, lists


def token_list(name: str, token_ids: Any, limits: Limits, has_placeholders: bool) -> list[int]:
    """It reads no further than one token past `max_length`."""
    most = limits.max_length + 1
    low, high = (-(2**63), 2**63) if has_placeholders else (0, limits.vocab_size)
    if not issubclass(type(token_ids), Iterable) or getattr(token_ids, "ndim", 1) == 0:
        raise TypeError(f"{name} must be a list of ids, but got {token_ids!r:.40}.")
    is_array = hasattr(token_ids, "tolist") and hasattr(token_ids, "__getitem__")
    listed = token_ids[:most].tolist() if is_array else list(islice(token_ids, most))
    for index, token in enumerate(listed):
        if type(token) is not int and getattr(token, "ndim", None) == 0:
            token = listed[index] = token.item()
        if type(token) is not int or not low <= token < high:
            span = "" if has_placeholders else f" in [0, {high})"
            raise ValueError(f"{name} must be a flat list of ids{span}, but holds {token!r:.40}.")
    return listed


def check_params(params: SamplingParams, limits: Limits) -> None:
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
                f"{n}{', which is all tokens' * (n == -1)}. Sampler(max_logprobs=-1) lifts that."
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
