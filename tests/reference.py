"""The rules, written for one row in float64 with no thought for speed."""

import math

import torch

import sampling_graph as sg


def softmax(x):
    if (x == math.inf).any():
        x = torch.where(x == math.inf, 0.0, -math.inf).double()
    return x.softmax(dim=0)


def keep(x, is_kept):
    return x.masked_fill(~(is_kept | (x == x.max())), -math.inf)


def weight_above(x, weights):
    """For each token, the total weight of the tokens with a strictly larger `x`."""
    values, group = x.unique(return_inverse=True)
    totals = torch.zeros_like(values).index_add(0, group, weights)
    from_top = torch.cat([totals.new_zeros(1), totals.flip(0).cumsum(0)[:-1]])
    return from_top.flip(0)[group]


def temperature(x, t, *, slack):
    if t >= torch.tensor(1e-5).item():
        return x / t
    return x.masked_fill(torch.arange(len(x)) != x.argmax(), -math.inf)


def top_k(x, k, max_k=None, *, slack):
    return x if k <= 0 else keep(x, weight_above(x, torch.ones_like(x)) < k)


def top_p(x, p, *, slack):
    return x if p >= 1 else keep(x, weight_above(x, softmax(x)) < p + slack)


def min_p(x, p, *, slack):
    probs = softmax(x)
    return x if p <= 0 else keep(x, probs >= p * (1 - slack) * probs.max())


RULES = {sg.Temperature: temperature, sg.TopK: top_k, sg.TopP: top_p, sg.MinP: min_p}


def logits_after(row, stages, slack=0.0):
    """`row` after `stages`. A positive `slack` keeps a little more, a negative one less."""
    x = row.double()
    for stage in stages:
        values = [v.item() if torch.is_tensor(v) else v for v in vars(stage).values()]
        x = RULES[type(stage)](x, *values, slack=slack)
    return x


def probs(row, stages):
    return softmax(logits_after(row, stages))


def is_clear_cut(row, stages):
    """Whether float32 rounding is too small to change which tokens are kept."""
    less, more = (logits_after(row, stages, slack) > -math.inf for slack in (-2e-5, 2e-5))
    return torch.equal(less, more)
