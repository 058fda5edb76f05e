"""`sample` with each of its filters, and `probs`."""

from torch import Tensor

import sampling_graph as sg
from graphs import FLOATS, INTS, LOGITS, SMALL, cuda, sampler

STREAMING = cuda(launches=4, passes=1, temporary_bytes=SMALL, min_programs=100)


@sampler(LOGITS, FLOATS, INTS, INTS, cuda=STREAMING, keep="kernels")
def temperature(logits: Tensor, t: Tensor, seed: Tensor, position: Tensor) -> object:
    return sg.sample(logits, t, seed=seed, position=position)


@sampler(LOGITS, FLOATS, FLOATS, INTS, keep="kernels")
def min_p(logits: Tensor, t: Tensor, p: Tensor, seed: Tensor) -> object:
    return sg.sample(logits, t, min_p=p, seed=seed)


@sampler(LOGITS, FLOATS, INTS, FLOATS, INTS, keep="kernels")
def top_k_top_p(logits: Tensor, t: Tensor, k: Tensor, p: Tensor, seed: Tensor) -> object:
    return sg.sample(logits, t, top_k=k, top_p=p, max_top_k=50, seed=seed)


@sampler(LOGITS, FLOATS, FLOATS, INTS, keep="summary")
def top_p(logits: Tensor, t: Tensor, p: Tensor, seed: Tensor) -> object:
    return sg.sample(logits, t, top_p=p, seed=seed)


@sampler(LOGITS, FLOATS, INTS, INTS, keep="summary")
def top_k(logits: Tensor, t: Tensor, k: Tensor, seed: Tensor) -> object:
    return sg.sample(logits, t, top_k=k, seed=seed)


@sampler(LOGITS, FLOATS, INTS, keep="summary")
def logprobs(logits: Tensor, t: Tensor, seed: Tensor) -> object:
    return sg.sample(logits, t, seed=seed, logprobs=5)


@sampler(LOGITS, FLOATS, FLOATS, keep="summary")
def probs(logits: Tensor, t: Tensor, p: Tensor) -> object:
    return sg.probs(logits, [sg.Temperature(t), sg.MinP(p)])
