"""Chi-squared tests of draws against a distribution, and the bias that they can see."""

import contextlib
import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

import scipy.optimize
import scipy.stats
import torch
from torch import Tensor

# A correct sampler fails one seeded test in ten thousand, and so, being seeded, never.
SIGNIFICANCE = 1e-4

_CELL_DRAWS = 50
_POWER = 0.9


class Cells(NamedTuple):
    """f64[cells] each, from the likeliest tokens to the least likely."""

    expected: Tensor
    drawn: Tensor


class Fit(NamedTuple):
    """The p-value of a test that passed, and the `smallest_bias` that it would have seen."""

    p_value: float
    smallest_bias: float


def fit(token_ids: Tensor, probs: Tensor) -> float:
    """The p-value of a chi-squared test of the draws int[n] against float[vocab].

    Tokens are pooled in order of probability into cells that expect 50 draws or more, so that
    the tail is judged too. A token of probability 0, or outside the vocabulary, fails at once.
    """
    probs, token_ids = _checked(probs), token_ids.cpu()
    if token_ids.ndim != 1 or token_ids.is_floating_point() or len(token_ids) == 0:
        raise ValueError(
            f"token_ids must be a row of integers, but is {token_ids.dtype} of the shape "
            f"{list(token_ids.shape)}."
        )
    if token_ids.min() < 0 or token_ids.max() >= len(probs) or (probs[token_ids] == 0).any():
        return 0.0
    expected, drawn = cells(token_ids, probs)
    if len(expected) == 1:
        return 1.0
    statistic = ((drawn - expected).square() / expected).sum().item()
    return float(scipy.stats.chi2.sf(statistic, len(expected) - 1))


def smallest_bias(probs: Tensor, draws: int, significance: float = SIGNIFICANCE) -> float:
    """The share of probability that `fit` sees, 9 times in 10, if it is moved between cells.

    It is a distance in total variation. The figure is that of the move that is hardest to see,
    and 1 means that there are too few draws to see any.
    """
    _check_test(draws, significance)
    freedom = int(_cell_of_each_token(_checked(probs), draws).max())
    if freedom == 0:
        return 1.0
    critical = scipy.stats.chi2.isf(significance, freedom)
    shift = scipy.optimize.brentq(
        lambda shift: scipy.stats.ncx2.sf(critical, freedom, shift) - _POWER,
        1e-9,
        4 * critical + 99,
    )
    # The statistic grows by draws * sum((q - p)^2 / p), which is at least draws * (2 * distance)^2.
    return min(math.sqrt(shift / draws) / 2, 1.0)


def assert_fits(
    draw: Callable[[int], Tensor],
    probs: Tensor,
    *,
    draws: int = 100_000,
    seed: int = 0,
    significance: float = SIGNIFICANCE,
) -> Fit:
    """Fail unless the tokens of `draw(draws)`, under `torch.manual_seed(seed)`, follow `probs`."""
    bias = smallest_bias(probs, draws, significance)
    if bias == 1 and (probs > 0).sum() > 1:
        raise ValueError(f"draws must be enough to see a bias in probs, but is {draws}.")
    with seeded(seed):
        token_ids = draw(draws)
    if token_ids.numel() != draws:
        raise ValueError(f"draw({draws}) must return {draws} tokens, not {token_ids.numel()}.")
    if (p_value := fit(token_ids.flatten(), probs)) < significance:
        raise AssertionError(
            f"The draws do not follow probs: p = {p_value:.2g} in {draws:,} draws with seed "
            f"{seed}. This test sees a bias of {bias:.2%} or more."
        )
    return Fit(p_value, bias)


@contextlib.contextmanager
def seeded(seed: int) -> Iterator[None]:
    """Seed torch's generators, and put their states back afterwards."""
    with torch.random.fork_rng(devices=range(torch.cuda.device_count())):
        torch.manual_seed(seed)
        yield


def cells(token_ids: Tensor, probs: Tensor) -> Cells:
    """The draws that each cell expects under `probs`, which sums to 1, and those that it got."""
    cell = _cell_of_each_token(probs, len(token_ids))
    expected = torch.bincount(cell, probs * len(token_ids))
    return Cells(expected, torch.bincount(cell[token_ids], minlength=len(expected)).double())


def _cell_of_each_token(probs: Tensor, draws: int) -> Tensor:
    expected, order = (probs * draws).sort(descending=True, stable=True)
    numbers, cell, filled = [], 0, 0.0
    for share in expected.tolist():
        numbers.append(cell)
        filled += share
        if filled >= _CELL_DRAWS:
            cell, filled = cell + 1, 0.0
    # The last cell is short of draws, so it joins the one before.
    return (
        torch.empty_like(order)
        .index_put_((order,), order.new_tensor(numbers))
        .clamp(max=max(cell - 1, 0))
    )


def _checked(probs: Tensor) -> Tensor:
    probs = probs.detach().cpu().double()
    if probs.ndim != 1 or (probs < 0).any() or not abs(probs.sum().item() - 1) < 1e-2:
        raise ValueError(
            f"probs must be one row of probabilities that sum to 1, but has the shape "
            f"{list(probs.shape)} and the sum {probs.sum().item():.6g}."
        )
    return probs / probs.sum()


def _check_test(draws: int, significance: float) -> None:
    if not isinstance(draws, int) or draws < 1:
        raise ValueError(f"draws must be a whole number from 1, but is {draws!r}.")
    if not 0 < significance < 0.5:
        raise ValueError(f"significance must be between 0 and 0.5, but is {significance!r}.")
