"""The back end for a CPU, where sizes may depend on the data at no cost."""

from dataclasses import replace

import torch
from torch import Tensor

from sampling_graph.backends import search
from sampling_graph.backends.blocks import (
    BLOCK_SIZE,
    UNIT,
    Reduction,
    empty_value,
    realized,
    to_units,
)
from sampling_graph.backends.local import LocalBackend
from sampling_graph.backends.protocol import Terms
from sampling_graph.backends.search import Search
from sampling_graph.backends.window import Window
from sampling_graph.numerics.floats import from_ordinal, to_ordinal
from sampling_graph.torch_internals import assume, constant, nonzero

_DIGIT_BITS = 11
_BINS = 2**_DIGIT_BITS
_GUESSES = 32
_INFINITY = 0x7F800000


class Cpu(LocalBackend):
    """It lists the blocks that can matter, and reads no others."""

    def reduce(
        self, terms: Terms, how: Reduction, live: Tensor, window: Window, *operands: Tensor
    ) -> list[Tensor]:
        logits, places = self._read_live(live)

        def own(values: Tensor) -> Tensor:
            return self.stored(values).expand_as(live)[places][:, None]

        results = self._reduce(terms(logits, window.map(own), *map(own, operands)), how)
        return [x.new_full(live.shape, empty_value(how)).index_put(places, x) for x in results]

    def ranked(self, count: Tensor) -> tuple[Tensor, bool]:
        most = torch.cat([count, count.new_ones(1, 1)]).max()
        n = nonzero(self.token_ids < most).shape[0]
        assume(n >= 1)
        assume(n <= self.vocab)
        return self.likeliest(n), True

    def _enough_ids(self, count: Tensor, n: int) -> Tensor:
        return self.ranked(count.clamp(max=n))[0]

    @staticmethod
    def stored(values: Tensor) -> Tensor:
        # Left alone, Inductor pastes a whole chain of per-row arithmetic into every loop that uses
        # its result, which multiplies the compile time.
        return realized(values)

    @staticmethod
    def running_sum(values: Tensor) -> Tensor:
        return values.cumsum(dim=-1)

    @staticmethod
    def log_running_sum(logs: Tensor) -> Tensor:
        return logs.double().exp().cumsum(dim=-1).log().float()

    @staticmethod
    def _find_maxima(padded: Tensor, lanes: Tensor) -> Tensor:
        # Padding the row would make this pass 2.5 times slower. So the columns after the last whole
        # block are reduced separately, even if there are none.
        whole = padded.unfold(1, BLOCK_SIZE, BLOCK_SIZE).amax(dim=-1)
        is_counted = lanes < BLOCK_SIZE - padded.shape[1] % BLOCK_SIZE
        rest = padded[:, -BLOCK_SIZE:].masked_fill(is_counted, -torch.inf)
        return torch.cat([whole, rest.amax(dim=-1, keepdim=True)], dim=1).float()

    @staticmethod
    def _add_exactly(terms: Tensor) -> Tensor:
        # Float64 holds a block's sum exactly, and AVX2 cannot convert a vector to int64.
        return (terms * UNIT).round().sum(dim=-1, dtype=torch.float64).long()

    @staticmethod
    def _prepare_topk(ordinals: Tensor, bound: Tensor) -> Tensor:
        # ATen's `topk` is 2.5 times faster on integers that are mostly equal.
        return ordinals.maximum(Cpu.stored(bound))

    def _read_live(self, live: Tensor) -> tuple[Tensor, tuple[Tensor, Tensor]]:
        """The logits, f32[n, BLOCK_SIZE], and the row and block, i64[n], of the `live` blocks."""
        # Inductor's C++ stores floats several times faster than it stores bools.
        rows, blocks = nonzero(live.float()).unbind(dim=1)
        return self._read(rows, blocks), (rows, blocks)

    def _search(self, wanted: Search) -> Tensor:
        """Each pass bins the weights of the blocks that reach the floor, which settles 11 bits."""
        bounds, best = self.stored(wanted.bounds(self.maxima)), wanted.best
        spare, needed = wanted.spare_bits(self.source.dtype), self.stored(wanted.needed)
        is_searched = (wanted.target < torch.inf) & (best >= wanted.least)
        floor = self.stored(torch.where(is_searched, self._guess_floor(wanted), wanted.least))

        for shift in range(spare, 32, _DIGIT_BITS)[::-1]:
            low, is_open = to_ordinal(floor), is_searched
            if shift > spare:
                finer = shift - _DIGIT_BITS
                is_open = is_open & ((to_ordinal(best) >> finer).long() - (low >> finer) >= _BINS)
            first = self.stored(low >> shift)
            live = bounds >= self.stored(floor.masked_fill(~is_open, torch.nan))
            histogram = self._weigh_values if shift == spare > 0 else self._weigh_tokens
            weight_above = histogram(wanted, live, first, shift).cumsum(dim=-1)
            steps = (weight_above[:, : _BINS - 1] >= needed).sum(dim=-1, keepdim=True)
            floor = self.stored(from_ordinal(((first + steps) << shift).maximum(low)))
        return floor

    def _guess_floor(self, wanted: Search) -> Tensor:
        """A higher floor where there is one: a level above which the maxima alone weigh enough."""
        scores, best = search.scores(self.maxima, wanted.window, wanted.centre), wanted.best
        weights = self.stored(search.weights(self.maxima, wanted.window, wanted.weight))
        lowest = torch.where(scores >= wanted.least, scores, best).amin(dim=-1, keepdim=True)
        shares = torch.arange(_GUESSES, dtype=torch.float32, device=best.device) / _GUESSES
        levels = self.stored(replace(wanted.window, top=best).between(lowest, shares).minimum(best))
        reached = torch.where(scores[:, None] >= levels[..., None], weights[:, None], 0).sum(dim=-1)
        # A float sum of odds may exceed the exact one, hence the margin.
        enough = wanted.target if wanted.weight == "count" else wanted.target * 1.0001 + 1e-6
        is_safe = (reached >= enough) & (levels >= wanted.least)
        return torch.where(is_safe, levels, wanted.least).amax(dim=-1, keepdim=True)

    def _weigh_tokens(self, wanted: Search, live: Tensor, first: Tensor, shift: int) -> Tensor:
        """Units by `ordinal >> shift`, from `first + _BINS - 1` or more down to `first` or less."""
        logits, (rows, _) = self._read_live(live)
        window = wanted.window.map(lambda each: each[rows])
        scores = search.scores(logits, window, *[each[rows] for each in wanted.operands])
        units = to_units(search.weights(logits, window, wanted.weight))
        return _add_to_bins(scores, units, rows, first, shift)

    def _weigh_values(self, wanted: Search, live: Tensor, first: Tensor, shift: int) -> Tensor:
        """The same where a bin holds one 16-bit value, so tokens need only be counted."""
        logits, (rows, _) = self._read_live(live)
        ones = torch.ones_like(logits, dtype=torch.int32)
        counts = _add_to_bins(logits, ones, rows, first, shift)
        places = torch.arange(counts.shape[1], dtype=torch.int32, device=counts.device)
        ordinals = (first + (_BINS - 1) - places).clamp(max=_INFINITY >> shift)
        values = self.stored(from_ordinal(ordinals << shift))
        units = to_units(self.stored(search.weights(values, wanted.window, wanted.weight)))
        # The first bin also holds all that is larger. It is empty if it lies past infinity.
        last = values[:, :1].masked_fill(counts[:, :1] == 0, torch.nan)
        (above,) = self.exact_totals(replace(wanted.window, floor=last), wanted.weight)
        return torch.where(places == 0, above, counts * units)


def _add_to_bins(scores: Tensor, units: Tensor, rows: Tensor, first: Tensor, shift: int) -> Tensor:
    # Most tokens land in the overflow bin. One such bin per SIMD lane avoids a chain of dependent
    # stores to one address. It also holds Inductor to one vector at a time, without which its
    # integer code is three times slower.
    width = _vector_lanes()
    histogram = units.new_zeros(first.shape[0], _BINS + width)
    lanes = torch.arange(width, dtype=torch.int32, device=units.device)
    first = first[rows, None]
    last = first + (_BINS - 1)
    bins = last - (to_ordinal(scores) >> shift).unflatten(1, (-1, width)).clamp(first - lanes, last)
    return histogram.index_put((rows[:, None, None], bins), units.view_as(bins), accumulate=True)


@constant
def _vector_lanes() -> int:
    """How many 32-bit values fit into a vector of this CPU."""
    return 16 if torch.backends.cpu.get_cpu_capability() == "AVX512" else 8
