"""The package as a user gets it: installed with a compiler, or without one."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
import torch
from typer.testing import CliRunner

import sampling_graph as sg
from sampling_graph.cli import app
from sampling_graph.kernels.cpp import build

ROOT = Path(__file__).parent.parent

SCRIPT = """
import torch, sampling_graph as sg, sampling_graph.cli
sampler, logits = sg.Sampler(3), torch.eye(3)[[2]]
sampler.add(0, sg.SamplingParams(top_k=1))
print(sg.__file__, int(sg.sample(logits, 0).token_ids), int(sampler(logits, [0]).token_ids))
"""


@pytest.mark.parametrize("compiler", [os.environ.get("CXX", "c++"), "/no/c++"])
def test_an_install_samples_outside_the_checkout_with_no_compiler(compiler, tmp_path):
    install = ["pip", "install", "--quiet", "--no-deps", "--target", "site", str(ROOT)]
    building = os.environ | {"CXX": compiler}
    subprocess.run([sys.executable, "-m", *install], cwd=tmp_path, env=building, check=True)
    environment = {"PYTHONPATH": str(tmp_path / "site"), "PATH": "", "PYTHONWARNINGS": "always"}

    done = subprocess.run(
        [sys.executable, "-c", SCRIPT],
        cwd=tmp_path,
        env=environment,
        capture_output=True,
        text=True,
    )

    assert done.stdout.strip() == f"{tmp_path / 'site/sampling_graph/__init__.py'} 2 2"
    assert (tmp_path / "site/bin/sampling-graph").exists()
    built = sorted(path.stem for path in (tmp_path / "site").rglob("*.so"))
    is_built = compiler != "/no/c++"
    assert built == sorted(build.VARIANTS) * is_built
    assert (
        done.stderr.count("RuntimeWarning") == done.stderr.count("apt install g++") == 1 - is_built
    )


def test_compile_says_in_a_line_that_it_needs_a_compiler(monkeypatch):
    monkeypatch.setenv("CXX", "/no/g++")
    with pytest.raises(
        RuntimeError, match=r"^Compiling for a CPU needs .* '/no/g\+\+' does not run"
    ):
        sg.compile(sg.sample)(torch.ones(1, 9))


def test_build_has_nothing_to_do_but_names_a_bad_setting(monkeypatch):
    def run(settings):
        arguments = ["build", "1000", "--dtype", "bfloat16", "--bitmask", "--settings", settings]
        return CliRunner().invoke(app, arguments, env={"COLUMNS": "400"})

    assert run('{"tfs": 0.9}').stdout.startswith("Nothing needs building")
    assert "--settings must be JSON" in run("top_k=5").stderr
    assert "top_p must be less than or equal to 1" in run('{"top_p": 9}').stderr
    monkeypatch.setenv("SAMPLING_GRAPH_NATIVE", "0")
    assert run("{}").exit_code == 1
