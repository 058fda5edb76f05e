"""Whether a text was drawn with a `Watermark`."""

import math
from collections.abc import Iterable
from itertools import islice
from numbers import Integral
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor

from sampling_graph.numerics.schemes import SCHEMES
from sampling_graph.stages.watermark import check_scheme, checked_key

_MAX_TOKENS = 2**22


class Detection(NamedTuple):
    """The evidence for a watermark.

    Attributes:
        p_value: The chance that a text drawn without this key would score as high.
        log_p_value: Its natural log, which stays finite where `p_value` is rounded to 0.
        score: The sum of `-ln(1 - u)` over the tokens. With no mark, its mean is `scored`.
        scored: How many tokens were scored: the first one after each distinct context.
    """

    p_value: float
    log_p_value: float
    score: float
    scored: int


def detect_watermark(
    token_ids: Iterable[int] | Tensor,
    key: int,
    *,
    scheme: str = "vllm",
    prompt_ids: Iterable[int] | Tensor = (),
    context_width: int = 4,
) -> Detection:
    """Test one output for the mark of `key`, as the host's own detector does. It needs no model.

    `prompt_ids` let "sglang" score the first tokens too. "vllm" ignores them.
    """
    check_scheme(scheme, context_width)
    rule, key = SCHEMES[scheme], checked_key(key)
    output, prompt = _checked("token_ids", token_ids), _checked("prompt_ids", prompt_ids)
    if len(output) == 0:
        return Detection(1.0, 0.0, 0.0, 0)
    before = prompt[-context_width:] if rule.reads_prompt else prompt[:0]
    text = np.concatenate([np.full(context_width, -1), before, output])
    # Each row holds a context, and then the token that followed it.
    steps = torch.from_numpy(text).unfold(0, context_width + 1, 1)
    is_prompt_unknown = rule.reads_prompt and len(prompt) == 0
    steps = steps[context_width if is_prompt_unknown else len(before) :]
    # A context that comes again brings the same noise, which is no new evidence.
    firsts = np.unique(steps[:, :-1].numpy(), axis=0, return_index=True)[1]
    *context, drawn = steps[np.sort(firsts)[: rule.most_contexts]].split(1, dim=1)

    words = rule.words(drawn, *rule.state(torch.full_like(drawn, key), context))
    score = -float(torch.log1p(-rule.uniform(words)).sum())
    log_p_value = _log_gamma_tail(score, len(drawn)) if len(drawn) else 0.0
    return Detection(math.exp(log_p_value), log_p_value, score + 0.0, len(drawn))


def _log_gamma_tail(score: float, count: int) -> float:
    """ln P(Gamma(count, 1) > score), which equals ln P(Poisson(score) < count)."""
    events = torch.arange(count, dtype=torch.float64, device="cpu")
    return min(float((events * math.log(score) - (events + 1).lgamma()).logsumexp(0)) - score, 0.0)


def _checked(name: str, token_ids: Any) -> np.ndarray:
    if isinstance(token_ids, str | bytes) or not isinstance(token_ids, Iterable):
        raise TypeError(f"{name} must be a list of ids, but got a {type(token_ids).__name__}.")
    if getattr(token_ids, "ndim", 1) != 1:
        raise ValueError(f"{name} must be one text, [length], but is {list(token_ids.shape)}.")  # type: ignore[attr-defined]
    given = token_ids[: _MAX_TOKENS + 1].tolist() if hasattr(token_ids, "tolist") else token_ids  # type: ignore[index]
    listed = [*islice(given, _MAX_TOKENS + 1)]
    if len(listed) > _MAX_TOKENS:
        raise ValueError(f"{name} must have at most {_MAX_TOKENS} ids, but has more.")
    for token in listed:
        if isinstance(token, bool) or not isinstance(token, Integral) or int(token) >> 32 != 0:
            raise ValueError(f"{name} must hold ids in [0, 2^32), but holds {token!r:.40}.")
    return np.array(listed, np.int64)
