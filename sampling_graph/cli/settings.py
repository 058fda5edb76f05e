"""An option for each field of `SamplingParams`."""

import inspect
import json
from collections.abc import Callable, Mapping
from functools import cache
from typing import Annotated, Any

import typer

from sampling_graph.requests.params import SamplingParams

_KINDS = {"number": float, "integer": int, "boolean": bool}


def with_settings(command: Callable[..., None]) -> Callable[..., None]:
    """Give `command` those options in place of its `**settings`."""
    signature = inspect.signature(command)
    *own, _ = signature.parameters.values()
    settings = [_option(name) for name in _schemas() if name not in signature.parameters]
    command.__signature__ = signature.replace(parameters=own + settings)  # type: ignore[attr-defined]
    command.__annotations__ |= {setting.name: setting.annotation for setting in settings}
    return command


def parse_settings(given: Mapping[str, Any]) -> SamplingParams:
    try:
        return SamplingParams(**{name: _parse(name, value) for name, value in given.items()})
    except ValueError as error:
        raise typer.BadParameter(str(error)) from None


@cache
def _schemas() -> dict[str, Any]:
    return SamplingParams.model_json_schema()["properties"]


def _option(name: str) -> inspect.Parameter:
    schema = _schemas()[name]
    kind = _KINDS.get(schema.get("anyOf", [schema])[0]["type"], str)
    option = typer.Option(
        f"--{name.replace('_', '-')}",
        help=schema["description"],
        metavar="JSON" if kind is str else None,
        show_default=str(schema["default"]) if schema["default"] else False,
        rich_help_panel="Sampling",
    )
    annotation = Annotated[kind | None, option]  # type: ignore[valid-type]
    return inspect.Parameter(
        name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=annotation
    )


def _parse(name: str, value: Any) -> Any:
    try:
        return json.loads(value) if isinstance(value, str) else value
    except json.JSONDecodeError:
        raise ValueError(
            f'{name} must be JSON, such as [1, 2] or {{"5": -1}}, but got {value!r}.'
        ) from None
