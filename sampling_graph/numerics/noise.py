"""Counter-based noise: a hash of (seed, position, stream, index), made inside the kernels."""

import torch
from torch import Tensor

from sampling_graph.program.symbols import primitive

# Each use of randomness has a stream of its own. A new use takes the next number.
BLOCK_STREAM = 0
TOKEN_STREAM = 1
COIN_STREAM = 2
ACCEPTANCE_STREAM = 3
RECOVERY_STREAM = 4
LOOKAHEAD_STREAM = 5
STAGE_STREAM = 6

# SplitMix64's constants (Steele, Lea and Flood, 2014), as signed integers.
_INCREMENT = 0x9E3779B97F4A7C15 - 2**64
_FIRST_MULTIPLIER = 0xBF58476D1CE4E5B9 - 2**64
_SECOND_MULTIPLIER = 0x94D049BB133111EB - 2**64


def random_seeds(batch: int, device: torch.device) -> Tensor:
    """i64[batch] from torch's own generator, which Inductor runs inside the graph."""
    return torch.randint(2**63 - 1, (batch,), device=device)


def row_keys(seed: Tensor, position: Tensor) -> Tensor:
    """i64[batch]: the key from which all of a row's noise at this position is derived."""
    return mix(mix(seed) ^ position)


def seed_offsets(index: Tensor) -> Tensor:
    """Rows that share a seed xor this into it, to get noise of their own. The first gets 0."""
    return mix(index - 1)


def random_bits(keys: Tensor, stream: int, index: Tensor) -> Tensor:
    """i64[batch, n]: 64 random bits for each `index` (i64[n] or i64[batch, n], below 2^32)."""
    # The key comes in before any multiplication: Inductor folds `arange * constant` into 32-bit
    # index arithmetic on CUDA, where it wraps.
    return mix((keys[:, None] ^ (stream << 32)) ^ index)


def uniform(bits: Tensor) -> Tensor:
    """Map random bits to float32 strictly inside (0, 1), resolved down to 2^-64 near zero."""
    return ((_shift_right(bits, 1).float() + 0.5) * 2.0**-63).clamp(max=1 - 2.0**-24)


def derived_keys(keys: Tensor, stream: int, index: int = 0) -> Tensor:
    """i64[batch]: keys whose noise is independent of the noise of `keys`."""
    return mix(keys ^ (stream << 32 | index))


def coin(keys: Tensor, stream: int) -> Tensor:
    """f32[batch, 1]: one uniform for each row."""
    return uniform(derived_keys(keys, stream))[:, None]


def gumbel(bits: Tensor) -> Tensor:
    """Map random bits to standard Gumbel noise, between -2.9 and 44.4."""
    # A rare token wins only with large noise. With log1p that comes from uniforms near 0, where
    # floats are finely spaced.
    return -torch.log(-torch.log1p(-uniform(bits)))


@primitive
def mix(counter: Tensor) -> Tensor:
    """The output of SplitMix64 at step `counter + 1`, a bijection on 64 bits."""
    bits = (counter + 1) * _INCREMENT
    bits = (bits ^ _shift_right(bits, 30)) * _FIRST_MULTIPLIER
    bits = (bits ^ _shift_right(bits, 27)) * _SECOND_MULTIPLIER
    return bits ^ _shift_right(bits, 31)


def _shift_right(bits: Tensor, count: int) -> Tensor:
    """A logical shift, which torch lacks for signed integers."""
    return (bits >> count) & ((1 << (64 - count)) - 1)
