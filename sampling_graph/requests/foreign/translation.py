"""Turns another program's settings into ours, key by key, and knows which keys are left."""

from collections.abc import Collection, Iterable, Mapping
from typing import Any

from sampling_graph.requests.foreign import texts
from sampling_graph.requests.foreign.values import check_number, parse_json, shown

# A bias this low is a ban. JSON has no infinity, so this is how clients write one.
BAN = -100.0

# Other names for our settings, with the same meaning.
SYNONYMS = {
    other: ours
    for ours, others in {
        "temperature": "temp",
        "typical_p": "typ_p typical",
        "tfs": "tfs_z",
        "n": "n_cmpl num_return_sequences",
        "max_tokens": "n_predict num_predict genamt max_new_tokens max_completion_tokens",
        "min_tokens": "min_new_tokens",
        "ignore_eos": "ignore_eos_token",
        "repetition_penalty": "repeat_penalty rep_pen",
        "frequency_penalty": "freq_pen",
        "presence_penalty": "presence_pen",
        "penalty_range": "rep_pen_range repetition_penalty_range",
        "nsigma": "top_n_sigma top_nsigma",
        "dynatemp_exponent": "dynatemp_exp",
        "mirostat_mode": "mirostat",
        "mirostat_tau": "mirostat_ent",
        "mirostat_eta": "mirostat_lr",
        "custom_token_bans": "suppress_tokens",
        "bad_words_token_ids": "bad_words_ids",
        "watermark": "watermarking",
    }.items()
    for other in others.split()
}
# Other servers' names for `thinking_token_budget`, which is of no use without the markers.
BUDGETS = (
    "reasoning_budget_tokens",
    "thinking_budget_tokens",
    "reasoning_budget",
    "thinking_budget",
    "max_thinking_tokens",
)
# Names whose meaning differs a little from that of our nearest setting.
RELATIVES = {
    "repeat_last_n": "penalty_range",
    "dry_penalty_last_n": "dry_range",
    "dry_sequence_breakers": "dry_sequence_breaker_ids",
    "bad_words": "bad_words_token_ids",
    "n_probs": "logprobs",
    "top_logprobs": "logprobs",
    "reasoning_budget_message": "thinking_wrap_up_ids",
    **dict.fromkeys(BUDGETS, "thinking_token_budget"),
    **dict.fromkeys(["min_temp", "dynatemp_low"], "dynatemp_min"),
    **dict.fromkeys(["max_temp", "dynatemp_high"], "dynatemp_max"),
    **dict.fromkeys(["samplers", "sampler_priority", "sampler_order"], "order"),
}

# The steps that a name in another program's order stands for, where it is not our own name.
_STEPS = {
    **dict.fromkeys(["repetition_penalty", "presence_penalty", "frequency_penalty"], "penalties"),
    **dict.fromkeys(["temperature", "temp"], "temperature dynamic_temperature"),
    **dict.fromkeys(["typical_p", "typ_p", "typ"], "typical"),
    **dict.fromkeys(["tfs", "tfs_z"], "tail_free"),
    **dict.fromkeys(["quadratic_sampling", "quadratic"], "smoothing"),
    "top_nsigma": "top_n_sigma",
    "top_p_top_k": "top_k top_p",
    "nucleus": "top_p",
    "epsilon_cutoff": "epsilon",
    "eta_cutoff": "eta",
    # These always come last here, or do not exist.
    **dict.fromkeys(["mirostat", "encoder_repetition_penalty", "infill"], ""),
}


class Translation:
    """`left` holds the keys that have not been used yet, and `settings` what the others gave.

    `notes` are sentences for the caller, on what will not work as the keys suggest.
    """

    def __init__(self, given: Mapping[str, Any], tokenizer: Any) -> None:
        self.left = {key: value for key, value in given.items() if value is not None}
        self.settings: dict[str, Any] = {}
        self.notes: list[str] = []
        self.tokenizer = tokenizer

    def take_same(self, fields: Collection[str]) -> None:
        """Take each key that is one of our `fields`, or another name for one."""
        for key in [*fields, *SYNONYMS]:
            if key in self.left:
                self.settings[SYNONYMS.get(key, key)] = self.left.pop(key)
        # llama.cpp and its like write "off", "all" and "no limit" as a negative number.
        for name, off in (("nsigma", 0), ("penalty_range", 0), ("top_k", 0), ("max_tokens", None)):
            if isinstance(value := self.settings.get(name), int | float) and -2 <= value < 0:
                self.settings[name] = value if (name, value) == ("top_k", -1) else off

    def number(self, key: str, default: Any = None) -> Any:
        value = self.left.pop(key, default)
        return None if value is None else check_number(key, value)

    def flag(self, key: str) -> bool | None:
        value = self.left.pop(key, None)
        if value not in (None, False, True):
            raise ValueError(f"{key} must be true or false, but got {shown(value)}.")
        return None if value is None else bool(value)

    def extend(self, name: str, items: Iterable[Any]) -> None:
        own = self.settings.get(name, ())
        if not isinstance(own, list | tuple):
            raise ValueError(f"{name} must be a list, but got {shown(own)}.")
        self.settings[name] = [*own, *items]

    def take_order(self, key: str, names: object) -> list[str]:
        """Set the order from another program's `names` for its stages. Returns our steps."""
        self.left.pop(key, None)
        listed = [name.strip().replace("-", "_") for name in texts.check_texts(key, names)]
        steps = [step for name in listed for step in _STEPS.get(name, name).split()]
        self.settings["order"] = [step for step in dict.fromkeys(steps) if step != "adaptive_p"]
        return steps

    def take_bad_words(self) -> None:
        words = texts.check_texts("bad_words", self.left.get("bad_words", ()))
        if words and self.tokenizer is not None:
            self.extend("bad_words_token_ids", texts.bad_words(self.tokenizer, words))
        if not words or self.tokenizer is not None:
            self.left.pop("bad_words", None)

    def take_breakers(self, by_last_token: bool = False) -> None:
        """DRY's breakers are a list, or a list as JSON text, with or without its brackets."""
        key = "dry_sequence_breakers"
        given = self.left.get(key, ())
        if isinstance(given, str):
            given = parse_json(key, given if given.lstrip().startswith("[") else f"[{given}]")
        breakers = texts.check_texts(key, given, texts.MAX_BREAKERS)
        if breakers and self.tokenizer is None and self.settings.get("dry_multiplier"):
            return
        self.left.pop(key, None)
        if breakers and self.tokenizer is not None and by_last_token:
            self.extend("dry_sequence_breaker_ids", texts.last_tokens(self.tokenizer, breakers))
        elif breakers and self.tokenizer is not None:
            ids, sequences = texts.breakers(self.tokenizer, breakers)
            self.extend("dry_sequence_breaker_ids", ids)
            self.extend("dry_breaker_sequences", sequences)

    def set_biases(self, pairs: Iterable[tuple[object, object]]) -> None:
        """Each pair is an id, a list of ids or a text; and its bias, or False for a ban."""
        biases: dict[Any, Any] = {}
        for target, bias in pairs:
            if isinstance(target, str) and self.tokenizer is None:
                self.left.setdefault("logit_bias", []).append(target)
                continue
            if bias is not False and not isinstance(bias, int | float):
                raise ValueError(f"logit_bias must hold numbers, but holds {shown(bias)}.")
            bias = BAN if bias is False or bias <= BAN else check_number("logit_bias", +bias)
            if isinstance(target, str):
                texts.check_texts("logit_bias", [target])
            tokens = texts.encode(self.tokenizer, target) if isinstance(target, str) else target
            for token in tokens if isinstance(tokens, list) else [tokens]:
                if not isinstance(token, int):
                    raise ValueError(f"logit_bias must name ids or text, but has {shown(token)}.")
                terms = biases.get(token, 0), bias
                biases[token] = BAN if min(terms) <= BAN else sum(terms)
        self.settings["logit_bias"] = biases
