"""64 new tokens from distilgpt2 with top-p 0.9, end to end. The logits only set the batch."""

from functools import partial

import torch
from torch import Tensor
from transformers import AutoModelForCausalLM

from sampling_graph.bench.measure import Race
from sampling_graph.compat.transformers import sampling


def races(logits: Tensor, temperature: float) -> list[Race]:
    model = AutoModelForCausalLM.from_pretrained("distilbert/distilgpt2").to(logits.device)
    prompts = torch.full((len(logits), 1), model.config.bos_token_id, device=logits.device)
    settings = {"do_sample": True, "temperature": temperature, "top_k": 0, "top_p": 0.9}
    # With no end-of-text token, every row runs its full length.
    theirs = partial(model.generate, prompts, max_new_tokens=64, eos_token_id=None, **settings)
    return [Race("64 tokens", partial(theirs, custom_generate=sampling()), "transformers", theirs)]
