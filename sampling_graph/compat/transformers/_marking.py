"""Draws under a `watermarking_config`, whose marks only transformers' own processor can make."""

import copy
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import torch
from torch import Tensor

import sampling_graph as sg
from sampling_graph.compat.transformers._settings import derived, seed_or_random
from sampling_graph.compat.transformers._tokens import spread

# A greedy row is marked before its best token is taken, so nothing may choose among its tokens.
_BEFORE_GREEDY = {"temperature": 1.0, "xtc_probability": 0.0, "typical_p": 1.0, "skew": 0.0}
_REPORTS = "logprobs_mode", "max_kept", "return_kept"


def new_sampler(vocab: int, watermarking_config: Any, **options: Any) -> "sg.Sampler | Marking":
    if watermarking_config is None:
        return sg.Sampler(vocab, **options)
    return Marking(vocab, watermarking_config, options)


@dataclass(repr=False)
class _Request:
    """It has a processor of its own, since SynthID's remembers the contexts that it has marked."""

    params: sg.SamplingParams
    seed: int
    processor: Any
    token_ids: list[int]
    position: int = 0
    forks: int = 0


class Marking:
    """Stands in for a `Sampler`: its stages run, the processor marks the result, and we draw.

    Attributes:
        marked: f32[batch, vocab]: the logits that the latest step drew from.
    """

    marked: Tensor

    def __init__(self, vocab: int, config: Any, options: Mapping[str, Any]) -> None:
        from transformers import GenerationConfig

        if options.get("watermark") is not None:
            raise ValueError("watermark must be None with watermarking_config: choose one.")
        self._report = {name: options[name] for name in _REPORTS if name in options}
        sg.sample_with(torch.zeros(1, 2), [], seed=0, **self._report)  # It checks them.
        self._max_logprobs = options.get("max_logprobs", 20)
        inner = {name: value for name, value in options.items() if name not in _REPORTS}
        inner |= {"logprobs_mode": "processed_logits", "max_logprobs": -1}
        self._vocab, self._sampler = vocab, sg.Sampler(vocab, **inner)
        # This turns a dict into the right class, and checks it.
        config = GenerationConfig(watermarking_config=config).watermarking_config
        self._processor = config.construct_processor(vocab, options.get("device", "cpu"))
        self._requests: dict[Any, _Request] = {}
        self.finished = self._sampler.finished

    def __contains__(self, key: object) -> bool:
        return key in self._requests

    def add(self, key: Any, params: sg.SamplingParams, prompt_ids: Sequence[int]) -> None:
        self._check(params)
        unmarked = {"logprobs": -1} | (_BEFORE_GREEDY if params.is_greedy else {})
        self._sampler.add(key, params.model_copy(update=unmarked), prompt_ids)
        processor, seed = copy.copy(self._processor), seed_or_random(params.seed)
        self._requests[key] = _Request(params, seed, processor, list(prompt_ids))

    def fork(self, key: Any, new_key: Any) -> None:
        """Of a request that has drawn nothing yet."""
        self._sampler.fork(key, new_key)
        parent = self._requests[key]
        parent.forks += 1
        self._requests[new_key] = replace(
            parent,
            seed=derived(parent.seed, parent.forks),
            forks=0,
            processor=copy.copy(self._processor),
            token_ids=list(parent.token_ids),
        )

    def remove(self, key: Any) -> None:
        self._sampler.remove(key)
        del self._requests[key]

    def suspend(self, key: Any) -> Any:
        return self._sampler.suspend(key), self._requests.pop(key)

    def resume(self, saved: Any) -> None:
        self._requests[self._sampler.resume(saved[0])] = saved[1]

    def __call__(self, logits: Any, keys: Sequence[Any]) -> sg.SampleOutput:
        logits = logits if isinstance(logits, Tensor) else logits.full()
        requests = [self._requests[key] for key in keys]
        unmarked = self._sampler(logits, keys)
        assert unmarked.logprobs is not None
        rows = spread(unmarked.logprobs)
        for row in unmarked.valid.nonzero()[:, 0].tolist():
            self._sampler.rewind(keys[row], 1)
            rows[row] = _marked(requests[row], rows[row])

        self.marked = rows
        out = self._draw(rows, logits[:, : self._vocab], requests)
        for row in out.valid.nonzero()[:, 0].tolist():
            self._sampler.append(keys[row], [token := int(out.token_ids[row])])
            requests[row].token_ids.append(token)
            requests[row].position += 1
        return out

    def _draw(self, marked: Tensor, raw: Tensor, requests: list[_Request]) -> sg.SampleOutput:
        asked = [x.params.logprobs for x in requests if x.params.logprobs is not None]
        n = (self._vocab if -1 in asked else min(max(asked), self._vocab)) if asked else None
        facts = [[x.seed, x.position, not x.params.is_greedy] for x in requests]
        seeds, positions, samples = torch.tensor(facts, device=marked.device).T
        stages = [sg.Temperature(samples.float())]
        out = sg.sample_with(
            marked, stages, seed=seeds, position=positions, logprobs=n, **self._report
        )
        mode = self._report.get("logprobs_mode", "raw_logprobs")
        if n is None or mode.startswith("processed"):
            return out
        report = sg.prompt_logprobs(raw, out.token_ids, n)
        if mode == "raw_logits":
            report = report._replace(values=raw.gather(1, report.token_ids).float())
        return out._replace(logprobs=report)

    def _check(self, params: sg.SamplingParams) -> None:
        stateful = {"mirostat_mode": params.mirostat_mode}
        stateful["adaptive_target"] = params.adaptive_target >= 0
        for name in filter(stateful.get, stateful):
            raise ValueError(
                f"{name} must be off with watermarking_config, since its state has to follow a "
                f"draw of its own, but got {getattr(params, name)}."
            )
        n, most = params.logprobs, self._max_logprobs
        if n is not None and most != -1 and not 0 <= n <= most:
            raise ValueError(f"logprobs must be at most max_logprobs, {most}, but got {n}.")


def _marked(request: _Request, row: Tensor) -> Tensor:
    if not request.params.watermark:
        return row
    history = torch.tensor([request.token_ids], dtype=torch.int64, device=row.device)
    # SynthID gives a dropped token the lowest finite logit.
    return request.processor(history, row[None])[0].where(row > -torch.inf, -torch.inf)
