"""Has the compiler see the tensors that a function reaches as if they were on the target device.

Weights hide in modules, closures, globals and caches. Dynamo finds each one as it traces, and
makes a tensor without memory from a description of it. Only that description changes here, so
nothing is copied and the user's model stays where it is.
"""

import dataclasses
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any
from unittest import mock

import torch
from torch._dynamo.exc import RestartAnalysis
from torch._dynamo.variables import ConstantVariable, TensorVariable
from torch._dynamo.variables.builder import VariableBuilder
from torch._subclasses.fake_tensor import FakeTensorMode
from torch._subclasses.meta_utils import MetaTensorDescriber

from sampling_graph.tooling.entries import Entry
from sampling_graph.tooling.examples import TensorSpec, leaves, map_leaves

# How Dynamo names a global of any module, an item of one, or a closure's variable.
_GLOBAL = re.compile(r"G\[('__import_\w+'\]\.\w+|'\w+'\])(\[[^.]*\])?|.*\.cell_contents")


@dataclass(frozen=True)
class Inputs:
    """The arguments of one call.

    Attributes:
        specs: By its `id`, the spec of each tensor that was made from one.
    """

    args: tuple[Any, ...]
    kwargs: dict[str, Any]
    specs: dict[int, TensorSpec]

    def positions(self) -> dict[int, int]:
        """By its `id`, the position of each tensor. Those inside containers count on from there."""
        arguments = [*self.args, *self.kwargs.values()]
        inside = leaves([x for x in arguments if not isinstance(x, torch.Tensor)])
        values = [*arguments, *(x for x in inside if isinstance(x, torch.Tensor))]
        return {id(x): index for index, x in enumerate(values) if isinstance(x, torch.Tensor)}


def example_inputs(entry: Entry, device: str, sizes: Mapping[str, int]) -> Inputs:
    """The entry's arguments, with a tensor that has a device but no memory for each spec."""
    mode = FakeTensorMode()
    specs: dict[int, TensorSpec] = {}

    def made(spec: object) -> object:
        if not isinstance(spec, TensorSpec):
            return spec
        with mode:
            dtype = getattr(torch, spec.dtype)
            tensor = torch.empty(spec.shape(sizes), dtype=dtype, device=_place(device))
        for dim, axis in enumerate(spec.axes):
            if isinstance(axis, int):
                torch._dynamo.mark_static(tensor, dim)
        specs[id(tensor)] = spec
        return tensor.requires_grad_(spec.requires_grad)

    return Inputs(map_leaves(made, entry.inputs), map_leaves(made, dict(entry.kwargs)), specs)


def moved_to(device: str) -> list[Any]:
    """The patches that move whatever a traced function reads from outside itself."""
    place = _place(device)
    build, describe = VariableBuilder.__call__, MetaTensorDescriber.describe_tensor
    # Tensors that the function makes itself stay where it puts them, as they would on a GPU.
    reached: dict[int, torch.Tensor] = {}

    # So do the globals that it copies to the device, since it must expect them on the CPU.
    uploaded: set[int] = set()
    call_method = TensorVariable.call_method

    def call_noting_uploads(self: Any, tx: Any, name: str, args: Any, kwargs: Any) -> Any:
        if device != "cpu" and _names_a_gpu(name, [*args, *kwargs.values()]):
            found = _cpu_globals_behind(self.as_proxy().node)
            if not uploaded.issuperset(map(id, found)):
                uploaded.update(map(id, found))
                raise RestartAnalysis(restart_reason="a global tensor stays on the CPU")
        return call_method(self, tx, name, args, kwargs)

    def build_moved(self: VariableBuilder, value: object) -> Any:
        if isinstance(value, torch.Tensor):
            reached.update({id(x): x for x in _parts(value)})
        elif _follows_tensors(value, self.source):
            return ConstantVariable.create(str(place) if isinstance(value, str) else place)
        return build(self, value)

    def describe_moved(self: MetaTensorDescriber, tensor: torch.Tensor, **options: Any) -> Any:
        description = describe(self, tensor, **options)
        if id(tensor) not in reached or id(tensor) in uploaded:
            return description
        # Dynamo ignores `mark_unbacked` on a tensor that it knows to be fake.
        return dataclasses.replace(description, device=place, fake_mode=None)

    return [
        mock.patch.object(VariableBuilder, "__call__", build_moved),
        mock.patch.object(MetaTensorDescriber, "describe_tensor", describe_moved),
        mock.patch.object(TensorVariable, "call_method", call_noting_uploads),
    ]


def _names_a_gpu(method: str, arguments: list[Any]) -> bool:
    places = [x.as_python_constant() for x in arguments if x.is_python_constant()]
    return method == "cuda" or (method == "to" and any(str(x).startswith("cuda") for x in places))


def _cpu_globals_behind(node: torch.fx.Node) -> list[torch.Tensor]:
    """The tensors that `node` is computed from, if all of them are globals on the CPU."""
    found, seen, pending = [], {node}, [node]
    while pending:
        node = pending.pop()
        # A size is a plain number, even if it comes from a tensor on the GPU.
        if isinstance(node.meta.get("example_value"), torch.SymInt):
            continue
        new = [x for x in node.all_input_nodes if x not in seen]
        pending += new
        seen.update(new)
        argument = node.meta.get("grapharg")
        if argument and argument.is_tensor and isinstance(node.meta["example_value"], torch.Tensor):
            source, tensor = argument.source, argument.example
            name = source.name() if callable(source.name) else source.name
            is_global = _GLOBAL.fullmatch(name) or getattr(
                source, "is_derefed_cell_contents", False
            )
            if not (is_global and type(tensor) is torch.Tensor and tensor.is_cpu):
                return []
            found += [*_parts(tensor)]
    return found


def _parts(tensor: torch.Tensor) -> Iterator[torch.Tensor]:
    """The tensor, and those that are described with it, such as a quantized weight's scales."""
    yield tensor
    inner = tensor.__tensor_flatten__()[0] if hasattr(tensor, "__tensor_flatten__") else []
    grad = tensor.grad if tensor.is_leaf else None
    for part in (tensor._base, grad, *(getattr(tensor, name) for name in inner)):
        if isinstance(part, torch.Tensor):
            yield from _parts(part)


def _place(device: str) -> torch.device:
    # A bare "cuda" would ask the driver which device is current.
    return torch.device("cuda:0" if device == "cuda" else device)


def _follows_tensors(value: object, source: object) -> bool:
    """Whether `value` is an object's note of where its tensors are, such as `cache.device`."""
    is_named_so = getattr(source, "member", "").lstrip("_") == "device"
    if isinstance(value, torch.device):
        return is_named_so or value.type == "meta"
    return is_named_so and isinstance(value, str) and value.startswith(("cpu", "cuda", "meta"))
