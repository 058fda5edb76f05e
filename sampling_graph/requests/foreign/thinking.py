"""The thinking budget under each server's name for it, and the markers of a model's thoughts.

Each name in `BUDGETS` and `_NESTED` becomes `thinking_token_budget`, unless that is given too.
`reasoning_budget_message` becomes `thinking_wrap_up_ids`. With no ids and no tags, the markers are
the pair of `_MARKERS` that the tokenizer knows, or else <think> and </think> with a warning.

A marker of several tokens also gets a warning. The budget matches ids, so it misses a marker that
the model joins to its neighbour, as in `.</`, and may then force a second end.

With no tokenizer and no ids, a budget is refused. In a preset or with `strict=False`, one under
another server's name is ignored with a warning instead.
"""

from collections.abc import Mapping
from typing import Any

from sampling_graph.requests.foreign import texts
from sampling_graph.requests.foreign.translation import BUDGETS, Translation
from sampling_graph.requests.foreign.values import plain_number, shown

_BUDGET, _MESSAGE = "thinking_token_budget", "reasoning_budget_message"
_START, _END = "thinking_start_ids", "thinking_end_ids"
_TAGS = {
    "reasoning_budget_start_tag": _START,
    "reasoning_budget_end_tag": _END,
    "reasoning_budget_end_tags": _END,
}
# Anthropic's, OpenRouter's, SGLang's and NVIDIA's servers have the budget inside an object.
_NESTED = {
    "thinking": "budget_tokens",
    "reasoning": "max_tokens",
    "custom_params": "thinking_budget",
    "nvext": "max_thinking_tokens",
}
# Beside the budget, these say whether to think and to show it, which is the engine's business.
_SWITCHES = ("type", "enabled", "exclude")
_MARKERS = (
    ("<think>", "</think>"),
    ("[THINK]", "[/THINK]"),
    ("<|channel>", "<channel|>"),
    ("<seed:think>", "</seed:think>"),
    ("<|START_THINKING|>", "<|END_THINKING|>"),
    ("<|inner_prefix|>", "<|inner_suffix|>"),
    ("◁think▷", "◁/think▷"),
    ("<thought>", "</thought>"),
)

KEYS = frozenset([*BUDGETS, *_TAGS, _MESSAGE])


def translate(work: Translation) -> None:
    """A budget under another server's name stays in `work.left` if the markers are unknown."""
    _lift_nested(work)
    settings, tokenizer = work.settings, work.tokenizer
    has_markers = tokenizer is not None or {_START, _END} <= settings.keys()
    for key in [key for key in BUDGETS if key in work.left]:
        if has_markers or _BUDGET in settings or _is_off(work.left[key]):
            settings.setdefault(_BUDGET, work.number(key))
    is_on = not _is_off(settings.get(_BUDGET, -1))
    tags = {name: _text(key, work.left.pop(key)) for key, name in _TAGS.items() if key in work.left}
    if message := _text(_MESSAGE, work.left.pop(_MESSAGE, "")):
        if tokenizer is not None:
            settings.setdefault("thinking_wrap_up_ids", texts.encode(tokenizer, message))
        elif is_on:
            work.left[_MESSAGE] = message
    if is_on and tokenizer is not None and not {_START, _END} <= settings.keys():
        _set_markers(work, {name: tag for name, tag in tags.items() if tag})


def _lift_nested(work: Translation) -> None:
    for outer, inner in _NESTED.items():
        if isinstance(given := work.left.get(outer), Mapping) and given.get(inner) is not None:
            work.left.setdefault("thinking_budget", given[inner])
            work.left[outer] = {k: v for k, v in given.items() if k not in (inner, *_SWITCHES)}
            if not work.left[outer]:
                del work.left[outer]


def _is_off(budget: object) -> bool:
    return isinstance(number := plain_number(budget), int | float) and number == -1


def _text(key: str, given: object) -> str:
    """Of several end tags, llama.cpp forces the first."""
    is_list = key.endswith("tags") and not isinstance(given, str)
    return next(iter(texts.check_texts(key, given if is_list else [given])), "")


def _set_markers(work: Translation, tags: Mapping[str, str]) -> None:
    found = _markers_of(work.tokenizer)
    markers = dict(zip((_START, _END), found or _MARKERS[0], strict=True)) | dict(tags)
    markers = {name: text for name, text in markers.items() if name not in work.settings}
    for name, text in markers.items():
        work.settings[name] = _own_token(work.tokenizer, text) or texts.encode(work.tokenizer, text)
    split = " and ".join(shown(x) for x in markers.values() if not _own_token(work.tokenizer, x))
    if split and found is None and not tags:
        work.notes.append(
            f"{_BUDGET} may have no effect: the tokenizer and its chat template have no known "
            f"marker of thinking, so it looks for {split}. Set {_START} and {_END}."
        )
    elif split:
        work.notes.append(
            f"{_BUDGET} may not hold: the tokenizer has no single token for {split}. Where the "
            "model joins a marker to its neighbour, as in '.</', the budget misses the start of "
            "the thought, or forces a second end into the answer."
        )


def _markers_of(tokenizer: Any) -> tuple[str, str] | None:
    """A vocabulary may hold several pairs, and then the chat template tells which is in use."""
    template = f"{getattr(tokenizer, 'chat_template', '')}"
    used = [pair for pair in _MARKERS if any(marker in template for marker in pair)]
    whole = [pair for pair in _MARKERS if all(_own_token(tokenizer, marker) for marker in pair)]
    return next(iter([pair for pair in used if pair in whole] or whole or used), None)


def _own_token(tokenizer: Any, text: str) -> list[int]:
    """The one token that is `text`, if any. `encode` may put a space before it."""
    if not hasattr(tokenizer, "convert_tokens_to_ids"):
        return ids if len(ids := texts.encode(tokenizer, text)) == 1 else []
    token = tokenizer.convert_tokens_to_ids(text)
    return [token] if token is not None and tokenizer.convert_ids_to_tokens(token) == text else []
