"""`sampling-graph generate`."""

import secrets
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any

import typer

import sampling_graph as sg
from sampling_graph.cli import models
from sampling_graph.cli import settings as sources
from sampling_graph.cli.continuation import Drafter
from sampling_graph.cli.models import say
from sampling_graph.cli.options import Device, Order, parse_order, resolve_device
from sampling_graph.cli.session import Session
from sampling_graph.requests.foreign.texts import check_texts

_MAX_N = 1024
_MAX_TOKENS = 128


@sources.with_settings
def generate(
    context: typer.Context,
    prompt: Annotated[str, typer.Argument(help="A question, or text to continue.")],
    model: Annotated[
        str, typer.Option(help="A causal model on the Hugging Face hub, or a folder.")
    ] = "HuggingFaceTB/SmolLM2-135M-Instruct",
    preset: Annotated[
        Path | None,
        typer.Option(
            exists=True,
            dir_okay=False,
            help="Settings as SillyTavern, text-generation-webui, Ollama, llama.cpp, LM Studio "
            "or transformers saves them. They replace the model's defaults.",
        ),
    ] = None,
    preset_section: Annotated[
        str | None, typer.Option(help="Which model's settings to take from an INI preset.")
    ] = None,
    max_tokens: Annotated[
        int | None,
        typer.Option(
            *("--max-tokens", "--n-predict", "-n"),
            help="Stop after this many. -1 is as many as fit.",
            show_default=f"{_MAX_TOKENS}",
        ),
    ] = None,
    stop: Annotated[
        list[str] | None,
        typer.Option("--stop", "--reverse-prompt", help="End before this text. May be repeated."),
    ] = None,
    ban: Annotated[
        list[str] | None,
        typer.Option(help="Go back and draw again if this text comes. May be repeated."),
    ] = None,
    system: Annotated[
        str | None, typer.Option("--system", "--system-prompt", help="The system message.")
    ] = None,
    interactive: Annotated[
        bool, typer.Option("--interactive", "-i", help="Go on chatting. PROMPT may be ''.")
    ] = False,
    trace: Annotated[
        bool, typer.Option("--trace", help="Show what each stage did, for each token.")
    ] = False,
    order: Order = "vllm",
    negative_prompt: Annotated[
        str | None, typer.Option(help="What --guidance-scale steers away from.")
    ] = None,
    draft_model: Annotated[
        str | None, typer.Option(help="A small model with the same tokenizer, to draft tokens.")
    ] = None,
    drafts: Annotated[int, typer.Option(min=1, max=128, help="Tokens in each draft.")] = 4,
    coupled: Annotated[
        bool,
        typer.Option("--coupled", help="Print the text that the seed gives with no draft model."),
    ] = False,
    screen_head: Annotated[
        bool,
        typer.Option("--screen-head", help="Work out only the logits that can decide a token."),
    ] = False,
    chat: Annotated[bool, typer.Option(help="Use the model's chat template, if any.")] = True,
    device: Device = "cpu",
    **settings: Any,
) -> None:
    """Stream text from a language model through the sampler.

    Unlike in llama.cpp, --logit-bias takes JSON, --mirostat leaves the other stages on, and
    --samplers cannot bring back a stage that the preset omits.

    In --stop and --ban, \\n is a newline. A preset's stop and banned_strings count too. If the bans
    leave no token at a position and the token before it is already printed, the command fails.

    A chat is one request, so its noise and mirostat's state go on from turn to turn. If the chat
    template rewrites an earlier answer, the request is rewound to match and takes the next seed.
    """
    for text in filter(None, (prompt, system, negative_prompt, *(stop or ()), *(ban or ()))):
        models.check_text(text)
    if max_tokens is not None and max_tokens < 1 and max_tokens != -1:
        raise typer.BadParameter(f"--max-tokens must be at least 1, or -1, but got {max_tokens}.")
    if draft_model is not None and (trace or negative_prompt is not None):
        raise typer.BadParameter("--draft-model cannot be used with --trace or --guidance-scale.")
    if coupled and draft_model is None:
        raise typer.BadParameter("--coupled says how to verify drafts, so it needs --draft-model.")
    if preset_section is not None and preset is None:
        raise typer.BadParameter("--preset-section names a part of a file, so it needs --preset.")
    with _as_usage_error():
        check_texts("--ban", ban or [])
        options = sources.parse_options(
            settings | {"max_tokens": 2**30 if max_tokens == -1 else max_tokens}
        )
    target = resolve_device(device)

    tokenizer, network = models.load(model, target, "--model")
    with _as_usage_error():
        defaults, stops, phrases = _defaults(preset, preset_section, network, tokenizer, options)
        if getattr(context.get_parameter_source("order"), "name", "") != "DEFAULT":
            defaults.pop("order", None)
        params = _completed(sources.merged(defaults, options, tokenizer), negative_prompt)
    models.leave_sampling_to_us(network)
    if (system is not None or interactive) and not (chat and tokenizer.chat_template):
        models.fail("--system and --interactive need a chat template, but none is in use.")

    turns = [] if system is None else [{"role": "system", "content": system}]
    negative = drafter = None
    if negative_prompt is not None:
        negative = models.encode(tokenizer, turns, negative_prompt, chat)
    if draft_model is not None:
        small = models.load_drafter(draft_model, tokenizer, network)
        small_head = models.head_of(small, "--draft-model") if screen_head else None
        drafter = Drafter(small, drafts, coupled, small_head)
    head = models.head_of(network, "--model") if screen_head else None
    strings = stops + _unescaped(stop), phrases + _unescaped(ban)
    steps = parse_order(order)
    session = Session(tokenizer, network, steps, *strings, negative, drafter, trace, head)
    if target.type != "cpu":
        say("Preparing the sampler's kernels. The first run on a machine builds them.")
    for question in _questions(prompt) if interactive else [prompt]:
        with _as_usage_error():
            answer = session.answer(models.encode(tokenizer, turns, question, chat), params)
        turns += [{"role": "user", "content": question}, {"role": "assistant", "content": answer}]


def _unescaped(texts: list[str] | None) -> list[str]:
    return [each.replace("\\n", "\n") for each in texts or () if each]


@contextmanager
def _as_usage_error() -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise typer.BadParameter(str(error)) from None


def _defaults(
    preset: Path | None, section: str | None, network: Any, tokenizer: Any, options: dict[str, Any]
) -> sources.Defaults:
    if preset is not None:
        return sources.from_preset(preset, section, tokenizer)
    defaults = sources.from_model(network.generation_config, tokenizer)
    if used := [f"{name} {x!s:.40}" for name, x in defaults.items() if name not in options]:
        say(f"From the model's generation_config.json: {', '.join(used)}.")
    return sources.Defaults(defaults, [], [])


def _completed(params: sg.SamplingParams, negative_prompt: str | None) -> sg.SamplingParams:
    if (params.guidance_scale != 1) != (negative_prompt is not None):
        raise ValueError("--guidance-scale and --negative-prompt must be given together.")
    if params.n > _MAX_N:
        raise ValueError(f"n must be at most {_MAX_N}, but got {params.n}.")
    seed = secrets.randbelow(2**32) if params.seed in (None, -1) else params.seed
    return params.model_copy(update={"seed": seed, "max_tokens": params.max_tokens or _MAX_TOKENS})


def _questions(first: str) -> Iterator[str]:
    say("Type a message and press Enter. Ctrl-D ends the chat.")
    line: str | None = first
    while line is not None:
        if line.strip():
            yield models.check_text(line.strip())
        typer.echo("> ", err=True, nl=False)
        line = sys.stdin.buffer.readline().decode(errors="surrogateescape") or None
