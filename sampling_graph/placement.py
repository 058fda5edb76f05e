"""Logits that may be a DTensor, for callers that work on the whole batch on every rank."""

from typing import TYPE_CHECKING, NamedTuple, Self

from torch import Tensor

from sampling_graph.backends import hold
from sampling_graph.backends.protocol import Backend
from sampling_graph.pipeline import is_distributed
from sampling_graph.program.symbols import Symbol
from sampling_graph.torch_internals import assume

if TYPE_CHECKING:
    from sampling_graph.backends.sharded.layout import Layout


class Placement(NamedTuple):
    """The first `vocab` columns of some logits, and how they lie on a mesh if they do."""

    backend: Backend
    layout: "Layout | None"

    @classmethod
    def of(cls, logits: Tensor, vocab: int | None = None) -> Self:
        if isinstance(logits, Symbol):
            return cls(hold(logits), None)
        if vocab is not None:
            # Without this promise, Dynamo would treat the width of the slice as depending on the
            # data.
            assume(vocab >= 0)
            assume(vocab <= logits.shape[1])
        if not is_distributed(logits):
            return cls(hold(logits if vocab is None else logits[:, :vocab]), None)
        from sampling_graph.backends.sharded.layout import Layout

        layout = Layout.of(logits).with_all_rows()
        return cls(layout.backend(vocab), layout)

    def agreed(self, values: Tensor, backend: Backend) -> Tensor:
        """`Layout.agreed`."""
        return values if self.layout is None else self.layout.agreed(values, backend)


def from_first(logits: Tensor, values: Tensor) -> Tensor:
    """`values` as the first rank has them, if `logits` is a DTensor."""
    if not is_distributed(logits):
        return values
    from sampling_graph.backends.sharded.layout import Layout

    return Layout.of(logits).from_first(values)
