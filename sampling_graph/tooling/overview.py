"""What one graph holds, for a reader who did not make it."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping

from sampling_graph.tooling.errors import InputError
from sampling_graph.tooling.expense import EXPENSIVE, copy_remedy, copy_route, promotes, remedy
from sampling_graph.tooling.formulas import describe_sizes, symbols_in, value_of
from sampling_graph.tooling.graph import DTYPES, INPUT, OUTPUT, Graph, Node, run_counts
from sampling_graph.tooling.report import summary_lines
from sampling_graph.tooling.summary import DEVICE_COPY

_ASSUMED_SIZE = 64
_SHOWN_TENSORS = 5
_SHOWN_OPERATORS = 20
_PRODUCTS = "mm addmm bmm baddbmm matmul linear einsum _scaled_mm convolution conv1d conv2d"
_VIEWS = """alias as_strided detach expand narrow permute reshape select slice squeeze subscript t
    transpose unfold unsqueeze view _unsafe_view"""


def overview_lines(graph: Graph, sizes: Mapping[str, int]) -> Iterator[str]:
    """A file as `explain` prints it. `sizes` are those that the user gave to its symbols."""
    tensors = [node for node in graph.nodes if node.type.dtype in DTYPES]
    shapes = dict.fromkeys(size for node in tensors for size in node.type.shape)
    symbols = list(dict.fromkeys(name for size in shapes for name in symbols_in(size)))
    known = graph.summary.known_sizes(sizes) if graph.summary else dict(sizes)
    names = dict.fromkeys([*symbols, *(graph.summary.sizes if graph.summary else ())])
    if unknown := [name for name in sizes if name not in names]:
        raise InputError(
            f"--size must name a symbol of the graph ({', '.join(names) or 'it has none'}), but "
            f"names {unknown[0]!r}."
        )
    if graph.summary:
        yield from summary_lines(graph.summary, sizes)
    if graph.nodes:
        yield from _node_lines(graph.nodes, tensors, symbols, known)
        yield from _expensive_lines(
            graph, {name: known.get(name, _ASSUMED_SIZE) for name in symbols}
        )
    elif graph.summary and (outline := graph.summary.outline):
        yield f"inputs: {', '.join(outline.inputs)}"
        yield from _count_lines(outline.operators, outline.dtypes)
        custom = Counter(
            x.partition(".")[2].partition(".")[0] for x in graph.summary.custom_calls or ()
        )
        own = Counter(outline.operators) - custom
        costly = {name: n for name, n in own.items() if _operator_cost(name)}
        costly |= {f"copies {route}": n for route, n in (outline.copies or {}).items()}
        yield f"expensive: {_counts(costly) or 'nothing'}"


def _node_lines(
    nodes: list[Node], tensors: list[Node], symbols: list[str], known: Mapping[str, int]
) -> Iterator[str]:
    operators, runs = Counter[str](), run_counts(nodes)
    for node in nodes:
        if node.op not in (INPUT, OUTPUT) and not node.is_alias:
            operators[node.callee] += runs[node]
    inputs = sum(node.op == INPUT and not node.depth for node in nodes)
    graphs = sum(node.op == OUTPUT for node in nodes)
    yield f"nodes: {operators.total():,}, inputs: {inputs:,}, graphs and subgraphs: {graphs:,}"
    if subgraphs := _subgraphs(nodes, runs):
        yield f"subgraphs, by their calls: {_counts(subgraphs)}"
    yield from _count_lines(operators, Counter(node.type.dtype for node in tensors))
    yield f"symbols: {', '.join(symbols) or 'none'}"
    if assumed := [name for name in symbols if name not in known]:
        yield f"  taken as {_ASSUMED_SIZE} unless --size says otherwise: {', '.join(assumed)}"
    sizes = {name: known.get(name, _ASSUMED_SIZE) for name in symbols}
    if tensors:
        yield f"\nLargest tensors at {describe_sizes(sizes)}, views aside (fusion may spare some)"
        yield from _largest_lines(_weights(tensors, sizes))


def _subgraphs(nodes: list[Node], runs: Mapping[Node, int]) -> Counter[str]:
    """How often each subgraph is called, by the name under which its caller reads it."""
    calls = Counter[str]()
    for node in nodes:
        if any(x.op == OUTPUT for x in node.inputs):
            for name in re.findall(r"\bself\.(\w+)", node.text)[:1]:
                calls[name] += runs[node]
    return calls


def _weights(nodes: list[Node], sizes: Mapping[str, int]) -> dict[Node, int]:
    """The bytes of each node that is a tensor."""
    tensors = [node for node in nodes if node.type.dtype in DTYPES]
    by_type = {each: _bytes(each.dtype, each.shape, sizes) for each in {x.type for x in tensors}}
    return {node: by_type[node.type] for node in tensors}


def _expensive_lines(graph: Graph, sizes: Mapping[str, int]) -> Iterator[str]:
    weights, runs = _weights(graph.nodes, sizes), run_counts(graph.nodes)
    summary = graph.summary
    are_copies_folded = bool(summary and summary.costs and DEVICE_COPY not in summary.fallbacks)
    costly: dict[tuple[str, str], list[Node]] = defaultdict(list)
    for node in graph.nodes:
        if cost := _cost(node):
            costly[cost, node.callee].append(node)
    yield "\nExpensive" if costly else "\nNo operator is known to be expensive."
    for (cost, operator), group in costly.items():
        largest = max(group, key=lambda x: max(weights.get(y, 0) for y in (x, *x.inputs)))
        route, count = copy_route(largest), sum(runs[node] for node in group)
        where = ", in an eager call alone" * bool(route and are_copies_folded)
        yield f"  {count:,} {operator} ({cost}{where}), such as {_located(largest)}"
        if advice := copy_remedy(route) if route else remedy(operator):
            yield f"    remedy: {advice}"


def _count_lines(operators: Mapping[str, int], dtypes: Mapping[str, int]) -> Iterator[str]:
    yield f"operators: {_counts(operators) or 'none'}"
    yield f"dtypes: {_counts(dtypes) or 'the file gives no types'}"


def _counts(counts: Mapping[str, int]) -> str:
    parts = [f"{count:,} {name}" for name, count in Counter(counts).most_common(_SHOWN_OPERATORS)]
    hidden = len(counts) - len(parts)
    return ", ".join([*parts, f"and {hidden} more"] if hidden else parts)


def _bytes(dtype: str, shape: tuple[str, ...], sizes: Mapping[str, int]) -> int:
    try:
        count = math.prod(value_of(size, sizes) for size in shape)
    except InputError:  # PyTorch has functions of sizes that formulas lack.
        return 0
    if count.bit_length() > 1024:
        raise InputError(f"A tensor must have under 2**1024 items, but {shape!s:.80} has more.")
    return count * DTYPES[dtype].bits // 8


def _largest_lines(weights: Mapping[Node, int]) -> Iterator[str]:
    views = set(_VIEWS.split())
    alike: dict[object, list[Node]] = defaultdict(list)
    for node in weights:
        if node.operator not in views:
            alike[node.type.dtype, node.type.shape].append(node)
    for group in sorted(alike.values(), key=lambda x: -weights[x[0]])[:_SHOWN_TENSORS]:
        others = f", and {len(group) - 1:,} of the same type" if len(group) > 1 else ""
        yield f"  {weights[group[0]]:>15,} bytes  {_located(group[0])}{others}"


def _located(node: Node) -> str:
    shown = f"{node.name}: {node.type}" if node.type.dtype else node.name
    return f"{shown} (line {node.line}{f'; {node.source}' if node.source else ''})"


def _operator_cost(operator: str) -> str:
    if "attention" in operator:
        return "attention"
    return "multiplies matrices" if operator in _PRODUCTS.split() else EXPENSIVE.get(operator, "")


def _cost(node: Node) -> str:
    # The name of a custom operator or of a subgraph says nothing of what it costs.
    if node.is_custom or any(x.op == OUTPUT for x in node.inputs):
        return ""
    if route := copy_route(node):
        return f"copies {route}"
    if promotes(node):
        return "widens a float without a cast"
    is_double = node.type.dtype == "f64" and node.type.shape and node.op != INPUT
    return _operator_cost(node.operator) or ("computes in float64" if is_double else "")
