"""Finds a case that a sampler gets wrong, and shrinks it to one that a person can read."""

import contextlib
from collections.abc import Callable, Iterable, Iterator

import torch

from sampling_graph.testing.auditing.results import Fault, Finding
from sampling_graph.testing.auditing.subject import Case, SamplerError, Subject

Test = Callable[[Case], Fault | None]

_SHRINK_CALLS = 120


def first_failure(
    subject: Subject, cases: Iterable[Case], test: Test, shrinks: bool = True
) -> Finding | None:
    """The finding for the first of `cases` that fails `test`."""
    for case in cases:
        try:
            fault, retest = test(case), test
        except SamplerError as error:
            fault, retest = Fault(str(error)), _raising(test)
        if fault:
            case, fault = _shrunk(subject, case, fault, retest) if shrinks else (case, fault)
            return Finding("failed", fault.text, case, fault.cells)
    return None


def passed(subject: Subject, tried: Iterable[Case], text: str, why_not: str) -> Finding:
    """A pass only if each dtype of the audit was tried."""
    dtypes = {case.logits.dtype for case in tried}
    if missed := [str(x).removeprefix("torch.") for x in subject.dtypes if x not in dtypes]:
        return Finding("skipped", f"{why_not} in {', '.join(missed)}" if dtypes else why_not)
    return Finding("passed", text)


def _raising(test: Test) -> Test:
    """A test that fails only if the sampler raises."""

    def raises(case: Case) -> Fault | None:
        try:
            test(case)
        except SamplerError as error:
            return Fault(str(error))
        return None

    return raises


def _shrunk(subject: Subject, case: Case, fault: Fault, test: Test) -> tuple[Case, Fault]:
    """Hypothesis would shrink the seed behind a row. This shrinks the row itself."""
    calls = max(int(_SHRINK_CALLS * min(subject.effort, 1)), 30)

    def is_taken(simpler: Case) -> bool:
        nonlocal case, fault, calls
        if calls <= 0 or not simpler.logits.isfinite().any() or not subject.has_token(simpler):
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
    return case, fault


def _plainer(subject: Subject, case: Case) -> Iterator[Case]:
    logits, settings, layout = case.logits, case.settings, case.layout
    if layout != "contiguous":
        yield Case(logits, settings)
    if logits.dtype != torch.float32 and torch.float32 in subject.dtypes:
        yield Case(logits.float(), settings, layout)
    for name, setting in subject.varied.items():
        simpler = subject.case(logits, {**settings, name: setting.values[-1]}, layout)
        if simpler.settings != settings:
            yield simpler
    if 1 < (k := int(settings.get("top_k", 0))) < len(logits) and subject.allows("top_k", k // 2):
        yield Case(logits, {**settings, "top_k": k // 2}, layout)
    if not torch.equal(logits.round(), logits):
        yield Case(logits.round(), settings, layout)


def _shorter(subject: Subject, case: Case, width: int) -> Iterator[Case]:
    """The case without `width` of its tokens, in a few places."""
    for start in range(0, len(case.logits), width)[:8]:
        rest = torch.cat([case.logits[:start], case.logits[start + width :]])
        simpler = subject.case(rest, case.settings, case.layout)
        if len(simpler.logits) < len(case.logits):
            yield simpler
