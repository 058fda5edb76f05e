"""The one path from logits to a result: the stages, the draw, and the report."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import torch
from torch import Tensor

from sampling_graph.arguments import check_count, check_integer, check_logits, per_row
from sampling_graph.backends import hold
from sampling_graph.core.candidates import Candidates
from sampling_graph.head.logits import HeadLogits
from sampling_graph.kept import check_max_kept, report_kept
from sampling_graph.logprobs import Logprobs, LogprobsMode, check_mode, report_logprobs
from sampling_graph.numerics import noise
from sampling_graph.stages.base import (
    Applied,
    LogitsFunction,
    Stage,
    StatefulStage,
    as_input,
    may_drop_all,
    role_of,
)
from sampling_graph.stages.constraints import VocabLimit
from sampling_graph.stages.shaping import Guidance
from sampling_graph.transfer import is_host

# Picks each row's token and says whether the row is valid, both [batch, 1].
Choose = Callable[[Candidates], tuple[Tensor, Tensor]]


class SampleOutput(NamedTuple):
    """One token for each row.

    Attributes:
        token_ids: i64[batch]. 0 in an invalid row.
        valid: bool[batch]. False where the row held NaN or had no token left.
        logprobs: None unless asked for.
        kept: With `max_kept`, `KeptIds`. With only `return_kept`, i32[batch, ceil(vocab / 32)]:
            token `t` could have been drawn iff bit `t % 32` of word `t // 32` is set.
        state: The next state, f32[batch], of each stateful stage, in the order written.
    """

    token_ids: Tensor
    valid: Tensor
    logprobs: Logprobs | None
    kept: Any
    state: tuple[Tensor, ...]


class SampleWithEntropy(NamedTuple):
    """`SampleOutput`, and f32[batch]: the entropy of what each row drew from, in nats."""

    token_ids: Tensor
    valid: Tensor
    logprobs: Logprobs | None
    kept: Any
    state: tuple[Tensor, ...]
    entropy: Tensor


class Report(NamedTuple):
    """What to return beside the token, as in `sample_with`."""

    logprobs: int | None = None
    logprobs_mode: LogprobsMode = "raw_logprobs"
    return_kept: bool = False
    max_kept: int | None = None
    entropy: bool = False

    @property
    def has_raw_logprobs(self) -> bool:
        return self.logprobs is not None and self.logprobs_mode.startswith("raw")


def draw(final: Candidates) -> tuple[Tensor, Tensor]:
    return final.drawn()


def run(
    raw: Candidates,
    stages: Sequence[LogitsFunction],
    report: Report,
    choose: Choose = draw,
    *,
    inplace: bool = False,
) -> tuple[Any, Candidates]:
    """`SampleOutput` or `SampleWithEntropy`, and what the stages left."""
    check_mode(report.logprobs_mode)
    check_stages(stages)
    # Guidance's second tensor may be these same logits, which then must not be overwritten.
    inplace = inplace and not any(isinstance(stage, Guidance) for stage in stages)
    if len(stages) > 0 and isinstance(stages[0], VocabLimit):
        # What lies past the real vocabulary is no token, even to the raw logprobs.
        raw, stages, inplace = stages[0].apply(raw).result(), stages[1:], True
    backend = raw.backend.writable(inplace and not report.has_raw_logprobs)
    stages, last = split_at_draw(stages)
    final, stateful = run_stages(replace(raw, backend=backend), stages)
    token_ids, valid = choose(run_stages(final.read_only(), last)[0] if last else final)
    # Take the entropy first, since the report of processed logprobs may overwrite the logits.
    entropy = final.entropy().where(valid, 0)[:, 0] if report.entropy else None

    logprobs = None
    if report.logprobs is not None:
        check_count("logprobs", report.logprobs, high=raw.vocab)
        scored = raw if report.has_raw_logprobs else final
        logprobs = report_logprobs(scored, token_ids, valid, report.logprobs, report.logprobs_mode)
    kept = report_kept(final, valid, report.return_kept, report.max_kept)
    state = tuple([each.next_state(token_ids, valid) for each in stateful])
    fields = token_ids[:, 0], valid[:, 0], logprobs, kept, state
    return SampleOutput(*fields) if entropy is None else SampleWithEntropy(*fields, entropy), final


def sample(
    logits: Tensor, stages: Sequence[LogitsFunction], report: Report, inplace: bool, **noise: Any
) -> Any:
    return run(start(logits, **noise), stages, report, inplace=inplace)[0]


def run_stages(
    candidates: Candidates,
    stages: Sequence[LogitsFunction],
    watch: Callable[[Candidates, Candidates], None] | None = None,
) -> tuple[Candidates, list[Applied]]:
    """Apply `stages` in the order written. The stateful ones come back too.

    `watch` gets what each stage took and what it left.
    """
    check_stages(stages)
    stateful, spans, starts = [], linked_spans(stages), {}
    if spans and is_host(candidates.keys.device) and not torch.compiler.is_compiling():
        stages = [x if isinstance(x, Stage | type) or not callable(x) else _once(x) for x in stages]
    for index, stage in enumerate(stages):
        if watch is not None or index in spans or index in [x for x, _ in spans.values()]:
            candidates = starts[index] = candidates.read_only()
        given = candidates
        if index in spans:
            first, end = spans[index]
            given = _prepared(candidates, stage, starts[first], stages[first:end])
        if isinstance(stage, Stage) and not _is_function(stage):
            applied = stage.apply(given)
            stateful += [applied] if isinstance(stage, StatefulStage) else []
            candidates = applied.result()
        elif callable(stage) and not isinstance(stage, type):
            candidates = _run_function(given.whole(), stage, f"stages[{index}]")
        else:
            raise TypeError(
                f"stages[{index}] must be a stage such as TopK(50), or a function from logits to "
                f"logits, but got {stage!r}."
            )
        if watch is not None:
            watch(given, candidates.read_only())
    return candidates, stateful


def split_at_draw(stages: Sequence[Any]) -> tuple[Sequence[Any], Sequence[Any]]:
    """The stages that shape the distribution, and then the one that picks the token, if any."""
    end = len(stages) - (len(stages) > 0 and role_of(stages[-1]) == "draw")
    return stages[:end], stages[end:]


def linked_spans(stages: Sequence[object]) -> dict[int, tuple[int, int]]:
    """For each stage whose rule depends on others: the slice of `stages` that holds them all."""
    roles, spans = [role_of(stage) for stage in stages], {}
    constraints = [index for index, each in enumerate(stages) if may_drop_all(each)]
    for index, role in enumerate(roles):
        if role == "redraw":
            spans[index] = [*roles[:index], "filter"].index("filter"), index + 1
        elif role == "yielding" and len(constraints) > 0 and constraints[-1] > index:
            spans[index] = index, constraints[-1] + 1
    return spans


def _prepared(
    candidates: Candidates, stage: Any, start: Candidates, linked: Sequence[LogitsFunction]
) -> Candidates:
    """What `stage` takes. `linked` are the stages of its span, and `start` is what came before."""
    if role_of(stage) == "redraw":
        others = [each for each in linked if role_of(each) not in ("filter", "redraw")]
        return replace(candidates, unfiltered=run_stages(start, others)[0])
    return replace(candidates, later=lambda trial: run_stages(as_input(trial), linked[1:])[0])


def _once(function: LogitsFunction) -> LogitsFunction:
    """Remember the results of `function`, which may have a state.

    A stage that gives way tries the later stages first, and that must not count as a call.
    """
    seen: list[tuple[Tensor, Tensor]] = []

    def call(logits: Tensor) -> Tensor:
        for given, result in seen:
            if given.view(torch.int32).equal(logits.view(torch.int32)):
                return result
        seen.append((logits.clone(), function(logits)))
        return seen[-1][1]

    return call


def check(logits: Tensor, stages: object, report: Report) -> None:
    """Check a call's arguments. A recorded program would skip the checks inside the stages."""
    check_logits("logits", logits)
    check_stages(stages)
    check_mode(report.logprobs_mode)
    check_max_kept(report.max_kept)
    if report.logprobs is not None:
        check_count("logprobs", report.logprobs, high=logits.shape[1])


def check_stages(stages: object) -> None:
    if not isinstance(stages, list | tuple):
        raise TypeError(f"stages must be a list of stages, but got {type(stages).__name__}.")
    for stage in stages[:-1]:
        if role_of(stage) == "draw":
            raise ValueError(
                f"{type(stage).__name__} picks the token, so it must be the last of stages, but "
                f"{type(stages[-1]).__name__} follows it."
            )


def start(
    logits: Tensor, seed: int | Tensor | None = 0, position: int | Tensor | None = None
) -> Candidates:
    """Every token of `logits`, with the noise of `seed` and `position`."""
    logits = check_logits("logits", logits)
    return Candidates.seeded(hold(logits), *counters(logits, seed, position))


def counters(
    logits: Tensor, seed: int | Tensor | None, position: int | Tensor | None
) -> tuple[Tensor, Tensor]:
    """Each row's seed and position, i64[batch]."""
    given = noise_of(logits, seed, position)
    seeds, positions = (per_row(name, given[name], logits, torch.int64) for name in given)
    return seeds[:, 0], positions[:, 0]


def noise_of(
    logits: Tensor | HeadLogits, seed: int | Tensor | None, position: int | Tensor | None
) -> dict[str, int | Tensor]:
    """The `seed` and the `position` of a call, checked and with their defaults."""
    if seed is None:
        seed = noise.random_seeds(logits.shape[0], logits.device)
    else:
        check_integer("seed", seed)
    if position is not None:
        check_integer("position", position)
    return {"seed": seed, "position": 0 if position is None else position}


def is_distributed(logits: object) -> bool:
    # Importing DTensor for an `isinstance` would slow the start of every program that has none.
    return isinstance(logits, Tensor) and hasattr(logits, "placements")


def plain(value: Any) -> Any:
    """The whole of a DTensor or of a head's logits, or anything else as it is."""
    if isinstance(value, HeadLogits):
        return value.full()
    return value.full_tensor() if is_distributed(value) else value


def _is_function(stage: Stage) -> bool:
    """Whether its class gives the rule in `__call__`, and not in `narrow`."""
    return type(stage).narrow is Stage.narrow and type(stage).__call__ is not Stage.__call__


def _run_function(candidates: Candidates, function: LogitsFunction, name: str) -> Candidates:
    given = candidates.processed()
    logits = check_logits(f"The result of {name}", function(given))
    if logits.shape != given.shape:
        raise ValueError(
            f"{name} must keep the shape of the logits, {list(given.shape)}, "
            f"but returned {list(logits.shape)}."
        )
    # A dropped token stays dropped, whatever the function's arithmetic made of `-inf`.
    return Candidates.of(hold(logits.masked_fill(~candidates.kept(), -torch.inf)), candidates.keys)
