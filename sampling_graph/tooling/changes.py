"""What differs between two aligned graphs, node by node."""

import functools
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Literal

from sampling_graph.tooling.formulas import same_formula, with_symbols
from sampling_graph.tooling.graph import Node, Type

Kind = Literal["same", "added", "removed", "changed", "follows"]

_TYPE_ASPECTS = {"dtype", "shape", "strides", "device"}


@dataclass(frozen=True)
class Row:
    """A node of either graph, beside its partner.

    A node `follows` when only its type changed, and only because that of an operand did.
    """

    kind: Kind
    before: Node | None
    after: Node | None
    aspects: tuple[str, ...] = ()

    @property
    def is_retyped(self) -> bool:
        return not _TYPE_ASPECTS.isdisjoint(self.aspects)

    @property
    def source(self) -> str:
        return next((node.source for node in (self.after, self.before) if node and node.source), "")


def rows(
    before: list[Node], after: list[Node], pairs: Mapping[Node, Node], symbols: Mapping[str, str]
) -> Iterator[Row]:
    """Every node once, in the order of `after`, with a removed node after what preceded it."""
    partners = {new: old for old, new in pairs.items()}
    removed = _removed_after(before, pairs)
    type_aspects = functools.cache(lambda old, new: tuple(_type_aspects(old, new, symbols)))
    retyped: set[Node] = set()
    yield from removed.get(None, [])
    for new in after:
        if (old := partners.get(new)) is None:
            yield Row("added", None, new)
            continue
        aspects = (*_call_aspects(old, new, pairs, partners), *type_aspects(old.type, new.type))
        inherited = any(x in retyped or x not in partners for x in new.inputs) or any(
            x not in pairs for x in old.inputs
        )
        if _TYPE_ASPECTS.intersection(aspects) or (inherited and not new.type.dtype):
            retyped.add(new)
        follows = inherited and _TYPE_ASPECTS.issuperset(aspects)
        yield Row("same" if not aspects else "follows" if follows else "changed", old, new, aspects)
        yield from removed.get(old, [])


def _removed_after(before: list[Node], pairs: Mapping[Node, Node]) -> dict[Node | None, list[Row]]:
    removed: dict[Node | None, list[Row]] = {}
    anchor = None
    for node in before:
        if node in pairs:
            anchor = node
        else:
            removed.setdefault(anchor, []).append(Row("removed", node, None))
    return removed


def _call_aspects(
    old: Node, new: Node, pairs: Mapping[Node, Node], partners: Mapping[Node, Node]
) -> Iterator[str]:
    if old.op != new.op:
        yield "operator"
    elif old.call != new.call:
        yield "arguments"
    elif None not in (old.argument, new.argument) and old.argument != new.argument:
        yield "position"
    # An operand that was itself added or removed is a change already.
    elif any(
        x in pairs and y in partners and pairs[x] is not y
        for x, y in zip(old.inputs, new.inputs, strict=False)
    ):
        reordered = Counter(map(pairs.get, old.inputs)) == Counter(new.inputs)
        yield "operand order" if reordered else "operands"


def _type_aspects(a: Type, b: Type, symbols: Mapping[str, str]) -> Iterator[str]:
    """The parts of the type that differ, among those that both files print."""
    if not (a.dtype and b.dtype):
        return
    if a.dtype != b.dtype:
        yield "dtype"
    if not _same_sizes(a.shape, b.shape, symbols):
        yield "shape"
    elif a.strides and b.strides and not _same_sizes(a.strides, b.strides, symbols):
        yield "strides"
    if a.device and b.device and a.device != b.device:
        yield "device"


def symbol_map(pairs: Mapping[Node, Node]) -> dict[str, str]:
    """The new name of each old symbol, one to one, by the sizes at which they most often meet."""
    meetings = Counter(
        (a, b)
        for old, new in pairs.items()
        for a, b in _dims(old.type, new.type)
        if a.isidentifier() and b.isidentifier()
    )
    names: dict[str, str] = {}
    for (a, b), _ in meetings.most_common():
        if a not in names and b not in names.values():
            names[a] = b
    return names


def _dims(old: Type, new: Type) -> list[tuple[str, str]]:
    """The sizes of two types side by side, if they have as many."""
    return list(zip(old.shape, new.shape, strict=True)) if len(old.shape) == len(new.shape) else []


def _same_sizes(old: tuple[str, ...], new: tuple[str, ...], symbols: Mapping[str, str]) -> bool:
    def rename(name: str) -> str:
        return symbols.get(name, f"{name}_before" if name in symbols.values() else name)

    return len(old) == len(new) and all(
        same_formula(with_symbols(a, rename), b) for a, b in zip(old, new, strict=True)
    )
