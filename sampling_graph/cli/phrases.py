"""Finds banned phrases in a text as its tokens come, and says which tokens are final."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from typing import NamedTuple

_INCOMPLETE = "\N{REPLACEMENT CHARACTER}"


class _Mark(NamedTuple):
    """The text after some tokens.

    Attributes:
        whole: Its complete characters.
        begun: Those, and one that still lacks some of its bytes.
        settled: How many of the tokens no phrase can take back.
    """

    whole: int
    begun: int
    settled: int


class Phrases:
    """Follows one output. A phrase matches in any case, and inside a word too."""

    def __init__(self, phrases: Sequence[str]) -> None:
        self._phrases = sorted({_folded(each) for each in phrases if each})
        self._longest = max(map(len, self._phrases), default=0)
        self._marks = [_Mark(0, 0, 0)]

    @property
    def settled(self) -> int:
        """How many tokens may be shown."""
        return self._marks[-1].settled

    def add(self, text: str) -> int | None:
        """Take the text with one more token. Returns the index of a new phrase's first token."""
        last, complete = self._marks[-1], text.rstrip(_INCOMPLETE)
        whole = max(last.whole, len(complete))
        begun = max(last.begun, whole + (complete != text))
        self._marks.append(_Mark(whole, begun, len(self._marks)))
        if not self._phrases:
            return None
        offset = max(min(last.whole, len(complete)) - self._longest, 0)
        tail = _folded(complete[offset:])
        if starts := [tail.index(each) for each in self._phrases if each in tail]:
            return self._token_at(offset + min(starts))
        start = next((at for at in range(len(tail)) if self._begins_one(tail[at:])), None)
        if start is not None or complete != text:
            # If that token is banned, its replacement may complete an earlier phrase.
            first = self._token_at(len(complete) if start is None else offset + start)
            self._marks[-1] = _Mark(whole, begun, self._marks[first].settled)
        return None

    def keep(self, count: int) -> None:
        """Forget all but the first `count` tokens."""
        del self._marks[count + 1 :]

    def _begins_one(self, text: str) -> bool:
        at = bisect_left(self._phrases, text)
        return at < len(self._phrases) and self._phrases[at].startswith(text)

    def _token_at(self, character: int) -> int:
        return bisect_right(self._marks, character, key=lambda mark: mark.begun) - 1


def _folded(text: str) -> str:
    """Fold case without changing the length. `casefold` turns some characters into two."""
    return "".join(x.casefold() if len(x.casefold()) == 1 else x.lower()[0] for x in text)
