"""What a stage is, and how it is applied."""

import re
import zlib
from collections.abc import Callable, Iterator
from dataclasses import MISSING, Field, dataclass, field, replace
from typing import Annotated, Any, ClassVar, Literal, NamedTuple, Self, get_type_hints

import torch
from torch import Tensor

from sampling_graph.arguments import check_logits
from sampling_graph.axes import Axes, has_more_axes
from sampling_graph.backends import hold
from sampling_graph.core.candidates import Candidates
from sampling_graph.numerics import noise
from sampling_graph.program import calls
from sampling_graph.stages.parameters import Integer, Parameter, Real, State
from sampling_graph.stages.pytrees import register_dataclass
from sampling_graph.torch_internals import constant

LogitsFunction = Callable[[Tensor], Tensor]

# How a stage bears on the others, which `pipeline.py` sees to.
#   constraint: It may drop any token, even the last. So may any stage that says nothing else.
#   penalty:    It moves logits, as guidance does too, and drops none.
#   filter:     It cuts or reshapes the distribution, as a temperature does too.
#   yielding:   It forces or forbids tokens, unless the row would end up with none.
#   redraw:     It needs the row without the filters.
#   draw:       It picks the token, so it comes last, and reports describe the row before it.
Role = Literal["constraint", "penalty", "filter", "yielding", "redraw", "draw"]


def _declarations(cls: type) -> Iterator[tuple[str, Parameter]]:
    for name, hint in get_type_hints(cls, None, {"Tensor": Tensor}, include_extras=True).items():
        default = getattr(cls, name, None)
        default = default.default if isinstance(default, Field) else default
        for each in getattr(hint, "__metadata__", ()):
            if isinstance(each, Parameter):
                yield name, each.of_field(name, None if default is MISSING else default)


class Stage:
    """A step from logits to logits, with `-inf` for a dropped token.

    A subclass is a frozen dataclass that declares its parameters and implements `narrow`. It is a
    pytree of its fields. Calling it gives its plain meaning.

    Attributes:
        step: Its name in the order of a `Sampler`. By default, its class's name in snake case.
        follows: The step that it comes after, in an order that does not name it. None is first.
        is_random: Whether it calls `Candidates.uniform`.
        declared: Each field that has a declaration, with that declaration.
    """

    step: ClassVar[str]
    follows: ClassVar[str | None] = "xtc"
    is_random: ClassVar[bool] = False
    declared: ClassVar[tuple[tuple[str, Parameter], ...]] = ()
    _role: ClassVar[Role] = "constraint"
    _is_ours: ClassVar[bool] = False

    def narrow(self, candidates: Candidates, *args: Any, **parameters: Any) -> Candidates:
        """The rule. It gets each declared parameter by name, with a value for each row."""
        raise NotImplementedError(
            f"{type(self).__name__} must implement narrow(self, candidates, ...), with an argument "
            "for each declared parameter. See docs/writing-a-stage.md."
        )

    def __call__(self, logits: Tensor) -> Tensor:
        """f32[batch, ..., vocab]: `logits` after this stage alone, not renormalized."""
        if has_more_axes(logits):
            axes = Axes.of(logits)
            return axes.shaped(axes.stages([self])[0](axes.rows()))
        logits = check_logits("logits", logits)
        keys = logits.new_zeros(logits.shape[0], dtype=torch.int64)
        if self.is_random:
            keys = noise.random_seeds(logits.shape[0], logits.device)
        return calls.run(_stage_alone, logits, self, keys)

    def apply(self, candidates: Candidates) -> "Applied":
        """`narrow` the rows in which this stage is on."""
        values, active, is_nan = {}, None, None
        for name, parameter in type(self).declared:
            if (value := getattr(self, name)) is not None:
                value = parameter.resolve(value, candidates.window.top, candidates.vocab)
                if parameter.literal("off") is not None:
                    active = _either(active, parameter.is_on(value))
                if isinstance(parameter, Real):
                    is_nan = _either(is_nan, value.isnan())
            values[name] = value
        keys = self._noise_keys(candidates.keys) if self.is_random else None
        candidates = replace(candidates, active=active, stage_keys=keys, reads=[])
        return self._run(candidates if is_nan is None else candidates.reject(is_nan), values)

    def with_values(self, change: Callable[[Parameter, Any], Any]) -> Self:
        """A copy with `change(declaration, value)` for each declared parameter that is set."""
        given = [(name, each, getattr(self, name)) for name, each in type(self).declared]
        changes = {name: change(each, value) for name, each, value in given if value is not None}
        return replace(self, **changes) if changes else self  # type: ignore[type-var]

    def _run(self, candidates: Candidates, values: dict[str, Any]) -> "Applied":
        narrowed = self.narrow(candidates, **values)
        if not isinstance(narrowed, Candidates):
            raise TypeError(
                f"{type(self).__name__}.narrow must return Candidates, such as the result of "
                f"candidates.keep_odds(...), but returned {type(narrowed).__name__}."
            )
        if candidates.reads:
            # The stage has read a row that holds NaN, so its result is wrong. Keep the row invalid
            # even if a later stage drops the NaN.
            is_misled = candidates.window.top.isnan()
            narrowed = narrowed.reject(
                is_misled if candidates.active is None else is_misled & candidates.active
            )
        return Applied(self, values, candidates, narrowed)

    def _noise_keys(self, keys: Tensor) -> Tensor:
        """Each class of stage gets noise of its own."""
        return noise.derived_keys(keys, noise.STAGE_STREAM, _checksum(type(self).step))

    def __init__(self, *args: object, **kwargs: object) -> None:
        if args or kwargs or len(type(self).declared) > 0:
            raise TypeError(f"{type(self).__name__} must be decorated by @dataclass(frozen=True).")

    def __post_init__(self) -> None:
        for name, parameter in type(self).declared:
            if (value := getattr(self, name)) is not None or getattr(
                type(self), name, 1
            ) is not None:
                parameter.check(value)

    def __init_subclass__(cls) -> None:
        if "step" not in vars(cls):
            cls.step = re.sub(
                r"(?<=[a-z])(?=[A-Z])|(?<=.)(?=[A-Z][a-z])", "_", cls.__name__
            ).lower()
        cls._is_ours = cls.__module__.startswith("sampling_graph.")
        cls.declared = tuple(_declarations(cls))
        register_dataclass(cls)


@dataclass(frozen=True)
class HasMinKeep(Stage):
    """A stage that leaves at least `min_keep` tokens where there are as many, by its own rule."""

    min_keep: Annotated[int | Tensor | None, Integer(low=0)] = field(default=None, kw_only=True)

    _role = "filter"

    def spared(self, candidates: Candidates, min_keep: Tensor) -> Tensor:
        """f32[batch, 1]: the highest floor that leaves `min_keep` tokens."""
        if isinstance(self.min_keep, int):
            candidates = candidates.bounded(max(self.min_keep, 1))
        return candidates.keep_count(min_keep).window.floor


class Filter(HasMinKeep):
    """A stage whose cuts and `drop` spare the `min_keep` likeliest tokens, with no help from it."""

    def _run(self, candidates: Candidates, values: dict[str, Any]) -> "Applied":
        if (min_keep := values.pop("min_keep")) is not None:
            candidates = replace(candidates, max_floor=self.spared(candidates, min_keep))
        return super()._run(candidates, values)


class StatefulStage(Stage):
    """A stage with one `State`, which learns the next state from the token that was drawn."""

    @staticmethod
    def initial_state(*args: Any, **parameters: Any) -> Tensor:
        """f32[batch, 1], from the parameters that are numbers."""
        raise NotImplementedError("A StatefulStage must implement initial_state.")

    def next_state(
        self,
        before: Candidates,
        after: Candidates,
        token_ids: Tensor,
        *args: Any,
        **parameters: Any,
    ) -> Tensor:
        """f32[batch, 1], given what `narrow` took and returned, and the token: i64[batch, 1]."""
        raise NotImplementedError(f"{type(self).__name__} must implement next_state.")

    def _run(self, candidates: Candidates, values: dict[str, Any]) -> "Applied":
        values[state_field(type(self))] = starting_state(self, candidates.window.top)
        # `next_state` reads these logits after the later stages have run.
        applied = super()._run(candidates.read_only(), values)
        return applied._replace(after=applied.after.read_only())


class Applied(NamedTuple):
    """A stage, with its parameters for each row, and what its `narrow` took and returned."""

    stage: Any
    values: dict[str, Any]
    before: Candidates
    after: Candidates

    def result(self) -> Candidates:
        """What the next stage takes."""
        return as_input(self.after)

    def state(self) -> Tensor:
        """f32[batch, 1]: the state that a `StatefulStage` ran with."""
        return self.values[state_field(type(self.stage))]

    def next_state(self, token_ids: Tensor, valid: Tensor) -> Tensor:
        """f32[batch]. A bad row keeps its state, as does one in which the stage is off."""
        learnt = self.stage.next_state(self.before, self.after, token_ids, **self.values)
        learns = valid if self.before.active is None else valid & self.before.active
        return torch.where(learns, learnt, self.state())[:, 0]


def as_input(candidates: Candidates) -> Candidates:
    """`candidates` for the next stage, without the fields that only the last one used."""
    cleared = replace(candidates, active=None, max_floor=None, stage_keys=None, reads=None)
    return replace(cleared, unfiltered=None, later=None)


def may_drop_all(stage: object) -> bool:
    """Whether the stage could leave a row with no token. Our filters cannot, but a user's may."""
    is_ours = getattr(stage, "_is_ours", False)
    return role_of(stage) == "constraint" or (role_of(stage) == "filter" and not is_ours)


def role_of(stage: object) -> Role:
    """The role of a stage, of its class, or of a function."""
    return getattr(stage, "_role", "constraint")


def state_field(cls: type[Stage]) -> str:
    names = [name for name, each in cls.declared if isinstance(each, State)]
    if len(names) != 1:
        raise TypeError(f"{cls.__name__} must declare one State, but declares {len(names)}.")
    return names[0]


def starting_state(stage: StatefulStage, like: Tensor) -> Tensor:
    """f32[batch, 1]: the state that it was given or else its initial one, for each row."""
    given = [(name, each, getattr(stage, name)) for name, each in type(stage).declared]
    values = {
        name: None if value is None else each.resolve(value, like, 1)
        for name, each, value in given
        if each.is_number_setting or isinstance(each, State)
    }
    state = values.pop(state_field(type(stage)))
    return stage.initial_state(**values) if state is None else state


def _stage_alone(logits: Tensor, stage: Stage, keys: Tensor) -> Tensor:
    return stage.apply(Candidates.of(hold(logits), keys)).result().processed()


@constant
def _checksum(name: str) -> int:
    return zlib.crc32(name.encode())


def _either(rows: Tensor | None, others: Tensor) -> Tensor:
    return others if rows is None else rows | others
