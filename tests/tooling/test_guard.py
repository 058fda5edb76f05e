import dataclasses
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from unittest import mock

import pytest
import torch

from sampling_graph.tooling import Budget, entry, guard

ROWS = "f32[batch, 1024]"


@entry(ROWS, keep="kernels")
def original(x):
    return (x * 2).exp().amax(-1)


brief = dataclasses.replace(original, name="brief", keep="summary")


def renamed(scores):
    doubled = scores * 2
    return doubled.exp().amax(-1)


def with_sort(x):
    return (x * 2).exp().sort().values.amax(-1)


def with_upcast(x):
    return (x * 2).double().exp().amax(-1)


def with_static_batch(x):
    return (x * 2).exp().amax(-1).view(4)


def with_another_constant(x):
    return (x * 3).exp().amax(-1)


def with_graph_break(x):
    print("halfway")
    return (x * 2).exp().amax(-1)


def with_item(x):
    return (x * 2).exp().amax(-1) + x.argmax().item()


@pytest.fixture(scope="module")
def dumps(tmp_path_factory):
    root = tmp_path_factory.mktemp("dumps")
    guard.dump(original, "cuda", root)
    guard.dump(brief, "cuda", root)
    return root


def problems(function, root, guarded=original):
    budget = Budget(launches=1, host_syncs=0, forbid=("sort", "f64"))
    edited = dataclasses.replace(guarded, function=function, budgets={"cuda": budget})
    return "\n".join(guard.check(edited, "cuda", root).problems)


@pytest.mark.parametrize(
    ("function", "expected"),
    [
        (with_sort, ["sort is forbidden", "costlier by sort: 0 -> 1", "aten.sort"]),
        (with_upcast, ["f64 is forbidden", "costlier by a wider dtype"]),
        (with_static_batch, ["batch is specialised to 4", "costlier by an axis went static"]),
        (with_graph_break, ["graph break", 'print("halfway")']),
        (with_item, ["host_syncs must be at most 0, but is 1", "costlier by host_syncs: 0 -> 1"]),
    ],
)
def test_the_guard_catches(dumps, function, expected):
    report = problems(function, dumps)
    assert [text for text in expected if text not in report] == [], report


@pytest.mark.parametrize(
    ("function", "expected"),
    [
        (with_sort, ["costlier by sort: 0 -> 1", "sort nodes: 0 -> 1 (test_guard.py in with_sort"]),
        (with_upcast, ["costlier by a wider dtype: f32 -> f64"]),
        (with_static_batch, ["costlier by an axis went static: batch is now 4"]),
        (with_another_constant, ["stale dump, structural", "a constant, a type or an operand"]),
    ],
)
def test_a_summary_alone_catches(dumps, function, expected):
    report = problems(function, dumps, brief)
    assert [text for text in expected if text not in report] == [], report


@pytest.mark.parametrize("guarded", [original, brief], ids=["kernels", "summary"])
def test_the_guard_is_quiet_on_a_rename(dumps, guarded):
    assert problems(renamed, dumps, guarded) == ""


def test_diff_judges_summaries(dumps, diff, graph_text, tmp_path):
    guard.dump(dataclasses.replace(brief, function=with_sort), "cuda", tmp_path)
    summary, graph = ((dumps / name / "cuda.fx.py").read_text() for name in ("brief", "original"))
    assert [line for line in summary.splitlines() if not line.startswith("#")] == []

    assert diff(summary, summary).output.startswith("same:")
    assert diff(summary, graph).output.startswith("cosmetic:")
    result = diff(summary, (tmp_path / "brief/cuda.fx.py").read_text(), "--html", tmp_path / "page")
    assert (result.exit_code, result.output[:9]) == (1, "costlier:")
    assert "sort nodes: 0 -&gt; 1" in (tmp_path / "page").read_text()
    result = diff(summary, graph_text)
    assert result.exit_code == 2
    assert "must be compared with another dump" in result.stderr


@pytest.mark.parametrize("name", ["original", "brief"])
def test_renaming_an_axis_is_cosmetic(dumps, diff, name):
    text = (dumps / name / "cuda.fx.py").read_text()
    assert diff(text, text.replace("batch", "rows")).output.startswith("cosmetic:")


def test_a_dump_that_keeps_more_or_less_than_its_entry_asks_is_stale(dumps):
    for guarded, keep in [(original, "summary"), (brief, "graph")]:
        report = problems(guarded.function, dumps, dataclasses.replace(guarded, keep=keep))
        assert f"but keep={keep!r}" in report


def difference(a, b):
    first = a.sin()
    second = b.cos()
    return first - second


def reordered(a, b):
    second = b.cos()
    first = a.sin()
    return first - second


def swapped(a, b):
    return b.sin() - a.cos()


@pytest.mark.parametrize("keep", ["graph", "summary"])
def test_swapped_arguments_are_a_change_and_reordered_statements_are_not(keep, tmp_path):
    guarded = entry("f32[batch]", "f32[batch]", name="pair", keep=keep)
    guard.dump(guarded(difference), "cuda", tmp_path)
    assert guard.check(guarded(reordered), "cuda", tmp_path).problems == []
    (problem,) = guard.check(guarded(swapped), "cuda", tmp_path).problems
    assert "stale dump, structural" in problem


def test_the_guard_catches_a_lost_fusion_in_an_unchanged_graph(tmp_path):
    @entry(ROWS)
    def extremes(x):
        return x.amax(-1), x.amin(-1)

    guard.dump(extremes, "cuda", tmp_path)
    with torch._inductor.config.patch(max_fusion_size=1):
        (problem,) = guard.check(extremes, "cuda", tmp_path).problems
    assert "costlier: no node changed" in problem
    assert "costlier by passes: 1 -> 2" in problem
    assert "cause: the compiler's settings" in problem


def test_edited_kernels_are_stale(dumps, tmp_path):
    shutil.copytree(dumps, tmp_path, dirs_exist_ok=True)
    path = tmp_path / "original/cuda.triton.py"
    path.write_text(path.read_text().replace("2.0", "3.0"))
    assert "the graph is the same, but the kernels" in problems(original.function, tmp_path)


def test_under_another_torch_only_the_budget_is_judged(dumps, tmp_path):
    shutil.copytree(dumps, tmp_path, dirs_exist_ok=True)
    path = tmp_path / "original/cuda.fx.py"
    path.write_text(path.read_text().replace('torch = "2', 'torch = "1'))
    budgets = {"cuda": Budget(bytes_read="4096*batch")}
    findings = guard.check(
        dataclasses.replace(original, function=with_sort, budgets=budgets), "cuda", tmp_path
    )
    assert "only the budget was judged" in findings.remark
    assert [problem[:23] for problem in findings.problems] == ["over budget: bytes_read"]


def test_check_reports_every_problem_in_one_run(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "guarded").mkdir()
    head = "from sampling_graph.tooling import Budget, entry\n"
    for name, budget in [("stale", "None"), ("fine", "None"), ("absent", "Budget(kernels=0)")]:
        source = f"{head}@entry('f32[batch]', cpu={budget})\ndef {name}(x): return x.sin()\n"
        (tmp_path / f"guarded/{name}.py").write_text(source)
    options = "--catalogue", "guarded", "--device", "cpu"
    written = cli("dump", "stale", "fine", *options, "--jobs", "2")
    assert written.exit_code == 0
    assert "[2/2] fine on cpu: dumps/fine/cpu.fx.py" in written.output
    stale = tmp_path / "dumps/stale/cpu.fx.py"
    stale.write_text(stale.read_text().replace("aten.sin", "aten.cos"))
    shutil.copytree(stale.parent, tmp_path / "dumps/gone")

    with mock.patch.object(guard, "capture", wraps=guard.capture) as compiles:
        result = cli("check", *options, "--markdown", "report.md", "--html", "page.html")

    assert compiles.call_count == 3
    page = (tmp_path / "page.html").read_text()
    assert re.findall("<mark>(.*?)</mark>", page) == ["cos", "sin"]
    assert "structural: stale on cpu" in page
    assert "missing dump: dumps/absent" in page
    assert not (tmp_path / "dumps/README.md").exists()
    assert result.exit_code == 1
    for text in [
        "[1/3] absent on cpu: FAILED\n  missing dump: dumps/absent/cpu.fx.py",
        "over budget: kernels must be at most 0, but is 1",
        "[2/3] fine on cpu: ok",
        "[3/3] stale on cpu: FAILED\n  stale dump, structural: 1 changed",
        "orphaned dump: dumps/gone/cpu.fx.py",
    ]:
        assert text in result.output
    report = (tmp_path / "report.md").read_text()
    assert report.startswith("## Graph check failed\n\n1 of 3 are in order.")
    assert "### `stale on cpu`\n\n```diff\nstale dump, structural" in report
    assert "dumps/gone/cpu.fx.py" in report
    assert cli("check", "fine", *options, "--markdown", "report.md").exit_code == 0
    assert (tmp_path / "report.md").read_text().startswith("## Graph check passed")


INDEXED = """\
from pathlib import Path
from sampling_graph.tooling import entry

@entry("f32[batch]", listing=lambda: Path("program").read_text())
def listed(x): return x.sin()

def dumps_readme(dumps): return f"{sorted(x.name for x in dumps.glob('listed/*'))}\\n"
"""


def test_a_listing_and_a_readme_are_guarded_where_the_catalogue_has_them(
    cli, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    Path("indexed.py").write_text(INDEXED)
    Path("program").write_text("load\ndraw")
    Path("dumps/gone").mkdir(parents=True)
    Path("dumps/gone/listing.txt").touch()
    Path("dumps/notes.txt").touch()
    options = "--catalogue", "indexed", "--device", "cpu", "--backend", "eager"

    assert cli("dump", *options).exit_code == 0
    assert "orphaned dump: dumps/gone/listing.txt" in cli("check", *options).output
    assert "deleted dumps/gone/listing.txt" in cli("dump", *options, "--prune").output
    assert sorted(x.name for x in Path("dumps").iterdir()) == ["README.md", "listed", "notes.txt"]
    assert Path("dumps/README.md").read_text() == "['cpu.fx.py', 'listing.txt']\n"
    assert cli("check", *options).exit_code == 0

    Path("program").write_text("load\nsort\ndraw")
    Path("dumps/README.md").write_text("old\n")
    result = cli("check", *options)
    assert "stale dump: dumps/listed/listing.txt\n  @@ -1,0 +2 @@\n  +sort\n" in result.output
    assert "stale dump: dumps/README.md\n@@ -1 +1 @@\n-old\n" in result.output
    assert (result.exit_code, "Problems: 2." in result.output) == (1, True)
    Path("dumps/listed/listing.txt").unlink()
    assert "missing dump: dumps/listed/listing.txt" in cli("check", "listed", *options).output


@pytest.mark.full
def test_the_entries_and_the_test_in_the_docs_run(tmp_path):
    page = (Path(__file__).parents[2] / "docs/graph-tools.md").read_text()
    blocks = re.findall(r"```python\n(.*?)```", page, re.S)
    training = "def test_training(graph_guard):\n    graph_guard(training_step)\n"
    (tmp_path / "test_page.py").write_text("\n".join([*blocks, training]))
    command = [sys.executable, "-m", "pytest", "--update-graphs"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert "2 passed" in done.stdout, done.stdout


PROJECT = """\
from sampling_graph.tooling import entry
{padding}
@entry("f32[batch, width]", "f32[batch, 1]", sizes={{"width": 96}}, keep="kernels")
def scaled({x}, {t}):
    return ({x} / {t}).flatten().{op}()

def test_scaled(graph_guard):
    graph_guard(scaled, devices=["cuda"])

def test_again(graph_guard):
    graph_guard(scaled, devices=["cuda"])
"""


def run_project(folder, *options, hash_seed="0", padding="", x="x", t="t", op="exp"):
    folder.mkdir(exist_ok=True)
    (folder / "test_it.py").write_text(PROJECT.format(padding=padding, x=x, t=t, op=op))
    environment = {"PYTHONHASHSEED": hash_seed, "PYTHONDONTWRITEBYTECODE": "1"}
    command = [sys.executable, "-m", "pytest", *options]
    return subprocess.run(
        command, cwd=folder, env=os.environ | environment, capture_output=True, text=True
    )


def test_the_fixture_guards_another_project_with_dumps_that_are_byte_stable(tmp_path):
    here, there = tmp_path / "here", tmp_path / "there"
    update = "--update-graphs", "-k", "scaled"
    assert run_project(here, *update).returncode == 0
    moved = run_project(there, *update, hash_seed="1", padding="\n" * 9, x="zz", t="a")
    assert moved.returncode == 0

    for name in ("cuda.fx.py", "cuda.triton.py"):
        first, second = ((root / "dumps/scaled" / name).read_text() for root in (here, there))
        assert first == second.replace("code: return (zz / a)", "code: return (x / t)")
        assert "/tmp" not in first

    changed = run_project(here, op="log")
    assert changed.returncode == 1
    assert "stale dump, structural: 1 changed" in changed.stdout
    assert "2 failed" in changed.stdout
    assert len(changed.stdout.splitlines()) < 50, changed.stdout
