"""Checks each access of a kernel in Triton's interpreter, which by itself trusts every address.

The interpreter has no public hooks, so this patches the class that carries out its operations.
"""

import contextlib
from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import Any
from unittest import mock

import numpy as np
import torch
from torch.utils._pytree import tree_leaves

# Each method that touches memory: what it does, and where its pointers and its mask come.
_METHODS = {
    "create_masked_load": ("load", 0, 1),
    "create_masked_store": ("store", 0, 2),
    "create_atomic_rmw": ("atomic", 1, 3),
}


class BadAccess(Exception):
    """A kernel has touched memory that it must not, or in an order that a GPU does not promise."""


@contextlib.contextmanager
def watching(on_access: Callable[[str, Any, int], None]) -> Iterator[None]:
    """Call `on_access(kind, addresses, width)` before each load, store and atomic."""
    from triton.runtime.interpreter import InterpreterBuilder

    def watched(method: str, kind: str, at: int, mask_at: int) -> Any:
        original = getattr(InterpreterBuilder, method)

        def call(builder: Any, *args: Any) -> Any:
            pointers, mask = args[at], args[mask_at].data.astype(bool)
            width = max(pointers.get_element_ty().primitive_bitwidth // 8, 1)
            on_access(kind, pointers.data[np.broadcast_to(mask, pointers.data.shape)], width)
            return original(builder, *args)

        return mock.patch.object(InterpreterBuilder, method, call)

    with contextlib.ExitStack() as stack:
        for method, places in _METHODS.items():
            stack.enter_context(watched(method, *places))
        yield


@contextlib.contextmanager
def checking() -> Iterator[None]:
    """Raise `BadAccess` at an access outside the kernel's tensors, or at a race.

    Races are looked for in kernels that have a barrier. Those that Inductor writes have none, and
    may load and store one address in the same thread.
    """
    from triton.runtime.interpreter import GridExecutor, InterpreterBuilder

    checker, launch, start = _Checker(), GridExecutor.__call__, InterpreterBuilder.set_grid_idx

    def checked_launch(executor: Any, *args: Any, **kwargs: Any) -> None:
        checker.start_launch(tree_leaves((args, kwargs)))
        launch(executor, *args, **kwargs)
        checker.end_program()

    def checked_start(builder: Any, *index: int) -> None:
        checker.end_program()
        start(builder, *index)

    with (
        watching(checker.on_access),
        mock.patch.object(GridExecutor, "__call__", checked_launch),
        mock.patch.object(InterpreterBuilder, "set_grid_idx", checked_start),
        mock.patch.object(InterpreterBuilder, "create_barrier", checker.on_barrier),
    ):
        yield


class _Checker:
    def start_launch(self, arguments: list[Any]) -> None:
        tensors = [x for x in arguments if isinstance(x, torch.Tensor) and x.numel() > 0]
        self._spans = [(x.data_ptr(), x.data_ptr() + _extent(x)) for x in tensors]
        self._since_barrier: dict[str, list[Any]] = defaultdict(list)
        self._own: dict[str, list[Any]] = defaultdict(list)
        self._others: dict[str, list[Any]] = defaultdict(list)
        self._has_barrier = False

    def on_access(self, kind: str, addresses: Any, width: int) -> None:
        if addresses.size == 0:
            return
        low, high = int(addresses.min()), int(addresses.max()) + width
        if not any(start <= low and high <= end for start, end in self._spans):
            raise BadAccess(f"A {kind} of {low:#x} to {high:#x} lies in none of the tensors.")
        self._since_barrier[kind].append(addresses)
        self._own["load" if kind == "load" else "write"].append(addresses)

    def on_barrier(self) -> None:
        self._has_barrier, seen = True, self._since_barrier
        for first, second in (("load", "store"), ("load", "atomic"), ("store", "atomic")):
            if _overlap(seen[first], seen[second]):
                raise BadAccess(f"A {first} and a {second} of one address lack a barrier.")
        seen.clear()

    def end_program(self) -> None:
        own, others = self._own, self._others
        if self._has_barrier:
            self.on_barrier()
            is_read = _overlap(own["load"], others["write"])
            if is_read or _overlap(others["load"] + others["write"], own["write"]):
                raise BadAccess("One program writes an address that another one uses.")
            for kind, addresses in own.items():
                others[kind] += addresses
        own.clear()
        self._since_barrier.clear()


def _extent(tensor: torch.Tensor) -> int:
    """The bytes from its first element to the end of its last."""
    last = sum((size - 1) * step for size, step in zip(tensor.shape, tensor.stride(), strict=True))
    return (last + 1) * tensor.element_size()


def _overlap(many: list[Any], few: list[Any]) -> bool:
    if not many or not few:
        return False
    wanted, found = np.sort(np.concatenate(few)), np.concatenate(many)
    found = found[(wanted[0] <= found) & (found <= wanted[-1])]
    return bool((wanted[np.searchsorted(wanted, found)] == found).any())
