"""Settings that are given as text, turned into token ids as their own engines do it.

They are `bad_words`, a quoted line of `banned_tokens`, `dry_sequence_breakers`, and text in
`logit_bias`, which biases each of its tokens. A list holds at most 2,048 strings, or 256 breakers,
of 1,024 characters each.
"""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from sampling_graph.requests.foreign.values import shown

MAX_TEXTS, MAX_BREAKERS, MAX_CHARACTERS = 2048, 256, 1024
MAX_PHRASES = 4096


def check_texts(name: str, texts: object, most: int = MAX_TEXTS) -> list[str]:
    if not isinstance(texts, list | tuple):
        raise ValueError(f"{name} must be a list of strings, but got {shown(texts)}.")
    if len(texts) > most:
        raise ValueError(f"{name} must have at most {most} strings, but has {len(texts)}.")
    for text in texts:
        if not isinstance(text, str) or len(text) > MAX_CHARACTERS:
            raise ValueError(
                f"{name} must hold strings of at most {MAX_CHARACTERS} characters, but holds "
                f"{shown(text)}."
            )
        if re.search("[\ud800-\udfff]", text):
            raise ValueError(f"{name} must hold valid Unicode, but holds {shown(text)}.")
    return [text for text in texts if text]


def encode(tokenizer: Any, text: str) -> list[int]:
    return tokenizer.encode(text, add_special_tokens=False)


def bad_words(tokenizer: Any, words: Sequence[str]) -> list[list[int]]:
    """vLLM's rule: each word, and the same after a space if that merges into its first token."""
    sequences = []
    for word in words:
        bare, spaced = (encode(tokenizer, space + word.lstrip()) for space in ("", " "))
        if not bare:
            raise ValueError(
                f"bad_words must hold words that have a token, but holds {shown(word)}."
            )
        is_merged = len(spaced) == len(bare) and spaced[0] != bare[0]
        sequences += [bare, spaced] if is_merged else [bare]
    return sequences


def breakers(tokenizer: Any, texts: Sequence[str]) -> tuple[list[int], list[list[int]]]:
    """llama.cpp's rule: every token that holds a breaker, and every sequence that spells one."""
    ids, sequences = set(), set()
    for text in texts:
        rests: dict[int, list[int]] = {}
        for token, piece in [each for each in enumerate(_pieces(tokenizer)) if text[0] in each[1]]:
            if text in piece:
                ids.add(token)
                continue
            for end in range(1, min(len(piece), len(text) - 1) + 1):
                if piece.endswith(text[:end]):
                    rests[end] = rests.get(end) or encode(tokenizer, text[end:])
                    sequences.add((token, *rests[end]))
        if len(sequences) > MAX_PHRASES:
            raise ValueError(
                f"dry_sequence_breakers must have at most {MAX_PHRASES} spellings in tokens, but "
                f"have {len(sequences)} up to {shown(text)}."
            )
    return sorted(ids), [list(each) for each in sorted(sequences)]


def last_tokens(tokenizer: Any, texts: Sequence[str]) -> list[int]:
    """text-generation-webui's rule for breakers: the token in which each ends after a letter."""
    return sorted({encode(tokenizer, f"a{text}")[-1] for text in texts})


@lru_cache(maxsize=2)
def _pieces(tokenizer: Any) -> list[str]:
    return tokenizer.batch_decode([[token] for token in range(len(tokenizer))])
