"""`torch.compile`, set up so that one graph serves every batch size.

The settings have no public names, hence the private imports.
"""

from collections.abc import Callable
from functools import partial, wraps
from typing import Any, ParamSpec, TypeVar

import torch

Params = ParamSpec("Params")
Result = TypeVar("Result")
Setting = tuple[object, str, object]

_MAX_VARIANTS = 256


def compile(fn: Callable[Params, Result], **options: Any) -> Callable[Params, Result]:
    """`torch.compile(fn, dynamic=True, fullgraph=True, **options)`, with three differences.

    - A batch of 1 shares the graph of other sizes, and sizes that start equal are not tied.
    - A bad argument raises its own error, not Dynamo's report of it.
    - `fn` may have 256 variants (sets of stages, dtypes and so on) in place of 8.

    The settings hold only while the result is being called.
    """
    from torch._dynamo import config as dynamo
    from torch._dynamo.exc import Unsupported
    from torch._subclasses import fake_impls
    from torch.fx.experimental import _config as shapes

    if not callable(fn):
        raise TypeError(f"fn must be a function or a module, but got {fn!r}.")
    options = {"dynamic": True, "fullgraph": True, **options}
    compiled = torch.compile(fn, **options)
    settings: list[Setting] = [
        (shapes, "backed_size_oblivious", True),
        (shapes, "use_duck_shape", False),
        # Inductor overlooks the first setting when it views a buffer, and guards on `batch > 1`.
        (fake_impls, "_compute_stride", partial(_oblivious, fake_impls._compute_stride, shapes)),
        (dynamo, "recompile_limit", max(dynamo.recompile_limit, _MAX_VARIANTS)),
        # A graph cached without these settings would bring its guards along.
        (torch.compiler.config, "cache_key_tag", torch.compiler.config.cache_key_tag + "+sg"),
    ]

    @wraps(fn, updated=())
    def call(*args: Params.args, **kwargs: Params.kwargs) -> Result:
        if torch.compiler.is_compiling():
            return fn(*args, **kwargs)
        previous = _swap(settings)
        try:
            return compiled(*args, **kwargs)
        except Unsupported as error:
            failure = error
        finally:
            _swap(previous)
        # Tracing met a `raise`, or in torch 2.11 its message. An eager call reaches the same one.
        if "Observed exception" in str(failure) or "BUILD_STRING" in str(failure):
            fn(*args, **kwargs)
        raise failure

    return call


def _oblivious(
    compute_stride: Callable[..., Any], config: Any, *shapes: Any, size_oblivious: bool = False
) -> Any:
    """Unlike the config, this patch is seen by every thread, so it follows the config."""
    return compute_stride(*shapes, size_oblivious=size_oblivious or config.backed_size_oblivious)


def _swap(settings: list[Setting]) -> list[Setting]:
    """Apply `settings` and return the old ones. `config.patch` would add 0.25 ms to a call."""
    previous = [(config, name, getattr(config, name)) for config, name, _ in settings]
    for config, name, value in settings:
        setattr(config, name, value)
    return previous
