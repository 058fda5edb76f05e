"""`sampling-graph generate`."""

import secrets
from collections.abc import Sequence
from statistics import median
from typing import Annotated, Any

import torch
import typer

import sampling_graph as sg
from sampling_graph.cli import models
from sampling_graph.cli.continuation import Continuation
from sampling_graph.cli.models import say
from sampling_graph.cli.options import Device, Order, parse_order, resolve_device
from sampling_graph.cli.settings import parse_settings, with_settings

_MAX_N = 1024


@with_settings
def generate(
    prompt: Annotated[str, typer.Argument(help="A question, or text to continue.")],
    model: Annotated[
        str, typer.Option(help="A causal model on the Hugging Face hub, or a folder.")
    ] = "HuggingFaceTB/SmolLM2-135M-Instruct",
    max_tokens: Annotated[int, typer.Option(min=1, help="Stop after this many.")] = 128,
    order: Order = "vllm",
    negative_prompt: Annotated[
        str | None, typer.Option(help="What --guidance-scale steers away from.")
    ] = None,
    draft_model: Annotated[
        str | None, typer.Option(help="A small model with the same tokenizer, to draft tokens.")
    ] = None,
    drafts: Annotated[int, typer.Option(min=1, max=128, help="Tokens in each draft.")] = 4,
    chat: Annotated[bool, typer.Option(help="Use the model's chat template, if any.")] = True,
    device: Device = "cpu",
    **settings: Any,
) -> None:
    """Stream text from a language model through the sampler."""
    if settings["seed"] in (None, -1):
        settings["seed"] = secrets.randbelow(2**32)
    params = parse_settings(settings | {"max_tokens": max_tokens})
    _check(params, negative_prompt, draft_model)
    target = resolve_device(device)

    tokenizer, network = models.load(model, target, "--model")
    params = _with_models_penalty(params, network.generation_config)
    prompt_ids = models.encode(tokenizer, prompt, chat)
    room = min(max_tokens, models.room_left(network, len(prompt_ids)))
    negative = drafter = None
    if negative_prompt is not None:
        negative = models.encode(tokenizer, negative_prompt, chat)
        room = min(room, models.room_left(network, len(negative), "--negative-prompt"))
    if draft_model is not None:
        drafter = _load_drafter(draft_model, tokenizer, network)
        room = min(room, models.room_left(drafter, len(prompt_ids)))

    sampler = _sampler(network, params, order, prompt_ids, room)
    if target.type != "cpu":
        say("Compiling the sampler. This takes up to a minute, or seconds once it is cached.")
    if params.prompt_logprobs is not None and len(prompt_ids) > 1:
        logits = models.Reader(network).logits(prompt_ids[:-1], len(prompt_ids) - 1)
        rows = [sg.PromptRow(0, position) for position in range(len(logits))]
        _print_logprobs("Prompt", [sampler(logits, rows).logprobs], tokenizer)

    eos = [] if params.ignore_eos else models.eos_token_ids(network)
    stop_ids = [*params.stop_token_ids, *eos]
    runs = [Continuation(sampler, key, prompt_ids, stop_ids, room) for key in range(params.n)]
    for run in runs:
        if params.n > 1:
            say(f"Continuation {run.request_id + 1} of {params.n}:")
        streamer = models.import_transformers().TextStreamer(
            tokenizer, skip_prompt=True, skip_special_tokens=True
        )
        if drafter is None:
            run.generate(network, streamer, negative)
        else:
            run.speculate(network, streamer, drafter, drafts, params)
        _print_logprobs("Output", run.logprobs, tokenizer)
    _report(runs, params, has_drafts=drafter is not None)


def _check(params: sg.SamplingParams, negative: str | None, draft_model: str | None) -> None:
    if (params.guidance_scale != 1) != (negative is not None):
        raise typer.BadParameter("--guidance-scale and --negative-prompt must be given together.")
    if negative is not None and draft_model is not None:
        raise typer.BadParameter("--guidance-scale cannot be used with --draft-model.")
    if params.n > _MAX_N:
        raise typer.BadParameter(f"n must be at most {_MAX_N}, but got {params.n}.")


def _with_models_penalty(params: sg.SamplingParams, config: Any) -> sg.SamplingParams:
    """Take the penalty out of `config`, so that an option replaces it and drafts are held to it."""
    penalty, config.repetition_penalty = config.repetition_penalty, None
    if "repetition_penalty" in params.model_fields_set:
        return params
    return params.model_copy(update={"repetition_penalty": penalty})


def _load_drafter(name: str, tokenizer: Any, network: Any) -> Any:
    own_tokenizer, drafter = models.load(name, network.device, "--draft-model")
    sizes = [each.config.get_text_config().vocab_size for each in (network, drafter)]
    if sizes[0] != sizes[1] or own_tokenizer.get_vocab() != tokenizer.get_vocab():
        raise typer.BadParameter(
            f"must have the same {sizes[0]} tokens as --model, but {name!r} has {sizes[1]} others.",
            param_hint="--draft-model",
        )
    return drafter


def _sampler(
    network: Any, params: sg.SamplingParams, order: str, prompt_ids: list[int], room: int
) -> sg.Sampler:
    vocab = network.config.get_text_config().vocab_size
    try:
        sampler = sg.Sampler(
            vocab,
            max_requests=params.n,
            max_length=len(prompt_ids) + room,
            device=network.device,
            order=parse_order(order),
            eos_token_ids=models.eos_token_ids(network),
        )
        sampler.add(0, params, prompt_ids)
    except ValueError as error:
        raise typer.BadParameter(str(error)) from None
    for key in range(1, params.n):
        sampler.fork(0, key)
    return sampler


def _print_logprobs(title: str, reports: Sequence[sg.Logprobs], tokenizer: Any) -> None:
    if not reports:
        return
    say(f"{title} tokens, each with its rank and logprob, then the likeliest:")
    token_ids, values, ranks = (torch.cat(field).tolist() for field in zip(*reports, strict=True))
    for ids, scores, rank in zip(token_ids, values, ranks, strict=True):
        cells = [f"{tokenizer.decode([i])!r} {x:.2f}" for i, x in zip(ids, scores, strict=True)]
        say(f"{rank:>6}  " + "  ".join(cells))


def _report(runs: Sequence[Continuation], params: sg.SamplingParams, has_drafts: bool) -> None:
    milliseconds = median(each for run in runs for each in run.seconds) * 1e3
    say(
        f"{sum(len(run.tokens) for run in runs)} tokens with seed {params.seed}. The sampler took "
        f"{milliseconds:.2f} ms per {'draft' if has_drafts else 'token'} (median)."
    )
    if drafted := sum(run.drafted for run in runs):
        accepted = sum(run.accepted for run in runs)
        say(f"Accepted {accepted} of {drafted} drafted tokens ({accepted / drafted:.0%}).")
