"""The checks of what the rows of a batch do to one another."""

import functools
import math
from collections.abc import Callable

import scipy.stats
import torch
from torch import Tensor

from sampling_graph.testing.auditing.claims import Settings
from sampling_graph.testing.auditing.distribution import ALARM, fit_cases, misfit
from sampling_graph.testing.auditing.results import Fault, Finding
from sampling_graph.testing.auditing.search import first_failure, hard_cases
from sampling_graph.testing.auditing.subject import Case, SamplerError, Subject

_BATCH = 256
_BAD_ROWS: dict[str, Callable[[Tensor], Tensor]] = {
    "a NaN": lambda row: row.index_fill(0, torch.tensor([len(row) // 2]), math.nan),
    "only NaN": lambda row: torch.full_like(row, math.nan),
    "only -inf": lambda row: torch.full_like(row, -math.inf),
}


def independence(subject: Subject) -> Finding:
    """Equal rows agree no more and no less often than chance, in one call or in the next."""
    calls = 2 * max(int(16 * subject.effort), 4)

    def test(case: Case) -> Fault | None:
        if _is_nearly_certain(subject, case):
            return None
        tokens = torch.stack([subject.draw(case, _BATCH) for _ in range(calls)])
        pairs = {f"rows {gap} apart": _apart(tokens, gap) for gap in range(1, _BATCH // 2 + 1)}
        pairs["two calls"] = tokens[::2], tokens[1::2]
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

    case = subject.case(torch.linspace(0, 1, 16).to(subject.dtypes[0]), subject.settings())
    if _is_nearly_certain(subject, case):
        return Finding("skipped", "the fixed stages leave too little to chance")
    text = f"rows up to {_BATCH // 2} apart, and one call and the next, agree only by chance"
    return first_failure(subject, [case], test) or Finding("passed", text)


def _is_nearly_certain(subject: Subject, case: Case) -> bool:
    return bool(subject.expected(case).options[0].square().sum() > 0.6)


def _apart(tokens: Tensor, gap: int) -> tuple[Tensor, Tensor]:
    """Pairs of rows `gap` apart. No row is in two pairs, so the pairs are independent."""
    rows = torch.arange(_BATCH - gap)
    rows = rows[rows // gap % 2 == 0]
    return tokens[:, rows], tokens[:, rows + gap]


def batch_invariance(subject: Subject) -> Finding:
    """Other rows change neither a row's distribution nor, given a seed, its token."""
    among_others = functools.partial(_distribution_among_others, subject)
    if failure := first_failure(subject, fit_cases(subject, 12), among_others):
        return failure
    if "seed" not in subject.parameters:
        text = (
            "other rows leave a row's distribution alone; without a seed, tokens are not compared"
        )
        return Finding("passed", text)
    cases = [*fit_cases(subject, 12), *hard_cases(subject, 30)]
    passed = Finding("passed", f"{len(cases)} seeded rows draw the same alone and among others")
    return first_failure(subject, cases, functools.partial(_tokens_among_others, subject)) or passed


def _neighbourhood(subject: Subject, case: Case) -> tuple[Tensor, list[Settings]]:
    """Three rows, of which the middle one is the case's, and their settings."""
    flat, peaked = torch.zeros_like(case.logits), torch.full_like(case.logits, 150)
    peaked[-1] = 200
    settings = [case.settings]
    if subject.per_row:
        varied = {claim.name: claim.values[1 % len(claim.values)] for claim in subject.claims}
        first, last = (subject.case(case.logits, x).settings for x in (varied, subject.settings()))
        settings = [first, case.settings, last]
    return torch.stack([flat, case.logits, peaked]), settings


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


def _tokens_among_others(subject: Subject, case: Case) -> Fault | None:
    logits, settings = _neighbourhood(subject, case)
    seeds = torch.arange(12) + subject.seed % 2**30
    together = subject.call(logits.repeat(4, 1), settings, case.layout, seeds).token_ids
    for row in range(1, len(seeds), 3):
        alone = subject.call(case.logits[None], [case.settings], seeds=seeds[[row]]).token_ids
        if alone != together[row]:
            return Fault(
                f"with seed {int(seeds[row])} the row drew token {int(alone)} alone, but "
                f"{int(together[row])} as row {row} of {len(seeds)}"
            )
    return None


def bad_rows(subject: Subject) -> Finding:
    """A row with no distribution harms no other, and the caller can tell."""
    remarks: dict[str, str] = {}

    def test(case: Case) -> Fault | None:
        for name, spoil in _BAD_ROWS.items():
            logits = torch.stack([spoil(case.logits), case.logits]).repeat(256, 1)
            try:
                tokens, valid = subject.call(logits, [case.settings])
            except SamplerError:
                remarks[name] = "raises, which fails the whole batch"
                continue
            is_flagged = (
                (tokens < 0) | (tokens >= len(case.logits)) if valid is None else ~valid.bool()
            )
            fault = misfit(subject, case, tokens[1::2])
            if fault and not misfit(subject, case, subject.draw(case, 1024)):
                return fault._replace(text=f"beside a row with {name}, {fault.text}")
            if valid is not None and is_flagged[1::2].any():
                return Fault(f"beside a row with {name}, this row is marked as not valid")
            if not is_flagged[::2].all():
                remarks[name] = "gets a token, with no sign that it is wrong"
        return None

    if failure := first_failure(subject, fit_cases(subject, 12), test):
        return failure
    by_remark = {
        text: [name for name in remarks if remarks[name] == text] for text in remarks.values()
    }
    notes = [f"a row with {' or '.join(names)} {text}" for text, names in by_remark.items()]
    if notes:
        return Finding("warning", "; ".join(notes))
    return Finding("passed", "a row with NaN, or with only -inf, is flagged and harms no other")
