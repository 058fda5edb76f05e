"""Writes the dumps of entries, and checks entries against their dumps and their budgets."""

import dataclasses
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from sampling_graph.tooling.budget import overruns
from sampling_graph.tooling.compare import compare
from sampling_graph.tooling.compiler.capture import Capture, capture
from sampling_graph.tooling.entries import DEVICES, Entry
from sampling_graph.tooling.errors import CaptureError, InputError
from sampling_graph.tooling.files import read_text, write_text
from sampling_graph.tooling.graph import Graph
from sampling_graph.tooling.outline import outline
from sampling_graph.tooling.parse import parse_graph, read_graph
from sampling_graph.tooling.report import comparison_lines

_KERNELS = "cuda.triton.py"
_SHOWN_CHANGES = 6


@dataclass
class Findings:
    """What a check of one entry on one device found. A remark does not fail it."""

    problems: list[str] = field(default_factory=list)
    remark: str = ""


def dump(entry: Entry, device: str, root: Path, backend: str = "inductor") -> list[Path]:
    """Write the files of `entry` for `device` under `root`, and return their paths."""
    captured = capture(entry, device, backend)
    files = {_graph_path(entry, device, root): _graph_text(entry, captured)}
    if _has_kernels(entry, captured):
        files[root / entry.name / _KERNELS] = captured.code
    elif device == "cuda":
        (root / entry.name / _KERNELS).unlink(missing_ok=True)
    for path, text in files.items():
        write_text(path, text)
    return list(files)


def check(entry: Entry, device: str, root: Path, backend: str = "inductor") -> Findings:
    """Compile `entry` again, and judge it by its budget and by its dump under `root`."""
    try:
        captured = capture(entry, device, backend)
    except CaptureError as error:
        return Findings([f"does not compile to one graph: {error}"])
    return judge(entry, captured, root)


def judge(entry: Entry, captured: Capture, root: Path) -> Findings:
    """Judge what `entry` compiled to by its budget and by its dump under `root`."""
    device = captured.summary.device
    graph = parse_graph(captured.dump)
    budget = entry.budgets[device]
    findings = Findings([f"over budget: {x}" for x in overruns(budget, captured.summary, graph)])
    try:
        stored = _read_dump(_graph_path(entry, device, root))
        if stored.summary and stored.summary.torch != captured.summary.torch:
            findings.remark = (
                f"dumped under torch {stored.summary.torch}, but this is "
                f"{captured.summary.torch}: only the budget was judged"
            )
        elif (comparison := compare(stored, graph)).real:
            findings.problems.append(
                "stale dump, " + "\n".join(comparison_lines(comparison, _SHOWN_CHANGES))
            )
        elif bool(stored.nodes) == (entry.keep == "summary"):
            held = "graph" if stored.nodes else "summary alone"
            findings.problems.append(f"stale dump: it holds the {held}, but keep={entry.keep!r}")
        elif _has_kernels(entry, captured):
            _check_kernels(root / entry.name / _KERNELS, captured.code)
    except InputError as error:
        findings.problems.append(str(error))
    return findings


def orphans(entries: Collection[Entry], root: Path) -> Iterator[Path]:
    """The dumps under `root` that none of `entries` writes."""
    expected = {_graph_path(entry, device, root) for entry in entries for device in DEVICES}
    expected |= {root / entry.name / _KERNELS for entry in entries if entry.keep == "kernels"}
    for pattern in ("*/*.fx.py", f"*/{_KERNELS}"):
        yield from sorted(set(root.glob(pattern)) - expected)


def _graph_path(entry: Entry, device: str, root: Path) -> Path:
    return root / entry.name / f"{device}.fx.py"


def _graph_text(entry: Entry, captured: Capture) -> str:
    if entry.keep != "summary":
        return captured.dump
    brief = outline(parse_graph(captured.dump))
    return dataclasses.replace(captured.summary, outline=brief).header()


def _has_kernels(entry: Entry, captured: Capture) -> bool:
    return entry.keep == "kernels" and captured.summary.device == "cuda" and bool(captured.code)


def _require(path: Path) -> Path:
    if not path.exists():
        raise InputError(f"missing dump: {path}")
    return path


def _read_dump(path: Path) -> Graph:
    graph = read_graph(_require(path))
    if graph.summary is None:
        raise InputError(f"stale dump: {path} has no summary")
    return graph


def _check_kernels(path: Path, code: str) -> None:
    if read_text(_require(path)) != code:
        raise InputError(f"stale dump: the graph is the same, but the kernels in {path} are not")
