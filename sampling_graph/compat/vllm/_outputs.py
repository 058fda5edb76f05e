"""vLLM's result types, or stand-ins with the same fields where it is not installed."""

from dataclasses import dataclass
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any, NamedTuple

from torch import Tensor


class LogprobsTensors(NamedTuple):
    logprob_token_ids: Tensor
    logprobs: Tensor
    selected_token_ranks: Tensor
    cu_num_generated_tokens: list[int] | None = None
    cu_num_generated_tokens_tensor: Tensor | None = None


@dataclass
class SamplerOutput:
    sampled_token_ids: Tensor
    logprobs_tensors: LogprobsTensors | None


def logprobs_tensors(token_ids: Tensor, values: Tensor, ranks: Tensor) -> LogprobsTensors:
    return _engines(LogprobsTensors)(token_ids, values, ranks)


def sampler_output(token_ids: Tensor, logprobs: LogprobsTensors | None) -> SamplerOutput:
    return _engines(SamplerOutput)(token_ids, logprobs)


@cache
def _engines(stand_in: type) -> Any:
    if find_spec("vllm") is None:
        return stand_in
    return getattr(import_module("vllm.v1.outputs"), stand_in.__name__)
