"""How each host's watermark turns a key, a context and a token into a uniform number."""

from abc import ABC, abstractmethod
from typing import ClassVar

import torch
from torch import Tensor

from sampling_graph.numerics.hashes import WORD, murmur, murmur_result, paired, philox


class Scheme(ABC):
    """All tensors are int64 columns, [batch, 1], but for the ids and what is made from them.

    Attributes:
        reads_prompt: Whether a context reaches back into the prompt, and may be incomplete.
        most_contexts: How many of them the host's detector scores, if it stops before the end.
    """

    reads_prompt: ClassVar[bool]
    most_contexts: ClassVar[int | None]

    @abstractmethod
    def state(self, key: Tensor, context: list[Tensor]) -> tuple[Tensor, ...]:
        """What all tokens' words start from. `context` is oldest first, with -1 for no token."""

    @abstractmethod
    def words(self, token_ids: Tensor, *state: Tensor) -> Tensor:
        """32 random bits for each token."""

    @abstractmethod
    def log_uniform(self, words: Tensor) -> Tensor:
        """`ln(u)` in float32, for the draw."""

    @abstractmethod
    def uniform(self, words: Tensor) -> Tensor:
        """`u` in float64, for the detector."""


class VLLM(Scheme):
    reads_prompt, most_contexts = False, None

    def state(self, key: Tensor, context: list[Tensor]) -> tuple[Tensor, ...]:
        zeros = torch.zeros_like(key)
        first, second = paired(int.from_bytes(b"WMCX"), zeros + len(context)), zeros
        # Philox takes four words at a time. Place `i` of the last four is filled up with `-1 - i`.
        words = [*context, *[zeros - 1 - i for i in range(len(context) % 4 or 4, 4)]]
        for start in range(0, len(words), 4):
            a, b, c, d = words[start : start + 4]
            first, second = philox(first ^ paired(a, b), second ^ paired(c, d), key ^ start)
        own_key = key ^ paired(second >> 32, zeros + int.from_bytes(b"WMTK"))
        return first << 32, paired(first >> 32, second), own_key

    def words(self, token_ids: Tensor, *state: Tensor) -> Tensor:
        # Four tokens share a counter, and each takes one word of the result.
        first, second = philox(state[0] ^ (token_ids >> 2), state[1], state[2])
        pair = torch.where((token_ids & 2) == 0, first, second)
        return torch.where((token_ids & 1) == 0, pair, pair >> 32) & WORD

    def log_uniform(self, words: Tensor) -> Tensor:
        return self._rounded(words).log()

    def uniform(self, words: Tensor) -> Tensor:
        return self._rounded(words).double()

    @staticmethod
    def _rounded(words: Tensor) -> Tensor:
        """vLLM divides by 2^24 + 1 in float64, and rounds to float32. This gives the same bits."""
        return ((words >> 8) + 1).float() * (2.0**-24 - 2.0**-48)


class SGLang(Scheme):
    reads_prompt, most_contexts = True, 4096

    def state(self, key: Tensor, context: list[Tensor]) -> tuple[Tensor, ...]:
        state = hashed = length = torch.zeros_like(key)
        for token in context:
            hashed = torch.where(token >= 0, murmur(hashed, token), hashed)
            length = length + (token >= 0)
        for word in (key, key >> 32, murmur_result(hashed, length)):
            state = murmur(state, word)
        return (state,)

    def words(self, token_ids: Tensor, *state: Tensor) -> Tensor:
        return murmur_result(murmur(state[0], token_ids), 4)

    def log_uniform(self, words: Tensor) -> Tensor:
        # Float32 cannot hold a `u` near 1, so the upper half is worked out from `1 - u`.
        u, rest = ((each.float() + 0.5) * 2.0**-32 for each in (words, WORD - words))
        return torch.where(u < 0.5, u.log(), (-rest).log1p())

    def uniform(self, words: Tensor) -> Tensor:
        return (words.double() + 0.5) * 2.0**-32


SCHEMES: dict[str, Scheme] = {"vllm": VLLM(), "sglang": SGLang()}
