"""The live requests: who has which slot and which program, and how they join, fork and leave."""

import warnings
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor

from sampling_graph import kernels
from sampling_graph.kernels.cpp import library
from sampling_graph.numerics import noise
from sampling_graph.pipeline import Report
from sampling_graph.requests.atomic import commit
from sampling_graph.requests.foreign.values import shown
from sampling_graph.requests.heads import Key, LaterHead, seed_of
from sampling_graph.requests.histories import distinct_in, initial_history
from sampling_graph.requests.params import SamplingParams
from sampling_graph.requests.plans import Plans
from sampling_graph.requests.programs import programs_for
from sampling_graph.requests.request import (
    NO_BAN,
    Limits,
    Needs,
    Request,
    checked_params,
    encode,
    real_tokens,
    stop_length,
    token_array,
)
from sampling_graph.requests.tables import PADDING, Tables, Writes

_HOST = torch.device("cpu")
_FORKED = (
    "{!r} was a fork or had forks, which add knows nothing of, so it may now draw the same tokens "
    "as a sibling. Use suspend and resume in place of remove and add."
)


class Past(NamedTuple):
    """What a saved request has besides its settings and its tokens. Most is as in `Request`.

    Attributes:
        state: Its seed, and the state of each stateful step.
        trails: For some of those steps, the state before each token of the output.
    """

    state: Mapping[str, Any]
    trails: Mapping[str, Sequence[float]]
    forks: int
    is_fork: bool
    earlier_draws: int
    bans: Mapping[int, tuple[int, ...]]


class RequestPool:
    """A call that raises leaves it as it was, or else has done all its work.

    Attributes:
        facts: For each slot: how many logprobs it wants or -1, whether it has guidance, and
            whether it lacks a program.
        has_programs: Whether the device has a kernel.
        plans: If that is a GPU's, the programs in its form.
        addresses_at: The address of an array with the address of each slot's program.
    """

    def __init__(self, limits: Limits, report: Report, device: torch.device) -> None:
        self.limits, self.report = limits, report
        size = limits.max_requests * limits.heads.size
        self.tables = Tables(limits.order, size, device)
        self.requests: dict[Key, Request] = {}
        self.facts = np.full((size + 1, 3), -1)
        self._slots: dict[Key | None, int] = {None: PADDING}
        # The latest ids that left as a fork or with forks, oldest first.
        self._forked: dict[Key, None] = {}
        self._free = list(range(size, 0, -1))
        self.relink()

    def __getitem__(self, request_id: Key) -> Request:
        if request_id not in self.requests:
            raise ValueError(f"request_id must be a live request, but got {shown(request_id)}.")
        return self.requests[request_id]

    def slots_of(self, request_ids: Sequence[Any]) -> np.ndarray:
        try:
            slots = np.fromiter(
                map(self._slots.__getitem__, request_ids), np.int64, len(request_ids)
            )
        except KeyError as error:
            raise ValueError(f"request_id must be a live request, but got {error}.") from None
        if len(slots) > 1 and np.bincount(slots)[1:].max(initial=0) > 1:
            twice = next(k for k, n in Counter(request_ids).items() if n > 1 and k is not None)
            raise ValueError(
                f"request_ids must name a request once, but {shown(twice)} is repeated."
            )
        return slots

    def add(
        self,
        request_id: Key,
        params: SamplingParams,
        prompt_ids: Iterable[int] | Tensor,
        output_ids: Iterable[int] | Tensor = (),
        past: Past | None = None,
        position: int = 0,
    ) -> None:
        slot, limits = self._free_slot(request_id), self.limits
        params, state = checked_params(params, limits), past and past.state
        ban = max(past.bans.items(), default=NO_BAN) if past else NO_BAN
        needs, numbers, lists = encode(params, limits, state, ban)
        prompt = token_array("prompt_ids", prompt_ids, limits, has_placeholders=True)
        output = token_array("output_ids", output_ids, limits, has_placeholders=False)
        self.check_length(request_id, len(prompt) + len(output))
        is_unseeded = params.seed in (None, -1)
        if past is None and len(output) and not is_unseeded and request_id in self._forked:
            warnings.warn(_FORKED.format(request_id), stacklevel=4)
        if past is not None:
            seed, position = past.state["seed"], past.earlier_draws
        elif params.seed is None or is_unseeded:
            seed = int(noise.random_seeds(1, _HOST))
        else:
            seed = seed_of(request_id, params.seed)
        request = Request(params, prompt, needs, slot, seed, is_unseeded, earlier_draws=position)
        if past is not None:
            request.forks, request.is_fork, request.bans = past.forks, past.is_fork, past.bans

        tokens = real_tokens(prompt, limits)
        prompt_length, tokens = len(tokens), np.concatenate([tokens, output])
        history = initial_history(tokens, prompt_length, needs.tracks, params, limits.vocab_size)
        for step in limits.stateful_steps(needs):
            # The state before each of these tokens may be unknown. Then `rewind` keeps the state
            # that the request arrived with.
            states = np.full(len(output), numbers[step.state_name], np.float32)
            known = past.trails.get(step.name, ())[: len(output)] if past else ()
            states[: len(known)] = known
            history[step.trail] = prompt_length, states.view(np.int32)
        stop = stop_length(output, limits.stop_ids(params))
        numbers |= request.counters(limits, len(tokens), prompt_length, distinct_in(history), stop)
        self.tables.prepare(slot, numbers, lists, history)()
        self._admit(request_id, request)

    @contextmanager
    def admitting(self, keys: Sequence[Key], parents: Sequence[Key] = ()) -> Iterator[None]:
        """For adding the heads of one request, all or none. They may be forks of `parents`."""
        # With one head, the call itself is all or nothing.
        new = [key for key in keys if key not in self.requests] if len(keys) > 1 else []
        forks = [(self[key], self[key].forks) for key in parents]
        try:
            yield
        except BaseException:
            for key in filter(self.requests.__contains__, new):
                self.remove(key)
            for parent, count in forks if new else ():
                parent.forks = count
            raise

    def prepare_edit(
        self, key: Key, request: Request, numbers: Any, lists: Any, history: Writes
    ) -> Callable[[], None]:
        """What puts `request` in the place of a live one. The rest is for `Tables.prepare`."""
        if lists is not None:
            self.is_recordable(request.needs)  # Recording can take a while, and so be interrupted.
        write = self.tables.prepare(request.slot, numbers, lists, history)

        def assign() -> None:
            write()
            if lists is not None:
                self._enrol(request)
            self.requests[key] = request

        return assign

    def check_length(self, key: Key, length: int, verb: str = "has") -> None:
        if length > self.limits.max_length:
            raise ValueError(
                f"A request must have at most max_length, {self.limits.max_length}, tokens, but "
                f"{shown(key)} {verb} {length} or more."
            )

    def fork(self, request_id: Key, new_id: Key) -> None:
        parent, slot = self[request_id], self._free_slot(new_id)
        # Derive the fork's seed at a negative position, which no draw uses, so that it is
        # independent of the parent's noise.
        seed = int(noise.row_keys(*torch.tensor([parent.seed, -parent.forks - 1], device=_HOST)))
        self.tables.copy(parent.slot, slot)
        self.tables.cell(slot, "seed").fill_(seed)
        self._admit(new_id, replace(parent, slot=slot, seed=seed, forks=0, is_fork=True), parent)

    def remove(self, request_id: Key) -> None:
        request = self[request_id]

        def assign() -> None:
            self.requests.pop(request_id, None)
            self._slots.pop(request_id, None)
            if self._free[-1:] != [request.slot]:
                self._free.append(request.slot)
            if (request.is_fork or request.forks) and not isinstance(request_id, LaterHead):
                self._forked[request_id] = None
                if len(self._forked) >= len(self.facts):
                    del self._forked[next(iter(self._forked))]

        commit(assign)
        self.tables.free(request.slot)

    def recount(self, request_id: Key) -> None:
        """Work out again what is tracked in a request's history. This waits for the device."""
        request, tables = self[request_id], self.tables
        counters = tables.counters(request.slot)
        tokens = tables.read(request.slot, "tokens", 0, counters["length"])
        facts = request.needs.tracks, request.params, self.limits.vocab_size
        history = initial_history(tokens, counters["prompt_length"], *facts)
        tables.write_history(request.slot, history)
        tables.cell(request.slot, "distinct").fill_(distinct_in(history))

    def has_program(self, request: Request) -> bool:
        return self._programs[request.slot] is not None

    def is_recordable(self, needs: Needs) -> bool:
        return self.has_programs and self._maker.of(needs, self._maker.surroundings()) is not None

    def relink(self) -> None:
        """Give every request the program that it should have now."""
        self._maker = programs_for(self.limits.order, self.limits.vocab_size, self.report)
        kernel = kernels.kernel_for(self.tables.device)
        self.has_programs, self.plans = kernel is not None, None
        if kernel is kernels.triton_library:
            self.plans = Plans(self.tables, self.limits.vocab_size)
        self._programs: dict[int, library.Program | None] = {}
        self._addresses = np.zeros(len(self.facts), np.int64)
        self.addresses_at = self._addresses.ctypes.data
        self._surroundings = None
        surroundings = self._maker.surroundings()
        for request in self.requests.values():
            self._link(request.slot, request.needs, surroundings)
        self._link(PADDING, Needs(), surroundings)
        self._surroundings = surroundings

    def is_outdated(self) -> bool:
        """Whether something that a user's stage reads has changed since the programs were made."""
        return self._surroundings != () and self._surroundings != self._maker.surroundings()

    def __getstate__(self) -> dict[str, Any]:
        return {
            k: x
            for k, x in vars(self).items()
            if k not in ("_maker", "_programs", "_surroundings", "plans")
        }

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self.relink()

    def _link(self, slot: int, needs: Needs, surroundings: Any) -> None:
        program = self._maker.of(needs, surroundings) if self.has_programs else None
        if program is not None and self.plans is not None:
            program = program if self.plans.link(slot, program.code) else None
        elif program is not None:
            self._addresses[slot] = program.address
        self._programs[slot], self.facts[slot, 2] = program, program is None

    def _enrol(self, request: Request) -> None:
        """Give its slot, which has been written, its facts and its program."""
        asked = request.logprobs(self.limits)
        self.facts[request.slot, :2] = asked, "guidance" in request.needs.steps
        self._link(request.slot, request.needs, self._surroundings or self._maker.surroundings())

    def _admit(self, request_id: Key, request: Request, parent: Request | None = None) -> None:
        slot, forks = request.slot, parent.forks + 1 if parent else 0
        self._enrol(request)

        def assign() -> None:
            if self._free[-1:] == [slot]:
                self._free.pop()
            if parent is not None:
                parent.forks = forks
            self._forked.pop(request_id, None)
            self.requests[request_id], self._slots[request_id] = request, slot

        commit(assign)

    def _free_slot(self, request_id: Key) -> int:
        if not isinstance(request_id, Key):
            raise TypeError(f"A request's id must be a str or an int, but got {shown(request_id)}.")
        if request_id in self.requests:
            raise ValueError(f"A request's id must be new, but {shown(request_id)} is live.")
        if not self._free:
            raise ValueError(
                f"There is no room for {shown(request_id)}: max_requests is "
                f"{self.limits.max_requests}. Remove a request first."
            )
        return self._free[-1]
