"""Drafts as a tree. An ordinary draft is a tree with one branch, a chain.

Node 0 is the text so far. Node `i + 1` is its parent's text followed by draft `i`. So each node is
one position of the target's logits.
"""

import operator
from collections.abc import Sequence
from typing import NamedTuple, Self

import torch
import torch.nn.functional as F
from torch import Tensor

from sampling_graph.arguments import check_count, check_table, per_row_table
from sampling_graph.numerics.token_sets import is_token

Parents = Tensor | Sequence[int]


class Tree(NamedTuple):
    """`n` drafts for each row.

    Attributes:
        draft_ids: i64[batch, n], with -1 for a draft that cannot be accepted.
        parents: i64[batch, n]: the node that each draft follows.
        depth: No draft is deeper than this.
        is_chain: Whether each draft follows the one before it.
    """

    draft_ids: Tensor
    parents: Tensor
    depth: int
    is_chain: bool

    @classmethod
    def of(cls, draft_ids: Tensor, parents: Parents | None, vocab: int) -> Self:
        """`parents` has the index of an earlier draft for each draft, or -1 for the text so far."""
        n = operator.index(draft_ids.shape[1])  # Each length of draft gets its own graph.
        drafts = torch.arange(n, device=draft_ids.device)
        draft_ids = draft_ids.where(is_token(draft_ids, vocab), -1)
        if parents is None:
            return cls(draft_ids, drafts.expand_as(draft_ids), n, True)
        depth, nodes = _depth(parents, n), per_row_table("parents", parents, draft_ids) + 1
        is_linked = (nodes >= 0) & (nodes <= drafts)
        draft_ids, nodes = draft_ids.where(is_linked, -1), nodes.where(is_linked, 0)
        # Of siblings that are the same token, only the first is followed.
        is_twin = (nodes[:, None] == nodes[..., None]) & (
            draft_ids[:, None] == draft_ids[..., None]
        )
        is_repeat = (is_twin & (drafts < drafts[:, None])).any(dim=-1)
        return cls(draft_ids.masked_fill(is_repeat, -1), nodes, depth, False)

    def ancestry(self) -> Tensor:
        """bool[batch, n + 1, n]: for each node, the drafts that its text ends with."""
        batch, n = self.draft_ids.shape
        drafts, nodes = (torch.arange(size, device=self.parents.device) for size in (n, n + 1))
        if self.is_chain:
            return (drafts < nodes[:, None]).expand(batch, -1, -1)
        found, above = (drafts + 1 == nodes[:, None]).expand(batch, -1, -1), self.above()
        # Each round doubles how far up the tree it has looked.
        for _ in range(max(self.depth - 1, 0).bit_length()):
            found = found | found.gather(1, above[..., None].expand_as(found))
            above = above.gather(1, above)
        return found

    def above(self) -> Tensor:
        """i64[batch, n + 1]: the parent of each node. Node 0 is its own."""
        return F.pad(self.parents, (1, 0))

    def child(self, nodes: Tensor, token_ids: Tensor) -> Tensor:
        """i64[batch]: the node that `token_ids` leads to from `nodes`, or 0 if none does."""
        is_next = (self.parents == nodes[:, None]) & (self.draft_ids == token_ids[:, None])
        children = torch.arange(1, self.parents.shape[1] + 1, device=nodes.device)
        return (is_next * children).sum(dim=-1) * (token_ids >= 0)

    def follow(self, drawn: Tensor) -> tuple[Tensor, Tensor]:
        """Follow the drafts that equal `drawn`, the target's i64[batch, n + 1], -1 if invalid.

        Returns the nodes visited, i64[batch, n + 1] padded with -1, and the number of drafts taken.
        """
        ancestry = self.ancestry()
        misses = (drawn.gather(1, self.parents) != self.draft_ids) | (self.draft_ids < 0)
        is_reached, depths = ~(ancestry & misses[:, None]).any(dim=-1), ancestry.sum(dim=-1)
        nodes = torch.arange(drawn.shape[1], device=drawn.device)
        if self.is_chain:
            return nodes.where(is_reached, -1), is_reached.sum(dim=-1) - 1
        is_on_way = is_reached[:, None] & (depths[:, None] == nodes[:, None])
        return nodes.where(is_on_way, -1).amax(dim=-1), is_reached.sum(dim=-1) - 1


def _depth(parents: Parents, n: int) -> int:
    """Check `parents` and return the depth. Reading a tensor would wait, so that counts as `n`."""
    check_table("parents", parents)
    if isinstance(parents, Tensor):
        _check_size(parents.shape[-1], n)
        return n
    if parents and isinstance(parents[0], list | tuple):
        return max(_depth(each, n) for each in parents)
    _check_size(len(parents), n)
    depths = [0]
    for index, parent in enumerate(parents):
        check_count(f"parents[{index}], which is -1 or an earlier draft,", parent, -1, index - 1)
        depths.append(depths[parent + 1] + 1)
    return max(depths)


def _check_size(size: int, n: int) -> None:
    if size != n:
        raise ValueError(f"parents must have one for each of the {n} drafts, but has {size}.")
