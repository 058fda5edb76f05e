"""`sampling-graph check`: the main samplers in `make test`, and the rest in `make test-full`."""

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
def test_the_entry_matches_its_dumps_and_keeps_its_budgets(name):
    result = CliRunner().invoke(app, ["check", name, "--dumps", str(DUMPS)], catch_exceptions=False)
    assert result.exit_code == 0, result.output


def test_dumps_and_entries_correspond():
    assert list(orphans(ENTRIES.values(), DUMPS)) == []
    assert {path.parent.name for path in DUMPS.glob("*/cuda.fx.py")} == set(ENTRIES)
