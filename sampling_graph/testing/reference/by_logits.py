"""The rules that go by the logits."""

import math

import torch
from torch import Tensor

INF = math.inf


def softmax(x: Tensor) -> Tensor:
    if (x == INF).any():
        x = torch.where(x == INF, 0.0, -INF).double()
    return x.softmax(dim=0)


def entropy(probs: Tensor) -> Tensor:
    return torch.special.entr(probs).sum()


def weight_above(x: Tensor, weights: Tensor) -> Tensor:
    """For each token, the total weight of the tokens with a strictly larger `x`."""
    values, group = x.unique(return_inverse=True)
    totals = torch.zeros_like(values).index_add(0, group, weights)
    from_top = torch.cat([totals.new_zeros(1), totals.flip(0).cumsum(0)[:-1]])
    return from_top.flip(0)[group]


def keep(x: Tensor, is_kept: Tensor, min_keep: int | None = None) -> Tensor:
    is_spared = weight_above(x, torch.ones_like(x)) < (min_keep or 1)
    return x.masked_fill(~(is_kept | is_spared), -INF)


def keep_first(x: Tensor, count: int, min_keep: int | None) -> Tensor:
    order = x.argsort(descending=True, stable=True)
    return x.index_fill(0, order[max(count, min_keep or 1) :], -INF)


def temperature(x: Tensor, t: float, *, slack: float) -> Tensor:
    return x / t if t >= torch.tensor(1e-5).item() else keep_first(x, 1, None)


def top_k(x: Tensor, k: int, max_k: int | None = None, *, slack: float) -> Tensor:
    return x if k <= 0 else keep(x, weight_above(x, torch.ones_like(x)) < k)


def top_p(x: Tensor, p: float, min_keep: int | None, *, slack: float) -> Tensor:
    return x if p >= 1 else keep(x, weight_above(x, softmax(x)) < p + slack, min_keep)


def at_least(x: Tensor, cutoff: float | Tensor, min_keep: int | None, slack: float) -> Tensor:
    return x if cutoff <= 0 else keep(x, softmax(x) >= cutoff * (1 - slack), min_keep)


def min_p(x: Tensor, p: float, min_keep: int | None, *, slack: float) -> Tensor:
    return at_least(x, p * softmax(x).max(), min_keep, slack)


def p_less(x: Tensor, is_on: bool, min_keep: int | None, *, slack: float) -> Tensor:
    return at_least(x, softmax(x).square().sum() * is_on, min_keep, slack)


def top_a(x: Tensor, a: float, min_keep: int | None, *, slack: float) -> Tensor:
    return at_least(x, a * softmax(x).max() ** 2, min_keep, slack)


def epsilon(x: Tensor, e: float, min_keep: int | None, *, slack: float) -> Tensor:
    return at_least(x, e, min_keep, slack)


def eta(x: Tensor, e: float, min_keep: int | None, *, slack: float) -> Tensor:
    return at_least(x, min(e, math.sqrt(e) * math.exp(-entropy(softmax(x)))), min_keep, slack)


def top_n_sigma(x: Tensor, n: float, min_keep: int | None, *, slack: float) -> Tensor:
    deviation = x[x.isfinite()].std(correction=0)
    return x if n <= 0 else keep(x, x >= x.max() - n * deviation * (1 + slack), min_keep)


def typical(x: Tensor, p: float, min_keep: int | None, *, slack: float) -> Tensor:
    if p >= 1:
        return x
    probs = softmax(x)
    # Slack moves the centre too, since that decides between the two sides.
    nearness = -(-x.log_softmax(0) - entropy(probs) + slack).abs()
    is_spared = weight_above(nearness, torch.ones_like(x)) < (min_keep or 1)
    return x.masked_fill(~((weight_above(nearness, probs) < p + slack) | is_spared), -INF)


def xtc(
    x: Tensor, threshold: float, probability: float, min_keep: int | None, *, slack: float
) -> Tensor:
    if probability not in (0, 1):
        raise ValueError(f"xtc_probability must be 0 or 1 here, but is {probability}.")
    likely = x[(softmax(x) >= threshold * (1 + slack)) & (x > -INF)]
    if not probability or len(likely) < 2:
        return x
    excluded = x.masked_fill(x > likely.min(), -INF)
    return excluded if (excluded > -INF).sum() >= (min_keep or 1) else x


def top_h(x: Tensor, h: float, min_keep: int | None, *, slack: float) -> Tensor:
    if h <= 0:
        return x
    terms = torch.special.entr(softmax(x.sort(descending=True).values[:100])).cumsum(0)
    return keep_first(x, int((terms <= h * terms[-1] * (1 + slack) + slack / 100).sum()), min_keep)


def tail_free(x: Tensor, z: float, min_keep: int | None, *, slack: float) -> Tensor:
    if z >= 1 or len(x) < 3:
        return x
    probs = softmax(x).sort(descending=True).values
    bent = probs.diff(n=2).abs().cumsum(0)
    # Float32 cannot tell bends finer than its rounding of the probabilities.
    noise = slack * probs[0] * (probs > 0).sum() / 50 if bent[-1] > 0 else 0
    return keep_first(x, 1 + int((bent <= (z + slack) * bent[-1] + noise).sum()), min_keep)


def dynamic_temperature(
    x: Tensor, low: float, high: float, exponent: float, *, slack: float
) -> Tensor:
    count = int((x > -INF).sum())
    if low == high == 0 or count <= 1:
        return x
    share = entropy(softmax(x)) / math.log(count)
    return x / (low + (high - low) * share**exponent).clamp(min=1e-5)


def smoothing(x: Tensor, factor: float, curve: float, *, slack: float) -> Tensor:
    d = x - x.max()
    bent = x.max() - factor * (3 - curve) / 2 * d**2 + factor * (curve - 1) / 2 * d**3
    return x if factor == 0 else bent.masked_fill(x == -INF, -INF)


def skew(x: Tensor, skew: float, by_id: bool, *, slack: float) -> Tensor:
    if skew == 0:
        return x
    order = torch.arange(len(x)) if by_id else x.argsort(descending=True, stable=True)
    logprobs, a = x.log_softmax(0)[order], math.exp(skew)
    sums = logprobs.logcumsumexp(0)
    # F^a - (F - p)^a, factored so that a tiny p is not lost.
    gains = -(a * (-(logprobs - sums).exp()).log1p()).expm1()
    skewed = torch.where(gains > 0, a * sums + gains.log(), skew + logprobs + (a - 1) * sums)
    return torch.empty_like(x).index_put((order,), skewed).masked_fill(x == -INF, -INF)


def guidance(x: Tensor, unconditional: list[float], scale: float, *, slack: float) -> Tensor:
    a, b = x.log_softmax(0), torch.tensor(unconditional).double().log_softmax(0)
    return x if scale == 1 else torch.where((a == -INF) | (b == -INF), a, b + scale * (a - b))


def mirostat(x: Tensor, tau: float, eta: float, mu: float | None, *, slack: float) -> Tensor:
    return x if tau < 0 else at_least(x, 2 ** -(2 * tau if mu is None else mu), None, slack)


def mirostat_v1(x: Tensor, tau: float, eta: float, mu: float | None, *, slack: float) -> Tensor:
    best = x[x > -INF].sort(descending=True).values[:100]
    if tau < 0 or len(best) < 2:
        return x
    j = torch.arange(1, len(best)).double()
    a, b = ((j + 1) / j).log(), -best.diff()
    s = (a * b).sum() / (a * a).sum()
    base = (s - 1) * 2 ** (2 * tau if mu is None else mu) / (1 - len(x) ** (1 - s))
    k = (base * (1 + slack)) ** (1 / s) * (1 + slack)
    return top_k(x, int(k.clamp(1, len(x))), slack=slack)


def adaptive_p(
    x: Tensor, target: float, decay: float, average: float | None, *, slack: float
) -> Tensor:
    goal = min(max(2 * target - (target if average is None else average), 0), 1)
    d = (softmax(x) - goal).abs() / 0.3
    return x if target < 0 else (5 - 10 * d**2 / (1 + d)).masked_fill(x == -INF, -INF)
