"""The sampler of a continuous batch."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import Any, Self

import torch
from torch import Tensor

from sampling_graph.arguments import (
    MAX_VOCAB,
    check_count,
    check_list,
    check_logits,
    check_table,
    per_row_table,
)
from sampling_graph.logprobs import LogprobsMode, check_mode, prompt_logprobs
from sampling_graph.requests import prompts
from sampling_graph.requests.batch import Batch, most_logprobs
from sampling_graph.requests.decode import Plan, decode
from sampling_graph.requests.drafts import verify_in_turn
from sampling_graph.requests.params import SamplingParams
from sampling_graph.requests.prompts import PromptRow
from sampling_graph.requests.roster import Limits, RequestId, Roster
from sampling_graph.requests.steps import resolve_order
from sampling_graph.requests.tables import Rows, stage
from sampling_graph.requests.variants import Rehearsal, Variants, compiled
from sampling_graph.sample import SampleOutput
from sampling_graph.speculative import Verified, check_drafts

STATE_FORMAT = 1

_MAX_CELLS = 2**30
_COMMON = (SamplingParams(), SamplingParams(top_p=0.9), SamplingParams(top_k=50, top_p=0.9))


class Sampler(torch.nn.Module):
    """The live requests of an engine, with their settings, history and state on one device.

    Args:
        vocab_size: The real vocabulary. Logits may be wider, and the rest is ignored.
        max_requests: The most requests that can be live.
        max_length: The most tokens in a request, prompt included.
        device: Where the logits will be.
        order: "vllm", "transformers", "llama.cpp", "aphrodite", or a list of steps.
        eos_token_ids: What `min_tokens` forbids, besides a request's stop tokens.
        max_logprobs: The most that a request may ask for.
        logprobs_mode: As in `sample_with`.
        return_kept: As in `sample_with`.
        compile: False runs eagerly, for debugging.
    """

    def __init__(
        self,
        vocab_size: int,
        *,
        max_requests: int = 256,
        max_length: int = 8192,
        device: torch.device | str = "cpu",
        order: str | Sequence[str] = "vllm",
        eos_token_ids: Sequence[int] = (),
        max_logprobs: int = 20,
        logprobs_mode: LogprobsMode = "raw_logprobs",
        return_kept: bool = False,
        compile: bool = True,
    ) -> None:
        super().__init__()
        check_count("vocab_size", vocab_size, low=2, high=MAX_VOCAB)
        check_count("max_requests", max_requests, low=1, high=2**20)
        check_count("max_length", max_length, low=1, high=_MAX_CELLS // max_requests)
        check_count("max_logprobs", max_logprobs)
        check_mode(logprobs_mode)
        check_list("eos_token_ids", eos_token_ids)
        for token in eos_token_ids:
            check_count("Each of eos_token_ids", token, high=vocab_size - 1)
        sizes = vocab_size, max_requests, max_length, min(max_logprobs, vocab_size)
        limits = Limits(*sizes, resolve_order(order), tuple(eos_token_ids))
        self._roster = Roster(limits, torch.device(device))
        self._logprobs_mode, self._return_kept = logprobs_mode, return_kept
        self._variants = Variants() if compile else None
        self._last_batch: Batch | None = None

    def __contains__(self, request_id: object) -> bool:
        return request_id in self._roster.requests

    def add(
        self,
        request_id: RequestId,
        params: SamplingParams,
        prompt_ids: Iterable[int] | Tensor = (),
        output_ids: Iterable[int] | Tensor = (),
    ) -> None:
        """Add a request. With `output_ids`, it resumes after those, at that position."""
        self._roster.add(request_id, params, prompt_ids, output_ids)

    def fork(self, request_id: RequestId, new_id: RequestId) -> None:
        """Copy a request. The copy's seed follows from the parent's and its number of forks."""
        self._roster.fork(request_id, new_id)

    def remove(self, request_id: RequestId) -> None:
        self._roster.remove(request_id)
        self._last_batch = None

    @torch.no_grad()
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
            logits: [batch, vocab_size or more].
            request_ids: Whose each row is. None is a padding row, which comes back invalid.
            bitmask: For `GrammarMask`, with a row for each row of the logits.
            unconditional_logits: Like `logits`. Needed if a request has a `guidance_scale`.
        """
        logits = self._real("logits", logits, len(request_ids))
        if unconditional_logits is not None:
            unconditional_logits = self._real(
                "unconditional_logits", unconditional_logits, len(logits)
            )
        if bitmask is not None:
            check_table("bitmask", bitmask)
            bitmask = per_row_table("bitmask", bitmask, logits, dtype=torch.int32)
        if PromptRow in map(type, request_ids):
            return self._with_prompts(logits, request_ids, bitmask, unconditional_logits)
        batch = self._batch(request_ids)  # type: ignore[arg-type]
        return self._decode(logits, batch, batch.logprobs, bitmask, unconditional_logits)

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
    ) -> Verified:
        """Verify drafts token by token, as `verify_drafts` does, and add what each request emits.

        `logits`, `bitmask` and `unconditional_logits` are as in a call, but [batch, n + 1, ...].
        """
        check_drafts(draft_ids, logits=logits, bitmask=bitmask, unconditional=unconditional_logits)
        check_drafts(draft_ids, 0, draft_probs=draft_probs)
        batch, n = self._batch(request_ids), draft_ids.shape[1]

        def at(name: str, values: Tensor | None, index: int) -> Any:
            if values is None or index >= values.shape[1]:
                return None
            row = values[:, index].contiguous()
            return row if name == "bitmask" else self._real(name, row, len(request_ids))

        def inputs(index: int) -> tuple[Tensor, dict[str, Any]]:
            probs = at("draft_probs", draft_probs, index)
            return at("logits", logits, index), {
                "bitmask": at("bitmask", bitmask, index),
                "unconditional": at("unconditional_logits", unconditional_logits, index),
                "draft_probs": None if probs is None else probs.float().contiguous(),
            }

        inputs(0)
        rows, plan = self._prepare(batch, n + 1, batch.logprobs, bitmask, unconditional_logits)
        run = partial(self._run, n=batch.logprobs)
        # A draft's head may be wider too. What it draws there is a draft that fails, not padding.
        width = self._roster.limits.vocab_size if draft_probs is None else draft_probs.shape[2]
        draft_ids = draft_ids.long().masked_fill(draft_ids >= width, -1)
        return verify_in_turn(run, inputs, rows, plan, draft_ids)

    @torch.no_grad()
    def warmup(
        self,
        params: Sequence[SamplingParams] | None = None,
        *,
        dtype: torch.dtype = torch.float32,
        width: int | None = None,
        every_stage: bool = True,
    ) -> None:
        """Compile now, for logits of this `dtype` and `width`. No later batch gets a fused graph.

        Args:
            params: Each gets one fused graph. By default: no filter, top-p, and top-k with top-p.
            dtype: Of the logits.
            width: Of the logits, if above `vocab_size`.
            every_stage: Also compile each stage alone, after which no request causes a compile.
        """
        if params is not None:
            check_list("params", params)
        check_logits("dtype", torch.empty(1, 1, dtype=dtype))
        if self._variants is None:
            return
        roster = self._roster
        shape = 2, width or roster.limits.vocab_size
        logits, other = (torch.zeros(shape, dtype=dtype, device=roster.tables.device) for _ in "ab")
        rehearsal = Rehearsal(
            roster.limits,
            self._real("width", logits, 2),
            self._real("width", other, 2),
            self._logprobs_mode,
            self._return_kept,
        )
        self._variants.warm_up(rehearsal, _COMMON if params is None else params, every_stage)

    def get_extra_state(self) -> dict[str, Any]:
        """What `state_dict` holds: plain data, which `torch.save` and JSON both take."""
        vocab_size = self._roster.limits.vocab_size
        return {"format": STATE_FORMAT, "vocab_size": vocab_size, "requests": self._roster.save()}

    def set_extra_state(self, state: Any) -> None:
        """Replace every request with those of `get_extra_state`, or raise and change nothing."""
        limits = self._roster.limits
        for key, expected in (("format", STATE_FORMAT), ("vocab_size", limits.vocab_size)):
            found = state.get(key) if isinstance(state, Mapping) else None
            if found != expected:
                raise ValueError(f"The saved state's {key} must be {expected}, but is {found!r}.")
        roster = Roster(limits, self._roster.tables.device)
        try:
            for saved in state["requests"]:
                roster.restore(saved)
        except KeyError as error:
            raise ValueError(f"The saved state must have {error}, but lacks it.") from None
        self._roster, self._last_batch = roster, None

    def _apply(self, fn: Callable[[Tensor], Tensor], recurse: bool = True) -> Self:
        # As buffers, the tables would also follow a parent module to bfloat16.
        tables = self._roster.tables
        tables.move(fn(torch.empty(0, device=tables.device)).device)
        self._last_batch = None
        return self

    def _real(self, name: str, logits: Tensor, rows: int) -> Tensor:
        vocab = self._roster.limits.vocab_size
        logits = check_logits(name, logits)
        if logits.shape[0] != rows or logits.shape[1] < vocab:
            raise ValueError(
                f"{name} must have a row for each of the {rows} request_ids and at least "
                f"vocab_size, {vocab}, columns, but has shape {list(logits.shape)}."
            )
        if logits.device != self._roster.tables.device:
            raise ValueError(
                f"{name} must be on the Sampler's device, {self._roster.tables.device}, "
                f"but is on {logits.device}."
            )
        return logits[:, :vocab].detach()

    def _batch(self, request_ids: Sequence[RequestId | None]) -> Batch:
        if self._last_batch is None or self._last_batch.request_ids != list(request_ids):
            self._last_batch = Batch(self._roster, request_ids)
        return self._last_batch

    def _decode(
        self,
        logits: Tensor,
        batch: Batch,
        n: int | None,
        bitmask: Tensor | None,
        unconditional: Tensor | None,
    ) -> SampleOutput:
        rows, plan = self._prepare(batch, 1, n, bitmask, unconditional)
        return self._run(logits, rows, plan, n)

    def _prepare(
        self,
        batch: Batch,
        tokens: int,
        n: int | None,
        bitmask: Tensor | None,
        unconditional: Tensor | None,
    ) -> tuple[Rows, Plan]:
        if "guidance" in batch.steps and unconditional is None:
            raise ValueError("unconditional_logits is None, but a request has a guidance_scale.")
        mode = None if n is None else self._logprobs_mode
        plan = batch.plan(bitmask is not None, mode, self._return_kept)
        extents = batch.reserve(tokens, n or 0)
        return Rows(self._roster.tables.tensors, batch.slots, extents, bitmask, unconditional), plan

    def _run(self, logits: Tensor, rows: Rows, plan: Plan, n: int | None) -> SampleOutput:
        run = decode if self._variants is None or len(logits) == 0 else self._variants.decode
        out = run(logits, rows, plan)
        return out if out.logprobs is None else out._replace(logprobs=out.logprobs.first(n or 0))

    def _with_prompts(
        self, logits: Tensor, request_ids: Sequence[Any], *extras: Tensor | None
    ) -> SampleOutput:
        """Score every row as a prompt row, then put the draws in their places."""
        drawing = [row for row, key in enumerate(request_ids) if not isinstance(key, PromptRow)]
        batch = self._batch([request_ids[row] for row in drawing])
        targets, asked = prompts.targets(self._roster, request_ids)
        n = most_logprobs(self._roster, [*asked, batch.logprobs]) or 0
        score = prompt_logprobs if self._variants is None else compiled(prompt_logprobs)
        report = score(logits, targets, max(n, 2))

        places = stage(drawing, torch.int64, logits.device)
        chosen = [each if each is None else each[places] for each in extras]
        drawn = self._decode(logits[places], batch, n, *chosen)
        return prompts.merged(report.first(n), drawn, places)
