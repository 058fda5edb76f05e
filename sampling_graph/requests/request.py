"""One request: its checks, and what the tables hold of it."""

import dataclasses
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, fields
from functools import cached_property
from itertools import islice
from operator import countOf
from typing import Any, NamedTuple

import numpy as np
from pydantic import BaseModel

from sampling_graph.requests.foreign.values import shown
from sampling_graph.requests.heads import Heads
from sampling_graph.requests.order import (
    OrderStep,
    built_in_beside,
    reordered,
    settings_of,
    stop_ids_of,
)
from sampling_graph.requests.params import SamplingParams
from sampling_graph.requests.tables import NEVER, as_array, size_names
from sampling_graph.stages.parameters import HistoryOf, Parameter, TokenIds
from sampling_graph.stages.watermark import Watermark

# A position of the output, and the ids that may not be drawn there.
Ban = tuple[int, tuple[int, ...]]
NO_BAN: Ban = 0, ()


@dataclass(frozen=True)
class Limits:
    """The arguments of a `Sampler` that bear on its requests."""

    vocab_size: int
    max_requests: int
    max_length: int
    max_logprobs: int
    order: tuple[OrderStep, ...]
    eos_token_ids: tuple[int, ...]
    heads: Heads
    watermark_key: int = dataclasses.field(default=0, repr=False)

    @cached_property
    def params_type(self) -> type[SamplingParams]:
        """It has every setting that some step reads."""
        own = [step.stage for step in self.order if not step.is_built_in]
        return SamplingParams.including(*[stage for stage in own if isinstance(stage, type)])

    @cached_property
    def places(self) -> dict[str, int]:
        return {step.name: place for place, step in enumerate(self.order)}

    @cached_property
    def steps(self) -> dict[str, OrderStep]:
        """Our steps and the user's by name, even those that the order leaves out."""
        return built_in_beside(self.order) | {step.name: step for step in self.order}

    @cached_property
    def always_on(self) -> frozenset[str]:
        return frozenset([name for name, x in self.steps.items() if x.is_used(x.values({}))])

    @cached_property
    def watched(self) -> list[tuple[str, Any, str, Parameter]]:
        """The settings that can turn a step on or that need a check.

        Each has its key in `settings_of`, its value when unset, its step and its declaration.
        """
        derived = settings_of(SamplingParams())
        return [
            (key if (key := f"{name}.{field}") in derived else each.request, each.unset, name, each)
            for name, step in self.steps.items()
            for field, each in step.parameters
            if each.is_setting
            and (each.off is not None or isinstance(each, TokenIds) or not step.is_built_in)
        ]

    def stateful_steps(self, needs: "Needs") -> list[OrderStep]:
        return [self.steps[name] for name in needs.sequence if self.steps[name].is_stateful]

    def stop_ids(self, params: SamplingParams) -> tuple[int, ...]:
        return stop_ids_of(params, self.eos_token_ids)

    def __getstate__(self) -> dict[str, Any]:
        return {each.name: getattr(self, each.name) for each in fields(self)}


class Needs(NamedTuple):
    """What a request needs of a step.

    Attributes:
        steps: The names of those that are on.
        sequence: The same in order, with the grammar's step.
        order: All the steps, if it wants them in another order than the `Sampler`'s.
        tracks: What has to be kept up to date in its history.
        sizes: Of its lists.
        max_k: Its top-k, or 0.
    """

    steps: frozenset[str] = frozenset()
    sequence: tuple[str, ...] = ()
    order: tuple[OrderStep, ...] | None = None
    tracks: frozenset[str] = frozenset()
    sizes: Mapping[str, int] = {}
    max_k: int = 0
    has_min_keep: bool = False


@dataclass
class Request:
    """What the host knows of a live request.

    Attributes:
        has_own_seed: Whether this process chose the seed, so that other ranks have another.
        earlier_draws: The position of the noise at the start of its output, which earlier turns
            and `add(position=)` move on.
        bans: What `rewind` has banned at each position of the output.
    """

    params: SamplingParams
    prompt_ids: np.ndarray
    needs: Needs
    slot: int
    seed: int
    has_own_seed: bool
    forks: int = 0
    is_fork: bool = False
    earlier_draws: int = 0
    bans: Mapping[int, tuple[int, ...]] = dataclasses.field(default_factory=dict)

    @property
    def latest_ban(self) -> Ban:
        """The ban at the latest position, which is the only one that the tables hold.

        An earlier ban applies again only if `rewind` goes back to it.
        """
        return max(self.bans.items(), default=NO_BAN)

    def logprobs(self, limits: Limits) -> int:
        """How many of the likeliest tokens it wants, or -1 if it wants no logprobs at all."""
        asked = self.params.logprobs
        return -1 if asked is None else limits.vocab_size if asked == -1 else asked

    def counters(
        self, limits: Limits, length: int, prompt_length: int, distinct: int, stop_length: int
    ) -> dict[str, int]:
        """The values of the tables' counters. The lengths leave out the prompt's placeholders."""
        return {
            "seed": self.seed,
            "length": length,
            "prompt_length": prompt_length,
            "noise_origin": prompt_length - self.earlier_draws,
            "max_length": limits.max_length - len(self.prompt_ids) + prompt_length,
            "max_tokens": NEVER if self.params.max_tokens is None else self.params.max_tokens,
            "stop_length": stop_length,
            "distinct": distinct,
        }


def encode(
    params: SamplingParams, limits: Limits, state: Mapping[str, float] | None, ban: Ban = NO_BAN
) -> tuple[Needs, dict[str, Any], dict[str, np.ndarray]]:
    """The needs of `params`, and its numbers and lists by name. `state` is a saved one."""
    settings = settings_of(params, "greedy" in limits.places, limits.eos_token_ids)
    settings["rewind-ban.position"], settings["rewind-ban.token_ids"] = ban
    settings[f"{Watermark.step}.key"] = limits.watermark_key
    steps = _steps_in_use(settings, limits)
    for name in (state or {}).keys() - {"seed"}:
        if name not in steps or not limits.steps[name].is_stateful:
            raise ValueError(
                f"The saved state has {shown(name)}, but the request has no such stage."
            )
    numbers: dict[str, Any] = {}
    lists, tracks = {}, {"breaks"} if "dry" in steps else set()
    if stops := settings["min_tokens.stop_ids"]:
        lists["stops"] = np.array(sorted(set(stops)), np.int32)
        tracks.add("stops")
    for step in map(limits.steps.__getitem__, steps):
        values = step.values(settings)
        for key, parameter in step.parameters:
            if key in values and parameter.axes == 0:
                numbers[f"{step.name}.{key}"] = values[key]
            elif key in values:
                # A user's stage may reduce over a list, which torch refuses for an empty one.
                shape = parameter.axes, parameter.dtype, 0 if step.is_built_in else 2
                lists[f"{step.name}.{key}"] = as_array(values[key], *shape)
            elif isinstance(parameter, HistoryOf) and parameter.tracks:
                tracks.add(parameter.tracks)
        if step.is_stateful:
            if state is not None and step.name not in state:
                raise ValueError(f"The saved state must have {step.name!r}, but lacks it.")
            numbers[step.state_name] = (
                step.initial_state(values) if state is None else state[step.name]
            )
    if "penalties" not in steps:
        tracks.discard("counts")
    sizes = {
        k: n
        for x, each in lists.items()
        for k, n in zip(size_names(x, each.ndim), each.shape, strict=True)
    }
    facts = frozenset(tracks), sizes, numbers.get("top_k.k", 0), params.min_keep > 1
    sequence, order = _order_of(params, steps, limits)
    return Needs(steps, sequence, order, *facts), numbers, lists


def _steps_in_use(settings: Mapping[str, Any], limits: Limits) -> frozenset[str]:
    steps = set(limits.always_on)
    for key, unset, name, parameter in limits.watched:
        if (value := settings.get(key)) != unset and value is not None:
            _check_value(parameter, value, limits.steps[name].is_built_in, limits.vocab_size)
            if parameter.off is not None and parameter.is_on(value):
                steps.add(name)
    if missing := sorted(steps.difference(limits.places)):
        raise ValueError(
            f"params needs the step {missing[0]!r}, but the order is {', '.join(limits.places)}."
        )
    return frozenset(steps)


def _order_of(
    params: SamplingParams, steps: frozenset[str], limits: Limits
) -> tuple[tuple[str, ...], tuple[OrderStep, ...] | None]:
    """`Needs.sequence` and `Needs.order`."""
    names = steps | {"grammar"} if "grammar" in limits.places else steps
    usual = tuple(sorted(names, key=limits.places.__getitem__))
    if not params.order:
        return usual, None
    order = reordered(limits.order, params.order)
    own = tuple([step.name for step in order if step.name in names])
    return own, None if own == usual else order


def token_array(
    name: str, token_ids: Any, limits: Limits, has_placeholders: bool, most: int | None = None
) -> np.ndarray:
    """As int64. It reads no further than one token past `most`, by default `max_length`."""
    most = (most or limits.max_length) + 1
    low, high = (-(2**63), 2**63) if has_placeholders else (0, limits.vocab_size)
    if not issubclass(type(token_ids), Iterable) or getattr(token_ids, "ndim", 1) == 0:
        raise TypeError(f"{name} must be a list of ids, but got {shown(token_ids)}.")
    is_array = hasattr(token_ids, "tolist") and hasattr(token_ids, "__getitem__")
    listed = token_ids[:most].tolist() if is_array else list(islice(token_ids, most))
    if countOf(map(type, listed), int) == len(listed):
        with suppress(OverflowError):
            tokens = np.fromiter(listed, np.int64, len(listed))
            if has_placeholders or not listed or tokens.view(np.uint64).max() < high:
                return tokens
    for index, token in enumerate(listed):
        if type(token) is not int and getattr(token, "ndim", None) == 0:
            token = listed[index] = token.item()
        if type(token) is not int or not low <= token < high:
            span = "" if has_placeholders else f" in [0, {high})"
            raise ValueError(f"{name} must be a flat list of ids{span}, but holds {shown(token)}.")
    return np.array(listed, np.int64)


def real_tokens(prompt: np.ndarray, limits: Limits) -> np.ndarray:
    """Without the placeholders, which are the ids outside the vocabulary."""
    return prompt[prompt.view(np.uint64) < limits.vocab_size]


def stop_length(output: np.ndarray, stop_ids: Sequence[int]) -> int:
    """The length of `output` up to its first stop token, or 0."""
    stops = np.isin(output, stop_ids).nonzero()[0] if len(output) else output
    return int(stops[0]) + 1 if len(stops) else 0


def checked_params(params: SamplingParams, limits: Limits) -> SamplingParams:
    """A checked copy. The caller can still change the dict of biases, so that is checked again."""
    check_params(params, limits)
    biases = params.logit_bias and SamplingParams(logit_bias=params.logit_bias).logit_bias
    return BaseModel.model_copy(params, update={"logit_bias": biases or {}})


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
    if not is_built_in:
        parameter.check(value)
    if isinstance(parameter, TokenIds):
        for token in (token for each in value for token in each) if parameter.axes == 2 else value:
            if not 0 <= token < vocab:
                raise ValueError(
                    f"{parameter.request} must hold ids in [0, {vocab}), but holds {token}."
                )
