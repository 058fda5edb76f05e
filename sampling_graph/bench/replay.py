"""Scoring a rollout in a trainer, forward and backward, against the dense head and TRL's."""

from collections.abc import Callable, Iterator
from functools import partial
from importlib.util import find_spec
from statistics import median
from typing import NamedTuple

import torch
from torch import Tensor

import sampling_graph as sg
from sampling_graph.bench.measure import peak_bytes, seconds_taken

_TEMPERATURE = 0.8
_MOST_KEPT = 500


class Cost(NamedTuple):
    """`peak_bytes` leaves out the gradient of the weight, which every method has to hold."""

    name: str
    seconds: float
    peak_bytes: int


def costs(tokens: int, width: int, vocab: int, device: torch.device) -> Iterator[Cost]:
    """In float32. Each method's logprobs are checked against the first one's."""
    generator = torch.Generator().manual_seed(0)
    hidden = torch.randn(tokens, width, generator=generator).to(device).requires_grad_()
    weight = (torch.randn(vocab, width, generator=generator) * 0.05).to(device).requires_grad_()
    ids = kept_sets(tokens, vocab, generator).to(device)
    methods = {"score_hidden": _ours, "dense masked log-softmax": _dense}
    methods |= {"TRL's chunked head": _trl} if find_spec("trl") else {}
    results: list[Tensor] = []

    def step(method: Callable[..., Tensor]) -> None:
        logprobs = method(hidden, weight, ids[:, 0], ids)
        torch.autograd.grad(logprobs.sum(), (hidden, weight))
        results.append(logprobs.detach())

    for name, method in methods.items():
        peak = peak_bytes(partial(step, method), device) - weight.nbytes
        torch.testing.assert_close(results[-1], results[0], atol=1e-3, rtol=1e-3)
        times = [seconds_taken(partial(step, method), device)]
        while sum(times) < 2 and len(times) < 21:
            times.append(seconds_taken(partial(step, method), device))
        yield Cost(name, median(times), peak)


def kept_sets(tokens: int, vocab: int, generator: torch.Generator) -> Tensor:
    """i64[tokens, 500] of distinct ids and then -1. The sizes are log-normal, with a mean of 10."""
    spread = torch.special.ndtri((torch.arange(tokens) + 0.5) / tokens)
    sizes = (1.15 + 1.5 * spread).exp().ceil()[torch.randperm(tokens, generator=generator)]
    places, starts = (
        torch.arange(_MOST_KEPT),
        torch.randint(vocab, (tokens, 1), generator=generator),
    )
    ids = torch.randperm(vocab, generator=generator)[(starts + places) % vocab]
    return ids.where(places < sizes[:, None].clamp(max=vocab), -1)


def _ours(hidden: Tensor, weight: Tensor, token_ids: Tensor, ids: Tensor) -> Tensor:
    return sg.score_hidden(hidden, weight, token_ids, _TEMPERATURE, kept=ids).logprobs


def _dense(hidden: Tensor, weight: Tensor, token_ids: Tensor, ids: Tensor) -> Tensor:
    logits = hidden @ weight.T / _TEMPERATURE
    is_dropped = torch.ones_like(logits, dtype=torch.bool)
    is_dropped.scatter_(1, ids.where(ids >= 0, ids[:, :1]), False)
    logprobs = logits.masked_fill_(is_dropped, -torch.inf).log_softmax(dim=-1)
    return logprobs.gather(1, token_ids[:, None])[:, 0]


def _trl(hidden: Tensor, weight: Tensor, token_ids: Tensor, ids: Tensor) -> Tensor:
    from trl.kernels.chunked_logprob import ChunkedLogProbFunction
    from trl.trainer.utils import _CHUNKED_LOGPROB_CHUNK_SIZE as size

    options = _TEMPERATURE, size, None, 1.0, ("log_probs",)
    return ChunkedLogProbFunction.apply(hidden, weight, None, token_ids, *options, ids, None)[0]
