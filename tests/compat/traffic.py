"""What the adapters' tests of mixed traffic share."""

from contextlib import contextmanager
from unittest import mock

import torch

from sampling_graph.backends import kernel
from sampling_graph.program import calls, recording


@contextmanager
def only_the_kernel():
    """Fail if anything compiles, if a call falls back to torch, or if no program runs."""
    with (
        torch.compiler.set_stance("fail_on_recompile"),
        mock.patch.object(recording, "log_once") as fallback,
        mock.patch.object(kernel.Kernel, "of", side_effect=AssertionError("It ran as torch.")),
        mock.patch.object(calls, "run_in_kernel", wraps=calls.run_in_kernel) as program,
    ):
        yield
    fallback.assert_not_called()
    program.assert_called()
