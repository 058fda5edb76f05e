"""Every private PyTorch name that the sampler uses, so that an upgrade has one file to check.

The graph tools and the rewrite pass work on the compiler itself, and have theirs in
`tooling/compiler/` and `passes/`.
"""

import ctypes
import os
import pkgutil
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from functools import cache, partial
from typing import Any, TypeVar

import torch
from torch import Tensor
from torch.utils import _pytree as pytree

__all__ = ["pytree"]

Function = TypeVar("Function", bound=Callable[..., Any])
Setting = tuple[object, str, object]

MAX_VARIANTS = 256

_IS_DISABLED = "1" in map(os.environ.get, ("TORCH_COMPILE_DISABLE", "TORCHDYNAMO_DISABLE"))


@contextmanager
def naming_the_version() -> Iterator[None]:
    """Around code that imports or reads private names, which another torch may lack."""
    try:
        yield
    except (ImportError, AttributeError) as error:
        if "torch" not in str(error):
            raise
        raise _lacking(f"a private name ({error})") from error


def private(name: str) -> Any:
    """Import a private name, such as `torch._dynamo.exc:Unsupported`."""
    try:
        return pkgutil.resolve_name(name)
    except (ImportError, AttributeError) as error:
        raise _lacking(name) from error


def _lacking(what: str) -> ImportError:
    return ImportError(
        f"sampling-graph needs {what}, which torch {torch.__version__} lacks. Upgrade "
        "sampling-graph, or install a version of torch that its README lists."
    )


require = private("torch:_check_value")
require_on_device = private("torch:_assert_async")
collectives = torch.ops._c10d_functional


_dispatch_modes = private("torch:_C._len_torch_dispatch_stack")
_is_jit_tracing = private("torch:_C._is_tracing")


def is_traced() -> bool:
    """Whether something other than Dynamo watches each operator, as `make_fx` does."""
    return _dispatch_modes() > 0 or _is_jit_tracing()


@contextmanager
def outside_tracing() -> Iterator[None]:
    """Inside it, tensors are real and nothing records what is done with them."""
    without_modes = private("torch.utils._python_dispatch:_disable_current_modes")
    with without_modes(), private("torch:_C.DisableTorchFunction")():
        yield


def parallel_for_address() -> int:
    """Where `torch_parallel_for` is. It is stable, but only this private module leads to it."""
    function = ctypes.CDLL(private("torch:_C.__file__")).torch_parallel_for
    return ctypes.cast(function, ctypes.c_void_p).value or 0


def break_graph(reason: str) -> None:
    """Only while Dynamo traces. With `fullgraph=True`, its error quotes `reason`."""
    torch._dynamo.graph_break(msg=reason)


def tracing_error() -> type[Exception]:
    """What Dynamo raises at code that it cannot trace. This imports Dynamo."""
    return private("torch._dynamo.exc:Unsupported")


def many_variants() -> AbstractContextManager[None]:
    """Inside it, a function may have `MAX_VARIANTS` graphs in place of Dynamo's 8."""
    return private("torch._dynamo.config").patch(recompile_limit=MAX_VARIANTS)


def inductor_code(graph: torch.fx.GraphModule) -> Callable[[list[Tensor]], Any]:
    """Compile a graph that was traced on fake tensors, with no guards or wrappers."""
    inputs = [node.meta["val"] for node in graph.graph.find_nodes(op="placeholder")]
    with inputs[0].fake_mode:
        return private("torch._inductor.compile_fx:compile_fx_inner")(
            graph, inputs
        ).current_callable


def assume(condition: bool) -> None:
    """Tell the compiler a fact about sizes. Eagerly, `torch._check` would stall to import sympy."""
    if torch.compiler.is_compiling():
        torch._check(condition)


def constant(function: Function) -> Function:
    """Have Dynamo call `function` while it traces, and treat the result as a constant.

    `torch.compiler.assume_constant_result` does the same, but importing Dynamo takes a second and
    sets variables in the environment.
    """
    function._dynamo_marked_constant = True  # type: ignore[attr-defined]
    return function


def is_literal(number: int) -> bool:
    """Whether Dynamo is tracing, and would write `number` into the graph as it is."""
    if not torch.compiler.is_dynamo_compiling():
        return False
    from torch.fx.experimental.symbolic_shapes import has_static_value

    return has_static_value(number)


def is_compiling_off() -> bool:
    """Whether the user has told torch to run eagerly. This does not import Dynamo."""
    frames = sys.modules.get("torch._dynamo.eval_frame")
    return _IS_DISABLED or getattr(getattr(frames, "_stance", None), "stance", "") == "force_eager"


def nonzero(flags: Tensor) -> Tensor:
    """`flags.nonzero()`, which stays in the graph under any `torch.compile`."""
    if torch.compiler.is_compiling() and not _tracer_accepts_nonzero():
        return torch.ops.sampling_graph.nonzero(flags)
    return flags.nonzero()


@constant
def _tracer_accepts_nonzero() -> bool:
    context = private("torch._guards:TracingContext.try_get")()
    shapes = context and context.fake_mode and context.fake_mode.shape_env
    return bool(shapes and shapes.allow_dynamic_output_shape_ops)


def register_shapes(
    operator: Any, shapes: Callable[..., Any], library: torch.library.Library
) -> None:
    """`torch.library.register_fake`, for an operator whose inputs other operators read too.

    Inductor learns that an operator needs its inputs in memory only when it first gets there. So
    the first graph of a process would compute and store a shared input once for each reader.
    """

    def fake(*arguments: Any) -> Any:
        if lowering := sys.modules.get("torch._inductor.lowering"):
            lowering.add_needs_realized_inputs(operator)
        return shapes(*arguments)

    torch.library.register_fake(operator, fake, lib=library)


def _fake_nonzero(flags: Tensor) -> Tensor:
    count = private("torch._library.fake_impl:allocate_size")(flags.fake_mode.shape_env)  # type: ignore[attr-defined]
    return flags.new_empty((count, flags.ndim), dtype=torch.int64)


# Without `fullgraph=True`, Dynamo ends the graph at ATen's `nonzero`. Lifting that rule would also
# change how the caller's own code is traced, so this operator is exempt from it instead.
_library = torch.library.Library("sampling_graph", "FRAGMENT")
_library.define("nonzero(Tensor flags) -> Tensor")
_library.impl("nonzero", lambda flags: flags.nonzero().contiguous(), "CPU")
torch.library.register_fake("sampling_graph::nonzero", _fake_nonzero, lib=_library)


class _SharedSettings:
    """Settings that every thread sees. The first call applies them, and the last restores them."""

    def __init__(self) -> None:
        self._lock, self._users = threading.Lock(), 0
        self._previous: list[Setting] = []

    def acquire(self) -> None:
        with self._lock:
            if self._users == 0:
                self._previous = _swap(_settings(per_thread=False))
            self._users += 1

    def release(self) -> None:
        with self._lock:
            self._users -= 1
            if self._users == 0:
                _swap(self._previous)


_shared = _SharedSettings()


@contextmanager
def one_graph_for_every_batch() -> Iterator[None]:
    """Compile so that a size of 1 is like any other, and sizes that start equal are not tied."""
    previous = _swap(_settings(per_thread=True))
    _shared.acquire()
    try:
        yield
    finally:
        _shared.release()
        _swap(previous)


@cache
@naming_the_version()
def _settings(per_thread: bool) -> list[Setting]:
    """The settings that belong to one thread, or else those that all threads share."""
    shapes, dynamo = private("torch.fx.experimental._config"), private("torch._dynamo.config")
    configs: list[Setting] = [
        (shapes, "backed_size_oblivious", True),
        (shapes, "use_duck_shape", False),
        (dynamo, "recompile_limit", max(dynamo.recompile_limit, MAX_VARIANTS)),
        # A graph cached without these settings would bring its guards along.
        (torch.compiler.config, "cache_key_tag", torch.compiler.config.cache_key_tag + "+sg"),
    ]
    for config, name, _ in configs:
        if not hasattr(config, name):
            raise _lacking(f"the setting {name}")
    # Otherwise a first batch of 1 would fix a slow launch shape for every later batch on a GPU.
    if hasattr(inductor := private("torch._inductor.config"), "batch_invariant"):
        configs.append((inductor, "batch_invariant", True))
    # In torch 2.11, configs are global. In later versions, each thread has its own.
    is_per_thread = isinstance(shapes._config["use_duck_shape"].user_override, ContextVar)
    if per_thread:
        return configs if is_per_thread else []
    # Inductor ignores `backed_size_oblivious` when it views a buffer, and guards on `batch > 1`.
    stride = partial(_stride, private("torch._subclasses.fake_impls:_compute_stride"), shapes)
    patch = private("torch._subclasses.fake_impls"), "_compute_stride", stride
    return [patch] if is_per_thread else [patch, *configs]


def _stride(
    compute_stride: Callable[..., Any], config: Any, *shapes: Any, size_oblivious: bool = False
) -> Any:
    """Every thread sees this patch, so it acts only where the config asks for it."""
    return compute_stride(*shapes, size_oblivious=size_oblivious or config.backed_size_oblivious)


def _swap(settings: list[Setting]) -> list[Setting]:
    """Apply `settings` and return the old ones. `config.patch` would add 0.25 ms to a call."""
    previous = [(config, name, getattr(config, name)) for config, name, _ in settings]
    for config, name, value in settings:
        setattr(config, name, value)
    return previous


def version_of(tensor: torch.Tensor) -> int | None:
    """It rises with each write in place. A tensor that was made in inference mode has none."""
    return None if tensor.is_inference() else tensor._version
