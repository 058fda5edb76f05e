"""Decode with a head that is sharded on the vocabulary, without gathering its logits.

Run it with `torchrun --standalone --nproc-per-node 2 docs/tensor_parallel.py`.
"""

import os

import torch
import torch.distributed as dist
from torch.distributed.device_mesh import init_device_mesh
from torch.distributed.tensor.parallel import ColwiseParallel, parallelize_module

import sampling_graph as sg

VOCAB, HIDDEN, BATCH, STEPS = 128_256, 16, 2, 6


@torch.no_grad()
def decode(embedding: torch.nn.Module, head: torch.nn.Module, seeds: torch.Tensor) -> torch.Tensor:
    tokens = seeds.new_zeros(BATCH, 1)
    for step in range(STEPS):
        logits = head(embedding(tokens[:, -1]))
        stages = [sg.Penalties([], tokens, 1.2), sg.Temperature(0.8), sg.TopK(50), sg.TopP(0.9)]
        out = sg.sample_with(logits, stages, seed=seeds, position=step)
        tokens = torch.cat([tokens, out.token_ids[:, None]], dim=1)
    return tokens[:, 1:]


def main() -> None:
    has_gpus = torch.cuda.device_count() >= int(os.environ["LOCAL_WORLD_SIZE"])
    device = "cuda" if has_gpus else "cpu"
    dist.init_process_group("nccl" if has_gpus else "gloo")
    mesh = init_device_mesh(device, (dist.get_world_size(),))

    torch.manual_seed(0)
    embedding = torch.nn.Embedding(VOCAB, HIDDEN, device=device)
    head = torch.nn.Linear(HIDDEN, VOCAB, bias=False, device=device)
    seeds = torch.arange(BATCH, device=device)
    alone = decode(embedding, head, seeds)

    # With `use_local_output=False`, the head returns a DTensor.
    parallelize_module(head, mesh, ColwiseParallel(use_local_output=False))
    sharded = decode(embedding, head, seeds)

    same = torch.equal(sharded, alone)
    print(f"rank {dist.get_rank()}: {sharded.tolist()}, as on one device: {same}\n", end="")
    dist.destroy_process_group()


if __name__ == "__main__":
    main()
