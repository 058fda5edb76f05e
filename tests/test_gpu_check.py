"""The script behind `make gpu-check`, rehearsed on a CPU."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
import torch

from sampling_graph.bench import cases
from sampling_graph.numerics import noise
from tests import gpu_check

ROOT = Path(__file__).parents[1]


def test_it_starts_with_nothing_but_torch_scipy_and_hypothesis():
    absent = ["pydantic", "typer", "rich", "transformers", "pytest"]
    script = f"import sys; sys.modules.update(dict.fromkeys({absent})); import tests.gpu_check"
    subprocess.run([sys.executable, "-c", script], cwd=ROOT, check=True)


def test_its_checks_fail_on_noise_that_never_changes(monkeypatch):
    checks = [gpu_check.replays_get_fresh_noise, gpu_check.rows_are_independent]
    monkeypatch.setattr(noise, "row_keys", lambda seed, position: seed)

    with torch.compiler.set_stance("force_eager"):
        results = gpu_check.check(cases.TEMPERATURE.name, checks, torch.device("cpu"))

    assert [result.split()[0] for result in results.values()] == ["FAILED", "passed"]


@pytest.mark.full
def test_the_whole_script(tmp_path):
    options = ["--device", "cpu", "--out", tmp_path / "report.json"]
    subprocess.run([sys.executable, "-m", "tests.gpu_check", *options], cwd=ROOT, check=True)

    report = json.loads((tmp_path / "report.json").read_text())
    assert report["failed"] == []
    assert report["microseconds"].keys() == gpu_check.DEFAULT.keys()
