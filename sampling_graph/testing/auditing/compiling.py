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
    """It traces to one graph, which serves other batch sizes and other settings."""
    graphs: list[torch.fx.GraphModule] = []

    def note(graph: torch.fx.GraphModule, inputs: object) -> Callable[..., Any]:
        graphs.append(graph)
        return graph.forward

    compiled = sg.compile(subject.function, backend=note, fullgraph=False)
    traced = dataclasses.replace(subject, function=compiled)
    vars(traced)["parameters"] = subject.parameters
    row, usual = torch.linspace(0, 4, _VOCAB).to(subject.dtypes[0]), subject.usual_settings()
    trials = {f"batch {batch}": (usual, batch) for batch in _OTHER_BATCHES}
    for claim in (claim for claim in subject.claims if claim.fixed is None):
        trials[f"another {claim.name}"] = {**usual, claim.name: claim.values[2]}, _FIRST_BATCH
    causes = []
    try:
        with torch.compiler.set_stance("default"):
            traced.draw(subject.case(row, usual), _FIRST_BATCH)
            pieces = len(graphs)
            for name, (settings, batch) in trials.items():
                count = len(graphs)
                traced.draw(subject.case(row, settings), batch)
                causes += [name] if len(graphs) > count else []
    except SamplerError as error:
        return Finding("warning", f"under torch.compile, {error}")
    notes = [] if pieces == 1 else [f"it traces to {pieces} graphs, not one"]
    notes += [f"it compiles again for {', '.join(causes)}"] if causes else []
    if notes:
        return Finding("warning", "; ".join(notes))
    return Finding("passed", f"one graph serves {', '.join(trials)}")
