"""`sampling-graph check`: the main samplers in `make test`, and the rest in `make test-full`.

This is the CPU half. The CUDA half is in test_cuda_kernels.py, which needs the same captures.
"""

import re
from pathlib import Path
from unittest import mock

import pytest
from typer.testing import CliRunner

import sampling_graph as sg
from graphs import dumps_readme
from sampling_graph.cli import app
from sampling_graph.tooling.catalogue import load_catalogue
from sampling_graph.tooling.guard import orphans
from sampling_graph.tooling.parse import read_graph
from tests.stages.examples import STAGES

DUMPS = Path(__file__).parents[1] / "dumps"
ENTRIES = load_catalogue("graphs")


@pytest.mark.parametrize(
    "name",
    [
        pytest.param(
            n, marks=() if e.keep == "kernels" and "portable" not in n else pytest.mark.full
        )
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


def test_every_stage_has_an_entry_that_keeps_its_graph_and_its_listing():
    with mock.patch.object(sg, "listing", wraps=sg.listing) as spy:
        listings = [x.listing() for x in ENTRIES.values() if x.listing and x.keep != "summary"]
    assert {type(stage) for call in spy.call_args_list for stage in call.args[0]} == set(STAGES)
    assert all("draw(" in listing for listing in listings)


@pytest.mark.parametrize("name", ["temperature", "min_p", "top_k", "top_p", "top_k_top_p"])
def test_a_portable_dump_is_what_inductor_lowers_alone(name):
    for device in ("cpu", "cuda"):
        graph = read_graph(DUMPS / f"portable_{name}/{device}.fx.py")
        assert [node.op for node in graph.nodes if node.is_custom] == []
        assert "__rshift__" in {node.operator for node in graph.nodes}
        assert graph.summary.value("random_numbers") > 0
    kernels = (DUMPS / f"portable_{name}/cuda.triton.py").read_text()
    assert "@triton.jit" in kernels
    assert str(0x94D049BB133111EB - 2**64) in kernels  # The hash's last multiplier.


def test_the_readme_has_a_row_for_each_entry_and_quotes_a_graph():
    page = dumps_readme(DUMPS)
    rows = re.findall(r"(?m)^\| `(\w+)` \| \S.* \| \d* \|", page)
    assert sorted(rows) == sorted(ENTRIES)
    assert re.search(r"\| `top_k_top_p` .* \| 2 \| .*\(top_k_top_p/listing.txt\)", page)
    assert "= aten.argmax.default(" in page
