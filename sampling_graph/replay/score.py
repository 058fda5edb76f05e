"""`score`: differentiable logprobs from logits."""

import torch
from torch import Tensor

from sampling_graph.kept import KeptIds
from sampling_graph.replay.softmax import Softmax
from sampling_graph.replay.targets import Scores, Targets, check_floats, widened


def score(
    logits: Tensor,
    token_ids: Tensor,
    temperature: float | Tensor = 1.0,
    *,
    kept: KeptIds | Tensor | None = None,
    entropy: bool = False,
) -> Scores:
    """The logprob of each token under `softmax(logits / temperature)` over its kept set.

    Args:
        logits: float[..., vocab].
        token_ids: Integers [...]. An id outside the vocabulary is padding.
        temperature: A number, or a tensor with the first axes of `token_ids`.
        kept: What the sampler returned as `kept`, or complete ids [..., n] padded with -1. An
            int32 tensor that has a column for every 32 tokens is read as a bitmask.
        entropy: Report that of the whole vocabulary too, as TRL and slime do.

    Padding and an empty kept set score 0 and have no gradient. A token outside its kept set scores
    `-inf`. A greedy row is not scaled. Bare ids are taken as complete, so pass the `KeptIds` and
    not its `ids`.

    A kept set replays the stages that only drop tokens. Apply the others to the logits first.
    Stages have no gradient, so add their effect as a constant, and 0 where a logit is `-inf`:

        shifts = penalties(logits.detach()) - logits.detach()
        scores = score(logits + shifts, out.token_ids, 0.8, kept=out.kept)

    The logprobs are then exact. So is the gradient if the shift does not depend on the logits, as
    with frequency and presence penalties, DRY and biases. Write a stage that scales the logits,
    such as the repetition penalty, in your own differentiable code.
    """
    check_floats("logits", logits, "..., vocab", least=1)
    targets = Targets.of(logits, logits.shape[-1], token_ids, temperature, kept)
    has_only_ids = targets.ids is not None and targets.bitmask is None
    if entropy or not has_only_ids:
        # Padding may hold anything, and a NaN there would reach the gradient.
        logits = widened(logits).where(targets.is_real, 0)
    whole = Softmax.of(logits, targets.scale, with_entropy=True) if entropy else None

    if targets.ids is not None and has_only_ids:
        logprobs = among_ids(widened(logits.gather(-1, targets.ids.clamp(min=0))), targets)
    else:
        masked = targets.masked(logits)
        softmax = whole if whole is not None and kept is None else Softmax.of(masked, targets.scale)
        logprobs = softmax.logprobs(masked.gather(-1, targets.token_ids))
    return targets.scores(logprobs, None if whole is None else whole.entropy())


def among_ids(logits: Tensor, targets: Targets) -> Tensor:
    """[..., 1]: the logprobs, given the logits of `targets.ids`."""
    assert targets.ids is not None
    logits = logits.masked_fill(targets.ids < 0, -torch.inf)
    own = logits.masked_fill(targets.ids != targets.token_ids, -torch.inf)
    return Softmax.of(logits, targets.scale).logprobs(own.amax(dim=-1, keepdim=True))
