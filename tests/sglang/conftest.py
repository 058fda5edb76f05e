"""These tests need SGLang, which `make test-hosts` installs in an environment of its own."""

from importlib.util import find_spec

import pytest

collect_ignore_glob = [] if find_spec("sglang") else ["test_*.py"]


@pytest.fixture
def engine():
    """One rank that has loaded our plug-in, with room for a whole row in a sampling mask."""
    from sampling_graph.bench.sglang import one_rank

    with one_rank(sampling_mask_max_tokens=500):
        yield
