"""The draw that a secret key decides, so that whoever has the key can recognise the text."""

from dataclasses import KW_ONLY, dataclass, field
from types import SimpleNamespace
from typing import Annotated, Any

import torch
from torch import Tensor

from sampling_graph.arguments import Table, check_count, check_integer
from sampling_graph.core.candidates import Candidates, Tokens
from sampling_graph.core.history import History, repeat_lengths
from sampling_graph.numerics.schemes import SCHEMES
from sampling_graph.numerics.token_sets import resized
from sampling_graph.stages.base import Stage
from sampling_graph.stages.parameters import Flag, Generated, HistoryOf, Parameter
from sampling_graph.torch_internals import constant, is_literal

# How many of the latest positions are searched for an earlier use of a context, as in vLLM.
LOOKBACK = 8192

# Dynamo writes a number into the text of a graph, where dumps and caches would show it. A tensor
# that it finds here becomes an input of the graph instead.
_KEYS = SimpleNamespace()


class Secret(Parameter):
    """64 bits, which no message and no graph may show. `narrow` gets i64[batch, 1]."""

    def check(self, value: object) -> None:
        if isinstance(value, Tensor):
            check_integer(self.name, value)
        else:
            checked_key(value)

    def per_row(self, value: Any, logits: Tensor) -> Tensor:
        if not isinstance(value, Tensor) and is_literal(value):
            return super().per_row(1, logits) * getattr(_KEYS, _store(value))
        return super().per_row(value, logits)


@dataclass(frozen=True)
class Watermark(Stage):
    """Draw with noise that follows from `key` and the latest tokens, as vLLM and SGLang do.

        token = argmax(logits[i] - ln(-ln(u[i]))),  u[i] = hash(key, context, i) in (0, 1)

    Over keys, the token follows the distribution that the earlier stages leave. It must be the last
    stage, and logprobs and kept sets describe the row as it was before it. A greedy row is drawn as
    usual. So is a row whose context is incomplete, or has occurred before in the output.

    Attributes:
        history: The tokens so far. Pass None to `Sampler(watermark=...)`, which has its own.
        key: 64 bits, signed or not. SGLang writes its keys in hexadecimal.
        scheme: "vllm" takes its context from the output alone, and "sglang" from the prompt too.
        generated: How many tokens at the end of `history` are output. By default, all.
        context_width: How many tokens a context has.
        enabled: Whether to mark the row.
    """

    history: Annotated[Table | None, HistoryOf()]
    key: Annotated[int | Tensor, Secret()] = field(repr=False)
    _: KW_ONLY
    scheme: str = "vllm"
    generated: Annotated[int | Tensor | None, Generated()] = None
    context_width: int = 4
    enabled: Annotated[bool | Tensor, Flag(request="watermark")] = True

    step = "gumbel-watermark"  # No class of a user's gets this name by default.
    _role = "draw"

    def __post_init__(self) -> None:
        check_scheme(self.scheme, self.context_width)
        for name, parameter in type(self).declared:
            if (value := getattr(self, name)) is not None or name in ("key", "enabled"):
                parameter.check(value)
        if not isinstance(self.key, Tensor) and self.key >= 2**63:
            object.__setattr__(self, "key", checked_key(self.key))

    def narrow(
        self,
        candidates: Candidates,
        history: History | None,
        key: Tensor,
        generated: Tensor | None,
        enabled: Tensor,
    ) -> Candidates:
        if history is None:
            raise ValueError("history must be the tokens so far, but got None.")
        scheme, width = SCHEMES[self.scheme], self.context_width
        reach = torch.full_like(key, LOOKBACK + width)
        if generated is not None:
            reach = reach.minimum(generated + width * scheme.reads_prompt)
        tokens = history.recent(reach)
        latest = resized(tokens, width, -1)
        context = [latest[:, age, None] for age in range(width)[::-1]]
        has_context = context[-1 if scheme.reads_prompt else 0] >= 0
        # The same context would bring the same noise, and the text would go round in a loop.
        is_new = repeat_lengths(tokens).amax(dim=-1, keepdim=True) < width

        def with_noise(kept: Tokens, token_ids: Tensor, *state: Tensor) -> Tensor:
            log_uniform = scheme.log_uniform(scheme.words(token_ids.long(), *state))
            return (kept.gaps - (-log_uniform).log()) / kept.window.sharpness

        rows = has_context & is_new & ~candidates.greedy
        return candidates.only(rows).change(with_noise, *scheme.state(key, context)).greedy_in(rows)


def check_scheme(scheme: object, context_width: object) -> None:
    if not isinstance(scheme, str) or scheme not in SCHEMES:
        raise ValueError(f"scheme must be one of {', '.join(SCHEMES)}, but got {scheme!r}.")
    check_count("context_width", context_width, low=1, high=64)


def checked_key(key: Any) -> int:
    """As a signed int64. Unlike other errors, these leave out the value."""
    if isinstance(key, bool) or not isinstance(key, int):
        hint = " For a key of SGLang's, pass int(key, 16)." if isinstance(key, str) else ""
        raise TypeError(f"key must be an int, but got a {type(key).__name__}.{hint}")
    if not -(2**63) <= key < 2**64:
        raise ValueError("key must fit in 64 bits, but is larger.")
    return key - 2**64 if key >= 2**63 else key


@constant
def _store(key: int) -> str:
    """Put `key` in `_KEYS`, and return its name. A scalar on the CPU suits any device."""
    setattr(_KEYS, name := f"key_{len(vars(_KEYS))}", torch.full((), key, device="cpu"))
    return name
