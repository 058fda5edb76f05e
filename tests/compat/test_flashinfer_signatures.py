"""Our signatures against those in the installed wheel, which is read and not imported."""

import ast
import inspect
from importlib import metadata

import pytest

from sampling_graph.compat import flashinfer as fi

try:
    SOURCE = metadata.distribution("flashinfer-python").locate_file("flashinfer/sampling.py")
except metadata.PackageNotFoundError:
    pytest.skip("`make test-hosts` installs FlashInfer.", allow_module_level=True)

THEIRS = {
    node.name: node.args
    for node in ast.parse(SOURCE.read_text()).body
    if isinstance(node, ast.FunctionDef) and not node.name.startswith("_")
    # The `get_` functions load its kernels, all but one.
    if not node.name.startswith("get_") or node.name == "get_seed_and_offset"
}


def parameters(arguments):
    """Each one's name, whether it may be given by position, and its default."""
    defaults = [None] * (len(arguments.args) - len(arguments.defaults)) + arguments.defaults
    pairs = zip(
        arguments.args + arguments.kwonlyargs, defaults + arguments.kw_defaults, strict=True
    )
    empty = inspect.Parameter.empty
    return [
        (each.arg, each in arguments.args, empty if default is None else ast.literal_eval(default))
        for each, default in pairs
    ]


def test_we_have_every_function():
    assert set(THEIRS) == {getattr(fi, name).__name__ for name in fi.__all__}


@pytest.mark.parametrize("name", THEIRS)
def test_the_signature_is_flashinfers(name):
    ours = inspect.signature(getattr(fi, name)).parameters.values()
    # `max_top_k` is our older name for `top_k_max`, and holds its position.
    found = [
        (each.name.replace("max_top_k", "top_k_max"), each.kind != each.KEYWORD_ONLY, each.default)
        for each in ours
        if each.name != "top_k_max"
    ]

    assert found == parameters(THEIRS[name])
