"""The rules, written for one row in float64 with no thought for speed.

Each takes the row, the stage's parameters as Python values, and `slack`, which moves every
comparison a little toward keeping (if positive) or dropping.
"""

from collections.abc import Callable, Sequence

import torch
from torch import Tensor

import sampling_graph as sg
from sampling_graph.stages.base import LogitsFunction, Stage, role_of
from sampling_graph.testing.reference import by_keys, by_logits, by_tokens, own
from sampling_graph.testing.reference.by_logits import (
    INF,
    min_p,
    softmax,
    temperature,
    top_k,
    top_p,
)

__all__ = ["RULES", "is_clear_cut", "logits_after", "probs"]
__all__ += ["min_p", "softmax", "temperature", "top_k", "top_p"]

RULES: dict[type[Stage], Callable[..., Tensor]] = {
    sg.AdaptiveP: by_logits.adaptive_p,
    sg.AllowedTokens: by_tokens.allowed_tokens,
    sg.BadWords: by_tokens.bad_words,
    sg.BannedTokens: by_tokens.banned_tokens,
    sg.DRY: by_tokens.dry,
    sg.DynamicTemperature: by_logits.dynamic_temperature,
    sg.Epsilon: by_logits.epsilon,
    sg.Eta: by_logits.eta,
    sg.GrammarMask: by_tokens.grammar_mask,
    sg.Guidance: by_logits.guidance,
    sg.LogitBias: by_tokens.logit_bias,
    sg.MinP: by_logits.min_p,
    sg.MinTokens: by_tokens.min_tokens,
    sg.Mirostat: by_logits.mirostat,
    sg.MirostatV1: by_logits.mirostat_v1,
    sg.NoRepeatNGram: by_tokens.no_repeat_ngram,
    sg.PLess: by_logits.p_less,
    sg.Penalties: by_tokens.penalties,
    sg.RepetitionAware: by_tokens.repetition_aware,
    sg.SequenceBias: by_tokens.sequence_bias,
    sg.Skew: by_logits.skew,
    sg.Smoothing: by_logits.smoothing,
    sg.TailFree: by_logits.tail_free,
    sg.Temperature: by_logits.temperature,
    sg.ThinkingBudget: by_tokens.thinking_budget,
    sg.TopA: by_logits.top_a,
    sg.TopH: by_logits.top_h,
    sg.TopK: by_logits.top_k,
    sg.TopNSigma: by_logits.top_n_sigma,
    sg.TopP: by_logits.top_p,
    sg.Typical: by_logits.typical,
    sg.VocabLimit: by_tokens.vocab_limit,
    sg.Watermark: by_keys.watermark,
    sg.XTC: by_logits.xtc,
}


def logits_after(row: Tensor, stages: Sequence[LogitsFunction], slack: float = 0.0) -> Tensor:
    """`row` after `stages`, whose tensors have a batch of 1.

    A stage of your own runs its `narrow` in float64. A function takes and returns f64[1, vocab].
    """
    if row.ndim != 1:
        raise ValueError(f"row must be one row of logits, but has the shape {list(row.shape)}.")
    for stage in stages:
        if isinstance(stage, type) or not callable(stage):
            raise TypeError(f"stages must hold stages or functions, but holds {stage!r}.")
    x = row.double()
    for index, stage in enumerate(stages):
        if not (x > -INF).any():
            break
        if not isinstance(stage, Stage):
            x = own.after_function(x, stage, slack)
            continue
        if type(stage) not in RULES:
            x = own.after_stage(x, stage, slack)
            continue
        values = {k: v[0].tolist() if torch.is_tensor(v) else v for k, v in vars(stage).items()}
        if isinstance(stage, sg.RepetitionAware):
            edits = [each for each in stages[:index] if role_of(each) not in ("filter", "redraw")]
            values["unfiltered"] = logits_after(row, edits, slack)
        attempts = [values, values | {"wrap_up_ids": None}][: 1 + ("wrap_up_ids" in values)]
        for each in attempts:
            after = RULES[type(stage)](x, **each, slack=slack)
            may_give_way = role_of(stage) == "yielding"
            if not may_give_way or (logits_after(after, stages[index + 1 :], slack) > -INF).any():
                x = after
                break
    return x


def probs(row: Tensor, stages: Sequence[LogitsFunction]) -> Tensor:
    """f64[vocab]: the distribution after `stages`. All 0 if they leave no token."""
    return softmax(logits_after(row, stages)).nan_to_num()


def is_clear_cut(row: Tensor, stages: Sequence[LogitsFunction]) -> bool:
    """Whether float32 rounding is too small to change which tokens each stage keeps."""
    less = more = row
    for stage in stages:
        less, more = logits_after(less, [stage], -2e-5), logits_after(more, [stage], 2e-5)
        if not torch.equal(less > -INF, more > -INF):
            return False
    return True
