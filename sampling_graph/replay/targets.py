"""Checks and normalises the arguments that `score` and `score_hidden` share."""

from typing import Any, NamedTuple, Self

import torch
import torch.nn.functional as F
from torch import Tensor

from sampling_graph.arguments import check_integer, check_real, on_device_of
from sampling_graph.kept import KeptIds
from sampling_graph.numerics.token_sets import is_token
from sampling_graph.stages.shaping import is_greedy


class Scores(NamedTuple):
    """Both have the shape of the token ids, and are 0 at padding.

    Attributes:
        logprobs: Within the kept set. `-inf` for a token outside it.
        entropy: Of the whole vocabulary at the same temperature. None unless asked for.
    """

    logprobs: Tensor
    entropy: Tensor | None


class Targets(NamedTuple):
    """Each tensor has the leading axes of the token ids, and one more.

    Attributes:
        token_ids: i64[..., 1], with 0 at padding.
        is_real: bool[..., 1]. False at padding, and where nothing was kept.
        scale: [..., 1], the inverse temperature.
        ids: i64[..., n], padded with -1, or None.
        bitmask: i32[..., words], or None. With `ids`, it is used only for rows that overflow.
        overflows: bool[..., 1], or None if no row can.
    """

    token_ids: Tensor
    is_real: Tensor
    scale: Tensor
    ids: Tensor | None
    bitmask: Tensor | None
    overflows: Tensor | None

    @classmethod
    def of(cls, like: Tensor, vocab: int, token_ids: Tensor, temperature: Any, kept: Any) -> Self:
        """`like` is the logits or the hidden states. It gives the leading axes and the device."""
        shape = like.shape[:-1]
        token_ids = _integers("token_ids", token_ids, like, has_axis=False).long()[..., None]
        is_real, ids, bitmask, overflows = is_token(token_ids, vocab), None, None, None
        if isinstance(kept, KeptIds):
            counts = _integers("kept.counts", kept.counts, like, has_axis=False)[..., None]
            ids, bitmask, overflows = kept.ids, kept.bitmask, counts > kept.ids.shape[-1]
            if not torch.compiler.is_compiling():
                kept._replace(counts=kept.counts * is_real[..., 0]).require_complete()
        elif kept is not None:
            words = _integers("kept", kept, like).shape[-1]
            is_bitmask = kept.dtype == torch.int32 and words == (vocab + 31) // 32
            if not torch.compiler.is_compiling():
                _check_reading(kept[is_real[..., 0]], vocab, is_bitmask)
            ids, bitmask = (None, kept) if is_bitmask else (kept, None)
        if bitmask is not None:
            is_real = is_real & _integers("kept", bitmask, like).any(dim=-1, keepdim=True)
        if ids is not None:
            ids = _integers("kept", ids, like).long()
            ids = ids.where(is_token(ids, vocab) & is_real, -1)
            is_real = (ids >= 0).any(dim=-1, keepdim=True)
        scale = _scale(temperature, like).expand(shape)[..., None]
        return cls(token_ids * is_real, is_real, scale, ids, bitmask, overflows)

    def masked(self, logits: Tensor, first_id: int = 0) -> Tensor:
        """The logits of the tokens from `first_id` on, with `-inf` outside the bitmask."""
        if self.bitmask is None:
            return logits
        ids = torch.arange(first_id, first_id + logits.shape[-1], device=logits.device)
        words = F.pad(self.bitmask, (0, 1))[..., (ids // 32).clamp(max=self.bitmask.shape[-1])]
        return logits.masked_fill((words >> (ids % 32).int()) & 1 == 0, -torch.inf)

    def scores(self, logprobs: Tensor, entropy: Tensor | None) -> Scores:
        """Drop the last axis. An overflow with no bitmask gives NaN, as a graph cannot raise."""
        if self.overflows is not None and self.bitmask is None:
            logprobs = logprobs.masked_fill(self.overflows, torch.nan)
        return Scores(
            logprobs.where(self.is_real, 0)[..., 0],
            None if entropy is None else entropy.where(self.is_real, 0)[..., 0],
        )


def check_floats(name: str, value: object, axes: str, least: int, most: int = 64) -> None:
    if not isinstance(value, Tensor) or not value.is_floating_point():
        found = value.dtype if isinstance(value, Tensor) else type(value).__name__
        raise TypeError(f"{name} must be a tensor of floats, but got {found}.")
    if not least <= value.ndim <= most or value.shape[-1] == 0:
        raise ValueError(f"{name} must have shape [{axes}], but got {list(value.shape)}.")


def widened(values: Tensor) -> Tensor:
    return values.to(torch.promote_types(values.dtype, torch.float32))


def _integers(name: str, value: Any, like: Tensor, has_axis: bool = True) -> Tensor:
    if not isinstance(value, Tensor):
        raise TypeError(f"{name} must be a tensor, but got {type(value).__name__}.")
    check_integer(name, value)
    leading, shape = list(like.shape[:-1]), list(value.shape)
    if (shape[:-1] if has_axis else shape) != leading or (has_axis and shape[-1:] in ([], [0])):
        wanted = ", ".join([f"{size}" for size in leading] + ["n"] * has_axis)
        raise ValueError(f"{name} must have shape [{wanted}], but got {shape}.")
    return on_device_of(name, value, like)


def _check_reading(rows: Tensor, vocab: int, is_bitmask: bool) -> None:
    """Dtype and width decide whether `kept` is ids or a bitmask. Raise if its values disagree."""
    # A bitmask almost always has a word that is no valid id, or several words that are 0.
    could_be_ids = ((rows >= -1) & (rows < vocab)).all() and ((rows == 0).sum(dim=1) <= 1).all()
    words = (vocab + 31) // 32
    if not is_bitmask and not could_be_ids:
        raise ValueError(
            f"kept must be distinct ids below {vocab} padded with -1, or an int32 bitmask of "
            f"{words} words, but is {rows.dtype} of width {rows.shape[1]} with other values. For a "
            "padded head, pad the bitmask with zeros."
        )
    if is_bitmask and could_be_ids and words >= 8 and len(rows) > 0 and (rows[:, 0] >= 0).all():
        raise ValueError(
            f"kept must be a bitmask, being int32 of width {words}, but its values are those of "
            "ids. Pass the KeptIds itself, or the ids as int64."
        )


def _scale(temperature: Any, like: Tensor) -> Tensor:
    """As in `Temperature`, a greedy row is not scaled."""
    check_real("temperature", temperature, low=0)
    one = widened(like.new_ones(()))
    if isinstance(temperature, Tensor):
        on_device_of("temperature", temperature, like)
        leading, shape = list(like.shape[:-1]), list(temperature.shape)
        pairs = zip(shape, leading, strict=False)
        if len(shape) > len(leading) or any(own != wanted and own != 1 for own, wanted in pairs):
            raise ValueError(
                f"temperature must have the first axes of token_ids, {leading}, but got {shape}."
            )
        temperature = temperature.reshape(shape + [1] * (len(leading) - len(shape))).to(one.dtype)
    temperature = one * temperature
    return 1 / temperature.masked_fill(is_greedy(temperature), 1)
