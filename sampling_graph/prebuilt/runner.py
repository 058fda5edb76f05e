"""What `compile="background"`, `True` and `False` mean."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any, Literal, NamedTuple

import torch
from torch import Tensor

from sampling_graph import backends
from sampling_graph.compiling import compiled
from sampling_graph.pipeline import is_distributed
from sampling_graph.prebuilt import graphs
from sampling_graph.prebuilt.recipe import Program, Shape, as_tensor
from sampling_graph.stages.base import Stage
from sampling_graph.torch_internals import is_compiling_off, pytree

Mode = bool | Literal["background"]

MAX_TRACED = 32


class Runner:
    """Runs a function of logits by a prebuilt graph, through `torch.compile`, or eagerly.

    Attributes:
        waits: For a prebuilt graph that is not ready.
        may_trace: Whether `torch.compile` may start on a graph, which always makes the caller wait.
    """

    def __init__(self, compile: Mode) -> None:
        if isinstance(compile, str) and compile != "background":
            raise ValueError(f"compile must be 'background', True or False, but got {compile!r}.")
        self.compiles = self.may_trace = bool(compile)
        self.waits = self.compiles and compile != "background"
        self._traced: set[Hashable] = set()

    def __call__(self, function: Callable[..., Any], logits: Tensor, *args: Any) -> list[Tensor]:
        """The tensors that `function` returns.

        Each tensor among `args` has a row for each row of `logits`. Each int counts tokens.
        """
        leaves, structure = pytree.tree_flatten(args)
        forms = tuple([_form(each) for each in leaves])
        program = _Call(function, structure, forms)
        if self.prebuilds(logits) and all(x.numel() for x in leaves if isinstance(x, Tensor)):
            given = [as_tensor(x) if type(x) is int else x for x in leaves]
            tensors = [x.contiguous() for x in (logits, *given) if isinstance(x, Tensor)]
            if (outputs := self.prebuilt(program, tensors)) is not None:
                return outputs
        if self.traces(logits, program):
            return pytree.tree_leaves(compiled(function)(logits, *args))
        return pytree.tree_leaves(self.eagerly(function, logits, *args))

    def prebuilds(self, logits: Tensor) -> bool:
        if not self.compiles or torch.compiler.is_compiling() or is_compiling_off():
            return False
        is_plain = logits.shape[0] > 0 and not is_distributed(logits)
        return is_plain and backends.has_native(logits.device)

    def prebuilt(self, program: Program, tensors: list[Tensor]) -> list[Tensor] | None:
        """The outputs for these contiguous inputs, or None if there is no graph."""
        run = graphs.find(program, tensors, self.waits)
        return None if run is None else run(tensors)

    def traces(self, logits: Tensor, variant: Hashable) -> bool:
        """Whether `torch.compile` serves a call that no prebuilt graph has served."""
        if not self.compiles or len(logits) == 0 or is_compiling_off():
            return False
        if self.prebuilds(logits) and not self.waits:
            return False
        if (
            self.may_trace
            and len(self._traced) < MAX_TRACED
            and backends.can_compile(logits.device)
        ):
            self._traced.add(variant)
        return variant in self._traced

    def eagerly(self, function: Callable[..., Any], *args: Any) -> Any:
        if not self.compiles or is_compiling_off():
            return function(*args)
        with backends.native_if_loaded():
            return function(*args)


class _Call(NamedTuple):
    """A `Program` that calls `function`. It has the `_form` of each leaf of the arguments."""

    function: Callable[..., Any]
    structure: Any
    forms: tuple[tuple[str, Any], ...]

    def __call__(self, *tensors: Tensor) -> list[Tensor]:
        logits, given = tensors[0], iter(tensors[1:])
        leaves = [value if kind == "constant" else next(given) for kind, value in self.forms]
        for index, (kind, _) in enumerate(self.forms):
            if kind == "count":
                leaves[index] = torch.sym_min(leaves[index].shape[0], logits.shape[1])
        return pytree.tree_leaves(self.function(logits, *self.structure.unflatten(leaves)))

    def shapes(self, tensors: Sequence[Tensor]) -> list[Shape]:
        shapes: list[Shape] = [("batch", tensors[0].shape[1])]
        for index, (kind, axes) in enumerate(self.forms):
            if kind == "count":
                shapes.append((f"{index}", 0))
            elif kind == "tensor":
                shapes.append(("batch", *[f"{index}.{axis}" for axis in range(1, axes)]))
        return shapes

    def stages(self) -> list[object]:
        tree = self.structure.unflatten([None] * len(self.forms))
        leaves = pytree.tree_leaves(tree, is_leaf=lambda each: isinstance(each, Stage))
        return [type(each) for each in leaves if isinstance(each, Stage)]

    def __repr__(self) -> str:
        return f"{self.function.__module__}.{self.function.__name__}{self.structure}{self.forms}"


def _form(leaf: object) -> tuple[str, Any]:
    if isinstance(leaf, Tensor):
        return "tensor", leaf.ndim
    return ("count", None) if type(leaf) is int else ("constant", leaf)
