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
from sampling_graph.cli.phrases import Phrases
from sampling_graph.compat.transformers import Headless, only


class Drafter(NamedTuple):
    """A small model, how many tokens it proposes at a time, and how they are verified."""

    network: Any
    drafts: int
    is_coupled: bool
    head: sg.Head | None


@dataclass
class Continuation:
    """One turn of a request of `sampler`, with what was drawn and how long each call took.

    Attributes:
        number: No other continuation of the session has the same.
        room: The most tokens that it may have.
        decode: Of one token. With it, each step is traced.
        head: It runs in place of the model's own.
    """

    sampler: sg.Sampler
    request_id: int
    number: int
    prompt: list[int]
    room: int
    printer: Printer
    phrases: Phrases
    decode: Callable[[int], str] | None
    head: sg.Head | None
    tokens: list[int] = field(default_factory=list)
    logprobs: list[sg.Logprobs] = field(default_factory=list)
    seconds: list[float] = field(default_factory=list)
    drafted: int = 0
    accepted: int = 0
    phrases_found: int = 0
    is_finished: bool = False
    _has_ban: bool = False

    def generate(self, network: Any, negative: list[int] | None) -> None:
        """Run transformers' greedy search with all tokens masked but ours. It cannot rewind."""
        step = self._stepper(network, negative)
        headless = None if self.head is None else Headless(network, self.head)

        def draw(input_ids: Tensor, scores: Tensor) -> Tensor:
            return only(step(scores if headless is None else headless.last_logits(scores)), scores)

        if headless is not None:
            network = headless.generating_for(draw)
        input_ids = torch.tensor([self.prompt], device=network.device)
        network.generate(
            input_ids,
            attention_mask=torch.ones_like(input_ids),
            max_new_tokens=self.room,
            eos_token_id=None,
            do_sample=False,
            num_beams=1,
            logits_processor=[draw],
            stopping_criteria=[lambda *_, **__: self.is_finished],
        )

    def backtrack(self, network: Any, negative: list[int] | None) -> None:
        """Draw token by token, with a cache that follows the output when it gets shorter."""
        reader, step = Reader(network, self.head), self._stepper(network, negative)
        while not self.is_finished:
            step(reader.logits(self.prompt + self.tokens))

    def speculate(self, network: Any, drafter: Drafter, params: sg.SamplingParams) -> None:
        """Decode speculatively. `drafter` samples with the request's basic filters alone."""
        target, draft = Reader(network, self.head), Reader(drafter.network, drafter.head)
        is_coupled = drafter.is_coupled
        heat = sg.Temperature(0 if params.is_greedy else params.temperature)
        stages = [heat, sg.MinP(params.min_p), sg.TopK(params.top_k), sg.TopP(params.top_p)]
        # A coupled draft is accepted most often if it shares the request's noise.
        seed, first = self._own_noise() if is_coupled else (params.seed, 0)
        while not self.is_finished:
            text, probs = self.prompt + self.tokens, []
            for index in range(min(drafter.drafts, self.room - len(self.tokens) - 1)):
                probs.append(sg.probs(draft.logits(text), stages))
                # The sampler's own positions are not negative, so this noise is used only once.
                fresh = -1 - self.number * 2**32 - self.drafted
                position = first + len(self.tokens) + index if is_coupled else fresh
                text.append(int(sg.sample(probs[-1].log(), seed=seed, position=position).token_ids))
                self.drafted += 1
            logits = target.logits(text, len(probs) + 1)[None]
            draft_ids = torch.tensor([text[len(text) - len(probs) :]], device=logits.device).long()
            given = logits, [self.request_id], draft_ids, torch.stack(probs, 1) if probs else None
            method = "coupled" if is_coupled else "token"
            out = self._timed(self.sampler.verify, *given, method=method)
            if not out.valid:
                self._leave_dead_end()
                continue
            self.accepted += (accepted := int(out.accepted))
            by_position = zip(*[each.unbind(dim=1) for each in out.logprobs or ()], strict=True)
            logprobs = [sg.Logprobs(*each) for each in by_position]
            self._emit(out.token_ids[0, : accepted + 1].tolist(), logprobs)

    def _stepper(self, network: Any, negative: list[int] | None) -> Callable[[Tensor], Tensor]:
        reader, key = Reader(network) if negative else None, self.request_id

        def step(logits: Tensor) -> Tensor:
            other = reader.logits(negative + self.tokens) if reader and negative else None
            if self.decode is not None:
                trace = self.sampler.trace(logits, key, unconditional_logits=other)
                typer.echo(trace.render(decode=self.decode), err=True)
            out = self._timed(self.sampler, logits, [key], unconditional_logits=other)
            if out.valid:
                self._emit(out.token_ids.tolist(), [] if out.logprobs is None else [out.logprobs])
            else:
                self._leave_dead_end()
            return out.token_ids

        return step

    def _own_noise(self) -> tuple[int, int]:
        """The request's seed and first position. A fork's seed differs from its `params.seed`."""
        requests = self.sampler.get_extra_state()["requests"]
        own = next(each for each in requests if each["id"] == self.request_id)
        return own["state"]["seed"], own.get("earlier_draws", 0)

    def _emit(self, token_ids: list[int], logprobs: list[sg.Logprobs]) -> None:
        """Take the sampler's new tokens, up to the end of the text or to a banned phrase."""
        reason, length = map(int, self.sampler.finished([self.request_id]))
        drawn, self._has_ban = len(self.tokens) + len(token_ids), False
        for index, token in enumerate(token_ids[: length - len(self.tokens)]):
            self.tokens.append(token)
            self.logprobs += logprobs[index : index + 1]
            text, has_stopped = self.printer.decode(self.tokens)
            if (first := self.phrases.add(text)) is not None:
                self.phrases_found += 1
                return self._ban(first, drawn)
            if has_stopped:
                break
        if drawn > len(self.tokens):
            self.sampler.rewind(self.request_id, drawn - len(self.tokens))
        self.printer.show(self.tokens[: self.phrases.settled])
        is_full = len(self.tokens) >= self.room
        self.is_finished = reason != sg.Finish.NOT_YET or has_stopped or is_full

    def _ban(self, index: int, drawn: int) -> None:
        """Rewind the sampler's `drawn` tokens to `index`, and ban the token that was there."""
        self.sampler.rewind(self.request_id, drawn - index, ban=[self.tokens[index]])
        if self.decode is not None:
            text, token = "".join(map(self.decode, self.tokens[index:])), self.tokens[index]
            say(f"Took back {text!r}, and banned {self.decode(token)!r} as token {index + 1}.")
        del self.tokens[index:], self.logprobs[index:]
        self.phrases.keep(index)
        self._has_ban = True

    def _leave_dead_end(self) -> None:
        """If bans leave no token, the one before is banned too, unless it may have been shown."""
        length = len(self.tokens)
        if self._has_ban and length > self.phrases.settled:
            return self._ban(length - 1, length)
        if self._has_ban:
            say(f"\nEvery token that the settings leave as token {length + 1} leads to a ban.")
        else:
            say(f"\nToken {length + 1} has NaN logits, or the settings leave no token.")
        raise typer.Exit(1)

    def _timed(self, call: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
        start = time.perf_counter()
        out = call(*args, **kwargs)
        bool(out.valid)  # The time includes the wait for the device.
        self.seconds.append(time.perf_counter() - start)
        return out
