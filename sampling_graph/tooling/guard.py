"""Writes the dumps of entries, and checks entries against their dumps and their budgets."""

import dataclasses
import difflib
import itertools
from collections.abc import Callable, Collection, Iterator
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

LISTING = "listing.txt"

_SHOWN_CHANGES = 6
_SHOWN_LINES = 16
_SHOWN_WIDTH = 200


@dataclass
class Findings:
    """What a check of one entry on one device found. A remark does not fail it.

    Attributes:
        new_dumps: For each problem that is a stale graph, the dump's path and the text that would
            replace it. A page can be made from these with no second compile.
    """

    problems: list[str] = field(default_factory=list)
    remark: str = ""
    compiles: bool = True
    new_dumps: dict[str, tuple[Path, str]] = field(default_factory=dict)

    @property
    def may_be_intended(self) -> bool:
        """Whether there is a problem, and a new graph that could be dumped."""
        return self.compiles and bool(self.problems)


class _StaleGraph(InputError):
    """A dump's graph or costs are not those of the code."""


def dump(entry: Entry, device: str, root: Path, backend: str = "inductor") -> list[Path]:
    """Write the files of `entry` for `device` under `root`, and return their paths."""
    return write(entry, capture(entry, device, backend), root)


def write(entry: Entry, captured: Capture, root: Path) -> list[Path]:
    """Write what `entry` compiled to under `root`, and return the paths."""
    files: dict[Path, str] = {}
    for stem, part in _parts(entry, captured, root):
        files[_graph_path(stem)] = _graph_text(entry, part)
        if _has_kernels(entry, part):
            files[_kernels_path(stem)] = part.code
    if entry.listing:
        files[root / entry.name / LISTING] = _listing_text(entry.listing)
    for path, text in files.items():
        write_text(path, text)
    for stem in _stems(entry, captured.summary.device, root):
        for path in {_graph_path(stem), _kernels_path(stem)} - files.keys():
            path.unlink(missing_ok=True)
    return list(files)


def check(
    entry: Entry, device: str, root: Path, backend: str = "inductor", update: bool = False
) -> Findings:
    """Compile `entry` again, and judge it by its budget and by its dump under `root`.

    With `update`, the dump is written first.
    """
    try:
        captured = capture(entry, device, backend)
    except CaptureError as error:
        return Findings([f"cannot be captured as one graph: {error}"], compiles=False)
    if update:
        write(entry, captured, root)
    return judge(entry, captured, root)


def judge(entry: Entry, captured: Capture, root: Path) -> Findings:
    """Judge what `entry` compiled to by its budget and by its dump under `root`."""
    device, summary = captured.summary.device, captured.summary
    if captured.backward:
        summary = summary.followed_by(captured.backward.summary)
    parts = _parts(entry, captured, root)
    graphs = [parse_graph(part.dump) for _, part in parts]
    findings = Findings()
    # A stale dump names the line that changed, so it comes before the budgets that this broke.
    for (stem, part), graph in zip(parts, graphs, strict=True):
        try:
            findings.remark = _compare_with_dump(entry, part, graph, stem) or findings.remark
        except InputError as error:
            findings.problems.append(str(error) if part is captured else f"backward: {error}")
            if isinstance(error, _StaleGraph):
                findings.new_dumps[findings.problems[-1]] = _graph_path(stem), part.dump
    for stem in _stems(entry, device, root)[len(parts) :]:
        if _graph_path(stem).exists():
            findings.problems.append(f"stale dump: {_graph_path(stem)} has a graph that is gone")
    if entry.listing:
        findings.problems += text_problems(
            root / entry.name / LISTING, _listing_text(entry.listing)
        )
    nodes = [node for graph in graphs for node in graph.nodes]
    broken = overruns(entry.budgets[device], summary, nodes)
    findings.problems += [f"over budget: {x}" for x in broken]
    return findings


def text_problems(path: Path, text: str) -> list[str]:
    """Nothing if `path` holds `text`, and otherwise what is wrong with it."""
    try:
        stored = read_text(_require(path))
    except InputError as error:
        return [str(error)]
    return [] if stored == text else [f"stale dump: {path}\n{_changed_lines(stored, text)}"]


def _changed_lines(before: str, after: str) -> str:
    lines = list(difflib.unified_diff(before.split("\n"), after.split("\n"), n=0, lineterm=""))[2:]
    shown = [line[:_SHOWN_WIDTH] for line in lines[:_SHOWN_LINES]]
    return "\n".join([*shown, "..."] if len(lines) > _SHOWN_LINES else shown)


def _listing_text(listing: Callable[[], str]) -> str:
    if not isinstance(text := listing(), str):
        raise InputError(f"listing must return text, but returned {text!r:.80}.")
    return "".join(f"{line}\n" for line in text.splitlines())


def _compare_with_dump(entry: Entry, captured: Capture, graph: Graph, stem: Path) -> str:
    """Raise if the dump is missing or stale. Return a remark if it cannot be judged."""
    stored = _read_dump(_graph_path(stem))
    if stored.summary and stored.summary.torch != captured.summary.torch:
        return (
            f"dumped under torch {stored.summary.torch}, but this is "
            f"{captured.summary.torch}: only the budget was judged"
        )
    if (comparison := compare(stored, graph)).real:
        raise _StaleGraph("stale dump, " + "\n".join(comparison_lines(comparison, _SHOWN_CHANGES)))
    if bool(stored.nodes) == (entry.keep == "summary"):
        held = "graph" if stored.nodes else "summary alone"
        raise InputError(f"stale dump: it holds the {held}, but keep={entry.keep!r}")
    if _has_kernels(entry, captured):
        _check_kernels(_kernels_path(stem), captured.code)
    return ""


def orphans(entries: Collection[Entry], root: Path) -> Iterator[Path]:
    """The dumps under `root` that none of `entries` writes."""
    expected = {root / entry.name / LISTING for entry in entries if entry.listing}
    for entry, device in itertools.product(entries, DEVICES):
        for stem in _stems(entry, device, root)[: 2 if entry.backward else 1]:
            expected.add(_graph_path(stem))
            if entry.keep == "kernels":
                expected.add(_kernels_path(stem))
    for pattern in ("*/*.fx.py", "*/cuda*.triton.py", f"*/{LISTING}"):
        yield from sorted(set(root.glob(pattern)) - expected)


def prune(entries: Collection[Entry], root: Path) -> list[Path]:
    """Delete the orphans, and any folder that this empties. Return the paths of the files."""
    paths = list(orphans(entries, root))
    for path in paths:
        path.unlink()
        if not any(path.parent.iterdir()):
            path.parent.rmdir()
    return paths


def _stems(entry: Entry, device: str, root: Path) -> list[Path]:
    """How the paths of the forward graph's files start, and those of the backward graph's."""
    return [root / entry.name / name for name in (device, f"{device}.backward")]


def _parts(entry: Entry, captured: Capture, root: Path) -> list[tuple[Path, Capture]]:
    stems = _stems(entry, captured.summary.device, root)
    return list(zip(stems, filter(None, [captured, captured.backward]), strict=False))


def _graph_path(stem: Path) -> Path:
    return stem.with_name(f"{stem.name}.fx.py")


def _kernels_path(stem: Path) -> Path:
    return stem.with_name(f"{stem.name}.triton.py")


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
    if (stored := read_text(_require(path))) != code:
        raise InputError(
            f"stale dump: the graph is the same, but the kernels in {path} are not\n"
            + _changed_lines(stored, code)
        )
