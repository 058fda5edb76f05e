"""The tensors of a call of a `Sampler`, checked."""

from collections.abc import Mapping
from typing import Any

import torch
from torch import Tensor

from sampling_graph.arguments import check_bitmask, check_logits
from sampling_graph.axes import Axes
from sampling_graph.head.logits import HeadLogits
from sampling_graph.pipeline import plain
from sampling_graph.requests.pool import RequestPool
from sampling_graph.stages.parameters import Bitmask


def stand_in(logits: Any) -> Any:
    """For the checks, a head's logits are a tensor of their shape that takes no memory."""
    if not isinstance(logits, HeadLogits):
        return logits
    return torch.empty((), dtype=logits.dtype, device=logits.device).expand(logits.shape)


def checked_logits(pool: RequestPool, name: str, logits: Any, rows: int) -> Tensor:
    vocab, device = pool.limits.vocab_size, pool.tables.device
    logits = check_logits(name, logits)
    if logits.shape[0] != rows or logits.shape[1] < vocab:
        raise ValueError(
            f"{name} must have a row for each of the {rows} request_ids and at least "
            f"vocab_size, {vocab}, columns, but has shape {list(logits.shape)}."
        )
    if logits.device != device:
        raise ValueError(
            f"{name} must be on the Sampler's device, {device}, but is on {logits.device}."
        )
    return logits


def flat_inputs(axes: Axes, bitmask: Any, unconditional: Any) -> tuple[Tensor, Any, Any]:
    """The logits and these two, with a row for each head."""
    others = axes.flat("bitmask", bitmask, 1), axes.flat("unconditional_logits", unconditional, 1)
    return axes.rows(), *others


def check_guidance(has_guidance: bool, inputs: Mapping[str, Tensor]) -> None:
    if has_guidance and "unconditional_logits" not in inputs:
        raise ValueError("unconditional_logits is None, but a request has a guidance_scale.")


def other_inputs(
    pool: RequestPool, logits: Tensor, bitmask: Tensor | None, unconditional: Tensor | None
) -> dict[str, Tensor]:
    """Those that are given, by name."""
    inputs, vocab = {}, pool.limits.vocab_size
    if bitmask is not None:
        check_bitmask("bitmask", bitmask)
        if "grammar" not in (names := [step.name for step in pool.limits.order]):
            raise ValueError(f"bitmask needs the step 'grammar', but the order is {names}.")
        inputs["bitmask"] = Bitmask("bitmask").resolve(plain(bitmask), logits, vocab)
    if unconditional is not None:
        unconditional = checked_logits(
            pool, "unconditional_logits", plain(unconditional), len(logits)
        )
        inputs["unconditional_logits"] = unconditional[:, :vocab]
    return inputs
