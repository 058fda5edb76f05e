"""Finds what a user's stage reads besides its parameters, such as globals and class attributes.

A recording bakes those values in, so they are part of its cache key, like Dynamo's guards.
"""

import builtins
import dis
from collections.abc import Callable, Iterable, Iterator
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import lru_cache, partial
from types import BuiltinFunctionType, CodeType, FunctionType, ModuleType
from typing import Any

import torch

from sampling_graph.program.tape import Unrecordable

# Modules that need no guard: their functions are pure, or are recorded themselves.
_PURE = frozenset(["sampling_graph", "torch", "math", "builtins", "operator", "_operator"])
_PURE |= {"dataclasses", "functools", "itertools", "typing"}
PLAIN = frozenset([bool, int, float, str, type(None)])
_IMMUTABLE: Any = *PLAIN, bytes, Enum, torch.dtype, torch.device

Frozen = tuple[tuple[str, type, Any], ...]
Reader = tuple[str, Callable[[], Any]]


def surroundings_of(stage: Any) -> tuple[Frozen, Frozen]:
    """The stage's undeclared fields, and the `surroundings` of its class."""
    cls: Any = type(stage)
    names, is_ours = _undeclared_fields(cls)
    if is_ours:
        return frozen([(name, getattr(stage, name)) for name in names]) if names else (), ()
    names = (*names, *vars(stage).keys() - dict(cls.declared).keys() - set(names))
    return frozen([(name, getattr(stage, name)) for name in names]), surroundings(cls)


def surroundings(cls: type) -> Frozen:
    """The class attributes, globals and closed-over variables that its methods name."""
    return frozen([(name, read()) for name, read in _readers(cls)])


def frozen(values: Iterable[tuple[str, Any]]) -> Frozen:
    """A (name, type, value) for each. A mutable value raises `Unrecordable`."""
    found = []
    for name, value in values:
        if type(value) not in PLAIN and not _is_constant(value):
            raise Unrecordable(f"it reads {name}, a {type(value).__name__} that may change")
        found.append((name, type(value), value))
    return tuple(found)


def _is_constant(value: Any) -> bool:
    if isinstance(value, _IMMUTABLE):
        return True
    if isinstance(value, tuple | frozenset):
        return all(map(_is_constant, value))
    if isinstance(value, ModuleType):
        return value.__name__.partition(".")[0] in _PURE
    if value is print or value is open or value is breakpoint:
        return False
    return isinstance(value, type | FunctionType | BuiltinFunctionType) and _is_ours(value)


def _is_ours(value: Any) -> bool:
    return (getattr(value, "__module__", None) or "").partition(".")[0] in _PURE


@lru_cache(maxsize=1024)
def _undeclared_fields(cls: Any) -> tuple[tuple[str, ...], bool]:
    """The names of the fields with no declaration, and whether the class is built in."""
    names = [each.name for each in fields(cls)] if is_dataclass(cls) else []
    return tuple([name for name in names if name not in dict(cls.declared)]), _is_ours(cls)


@lru_cache(maxsize=1024)
def _readers(cls: type) -> list[Reader]:
    return list(_readers_of(cls, set()))


def _readers_of(code: Any, seen: set[Any]) -> Iterator[Reader]:
    """A reader for each value that a user's class or function names, following calls too."""
    seen.add(code)
    for name, read in _of_class(code) if isinstance(code, type) else _of_function(code):
        value = _unwrapped(read())
        is_code = isinstance(value, FunctionType) or hasattr(value, "narrow")
        if not is_code or _is_ours(value) or not isinstance(value, FunctionType | type):
            yield name, read
        elif value not in seen:
            yield name, partial(_identity, read, value)
            yield from _readers_of(value, seen)


def _identity(read: Callable[[], Any], examined: Any) -> Any:
    """None while the function is the one that was examined. A replacement is not recordable."""
    return None if _unwrapped(read()) is examined else read()


def _unwrapped(member: Any) -> Any:
    return getattr(member, "fget", None) or getattr(member, "__func__", member)


def _of_class(cls: Any) -> Iterator[Reader]:
    own_fields = {each.name for each in fields(cls)} if is_dataclass(cls) else set()
    for owner in [each for each in cls.__mro__ if not _is_ours(each)]:
        for name in vars(owner).keys() - own_fields - {"declared", "_abc_impl"}:
            if name == "__call__" or not name.startswith("__"):
                yield name, partial(vars(owner).get, name)


def _of_function(function: FunctionType) -> Iterator[Reader]:
    for name, cell in zip(function.__code__.co_freevars, function.__closure__ or (), strict=True):
        yield name, partial(getattr, cell, "cell_contents")
    yield "its default arguments", partial(getattr, function, "__defaults__")
    for instruction in _instructions(function.__code__):
        name = instruction.argval
        if instruction.opname == "LOAD_GLOBAL":
            yield name, partial(function.__globals__.get, name, getattr(builtins, name, None))
        elif instruction.opname == "IMPORT_NAME" and name.partition(".")[0] not in _PURE:
            yield name, partial(ModuleType, name)


def _instructions(code: CodeType) -> Iterator[dis.Instruction]:
    yield from dis.get_instructions(code)
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _instructions(inner)
