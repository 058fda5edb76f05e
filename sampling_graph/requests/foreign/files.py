"""Reads a preset file: JSON, YAML, INI, or an Ollama Modelfile."""

import re
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from sampling_graph.requests.foreign import ini
from sampling_graph.requests.foreign.texts import MAX_CHARACTERS
from sampling_graph.requests.foreign.values import parse_json, parse_word, shown

MAX_BYTES = 2**22


class Preset(NamedTuple):
    """A file's keys, its format if the syntax shows that, and the model in a Modelfile's FROM."""

    keys: Mapping[str, Any]
    form: str | None = None
    base: str | None = None


def read(path: Path, fields: Collection[str], section: str | None) -> Preset:
    text = _text(path)
    if text.lstrip().startswith("{") or path.suffix.lower() == ".json":
        preset = Preset(parse_json("A preset", text))
    elif _is_modelfile(text):
        preset = _modelfile(text)
    elif ini.is_ini(text):
        return Preset(ini.read(text, fields, section), "llama.cpp")
    else:
        preset = Preset(_yaml(text), "text-generation-webui")
    if not isinstance(preset.keys, Mapping):
        raise ValueError(
            f"A preset must hold names with their values, but holds {text.strip()[:60]!r}."
        )
    check_no_section(section)
    return preset


def check_no_section(section: str | None) -> None:
    if section is not None:
        raise ValueError(f"section is only for an INI file, but got {shown(section)}.")


def _is_modelfile(text: str) -> bool:
    """In YAML, an indented line of a prompt may start with "From" too."""
    indents = re.findall(r"^([ \t]*)(?:FROM|PARAMETER)[ \t]+[^\s:=]", text, re.M | re.I)
    has_yaml_key = re.search(r"^[\w.-]{1,80}:", text, re.M) is not None
    return "" in indents or (bool(indents) and not has_yaml_key)


def _text(path: Path) -> str:
    with path.open("rb") as file:
        contents = file.read(MAX_BYTES + 1)
    if len(contents) > MAX_BYTES:
        raise ValueError(f"A preset must have at most {MAX_BYTES} bytes, but this one has more.")
    try:
        return re.sub(r"\r\n?", "\n", contents.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise ValueError("A preset must be saved as UTF-8, but this one is not.") from None


def _modelfile(text: str) -> Preset:
    # A template or a licence in triple quotes may have lines that look like instructions.
    text = re.sub(
        r'^([ \t]*(?!PARAMETER)\w[^\n"]*)""".*?"""', r"\1", text, flags=re.M | re.S | re.I
    )
    keys: dict[str, Any] = {}
    base = ""
    for instruction, rest in re.findall(r"^[ \t]*(\w+)(.*)", text, re.M):
        if len(instruction) > MAX_CHARACTERS:
            raise ValueError(
                "A line of a Modelfile must start with an instruction, such as PARAMETER, but "
                f"starts with {shown(instruction)}."
            )
        if instruction.upper() == "FROM":
            base = base or rest.strip().strip('"')
        elif instruction.upper() == "PARAMETER":
            _add_parameter(keys, rest.strip())
    return Preset(keys, "llama.cpp", base)


def _add_parameter(keys: dict[str, Any], line: str) -> None:
    if len(words := line.split(None, 1)) != 2:
        raise ValueError(f"A PARAMETER must have a name and a value, but has {shown(line)}.")
    name, value = words[0].lower(), re.sub(r'^("""|")(.*)\1$', r"\2", words[1])
    if name == "stop":
        keys.setdefault(name, []).append(value)
    else:
        keys[name] = parse_word(value.partition("#")[0].strip())


def _yaml(text: str) -> Any:
    import yaml

    try:
        loader = yaml.SafeLoader(text)
        root = loader.get_single_node()
        _check_size(root, most=10 * len(text) + 10_000)
        keys = root and loader.construct_document(root)
    except Exception as error:
        # A value that does not fit its tag, as in `!!bool x`, gives any of Python's own errors.
        problem = " ".join(f"{error}".replace('in "<unicode string>",', "at").split())
        if not isinstance(error, yaml.YAMLError | ValueError | RecursionError):
            problem = f"a value does not fit its YAML tag ({problem:.80})."
        raise ValueError(
            f"A preset must be JSON, YAML or a Modelfile, but: {problem:.200}"
        ) from None
    if not isinstance(keys, Mapping):
        return keys
    # YAML 1.1 reads 3e-4 as text.
    numbers = [
        k for k, v in keys.items() if isinstance(v, str) and re.fullmatch(r"[\d.]+e-?\d+", v)
    ]
    return {**keys, **{key: parse_word(keys[key]) for key in numbers}}


def _check_size(root: Any, most: int) -> None:
    """Nested aliases grow exponentially, and PyYAML reads 1:2:3... in quadratic time."""
    nodes, size = [root] if root else [], 0
    while nodes:
        node = nodes.pop()
        if (size := size + 1 + len(node.value)) > most:
            raise ValueError(f"its aliases expand to more than {most} characters.")
        if node.id != "scalar":
            nodes += node.value if node.id == "sequence" else (x for xs in node.value for x in xs)
        elif node.tag.endswith((":int", ":float")) and len(node.value) > MAX_CHARACTERS:
            raise ValueError(
                f"the number in line {node.start_mark.line + 1} has more than {MAX_CHARACTERS} "
                "digits."
            )
