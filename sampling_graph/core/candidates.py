"""The tokens still in the running: what each stage takes and returns."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from typing import Any, Literal, Self

import torch
from torch import Tensor

from sampling_graph.backends.protocol import Backend, Kept, Weight
from sampling_graph.backends.window import Cut, ProbabilityWindow, Window
from sampling_graph.numerics import noise
from sampling_graph.numerics.floats import finite
from sampling_graph.numerics.token_sets import is_token, resized, without


@dataclass(frozen=True)
class Tokens:
    """Some kept tokens, as a stage's elementwise function sees them. Their shape is any."""

    logits: Tensor
    window: Window

    @property
    def scaled(self) -> Tensor:
        """The logits at the temperature so far."""
        return self.logits * self.window.sharpness

    @property
    def gaps(self) -> Tensor:
        """The log of `odds`: 0 for the likeliest token, and negative for the others."""
        return self.window.gaps(self.logits)

    @property
    def odds(self) -> Tensor:
        """Each token's probability divided by that of the likeliest token."""
        return self.window.odds(self.logits)


@dataclass(frozen=True)
class Candidates:
    """For each row, a distribution over the tokens that earlier stages have kept.

    Parameters and statistics are columns, [batch, 1]. The methods that return `Candidates` act on
    the `active` rows alone. The statistics treat every other row as a single token, and so they do
    a greedy row and a bad one.

    Attributes:
        backend: Holds the logits.
        window: Which of them are kept, and at what temperature.
        keys: i64[batch], the source of each row's noise.
        greedy: bool[batch, 1]. These rows keep only the first of their largest logits.
        is_cut: Whether the floor or `greedy` may drop a token that is not `-inf`.
        active: bool[batch, 1], the rows in which the running stage is on, or None for all.
        max_floor: f32[batch, 1] or None. The running stage must keep every logit from here up.
        stage_keys: i64[batch], the source of the running stage's noise, if it may have any.
        reads: Gets an item whenever the running stage reads the distribution as a whole.
        counters: The seeds and positions, i64[batch], that `keys` came from, if they are known.
        unfiltered: For a stage that draws again: what the stages so far leave with no filter.
        later: For a stage that gives way: runs the stages after it, if any could drop a token.
    """

    backend: Backend
    window: Window
    keys: Tensor
    greedy: Tensor
    is_cut: bool = False
    active: Tensor | None = None
    max_floor: Tensor | None = None
    stage_keys: Tensor | None = None
    reads: list[bool] | None = None
    counters: tuple[Tensor, Tensor] | None = None
    unfiltered: "Candidates | None" = None
    later: "Callable[[Candidates], Candidates] | None" = None

    @classmethod
    def of(cls, backend: Backend, keys: Tensor, window: type[Window] = Window) -> Self:
        """Every token that has a chance, at temperature 1."""
        greedy = torch.zeros_like(backend.top, dtype=torch.bool)
        return cls(backend, window.open(backend.top), keys, greedy)

    @classmethod
    def seeded(cls, backend: Backend, seeds: Tensor, positions: Tensor) -> Self:
        """The same, with the noise of these seeds and positions."""
        return replace(
            cls.of(backend, noise.row_keys(seeds, positions)), counters=(seeds, positions)
        )

    @property
    def vocab(self) -> int:
        """How many tokens there are, dropped ones included."""
        return self.backend.vocab

    @property
    def valid(self) -> Tensor:
        """bool[batch, 1]: the row keeps a token, and has met no NaN."""
        return self.window.valid

    @property
    def has_nan(self) -> Tensor:
        """bool[batch, 1]: the row is invalid for another reason than that no token is left."""
        return self.window.floor.isnan() | self.window.top.isnan()

    def only(self, rows: Tensor) -> Self:
        """Act on just these `rows`, bool[batch, 1], of those that are active."""
        return replace(self, active=self._active(rows))

    def reject(self, rows: Tensor) -> Self:
        """Mark `rows`, bool[batch, 1], as bad, whether they are active or not."""
        return replace(self, window=self.window.rejecting(rows))

    def uniform(self, n: int = 1) -> Tensor:
        """f32[batch, n] in (0, 1), a function of the row's seed and position, and the stage."""
        if self.stage_keys is None:
            raise ValueError("A stage that calls uniform must set is_random = True in its class.")
        index = torch.arange(n, device=self.keys.device)
        return noise.uniform(noise.random_bits(self.stage_keys, noise.COIN_STREAM, index))

    # Statistics

    def count(self) -> Tensor:
        """How many tokens are kept."""
        return self.backend.weigh(self._window_to_read(), "count").clamp(min=1)

    def mass(self) -> Tensor:
        """The sum of their odds. A token's probability is its odds divided by this."""
        return self.backend.weigh(self._window_to_read(), "mass").clamp(min=1)

    def summary(self) -> tuple[Window, Tensor, Tensor]:
        """The window, `mass` and `Backend.best`, at once. The mass of a bad row is NaN."""
        rows = self._active(~self.greedy)
        window, mass, best = self.backend.summary(self.window, rows)
        return window, mass.where(rows, 1).masked_fill(window.floor.isnan(), torch.nan), best

    def moments(self) -> tuple[Tensor, Tensor]:
        """The log of `mass`, and the expected gap. The entropy is the first minus the second."""
        mass, weighted = self.totals(lambda x: [x.odds, x.odds * finite(x.gaps)], bounded=True)
        return mass.log(), weighted / mass

    def entropy(self) -> Tensor:
        """In nats."""
        log_mass, mean_gap = self.moments()
        return log_mass - mean_gap

    def totals(
        self, terms: Callable[..., Sequence[Tensor]], *columns: Tensor, bounded: bool = False
    ) -> list[Tensor]:
        """Each of the elementwise `terms(tokens, *columns)`, summed over the kept `Tokens`.

        `bounded` promises that every term lies in [-1, 1], which saves a pass.
        """
        if not bounded:

            def largest(*given: Any) -> Tensor:
                return reduce(torch.maximum, [each.abs() for each in terms(*given)])

            def shrunk(tokens: Tokens, size: Tensor, *own: Tensor) -> list[Tensor]:
                return [each / size for each in terms(tokens, *own)]

            size = self.maximum(largest, *columns).clamp(min=1e-30)
            return [each * size for each in self.totals(shrunk, size, *columns, bounded=True)]
        window = self._window_to_read().rejecting(~self.valid)
        sums = self.backend.totals(window, lambda x, w, *c: terms(Tokens(x, w), *c), *columns)
        alone = terms(Tokens(window.top, window), *columns)
        return [one.where(window.floor.isnan(), x) for x, one in zip(sums, alone, strict=True)]

    def maximum(self, term: Callable[..., Tensor], *columns: Tensor) -> Tensor:
        """The largest value of the elementwise `term(tokens, *columns)` among the kept `Tokens`."""
        window = self._window_to_read().rejecting(~self.valid)
        largest = self.backend.maximum(window, lambda x, w, *c: term(Tokens(x, w), *c), *columns)
        return torch.where(
            window.floor.isnan(), term(Tokens(window.top, window), *columns), largest
        )

    def least(self) -> Tensor:
        """The smallest unscaled logit that is kept."""
        return self.backend.least(self._window_to_read())

    def leading(self, n: int) -> Tokens:
        """The `n <= 256` likeliest tokens, [batch, n], best first. A dropped one is `-inf`."""
        self._note_read()
        logits = self.backend.largest(n)
        return Tokens(logits.masked_fill(logits < self.window.floor, -torch.inf), self.window)

    def leading_ids(self, n: int) -> Tensor:
        """i64[batch, n]: the ids of `leading`, lowest first among equals. A dropped one is -1."""
        self._note_read()
        token_ids = self.backend.leading_ids(torch.full_like(self.greedy, n, dtype=torch.int64), n)
        return token_ids.where(self.keeps(token_ids), -1)

    def ranked_ids(self, n: int) -> Tensor:
        """i64[batch, n]: the ids of the `n <= vocab` largest logits, whether kept or not."""
        self._note_read()
        # NaN has no rank, so a row that holds it lists the first tokens.
        firsts = torch.arange(n, device=self.keys.device)
        return self.backend.likeliest(n).where(~self.window.top.isnan(), firsts)

    def keeps(self, token_ids: Tensor) -> Tensor:
        """bool[batch, n]: whether each of i64[batch, n] is kept. Padding is not."""
        token_ids = self._for_each_row(token_ids)
        is_real = is_token(token_ids, self.vocab)
        is_kept = self.backend.logits_at(token_ids * is_real) >= self.window.floor
        return is_real & is_kept & (~self.greedy | (token_ids == self.backend.best()))

    def survives(self, change: "Callable[[Candidates], Candidates]", rows: Tensor) -> Tensor:
        """Those of `rows` in which the later stages would leave a token after `change`."""
        if self.later is None:
            return rows
        return rows & (self.later(change(self.read_only().only(rows))).window.top != -torch.inf)

    def logprobs(self, token_ids: Tensor) -> Tensor:
        """f32[batch, n]: the logprobs of kept tokens, i64[batch, n]. Padding gets `-inf`."""
        token_ids = self._for_each_row(token_ids)
        is_real = is_token(token_ids, self.vocab)
        gaps = self.window.gaps(self.backend.logits_at(token_ids * is_real))
        return gaps.where(is_real, -torch.inf) - self.mass().log()

    # Cuts. They raise the floor, so they copy nothing, and the likeliest token always stays.

    def keep_logits(self, least: Tensor) -> Self:
        """Keep the tokens whose unscaled logit is at least `least`."""
        return self._cut("logit", least)

    def keep_gaps(self, least: Tensor) -> Self:
        """Keep the tokens whose gap is at least `least`."""
        return self._cut("gap", least)

    def keep_odds(self, least: Tensor) -> Self:
        """Keep the tokens whose odds are at least `least`."""
        return self._cut("odds", least)

    def keep_count(self, k: Tensor) -> Self:
        """Keep a token iff fewer than `k` tokens are likelier."""
        k = self._column(k)
        return self._cut("count", k.masked_fill(k >= self.vocab, torch.inf), ~self.greedy)

    def keep_mass(self, share: Tensor, mass: Tensor | None = None) -> Self:
        """Keep a token iff the likelier ones hold less than a `share` of the `mass`."""
        if mass is None:
            return self._cut("share", share, ~self.greedy)
        # Even if every token had odds this low, together they would weigh under half of what is
        # dropped. So the search can skip them.
        likely = self.keep_odds((1 - self._column(share)).clamp(min=0) * mass / (2 * self.vocab))
        return likely._cut("mass", share * mass, ~self.greedy)

    def bounded(self, k: int) -> Self:
        """Prepare for `keep_count` of at most `k` in every row, which must come next."""
        return replace(self, backend=self.backend.bounded(k))

    def radius(self, weight: Weight, target: Tensor, centre: Tensor, most: Tensor) -> Tensor:
        """`Backend.radius`."""
        self._note_read()
        target = torch.where(self._active(~self.greedy), target.clamp(min=1e-10), torch.inf)
        return self.backend.radius(self.window, weight, target, centre, finite(most))

    def scaled(self, temperature: Tensor) -> Self:
        """Divide the logits by `temperature`."""
        self._require_logits()
        temperature = torch.where(self._active(~self.greedy), self._column(temperature), 1)
        # At 0 or infinity, a product with a logit could be NaN.
        sharpness = (self.window.sharpness / temperature).clamp(1e-30, 1e30)
        return replace(self, window=replace(self.window, sharpness=sharpness))

    def greedy_in(self, rows: Tensor) -> Self:
        """In `rows`, keep only the first of the largest logits."""
        return replace(self, greedy=self.greedy | self._active(rows), is_cut=True)

    # Edits. A dropped token stays dropped, and an id outside the vocabulary is padding.

    def ban(self, token_ids: Tensor) -> Self:
        """Drop the tokens i64[batch, n]."""
        return self.edit(token_ids, lambda logits, _: torch.full_like(logits, -torch.inf))

    def add(self, token_ids: Tensor, biases: Tensor) -> Self:
        """Add f32[batch, n] to the scaled logits of `token_ids`. Repeats add up."""
        if token_ids.shape[1] != biases.shape[1]:
            raise ValueError(
                f"biases must have one value for each of the {token_ids.shape[1]} entries, "
                f"but has {biases.shape[1]}."
            )

        def change(logits: Tensor, bias: Tensor) -> Tensor:
            return torch.where(bias == -torch.inf, bias, logits + bias / self.window.sharpness)

        return self.edit(token_ids, change, biases, "sum")

    def edit(
        self,
        token_ids: Tensor,
        change: Callable[[Tensor, Tensor], Tensor],
        amounts: Tensor | None = None,
        reduce: Literal["sum", "amax"] | None = None,
    ) -> Self:
        """`Backend.edited`, on the unscaled logits."""

        def changed(logits: Tensor, amounts: Tensor) -> Tensor:
            new = change(logits, amounts)
            return new if self.active is None else new.where(self.active, logits)

        token_ids = self._for_each_row(token_ids)
        amounts = token_ids if amounts is None else amounts.float().expand_as(token_ids)
        return self._edited(self.backend.edited(self._kept(), token_ids, changed, amounts, reduce))

    def allow(self, token_ids: Tensor) -> Self:
        """Drop all but the tokens i64[batch, n]."""
        rows = self._active(torch.ones_like(self.greedy))
        return self._edited(
            self.backend.allowing(self._kept(), self._for_each_row(token_ids), rows)
        )

    def allow_bits(self, words: Tensor) -> Self:
        """Drop all but the tokens whose bits are set in i32[batch, words]."""
        if self.active is not None:
            words = resized(words, (self.vocab + 31) // 32, 0).where(self.active, -1)
        return self._edited(self.backend.allowing_bits(self._kept(), words))

    def drop(self, is_dropped: Callable[..., Tensor], *columns: Tensor) -> Self:
        """Drop the tokens for which the elementwise `is_dropped(tokens, *columns)` holds."""
        limit = (
            torch.full_like(self.window.top, torch.inf)
            if self.max_floor is None
            else self.max_floor
        )

        def change(tokens: Tokens, _: Tensor, limit: Tensor, *own: Tensor) -> Tensor:
            may_go = (tokens.logits < limit) | (limit == torch.inf)
            return without(tokens.logits, is_dropped(tokens, *own) & may_go)

        self._note_read()
        return self.change(change, limit, *columns)

    def drop_above(self, ceiling: Tensor) -> Self:
        """Drop the tokens whose unscaled logit exceeds `ceiling`. It spares a greedy row."""
        ceiling = ceiling.float().where(self._active(~self.greedy), torch.inf)
        if self.max_floor is not None:
            return self.drop(lambda tokens, ceiling: tokens.logits > ceiling, ceiling)
        backend = self.backend.below(self._kept(), ceiling)
        return replace(
            self, backend=backend, window=replace(self.window, top=backend.top, origin=None)
        )

    def reshape(self, shape: Callable[..., Tensor], *columns: Tensor) -> Self:
        """Give the kept tokens the scaled logits of the elementwise `shape(tokens, *columns)`."""

        def change(tokens: Tokens, _: Tensor, *own: Tensor) -> Tensor:
            shaped = shape(tokens, *own) / tokens.window.sharpness
            is_dropped = (tokens.logits == -torch.inf) | (tokens.gaps == -torch.inf)
            return shaped.masked_fill(is_dropped, -torch.inf)

        self._note_read()
        return self.only(~self.greedy).change(change, *columns)

    def change(self, change: Callable[..., Tensor], *columns: Tensor) -> Self:
        """Give the kept tokens the unscaled logits `change(tokens, token_ids, *columns)`."""

        def changed(logits: Tensor, ids: Tensor, *own: Tensor) -> Tensor:
            return change(Tokens(logits, type(window)(own[0], own[1], own[2])), ids, *own[3:])

        window, rows = self.window, self._active(torch.ones_like(self.greedy))
        given = [x if isinstance(x, Tensor) else self._column(x) for x in columns]
        operands = window.top, window.sharpness, window.floor, *given
        return self._edited(self.backend.changed(self._kept(), rows, changed, *operands))

    def replaced(self, logits: Tensor) -> Self:
        """Start again from `logits`, f32[batch, columns], at temperature 1, reviving tokens."""
        rows = self._active(torch.ones_like(self.greedy))
        own = self._edited(self.backend.replaced(self._kept(), rows, logits))
        window = replace(own.window, sharpness=self.window.sharpness.masked_fill(rows, 1))
        return replace(own, window=window, greedy=self.greedy & ~rows)

    def read_only(self) -> Self:
        """No edit of the result overwrites its logits, so it can be used more than once."""
        return replace(self, backend=self.backend.writable(False))

    def whole(self) -> Self:
        """With every column of the logits in this process, should they be sharded."""
        return replace(self, backend=self.backend.whole())

    # Results. Those of [batch, columns] cover the columns that this process holds.

    def draw(self) -> Tensor:
        """i64[batch, 1]: one kept token, or 0 in a bad row."""
        return self.drawn()[0]

    def drawn(self) -> tuple[Tensor, Tensor]:
        """`draw` and `valid`."""
        return self.backend.drawn(self.window, self.greedy, self.keys, self.counters)

    def masked(self) -> Tensor:
        """f32[batch, columns]: the unscaled logits, with `-inf` for a dropped token."""
        return self.backend.masked(self._kept())

    def kept(self) -> Tensor:
        """bool[batch, columns]. All false in a bad row."""
        return (self.masked() > -torch.inf) & self.valid

    def processed(self) -> Tensor:
        """f32[batch, columns]: the scaled logits, with `-inf` for a dropped token. NaN spreads."""
        scale = self.window.sharpness.masked_fill(self.has_nan, torch.nan)
        return self.backend.mapped(self._kept(), lambda logits, _, scale: logits * scale, scale)

    def gaps(self) -> Tensor:
        """As `processed`, but shifted first, which loses no digits. All `-inf` in a bad row."""
        return self._map_kept(lambda tokens: tokens.gaps, -torch.inf)

    def probs(self) -> Tensor:
        """f32[batch, columns]: what `draw` follows. All 0 in a bad row."""
        return self._map_kept(lambda tokens, mass: tokens.odds / mass, 0, self.mass())

    def _map_kept(self, term: Callable[..., Tensor], otherwise: float, *columns: Tensor) -> Tensor:
        def mapped(logits: Tensor, _: Tensor, *own: Tensor) -> Tensor:
            tokens = Tokens(logits, type(window)(own[0], own[1], own[2]))
            return term(tokens, *own[3:]).where(logits >= tokens.window.floor, otherwise)

        self._note_read()
        window = self.window.rejecting(~self.valid)
        operands = window.top, window.sharpness, window.floor, *columns
        return self.backend.mapped(self._kept(), mapped, *operands)

    def _for_each_row(self, token_ids: Tensor) -> Tensor:
        if not isinstance(token_ids, Tensor):
            raise TypeError(
                f"token_ids must be a tensor, such as a parameter, but got {token_ids!r:.40}."
            )
        return token_ids.long().expand(self.greedy.shape[0], -1)

    def _active(self, rows: Tensor) -> Tensor:
        return rows if self.active is None else rows & self.active

    def _column(self, value: Tensor | float) -> Tensor:
        return (
            value.float() if isinstance(value, Tensor) else torch.ones_like(self.window.top) * value
        )

    def _require_logits(self) -> None:
        if isinstance(self.window, ProbabilityWindow):
            raise ValueError(
                "from_probs allows only cuts such as TopK, TopP and MinP, but a stage changes the "
                "logits. Pass probs.log() without from_probs."
            )

    def _note_read(self) -> None:
        if self.reads is not None:
            self.reads.append(True)

    def _window_to_read(self) -> Window:
        """A row that the statistics treat as a single token is marked as bad, so it is not read."""
        self._note_read()
        return self.window.rejecting(~self._active(~self.greedy))

    def _cut(self, kind: Any, amount: Tensor, rows: Tensor | None = None) -> Self:
        """Make a `Cut` in the active ones of `rows`."""
        rows = self._active(torch.ones_like(self.greedy) if rows is None else rows)
        limit = (
            torch.full_like(self.window.top, torch.inf)
            if self.max_floor is None
            else self.max_floor
        )
        cut = Cut(kind, self._column(amount), self.window.sharpness, limit.where(rows, -torch.inf))
        return replace(self, window=self.backend.cut(self.window, cut), is_cut=True)

    def _kept(self) -> Kept | None:
        if not self.is_cut:
            return None
        only = torch.where(self.greedy, self.backend.best().float(), torch.nan)
        return Kept(self.window.floor, self.greedy, only)

    def _edited(self, backend: Backend) -> Self:
        """The dropped tokens are now `-inf`, so the floor starts again. Bad rows stay bad."""
        self._require_logits()
        floor = self.window.floor.clamp(max=self.window.lowest_floor())
        window = replace(self.window, top=backend.top).at(floor)
        return replace(self, backend=backend, window=window, is_cut=False)
