"""Loading and running a causal model of transformers."""

import inspect
import re
from typing import Any, NoReturn

import jinja2
import torch
import typer

from sampling_graph.compat.transformers import Headless
from sampling_graph.head.head import Head


class Reader:
    """A model that reads one text as it grows, and can go back."""

    def __init__(self, network: Any, head: Head | None = None) -> None:
        self._headless = None if head is None else Headless(network, head)
        self.network = network if self._headless is None else self._headless.model
        self._arguments = inspect.signature(network.forward).parameters
        # transformers renamed the argument during version 5.
        names = [name for name in ("cache", "cache_params") if name in self._arguments]
        self._keyword = next(iter(names), "past_key_values")
        self._text: list[int] = []
        self._cache = self._new_cache()

    @torch.no_grad()
    def logits(self, text: list[int], count: int = 1) -> Any:
        """[count, vocab] for the last `count` tokens: lazy with a `Head`, or else float32."""
        self._keep(min(common_length(self._text, text), len(text) - count))
        fresh = torch.tensor([text[len(self._text) :]], device=self.network.device)
        options = {"logits_to_keep": count} if "logits_to_keep" in self._arguments else {}
        self._text = list(text)
        out = self.network(fresh, use_cache=True, **{self._keyword: self._cache}, **options)
        if self._headless is not None and (hidden := self._headless.take_hidden()) is not None:
            return self._headless.head(hidden[0, -count:])
        return out.logits[0, -count:].float().clone()

    def _keep(self, length: int) -> None:
        if length == len(self._text):
            return
        try:
            self._cache.crop(length - len(self._text))
            del self._text[length:]
        except (RuntimeError, ValueError):
            # A recurrent cache cannot be cropped, nor can a sliding window that has moved on.
            self._text, self._cache = [], self._new_cache()

    def _new_cache(self) -> Any:
        return import_transformers().DynamicCache(config=self.network.config)


def common_length(a: list[int], b: list[int]) -> int:
    """How many tokens both start with."""
    pairs = enumerate(zip(a, b, strict=False))
    return next((at for at, (x, y) in pairs if x != y), min(len(a), len(b)))


def import_transformers() -> Any:
    try:
        import transformers
    except ImportError:
        say("generate needs transformers. Install it with: pip install 'transformers>=5'")
        raise typer.Exit(1) from None
    transformers.logging.set_verbosity_error()
    return transformers


def load(model: str, device: torch.device, option: str) -> tuple[Any, Any]:
    """The tokenizer and the network."""
    transformers = import_transformers()
    say(f"Loading {model}.")
    problem = f"{option} must be a causal language model on the hub or in a folder, but {model!r}"
    try:
        network = transformers.AutoModelForCausalLM.from_pretrained(model)
    except Exception as error:
        # Each format of weights has errors of its own, and a truncated file may give any of them.
        fail(f"{problem} did not load: {_first_line(error)}")
    try:
        tokenizer = transformers.AutoTokenizer.from_pretrained(model)
    except Exception as error:
        fail(f"{problem} has no tokenizer that loads: {_first_line(error)}")
    # Without its files, transformers makes a tokenizer that knows only the special tokens.
    if len(tokenizer) <= len(tokenizer.all_special_ids) + 1:
        fail(f"{problem} has no tokenizer, such as a tokenizer.json.")
    return tokenizer, network.to(device)


def load_drafter(name: str, tokenizer: Any, network: Any) -> Any:
    own_tokenizer, drafter = load(name, network.device, "--draft-model")
    sizes = [each.config.get_text_config().vocab_size for each in (network, drafter)]
    if sizes[0] != sizes[1] or own_tokenizer.get_vocab() != tokenizer.get_vocab():
        fail(
            f"--draft-model must have the same {sizes[0]} tokens as --model, but {name!r} has "
            f"{sizes[1]} others."
        )
    return drafter


def head_of(network: Any, option: str) -> Head:
    try:
        return Head.of(network)
    except (TypeError, ValueError) as error:
        fail(f"--screen-head cannot be used with this {option}: {error}")


def leave_sampling_to_us(network: Any) -> None:
    """Clear the model's own sampling settings, which transformers would apply before ours."""
    names = "repetition_penalty no_repeat_ngram_size suppress_tokens bad_words_ids sequence_bias"
    for name in (*names.split(), "min_new_tokens", "guidance_scale", "num_return_sequences"):
        setattr(network.generation_config, name, None)


def check_text(text: str) -> str:
    """Python keeps the bytes of an argument that are not UTF-8 as lone surrogates."""
    if match := re.search("[\ud800-\udfff]", text):
        fail(f"Text must be UTF-8, but {text!a:.60} is not, at character {match.start() + 1}.")
    return text


def encode(tokenizer: Any, turns: list[dict[str, str]], prompt: str, chat: bool) -> list[int]:
    """`prompt`, as the user's message after `turns` if there is a chat template."""
    if not (chat and tokenizer.chat_template):
        return tokenizer(prompt)["input_ids"]
    turns = [*turns, {"role": "user", "content": prompt}]
    try:
        return tokenizer.apply_chat_template(turns, add_generation_prompt=True)["input_ids"]
    except jinja2.TemplateError as error:
        fail(f"The model's chat template refuses these messages: {_first_line(error)}")


def context_length(network: Any) -> int:
    return getattr(network.config.get_text_config(), "max_position_embeddings", None) or 2**20


def room_left(network: Any, prompt_length: int, option: str = "PROMPT") -> int:
    """How many tokens fit after the prompt."""
    context = context_length(network)
    if not 0 < prompt_length < context:
        raise typer.BadParameter(
            f"must have 1 to {context - 1} tokens for this model, but has {prompt_length}.",
            param_hint=option,
        )
    return context - prompt_length


def eos_token_ids(network: Any) -> list[int]:
    eos = network.generation_config.eos_token_id
    return [] if eos is None else torch.as_tensor(eos).flatten().tolist()


def say(message: str) -> None:
    typer.secho(message, err=True, dim=True)


def fail(message: str) -> NoReturn:
    typer.echo(f"Error: {message}", err=True)
    raise typer.Exit(2)


def _first_line(error: Exception) -> str:
    return next(iter(str(error).strip().splitlines()), type(error).__name__)
