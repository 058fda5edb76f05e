"""Loading and running a causal model of transformers."""

import inspect
from typing import Any

import torch
import typer
from torch import Tensor


class Reader:
    """A model that reads one text as it grows, and can go back a few tokens."""

    def __init__(self, network: Any) -> None:
        self.network, self.length = network, 0
        self.cache = import_transformers().DynamicCache(config=network.config)
        # transformers renamed the argument during version 5.
        is_renamed = "cache" in inspect.signature(network.forward).parameters
        self.keyword = "cache" if is_renamed else "past_key_values"

    @torch.no_grad()
    def logits(self, text: list[int], count: int = 1) -> Tensor:
        """f32[count, vocab]: after each of the last `count` tokens, which alone may be new."""
        start = min(self.length, len(text) - count)
        if start < self.length:
            self.cache.crop(start - self.length)
        self.length = len(text)
        fresh = torch.tensor([text[start:]], device=self.network.device)
        return self.network(fresh, **{self.keyword: self.cache}).logits[0, -count:].float().clone()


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
    try:
        network = transformers.AutoModelForCausalLM.from_pretrained(model)
        return transformers.AutoTokenizer.from_pretrained(model), network.to(device)
    except (OSError, ValueError) as error:
        raise typer.BadParameter(
            f"must be a causal language model on the hub or in a folder, but {model!r} did not "
            f"load: {str(error).splitlines()[0]}",
            param_hint=option,
        ) from None


def encode(tokenizer: Any, prompt: str, chat: bool) -> list[int]:
    if chat and tokenizer.chat_template:
        turns = [{"role": "user", "content": prompt}]
        return tokenizer.apply_chat_template(turns, add_generation_prompt=True)["input_ids"]
    return tokenizer(prompt)["input_ids"]


def room_left(network: Any, prompt_length: int, option: str = "PROMPT") -> int:
    """How many tokens fit after the prompt."""
    config = network.config.get_text_config()
    context = getattr(config, "max_position_embeddings", None) or 2**20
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
