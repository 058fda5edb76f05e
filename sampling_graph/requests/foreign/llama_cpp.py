"""The settings of llama.cpp and Ollama that have no field of the same meaning."""

import re
from collections.abc import Mapping
from typing import Any

from sampling_graph.requests.foreign.translation import Translation
from sampling_graph.requests.foreign.values import plain_number, shown

_NO_PENALTIES = {"repetition_penalty": 1.0, "frequency_penalty": 0.0, "presence_penalty": 0.0}

# Each stage that `samplers` may list: its letter there, and the settings that turn it off.
_SAMPLERS: dict[str, tuple[str, Mapping[str, float]]] = {
    "penalties": ("e", _NO_PENALTIES),
    "dry": ("d", {"dry_multiplier": 0.0}),
    "top_n_sigma": ("s", {"nsigma": 0.0}),
    "top_k": ("k", {"top_k": 0}),
    "tail_free": ("f", {"tfs": 1.0}),
    "typical": ("y", {"typical_p": 1.0}),
    "top_p": ("p", {"top_p": 1.0}),
    "min_p": ("m", {"min_p": 0.0}),
    "xtc": ("x", {"xtc_probability": 0.0}),
    "adaptive_p": ("a", {"adaptive_target": -1.0}),
    "temperature": ("t", {"temperature": 1.0, "dynatemp_min": 0.0, "dynatemp_max": 0.0}),
}
_ID = re.compile(r"-?\d{1,100}")
_LETTERS = {letter: name for name, (letter, _) in _SAMPLERS.items()}


def translate(work: Translation) -> None:
    """Call this after `take_same`, since some of these keys override or build on others."""
    settings = work.settings
    windows = (
        ("repeat_last_n", "penalty_range", "penalties"),
        ("dry_penalty_last_n", "dry_range", "dry"),
    )
    for key, name, stage in windows:
        if (window := work.number(key)) == 0:
            turn_off(work, stage)
        elif window is not None:
            settings[name] = 0 if window == -1 else window
    if (spread := work.number("dynatemp_range", 0)) > 0:
        centre = Translation(settings, None).number("temperature", 1.0)
        settings |= {"dynatemp_min": max(centre - spread, 0), "dynatemp_max": centre + spread}
    if count := work.number("n_probs"):
        settings["logprobs"] = count
    _biases(work)
    take_samplers(work)


def take_samplers(work: Translation) -> None:
    """`samplers` has names, or names between semicolons, or letters. What it omits is off."""
    if (names := work.left.get("samplers")) is None:
        return
    if isinstance(names, str):
        is_letters = set(names) <= _LETTERS.keys() and names not in ("temp", "typ", "tfs")
        names = [_LETTERS[each] for each in names] if is_letters else names.split(";")
    for stage in _SAMPLERS.keys() - work.take_order("samplers", names):
        turn_off(work, stage)


def leave_only_mirostat(work: Translation) -> None:
    """With mirostat, llama.cpp applies the plain temperature and no other stage."""
    if work.settings.get("mirostat_mode"):
        for stage in _SAMPLERS.keys() - {"temperature"}:
            turn_off(work, stage)
        for name in ("dynatemp_min", "dynatemp_max"):
            work.settings.pop(name, None)


def turn_off(work: Translation, stage: str) -> None:
    off = _SAMPLERS[stage][1]
    work.settings |= {name: off[name] for name in off.keys() & work.settings.keys()}


def _biases(work: Translation) -> None:
    """llama.cpp also takes a list of pairs, text in place of an id, and False for a ban."""
    given = work.settings.get("logit_bias")
    if isinstance(given, Mapping):
        pairs: list[Any] = [(_target(key), bias) for key, bias in given.items()]
        if any(isinstance(target, str) or bias is False for target, bias in pairs):
            work.set_biases(pairs)
    elif isinstance(given, list):
        pairs = [(x.get("token"), x.get("bias")) if isinstance(x, Mapping) else x for x in given]
        for pair in pairs:
            if not isinstance(pair, list | tuple) or len(pair) != 2:
                raise ValueError(f"logit_bias must hold [token, bias], but holds {shown(pair)}.")
        work.set_biases(pairs)


def _target(key: object) -> object:
    """A token id or a text. JSON writes an id as a string when it is a key."""
    return int(key) if isinstance(key, str) and _ID.fullmatch(key) else plain_number(key)
