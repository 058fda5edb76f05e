"""Gets a call of `generate` as its caller wrote it.

A function given as `custom_generate` comes too late: the streamer, the tokenizer and `synced_gpus`
are gone, the cache is sized, and with a paged cache it is not called at all. A recipe given by name
gets the whole call first. transformers loads recipes only from files, so we extend its loader.
"""

from collections.abc import Callable
from functools import cache, wraps
from typing import Any


class _Recipe(str):
    run: Callable[..., Any]


def as_recipe(function: Callable[..., Any]) -> str:
    """A `custom_generate` that runs `function(model=model, **arguments_of_generate)`."""
    _extend_loader()
    # No repository can have this name, so a copy that is a plain string fails to load.
    recipe = _Recipe("<sampling_graph>")
    recipe.run = function
    return recipe


@cache
def _extend_loader() -> None:
    from transformers import GenerationMixin

    load = GenerationMixin.load_custom_generate

    @wraps(load)
    def load_or_take(model: Any, *args: Any, **kwargs: Any) -> Any:
        if args and isinstance(args[0], _Recipe):
            return args[0].run
        return load(model, *args, **kwargs)

    # A model with a loop of its own, such as Dia, passes the recipe here and then ignores it.
    extract = GenerationMixin._extract_generation_mode_kwargs

    @wraps(extract)
    def extract_or_refuse(model: Any, custom_generate: Any, *args: Any, **kwargs: Any) -> Any:
        if isinstance(custom_generate, _Recipe):
            raise ValueError(
                f"custom_generate is not supported by {type(model).__name__}, whose generate has "
                "a loop of its own. Pass logits_processor(stages) in place of sampling(params)."
            )
        return extract(model, custom_generate, *args, **kwargs)

    # A model such as Whisper fills in transformers' defaults before we get its call.
    prepare = GenerationMixin._prepare_generation_config

    @wraps(prepare)
    def prepare_with_no_top_k(model: Any, /, generation_config: Any, **kwargs: Any) -> Any:
        config, rest = prepare(model, generation_config, **kwargs)
        if isinstance(kwargs.get("custom_generate"), _Recipe) and "top_k" not in kwargs:
            configs = generation_config, model.generation_config
            if all(getattr(each, "top_k", None) is None for each in configs):
                config.top_k = None
        return config, rest

    GenerationMixin._prepare_generation_config = prepare_with_no_top_k
    GenerationMixin.load_custom_generate = load_or_take
    GenerationMixin._extract_generation_mode_kwargs = extract_or_refuse
