"""A request's program: the recorded pieces of its steps, in its order, between a start and an end.

Each piece is recorded once, from the torch code of `decode.py`. It reads its settings from the
tables, and finds the candidates in the registers where the piece before it left them. So a program
for any mix of settings is made by joining bytes.
"""

from collections.abc import Callable, Hashable, Sequence
from contextlib import nullcontext
from dataclasses import replace
from functools import lru_cache, partial
from typing import Any, cast

import torch
from torch import Tensor

from sampling_graph import pipeline
from sampling_graph.backends.recorder import Recorder
from sampling_graph.backends.window import Window
from sampling_graph.core.candidates import Candidates
from sampling_graph.kept import KeptIds, report_kept
from sampling_graph.kernels.cpp.library import Program
from sampling_graph.logprobs import report_logprobs
from sampling_graph.numerics.token_sets import resized
from sampling_graph.pipeline import Report
from sampling_graph.program import recording
from sampling_graph.program.instructions import Kind
from sampling_graph.program.surroundings import frozen, surroundings, surroundings_of
from sampling_graph.program.symbols import BATCH, Symbol, kind_of, only_where_needed
from sampling_graph.program.tape import CARRIED, Node, Tape, Unrecordable
from sampling_graph.requests import decode, histories
from sampling_graph.requests.order import OrderStep
from sampling_graph.requests.outputs import OUTPUTS
from sampling_graph.requests.request import Needs
from sampling_graph.requests.table_view import RecordedView
from sampling_graph.requests.tables import Columns, tensor_names
from sampling_graph.stages.base import Stage
from sampling_graph.stages.constraints import GrammarMask

# The tensors of a call, in order, before the tables. One that the call lacks has a width of 0.
INPUTS = "places", "bitmask", "unconditional_logits", "draft_ids", "draft_probs"
ORDER = "logits", *OUTPUTS, "slots", *INPUTS
_INDEX = {name: index for index, name in enumerate(ORDER)}

# The carried registers. Each set of candidates has five, and a stateful step keeps two more sets.
_KEYS, _TOKEN, _VALID, _RAW, _CURRENT, _SAVED, _SET = 0, 1, 2, 3, 6, 9, 3


class Programs:
    """Makes the programs of every `Sampler` with these steps, this vocabulary and this report."""

    def __init__(self, order: tuple[OrderStep, ...], vocab: int, report: Report) -> None:
        self.order, self.vocab, self.report = order, vocab, report
        self.columns = Columns.of(order)
        self.tables = {name: i for i, name in enumerate(tensor_names(order), len(ORDER))}
        self._users_steps = [step for step in order if not step.is_built_in]
        self._recorded = lru_cache(maxsize=1024)(self._record)
        self._joined = lru_cache(maxsize=1024)(self._join)

    def surroundings(self) -> tuple[Hashable, ...]:
        """What the users' own stages read besides their parameters. Programs hold while it does."""
        return tuple([(step.name, _surroundings(step.stage)) for step in self._users_steps])

    def of(self, needs: Needs, surroundings: tuple[Hashable, ...]) -> Program | None:
        """None if one of the request's stages has to run as torch."""
        return self._joined(needs.sequence, needs.has_min_keep, needs.tracks, surroundings)

    def without_effect(self, names: Sequence[str], has_min_keep: bool) -> Program:
        """It draws after these built-in steps, and leaves the request as it was."""
        return cast(Program, self._joined(names, has_min_keep, None, ()))

    def _join(
        self, names: Sequence[str], has_min_keep: bool, tracks: frozenset[str] | None, around: Any
    ) -> Program | None:
        around, steps = dict(around), {step.name: step for step in self.order}
        for name in names:
            if isinstance(cause := around.get(name), str):
                return recording.log_once(f"The step {name!r}", cause)
        last = len(pipeline.split_at_draw([steps[name].stage for name in names])[0])
        stages = [(name, has_min_keep, around.get(name)) for name in names[:last]]
        # Stages whose rules depend on one another are recorded together.
        spans = pipeline.linked_spans([steps[name].stage for name in names]).values()
        first, end = min([x for x, _ in spans], default=0), max([x for _, x in spans], default=0)
        pieces = [
            self._recorded(_Piece.start),
            *[self._recorded(_Piece.stage, *each) for each in stages[:first]],
            *([self._recorded(_Piece.stages, *stages[first:end])] if spans else []),
            *[self._recorded(_Piece.stage, *each) for each in stages[end:]],
            self._recorded(_Piece.choose, *names[last:]),
            self._recorded(_Piece.report),
            *[self._recorded(_Piece.learn, *x) for x in stages if steps[x[0]].is_stateful],
            *([] if tracks is None else [self._recorded(_Piece.append, tracks)]),
        ]
        return None if None in pieces else Program(b"".join(pieces))  # type: ignore[arg-type]

    def _record(self, part: Callable[..., None], *args: Any) -> bytes | None:
        try:
            return recording.record(lambda tape: part(_Piece(self, tape), *args))
        except Unrecordable as error:
            is_named = args and isinstance(args[0], str)
            return recording.log_once(f"The step {args[0]!r}" if is_named else "A step", str(error))


programs_for = lru_cache(maxsize=64)(Programs)


class _Piece:
    """Each public method records one piece on `tape`."""

    def __init__(self, programs: Programs, tape: Tape) -> None:
        self._programs, self._tape, self._vocab = programs, tape, programs.vocab
        self._row = recording.row_index(tape)
        slots = self._load("slots")[:, 0]
        self._view = RecordedView(programs.columns, programs.tables, slots, {"vocab": self._vocab})

    def start(self) -> None:
        is_given = self._has("places")
        place = only_where_needed(is_given, partial(self._load, "places"))
        row = place.where(is_given, Symbol.of(self._tape, self._row, torch.int64, ()))
        logits = recording.load_logits(self._tape, _INDEX["logits"], row, self._vocab)
        raw = decode.start(Recorder.of(logits), self._view)
        self._carry(_KEYS, raw.keys)
        self._tape.carry(Kind.LOGITS, _RAW, raw.backend.held)  # type: ignore[attr-defined]
        self._leave(_CURRENT, raw)

    def stage(self, name: str, has_min_keep: bool, surroundings: Hashable) -> None:
        # Every program has the grammar's step, which acts in the calls that pass a bitmask.
        with self._tape.only_if(self._has("bitmask").node) if name == "grammar" else nullcontext():
            self._run([name], [self._stage(name, has_min_keep)])

    def stages(self, *steps: tuple[str, bool, Hashable]) -> None:
        names, stages = [each[0] for each in steps], [self._stage(*each[:2]) for each in steps]
        if "grammar" in names:
            words = resized(self._input("bitmask"), (self._vocab + 31) // 32, 0)
            stages[names.index("grammar")] = GrammarMask(words.where(self._has("bitmask"), -1))
        self._run(names, stages)

    def choose(self, *drawing: str) -> None:
        """`drawing` names the step that picks the token, if there is one. Reports do not see it."""
        stages = [self._stage(name, False) for name in drawing]
        final = pipeline.run_stages(self._candidates(_CURRENT), stages)[0]
        has_ids, has_probs = map(self._has, INPUTS[3:])
        for condition, names in (
            (~has_ids, ()),
            (has_ids & ~has_probs, ("draft_ids",)),
            (has_probs, ("draft_ids", "draft_probs")),
        ):
            with self._tape.only_if(condition.node):
                inputs = {name: self._input(name) for name in names}
                token_ids, valid = decode.verify(final, inputs) if names else final.drawn()
                self._store(token_ids=token_ids, valid=valid)
                self._carry(_TOKEN, token_ids)
                self._carry(_VALID, valid)

    def report(self) -> None:
        report, (token_ids, valid) = self._programs.report, self._drawn()
        final, mode = self._candidates(_CURRENT), report.logprobs_mode
        raw = Candidates.of(self._logits(_RAW), final.keys)
        with self._tape.only_if(self._has("logprobs").node):
            n = recording.width(self._tape, _INDEX["logprobs"]) - 1
            scored = raw if mode.startswith("raw") else final
            found = report_logprobs(scored, token_ids, valid, n, mode)
            self._store(logprob_ids=found.token_ids, logprobs=found.values, ranks=found.ranks)
        kept = report_kept(final, valid, report.return_kept, report.max_kept)
        if isinstance(kept, KeptIds):
            self._store(kept_ids=kept.ids, kept_counts=kept.counts)
        if report.return_kept:
            self._store(kept_bits=kept.bitmask if isinstance(kept, KeptIds) else kept)

    def learn(self, name: str, has_min_keep: bool, surroundings: Hashable) -> None:
        # Apply the stage again only to get its parameters. The candidates that it left were saved
        # in registers.
        applied = self._stage(name, has_min_keep).apply(self._candidates(self._saved(name)))
        left = self._candidates(self._saved(name) + _SET)
        after = replace(applied.after, backend=left.backend, window=left.window, greedy=left.greedy)
        state = applied._replace(after=after).next_state(*self._drawn())
        histories.leave_trail(self._view, self._step(name), self._drawn()[1])
        self._view.put({self._step(name).state_name: state})

    def append(self, tracks: frozenset[str]) -> None:
        token_ids, valid = self._drawn()
        only_where_needed(valid, partial(histories.append, self._view, tracks, token_ids, valid))

    def _run(self, names: Sequence[str], stages: Sequence[Any]) -> None:
        after, stateful = pipeline.run_stages(self._candidates(_CURRENT), stages)
        learning = [name for name in names if self._step(name).is_stateful]
        for name, applied in zip(learning, stateful, strict=True):
            self._leave(self._saved(name), applied.before)
            self._leave(self._saved(name) + _SET, applied.after)
        self._leave(_CURRENT, after)

    def _step(self, name: str) -> OrderStep:
        return next(step for step in self._programs.order if step.name == name)

    def _stage(self, name: str, has_min_keep: bool) -> Any:
        inputs = {name: self._input(name) for name in ("bitmask", "unconditional_logits")}
        return decode.stage_of(self._step(name), inputs, self._view, has_min_keep, False)

    def _saved(self, name: str) -> int:
        stateful = [step.name for step in self._programs.order if step.is_stateful]
        if (first := _SAVED + 2 * _SET * stateful.index(name)) + 2 * _SET > CARRIED:
            raise Unrecordable("the order has too many steps with state")
        return first

    def _input(self, name: str) -> Any:
        if name == "draft_ids":
            return self._load(name)[:, 0]
        if name == "bitmask":
            return self._load(name, torch.int32, recording.width(self._tape, _INDEX[name]))
        return recording.load_logits(self._tape, _INDEX[name], self._row, self._vocab)

    def _has(self, name: str) -> Any:
        return recording.width(self._tape, _INDEX[name]).clone() > 0

    def _load(self, name: str, dtype: torch.dtype = torch.int64, count: Any = 1) -> Any:
        return recording.load(self._tape, _INDEX[name], self._row, dtype, 0, count)

    def _store(self, **outputs: Any) -> None:
        for name, value in outputs.items():
            recording.store(_INDEX[name], value)

    def _carried(self, register: int, dtype: torch.dtype) -> Any:
        node = Node("", kind_of(dtype, is_list=False), value=register)
        return Symbol.of(self._tape, node, dtype, (BATCH, 1))

    def _carry(self, register: int, value: Any) -> None:
        self._tape.carry(kind_of(value.dtype, is_list=False), register, value.node)

    def _drawn(self) -> tuple[Tensor, Tensor]:
        return self._carried(_TOKEN, torch.int64), self._carried(_VALID, torch.bool)

    def _logits(self, register: int) -> Recorder:
        return Recorder.in_register(self._tape, Node("", Kind.LOGITS, value=register), self._vocab)

    def _candidates(self, first: int) -> Candidates:
        sharpness, floor = (self._carried(first + i, torch.float32) for i in range(2))
        backend, greedy = self._logits(first), self._carried(first + 2, torch.bool)
        keys = self._carried(_KEYS, torch.int64)[:, 0]
        return Candidates(backend, Window(backend.top, sharpness, floor), keys, greedy, is_cut=True)

    def _leave(self, first: int, candidates: Any) -> None:
        self._tape.carry(Kind.LOGITS, first, candidates.backend.held)
        values = candidates.window.sharpness, candidates.window.floor, candidates.greedy
        for register, value in enumerate(values, first):
            self._carry(register, value)


def _surroundings(stage: Any) -> Hashable:
    """What a stage reads besides its parameters, or as a string why it cannot be recorded."""
    try:
        if isinstance(stage, type):
            return surroundings(stage)
        if not isinstance(stage, Stage):
            raise Unrecordable("it is not a Stage")
        return frozen([(x, getattr(stage, x)) for x, _ in stage.declared]), surroundings_of(stage)
    except Unrecordable as error:
        return str(error)
