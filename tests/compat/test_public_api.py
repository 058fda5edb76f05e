"""An adapter uses only what a user of the library could."""

import ast
from importlib import import_module
from importlib.util import resolve_name
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
ADAPTERS = sorted((ROOT / "sampling_graph/compat").rglob("*.py"))


def names_used(source, package):
    """The dotted name of everything that is imported, or read from a module that is imported."""
    tree, modules = ast.parse(source), {}
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{module}.{each.name}" for each in node.names)
        elif isinstance(node, ast.Import):
            modules |= {each.asname or each.name: each.name for each in node.names}
    yield from modules.values()
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute) and (module := modules.get(ast.unparse(node.value))):
            yield f"{module}.{node.attr}"


def is_private(name):
    """The adapters may share code among themselves."""
    module, _, attribute = name.rpartition(".")
    if not name.startswith("sampling_graph.") or name.startswith("sampling_graph.compat"):
        return False
    return attribute not in getattr(import_module(module), "__all__", ())


@pytest.mark.parametrize("path", ADAPTERS, ids=lambda path: str(path).partition("compat/")[2])
def test_an_adapter_imports_only_public_names(path):
    package = ".".join(path.relative_to(ROOT).parts[:-1])
    assert [*filter(is_private, names_used(path.read_text(), package))] == []


@pytest.mark.parametrize(
    "source",
    [
        "from sampling_graph.pipeline import start",
        "from sampling_graph import pipeline",
        "import sampling_graph.pipeline",
        "import sampling_graph as sg\nsg.pipeline.start",
        "def late():\n    from ..stages.base import Stage",
    ],
)
def test_each_way_to_a_private_name_is_found(source):
    assert any(map(is_private, names_used(source, "sampling_graph.compat")))
