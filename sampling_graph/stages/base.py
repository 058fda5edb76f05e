"""What a stage is, and how a list of them runs."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import ClassVar, NamedTuple

import torch
from torch import Tensor

from sampling_graph.arguments import check_logits
from sampling_graph.primitives import noise
from sampling_graph.primitives.candidates import Candidates
from sampling_graph.stages.pytrees import register_dataclass

LogitsFunction = Callable[[Tensor], Tensor]


class Stage:
    """A step from logits to logits, with `-inf` for a dropped token.

    A stage is a frozen dataclass and a pytree of its parameters. Calling it gives its plain
    meaning. In a list, it runs through `narrow`, which need not write [batch, vocab] at all.
    """

    tosses_coin: ClassVar[bool] = False

    def narrow(self, candidates: Candidates) -> Candidates:
        """Apply the stage. A row at its off value must come back unchanged."""
        raise NotImplementedError

    def __call__(self, logits: Tensor) -> Tensor:
        """f32[batch, vocab]: `logits` after this stage alone, not renormalized."""
        logits = check_logits("logits", logits)
        keys = logits.new_zeros(logits.shape[0], dtype=torch.int64)
        if self.tosses_coin:
            keys = noise.random_seeds(logits.shape[0], logits.device)
        return self.narrow(Candidates.of(logits, keys)).processed()

    def __init_subclass__(cls) -> None:
        register_dataclass(cls)


class StatefulStage(Stage):
    """A stage that takes its state as a parameter, and learns the next one from the token."""

    def next_state(self, before: Candidates, after: Candidates, token_ids: Tensor) -> Tensor:
        """f32[batch, 1], given what `narrow` took and returned, and i64[batch, 1]."""
        raise NotImplementedError

    def state(self, logits: Tensor) -> Tensor:
        """f32[batch, 1]: the state as it was passed in."""
        raise NotImplementedError


class Pending(NamedTuple):
    """A stateful stage that waits for the token."""

    stage: StatefulStage
    before: Candidates
    after: Candidates

    def next_state(self, token_ids: Tensor, valid: Tensor) -> Tensor:
        """f32[batch]. A bad row keeps its state."""
        learnt = self.stage.next_state(self.before, self.after, token_ids)
        return torch.where(valid, learnt, self.stage.state(self.before.logits))[:, 0]


def check_stages(stages: object) -> None:
    if not isinstance(stages, list | tuple):
        raise TypeError(f"stages must be a list of stages, but got {type(stages).__name__}.")


def run_stages(
    candidates: Candidates, stages: Sequence[LogitsFunction]
) -> tuple[Candidates, list[Pending]]:
    """Apply `stages` in the order written."""
    check_stages(stages)
    pending = []
    for index, stage in enumerate(stages):
        if isinstance(stage, StatefulStage):
            before = replace(candidates, is_writable=False)
            candidates = replace(stage.narrow(before), is_writable=False)
            pending.append(Pending(stage, before, candidates))
        elif isinstance(stage, Stage):
            candidates = stage.narrow(candidates)
        elif callable(stage) and not isinstance(stage, type):
            candidates = _run_function(candidates, stage, f"stages[{index}]")
        else:
            raise TypeError(
                f"stages[{index}] must be a stage such as TopK(50), or a function from logits to "
                f"logits, but got {stage!r}."
            )
    return candidates, pending


def _run_function(candidates: Candidates, function: LogitsFunction, name: str) -> Candidates:
    logits = check_logits(f"The result of {name}", function(candidates.processed()))
    if logits.shape != candidates.logits.shape:
        raise ValueError(
            f"{name} must keep the shape of the logits, {list(candidates.logits.shape)}, "
            f"but returned {list(logits.shape)}."
        )
    # A dropped token stays dropped, whatever the function's arithmetic made of `-inf`.
    return Candidates.of(logits.masked_fill(~candidates.kept(), -torch.inf), candidates.keys)
