"""Our own call, built ahead by AOTInductor for these shapes, so that no Python runs inside it."""

import io
from collections.abc import Callable
from functools import partial
from typing import Any

import torch
from torch import Tensor

from sampling_graph.bench.cases import Case
from sampling_graph.torch_internals import private, pytree


def prepare(logits: Tensor, case: Case) -> Callable[[], Any]:
    call = case.call(logits, compiled=False)
    leaves, spec = pytree.tree_flatten((call.args, call.keywords))
    tensors = [leaf for leaf in leaves if isinstance(leaf, Tensor)]

    class Step(torch.nn.Module):
        def forward(self, *inputs: Tensor) -> list[Tensor]:
            given = iter(inputs)
            args, keywords = spec.unflatten(
                [next(given) if isinstance(leaf, Tensor) else leaf for leaf in leaves]
            )
            out = call.func(*args, **keywords)
            return [out.token_ids, out.valid, *(out.logprobs or ())]

    package = io.BytesIO()
    program = torch.export.export(Step(), tuple(tensors))
    private("torch._inductor:aoti_compile_and_package")(program, package_path=package)
    package.seek(0)
    return partial(private("torch._inductor:aoti_load_package")(package).loader.run, tensors)
