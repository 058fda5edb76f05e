"""`sampling-graph bench`."""

import importlib
import pkgutil
from collections.abc import Callable
from enum import StrEnum
from typing import Annotated

import torch
import typer
from rich.console import Console
from rich.table import Table

from sampling_graph.bench import logits, race, suites
from sampling_graph.cli.options import Device, resolve_device

_MAX_LOGITS = 2**28
_HEADINGS = ("ms", "reads", "peak MB", "baseline", "ms", "speed-up")
_SUITES = [module.name for module in pkgutil.iter_modules(suites.__path__)]


class Rows(StrEnum):
    MODEL_LIKE = "model-like"
    FLAT = "flat"


class Dtype(StrEnum):
    BFLOAT16 = "bfloat16"
    FLOAT16 = "float16"
    FLOAT32 = "float32"


def bench(
    suite: Annotated[str, typer.Argument(help=f"One of {', '.join(_SUITES)}.")] = "core",
    batch: Annotated[
        list[int] | None,
        typer.Option(min=1, help="Repeat for several.", show_default="32; in core also 1 and 256"),
    ] = None,
    vocab: Annotated[int, typer.Option(min=50, help="Logits in each row.")] = 128256,
    dtype: Annotated[Dtype, typer.Option(help="Of the logits.")] = Dtype.BFLOAT16,
    rows: Annotated[Rows, typer.Option(help="Flat rows are the worst case.")] = Rows.MODEL_LIKE,
    temperature: Annotated[float, typer.Option(min=0.01, max=100, help="Of every case.")] = 0.8,
    rounds: Annotated[
        int | None, typer.Option(min=1, help="Timed calls.", show_default="by batch size")
    ] = None,
    threads: Annotated[int, typer.Option(min=1, help="CPU threads.")] = 1,
    device: Device = "cpu",
) -> None:
    """Time the compiled samplers against the usual torch code, interleaved in one run."""
    races = _load(suite)
    sizes, target = batch or ([32, 1, 256] if suite == "core" else [32]), resolve_device(device)
    if max(sizes) * vocab > _MAX_LOGITS:
        raise typer.BadParameter(
            f"--batch times --vocab must be at most {_MAX_LOGITS}, for the baselines to fit in "
            f"memory, but is {max(sizes) * vocab}."
        )
    torch.set_num_threads(threads)
    make_logits = logits.flat if rows is Rows.FLAT else logits.model_like
    console, progress = Console(), Console(stderr=True, style="dim", highlight=False)
    console.print(f"torch {torch.__version__} on {target}, threads: {threads}", highlight=False)
    progress.print("A first run compiles each case, which takes a few minutes in all.")
    for size in sizes:
        inputs = make_logits(size, vocab).to(target, getattr(torch, dtype))
        results = race.run(
            races(inputs, temperature),
            inputs,
            rounds or min(max(640 // size, 5), 100),
            on_warm_up=lambda name: progress.print(f"Warming up {name}"),
        )
        title = (
            f"{rows} {dtype} [{size}, {vocab}], {inputs.nbytes / 1e6:.2f} MB, "
            f"one read {results[0].read_seconds * 1e3:.3f} ms"
        )
        console.print(_table(title, results))


def _load(suite: str) -> Callable[[torch.Tensor, float], list[race.Race]]:
    if suite not in _SUITES:
        raise typer.BadParameter(
            f"must be one of {', '.join(_SUITES)}, but got {suite!r}.", param_hint="SUITE"
        )
    try:
        return importlib.import_module(f"{suites.__name__}.{suite}").races
    except ModuleNotFoundError as error:
        raise typer.BadParameter(
            f"{suite} needs {error.name}: install it.", param_hint="SUITE"
        ) from None


def _table(title: str, results: list[race.Result]) -> Table:
    table = Table("case", title=title, title_justify="left", box=None, pad_edge=False)
    for heading in _HEADINGS:
        table.add_column(heading, justify="left" if heading == "baseline" else "right")
    for result in results:
        table.add_row(
            result.case,
            f"{result.seconds * 1e3:.2f}",
            f"{result.seconds / result.read_seconds:.1f}",
            f"{result.peak_bytes / 1e6:.2f}",
            result.baseline,
            f"{result.baseline_seconds * 1e3:.1f}",
            f"{result.baseline_seconds / result.seconds:.2f}x",
        )
    return table
