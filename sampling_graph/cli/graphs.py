"""The commands `dump`, `diff`, `check` and `explain`.

Each imports the tools when it runs, so that `--help` does not wait for Inductor or sympy.
"""

import contextlib
import functools
import gc
import os
import re
import textwrap
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from sampling_graph.cli.graph_jobs import Device, with_progress
from sampling_graph.cli.terminal import print_lines, reporting_errors

if TYPE_CHECKING:
    from sampling_graph.tooling.entries import Entry

_BATCHES = "1,2,8,256"
_README = "README.md"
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
        "prints it, a dtype and then its axes in square brackets. Put NAME= first to pass it by "
        "keyword.",
    ),
]
Sizes = Annotated[
    list[str] | None,
    typer.Option("--size", help="The example size of a named axis, such as vocab=128256."),
]
Backward = Annotated[
    bool, typer.Option("--backward", help="Of a module:function, the backward graph too.")
]


def dump(
    targets: Targets = None,
    inputs: Inputs = None,
    sizes: Sizes = None,
    backward: Backward = False,
    devices: Devices = None,
    backend: Backend = "inductor",
    catalogue: Catalogue = "graphs",
    dumps: Dumps = Path("dumps"),
    jobs: Jobs = 1,
    prune: Annotated[
        bool, typer.Option("--prune", help="Delete the dumps that no entry of the catalogue has.")
    ] = False,
) -> None:
    """Write the graph, kernels and costs that torch.compile makes of each function."""
    from sampling_graph.tooling import guard
    from sampling_graph.tooling.catalogue import load_catalogue, readme
    from sampling_graph.tooling.errors import CaptureError
    from sampling_graph.tooling.files import write_text

    selection = functools.partial(_select, targets, catalogue, inputs, sizes, backward)
    action = functools.partial(guard.dump, root=dumps, backend=backend)
    failed = False
    with reporting_errors(), with_progress(action, selection, devices, jobs) as results:
        for _, result in results:
            try:
                print_lines([", ".join(map(str, result()))])
            except CaptureError as error:
                problem = f"cannot be captured as one graph: {error}"
                print_lines(["FAILED", textwrap.indent(problem, "  ")])
                failed = True
        if prune:
            deleted = guard.prune(load_catalogue(catalogue).values(), dumps)
            print_lines(f"deleted {path}" for path in deleted)
        uses_catalogue = not targets or any(":" not in target for target in targets)
        if uses_catalogue and (text := readme(catalogue, dumps)) is not None:
            write_text(dumps / _README, text)
    raise typer.Exit(1 if failed else 0)


def check(
    targets: Targets = None,
    inputs: Inputs = None,
    sizes: Sizes = None,
    backward: Backward = False,
    devices: Devices = None,
    backend: Backend = "inductor",
    catalogue: Catalogue = "graphs",
    dumps: Dumps = Path("dumps"),
    jobs: Jobs = 1,
    markdown: Annotated[
        Path | None, typer.Option(dir_okay=False, help="Also write a report to this file.")
    ] = None,
    html: Annotated[
        Path | None,
        typer.Option(dir_okay=False, help="Also write a page of the changes to this file."),
    ] = None,
) -> None:
    """Compile again, and report stale, missing and orphaned dumps and broken budgets."""
    from sampling_graph.tooling import guard
    from sampling_graph.tooling.catalogue import readme
    from sampling_graph.tooling.files import write_text
    from sampling_graph.tooling.markdown import check_report

    selection = functools.partial(_select, targets, catalogue, inputs, sizes, backward)
    action = functools.partial(guard.check, root=dumps, backend=backend)
    found = {}
    with reporting_errors(), with_progress(action, selection, devices, jobs) as results:
        for title, result in results:
            findings = found[title] = result()
            status = "FAILED" if findings.problems else "ok"
            print_lines([f"{status} ({findings.remark})" if findings.remark else status])
            print_lines(textwrap.indent(problem, "  ") for problem in findings.problems)
        if not targets and (text := readme(catalogue, dumps)) is not None:
            found[_README] = guard.Findings(guard.text_problems(dumps / _README, text))
            print_lines(found[_README].problems)
        orphans = [] if targets else list(map(str, guard.orphans(selection(), dumps)))
        print_lines(f"orphaned dump: {path} belongs to no entry; delete it" for path in orphans)
        if markdown:
            write_text(markdown, check_report(found, orphans))
        if html:
            from sampling_graph.tooling.page import check_page

            write_text(html, check_page(found, orphans))
    problems = len(orphans) + sum(len(findings.problems) for findings in found.values())
    if problems:
        is_new = any(findings.may_be_intended for findings in found.values())
        advice = " If a new graph is intended, run `sampling-graph dump`." if is_new else ""
        print_lines([f"Problems: {problems}.{advice}"])
        raise typer.Exit(1)


def explain(
    target: Annotated[str, typer.Argument(help=f"{_TARGET_HELP} Or a file that holds a graph.")],
    batches: Annotated[str, typer.Option(help="The batch sizes to try.")] = _BATCHES,
    inputs: Inputs = None,
    sizes: Sizes = None,
    backward: Backward = False,
    devices: Devices = None,
    backend: Backend = "inductor",
    catalogue: Catalogue = "graphs",
) -> None:
    """Print what a function costs and which batch sizes recompile it, or what a file holds."""
    if os.path.isfile(target) or (
        ":" not in target and re.search(r"[/\\]|\.(py|txt|log)$", target)
    ):
        has_others = inputs or backward or devices or batches != _BATCHES
        return _explain_file(Path(target), sizes, bool(has_others))
    from sampling_graph.tooling import report
    from sampling_graph.tooling.compiler.capture import capture
    from sampling_graph.tooling.summary import BATCH

    with reporting_errors():
        trials = [_size("--batches", text) for text in batches.split(",")]
        (entry,) = _select([target], catalogue, inputs, sizes, backward)
        for device in devices or Device:
            captured = capture(entry, device.value, backend, trials)
            print_lines(report.summary_lines(captured.summary))
            if BATCH in entry.sizes:
                print_lines(report.recompile_lines(trials, captured.recompiles))
            else:
                print_lines([f"  no batch size was tried, as no input has an axis named {BATCH}"])
            if captured.backward:
                heading, *costs, _guards = report.summary_lines(captured.backward.summary)
                print_lines([f"backward: {heading}", *costs])


def _explain_file(path: Path, sizes: list[str] | None, has_other_options: bool) -> None:
    from sampling_graph.tooling.errors import InputError
    from sampling_graph.tooling.overview import overview_lines
    from sampling_graph.tooling.parse import read_graph

    with reporting_errors(), _without_collecting():
        if has_other_options:
            raise InputError(
                f"--input, --batches, --backward and --device need a function, not {path}."
            )
        print_lines(overview_lines(read_graph(path), _named_sizes(sizes)))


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

    with reporting_errors(), _without_collecting():
        comparison = compare(read_graph(before), read_graph(after))
        if html and html.resolve() in (before.resolve(), after.resolve()):
            raise InputError(f"--html must not be one of the graphs, but is {html}.")
        if html:
            from sampling_graph.tooling.page import comparison_page

            write_text(html, comparison_page(comparison, str(before), str(after)))
    if as_json:
        print_lines([report.comparison_json(comparison)])
    else:
        print_lines(report.comparison_lines(comparison, limit))
    raise typer.Exit(1 if comparison.real else 0)


@contextlib.contextmanager
def _without_collecting() -> Iterator[None]:
    """The collector would go through a large graph's million live objects again and again."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def _select(
    targets: list[str] | None,
    catalogue: str,
    inputs: list[str] | None,
    sizes: list[str] | None,
    backward: bool,
) -> list["Entry"]:
    from sampling_graph.tooling.catalogue import select

    return select(targets or [], catalogue, inputs or [], _named_sizes(sizes), backward)


def _named_sizes(sizes: list[str] | None) -> dict[str, int]:
    pairs = [text.partition("=") for text in sizes or []]
    return {axis.strip(): _size(f"--size {axis}", size) for axis, _, size in pairs}


def _size(option: str, text: str) -> int:
    from sampling_graph.tooling.examples import checked_size

    return checked_size(option, int(text) if re.fullmatch(r"\s*[0-9]{1,18}\s*", text) else text)
