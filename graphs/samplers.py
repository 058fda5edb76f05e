"""`sample` with each of its filters, and `probs`."""

from functools import partial
from typing import Any

from torch import Tensor

import sampling_graph as sg
from graphs import FLOATS, INTS, LOGITS, SMALL, cuda, listing_of, sampler

_lean = partial(cuda, fallbacks=0, temporary_bytes=SMALL, min_programs=100)
_two_launches = partial(sampler, LOGITS, FLOATS, cuda=_lean(launches=2, custom_calls=1, passes=1))


def _listing(*filters: Any) -> Any:
    """The program of a temperature and then these filters, each of which has one parameter."""
    stages = sg.Temperature, *filters
    inputs = [INTS if stage is sg.TopK else FLOATS for stage in stages]
    return listing_of(lambda *xs: [stage(x) for stage, x in zip(stages, xs, strict=True)], *inputs)


@_two_launches(INTS, INTS, keep="kernels", listing=_listing())
def temperature(logits: Tensor, t: Tensor, seed: Tensor, position: Tensor) -> object:
    """A seeded draw at a temperature."""
    return sg.sample(logits, t, seed=seed, position=position)


@_two_launches(FLOATS, INTS, keep="kernels", listing=_listing(sg.MinP))
def min_p(logits: Tensor, t: Tensor, p: Tensor, seed: Tensor) -> object:
    """Temperature, then min-p."""
    return sg.sample(logits, t, min_p=p, seed=seed)


@_two_launches(INTS, FLOATS, INTS, keep="kernels", listing=_listing(sg.TopK, sg.TopP))
def top_k_top_p(logits: Tensor, t: Tensor, k: Tensor, p: Tensor, seed: Tensor) -> object:
    """Temperature, top-k, then top-p."""
    return sg.sample(logits, t, top_k=k, top_p=p, seed=seed)


@_two_launches(FLOATS, INTS, listing=_listing(sg.TopP))
def top_p(logits: Tensor, t: Tensor, p: Tensor, seed: Tensor) -> object:
    """Temperature, then top-p."""
    return sg.sample(logits, t, top_p=p, seed=seed)


@_two_launches(INTS, INTS, listing=_listing(sg.TopK))
def top_k(logits: Tensor, t: Tensor, k: Tensor, seed: Tensor) -> object:
    """Temperature, then top-k with no bound on k."""
    return sg.sample(logits, t, top_k=k, seed=seed)


@sampler(LOGITS, FLOATS, INTS, cuda=_lean(launches=3), keep="summary")
def logprobs(logits: Tensor, t: Tensor, seed: Tensor) -> object:
    """A draw with its logprob, and those of the 5 likeliest tokens."""
    return sg.sample(logits, t, seed=seed, logprobs=5)


@sampler(LOGITS, FLOATS, FLOATS, keep="summary")
def probs(logits: Tensor, t: Tensor, p: Tensor) -> object:
    """The probabilities that temperature and min-p leave."""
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
    """Penalties, temperature, top-k, top-p and 5 logprobs."""
    t, p, repetition, frequency, presence = floats
    penalties = sg.Penalties(prompt, output, repetition, frequency, presence)
    stages = [penalties, sg.Temperature(t), sg.TopK(k), sg.TopP(p)]
    return sg.sample_with(logits, stages, seed=seed, logprobs=5)
