"""The buffers that a caller owns."""

from torch import Tensor

from sampling_graph.compat._checks import check_tensor


def written(name: str, buffer: Tensor | None, result: Tensor) -> Tensor:
    """`buffer` with `result` in it, or `result` itself if there is no buffer."""
    if buffer is None:
        return result
    check_tensor(name, buffer, result)
    if buffer.dtype != result.dtype or buffer.shape != result.shape:
        raise ValueError(
            f"{name} must be {result.dtype} of shape {list(result.shape)}, but got "
            f"{buffer.dtype} of shape {list(buffer.shape)}."
        )
    return buffer.copy_(result)
