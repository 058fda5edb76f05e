"""What makes one graph costlier than another, going by its nodes alone."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from sampling_graph.tooling.changes import Row
from sampling_graph.tooling.graph import DTYPES, INPUT, OUTPUT, Node, Type
from sampling_graph.tooling.summary import Outline

WAITS = "makes the host wait"
_KINDS = {
    "sorts or selects": "sort argsort topk kthvalue median multinomial unique",
    "scans": "cumsum cumprod logcumsumexp",
    WAITS: "nonzero masked_select item _local_scalar_dense cond while_loop",
}
EXPENSIVE = {operator: kind for kind, names in _KINDS.items() for operator in names.split()}

_COPIES = ("device_put", "_to_copy", "to", "cuda", "cpu", "copy", "copy_")
_REMEDIES = {
    "item _local_scalar_dense": (
        "Keep the value in a tensor: index with index_select or gather, and mask in place of a "
        "slice."
    ),
    "nonzero masked_select": "Keep the shape fixed, and mask with torch.where.",
    "cond": "If both branches are cheap, compute both and select with torch.where.",
    "while_loop": "If the number of rounds has a bound, run that many and mask the finished rows.",
}


class Reason(NamedTuple):
    """One way in which a graph is costlier, and the node that shows it, if the nodes are known."""

    text: str
    node: Node | None = None
    remedy: str = ""


def costlier_nodes(table: list[Row]) -> Iterator[Reason]:
    """The reasons, given two aligned graphs."""
    sides = [row.before for row in table if row.before], [row.after for row in table if row.after]
    before, after = (Counter(node.callee for node in side) for side in sides)
    yield from _new_expensive(before, after, {x.callee: x for x in reversed(new_nodes(table))})
    widened = next(_widened(table), None) or next(_promoted(table, *sides), None)
    if widened:
        yield Reason(f"a wider dtype: {widened.name} is {widened.type.dtype}", widened)
    inputs = (
        (row.before.type.shape, row.after.type.shape, row.after)
        for row in table
        if row.before and row.after and row.before.op == INPUT and not row.before.depth
    )
    yield from _gone_static(inputs)


def new_nodes(table: list[Row]) -> list[Node]:
    """The nodes that were added, or that took the place of another operator."""
    return [x.after for x in table if x.after and (not x.before or x.before.op != x.after.op)]


def remedy(operator: str) -> str:
    """How to do without an operator that makes the host wait, or nothing for any other."""
    return next((text for names, text in _REMEDIES.items() if operator in names.split()), "")


def copy_route(node: Node) -> str:
    """`from the CPU to the GPU` and the like, if the node moves a tensor between devices."""
    target = node.type.device
    if node.op == OUTPUT or not target:
        return ""
    for operand in node.inputs:
        # A kernel takes a scalar of the CPU as an argument, and attention returns its seed there.
        is_moved = node.operator in _COPIES or (operand.type.shape and node.type.shape)
        if is_moved and operand.type.device not in ("", target):
            if "cpu" not in (target, operand.type.device):
                return "from one GPU to another"
            return "from the GPU to the CPU" if target == "cpu" else "from the CPU to the GPU"
    return ""


def count_copies(nodes: list[Node]) -> dict[str, int]:
    """How many nodes copy along each route."""
    return dict(sorted(Counter(filter(None, map(copy_route, nodes))).items()))


def copy_remedy(route: str) -> str:
    if route.endswith("to the CPU"):
        return "Return the tensor from the GPU, and read it outside the compiled function."
    return (
        "Compute the tensor on the GPU, as in torch.arange(n, device=x.device). Keep a constant or "
        "a table there in a buffer, since torch.tensor([...], device=...) copies at each call."
    )


def new_copies(
    before: Mapping[str, int], after: Mapping[str, int], nodes: list[Node]
) -> Iterator[Reason]:
    """A reason for each route that more copies take. `nodes` are searched for one of them."""
    for route in Counter(after) - Counter(before):
        node = next((x for x in nodes if copy_route(x) == route), None)
        source = f" ({node.source})" if node and node.source else ""
        counts = f"{before.get(route, 0)} -> {after[route]}"
        yield Reason(f"copies {route}: {counts}{source}", node, copy_remedy(route))


def costlier_outline(before: Outline, after: Outline, custom: Iterable[str]) -> Iterator[Reason]:
    """The reasons, given what summaries keep of two graphs, and the custom calls of `after`."""
    # An outline has no namespaces, so a library's own `topk` would pass for ATen's.
    names = Counter(name.partition(".")[2].partition(".")[0] for name in custom)
    yield from _new_expensive(before.operators, Counter(after.operators) - names, {})
    pairs = [(_widest_float(before.dtypes), _widest_float(after.dtypes))]
    for old, new in ((before.inputs, after.inputs), (before.outputs or [], after.outputs or [])):
        if len(old) == len(new):
            pairs += [(a.split("[")[0], b.split("[")[0]) for a, b in zip(old, new, strict=True)]
    if wider := next((pair for pair in pairs if _is_wider(*pair)), None):
        yield Reason(f"a wider dtype: {wider[0]} -> {wider[1]}")
    elif before.promotions is not None and (after.promotions or 0) > before.promotions:
        yield Reason(f"a wider dtype: promotions, {before.promotions} -> {after.promotions}")
    yield from _gone_static(
        (re.findall(r"\w+", old)[1:], re.findall(r"\w+", new)[1:], None)
        for old, new in zip(before.inputs, after.inputs, strict=False)
    )


def promotes(node: Node) -> bool:
    """Whether a node widens a float tensor only because another of its operands is wider."""
    if len({x.type.dtype for x in node.inputs}) < 2:
        return False
    own, bits = _float_bits(node.type), [_float_bits(x.type) for x in node.inputs]
    return own in bits and any(0 < x < own for x in bits)


def _new_expensive(
    before: Mapping[str, int], after: Mapping[str, int], nodes: Mapping[str, Node]
) -> Iterator[Reason]:
    old, new = Counter(before), Counter(after)
    for name in sorted(EXPENSIVE.keys() & (new - old)):
        yield Reason(f"{name}: {old[name]} -> {new[name]}", nodes.get(name), remedy(name))


def _widest_float(dtypes: Iterable[str]) -> str:
    floats = [name for name in dtypes if name in DTYPES and DTYPES[name].floating]
    return max(floats, key=lambda name: DTYPES[name].bits, default="")


def _is_wider(before: str, after: str) -> bool:
    old, new = DTYPES.get(before), DTYPES.get(after)
    return bool(
        old and new and before != "b8" and old.floating == new.floating and old.bits < new.bits
    )


def _float_bits(tensor: Type) -> int:
    dtype = DTYPES.get(tensor.dtype)
    return dtype.bits if dtype and dtype.floating and tensor.shape else 0


def _widened(table: list[Row]) -> Iterator[Node]:
    """The tensors that are computed or returned in more bits, or in a float wider than any."""
    widest = max((_float_bits(row.before.type) for row in table if row.before), default=0)
    for row in table:
        old, new = row.before, row.after
        if old and new and new.op == OUTPUT:
            results = zip(old.inputs, new.inputs, strict=False)
            if len(old.inputs) == len(new.inputs):
                yield from (now for was, now in results if _holds_more_bits(was.type, now.type))
        elif old and new and old.op == new.op and "shape" not in row.aspects:
            if _holds_more_bits(old.type, new.type):
                yield new
        elif new and 0 < widest < _float_bits(new.type):
            yield new


def _holds_more_bits(before: Type, after: Type) -> bool:
    return 0 < len(before.shape) == len(after.shape) and _is_wider(before.dtype, after.dtype)


def _promoted(table: list[Row], before: list[Node], after: list[Node]) -> Iterator[Node]:
    if sum(map(promotes, after)) > sum(map(promotes, before)):
        for row in table:
            if row.after and promotes(row.after) and not (row.before and promotes(row.before)):
                yield row.after


def _gone_static(
    inputs: Iterable[tuple[Sequence[str], Sequence[str], Node | None]],
) -> Iterator[Reason]:
    """The first axis that was a symbol and is a number."""
    for before, after, node in inputs:
        for old, new in zip(before, after, strict=False):
            if new.isdigit() and old.isidentifier():
                yield Reason(f"an axis went static: {old} is now {new}", node)
                return
