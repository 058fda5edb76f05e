"""The body of a request to OpenAI's, vLLM's or llama.cpp's server."""

from collections.abc import Collection, Mapping
from typing import Any

from sampling_graph.requests.foreign import llama_cpp, thinking
from sampling_graph.requests.foreign.translation import RELATIVES, SYNONYMS, Translation
from sampling_graph.requests.foreign.values import shown

# These are the engine's business. It turns those that describe a grammar into the bitmask.
ENGINE_KEYS = frozenset(
    """
    add_generation_prompt add_special_tokens audio backend_sampling best_of cache_prompt cache_salt
    chat_template chat_template_kwargs continue_final_message detokenize documents early_stopping
    ec_transfer_params echo function_call functions grammar grammar_lazy grammar_triggers id_slot
    include_reasoning include_stop_str_in_output json_schema kv_transfer_params length_penalty lora
    media_io_kwargs messages metadata mm_payload mm_processor_kwargs modalities model moderation
    n_cache_reuse n_discard n_indent n_keep parallel_tool_calls parse_tool_calls prediction
    preserved_tokens priority prompt prompt_cache_key prompt_cache_options prompt_cache_retention
    prompt_embeds reasoning_effort reasoning_format repetition_detection request_id response_fields
    response_format return_mm_kwargs return_progress return_prompt_text return_token_ids
    return_token_offsets return_tokens return_tokens_as_token_ids routed_experts_prompt_start
    safety_identifier service_tier session_id skip_special_tokens spaces_between_special_tokens
    stop store stream stream_interval stream_options structured_outputs suffix t_max_predict_ms
    timings_per_token tool_choice tools truncate_prompt_tokens truncation_side user verbosity
    web_search_options
    """.split()  # noqa: SIM905
)

_UNSUPPORTED = {
    "use_beam_search": "Beam search is the engine's job, for which it can ask for logprobs.",
    "logprob_token_ids": "Score those tokens with prompt_logprobs, or pass logprobs=-1.",
    "post_sampling_probs": "Make the Sampler with logprobs_mode='processed_logprobs'.",
}


def translate(
    body: Mapping[str, Any], fields: Collection[str], tokenizer: Any, strict: bool
) -> Translation:
    """The result's `left` holds the keys that neither we nor any known engine reads."""
    extra = body.get("vllm_xargs") or {}
    if not isinstance(extra, Mapping):
        raise ValueError(f"vllm_xargs must be an object, but got {shown(extra)}.")
    # The other extra arguments are for vLLM's plug-ins.
    ours = extra.keys() & {*fields, *SYNONYMS, *RELATIVES, *thinking.KEYS}
    work = Translation({**body, **{key: extra[key] for key in ours}}, tokenizer)
    for key, advice in _UNSUPPORTED.items():
        if value := work.left.pop(key, None):
            raise ValueError(f"{key} must be left unset, but is {shown(value)}. {advice}")
    has_llama_mirostat = "mirostat" in work.left
    work.take_same(fields)
    _logprobs(work)
    llama_cpp.translate(work)
    if has_llama_mirostat:
        llama_cpp.leave_only_mirostat(work)
    work.take_bad_words()
    work.take_breakers()
    thinking.translate(work)
    for key in work.left.keys() & {"bad_words", "dry_sequence_breakers", "logit_bias"}:
        raise ValueError(
            f"{key} must come with a tokenizer if it holds text, but holds "
            f"{shown(work.left[key])}. Pass tokenizer= to from_openai."
        )
    for key in sorted(work.left.keys() & thinking.KEYS):
        problem = (
            f"{key} must come with a tokenizer, but is {shown(work.left[key])} with none. Pass "
            "tokenizer= to from_openai."
        )
        if strict:
            raise ValueError(problem)
        work.notes.append(f"{problem} It was passed over.")
    passed = ENGINE_KEYS | {"vllm_xargs"}
    unknown = {f"{key}": value for key, value in work.left.items() if key not in passed}
    work.left = {key: value for key, value in unknown.items() if not key.startswith("speculative.")}
    return work


def _logprobs(work: Translation) -> None:
    """Chat has a flag and `top_logprobs`, where completions have a count."""
    settings, count = work.settings, work.number("top_logprobs", 0)
    if count < -1 or count % 1 != 0:
        raise ValueError(f"top_logprobs must be a whole number or -1, but got {count!r}.")
    if count and settings.get("logprobs") is not True:
        raise ValueError(f"top_logprobs is {count}, so logprobs must be true.")
    if isinstance(settings.get("logprobs"), bool):
        settings["logprobs"] = count if settings["logprobs"] else None
    if work.flag("echo"):
        settings.setdefault("prompt_logprobs", settings.get("logprobs"))
