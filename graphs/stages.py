"""Each further stage on its own, with a tensor for each parameter."""

from collections.abc import Callable
from typing import Any

from torch import Tensor

import sampling_graph as sg
from graphs import FLOATS, INTS, LOGITS, SMALL, cpu, cuda, listing_of, sampler
from sampling_graph.tooling import Entry

HISTORY = "i64[batch, length]"
IDS = "i64[batch, ids]"
BIASES = "f32[batch, ids]"
SEQUENCES = "i64[batch, ids, 4]"
SIZES = {"vocab": 128256, "length": 1024, "ids": 12, "words": 4008}

NO_SORT = ("f64", "sort")
ONE_COPY = "5*batch*vocab"


def _stage(name: str, stage: Callable[..., Any], *inputs: str, memory: str | None = SMALL) -> Entry:
    def run(logits: Tensor, seed: Tensor, *parameters: Tensor) -> object:
        return sg.sample_with(logits, [stage(*parameters)], seed=seed)

    budgets: dict[str, Any] = {
        "cpu": cpu(forbid=("sort",)),
        "cuda": cuda(forbid=NO_SORT, temporary_bytes=memory),
    }
    run.__doc__ = stage.__doc__
    listing = listing_of(lambda *parameters: [stage(*parameters)], *inputs, sizes=SIZES)
    return sampler(LOGITS, INTS, *inputs, name=name, sizes=SIZES, listing=listing, **budgets)(run)


def _min_keep(p: Tensor) -> sg.Stage:
    """Min-p that keeps at least 5 tokens."""
    return sg.MinP(p, min_keep=5)


p_less = _stage("p_less", sg.PLess, INTS)
top_a = _stage("top_a", sg.TopA, FLOATS)
epsilon = _stage("epsilon", sg.Epsilon, FLOATS)
eta = _stage("eta", sg.Eta, FLOATS)
top_n_sigma = _stage("top_n_sigma", sg.TopNSigma, FLOATS)
min_keep = _stage("min_keep", _min_keep, FLOATS)
dynamic_temperature = _stage("dynamic_temperature", sg.DynamicTemperature, *[FLOATS] * 3)
mirostat = _stage("mirostat", sg.Mirostat, *[FLOATS] * 3)
mirostat_v1 = _stage("mirostat_v1", sg.MirostatV1, *[FLOATS] * 3)

typical = _stage("typical", sg.Typical, FLOATS, memory=ONE_COPY)
xtc = _stage("xtc", sg.XTC, FLOATS, FLOATS)
top_h = _stage("top_h", sg.TopH, FLOATS, memory=ONE_COPY)
smoothing = _stage("smoothing", sg.Smoothing, FLOATS, FLOATS, memory=ONE_COPY)
guidance = _stage("guidance", sg.Guidance, LOGITS, FLOATS, memory=ONE_COPY)
adaptive_p = _stage("adaptive_p", sg.AdaptiveP, *[FLOATS] * 3, memory=ONE_COPY)
penalties = _stage("penalties", sg.Penalties, HISTORY, IDS, *[FLOATS] * 3)
no_repeat_ngram = _stage("no_repeat_ngram", sg.NoRepeatNGram, HISTORY, INTS, memory="2*batch*vocab")
bad_words = _stage("bad_words", sg.BadWords, HISTORY, SEQUENCES)
sequence_bias = _stage("sequence_bias", sg.SequenceBias, HISTORY, SEQUENCES, BIASES)
min_tokens = _stage("min_tokens", sg.MinTokens, INTS, INTS, IDS)
thinking_budget = _stage(
    "thinking_budget", sg.ThinkingBudget, HISTORY, INTS, IDS, IDS, memory="2*batch*vocab"
)
repetition_aware = _stage(
    "repetition_aware", sg.RepetitionAware, HISTORY, INTS, INTS, memory="13*batch*vocab"
)
logit_bias = _stage("logit_bias", sg.LogitBias, IDS, BIASES)
banned_tokens = _stage("banned_tokens", sg.BannedTokens, IDS)
allowed_tokens = _stage("allowed_tokens", sg.AllowedTokens, IDS)
vocab_limit = _stage("vocab_limit", sg.VocabLimit, INTS, memory=ONE_COPY)
grammar_mask = _stage("grammar_mask", sg.GrammarMask, "i32[batch, words]")
dry = _stage("dry", sg.DRY, HISTORY, FLOATS, FLOATS, INTS, memory="batch*vocab + 160*batch*length")
watermark = _stage(
    "watermark", sg.Watermark, HISTORY, INTS, memory="5*batch*vocab + 160*batch*length"
)

# These rank every token, unless a bounded top-k comes first.
tail_free = _stage("tail_free", sg.TailFree, FLOATS, memory=None)
skew = _stage("skew", sg.Skew, FLOATS, memory=None)


def _bounded_tail_free(k: Tensor, z: Tensor) -> list[sg.Stage]:
    return [sg.TopK(k, max_k=50), sg.TailFree(z)]


@sampler(
    *(LOGITS, INTS, FLOATS, INTS),
    cuda=cuda(temporary_bytes="6*batch*vocab"),
    listing=listing_of(_bounded_tail_free, INTS, FLOATS),
)
def top_k_tail_free(logits: Tensor, k: Tensor, z: Tensor, seed: Tensor) -> object:
    """Tail-free sampling among at most 50 tokens."""
    return sg.sample_with(logits, _bounded_tail_free(k, z), seed=seed)


@sampler(LOGITS, INTS, cuda=cuda(temporary_bytes=SMALL), keep="summary")
def prompt_logprobs(logits: Tensor, token_ids: Tensor) -> object:
    """The logprobs of given tokens, and of the 5 likeliest."""
    return sg.prompt_logprobs(logits, token_ids, 5)
