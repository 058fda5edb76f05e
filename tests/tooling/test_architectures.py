"""Tiny models of transformers, with their default attention and experts, compiled for CUDA."""

from pathlib import Path

import pytest
import torch
import transformers

from sampling_graph.tooling import entry
from sampling_graph.tooling.compiler.capture import capture

TINY = {"vocab_size": 128, "hidden_size": 64, "num_hidden_layers": 1, "num_attention_heads": 2}
TINY |= {"pad_token_id": 0, "bos_token_id": 1, "eos_token_id": 2}
GROUPED = {"num_key_value_heads": 1, "intermediate_size": 64}
EXPERTS = GROUPED | {"num_experts_per_tok": 2}
# By its name in the docs, the type of each model and what else makes it tiny.
ARCHITECTURES = {
    "Llama": ("llama", GROUPED),
    "Mistral": ("mistral", GROUPED),
    "Qwen2": ("qwen2", GROUPED),
    "Qwen3": ("qwen3", GROUPED),
    "Gemma 2": ("gemma2", GROUPED),
    "Gemma 3": ("gemma3_text", GROUPED),
    "Phi-3": ("phi3", GROUPED),
    "OLMo 2": ("olmo2", GROUPED),
    "GPT-2": ("gpt2", {}),
    "GPT-NeoX": ("gpt_neox", {"intermediate_size": 64}),
    "Mixtral": ("mixtral", EXPERTS | {"num_local_experts": 4}),
    "Qwen3-MoE": ("qwen3_moe", EXPERTS | {"num_experts": 4, "moe_intermediate_size": 32}),
    "gpt-oss": ("gpt_oss", EXPERTS | {"num_local_experts": 4}),
    "DeepSeek-V3": (
        "deepseek_v3",
        EXPERTS
        | {"num_key_value_heads": 2, "n_routed_experts": 4, "n_group": 2, "topk_group": 1}
        | {"first_k_dense_replace": 0, "moe_intermediate_size": 32},
    ),
    "Mamba": ("mamba", {}),
}


@pytest.mark.parametrize(
    "name",
    [pytest.param(x, marks=() if x == "Qwen3-MoE" else pytest.mark.full) for x in ARCHITECTURES],
)
def test_a_forward_pass_is_one_graph_for_cuda(name):
    kind, sizes = ARCHITECTURES[name]
    config = transformers.AutoConfig.for_model(kind, **TINY | sizes)
    with torch.device("meta"):
        model = transformers.AutoModelForCausalLM.from_config(config, dtype=torch.bfloat16).eval()

    forward = entry("i64[batch, 8]", name="forward")(lambda ids: model(ids).logits)
    captured = capture(forward, "cuda", batches=())

    assert '"bf16[batch, 8, 128][1024, 128, 1]cuda:0"' in captured.graph
    assert "@triton.jit" in captured.code
    assert ("_grouped_mm" in captured.graph) == ("num_experts_per_tok" in sizes)


def test_the_docs_list_these_architectures():
    page = " ".join((Path(__file__).parents[2] / "docs/graph-tools.md").read_text().split())
    assert ", ".join(ARCHITECTURES) in page.replace(" and ", ", ")
