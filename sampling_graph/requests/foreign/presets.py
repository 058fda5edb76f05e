"""The formats in which people share sampler settings, each with its units, switches and order.

- transformers: `eos_token_id` gives the stop tokens.
- SillyTavern: `min_temp` and `max_temp` count only with `dynatemp`, and a range of 0 is the whole
  history. The order is the first of `sampler_priority`, `samplers`, `samplers_priorities` and
  `sampler_order` that the preset has.
- text-generation-webui: those bounds count only with `dynamic_temperature`. The order is
  `sampler_priority`, or else that program's default.
- llama.cpp: `repeat_last_n` and `dry_penalty_last_n` are off at 0, and the whole history at -1.
  `dynatemp_range` lies around the temperature. `mirostat` turns off all but the temperature.
- Ollama and LM Studio: as llama.cpp. LM Studio has them in `operation.fields`, or in an older
  preset in `inference_params`.
"""

import re
from collections.abc import Callable, Collection, Mapping
from os import PathLike
from pathlib import Path
from typing import Any

from sampling_graph.requests.foreign import files, llama_cpp, lm_studio, texts, thinking
from sampling_graph.requests.foreign.translation import Translation
from sampling_graph.requests.foreign.values import parse_json, shown

Source = str | PathLike[str] | Mapping[str, Any]

# Keys that identify a format. The first format that shares a key with the preset is chosen.
_SIGNS = {
    "SillyTavern": """rep_pen rep_pen_range freq_pen presence_pen dynatemp min_temp max_temp
        sampler_order samplers_priorities genamt""",
    "text-generation-webui": """sampler_priority dynamic_temperature dynatemp_low dynatemp_high
        repetition_penalty_range""",
    "llama.cpp": """temp samplers repeat_penalty repeat_last_n n_predict num_predict dynatemp_range
        top_n_sigma mirostat dry_penalty_last_n tfs_z""",
    "transformers": "transformers_version do_sample max_new_tokens eos_token_id bos_token_id",
}
# Where an export or a server's reply holds the settings.
_WRAPPERS = ("preset", "default_generation_settings", "generation_settings", "params", "options")
_OTHER_SETTINGS = thinking.KEYS | {"banned_strings"}
_OF_TEXT = thinking.KEYS.union(
    ["bad_words", "dry_sequence_breakers", "logit_bias", "banned_tokens", "ban_eos_token"]
)

_WEBUI_ORDER = """penalties dry temperature smoothing top_n_sigma top_k top_p typical epsilon eta
    tail_free top_a min_p xtc no_repeat_ngram"""
_KOBOLD_IDS = ("top_k", "top_a", "top_p", "tail_free", "typical", "temperature", "penalties")


def translate(
    source: Source, fields: Collection[str], tokenizer: Any, section: str | None = None
) -> Translation:
    """The result's `left` holds the keys that were ignored."""
    if isinstance(source, Mapping):
        files.check_no_section(section)
        preset = files.Preset(source)
    else:
        preset = files.read(Path(source), fields, section)
    keys, form = _unwrapped(preset)
    work = Translation(keys, tokenizer)
    work.take_same(fields)
    has_setting = bool(work.settings or _form_of(keys) or keys.keys() & _OTHER_SETTINGS)
    if preset.base is not None:
        _note_base(work, preset.base)
    elif not has_setting:
        found = ", ".join(map(repr, keys)) or "no key"
        raise ValueError(f"A preset must have a sampling setting, but has {found:.200}.")
    if form := form or _form_of(keys):
        _FORMS[form](work)
    work.take_bad_words()
    work.take_breakers(by_last_token=form == "text-generation-webui")
    thinking.translate(work)
    return work


def describe(work: Translation) -> str:
    """What the caller should know of a preset that has been read. It may be empty."""
    sentences = list(work.notes)
    if names := [key if key.isidentifier() else repr(key) for key in work.left]:
        sentences.append(f"These keys of the preset were passed over: {', '.join(names):.2000}.")
    if work.tokenizer is None and (needy := sorted(_OF_TEXT & work.left.keys())):
        sentences.append(f"Pass tokenizer= for {', '.join(needy)}.")
    return " ".join(sentences)


def _unwrapped(preset: files.Preset) -> tuple[dict[str, Any], str | None]:
    source, form = preset.keys, preset.form
    for key in _WRAPPERS:
        source = source[key] if isinstance(source.get(key), Mapping) else source
    if (theirs := lm_studio.keys_of(source)) is not None:
        source, form = theirs, "llama.cpp"
    # llama.cpp's flags are its keys with dashes.
    keys = {f"{key}".lstrip("-").replace("-", "_"): value for key, value in source.items()}
    if "sampling_seq" in keys:
        keys["samplers"] = keys.pop("sampling_seq")
    if (breaker := keys.pop("dry_sequence_breaker", None)) is not None:
        keys["dry_sequence_breakers"] = [breaker] if isinstance(breaker, str) else breaker
    return keys, form


def _note_base(work: Translation, base: str) -> None:
    """Warn if FROM names an Ollama model, whose settings are inherited. A weights file has none."""
    is_file = re.match(r"[./~\\]|\w:[/\\]|.*\.(gguf|bin|safetensors)$", base, re.I)
    if base and not is_file:
        which = "the settings that it leaves out" if work.settings else "its settings"
        work.notes.append(
            f"This Modelfile takes {which} from FROM {shown(base)}, which is not read, so they "
            "are off here. To get them all, save what `ollama show --modelfile` prints."
        )
    elif not work.settings:
        work.notes.append(
            f"This Modelfile has no sampling PARAMETER, and FROM {shown(base)} is not read, so "
            "every setting is off here."
        )


def _form_of(keys: Mapping[str, Any]) -> str | None:
    if "temp" in keys and keys.keys() & {"epsilon_cutoff", "eta_cutoff", "temperature_last"}:
        return "SillyTavern"
    return next((form for form, signs in _SIGNS.items() if keys.keys() & signs.split()), None)


def _transformers(work: Translation) -> None:
    work.settings.setdefault("order", "transformers")
    if (eos := work.left.pop("eos_token_id", None)) is not None:
        work.extend("stop_token_ids", eos if isinstance(eos, list) else [eos])
    _do_sample(work)


def _llama_cpp(work: Translation) -> None:
    work.settings.setdefault("order", "llama.cpp")
    llama_cpp.translate(work)
    llama_cpp.leave_only_mirostat(work)
    # llama.cpp's `ignore_eos` bans the end-of-text token. Ours only continues past it.
    eos = getattr(work.tokenizer, "eos_token_id", None)
    if work.settings.get("ignore_eos") and eos is not None:
        work.extend("custom_token_bans", [eos])
    if work.settings.get("seed") == 2**32 - 1:
        del work.settings["seed"]


def _webui(work: Translation) -> None:
    _dynamic_temperature(work, "dynamic_temperature", "dynatemp_low", "dynatemp_high")
    if isinstance(bans := work.settings.get("custom_token_bans"), str):
        work.settings["custom_token_bans"] = parse_json("custom_token_bans", f"[{bans}]")
    _shared_by_webui_and_tavern(work)


def _silly_tavern(work: Translation) -> None:
    _dynamic_temperature(work, "dynatemp", "min_temp", "max_temp")
    if (window := work.number("dry_penalty_last_n")) is not None:
        work.settings["dry_range"] = max(window, 0)
    if isinstance(biases := work.settings.get("logit_bias"), list):
        work.set_biases(map(_tavern_bias, biases))
    _tavern_bans(work)
    # It has a list for each engine that it can drive. The first of these that is there counts.
    keys = ("sampler_priority", "samplers", "samplers_priorities", "sampler_order")
    key = next((key for key in keys if key in work.left), None)
    if key == "samplers":
        llama_cpp.take_samplers(work)
    elif key == "samplers_priorities":
        work.take_order(key, work.left[key])
    elif key == "sampler_order":
        ids = work.left[key]
        if not isinstance(ids, list) or any(each not in range(7) for each in ids):
            raise ValueError(f"{key} must be a list of numbers up to 6, but got {shown(ids)}.")
        work.take_order(key, [_KOBOLD_IDS[int(each)] for each in ids])
    _shared_by_webui_and_tavern(work)


def _shared_by_webui_and_tavern(work: Translation) -> None:
    for name in work.settings.keys() & {"epsilon_cutoff", "eta_cutoff"}:
        work.settings[name] = Translation(work.settings, None).number(name) / 1e4
    if "sampler_priority" in work.left or "order" not in work.settings:
        names = work.left.get("sampler_priority", _WEBUI_ORDER)
        names = re.findall(r"[^\s,]+", names) if isinstance(names, str) else names
        work.take_order("sampler_priority", names)
    eos = getattr(work.tokenizer, "eos_token_id", None)
    if (eos is not None or not work.left.get("ban_eos_token")) and work.flag("ban_eos_token"):
        work.extend("custom_token_bans", [eos])
    _do_sample(work)


def _dynamic_temperature(work: Translation, switch: str, low: str, high: str) -> None:
    """The bounds are saved even while the switch is off."""
    bounds = {"dynatemp_min": work.number(low, 1.0), "dynatemp_max": work.number(high, 1.0)}
    if work.flag(switch):
        work.settings |= bounds


def _do_sample(work: Translation) -> None:
    if work.flag("do_sample") is False:
        # Greedy search runs none of the filters, so none may drop the best token first.
        for name in ("dynatemp_min", "dynatemp_max", "typical_p", "xtc_probability"):
            work.settings.pop(name, None)
        work.settings["temperature"] = 0.0


def _tavern_bias(entry: object) -> tuple[object, object]:
    """Its text is ids in brackets, exact text in braces, or else a word after a space."""
    if not isinstance(entry, Mapping) or not isinstance(entry.get("text"), str):
        raise ValueError(f"logit_bias must hold objects with a text, but holds {shown(entry)}.")
    text = entry["text"].strip()
    if re.fullmatch(r"\[[\d\s,]*\]", text):
        return parse_json("logit_bias", text), entry.get("value")
    return text[1:-1] if re.fullmatch(r"\{.*\}", text) else f" {text}", entry.get("value")


def _tavern_bans(work: Translation) -> None:
    """A line has ids in brackets, a phrase in quotes, or text whose every token is banned."""
    if not isinstance(given := work.left.get("banned_tokens"), str):
        return
    lines = texts.check_texts("banned_tokens", [line.strip() for line in given.splitlines()])
    del work.left["banned_tokens"]
    for line in lines:
        if re.fullmatch(r"\[[\d\s,]*\]", line):
            work.extend("custom_token_bans", parse_json("banned_tokens", line))
        elif work.tokenizer is None:
            work.left.setdefault("banned_tokens", []).append(line)
        elif re.fullmatch(r'".+"', line):
            work.extend("bad_words_token_ids", texts.bad_words(work.tokenizer, [line[1:-1]]))
        else:
            work.extend("custom_token_bans", texts.encode(work.tokenizer, line))


_FORMS: dict[str, Callable[[Translation], None]] = {
    "SillyTavern": _silly_tavern,
    "text-generation-webui": _webui,
    "llama.cpp": _llama_cpp,
    "transformers": _transformers,
}
