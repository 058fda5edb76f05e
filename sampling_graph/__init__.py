"""Exact LLM token samplers in pure torch that compile to one graph."""

from sampling_graph.compile import compile
from sampling_graph.logprobs import Logprobs
from sampling_graph.sample import SampleOutput, probs, sample, sample_with
from sampling_graph.stages.base import Stage
from sampling_graph.stages.shaping import Temperature
from sampling_graph.stages.truncation import MinP, TopK, TopP

__all__ = [
    "Logprobs",
    "MinP",
    "SampleOutput",
    "Stage",
    "Temperature",
    "TopK",
    "TopP",
    "compile",
    "probs",
    "sample",
    "sample_with",
]
