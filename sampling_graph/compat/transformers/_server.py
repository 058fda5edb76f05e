"""transformers' own server, whose handlers read a request's sampling settings as ours."""

import json
import warnings
from collections.abc import Mapping
from typing import Any
from weakref import WeakKeyDictionary

from fastapi import HTTPException
from fastapi.responses import JSONResponse
from transformers.cli.serve import Serve
from transformers.cli.serving import chat_completion, completion, response, utils

from sampling_graph import SamplingParams
from sampling_graph.compat.transformers._batch_draw import NO_TOKEN
from sampling_graph.compat.transformers._batching import Requests
from sampling_graph.compat.transformers._engine import Loader, options
from sampling_graph.compat.transformers._logprobs import Listener
from sampling_graph.compat.transformers._settings import (
    GREEDY,
    PENALTIES_OFF,
    WARPERS,
    check_prompt,
    merged,
)

# The sampling settings in OpenAI's schemas. transformers' handlers never see these.
_TAKEN = {"temperature", "top_p", "seed", "frequency_penalty", "presence_penalty", "logit_bias"}
_TAKEN |= {"logprobs", "top_logprobs", "n", "echo"}
_LENGTHS = {"max_tokens", "max_completion_tokens", "max_output_tokens"}
_NOT_SAMPLING = {"max_tokens", "min_tokens", "stop_token_ids", "ignore_eos", "logprobs", "n"}
_NOT_SAMPLING |= {"watermark"}
_UNSUPPORTED = "n", "guidance_scale", "prompt_logprobs"
# For each engine, what refuses a request that its `Sampler` would refuse.
_CHECKS: WeakKeyDictionary[Any, Requests] = WeakKeyDictionary()


class Server(Serve):
    """Run `transformers serve`, with our Sampler behind it. The arguments are its own."""

    def run(self, *args: Any) -> None:
        """Each API server's process starts here, and then looks up these classes."""
        chat_completion.ChatCompletionHandler, completion.CompletionHandler = _Chat, _Completion
        response.ResponseHandler = _Response
        self._prepare()
        super().run(*args)

    def run_api_servers(self, count: int) -> None:
        self._prepare()
        super().run_api_servers(count)

    def _prepare(self) -> None:
        try:
            options()
        except ValueError as error:
            raise SystemExit(error) from None
        self.loader.__class__ = Loader


class _Handler(utils.BaseHandler):
    async def handle_request(self, body: dict[str, Any], request_id: str) -> Any:
        """OpenAI's client shows an error's `message`, and transformers gives only a `detail`."""
        try:
            return await self._handle(body, request_id)
        except ValueError as error:
            status, message = 400, str(error)
        except RuntimeError as error:
            # Continuous batching wraps a request's own error in this.
            if NO_TOKEN not in str(error):
                raise
            status, message = 400, NO_TOKEN
        except HTTPException as error:
            status, message = error.status_code, error.detail
        problem = {"message": message, "type": "invalid_request_error"}
        return JSONResponse({"error": problem, "detail": message}, status)

    async def _handle(self, body: dict[str, Any], request_id: str) -> Any:
        """The settings are checked first, since a stream that has begun cannot get a 400."""
        known = {*self._valid_params_class.__mutable_keys__, *SamplingParams.engine_keys}
        ours = {key: x for key, x in body.items() if key in _TAKEN | _LENGTHS or key not in known}
        theirs = {key: value for key, value in body.items() if key not in ours}
        super()._validate_request(theirs)
        engine = self.model_manager.get_engine(body.get("model"))
        config = _parsed(theirs.get("generation_config"))
        params = await self.run_in_thread(self._params, engine, ours, config)
        return await super().handle_request(theirs | {"params": params}, request_id)

    def _validate_request(self, body: dict[str, Any]) -> None:
        """`_handle` has done that."""

    def _check_prompt_length(self, engine: Any, inputs: Any) -> None:
        check_prompt(utils.prompt_length(inputs))
        super()._check_prompt_length(engine, inputs)

    def _params(self, engine: Any, body: dict[str, Any], config: dict[str, Any]) -> SamplingParams:
        """`body` over the request's `generation_config`, over the model's."""
        length = body.pop("max_output_tokens", None)
        if all(body.get(name) is None for name in _LENGTHS):
            body["max_tokens"] = config.get("max_new_tokens") if length is None else length
        if body.get("seed") is None:
            body["seed"] = config.get("seed")
        tokenizer = getattr(engine.processor, "tokenizer", engine.processor)
        try:
            own = SamplingParams.from_openai(body, tokenizer=tokenizer)
            _check_served(own, body)
            # With no sampling setting, a model whose config does not sample stays greedy.
            samples = own.model_fields_set - _NOT_SAMPLING
            chosen = vars(engine.generation_config) | config
            params = merged(own if samples else None, chosen.get, penalties=True)
        except TypeError as error:
            raise ValueError(error) from None
        update: dict[str, Any] = {"max_tokens": own.max_tokens, "logprobs": own.logprobs}
        # Once these are set, the model's process does not take them from its config again.
        update |= {name: getattr(params, name) for name in WARPERS}
        if config.get("do_sample") is False:
            update |= GREEDY
        params = params.model_copy(update=update)
        if engine not in _CHECKS:
            configs = engine.model_config, engine.generation_config
            _CHECKS[engine] = Requests(*configs, None, options())
        _CHECKS[engine].check(params)
        if params.is_greedy and params.watermark and options()["watermark"]:
            warnings.warn("A greedy request cannot be watermarked. Set temperature.", stacklevel=1)
        return params

    def _build_generation_kwargs(self, body: dict[str, Any], model_config: Any) -> dict[str, Any]:
        kwargs, params = super()._build_generation_kwargs(body, model_config), body["params"]
        for name in (*WARPERS, *PENALTIES_OFF, "do_sample", "seed"):
            kwargs.pop(name, None)
        kwargs["max_new_tokens"] = params.max_tokens or kwargs["max_new_tokens"]
        return kwargs | {"params": params}


class _WithLogprobs(_Handler):
    is_chat: bool

    def _streaming(
        self, request_id: str, engine: Any, inputs: Any, generation_kwargs: Any, *args: Any
    ) -> Any:
        if generation_kwargs["params"].logprobs is None:
            return super()._streaming(request_id, engine, inputs, generation_kwargs, *args)
        listener = Listener(engine, self.is_chat)
        answer = super()._streaming(request_id, listener, inputs, generation_kwargs, *args)
        answer.body_iterator = listener.stream(answer.body_iterator)
        return answer

    async def _non_streaming(
        self,
        request_id: str,
        engine: Any,
        inputs: Any,
        generation_kwargs: Any,
        *args: Any,
        **kw: Any,
    ) -> Any:
        listener = Listener(engine, self.is_chat)
        answer = await super()._non_streaming(
            request_id, listener, inputs, generation_kwargs, *args, **kw
        )
        if generation_kwargs["params"].logprobs is None:
            return answer
        return JSONResponse(listener.completed(json.loads(answer.body)))


class _Chat(_WithLogprobs, chat_completion.ChatCompletionHandler):
    is_chat = True


class _Completion(_WithLogprobs, completion.CompletionHandler):
    is_chat = False


class _Response(_Handler, response.ResponseHandler):
    def _params(self, engine: Any, body: dict[str, Any], config: dict[str, Any]) -> SamplingParams:
        for name in filter(body.get, ("logprobs", "top_logprobs")):
            raise ValueError(f"{name} is not supported by /v1/responses. Use /v1/chat/completions.")
        return super()._params(engine, body, config)


def _parsed(generation_config: Any) -> dict[str, Any]:
    try:
        config = {} if generation_config is None else json.loads(generation_config)
    except (TypeError, ValueError):
        config = None
    if not isinstance(config, dict):
        shown = f"{generation_config!r:.80}"
        raise ValueError(f"generation_config must be the text of a JSON object, but got {shown}.")
    return config


def _check_served(params: SamplingParams, body: Mapping[str, Any]) -> None:
    if body.get("echo"):
        raise ValueError("echo is not supported by this server: leave it unset.")
    for name in params.model_dump(exclude_defaults=True).keys() & _UNSUPPORTED:
        raise ValueError(
            f"{name} is not supported by this server, but got {getattr(params, name)}."
        )
    if params.max_tokens == 0:
        raise ValueError("max_tokens must be at least 1, but got 0.")
