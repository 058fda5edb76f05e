"""`sampling-graph build`."""

import json
import warnings
from typing import Annotated

import torch
import typer

import sampling_graph as sg
from sampling_graph import backends, cache
from sampling_graph.cli.options import Dtype, Order, parse_order

_PENALTIES, _LOGPROBS = {"repetition_penalty": 1.1}, {"logprobs": 1}
_EVERYDAY = [json.dumps(each) for each in ({}, _PENALTIES, _LOGPROBS, _PENALTIES | _LOGPROBS)]


def build(
    vocab_size: Annotated[int, typer.Argument(help="As in Sampler.")],
    settings: Annotated[
        list[str] | None,
        typer.Option(
            help="A request's settings. Repeat for several. Temperature, min-p, top-k and top-p "
            "are in every graph.",
            metavar="JSON",
            show_default="with and without penalties and logprobs",
        ),
    ] = None,
    dtype: Annotated[Dtype, typer.Option(help="Of the logits.")] = Dtype.FLOAT32,
    width: Annotated[
        int | None, typer.Option(min=1, max=2**24, help="Of the logits, if above VOCAB_SIZE.")
    ] = None,
    order: Order = "vllm",
    logprobs_mode: Annotated[str, typer.Option(help="As in Sampler.")] = "raw_logprobs",
    return_kept: Annotated[bool, typer.Option(help="As in Sampler.")] = False,
    max_kept: Annotated[int | None, typer.Option(help="As in Sampler.")] = None,
    bitmask: Annotated[bool, typer.Option(help="For calls that pass a bitmask.")] = False,
) -> None:
    """Build a Sampler's graphs for this processor into the cache, as for a container image."""
    logits = torch.zeros(1, width or max(min(vocab_size, 2**24), 1), dtype=getattr(torch, dtype))
    words = torch.full((1, (logits.shape[1] + 31) // 32), -1, dtype=torch.int32)
    if not backends.has_native(logits.device):
        raise typer.BadParameter(
            "Graphs are built ahead only on Linux and macOS, and not with SAMPLING_GRAPH_NATIVE=0."
        )
    texts = settings or _EVERYDAY
    try:
        sampler = sg.Sampler(
            vocab_size,
            max_requests=len(texts),
            order=parse_order(order),
            max_logprobs=vocab_size,
            logprobs_mode=logprobs_mode,  # type: ignore[arg-type]
            return_kept=return_kept,
            max_kept=max_kept,
            compile=True,
        )
        for key, text in enumerate(texts):
            sampler.add(key, _parse(text))
        # A graph that fails to build, or cannot be kept, only warns. Here that is the failure.
        with warnings.catch_warnings():
            warnings.filterwarnings("error", category=RuntimeWarning, module="sampling_graph")
            folder = cache.writable_root()
            for key, text in enumerate(texts):
                typer.echo(f"Building the graph for {text}", err=True)
                mask = words if bitmask else None
                sampler(logits, [key], bitmask=mask, unconditional_logits=logits)
    except ValueError as error:
        raise typer.BadParameter(str(error)) from None
    except RuntimeWarning as error:
        typer.echo(error, err=True)
        raise typer.Exit(1) from None
    typer.echo(f"The graphs are in {folder}.")


def _parse(text: str) -> sg.SamplingParams:
    try:
        settings = json.loads(text)
    except json.JSONDecodeError:
        settings = None
    if not isinstance(settings, dict):
        raise ValueError(f'--settings must be JSON such as {{"tfs": 0.9}}, but got {text!r:.80}.')
    return sg.SamplingParams(**settings)
