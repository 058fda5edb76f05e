"""Computes gradients without asking for a CUDA stream.

PyTorch's engine asks the driver for streams as soon as a graph has a CUDA tensor, even one without
memory. This one calls the same backward formulas in the same order, so it traces to the same graph.
"""

import heapq
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import torch
from torch import Tensor
from torch.autograd.graph import GradientEdge, get_gradient_edge

_Edge = tuple[Any, int]  # A node of autograd, and the number of one of its inputs.
_Gradients = Sequence[Tensor | None]


class StreamlessEngine:
    """Stands in for `torch.autograd.Variable._execution_engine`, as far as tracing needs it."""

    def __init__(self) -> None:
        self._callbacks: list[Callable[[], None]] = []

    def queue_callback(self, callback: Callable[[], None]) -> None:
        self._callbacks.append(callback)

    def run_backward(
        self,
        outputs: Sequence[Tensor | GradientEdge],
        gradients: _Gradients,
        retain_graph: bool,
        create_graph: bool,
        inputs: Sequence[Tensor | GradientEdge],
        allow_unreachable: bool,
        accumulate_grad: bool,
        **later_options: object,
    ) -> _Gradients:
        if accumulate_grad:
            raise NotImplementedError("Only torch.autograd.grad can be traced for an absent GPU.")
        roots, wanted = list(map(_edge, outputs)), list(map(_edge, inputs))
        sums: dict[_Edge, Tensor] = {}
        try:
            with torch.set_grad_enabled(create_graph):
                _send(_fitted(gradients, roots), roots, sums)
                for node in _schedule(roots, wanted):
                    _run(node, sums)
        finally:
            while self._callbacks:
                self._callbacks.pop(0)()
        return tuple(map(sums.get, wanted))


def _edge(value: Tensor | GradientEdge) -> _Edge:
    edge = value if isinstance(value, GradientEdge) else get_gradient_edge(value)
    return edge.node, edge.output_nr


def _children(node: Any) -> list[Any]:
    return [child for child, _ in node.next_functions if child is not None]


def _schedule(roots: list[_Edge], wanted: list[_Edge]) -> list[Any]:
    """The nodes that lead to a wanted gradient, in the order in which they run."""
    order = list(_in_order(list(dict.fromkeys(node for node, _ in roots))))
    useful, runs = {node for node, _ in wanted}, set()
    for node in reversed(order):
        if not useful.isdisjoint(_children(node)):
            useful.add(node)
            runs.add(node)
    return [node for node in order if node in runs]


def _in_order(roots: list[Any]) -> Iterator[Any]:
    """Of the nodes whose gradients are complete, the one that was made last goes first."""
    numbers = {node: number for number, node in enumerate(roots)}
    nodes = list(roots)
    waiting: Counter[Any] = Counter()
    for node in nodes:
        for child in _children(node):
            waiting[child] += 1
            if numbers.setdefault(child, len(nodes)) == len(nodes):
                nodes.append(child)
    ready = sorted((-node._sequence_nr(), numbers[node]) for node in roots if not waiting[node])
    while ready:
        node = nodes[heapq.heappop(ready)[1]]
        yield node
        for child in _children(node):
            waiting[child] -= 1
            if not waiting[child]:
                heapq.heappush(ready, (-child._sequence_nr(), numbers[child]))


def _run(node: Any, sums: dict[_Edge, Tensor]) -> None:
    incoming = tuple(sums.get((node, number)) for number in range(len(node._input_metadata)))
    for hook in _hooks(node.register_prehook):
        incoming = hook(incoming) or incoming
    outgoing = _fitted(_call(node, incoming), node.next_functions)
    for hook in _hooks(node.register_hook):
        outgoing = hook(outgoing, incoming) or outgoing
    _send(outgoing, node.next_functions, sums)


def _hooks(register: Callable[..., Any]) -> list[Callable[..., Any]]:
    """The tracer's hooks give each new node its source line. Only a handle leads to them."""
    handle = register(lambda *_: None)
    hooks = handle.hooks_dict_ref()
    handle.remove()
    return list(hooks.values())


def _call(node: Any, incoming: _Gradients) -> _Gradients:
    """One gradient for each of the node's `next_functions`."""
    given = next((x for x in incoming if x is not None), None)
    if given is None:
        return [None] * len(node.next_functions)
    if callable(node):
        return _as_tuple(node(*incoming))
    # A function written in Python takes zeros for None, and returns a value for every argument.
    filled = [
        torch.zeros(meta.shape, dtype=meta.dtype, device=given.device) if x is None else x
        for x, meta in zip(incoming, node._input_metadata, strict=True)
    ]
    results = zip(_as_tuple(node.apply(*filled)), node.needs_input_grad, strict=False)
    needed = (x for x, is_needed in results if is_needed)
    return [None if child is None else next(needed) for child, _ in node.next_functions]


def _as_tuple(result: Any) -> tuple[Any, ...]:
    return tuple(result) if isinstance(result, tuple | list) else (result,)


def _fitted(gradients: _Gradients, edges: Sequence[_Edge]) -> _Gradients:
    """Undo broadcasting and type promotion, which the formulas leave to the engine."""

    def fitted(gradient: Tensor, meta: Any) -> Tensor:
        gradient = gradient.sum_to_size(meta.shape)
        return gradient if gradient.dtype == meta.dtype else gradient.to(meta.dtype)

    return tuple(
        None if x is None or node is None else fitted(x, node._input_metadata[number])
        for x, (node, number) in zip(gradients, edges, strict=True)
    )


def _send(gradients: _Gradients, edges: Sequence[_Edge], sums: dict[_Edge, Tensor]) -> None:
    for gradient, edge in zip(gradients, edges, strict=True):
        if gradient is not None:
            sums[edge] = sums[edge] + gradient if edge in sums else gradient
