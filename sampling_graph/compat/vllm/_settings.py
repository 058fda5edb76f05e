"""Our settings among the `extra_args` of a vLLM request."""

import json
from collections.abc import Collection
from difflib import get_close_matches
from typing import Any

import sampling_graph as sg

# A greedy request gets only the first group.
_EDITS = """custom_token_bans no_repeat_ngram_size sequence_bias dry_multiplier dry_base
    dry_allowed_length dry_range dry_sequence_breaker_ids dry_breaker_sequences""".split()  # noqa: SIM905
_FILTERS = """dynatemp_min dynatemp_max dynatemp_exponent nsigma p_less top_h top_a tfs eta_cutoff
    epsilon_cutoff typical_p smoothing_factor smoothing_curve xtc_threshold xtc_probability skew
    min_keep temperature_last mirostat_mode mirostat_tau mirostat_eta adaptive_target adaptive_decay
    ras_window ras_repeats""".split()  # noqa: SIM905
KEYS = sorted(_EDITS + _FILTERS)
# These stages learn from each token, so the draw has to be ours.
STATEFUL_KEYS = frozenset(["mirostat_mode", "adaptive_target"])
PENALTIES = {"repetition_penalty": 1.0, "frequency_penalty": 0.0, "presence_penalty": 0.0}

_HISTORY_KEYS = {*_EDITS, *PENALTIES, "ras_window"} - {"custom_token_bans"}
_LLAMA_CPP_NAMES = {"mirostat": "mirostat_mode", "tfs_z": "tfs"}


def read_extras(request: Any, ignored: Collection[str] = ()) -> tuple[dict[str, Any], list[str]]:
    """The settings of vLLM's `SamplingParams` that hold, and the fault in each that does not.

    An error in a worker would end every request, so this raises none.
    """
    extra = request.extra_args or {}
    problems = [problem for key in extra if (problem := _near_miss(str(key)))]
    if not (keys := [key for key in KEYS if key in extra and key not in ignored]):
        return {}, problems
    params = sg.SamplingParams()
    for key in keys:
        try:
            params = params.model_copy(update={key: _decoded(key, extra[key])})
        except ValueError as error:
            problems.append(str(error))
    usable = set(_EDITS if request.temperature == 0 else KEYS)
    return params.model_dump(include=usable, exclude_defaults=True), problems


def params_of(request: Any, extras: dict[str, Any]) -> sg.SamplingParams:
    """With vLLM's temperature and filters, whose ranges are wider than ours."""
    top_k = max(min(request.top_k, 2**31 - 1), extras.get("min_keep", 1)) * (request.top_k > 0)
    filters = {"top_k": top_k, "top_p": request.top_p, "min_p": request.min_p}
    return sg.SamplingParams(temperature=min(request.temperature, 1e30), **filters, **extras)


def is_stateful(params: sg.SamplingParams) -> bool:
    return params.mirostat_mode > 0 or params.adaptive_target >= 0


def reads_history(params: sg.SamplingParams) -> bool:
    return not _HISTORY_KEYS.isdisjoint(params.model_fields_set)


def within(vocab: int, params: sg.SamplingParams) -> sg.SamplingParams:
    """Without the ids past the vocabulary and the sequences that hold one. They match nothing."""

    def fits(item: Any) -> bool:
        ids = item if isinstance(item, tuple) else (item,)
        return max(ids[0] if isinstance(ids[0], tuple) else ids) < vocab

    names = {name for name, token in params.token_ids() if token >= vocab}
    changes = {name: [*filter(fits, getattr(params, name))] for name in names}
    return params.model_copy(update=changes) if changes else params


def _near_miss(key: str) -> str | None:
    """Other keys may be another plug-in's, so only what looks like ours is refused."""
    if key in KEYS:
        return None
    if key in sg.SamplingParams.model_fields:
        return f"{key!r} is not supported in extra_args. Use vLLM's own setting, if it has one."
    spelt = _LLAMA_CPP_NAMES.get(key, key[:64].replace("top_n_", "n"))
    close = get_close_matches(spelt, KEYS, n=1, cutoff=0.85)
    return f"{key!r} in extra_args is not a setting. Did you mean {close[0]}?" if close else None


def _decoded(key: str, value: Any) -> Any:
    """`vllm_xargs` has no booleans and no nested lists, so they come as 0 or 1, and as JSON."""
    if sg.SamplingParams.model_fields[key].default is False and value in (0, 1):
        return bool(value)
    if not (isinstance(value, str) and value.startswith("[")):
        return value
    try:
        return json.loads(value)
    except (ValueError, RecursionError):
        raise ValueError(f"{key} must be a list or its JSON, but got {value!r:.80}.") from None
