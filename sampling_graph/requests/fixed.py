"""A step of a `Sampler` that a CUDA graph can capture, or `torch.compile` can take into a graph."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

import torch
from torch import Tensor

from sampling_graph.compiling import compiled
from sampling_graph.head.logits import HeadLogits
from sampling_graph.pipeline import Report, SampleOutput
from sampling_graph.requests.arena import new_table
from sampling_graph.requests.atomic import commit
from sampling_graph.requests.batch import Batch
from sampling_graph.requests.compiled_step import Handle, outside_graphs
from sampling_graph.requests.decode import decode
from sampling_graph.requests.heads import Key, RequestId
from sampling_graph.requests.inputs import check_guidance, checked_logits, flat_inputs, other_inputs
from sampling_graph.requests.kernel_step import KernelStep
from sampling_graph.requests.params import SamplingParams
from sampling_graph.requests.pool import RequestPool
from sampling_graph.requests.request import Request
from sampling_graph.requests.table_view import TableView
from sampling_graph.requests.tables import NEVER, PADDING
from sampling_graph.runner import Runner
from sampling_graph.torch_internals import is_traced
from sampling_graph.transfer import is_capturing

_ALWAYS = frozenset(["temperature", "min_p", "top_k", "top_p"])


class FixedStep:
    """What `Sampler.fixed_step` returns. Capture a call of it, and `assign` between replays."""

    def __init__(
        self, sampler: Any, batch_size: int, params: Sequence[SamplingParams], runner: Runner
    ) -> None:
        pool = sampler._pool
        self._sampler, self._reals = sampler, pool.tables.reals
        limits = replace(pool.limits, max_requests=len(params))
        examples = RequestPool(limits, pool.report, pool.tables.device)
        for index, each in enumerate(params):
            examples.add(index, each.model_copy(update={"seed": 0}), [])
        batch = Batch(examples, range(len(params)))
        self._report, self._handle = batch.report, Handle(self)
        self._batch_size, batch_size = batch_size, batch_size * limits.heads.size
        self._request_ids: list[Any] = [None] * batch_size
        # A CPU's kernel needs nothing fixed, since no CUDA graph can capture it.
        self._on_device: _InTorch | _OnGpu | None = None
        if not pool.has_programs or (pool.plans is not None and batch.lacks_program):
            self._on_device = _InTorch(pool, batch, batch_size, runner)
        elif pool.plans is not None:
            self._on_device = _OnGpu(pool, self._report, batch_size)

    @outside_graphs
    def assign(self, request_ids: Sequence[RequestId | None]) -> None:
        """Say whose each row is from now on. The rows after these are padding.

        It runs on the host, so call it outside the graph. It does not wait for the device.
        """
        pool, size = self._live_pool(), self._batch_size
        if len(request_ids) > size:
            raise ValueError(
                f"request_ids must have at most batch_size, {size}, entries, but has "
                f"{len(request_ids)}."
            )
        padding = [None] * (size - len(request_ids))
        batch = Batch(pool, pool.limits.heads.rows([*request_ids, *padding]))
        for key in [each for each in batch.request_ids if each is not None]:
            self.check_fit(key, pool[key])
        self._assign(batch)

    def check_fit(self, key: Key, request: Request) -> None:
        most = -1 if self._report.logprobs is None else self._report.logprobs
        asked = request.logprobs(self._sampler._pool.limits)
        lacking = None if self._on_device is None else self._on_device.lacks(request)
        if asked > most:
            lacking = f"{asked} logprobs"
        if lacking:
            raise ValueError(
                f"Each request must fit the params that the step was made for, but {key!r} "
                f"needs {lacking}."
            )

    def holds(self, key: Key) -> bool:
        return key in self._request_ids and not self.is_stale()

    def refresh(self) -> None:
        """After one of its requests has been edited."""
        if self._on_device is not None:
            self._assign(Batch(self._sampler._pool, self._request_ids))

    def _assign(self, batch: Batch) -> None:
        if self._on_device is not None:
            # The host is not told when a CUDA graph is replayed, so reserve room for each request's
            # full length.
            self._sampler._forget_batch()
            batch.reserve(NEVER)
            self._on_device.assign(batch)
        self._request_ids = batch.request_ids

    def __call__(
        self,
        logits: Tensor,
        *,
        bitmask: Tensor | None = None,
        unconditional_logits: Tensor | None = None,
    ) -> SampleOutput:
        """As a call of the `Sampler`, for the rows assigned at the time that it runs."""
        pool = self._live_pool()
        if isinstance(logits, HeadLogits):
            if self._on_device is None and pool.limits.heads.number is None:
                return self._step(logits, [], bitmask, unconditional_logits)
            logits = logits.full()
        if pool.limits.heads.number is None:
            return self._on_rows(pool, logits, bitmask, unconditional_logits)
        axes = pool.limits.heads.axes(logits, self._batch_size)
        return axes.shaped(self._on_rows(pool, *flat_inputs(axes, bitmask, unconditional_logits)))

    def _on_rows(
        self, pool: RequestPool, logits: Tensor, bitmask: Any, unconditional_logits: Any
    ) -> SampleOutput:
        logits = checked_logits(pool, "logits", logits, len(self._request_ids))
        inputs = other_inputs(pool, logits, bitmask, unconditional_logits)
        is_seen = torch.compiler.is_compiling() or is_traced()
        if self._on_device is not None and not (is_seen and isinstance(self._on_device, _OnGpu)):
            return self._on_device(logits, inputs)
        others = inputs.get("bitmask"), inputs.get("unconditional_logits")
        return self._handle.step(logits, [], pool.limits.vocab_size, self._report, *others)

    def release(self, request_id: Key) -> None:
        """Make padding of a request's row, before its slot goes to another request."""
        if request_id in self._request_ids:
            row = self._request_ids.index(request_id)
            if self._on_device is not None:
                self._on_device.slots[row].fill_(PADDING)
            self._request_ids = [*self._request_ids[:row], None, *self._request_ids[row + 1 :]]

    def is_stale(self) -> bool:
        return self._sampler._pool.tables.reals is not self._reals

    def _step(self, logits: Tensor, slots: Sequence[int], *others: Tensor | None) -> SampleOutput:
        pool = self._live_pool()
        if self._on_device is not None:
            return self._on_device(logits, other_inputs(pool, logits, *others))
        return self._sampler._decode(logits, self._request_ids, *others, self._report)

    def _live_pool(self) -> RequestPool:
        if self.is_stale():
            raise RuntimeError(
                "The Sampler has moved or has loaded a state since this step was made. Call "
                "fixed_step again, and capture the new step."
            )
        return self._sampler._pool


class _OnGpu:
    """On a GPU. What differs between batches lies in tables on the device, at fixed addresses."""

    def __init__(self, pool: RequestPool, report: Report, batch_size: int) -> None:
        self._pool, self._report = pool, report
        self.slots = new_table((batch_size,), torch.int64, pool.tables.device)
        self._plans = new_table((batch_size, 2), torch.int64, pool.tables.device)
        self._has_guidance = self._lacks_input = False
        self.assign(Batch(pool, [None] * batch_size))

    def assign(self, batch: Batch) -> None:
        rows: Any = batch.planned(self._report)

        def assign() -> None:
            self.slots.copy_(batch.slots)
            self._rows = rows._replace(plans=self._plans.copy_(rows.plans), weighs=True)
            self._has_guidance = batch.has_guidance

        commit(assign)

    def __call__(self, logits: Tensor, inputs: dict[str, Tensor]) -> SampleOutput:
        check_guidance(self._has_guidance, inputs)
        self._lacks_input |= "unconditional_logits" not in inputs and is_capturing(logits.device)
        step = KernelStep(self._pool, self.slots, self._rows, logits, inputs, self._report)
        return step(logits)

    def lacks(self, request: Request) -> str | None:
        if self._lacks_input and "guidance" in request.needs.steps:
            return "unconditional_logits, which the captured call lacks"
        has_program = self._pool.has_program(request) and self._pool.is_recordable(request.needs)
        return None if has_program else "a stage that runs as torch"


class _InTorch:
    """Without a kernel, the step is torch code in which no size or address ever changes."""

    def __init__(self, pool: RequestPool, examples: Batch, batch_size: int, runner: Runner) -> None:
        limits, tables, step = pool.limits, pool.tables, examples.torch_step()
        step.steps, step.has_max_k = step.steps | _ALWAYS, False
        if "banned_tokens" in step.steps:
            step.steps, step.sizes["rewind-ban.token_ids.count"] = step.steps | {"rewind-ban"}, 0
        # Leave room for 1,024 ids, or 64 sequences of 8, since padding up to that size costs almost
        # nothing.
        for name, size in step.sizes.items():
            is_table = name.replace(".count", ".length") in step.sizes
            step.sizes[name] = max(size, 8 if ".length" in name else 64 if is_table else 1024)
        counts = [name for name in step.sizes if name.endswith(".count")]
        sizes = [step.sizes[x] * step.sizes.get(x.replace(".count", ".length"), 1) for x in counts]
        tables.pin(limits.max_length, sum(sizes))

        length = limits.max_length + 1
        slots = self.slots = new_table((batch_size,), torch.int64, tables.device)
        extents = step.view(slots, examples.report).extents
        extents |= {"length": length, "distinct": min(length, limits.vocab_size + 1)}
        self.view = TableView(tables.columns, tables.tensors(), slots, extents)
        self._step, self._report = step, examples.report
        self._variants = [step.variant(inputs, self._report) for inputs in ((), ("bitmask",))]
        example = torch.empty(batch_size, 0, device=tables.device)
        self._compiles = runner.wants_graph(example)

    def assign(self, batch: Batch) -> None:
        self.slots.copy_(batch.slots)

    @torch.no_grad()
    def __call__(self, logits: Tensor, inputs: dict[str, Tensor]) -> SampleOutput:
        check_guidance("guidance" in self._step.steps, inputs)
        is_compiled = self._compiles and not torch.compiler.is_compiling()
        run: Callable[..., SampleOutput] = compiled(decode) if is_compiled else decode
        out = run(logits, inputs, self.view, self._variants["bitmask" in inputs])
        logprobs = None if out.logprobs is None else out.logprobs.first(self._report.logprobs or 0)
        return SampleOutput(out.token_ids, out.valid, logprobs, out.kept, ())

    def lacks(self, request: Request) -> str | None:
        needs, variant = request.needs, self._variants[1]
        steps = [step.name for step in variant.steps]
        for name in sorted(needs.steps.difference(steps)):
            hint = ", which comes with custom_token_bans" if name == "rewind-ban" else ""
            return f"the step {name!r}{hint}"
        if list(needs.sequence) != [name for name in steps if name in needs.sequence]:
            return "another order"
        for name, size in needs.sizes.items():
            if size > self._step.sizes[name]:
                return f"a {name} of {size}, where {self._step.sizes[name]} fit"
        return "min_keep" if needs.has_min_keep and not variant.has_min_keep else None
