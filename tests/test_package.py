"""The package as a user gets it: the wheel, and the examples in the docs."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
import torch

import sampling_graph as sg
from sampling_graph.tooling import Entry
from tests.stages.examples import STAGES

ROOT = Path(__file__).parent.parent
PAGES = ["api", "stages", "sampler", "speculative", "flashinfer", "rewrite-pass", "transformers"]
PAGES += ["writing-a-stage", "presets", "trace", "replay", "cuda"]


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
    sources = [
        set(os.listdir(x / "sampling_graph/backends/native")) for x in (ROOT, tmp_path / "site")
    ]
    assert sources[0] - sources[1] <= {"__pycache__"}


def examples(page):
    return re.findall(r"```python\n(.*?)```", (ROOT / page).read_text(), re.S)


@pytest.mark.parametrize("page", ["README.md", *(f"docs/{name}.md" for name in PAGES)])
def test_the_examples_run(page):
    scope = {}
    with torch.compiler.set_stance("force_eager"):
        for example in examples(page):
            exec(example, scope)
    out = scope["out"]
    assert (out >= 0).all() if isinstance(out, torch.Tensor) else out.valid.all()


@pytest.mark.parametrize("page", ["testing", "graph-tools"])
def test_the_examples_of_the_tools_run(page):
    scope = {}
    for example in examples(f"docs/{page}.md"):
        exec(example, scope)
    tests = [x for name, x in scope.items() if name.startswith("test_") and page == "testing"]
    for test in tests:
        test()
    assert tests or isinstance(scope["training_step"], Entry)


def test_every_stage_has_a_row_in_the_docs():
    rows = re.findall(r"^\| `(\w+)\(", (ROOT / "docs/stages.md").read_text(), re.M)
    assert sorted(rows) == sorted(stage.__name__ for stage in STAGES)


def test_every_link_in_the_docs_leads_somewhere():
    for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]:
        for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
            target = page.parent / path if path else page
            assert target.exists(), f"{page.name}: {path}"
            headings = re.findall(r"^#+ (.*)", target.read_text(), re.M) if anchor else []
            slugs = [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings]
            assert not anchor or anchor in slugs, f"{page.name}: {path}#{anchor}"


def test_an_exported_sampler_runs_with_no_compiler_and_without_us(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    build, load = examples("docs/export.md")
    exec(build, {})
    script = f"import sys; sys.modules['sampling_graph'] = None\n{load}print(token_ids.tolist())"
    no_compiler = os.environ | {"CXX": "/bin/false"}

    printed = subprocess.check_output([sys.executable, "-c", script], env=no_compiler, text=True)

    logits = torch.randn(3, 50257, generator=torch.Generator().manual_seed(0))
    expected = sg.sample(logits, 0.8, top_k=50, top_p=0.9, seed=torch.arange(3))
    assert printed.strip() == str(expected.token_ids.tolist())
