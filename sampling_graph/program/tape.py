"""The list of recorded operations, and its assembly into instructions."""

import heapq
import struct
from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

import numpy as np

from sampling_graph.program.instructions import (
    ELEMENTWISE,
    INSTRUCTION,
    OPCODES,
    REGISTERS,
    Kind,
)

# The registers below this carry values from one piece of a program to the next.
CARRIED = 64

LISTS = Kind.REALS, Kind.INTEGERS
CONSTANTS = Kind.REAL_CONSTANT, Kind.INTEGER_CONSTANT


class Unrecordable(Exception):
    """The instruction set cannot express what a function does, so it has to run as torch."""


@dataclass(eq=False, slots=True)
class Node:
    """An instruction and its result. With no `op`, it is a constant or a carried register.

    Attributes:
        value: The constant, or the register if that is fixed.
        is_per_token: It has a value for each token, so it is computed only inside a FOR loop.
        scope: The IF or the FOR in whose body it stands.
    """

    op: str
    kind: Kind
    operands: tuple["Node", ...] = ()
    value: float | None = None
    is_probs: bool = False
    is_per_token: bool = False
    scope: "Node | None" = None

    @property
    def is_real(self) -> bool:
        return self.kind in (Kind.REAL_CONSTANT, Kind.REAL, Kind.REALS)


class Tape:
    """Recorded operations. Duplicates are merged, and those with an unused result are dropped."""

    def __init__(self) -> None:
        self._nodes: list[Node] = []
        self._known: dict[Hashable, Node] = {}
        self._scope: Node | None = None

    def constant(self, value: float) -> Node:
        """A Python float is a real, and an int an integer."""
        if isinstance(value, float):
            with np.errstate(over="ignore"):
                node = Node("", Kind.REAL_CONSTANT, value=float(np.float32(value)))
            return self._known.setdefault(repr(node.value), node)
        if -(2**31) <= value < 2**31:
            return self._known.setdefault(value, Node("", Kind.INTEGER_CONSTANT, value=value))
        if not -(2**63) <= value < 2**63:
            raise Unrecordable(f"it uses the integer {value}")
        # An instruction has room for 32 bits.
        low = (value + 2**31) % 2**32 - 2**31
        high = self.note("SHIFT", Kind.INTEGER, ((value - low >> 32) + 2**31) % 2**32 - 2**31, 32)
        return self.note("ADD", Kind.INTEGER, high, low)

    def note(self, op: str, kind: Kind, *given: Node | float, is_probs: bool = False) -> Node:
        operands = tuple([x if isinstance(x, Node) else self.constant(x) for x in given])
        is_per_token = op in ("TOKENS", "TOKEN_IDS") or any(x.is_per_token for x in operands)
        if is_per_token and operands and op != "TOKENS":
            has_list = any(x.kind in LISTS and not x.is_per_token for x in operands)
            if has_list or op not in ELEMENTWISE:
                raise Unrecordable("it does more than elementwise work on the whole vocabulary")
        node = Node(op, kind, operands, None, is_probs, is_per_token, self._scope)
        if kind != Kind.NONE:
            node, new = self._known.setdefault((op, kind, is_probs, *operands), node), node
            if node is not new or is_per_token:
                return node
        self._nodes.append(node)
        return node

    def carry(self, kind: Kind, register: int, value: Node) -> None:
        """Leave `value` in a carried register, for the pieces that follow."""
        if value.op or (value.kind, value.value) != (kind, register):
            op = "HOLD" if kind == Kind.LOGITS else "CONVERT"
            self._nodes.append(Node(op, kind, (value,), register, scope=self._scope))

    @contextmanager
    def only_if(self, condition: Node) -> Iterator[None]:
        """Operations recorded inside run only if `condition` holds. Otherwise results are stale."""
        known, outer = dict(self._known), self._scope
        self._scope = self.note("IF", Kind.NONE, 0, condition)
        yield
        self._known, self._scope = known, outer

    def loop(
        self, logits: Node, floor: Node | float, uses: Sequence[tuple[str, Kind, Sequence[Node]]]
    ) -> list[Node]:
        """Record a loop of `uses` over the tokens from `floor` up. Last operands are per token."""
        loop, copies = self.note("FOR", Kind.NONE, 0, logits, floor), dict[Node, Node]()

        def in_body(op: str, kind: Kind, operands: Sequence[Node]) -> Node:
            for each in operands:
                if each.is_per_token and each not in copies:
                    copies[each] = in_body(each.op, each.kind, each.operands)
            self._nodes.append(Node(op, kind, tuple([copies.get(x, x) for x in operands])))
            self._nodes[-1].scope = loop
            return self._nodes[-1]

        return [in_body(*use) for use in uses]

    def substituted(self, node: Node, leaves: Mapping[Node, Node]) -> Node:
        """Evaluate a per-token `node` for a single token, whose inputs are the given `leaves`."""
        if not node.is_per_token or node in leaves:
            return leaves.get(node, node)
        operands = [self.substituted(each, leaves) for each in node.operands]
        return self.note(node.op, Kind.REAL if node.is_real else Kind.INTEGER, *operands)

    def assemble(self) -> bytes:
        nodes = self._live_nodes()
        ends = {scope: index for index, node in enumerate(nodes) for scope in _scopes(node)}
        registers = _allocate(nodes, ends)
        code = bytearray()
        for index, node in enumerate(nodes):
            cells = [node, *node.operands]
            values = [registers.get(each, 0) if each.op else _encoded(each) for each in cells]
            if node in ends:
                values[1] = ends[node] - index
            unused = [0] * (6 - len(cells))
            kinds = [each.kind for each in cells] + unused
            code += INSTRUCTION.pack(OPCODES[node.op], node.is_probs, *kinds, *values, *unused)
        return bytes(code)

    def _live_nodes(self) -> list[Node]:
        live: set[Node] = set()
        for node in reversed(self._nodes):
            is_store = node.kind == Kind.NONE and node.op not in ("IF", "FOR")
            if is_store or node.value is not None or node in live:
                live.update([node, *node.operands, *_scopes(node)])
        return [node for node in self._nodes if node in live]


def leaves_of(node: Node) -> set[Node]:
    """The TOKENS and TOKEN_IDS that a value for each token is made from."""
    found, seen, pending = set(), set(), [node]
    while pending:
        if (node := pending.pop()).is_per_token and node not in seen:
            seen.add(node)
            found |= set() if node.op in ELEMENTWISE else {node}
            pending += node.operands
    return found


def _scopes(node: Node) -> Iterator[Node]:
    while node.scope is not None:
        yield (node := node.scope)


def _allocate(nodes: Sequence[Node], ends: Mapping[Node, int]) -> dict[Node, int]:
    """A register for each result. It is used again after its last reader, which saves memory."""
    last_use = {}
    for index, node in enumerate(nodes):
        loop = node.scope if node.scope is not None and node.scope.op == "FOR" else None
        for each in (node, *node.operands):
            # The next iteration may read a value again, so it stays live to the end of the loop.
            # Lists that the loop's own body makes are the exception.
            is_local = loop is None or (each.scope is loop and each.kind in LISTS)
            last_use[each] = index if loop is None or is_local else ends[loop]
    free = {kind: list(range(CARRIED, REGISTERS)) for kind in Kind}
    registers, expiring = {}, defaultdict(list)
    for index, node in enumerate(nodes):
        if node.value is not None:
            registers[node] = int(node.value)
        elif node.kind != Kind.NONE:
            if not free[node.kind]:
                raise Unrecordable(f"it holds more than {REGISTERS - CARRIED} values at once")
            registers[node] = heapq.heappop(free[node.kind])
            expiring[last_use[node]].append(node)
        for each in expiring.pop(index, ()):
            heapq.heappush(free[each.kind], registers[each])
    return registers


def _encoded(node: Node) -> int:
    if node.kind == Kind.REAL_CONSTANT:
        return struct.unpack("<i", struct.pack("<f", node.value))[0]
    return int(node.value or 0)
