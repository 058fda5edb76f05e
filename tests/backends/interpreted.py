"""A pytest plugin that gives the tests of each back end the Triton kernels, in the interpreter.

    TRITON_INTERPRET=1 python -m pytest -p tests.backends.interpreted tests/test_properties.py

Every load and store is checked against its buffer, and for a race.
"""

import numpy as np
import pytest

from sampling_graph import backends
from sampling_graph.tooling.compiler import interpreter, memory
from tests import support

interpreter.prepare()
support.BACKENDS[:] = ["Triton"]
backends.BY_DEVICE["cpu"] = backends.Triton


@pytest.fixture(autouse=True, scope="session")
def _checked_memory():
    with memory.checking(), np.errstate(all="ignore"):
        yield
