"""`sampling-graph check`: the main samplers in `make test`, and the rest in `make test-full`.

This is the CPU half. The CUDA half is in test_cuda_kernels.py, which needs the same captures.
"""

from pathlib import Path

import pytest
from typer.testing import CliRunner

from sampling_graph.cli import app
from sampling_graph.tooling.catalogue import load_catalogue
from sampling_graph.tooling.guard import orphans

DUMPS = Path(__file__).parents[1] / "dumps"
ENTRIES = load_catalogue("graphs")


@pytest.mark.parametrize(
    "name",
    [
        pytest.param(n, marks=() if e.keep == "kernels" else pytest.mark.full)
        for n, e in ENTRIES.items()
    ],
)
def test_the_entry_matches_its_cpu_dump_and_keeps_its_budget(name):
    arguments = ["check", name, "--device", "cpu", "--dumps", str(DUMPS)]
    result = CliRunner().invoke(app, arguments, catch_exceptions=False)
    assert result.exit_code == 0, result.output


def test_dumps_and_entries_correspond():
    assert list(orphans(ENTRIES.values(), DUMPS)) == []
    assert {path.parent.name for path in DUMPS.glob("*/cuda.fx.py")} == set(ENTRIES)
