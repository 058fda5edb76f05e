"""The memory that each step of Inductor's schedule touches, as formulas.

Inductor's own count is one number at the example's sizes, so this reads its private schedule.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence, Set
from dataclasses import dataclass, field
from typing import Any

import sympy
import torch
from torch._inductor import ir
from torch._inductor.dependencies import MemoryDep, WeakDep
from torch._inductor.scheduler import ExternKernelSchedulerNode, NopKernelSchedulerNode, Scheduler
from torch._inductor.virtualized import V

from sampling_graph.tooling.formulas import Formula
from sampling_graph.tooling.summary import DEVICE_COPY, is_custom


@dataclass(frozen=True)
class Access:
    """The bytes of one buffer that a step's loops reach, of which it has only `capacity`."""

    buffer: str
    reached: Formula
    capacity: Formula


@dataclass(frozen=True)
class Step:
    """A fused loop nest, a call of the ATen operator `fallback`, or one of a `custom` operator.

    Attributes:
        operands: The buffers that a custom operator is given. Nothing tells how much of them it
            reads or writes, so its `reads` and `writes` are empty.
        is_blocking_upload: Whether it is a copy to the GPU that the host waits for.
    """

    name: str
    reads: list[Access]
    writes: list[Access]
    fallback: str = ""
    allocated: list[Formula] = field(default_factory=list)
    custom: str = ""
    operands: list[str] = field(default_factory=list)
    is_blocking_upload: bool = False


def steps(scheduler: Scheduler, reloaded: Set[str]) -> Iterator[Step]:
    """The steps of a schedule whose code has just been generated.

    `reloaded` names the buffers that a kernel stores in one of its loops and loads in a later one.
    """
    for node in scheduler.nodes:
        if isinstance(node, ExternKernelSchedulerNode):
            if _calls_operator(node.node):
                yield _operator_step(node)
        elif not isinstance(node, NopKernelSchedulerNode):
            yield _fused_step(node, reloaded)


def allocation_bytes(
    name: str,
    device: torch.device,
    dtype: torch.dtype,
    shape: Sequence[Formula],
    *_: Any,
    **__: Any,
) -> Formula:
    """The size of what `PythonWrapperCodegen.make_allocation` allocates."""
    return sympy.prod(shape) * dtype.itemsize


def _calls_operator(kernel: Any) -> bool:
    """False for bookkeeping on the host, for views, and for control flow."""
    op = kernel.op_overload
    if isinstance(op, torch._ops.OpOverload):
        return not op.is_view
    return isinstance(kernel, ir.ExternKernelOut | ir.ExternKernelAlloc)


def _fused_step(node: Any, reloaded: Set[str]) -> Step:
    parts = node.get_nodes()
    in_registers = set(node.get_buffer_names()) - reloaded
    reads = _accesses((dep, part) for part in parts for dep in part.read_writes.reads)
    writes = _accesses((dep, part) for part in parts for dep in part.read_writes.writes)
    return Step(
        node.get_name(),
        reads=[access for access in reads if access.buffer not in in_registers],
        writes=[a for a in writes if a.buffer in reloaded or _leaves(node, a.buffer)],
    )


def _leaves(node: Any, buffer: str) -> bool:
    """Whether a buffer is needed outside the fused kernel that makes it."""
    inside = set(node.get_operation_names())
    produced = node.scheduler.name_to_buf[buffer]
    return bool(produced.get_mutations()) or any(
        user.get_name() not in inside and not user.is_weak for user in produced.users
    )


def _accesses(uses: Iterable[tuple[Any, Any]]) -> list[Access]:
    elements: dict[str, dict[object, Formula]] = defaultdict(dict)
    for dep, part in uses:
        if isinstance(dep, MemoryDep):
            pattern = dep.normalize()
            elements[dep.name][pattern.index, pattern.size] = _elements(dep, part)
    return [
        Access(name, sum(counts.values()) * V.graph.get_dtype(name).itemsize, _bytes(name))
        for name, counts in elements.items()
    ]


def _elements(dep: MemoryDep, part: Any) -> Formula:
    if dep.is_indirect():  # A gather: any iteration may reach an element of its own.
        return sympy.prod(size for sizes in part.get_ranges() for size in sizes)
    return sympy.prod(size for var, size in dep.ranges.items() if var in dep.index.free_symbols)


def _operator_step(node: Any) -> Step:
    kernel: Any = node.node
    mutated = [name for output in node.get_outputs() for name in output.get_mutations()]
    results = [
        output.get_name()
        for output in getattr(kernel, "outputs", None) or [kernel]
        if isinstance(output, ir.Buffer)
    ]
    operands = [dep.name for dep in node.read_writes.reads if not isinstance(dep, WeakDep)]
    allocated = [] if kernel.should_allocate() else [_bytes(name) for name in results]
    operator, is_blocking_upload = str(kernel.op_overload or kernel.python_kernel_name), False
    if kernel.op_overload and is_custom(operator):
        return Step(
            node.get_name(), [], [], allocated=allocated, custom=operator, operands=operands
        )
    if isinstance(kernel, ir.DeviceCopy):
        operator, (non_blocking,) = DEVICE_COPY, kernel.constant_args
        source: Any = kernel.inputs[0]
        is_blocking_upload = source.get_device().type == "cpu" and not non_blocking
    return Step(
        node.get_name(),
        reads=_whole(operands),
        writes=_whole(results + mutated),
        fallback=operator,
        allocated=allocated,
        is_blocking_upload=is_blocking_upload,
    )


def _whole(buffers: Iterable[str]) -> list[Access]:
    return [Access(name, _bytes(name), _bytes(name)) for name in dict.fromkeys(buffers)]


def _bytes(name: str) -> Formula:
    buffer = V.graph.try_get_buffer(name)
    if not isinstance(buffer, ir.IRNode) or not buffer.has_tensor_output():
        return sympy.Integer(0)
    return sympy.prod(buffer.get_size()) * buffer.get_dtype().itemsize
