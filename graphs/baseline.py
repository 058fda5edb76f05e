"""The classic sampler, and ours with the same signature."""

import torch
from torch import Tensor

import sampling_graph as sg
from graphs import FLOATS, cuda, sampler
from sampling_graph.bench import baselines
from sampling_graph.tooling import entry

LLAMA_LOGITS = "bf16[batch, 128256]"


@entry(LLAMA_LOGITS, FLOATS, keep="kernels")
def baseline(logits: Tensor, temperature: Tensor) -> Tensor:
    """Softmax, then an exponential race between all the tokens."""
    return baselines.softmax_race(logits, temperature)


@sampler(
    LLAMA_LOGITS,
    FLOATS,
    cuda=cuda(launches=4, passes=1, temporary_bytes="128256*batch - 1", min_programs=100),
    keep="kernels",
)
def ours(logits: Tensor, temperature: Tensor) -> Tensor:
    """The same distribution from `sample`, with seeds from torch's generator."""
    return sg.sample(logits, temperature).token_ids.to(torch.int32).unsqueeze(-1)
