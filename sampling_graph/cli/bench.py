"""`sampling-graph bench` and the other benchmarks."""

import importlib
import json
import pkgutil
from collections.abc import Callable
from enum import StrEnum
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated, Any

import torch
import typer
from rich.console import Console
from rich.table import Table

from sampling_graph.bench import acceptance, head, logits, replay, start, suites
from sampling_graph.bench.measure import BARE, READ, Race, device_name, median_seconds, peak_bytes
from sampling_graph.bench.peers import race, report
from sampling_graph.cli.options import Device, Dtype, resolve_device
from sampling_graph.tooling.files import write_text

_MAX_LOGITS = 2**28
_HEADINGS = ("ms", "bare reads", "peak MB", "baseline", "ms", "speed-up")
_SUITES = [module.name for module in pkgutil.iter_modules(suites.__path__)]

Rounds = Annotated[
    int | None, typer.Option(min=1, help="Timed calls.", show_default="by batch size")
]
Threads = Annotated[int, typer.Option(min=1, help="CPU threads.")]
Folder = Annotated[Path, typer.Option(file_okay=False, writable=True, help="For the results.")]


class LogitsKind(StrEnum):
    MODEL_LIKE = "model-like"
    FLAT = "flat"


def bench(
    suite: Annotated[str, typer.Argument(help=f"One of {', '.join(_SUITES)}.")] = "core",
    batch: Annotated[
        list[int] | None,
        typer.Option(min=1, help="Repeat for several.", show_default="32; in core also 1 and 256"),
    ] = None,
    vocab: Annotated[int, typer.Option(min=50, help="Logits in each row.")] = 128256,
    dtype: Annotated[Dtype, typer.Option(help="Of the logits.")] = Dtype.BFLOAT16,
    rows: Annotated[
        LogitsKind, typer.Option(help="Flat rows are the worst case.")
    ] = LogitsKind.MODEL_LIKE,
    temperature: Annotated[float, typer.Option(min=0.01, max=100, help="Of every case.")] = 0.8,
    rounds: Rounds = None,
    threads: Threads = 1,
    device: Device = "cpu",
) -> None:
    """Time the samplers against the usual torch code, interleaved in one run."""
    races = _load(suite)
    sizes, target = batch or ([32, 1, 256] if suite == "core" else [32]), resolve_device(device)
    if max(sizes) * vocab > _MAX_LOGITS:
        raise typer.BadParameter(
            f"--batch times --vocab must be at most {_MAX_LOGITS}, for the baselines to fit in "
            f"memory, but is {max(sizes) * vocab}."
        )
    torch.set_num_threads(threads)
    console, progress = Console(), Console(stderr=True, style="dim", highlight=False)
    console.print(f"torch {torch.__version__} on {target}, threads: {threads}", highlight=False)
    progress.print("A first run compiles some cases and baselines, which takes a few minutes.")
    for size in sizes:
        inputs = logits.ROWS[rows](size, vocab).to(target, getattr(torch, dtype))
        entries = races(inputs, temperature)
        calls = {x.case: x.call for x in entries} | {x.baseline: x.baseline_call for x in entries}
        seconds = median_seconds(
            calls, inputs, rounds, lambda name, _: progress.print(f"Warmed up {name}")
        )
        title = (
            f"{rows} {dtype} [{size}, {vocab}], {inputs.nbytes / 1e6:.2f} MB, "
            f"one read {seconds[READ] * 1e3:.3f} ms ({seconds[BARE] * 1e3:.3f} bare)"
        )
        console.print(_table(title, entries, seconds, target))


def bench_peers(
    out: Folder = Path("build"),
    only: Annotated[str, typer.Option(help="Only the logits whose name holds this text.")] = "",
    rounds: Rounds = None,
    threads: Threads = 1,
    device: Device = "cpu",
) -> None:
    """Race the samplers of vLLM, llama.cpp, transformers and FlashInfer, where installed."""
    target, heats = resolve_device(device), [heat for heat in race.heats() if only in heat.name]
    if not heats:
        names = "; ".join(heat.name for heat in race.heats())
        raise typer.BadParameter(f"must be part of one of {names}, but got {only!r}.")
    peers = race.load_peers(target)
    torch.set_num_threads(threads)
    results: list[dict[str, Any]] = []
    for heat in heats:
        typer.echo(f"Timing {heat.name}", err=True)
        results += race.run(heat, peers, target, rounds or min(max(224 // heat.batch, 3), 51))
    found = {
        "format": 1,
        "torch": str(torch.__version__),
        "device": device_name(target),
        "threads": threads,
        "peers": {name: module and module.VERSION for name, module in peers.items()},
        "results": results,
        "start": {name: x for name, x, *_ in start.in_new_process(start.first_token)}
        if target.type == "cpu" and not only
        else {},
    }
    typer.echo(report.table(found))
    write_text(out / "peers.json", json.dumps(found, indent=1) + "\n")
    write_text(out / "peers.md", report.table(found))
    if find_spec("matplotlib"):
        write_text(out / "peers.svg", report.plot(found))
    else:
        typer.echo("There is no plot, since matplotlib is not installed.", err=True)


def bench_start() -> None:
    """Time what a user gets on a first run, on one CPU thread. It takes a minute or two."""
    for name, seconds, baseline, theirs in start.figures():
        ratio = f": {seconds / theirs:.3g} times {baseline}" if baseline else ""
        typer.echo(f"{seconds * 1e3:10.3f} ms  {name}{ratio}")


def bench_head(
    model: Annotated[str, typer.Argument(help="Of transformers.")] = "openai-community/gpt2",
    dtype: Annotated[Dtype, typer.Option(help="Of the head.")] = Dtype.FLOAT32,
    threads: Threads = 1,
) -> None:
    """Time a Head against the head in torch and then a Sampler, on a model's hidden states."""
    _require_transformers()
    torch.set_num_threads(threads)
    for case, ours, theirs, read, rows in head.figures(model, getattr(torch, dtype)):
        typer.echo(
            f"{ours * 1e3:8.2f} ms  {theirs / ours:5.2f}x torch  {read / ours:5.2f}x a bare read  "
            f"{rows:6.0f} rows  {case}"
        )
    typer.echo(f"{head.seconds_to_build():8.2f} s to build for [151936, 1024]")


def bench_replay(
    tokens: Annotated[int, typer.Option(min=1, help="Scored at once.")] = 2048,
    width: Annotated[int, typer.Option(min=1, max=2**14, help="Of the hidden states.")] = 896,
    vocab: Annotated[int, typer.Option(min=500, max=2**19, help="Rows of the head.")] = 151936,
    threads: Threads = 1,
    device: Device = "cpu",
) -> None:
    """Time score_hidden, forward and backward, against the dense head and TRL's."""
    if tokens * vocab > 2 * _MAX_LOGITS:
        raise typer.BadParameter(
            f"--tokens times --vocab must be at most {2 * _MAX_LOGITS}, for the dense head to fit "
            f"in memory, but is {tokens * vocab}."
        )
    torch.set_num_threads(threads)
    for name, seconds, peak in replay.costs(tokens, width, vocab, resolve_device(device)):
        typer.echo(f"{seconds:8.3f} s  {peak / 1e6:8.1f} MB  {name}")


def bench_acceptance() -> None:
    """Count how many of distilgpt2's drafts gpt2 accepts, by each method."""
    _require_transformers()
    for method, share, per_round, rounds in acceptance.acceptances():
        typer.echo(
            f"{method:8} {share:.1%} accepted, {per_round:.2f} drafts in each of {rounds} rounds"
        )


def _require_transformers() -> None:
    if find_spec("transformers") is None:
        raise typer.BadParameter("It needs transformers: install 'sampling-graph[transformers]'.")


def _load(suite: str) -> Callable[[torch.Tensor, float], list[Race]]:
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


def _table(title: str, races: list[Race], seconds: dict[str, float], device: torch.device) -> Table:
    table = Table("case", title=title, title_justify="left", box=None, pad_edge=False)
    for heading in _HEADINGS:
        table.add_column(heading, justify="left" if heading == "baseline" else "right")
    for each in races:
        ours, theirs = seconds[each.case], seconds[each.baseline]
        own = (
            f"{ours * 1e3:.2f}",
            f"{ours / seconds[BARE]:.1f}",
            f"{peak_bytes(each.call, device) / 1e6:.2f}",
        )
        table.add_row(
            each.case, *own, each.baseline, f"{theirs * 1e3:.2f}", f"{theirs / ours:.2f}x"
        )
    return table
