"""A request's settings, from ours and those of transformers' generation config."""

from collections.abc import Callable, Sequence
from typing import Any

import torch

from sampling_graph import SamplingParams, derive_seeds

# We take these over from the generation config. transformers turns a cutoff off from 1 up.
_CUTOFFS = "top_p", "typical_p", "epsilon_cutoff", "eta_cutoff"
WARPERS = "temperature", "top_k", "min_p", "top_h", *_CUTOFFS
# `generate` applies these itself, unless `params` sets them too. Continuous batching drops them.
PENALTIES_OFF = {"repetition_penalty": 1.0, "no_repeat_ngram_size": 0}
GREEDY = {"temperature": 0.0, "dynatemp_min": 0.0, "dynatemp_max": 0.0, "temperature_last": False}
_INSTEAD = {
    "n": "num_return_sequences",
    "guidance_scale": "guidance_scale",
    "prompt_logprobs": "output_logits",
}


def check_list(name: str, value: object) -> None:
    if not isinstance(value, list | tuple):
        raise TypeError(f"{name} must be a list, but got {type(value).__name__}.")


def check_params(params: SamplingParams) -> None:
    if not isinstance(params, SamplingParams):
        raise TypeError(f"params must be SamplingParams, but got {type(params).__name__}.")
    for name in params.model_dump(exclude_defaults=True).keys() & _INSTEAD:
        raise ValueError(f"params.{name} is not supported: pass {_INSTEAD[name]} to generate.")
    if params.max_tokens == 0:
        raise ValueError("params.max_tokens must be at least 1 under generate, but got 0.")


def check_prompt(length: int) -> None:
    """In a batch, transformers would give an empty prompt the logits of its neighbour."""
    if length == 0:
        raise ValueError("A prompt must have at least one token, but has none.")


def check_seeds(seeds: Sequence[int | None], prompts: int) -> None:
    if len(seeds) != prompts:
        raise ValueError(
            f"seeds must have one for each of {prompts} prompts, but has {len(seeds)}."
        )


def merged(
    params: SamplingParams | None, chosen: Callable[[str], Any], penalties: bool = False
) -> SamplingParams:
    """`params` over what transformers was told. `chosen(name)` is None where nobody has chosen."""
    settings = {name: chosen(name) for name in WARPERS}
    settings |= {name: None for name in _CUTOFFS if (settings[name] or 0) >= 1}
    if not chosen("do_sample") and (params is None or chosen("do_sample") is not None):
        settings = {"temperature": 0.0}
    if penalties:
        settings |= {name: chosen(name) for name in PENALTIES_OFF}
    params = SamplingParams() if params is None else params
    return type(params)(**settings | given(params))


def given(params: SamplingParams) -> dict[str, Any]:
    return {name: getattr(params, name) for name in params.model_fields_set}


def token_list(ids: Any) -> list[int]:
    """A generation config holds None, an id, a list or a tensor."""
    return [] if ids is None else torch.as_tensor(ids).flatten().tolist()


def is_seed(seed: int | None) -> bool:
    return seed not in (None, -1)


def seed_or_random(seed: int | None) -> int:
    return int(torch.randint(2**62, (), device="cpu")) if seed is None or seed == -1 else seed


def derived(seed: int, *place: int) -> int:
    """A seed for one copy, window or attempt. The first, whose place is all 0, has `seed`."""
    for index in place if any(place) else ():
        # These are the indices that `Sampler.fork` uses, so a copy here draws what a fork draws.
        seed = int(derive_seeds(seed, torch.tensor([-index], device="cpu")))
    return seed
