"""Takes out of PyTorch's text whatever depends on the machine, the run or a line number."""

import re
from collections.abc import Mapping
from pathlib import Path

_SYMBOL = re.compile(r"\b[su]\d+\b")
_LOCATION = re.compile(r"(?<=File: )(.+?):\d+(?= in )")
_ADDRESS = re.compile(r" at 0x[0-9a-f]+")
_COMMENT_LINE = re.compile(r"^ *#.*\n", re.M)
_CONSTANT_ADDRESS = re.compile(r"^(\w+ = None  # .*\)) [0-9a-f]+$", re.M)
_BENCHMARK = re.compile(r"^def (get_args|benchmark_compiled_module)\(.*", re.M | re.S)


def rename_symbols(text: str, names: Mapping[str, str]) -> str:
    """Replace `s0` by the name of its axis."""
    return _SYMBOL.sub(lambda match: names.get(match[0], match[0]), text)


def normalise_graph(text: str, names: Mapping[str, str]) -> str:
    """A graph from `print_readable`, with named axes and portable source comments."""
    lines = [
        _LOCATION.sub(lambda match: _import_path(Path(match[1])), line, count=1)
        if line.lstrip().startswith("#")
        else _ADDRESS.sub("", rename_symbols(line, names))
        for line in text.split("\n")
    ]
    return _tidy("\n".join(lines))


def normalise_code(code: str) -> str:
    """Inductor's output code without its benchmark and its comments, which hold cache paths."""
    code = _CONSTANT_ADDRESS.sub(r"\1", code)
    return _tidy(_COMMENT_LINE.sub("", _BENCHMARK.sub("", code)))


def _import_path(file: Path) -> str:
    """The path from the top of the file's package, wherever that is installed."""
    packages = [folder for folder in file.parents if (folder / "__init__.py").exists()]
    root = file.parent
    while root in packages and root != root.parent:
        root = root.parent
    return file.relative_to(root).as_posix()


def _tidy(text: str) -> str:
    stripped = "\n".join(line.rstrip() for line in text.split("\n"))
    return re.sub(r"\n{4,}", "\n\n\n", stripped).strip() + "\n"
