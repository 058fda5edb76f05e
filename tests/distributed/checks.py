"""What the tests run on each rank: DTensor calls, compared there with one device's result."""

import functools

import torch
import torch.distributed as dist
from torch.distributed.device_mesh import init_device_mesh
from torch.distributed.tensor import DTensor, Replicate, Shard, distribute_tensor

import sampling_graph as sg

PLACEMENTS = {"batch": Shard(0), "vocab": Shard(1), "copy": Replicate()}


@functools.cache
def mesh(*shape, device="cpu"):
    return init_device_mesh(device, shape or (dist.get_world_size(),))


def spread(tensor, axes):
    """`tensor` as a DTensor. `axes` names a placement, or two for a mesh of 2 by 2."""
    placements = [PLACEMENTS[axis] for axis in axes.split()]
    on = mesh(2, 2) if len(placements) == 2 else mesh(device=tensor.device.type)
    local = distribute_tensor(tensor, on, placements, src_data_rank=None).to_local()
    # A single row would keep the whole tensor's stride, and so get a graph of its own.
    local = local.clone(memory_format=torch.contiguous_format)
    return DTensor.from_local(local, on, placements, shape=tensor.shape, stride=tensor.stride())


def assert_same(out, expected):
    """Ids, ranks and kept sets are equal, and floats are close."""
    assert type(out.token_ids) is torch.Tensor
    torch.testing.assert_close(tuple(out), tuple(expected), rtol=1e-5, atol=1e-5)


def assert_as_on_one_device(logits, axes, stages, **options):
    options = {"seed": torch.arange(len(logits)), "position": 3, "return_kept": True} | options
    sharded = spread(logits.clone(), axes)
    before = sharded.to_local().clone()

    out = sg.sample_with(sharded, stages, **options)

    assert_same(out, sg.sample_with(logits, stages, **options))
    torch.testing.assert_close(sharded.to_local(), before, rtol=0, atol=0, equal_nan=True)
    return out
