"""One continuation of a prompt, token by token or from drafts."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import torch
import typer
from torch import Tensor

import sampling_graph as sg
from sampling_graph.cli.models import Reader, say
from sampling_graph.cli.output import Printer
from sampling_graph.compat.transformers import only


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
        self, network: Any, room: int, drafter: Any, drafts: int, params: sg.SamplingParams
    ) -> None:
        """Let `drafter` propose `drafts` tokens at a time, under the everyday filters."""
        target, draft = Reader(network), Reader(drafter)
        heat = sg.Temperature(0 if params.is_greedy else params.temperature)
        stages = [heat, sg.MinP(params.min_p), sg.TopK(params.top_k), sg.TopP(params.top_p)]
        while not self.is_finished:
            text, probs = self.prompt + self.tokens, []
            for _ in range(min(drafts, room - len(self.tokens) - 1)):
                probs.append(sg.probs(draft.logits(text), stages))
                # The sampler's own positions are not negative, so this noise is used only once.
                position = self.request_id * 2**32 + self.drafted
                drawn = sg.sample(probs[-1].log(), seed=params.seed, position=-1 - position)
                text.append(int(drawn.token_ids))
                self.drafted += 1
            logits = target.logits(text, len(probs) + 1)[None]
            draft_ids = torch.tensor([text[len(text) - len(probs) :]], device=logits.device).long()
            draft_probs = torch.stack(probs, dim=1) if probs else None
            out = self._timed(
                self.sampler.verify, logits, [self.request_id], draft_ids, draft_probs
            )
            self.accepted += int(out.accepted)
            by_position = zip(*[each.unbind(dim=1) for each in out.logprobs or ()], strict=True)
            self._emit(out.token_ids[0].tolist(), [sg.Logprobs(*each) for each in by_position])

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
