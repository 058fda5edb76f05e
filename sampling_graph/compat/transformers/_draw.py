"""The logits processor that draws the tokens of one call of `generate`."""

import warnings
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import torch
from torch import Tensor

from sampling_graph import KeptIds, Logprobs, SampleOutput, SamplingParams
from sampling_graph.compat.transformers._headless import Headless
from sampling_graph.compat.transformers._marking import Marking, new_sampler
from sampling_graph.compat.transformers._settings import check_seeds, is_seed
from sampling_graph.compat.transformers._tokens import only, spread

# transformers ends the text, and a criterion of the caller's may let it run past `max_length`.
_MOST_TOKENS = 2**30


class Prompts(NamedTuple):
    """How to read the first `input_ids`.

    Attributes:
        copies: Each prompt fills this many rows.
        mask: [prompts, length], 0 at padding.
        padding_ids: What is padding where there is no mask.
        eos_token_ids: As the generation config has them.
    """

    copies: int
    mask: Tensor | None
    padding_ids: list[int]
    eos_token_ids: list[int]

    def unpadded(self, input_ids: Tensor) -> list[list[int]]:
        rows = input_ids[:: self.copies].tolist()
        if self.mask is None:
            return [[token for token in row if token not in self.padding_ids] for row in rows]
        if len(self.mask) != len(rows) or self.mask.shape[1] < input_ids.shape[1]:
            return rows
        # The mask also covers any tokens that are only in the cache.
        masks = self.mask[:, self.mask.shape[1] - input_ids.shape[1] :].tolist()
        return [
            [token for token, is_real in zip(row, mask, strict=True) if is_real]
            for row, mask in zip(rows, masks, strict=True)
        ]


@dataclass(eq=False, repr=False)
class Draw:
    """The last logits processor. The first logits tell it the vocabulary and the device.

    It has no `repr` of its fields, which may hold a watermark's key.
    """

    params: SamplingParams
    seeds: Sequence[int | None] | None
    options: Mapping[str, Any]
    prompts: Prompts
    reports_scores: bool
    normalises: bool
    headless: Headless | None
    watermarking_config: Any
    on_step: Callable[[SampleOutput], None] | None
    _steps: list[SampleOutput] = field(default_factory=list)

    def __call__(self, input_ids: Tensor, scores: Tensor) -> Tensor:
        logits = scores if self.headless is None else self.headless.last_logits(scores)
        if not self._steps:
            self._start(input_ids, logits)
        out = self._sampler(logits, list(range(len(scores))))
        if not out.valid.all():
            self._refuse_bad_rows(out.valid, input_ids)
        if isinstance(self._sampler, Marking):
            self._scores = self._sampler.marked
        elif self.reports_scores:
            self._scores = scores if out.logprobs is None else spread(out.logprobs)
            out = out._replace(logprobs=None)
        if self.on_step is not None:
            self.on_step(out)
        self._steps.append(out)
        return only(out.token_ids, scores)

    def restore_scores(self, input_ids: Tensor, scores: Sequence[Tensor], **_: Any) -> bool:
        """A stopping criterion that never stops. It runs once transformers has taken the token."""
        if self.reports_scores:
            scores[-1].copy_(self._scores.log_softmax(dim=-1) if self.normalises else self._scores)
        return False

    def completed(self, result: Any) -> Any:
        """The result of `generate`, with what was reported at each step along axis 1."""
        if not self._steps:
            raise ValueError("sampling_graph is not supported by a model with a loop of its own.")
        if isinstance(result, Tensor):
            return result
        # On a GPU, transformers may take one step too many, and undo it.
        steps = self._steps[: result.sequences.shape[1] - self._prompt_length]
        if logprobs := [each.logprobs for each in steps if each.logprobs is not None]:
            result["logprobs"] = Logprobs(*_stacked(logprobs))
        # After the end of a row, transformers puts padding in place of our tokens.
        drawn = torch.stack([each.token_ids for each in steps], dim=1)
        is_emitted = drawn == result.sequences[:, self._prompt_length :]
        if lists := [each.kept for each in steps if isinstance(each.kept, KeptIds)]:
            result["kept"] = KeptIds(*_stacked(lists)).where(is_emitted)
        elif bitmasks := [each.kept for each in steps if isinstance(each.kept, Tensor)]:
            result["kept"] = torch.stack(bitmasks, dim=1) * is_emitted[..., None]
        return result

    def _start(self, input_ids: Tensor, scores: Any) -> None:
        params, copies = self.params, self.prompts.copies
        prompts = self.prompts.unpadded(input_ids)
        if self.seeds is None and is_seed(params.seed) and not params.is_greedy:
            _warn_of_twins(prompts, scores[::copies], params.seed)
        seeds = [params.seed] * len(prompts) if self.seeds is None else self.seeds
        check_seeds(seeds, len(prompts))
        options = {"order": "transformers", "max_logprobs": -1, **self.options}
        # Greedy search reports the whole row, and not the one token that it leaves.
        has_temperature = not params.model_copy(update={"top_k": 0}).is_greedy
        if self.reports_scores and has_temperature and self.watermarking_config is None:
            params = params.model_copy(update={"logprobs": -1})
            options["logprobs_mode"] = "processed_logits"

        (batch, vocab), self._prompt_length = scores.shape, input_ids.shape[1]
        self._sampler = new_sampler(
            vocab,
            self.watermarking_config,
            max_requests=batch,
            max_length=_MOST_TOKENS // batch,
            device=scores.device,
            eos_token_ids=[token for token in self.prompts.eos_token_ids if 0 <= token < vocab],
            **options,
        )
        for first, prompt, seed in zip(range(0, batch, copies), prompts, seeds, strict=True):
            self._sampler.add(first, params.model_copy(update={"seed": seed}), prompt)
            for row in range(first + 1, first + copies):
                self._sampler.fork(first, row)

    def _refuse_bad_rows(self, valid: Tensor, input_ids: Tensor) -> None:
        """A row that has ended gets padding in place of its tokens, so it cannot be bad."""
        for row in (~valid).nonzero()[:, 0].tolist():
            drawn = [int(each.token_ids[row]) for each in self._steps]
            is_padded = drawn != input_ids[row, self._prompt_length :].tolist()
            if not is_padded and not self._sampler.finished([row]).reasons.item():
                raise ValueError(
                    f"Row {row} has no token to draw: its logits hold NaN, or none is left."
                )


def _stacked(steps: Sequence[Sequence[Any]]) -> list[Tensor]:
    """Each field of `steps` along a new axis 1. A last field may be None throughout."""
    return [torch.stack(each, dim=1) for each in zip(*steps, strict=True) if each[0] is not None]


def _warn_of_twins(prompts: list[list[int]], logits: Any, seed: int | None) -> None:
    """The logits tell apart the prompts that differ only in an image or an encoder's input."""
    if len(set(map(tuple, prompts))) == len(prompts):
        return
    scores = logits if isinstance(logits, Tensor) else logits.full()
    seen: dict[tuple[int, ...], list[int]] = {}
    for row, (prompt, best) in enumerate(zip(prompts, scores.argmax(dim=-1).tolist(), strict=True)):
        alike = seen.setdefault((*prompt, best), [])
        for other in alike:
            if torch.allclose(scores[row], scores[other], atol=1e-3):
                return warnings.warn(
                    f"Prompts {other} and {row} are equal and share params.seed, {seed}, so they "
                    "draw equal texts. Pass seeds, one for each prompt, or num_return_sequences.",
                    stacklevel=2,
                )
        alike.append(row)
