"""Logits of [batch, ..., vocab], as for codebooks or positions. They are sampled as flat rows."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple, Self

import torch
from torch import Tensor

from sampling_graph.arguments import check_integer, check_list, on_device_of, shape_of
from sampling_graph.numerics import noise


def has_more_axes(logits: object) -> bool:
    return isinstance(logits, Tensor) and logits.ndim > 2


class Axes(NamedTuple):
    """Those of `logits` before the vocabulary. A parameter has the first of them, or none."""

    logits: Tensor
    sizes: tuple[int, ...]

    @classmethod
    def of(cls, logits: Tensor) -> Self:
        return cls(logits, tuple(logits.shape[:-1]))

    def rows(self) -> Tensor:
        return self.logits.flatten(0, -2)

    def flat(self, name: str, value: Any, own_axes: int = 0) -> Any:
        """`value` for the flat rows. One row's value has `own_axes`, as a list has one."""
        if not isinstance(value, Tensor) or value.ndim <= own_axes:
            return value
        first, own = value.shape[: value.ndim - own_axes], value.shape[value.ndim - own_axes :]
        is_wrong = [size != wanted and size != 1 for size, wanted in zip(first, self.sizes)]  # noqa: B905
        if len(first) > len(self.sizes) or any(is_wrong):
            raise ValueError(
                f"{name} must start with the first axes of the logits, {shape_of(self.logits)}, "
                f"but has shape {shape_of(value)}."
            )
        spread = value.reshape(*first, *[1] * (len(self.sizes) - len(first)), *own)
        return spread.expand(*self.sizes, *own).flatten(0, len(self.sizes) - 1)

    def stages(self, stages: Sequence[Any]) -> list[Any]:
        def flat(parameter: Any, value: Any) -> Any:
            if isinstance(value, list | tuple):
                value = parameter.per_row(value, self.logits)
            return self.flat(parameter.name, value, parameter.axes)

        check_list("stages", stages)
        for stage in [each for each in stages if getattr(each, "_role", None) == "draw"]:
            self._check_own_noise(stage)
        is_stage = [hasattr(type(each), "declared") for each in stages]
        return [x.with_values(flat) if is_stage[i] else x for i, x in enumerate(stages)]

    def noise(self, seed: int | Tensor | None, position: int | Tensor | None) -> dict[str, Any]:
        """The rows of one request that share a seed each get a seed of their own from it."""
        if seed is not None:
            check_integer("seed", seed)
            if isinstance(seed, Tensor):
                on_device_of("seed", seed, self.logits)
            # The later axes along which the seed does not vary.
            given = [*getattr(seed, "shape", ()), *[1] * len(self.sizes)]
            shared = [1] + [n if given[i] == 1 else 1 for i, n in enumerate(self.sizes) if i > 0]
            index = torch.arange(math.prod(shared), device=self.logits.device).view(shared)
            seed = noise.seed_offsets(self.flat("seed", index)) ^ self.flat("seed", seed)
        return {"seed": seed, "position": self.flat("position", position)}

    def _check_own_noise(self, watermark: Any) -> None:
        """A watermark's noise depends only on its key and history, so rows must differ in one."""
        varies = [size == 1 for size in self.sizes]
        for value, own_axes in ((watermark.key, 0), (watermark.history, 1)):
            shape = value.shape[: value.ndim - own_axes] if isinstance(value, Tensor) else ()
            varies = [x or (i < len(shape) and shape[i] != 1) for i, x in enumerate(varies)]
        if not all(varies[1:]):
            raise ValueError(
                "A Watermark's key or history must have every leading axis of the logits, "
                f"{shape_of(self.logits)}, or the rows of a request would share its noise."
            )

    def shaped(self, result: Any) -> Any:
        """`result` with its leading axes restored.

        It walks the result by hand, since a pytree would take longer than a small step does.
        """
        if isinstance(result, Tensor):
            return result.view(*self.sizes, *result.shape[1:])
        parts = [each if each is None else self.shaped(each) for each in result]
        return tuple(parts) if type(result) is tuple else type(result)(*parts)
