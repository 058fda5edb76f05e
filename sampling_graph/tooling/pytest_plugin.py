"""The `graph_guard` fixture, which pytest finds through the package's entry point."""

import contextlib
import logging
import textwrap
import warnings
from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING

import pytest

if TYPE_CHECKING:
    from sampling_graph.tooling.entries import Entry


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.getgroup("sampling-graph").addoption(
        "--update-graphs",
        action="store_true",
        help="Write the dumps that the graph_guard fixture compares with.",
    )


@pytest.fixture
def graph_guard(request: pytest.FixtureRequest) -> Callable[..., None]:
    """`graph_guard(entry)` fails unless the entry keeps its budgets and matches its dumps.

    The dumps are in `dumps/` beside the test's file. `devices` and `backend` are optional.
    """
    # Inductor takes seconds to import, and most test runs never ask for this fixture.
    from sampling_graph.tooling import guard
    from sampling_graph.tooling.entries import DEVICES, Entry

    root = request.path.parent / "dumps"

    def judge(
        entry: "Entry", *, devices: Sequence[str] = DEVICES, backend: str = "inductor"
    ) -> None:
        if not isinstance(entry, Entry):
            raise TypeError(f"entry must be made by sampling_graph.tooling.entry, not {entry!r}.")
        if not devices or not set(devices) <= set(DEVICES):
            raise ValueError(f"devices must be some of {DEVICES}, but is {devices!r}.")
        report, advice = [], []
        update = request.config.getoption("update_graphs")
        for device in devices:
            with _without_debug_records():
                findings = guard.check(entry, device, root, backend, update)
            if findings.remark:
                warnings.warn(f"{entry.name} on {device}: {findings.remark}", stacklevel=2)
            if findings.problems:
                problems = textwrap.indent("\n".join(findings.problems), "  ")
                report.append(f"{entry.name} on {device}:\n{problems}")
            if findings.may_be_intended and not update:
                advice = ["If the new graph is intended, run pytest with --update-graphs."]
        if report:
            pytest.fail("\n".join(report + advice), pytrace=False)

    return judge


@contextlib.contextmanager
def _without_debug_records() -> Iterator[None]:
    """PyTorch's structured trace is on once it has a handler, and pytest gives it some."""
    trace = logging.getLogger("torch.__trace")
    handlers = trace.handlers
    trace.handlers = [x for x in handlers if not type(x).__module__.startswith("_pytest")]
    try:
        yield
    finally:
        trace.handlers = handlers
