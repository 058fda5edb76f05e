"""Samplers in plain torch: two that are right, and some with a planted fault."""

import torch


def _filtered(logits, temperature, top_k, top_p, *, cap=None, shift=0):
    """By a sort, which splits ties. `shift` moves the end of the nucleus by as many tokens."""
    ranked, order = (logits.float() / temperature).sort(descending=True)
    places = torch.arange(ranked.shape[1])
    ranked = ranked.masked_fill(places >= top_k, -torch.inf)
    probs = ranked.softmax(-1)
    size = (probs.cumsum(-1) - probs < top_p).sum(-1, keepdim=True)
    if top_p < 1:
        size = (size + shift).clamp(1, cap)
    return ranked.scatter(1, order, ranked.masked_fill(places >= size, -torch.inf))


def _gumbel_max(logits, uniform):
    return (logits - (-uniform.float().clamp(min=1e-30).log()).log()).argmax(-1)


def plain(logits, temperature=1.0, top_k=10**9, top_p=1.0):
    return torch.multinomial(_filtered(logits, temperature, top_k, top_p).softmax(-1), 1)


def keeps_ties(logits, temperature, min_p, generator):
    probs = (logits.float() / temperature[:, None]).softmax(-1)
    probs = probs * (probs >= min_p[:, None] * probs.amax(-1, keepdim=True))
    return (probs / torch.empty_like(probs).exponential_(generator=generator)).argmax(-1)


def _with_nucleus(**fault):
    def sample(logits, top_p):
        return _gumbel_max(_filtered(logits, 1.0, 10**9, top_p, **fault), torch.rand(logits.shape))

    return sample


capped_nucleus = _with_nucleus(cap=256)
one_too_few = _with_nucleus(shift=-1)
one_too_many = _with_nucleus(shift=1)


def bfloat16_noise(logits):
    return _gumbel_max(logits.float(), torch.rand(logits.shape, dtype=torch.bfloat16))


def shared_noise(logits):
    return _gumbel_max(logits.float(), torch.rand(logits.shape[1]))


def noise_repeats_every_64_rows(logits):
    return _gumbel_max(
        logits.float(), torch.rand(64, logits.shape[1])[torch.arange(len(logits)) % 64]
    )


def same_noise_each_call(logits):
    return _gumbel_max(
        logits.float(), torch.rand(logits.shape, generator=torch.Generator().manual_seed(0))
    )


def one_seed_for_the_batch(logits, seed):
    generator = torch.Generator().manual_seed(int(seed[0]))
    return _gumbel_max(logits.float(), torch.rand(logits.shape, generator=generator))


def first_rows_temperature(logits, temperature):
    return _gumbel_max(logits.float() / temperature[0], torch.rand(logits.shape))


def maximum_of_the_batch(logits):
    return _gumbel_max(logits.float() - logits.max(), torch.rand(logits.shape))


def scales_in_half_precision(logits, temperature):
    return _gumbel_max((logits / temperature).float(), torch.rand(logits.shape))


def needs_contiguous_logits(logits):
    return _gumbel_max(logits.view(-1).view(logits.shape).float(), torch.rand(logits.shape))


def branches_on_the_batch(logits):
    scores = logits.float() if len(logits) < 16 else logits.double().float()
    return _gumbel_max(scores, torch.rand(logits.shape))
