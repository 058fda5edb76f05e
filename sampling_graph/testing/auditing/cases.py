"""The rows that the checks try. Each function gives its rows in every dtype of the audit."""

import math
from collections.abc import Iterator
from typing import TypeVar

import hypothesis
import torch
from hypothesis import strategies as st
from torch import Tensor

from sampling_graph.testing import strategies
from sampling_graph.testing.auditing.claims import Settings
from sampling_graph.testing.auditing.subject import Case, Subject

Example = TypeVar("Example")

WIDE = 32_000
TAIL_MASS = 0.1

_OUT = -math.inf
# Rows that have broken samplers, each with the settings that did it.
_KNOWN: list[tuple[list[float], Settings]] = [
    ([3, 11, 2], {"temperature": 1e-4}),
    ([8, 11, 2], {"temperature": 1e-4}),
    ([-9, -7, -8], {"temperature": 1e-4}),
    ([1, 5, 5, 0], {"top_k": 1}),
    ([5, 5, 5, 0], {"top_k": 2}),
    ([5, 5, 5, 0], {"top_p": 0.5}),
    ([_OUT, _OUT, -7.5, -7.5], {"top_k": 3}),
    ([math.log(p) for p in (0.5, 0.25, 0.125, 0.125)], {"top_p": 0.74}),
    ([math.log(p) for p in (0.5, 0.25, 0.125, 0.125)], {"top_p": 0.76}),
    ([math.log(p) for p in (0.6, 0.3, 0.1)], {"temperature": 0.5, "top_p": 0.75}),
    ([-10, -11, -15], {"min_p": 0.1}),
    ([10, 9, 5], {"min_p": 0.1}),
    ([0, 200, 199], {}),
    ([-300, -200, -201], {}),
    ([0, 6e4, -6e4], {"temperature": 0.5}),
]


def known_cases(subject: Subject) -> Iterator[Case]:
    """The known rows, each layout, and masks that leave only a few high ids."""
    mild, usual = subject.settings_with(), subject.usual_settings()
    for values, settings in _KNOWN:
        for each in _distinct([subject.settings_with(**settings), usual]):
            yield from subject.in_each_dtype(torch.tensor(values), each)
    for layout in strategies.LAYOUTS:
        yield from subject.in_each_dtype(torch.tensor([0, 3, _OUT, 1, 2.5]), usual, layout)
    # The last ids fall in a partial block, and are too large for 16 bits.
    for vocab in (2305, 2**16 + 259):
        row = _masked(vocab, [vocab - 258, vocab - 2, vocab - 1]) - 1e4
        for each in _distinct([mild, usual]):
            yield from subject.in_each_dtype(row, each)


def boundary_cases(subject: Subject) -> Iterator[Case]:
    """Rows on both sides of a cut, nearer to it than half precision can tell."""
    generator = torch.Generator().manual_seed(subject.seed)
    for settings in _alone_and_together(subject, 8)[0] * max(round(2 * subject.effort), 1):
        flat, peaked = torch.randn(2, 8, generator=generator) * torch.tensor([[0.3], [3.0]])
        if (weight := _boundary(subject, flat, peaked, settings)) is not None:
            for offset in (sign * size for size in (5e-4, 1e-3, 2e-3) for sign in (-1, 1)):
                yield from subject.in_each_dtype(flat.lerp(peaked, weight + offset), settings)


def _boundary(subject: Subject, start: Tensor, end: Tensor, settings: Settings) -> float | None:
    """How far from one row to the other the number of kept tokens changes, by bisection."""

    def kept(weight: float) -> int:
        return int((subject.expected(Case(start.lerp(end, weight), settings)).options[0] > 0).sum())

    low, high, at_start = 0.0, 1.0, kept(0.0)
    if kept(high) == at_start:
        return None
    while high - low > 2e-4:
        middle = (low + high) / 2
        low, high = (middle, high) if kept(middle) == at_start else (low, middle)
    return high


def masked_cases(subject: Subject) -> Iterator[Case]:
    """Rows in which only an end value of the noise, such as a uniform of 0, draws a wrong token."""
    for row in (torch.tensor([_OUT, 0, 0.5, _OUT]), _masked(WIDE, [WIDE // 3, WIDE // 2])):
        yield from subject.in_each_dtype(row, subject.settings_with())


def hard_cases(subject: Subject, count: int) -> Iterator[Case]:
    """About `count` rows a dtype with ties, masks, extremes and odd sizes, the smallest first."""
    values = st.tuples(*(st.sampled_from(setting.values) for setting in subject.settings))
    names = [setting.name for setting in subject.settings]
    cases = []
    for offset, dtype in enumerate(subject.dtypes):
        only = st.just(dtype)
        rows = strategies.rows(dtype=only) | strategies.extreme_rows(dtype=only)
        strategy = st.tuples(rows, values, strategies.layouts)
        found = _examples(strategy, max(int(count * subject.effort), 3), subject.seed + offset)
        for row, each, layout in found:
            cases.append(subject.case(row, dict(zip(names, each, strict=True)), layout))
    yield from filter(subject.has_token, sorted(cases, key=lambda case: len(case.logits)))


def fit_cases(subject: Subject, vocab: int) -> Iterator[Case]:
    """A row under each stage alone, and then under all together."""
    alone, together = _alone_and_together(subject, vocab)
    row = torch.randn(vocab, generator=torch.Generator().manual_seed(subject.seed))
    # In a wide row the nucleus has thousands of tokens, which no cap can hold.
    row *= 1.5 if vocab < 100 else 0.7
    for settings in _distinct([*alone, together] if vocab < WIDE or not alone else alone):
        yield from subject.in_each_dtype(row, settings)
    if vocab < 100:
        # Far from 0, arithmetic in half precision is coarse enough to show.
        yield from subject.in_each_dtype(row + 100, together)


def cases_of_every_value(subject: Subject) -> Iterator[Case]:
    """A short row under each stage alone, at each value that the audit has for its settings."""
    row = 1.5 * torch.randn(12, generator=torch.Generator().manual_seed(subject.seed))
    for claim in subject.claims:
        usual = {setting.name: setting.values[0] for setting in claim.settings}
        for setting in claim.settings:
            for value in setting.values[1:]:
                settings = subject.settings_with(**usual | {setting.name: value})
                yield from subject.in_each_dtype(row, settings)


def tail_cases(subject: Subject) -> Iterator[Case]:
    """One likely token and many rare ones, with the stages off and then with each alone."""
    mild = subject.settings_with()
    trials = [(64, TAIL_MASS, mild), (2048, TAIL_MASS, mild)]
    # With a heavier tail, a filter leaves some of it.
    trials += [(2048, 1.0, settings) for settings in _alone_and_together(subject, 2048)[0]]
    trials += [(WIDE, TAIL_MASS, mild)]
    # More draws can reach a lighter tail.
    trials += [(WIDE, 2 * TAIL_MASS / subject.effort, mild)] if subject.effort > 2 else []
    for vocab, odds, settings in trials:
        row = torch.rand(vocab, generator=torch.Generator().manual_seed(subject.seed))
        row += math.log(odds) - row.logsumexp(dim=0)
        row[vocab // 3] = 0
        yield from subject.in_each_dtype(row * temperature_of(settings), settings)


def close_cases(subject: Subject) -> Iterator[Case]:
    """Two tokens of about the same probability, of which the first has the logit 0."""
    for logit, settings in ((-0.125, subject.settings_with()), (0.25, subject.usual_settings())):
        row = torch.tensor([0, logit]) * temperature_of(settings)
        yield from subject.in_each_dtype(row, settings)


def flat_cases(subject: Subject) -> Iterator[Case]:
    """A row that leaves much to chance, with the stages off and on."""
    for settings in _distinct([subject.settings_with(), subject.usual_settings()]):
        for case in subject.in_each_dtype(torch.linspace(0, 1, 16), settings):
            yield from [] if subject.is_nearly_certain(case) else [case]


def temperature_of(settings: Settings) -> float:
    """The factor that undoes a temperature."""
    return max(settings.get("temperature", 1.0), 0) or 1.0


def _alone_and_together(subject: Subject, vocab: int) -> tuple[list[Settings], Settings]:
    usual = dict(subject.usual_settings())
    if subject.allows("top_k", vocab // 2):
        usual["top_k"] = vocab // 2
    alone = [
        subject.settings_with(**{setting.name: usual[setting.name] for setting in claim.settings})
        for claim in subject.claims
    ]
    return _distinct(alone), subject.settings_with(**usual)


def _masked(vocab: int, allowed: list[int]) -> Tensor:
    return torch.full((vocab,), _OUT).index_fill(0, torch.tensor(allowed), 0)


def _distinct(settings: list[Settings]) -> list[Settings]:
    return list({tuple(each.values()): each for each in settings}.values())


def _examples(strategy: st.SearchStrategy[Example], count: int, seed: int) -> list[Example]:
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
