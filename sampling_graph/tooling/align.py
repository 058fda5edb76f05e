"""Pairs the nodes of two graphs by dataflow, so that names and order play no part.

Nodes that compute the same thing from the inputs pair first, then nodes that the outputs use in
the same way. The pairs then grow along the edges, under ever looser notions of likeness.
"""

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Iterator
from itertools import filterfalse

from sampling_graph.tooling.graph import INPUT, OUTPUT, Node

_Key = Callable[[Node], Hashable]
_Neighbours = Callable[[Node], Iterable[Node]]

_LOOKAHEAD = 8  # Unpaired neighbours to search, past an inserted or a removed node.


def align(before: list[Node], after: list[Node]) -> dict[Node, Node]:
    """The partner in `after` of each node of `before` that has one."""
    return _Alignment(before, after).solve()


class _Alignment:
    def __init__(self, before: list[Node], after: list[Node]) -> None:
        self._sides = before, after
        self._pairs: dict[Node, Node] = {}
        self._paired: set[Node] = set()
        self._users: dict[Node, list[Node]] = defaultdict(list)
        self._numbers: dict[Hashable, int] = {}
        self._value: dict[Node, int] = {}
        self._use: dict[Node, int] = {}
        # Some files give the types of their inputs alone.
        self._typed = {
            is_input: all(_is_typed(side, is_input) for side in self._sides)
            for is_input in (False, True)
        }
        self._placed = all(any(n.argument is not None for n in side) for side in self._sides)
        for side in self._sides:
            self._number_values(side)
            self._number_uses(side)

    def solve(self) -> dict[Node, Node]:
        value, use = self._value.__getitem__, self._use.__getitem__
        self._pair_equal_values(lambda node: (value(node), use(node)), unique=False)
        self._pair_equal_values(value, unique=True)
        self._pair_by(use, unique=True)
        self._pair_by(lambda node: node.op == OUTPUT or node)
        for key in (value, self._label, _call, _op):
            self._grow(key)
        for key in (value, self._label, _call):
            self._pair_by(key, unique=key is not value)
            self._grow(_op)
        self._pair_by(lambda node: node.op == INPUT or node)
        self._pair_by(self._place, unique=True)
        return self._pairs

    def _number(self, key: Hashable) -> int:
        return self._numbers.setdefault(key, len(self._numbers))

    def _label(self, node: Node) -> Hashable:
        """A node's call and type, whatever its symbols are called."""
        if not self._typed[node.op == INPUT]:
            return node.call
        shape = tuple(size if size.isdigit() else "?" for size in node.type.shape)
        return node.call, node.type.dtype, shape

    def _number_values(self, nodes: list[Node]) -> None:
        """Give equal numbers to nodes that compute the same thing."""
        inputs: Counter[Hashable] = Counter()
        for node in nodes:
            key: Hashable = node.call, tuple(self._value[x] for x in node.inputs)
            if node.op == INPUT:
                # Dynamo orders inputs by first use, so position counts only among those of a type.
                label = self._label(node), node.depth, node.argument if self._placed else None
                inputs[label] += 1
                key = label, inputs[label]
            self._value[node] = self._number(key)
            for operand in dict.fromkeys(node.inputs):
                self._users[operand].append(node)

    def _number_uses(self, nodes: list[Node]) -> None:
        """Give equal numbers to nodes that reach the outputs in the same way."""
        uses: dict[Node, list[tuple[int, int]]] = defaultdict(list)
        for node in reversed(nodes):
            self._use[node] = self._number(("use", node.call, *sorted(uses[node])))
            for position, operand in enumerate(node.inputs):
                uses[operand].append((self._use[node], position))

    def _free(self, *nodes: Node) -> bool:
        return self._paired.isdisjoint(nodes)

    def _pair(self, old: Node, new: Node) -> None:
        self._pairs[old] = new
        self._paired |= {old, new}

    def _alike(
        self, olds: Iterable[Node], news: Iterable[Node], key: _Key, unique: bool = False
    ) -> Iterator[tuple[Node, Node]]:
        """Unpaired nodes with equal keys, in order; if `unique`, only where there is no choice."""
        olds = [node for node in olds if node not in self._paired]
        counts = Counter(map(key, olds))
        groups: dict[Hashable, deque[Node]] = defaultdict(deque)
        for node in filterfalse(self._paired.__contains__, news):
            groups[key(node)].append(node)
        for old in olds:
            group = groups[key(old)]
            if not self._free(old) or (unique and not counts[key(old)] == len(group) == 1):
                continue
            while group and not self._free(group[0]):
                group.popleft()
            if group:
                yield old, group.popleft()

    def _pair_by(self, key: _Key, unique: bool = False) -> None:
        for old, new in self._alike(*self._sides, key, unique):
            self._pair(old, new)

    def _pair_equal_values(self, key: _Key, unique: bool) -> None:
        """Pair from the outputs up, so that each of two equal operands stays with its own user."""
        before, after = self._sides
        for pair in self._alike(reversed(before), reversed(after), key, unique):
            pending = [pair]
            while pending:
                old, new = pending.pop()
                if self._free(old, new):
                    self._pair(old, new)
                    pending += zip(old.inputs, new.inputs, strict=True)

    def _grow(self, key: _Key) -> None:
        """Pair the like neighbours of every pair: adjacent ones first, then those further off."""
        free = (node for node in self._sides[0] if node not in self._paired)
        border = {x for node in free for x in (*node.inputs, *self._users[node])}
        adjacent = deque(pair for pair in self._pairs.items() if pair[0] in border)
        distant = adjacent.copy()
        while adjacent or distant:
            search = self._nearby if not adjacent else lambda node, step: step(node)
            old, new = (adjacent or distant).popleft()
            for step in (_inputs, self._users.__getitem__):
                if self._paired.issuperset(step(old)) or self._paired.issuperset(step(new)):
                    continue
                for pair in self._alike(search(old, step), search(new, step), key):
                    self._pair(*pair)
                    adjacent.append(pair)
                    distant.append(pair)
                    if search == self._nearby:
                        break  # Its own neighbours are better evidence than the next one here.

    def _nearby(self, node: Node, step: _Neighbours) -> list[Node]:
        found = [node]
        for reached in found:
            if len(found) > _LOOKAHEAD:
                break
            found += [x for x in step(reached) if self._free(x)]
        return found[1:]

    def _place(self, node: Node) -> Hashable:
        """A node's paired operands and users: an operator that was replaced keeps its place."""
        operands = tuple(self._pairs.get(x, x) for x in node.inputs if not self._free(x))
        users = frozenset(self._pairs.get(x, x) for x in self._users[node] if not self._free(x))
        return (operands, users) if users and node.op not in (INPUT, OUTPUT) else node


def _is_typed(nodes: list[Node], is_input: bool) -> bool:
    typed = [bool(x.type.dtype) for x in nodes if (x.op == INPUT) == is_input and x.op != OUTPUT]
    return 2 * sum(typed) > len(typed)


def _call(node: Node) -> str:
    return node.call


def _op(node: Node) -> str:
    return node.op


def _inputs(node: Node) -> tuple[Node, ...]:
    return node.inputs
