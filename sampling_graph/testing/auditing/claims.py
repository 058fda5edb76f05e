"""The stages that a sampler says it applies, and the settings that the audit tries for them."""

import ast
import functools
import inspect
import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import sampling_graph as sg
from sampling_graph.stages.parameters import Real
from sampling_graph.testing.reference import RULES
from sampling_graph.testing.reference.own import name_of
from sampling_graph.tooling.catalogue import load_target
from sampling_graph.tooling.errors import InputError

Settings = Mapping[str, float]
Rule = Callable[..., Any]
StageSpec = str | Rule | tuple[Rule, Mapping[str, Sequence[float]]]

MAX_VOCAB = 2**17

# The first value is the usual one, and the last is off.
_NAMED: dict[str, tuple[type[sg.Stage], tuple[float, ...]]] = {
    "temperature": (sg.Temperature, (0.7, 1.5, 0.3, 3.0, 1.0)),
    "top_k": (sg.TopK, (50, 1, 2, 3, 7, 256, 257, 3000, MAX_VOCAB)),
    "top_p": (sg.TopP, (0.9, 0.5, 0.1, 0.75, 0.99, 1.0)),
    "min_p": (sg.MinP, (0.05, 0.3, 0.001, 0.9, 0.0)),
    "top_a": (sg.TopA, (0.2, 0.05, 0.9, 0.0)),
    "typical_p": (sg.Typical, (0.9, 0.5, 0.2, 1.0)),
    "epsilon_cutoff": (sg.Epsilon, (3e-4, 0.02, 0.2, 0.0)),
    "eta_cutoff": (sg.Eta, (3e-4, 0.02, 0.2, 0.0)),
    "nsigma": (sg.TopNSigma, (2.0, 1.0, 0.5, 0.0)),
}
# These cut at a place in a ranking, which may fall inside a tie.
_RANKING = sg.TopK, sg.TopP, sg.Typical
_SYNTAX = "module:name or module:name(share=0.5, k=3|40), with Python literals as values"


@dataclass(frozen=True)
class Setting:
    """One number that a stage takes.

    Attributes:
        name: In a report, and as the sampler's keyword.
        parameter: In the stage's own signature. A sampler may use this name instead.
        values: Those to try, from the usual one to the mildest. A single one is fixed.
    """

    name: str
    parameter: str
    values: tuple[float, ...]

    @property
    def is_varied(self) -> bool:
        return len(self.values) > 1


@dataclass(frozen=True)
class Claim:
    """A class of stage or a function, its settings, and its other arguments.

    Attributes:
        takes_any_value: The user gave only its name, so a check may try values of its own.
    """

    rule: Rule
    settings: tuple[Setting, ...]
    others: Mapping[str, Any]
    takes_any_value: bool = False

    @property
    def may_split_ties(self) -> bool:
        return self.rule in _RANKING or self.rule not in list(RULES)

    def stage(self, settings: Settings) -> Rule:
        """What `reference.logits_after` takes."""
        arguments = {**self.others, **{x.parameter: settings[x.name] for x in self.settings}}
        if _is_stage_class(self.rule):
            return self.rule(**arguments)
        return functools.partial(self.rule, **arguments)


def parse_claims(stages: Sequence[StageSpec]) -> tuple[Claim, ...]:
    """Read a list such as `["temperature", "top_p=0.9", "mine:rule(share=0.5)", MyStage(3)]`."""
    if isinstance(stages, str) or not isinstance(stages, Sequence):
        raise InputError(f"stages must be a list such as ['top_p=0.9'], but is {stages!r}.")
    claims = tuple(map(_claim, stages))
    names = [setting.name for claim in claims for setting in claim.settings]
    if twice := [name for name in names if names.count(name) > 1]:
        raise InputError(
            f"stages must name each stage once, and no two may share the name of a setting, but "
            f"{twice[0]} comes twice."
        )
    return claims


def _claim(spec: StageSpec) -> Claim:
    try:
        match spec:
            case str() if ":" in spec:
                return _imported(spec)
            case str():
                return _named(spec)
            case (rule, Mapping() as varied) if callable(rule):
                return _own(rule, {name: _as_tuple(values) for name, values in varied.items()})
            case _ if callable(spec):
                return _own(spec, {})
    except InputError:
        raise
    except (TypeError, ValueError) as error:
        shown = spec if isinstance(spec, str | tuple) else name_of(spec)
        raise InputError(f"The stage {shown!r} has a bad value: {error}") from None
    raise InputError(
        f"A stage must be a name, a Stage, a function, or a pair such as (rule, {{'share': "
        f"[0.1, 0.5]}}), but is {spec!r}."
    )


def _named(text: str) -> Claim:
    name, has_value, numbers = text.partition("=")
    name = name.strip().replace("-", "_")
    if name not in _NAMED:
        raise InputError(
            f"A stage must be one of {', '.join(_NAMED)}, or your own as module:name, but is "
            f"{text!r}."
        )
    rule, values = _NAMED[name]
    if has_value:
        values = tuple(map(int if name == "top_k" else float, numbers.split("|")))
    parameter = next(iter(inspect.signature(rule).parameters))
    return _checked(Claim(rule, (Setting(name, parameter, values),), {}, not has_value))


def _imported(text: str) -> Claim:
    target, has_arguments, arguments = text.partition("(")
    rule = load_target(target.strip())
    if not callable(rule):
        raise InputError(f"{target} must name a stage or a function, but is an entry.")
    try:
        call = ast.parse(f"rule({arguments if has_arguments else ')'}", mode="eval").body
        if not isinstance(call, ast.Call) or not isinstance(call.func, ast.Name):
            raise SyntaxError
        positional = [tuple(_alternatives(each)) for each in call.args]
        given = {str(each.arg): tuple(_alternatives(each.value)) for each in call.keywords}
    except (SyntaxError, ValueError):
        raise InputError(f"A stage must be written as {_SYNTAX}, but is {text!r}.") from None
    if positional:
        given = _signature(rule).bind_partial(*positional, **given).arguments
    return _own(rule, given)


def _alternatives(node: ast.expr) -> Iterator[Any]:
    """The literals of `0.1|0.5`."""
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.BitOr):
        yield from (*_alternatives(node.left), *_alternatives(node.right))
    else:
        yield ast.literal_eval(node)


def _own(rule: Rule, given: Mapping[str, tuple[Any, ...]]) -> Claim:
    """`given` has the values to try for each parameter."""
    held: Mapping[str, Any] = {}
    if isinstance(rule, sg.Stage):
        names = inspect.signature(type(rule)).parameters
        rule, held = type(rule), {name: getattr(rule, name) for name in names}
    elif isinstance(rule, functools.partial) and not rule.args:
        held, rule = rule.keywords, rule.func
    given = {**{name: (value,) for name, value in held.items()}, **given}
    declared = dict(getattr(rule, "declared", ())) if _is_stage_class(rule) else {}
    signature = _signature(rule)
    signature.bind_partial(**given)
    for name, parameter in signature.parameters.items():
        is_starred = parameter.kind in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD)
        if name not in given and parameter.default is parameter.empty and not is_starred:
            given[name] = _spread(rule, name, declared.get(name))
    settings, others = [], {}
    for name, values in given.items():
        if values and all(isinstance(value, int | float) for value in values):
            # A compiled sampler would get a new graph for the 0 of `0.5|0`.
            is_real = any(isinstance(value, float) for value in values)
            values = tuple(map(float, values)) if is_real else values
            settings.append(Setting(getattr(declared.get(name), "request", name), name, values))
        elif len(values) == 1:
            others[name] = values[0]
        else:
            raise ValueError(f"{name} must have one value, or several numbers, but has {values}.")
    return _checked(Claim(rule, tuple(settings), others))


def _spread(rule: Rule, name: str, declared: object) -> tuple[float, ...]:
    """Values across a parameter's declared range."""
    if not isinstance(declared, Real) or not math.isfinite(width := declared.high - declared.low):
        raise InputError(
            f"{name_of(rule)} needs a value for {name}, or several to try, as in "
            f"{name_of(rule)}({name}=1|2)."
        )
    inside = [declared.low + width * share for share in (0.5, 0.1, 0.9)]
    return (*inside, *([] if declared.off is None else [float(declared.off)]))


def _checked(claim: Claim) -> Claim:
    """Raise if the stage refuses any of the values."""
    usual = {setting.name: setting.values[0] for setting in claim.settings}
    claim.stage(usual)
    for setting in claim.settings:
        for value in setting.values:
            claim.stage({**usual, setting.name: value})
            if not math.isfinite(value):
                raise ValueError(f"{setting.name} must be finite, but is {value}.")
            if setting.name == "top_k" and value > MAX_VOCAB:
                raise ValueError(f"top_k must be at most {MAX_VOCAB}, but is {value}.")
    return claim


def _signature(rule: Rule) -> inspect.Signature:
    """Without the logits, which a function takes first."""
    if isinstance(rule, type) and not _is_stage_class(rule):
        raise InputError(f"A class must be a subclass of sg.Stage, but {rule.__name__} is not.")
    try:
        parameters = list(inspect.signature(rule).parameters.values())
    except ValueError:  # Built-in functions have no signature.
        return inspect.Signature()
    return inspect.Signature(parameters if _is_stage_class(rule) else parameters[1:])


def _is_stage_class(rule: Rule) -> bool:
    return isinstance(rule, type) and issubclass(rule, sg.Stage)


def _as_tuple(values: object) -> tuple[Any, ...]:
    return tuple(values) if isinstance(values, list | tuple) else (values,)
