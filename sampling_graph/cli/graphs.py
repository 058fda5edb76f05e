"""The commands `dump`, `diff`, `check` and `explain`.

Each imports the tools when it runs, so that `--help` does not wait for Inductor or sympy.
"""

import contextlib
import functools
import multiprocessing
import re
import textwrap
from collections.abc import Callable, Iterable, Iterator, Mapping
from concurrent.futures import ProcessPoolExecutor
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from sampling_graph.cli.terminal import CONTROL

if TYPE_CHECKING:
    from sampling_graph.tooling.entries import Entry

Result = TypeVar("Result")
Selection = Callable[[], list["Entry"]]


class Device(StrEnum):
    cpu = "cpu"
    cuda = "cuda"


_TARGET_HELP = "An entry of the catalogue, or any module:function."

Targets = Annotated[
    list[str] | None, typer.Argument(help=f"{_TARGET_HELP} By default, the whole catalogue.")
]
Catalogue = Annotated[str, typer.Option(help="The module or package that holds the entries.")]
Dumps = Annotated[Path, typer.Option(help="The folder of dumps.", file_okay=False)]
Backend = Annotated[str, typer.Option(help="A backend of torch.compile.")]
Devices = Annotated[list[Device] | None, typer.Option("--device", help="By default, both.")]
Jobs = Annotated[int, typer.Option("--jobs", "-j", min=1, help="How many processes compile.")]
Inputs = Annotated[
    list[str] | None,
    typer.Option(
        "--input",
        help="An argument of a module:function, once for each: a number, or a tensor as FX "
        "prints it, a dtype and then its axes in square brackets.",
    ),
]
Sizes = Annotated[
    list[str] | None,
    typer.Option("--size", help="The example size of a named axis, such as vocab=128256."),
]


def dump(
    targets: Targets = None,
    inputs: Inputs = None,
    sizes: Sizes = None,
    devices: Devices = None,
    backend: Backend = "inductor",
    catalogue: Catalogue = "graphs",
    dumps: Dumps = Path("dumps"),
    jobs: Jobs = 1,
) -> None:
    """Write the graph, kernels and costs that torch.compile makes of each function."""
    from sampling_graph.tooling import guard
    from sampling_graph.tooling.errors import CaptureError

    selection = functools.partial(_select, targets, catalogue, inputs, sizes)
    action = functools.partial(guard.dump, root=dumps, backend=backend)
    failed = False
    with _reporting_errors(), _with_progress(action, selection, devices, jobs) as results:
        for result in results:
            try:
                _print([", ".join(map(str, result()))])
            except CaptureError as error:
                _print([f"FAILED\n  does not compile to one graph: {error}"])
                failed = True
    raise typer.Exit(1 if failed else 0)


def check(
    targets: Targets = None,
    inputs: Inputs = None,
    sizes: Sizes = None,
    devices: Devices = None,
    backend: Backend = "inductor",
    catalogue: Catalogue = "graphs",
    dumps: Dumps = Path("dumps"),
    jobs: Jobs = 1,
) -> None:
    """Compile again, and report stale, missing and orphaned dumps and broken budgets."""
    from sampling_graph.tooling import guard

    selection = functools.partial(_select, targets, catalogue, inputs, sizes)
    action = functools.partial(guard.check, root=dumps, backend=backend)
    problems = 0
    with _reporting_errors(), _with_progress(action, selection, devices, jobs) as results:
        for result in results:
            findings = result()
            status = "FAILED" if findings.problems else "ok"
            _print([f"{status} ({findings.remark})" if findings.remark else status])
            _print(textwrap.indent(problem, "  ") for problem in findings.problems)
            problems += len(findings.problems)
        for path in [] if targets else guard.orphans(selection(), dumps):
            _print([f"orphaned dump: {path} belongs to no entry; delete it"])
            problems += 1
    if problems:
        _print([f"Problems: {problems}. If a new graph is intended, run `sampling-graph dump`."])
        raise typer.Exit(1)


def explain(
    target: Annotated[str, typer.Argument(help=_TARGET_HELP)],
    batches: Annotated[str, typer.Option(help="The batch sizes to try.")] = "1,2,8,256",
    inputs: Inputs = None,
    sizes: Sizes = None,
    devices: Devices = None,
    backend: Backend = "inductor",
    catalogue: Catalogue = "graphs",
) -> None:
    """Print what a function costs, and which batch sizes recompile it and why."""
    from sampling_graph.tooling import report
    from sampling_graph.tooling.compiler.capture import capture
    from sampling_graph.tooling.summary import BATCH

    with _reporting_errors():
        trials = [_size("--batches", text) for text in batches.split(",")]
        (entry,) = _select([target], catalogue, inputs, sizes)
        for device in devices or Device:
            captured = capture(entry, device.value, backend, trials)
            _print(report.summary_lines(captured.summary))
            if BATCH in entry.sizes:
                _print(report.recompile_lines(trials, captured.recompiles))
            else:
                _print([f"  no batch size was tried, as no input has an axis named {BATCH}"])


def diff(
    before: Annotated[Path, typer.Argument(help="A dump, or a graph that PyTorch printed.")],
    after: Annotated[Path, typer.Argument(help="The graph to compare with it.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON for scripts.")] = False,
    html: Annotated[Path | None, typer.Option(help="Also write a page to this file.")] = None,
    limit: Annotated[int, typer.Option(min=0, help="The most changes to print as text.")] = 40,
) -> None:
    """Compare two graphs by dataflow. Exits 0 if the same or cosmetic, 1 if not, 2 on bad input."""
    from sampling_graph.tooling import report
    from sampling_graph.tooling.compare import compare
    from sampling_graph.tooling.errors import InputError
    from sampling_graph.tooling.files import write_text
    from sampling_graph.tooling.parse import read_graph

    with _reporting_errors():
        comparison = compare(read_graph(before), read_graph(after))
        if html and html.resolve() in (before.resolve(), after.resolve()):
            raise InputError(f"--html must not be one of the graphs, but is {html}.")
        if html:
            write_text(html, report.comparison_page(comparison, str(before), str(after)))
    if as_json:
        _print([report.comparison_json(comparison)])
    else:
        _print(report.comparison_lines(comparison, limit))
    raise typer.Exit(1 if comparison.real else 0)


def _print(lines: Iterable[str], *, err: bool = False) -> None:
    """Print text from users' files without letting it steer the terminal."""
    for line in lines:
        typer.echo(CONTROL.sub("\N{REPLACEMENT CHARACTER}", line), err=err)


@contextlib.contextmanager
def _reporting_errors() -> Iterator[None]:
    from sampling_graph.tooling.errors import CaptureError, InputError

    try:
        yield
    except InputError as error:
        _print([f"Error: {error}"], err=True)
        raise typer.Exit(2) from None
    except CaptureError as error:
        _print([f"Error: the function does not compile to one graph: {error}"], err=True)
        raise typer.Exit(1) from None


@contextlib.contextmanager
def _with_progress(
    action: Callable[["Entry", str], Result],
    selection: Selection,
    devices: list[Device] | None,
    jobs: int,
) -> Iterator[Iterator[Callable[[], Result]]]:
    """For each entry and device in order, a call that waits for the result of `action`."""
    tasks = {
        f"{entry.name} on {device}": functools.partial(_act, action, selection, index, device.value)
        for index, entry in enumerate(selection())
        for device in devices or Device
    }
    with contextlib.ExitStack() as stack:
        calls: Mapping[str, Callable[[], Result]] = tasks
        if jobs > 1:
            pool = ProcessPoolExecutor(min(jobs, len(tasks)), multiprocessing.get_context("spawn"))
            stack.callback(pool.shutdown, cancel_futures=True)
            calls = {title: pool.submit(task).result for title, task in tasks.items()}
        yield _announced(calls)


def _act(
    action: Callable[["Entry", str], Result], selection: Selection, index: int, device: str
) -> Result:
    # An entry takes its function's name in the module, so it cannot be pickled for a worker.
    return action(selection()[index], device)


def _announced(calls: Mapping[str, Result]) -> Iterator[Result]:
    for number, (title, call) in enumerate(calls.items(), start=1):
        typer.echo(f"[{number}/{len(calls)}] {title}: ", nl=False)
        yield call


def _select(
    targets: list[str] | None, catalogue: str, inputs: list[str] | None, sizes: list[str] | None
) -> list["Entry"]:
    from sampling_graph.tooling.catalogue import select

    pairs = [text.partition("=") for text in sizes or []]
    named = {axis.strip(): _size(f"--size {axis}", size) for axis, _, size in pairs}
    return select(targets or [], catalogue, inputs or [], named)


def _size(option: str, text: str) -> int:
    from sampling_graph.tooling.entries import checked_size

    return checked_size(option, int(text) if re.fullmatch(r"\s*[0-9]{1,18}\s*", text) else text)
