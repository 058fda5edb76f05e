"""The functions of `flashinfer.sampling`, on any device.

Ids are i32[batch]. With `indices`, int32 or int64 [n], output `i` is an independent draw from row
`indices[i]`, and ids are [n] in that dtype. A row with NaN or with no token gives id 0, or -1 under
`batch_invariant`, and False in `valid`. Results are always reproducible, so the flags that ask for
that change nothing. A result is written into its `out` buffer, if there is one, and returned.
"""

from sampling_graph.compat.flashinfer._draws import get_seed_and_offset
from sampling_graph.compat.flashinfer._from_logits import (
    sampling_from_logits,
    softcap_sampling_from_logits,
    top_k_top_p_sampling_from_logits,
)
from sampling_graph.compat.flashinfer._from_probs import (
    min_p_sampling_from_probs,
    sampling_from_probs,
    top_k_sampling_from_probs,
    top_k_top_p_sampling_from_probs,
    top_p_sampling_from_probs,
)
from sampling_graph.compat.flashinfer._speculative import chain_speculative_sampling
from sampling_graph.compat.flashinfer._transforms import (
    log_probs,
    log_softmax,
    softmax,
    top_k_mask_logits,
    top_k_renorm_probs,
    top_p_renorm_probs,
)

__all__ = [
    "chain_speculative_sampling",
    "get_seed_and_offset",
    "log_probs",
    "log_softmax",
    "min_p_sampling_from_probs",
    "sampling_from_logits",
    "sampling_from_probs",
    "softcap_sampling_from_logits",
    "softmax",
    "top_k_mask_logits",
    "top_k_renorm_prob",
    "top_k_renorm_probs",
    "top_k_sampling_from_probs",
    "top_k_top_p_sampling_from_logits",
    "top_k_top_p_sampling_from_probs",
    "top_p_renorm_prob",
    "top_p_renorm_probs",
    "top_p_sampling_from_probs",
]

top_p_renorm_prob = top_p_renorm_probs
top_k_renorm_prob = top_k_renorm_probs
