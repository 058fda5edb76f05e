"""Whole models: a decode step that ends in our sampler, and a training step."""

from collections.abc import Callable
from functools import partial
from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor, nn

import sampling_graph as sg
from graphs import cuda, sampler
from sampling_graph.tooling import Budget, entry

_REQUESTS, _WIDTH, _HEAD_WIDTH = 2, 64, 32


def _compile_with_llama(step: Callable[..., Tensor], **options: Any) -> Callable[..., Tensor]:
    """transformers takes seconds to import, which the other entries should not wait for."""
    from transformers import LlamaConfig, LlamaForCausalLM, StaticCache

    config = LlamaConfig(
        vocab_size=1024,
        hidden_size=_WIDTH,
        intermediate_size=2 * _WIDTH,
        num_hidden_layers=1,
        num_attention_heads=_WIDTH // _HEAD_WIDTH,
        num_key_value_heads=1,
    )
    with torch.device("meta") as meta:
        llama = LlamaForCausalLM(config).to(torch.bfloat16).eval()
    cache = StaticCache(config, max_cache_len=32)
    cache.early_initialization(_REQUESTS, 1, _HEAD_WIDTH, torch.bfloat16, meta)
    return partial(sg.compile(step, **options), llama=llama, cache=cache)


@sampler(
    f"i64[{_REQUESTS}, 1]",
    kwargs={"t": f"f32[{_REQUESTS}]", "seed": f"i64[{_REQUESTS}]"},
    compiler=_compile_with_llama,
    cuda=cuda(passes=1),
    keep="summary",
)
def llama_decode(token_ids: Tensor, *, t: Tensor, seed: Tensor, **model: Any) -> Tensor:
    """One step of a tiny Llama. Its static cache fixes the batch size."""
    logits = model["llama"](token_ids, past_key_values=model["cache"], use_cache=True).logits
    position = model["cache"].get_seq_length()
    return sg.sample(logits[:, -1], t, seed=seed, position=position).token_ids


with torch.device("meta"):
    _mlp = nn.Sequential(nn.LayerNorm(_WIDTH), nn.Linear(_WIDTH, _WIDTH), nn.GELU())


@entry(
    {"x": f"f32[batch, {_WIDTH}]", "labels": "i64[batch]"},
    cuda=Budget(host_syncs=0),
    keep="summary",
    backward=True,
)
def training_step(batch: dict[str, Tensor]) -> Tensor:
    """The loss of a small layer, with its backward graph."""
    return F.cross_entropy(_mlp(batch["x"]), batch["labels"])
