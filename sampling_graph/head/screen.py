"""A copy of a head's weight at 6 bits, which gives an upper bound on every logit.

Take the mean row `m`, and 16 orthonormal directions `P`. Split a row `w` and a hidden state `h`:

    w = m + P'c + u,    h = P'a + v,    so that  w.h = m.h + c.a + u.v

The first two terms are worked out in full. `u` and `v` are rotated, which spreads their outliers,
and rounded to `U` and `V`. By the Cauchy-Schwarz inequality:

    u.v <= U.V + |u - U| |v| + |U| |v - V|

That holds for any `P`. Directions that hold most of `h` only make `|v|` small and the bound tight.
"""

from functools import cache

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor

from sampling_graph.kernels.cpp import library

DIRECTIONS = 16
MAX_WIDTH = 2**15
# These match `kernels/cpp/screen.h`. A token's "facts" are the floats stored beside its codes: its
# quantisation step, |u - U|, |U|, |w| + |m|, and c.
_TILE, _FACTS = 16, 4 + DIRECTIONS
_BLOCK = 64
_WEIGHTS_AT_ONCE = 2**17

# A sum of `n` float32 products, in any order, is off by at most `n` roundings of `|w| |h|`, to
# first order. The head's own sum has one for each column, and the steps here have fewer than 256.
_ROUNDING, _OUR_ROUNDINGS = 1.01 * 2.0**-24, 256
# The float32 rotation is off by less than 8 * 64 roundings of `|u|`, and a norm by fewer than
# `MAX_WIDTH` of its own. Squares of values below 1e-19 underflow, so each norm adds a margin.
_ROTATION_ERROR, _NORM_ERROR, _UNDERFLOW = 2.0**-13, 2.0**-8, 1e-19 * MAX_WIDTH**0.5


class Screen:
    """`weight` is [vocab, width], and `examples` are hidden states, [n, width].

    Attributes:
        longest: No row of the weight has a larger norm. NaN or infinite if a weight is.
    """

    def __init__(self, weight: Tensor, examples: Tensor) -> None:
        self.vocab, width = weight.shape
        sample = weight[:: max(self.vocab // 4096, 1)].double().nan_to_num(0, 0, 0)
        mean = sample.mean(dim=0)
        directions = _directions(sample - mean, examples.double())
        self._columns = -(-width // _BLOCK) * _BLOCK
        self._mean, self._directions = mean.numpy(), directions.numpy()

        tile_bytes = self._columns * _TILE * 3 // 4 + 4 * _FACTS * _TILE
        self._tiles = weight.new_empty((-(-self.vocab // _TILE), tile_bytes), dtype=torch.uint8)
        tiles_at_once, norms = max(_WEIGHTS_AT_ONCE // (width * _TILE), 1), []
        for index, tiles in enumerate(self._tiles.split(tiles_at_once)):
            rows = (
                weight[index * tiles_at_once * _TILE :][: len(tiles) * _TILE].contiguous().double()
            )
            codes, facts = _quantised(F.pad(rows, (0, 0, 0, -len(rows) % _TILE)), mean, directions)
            by_fact = facts.view(-1, _TILE, _FACTS).transpose(1, 2).flatten(1).view(torch.uint8)
            torch.cat([_packed(codes), by_fact], dim=1, out=tiles)
            norms.append(facts[:, 1:4].max())
        self.longest = float(torch.stack(norms).max())

    @property
    def nbytes(self) -> int:
        return self._tiles.nbytes + self._mean.nbytes + self._directions.nbytes

    def upper_bounds(self, hidden: Tensor, largest: float) -> Tensor | None:
        """f32[rows, vocab]: bounds on `hidden @ weight.T`, summed in float32 in any order.

        None if some product could exceed `largest`, or could be NaN.
        """
        states = hidden.double().numpy()
        with np.errstate(all="ignore"):
            norms = _norms(states)
            if not (norms.max(initial=0) + 1) * (self.longest + 1) < min(largest, 1e30):
                return None
        along = states @ self._directions.T
        rest = np.zeros((len(states), self._columns))
        rest[:, : states.shape[1]] = states - along @ self._directions
        rest = (rest.reshape(-1, _BLOCK) @ _rotation().numpy()).reshape(rest.shape)
        steps = np.maximum(np.abs(rest).max(axis=1, keepdims=True) / 127, 1e-30)
        codes = np.rint(rest / steps)

        roundings = (states.shape[1] + _OUR_ROUNDINGS) * _ROUNDING
        errors = [_norms(rest), _norms(rest - codes * steps), roundings * norms]
        # The last term is a margin for underflow.
        base = states @ self._mean[:, None] + 1e-30 * (1 + self.longest)
        reals = np.concatenate([steps / 2, *errors, along, base], axis=1).astype(np.float32)
        parts = reals, codes.sum(axis=1, keepdims=True).astype(np.int32), codes.astype(np.int8)
        queries = np.concatenate([each.view(np.uint8) for each in parts], axis=1)
        bounds = hidden.new_empty((len(states), len(self._tiles) * _TILE), dtype=torch.float32)
        library.screen(self._tiles, queries.tobytes(), bounds, self._columns)
        return bounds[:, : self.vocab]


def _norms(rows: np.ndarray) -> np.ndarray:
    return np.sqrt((rows * rows).sum(axis=1, keepdims=True))


def _directions(rows: Tensor, examples: Tensor) -> Tensor:
    """f64[16, width]: 8 main axes each of `rows` and `examples`, orthonormal, padded with 0."""
    examples = F.normalize(examples[examples.isfinite().all(dim=1)], dim=1)
    found = torch.cat([_main_axes(each, DIRECTIONS // 2) for each in (examples, rows)], dim=1)
    orthonormal = torch.linalg.qr(found).Q.T
    return F.pad(orthonormal, (0, 0, 0, DIRECTIONS - len(orthonormal))).contiguous()


def _main_axes(rows: Tensor, count: int) -> Tensor:
    """[width, count or fewer], by power iteration."""
    generator = torch.Generator().manual_seed(0)
    axes = torch.randn(rows.shape[1], count, generator=generator, dtype=rows.dtype, device="cpu")
    for _ in range(8):
        axes = torch.linalg.qr(rows.T @ (rows @ axes)).Q
    return axes


@cache
def _rotation() -> Tensor:
    """f64[64, 64]: a Hadamard matrix with random signs. Its entries of 1/8 are exact in float32."""
    matrix = np.ones((1, 1))
    while len(matrix) < _BLOCK:
        matrix = np.block([[matrix, matrix], [matrix, -matrix]])
    return torch.from_numpy(matrix * np.random.default_rng(0).choice([-1, 1], (_BLOCK, 1)) / 8)


def _quantised(rows: Tensor, mean: Tensor, directions: Tensor) -> tuple[Tensor, Tensor]:
    """The codes, u8[n, columns], and the facts, f32[n, 20], of f64[n, width]."""
    lengths, centred = rows.norm(dim=1, keepdim=True) + mean.norm(), rows - mean
    along = centred @ directions.T
    rest = centred.addmm_(along, directions, alpha=-1).float()
    rest = F.pad(rest, (0, -rest.shape[1] % _BLOCK))
    rest = (rest.view(-1, _BLOCK) @ _rotation().float()).view_as(rest)
    steps = (rest.abs().amax(dim=1, keepdim=True) / 32).clamp(min=1e-30)
    codes = (rest / steps).floor_().clamp_(-32, 31)
    rounded = (codes + 0.5).mul_(steps)
    error, size = (
        each.norm(dim=1, keepdim=True) * (1 + _NORM_ERROR) + _UNDERFLOW
        for each in (rest - rounded, rounded)
    )
    error += _ROTATION_ERROR * (error + 2 * size)
    facts = torch.cat([steps, error, size, lengths.float(), along.float()], dim=1)
    return codes.add_(32).to(torch.uint8), facts


def _packed(codes: Tensor) -> Tensor:
    """u8[tiles, bytes]. Of 16 columns, the last four are spread over the spare bits of the rest."""
    groups = codes.view(-1, _TILE, codes.shape[1] // 16, 4, 4).permute(3, 0, 2, 1, 4).contiguous()
    vectors = [groups[i] | (groups[3] >> 2 * i << 6) for i in range(3)]
    return torch.stack(vectors, dim=2).flatten(1)
