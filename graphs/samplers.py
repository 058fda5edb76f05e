"""`sample` with each of its filters, and `probs`."""

from functools import partial

from torch import Tensor

import sampling_graph as sg
from graphs import FLOATS, INTS, LOGITS, SMALL, cuda, sampler

_lean = partial(cuda, fallbacks=0, temporary_bytes=SMALL, min_programs=100)


@sampler(LOGITS, FLOATS, INTS, INTS, cuda=_lean(launches=2, passes=2), keep="kernels")
def temperature(logits: Tensor, t: Tensor, seed: Tensor, position: Tensor) -> object:
    return sg.sample(logits, t, seed=seed, position=position)


@sampler(LOGITS, FLOATS, FLOATS, INTS, cuda=_lean(launches=2, passes=2), keep="kernels")
def min_p(logits: Tensor, t: Tensor, p: Tensor, seed: Tensor) -> object:
    return sg.sample(logits, t, min_p=p, seed=seed)


@sampler(LOGITS, FLOATS, INTS, FLOATS, INTS, cuda=_lean(launches=2, passes=2), keep="kernels")
def top_k_top_p(logits: Tensor, t: Tensor, k: Tensor, p: Tensor, seed: Tensor) -> object:
    return sg.sample(logits, t, top_k=k, top_p=p, seed=seed)


@sampler(LOGITS, FLOATS, FLOATS, INTS, cuda=_lean(launches=2, passes=2), keep="summary")
def top_p(logits: Tensor, t: Tensor, p: Tensor, seed: Tensor) -> object:
    return sg.sample(logits, t, top_p=p, seed=seed)


@sampler(LOGITS, FLOATS, INTS, INTS, cuda=_lean(launches=2, passes=2), keep="summary")
def top_k(logits: Tensor, t: Tensor, k: Tensor, seed: Tensor) -> object:
    return sg.sample(logits, t, top_k=k, seed=seed)


@sampler(LOGITS, FLOATS, INTS, cuda=_lean(launches=3), keep="summary")
def logprobs(logits: Tensor, t: Tensor, seed: Tensor) -> object:
    return sg.sample(logits, t, seed=seed, logprobs=5)


@sampler(LOGITS, FLOATS, FLOATS, keep="summary")
def probs(logits: Tensor, t: Tensor, p: Tensor) -> object:
    return sg.probs(logits, [sg.Temperature(t), sg.MinP(p)])


@sampler(
    *(LOGITS, "i64[batch, prompt]", "i64[batch, output]", INTS, INTS, *[FLOATS] * 5),
    sizes={"vocab": 128256, "prompt": 1024, "output": 256},
    cuda=_lean(launches=7),
    keep="summary",
)
def whole_request(
    logits: Tensor, prompt: Tensor, output: Tensor, seed: Tensor, k: Tensor, *floats: Tensor
) -> object:
    t, p, repetition, frequency, presence = floats
    penalties = sg.Penalties(prompt, output, repetition, frequency, presence)
    stages = [penalties, sg.Temperature(t), sg.TopK(k), sg.TopP(p)]
    return sg.sample_with(logits, stages, seed=seed, logprobs=5)
