"""Exact LLM token samplers for PyTorch, which run in one kernel or compile to one graph."""

import sys
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import TYPE_CHECKING, Any


class _Package(ModuleType):
    """Loads the public names at first use.

    pytest imports this package in every run to find its plugin, and importing torch takes seconds.
    """

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") and name != "__all__":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        # `from sampling_graph import tooling` asks here first.
        if name.isidentifier() and find_spec(f"{__name__}.{name}"):
            return import_module(f"{__name__}.{name}")
        if name not in ["__all__", *vars(self)["__all__"]]:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return globals().setdefault(name, getattr(sys.modules[f"{__name__}.api"], name))

    @property
    def __dict__(self) -> dict[str, Any]:  # type: ignore[override]
        api = vars(import_module(f"{__name__}.api"))
        globals().update({name: api[name] for name in ["__all__", *api["__all__"]] if name in api})
        return globals()

    def __dir__(self) -> list[str]:
        return sorted({*vars(self), *self.__all__})


if TYPE_CHECKING:
    from sampling_graph.api import *  # noqa: F403
else:
    sys.modules[__name__].__class__ = _Package
