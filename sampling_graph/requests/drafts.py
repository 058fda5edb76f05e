"""Speculative decoding in a `Sampler`: an ordinary step for each position, until a draft fails.

Each accepted token enters the tables before the next position is judged, so every stage sees
just what it would see without speculation, and nothing has to be rolled back.
"""

from collections.abc import Callable
from typing import Any, NamedTuple, Self

import torch
import torch.nn.functional as F
from torch import Tensor

from sampling_graph.arguments import on_device_of
from sampling_graph.kept import KeptIds
from sampling_graph.pipeline import SampleOutput, is_distributed, plain
from sampling_graph.requests.inputs import checked_logits, other_inputs
from sampling_graph.requests.pool import RequestPool
from sampling_graph.requests.table_view import TableView
from sampling_graph.requests.tables import PADDING
from sampling_graph.speculative.results import VerifiedInDetail
from sampling_graph.speculative.tree import Parents, Tree
from sampling_graph.speculative.verify import check_drafts, check_method
from sampling_graph.torch_internals import pytree

# `Batch.step`, which takes the logits, the other inputs, and the slots.
TakeStep = Callable[[Tensor, dict[str, Tensor], Tensor], SampleOutput]


class Drafts(NamedTuple):
    """The tensors of a call of `verify`, for the whole batch.

    Attributes:
        logits: [batch, n + 1, width].
        inputs: Each [batch, n + 1, ...].
        draft_ids: i64[batch, n] to judge by their probability, or None if the draws are coupled.
        draft_probs: [batch, n, width], or None.
    """

    logits: Tensor
    inputs: dict[str, Tensor]
    tree: Tree
    draft_ids: Tensor | None
    draft_probs: Tensor | None

    @classmethod
    def of(
        cls,
        pool: RequestPool,
        logits: Tensor,
        draft_ids: Tensor,
        draft_probs: Tensor | None,
        method: str,
        parents: Parents | None,
        *others: Tensor | None,
    ) -> Self:
        """`others` are the bitmask and the unconditional logits."""
        check_method(method, parents, ("token", "coupled"))
        check_drafts(draft_ids, logits=logits, bitmask=others[0], unconditional=others[1])
        check_drafts(draft_ids, 0, draft_probs=draft_probs)
        (batch, n), vocab = draft_ids.shape, pool.limits.vocab_size
        first = checked_logits(pool, "logits", logits[:, 0], batch)
        if draft_probs is not None and n > 0:
            checked_logits(pool, "draft_probs", draft_probs[:, 0], batch)
        flat = [x if x is None else plain(x).flatten(0, 1) for x in others]
        inputs = other_inputs(pool, first.new_empty(()).expand(batch * (n + 1), 1), *flat)
        inputs = {name: each.unflatten(0, (batch, n + 1)) for name, each in inputs.items()}

        draft_ids = on_device_of("draft_ids", plain(draft_ids), first).long()
        tree = Tree.of(draft_ids, plain(parents), vocab)
        # The draft model's vocabulary may be padded too. A draft in that padding is rejected, and
        # does not mark the end of the drafts.
        width = vocab if draft_probs is None else draft_probs.shape[2]
        judged = draft_ids.masked_fill(draft_ids >= width, -1) if method == "token" else None
        # The rows of a DTensor cannot be picked out, as those of a tree have to be.
        if not is_distributed(logits) or not tree.is_chain:
            logits = plain(logits).detach().contiguous()
        return cls(logits, inputs, tree, judged, draft_probs)

    def verify(self, step: TakeStep, view: TableView) -> VerifiedInDetail:
        tree, slots = self.tree, view.slots
        nodes, outputs, path = torch.zeros_like(slots), [], []
        for depth in range(tree.depth + 1):
            out = step(*self._at(nodes, depth), slots)
            nodes = tree.child(nodes, out.token_ids.where(out.valid, -1))
            slots = slots.where(nodes > 0, PADDING)
            outputs.append(out._replace(token_ids=out.token_ids.where(out.valid, -1)))
            path.append(nodes - 1)

        # A tree that is less deep than a chain ends early, and every later position is invalid.
        spare = tree.draft_ids.shape[1] - tree.depth
        outputs += [_as_invalid(outputs[-1])] * spare
        token_ids, _, logprobs, kept, _ = pytree.tree_map(_side_by_side, *outputs)
        if logprobs is not None:
            logprobs.token_ids.mul_(token_ids[..., None] >= 0)
        drafts = F.pad(torch.stack(path, dim=1), (0, spare), value=-1)[:, :-1]
        # If the drafts have taken a request to `max_length`, count the last of them as the target's
        # own token.
        is_full = (view["length"] >= view["max_length"])[:, 0]
        emitted, accepted = (token_ids >= 0).sum(dim=-1), (drafts >= 0).sum(dim=-1)
        accepted = accepted.where(~is_full, (emitted - 1).clamp(min=0))
        drafts = drafts.where(
            torch.arange(drafts.shape[1], device=slots.device) < accepted[:, None], -1
        )
        kept = kept if isinstance(kept, KeptIds) else None
        return VerifiedInDetail(token_ids, accepted, emitted > accepted, logprobs, (), drafts, kept)

    def _at(self, nodes: Tensor, depth: int) -> tuple[Tensor, dict[str, Tensor]]:
        """What a step takes at these nodes. A row that has ended is at node 0."""
        rows = torch.arange(len(nodes), device=nodes.device)
        inputs = {name: each[rows, nodes] for name, each in self.inputs.items()}
        if self.draft_ids is not None and depth < self.draft_ids.shape[1]:
            inputs["draft_ids"] = self.draft_ids[:, depth]
            if self.draft_probs is not None:
                inputs["draft_probs"] = self.draft_probs[:, depth]
        if is_distributed(self.logits):
            return self.logits[:, depth].contiguous(), inputs
        return self.logits.flatten(0, 1), inputs | {"places": rows * self.logits.shape[1] + nodes}


def _side_by_side(*parts: Tensor | None) -> Tensor | None:
    return None if parts[0] is None else torch.stack(parts, dim=1)  # type: ignore[arg-type]


def _as_invalid(out: SampleOutput) -> SampleOutput:
    blank: Any = pytree.tree_map_only(Tensor, torch.zeros_like, out)
    blank.token_ids.fill_(-1)
    if blank.logprobs is not None:
        blank.logprobs.values.fill_(-torch.inf)
    if isinstance(blank.kept, KeptIds):
        blank.kept.ids.fill_(-1)
    return blank
