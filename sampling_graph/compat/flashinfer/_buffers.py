"""The buffers that a caller owns."""

from torch import Tensor

from sampling_graph.arguments import on_device_of


def written(name: str, buffer: Tensor | None, result: Tensor) -> Tensor:
    """`buffer` with `result` in it, or `result` itself if there is no buffer."""
    if buffer is None:
        return result
    if not isinstance(buffer, Tensor):
        raise TypeError(f"{name} must be a tensor, but got {type(buffer).__name__}.")
    if buffer.dtype != result.dtype or buffer.shape != result.shape:
        raise ValueError(
            f"{name} must be {result.dtype} of shape {list(result.shape)}, but got "
            f"{buffer.dtype} of shape {list(buffer.shape)}."
        )
    on_device_of(name, buffer, result)
    return buffer.copy_(result)
