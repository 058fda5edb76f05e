"""The check of how many graphs `torch.compile` makes of a sampler."""

import dataclasses
from collections.abc import Callable
from typing import Any

import torch

import sampling_graph as sg
from sampling_graph.testing.auditing.results import Finding
from sampling_graph.testing.auditing.subject import SamplerError, Subject

_FIRST_BATCH = 4
_OTHER_BATCHES = (1, 7, 33)
_VOCAB = 1000


def recompiles(subject: Subject) -> Finding:
    """It traces to one graph for each dtype, which serves other batch sizes and other settings."""
    graphs: list[torch.fx.GraphModule] = []

    def note(graph: torch.fx.GraphModule, inputs: object) -> Callable[..., Any]:
        graphs.append(graph)
        return graph.forward

    compiled = sg.compile(subject.function, backend=note, fullgraph=False)
    traced = dataclasses.replace(subject, function=compiled)
    vars(traced)["parameters"] = subject.parameters
    usual = subject.usual_settings()
    trials = {f"batch {batch}": (usual, batch) for batch in _OTHER_BATCHES}
    for name, setting in subject.varied.items():
        trials[f"another {name}"] = {**usual, name: setting.values[:3][-1]}, _FIRST_BATCH
    pieces, again = 0, set[str]()
    try:
        with torch.compiler.set_stance("default"):
            for row in (torch.linspace(0, 4, _VOCAB).to(dtype) for dtype in subject.dtypes):
                graphs.clear()
                traced.draw(subject.case(row, usual), _FIRST_BATCH)
                pieces = max(pieces, len(graphs))
                for name, (settings, batch) in trials.items():
                    graphs.clear()
                    traced.draw(subject.case(row, settings), batch)
                    again.update([name] if graphs else [])
    except SamplerError as error:
        return Finding("warning", f"under torch.compile, {error}")
    causes = [name for name in trials if name in again]
    notes = [] if pieces == 1 else [f"it traces to {pieces} graphs, not one"]
    notes += [f"it compiles again for {', '.join(causes)}"] if causes else []
    if notes:
        return Finding("warning", "; ".join(notes))
    return Finding("passed", f"one graph a dtype serves {', '.join(trials)}")
