"""`score_hidden`: differentiable logprobs from hidden states, without storing the logits."""

from collections.abc import Iterator
from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor
from torch.utils.checkpoint import checkpoint

from sampling_graph.arguments import on_device_of
from sampling_graph.head.meaning import Parts, check_head
from sampling_graph.kept import KeptIds
from sampling_graph.replay.rounding import narrowed, rounded
from sampling_graph.replay.score import among_ids
from sampling_graph.replay.softmax import Softmax
from sampling_graph.replay.targets import Scores, Targets, check_floats, widened

# About this many floats are worked on at a time.
_LISTED_AT_ONCE = 2**20
_LOGITS_AT_ONCE = 2**22


def score_hidden(
    hidden: Tensor,
    weight: Tensor,
    token_ids: Tensor,
    temperature: float | Tensor = 1.0,
    *,
    kept: KeptIds | Tensor | None = None,
    entropy: bool = False,
    bias: Tensor | None = None,
    scale: float = 1.0,
    softcap: float | None = None,
) -> Scores:
    """`score(F.linear(hidden, weight, bias), ...)`, with no [tokens, vocab] tensor.

    `hidden` is float[..., width], and `weight` is float[vocab, width]. With kept ids and no
    `entropy`, only the kept rows of `weight` are read. Otherwise the vocabulary is taken in
    chunks, whose logits the backward pass works out again.

    The logits are multiplied by `scale`, and then become `softcap * tanh(logits / softcap)`,
    before the temperature. Each step is rounded as the head would, in the dtype of `weight` or of
    autocast. Without these arguments, the logprobs of the following models would be wrong:

        Gemma 2, or a later one with a cap   softcap=config.final_logit_softcapping
        RecurrentGemma                       softcap=config.logits_soft_cap
        Cohere                               scale=config.logit_scale
        Granite                              scale=1 / config.logits_scaling
        HyperCLOVAX                          scale=config.logits_scaling
        Falcon-H1                            scale=config.lm_head_multiplier

    For any other kind of head, such as one with a LoRA, use `score` on the model's logits. A
    DTensor is refused, so under FSDP2 pass `weight.full_tensor()`. It always runs eagerly.
    """
    head = Parts(weight, bias, scale, softcap)
    _check(hidden, head)
    shaped = Targets.of(hidden, len(weight), token_ids, temperature, kept)
    targets = Targets(*[x if x is None else x.reshape(-1, x.shape[-1]) for x in shaped])  # type: ignore[arg-type]
    # Convert to float32 once, here, so that the chunks' gradients are summed in float32.
    hidden = widened(hidden.reshape(-1, hidden.shape[-1])).where(targets.is_real, 0)

    if targets.ids is None:
        logprobs, entropies = _in_chunks(hidden, head, targets, entropy)
    else:
        logprobs, entropies = _among_ids(hidden, head, targets), None
        if entropy:
            entropies = _in_chunks(hidden, head, targets._replace(bitmask=None), True)[1]
    shape = shaped.token_ids.shape
    return shaped.scores(logprobs.view(shape), None if entropies is None else entropies.view(shape))


def _among_ids(hidden: Tensor, head: Parts, targets: Targets) -> Tensor:
    """Logprobs, [tokens, 1], from the kept ids. A row that overflows uses its bitmask instead."""
    assert targets.ids is not None
    rows, places = (targets.ids >= 0).nonzero().unbind(dim=1)
    ids, weight, bias = targets.ids[rows, places], head.weight, head.bias
    # The rollout sampled from logits that the head had rounded, so round in the same places.
    dtype = F.linear(weight.detach()[:1], weight.detach()[:1]).dtype  # Autocast may choose it.
    logits = _ListedLogits.apply(rounded(hidden, dtype), weight, rows, ids, dtype)
    logits = logits if bias is None else logits + rounded(bias[ids], dtype)
    logits = rounded(logits, dtype, head.scale, head.softcap)
    logprobs = among_ids(
        logits.new_zeros(targets.ids.shape).index_put((rows, places), logits), targets
    )
    if targets.bitmask is None or targets.overflows is None or not targets.overflows.any():
        return logprobs
    rows = targets.overflows[:, 0].nonzero()[:, 0]
    long = Targets(*[x if x is None else x[rows] for x in targets])  # type: ignore[arg-type]
    return logprobs.index_put((rows,), _in_chunks(hidden[rows], head, long, False)[0])


class _ListedLogits(torch.autograd.Function):
    """`(hidden[rows] * weight[ids]).sum(-1)`, without saving the two gathered factors."""

    @staticmethod
    def forward(
        context: Any, hidden: Tensor, weight: Tensor, rows: Tensor, ids: Tensor, dtype: torch.dtype
    ) -> Tensor:
        context.save_for_backward(hidden, weight, rows, ids)
        pairs = _pieces(weight.shape[1], rows, ids)
        sums = [(hidden[row] * narrowed(weight[id_], dtype)).sum(dim=-1) for row, id_ in pairs]
        return torch.cat(sums)

    @staticmethod
    @torch.autograd.function.once_differentiable
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor | None, ...]:
        hidden, weight, rows, ids = context.saved_tensors
        to_hidden = to_weight = None
        if context.needs_input_grad[0]:
            to_hidden = _weighted_sums(weight, ids, gradient, rows, len(hidden))
        if context.needs_input_grad[1]:
            # A common token gets gradients from many rows, so sum them before rounding to half.
            distinct, places = ids.unique(return_inverse=True)
            sums = _weighted_sums(hidden, rows, gradient, places, len(distinct))
            to_weight = torch.zeros_like(weight).index_copy_(0, distinct, sums.to(weight.dtype))
        return to_hidden, to_weight, None, None, None


def _weighted_sums(
    table: Tensor, sources: Tensor, factors: Tensor, places: Tensor, count: int
) -> Tensor:
    """[count, width]: `factors[i] * table[sources[i]]`, added up at `places[i]`."""
    sums = factors.new_zeros(count, table.shape[1])
    for source, factor, place in _pieces(table.shape[1], sources, factors, places):
        sums.index_add_(0, place, table[source] * factor[:, None])
    return sums


def _pieces(width: int, *vectors: Tensor) -> Iterator[tuple[Tensor, ...]]:
    return zip(*[each.split(max(_LISTED_AT_ONCE // width, 1)) for each in vectors], strict=True)


def _in_chunks(
    hidden: Tensor, head: Parts, targets: Targets, entropy: bool
) -> tuple[Tensor, Tensor | None]:
    """The logprobs within the bitmask if there is one, and the entropy. Both are [tokens, 1]."""

    def summarise(hidden: Tensor, weight: Tensor, bias: Tensor | None, first: int) -> Any:
        bias = None if bias is None else bias.to(weight.dtype)
        logits = F.linear(hidden.to(weight.dtype), weight, bias)
        logits = rounded(logits, logits.dtype, head.scale, head.softcap)
        masked, columns = targets.masked(logits, first), targets.token_ids - first
        own = masked.gather(1, columns.clamp(0, len(weight) - 1))
        whole = Softmax.of(logits, targets.scale, with_entropy=True) if entropy else None
        is_same = whole is not None and targets.bitmask is None
        return own, whole if is_same else Softmax.of(masked, targets.scale), whole

    weight, bias = head.weight, head.bias
    size = min(max(_LOGITS_AT_ONCE // max(len(hidden), 1), 1024), (len(weight) + 15) // 16)
    weights = weight.split(size)
    biases = [None] * len(weights) if bias is None else bias.split(size)
    chunks = [
        checkpoint(summarise, hidden, *chunk, index * size, use_reentrant=False)
        for index, chunk in enumerate(zip(weights, biases, strict=True))
    ]
    own, kept, whole = map(list, zip(*chunks, strict=True))
    logprobs = Softmax.joined(kept).logprobs(torch.cat(own, 1).gather(1, targets.token_ids // size))
    return logprobs, Softmax.joined(whole).entropy() if entropy else None


def _check(hidden: Tensor, head: Parts) -> None:
    check_floats("hidden", hidden, "..., width", least=1)
    check_head(*head)
    if on_device_of("weight", head.weight, hidden).shape[1] != hidden.shape[-1]:
        raise ValueError(
            f"weight must have shape [vocab, {hidden.shape[-1]}], as in nn.Linear, for this "
            f"hidden, but got {list(head.weight.shape)}."
        )
