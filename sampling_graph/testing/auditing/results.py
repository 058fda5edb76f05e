"""What an audit found, as text, as JSON and as a plot."""

import io
import json
import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from sampling_graph.testing.auditing.subject import Case
from sampling_graph.testing.fitting import Cells

JSON_FORMAT = 1

_SHOWN_LOGITS = 24


class Fault(NamedTuple):
    """What a sampler got wrong in one case."""

    text: str
    cells: Cells | None = None


@dataclass(frozen=True)
class Finding:
    """The result of one check. A warning is about comfort or speed, and fails no audit."""

    status: Literal["passed", "warning", "failed", "skipped"]
    text: str
    counterexample: Case | None = None
    cells: Cells | None = None

    def lines(self, name: str) -> Iterator[str]:
        """The finding of the check `name`, as the command prints it."""
        yield f"{name:<14}{'FAILED' if self.status == 'failed' else self.status:<9}{self.text}"
        if case := self.counterexample:
            values = [f"{value + 0.0:.9g}" for value in case.logits[:_SHOWN_LOGITS].tolist()]
            if len(case.logits) > _SHOWN_LOGITS:
                values.append(f"... {len(case.logits):,} in all")
            details = [
                case.dtype_name,
                *(f"{name}={value}" for name, value in case.settings.items()),
            ]
            details += [] if case.layout == "contiguous" else [f"layout: {case.layout}"]
            yield f"{'':<23}logits [{', '.join(values)}]"
            yield f"{'':<23}{', '.join(details)}"


@dataclass(frozen=True)
class Report:
    """The finding of each check, by its name."""

    findings: dict[str, Finding]

    @property
    def passed(self) -> bool:
        """No check failed, and at least one had something to judge."""
        statuses = {finding.status for finding in self.findings.values()}
        return "failed" not in statuses and statuses != {"skipped"}

    def __str__(self) -> str:
        return "\n".join(line for name, each in self.findings.items() for line in each.lines(name))

    def json(self) -> str:
        """For scripts, with each counterexample in full."""
        checks = {
            name: {"status": x.status, "text": x.text, "counterexample": _plain(x.counterexample)}
            for name, x in self.findings.items()
        }
        return json.dumps({"format": JSON_FORMAT, "passed": self.passed, "checks": checks})

    def plot(self, format: str = "svg") -> bytes:
        """Expected against drawn, for each check that counted draws, as an image file."""
        from matplotlib.figure import Figure

        panels = {name: each for name, each in self.findings.items() if each.cells}
        count = max(len(panels), 1)
        figure = Figure(figsize=(7, 3 * count), layout="constrained")
        if not panels:
            figure.text(0.5, 0.5, "No check counted draws.", ha="center")
        for number, (name, finding) in enumerate(panels.items(), start=1):
            assert finding.cells is not None
            axes = figure.add_subplot(count, 1, number)
            _draw_cells(axes, finding.cells)
            axes.set_title(f"{name}: {finding.status}", loc="left")
        image = io.BytesIO()
        figure.savefig(image, format=format)
        return image.getvalue()


def _draw_cells(axes: Any, cells: Cells) -> None:
    expected, drawn = cells.expected.numpy(), cells.drawn.numpy()
    spread = 3 * (expected * (1 - expected / expected.sum()).clip(min=0)) ** 0.5
    places = range(len(expected))
    axes.bar(places, 2 * spread, bottom=expected - spread, color="#c9d7ea", label="chance (3 sd)")
    axes.hlines(expected, [x - 0.4 for x in places], [x + 0.4 for x in places], label="expected")
    axes.plot(places, drawn, "o", color="#c2410c", markersize=4, label="drawn")
    axes.set(xlabel="heaviest first; rare tokens are pooled, as are ties at a cut", ylabel="draws")
    axes.set_ylim(bottom=-0.03 * axes.get_ylim()[1])
    axes.xaxis.get_major_locator().set_params(integer=True)
    axes.legend()


def _plain(case: Case | None) -> dict[str, object] | None:
    if case is None:
        return None
    # JSON has no infinity.
    logits = [x if math.isfinite(x) else str(x) for x in case.logits.tolist()]
    settings = dict(case.settings)
    return {"logits": logits, "dtype": case.dtype_name, "layout": case.layout, "settings": settings}
