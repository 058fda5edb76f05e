"""The checks of what the rows of a batch do to one another."""

import functools
import math
from collections.abc import Callable

import scipy.stats
import torch
from torch import Tensor

from sampling_graph.testing.auditing import cases
from sampling_graph.testing.auditing.claims import Settings
from sampling_graph.testing.auditing.distribution import ALARM, NO_TOKEN, misfit
from sampling_graph.testing.auditing.results import Fault, Finding
from sampling_graph.testing.auditing.search import first_failure, passed
from sampling_graph.testing.auditing.subject import Case, SamplerError, Subject
from sampling_graph.testing.fitting import seeded

_BATCH = 256
# A sampler that cuts a seed short, or takes its absolute value, gives two of these one stream.
_SEED_CHANGES: dict[str, Callable[[Tensor], Tensor]] = {
    "2^31 apart": lambda x: x + 2**31,
    "2^32 apart": lambda x: x + 2**32,
    "2^62 apart": lambda x: x + 2**62,
    "2^63 apart": lambda x: x | -(2**63),
    "of opposite sign": lambda x: -x,
}
_BAD_ROWS: dict[str, Callable[[Tensor], Tensor]] = {
    "a NaN": lambda row: _in_the_middle(row, math.nan),
    "only NaN": lambda row: torch.full_like(row, math.nan),
    "only -inf": lambda row: torch.full_like(row, -math.inf),
    "+inf": lambda row: _in_the_middle(row, math.inf),
}


def independence(subject: Subject) -> Finding:
    """Equal rows agree no more and no less often than chance, in one call or in the next."""
    calls = 2 * max(int(16 * subject.effort), 4)

    def test(case: Case) -> Fault | None:
        if subject.is_nearly_certain(case):
            return None
        tokens = torch.stack([subject.draw(case, _BATCH) for _ in range(calls)])
        pairs = {f"rows {gap} apart": _apart(tokens, gap) for gap in range(1, _BATCH // 2 + 1)}
        pairs["two calls"] = tokens[::2], tokens[1::2]
        pairs |= _with_related_seeds(subject, case) if "seed" in subject.parameters else {}
        # A biased sampler can be independent too, so chance goes by its own draws.
        shares = tokens.unique(return_counts=True)[1] / tokens.numel()
        chance = min(float(shares.square().sum()), 0.8)
        for name, (first, second) in pairs.items():
            same, total = int((first == second).sum()), first.numel()
            tails = (
                scipy.stats.binom.cdf(same, total, chance),
                scipy.stats.binom.sf(same - 1, total, chance),
            )
            if 2 * min(tails) * len(pairs) < ALARM:
                return Fault(
                    f"{name} drew the same token {same / total:.1%} of the time, where "
                    f"chance gives {chance:.1%}"
                )
        return None

    tried = list(cases.flat_cases(subject))
    text = f"rows up to {_BATCH // 2} apart, and one call and the next, agree only by chance"
    return first_failure(subject, tried, test) or passed(
        subject, tried, text, "the stages leave too little to chance"
    )


def _with_related_seeds(subject: Subject, case: Case) -> dict[str, tuple[Tensor, Tensor]]:
    """The tokens of small seeds, beside those of seeds that differ only in their high bits."""

    def draw(seeds: Tensor) -> Tensor:
        try:
            return subject.call(logits, [case.settings], seeds=seeds).token_ids
        except SamplerError as error:
            raise SamplerError(f"with seeds such as {int(seeds[0])}, {error}") from error

    logits, seeds = case.logits.expand(_BATCH, -1), torch.arange(_BATCH) + 1 + subject.seed % 2**30
    tokens = draw(seeds)
    return {
        f"seeds {name}": (tokens, draw(change(seeds))) for name, change in _SEED_CHANGES.items()
    }


def _apart(tokens: Tensor, gap: int) -> tuple[Tensor, Tensor]:
    """Pairs of rows `gap` apart. No row is in two pairs, so the pairs are independent."""
    rows = torch.arange(_BATCH - gap)
    rows = rows[rows // gap % 2 == 0]
    return tokens[:, rows], tokens[:, rows + gap]


def batch_invariance(subject: Subject) -> Finding:
    """Other rows change neither a row's distribution nor, given a seed, its token."""
    small = list(cases.fit_cases(subject, 12))
    tests = [(small, _distribution_among_others)]
    text = "other rows leave a row's distribution alone; without a seed, tokens are not compared"
    if "seed" in subject.parameters:
        hard = list(cases.hard_cases(subject, 12))
        tests.append((small + hard, _same_token))
        text = f"{len(small + hard)} seeded rows draw the same alone and among others"
    for tried, test in [*tests, (small, _empty_batch)]:
        if failure := first_failure(subject, tried, functools.partial(test, subject)):
            return failure
    return passed(subject, small, text, NO_TOKEN)


def _empty_batch(subject: Subject, case: Case) -> Fault | None:
    try:
        subject.call(case.logits.expand(0, -1), [case.settings])
    except SamplerError as error:
        return Fault(f"with a batch of no rows, {error}")
    return None


def _neighbourhood(subject: Subject, case: Case) -> tuple[Tensor, list[Settings]]:
    """Three rows, of which the middle one is the case's, and their settings."""
    flat, peaked = torch.zeros_like(case.logits), torch.full_like(case.logits, 150)
    peaked[-1] = 200
    settings = [case.settings] * 3
    if subject.per_row:
        second = {name: setting.values[1] for name, setting in subject.varied.items()}
        others = subject.settings_with(**second), subject.settings_with()
        settings[::2] = (subject.case(case.logits, each).settings for each in others)
    # A neighbour with no token left would be a bad row, which has a check of its own.
    rows = [Case(*each) for each in zip((flat, case.logits, peaked), settings, strict=True)]
    rows = [each if subject.has_token(each) else case for each in rows]
    return torch.stack([each.logits for each in rows]), [each.settings for each in rows]


def _distribution_among_others(subject: Subject, case: Case) -> Fault | None:
    logits, settings = _neighbourhood(subject, case)
    copies = max(min(512, 2**18 // len(case.logits)), 1)
    calls = math.ceil(subject.effort)
    batch = logits.repeat(copies, 1)
    tokens = torch.cat([subject.call(batch, settings).token_ids[1::3] for _ in range(calls)])
    fault = misfit(subject, case, tokens)
    # A row that is wrong among its own copies too is for the other checks to report.
    if fault is None or misfit(subject, case, subject.draw(case, 4 * len(tokens))):
        return None
    return fault._replace(text=f"between a flat row and a peaked one, {fault.text}")


def _same_token(subject: Subject, case: Case) -> Fault | None:
    logits, settings = _neighbourhood(subject, case)
    seeds = torch.arange(12) + subject.seed % 2**30
    together = subject.call(logits.repeat(4, 1), settings, case.layout, seeds).token_ids
    for row in range(1, len(seeds), 3):
        # Another process of the same group would have another global seed.
        with seeded(int(seeds[row]) + 1):
            alone = subject.call(case.logits[None], [case.settings], seeds=seeds[[row]]).token_ids
        if alone != together[row]:
            return Fault(
                f"with seed {int(seeds[row])} the row drew token {int(alone)} alone, but "
                f"{int(together[row])} as row {row} of {len(seeds)} under another global seed"
            )
    return None


def bad_rows(subject: Subject) -> Finding:
    """A row with no distribution harms no other and is not called valid. `+inf` takes all."""
    remarks: dict[str, str] = {}

    def test(case: Case) -> Fault | None:
        for name, spoil in _BAD_ROWS.items():
            logits = torch.stack([spoil(case.logits), case.logits]).repeat(256, 1)
            try:
                tokens, valid = subject.call(logits, [case.settings])
            except SamplerError:
                remarks[name] = "raises, which fails the whole batch"
                continue
            fault = misfit(subject, case, tokens[1::2])
            if fault and not misfit(subject, case, subject.draw(case, 1024)):
                return fault._replace(text=f"beside a row with {name}, {fault.text}")
            if valid is not None and not valid[1::2].all():
                return Fault(f"beside a row with {name}, this row is marked as not valid")
            is_token = (tokens >= 0) & (tokens < len(case.logits))
            is_unflagged = (is_token if valid is None else valid.bool())[::2]
            if name == "+inf":
                if fault := _misses_infinity(subject, case, tokens[::2][is_unflagged]):
                    return fault
                remarks.update({} if is_unflagged.all() else {name: "is flagged, not drawn from"})
            elif is_unflagged.any():
                # A stage that drops the token with the NaN leaves a good row.
                if name == "a NaN" and _drops_the_middle(subject, case):
                    continue
                if valid is not None:
                    return Fault(f"with {name} in it, this row is marked as valid")
                remarks[name] = "gets a token, with no sign that it is wrong"
        return None

    tried = list(cases.fit_cases(subject, 12))
    if failure := first_failure(subject, tried, test):
        return failure
    by_remark = {
        text: [name for name in remarks if remarks[name] == text] for text in remarks.values()
    }
    notes = [f"a row with {' or '.join(names)} {text}" for text, names in by_remark.items()]
    if notes:
        return Finding("warning", "; ".join(notes))
    text = "a row with NaN, or with only -inf, is flagged and harms no other; +inf is drawn"
    return passed(subject, tried, text, NO_TOKEN)


def _misses_infinity(subject: Subject, case: Case, tokens: Tensor) -> Fault | None:
    middle = len(case.logits) // 2
    if _share_of_a_huge_logit(subject, case) == 1 and len(wrong := tokens[tokens != middle]):
        return Fault(f"with +inf in place of logit {middle}, it drew token {int(wrong[0])}")
    return None


def _drops_the_middle(subject: Subject, case: Case) -> bool:
    return not _share_of_a_huge_logit(subject, case) > 0


def _share_of_a_huge_logit(subject: Subject, case: Case) -> float:
    """It stands in for `+inf`, which a user's reference need not take."""
    huge = Case(_in_the_middle(case.logits, 6e4), case.settings)
    return float(subject.expected(huge).options[:, len(case.logits) // 2].min())


def _in_the_middle(row: Tensor, value: float) -> Tensor:
    return row.index_fill(0, torch.tensor([len(row) // 2]), value)
