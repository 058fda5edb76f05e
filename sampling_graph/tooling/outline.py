"""Reduces a graph to the few lines that a summary keeps of it, and compares those."""

import hashlib
from collections import Counter
from collections.abc import Hashable, Iterator, Mapping

from sampling_graph.tooling.errors import InputError
from sampling_graph.tooling.expense import count_copies, promotes
from sampling_graph.tooling.graph import DTYPES, INPUT, OUTPUT, Graph, Node
from sampling_graph.tooling.summary import Outline


def outline(graph: Graph) -> Outline:
    """The outline of a dump, whether or not it keeps its graph."""
    if graph.summary is None:
        raise InputError(
            "A dump that keeps only its summary must be compared with another dump, but the other "
            'file is a graph that PyTorch printed. Dump the entry with keep="graph".'
        )
    if graph.summary.outline and not graph.nodes:
        return graph.summary.outline
    arguments = {node.argument: node for node in graph.nodes if node.argument is not None}
    tensors = list(filter(_is_tensor, graph.nodes))
    operators = Counter(node.operator for node in graph.nodes if node.op not in (INPUT, OUTPUT))
    return Outline(
        digest=_digest(graph.nodes, list(graph.summary.sizes)),
        inputs=[_brief(x) for _, x in sorted(arguments.items())],
        dtypes=dict(sorted(Counter(node.type.dtype for node in tensors).items())),
        operators=dict(sorted(operators.items())),
        outputs=[_brief(x) for x in graph.nodes[-1].inputs if _is_tensor(x)],
        promotions=sum(map(promotes, graph.nodes)),
        copies=count_copies(graph.nodes) or None,
    )


def _is_tensor(node: Node) -> bool:
    return node.type.dtype in DTYPES and bool(node.type.shape)


def _brief(node: Node) -> str:
    return f"{node.type.dtype}[{', '.join(node.type.shape)}]"


def _digest(nodes: list[Node], axes: list[str]) -> str:
    """A hash of the dataflow, which is blind to names and to the order of independent nodes."""
    hashes: dict[Node, str] = {}
    inputs: Counter[Hashable] = Counter()
    for node in nodes:
        # Renaming an axis can reorder a compound size, which follows from the operands anyway.
        shape = [axes.index(x) if x in axes else x.isdigit() and x for x in node.type.shape]
        key = repr((node.call, node.type.dtype, shape, node.depth, node.argument))
        if node.op == INPUT and node.type.dtype != "Sym":
            inputs[key] += 1
            key += str(inputs[key])
        hashes[node] = _hash(key, *(hashes[x] for x in node.inputs))
    return _hash(*sorted(hashes.values()))


def _hash(*parts: str) -> str:
    return hashlib.sha256(" ".join(parts).encode()).hexdigest()[:16]


def differences(before: Outline, after: Outline, nodes: list[Node]) -> Iterator[str]:
    """What two outlines tell of a change. `nodes` are those of `after`, if they are known."""
    if (before.digest, before.operators) == (after.digest, after.operators):
        return
    if before.inputs != after.inputs:
        yield f"inputs: {', '.join(before.inputs)} -> {', '.join(after.inputs)}"
    for name, counts in _moved(before.dtypes, after.dtypes):
        yield f"{name} tensors: {counts}"
    sources = {node.operator: node.source for node in reversed(nodes)}
    for name, counts in _moved(before.operators, after.operators):
        source = sources.get(name) if name not in before.operators else None
        yield f"{name} nodes: {counts}" + (f" ({source})" if source else "")
    if before.operators == after.operators:
        yield "the operators are the same, but a constant, a type or an operand is not"


def _moved(before: Mapping[str, int], after: Mapping[str, int]) -> Iterator[tuple[str, str]]:
    for name in sorted({*before, *after}):
        if (old := before.get(name, 0)) != (new := after.get(name, 0)):
            yield name, f"{old} -> {new}"
