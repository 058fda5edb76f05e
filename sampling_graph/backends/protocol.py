"""What a back end does with the logits that it holds."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple, Protocol, Self

from torch import Tensor

from sampling_graph.backends.window import Window

# What a token weighs: 1, or its odds. A kernel can take this where it could not take a function.
Weight = Literal["count", "mass"]

# The total weight of the kept tokens, or the least of their logits.
Measure = Literal["count", "mass", "least"]

# Elementwise functions. In a statistic, they take some logits, their window and each operand.
Term = Callable[..., Tensor]
Terms = Callable[..., Sequence[Tensor]]


class Kept(NamedTuple):
    """The tokens that an edit starts from, since an edit must not revive a dropped token.

    Attributes:
        floor: f32[batch, 1].
        only: f32[batch, 1]: the id of the one token that a greedy row keeps, or else NaN.
    """

    floor: Tensor
    only: Tensor


class Cut(NamedTuple):
    """A rise of the floor, as data. The tensors are f32[batch, 1].

    Attributes:
        kind: What `amount` is: a logit; its offset from the top; the target of `Backend.cutoff`
            for a `Weight`; or a share of the kept mass.
        amount: NaN makes the row bad.
        sharpness: The window's, at the time of the cut.
        limit: The floor rises no higher. A row in which the cut is off has `-inf`.
    """

    kind: Literal["logit", "offset", "count", "mass", "share"]
    amount: Tensor
    sharpness: Tensor
    limit: Tensor


class Pending(NamedTuple):
    """A floor, and the cuts that have been made since."""

    floor: Tensor
    cuts: tuple[Cut, ...]


class Fused(Protocol):
    """What a back end adds if it can do several primitives in one launch."""

    def settle(self, window: Window, pending: Pending) -> Tensor:
        """f32[batch, 1]: the floor after the cuts, or NaN in a bad row."""

    def summarise(
        self, window: Window, pending: Pending | None, measure: Measure
    ) -> tuple[Window, Tensor, Tensor]:
        """The window after the cuts, its `measure`, and `best`. A bad row has NaN, 0 and 0."""

    def below(self, ceiling: Tensor) -> "Backend":
        """Without the tokens whose logit exceeds f32[batch, 1]."""

    def cut_and_draw(
        self, window: Window, pending: Pending | None, greedy: Tensor, noise: Sequence[Tensor]
    ) -> tuple[Tensor, Tensor]:
        """`Backend.draw` after the cuts, or 0 in a bad row; and whether the row is good.

        `noise` holds the keys, or else the seeds and positions, whose hash would cost a launch.
        """

    def report(
        self, sampled: Tensor, valid: Tensor, n: int, is_normalised: bool
    ) -> tuple[Tensor, Tensor, Tensor]:
        """The fields of `Logprobs`, for `n` up to 256. The values are logprobs, or else logits."""


class Backend(Protocol):
    """Immutable logits, float[batch, vocab], of which this process may hold only some columns.

    Every result for a row describes the whole vocabulary. No sum depends on the route to it, on
    the batch, or on the number of shards.
    """

    @property
    def fused(self) -> Fused | None:
        """This back end, if it is one of those."""

    @property
    def logits(self) -> Tensor:
        """The columns that this process holds."""

    @property
    def token_ids(self) -> Tensor:
        """f32[columns]: their ids."""

    @property
    def vocab(self) -> int:
        """How many tokens there are in all."""

    @property
    def top(self) -> Tensor:
        """f32[batch, 1]: the largest logit, or NaN in a row that holds one."""

    def totals(self, window: Window, terms: Weight | Terms, *operands: Tensor) -> list[Tensor]:
        """f32[batch, 1] for each term: its sum over the kept tokens. Terms lie in [-1, 1]."""

    def maximum(self, window: Window, term: Term, *operands: Tensor) -> Tensor:
        """f32[batch, 1]: the largest value of `term` among the kept tokens."""

    def cutoff(self, window: Window, weight: Weight, target: Tensor) -> Tensor:
        """f32[batch, 1]: the largest `t` such that the logits that reach `t` weigh `target`.

        It is at most the floor where they never do, or where `target` is infinite or NaN.
        """

    def radius(
        self, window: Window, weight: Weight, target: Tensor, centre: Tensor, most: Tensor
    ) -> Tensor:
        """f32[batch, 1]: the least distance from `top + centre` that holds `target`, or `most`."""

    def bounded(self, k: int) -> Self:
        """Prepare for a cut to at most `k` tokens, ties aside, which must come next."""

    def largest(self, k: int) -> Tensor:
        """f32[batch, k]: the largest logits, descending, for `k` up to 256."""

    def likeliest(self, n: int) -> Tensor:
        """i64[batch, n]: the ids of the largest logits, best first, lowest id among equals."""

    def leading_ids(self, count: Tensor, n: int) -> Tensor:
        """i64[batch, n]: the first `count`, i64[batch, 1], of `likeliest`, and then -1."""

    def best(self) -> Tensor:
        """i64[batch, 1]: the lowest id of a largest logit."""

    def logits_at(self, token_ids: Tensor) -> Tensor:
        """f32[batch, n]: the logits of i64[batch, n]."""

    def draw(self, window: Window, greedy: Tensor, keys: Tensor, rows: Tensor | None) -> Tensor:
        """i64[n, 1]: a kept token for each key, or `best` in a `greedy` row.

        `rows`, i64[n], says which row each key draws from. With None, each row has one key.
        """

    def take(self, rows: Tensor) -> Self:
        """The rows i64[n], which may repeat, with no copy of the logits."""

    def masked(self, kept: Kept | None) -> Tensor:
        """f32[batch, columns]: the logits, with `-inf` for the tokens outside `kept`."""

    def mapped(self, kept: Kept | None, function: Term, *operands: Tensor) -> Tensor:
        """The elementwise `function(masked(kept), token_ids, *operands)`."""

    def changed(self, kept: Kept | None, function: Term, *operands: Tensor) -> Self:
        """With the logits that `mapped` gives."""

    def edited(
        self,
        kept: Kept | None,
        token_ids: Tensor,
        change: Callable[[Tensor, Tensor], Tensor],
        amounts: Tensor,
        reduce: Literal["sum", "amax"] | None,
    ) -> Self:
        """With the logits `change(logits, amounts)` for the tokens that i64[batch, n] lists.

        `reduce` combines the amounts of a token that is listed more than once. With None, they are
        equal.
        """

    def allowing(self, kept: Kept | None, token_ids: Tensor, rows: Tensor) -> Self:
        """With only the tokens that i64[batch, n] lists, in `rows`."""

    def allowing_bits(self, kept: Kept | None, words: Tensor) -> Self:
        """With only the tokens whose bits are set in i32[batch, words]."""

    def writable(self, is_writable: bool) -> Self:
        """The same, where the next edit may or may not overwrite `logits`."""

    def holding(self, logits: Tensor) -> Self:
        """Other logits for the same columns."""

    def alike(self, other: "Backend") -> "Backend":
        """`other`, which has the same vocabulary, holding the same columns as this one."""

    def row_sums(self, values: Tensor) -> Tensor:
        """f32[n, 1], from f32[n, columns]. Unlike `totals`, it is a float sum."""

    def packed(self, mask: Tensor) -> Tensor:
        """i32[batch, ceil(vocab / 32)], from bool[batch, columns]."""

    def whole(self) -> "Backend":
        """A back end that holds every column."""

    def ranked(self, count: Tensor) -> tuple[Tensor, bool]:
        """`likeliest` for `count` kept tokens a row, and whether it surely lists them all.

        `count` is i64[batch, 1]. A kept token that is left out ties with the last one listed.
        """

    def id_of_rank(self, rank: Tensor, logit: Tensor) -> Tensor:
        """i64[batch, 1]: the token of this rank, counting from 1, given that it has this logit."""
