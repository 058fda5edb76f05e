"""Reads a preset file: JSON, YAML, or an Ollama Modelfile."""

import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from sampling_graph.requests.foreign.translation import parse_json

MAX_BYTES = 2**22


def read(path: Path) -> tuple[Mapping[str, Any], str | None]:
    """Its keys, and the form of preset if the syntax gives that away."""
    with path.open("rb") as file:
        contents = file.read(MAX_BYTES + 1)
    if len(contents) > MAX_BYTES:
        raise ValueError(f"A preset must have at most {MAX_BYTES} bytes, but this one has more.")
    try:
        text = contents.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise ValueError("A preset must be saved as UTF-8, but this one is not.") from None
    if text.lstrip().startswith("{") or path.suffix.lower() == ".json":
        keys, form = parse_json("A preset", text), None
    elif re.search(r"^[ \t]*(FROM|PARAMETER)[ \t]+[^\s:]", text, re.M | re.I):
        keys, form = _modelfile(text), "llama.cpp"
    else:
        keys, form = _yaml(text), "text-generation-webui"
    if not isinstance(keys, Mapping):
        raise ValueError(
            f"A preset must hold names with their values, but holds {text.strip()[:60]!r}."
        )
    return keys, form


def _modelfile(text: str) -> dict[str, Any]:
    # A template or a licence in triple quotes may have lines that look like instructions.
    text = re.sub(
        r'^([ \t]*(?!PARAMETER|#)\w+[^\n"]*)""".*?"""', r"\1", text, flags=re.M | re.S | re.I
    )
    keys: dict[str, Any] = {}
    for line in re.findall(r"^[ \t]*PARAMETER\b(.*)", text, re.M | re.I):
        if len(words := line.strip().split(None, 1)) != 2:
            raise ValueError(f"A PARAMETER must have a name and a value, but has {line.strip()!r}.")
        name, value = words[0].lower(), re.sub(r'^("""|")(.*)\1$', r"\2", words[1])
        if name == "stop":
            keys.setdefault(name, []).append(value)
        else:
            keys[name] = _number(value.partition("#")[0].strip())
    return keys


def _yaml(text: str) -> Any:
    import yaml

    try:
        keys = yaml.safe_load(text)
    except (yaml.YAMLError, RecursionError) as error:
        problem = " ".join(f"{error}".replace('in "<unicode string>",', "at").split())
        raise ValueError(
            f"A preset must be JSON, YAML or a Modelfile, but: {problem:.200}"
        ) from None
    if not isinstance(keys, Mapping):
        return keys
    # YAML 1.1 reads 3e-4 as text.
    numbers = [
        k for k, v in keys.items() if isinstance(v, str) and re.fullmatch(r"[\d.]+e-?\d+", v)
    ]
    return {**keys, **{key: _number(keys[key]) for key in numbers}}


def _number(text: Any) -> Any:
    for kind in (int, float):
        with suppress(ValueError):
            return kind(text)
    return {"true": True, "false": False}.get(text.lower(), text)
