"""The fields of vLLM's `SamplingMetadata`, for tests with and without vLLM."""

from types import SimpleNamespace

import torch


def metadata_fields(batch, **given):
    """A batch at temperature 1 with everything off, but for `given`."""
    return {
        "temperature": torch.ones(batch),
        "all_greedy": False,
        "all_random": False,
        "top_p": None,
        "top_k": None,
        "generators": {},
        "max_num_logprobs": None,
        "no_penalties": True,
        "prompt_token_ids": None,
        "frequency_penalties": torch.zeros(batch),
        "presence_penalties": torch.zeros(batch),
        "repetition_penalties": torch.ones(batch),
        "output_token_ids": [],
        "allowed_token_ids_mask": None,
        "bad_words_token_ids": {},
        "logitsprocs": SimpleNamespace(argmax_invariant=[], non_argmax_invariant=[]),
        "logprob_token_ids": None,
        "spec_token_ids": None,
        "thinking_budget_state_holder": None,
    } | given
