"""The models and the settings of `generate`, which answer one prompt after another."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from statistics import median
from typing import Any

import sampling_graph as sg
from sampling_graph.cli import models
from sampling_graph.cli.continuation import Continuation, Drafter
from sampling_graph.cli.models import say
from sampling_graph.cli.output import Printer, print_logprobs
from sampling_graph.cli.phrases import Phrases

_MAX_CELLS = 2**30


@dataclass
class Session:
    """A chat is one request of one sampler. Of several continuations, it goes on from the last."""

    tokenizer: Any
    network: Any
    order: str | Sequence[str]
    stop: Sequence[str]
    banned: Sequence[str]
    negative: list[int] | None
    drafter: Drafter | None
    traces: bool
    head: sg.Head | None
    _runs: list[Continuation] = field(default_factory=list)
    _reseeds: int = 0

    def answer(self, prompt_ids: list[int], params: sg.SamplingParams) -> str:
        """Print each continuation, and return the last."""
        room = self._room(prompt_ids, params)
        sampler, key = self._request(prompt_ids, params)
        params = self._reseeded(params)
        first = self._runs[-1].number + 1 if self._runs else 0
        keys = [key, *range(first + 1, first + params.n)]
        for fork in keys[1:]:
            sampler.fork(key, fork)
        if params.prompt_logprobs is not None and len(prompt_ids) > 1:
            logits = models.Reader(self.network).logits(prompt_ids[:-1], len(prompt_ids) - 1)
            rows = [sg.PromptRow(key, position) for position in range(len(logits))]
            print_logprobs("Prompt", [sampler(logits, rows).logprobs], self.tokenizer)

        self._runs = []
        decode = (lambda token: self.tokenizer.decode([token])) if self.traces else None
        for index, key in enumerate(keys):
            if params.n > 1:
                say(f"Continuation {index + 1} of {params.n}:")
            printer = Printer(self.tokenizer, self.stop, is_live=not self.traces)
            output = printer, Phrases(self.banned), decode, self.head
            self._runs.append(Continuation(sampler, key, first + index, prompt_ids, room, *output))
            self._run(self._runs[-1], params)
        self._report(self._runs, params)
        return printer.text

    def _run(self, run: Continuation, params: sg.SamplingParams) -> None:
        if self.drafter is not None:
            run.speculate(self.network, self.drafter, params)
        elif self.banned:
            run.backtrack(self.network, self.negative)
        else:
            run.generate(self.network, self.negative)
        run.printer.show(run.tokens, is_last=True)
        print_logprobs("Output", run.logprobs, self.tokenizer)

    def _request(self, prompt_ids: list[int], params: sg.SamplingParams) -> tuple[sg.Sampler, int]:
        """The sampler and the id of its one request, whose history is now `prompt_ids`."""
        if not self._runs:
            sampler = self._sampler(params)
            sampler.add(0, params, prompt_ids)
            return sampler, 0
        *others, last = self._runs
        sampler, key, history = last.sampler, last.request_id, last.prompt + last.tokens
        for other in others:
            sampler.remove(other.request_id)
        # A template may trim an answer or drop its thoughts, and its text may get other tokens.
        common = models.common_length(history, prompt_ids)
        if common < len(history):
            # A rewind repeats positions, so change the seed to avoid reusing their noise.
            self._reseeds += 1
        if common < len(last.prompt):
            sampler.remove(key)
            sampler.add(key, self._reseeded(params), prompt_ids)
        else:
            sampler.rewind(key, len(history) - common)
            sampler.next_turn(key, prompt_ids[common:])
            sampler.update(key, self._reseeded(params))
        return sampler, key

    def _reseeded(self, params: sg.SamplingParams) -> sg.SamplingParams:
        if not self._reseeds:
            return params
        return params.model_copy(update={"seed": ((params.seed or 0) + self._reseeds) % 2**63})

    def _room(self, prompt_ids: list[int], params: sg.SamplingParams) -> int:
        rooms = [params.max_tokens or 1, models.room_left(self.network, len(prompt_ids))]
        if self.negative is not None:
            rooms.append(models.room_left(self.network, len(self.negative), "--negative-prompt"))
        if self.drafter is not None:
            rooms.append(models.room_left(self.drafter.network, len(prompt_ids)))
        return min(rooms)

    def _sampler(self, params: sg.SamplingParams) -> sg.Sampler:
        return sg.Sampler(
            self.network.config.get_text_config().vocab_size,
            max_requests=params.n,
            max_length=min(models.context_length(self.network), _MAX_CELLS // params.n),
            device=self.network.device,
            order=self.order,
            eos_token_ids=models.eos_token_ids(self.network),
        )

    def _report(self, runs: Sequence[Continuation], params: sg.SamplingParams) -> None:
        milliseconds = median(each for run in runs for each in run.seconds) * 1e3
        unit = "token" if self.drafter is None else "draft"
        say(
            f"{sum(len(run.tokens) for run in runs)} tokens with seed {params.seed}. The sampler "
            f"took {milliseconds:.2f} ms per {unit} (median)."
        )
        if drafted := sum(run.drafted for run in runs):
            accepted = sum(run.accepted for run in runs)
            say(f"Accepted {accepted} of {drafted} drafted tokens ({accepted / drafted:.0%}).")
        heads = {"head": self.head, "draft model's head": self.drafter and self.drafter.head}
        for name, head in heads.items():
            if head and head.rows_sampled:
                share = head.rows_read / head.rows_sampled / len(head.weight)
                say(f"Read {share:.1%} of the {name} for each position.")
        if found := sum(run.phrases_found for run in runs):
            say(f"Banned phrases taken back: {found}.")
