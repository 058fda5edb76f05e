"""The `torch.compile` backend that replaces common sampling idioms with our draw."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from torch.fx import GraphModule

from sampling_graph.torch_internals import naming_the_version

__all__ = ["backend"]


def backend(
    graph: GraphModule,
    example_inputs: Sequence[Any],
    *,
    mode: str | None = None,
    options: Mapping[str, Any] | None = None,
) -> Callable[..., Any]:
    """Inductor, with the rewrite. `torch.compile(fn, backend="sampling_graph")` names this.

    `mode` and `options` are Inductor's. The one other option, `"report"`, is a function such as
    `print`, which gets a line for each draw that is rewritten or left alone. It turns Inductor's
    cache off for that compile.

    On a row with NaN, `+inf` or no token, `multinomial` raises as before, and the exponential race
    gives token 0. A draw is left alone when:

    - it takes several samples, or has its own generator;
    - the softmax or the argmax is over another dimension, or the softmax is outside the graph;
    - the noise or the ratio is used elsewhere, or the noise is broadcast;
    - it is under activation checkpointing, whose backward pass would draw again;
    - the logits are float64, or a row has fewer than 256 or more than 2^24 of them.
    """
    # Importing Inductor takes seconds and sets variables in the environment.
    with naming_the_version():
        from sampling_graph.passes.rewrite import compile_with_rewrite

    settings = dict(options or {})
    report = settings.pop("report", None)
    if report is not None and not callable(report):
        raise TypeError(f"options['report'] must be a function such as print, but got {report!r}.")
    return compile_with_rewrite(graph, example_inputs, mode, settings, report)
