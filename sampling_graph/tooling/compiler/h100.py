"""Answers the questions that PyTorch and a model put to the CUDA driver, as an H100 would.

The public functions of `torch.cuda` stay in place, since Dynamo knows them by identity and folds
their results into constants. Only the private functions beneath them are replaced.
"""

# ruff: noqa: PT008  # Dynamo can trace a lambda, but not a mock.

import contextlib
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any
from unittest import mock

import torch
from torch._dynamo import device_interface, trace_rules, utils


@dataclass(frozen=True)
class Properties:
    """Every field of `torch.cuda.get_device_properties`, for the SXM card. Clocks are in kHz."""

    name: str = "NVIDIA H100"
    gcnArchName: str = "NVIDIA H100"
    uuid: str = "00000000-0000-0000-0000-000000000000"
    major: int = 9
    minor: int = 0
    multi_processor_count: int = 132
    regs_per_multiprocessor: int = 65536
    max_threads_per_multi_processor: int = 2048
    max_threads_per_block: int = 1024
    warp_size: int = 32
    shared_memory_per_block: int = 48 * 2**10
    shared_memory_per_block_optin: int = 227 * 2**10
    shared_memory_per_multiprocessor: int = 228 * 2**10
    L2_cache_size: int = 50 * 2**20
    total_memory: int = 80 * 2**30
    clock_rate: int = 1_980_000
    memory_clock_rate: int = 2_619_000
    memory_bus_width: int = 5120
    is_integrated: int = 0
    is_multi_gpu_board: int = 0
    pci_bus_id: int = 0
    pci_device_id: int = 0
    pci_domain_id: int = 0


H100 = Properties()


def driver() -> list[Any]:
    """The patches under which `cuda:0` is an H100."""
    # Dynamo lists torch's functions once for the process, and must list the real ones.
    trace_rules.get_torch_obj_rule_map()
    has_driver = torch.cuda.is_available()
    if has_driver:
        torch.cuda.init()  # It defines `_get_device_properties`, and would undo the patch.
    return [
        mock.patch("torch.cuda._get_device_properties", lambda index: H100, create=True),
        mock.patch.dict(device_interface.caching_worker_device_properties, cuda=[H100]),
        mock.patch.object(device_interface.CudaInterface, "is_bf16_supported", staticmethod(_yes)),
        _as_constants(Properties),
        *([] if has_driver else _no_driver()),
    ]


def _no_driver() -> list[Any]:
    """What `x.cuda()`, `torch.autocast` and `torch.cuda.current_device()` need."""
    return [
        mock.patch("torch.cuda._lazy_init", lambda: None),
        mock.patch("torch.cuda._cached_device_count", 1),
        # `is_available` would otherwise go by that count, if PYTORCH_NVML_BASED_CUDA_CHECK is set.
        mock.patch("torch.cuda._nvml_based_avail", lambda: False),
        mock.patch("torch.cuda.is_bf16_supported", _yes),
        mock.patch("torch.cuda.amp.common.amp_definitely_not_available", lambda: False),
        mock.patch("torch._C._cuda_getDevice", lambda: 0),
        mock.patch("torch._utils._get_current_device_index", lambda: 0),
    ]


def _yes(including_emulation: bool = True) -> bool:
    return True


@contextlib.contextmanager
def _as_constants(kind: type) -> Iterator[None]:
    """Dynamo takes the real properties for a constant, by their exact type."""
    utils.common_constant_types.add(kind)
    try:
        yield
    finally:
        utils.common_constant_types.discard(kind)
