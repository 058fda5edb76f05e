"""Logits to time the samplers on. The work of a filter depends on how flat the rows are."""

from collections.abc import Callable

import torch
from torch import Tensor

PROSE = (
    "The old man walked down to the harbour that morning and found that the boats had all "
    "gone. He asked a boy what had happened, and the boy told him a strange story about a "
    "whale. Scientists say that prices will probably rise next year, although wages in many "
    "cities remain low."
)


def model_like(batch: int, vocab: int) -> Tensor:
    """f32[batch, vocab]: shuffled Zipf-Mandelbrot rows, from sharply peaked to nearly flat.

    The constants follow GPT-2 on English prose. At temperature 1, the 0.9 nucleus holds over 200
    tokens in the median row and over 10,000 in the flattest of 32.
    """
    generator = torch.Generator().manual_seed(0)
    spread = torch.special.ndtri((torch.arange(batch) + 0.5) / batch)
    plateau = (2.6 + 1.9 * spread).exp()[:, None]
    ranks = torch.stack([torch.randperm(vocab, generator=generator) for _ in range(batch)])
    return 20 - 1.8 * torch.log1p(ranks / plateau)


def real(batch: int, vocab: int) -> Tensor:
    """f32[batch, vocab]: distilgpt2 reading `PROSE`, for as many rows and tokens as it has."""
    from transformers import AutoModelForCausalLM, AutoTokenizer

    name = "distilbert/distilgpt2"
    inputs = AutoTokenizer.from_pretrained(name)(PROSE, return_tensors="pt")
    with torch.no_grad():
        logits = AutoModelForCausalLM.from_pretrained(name)(**inputs).logits
    return logits[0, :batch, :vocab].float()


def flat(batch: int, vocab: int) -> Tensor:
    """f32[batch, vocab]: standard normal rows, in which no block can be skipped."""
    return torch.randn(batch, vocab, generator=torch.Generator().manual_seed(0))


ROWS: dict[str, Callable[[int, int], Tensor]] = {
    "model-like": model_like,
    "distilgpt2": real,
    "flat": flat,
    "tied": torch.zeros,
}
