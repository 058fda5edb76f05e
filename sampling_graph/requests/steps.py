"""The steps that a `Sampler` can take: when a request needs each, its stage, and their orders."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from torch import Tensor

from sampling_graph.requests.params import SamplingParams
from sampling_graph.requests.tables import Rows
from sampling_graph.stages import central, constraints, history, ranked, shaping, stateful
from sampling_graph.stages import truncation as floors
from sampling_graph.stages.base import Stage


class Step(NamedTuple):
    """`is_used` reads a request's `columns`. `build` takes a batch, and `min_keep` if it has it."""

    is_used: Callable[[dict[str, Any]], Any]
    build: Callable[..., Stage]
    has_min_keep: bool = False


def _plain(stage: Callable[..., Stage], off: float, *names: str, filters: bool = False) -> Step:
    """The stage of the columns `names`, the first of which turns it on."""

    def build(rows: Rows, **options: Any) -> Stage:
        return stage(*[rows[name] for name in names], **options)

    return Step(lambda columns: columns[names[0]] != off, build, filters)


def _dynamic_temperature(low: str, high: str) -> Step:
    build = _plain(shaping.DynamicTemperature, 0, low, high, "dynatemp_exponent").build
    return Step(lambda columns: columns[low] + columns[high] > 0, build)


def _listed(stage: Callable[..., Stage], *names: str) -> Step:
    return Step(lambda columns: columns[names[0]], _plain(stage, 0, *names).build)


def _has_penalties(columns: dict[str, Any]) -> bool:
    names = "repetition_penalty", "frequency_penalty", "presence_penalty"
    return [columns[name] for name in names] != [1, 0, 0]


def _penalties(rows: Rows) -> Stage:
    n = rows.extents.distinct
    return history.CountedPenalties(
        rows.first("seen_ids", n).where(rows.first("seen_counts", n) > 0, -1),
        rows.first("output_counts", n),
        *[rows[f"{kind}_penalty"] for kind in ("repetition", "frequency", "presence")],
    )


def _dry(rows: Rows) -> Stage:
    return history.DRY(
        rows.echoes(),
        *[rows[name] for name in ("dry_multiplier", "dry_base", "dry_allowed_length")],
        breakers=rows["breakers"],
        breaker_sequences=rows["breaker_sequences"],
        window=rows["dry_range"],
    )


def _bad_words(rows: Rows) -> Stage:
    words = rows["bad_words"]
    return history.BadWords(rows.latest(words.shape[2], in_output=True).flip(1), words)


def _sequence_bias(rows: Rows) -> Stage:
    sequences = rows["biased_sequences"]
    latest = rows.latest(sequences.shape[2]).flip(1)
    return history.SequenceBias(latest, sequences, rows["sequence_biases"])


def _xtc(probability: Tensor, threshold: Tensor, **options: Any) -> Stage:
    return central.XTC(threshold, probability, **options)


STEPS = {
    "guidance": Step(
        lambda columns: columns["guidance_scale"] != 1,
        lambda rows: shaping.Guidance(rows.unconditional, rows["guidance_scale"]),
    ),
    # A bitmask comes with a batch, not with a request.
    "grammar": Step(lambda _: False, lambda rows: constraints.GrammarMask(rows.bitmask)),
    "allowed_tokens": _listed(constraints.AllowedTokens, "allowed_ids"),
    "banned_tokens": _listed(constraints.BannedTokens, "banned_ids"),
    "logit_bias": _listed(constraints.LogitBias, "bias_ids", "biases"),
    "sequence_bias": Step(lambda columns: columns["biased_sequences"], _sequence_bias),
    "bad_words": Step(lambda columns: columns["bad_words"], _bad_words),
    "min_tokens": Step(
        lambda columns: columns["min_tokens"] and columns["stop_ids"],
        lambda rows: history.MinTokens(rows.generated(), rows["min_tokens"], rows["stop_ids"]),
    ),
    "no_repeat_ngram": Step(
        lambda columns: columns["no_repeat_ngram_size"],
        lambda rows: history.NoRepeatNGram(rows.echoes(), rows["no_repeat_ngram_size"]),
    ),
    "dry": Step(lambda columns: columns["dry_multiplier"], _dry),
    "penalties": Step(_has_penalties, _penalties),
    # It costs nothing, and leaving it out would double the number of graphs.
    "temperature": Step(lambda _: True, _plain(shaping.Temperature, 1, "temperature").build),
    "late_temperature": _plain(shaping.Temperature, 1, "late_temperature"),
    "greedy": _plain(shaping.Temperature, 1, "greedy"),
    "dynamic_temperature": _dynamic_temperature("dynatemp_min", "dynatemp_max"),
    "late_dynamic_temperature": _dynamic_temperature("late_dynatemp_min", "late_dynatemp_max"),
    "top_k": _plain(floors.TopK, 0, "top_k"),
    "top_p": _plain(floors.TopP, 1, "top_p", filters=True),
    "min_p": _plain(floors.MinP, 0, "min_p", filters=True),
    "top_a": _plain(floors.TopA, 0, "top_a", filters=True),
    "epsilon": _plain(floors.Epsilon, 0, "epsilon_cutoff", filters=True),
    "eta": _plain(floors.Eta, 0, "eta_cutoff", filters=True),
    "top_n_sigma": _plain(floors.TopNSigma, 0, "nsigma", filters=True),
    "typical": _plain(central.Typical, 1, "typical_p", filters=True),
    "xtc": _plain(_xtc, 0, "xtc_probability", "xtc_threshold", filters=True),
    "top_h": _plain(ranked.TopH, 0, "top_h", filters=True),
    "tail_free": _plain(ranked.TailFree, 1, "tfs", filters=True),
    "skew": _plain(ranked.Skew, 0, "skew"),
    "smoothing": _plain(shaping.Smoothing, 0, "smoothing_factor", "smoothing_curve"),
    # The state of each of these is the column that has its name.
    "mirostat": _plain(stateful.Mirostat, -1, "mirostat_tau", "mirostat_eta", "mirostat"),
    "mirostat_v1": _plain(
        stateful.MirostatV1, -1, "mirostat_v1_tau", "mirostat_eta", "mirostat_v1"
    ),
    "adaptive_p": _plain(stateful.AdaptiveP, -1, "adaptive_target", "adaptive_decay", "adaptive_p"),
}
STATEFUL = ("mirostat", "mirostat_v1", "adaptive_p")

_MASKS = "grammar allowed_tokens banned_tokens bad_words min_tokens"
_BIASES = "logit_bias sequence_bias"
_EARLY = "temperature dynamic_temperature"
_LATE = "late_temperature late_dynamic_temperature"
_LAST = " ".join(STATEFUL)

# A stage that an engine lacks stands beside those most like it.
PRESETS = {
    "vllm": f"""guidance {_MASKS} no_repeat_ngram {_BIASES} dry penalties {_EARLY} top_n_sigma min_p
        top_h top_k top_p top_a tail_free eta epsilon typical smoothing xtc {_LATE} skew {_LAST}""",
    "transformers": f"""guidance {_BIASES} dry penalties no_repeat_ngram {_MASKS} {_EARLY}
        top_n_sigma top_h top_k top_p min_p typical epsilon eta top_a tail_free smoothing xtc
        {_LATE} skew {_LAST}""",
    "llama.cpp": f"""guidance {_MASKS} no_repeat_ngram {_BIASES} penalties dry top_n_sigma top_h
        top_k tail_free typical top_p min_p top_a eta epsilon xtc smoothing {_EARLY} {_LATE} skew
        {_LAST}""",
    "aphrodite": f"""guidance {_MASKS} {_BIASES} dry penalties no_repeat_ngram {_EARLY} top_n_sigma
        top_h top_a tail_free eta epsilon typical smoothing xtc {_LATE} min_p greedy skew top_k
        top_p {_LAST}""",
}


def resolve_order(order: str | Sequence[str]) -> tuple[str, ...]:
    """The steps of a preset, or the caller's own if they make sense."""
    if isinstance(order, str):
        if order not in PRESETS:
            raise ValueError(
                f"order must be one of {', '.join(PRESETS)}, or a list of steps, but got {order!r}."
            )
        return tuple(PRESETS[order].split())
    names = tuple(order)
    for index, name in enumerate(names):
        if name not in STEPS or name in names[:index]:
            raise ValueError(
                f"order must name each step at most once, out of {', '.join(STEPS)}, "
                f"but order[{index}] is {name!r}."
            )
    if "temperature" not in names:
        raise ValueError(f"order must have the step 'temperature', but is {list(names)}.")
    return names


def columns(
    params: SamplingParams, order: Sequence[str], eos_token_ids: Sequence[int]
) -> dict[str, Any]:
    """What the tables hold for a new request, but for its seed and history."""
    values = dict(params)
    is_cold = params.is_greedy and "greedy" not in order
    t = 0.0 if is_cold else 1.0 if params.is_greedy or params.is_dynamic else params.temperature
    for name, value, off in [
        ("temperature", t, 1.0),
        ("dynatemp_min", params.dynatemp_min, 0.0),
        ("dynatemp_max", params.dynatemp_max, 0.0),
    ]:
        values[name], values[f"late_{name}"] = (
            (off, value) if params.temperature_last else (value, off)
        )
    return values | {
        "greedy": 0.0 if params.is_greedy and not is_cold else 1.0,
        "top_k": max(params.top_k, params.min_keep) if params.top_k > 0 else 0,
        "mirostat_tau": params.mirostat_tau if params.mirostat_mode == 2 else -1.0,
        "mirostat_v1_tau": params.mirostat_tau if params.mirostat_mode == 1 else -1.0,
        "adaptive_target": params.adaptive_target if params.adaptive_target >= 0 else -1.0,
        "mirostat": 2 * params.mirostat_tau,
        "mirostat_v1": 2 * params.mirostat_tau,
        "adaptive_p": params.adaptive_target,
        "stop_ids": [*params.stop_token_ids, *([] if params.ignore_eos else eos_token_ids)],
        "breakers": params.dry_sequence_breaker_ids,
        "breaker_sequences": params.dry_breaker_sequences,
        "bias_ids": list(params.logit_bias),
        "biases": list(params.logit_bias.values()),
        "biased_sequences": [sequence for sequence, _ in params.sequence_bias],
        "sequence_biases": [bias for _, bias in params.sequence_bias],
        "allowed_ids": params.allowed_token_ids or (),
        "banned_ids": params.custom_token_bans,
        "bad_words": params.bad_words_token_ids,
    }
