"""Rows that score a token of a prompt, in a batch with rows that draw."""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor

from sampling_graph.arguments import check_count
from sampling_graph.kept import KeptIds
from sampling_graph.logprobs import Logprobs
from sampling_graph.pipeline import SampleOutput
from sampling_graph.requests.batch import merged
from sampling_graph.requests.heads import RequestId
from sampling_graph.requests.pool import RequestPool
from sampling_graph.torch_internals import pytree
from sampling_graph.transfer import to_device


class PromptRow(NamedTuple):
    """Marks the logits at `position` of a request's prompt, which score the token after it."""

    request_id: RequestId
    position: int


def targets(pool: RequestPool, rows: Sequence[object]) -> tuple[Tensor, int]:
    """The token that each row scores, or -1; and how many logprobs the prompt rows ask for."""
    token_ids, asked = [-1] * len(rows), 0
    for index, row in enumerate(rows):
        if isinstance(row, PromptRow):
            request = pool[row.request_id]
            name = f"The position in request_ids[{index}]"
            if len(request.prompt_ids) < 2:
                raise ValueError(f"{name} has no token after it: the prompt has fewer than 2.")
            check_count(name, row.position, high=len(request.prompt_ids) - 2)
            token_ids[index] = int(request.prompt_ids[row.position + 1])
            own = request.params.prompt_logprobs or 0
            asked = max(asked, pool.limits.vocab_size if own == -1 else own)
    return to_device(token_ids, torch.int64, pool.tables.device), asked


def beside_prompts(report: Logprobs, drawn: SampleOutput, places: Tensor) -> SampleOutput:
    """`report` on every row, with the rows of `drawn` at `places`. A prompt row keeps nothing."""
    rows = len(report.ranks)
    kept = pytree.tree_map_only(Tensor, lambda x: x.new_zeros(rows, *x.shape[1:]), drawn.kept)
    if isinstance(kept, KeptIds):
        kept.ids.fill_(-1)
    scored = SampleOutput(report.token_ids[:, 0], report.ranks > 0, report, kept, ())
    return merged(scored, drawn, places)
