"""The two hashes that watermarks use. Their 32-bit words are held in int64 tensors."""

from torch import Tensor

from sampling_graph.program.symbols import primitive

WORD = 2**32 - 1


def paired(low: Tensor | int, high: Tensor) -> Tensor:
    """Two words in one int64."""
    return (high << 32) ^ (low & WORD)


@primitive
def philox(first: Tensor, second: Tensor, key: Tensor) -> tuple[Tensor, Tensor]:
    """Philox4x32-10 (Salmon et al., 2011). Each argument and result is two `paired` words."""
    a, b, c, d = first & WORD, first >> 32, second & WORD, second >> 32
    for index in range(10):
        # A product wraps around to a negative int64, but keeps all its 64 bits.
        left, right = a * 0xD2511F53, c * 0xCD9E8D57
        a = ((right >> 32) ^ b ^ (key + index * 0x9E3779B9)) & WORD
        c = ((left >> 32) ^ d ^ ((key >> 32) + index * 0xBB67AE85)) & WORD
        b, d = right, left
    return paired(a, b), paired(c, d)


@primitive
def murmur(state: Tensor, word: Tensor) -> Tensor:
    """The state of MurmurHash3 (32 bits) after one more word. It starts at 0."""
    word = _rotated((word * 0xCC9E2D51) & WORD, 15) * 0x1B873593
    return (_rotated((state ^ word) & WORD, 13) * 5 + 0xE6546B64) & WORD


def murmur_result(state: Tensor, words: Tensor | int) -> Tensor:
    """The hash, once `murmur` has taken this many `words`."""
    bits = state ^ (4 * words)
    bits = ((bits ^ (bits >> 16)) * 0x85EBCA6B) & WORD
    bits = ((bits ^ (bits >> 13)) * 0xC2B2AE35) & WORD
    return bits ^ (bits >> 16)


def _rotated(word: Tensor, count: int) -> Tensor:
    return ((word << count) ^ (word >> (32 - count))) & WORD
