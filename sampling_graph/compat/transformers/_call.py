"""Turns a call of `generate` into a plain one whose last logits processor draws the token."""

import copy
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from torch import Tensor

from sampling_graph import Head, SampleOutput, SamplingParams
from sampling_graph.compat.transformers._callers import Callers
from sampling_graph.compat.transformers._draw import Draw, Prompts
from sampling_graph.compat.transformers._headless import Headless
from sampling_graph.compat.transformers._settings import (
    GREEDY,
    PENALTIES_OFF,
    WARPERS,
    merged,
    token_list,
)

_UNSUPPORTED = (
    *("assistant_model", "prompt_lookup_num_tokens", "assistant_early_exit", "use_mtp"),
    *("penalty_alpha", "dola_layers", "constraints", "force_words_ids"),
)


class _Call:
    """The arguments of `generate`, in front of the generation configs."""

    def __init__(self, model: Any, arguments: dict[str, Any]) -> None:
        self.model, self.arguments = model, arguments
        self.config = arguments["generation_config"] = copy.copy(arguments["generation_config"])

    def __getitem__(self, name: str) -> Any:
        """None if nobody has chosen a value, whatever transformers' default is."""
        if name in self.arguments:
            return self.arguments[name]
        value = getattr(self.config, name, None)
        return getattr(self.model.generation_config, name, None) if value is None else value

    def __setitem__(self, name: str, value: Any) -> None:
        # transformers warns when it gets a config and settings beside it.
        if self.config is None or name in self.arguments:
            self.arguments[name] = value
        else:
            setattr(self.config, name, value)

    def ids(self, name: str) -> list[int]:
        return token_list(self[name])


@dataclass(frozen=True, eq=False, repr=False)
class Generate:
    """Runs in place of `GenerationMixin.generate`. The fields are those of `sampling`.

    Attributes:
        on_step: Takes each step's report as it is made, in place of the result.
    """

    params: SamplingParams | None
    seeds: Sequence[int] | None
    head: Head | None
    options: Mapping[str, Any]
    on_step: Callable[[SampleOutput], None] | None = None

    def __call__(self, /, model: Any, **arguments: Any) -> Any:
        from transformers import GenerationMixin

        call = _Call(model, arguments)
        _refuse_unsupported(call)
        settings = merged(self.params, call.__getitem__)
        if arguments.get("do_sample") is False:
            settings = settings.model_copy(update=GREEDY)
        reports = {
            "params.logprobs": settings.logprobs,
            "max_kept": self.options.get("max_kept"),
            "return_kept": self.options.get("return_kept") or None,
        }
        if arguments.get("cache_implementation") == "paged":
            return self._paged(settings, call, reports)
        callers = Callers(self, model)
        callers.check_whisper(self.params or SamplingParams(), reports)
        if self.on_step is None:
            _check_outputs(reports, call)
        headless = None if self.head is None else Headless(model, self.head)
        draw = Draw(
            settings,
            callers.seeds(settings, self.seeds),
            self.options,
            _prompts(call),
            reports_scores=bool(call["return_dict_in_generate"] and call["output_scores"]),
            normalises=bool(call["renormalize_logits"]),
            headless=headless,
            watermarking_config=call["watermarking_config"],
            on_step=self.on_step,
        )
        if headless is not None:
            model = headless.generating_for(draw)
        _hand_over(settings, call)
        call["logits_processor"] = [*(call["logits_processor"] or ()), draw]
        call["stopping_criteria"] = [draw.restore_scores, *_stopping_criteria(settings, call)]
        # A model's own `generate`, such as Whisper's, has already done its part.
        return draw.completed(GenerationMixin.generate(model, **call.arguments))

    def _paged(self, settings: SamplingParams, call: _Call, reports: Mapping[str, Any]) -> Any:
        """transformers passes the call on to `generate_batch`, and returns the tokens alone."""
        from transformers import GenerationMixin

        from sampling_graph.compat.transformers._batching import with_sampler

        processors = call["logits_processor"] or None
        for name, value in {**reports, "head": self.head, "logits_processor": processors}.items():
            if value is not None:
                raise ValueError(f"{name} is not supported with cache_implementation='paged'.")
        # Otherwise the prepared config would put its default, top_k=50, back in.
        chosen = {name: getattr(settings, name) for name in WARPERS}
        model = with_sampler(call.model, settings.model_copy(update=chosen), self.options)
        model.generate_batch = partial(model.generate_batch, seeds=self.seeds)
        return GenerationMixin.generate(model, **call.arguments)


def _refuse_unsupported(call: _Call) -> None:
    if (call["num_beams"] or 1) > 1:
        raise ValueError(f"num_beams must be 1 with sampling_graph, but got {call['num_beams']}.")
    if type(call.model)._sample.__module__.startswith("transformers.models."):
        raise ValueError(
            f"custom_generate is not supported by {type(call.model).__name__}, whose generate has "
            "a loop of its own."
        )
    for name in _UNSUPPORTED:
        if call[name]:
            raise ValueError(f"{name} is not supported with sampling_graph: leave it unset.")


def _check_outputs(reports: Mapping[str, Any], call: _Call) -> None:
    for name, value in reports.items():
        if value is not None and not call["return_dict_in_generate"]:
            raise ValueError(f"{name} is {value}, so return_dict_in_generate must be True.")
    if (logprobs := reports["params.logprobs"]) is not None and call["output_scores"]:
        raise ValueError(
            f"params.logprobs must be None with output_scores, but got {logprobs}. Add "
            "renormalize_logits=True, and the scores are the logprobs of every token."
        )


def _prompts(call: _Call) -> Prompts:
    is_encoder_decoder = call.model.config.is_encoder_decoder
    mask: Tensor | None = call["decoder_attention_mask" if is_encoder_decoder else "attention_mask"]
    eos, pad = call.ids("eos_token_id"), call.ids("pad_token_id")
    # With no mask, transformers takes for padding a pad token that cannot also end the text.
    padding = [] if is_encoder_decoder else [token for token in pad if token not in eos]
    return Prompts(call["num_return_sequences"] or 1, mask, padding, eos)


def _hand_over(settings: SamplingParams, call: _Call) -> None:
    """Leave transformers nothing to do that `settings` now does."""
    # It makes several sequences only when it samples. With one token left, that is an argmax too.
    has_several = (call["num_return_sequences"] or 1) > 1
    call["do_sample"] = has_several and bool(call["do_sample"] or not settings.is_greedy)
    for name in (*WARPERS, "watermarking_config"):
        call[name] = None
    for name in PENALTIES_OFF.keys() & settings.model_fields_set:
        call[name] = PENALTIES_OFF[name]
    if settings.max_tokens is not None:
        call["max_new_tokens"] = settings.max_tokens
    if settings.stop_token_ids and not call.ids("pad_token_id") + call.ids("eos_token_id"):
        call["pad_token_id"] = settings.stop_token_ids[0]


def _stopping_criteria(settings: SamplingParams, call: _Call) -> list[Any]:
    from transformers import EosTokenCriteria, MaxLengthCriteria

    # A criterion takes the place of transformers' own if it has exactly the same class.
    class StopTokens(EosTokenCriteria):
        pass

    criteria = list(call["stopping_criteria"] or ())
    if settings.max_tokens is not None:
        criteria = [each for each in criteria if not isinstance(each, MaxLengthCriteria)]
    if settings.ignore_eos:
        criteria = [each for each in criteria if not isinstance(each, EosTokenCriteria)]
        criteria += [EosTokenCriteria([])] if call.ids("eos_token_id") else []
    if settings.stop_token_ids:
        criteria.append(StopTokens(list(settings.stop_token_ids)))
    return criteria
