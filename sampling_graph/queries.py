"""What an engine needs beyond a token: its own statistics, and seeds for draws that share one."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

import torch
from torch import Tensor

from sampling_graph import pipeline
from sampling_graph.arguments import check_integer, check_logits, on_device_of, per_row
from sampling_graph.backends import hold
from sampling_graph.backends.protocol import Backend
from sampling_graph.backends.window import ProbabilityWindow
from sampling_graph.core.candidates import Candidates
from sampling_graph.kernels.cpp.library import Fault
from sampling_graph.kernels.described import blank
from sampling_graph.numerics import noise
from sampling_graph.numerics.token_sets import resized
from sampling_graph.program import calls, recording
from sampling_graph.program.tape import Unrecordable
from sampling_graph.stages.base import LogitsFunction


def query(
    question: Callable[..., Any],
    logits: Tensor,
    stages: Sequence[LogitsFunction],
    *operands: Any,
    seed: int | Tensor | None = 0,
    position: int | Tensor | None = None,
    rows: Tensor | None = None,
    from_probs: bool = False,
) -> Any:
    """`question(after, *operands)`, in one program with the stages.

    `after[i]` holds the `Candidates` that the first `i` stages leave, so `after[-1].draw()` is the
    token of `sample_with`.

    Args:
        question: Follows the rules of `Stage.narrow`, and returns tensors of [batch] or [batch, n],
            alone or in a tuple. It is recorded once, so define it once and not in each call.
        logits: float32, bfloat16 or float16 [batch, vocab].
        stages: As in `sample_with`.
        operands: Tensors of [batch] or [batch, n], or Python constants. Each new constant or
            `n` is recorded anew.
        seed: As in `sample_with`, but 0 by default.
        position: As in `sample_with`.
        rows: int[batch]. The batch is then `logits[rows]`, which the kernel does not copy. An index
            out of range gives an invalid row.
        from_probs: `logits` holds probabilities, which need not sum to 1. The stages may only cut.
    """
    logits = check_logits("probs" if from_probs else "logits", logits)
    if pipeline.is_distributed(logits):
        raise TypeError("logits must be whole, but is a DTensor. Pass logits.full_tensor().")
    if not callable(question):
        raise TypeError(f"question must be a function, but got {type(question).__name__}.")
    pipeline.check_stages(stages)
    picked = None if rows is None else _within(rows, logits)
    counters: dict[str, Any] = pipeline.noise_of(logits if rows is None else rows, seed, position)
    is_stray = None if rows is None or picked is None else rows != picked
    given = stages, operands, bool(from_probs), is_stray
    if calls.serves(logits):
        widths = tuple([x.shape[1] if _is_table(x) else None for x in operands])
        try:
            function = _recordable(question, widths)
            return calls.run_in_kernel(function, logits, given, counters, picked)
        except (Unrecordable, Fault) as error:
            recording.log_once(f"A query of {getattr(question, '__name__', question)}", str(error))
    backend = hold(logits) if picked is None else hold(logits).take(picked)
    return _answer(question, backend, *given, **counters)


def derive_seeds(seed: int | Tensor, index: Tensor) -> Tensor:
    """i64[n]: a seed for each `index`, int[n], whose noise is independent of that of `seed`.

    `seed` is an int, or has a value for each index.
    """
    if not isinstance(index, Tensor) or index.ndim != 1:
        found = list(index.shape) if isinstance(index, Tensor) else type(index).__name__
        raise TypeError(f"index must be a tensor with one axis, but got {found}.")
    check_integer("index", index)
    check_integer("seed", seed)
    unread = blank(torch.float32, index.shape[0], 1, device=index.device)
    return calls.run(_derived, unread, seed=seed, index=index)


def _derived(unread: Tensor, seed: int | Tensor, index: Tensor) -> Tensor:
    seeds = per_row("seed", seed, unread, torch.int64)[:, 0]
    return noise.row_keys(seeds, index.long())


def _within(rows: object, logits: Tensor) -> Tensor:
    """i64[batch]: `rows`, with the nearest row for an index out of range."""
    if not isinstance(rows, Tensor) or rows.ndim != 1:
        found = list(rows.shape) if isinstance(rows, Tensor) else type(rows).__name__
        raise TypeError(f"rows must be a tensor with one axis, but got {found}.")
    check_integer("rows", rows)
    if logits.shape[0] == 0 and rows.shape[0] > 0:
        raise ValueError(f"rows must be empty like the logits, but has {rows.shape[0]} indices.")
    return on_device_of("rows", rows, logits).long().clamp(0, logits.shape[0] - 1)


def _is_table(operand: object) -> bool:
    return isinstance(operand, Tensor) and operand.ndim == 2


@lru_cache(maxsize=1024)
def _recordable(question: Callable[..., Any], widths: tuple[int | None, ...]) -> Callable[..., Any]:
    """A recording is looked up by its function, so equal arguments must give the same one."""

    def answer(logits: Tensor, stages: Any, operands: Any, *rest: Any, **counters: Any) -> Any:
        # The results are allocated before the program runs, so their widths must be constants.
        sized = [
            x if n is None else resized(x, n, 0) for x, n in zip(operands, widths, strict=True)
        ]
        return _answer(question, hold(logits), stages, sized, *rest, **counters)

    return answer


def _answer(
    question: Callable[..., Any],
    backend: Backend,
    stages: Sequence[LogitsFunction],
    operands: Sequence[Any],
    from_probs: bool,
    is_stray: Tensor | None,
    seed: int | Tensor,
    position: int | Tensor,
) -> Any:
    whole = Candidates.seeded(backend, *pipeline.counters(backend.top, seed, position))
    if from_probs:
        whole = replace(whole, window=ProbabilityWindow.open(backend.top))
    if is_stray is not None:
        whole = whole.reject(is_stray[:, None])
    after = [whole.read_only()]
    pipeline.run_stages(whole, stages, lambda _, left: after.append(left))
    return question(after, *operands)
