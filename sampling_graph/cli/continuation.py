"""One continuation of a prompt, token by token or from drafts."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import torch
import typer
from torch import Tensor

import sampling_graph as sg
from sampling_graph.cli.models import Reader, say
from sampling_graph.cli.output import Printer
from sampling_graph.compat.transformers import only


class Drafter(NamedTuple):
    """A small model, how many tokens it proposes at a time, and how they are verified."""

    network: Any
    drafts: int
    is_coupled: bool


@dataclass
class Continuation:
    """A request of `sampler`, with what was drawn for it and how long each call took."""

    sampler: sg.Sampler
    request_id: int
    prompt: list[int]
    printer: Printer
    tokens: list[int] = field(default_factory=list)
    logprobs: list[sg.Logprobs] = field(default_factory=list)
    seconds: list[float] = field(default_factory=list)
    drafted: int = 0
    accepted: int = 0
    is_finished: bool = False

    def generate(
        self,
        network: Any,
        room: int,
        negative: list[int] | None,
        decode: Callable[[int], str] | None,
    ) -> None:
        """Run transformers' greedy search, and leave it only our token. With `decode`, trace."""
        reader, key = Reader(network) if negative else None, self.request_id

        def draw(input_ids: Tensor, logits: Tensor) -> Tensor:
            other = reader.logits(negative + self.tokens) if reader and negative else None
            if decode is not None:
                trace = self.sampler.trace(logits, key, unconditional_logits=other)
                typer.echo(trace.render(decode=decode), err=True)
            out = self._timed(self.sampler, logits, [key], unconditional_logits=other)
            self._emit(out.token_ids.tolist(), [] if out.logprobs is None else [out.logprobs])
            return only(out.token_ids, logits)

        input_ids = torch.tensor([self.prompt], device=network.device)
        network.generate(
            input_ids,
            attention_mask=torch.ones_like(input_ids),
            max_new_tokens=room,
            eos_token_id=None,
            do_sample=False,
            num_beams=1,
            logits_processor=[draw],
            stopping_criteria=[lambda *_, **__: self.is_finished],
        )

    def speculate(
        self, network: Any, room: int, drafter: Drafter, params: sg.SamplingParams
    ) -> None:
        """Let `drafter` propose some tokens at a time, under the everyday filters."""
        target, draft, is_coupled = Reader(network), Reader(drafter.network), drafter.is_coupled
        heat = sg.Temperature(0 if params.is_greedy else params.temperature)
        stages = [heat, sg.MinP(params.min_p), sg.TopK(params.top_k), sg.TopP(params.top_p)]
        # A coupled draft is accepted most often if it has the very noise of the request.
        seed = self._own_seed() if is_coupled else params.seed
        while not self.is_finished:
            text, probs = self.prompt + self.tokens, []
            for index in range(min(drafter.drafts, room - len(self.tokens) - 1)):
                probs.append(sg.probs(draft.logits(text), stages))
                # The sampler's own positions are not negative, so this noise is used only once.
                fresh = -1 - self.request_id * 2**32 - self.drafted
                position = len(self.tokens) + index if is_coupled else fresh
                text.append(int(sg.sample(probs[-1].log(), seed=seed, position=position).token_ids))
                self.drafted += 1
            logits = target.logits(text, len(probs) + 1)[None]
            draft_ids = torch.tensor([text[len(text) - len(probs) :]], device=logits.device).long()
            given = logits, [self.request_id], draft_ids, torch.stack(probs, 1) if probs else None
            method = "coupled" if is_coupled else "token"
            out = self._timed(self.sampler.verify, *given, method=method)
            self.accepted += int(out.accepted)
            by_position = zip(*[each.unbind(dim=1) for each in out.logprobs or ()], strict=True)
            self._emit(out.token_ids[0].tolist(), [sg.Logprobs(*each) for each in by_position])

    def _own_seed(self) -> int:
        """That of a fork is not the seed of its parameters."""
        requests = self.sampler.get_extra_state()["requests"]
        return next(each["state"]["seed"] for each in requests if each["id"] == self.request_id)

    def _emit(self, token_ids: list[int], logprobs: list[sg.Logprobs]) -> None:
        reason, length = map(int, self.sampler.finished([self.request_id]))
        count = length - len(self.tokens)
        self.tokens += token_ids[:count]
        self.logprobs += logprobs[:count]
        self.printer.show(self.tokens)
        self.is_finished = reason != sg.Finish.NOT_YET or self.printer.has_stopped

    def _timed(self, call: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
        start = time.perf_counter()
        out = call(*args, **kwargs)
        if not out.valid:
            say(f"\nToken {len(self.tokens) + 1} has NaN logits, or the settings leave no token.")
            raise typer.Exit(1)
        self.seconds.append(time.perf_counter() - start)
        return out
