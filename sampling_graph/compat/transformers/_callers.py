"""Keeps seeds right where one call of a model or a pipeline calls `generate` several times.

transformers tells the inner call nothing about the outer one, so we read that from the stack.
"""

import inspect
import sys
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from types import FrameType
from typing import Any

from sampling_graph import SamplingParams
from sampling_graph.compat.transformers._settings import check_seeds, derived, is_seed

# These draw some of a model's tokens, in calls of their own that do not get `custom_generate`.
_SECOND_DECODERS = "depth_decoder", "code_predictor"
Seeds = Sequence[int | None] | None


class Callers:
    """The outer calls that led to this one. `recipe` is what they were given."""

    def __init__(self, recipe: object, model: Any) -> None:
        from transformers import GenerationMixin, PreTrainedModel

        self._recipe, self._model = recipe, model
        models = [
            frame
            for frame in _frames(PreTrainedModel, "generate")
            if frame.f_globals["__name__"] != GenerationMixin.__module__
        ]
        self._outer = models[-1] if models else None
        # Importing the pipelines takes seconds, and none can be running unless someone has.
        pipeline = getattr(sys.modules.get("transformers.pipelines.base"), "Pipeline", None)
        self._pipeline = list(_frames(pipeline, "_forward", "__call__")) if pipeline else []
        whisper = next(_frames(PreTrainedModel, "generate_with_fallback"), None)
        self._window: Mapping[str, Any] = {} if whisper is None else dict(whisper.f_locals)

    def seeds(self, params: SamplingParams, seeds: Seeds) -> Seeds:
        """The `seeds` of this call, from those of the outer one."""
        matters = any(map(is_seed, seeds or [params.seed])) and not params.is_greedy
        if self._pipeline and matters:
            self._check_pipeline(seeds)
        if self._window:
            return self._window_seeds(params, seeds)
        if matters:
            self._check_model()
        return seeds

    def check_whisper(self, params: SamplingParams, reports: Mapping[str, Any]) -> None:
        """`params` are the caller's own, and `reports` are the options that add to the result."""
        if not (window := self._window):
            return
        for name in [name for name, value in reports.items() if value is not None]:
            raise ValueError(
                f"{name} is not supported with Whisper, which builds its own result from many "
                "windows. Pass output_scores=True and return_segments=True for each one's scores."
            )
        judges = window["generation_config"].logprob_threshold is not None
        if judges or len(window["temperatures"]) > 1:
            for name in params.model_fields_set & {"temperature", "dynatemp_min", "dynatemp_max"}:
                raise ValueError(
                    f"params.{name} must be unset, since Whisper's fallback sets the temperature, "
                    f"but got {getattr(params, name)}."
                )
        room = self._model.config.max_target_positions - window["decoder_input_ids"].shape[1]
        if (params.max_tokens or 0) > room:
            raise ValueError(
                f"params.max_tokens must be at most the {room} tokens that Whisper has room for in "
                f"this window, but got {params.max_tokens}."
            )

    def _window_seeds(self, params: SamplingParams, seeds: Seeds) -> Seeds:
        """Each window and each attempt at it has noise of its own, whatever else is in the batch.

        Whisper drops a recording once it ends, and a window once an attempt is good enough. Every
        recording that is left is at the same window.
        """
        window, recordings = self._window, self._window["batch_size"]
        copies, attempt = len(window["seek"]) // recordings, window["fallback_idx"]
        assert self._outer is not None
        index = self._count(self._outer, int(attempt == 0)) - 1
        if seeds is None and (copies, index, attempt) == (1, 0, 0):
            return None
        seeds = [params.seed] * recordings if seeds is None else seeds
        check_seeds(seeds, recordings)
        found = []
        for place in window["fallback_index_map"]:
            recording, copy = divmod(window["batch_idx_map"][place], copies)
            seed = seeds[recording]
            found.append(
                None if seed is None or seed == -1 else derived(seed, copy, index, attempt)
            )
        # With a static cache, rows of padding keep the batch at its first size.
        return found + [0] * (len(window["decoder_input_ids"]) - len(found))

    def _check_model(self) -> None:
        name = type(self._model).__name__
        for decoder in filter(lambda each: hasattr(self._model, each), _SECOND_DECODERS):
            raise ValueError(
                f"A seed is not supported by {name}, whose {decoder} draws tokens without us. "
                "Leave it unset, and call torch.manual_seed."
            )
        if self._outer is not None and self._count(self._outer) > 1:
            outer = type(self._outer.f_locals["self"]).__name__
            raise ValueError(
                f"A seed is not supported by {outer}, which calls generate again, for {name}, and "
                "so would use the same noise twice. Leave it unset, and call torch.manual_seed."
            )

    def _check_pipeline(self, seeds: Seeds) -> None:
        batch, outer = self._pipeline[0], self._pipeline[-1]
        if batch.f_locals.get("stride") is not None:
            raise ValueError(
                "A seed is not supported with chunk_length_s, since every chunk would get the same "
                "noise. Leave one of them unset."
            )
        # Over a generator or a dataset, the pipeline's own call has already returned.
        is_lazy, is_new_batch = outer.f_code.co_name != "__call__", self._count(batch) == 1
        if seeds is not None and (is_lazy or self._count(outer, int(is_new_batch)) > 1):
            raise ValueError(
                "seeds is not supported by a pipeline that takes several batches. Pass a list of "
                "inputs with a batch_size that holds them all, or one seed in params."
            )

    def _count(self, frame: FrameType, more: int = 1) -> int:
        """Count calls of the recipe among the frame's locals, which last as long as its call."""
        counts = frame.f_locals.setdefault("<sampling_graph>", Counter())
        counts[id(self._recipe)] += more
        return counts[id(self._recipe)]


def _frames(owner: type, *methods: str) -> Iterator[FrameType]:
    """The running calls of these methods of `owner`, from the innermost."""
    frame = inspect.currentframe()
    while frame is not None:
        if frame.f_code.co_name in methods and isinstance(frame.f_locals.get("self"), owner):
            yield frame
        frame = frame.f_back
