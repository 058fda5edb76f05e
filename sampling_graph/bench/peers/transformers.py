"""The steps of transformers' `generate`. Of the three penalties, it has repetition alone."""

from collections.abc import Callable

import torch
import transformers
from torch import Tensor

from sampling_graph.bench.cases import LOGPROBS, PENALTIES, Case, history

VERSION = transformers.__version__


def prepare(logits: Tensor, case: Case) -> Callable[[], Tensor]:
    settings = [
        (transformers.RepetitionPenaltyLogitsProcessor, case.is_whole and PENALTIES["repetition"]),
        (transformers.TemperatureLogitsWarper, case.temperature),
        (transformers.TopKLogitsWarper, case.top_k),
        (transformers.TopPLogitsWarper, case.top_p),
        (transformers.MinPLogitsWarper, case.min_p),
    ]
    processors = [make(value) for make, value in settings if value]
    input_ids = torch.cat(history(logits), dim=1)

    def step() -> Tensor:
        scores = logits.float()
        if case.is_whole:
            scores.log_softmax(dim=-1).topk(LOGPROBS)
        for processor in processors:
            scores = processor(input_ids, scores)
        return torch.multinomial(scores.softmax(dim=-1), 1)[:, 0]

    return step
