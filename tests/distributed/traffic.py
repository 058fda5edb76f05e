"""Calculates the traffic in docs/benchmarks.md: `python -m tests.distributed.traffic`."""

import torch
import torch.distributed as dist
from torch.distributed.device_mesh import init_device_mesh
from torch.distributed.tensor import Shard, distribute_tensor
from torch.testing._internal.distributed.fake_pg import FakeStore

import sampling_graph as sg
from tests.distributed.ranks import Meter

VOCAB = 128_256
_USUAL = [sg.Temperature(0.8), sg.TopK(50)]
_EDITS = [sg.Penalties([1], [2], 1.1), sg.LogitBias([3], [1.0]), sg.BannedTokens([4])]
STEPS = {
    "Temperature, with or without min-p": ([sg.Temperature(0.8), sg.MinP(0.05)], {}),
    "Temperature, top-k 50": (_USUAL, {}),
    "Temperature, top-k 50, top-p": ([*_USUAL, sg.TopP(0.9)], {}),
    "Temperature, top-p": ([sg.Temperature(0.8), sg.TopP(0.9)], {}),
    "Temperature, top-k 50, 5 logprobs": (_USUAL, {"logprobs": 5}),
    "Penalties, bias, a ban, temperature, top-k 50": (_EDITS + _USUAL, {}),
    "A stage that gathers": ([sg.TopH(0.5)], {}),
}


def traffic(logits, stages, **options):
    """How many collectives a seeded step runs, and the bytes that they deliver for each row."""
    with Meter() as meter:
        sg.sample_with(logits, stages, seed=0, **options)
    return meter.collectives, meter.bytes // logits.shape[0]


def calculated(sizes):
    """Each step as one rank runs it in PyTorch's fake process group, which sends nothing."""
    cells = {name: [] for name in STEPS}
    for size in sizes:
        dist.init_process_group("fake", rank=1, world_size=size, store=FakeStore())
        try:
            logits = torch.zeros(1, VOCAB, dtype=torch.bfloat16)
            mesh = init_device_mesh("cpu", (size,))
            logits = distribute_tensor(logits, mesh, [Shard(1)], src_data_rank=None)
            for name, (stages, options) in STEPS.items():
                cells[name].append(traffic(logits, stages, **options))
        finally:
            dist.destroy_process_group()
    return cells


def row(name, cells):
    texts = [f"{count}/{size:,}" for count, size in cells]
    return f"| {name} | {' | '.join(texts)} |"


if __name__ == "__main__":
    for name, cells in calculated([8, 64]).items():
        print(row(name, cells))
