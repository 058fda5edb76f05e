"""The steps of a `Sampler`: their orders, and the values that a request gives to each."""

from collections.abc import Mapping, Sequence
from dataclasses import is_dataclass
from functools import lru_cache
from typing import Any, NamedTuple

import torch

from sampling_graph.requests.foreign.translation import BAN
from sampling_graph.requests.foreign.values import shown
from sampling_graph.requests.params import SamplingParams
from sampling_graph.stages import central, constraints, history, ranked, redraw, shaping, stateful
from sampling_graph.stages import truncation as floors
from sampling_graph.stages.base import Stage, StatefulStage, state_field
from sampling_graph.stages.parameters import Parameter, PerToken
from sampling_graph.stages.watermark import Watermark, checked_key


class OrderStep(NamedTuple):
    """A class of stage, whose values come from each request; or a stage that serves every row.

    `constants` are the fields of that class that have no declaration, by name.
    """

    name: str
    stage: Any
    constants: tuple[tuple[str, Any], ...] = ()

    # An instance of a stage need not be hashable, and may hold tensors, which do not compare.
    def __hash__(self) -> int:
        return id(self.stage)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, OrderStep) or self.stage is not other.stage:
            return False
        return (self.name, self.constants) == (other.name, other.constants)

    @property
    def parameters(self) -> tuple[tuple[str, Parameter], ...]:
        return getattr(self.stage, "declared", ()) if isinstance(self.stage, type) else ()

    @property
    def is_built_in(self) -> bool:
        return self == STEPS.get(self.name) or self.stage is Watermark

    @property
    def is_stateful(self) -> bool:
        return isinstance(self.stage, type) and issubclass(self.stage, StatefulStage)

    @property
    def state_name(self) -> str:
        """The column that holds the state of a stateful step."""
        return f"{self.name}.{state_field(self.stage)}"

    @property
    def trail(self) -> str:
        """The array that holds its state before each token. A request has one of ours at most."""
        return "trail" if self.is_built_in else f"{self.name}.trail"

    def values(self, settings: Mapping[str, Any]) -> dict[str, Any]:
        """For each field that a request sets. `settings` may name one as `step.field`."""
        values = {}
        for field, parameter in self.parameters:
            if parameter.is_setting:
                value = settings.get(f"{self.name}.{field}", settings.get(parameter.request))
                values[field] = parameter.unset if value is None else value
        return values

    def is_used(self, values: Mapping[str, Any]) -> bool:
        """A step that has no off value is always used, unless it waits for a tensor of the call."""
        switches = [(field, each) for field, each in self.parameters if each.off is not None]
        if not switches:
            return not any(isinstance(each, PerToken) for _, each in self.parameters)
        return any(each.is_on(values[field]) for field, each in switches)

    def initial_state(self, values: Mapping[str, Any]) -> float:
        numbers = [field for field, each in self.parameters if each.is_number_setting]
        return _initial_state(self.stage, *[(field, values[field]) for field in numbers])


@lru_cache(maxsize=256)
def _initial_state(stage: Any, *numbers: tuple[str, float]) -> float:
    row, declared = torch.zeros(1, 1, device="cpu"), dict(stage.declared)
    return float(stage.initial_state(**{x: declared[x].resolve(y, row, 1) for x, y in numbers}))


_FAMILIES = central, constraints, floors, history, ranked, redraw, shaping, stateful
STEPS = {
    stage.step: OrderStep(stage.step, stage)
    for family in _FAMILIES
    for stage in vars(family).values()
    if is_dataclass(stage) and isinstance(stage, type) and issubclass(stage, Stage)
    if stage.__module__ == family.__name__
}
# A `Sampler` knows its vocabulary, so it needs no `VocabLimit`. The temperature can stand at
# several places in an order, and each place needs a name.
del STEPS[constraints.VocabLimit.step]
STEPS |= {
    "late_temperature": OrderStep("late_temperature", shaping.Temperature),
    "late_dynamic_temperature": OrderStep("late_dynamic_temperature", shaping.DynamicTemperature),
    "greedy": OrderStep("greedy", shaping.Temperature),
}

_MASKS = "grammar allowed_tokens banned_tokens bad_words min_tokens"
_BIASES = "logit_bias sequence_bias"
_EARLY = "temperature dynamic_temperature"
_LATE = "late_temperature late_dynamic_temperature"
_LAST = "mirostat mirostat_v1 adaptive_p repetition_aware"

# A stage that an engine lacks stands beside those most like it, here or by its own `follows`.
PRESETS = {
    "vllm": f"""guidance {_MASKS} no_repeat_ngram {_BIASES} dry penalties {_EARLY} top_n_sigma min_p
        top_h top_k top_p top_a tail_free eta epsilon typical smoothing xtc {_LATE} skew {_LAST}""",
    "transformers": f"""guidance {_BIASES} dry penalties no_repeat_ngram {_MASKS} {_EARLY}
        top_n_sigma top_h top_k top_p min_p typical epsilon eta top_a tail_free smoothing xtc
        {_LATE} skew {_LAST}""",
    "llama.cpp": f"""guidance {_MASKS} no_repeat_ngram {_BIASES} penalties dry top_n_sigma top_h
        top_k tail_free typical top_p min_p top_a eta epsilon xtc smoothing {_EARLY} {_LATE} skew
        {_LAST}""",
    "aphrodite": f"""guidance {_MASKS} {_BIASES} dry penalties no_repeat_ngram {_EARLY} top_n_sigma
        top_h top_a tail_free eta epsilon typical smoothing xtc {_LATE} min_p greedy skew top_k
        top_p {_LAST}""",
}


def resolve_order(order: str | Sequence[Any], stages: Sequence[Any] = ()) -> tuple[OrderStep, ...]:
    """The steps of a preset or of the caller's own list, with the caller's `stages` among them."""
    if not isinstance(order, str) and (preset := _preset_in(order)):
        at, names = order.index(preset), [step.name for step in resolve_order(preset)]
        order = [
            *order[:at],
            *[x for x in names if x not in (*order, "rewind-ban")],
            *order[at + 1 :],
        ]
    listed = [] if isinstance(order, str) else [each for each in order if not isinstance(each, str)]
    own = [*map(_step_of, [*stages, *listed])]
    steps = built_in_beside(own)
    ours = set(steps)
    for step in own:
        if steps.setdefault(step.name, step).stage is not step.stage:
            raise ValueError(
                f"Each step must have a name of its own, but {step.name!r} is taken. Rename the "
                "function or the class, or set `step` in the class."
            )
    if isinstance(order, str):
        if order not in PRESETS:
            raise ValueError(
                f"order must be one of {', '.join(PRESETS)}, or a list of steps, but got "
                f"{shown(order)}."
            )
        names = [name for name in PRESETS[order].split() if name in ours]
        others = [name for name in steps if name != "greedy"]
    else:
        names = [each if isinstance(each, str) else _step_of(each).name for each in order]
        others = [name for name in steps if name not in ours or name == "rewind-ban"]
        _check_names(names, steps)
        if "temperature" not in names:
            raise ValueError(f"order must have the step 'temperature', but is {names}.")
    for name in reversed([each for each in others if each not in names]):
        follows = getattr(steps[name].stage, "follows", Stage.follows)
        if follows is not None and follows not in names:
            raise ValueError(
                f"order must have the step {name!r}, or {follows!r} for it to follow, but is "
                f"{', '.join(names)}."
            )
        names.insert(0 if follows is None else names.index(follows) + 1, name)
    return tuple(steps[name] for name in names)


def watermark_of(given: Watermark | int | None) -> tuple[tuple[OrderStep, ...], int]:
    """The step that ends the order of a `Sampler` with this watermark, if any, and the key."""
    if given is None:
        return (), 0
    own = given if isinstance(given, Watermark) else Watermark(None, given)
    if own.enabled is not True:
        raise ValueError(
            "watermark must leave enabled unset. A request's watermark=False opts out."
        )
    constants = ("scheme", own.scheme), ("context_width", own.context_width)
    return (OrderStep(Watermark.step, Watermark, constants),), checked_key(own.key)


def built_in_beside(steps: Sequence[OrderStep]) -> dict[str, OrderStep]:
    """Our steps by name, but for the redraw if a user's stage already has one of its names."""
    own = [step for step in steps if not step.is_built_in]
    names = {name for x in own for name in (x.name, *[each.request for _, each in x.parameters])}
    is_taken = not names.isdisjoint(["repetition_aware", "ras_window", "ras_repeats"])
    return {x: step for x, step in STEPS.items() if not (is_taken and x == "repetition_aware")}


def reordered(
    order: tuple[OrderStep, ...], wanted: str | Sequence[str] | None
) -> tuple[OrderStep, ...]:
    """`order`, with the steps that a request names swapped among their places into its order."""
    if isinstance(wanted, str):
        wanted = [step.name for step in resolve_order(wanted)]
    steps = {step.name: step for step in order if step.stage is not Watermark}
    _check_names(wanted := wanted or (), steps | STEPS)
    moved = iter([steps[name] for name in wanted if name in steps])
    return tuple(next(moved) if step.name in wanted else step for step in order)


def _preset_in(order: Sequence[Any]) -> str | None:
    return next((each for each in order if isinstance(each, str) and each in PRESETS), None)


def _step_of(stage: Any) -> OrderStep:
    if not callable(stage) or (isinstance(stage, type) and not issubclass(stage, Stage)):
        raise TypeError(
            "Each of stages must be a subclass of Stage, a stage, or a function from logits to "
            f"logits, but got {stage!r}."
        )
    if stage is Watermark or isinstance(stage, Watermark):
        raise TypeError(
            "A Watermark must be given as Sampler(watermark=...), not among the stages."
        )
    if isinstance(stage, StatefulStage):
        raise TypeError(f"A stage with state must be given as its class, but got {stage!r}.")
    name = getattr(stage, "step", None) or getattr(stage, "__name__", type(stage).__name__)
    return OrderStep(name, stage)


def _check_names(names: Sequence[str], steps: Mapping[str, OrderStep]) -> None:
    for index, name in enumerate(names):
        if name not in steps or name in names[:index]:
            raise ValueError(
                f"order must name each step at most once, out of {', '.join(steps)}, "
                f"but order[{index}] is {shown(name)}."
            )


def settings_of(
    params: SamplingParams, has_greedy_step: bool = False, eos_token_ids: Sequence[int] = ()
) -> dict[str, Any]:
    """The fields of `params`, and the values of the steps that depend on several of them."""
    is_cold = params.is_greedy and not has_greedy_step
    t = 0.0 if is_cold else 1.0 if params.is_greedy or params.is_dynamic else params.temperature
    used, unused = ("late_", "") if params.temperature_last else ("", "late_")
    return vars(params) | {
        f"{used}temperature.t": t,
        f"{unused}temperature.t": 1.0,
        f"{unused}dynamic_temperature.low": 0.0,
        f"{unused}dynamic_temperature.high": 0.0,
        "greedy.t": 0.0 if params.is_greedy and has_greedy_step else 1.0,
        "top_k.k": max(params.top_k, params.min_keep) if params.top_k > 0 else 0,
        "mirostat.tau": params.mirostat_tau if params.mirostat_mode == 2 else -1.0,
        "mirostat_v1.tau": params.mirostat_tau if params.mirostat_mode == 1 else -1.0,
        "min_tokens.stop_ids": stop_ids_of(params, eos_token_ids),
        "rewind-ban.position": 0,
        "rewind-ban.token_ids": (),
        "logit_bias.token_ids": tuple(params.logit_bias),
        "logit_bias.biases": [_or_ban(bias) for bias in params.logit_bias.values()],
        "sequence_bias.sequences": tuple([x for x, _ in params.sequence_bias]),
        "sequence_bias.biases": [_or_ban(bias) for _, bias in params.sequence_bias],
    }


def stop_ids_of(params: SamplingParams, eos_token_ids: Sequence[int]) -> tuple[int, ...]:
    return *params.stop_token_ids, *(() if params.ignore_eos else eos_token_ids)


def _or_ban(bias: float) -> float:
    """A token with a finite bias could be revived, as by a high temperature or adaptive-p."""
    return -torch.inf if bias <= BAN else bias
