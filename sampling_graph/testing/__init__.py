"""Tests for anyone's sampler: Hypothesis strategies, a float64 reference, and tests of fit."""

from importlib.util import find_spec

if _missing := [name for name in ("hypothesis", "scipy") if find_spec(name) is None]:
    raise ModuleNotFoundError(
        f"sampling_graph.testing needs {' and '.join(_missing)}: install 'sampling-graph[test]'.",
        name=_missing[0],
    )

from sampling_graph.testing import reference, strategies
from sampling_graph.testing.auditing import audit
from sampling_graph.testing.fitting import SIGNIFICANCE, assert_fits, fit, smallest_bias

__all__ = [
    "SIGNIFICANCE",
    "assert_fits",
    "audit",
    "fit",
    "reference",
    "smallest_bias",
    "strategies",
]
