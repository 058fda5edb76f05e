"""The checks of what one row draws: support, fit and tail."""

import functools
import math
from collections.abc import Iterator

import scipy.stats
import torch
from torch import Tensor

from sampling_graph.testing.auditing.claims import Expected, Settings, expected
from sampling_graph.testing.auditing.results import Fault, Finding
from sampling_graph.testing.auditing.search import first_failure, hard_cases
from sampling_graph.testing.auditing.subject import Case, Subject
from sampling_graph.testing.fitting import SIGNIFICANCE, Cells, cells, fit, smallest_bias

# An audit makes a few dozen statistical tests, which share the risk of a false alarm.
ALARM = SIGNIFICANCE / 50

_SURE_DRAWS = 25  # A token that is expected this often is missed once in 10^10 times.
_TAIL_MASS = 0.1
_WIDE = 32_000
_FEWEST_DRAWS, _DRAWS, _MOST_DRAWS = 200, 4_000, 40_000


def support(subject: Subject) -> Finding:
    """No dropped token is drawn, and no likely token is missed."""

    def test(case: Case) -> Fault | None:
        count = min(max(2**16 // len(case.logits), 8), 256)
        return _judged(subject, case, subject.draw(case, count), is_statistical=False)

    cases = [*fit_cases(subject, 12), *hard_cases(subject, 100)]
    passed = Finding("passed", f"{len(cases)} rows with ties, masks, extremes and odd layouts")
    return first_failure(subject, cases, test) or passed


def goodness_of_fit(subject: Subject) -> Finding:
    """The draws follow the reference's distribution."""
    tested: list[tuple[float, Case, Tensor]] = []

    def test(case: Case, most: int = _DRAWS) -> Fault | None:
        tokens = subject.draw(case, _draws_for(subject, case, most))
        bias = smallest_bias(subject.expected(case).options[0], len(tokens), ALARM)
        tested.append((bias, case, tokens))
        return misfit(subject, case, tokens)

    cases = [case for vocab in (12, 1000, _WIDE) for case in fit_cases(subject, vocab)]
    all_on = [case for case in fit_cases(subject, 12) if case.logits.dtype == subject.dtypes[0]][-1]
    failure = first_failure(subject, cases, test) or first_failure(
        subject, [all_on], functools.partial(test, most=_MOST_DRAWS)
    )
    if failure:
        return failure
    seen: dict[int, float] = {}
    for bias, case, _ in tested:
        if bias < 1:
            seen[len(case.logits)] = min(bias, seen.get(len(case.logits), 1))
    biases = ", ".join(f"{bias:.1%} in {vocab:,} tokens" for vocab, bias in seen.items())
    total = sum(len(tokens) for _, _, tokens in tested)
    shown = [_cells(subject.expected(case), tokens) for _, case, tokens in tested]
    return Finding(
        "passed",
        f"{total:,} draws" + (f"; the smallest bias that would show is {biases}" if biases else ""),
        cells=max(shown, key=lambda each: len(each.expected)),
    )


def tail(subject: Subject) -> Finding:
    """Tokens far behind the best one get their share. Coarse noise never reaches them."""
    depths: list[float] = []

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
        depths.append(depth)
        if max(scipy.stats.binomtest(hits, len(tokens), x).pvalue for x in shares) >= ALARM:
            return None
        text = (
            f"the tokens {depth:.1f} nats or more behind the best got {hits:,} of {len(tokens):,} "
            f"draws, where {shares[0] * len(tokens):,.0f} were expected"
        )
        return Fault(text, _cells(wanted, tokens))

    cases = [_tail_case(subject, vocab) for vocab in (64, 2048, _WIDE)]
    if failure := first_failure(subject, cases, test):
        return failure
    if not depths:
        return Finding("skipped", "the fixed stages leave no tail")
    return Finding("passed", f"tokens {max(depths):.1f} nats behind the best get their share")


def _draws_for(subject: Subject, case: Case, most: int = _DRAWS) -> int:
    """As many draws as take about the same time for any vocabulary."""
    usual = max(min(2**21 // len(case.logits), most), _FEWEST_DRAWS)
    return max(int(subject.effort * usual), _FEWEST_DRAWS)


def fit_cases(subject: Subject, vocab: int) -> Iterator[Case]:
    """A row under each stage alone, and under all together in each dtype."""
    usual = dict(subject.usual_settings())
    if "top_k" in usual:
        usual["top_k"] = vocab // 2
    alone = [subject.settings(**{name: value}) for name, value in usual.items()]
    together = subject.settings(**usual)
    row = torch.randn(vocab, generator=torch.Generator().manual_seed(subject.seed))
    # In a wide row the nucleus has thousands of tokens, which no cap can hold.
    row *= 1.5 if vocab < 100 else 0.7
    for settings in _distinct([*alone, together] if vocab < _WIDE or not alone else alone):
        yield subject.case(row.to(subject.dtypes[0]), settings)
    for dtype in subject.dtypes[1:] if vocab < 100 else ():
        # Far from 0, arithmetic in half precision is coarse enough to show.
        yield subject.case((row + 100).to(dtype), together)


def misfit(subject: Subject, case: Case, tokens: Tensor) -> Fault | None:
    """What is wrong with `tokens` as draws from the case, if anything."""
    return _judged(subject, case, tokens, is_statistical=True)


def _judged(subject: Subject, case: Case, tokens: Tensor, is_statistical: bool) -> Fault | None:
    judge = functools.partial(_fault, case, tokens, is_statistical)
    fault = judge(subject.expected(case))
    if fault and not subject.split_ties and not judge(expected(case.logits, case.settings, True)):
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
    if len(dropped := tokens[wanted.options.amax(dim=0)[wanted.stand_ins[tokens]] == 0]):
        token, count = int(dropped[0]), int((dropped == dropped[0]).sum())
        text = f"token {token} has probability 0, but got {count:,} of {len(tokens):,} draws"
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


def _distinct(settings: list[Settings]) -> list[Settings]:
    return list({tuple(each.values()): each for each in settings}.values())


def _tail_case(subject: Subject, vocab: int) -> Case:
    """One likely token, and the rest together a little under `_TAIL_MASS`."""
    row = torch.rand(vocab, generator=torch.Generator().manual_seed(subject.seed))
    row += math.log(_TAIL_MASS) - row.logsumexp(dim=0)
    row[vocab // 3] = 0
    settings = subject.settings()
    scale = settings.get("temperature") or 1.0
    return subject.case((row * scale).to(subject.dtypes[0]), settings)


def _rarest(probs: Tensor) -> Tensor:
    """bool[vocab]: the least likely tokens that together have at most `_TAIL_MASS`."""
    ascending, order = probs.sort()
    is_rare = (ascending > 0) & (ascending.cumsum(dim=0) <= _TAIL_MASS)
    return torch.zeros_like(is_rare).index_put_((order,), is_rare)
