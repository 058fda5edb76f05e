"""Samplers in plain torch that are right."""

import torch

INF = torch.inf


def filtered(logits, temperature=1.0, top_k=10**9, top_p=1.0, *, cap=None, shift=0):
    """By a sort, which splits ties. `shift` moves the end of the nucleus by as many tokens."""
    ranked, order = (logits.float() / temperature).sort(descending=True)
    places = torch.arange(ranked.shape[1])
    ranked = ranked.masked_fill(places >= top_k, -INF)
    probs = ranked.softmax(-1)
    size = (probs.cumsum(-1) - probs < top_p).sum(-1, keepdim=True)
    size = (size + shift).clamp(1, cap) if top_p < 1 else len(places)
    return ranked.scatter(1, order, ranked.masked_fill(places >= size, -INF))


def gumbel_max(logits, uniform=None):
    uniform = torch.rand(logits.shape) if uniform is None else uniform
    logits = logits.float()
    gaps = (logits - logits.amax(-1, keepdim=True)).nan_to_num(0.0, neginf=-INF)
    return (gaps - (-uniform.float().clamp(min=1e-30).log()).log()).argmax(-1)


def hashed_uniform(seed, vocab):
    """f64[batch, vocab] in (0, 1), from every bit of each row's seed."""

    def mixed(x):
        for multiplier in (0x2545F4914F6CDD1D, 0x5851F42D4C957F2D, 0x2545F4914F6CDD1D):
            x = (x ^ (x >> 32) & 0xFFFFFFFF) * multiplier
        return x

    bits = mixed(mixed(seed)[:, None] + torch.arange(vocab))
    return ((bits >> 20 & 2**44 - 1).double() + 0.5) / 2**44


def plain(logits, temperature=1.0, top_k=10**9, top_p=1.0):
    return torch.multinomial(filtered(logits, temperature, top_k, top_p).softmax(-1), 1)


def float64(logits, temperature=1.0):
    return torch.multinomial((logits.double() / temperature).softmax(-1), 1)


def float32_gumbel(logits, temperature=1.0):
    return (logits.float() / temperature - (-torch.rand(logits.shape).log()).log()).argmax(-1)


def inverse_cdf(logits):
    sums = logits.double().softmax(-1).cumsum(-1)
    if sums.isnan().any():
        raise ValueError("A row has no distribution.")
    uniform = torch.rand(len(logits), 1, dtype=torch.float64)
    return (sums <= uniform * sums[:, -1:]).sum(-1)


def keeps_ties(logits, temperature, min_p, generator):
    scaled = logits.float() / temperature[:, None]
    is_dropped = scaled < scaled.amax(-1, keepdim=True) + min_p.log()[:, None]
    uniform = torch.rand(logits.shape, generator=generator)
    return gumbel_max(scaled.masked_fill(is_dropped, -INF), uniform)


def seeded(logits, seed):
    return gumbel_max(logits, hashed_uniform(seed, logits.shape[1]).clamp(max=1 - 2**-24))
