"""Finds entries: those of a catalogue, or any function named as `module:function`."""

import ast
import contextlib
import functools
import importlib
import pkgutil
import re
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from types import ModuleType

from sampling_graph.tooling.entries import Entry, Function, entry
from sampling_graph.tooling.errors import InputError


def load_catalogue(name: str) -> dict[str, Entry]:
    """The entries of the module `name` or, if it is a package, of all its modules, by name."""
    values = (value for module in _modules(name) for value in vars(module).values())
    entries = _by_name(value for value in values if isinstance(value, Entry))
    if not entries:
        raise InputError(f"catalogue must define an entry, but {name!r} defines none.")
    return dict(sorted(entries.items()))


def readme(catalogue: str, dumps: Path) -> str | None:
    """The README of the dumps, if the catalogue has a function `dumps_readme` to write one."""
    write = getattr(_import(catalogue), "dumps_readme", None)
    text = None if write is None else write(dumps)
    if write is not None and not isinstance(text, str):
        raise InputError(f"dumps_readme must return text, but returned {text!r:.80}.")
    return text


def select(
    targets: Sequence[str],
    catalogue: str,
    inputs: Sequence[str],
    sizes: Mapping[str, int],
    backward: bool = False,
) -> list[Entry]:
    """The entries that a command line names, or with no `targets` the whole catalogue.

    `inputs`, `sizes` and `backward` make the entry of each target that is a plain function.
    """
    found = [load_target(x) if ":" in x else _look_up(x, catalogue) for x in targets]
    if (inputs or sizes or backward) and all(isinstance(x, Entry) for x in found):
        raise InputError(
            "--input, --size and --backward need a plain module:function; an entry has its own."
        )
    if not targets:
        return list(load_catalogue(catalogue).values())
    named = [re.fullmatch(r"(?:\s*(\w+)\s*=)?(.*)", text, re.S) for text in inputs]
    examples = [_example(x[2]) for x in named if x and not x[1]]
    kwargs = {x[1]: _example(x[2]) for x in named if x and x[1]}
    make = functools.partial(
        entry, *examples, kwargs=kwargs, sizes=sizes, keep="kernels", backward=backward
    )
    entries = [
        x if isinstance(x, Entry) else make(name=target.partition(":")[2])(x)
        for target, x in zip(targets, found, strict=True)
    ]
    axes = {axis for each in entries for axis in each.sizes}
    if unknown := sizes.keys() - axes:
        raise InputError(
            f"--size must name an axis of the inputs, one of {sorted(axes)}, but names "
            f"{min(unknown)!r}."
        )
    return list(_by_name(entries).values())


def _by_name(entries: Iterable[Entry]) -> dict[str, Entry]:
    named: dict[str, Entry] = {}
    for each in entries:
        if named.setdefault(each.name, each) is not each:
            raise InputError(f"Entries must have names of their own, but two are {each.name}.")
    return named


def _look_up(name: str, catalogue: str) -> Entry:
    entries = load_catalogue(catalogue)
    if name not in entries:
        raise InputError(
            f"A target must be a module:function or one of {', '.join(entries)}, but is {name!r}."
        )
    return entries[name]


def _example(text: str) -> object:
    """A Python literal, or else the text itself, which describes a tensor."""
    try:
        return ast.literal_eval(text.strip())
    except (ValueError, SyntaxError):
        return text


def load_target(target: str) -> Entry | Function:
    """What `module:function` names."""
    module, _, attribute = target.partition(":")
    imported = _import(module)
    try:
        found = functools.reduce(getattr, attribute.split("."), imported)
    except AttributeError:
        raise InputError(f"{target} must name a function, but {module} has no such name.") from None
    if not (isinstance(found, Entry) or callable(found)):
        raise InputError(f"{target} must name a function, but is a {type(found).__name__}.")
    return found


def _modules(name: str) -> Iterator[ModuleType]:
    module = _import(name)
    yield module
    for child in pkgutil.iter_modules(getattr(module, "__path__", []), f"{name}."):
        yield from _modules(child.name)


def _import(name: str) -> ModuleType:
    """Import as `python -m` would, with the current folder first."""
    if not all(part.isidentifier() for part in name.split(".")) or name.endswith(".py"):
        raise InputError(f"A module must be named as for an import, but got {name!r}.")
    with _on_path(Path.cwd()):
        try:
            return importlib.import_module(name)
        except Exception as error:
            raise InputError(
                f"The module {name!r} must be importable from the current folder, but importing "
                f"it raised {type(error).__name__}: {error}"
            ) from error


@contextlib.contextmanager
def _on_path(folder: Path) -> Iterator[None]:
    sys.path.insert(0, str(folder))
    try:
        yield
    finally:
        sys.path.remove(str(folder))
