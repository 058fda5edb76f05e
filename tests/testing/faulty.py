"""Samplers with one fault each, of the kinds that users of real samplers have met.

`FAULTY` holds each with the arguments of its audit, the check that fails it, and a piece of that
check's text.
"""

from types import SimpleNamespace

import torch

import sampling_graph as sg
from tests.testing.samplers import INF, filtered, gumbel_max, hashed_uniform, seeded

FAULTY = {}
MOVED, ZERO, MISSED = "went to the wrong tokens", "has probability 0,", "never came"
ROUNDED, BEHIND = "rounded to half precision", "nats or more behind"


def fault(check, text, *stages, **options):
    def register(function):
        FAULTY[function.__name__] = function, {"stages": stages, **options}, check, text
        return function

    return register


def _gumbel(uniform):
    return -(-uniform.log()).log()


def _race(probs):
    return (probs.float() / -torch.rand(probs.shape).log()).argmax(-1)


def _search(sums, uniform):
    return (sums.float() <= uniform.float() * sums[:, -1:]).sum(-1).clamp(max=sums.shape[1] - 1)


# Overflow, and rows with no distribution


@fault("support", ZERO, "temperature")
def tiny_temperature_overflows(logits, temperature):
    scaled = logits / temperature if temperature < 0.01 else logits.float() / temperature
    return _race(scaled.float().softmax(-1))


@fault("fit", MOVED, "temperature")
def temperature_is_capped_at_1(logits, temperature):
    return gumbel_max(logits.float() / min(temperature, 1.0))


@fault("support", "has probability")
def exp_with_no_shift(logits):
    return _race(logits.double().exp().float().nan_to_num())


@fault("bad-rows", "with a NaN in it, this row is marked as valid")
def nan_row_becomes_a_token(logits):
    return SimpleNamespace(token_ids=gumbel_max(logits), valid=(logits != -INF).any(-1))


@fault("bad-rows", "with only -inf in it, this row is marked as valid")
def masks_leave_nothing_but_a_valid_token(logits):
    return SimpleNamespace(token_ids=gumbel_max(logits), valid=~logits.isnan().any(-1))


@fault("bad-rows", "beside a row with a NaN")
def maximum_of_the_batch(logits):
    return gumbel_max(logits.float() - logits.amax(-1).max().float().clamp(-1, 1))


@fault("bad-rows", "with +inf in place of")
def infinity_becomes_nan(logits):
    return _race(logits.float().softmax(-1))


# Masks, ids and layouts


@fault("support", ZERO)
def a_masked_block_becomes_nan(logits):
    blocks = torch.nn.functional.pad(logits.float(), (0, -logits.shape[1] % 256), value=-INF)
    blocks = blocks.unflatten(1, (-1, 256))
    tops = blocks.amax(-1, keepdim=True)
    masses = tops[..., 0] + (blocks - tops).exp().sum(-1).log()
    block = (masses + _gumbel(torch.rand(masses.shape))).argmax(-1)
    return 256 * block + gumbel_max(blocks[torch.arange(len(block)), block])


@fault("support", ZERO, "sampling_graph:VocabLimit(3)")
def draws_the_padding_of_the_head(logits):
    return gumbel_max(logits[:, :4])


@fault("support", ZERO)
def ids_in_16_bits(logits):
    return gumbel_max(logits) & 0xFFFF


@fault("support", "raised RuntimeError")
def needs_contiguous_logits(logits):
    return gumbel_max(logits.view(-1).view(logits.shape))


@fault("support", "has probability")
def ignores_the_strides(logits):
    return gumbel_max(logits.as_strided(logits.shape, (logits.shape[1], 1), 0))


@fault("invariance", "with a batch of no rows")
def refuses_an_empty_batch(logits):
    return gumbel_max(logits.view(len(logits), -1) if logits.is_contiguous() else logits)


# Rules


@fault("support", MISSED, "top_p", split_ties=True)
def one_too_few(logits, top_p):
    return gumbel_max(filtered(logits, top_p=top_p, shift=-1))


@fault("support", ZERO, "top_p", split_ties=True)
def one_too_many(logits, top_p):
    return gumbel_max(filtered(logits, top_p=top_p, shift=1))


@fault("fit", MOVED, "top_p", split_ties=True)
def capped_nucleus(logits, top_p):
    return gumbel_max(filtered(logits, top_p=top_p, cap=256))


@fault("support", "--split-ties would allow this", "top_k")
def cuts_inside_a_tie(logits, top_k):
    return gumbel_max(filtered(logits, top_k=top_k))


@fault("support", ZERO, "temperature=0")
def greedy_by_top_k_leaves_ties_to_chance(logits):
    return gumbel_max(logits.masked_fill(logits < logits.amax(-1, keepdim=True), -INF))


@fault("support", "has probability", "temperature", "top_p", split_ties=True)
def temperature_comes_last(logits, temperature, top_p):
    return gumbel_max(filtered(logits, top_p=top_p) / temperature)


@fault("support", "has probability", "min_p")
def min_p_of_the_raw_logits(logits, min_p):
    top = logits.amax(-1, keepdim=True)
    return gumbel_max(logits.masked_fill((logits < min_p * top) & (logits < top), -INF))


@fault("support", "has probability", sg.Mirostat(1.25, 0.1))
def mirostat_in_nats(logits):
    surprise = -logits.float().log_softmax(-1)
    limit = surprise.amin(-1, keepdim=True).clamp(min=2.5)
    return gumbel_max(logits.masked_fill(surprise > limit, -INF))


@fault("invariance", "between", "temperature", per_row=True)
def first_rows_temperature(logits, temperature):
    return gumbel_max(logits.float() / temperature[:1, None])


# Noise at its end values, and in too few bits


@fault("support", ZERO)
def a_uniform_of_0_makes_nan(logits):
    return (logits.float() - (-(-torch.rand(logits.shape)).log1p()).log()).argmax(-1)


@fault("support", ZERO)
def zero_probability_wins(logits):
    uniform = (torch.rand(len(logits), 1) * 2**14).floor() / 2**14
    sums = logits.double().softmax(-1).cumsum(-1)
    return (sums < uniform * sums[:, -1:]).sum(-1)


@fault("tail", BEHIND, "temperature")
def noise_in_the_dtype_of_the_logits(logits, temperature):
    return (logits.float() / temperature + _gumbel(torch.rand_like(logits))).argmax(-1)


@fault("tail", BEHIND)
def bfloat16_noise(logits):
    return gumbel_max(logits, torch.rand(logits.shape, dtype=torch.bfloat16))


@fault("tail", BEHIND)
def float16_noise(logits):
    return gumbel_max(logits, torch.rand(logits.shape, dtype=torch.float16))


@fault("tail", BEHIND, "top_p", split_ties=True)
def bfloat16_noise_under_top_p(logits, top_p):
    dtype = torch.bfloat16 if top_p < 1 else torch.float32
    return gumbel_max(filtered(logits, top_p=top_p), torch.rand(logits.shape, dtype=dtype))


@fault("tail", BEHIND)
def drops_probabilities_below_1e_5(logits):
    return gumbel_max(logits.masked_fill(logits.float().softmax(-1) < 1e-5, -INF))


# Arithmetic in half precision


@fault("fit", MOVED, "temperature")
def scales_in_half_precision(logits, temperature):
    return gumbel_max(logits / temperature)


@fault("fit", MOVED)
def rounds_the_logits_to_bfloat16(logits):
    return gumbel_max(logits.bfloat16())


@fault("fit", ROUNDED)
def softmax_in_the_dtype_of_the_logits(logits):
    return torch.multinomial(logits.softmax(-1).float(), 1)


@fault("fit", ROUNDED, "temperature")
def bfloat16_probabilities(logits, temperature):
    return torch.multinomial((logits.float() / temperature).softmax(-1).bfloat16().float(), 1)


@fault("fit", ROUNDED)
def float16_probabilities(logits):
    return torch.multinomial(logits.float().softmax(-1).half().float(), 1)


@fault("fit", ROUNDED)
def cumsum_in_the_dtype_of_the_logits(logits):
    sums = logits.float().softmax(-1).cumsum(-1).to(logits.dtype)
    return _search(sums, torch.rand(len(logits), 1))


@fault("fit", ROUNDED)
def float16_cumsum(logits):
    return _search(logits.float().softmax(-1).cumsum(-1).half(), torch.rand(len(logits), 1))


def _nucleus(logits, top_p, dtype):
    ranked, order = logits.float().sort(descending=True)
    probs = ranked.softmax(-1)
    is_dropped = ((probs.cumsum(-1) - probs).to(dtype) >= top_p) & (top_p < 1)
    return gumbel_max(ranked.scatter(1, order, ranked.masked_fill(is_dropped, -INF)))


@fault("support", "has probability", "top_p=0.9", split_ties=True)
def nucleus_summed_in_the_dtype_of_the_logits(logits):
    return _nucleus(logits, 0.9, logits.dtype)


@fault("support", "has probability", "top_p", split_ties=True)
def nucleus_summed_in_float16(logits, top_p):
    return _nucleus(logits, top_p, torch.float16)


@fault("fit", ROUNDED)
def a_bfloat16_uniform_searches_the_sums(logits):
    uniform = torch.rand(len(logits), 1, dtype=torch.bfloat16)
    return _search(logits.float().softmax(-1).cumsum(-1), uniform)


# Seeds, and noise that is shared


@fault("independence", "rows 1 apart")
def parallel_samples_share_noise(logits):
    return gumbel_max(logits, torch.rand(logits.shape[1]))


@fault("independence", "rows 64 apart")
def noise_repeats_every_64_rows(logits):
    return gumbel_max(logits, torch.rand(64, logits.shape[1])[torch.arange(len(logits)) % 64])


@fault("independence", "")
def a_replay_repeats_its_noise(logits):
    return gumbel_max(logits, torch.rand(logits.shape, generator=torch.Generator().manual_seed(0)))


@fault("independence", "seeds 2^32 apart")
def seeds_in_32_bits(logits, seed):
    return seeded(logits, seed & 0xFFFFFFFF)


@fault("independence", "seeds of opposite sign")
def seeds_lose_their_sign(logits, seed):
    return seeded(logits, seed.abs())


@fault("invariance", "alone, but")
def seed_ignored_beside_other_rows(logits, seed):
    return seeded(logits, seed) if len(logits) == 1 else gumbel_max(logits)


@fault("invariance", "alone, but")
def one_seed_for_the_batch(logits, seed):
    return seeded(logits, seed[:1] * 7919 + torch.arange(len(logits)))


@fault("invariance", "under another global seed")
def ranks_of_a_group_disagree(logits, seed):
    uniform = hashed_uniform(seed ^ torch.initial_seed(), logits.shape[1])
    return gumbel_max(logits, uniform.clamp(max=1 - 2**-24))


def branches_on_a_half_batch(logits):
    """Only slow, so it gets a warning."""
    is_large = logits.dtype == torch.float16 and len(logits) >= 16
    return (logits.double() if is_large else logits).argmax(-1)
