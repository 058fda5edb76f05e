"""`sampling-graph audit`."""

import sys
from contextlib import redirect_stdout
from enum import StrEnum
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated, Any

import typer

from sampling_graph.cli.terminal import print_lines, reporting_errors
from sampling_graph.tooling.errors import InputError
from sampling_graph.tooling.files import write_bytes

_IMAGES = (".svg", ".png", ".pdf")


class Dtype(StrEnum):
    FLOAT32 = "float32"
    BFLOAT16 = "bfloat16"
    FLOAT16 = "float16"


def audit(
    target: Annotated[
        str, typer.Argument(help="A module:function that takes logits and draws a token a row.")
    ],
    stages: Annotated[
        list[str] | None,
        typer.Option(
            help="What it applies, in order, such as temperature,top_k,top_p. Each is varied and "
            "passed by keyword. top_p=0.9 is fixed. Your own stage or float64 function is "
            "module:name, or 'module:name(share=0.5|0.1)' with the values to try.",
            show_default="none",
        ),
    ] = None,
    split_ties: Annotated[
        bool, typer.Option("--split-ties", help="Allow a cut to fall between equal logits.")
    ] = False,
    per_row: Annotated[
        bool, typer.Option("--per-row", help="Pass each setting as a tensor, one value a row.")
    ] = False,
    dtype: Annotated[
        list[Dtype] | None,
        typer.Option(help="Of the logits. Repeat for several.", show_default="all"),
    ] = None,
    checks: Annotated[
        list[str] | None, typer.Option(help="Only these, such as support,fit.", show_default="all")
    ] = None,
    effort: Annotated[float, typer.Option(help="Multiplies the draws and the examples.")] = 1.0,
    seed: Annotated[int, typer.Option(help="Of the examples and the draws.")] = 0,
    device: Annotated[str, typer.Option(help="cpu, cuda or cuda:N.")] = "cpu",
    plot: Annotated[
        Path | None, typer.Option(dir_okay=False, help="Plot expected against drawn to this file.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON for scripts.")] = False,
) -> None:
    """Test any sampler against the stages that it claims. Exits 1 if a check fails."""
    # What the sampler prints must not get into the JSON.
    with reporting_errors(), redirect_stdout(sys.stderr if as_json else sys.stdout):
        _check_arguments(target, plot)
        import torch

        from sampling_graph import testing
        from sampling_graph.cli.options import resolve_device
        from sampling_graph.tooling.catalogue import load_target

        function = load_target(target)
        chosen: dict[str, Any] = {"checks": _listed(checks)} if checks else {}
        report = testing.audit(
            function if callable(function) else function.function,
            _listed(stages),
            split_ties=split_ties,
            per_row=per_row,
            dtypes=[getattr(torch, name) for name in dtype or Dtype],
            effort=effort,
            seed=seed,
            device=str(resolve_device(device)),
            progress=lambda name, finding: print_lines(finding.lines(name)),
            **chosen,
        )
        if plot:
            write_bytes(plot, report.plot(plot.suffix[1:].lower()))
    if as_json:
        print_lines([report.json()])
    raise typer.Exit(0 if report.passed else 1)


def _check_arguments(target: str, plot: Path | None) -> None:
    if ":" not in target:
        raise InputError(f"The target must be a module:function, but is {target!r}.")
    if plot and plot.suffix.lower() not in _IMAGES:
        raise InputError(f"--plot must end in one of {', '.join(_IMAGES)}, but is {plot}.")
    for name in ("hypothesis", "scipy", *(["matplotlib"] if plot else [])):
        if find_spec(name) is None:
            raise InputError(f"audit needs {name}: install it, or 'sampling-graph[test]'.")


def _listed(texts: list[str] | None) -> list[str]:
    """Split at each comma outside the brackets that hold a stage's parameters."""
    parts = []
    for text in texts or []:
        depth = start = 0
        for place, character in enumerate(text):
            depth += (character == "(") - (character == ")")
            if character == "," and depth == 0:
                parts.append(text[start:place])
                start = place + 1
        parts.append(text[start:])
    return [part.strip() for part in parts if part.strip()]
