"""An option for each field of `SamplingParams`, and where the settings of a run come from."""

import inspect
import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Annotated, Any, NamedTuple

import typer

from sampling_graph.cli.models import say
from sampling_graph.requests.foreign import llama_cpp, presets, texts, thinking
from sampling_graph.requests.foreign.translation import Translation
from sampling_graph.requests.foreign.values import shown
from sampling_graph.requests.params import SamplingParams

_KINDS = {"number": float, "integer": int, "boolean": bool}

# llama.cpp's names for our options.
_ALIASES = {
    "temperature": "--temp",
    "seed": "-s",
    "typical_p": "--typical",
    "nsigma": "--top-nsigma --top-n-sigma",
    "repetition_penalty": "--repeat-penalty",
    "dynatemp_exponent": "--dynatemp-exp",
    "mirostat_mode": "--mirostat",
    "mirostat_tau": "--mirostat-ent",
    "mirostat_eta": "--mirostat-lr",
    "thinking_token_budget": "--reasoning-budget",
}
# Its options whose meaning is not quite that of one of ours.
_LLAMA_CPP: dict[str, tuple[str, Any, str]] = {
    "repeat_last_n": ("--repeat-last-n", int, "--penalty-range, but 0 is off and -1 is all."),
    "dry_penalty_last_n": ("--dry-penalty-last-n", int, "--dry-range, but 0 is off and -1 is all."),
    "dry_sequence_breakers": ("--dry-sequence-breaker", list[str], "Text that ends a repeat."),
    "dynatemp_range": ("--dynatemp-range", float, "A dynamic temperature, this far to each side."),
    "reasoning_budget_message": (
        "--reasoning-budget-message",
        str,
        "--thinking-wrap-up-ids, as text.",
    ),
    "samplers": (
        "--samplers --sampling-seq",
        str,
        "The stages that run, such as 'min_p;xtc;temperature'.",
    ),
}
# What the model's config says of these is not a default for sampling here.
_NOT_FROM_MODEL = ("order", "stop_token_ids", "n")
_LEFT_TO_TRANSFORMERS = ("begin_suppress_tokens", "forced_bos_token_id", "forced_eos_token_id")


class Defaults(NamedTuple):
    """What the options build on: fields of `SamplingParams`, stop strings and banned phrases."""

    settings: dict[str, Any]
    stop: list[str]
    banned: list[str]


def with_settings(command: Callable[..., None]) -> Callable[..., None]:
    """Give `command` those options in place of its `**settings`."""
    signature = inspect.signature(command)
    *own, _ = signature.parameters.values()
    # The command has no watermark to opt out of.
    left_out = *signature.parameters, "watermark"
    settings = [_option(name) for name in _schemas() if name not in left_out]
    for name, (flags, kind, text) in _LLAMA_CPP.items():
        option = typer.Option(*flags.split(), help=text, rich_help_panel="As in llama.cpp")
        settings.append(_parameter(name, kind, option))
    command.__signature__ = signature.replace(parameters=own + settings)  # type: ignore[attr-defined]
    command.__annotations__ |= {setting.name: setting.annotation for setting in settings}
    return command


def parse_options(given: Mapping[str, Any]) -> dict[str, Any]:
    """The options that are set. A value out of range is refused now, before any model loads."""
    options = {name: _parse(name, value) for name, value in given.items() if value is not None}
    for name in options.keys() - _LLAMA_CPP.keys() - {"thinking_token_budget", "top_k", "nsigma"}:
        SamplingParams(**{name: options[name]})
    return options


def from_preset(path: Path, section: str | None, tokenizer: Any) -> Defaults:
    try:
        work = presets.translate(path, SamplingParams.model_fields, tokenizer, section)
        SamplingParams(**work.settings)
        stop, banned = (_strings(work, key) for key in ("stop", "banned_strings"))
    except ValueError as error:
        raise ValueError(f"{path}: {error}") from None
    if message := presets.describe(work):
        say(message)
    return Defaults(work.settings, stop, banned)


def from_model(config: Any, tokenizer: Any) -> dict[str, Any]:
    """The defaults in the model's generation config."""
    keys = config.to_diff_dict() | {"transformers_version": ""}
    work = presets.translate(keys, SamplingParams.model_fields, tokenizer)
    if theirs := [key for key in _LEFT_TO_TRANSFORMERS if work.left.get(key)]:
        say(f"transformers applies the model's {', '.join(theirs)} before the sampler.")
    return {name: value for name, value in work.settings.items() if name not in _NOT_FROM_MODEL}


def merged(
    defaults: Mapping[str, Any], options: Mapping[str, Any], tokenizer: Any
) -> SamplingParams:
    work = Translation(options, tokenizer)
    work.settings = dict(defaults)
    if "temperature" in options:
        # A dynamic temperature would override the one that the user has just asked for.
        work.settings |= {"dynatemp_min": 0.0, "dynatemp_max": 0.0}
    if "dry_sequence_breakers" in options:
        work.settings |= {"dry_sequence_breaker_ids": [], "dry_breaker_sequences": []}
        given = options["dry_sequence_breakers"]
        work.left["dry_sequence_breakers"] = [x.replace("\\n", "\n") for x in given if x != "none"]
    work.take_same(SamplingParams.model_fields)
    llama_cpp.translate(work)
    work.take_breakers()
    if "reasoning_budget_message" in options:
        work.settings.pop("thinking_wrap_up_ids", None)
    thinking.translate(work)
    for note in work.notes:
        say(note)
    return SamplingParams(**work.settings)


def _strings(work: Translation, key: str) -> list[str]:
    given = work.left.pop(key, [])
    return texts.check_texts(key, [given] if isinstance(given, str) else given)


@cache
def _schemas() -> dict[str, Any]:
    return SamplingParams.model_json_schema()["properties"]


def _option(name: str) -> inspect.Parameter:
    schema = _schemas()[name]
    kind = _KINDS.get(schema.get("anyOf", [schema])[0]["type"], str)
    option = typer.Option(
        f"--{name.replace('_', '-')}",
        *_ALIASES.get(name, "").split(),
        help=schema["description"],
        metavar="JSON" if kind is str else None,
        show_default=str(schema["default"]) if schema["default"] else False,
        rich_help_panel="Sampling",
    )
    return _parameter(name, kind, option)


def _parameter(name: str, kind: Any, option: Any) -> inspect.Parameter:
    annotation = Annotated[kind | None, option]
    return inspect.Parameter(
        name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=annotation
    )


def _parse(name: str, value: Any) -> Any:
    if not isinstance(value, str) or name in _LLAMA_CPP:
        return value
    with suppress(ValueError, RecursionError):
        return json.loads(value)
    raise ValueError(f'{name} must be JSON, such as [1, 2] or {{"5": -1}}, but got {shown(value)}.')
