"""Adds a recording up into the costs of a summary. It reads operators' private classes."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from types import CodeType
from typing import Any

import sympy
import torch
from torch.fx import GraphModule, Node
from torch.utils._pytree import tree_leaves

from sampling_graph.tooling.compiler.kernels import block_sizes
from sampling_graph.tooling.compiler.recording import Recording, runs
from sampling_graph.tooling.compiler.traffic import Access, Step
from sampling_graph.tooling.formulas import Formula, evaluate, parse_formula
from sampling_graph.tooling.normalise import rename_symbols

_LOOPS = ("while_loop", "scan", "map_impl")
_BRANCHES = ("cond", "switch")
_SCALAR_READS = ("item", "_local_scalar_dense")
_INDUCTOR_RANDOM = ("inductor_seeds", "inductor_seed", "inductor_random", "inductor_randint")


def nodes(module: GraphModule) -> Iterator[Node]:
    """The nodes of a graph, and those of its subgraphs once for every call."""
    for part in runs(module):
        yield from part.graph.nodes


def loops(module: GraphModule) -> int:
    """How many loops have a trip count that the costs leave out."""
    return sum(_operator(node) in _LOOPS for node in nodes(module))


def host_syncs(module: GraphModule, device: str) -> list[str]:
    """The operators that make Python wait for a value on `device`."""
    return sorted(_operator(node) for node in nodes(module) if _syncs(node, device))


def devices(module: GraphModule) -> set[str]:
    """The kinds of device that a graph has tensors on."""
    return {tensor.device.type for tensor in _tensors(nodes(module))}


def needs_gradients(module: GraphModule) -> bool:
    """Whether any tensor of Dynamo's graph requires a gradient."""
    return any(tensor.requires_grad for tensor in _tensors(nodes(module)))


def _syncs(node: Node, device: str) -> bool:
    if not any(tensor.device.type == device for tensor in _tensors(node.all_input_nodes)):
        return False
    if _operator(node) in ("while_loop", *_BRANCHES, *_SCALAR_READS):
        return True
    # Attention returns its seed on the CPU, beside its result, and copies nothing.
    results = [] if _operator(node) in ("", "getitem") else _tensors([node])
    if device != "cpu" and results and all(tensor.is_cpu for tensor in results):
        return True
    return bool(node.meta.get("unbacked_bindings")) and _has_tag(node, "dynamic_output_shape")


def _operator(node: Node) -> str:
    if node.op not in ("call_function", "call_method"):
        return ""
    return str(getattr(node.target, "__name__", node.target)).split(".")[0]


def _has_tag(node: Node, tag: str) -> bool:
    return getattr(torch.Tag, tag) in getattr(node.target, "tags", ())


def _is_random(node: Node) -> bool:
    if "attention" in _operator(node):  # Its dropout is drawn inside, and most often is off.
        return False
    return _operator(node) in _INDUCTOR_RANDOM or _has_tag(node, "nondeterministic_seeded")


def _traced_in(function: CodeType, module: GraphModule) -> set[Node]:
    """The nodes that calls of `function` made."""
    file, name = re.escape(function.co_filename), re.escape(function.co_name)
    frame = re.compile(rf'File "{file}", line \d+, in {name}$', re.M)
    return {node for node in nodes(module) if frame.search(node.stack_trace or "")}


def _is_result(node: Node, inside: set[Node]) -> bool:
    """Whether no node of `inside` goes on with `node`. Those that a pass rewrote have no trace."""
    return all(
        user not in inside and (bool(user.stack_trace) or _is_result(user, inside))
        for user in node.users
    )


def _tensors(among: Iterable[Node]) -> list[torch.Tensor]:
    values = [node.meta.get("val", node.meta.get("example_value")) for node in among]
    return [value for value in tree_leaves(values) if isinstance(value, torch.Tensor)]


class Accountant:
    """States the costs of a graph that Inductor compiled in the names of the entry's axes."""

    def __init__(
        self, recording: Recording, names: Mapping[str, str], sizes: Mapping[str, int]
    ) -> None:
        assert recording.post_grad is not None
        self._recording = recording
        self._module = recording.post_grad
        self._names = names
        self._sizes = dict(sizes)
        self._bounds: dict[str, Formula] = {}
        for name, bound in self._upper_bounds():
            self._bounds[name] = bound
            self._sizes[name] = self._value(bound)

    def costs(self, noise: CodeType | None) -> dict[str, Formula]:
        """Every cost, by its name in a summary."""
        recording, steps = self._recording, self._recording.steps
        zero_fills = len(re.findall(r"^ *\w+\.zero_\(\)", recording.code, re.M))
        calls, others = recording.kernel_calls, self.fallbacks() + self.custom_calls()
        costs = {
            "kernels": len(set(calls)),
            "launches": len(calls) + len(others) + zero_fills,
            "passes": self._passes(),
            "bytes_read": sum(self._bytes(step.reads) for step in steps),
            "bytes_written": sum(self._bytes(step.writes) for step in steps),
            "temporary_bytes": self._temporary_bytes(),
            "random_numbers": self._random_numbers(noise),
        }
        if not costs["passes"]:
            del costs["passes"]
        if recording.triton_launches:
            costs["programs"] = self._programs()
        return {name: sympy.expand(cost) for name, cost in costs.items()}

    def fallbacks(self) -> list[str]:
        """The ATen operators that run as they are, once for each call."""
        return sorted(step.fallback for step in self._recording.steps if step.fallback)

    def custom_calls(self) -> list[str]:
        """The custom operators, once for each call."""
        return sorted(step.custom for step in self._recording.steps if step.custom)

    def blocking_uploads(self) -> list[str]:
        """A host sync for each copy to the GPU that Inductor could not fold into a kernel."""
        return ["device_put" for step in self._recording.steps if step.is_blocking_upload]

    def bounds(self, costs: Iterable[Formula]) -> dict[str, Formula]:
        """The upper bounds of the data-dependent sizes that `costs` depend on."""
        needed = {symbol.name for cost in costs for symbol in cost.free_symbols}
        for name, bound in reversed(self._bounds.items()):
            if name in needed:
                needed |= {symbol.name for symbol in bound.free_symbols}
        return {name: bound for name, bound in self._bounds.items() if name in needed}

    def _formula(self, size: Any) -> Formula:
        expression = size.node.expr if isinstance(size, torch.SymInt) else sympy.sympify(size)
        expression = self._recording.shape_env.replace(expression)
        return parse_formula(rename_symbols(str(expression), self._names))

    def _value(self, formula: Formula) -> int:
        return evaluate(sympy.sympify(formula), self._sizes)

    def _upper_bounds(self) -> Iterator[tuple[str, Formula]]:
        """A size that an operator finds in a tensor is at most that tensor's size."""
        inputs = _tensors(self._module.graph.find_nodes(op="placeholder"))
        shape_env = self._recording.shape_env
        for node in nodes(self._module):
            for symbol in node.meta.get("unbacked_bindings") or ():
                searched = _has_tag(node, "dynamic_output_shape")
                tensors = _tensors(node.all_input_nodes) if searched else inputs
                known = [self._formula(tensor.numel()) for tensor in tensors]
                bound = max(known, key=self._value, default=sympy.Integer(1))
                upper = shape_env.var_to_range[symbol].upper
                if upper.is_Integer and (upper < self._value(bound) or not searched):
                    bound = upper
                yield str(self._formula(symbol)), bound

    def _bytes(self, accesses: Iterable[Access]) -> Formula:
        """Within a step a byte counts once, since the cache serves it from then on."""
        options = [(access.capacity, access.reached) for access in accesses]
        return sum(min(map(self._formula, pair), key=self._value) for pair in options)

    def _passes(self) -> int:
        """How often the largest input is read, among those that are read from end to end.

        A decode step reads a few rows of its largest input, the embedding table. An input that
        only custom operators read gives 0, since the passes over a smaller one would mislead.
        """
        steps, reads = self._recording.steps, defaultdict[str, list[Access]](list)
        for access in (access for step in steps for access in step.reads):
            reads[access.buffer].append(access)
        hidden = {name for step in steps for name in step.operands}
        inputs = self._module.graph.find_nodes(op="placeholder")
        sizes = {
            node.name: self._value(self._stored_elements(tensor) * tensor.dtype.itemsize)
            for node in inputs
            for tensor in _tensors([node])
        }
        used = [name for name in [*reads, *sorted(hidden)] if name in sizes]
        for name in sorted(used, key=sizes.__getitem__, reverse=True):
            passes = round(self._value(self._bytes(reads[name])) / max(sizes[name], 1))
            if passes or name in hidden:
                return passes
        return 0

    def _temporary_bytes(self) -> Formula:
        recording = self._recording
        allocated = recording.allocations + [n for s in recording.steps for n in s.allocated]
        return sum(map(self._formula, allocated)) - self._returned_bytes()

    def _returned_bytes(self) -> Formula:
        graph = self._module.graph
        given = _tensors([*graph.find_nodes(op="placeholder"), *graph.find_nodes(op="get_attr")])
        results = {t.untyped_storage(): t for t in _tensors(graph.output_node().all_input_nodes)}
        for tensor in given:
            results.pop(tensor.untyped_storage(), None)
        return sum(self._stored_elements(t) * t.dtype.itemsize for t in results.values())

    def _stored_elements(self, tensor: torch.Tensor) -> Formula:
        dims = zip(tensor.shape, map(self._formula, tensor.stride()), strict=True)
        return sympy.prod(self._formula(size) for size, stride in dims if stride != 0)

    def _random_numbers(self, noise: CodeType | None) -> Formula:
        inside = _traced_in(noise, self._module) if noise else set()
        draws = [
            node
            for node in nodes(self._module)
            if (_is_result(node, inside) if node in inside else _is_random(node))
        ]
        return sum(self._formula(tensor.numel()) for tensor in _tensors(draws))

    def _programs(self) -> Formula:
        """The grid of the kernel that reads most, under its least parallel launch setting."""
        steps: dict[str, Step] = {step.name: step for step in self._recording.steps}
        launch = max(
            self._recording.triton_launches,
            key=lambda launch: self._value(self._bytes(steps[launch.node].reads)),
        )
        grids = [
            sympy.prod(
                sympy.ceiling(self._formula(extent) / blocks.get(f"{axis.upper()}BLOCK", 1))
                for axis, extent in launch.extents.items()
            )
            for blocks in block_sizes(self._recording.code, launch.kernel)
        ]
        return min(grids, key=self._value)
