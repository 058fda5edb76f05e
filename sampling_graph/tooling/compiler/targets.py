"""The two machines that every dump is compiled for, whichever machine makes it.

Inductor asks the hardware and the driver as it goes, through private names that are patched here.
"""

import contextlib
import importlib.util
from collections.abc import Iterator
from typing import Any
from unittest import mock

import torch
from torch._inductor import config, cpu_vec_isa
from torch._inductor.graph import GraphLowering
from torch._inductor.runtime.hints import DeviceProperties

from sampling_graph.tooling.compiler.attention import fused_attention
from sampling_graph.tooling.compiler.autograd import StreamlessEngine
from sampling_graph.tooling.compiler.h100 import driver
from sampling_graph.tooling.compiler.moving import moved_to
from sampling_graph.tooling.errors import InputError

_WRAPPER = "torch._inductor.codegen.wrapper.PythonWrapperCodegen"


@contextlib.contextmanager
def target(device: str) -> Iterator[None]:
    """Compile for one AVX2 core, and for an H100 if `device` is `cuda`."""
    with contextlib.ExitStack() as stack:
        for patch in [*moved_to(device), *_avx2(), *(_h100() if device == "cuda" else [])]:
            stack.enter_context(patch)
        DeviceProperties.create.cache_clear()
        stack.callback(DeviceProperties.create.cache_clear)
        yield


def _avx2() -> list[Any]:
    return [
        mock.patch.object(torch.backends.cpu, "get_cpu_capability", return_value="AVX2"),
        mock.patch.object(cpu_vec_isa, "valid_vec_isa_list", return_value=[cpu_vec_isa.VecAVX2()]),
        # Inductor would otherwise build a program to try the instruction set.
        mock.patch.object(cpu_vec_isa.VecISA, "__bool__", return_value=True),
        config.patch({"cpp.simdlen": 256, "cpp.threads": 1, "cpp.dynamic_threads": False}),
    ]


def _h100() -> list[Any]:
    if not torch.backends.cuda.is_built() or importlib.util.find_spec("triton") is None:
        raise InputError(
            f"device 'cuda' needs Triton and a CUDA build of PyTorch, though no GPU, but this is "
            f"torch {torch.__version__}. Install them, or choose the device 'cpu' alone."
        )
    return [
        *driver(),
        mock.patch("torch._inductor.scheduler.has_triton", return_value=True),
        mock.patch("torch.utils._triton.triton_hash_with_backend", return_value="H100"),
        # In torch 2.16, the kernels would be functions of the module, not sources of their own.
        mock.patch(f"{_WRAPPER}.defines_triton_kernels_as_code", return_value=False, create=True),
        # Folding computes the constants on the device.
        config.patch(joint_graph_constant_folding=False),
        # Padding a matrix product is decided by timing it.
        config.patch(shape_padding=False),
        # The tracer would compute `torch.tensor(0.0, device="cuda")` for real.
        mock.patch("torch.fx.experimental.proxy_tensor.CONSTANT_NUMEL_LIMIT", -1),
        # Inductor would copy a larger constant to the device.
        mock.patch.object(GraphLowering, "constant_name", lambda self, name, device_override: name),
        mock.patch.object(torch.autograd.Variable, "_execution_engine", StreamlessEngine()),
        fused_attention(),
    ]
