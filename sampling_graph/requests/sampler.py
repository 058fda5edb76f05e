"""The sampler of a continuous batch."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import product
from typing import Any, Literal, Self

import torch
from torch import Tensor

from sampling_graph.arguments import MAX_VOCAB, check_count, check_list, check_logits
from sampling_graph.head.logits import HeadLogits
from sampling_graph.kept import check_max_kept
from sampling_graph.logprobs import Logprobs, LogprobsMode, check_mode, prompt_logprobs
from sampling_graph.pipeline import Report, SampleOutput, is_distributed, plain
from sampling_graph.placement import Placement, from_first
from sampling_graph.requests import decode, editing, endings, prompts, saving
from sampling_graph.requests.atomic import commit
from sampling_graph.requests.batch import Batch
from sampling_graph.requests.compiled_step import Handle, outside_graphs
from sampling_graph.requests.drafts import Drafts
from sampling_graph.requests.fixed import FixedStep
from sampling_graph.requests.heads import Heads, RequestId
from sampling_graph.requests.inputs import (
    check_guidance,
    checked_logits,
    flat_inputs,
    other_inputs,
    stand_in,
)
from sampling_graph.requests.order import resolve_order, watermark_of
from sampling_graph.requests.params import MAX_LIST, SamplingParams
from sampling_graph.requests.pool import RequestPool
from sampling_graph.requests.prompts import PromptRow
from sampling_graph.requests.request import Limits, check_params
from sampling_graph.requests.table_view import TableView
from sampling_graph.runner import Mode, Runner
from sampling_graph.speculative.results import Verified
from sampling_graph.speculative.tree import Parents
from sampling_graph.stages.watermark import Watermark
from sampling_graph.tracing import Trace, follow
from sampling_graph.transfer import is_capturing, to_device

_MAX_CELLS = 2**30
_COMMON = (SamplingParams(), SamplingParams(top_p=0.9), SamplingParams(top_k=50, top_p=0.9))


class Sampler(torch.nn.Module):
    """The live requests of an engine, with their settings, history and state on one device.

    Args:
        vocab_size: The real vocabulary. Logits may be wider, and the rest is ignored.
        max_requests: The most requests that can be live.
        max_length: The most tokens in a request, prompt included. A full one draws no more.
        heads: For logits of [batch, heads, vocab], as a speech model's codebooks have. Each head
            has a history and noise of its own, and falls a token behind if its row is invalid.
            Lists of ids are [heads, n], and a flat prompt or ban goes to every head. `verify`,
            `trace` and prompt rows are refused.
        device: Where the logits will be.
        order: "vllm", "transformers", "llama.cpp", "aphrodite", or a list of steps. In a list, one
            of those names stands for all its steps, as in `[soft_cap, "vllm"]`.
        stages: Your own. A subclass of `Stage` takes its values from each request. A function or
            an instance of a stage applies to every request.
        eos_token_ids: What `min_tokens` forbids, besides a request's stop tokens.
        max_logprobs: The most that a request may ask for. -1 is no limit.
        logprobs_mode: As in `sample_with`.
        return_kept: As in `sample_with`.
        max_kept: As in `sample_with`.
        watermark: A `Watermark` with no history, or just its key. It marks every request that does
            not opt out. Saved state leaves the key out.
        compile: Whether a step that no kernel takes goes through `torch.compile`, as on shards.
            On a CPU without its kernel, "background" runs eagerly and True compiles.
    """

    def __init__(
        self,
        vocab_size: int,
        *,
        max_requests: int = 256,
        max_length: int = 8192,
        heads: int | None = None,
        device: torch.device | str = "cpu",
        order: str | Sequence[Any] = "vllm",
        stages: Sequence[Any] = (),
        eos_token_ids: Sequence[int] = (),
        max_logprobs: int = 20,
        logprobs_mode: LogprobsMode = "raw_logprobs",
        return_kept: bool = False,
        max_kept: int | None = None,
        watermark: Watermark | int | None = None,
        compile: Mode = "background",
    ) -> None:
        super().__init__()
        check_count("vocab_size", vocab_size, low=2, high=MAX_VOCAB)
        check_count("heads", size := 1 if heads is None else heads, low=1, high=1024)
        check_count("max_requests", max_requests, low=1, high=2**20 // size)
        check_count("max_length", max_length, low=1, high=_MAX_CELLS // (max_requests * size))
        check_count("max_logprobs", max_logprobs, low=-1)
        max_logprobs = vocab_size if max_logprobs == -1 else max_logprobs
        check_mode(logprobs_mode)
        check_max_kept(max_kept)
        check_list("eos_token_ids", eos_token_ids)
        check_list("stages", stages)
        check_count("The length of eos_token_ids", len(eos_token_ids), high=MAX_LIST)
        for token in eos_token_ids:
            check_count("Each of eos_token_ids", token, high=vocab_size - 1)
        sizes = vocab_size, max_requests, max_length, min(max_logprobs, vocab_size)
        self._heads = Heads(heads)
        marking, key = watermark_of(watermark)
        if marking and size > 1:
            raise ValueError(
                f"watermark needs one head, since several would share its noise, but got {heads}."
            )
        steps = *resolve_order(order, stages), *marking
        limits = Limits(*sizes, steps, tuple(eos_token_ids), self._heads, key)
        self._runner, self._handle = Runner(compile), Handle(self)
        report = Report(None, logprobs_mode, bool(return_kept), max_kept)
        self._pool = RequestPool(limits, report, torch.device(device))
        self._fixed_steps: list[FixedStep] = []
        self._last_batch: Batch | None = None

    def __contains__(self, request_id: object) -> bool:
        return request_id in self._pool.requests

    @outside_graphs
    def add(
        self,
        request_id: RequestId,
        params: SamplingParams,
        prompt_ids: Iterable[int] | Tensor = (),
        output_ids: Iterable[int] | Tensor = (),
        *,
        position: int = 0,
    ) -> None:
        """Add a request under a `str` or an `int`.

        A prompt's id outside the vocabulary, such as an image placeholder, is padding that takes
        room. With `output_ids` the request goes on after those, but stateful stages start afresh
        and a fork gets its parent's seed. So use `suspend` and `resume` for preemption.

        The first token of the output gets the noise of `position`, as in `sample_with`.
        """
        check_count("position", position, high=2**61)
        self._forget_batch()
        if self._heads.number is None:
            return self._pool.add(request_id, params, prompt_ids, output_ids, position=position)
        keys = self._heads.keys(request_id)
        prompts = self._heads.each("prompt_ids", prompt_ids, may_be_shared=True)
        outputs = self._heads.each("output_ids", output_ids)
        with self._pool.admitting(keys):
            for key, prompt, output in zip(keys, prompts, outputs, strict=True):
                self._pool.add(key, params, prompt, output, position=position)

    @outside_graphs
    def fork(self, request_id: RequestId, new_id: RequestId) -> None:
        """Copy a request. The copy's seed follows from the parent's and its number of forks."""
        self._forget_batch()
        parents, keys = self._heads.keys(request_id), self._heads.keys(new_id)
        with self._pool.admitting(keys, parents):
            for parent, key in zip(parents, keys, strict=True):
                self._pool.fork(parent, key)

    @outside_graphs
    def append(self, request_id: RequestId, token_ids: Iterable[int] | Tensor) -> None:
        """Add tokens to the output as if they had been drawn. A stage's state stays as it is."""
        self._edit(request_id, editing.append, self._heads.each("token_ids", token_ids))

    @outside_graphs
    def rewind(self, request_id: RequestId, n: int, *, ban: Iterable[int] | Tensor = ()) -> None:
        """Take back the last `n` tokens of the output, and all that followed from them.

        The same logits then give the same tokens again. `ban` holds for the next position alone,
        with any earlier ban at that position. A rewind to an earlier position forgets it.
        """
        bans = self._heads.each("ban", ban, may_be_shared=True)
        self._edit(request_id, editing.rewind, [n] * len(bans), bans)

    @outside_graphs
    def update(self, request_id: RequestId, params: SamplingParams) -> None:
        """Go on with new settings. The history stays, as does the state of a stage that stays on.

        The seed stays too, unless `params` has a different one. A new seed is used as it is, so
        give each fork its own.
        """
        self._edit(request_id, editing.update, [params] * self._heads.size)

    @outside_graphs
    def next_turn(self, request_id: RequestId, prompt_ids: Iterable[int] | Tensor = ()) -> None:
        """The output and `prompt_ids` join the prompt. The noise and the stages' state go on.

        `max_tokens`, `min_tokens` and the stop tokens count afresh. Accepted drafts can run past
        the end of a turn, so `rewind` those first.
        """
        prompts = self._heads.each("prompt_ids", prompt_ids, may_be_shared=True)
        self._edit(request_id, editing.next_turn, prompts)

    @outside_graphs
    def remove(self, request_id: RequestId) -> None:
        self._pool[request_id]
        self._forget_batch()

        def remove_heads() -> None:
            for key in filter(self._pool.requests.__contains__, self._heads.keys(request_id)):
                for step in self._fixed_steps:
                    step.release(key)
                self._pool.remove(key)

        commit(remove_heads)

    @outside_graphs
    def suspend(self, request_id: RequestId) -> dict[str, Any]:
        """Remove a request, and return it as plain data from which `resume` goes on exactly."""
        request = saving.save_one(self._pool, request_id)
        self.remove(request_id)
        return request

    @outside_graphs
    def resume(self, saved: Mapping[str, Any], request_id: RequestId | None = None) -> RequestId:
        """Add what `suspend` of any `Sampler` returned, under its own id or else `request_id`."""
        self._forget_batch()
        return saving.restore_one(self._pool, saved, request_id)

    @outside_graphs
    def finished(self, request_ids: Sequence[RequestId | None]) -> endings.Finished:
        """Whether each request has finished, and why. This does not wait for the device."""
        found = endings.finished(self._view(self._batch(self._heads.rows(request_ids))))
        if self._heads.number is None:
            return found
        return endings.Finished(*[each.view(-1, self._heads.number) for each in found])

    @outside_graphs
    @torch.no_grad()
    def trace(
        self,
        logits: Tensor,
        request_id: RequestId,
        *,
        bitmask: Tensor | None = None,
        unconditional_logits: Tensor | None = None,
        n: int = 5,
    ) -> Trace:
        """`sampling_graph.trace` for a request's next step, on [1, vocab]. It changes nothing."""
        self._heads.refuse("trace")
        logits = checked_logits(self._pool, "logits", plain(logits), 1)
        inputs = other_inputs(self._pool, logits, bitmask, unconditional_logits)
        batch = self._batch_to_step([request_id], logits, inputs)
        step = batch.torch_step()
        variant, view = step.variant(inputs, Report()), step.view(batch.slots, Report())
        raw = decode.start(Placement.of(logits, self._pool.limits.vocab_size).backend, view)
        return follow(
            raw, decode.stages_of(variant, inputs, view), [x.name for x in variant.steps], n
        )

    def forward(
        self,
        logits: Tensor,
        request_ids: Sequence[RequestId | PromptRow | None],
        *,
        bitmask: Tensor | None = None,
        unconditional_logits: Tensor | None = None,
    ) -> SampleOutput:
        """Draw a token for each request, and add it to the request's history.

        Args:
            logits: [batch, vocab_size or more], or [batch, heads, ...]. With a DTensor, every rank
                makes the same calls.
            request_ids: Whose each row is. None is a padding row, which comes back invalid.
            bitmask: For `GrammarMask`, with a row for each row of the logits.
            unconditional_logits: Like `logits`. Needed if a request has a `guidance_scale`.

        Every row gets as many logprobs as any row asks for. A `PromptRow` gets raw logprobs. With a
        DTensor, the requests must agree on the order of stages.
        """
        if self._heads.number is None:
            return self._on_rows(logits, request_ids, bitmask, unconditional_logits)
        if PromptRow in map(type, request_ids):
            self._heads.refuse("A PromptRow")
        axes = self._heads.axes(plain(logits), len(request_ids))
        rows, *others = flat_inputs(axes, bitmask, unconditional_logits)
        return axes.shaped(self._on_rows(rows, self._heads.rows(request_ids), *others))

    def _on_rows(
        self, logits: Tensor, request_ids: Sequence[Any], bitmask: Any, unconditional_logits: Any
    ) -> SampleOutput:
        if torch.compiler.is_dynamo_compiling():
            if not self._runner.compiles:
                return self._as_operator(logits, request_ids, bitmask, unconditional_logits)
        elif self._last_batch is not None and bitmask is unconditional_logits is None:
            out = self._last_batch.step_again(logits, request_ids)
            return out or self._decode(logits, request_ids, None, None)
        return self._decode(logits, request_ids, bitmask, unconditional_logits)

    @outside_graphs
    @torch.no_grad()
    def verify(
        self,
        logits: Tensor,
        request_ids: Sequence[RequestId | None],
        draft_ids: Tensor,
        draft_probs: Tensor | None = None,
        *,
        bitmask: Tensor | None = None,
        unconditional_logits: Tensor | None = None,
        method: Literal["token", "coupled"] = "token",
        parents: Parents | None = None,
    ) -> Any:
        """Verify drafts as `verify_drafts` does, and add what each request emits.

        `logits`, `bitmask` and `unconditional_logits` are as in a call, but [batch, n + 1, ...].
        It returns `Verified`, or with `parents` or `max_kept` `VerifiedInDetail`. It emits no more
        than fit into `max_length`. Pass `parents` as a list where you can: that takes a step for
        each level of the tree, and a tensor takes one for each draft.
        """
        self._heads.refuse("verify")
        others = draft_probs, method, parents, bitmask, unconditional_logits
        drafts = Drafts.of(self._pool, stand_in(logits), draft_ids, *others)
        first = checked_logits(self._pool, "logits", drafts.logits[:, 0], len(request_ids))
        batch = self._batch_to_step(request_ids, first, drafts.inputs)
        batch.reserve(drafts.tree.depth + 1)
        report, screening = batch.report, None
        if isinstance(logits, HeadLogits):
            screening = batch.screening(report, only_draws=method == "coupled")
            bounds = logits._bounded() if screening else None
            rows = logits.full() if bounds is None else bounds.logits.unflatten(0, logits.shape[:2])
            drafts = drafts._replace(logits=rows)

        def step(logits: Tensor, inputs: dict[str, Tensor], slots: Tensor) -> SampleOutput:
            if screening and bounds:
                logits = screening.settle(bounds, slots, inputs)
            return batch.step(self._runner, logits, inputs, report, slots)

        with batch.undone_on_error():
            out = drafts.verify(step, self._view(batch))
        return Verified(*out[:5]) if parents is None and report.max_kept is None else out

    @outside_graphs
    def fixed_step(
        self, batch_size: int, params: Sequence[SamplingParams] | None = None
    ) -> FixedStep:
        """A step for a CUDA graph or a compiled one, which lasts while requests join and leave.

        It has `batch_size` rows, and reports as many logprobs as any of `params` asks for. Where
        there is no kernel, it serves only requests that need no more than `params` do between
        them, besides temperature, min-p, top-k and top-p. There, a ban from `rewind` needs
        `custom_token_bans` among `params`. On CUDA, each assigned request gets room for
        `max_length` tokens, and one with a stage that runs as torch must fit `params` too.

        An edit of an assigned request takes effect with no new `assign`.
        """
        check_count("batch_size", batch_size, low=1, high=2**20)
        check_list("params", params := _COMMON if params is None else params)
        for each in params:
            check_params(each, self._pool.limits)
        self._forget_batch()
        step = FixedStep(self, batch_size, params or _COMMON, self._runner)
        self._fixed_steps = [each for each in self._fixed_steps if not each.is_stale()] + [step]
        return step

    @outside_graphs
    @torch.no_grad()
    def warmup(
        self,
        params: Sequence[SamplingParams] | None = None,
        *,
        dtype: torch.dtype = torch.float32,
        width: int | None = None,
        every_stage: bool = True,
    ) -> None:
        """Take a step now with each of `params`, so that whatever it needs is ready.

        With a kernel, that saves the first request with each stage a few milliseconds. Without
        one, it compiles a graph for each, for logits of this `dtype` and `width`. Call it inside
        `torch.inference_mode()` if you serve there.

        Args:
            params: By default: no filter, top-p, and top-k with top-p.
            dtype: Of the logits.
            width: Of the logits, if above `vocab_size`.
            every_stage: No later batch waits for a compile. It runs eagerly if it has no graph.
        """
        if params is not None:
            check_list("params", params)
        if not isinstance(dtype, torch.dtype):
            raise TypeError(f"dtype must be a torch.dtype, but got {dtype!r}.")
        if width is not None:
            check_count("width", width, low=self._pool.limits.vocab_size, high=MAX_VOCAB)
        check_logits("dtype", torch.empty(1, 1, dtype=dtype))
        runner, limits, device = self._runner, self._pool.limits, self._pool.tables.device
        logits = torch.zeros(2, width or limits.vocab_size, dtype=dtype, device=device)
        runner.may_compile = True
        for each in _COMMON if params is None else params:
            pool = RequestPool(replace(limits, max_requests=2), self._pool.report, device)
            pool.add(0, each.model_copy(update={"seed": 0}), [])
            batch = Batch(pool, [0, None])
            inputs = other_inputs(
                pool, logits, None, logits.clone() if batch.has_guidance else None
            )
            batch.reserve(1)
            batch.step(runner, logits, inputs, batch.report)
        runner.may_compile = not every_stage

    def get_extra_state(self) -> dict[str, Any]:
        """What `state_dict` holds: plain data, which `torch.save` and JSON both take."""
        return saving.save_all(self._pool)

    def set_extra_state(self, state: Any) -> None:
        """Replace every request with those of `get_extra_state`, or raise and change nothing."""
        self._pool, self._last_batch = saving.restore_all(self._pool, state), None

    def load_state_dict(self, *args: Any, **kwargs: Any) -> Any:
        """As for any module, but a state that is refused changes nothing."""
        pool = self._pool
        try:
            return super().load_state_dict(*args, **kwargs)
        except Exception:
            self._pool, self._last_batch = pool, None
            raise

    def _apply(self, fn: Callable[[Tensor], Tensor], recurse: bool = True) -> Self:
        # Move the tables by hand. If they were buffers, `to(torch.bfloat16)` on a parent module
        # would round them.
        tables = self._pool.tables
        if (device := fn(torch.empty(0, device=tables.device)).device) != tables.device:
            self._forget_batch()
            tables.move(device)
            self._pool.relink()
        return self

    def __getstate__(self) -> dict[str, Any]:
        return super().__getstate__() | {"_last_batch": None}

    @outside_graphs
    def _decode(
        self,
        logits: Tensor,
        request_ids: Sequence[Any],
        bitmask: Tensor | None,
        unconditional_logits: Tensor | None,
        report: Report | None = None,
    ) -> SampleOutput:
        lazy = logits if isinstance(logits, HeadLogits) else None
        logits = checked_logits(self._pool, "logits", stand_in(logits), len(request_ids))
        inputs = other_inputs(self._pool, logits, bitmask, unconditional_logits)
        try:
            batch = self._batch_to_step(request_ids, logits, inputs)
        except ValueError:
            # Prompt rows are rare, so they are looked for only once an id is unknown.
            if PromptRow not in map(type, request_ids):
                raise
        else:
            batch.reserve(1)
            report = report or batch.report
            if lazy is not None:
                screening = batch.screening(report, only_draws=True)
                logits = (
                    screening.settle(lazy._bounded(), batch.slots, inputs)
                    if screening
                    else lazy.full()
                )
            return batch.step(self._runner, logits, inputs, report)
        return self._with_prompts(logits if lazy is None else lazy.full(), request_ids, inputs)

    def _edit(
        self, request_id: RequestId, prepare: Callable[..., editing.Edit], *by_head: Sequence[Any]
    ) -> None:
        self._forget_batch()
        keys = self._heads.keys(request_id)
        edits = [prepare(self._pool, *given) for given in zip(keys, *by_head, strict=True)]
        steps = [step for step in self._fixed_steps if step.holds(request_id)]
        for step, edit in product(steps, edits):
            step.check_fit(request_id, edit.request)

        def assign() -> None:
            for edit in edits:
                edit.assign()
            for step in steps:
                step.refresh()

        commit(assign)

    def _batch(self, request_ids: Sequence[RequestId | None]) -> Batch:
        batch = self._last_batch
        if batch is None or batch.request_ids != list(request_ids):
            batch = Batch(self._pool, request_ids)
            # A module's own `__setattr__` takes several microseconds.
            vars(self)["_last_batch"] = batch
        return batch

    def _forget_batch(self) -> None:
        """Before any change to the requests, since a batch holds their slots and addresses."""
        vars(self)["_last_batch"] = None

    def _batch_to_step(
        self, request_ids: Sequence[RequestId | None], logits: Tensor, inputs: Mapping[str, Tensor]
    ) -> Batch:
        if is_capturing(logits.device):
            raise RuntimeError(
                "A call of a Sampler cannot be captured in a CUDA graph, which would freeze its "
                "requests and their lengths. Capture the result of sampler.fixed_step instead."
            )
        if self._pool.is_outdated():
            self._forget_batch()
            self._pool.relink()
        batch = self._batch(request_ids)
        check_guidance(batch.has_guidance, inputs)
        if type(logits) is not Tensor and is_distributed(logits):
            batch.share_seeds(partial(from_first, logits))
        return batch

    def _view(self, batch: Batch) -> TableView:
        tables = self._pool.tables
        return TableView(tables.columns, tables.tensors(), batch.slots, {})

    def _with_prompts(
        self, logits: Tensor, request_ids: Sequence[Any], inputs: dict[str, Tensor]
    ) -> SampleOutput:
        """Score every row as a prompt row, then put the draws in their places."""
        drawing = [row for row, key in enumerate(request_ids) if not isinstance(key, PromptRow)]
        batch = self._batch_to_step([request_ids[row] for row in drawing], logits, inputs)
        targets, asked = prompts.targets(self._pool, request_ids)
        n = max(asked, batch.logprobs or 0)
        logits = plain(logits)[:, : self._pool.limits.vocab_size]
        report = Logprobs(*self._runner(prompt_logprobs, logits, targets, max(n, 2)))

        places = to_device(drawing, torch.int64, logits.device)
        inputs = {name: each[places] for name, each in inputs.items()} | {"places": places}
        batch.reserve(1)
        with batch.undone_on_error():
            drawn = batch.step(self._runner, logits, inputs, batch.report._replace(logprobs=n))
            return prompts.beside_prompts(report.first(n), drawn, places)

    def _as_operator(
        self, logits: Tensor, request_ids: Sequence[Any], *others: Any
    ) -> SampleOutput:
        """The step as one operator of the caller's graph, for a `Sampler` with `compile=False`.

        Dynamo guards on the requests' slots, so a change of the batch compiles again.
        """
        pool, vocab = self._pool, self._pool.limits.vocab_size
        live = [None if key is None else pool.requests.get(key) for key in request_ids]
        if any(x is None and key is not None for x, key in zip(live, request_ids, strict=True)):
            return self._decode(logits, request_ids, *others)
        asked = [x.params.logprobs for x in live if x and x.params.logprobs is not None]
        n = max([vocab if each == -1 else each for each in asked]) if asked else None
        slots, report = [x.slot if x else 0 for x in live], Report(n, *pool.report[1:])
        return self._handle.step(logits, slots, vocab, report, *others)

    def _step(self, logits: Tensor, slots: Sequence[int], *others: Any) -> SampleOutput:
        by_slot = {request.slot: key for key, request in self._pool.requests.items()}
        return self._decode(logits, [by_slot.get(slot) for slot in slots], *others)
