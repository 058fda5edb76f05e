"""The back end of torch code: each primitive calls the kernel with a short program.

It serves a compiled graph, in which Inductor lowers the stages' own arithmetic, and eager code
that could not be recorded whole. An edit or a cut is only noted. A question hands the kernel all
of them, so a chain of stages whose floors nothing reads comes down to one call.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import count
from typing import Any, NamedTuple, Self

import torch
from torch import Tensor

from sampling_graph.backends import edits
from sampling_graph.backends.blocks import BLOCK_SIZE, UNIT, realized
from sampling_graph.backends.cpu import Cpu
from sampling_graph.backends.protocol import Backend, Change, Kept, Reduce, Term, Terms, Weight
from sampling_graph.backends.recorder import Recorder
from sampling_graph.backends.window import Chain, Cut, ProbabilityWindow, Window
from sampling_graph.kernels.cpp.library import Fault
from sampling_graph.numerics import noise
from sampling_graph.program import calls
from sampling_graph.program.elementwise import apply
from sampling_graph.program.symbols import OPERATORS
from sampling_graph.program.tape import Unrecordable
from sampling_graph.torch_internals import assume, nonzero, register_shapes

_REAL, _INTEGER, _FLAG = ((dtype, False) for dtype in (torch.float32, torch.int64, torch.bool))
_REALS, _INTEGERS = (torch.float32, True), (torch.int64, True)

_ON_HISTORY = "newest_first", "repeat_lengths", "shortest_ending", "completions", "continuation"

# What a `Recorder` does for each, given the window, a count and the operands. Then, for each
# result, its dtype and whether it is a list.
_QUESTIONS: dict[str, tuple[Callable[..., Sequence[Tensor]], Any]] = {
    "top": (lambda own, *_: [own.top], [_REAL]),
    "floor": (lambda own, window, n: [window.floor], [_REAL]),
    "count": (lambda own, window, n: [own.weigh(window, "count")], [_REAL]),
    "mass": (lambda own, window, n: [own.weigh(window, "mass")], [_REAL]),
    "least": (lambda own, window, n: [own.least(window)], [_REAL]),
    "radius_by_count": (lambda own, w, n, *rest: [own.radius(w, "count", *rest)], [_REAL]),
    "radius_by_mass": (lambda own, w, n, *rest: [own.radius(w, "mass", *rest)], [_REAL]),
    "likeliest": (lambda own, window, n: [own.likeliest(n)], [_INTEGERS]),
    "ranked": (lambda own, window, n, count: [own.ranked(count)[0]], [_INTEGERS]),
    "id_of_rank": (lambda own, window, n, *rest: [own.id_of_rank(*rest)], [_INTEGER]),
    "logits_at": (lambda own, window, n, ids: [own.logits_at(ids)], [_REALS]),
    "logits": (lambda own, window, n: [own.logits], [_REALS]),
    "kept_count": (lambda own, w, n: [own.kept_ids(w).shape[1].expand(own.top.shape)], [_INTEGER]),
    "kept": (lambda own, w, n: [ids := own.kept_ids(w), own.logits_at(ids)], [_INTEGERS, _REALS]),
    "sum": (lambda own, w, n, entries: _tallied(own, entries, "sum"), [_INTEGERS, _REALS, _REALS]),
    "amax": (
        lambda own, w, n, entries: _tallied(own, entries, "amax"),
        [_INTEGERS, _REALS, _REALS],
    ),
    **{
        name: (lambda own, w, n, *rest, name=name: [_on_history(own, name, n, *rest)], [_INTEGERS])
        for name in _ON_HISTORY
    },
    "draw": (lambda own, w, n, greedy, keys: own.drawn(w, greedy, keys, None), [_INTEGER, _FLAG]),
    "seeded_draw": (
        lambda own, w, n, greedy, *both: own.drawn(w, greedy, noise.row_keys(*both), None),
        [_INTEGER, _FLAG],
    ),
    "summary": (lambda own, *rest: _summary(own, *rest), [_REAL, _REAL, _REAL, _INTEGER]),
    "report_by_blocks": (
        lambda own, window, *rest: _report_by_blocks(own, *rest),
        [_INTEGERS, _REALS, _INTEGER],
    ),
    "logits_report": (
        lambda own, window, n, *rest: _as_columns(own.report(*rest, n, False)),
        [_INTEGERS, _REALS, _INTEGER],
    ),
    "logprobs_report": (
        lambda own, window, n, *rest: _as_columns(own.report(*rest, n, True)),
        [_INTEGERS, _REALS, _INTEGER],
    ),
}


# The letter of each dtype, where a script says which of its operands are the columns of a table.
PACKED = {torch.float32: "r", torch.int64: "i", torch.bool: "f"}


class _Edit(NamedTuple):
    """A method of `Recorder`, and its operands: [batch] for a number, or [batch, n] for a list."""

    name: str
    operands: tuple[Tensor, ...]


@dataclass(frozen=True)
class Kernel(Backend):
    """The logits are those of `source`, or of its `rows`, after the `edits`."""

    source: Tensor
    top: Tensor
    rows: Tensor | None = None
    edits: tuple[_Edit, ...] = ()

    @classmethod
    def of(cls, logits: Tensor) -> Self:
        return cls(logits, logits[:, :1])._with_top()

    @property
    def vocab(self) -> int:
        return self.source.shape[1]

    @property
    def logits(self) -> Tensor:
        if self.edits:
            return self._ask("logits", None, width=self.vocab)[0]
        return self.source if self.rows is None else self.source[self.rows]

    @property
    def token_ids(self) -> Tensor:
        return realized(torch.arange(self.vocab, dtype=torch.float32, device=self.source.device))

    def totals(self, window: Window, terms: Weight | Terms, *operands: Tensor) -> list[Tensor]:
        if isinstance(terms, str):
            return [self.weigh(window, terms)]
        if not self.edits and window.origin is None:
            return Cpu.of(self.logits).totals(window, terms, *operands)
        logits = self._kept(window)[1]
        values = terms(logits, window.map(realized), *map(realized, operands))
        units = [(each.where(logits > -torch.inf, 0) * UNIT).round() for each in values]
        return [
            each.sum(dim=-1, keepdim=True, dtype=torch.float64).float() / UNIT for each in units
        ]

    def maximum(self, window: Window, term: Term, *operands: Tensor) -> Tensor:
        if not self.edits and window.origin is None:
            return Cpu.of(self.logits).maximum(window, term, *operands)
        logits = self._kept(window)[1]
        values = term(logits, window.map(realized), *map(realized, operands))
        return values.where(logits > -torch.inf, -torch.inf).amax(dim=-1, keepdim=True)

    def radius(
        self, window: Window, weight: Weight, target: Tensor, centre: Tensor, most: Tensor
    ) -> Tensor:
        operands = [self._column(each.float()) for each in (target, centre, most)]
        return self._ask(f"radius_by_{weight}", window, *operands)[0]

    def weigh(self, window: Window, weight: Weight) -> Tensor:
        return self._ask(weight, window)[0]

    def least(self, window: Window) -> Tensor:
        return self._ask("least", window)[0]

    def summary(self, window: Window, rows: Tensor) -> tuple[Window, Tensor, Tensor]:
        top, floor, mass, best = self._ask("summary", window, self._column(rows))
        return type(window)(top, window.sharpness, floor), mass, best

    def cut(self, window: Window, cut: Cut) -> Window:
        chain = Chain(window.chain.floor, (*window.chain.cuts, cut))
        return window.at(self._ask("floor", window.at(window.floor, chain))[0], chain)

    def likeliest(self, n: int) -> Tensor:
        return self._ask("likeliest", None, n=n, width=n)[0]

    def logits_at(self, token_ids: Tensor) -> Tensor:
        return self._ask("logits_at", None, token_ids, width=token_ids.shape[1])[0]

    def ranked(self, count: Tensor) -> tuple[Tensor, bool]:
        return self._ask("ranked", None, self._column(count), width=self._most(count))[0], True

    def id_of_rank(self, rank: Tensor, logit: Tensor) -> Tensor:
        return self._ask("id_of_rank", None, self._column(rank), self._column(logit))[0]

    def report(
        self, sampled: Tensor, valid: Tensor, n: int, is_normalised: bool
    ) -> tuple[Tensor, Tensor, Tensor]:
        question = "logprobs_report" if is_normalised else "logits_report"
        operands = self._column(sampled), self._column(valid)
        token_ids, values, ranks = self._ask(question, None, *operands, n=n, width=n + 1)
        return token_ids, values, ranks[:, 0]

    def draw(self, window: Window, greedy: Tensor, keys: Tensor, rows: Tensor | None) -> Tensor:
        if rows is not None:
            return self.take(rows).draw(window.map(lambda x: x[rows]), greedy[rows], keys, None)
        return self.drawn(window, greedy, keys, None)[0]

    def drawn(
        self, window: Window, greedy: Tensor, keys: Tensor, counters: Any
    ) -> tuple[Tensor, Tensor]:
        token_ids, valid = self._ask("draw", window, self._column(greedy), keys)
        return token_ids, valid

    def changed(self, kept: Kept | None, rows: Tensor, function: Term, *operands: Tensor) -> Self:
        """After a cut, only the tokens that are left are worked on and stored."""
        own, rows = self._only(kept), realized(rows.float())
        operands = tuple([realized(each) for each in operands])
        is_short = any(each.name in ("keep", "listed") for each in own.edits)
        if not is_short or any(each.shape[1] != 1 for each in operands):
            return self.of(
                edits.changed(own.masked(None), self.token_ids, rows, function, *operands)
            )
        token_ids, logits = own._kept(Window.open(self.top))
        logits = edits.changed(logits, token_ids.float(), rows, function, *operands)
        return replace(self, edits=(_Edit("listed", (token_ids, logits.float())),))._with_top()

    def edited(
        self, kept: Kept | None, token_ids: Tensor, change: Change, amounts: Tensor, reduce: Reduce
    ) -> Self:
        own = self._only(kept)
        if reduce is None:
            before = own.logits_at(token_ids)
        else:
            # Packed together, the ids and the amounts are made in one kernel.
            ids = token_ids.clamp(-(2**31), 2**31 - 1)
            entries = ids << 32 | amounts.float().view(torch.int32).long() & 0xFFFFFFFF
            token_ids, before, amounts = own._ask(reduce, None, entries, width=entries.shape[1])
        after = change(before, amounts).float().where(before > -torch.inf, before)
        return own._after("set", token_ids, after)._with_top()

    def allowing(self, kept: Kept | None, token_ids: Tensor, rows: Tensor) -> Self:
        return self._only(kept)._after("allow", token_ids, self._column(rows))._with_top()

    def allowing_bits(self, kept: Kept | None, words: Tensor) -> Self:
        return self._only(kept)._after("allow_bits", words)._with_top()

    def below(self, kept: Kept | None, ceiling: Tensor) -> Self:
        return self._after("below", self._column(ceiling))._with_top()

    def holding(self, logits: Tensor) -> Self:
        return self.of(logits)

    def masked(self, kept: Kept | None) -> Tensor:
        logits = self.logits.float()
        return logits if kept is None else edits.within(kept, logits, self.token_ids, realized)

    def take(self, rows: Tensor) -> Self:
        taken = [_Edit(x.name, tuple([each[rows] for each in x.operands])) for x in self.edits]
        in_source = rows if self.rows is None else self.rows[rows]
        return replace(self, top=self.top[rows], rows=in_source, edits=tuple(taken))

    @staticmethod
    def stored(values: Tensor) -> Tensor:
        return realized(values)

    def _ask(
        self, question: str, window: Window | None, *operands: Tensor, n: int = 0, width: int = 1
    ) -> list[Tensor]:
        words = [f"{each.name}/{len(each.operands)}" for each in self.edits]
        given = [operand for each in self.edits for operand in each.operands]
        if window is not None:
            floor, cuts = window.chain
            words.append("probs/2" if isinstance(window, ProbabilityWindow) else "window/2")
            words += [f"cut_{cut.kind}/3" for cut in cuts]
            columns = [floor, window.sharpness, *[each for cut in cuts for each in cut[1:]]]
            given += [self._column(each.float()) for each in columns]
        script = " ".join([*words, question])
        return self._run(script, [*given, *operands], n, width)

    def _run(self, script: str, operands: Sequence[Tensor], n: int, width: int) -> list[Tensor]:
        return run_rows(self.source, self.rows, None, script, [*operands], n, width)

    def _enough_ids(self, count: Tensor, n: int) -> Tensor:
        return self._ask("ranked", None, self._column(count.clamp(max=n)), width=n)[0]

    def _kept(self, window: Window) -> list[Tensor]:
        """The ids and the logits, [batch, n], of the tokens that reach the floor. Then padding."""
        return self._ask("kept", window, width=self._most(self._ask("kept_count", window)[0]))

    def _most(self, count: Tensor) -> int:
        """The largest of i64[batch, 1], and at least 1, as a size that depends on the data."""
        n = nonzero(self.token_ids < torch.cat([count, count.new_ones(1, 1)]).max()).shape[0]
        assume(n >= 1)
        return n

    def _column(self, values: Tensor) -> Tensor:
        return values.expand(self.top.shape[0], 1)[:, 0]

    def _only(self, kept: Kept | None) -> Self:
        if kept is None:
            return self
        return self._after("keep", self._column(kept.floor), self._column(kept.greedy))

    def _after(self, name: str, *operands: Tensor) -> Self:
        return replace(self, edits=(*self.edits, _Edit(name, operands)))

    def _with_top(self) -> Self:
        return replace(self, top=self._ask("top", None)[0])


def _answer(logits: Tensor, script: str, operands: list[Tensor], n: Tensor) -> list[Tensor]:
    """Do what `Kernel._ask` wrote down, in which each word has a name and a count of operands."""
    *words, question = script.split()
    own, given = (
        Recorder.of(logits),
        [each[:, None] if each.ndim == 1 else each for each in operands],
    )
    window = None
    for name, size in (word.split("/") for word in words):
        taken, given = given[: int(size)], given[int(size) :]
        if name in ("window", "probs"):
            window = (Window if name == "window" else ProbabilityWindow)(
                own.top, taken[1], taken[0]
            )
        elif window is not None:
            window = own.cut(window, Cut(name.removeprefix("cut_"), *taken))  # type: ignore[arg-type]
        else:
            own = own.below(None, *taken) if name == "below" else getattr(own, name)(*taken)
    return list(_QUESTIONS[question][0](own, window, n, *given))


def on_history(name: str, lists: list[Tensor], vocab: int, width: int) -> Tensor:
    """The primitive of `core/history.py` that has this name. Its result is i64[batch, width]."""
    unread = lists[0].new_empty((lists[0].shape[0], 1), dtype=torch.float32)
    return run_rows(unread, None, unread, name, lists, vocab, width)[0]


def _on_history(own: Recorder, name: str, vocab: Tensor, *lists: Tensor) -> Tensor:
    return OPERATORS[name](own.tape, *lists, vocab)


def _tallied(own: Recorder, entries: Any, reduce: str) -> list[Tensor]:
    token_ids, amounts = entries >> 32, apply("BITCAST", torch.float32, entries)
    return [token_ids, own.logits_at(token_ids), own.tally(token_ids, amounts, reduce)]


def _summary(own: Recorder, window: Window, n: Tensor, rows: Tensor) -> list[Tensor]:
    window, mass, best = own.summary(window, rows)
    return [window.top, window.floor, mass, best]


def _report_by_blocks(
    own: Recorder, n: Any, sampled: Tensor, valid: Tensor, *blocks: Tensor
) -> Any:
    """Given each block's maximum, and its mass against that."""
    window, (token_ids, logits, ranks) = Window.open(own.top), own.report(sampled, valid, n, False)
    mass = (window.kept_odds(blocks[0]) * blocks[1]).sum(dim=-1, keepdim=True)
    logprobs = (window.gaps(logits) - mass.log()).masked_fill(~valid, -torch.inf)
    return _as_columns([token_ids, logprobs, ranks])


def _as_columns(report: Sequence[Tensor]) -> list[Tensor]:
    return [*report[:2], report[2][:, None]]


def _call(logits: Tensor, rows: Any, maxima: Any, script: str, operands: Any, *sizes: int) -> Any:
    letters, _, script = script.rpartition(": ")
    if letters:
        table, lists, places = operands[0], iter(operands[1:]), count()
        views = {letter: table.view(dtype) for dtype, letter in PACKED.items()}
        operands = [
            next(lists) if x == "l" else views[x][:, next(places) * 8 // views[x].itemsize]
            for x in letters
        ]
    given = logits, (script, operands), {"n": sizes[0]}, rows, sizes[1]
    if maxima is not None:
        # `Portable` pads a small vocabulary with empty blocks, which the kernel does not count.
        maxima = maxima[:, : -(-logits.shape[1] // BLOCK_SIZE)].contiguous()
    try:
        return calls.run_in_kernel(_answer, *given, maxima)
    except (Unrecordable, Fault) as error:
        raise RuntimeError(f"A stage gave what the kernel cannot take: {error}.") from None


def _shapes(logits: Tensor, rows: Any, maxima: Any, script: str, *others: Any) -> list[Tensor]:
    batch, results = (logits if rows is None else rows).shape[0], _QUESTIONS[script.split()[-1]][1]
    return [
        logits.new_empty((batch, others[2] if is_list else 1), dtype=x) for x, is_list in results
    ]


_library = torch.library.Library("sampling_graph", "FRAGMENT")
_library.define(
    "run_rows(Tensor logits, Tensor? rows, Tensor? maxima, str script, Tensor[] operands, "
    "SymInt n, SymInt width) -> Tensor[]"
)
_library.impl("run_rows", _call, "CompositeExplicitAutograd")
run_rows: Any = torch.ops.sampling_graph.run_rows.default
register_shapes(run_rows, _shapes, _library)
