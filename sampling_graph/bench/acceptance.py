"""How many of distilgpt2's drafts gpt2 accepts, by each method of verification."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import torch
from torch import Tensor

import sampling_graph as sg
from sampling_graph.bench.logits import PROSE

_DRAFTS, _CONTEXT, _SEEDS = 4, 12, 4


class Acceptance(NamedTuple):
    """`share` counts only the drafts up to and including each row's first rejected one."""

    method: str
    share: float
    drafts_per_round: float
    rounds: int


@torch.no_grad()
def acceptances() -> Iterator[Acceptance]:
    """One round of 4 drafts after each 12 tokens of `PROSE`, at temperature 0.8 with top-k 50."""
    from transformers import AutoModelForCausalLM, AutoTokenizer

    target, draft = map(
        AutoModelForCausalLM.from_pretrained, ("openai-community/gpt2", "distilbert/distilgpt2")
    )
    text = AutoTokenizer.from_pretrained(target.name_or_path)(PROSE, return_tensors="pt").input_ids
    contexts = text[0].unfold(0, _CONTEXT, 1).repeat(_SEEDS, 1)
    seeds, stages = torch.arange(len(contexts)), [sg.Temperature(0.8), sg.TopK(50)]

    token_ids, cache = contexts, None
    steps: list[tuple[Tensor, Tensor]] = []
    for position in range(_DRAFTS):
        out = draft(token_ids, past_key_values=cache, logits_to_keep=1)
        logits, cache = out.logits[:, -1], out.past_key_values
        token_ids = sg.sample_with(logits, stages, seed=seeds, position=position).token_ids[:, None]
        steps.append((token_ids, logits[:, None]))
    draft_ids, draft_logits = (torch.cat(each, dim=1) for each in zip(*steps, strict=True))
    target_logits = target(torch.cat([contexts, draft_ids], 1), logits_to_keep=_DRAFTS + 1).logits

    given: dict[str, Any] = {"target_logits": target_logits, "draft_logits": draft_logits}
    given |= {"stages": stages, "draft_stages": stages, "seed": seeds, "fresh_drafts": True}
    for method in ("token", "block", "coupled"):
        accepted = sg.verify_drafts(draft_ids, method=method, **given).accepted
        share = accepted.sum() / (accepted + 1).clamp(max=_DRAFTS).sum()
        yield Acceptance(method, float(share), float(accepted.float().mean()), len(accepted))
