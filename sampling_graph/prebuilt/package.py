"""A graph as a file: a zip of its shared library, and of the list of operators that it calls."""

import tempfile
import zipfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

import torch
from torch import Tensor

from sampling_graph import backends
from sampling_graph.prebuilt.recipe import Recipe
from sampling_graph.torch_internals import private

Loaded = Callable[[list[Tensor]], list[Tensor]]

_OPTIONS = {
    # These spare test compiles and a precompiled header, which would serve only this one build.
    "cpp.vec_isa_ok": True,
    "aot_inductor.precompile_headers": False,
}


def export(recipe: Recipe) -> tuple[Any, tuple[Tensor, ...]]:
    """The exported program, and inputs for it."""
    names = sorted({size for shape in recipe.shapes for size in shape if isinstance(size, str)})
    # With named sizes, export refuses a graph that would be right for only some of their values.
    axes = {name: torch.export.Dim(f"size_{index}") for index, name in enumerate(names)}
    example = tuple(
        torch.zeros([32 + names.index(x) if isinstance(x, str) else x for x in shape], dtype=dtype)
        for dtype, shape in zip(recipe.dtypes, recipe.shapes, strict=True)
    )
    shapes = tuple({i: axes[x] for i, x in enumerate(each) if x in axes} for each in recipe.shapes)

    class Module(torch.nn.Module):
        def forward(self, *tensors: Tensor) -> Any:
            return [each.contiguous() for each in recipe.program(*tensors)]

    with backends.native_if_loaded():
        exported = torch.export.export(Module(), example, dynamic_shapes=(shapes,), strict=False)
    return exported, example


def build(recipe: Recipe, path: Path) -> None:
    """Write the package, and run it once, so that a graph that crashes does so in this process."""
    exported, example = export(recipe)
    logits = next(node for node in exported.graph.nodes if node.target == "tensors_0")
    guards = logits.meta["val"].fake_mode.shape_env.guards
    exported_guards, aot_compile = len(guards), private("torch._inductor:aot_compile")
    library = Path(aot_compile(exported.module(), example, options=dict(_OPTIONS)))
    # A package checks no guard when it runs.
    if len(guards) > exported_guards:
        raise RuntimeError(f"Inductor's code would be right only if {guards[-1].expr}.")
    with zipfile.ZipFile(path, "w") as archive:
        for file in (library, library.with_suffix(".json")):
            archive.write(file, f"graph{file.suffix}")
    load(path)(list(example))


def load(path: Path) -> Loaded:
    """This imports no part of the compiler, and leaves no file behind."""
    with tempfile.TemporaryDirectory() as folder, zipfile.ZipFile(path) as archive:
        archive.extractall(folder)
        return private("torch._C:_aoti.AOTIModelContainerRunnerCpu")(f"{folder}/graph.so", 1).run
