"""Changes to a live request. It keeps its slot, and only what differs is written."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from pydantic import BaseModel

from sampling_graph.arguments import check_count
from sampling_graph.requests import histories
from sampling_graph.requests.foreign.values import plain_number
from sampling_graph.requests.heads import Key, seed_of
from sampling_graph.requests.histories import Revision
from sampling_graph.requests.params import MAX_LIST, SamplingParams
from sampling_graph.requests.pool import RequestPool
from sampling_graph.requests.request import (
    Request,
    checked_params,
    encode,
    real_tokens,
    stop_length,
    token_array,
)

_NONE = np.empty(0, np.int64)


class Edit(NamedTuple):
    """The edited request, and the function that commits it. Nothing changes until that runs."""

    request: Request
    assign: Callable[[], None]


def append(pool: RequestPool, key: Key, token_ids: Any) -> Edit:
    added = token_array("token_ids", token_ids, pool.limits, has_placeholders=False)
    return _Editor(pool, key).edit(pool[key], added=added)


def rewind(pool: RequestPool, key: Key, n: int, ban: Any) -> Edit:
    editor, request = _Editor(pool, key), pool[key]
    check_count("n", n := plain_number(n), high=editor.generated)
    banned = token_array("ban", ban, pool.limits, has_placeholders=False, most=MAX_LIST)
    check_count("The length of ban", len(banned), high=MAX_LIST)
    position = editor.generated - n
    bans = {place: token_ids for place, token_ids in request.bans.items() if place <= position}
    if len(banned):
        bans[position] = tuple(sorted({*bans.get(position, ()), *banned.tolist()}))
    return editor.edit(replace(request, bans=bans), taken_back=n)


def update(pool: RequestPool, key: Key, params: SamplingParams) -> Edit:
    old = pool[key]
    request = replace(old, params=checked_params(params, pool.limits))
    if params.seed is None or params.seed == -1:
        request.params = BaseModel.model_copy(request.params, update={"seed": old.params.seed})
    elif params.seed != old.params.seed:
        request.seed, request.has_own_seed = seed_of(key, params.seed), False
    return _Editor(pool, key).edit(request)


def next_turn(pool: RequestPool, key: Key, prompt_ids: Any) -> Edit:
    editor, old = _Editor(pool, key), pool[key]
    prompt = token_array("prompt_ids", prompt_ids, pool.limits, has_placeholders=True)
    request = replace(
        old,
        prompt_ids=np.concatenate([old.prompt_ids, editor.output(), prompt]),
        earlier_draws=old.earlier_draws + editor.generated,
        bans={},
    )
    return editor.edit(request, added=real_tokens(prompt, pool.limits), is_new_turn=True)


class _Editor:
    """Prepares the edit of one request. Reading its counters waits for the device."""

    def __init__(self, pool: RequestPool, key: Key) -> None:
        self._pool, self._key, self._old = pool, key, pool[key]
        self._read = partial(pool.tables.read, self._old.slot)
        self._counters = pool.tables.counters(self._old.slot)
        self._length, self._prompt_length = (self._counters[x] for x in ("length", "prompt_length"))
        self.generated = self._length - self._prompt_length

    def output(self) -> np.ndarray:
        return self._read("tokens", self._prompt_length, self._length)

    def edit(
        self,
        new: Request,
        taken_back: int = 0,
        added: np.ndarray = _NONE,
        is_new_turn: bool = False,
    ) -> Edit:
        pool, old, kept = self._pool, self._old, self._length - taken_back
        length = kept + len(added)
        prompt_length = length if is_new_turn else self._prompt_length
        pool.check_length(self._key, len(new.prompt_ids) + length - prompt_length, "would have")

        numbers: dict[str, Any] = {}
        lists = None
        if new.params is not old.params or new.latest_ban != old.latest_ban:
            needs, numbers, lists = encode(new.params, pool.limits, None, new.latest_ban)
            new = replace(new, needs=needs)
        revision = Revision(self._read, self._length, kept, added)
        prompt_lengths, distinct = (self._prompt_length, prompt_length), self._counters["distinct"]
        history = histories.revised(
            revision, old, new, prompt_lengths, distinct, pool.limits.vocab_size
        )

        for step in pool.limits.stateful_steps(new.needs):
            first = prompt_length
            if step.name in old.needs.steps:
                first, state = kept, float(pool.tables.cell(old.slot, step.state_name))
                if taken_back:
                    state = self._read(step.trail, kept, kept + 1).view(np.float32)[0]
                numbers[step.state_name] = state
            states = np.full(length - first, numbers[step.state_name], np.float32)
            history[step.trail] = first, states.view(np.int32)

        distinct = histories.distinct_in(history)
        stop = 0 if is_new_turn else self._stop_length(new, revision)
        numbers |= new.counters(pool.limits, length, prompt_length, distinct, stop)
        return Edit(new, pool.prepare_edit(self._key, new, numbers, lists, history))

    def _stop_length(self, new: Request, revision: Revision) -> int:
        limits, first = self._pool.limits, self._prompt_length
        if limits.stop_ids(new.params) == limits.stop_ids(self._old.params):
            if 0 < (known := self._counters["stop_length"]) <= revision.kept - first:
                return known
            first = revision.kept
        found = stop_length(revision.after(first, revision.length), limits.stop_ids(new.params))
        return found and found + first - self._prompt_length
