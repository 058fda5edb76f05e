"""A model's output layer, of which the sampler reads only the rows that can matter."""

from functools import cache
from typing import Any, Self
from weakref import WeakSet

import torch
import torch.nn.functional as F
from torch import Tensor
from torch.optim.optimizer import register_optimizer_step_post_hook

from sampling_graph.arguments import on_device_of, shape_of
from sampling_graph.head.logits import HeadLogits
from sampling_graph.head.meaning import check_head, finished, linear_of, parts_of
from sampling_graph.head.screen import MAX_WIDTH, Screen
from sampling_graph.kernels.cpp import library
from sampling_graph.program import calls
from sampling_graph.torch_internals import version_of
from sampling_graph.transfer import is_host

# With more hidden states at once, or fewer weights, the full head is about as fast.
MAX_ROWS = {torch.float32: 8, torch.bfloat16: 3, torch.float16: 3}
MIN_WEIGHTS = 2**22
_EXAMPLES, _WITNESSES = 24, 16


class Head:
    """`softcap * tanh(scale * linear(hidden, weight, bias) / softcap)`, for sampling.

    Args:
        weight: [vocab, width], as in `nn.Linear`. It is not copied.
        bias: [vocab].
        scale: What the logits are multiplied by.
        softcap: The cap, or None for none.
        examples: Some hidden states, [..., width], which make it faster and change no token.
            Without them, its first 24 take the full head and serve as examples.

    Attributes:
        rows_sampled: How many hidden states it has been called on.
        rows_read: How many rows of the weight it has read for them.

    Its 6-bit copy takes under half the memory of a bfloat16 weight, from a width of 384.

    Penalties, DRY, biases, bans, grammars and a temperature may come before the first filter.
    Besides the cases in docs/reference.md, every logit is computed for:

    - `RepetitionAware`; and `MinTokens` or `ThinkingBudget` with a cut and then a ban after it.
    - A row that keeps more than 512 tokens, is invalid, or is not settled in 24 rounds.
    - Hidden states with more axes, a `Sampler` with `heads`, a compiled graph, and `trace`.
    - A weight of under 2^22 numbers, autocast, and a reduced float32 precision.

    Torch does not record a write through `.data`, or to a tensor made in inference mode. Those are
    noticed only if they touch one of 16 rows that each call compares, or push a logit past its
    bound, so call `refresh` after one. Make a new `Head` if you replace the parameter itself.
    """

    def __init__(
        self,
        weight: Tensor,
        bias: Tensor | None = None,
        *,
        scale: float = 1.0,
        softcap: float | None = None,
        examples: Tensor | None = None,
    ) -> None:
        check_head(weight, bias, scale, softcap)
        self.weight, self.bias, self.scale, self.softcap = weight, bias, scale, softcap
        self.rows_sampled = self.rows_read = 0
        self.refresh()
        if examples is not None:
            rows = self._checked("examples", examples).reshape(-1, weight.shape[1])
            if self._could_pay():
                self._build(rows[:: max(len(rows) // 1024, 1)])

    @classmethod
    def of(cls, model: Any, *, examples: Tensor | None = None) -> Self:
        """The head of a transformers model. It refuses one that does more, as with a LoRA."""
        weight, bias, scale, softcap = parts_of(model)
        return cls(weight, bias, scale=scale, softcap=softcap, examples=examples)

    def layer_in(self, model: Any) -> torch.nn.Linear:
        """The layer of a transformers model that it stands for. It refuses any other model."""
        linear = linear_of(model)
        for name in ("weight", "bias"):
            if _address(getattr(self, name)) != _address(getattr(linear, name)):
                raise ValueError(
                    f"head must have the {name} of this {type(model).__name__}, but has another. "
                    "Make it with sg.Head.of(model), once the model has its device and dtype."
                )
        return linear

    def __call__(self, hidden: Tensor) -> Any:
        """The logits of [..., width], not yet computed. In a compiled graph, a plain tensor.

        The result has `shape`, indexing and `full()`. It reads the weight when you sample from it,
        and gives no gradient.
        """
        # A copy, since the caller may use its buffer again before it samples.
        hidden = self._checked("hidden", hidden).to(self.weight.dtype, copy=True)
        if torch.compiler.is_compiling():
            return self._linear(hidden, self.weight, self.bias)
        self.rows_sampled += hidden.shape[:-1].numel()
        return HeadLogits(self, hidden)

    def refresh(self) -> None:
        """Forget the small copy of the weight. It is made again after the next 24 hidden states."""
        self._screen: Screen | None = None
        self._examples: list[Tensor] = []

    @torch.no_grad()
    def _exact(self, hidden: Tensor, token_ids: Tensor | None = None) -> Tensor:
        weight, bias = self.weight, self.bias
        if token_ids is not None:
            weight, bias = (
                weight.index_select(0, token_ids),
                bias if bias is None else bias[token_ids],
            )
        self.rows_read += len(weight)
        return self._linear(hidden, weight, bias)

    def _linear(self, hidden: Tensor, weight: Tensor, bias: Tensor | None) -> Tensor:
        bias = bias if bias is None else bias.to(weight.dtype)
        return finished(F.linear(hidden, weight, bias), self.scale, self.softcap)

    @torch.no_grad()
    def _upper_bounds(self, hidden: Tensor) -> Tensor | None:
        """Upper bounds on `_exact(hidden)`, or None if the caller should compute that instead."""
        is_few = 0 < hidden.shape[0] <= MAX_ROWS.get(hidden.dtype, 0)
        if not (is_few and calls.serves(hidden) and self._could_pay()):
            return None
        if self._screen is not None and self._has_changed():
            self.refresh()
        if self._screen is None:
            self._examples += hidden.unbind()
            if len(self._examples) >= _EXAMPLES:
                self._build(torch.stack(self._examples))
            return None
        dtype = self.weight.dtype
        if (sums := self._screen.upper_bounds(hidden, torch.finfo(dtype).max)) is None:
            return None
        # Rounding, the scale and the cap are monotone, so a bound stays a bound through them.
        upper = sums.to(dtype)
        if self.bias is not None:
            # A matrix product may add its bias before it rounds, or after.
            bias = self.bias.to(dtype)
            slack = bias.float().abs().nan_to_num(posinf=0) * (hidden.shape[1] * 2.0**-23)
            upper = torch.maximum(upper + bias, (sums + slack + bias).to(dtype))
        return finished(upper, self.scale, self.softcap)

    def _could_pay(self) -> bool:
        """Whether screening is faster here, and sound: the bound assumes float32 accumulation."""
        weight = self.weight
        precision = torch.backends.mkldnn.matmul.fp32_precision  # type: ignore[attr-defined]
        is_float32 = precision in ("none", "ieee")
        is_float32 &= weight.dtype in MAX_ROWS and not torch.is_autocast_enabled("cpu")
        is_large = weight.numel() >= MIN_WEIGHTS and weight.shape[1] <= MAX_WIDTH
        return is_float32 and is_large and is_host(weight.device) and library.screens_fast()

    @torch.no_grad()
    def _build(self, examples: Tensor) -> None:
        if self.weight.requires_grad:
            _trained_heads().add(self)
        self._identity, self._witnesses = self._identify(), self._some_rows().clone()
        self._screen, self._examples = Screen(self.weight.detach(), examples), []

    def _has_changed(self) -> bool:
        """A write through `.data` leaves the version as it was, so some rows are compared too."""
        return self._identify() != self._identity or not self._some_rows().equal(self._witnesses)

    def _identify(self) -> tuple[Any, ...]:
        weight = self.weight
        return weight.data_ptr(), weight.dtype, weight.shape, weight.stride(), version_of(weight)

    def _some_rows(self) -> Tensor:
        # As integers, so that NaN equals itself.
        rows = self.weight.detach()[:: max(len(self.weight) // _WITNESSES, 1)]
        return rows.view(torch.int32 if rows.dtype == torch.float32 else torch.int16)

    def _checked(self, name: str, hidden: Tensor) -> Tensor:
        if not isinstance(hidden, Tensor) or not hidden.is_floating_point():
            found = getattr(hidden, "dtype", type(hidden).__name__)
            raise TypeError(f"{name} must be a tensor of floats, but got {found}.")
        if hidden.ndim == 0 or hidden.shape[-1] != self.weight.shape[1]:
            raise ValueError(
                f"{name} must have shape [..., {self.weight.shape[1]}], as the weight has that "
                f"width, but got {shape_of(hidden)}."
            )
        return on_device_of(name, hidden, self.weight)


@cache
def _trained_heads() -> WeakSet[Head]:
    """Heads to refresh after an optimiser's step. A fused one does not bump tensor versions."""
    heads: WeakSet[Head] = WeakSet()

    def after_step(optimiser: torch.optim.Optimizer, *_: Any) -> None:
        for head in list(heads):
            if any(x is head.weight for group in optimiser.param_groups for x in group["params"]):
                head.refresh()

    register_optimizer_step_post_hook(after_step)
    return heads


def _address(tensor: Tensor | None) -> int | None:
    return None if tensor is None else tensor.data_ptr()
