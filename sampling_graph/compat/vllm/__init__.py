"""Sampling inside vLLM.

`Sampler` imports without vLLM. `Worker` and `LogitsProcessor` extend vLLM's classes, so they load
when first named.
"""

from importlib import import_module

from sampling_graph.compat.vllm._sampler import Sampler

__all__ = ["Sampler"]

_MODULES = {"Worker": "_worker", "LogitsProcessor": "_processor"}


def __getattr__(name: str) -> type:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
