"""Text from distilgpt2, for the tests in which a host judges our watermark and we judge its."""

from functools import cache

import torch
from transformers import AutoModelForCausalLM

import sampling_graph as sg

KEY = 0xFEEDFACE8BADF00D
PROMPT = [7454, 2402, 257, 640, 612, 373]  # "Once upon a time there was"
TEMPERATURE, TOP_K = 0.9, 50


@cache
def _model():
    return AutoModelForCausalLM.from_pretrained("distilbert/distilgpt2")


@torch.no_grad()
def generate(draw, steps=80):
    """`draw(logits, output)` gives each token, from f32[1, vocab]."""
    output, past = [], None
    for _ in range(steps):
        out = _model()(torch.tensor([output[-1:] or PROMPT]), past_key_values=past)
        output, past = [*output, int(draw(out.logits[:, -1], output))], out.past_key_values
    return output


def our_text(scheme, **options):
    sampler = sg.Sampler(50257, watermark=sg.Watermark(None, KEY, scheme=scheme, **options))
    sampler.add(0, sg.SamplingParams(temperature=TEMPERATURE, top_k=TOP_K, seed=1), PROMPT)
    return generate(lambda logits, _: sampler(logits, [0]).token_ids)


def as_usual(logits, output):
    """What `our_text` draws where there is no mark."""
    return sg.sample(logits, TEMPERATURE, top_k=TOP_K, seed=1, position=len(output)).token_ids


def looping_texts(count, length=14):
    """Of three ids, so that contexts come again."""
    return torch.randint(3, (count, length), generator=torch.Generator().manual_seed(0)).tolist()
