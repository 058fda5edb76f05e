"""The rules, written for one row in float64 with no thought for speed.

Each takes the row, the stage's parameters as Python values, and `slack`, which moves every
comparison a little toward keeping (if positive) or dropping.
"""

import math
from collections import Counter

import torch

import sampling_graph as sg

INF = math.inf


def softmax(x):
    if (x == INF).any():
        x = torch.where(x == INF, 0.0, -INF).double()
    return x.softmax(dim=0)


def entropy(probs):
    return torch.special.entr(probs).sum()


def weight_above(x, weights):
    """For each token, the total weight of the tokens with a strictly larger `x`."""
    values, group = x.unique(return_inverse=True)
    totals = torch.zeros_like(values).index_add(0, group, weights)
    from_top = torch.cat([totals.new_zeros(1), totals.flip(0).cumsum(0)[:-1]])
    return from_top.flip(0)[group]


def keep(x, is_kept, min_keep=None):
    is_spared = weight_above(x, torch.ones_like(x)) < (min_keep or 1)
    return x.masked_fill(~(is_kept | is_spared), -INF)


def keep_first(x, count, min_keep):
    order = x.argsort(descending=True, stable=True)
    return x.index_fill(0, order[max(count, min_keep or 1) :], -INF)


def temperature(x, t, *, slack):
    return x / t if t >= torch.tensor(1e-5).item() else keep_first(x, 1, None)


def top_k(x, k, max_k=None, *, slack):
    return x if k <= 0 else keep(x, weight_above(x, torch.ones_like(x)) < k)


def top_p(x, p, min_keep, *, slack):
    return x if p >= 1 else keep(x, weight_above(x, softmax(x)) < p + slack, min_keep)


def at_least(x, cutoff, min_keep, slack):
    return x if cutoff <= 0 else keep(x, softmax(x) >= cutoff * (1 - slack), min_keep)


def min_p(x, p, min_keep, *, slack):
    return at_least(x, p * softmax(x).max(), min_keep, slack)


def p_less(x, is_on, min_keep, *, slack):
    return at_least(x, softmax(x).square().sum() * is_on, min_keep, slack)


def top_a(x, a, min_keep, *, slack):
    return at_least(x, a * softmax(x).max() ** 2, min_keep, slack)


def epsilon(x, e, min_keep, *, slack):
    return at_least(x, e, min_keep, slack)


def eta(x, e, min_keep, *, slack):
    return at_least(x, min(e, math.sqrt(e) * math.exp(-entropy(softmax(x)))), min_keep, slack)


def top_n_sigma(x, n, min_keep, *, slack):
    deviation = x[x.isfinite()].std(correction=0)
    return x if n <= 0 else keep(x, x >= x.max() - n * deviation * (1 + slack), min_keep)


def typical(x, p, min_keep, *, slack):
    if p >= 1:
        return x
    probs = softmax(x)
    # Slack moves the centre too, since that decides between the two sides.
    nearness = -(-x.log_softmax(0) - entropy(probs) + slack).abs()
    is_spared = weight_above(nearness, torch.ones_like(x)) < (min_keep or 1)
    return x.masked_fill(~((weight_above(nearness, probs) < p + slack) | is_spared), -INF)


def xtc(x, threshold, probability, min_keep, *, slack):
    assert probability in (0, 1)
    likely = x[(softmax(x) >= threshold * (1 + slack)) & (x > -INF)]
    if not probability or len(likely) < 2:
        return x
    excluded = x.masked_fill(x > likely.min(), -INF)
    return excluded if (excluded > -INF).sum() >= (min_keep or 1) else x


def top_h(x, h, min_keep, *, slack):
    if h <= 0:
        return x
    terms = torch.special.entr(softmax(x.sort(descending=True).values[:100])).cumsum(0)
    return keep_first(x, int((terms <= h * terms[-1] * (1 + slack) + slack / 100).sum()), min_keep)


def tail_free(x, z, min_keep, *, slack):
    if z >= 1 or len(x) < 3:
        return x
    probs = softmax(x).sort(descending=True).values
    bent = probs.diff(n=2).abs().cumsum(0)
    # Float32 cannot tell bends finer than its rounding of the probabilities.
    noise = slack * probs[0] * (probs > 0).sum() / 50 if bent[-1] > 0 else 0
    return keep_first(x, 1 + int((bent <= (z + slack) * bent[-1] + noise).sum()), min_keep)


def dynamic_temperature(x, low, high, exponent, *, slack):
    count = int((x > -INF).sum())
    if low == high == 0 or count <= 1:
        return x
    return x / max(low + (high - low) * (entropy(softmax(x)) / math.log(count)) ** exponent, 1e-5)


def smoothing(x, factor, curve, *, slack):
    d = x - x.max()
    bent = x.max() - factor * (3 - curve) / 2 * d**2 + factor * (curve - 1) / 2 * d**3
    return x if factor == 0 else bent.masked_fill(x == -INF, -INF)


def skew(x, skew, by_id, *, slack):
    if skew == 0:
        return x
    order = torch.arange(len(x)) if by_id else x.argsort(descending=True, stable=True)
    logprobs, a = x.log_softmax(0)[order], math.exp(skew)
    sums = logprobs.logcumsumexp(0)
    # F^a - (F - p)^a, factored so that a tiny p is not lost.
    gains = -(a * (-(logprobs - sums).exp()).log1p()).expm1()
    skewed = torch.where(gains > 0, a * sums + gains.log(), skew + logprobs + (a - 1) * sums)
    return torch.empty_like(x).index_put((order,), skewed).masked_fill(x == -INF, -INF)


def guidance(x, unconditional, scale, *, slack):
    a, b = x.log_softmax(0), torch.tensor(unconditional).double().log_softmax(0)
    return x if scale == 1 else torch.where((a == -INF) | (b == -INF), a, b + scale * (a - b))


def mirostat(x, tau, eta, mu, *, slack):
    return x if tau < 0 else at_least(x, 2 ** -(2 * tau if mu is None else mu), None, slack)


def mirostat_v1(x, tau, eta, mu, *, slack):
    best = x[x > -INF].sort(descending=True).values[:100]
    if tau < 0 or len(best) < 2:
        return x
    j = torch.arange(1, len(best)).double()
    a, b = ((j + 1) / j).log(), -best.diff()
    s = (a * b).sum() / (a * a).sum()
    base = (s - 1) * 2 ** (2 * tau if mu is None else mu) / (1 - len(x) ** (1 - s))
    k = (base * (1 + slack)) ** (1 / s) * (1 + slack)
    return top_k(x, int(k.clamp(1, len(x))), slack=slack)


def adaptive_p(x, target, decay, average, *, slack):
    goal = min(max(2 * target - (target if average is None else average), 0), 1)
    d = (softmax(x) - goal).abs() / 0.3
    return x if target < 0 else (5 - 10 * d**2 / (1 + d)).masked_fill(x == -INF, -INF)


def real(token_ids, x):
    return [token for token in token_ids or [] if 0 <= token < len(x)]


def plus(x, biases):
    x = x.clone()
    for token, bias in biases:
        x[token] += bias
    return x


def ends_with(tokens, suffix):
    return len(suffix) <= len(tokens) and tokens[len(tokens) - len(suffix) :] == suffix


def penalties(x, prompt_ids, output_ids, repetition, frequency, presence, window, *, slack):
    latest = slice(-window if window and window > 0 else None, None)
    x, output = x.clone(), real(output_ids, x)[latest]
    for token in set((real(prompt_ids, x) + real(output_ids, x))[latest]):
        x[token] = x[token] / repetition if x[token] > 0 else x[token] * repetition
    return plus(x, [(t, -frequency * n - presence) for t, n in Counter(output).items()])


def dry(
    x, history, multiplier, base, allowed_length, breakers, breaker_sequences, window, *, slack
):
    h, breakers = real(history, x)[-window if window > 0 else None :], real(breakers, x)
    stops = [[token] for token in breakers] + [real(s, x) for s in breaker_sequences or []]
    ends = [end for end in range(len(h) + 1) for s in stops if s and ends_with(h[:end], s)]
    unbroken = len(h) - max(ends, default=0)
    longest = {}
    for j in range(len(h) - 1):
        length = 0
        while length < min(j + 1, unbroken) and h[j - length] == h[-1 - length]:
            length += 1
        longest[h[j + 1]] = max(length, longest.get(h[j + 1], 0))
    cap = math.floor(88.72 / math.log(base)) if base > 1 else 0
    costs = {t: multiplier * base ** min(n - allowed_length, cap) for t, n in longest.items()}
    is_penalised = {t: n >= allowed_length and t not in breakers for t, n in longest.items()}
    return plus(x, [(t, -cost) for t, cost in costs.items() if is_penalised[t]])


def no_repeat_ngram(x, history, n, *, slack):
    h = real(history, x)
    grams = [h[i : i + n] for i in range(len(h) - n + 1)] if n > 0 else []
    return bad_words(x, h, grams, slack=slack)


def sequence_bias(x, history, sequences, biases, *, slack):
    pairs = [(real(s, x), bias) for s, bias in zip(sequences, biases, strict=True)]
    return plus(x, [(s[-1], b) for s, b in pairs if s and ends_with(real(history, x), s[:-1])])


def bad_words(x, history, sequences, *, slack):
    return sequence_bias(x, history, sequences, [-INF] * len(sequences), slack=slack)


def logit_bias(x, token_ids, biases, *, slack):
    return sequence_bias(x, [], [[token] for token in token_ids], biases, slack=slack)


def banned_tokens(x, token_ids, *, slack):
    return plus(x, [(token, -INF) for token in real(token_ids, x)])


def min_tokens(x, generated, n, stop_ids, *, slack):
    banned = banned_tokens(x, stop_ids, slack=slack)
    return banned if generated < n and banned.max() > -math.inf else x


def thinking_budget(x, history, budget, start_ids, end_ids, *, slack):
    h, start, end = real(history, x), real(start_ids, x), real(end_ids, x)
    started, ended = (
        max([n for n in range(len(h) + 1) if mark and ends_with(h[:n], mark)], default=0)
        for mark in (start, end)
    )
    if not end or started <= ended or not 0 <= budget <= len(h) - started:
        return x
    forced = end[max(n for n in range(len(end)) if ends_with(h, end[:n]))]
    return allowed_tokens(x, [forced], slack=slack) if x[forced] > -INF else x


def allowed_tokens(x, token_ids, *, slack):
    allowed = torch.tensor(real(token_ids, x))
    return x.where(torch.isin(torch.arange(len(x)), allowed), -INF) if len(allowed) else x


def vocab_limit(x, size, *, slack):
    return x.where(torch.arange(len(x)) < size, -INF)


def grammar_mask(x, bitmask, *, slack):
    bits = [t // 32 < len(bitmask) and bitmask[t // 32] >> t % 32 & 1 == 1 for t in range(len(x))]
    return x.where(torch.tensor(bits), -INF)


RULES = {
    sg.AdaptiveP: adaptive_p,
    sg.AllowedTokens: allowed_tokens,
    sg.BadWords: bad_words,
    sg.BannedTokens: banned_tokens,
    sg.DRY: dry,
    sg.DynamicTemperature: dynamic_temperature,
    sg.Epsilon: epsilon,
    sg.Eta: eta,
    sg.GrammarMask: grammar_mask,
    sg.Guidance: guidance,
    sg.LogitBias: logit_bias,
    sg.MinP: min_p,
    sg.MinTokens: min_tokens,
    sg.Mirostat: mirostat,
    sg.MirostatV1: mirostat_v1,
    sg.NoRepeatNGram: no_repeat_ngram,
    sg.PLess: p_less,
    sg.Penalties: penalties,
    sg.SequenceBias: sequence_bias,
    sg.Skew: skew,
    sg.Smoothing: smoothing,
    sg.TailFree: tail_free,
    sg.Temperature: temperature,
    sg.ThinkingBudget: thinking_budget,
    sg.TopA: top_a,
    sg.TopH: top_h,
    sg.TopK: top_k,
    sg.TopNSigma: top_n_sigma,
    sg.TopP: top_p,
    sg.Typical: typical,
    sg.VocabLimit: vocab_limit,
    sg.XTC: xtc,
}


def logits_after(row, stages, slack=0.0):
    """`row` after `stages`, whose tensors have a batch of 1."""
    x = row.double()
    for stage in stages:
        values = {k: v[0].tolist() if torch.is_tensor(v) else v for k, v in vars(stage).items()}
        if (x > -INF).any():
            x = RULES[type(stage)](x, **values, slack=slack)
    return x


def probs(row, stages):
    return softmax(logits_after(row, stages)).nan_to_num()


def is_clear_cut(row, stages):
    """Whether float32 rounding is too small to change which tokens each stage keeps."""
    less = more = row
    for stage in stages:
        less, more = logits_after(less, [stage], -2e-5), logits_after(more, [stage], 2e-5)
        if not torch.equal(less > -INF, more > -INF):
            return False
    return True
