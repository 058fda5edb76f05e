"""What runs in the model's process of `transformers serve`."""

import os
from collections import deque
from collections.abc import Callable
from typing import Any

from transformers.cli.serving import model_manager, utils

from sampling_graph import SampleOutput, Watermark
from sampling_graph.compat.transformers._batching import with_sampler
from sampling_graph.compat.transformers._call import Generate
from sampling_graph.compat.transformers._recipe import as_recipe
from sampling_graph.compat.transformers._tokens import tokens_of

_KEY = "SAMPLING_GRAPH_WATERMARK_KEY"


def options() -> dict[str, Any]:
    """For the `Sampler`. The key comes from the environment, since `ps` shows a command line."""
    text = os.environ.get(_KEY)
    try:
        watermark = Watermark(None, int(text, 0)) if text else None
    except ValueError:
        raise ValueError(f"{_KEY} must be an integer of 64 bits.") from None
    return {"max_logprobs": 20, "watermark": watermark}  # 20 is OpenAI's limit.


class Loader(model_manager.ModelLoader):
    """The server sends this to each model's process, where it is the first thing to run."""

    def load_model_and_processor(self, *args: Any, **kwargs: Any) -> Any:
        model_manager.GenerateRunner, model_manager.CBGenerateRunner = _OneAtATime, _Batched
        return super().load_model_and_processor(*args, **kwargs)


class _Batched(utils.CBGenerateRunner):
    def _start_continuous_batching(self, model: Any, *args: Any) -> Any:
        return super()._start_continuous_batching(with_sampler(model, None, options()), *args)

    def _build_continuous_batching_kwargs(self, generation_kwargs: Any) -> dict[str, Any]:
        return {x: generation_kwargs[x] for x in ("max_new_tokens", "eos_token_id", "params")}


class _OneAtATime(utils.GenerateRunner):
    """`generate` returns bare ids, so the tokens that we drew are sent in their place."""

    def __init__(self, model: Any, processor: Any, send_results: Callable[..., None]) -> None:
        self._send = send_results
        # Those of the request that is running, until they are sent.
        self._drawn: dict[int, deque[int]] = {}
        super().__init__(model, processor, self._send_drawn)

    def generate(self, request_id: int, inputs: Any, generation_kwargs: Any, stream: bool) -> None:
        params = generation_kwargs.pop("params")

        def on_step(out: SampleOutput) -> None:
            token = tokens_of(out, [params.logprobs])[0]
            self._drawn.setdefault(request_id, deque()).append(token)

        recipe = as_recipe(Generate(params, None, None, options(), on_step))
        super().generate(
            request_id, inputs, generation_kwargs | {"custom_generate": recipe}, stream
        )

    def _send_drawn(self, ids: list[int], tokens: list[int], finished: list[Any]) -> None:
        tokens = [
            self._drawn[key].popleft() if self._drawn.get(key) else token
            for key, token in zip(ids, tokens, strict=True)
        ]
        results = []
        for key, result in finished:
            drawn = list(self._drawn.pop(key, ()))
            results.append(
                (key, drawn[: len(result)] if drawn and type(result) is list else result)
            )
        self._send(ids, tokens, results)
