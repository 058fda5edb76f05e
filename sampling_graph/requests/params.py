"""One request's settings, under vLLM's and Aphrodite's names."""

import math
import re
import warnings
from collections.abc import Hashable, Iterator, Mapping, Sequence, Set
from difflib import get_close_matches
from functools import lru_cache
from typing import Annotated, Any, ClassVar, Self, cast

import pydantic
from pydantic import BeforeValidator, Field

from sampling_graph.requests.foreign import openai, presets
from sampling_graph.requests.foreign.texts import MAX_PHRASES
from sampling_graph.requests.foreign.translation import BAN, RELATIVES, SYNONYMS
from sampling_graph.requests.foreign.values import plain_number, shown
from sampling_graph.stages import parameters
from sampling_graph.stages.base import Stage
from sampling_graph.stages.shaping import is_greedy

MAX_LIST = 2**20
# A user's stage, or a saved request, may be older than these.
LATER_SETTINGS = "ras_window", "ras_repeats", "thinking_wrap_up_ids", "watermark"


def _whole(value: Any) -> Any:
    """JSON does not tell 50.0 from 50."""
    value = value if type(value) is int else plain_number(value)
    return int(value) if type(value) is float and value.is_integer() else value


def _ban(bias: Any) -> Any:
    return BAN if (bias := plain_number(bias)) == -math.inf else bias


_Float = Annotated[float, Field(strict=True, allow_inf_nan=False, ge=-1e30, le=1e30)]
Real = Annotated[_Float, BeforeValidator(plain_number)]
Bias = Annotated[_Float, BeforeValidator(_ban)]
NonNegative = Annotated[Real, Field(ge=0)]
Fraction = Annotated[Real, Field(ge=0, le=1)]
Penalty = Annotated[Real, Field(ge=-2, le=2)]
Count = Annotated[int, Field(strict=True, ge=0, lt=2**31), BeforeValidator(_whole)]
CountOrAll = Annotated[int, Field(strict=True, ge=-1, lt=2**31), BeforeValidator(_whole)]
Seed = Annotated[int, Field(strict=True, ge=-(2**63), lt=2**63), BeforeValidator(_whole)]
Flag = Annotated[pydantic.StrictBool, BeforeValidator(plain_number)]
Name = Annotated[str, Field(max_length=256)]
Ids = Annotated[tuple[Count, ...], Field(max_length=MAX_LIST)]
Phrase = Annotated[tuple[Count, ...], Field(min_length=1, max_length=256)]
Phrases = Annotated[tuple[Phrase, ...], Field(max_length=MAX_PHRASES)]


class SamplingParams(pydantic.BaseModel):
    """One request's settings. Immutable, and every stage is off by default.

    None stands for a field's default. A subclass may add fields. `Sampler.add` refuses one that is
    set and that no stage reads, unless it has pydantic's `exclude=True`.
    """

    model_config = pydantic.ConfigDict(frozen=True, extra="forbid", use_attribute_docstrings=True)

    engine_keys: ClassVar[frozenset[str]] = openai.ENGINE_KEYS
    """The keys of a request that `from_openai` leaves to the engine."""

    temperature: NonNegative = 1.0
    """0 takes the likeliest token that is left at the temperature's place in the order."""
    top_k: CountOrAll = 0
    """Keep this many tokens. 1 is greedy; 0 and -1 are off."""
    top_p: Fraction = 1.0
    """Keep this much probability."""
    min_p: Fraction = 0.0
    """Drop tokens below this share of the best one's probability."""
    seed: Seed | None = None
    """The same seed gives the same tokens. -1 is no seed."""
    n: Annotated[Count, Field(ge=1)] = 1
    """How many continuations are wanted."""
    max_tokens: Count | None = None
    """The most tokens that are wanted."""
    min_tokens: Count = 0
    """Forbid the end-of-text and stop tokens until there are this many."""
    stop_token_ids: Ids = ()
    """Tokens that end the text."""
    ignore_eos: Flag = False
    """The end-of-text token does not end the text."""
    logprobs: CountOrAll | None = None
    """Report the drawn token and this many of the likeliest. -1 is all."""
    prompt_logprobs: CountOrAll | None = None
    """The same for the tokens of the prompt."""

    p_less: Flag = False
    """Drop tokens below the sum of the squared probabilities."""
    top_a: NonNegative = 0.0
    """Drop tokens below this times the square of the best one's probability."""
    epsilon_cutoff: Fraction = 0.0
    """Drop tokens below this probability."""
    eta_cutoff: Fraction = 0.0
    """The same, with a lower cutoff where the entropy is high."""
    typical_p: Fraction = 1.0
    """Keep this much probability, nearest to the expected surprise."""
    tfs: Fraction = 1.0
    """Tail-free sampling's z."""
    nsigma: NonNegative = 0.0
    """Keep logits within this many standard deviations of the best."""
    top_h: Fraction = 0.0
    """Keep this share of the entropy."""
    xtc_threshold: Fraction = 0.1
    """XTC drops the tokens that reach this probability, but for the least of them."""
    xtc_probability: Fraction = 0.0
    """The chance that XTC acts at a step."""
    min_keep: Count = 1
    """The fewest tokens that a filter may leave."""

    temperature_last: Flag = False
    """Apply the temperature after the filters."""
    dynatemp_min: NonNegative = 0.0
    """The dynamic temperature at no entropy. It replaces the plain one."""
    dynatemp_max: NonNegative = 0.0
    """The dynamic temperature at full entropy."""
    dynatemp_exponent: NonNegative = 1.0
    """The curve between those two."""
    smoothing_factor: NonNegative = 0.0
    """The strength of quadratic smoothing."""
    smoothing_curve: Annotated[Real, Field(ge=1)] = 1.0
    """Above 1, smoothing is partly cubic."""
    skew: Annotated[Real, Field(ge=-50, le=50)] = 0.0
    """Positive favours unlikely tokens."""
    guidance_scale: Real = 1.0
    """The strength of classifier-free guidance."""

    repetition_penalty: Annotated[Real, Field(ge=1e-30)] = 1.0
    """Divide the logits of tokens in the prompt or the output by this."""
    frequency_penalty: Penalty = 0.0
    """Subtract this for each time that a token is in the output."""
    presence_penalty: Penalty = 0.0
    """Subtract this from each token that is in the output."""
    penalty_range: Count = 0
    """Those three look at this many of the latest tokens. 0 is all."""
    dry_multiplier: NonNegative = 0.0
    """DRY's penalty for extending the shortest repeat that counts."""
    dry_base: Annotated[Real, Field(ge=1)] = 1.75
    """Its growth with each further token."""
    dry_allowed_length: Count = 2
    """The length of that shortest repeat."""
    dry_range: Count = 0
    """DRY looks at this many of the latest tokens. 0 is all."""
    dry_sequence_breaker_ids: Ids = ()
    """Tokens that end a repeat."""
    dry_breaker_sequences: Phrases = ()
    """Sequences of tokens that end a repeat."""
    no_repeat_ngram_size: Count = 0
    """No sequence of this length occurs twice."""
    ras_window: Count = 0
    """Draw again, with no filter, if the token is among this many of the latest. 0 is off."""
    ras_repeats: Annotated[Count, Field(ge=1)] = 1
    """How often it has to occur there."""

    logit_bias: dict[Annotated[int, Field(ge=0, lt=2**63)], Bias] = {}
    """What to add to each token's logit. -100 or less is a ban."""
    sequence_bias: Annotated[tuple[tuple[Phrase, Bias], ...], Field(max_length=4096)] = ()
    """Pairs of a sequence of tokens and what to add to the logit that would complete it."""
    allowed_token_ids: Annotated[Ids, Field(min_length=1)] | None = None
    """Drop all other tokens."""
    custom_token_bans: Ids = ()
    """Drop these tokens."""
    bad_words_token_ids: Phrases = ()
    """Sequences of tokens that the output must not hold."""
    thinking_token_budget: CountOrAll = -1
    """Force the end of thinking after this many tokens of it. -1 is no limit."""
    thinking_start_ids: Annotated[Ids, Field(max_length=256)] = ()
    """The tokens that start thinking, such as those of <think>."""
    thinking_end_ids: Annotated[Ids, Field(max_length=256)] = ()
    """The tokens that end it."""
    thinking_wrap_up_ids: Annotated[Ids, Field(max_length=256)] = ()
    """A phrase to force before those, once the budget has run out."""

    mirostat_mode: Annotated[Count, Field(le=2)] = 0
    """Mirostat's version, or 0 for none."""
    mirostat_tau: NonNegative = 5.0
    """Its target surprise, in bits."""
    mirostat_eta: NonNegative = 0.1
    """Its learning rate."""
    adaptive_target: Annotated[Real, Field(ge=-1, le=1)] = -1.0
    """Adaptive-p's target probability. Negative is off."""
    adaptive_decay: Annotated[Real, Field(ge=0, le=0.99)] = 0.9
    """How slowly it forgets."""

    watermark: Flag = True
    """Whether the text gets the watermark of its `Sampler`, if that has one."""

    order: Name | Annotated[tuple[Name, ...], Field(max_length=256)] | None = None
    """An engine's name, or some steps in the order in which they are to run."""

    def __init__(self, /, **settings: Any) -> None:
        given = {name: value for name, value in settings.items() if value is not None}
        if unknown := [name for name in settings if name not in type(self).model_fields]:
            name = unknown[0]
            raise ValueError(f"{shown(name)} is not a sampling setting.{self._hint(name)}")
        for name, value in given.items():
            if isinstance(value, Sequence | Mapping | Set) and len(value) > MAX_LIST:
                raise ValueError(
                    f"{name} must have at most {MAX_LIST} items, but has {len(value)}."
                )
        try:
            super().__init__(**given)
        except pydantic.ValidationError as error:
            raise ValueError(describe_error(error.errors()[0])) from None
        self._check_together()

    @classmethod
    def including(cls, *stages: type[Stage]) -> type[Self]:
        """A subclass with a field for each setting that `stages` declare and this class lacks."""
        for stage in stages:
            if not (isinstance(stage, type) and issubclass(stage, Stage)):
                raise TypeError(f"Each of stages must be a subclass of Stage, but got {stage!r}.")
        return _including(cls, cast(Hashable, stages))

    @classmethod
    def from_openai(
        cls, body: Mapping[str, Any], *, tokenizer: Any = None, strict: bool = True
    ) -> Self:
        """The settings in a request to OpenAI's, vLLM's or llama.cpp's server, and any of ours.

        Args:
            body: Keys such as `model`, `messages` and `stop` are left to the engine.
            tokenizer: Of transformers. It turns the settings that are text into ids.
            strict: Whether an unknown key is an error.

        Our own fields may stand at the top or in `vllm_xargs`. `logprobs`, `top_logprobs` and
        `n_probs` become `logprobs`, and with `echo` also `prompt_logprobs`. These are refused if
        they are on: `use_beam_search`, `watermarking`, `logprob_token_ids`, `post_sampling_probs`.
        `foreign/texts.py` has the rules for text, and `foreign/thinking.py` for a thinking budget.
        """
        if not isinstance(body, Mapping):
            raise TypeError(f"body must be a parsed JSON object, but got {type(body).__name__}.")
        work = openai.translate(body, cls.model_fields, tokenizer, strict)
        params = cls(**work.settings | (work.left if strict else {}))
        if work.notes:
            warnings.warn(" ".join(work.notes), stacklevel=2)
        return params

    @classmethod
    def from_preset(
        cls, path_or_mapping: presets.Source, *, tokenizer: Any = None, section: str | None = None
    ) -> Self:
        """A preset of transformers, SillyTavern, text-generation-webui, Ollama, llama.cpp or LM
        Studio.

        One warning names the keys that were passed over. Those that hold text need `tokenizer`.
        `section` picks a model from an INI file of llama.cpp's. `stop` and `banned_strings` are
        left to the engine. `foreign/presets.py` has each program's rules.
        """
        try:
            work = presets.translate(path_or_mapping, cls.model_fields, tokenizer, section)
            params = cls(**work.settings)
        except ValueError as error:
            is_file = not isinstance(path_or_mapping, Mapping)
            raise ValueError(f"{path_or_mapping}: {error}" if is_file else error) from None
        if message := presets.describe(work):
            warnings.warn(message, stacklevel=2)
        return params

    @property
    def is_greedy(self) -> bool:
        return self.top_k == 1 or (is_greedy(self.temperature) and not self.is_dynamic)

    @property
    def is_dynamic(self) -> bool:
        """Whether a dynamic temperature replaces the plain one."""
        return self.dynatemp_min + self.dynatemp_max > 0

    def token_ids(self) -> Iterator[tuple[str, int]]:
        """Each token that a setting names, with the name of that setting."""
        lists = "stop_token_ids", "dry_sequence_breaker_ids", "logit_bias", "allowed_token_ids"
        thinking = "thinking_start_ids", "thinking_end_ids", "thinking_wrap_up_ids"
        for name in (*lists, "custom_token_bans", *thinking):
            yield from ((name, token) for token in getattr(self, name) or ())
        for name in ("dry_breaker_sequences", "bad_words_token_ids"):
            yield from ((name, token) for phrase in getattr(self, name) for token in phrase)
        for phrase, _ in self.sequence_bias:
            yield from (("sequence_bias", token) for token in phrase)

    def model_copy(self, *, update: Mapping[str, Any] | None = None, deep: bool = False) -> Self:
        """A copy with some settings changed. Unlike pydantic's own, it checks them."""
        return type(self)(**self.model_dump(exclude_unset=True) | dict(update or {}))

    def __hash__(self) -> int:
        return hash(tuple(value for name, value in self if name != "logit_bias"))

    def __repr_args__(self) -> Any:
        return self.model_dump(exclude_defaults=True).items()

    @classmethod
    def _hint(cls, name: str) -> str:
        """No hint is better than a wrong one, so a name has to be known or nearly right."""
        if name in openai.ENGINE_KEYS:
            return " It is for the engine to act on."
        known = {each: each for each in cls.model_fields} | SYNONYMS | RELATIVES
        close = get_close_matches(name[:64], known, n=1, cutoff=0.88)
        return f" Did you mean {known[close[0]]}?" if close else ""

    def _check_together(self) -> None:
        if self.max_tokens is not None and self.min_tokens > self.max_tokens:
            raise ValueError(
                f"min_tokens must be at most max_tokens, {self.max_tokens}, "
                f"but got {self.min_tokens}."
            )
        if self.thinking_token_budget >= 0 and not (
            self.thinking_start_ids and self.thinking_end_ids
        ):
            raise ValueError(
                f"thinking_token_budget is {self.thinking_token_budget}, so thinking_start_ids and "
                "thinking_end_ids must each hold a token or more. from_openai and from_preset "
                "find them if they get a tokenizer."
            )
        start, phrase = self.thinking_start_ids, self.thinking_wrap_up_ids
        if start and any(phrase[i : i + len(start)] == start for i in range(len(phrase))):
            raise ValueError(
                f"thinking_wrap_up_ids must not hold thinking_start_ids, {shown(start)}, which "
                f"would start a new thought, but got {shown(phrase)}."
            )
        if self.mirostat_mode and self.adaptive_target >= 0:
            raise ValueError(
                f"adaptive_target must be off when mirostat_mode is {self.mirostat_mode}, as each "
                f"has to be the last stage, but got {self.adaptive_target}."
            )


@lru_cache(maxsize=256)
def _including(base: Any, stages: Any) -> Any:
    declared = [each for stage in stages for _, each in stage.declared if each.is_setting]
    taken = base.model_fields.keys() - set(LATER_SETTINGS)
    fields: dict[str, Any] = {
        x.request: (_field_type(x), x.unset) for x in declared if x.request not in taken
    }
    if not fields:
        return base
    made: Any = pydantic.create_model(base.__name__, __base__=base, **fields)

    def reduce(params: Any, protocol: int) -> Any:
        """No module holds this class, so a pickle says how to make it."""
        if type(params) is not made:
            return object.__reduce_ex__(params, protocol)
        return _new, (base, stages), params.__getstate__()

    made.__reduce_ex__ = reduce
    return made


def _new(base: Any, stages: Any) -> Any:
    return object.__new__(_including(base, stages))


def _field_type(parameter: parameters.Parameter) -> Any:
    match parameter:
        case parameters.Real(low=low, high=high):
            return Annotated[Real, Field(ge=max(low, -1e30), le=min(high, 1e30))]
        case parameters.Integer(low=low):
            return Seed if low is None else Annotated[Seed, Field(ge=low)]
        case parameters.Flag():
            return Flag
        case parameters.Sequences():
            return Phrases
        case parameters.TokenIds():
            return Ids
    return Annotated[tuple[Real, ...], Field(max_length=MAX_LIST)]


def describe_error(error: Any) -> str:
    field, *inner = error["loc"] or ["Each name"]
    place = f"{field}" + "".join(f"[{key}]" for key in inner if key not in ("[key]", "str", "int"))
    rule = error["msg"].partition("should ")[2].partition(" after validation")[0] or "be valid"
    rule = re.sub(r"[\d.]{30,}", lambda digits: f"{float(digits[0]):g}", rule)
    found = shown(error["input"])
    if field == "watermark":
        # It may be a key, which belongs in `Sampler(watermark=...)` and must not be shown.
        found = f"a {type(error['input']).__name__}"
    return f"{place:.120} must {rule.replace('tuple', 'list')}, but got {found}."
