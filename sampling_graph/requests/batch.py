"""The requests of one call, and their step. It is reused while the caller's ids stay the same."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property
from typing import Any

import numpy as np
import torch
from torch import Tensor

from sampling_graph.kernels.cpp.library import Fault
from sampling_graph.kernels.triton.library import PlannedRows
from sampling_graph.pipeline import Report, SampleOutput, is_distributed
from sampling_graph.program import calls, recording
from sampling_graph.requests.heads import RequestId
from sampling_graph.requests.kernel_step import KernelStep
from sampling_graph.requests.plans import Calls
from sampling_graph.requests.pool import RequestPool
from sampling_graph.requests.screening import Screening
from sampling_graph.requests.tables import PADDING
from sampling_graph.requests.torch_step import TorchStep
from sampling_graph.runner import Runner
from sampling_graph.torch_internals import is_traced, pytree
from sampling_graph.transfer import is_host, to_device


class Batch:
    """None is a padding row.

    Attributes:
        logprobs: How many of the likeliest tokens serve all who ask, or None if none does.
        slots: i64[batch], on the device.
    """

    def __init__(self, pool: RequestPool, request_ids: Sequence[RequestId | None]) -> None:
        self.pool, self.request_ids = pool, list(request_ids)
        self._slots = pool.slots_of(self.request_ids)
        self.slots = to_device(self._slots, torch.int64, pool.tables.device)
        logprobs, has_guidance, lacks_program = pool.facts[self._slots].max(0, initial=-1).tolist()
        self.logprobs = None if logprobs < 0 else logprobs
        self.has_guidance, self.lacks_program = has_guidance > 0, lacks_program > 0
        self.report = Report(self.logprobs, *pool.report[1:])
        self._spare, self._is_remote = 0, not is_host(pool.tables.device)
        self._last_step: tuple[KernelStep, Any] | None = None
        self._rows: dict[tuple[Calls, bool], PlannedRows] = {}
        self._torch_steps: dict[bool, list[tuple[Tensor, TorchStep]]] = {}
        self._screenings: dict[tuple[Report, bool], Screening] = {}

    def reserve(self, tokens: int) -> None:
        """Make room for `tokens` more in each request, as far as its `max_length` goes."""
        self._spare -= tokens
        if self._spare < 0:
            self._last_step, self._rows = None, {}
            self._spare = self.pool.tables.reserve(self._slots, tokens)
        else:
            self.pool.tables.count_steps(self._slots, tokens)

    def step_again(self, logits: Tensor, request_ids: Sequence[Any]) -> SampleOutput | None:
        """The last step again, if all that was checked for it still holds.

        After a model has run, every line of Python misses the caches, and for a small batch the
        checks would take longer than the kernel.
        """
        if self._last_step is None or self._spare < 1 or type(logits) is not Tensor:
            return None
        step, layout = self._last_step
        is_same = [*request_ids] == self.request_ids and _layout(logits) == layout
        if not is_same or is_traced() or self.pool.is_outdated():
            return None
        self._spare -= 1
        if self._is_remote:
            self.pool.tables.count_steps(self._slots, 1)
        try:
            return step(logits)
        except Fault:
            return None

    def step(
        self,
        runner: Runner,
        logits: Tensor,
        inputs: Mapping[str, Tensor],
        report: Report,
        slots: Tensor | None = None,
    ) -> SampleOutput:
        """Draw a token for each row, and add it to the row's request.

        `inputs["places"]` may say which row of `logits` each one is. `slots` may make padding of
        some rows.
        """
        pool, slots = self.pool, self.slots if slots is None else slots
        has_kernel = pool.has_programs and calls.serves(logits)
        try:
            if has_kernel and not self.lacks_program:
                return self._by_programs(logits, inputs, report, slots)
            with self.undone_on_error():
                return self._in_parts(runner, logits, inputs, report, slots, has_kernel)
        except Fault as fault:
            recording.log_once("A step", str(fault))
        # If a stage has made a mistake, torch names it.
        with self.undone_on_error():
            return self._in_parts(runner, logits, inputs, report, slots, False)

    @contextmanager
    def undone_on_error(self) -> Iterator[None]:
        """Restore the requests if the body raises. One call of the kernel needs no such help."""
        tables = self.pool.tables
        saved = tables.reals[self.slots], tables.integers[self.slots]
        try:
            yield
        except BaseException:
            tables.reals[self.slots], tables.integers[self.slots] = saved
            for key in self.request_ids:
                if key is not None:
                    self.pool.recount(key)
            raise

    def share_seeds(self, from_first: Callable[[Tensor], Tensor]) -> None:
        """Give each request that came without a seed the one that it got on the first rank."""
        tables = self.pool.tables
        if requests := [each for each in self._requests if each and each.has_own_seed]:
            seeds = to_device([each.seed for each in requests], torch.int64, tables.device)
            for request, seed in zip(requests, from_first(seeds).tolist(), strict=True):
                request.seed, request.has_own_seed = seed, False
                tables.cell(request.slot, "seed").fill_(seed)

    def planned(self, report: Report, inputs: Collection[str] = ()) -> PlannedRows | None:
        """Where a GPU finds each row's program and memory. They last until `reserve` makes room."""
        if (plans := self.pool.plans) is None:
            return None
        is_raw = report.logprobs is not None and report.logprobs_mode == "raw_logprobs"
        if (key := (Calls.like(inputs, report.logprobs), is_raw)) not in self._rows:
            lacks_program = self.pool.facts[self._slots, 2] > 0
            self._rows[key] = plans.rows(np.where(lacks_program, PADDING, self._slots), *key)
        return self._rows[key]

    def screening(self, report: Report, only_draws: bool) -> Screening | None:
        """For the logits of a `Head`, unless some row needs them all."""
        if (key := (report, only_draws)) not in self._screenings:
            self._screenings[key] = Screening(self.pool, [*filter(None, self._requests)], *key)
        return self._screenings[key] if self._screenings[key].demand else None

    def torch_step(self) -> TorchStep:
        """For all of its requests, which have to share one order."""
        return TorchStep(self.pool, [each for each in self._requests if each])

    @cached_property
    def _requests(self) -> list[Any]:
        return [None if key is None else self.pool[key] for key in self.request_ids]

    def _by_programs(
        self, logits: Tensor, inputs: Mapping[str, Tensor], report: Report, slots: Tensor
    ) -> SampleOutput:
        rows = self.planned(report, inputs)
        step = KernelStep(self.pool, slots, rows, logits, inputs, report)
        out = step(logits)
        if not (inputs or self.lacks_program) and slots is self.slots and report is self.report:
            self._last_step = step, _layout(logits)
        return out

    def _in_parts(
        self,
        runner: Runner,
        logits: Tensor,
        inputs: Mapping[str, Tensor],
        report: Report,
        slots: Tensor,
        has_kernel: bool,
    ) -> SampleOutput:
        """The first part takes the whole batch, with the rows of the other parts as padding."""
        others = {name: each for name, each in inputs.items() if name != "places"}

        def in_torch(step: TorchStep, slots: Tensor, picked: Tensor | None) -> SampleOutput:
            own, places = others, inputs.get("places")
            if picked is not None:
                own = {name: each[picked] for name, each in others.items()}
                places = picked if places is None else places[picked]
            given = logits if places is None else logits[places]
            return step(runner, given, own, step.view(slots, report), report)

        if has_kernel not in self._torch_steps:
            self._torch_steps[has_kernel] = self._split(has_kernel)
        parts = self._torch_steps[has_kernel]
        if not has_kernel:
            (_, first), *parts = parts
            if parts and is_distributed(logits):
                self.torch_step()  # The rows of a DTensor cannot be picked out, so this raises.
        rest = slots
        for picked, _ in parts:
            rest = rest.index_fill(0, picked, PADDING)
        results = [(x, in_torch(step, slots[x], x)) for x, step in parts]
        out = (
            self._by_programs(logits, inputs, report, rest)
            if has_kernel
            else in_torch(first, rest, None)
        )
        for picked, part in results:
            out = merged(out, part, picked)
        return out

    def _split(self, has_kernel: bool) -> list[tuple[Tensor, TorchStep]]:
        """The rows that run as torch, for each order that they have."""
        rows: dict[object, list[int]] = {}
        for row, request in enumerate(self._requests):
            if request and not (has_kernel and self.pool.has_program(request)):
                rows.setdefault(request.needs.order, []).append(row)
        device = self.slots.device
        return [
            (
                to_device(np.array(x, int), torch.int64, device),
                TorchStep(self.pool, [self._requests[i] for i in x]),
            )
            for x in rows.values() or [[]]
        ]


def _layout(logits: Tensor) -> tuple[Any, ...]:
    return logits.dtype, logits.shape, logits.stride(), logits.device


def merged(whole: SampleOutput, part: SampleOutput, places: Tensor) -> SampleOutput:
    """`whole`, with the rows of `part` at `places`."""
    return pytree.tree_map(lambda x, y: x if x is None else x.index_put((places,), y), whole, part)
