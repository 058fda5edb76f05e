"""llama.cpp's INI presets: its flags, in a section for each model and in `[*]` for them all."""

import configparser
import re
from collections.abc import Collection, Iterator, Mapping
from typing import Any

from sampling_graph.requests.foreign import thinking
from sampling_graph.requests.foreign.translation import RELATIVES, SYNONYMS
from sampling_graph.requests.foreign.values import parse_word, shown

MAX_LINES = 20_000

_SHARED, _UNNAMED = "*", "default"
_LINE = re.compile(r"\[[^\]]+\]|[\w.-]+\s*=.*|")
# A section overrides `[*]` under any name of a flag, so each flag gets one name.
_NAMES = SYNONYMS | {
    **dict.fromkeys(["n", "predict"], "max_tokens"),
    **dict.fromkeys(["sampler_seq", "sampling_seq"], "samplers"),
    **dict.fromkeys(["r", "reverse_prompt"], "stop"),
    "s": "seed",
    "l": "logit_bias",
    "dry_sequence_breaker": "dry_sequence_breakers",
    "think_budget": "reasoning_budget",
    "think_budget_message": "reasoning_budget_message",
}
_SWITCHES = {"on": True, "enabled": True, "1": True, "off": False, "disabled": False, "0": False}


def is_ini(text: str) -> bool:
    """Whether the first line after any comments is a setting, or a header above settings."""
    first = re.search(r"^[ \t]*([^\s;#].*)", text, re.M)
    has_setting = re.search(r"^[ \t]*[\w.-]+[ \t]*=", text, re.M)
    return bool(first and has_setting and re.match(r"\[|[\w.-]+\s*=", first[1]))


def read(text: str, fields: Collection[str], section: str | None) -> dict[str, Any]:
    """The keys of `[*]`, overridden by `section`'s. It may be None if all sections agree."""
    parser = configparser.RawConfigParser(delimiters=["="], strict=False, default_section=_SHARED)
    parser.optionxform = _name  # type: ignore[assignment]
    parser.read_file([f"[{_UNNAMED}]", *_lines(text)])
    parser.remove_option(_UNNAMED, "version")
    if parser[_UNNAMED] == parser.defaults() and section != _UNNAMED:
        parser.remove_section(_UNNAMED)
    names = parser.sections() or [_SHARED]
    listed = f"{', '.join(map(shown, names)):.400}"
    if section is not None and not (isinstance(section, str) and section in parser):
        raise ValueError(f"section must be one of {listed}, but got {shown(section)}.")
    if section is None and not _sample_alike([parser[name] for name in names], fields):
        raise ValueError(
            f"The sections sample differently, so section must name one of {listed}. Pass "
            "section= to from_preset, or --preset-section to generate."
        )
    chosen = parser[names[0] if section is None else section]
    return {key: _value(key, value) for key, value in chosen.items() if key != "version"}


def _lines(text: str) -> Iterator[str]:
    """Strip comments and indentation. configparser reads an indented line as a continuation."""
    if len(lines := text.split("\n")) > MAX_LINES:
        raise ValueError(f"An INI file must have at most {MAX_LINES} lines, but has {len(lines)}.")
    for number, line in enumerate(lines, start=1):
        is_list = _name(line.partition("=")[0].strip()) == "samplers"
        line = re.split(r"#|\s;" if is_list else "[#;]", line, maxsplit=1)[0].strip()
        if not _LINE.fullmatch(line):
            raise ValueError(
                f"Line {number} must be a [section] or a key = value, but is {shown(line)}."
            )
        yield f"[{line[1:-1].strip() or _UNNAMED}]" if line.startswith("[") else line


def _name(key: str) -> str:
    """A key is a flag, or the flag's environment variable."""
    name = key.lower().lstrip("-").replace("-", "_").removeprefix("llama_arg_")
    return _NAMES.get(name, name) or key


def _sample_alike(sections: list[Mapping[str, str]], fields: Collection[str]) -> bool:
    keys = [*fields, *RELATIVES, *thinking.KEYS, "dynatemp_range", "stop", "banned_strings"]
    settings = ({x: _value(x, each[x]) for x in keys if x in each} for each in sections)
    first = next(settings)
    return all(each == first for each in settings)


def _value(key: str, text: str) -> Any:
    text = re.sub(r'^"(.*)"$', r"\1", text)
    if key in ("samplers", "reasoning_budget_message"):
        return text
    if key in ("stop", "dry_sequence_breakers", "banned_strings"):
        return [] if text == "none" else [text.replace("\\n", "\n")]
    if key == "logit_bias":
        if not (match := re.fullmatch(r"([0-9]{1,10})([+-].+)", text)):
            raise ValueError(f"logit-bias must be like 15043+1 or 15043-1, but got {shown(text)}.")
        return [[int(match[1]), parse_word(match[2])]]
    return _SWITCHES.get(text, parse_word(text)) if key == "ignore_eos" else parse_word(text)
