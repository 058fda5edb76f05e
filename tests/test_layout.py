"""The seams of the package: what may import what, and what may know about devices."""

import ast
import graphlib
import re
import subprocess
import sys
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parents[1] / "sampling_graph"
MODULES = {
    ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__"): path
    for path in PACKAGE.rglob("*.py")
}
PRIVATE_NAME = r"\btorch(\.\w+)*[.:]_[a-zA-Z]|from torch\S* import .*\b_\w|\bprivate\("


def imports(path):
    for node in ast.walk(ast.parse(path.read_text())):
        if isinstance(node, ast.ImportFrom) and node.module in MODULES:
            for name in (f"{node.module}.{each.name}" for each in node.names):
                yield name if name in MODULES else node.module
        elif isinstance(node, ast.Import):
            yield from (each.name for each in node.names if each.name in MODULES)


def test_imports_have_no_cycle_even_inside_functions():
    graph = {name: set(imports(path)) for name, path in MODULES.items()}
    assert len(list(graphlib.TopologicalSorter(graph).static_order())) == len(MODULES)


@pytest.mark.parametrize(
    ("pattern", "allowed"),
    [
        (
            r"is_cpu\b(?!\()|is_cuda\b|device\.type|as_strided|\bstored\(|pin_memory\(",
            "backends bench cli kernels program transfer.py",
        ),
        (PRIVATE_NAME, "torch_internals.py passes"),
    ],
    ids=["devices and compiler hints", "private names of torch"],
)
def test_a_concern_stays_in_its_place(pattern, allowed):
    found = {
        path.relative_to(PACKAGE).parts[0]
        for path in MODULES.values()
        if re.search(pattern, path.read_text())
    }
    assert found
    assert found <= {*allowed.split(), "tooling"}


@pytest.mark.parametrize(
    "line",
    [
        'private("torch._dynamo.exc:Unsupported")',
        "private(name)",
        'resolve_name("torch:_check_value")',
        "torch._C.DisableTorchFunction()",
        "from torch.utils import data, _pytree",
    ],
)
def test_a_private_name_is_seen_however_it_is_reached(line):
    assert re.search(PRIVATE_NAME, line)


def test_help_diff_and_explain_of_a_file_import_no_torch_and_no_sympy(tmp_path):
    a, b = (str(PACKAGE.parent / f"dumps/{name}/cuda.fx.py") for name in ("baseline", "ours"))
    commands = [["--help"], ["audit", "--help"], ["check", "--help"], ["explain", a]]
    commands += [["diff", a, b, "--html", str(tmp_path / "page.html")]]
    script = (
        "import sys; from sampling_graph.cli import app\n"
        f"for command in {commands}: app(command, standalone_mode=False)\n"
        "print(*sys.modules, file=sys.stderr)"
    )
    done = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    )
    assert "bench-peers" in done.stdout
    assert "structural" in done.stdout
    assert {"torch", "sympy", "numpy"}.isdisjoint(done.stderr.split())


def test_loading_the_pytest_plugin_imports_nothing_heavy():
    script = "import sys, sampling_graph.tooling.pytest_plugin; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert {"torch", "sympy", "numpy", "pydantic"}.isdisjoint(loaded)
