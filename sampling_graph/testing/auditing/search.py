"""Finds a case that a sampler gets wrong, and shrinks it to one that a person can read."""

import contextlib
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

import hypothesis
import torch
from hypothesis import strategies as st

from sampling_graph.testing import strategies
from sampling_graph.testing.auditing.claims import Claim
from sampling_graph.testing.auditing.results import Fault, Finding
from sampling_graph.testing.auditing.subject import Case, SamplerError, Subject

Example = TypeVar("Example")
Test = Callable[[Case], Fault | None]

_SHRINK_CALLS = 120


def examples(strategy: st.SearchStrategy[Example], count: int, seed: int) -> list[Example]:
    """About `count` values, the same for the same seed."""
    found: list[Example] = []

    @hypothesis.seed(seed)
    @hypothesis.settings(
        max_examples=count,
        database=None,
        deadline=None,
        phases=[hypothesis.Phase.generate],
        suppress_health_check=list(hypothesis.HealthCheck),
    )
    @hypothesis.given(strategy)
    def collect(example: Example) -> None:
        found.append(example)

    collect()
    return found


def hard_cases(subject: Subject, count: int) -> list[Case]:
    """Rows with ties, masks, extremes and odd sizes, under any settings. The smallest go first."""
    dtypes = st.sampled_from(subject.dtypes)
    rows = strategies.rows(dtype=dtypes) | strategies.extreme_rows(dtype=dtypes)
    settings = st.tuples(*(st.sampled_from(claim.values) for claim in subject.claims))
    names = [claim.name for claim in subject.claims]
    found = examples(
        st.tuples(rows, settings, strategies.layouts),
        max(int(count * subject.effort), 5),
        subject.seed,
    )
    cases = [
        subject.case(row, dict(zip(names, each, strict=True)), layout)
        for row, each, layout in found
    ]
    return sorted(cases, key=lambda case: len(case.logits))


def first_failure(subject: Subject, cases: Iterable[Case], test: Test) -> Finding | None:
    """The finding for the first of `cases` that fails `test`, after shrinking."""
    for case in cases:
        try:
            fault = test(case)
        except SamplerError as error:
            return _shrunk(subject, case, Fault(str(error)), _raising(test))
        if fault:
            return _shrunk(subject, case, fault, test)
    return None


def _raising(test: Test) -> Test:
    """A test that fails only if the sampler raises."""

    def raises(case: Case) -> Fault | None:
        try:
            test(case)
        except SamplerError as error:
            return Fault(str(error))
        return None

    return raises


def _shrunk(subject: Subject, case: Case, fault: Fault, test: Test) -> Finding:
    """Hypothesis would shrink the seed behind a row. This shrinks the row itself."""
    calls = max(int(_SHRINK_CALLS * min(subject.effort, 1)), 30)

    def is_taken(simpler: Case) -> bool:
        nonlocal case, fault, calls
        if calls <= 0 or not simpler.logits.isfinite().any():
            return False
        calls -= 1
        with contextlib.suppress(SamplerError):
            if found := test(simpler):
                case, fault = simpler, found
        return case is simpler

    while any(map(is_taken, _plainer(subject, case))):
        pass
    width = len(case.logits) // 2
    while width and calls > 0:
        if not any(map(is_taken, _shorter(subject, case, width))):
            width //= 2
        width = min(width, len(case.logits) // 2)
    while any(map(is_taken, _plainer(subject, case))):
        pass
    return Finding("failed", fault.text, case, fault.cells)


def _plainer(subject: Subject, case: Case) -> Iterator[Case]:
    logits, settings, layout = case.logits, case.settings, case.layout
    if layout != "contiguous":
        yield Case(logits, settings)
    if logits.dtype != torch.float32 and torch.float32 in subject.dtypes:
        yield Case(logits.float(), settings, layout)
    for claim in subject.claims:
        simpler = subject.case(logits, {**settings, claim.name: claim.off}, layout)
        if simpler.settings != settings:
            yield simpler
    if Claim("top_k") in subject.claims and 1 < settings["top_k"] < len(logits):
        yield Case(logits, {**settings, "top_k": int(settings["top_k"]) // 2}, layout)
    if not torch.equal(logits.round(), logits):
        yield Case(logits.round(), settings, layout)


def _shorter(subject: Subject, case: Case, width: int) -> Iterator[Case]:
    """The case without `width` of its tokens, in a few places."""
    for start in range(0, len(case.logits), width)[:8]:
        rest = torch.cat([case.logits[:start], case.logits[start + width :]])
        if len((simpler := subject.case(rest, case.settings, case.layout)).logits) < len(
            case.logits
        ):
            yield simpler
