"""`sampling-graph generate`."""

import secrets
import time
from statistics import median
from typing import Annotated, Any

import torch
import typer
from torch import Tensor

import sampling_graph as sg
from sampling_graph.cli.options import Device, resolve_device


def generate(
    prompt: Annotated[str, typer.Argument(help="A question, or text to continue.")],
    model: Annotated[
        str, typer.Option(help="A causal model on the Hugging Face hub, or a folder.")
    ] = "HuggingFaceTB/SmolLM2-135M-Instruct",
    temperature: Annotated[float, typer.Option(help="0 is greedy.")] = 1.0,
    top_k: Annotated[int | None, typer.Option(help="Keep this many tokens.")] = None,
    top_p: Annotated[float | None, typer.Option(help="Keep this much probability.")] = None,
    min_p: Annotated[
        float | None, typer.Option(help="Drop tokens below this share of the best one.")
    ] = None,
    seed: Annotated[
        int | None, typer.Option(help="The same seed gives the same text.", show_default="random")
    ] = None,
    max_tokens: Annotated[int, typer.Option(min=1, help="Stop after this many.")] = 128,
    chat: Annotated[bool, typer.Option(help="Use the model's chat template, if any.")] = True,
    device: Device = "cpu",
) -> None:
    """Stream text from a language model through the compiled sampler."""
    seed = secrets.randbelow(2**32) if seed is None else seed
    settings = {"temperature": temperature, "top_k": top_k, "top_p": top_p, "min_p": min_p}
    sampler = _TimedSampler(settings, seed)
    target = resolve_device(device)

    transformers = _import_transformers()
    tokenizer, network = _load(transformers, model)
    inputs = _encode(tokenizer, prompt, chat)
    network.to(target).generate(
        **inputs.to(target),
        max_new_tokens=min(max_tokens, _room_left(network, inputs["input_ids"].shape[1])),
        do_sample=False,
        num_beams=1,
        logits_processor=[sampler],
        streamer=transformers.TextStreamer(tokenizer, skip_prompt=True, skip_special_tokens=True),
    )
    _say(
        f"{len(sampler.seconds)} tokens with seed {seed}. "
        f"The sampler took {median(sampler.seconds) * 1e3:.2f} ms per token (median)."
    )


class _TimedSampler:
    """A logits processor that draws the token and leaves greedy search no other choice."""

    def __init__(self, settings: dict[str, Any], seed: int) -> None:
        try:
            sg.sample(torch.zeros(1, 1), **settings, seed=seed)
        except ValueError as error:
            raise typer.BadParameter(str(error)) from None
        self.settings, self.seed = settings, seed
        self.sample = sg.compile(sg.sample)
        self.seconds: list[float] = []

    def __call__(self, input_ids: Tensor, logits: Tensor) -> Tensor:
        if not self.seconds:
            _say("Compiling the sampler. This takes up to a minute, or seconds once it is cached.")
            self._draw(logits)
        start = time.perf_counter()
        token_id = self._draw(logits)
        self.seconds.append(time.perf_counter() - start)
        forced = torch.full_like(logits, -torch.inf)
        forced[0, token_id] = 0
        return forced

    def _draw(self, logits: Tensor) -> int:
        seed, position = (
            torch.tensor([n]).to(logits.device) for n in (self.seed, len(self.seconds))
        )
        out = self.sample(logits, **self.settings, seed=seed, position=position)
        if not out.valid:
            _say(f"The model's logits for token {len(self.seconds) + 1} are NaN or all -inf.")
            raise typer.Exit(1)
        return int(out.token_ids)


def _import_transformers() -> Any:
    try:
        import transformers
    except ImportError:
        _say("generate needs transformers. Install it with: pip install 'transformers>=5'")
        raise typer.Exit(1) from None
    transformers.logging.set_verbosity_error()
    return transformers


def _load(transformers: Any, model: str) -> tuple[Any, Any]:
    _say(f"Loading {model}.")
    try:
        network = transformers.AutoModelForCausalLM.from_pretrained(model)
        return transformers.AutoTokenizer.from_pretrained(model), network
    except (OSError, ValueError) as error:
        raise typer.BadParameter(
            f"must be a causal language model on the hub or in a folder, but {model!r} did not "
            f"load: {str(error).splitlines()[0]}",
            param_hint="--model",
        ) from None


def _encode(tokenizer: Any, prompt: str, chat: bool) -> Any:
    if chat and tokenizer.chat_template:
        turns = [{"role": "user", "content": prompt}]
        return tokenizer.apply_chat_template(turns, add_generation_prompt=True, return_tensors="pt")
    return tokenizer(prompt, return_tensors="pt", return_token_type_ids=False)


def _room_left(network: Any, prompt_length: int) -> int:
    config = network.config.get_text_config()
    context = getattr(config, "max_position_embeddings", None) or 2**31
    if not 0 < prompt_length < context:
        raise typer.BadParameter(
            f"must have 1 to {context - 1} tokens for this model, but has {prompt_length}.",
            param_hint="PROMPT",
        )
    return context - prompt_length


def _say(message: str) -> None:
    typer.secho(message, err=True, dim=True)
