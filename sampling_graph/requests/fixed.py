"""A step of a `Sampler` in which no size or address ever changes, as a CUDA graph needs."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import torch
from torch import Tensor

from sampling_graph.backends.transfer import to_device
from sampling_graph.compiling import compiled
from sampling_graph.pipeline import Report, SampleOutput
from sampling_graph.requests.batch import Batch, most_logprobs
from sampling_graph.requests.decode import decode
from sampling_graph.requests.groups import small_size
from sampling_graph.requests.inputs import checked_logits, other_inputs
from sampling_graph.requests.params import SamplingParams
from sampling_graph.requests.request import Request
from sampling_graph.requests.roster import RequestId, Roster
from sampling_graph.requests.rows import Rows


class FixedStep:
    """What `Sampler.fixed_step` returns. Capture a call of it, and `assign` between replays."""

    def __init__(
        self,
        current_roster: Callable[[], Roster],
        batch_size: int,
        params: Sequence[SamplingParams],
        report: Report,
        compiles: bool,
    ) -> None:
        roster, self._current_roster = current_roster(), current_roster
        limits, device = roster.limits, roster.tables.device
        examples = Roster(replace(limits, max_requests=len(params)), device)
        for index, each in enumerate(params):
            examples.add(index, each.model_copy(update={"seed": 0}), [])
        batch = Batch(examples, list(examples.requests), may_split=False)
        (self._group,), self._logprobs = batch.groups, batch.logprobs
        self._report = report._replace(logprobs=batch.logprobs)
        self._compiles = compiles
        self._plan = self._group.plan((), self._report, is_broad=True)

        names = {name for each in batch.live.values() for name in each.needs.sizes}
        extents = self._group.rows(1, batch.logprobs or 0).extents
        self._sizes = {name: max(extents[name], small_size(name, names)) for name in names}
        length = max(limits.max_length, 2)
        extents |= self._sizes | {"length": length, "distinct": min(length, limits.vocab_size + 1)}
        counts = [name for name in names if name.endswith(".count")]
        cells = [extents[x] * extents.get(x.replace(".count", ".length"), 1) for x in counts]
        roster.tables.pin(limits.max_length, sum(cells))

        # A tensor made in inference mode could not be updated outside it.
        with torch.inference_mode(False):
            slots = torch.full((batch_size,), limits.max_requests, device=device)
        self._rows = Rows(roster.tables.columns, roster.tables.tensors(), slots, extents)
        self._request_ids: list[RequestId | None] = []

    def assign(self, request_ids: Sequence[RequestId | None]) -> None:
        """Say whose each row is from now on. The rows after these are padding.

        It runs on the host, so call it outside the graph. It does not wait for the device.
        """
        roster, slots = self._live_roster(), self._rows.slots
        if len(request_ids) > len(slots):
            raise ValueError(
                f"request_ids must have at most batch_size, {len(slots)}, entries, but has "
                f"{len(request_ids)}."
            )
        requests = Batch.requests_of(roster, request_ids)
        for key, request in requests.items():
            if (lacking := self._lacks(roster, request)) is not None:
                raise ValueError(
                    f"Each request must fit the params that the step was made for, but {key!r} "
                    f"needs {lacking}."
                )
        for request in requests.values():
            # The host does not see a replay, so it has to assume that the request may be full.
            request.length = request.distinct = request.max_length
            request.room = roster.tables.reserve(request.slot, request.max_length)
            request.is_replayed = True
        padding = roster.limits.max_requests
        own = [padding if key is None else requests[key].slot for key in request_ids]
        own += [padding] * (len(slots) - len(own))
        slots.copy_(to_device(own, torch.int64, slots.device))
        self._request_ids = list(request_ids)

    @torch.no_grad()
    def __call__(
        self,
        logits: Tensor,
        *,
        bitmask: Tensor | None = None,
        unconditional_logits: Tensor | None = None,
    ) -> SampleOutput:
        """As a call of the `Sampler`, for the rows assigned at the time that it runs."""
        roster = self._live_roster()
        logits = checked_logits(roster, "logits", logits, len(self._rows.slots))
        inputs = other_inputs(roster, logits, bitmask, unconditional_logits)
        if "guidance" in self._group.steps and unconditional_logits is None:
            raise ValueError("unconditional_logits is None, but params has a guidance_scale.")
        plan = self._group.plan(inputs, self._report, is_broad=True)
        run = compiled(decode) if self._compiles else decode
        out = run(logits, None, inputs, self._rows, plan)
        if out.logprobs is None:
            return out
        return out._replace(logprobs=out.logprobs.first(self._logprobs or 0))

    def release(self, request_id: RequestId) -> None:
        """Make padding of a request's row, before its slot goes to another request."""
        if request_id in self._request_ids:
            row = self._request_ids.index(request_id)
            self._request_ids[row] = None
            self._rows.slots[row].fill_(len(self._rows.tensors["reals"]) - 1)

    def is_stale(self) -> bool:
        return self._current_roster().tables.reals is not self._rows.tensors["reals"]

    def _live_roster(self) -> Roster:
        if self.is_stale():
            raise RuntimeError(
                "The Sampler has moved or has loaded a state since this step was made. Call "
                "fixed_step again, and capture the new step."
            )
        return self._current_roster()

    def _lacks(self, roster: Roster, request: Request) -> str | None:
        needs, steps = request.needs, [step.name for step in self._plan.steps]
        for name in sorted(needs.steps.difference(steps, ["grammar"])):
            return f"the step {name!r}"
        wanted = [step.name for step in needs.order or roster.limits.order]
        if [x for x in wanted if x in needs.steps] != [x for x in steps if x in needs.steps]:
            return "another order"
        for name, size in needs.sizes.items():
            if size > self._sizes[name]:
                return f"a {name} of {size}, where {self._sizes[name]} fit"
        asked = most_logprobs(roster, [request.params.logprobs])
        if asked is not None and (self._logprobs is None or asked > self._logprobs):
            return f"{asked} logprobs"
        return "min_keep" if request.params.min_keep > 1 and not self._plan.has_min_keep else None
