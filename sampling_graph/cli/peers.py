"""`sampling-graph bench-peers`."""

import json
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated, Any

import torch
import typer

from sampling_graph.bench.measure import device_name
from sampling_graph.bench.peers import race, report
from sampling_graph.cli.options import Device, resolve_device
from sampling_graph.tooling.files import write_text

Folder = Annotated[Path, typer.Option(file_okay=False, writable=True, help="For the results.")]


def bench_peers(
    out: Folder = Path("build"),
    only: Annotated[str, typer.Option(help="Only the logits whose name holds this text.")] = "",
    rounds: Annotated[
        int | None, typer.Option(min=1, help="Timed calls.", show_default="by batch size")
    ] = None,
    threads: Annotated[int, typer.Option(min=1, help="CPU threads.")] = 1,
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
    }
    typer.echo(report.table(found))
    write_text(out / "peers.json", json.dumps(found, indent=1) + "\n")
    write_text(out / "peers.md", report.table(found))
    if find_spec("matplotlib"):
        write_text(out / "peers.svg", report.plot(found))
    else:
        typer.echo("There is no plot, since matplotlib is not installed.", err=True)
