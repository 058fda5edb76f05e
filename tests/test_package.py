"""The package as a user gets it: the wheel, and the examples in the docs."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
import torch

ROOT = Path(__file__).parent.parent


def test_the_wheel_runs_outside_the_checkout(tmp_path):
    install = ["pip", "install", "--quiet", "--no-deps", "--target", "site", str(ROOT)]
    subprocess.run([sys.executable, "-m", *install], cwd=tmp_path, check=True)
    script = (
        "import torch, sampling_graph as sg, sampling_graph.cli;"
        "print(sg.__file__, sg.sample(torch.eye(3)[[2]], 0).token_ids.item())"
    )
    environment = os.environ | {"PYTHONPATH": str(tmp_path / "site")}

    printed = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, env=environment)

    assert printed.decode().strip() == f"{tmp_path / 'site/sampling_graph/__init__.py'} 2"
    assert (tmp_path / "site/bin/sampling-graph").exists()


@pytest.mark.parametrize("page", ["README.md", "docs/api.md"])
def test_the_examples_run(page):
    scope = {}
    with torch.compiler.set_stance("force_eager"):
        for example in re.findall(r"```python\n(.*?)```", (ROOT / page).read_text(), re.S):
            exec(example, scope)
    assert scope["out"].valid.all()
