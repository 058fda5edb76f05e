"""What a graph is built from."""

from collections.abc import Sequence
from functools import cache as once
from pathlib import Path
from typing import NamedTuple, Protocol, Self

import torch
from torch import Tensor

from sampling_graph import cache

# A fixed size, or the name of one that may change from call to call.
Shape = tuple[int | str, ...]

_PACKAGE = Path(__file__).parents[1]


class Program(Protocol):
    """A function of tensors alone, the first of which is the logits. Its `repr` identifies it."""

    def __call__(self, *tensors: Tensor) -> Sequence[Tensor]:
        """It may overwrite its inputs."""

    def shapes(self, tensors: Sequence[Tensor]) -> Sequence[Shape]:
        """Of these inputs. But for the width of the logits, they follow from the program."""

    def stages(self) -> Sequence[object]:
        """The classes, instances and functions that it runs as stages."""


class Recipe(NamedTuple):
    program: Program
    dtypes: tuple[torch.dtype, ...]
    shapes: tuple[Shape, ...]

    @classmethod
    def of(cls, program: Program, tensors: Sequence[Tensor]) -> Self:
        return cls(program, tuple(x.dtype for x in tensors), tuple(program.shapes(tensors)))

    @property
    def can_build(self) -> bool:
        """An instance or a function may hold values that change, which a graph would freeze."""
        return all(isinstance(each, type) for each in self.program.stages())

    def cache_key(self) -> str | None:
        """None with a user's own stage, since no key could cover all the code that it calls."""
        if any(not each.__module__.startswith("sampling_graph.") for each in self.program.stages()):
            return None
        return cache.key(repr(self).encode(), source_key().encode())


@once
def source_key() -> str:
    paths = sorted(path for path in _PACKAGE.rglob("*") if path.suffix in (".py", ".h", ".cpp"))
    return cache.key(*[path.read_bytes() for path in paths])


def as_tensor(size: int) -> Tensor:
    """An empty tensor that carries `size` into a graph, which takes nothing but tensors."""
    return torch.empty(size, 0, dtype=torch.uint8, device="cpu")
