"""What makes one graph costlier than another, going by its nodes alone."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence

from sampling_graph.tooling.changes import Row
from sampling_graph.tooling.graph import DTYPES, INPUT, OUTPUT, Node, Type
from sampling_graph.tooling.summary import Outline

_KINDS = {
    "sorts or selects": "sort argsort topk kthvalue median multinomial unique",
    "scans": "cumsum cumprod logcumsumexp",
    "makes the host wait": "nonzero masked_select item _local_scalar_dense cond while_loop",
}
EXPENSIVE = {operator: kind for kind, names in _KINDS.items() for operator in names.split()}


def costlier_nodes(table: list[Row]) -> Iterator[str]:
    """The reasons, given two aligned graphs."""
    sides = [row.before for row in table if row.before], [row.after for row in table if row.after]
    yield from _new_expensive(*(Counter(node.operator for node in side) for side in sides))
    widened = next(_widened(table), None) or next(_promoted(table, *sides), None)
    if widened:
        yield f"a wider dtype: {widened.name} is {widened.type.dtype}"
    shapes = (
        (row.before.type.shape, row.after.type.shape)
        for row in table
        if row.before and row.after and row.before.op == INPUT and not row.before.depth
    )
    yield from _gone_static(shapes)


def costlier_outline(before: Outline, after: Outline) -> Iterator[str]:
    """The reasons, given what summaries keep of two graphs."""
    yield from _new_expensive(before.operators, after.operators)
    pairs = [(_widest_float(before.dtypes), _widest_float(after.dtypes))]
    for old, new in ((before.inputs, after.inputs), (before.outputs or [], after.outputs or [])):
        if len(old) == len(new):
            pairs += [(a.split("[")[0], b.split("[")[0]) for a, b in zip(old, new, strict=True)]
    if wider := next((pair for pair in pairs if _is_wider(*pair)), None):
        yield f"a wider dtype: {wider[0]} -> {wider[1]}"
    elif before.promotions is not None and (after.promotions or 0) > before.promotions:
        yield f"a wider dtype: promotions, {before.promotions} -> {after.promotions}"
    yield from _gone_static(
        (re.findall(r"\w+", old)[1:], re.findall(r"\w+", new)[1:])
        for old, new in zip(before.inputs, after.inputs, strict=False)
    )


def promotes(node: Node) -> bool:
    """Whether a node widens a float tensor only because another of its operands is wider."""
    if len({x.type.dtype for x in node.inputs}) < 2:
        return False
    own, bits = _float_bits(node.type), [_float_bits(x.type) for x in node.inputs]
    return own in bits and any(0 < x < own for x in bits)


def _new_expensive(before: Mapping[str, int], after: Mapping[str, int]) -> Iterator[str]:
    old, new = Counter(before), Counter(after)
    for name in sorted(EXPENSIVE.keys() & (new - old)):
        yield f"{name}: {old[name]} -> {new[name]}"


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


def _gone_static(shapes: Iterable[tuple[Sequence[str], Sequence[str]]]) -> Iterator[str]:
    """The first axis that was a symbol and is a number."""
    for before, after in shapes:
        for old, new in zip(before, after, strict=False):
            if new.isdigit() and old.isidentifier():
                yield f"an axis went static: {old} is now {new}"
                return
