"""The checks of what one row draws: support, fit and tail."""

import dataclasses
import functools
import itertools
import math

import scipy.stats
import torch
from torch import Tensor

from sampling_graph.testing.auditing import cases
from sampling_graph.testing.auditing.expectation import Expected, expected
from sampling_graph.testing.auditing.results import Fault, Finding
from sampling_graph.testing.auditing.search import first_failure, passed
from sampling_graph.testing.auditing.subject import Case, Subject
from sampling_graph.testing.fitting import SIGNIFICANCE, Cells, cells, fit, seeded, smallest_bias

# An audit makes about a hundred statistical tests, which share the risk of a false alarm.
ALARM = SIGNIFICANCE / 100
NO_TOKEN = "the stages leave no token"

_SURE_DRAWS = 25  # A token that is expected this often is missed once in 10^10 times.
_NEVER = 1e-10  # Tokens that are together expected less often than this count as dropped.
_FEWEST_DRAWS, _DRAWS, _MOST_DRAWS = 200, 4_000, 40_000
# A float32 uniform is 0 once in 2^24 times, so this many logits meet that twice in each dtype.
_MASKED_LOGITS = 2**25
# It moves a probability of one half by a quarter of the spacing of float16 there.
_NUDGE = 2**-11
_PAIRS_A_ROUND, _MOST_PAIRS = 4096, 2**18


def support(subject: Subject) -> Finding:
    """No dropped token is drawn, and no likely token is missed."""
    tried: list[Case] = []

    def test(case: Case, logits: float = 2**16, most: float = 256) -> Fault | None:
        tried.append(case)
        count = int(min(max(logits // len(case.logits), 8), most))
        return _judged(subject, case, subject.draw(case, count), is_statistical=False)

    rows = cases.fit_cases(subject, 12), cases.known_cases(subject), cases.hard_cases(subject, 50)
    many = functools.partial(
        test, logits=subject.effort * _MASKED_LOGITS, most=subject.effort * _MOST_DRAWS
    )
    return (
        first_failure(subject, itertools.chain(*rows), test)
        or first_failure(subject, cases.boundary_cases(subject), functools.partial(test, most=2048))
        or first_failure(subject, cases.masked_cases(subject), many, shrinks=False)
        or passed(
            subject, tried, f"{len(tried)} rows with ties, masks, extremes and layouts", NO_TOKEN
        )
    )


def goodness_of_fit(subject: Subject) -> Finding:
    """The draws follow the reference's distribution."""
    tested: list[tuple[float, Case, Tensor]] = []

    def test(case: Case, most: int = _DRAWS) -> Fault | None:
        tokens = subject.draw(case, _draws_for(subject, case, most))
        bias = smallest_bias(subject.expected(case).options[0], len(tokens), ALARM)
        tested.append((bias, case, tokens))
        return misfit(subject, case, tokens)

    small = list(cases.fit_cases(subject, 12))
    wider = (case for vocab in (1000, cases.WIDE) for case in cases.fit_cases(subject, vocab))
    all_on = small[-2 * len(subject.dtypes) :][: len(subject.dtypes)]
    nudged = functools.partial(_ignores_a_nudge, subject)
    if failure := (
        first_failure(subject, small, test)
        or first_failure(subject, cases.close_cases(subject), nudged, shrinks=False)
        or first_failure(subject, cases.cases_of_every_value(subject), test)
        or first_failure(subject, wider, test)
        or first_failure(subject, all_on, functools.partial(test, most=_MOST_DRAWS))
    ):
        return failure
    seen: dict[int, float] = {}
    for bias, case, _ in tested:
        if bias < 1:
            seen[len(case.logits)] = min(bias, seen.get(len(case.logits), 1))
    biases = ", ".join(f"{bias:.1%} in {vocab:,} tokens" for vocab, bias in seen.items())
    total = sum(len(tokens) for _, _, tokens in tested)
    shown = [_cells(subject.expected(case), tokens) for _, case, tokens in tested]
    text = f"{total:,} draws" + (f"; the smallest bias that would show is {biases}" * bool(biases))
    finding = passed(subject, (case for _, case, _ in tested), text, NO_TOKEN)
    most_cells = max(shown, key=lambda each: len(each.expected), default=None)
    return dataclasses.replace(finding, cells=most_cells)


def _ignores_a_nudge(subject: Subject, case: Case) -> Fault | None:
    """Finds probabilities in half precision, whose bias would take millions of draws to show.

    Two rows whose distributions are a distance d apart must draw different tokens at least a share
    d of the time, whatever their noise. Given the same noise, rows that round to the same
    probabilities never do.
    """
    logits = case.logits.clone()
    logits[0] += _NUDGE * cases.temperature_of(case.settings)
    other = dataclasses.replace(case, logits=logits)
    before, after = (subject.expected(each).options for each in (case, other))
    distance = float(torch.cdist(before, after, p=1).min()) / 2
    if not distance * _MOST_PAIRS > -math.log(ALARM):
        return None
    rounds = math.ceil(-math.log(ALARM) / distance / _PAIRS_A_ROUND)
    for seed in torch.randint(2**31, (rounds,)).tolist():
        with seeded(seed):
            tokens = subject.draw(case, _PAIRS_A_ROUND)
        with seeded(seed):
            if not torch.equal(tokens, subject.draw(other, _PAIRS_A_ROUND)):
                return None
    return Fault(
        f"adding {float(logits[0] - case.logits[0]):.2g} to the first logit must change 1 draw in "
        f"{1 / distance:,.0f}, but changed none of {rounds * _PAIRS_A_ROUND:,} with the same "
        "noise: something is rounded to half precision"
    )


def tail(subject: Subject) -> Finding:
    """Tokens far behind the best one get their share. Coarse noise never reaches them."""
    depths: dict[Case, float] = {}

    def test(case: Case) -> Fault | None:
        wanted = subject.expected(case)
        is_rare = _rarest(wanted.options[0])
        tokens = subject.draw(case, max(_draws_for(subject, case), 400))
        if stray := _stray(case, wanted, tokens):
            return stray
        shares = wanted.options[:, is_rare].sum(dim=1).clamp(max=1).tolist()
        if shares[0] * len(tokens) < -math.log(ALARM / 2):
            return None
        hits = int(is_rare[wanted.stand_ins[tokens]].sum())
        depth = float((wanted.options[0].max() / wanted.options[0, is_rare].max()).log())
        depths[case] = depth
        if max(scipy.stats.binomtest(hits, len(tokens), x).pvalue for x in shares) >= ALARM:
            return None
        text = (
            f"the tokens {depth:.1f} nats or more behind the best got {hits:,} of {len(tokens):,} "
            f"draws, where {shares[0] * len(tokens):,.0f} were expected"
        )
        return Fault(text, _cells(wanted, tokens))

    if failure := first_failure(subject, cases.tail_cases(subject), test):
        return failure
    reached = min(
        max((depth for case, depth in depths.items() if case.logits.dtype == dtype), default=0)
        for dtype in subject.dtypes
    )
    text = f"tokens {reached:.1f} nats behind the best get their share"
    return passed(subject, depths, text, "the stages leave no tail")


def _draws_for(subject: Subject, case: Case, most: int = _DRAWS) -> int:
    """As many draws as take about the same time for any vocabulary."""
    usual = max(min(2**21 // len(case.logits), most), _FEWEST_DRAWS)
    return max(int(subject.effort * usual), _FEWEST_DRAWS)


def misfit(subject: Subject, case: Case, tokens: Tensor) -> Fault | None:
    """What is wrong with `tokens` as draws from the case, if anything."""
    return _judged(subject, case, tokens, is_statistical=True)


def _judged(subject: Subject, case: Case, tokens: Tensor, is_statistical: bool) -> Fault | None:
    judge = functools.partial(_fault, case, tokens, is_statistical)
    fault = judge(subject.expected(case))
    if fault and not subject.split_ties:
        lenient = expected(case.logits, subject.claims, case.settings, split_ties=True)
        if lenient.has_token and not judge(lenient):
            return fault._replace(text=f"{fault.text}; --split-ties would allow this")
    return fault


def _fault(case: Case, tokens: Tensor, is_statistical: bool, wanted: Expected) -> Fault | None:
    if stray := _stray(case, wanted, tokens):
        return stray
    drawn = wanted.stand_ins[tokens]
    least = wanted.options.amin(dim=0) * len(tokens)
    missed = least.masked_fill(torch.bincount(drawn, minlength=len(least)) > 0, 0)
    if missed.max() >= _SURE_DRAWS:
        text = (
            f"token {int(missed.argmax())} has probability {missed.max() / len(tokens):.3g}, but "
            f"never came in {len(tokens):,} draws"
        )
        return Fault(text, _cells(wanted, tokens))
    if is_statistical and (p_value := max(fit(drawn, x) for x in wanted.options)) < ALARM:
        counts = _cells(wanted, tokens)
        moved = (counts.drawn - counts.expected).abs().sum() / (2 * len(tokens))
        text = f"{moved:.1%} of {len(tokens):,} draws went to the wrong tokens (p = {p_value:.1g})"
        return Fault(text, counts)
    return None


def _stray(case: Case, wanted: Expected, tokens: Tensor) -> Fault | None:
    if len(outside := tokens[(tokens < 0) | (tokens >= len(case.logits))]):
        return Fault(f"it drew token {int(outside[0])} from {len(case.logits):,} logits")
    probs = wanted.options.amax(dim=0)
    token = int(tokens[probs[wanted.stand_ins[tokens]].argmin()])
    least = probs[wanted.stand_ins[token]]
    if probs[probs <= least].sum() * len(tokens) < _NEVER:
        count = int((tokens == token).sum())
        text = (
            f"token {token} has probability {least:.2g}, but got {count:,} of {len(tokens):,} draws"
        )
        return Fault(text, _cells(wanted, tokens))
    return None


def _cells(wanted: Expected, tokens: Tensor) -> Cells:
    """The cells of the test of fit, and one more for any draws of dropped tokens."""
    drawn = wanted.stand_ins[tokens]
    probs = max(wanted.options, key=lambda x: int((x[drawn] > 0).sum()))
    kept = drawn[probs[drawn] > 0]
    counts = cells(kept, probs * len(drawn) / max(len(kept), 1)) if len(kept) else None
    if counts and len(kept) == len(drawn):
        return counts
    counts = counts or Cells(probs.new_tensor([len(drawn)]), probs.new_zeros(1))
    strays = probs.new_tensor([len(drawn) - len(kept)])
    return Cells(torch.cat([counts.expected, 0 * strays]), torch.cat([counts.drawn, strays]))


def _rarest(probs: Tensor) -> Tensor:
    """bool[vocab]: the least likely tokens that together have at most `TAIL_MASS`."""
    ascending, order = probs.sort()
    is_rare = (ascending > 0) & (ascending.cumsum(dim=0) <= cases.TAIL_MASS)
    return torch.zeros_like(is_rare).index_put_((order,), is_rare)
