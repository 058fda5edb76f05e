"""The back end of torch code on a GPU: `Kernel`, with no size that depends on the data.

In a compiled graph Inductor finds the maxima, in a pass that it fuses with the code before it. It
also runs each primitive that takes a function, as `Portable` writes it.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

import torch
from torch import Tensor

from sampling_graph.backends import edits
from sampling_graph.backends.kernel import PACKED, Kernel, run_rows
from sampling_graph.backends.leading import MAX_LEADING
from sampling_graph.backends.portable import Portable, in_blocks
from sampling_graph.backends.protocol import Change, Kept, Reduce, Term, Terms, Weight
from sampling_graph.backends.window import Window
from sampling_graph.numerics.token_sets import is_token, without


@dataclass(frozen=True)
class Gpu(Kernel):
    """Each row is worked on alone, so it pays for its own settings, and top-k needs no bound.

    Attributes:
        unedited: `source`, with its maxima.
        masses: In a graph, each block's against its maximum. If logprobs need them, Inductor adds
            them up in the pass that finds the maxima.
        bound: No more tokens are kept than this, ties aside.
    """

    unedited: Any = None
    masses: Tensor | None = None
    bound: int | None = None

    @classmethod
    def of(cls, logits: Tensor) -> Self:
        unedited, masses = Portable.of(logits), None
        if torch.compiler.is_compiling():
            blocks = in_blocks(unedited.padded, -torch.inf).float()
            masses = Window.open(blocks.amax(dim=-1, keepdim=True)).kept_odds(blocks).sum(dim=-1)
        return cls(logits, unedited.top, unedited=unedited, masses=masses)

    @property
    def logits(self) -> Tensor:
        logits = self.source if self.rows is None else self.source[self.rows]
        for name, (first, *others) in self.edits:
            if name == "set":
                copy = logits.to(torch.float32, copy=True)
                logits = edits.edit_listed(copy, first, lambda _, new: new, others[0], None)
            elif name == "allow":
                logits = edits.keep_listed(logits.float(), first, others[0][:, None])
            elif name == "allow_bits":
                logits = Portable.of(logits).allowing_bits(None, first).logits
            else:
                logits = without(logits, logits > first[:, None])
        return logits

    def totals(self, window: Window, terms: Weight | Terms, *operands: Tensor) -> list[Tensor]:
        if isinstance(terms, str):
            return [self.weigh(window, terms)]
        return self._portable().totals(window, terms, *operands)

    def maximum(self, window: Window, term: Term, *operands: Tensor) -> Tensor:
        return self._portable().maximum(window, term, *operands)

    def bounded(self, k: int) -> Self:
        return replace(self, bound=k) if k <= MAX_LEADING and self.bound is None else self

    def logits_at(self, token_ids: Tensor) -> Tensor:
        if self.edits:
            return super().logits_at(token_ids)
        # With no edits, Inductor can fuse this with what uses it.
        is_real = is_token(token_ids, self.vocab)
        return self._portable().logits_at(token_ids * is_real).where(is_real, -torch.inf)

    def ranked(self, count: Tensor) -> tuple[Tensor, bool]:
        if self.bound is None:
            return self._portable().ranked(count)
        return self.likeliest(min(self.bound, self.vocab)), False

    def report(
        self, sampled: Tensor, valid: Tensor, n: int, is_normalised: bool
    ) -> tuple[Tensor, Tensor, Tensor]:
        if not is_normalised or self.masses is None or self.edits or self.rows is not None:
            return super().report(sampled, valid, n, is_normalised)
        operands = self._column(sampled), self._column(valid), self.unedited.maxima, self.masses
        token_ids, values, ranks = self._ask("report_by_blocks", None, *operands, n=n, width=n + 1)
        return token_ids, values, ranks[:, 0]

    def drawn(
        self, window: Window, greedy: Tensor, keys: Tensor, counters: Any
    ) -> tuple[Tensor, Tensor]:
        if counters is None:
            return super().drawn(window, greedy, keys, None)
        # Let the kernel hash the seeds and positions. Inductor would repeat that hash for every
        # block.
        token_ids, valid = self._ask("seeded_draw", window, self._column(greedy), *counters)
        return token_ids, valid

    def changed(self, kept: Kept | None, rows: Tensor, function: Term, *operands: Tensor) -> Self:
        return self.of(self._portable().changed(kept, rows, function, *operands).logits)

    def edited(
        self, kept: Kept | None, token_ids: Tensor, change: Change, amounts: Tensor, reduce: Reduce
    ) -> Self:
        return super().edited(kept, self._listed(token_ids), change, amounts, reduce)

    def allowing(self, kept: Kept | None, token_ids: Tensor, rows: Tensor) -> Self:
        return super().allowing(kept, self._listed(token_ids), rows)

    def mapped(self, kept: Kept | None, function: Term, *operands: Tensor) -> Tensor:
        return self._portable().mapped(kept, function, *operands)

    def below(self, kept: Kept | None, ceiling: Tensor) -> Self:
        return replace(super().below(kept, ceiling), bound=None)

    def take(self, rows: Tensor) -> Self:
        return replace(super().take(self.stored(rows)), bound=None)

    def _portable(self) -> Portable:
        if self.edits:
            return Portable.of(self.logits)
        return self.unedited if self.rows is None else self.unedited.take(self.rows)

    def _only(self, kept: Kept | None) -> Self:
        return self if kept is None else self.of(self.masked(kept))

    def _enough_ids(self, count: Tensor, n: int) -> Tensor:
        return self.likeliest(min(n, self.vocab))

    def _listed(self, token_ids: Tensor) -> Tensor:
        """With negative padding that differs between rows.

        Unless the row's number is used, Inductor merges the two axes. It then fails to split them
        again for a reduction in the same kernel, since the list may have a length of 1.
        """
        rows = torch.arange(token_ids.shape[0], device=token_ids.device)[:, None]
        return token_ids.where(is_token(token_ids, self.vocab), -1 - rows)

    def _run(self, script: str, operands: Sequence[Tensor], n: int, width: int) -> list[Tensor]:
        maxima, numbers = self.unedited.maxima, [each for each in operands if each.ndim == 1]
        # Pack the rows' numbers into one table. Inductor would otherwise launch a kernel for each
        # of them.
        if torch.compiler.is_compiling() and len(numbers) > 1 and "report" not in script:
            letters = ["l" if each.ndim > 1 else PACKED[each.dtype] for each in operands]
            script, lists = f"{''.join(letters)}: {script}", [x for x in operands if x.ndim > 1]
            operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        return run_rows(self.source, self.rows, maxima, script, [*operands], n, width)

    def _table(self, columns: list[Tensor]) -> Tensor:
        maxima = self.unedited.maxima if self.rows is None else self.unedited.maxima[self.rows]
        if maxima.shape[1] < len(columns):
            return torch.cat(columns, dim=1)
        # If the table has the shape of the maxima, Inductor writes it in the kernel that finds
        # them, with no launch of its own.
        table, places = _as_integers(maxima), torch.arange(maxima.shape[1], device=maxima.device)
        for place, column in enumerate(columns):
            table = torch.where(places == place, column, table)
        return table


def _as_integers(values: Tensor) -> Tensor:
    return (values.view(torch.int32) if values.is_floating_point() else values).long()
