"""The commands of the guide to writing a stage, on the module that its code makes."""

import json
import shlex
import sys

import pytest
from typer.testing import CliRunner

from sampling_graph.cli import app
from tests.docs_blocks import examples

EXAMPLES = examples("docs/writing-a-stage.md")
CODE = "\n".join(each.code for each in EXAMPLES if each.language == "python")
COMMANDS = [shlex.split(each.code)[1:] for each in EXAMPLES if each.language == "sh"]


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def invoke(command, code):
        (tmp_path / "mine.py").write_text(code)
        result = CliRunner().invoke(app, command, catch_exceptions=False)
        del sys.modules["mine"]
        return result

    return invoke


@pytest.mark.full  # `make test-slow` runs it.
def test_the_stage_passes_both_audits(run, tmp_path):
    by_function, by_stage = (run(command, CODE) for command in COMMANDS)

    assert by_function.exit_code == 0, by_function.output
    assert [line.split()[1] for line in by_function.stdout.splitlines()] == ["passed"] * 7
    assert "fit: passed" in (tmp_path / "draws.svg").read_text()
    assert json.loads(by_stage.stdout)["passed"], by_stage.output


def test_a_slip_in_the_stage_fails_against_the_function(run):
    slipped = CODE.replace("share.log() + mean_gap", "share.log() + 0.9 * mean_gap")
    result = run([*COMMANDS[0][:4], "--checks", "support"], slipped)
    assert (result.exit_code, result.stdout.split()[:2]) == (1, ["support", "FAILED"])
