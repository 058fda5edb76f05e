"""Judges a sampler by its draws alone, against the stages that it claims to apply."""

from collections.abc import Callable, Sequence
from typing import Any

import torch

from sampling_graph.testing.auditing import distribution, rows
from sampling_graph.testing.auditing.claims import StageSpec, parse_claims
from sampling_graph.testing.auditing.compiling import recompiles
from sampling_graph.testing.auditing.results import Finding, Report
from sampling_graph.testing.auditing.subject import Subject
from sampling_graph.testing.fitting import seeded
from sampling_graph.tooling.errors import InputError

# Bad rows go last: on a GPU, a failed assertion in a kernel breaks every later call.
_CHECKS: dict[str, Callable[[Subject], Finding]] = {
    "support": distribution.support,
    "fit": distribution.goodness_of_fit,
    "tail": distribution.tail,
    "independence": rows.independence,
    "invariance": rows.batch_invariance,
    "recompiles": recompiles,
    "bad-rows": rows.bad_rows,
}
_DTYPES = (torch.float32, torch.bfloat16, torch.float16)
_EFFORT = 0.1, 100


def audit(
    function: Callable[..., Any],
    stages: Sequence[StageSpec] = (),
    *,
    split_ties: bool = False,
    per_row: bool = False,
    dtypes: Sequence[torch.dtype] = _DTYPES,
    checks: Sequence[str] = tuple(_CHECKS),
    effort: float = 1.0,
    seed: int = 0,
    device: str = "cpu",
    progress: Callable[[str, Finding], None] | None = None,
) -> Report:
    """Test `function(logits, **settings)`, which draws one token from each row.

    Args:
        function: If it has a parameter `seed`, that gets i64[batch]. One called `generator` gets a
            `torch.Generator`. Otherwise `torch.manual_seed` governs.
        stages: In the order in which it applies them. The audit varies `"top_p"`, and passes it
            under that name. `"top_p=0.9"` is fixed, and passed only if there is such a parameter.
            Any other rule is a `Stage`, a function of f64[batch, vocab] logits, a pair such as
            `(rule, {"share": [0.5, 0.1]})` with values to try, or `"module:rule(share=0.5|0.1)"`.
        split_ties: Allow a cut to keep any part of a group of equal logits.
        per_row: Pass each setting as a tensor with a value for each row, not as a number.
        dtypes: Of the logits.
        checks: The names of those to run.
        effort: Multiplies the number of draws and of examples.
        progress: Called with the name and the finding of each check as it ends.
    """
    if not checks or not set(checks) <= set(_CHECKS):
        raise InputError(f"checks must be some of {', '.join(_CHECKS)}, but is {checks!r}.")
    if not dtypes or not set(dtypes) <= set(_DTYPES):
        raise InputError(f"dtypes must be some of {_DTYPES}, but is {dtypes!r}.")
    if not _EFFORT[0] <= effort <= _EFFORT[1]:
        raise InputError(f"effort must be from {_EFFORT[0]} to {_EFFORT[1]}, but is {effort!r}.")
    if not isinstance(seed, int) or not 0 <= seed < 2**63:
        raise InputError(f"seed must be a whole number from 0 to 2^63 - 1, but is {seed!r}.")
    claims, dtypes = parse_claims(stages), tuple(dict.fromkeys(dtypes))
    subject = Subject(function, claims, split_ties, per_row, dtypes, effort, seed, device)
    findings = {}
    # The checks try hundreds of shapes, and a compiled sampler would be compiled for each.
    with torch.no_grad(), torch.compiler.set_stance("force_eager"):
        with seeded(seed):
            subject.check_callable()
        for name in (name for name in _CHECKS if name in checks):
            with seeded(seed):
                findings[name] = _CHECKS[name](subject)
            if progress:
                progress(name, findings[name])
    return Report(findings)
