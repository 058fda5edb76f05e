"""The settings that the headline figures are about."""

from dataclasses import dataclass
from functools import partial

import torch
from torch import Tensor

import sampling_graph as sg

PENALTIES = {"repetition": 1.1, "frequency": 0.2, "presence": 0.3}
LOGPROBS = 5


@dataclass(frozen=True)
class Case:
    """One setting for every row. A whole request adds `PENALTIES` over `history`, and logprobs."""

    name: str
    temperature: float = 0.8
    top_k: int | None = None
    top_p: float | None = None
    min_p: float | None = None
    is_whole: bool = False

    def stages(self, logits: Tensor) -> list[sg.Stage]:
        """With a tensor for each parameter, as an engine has them."""
        values = partial(column, logits)
        stages: list[sg.Stage] = []
        if self.is_whole:
            stages.append(sg.Penalties(*history(logits), *map(values, PENALTIES.values())))
        stages.append(sg.Temperature(values(self.temperature)))
        if self.min_p is not None:
            stages.append(sg.MinP(values(self.min_p)))
        if self.top_k is not None:
            stages.append(sg.TopK(values(self.top_k), max_k=self.top_k))
        if self.top_p is not None:
            stages.append(sg.TopP(values(self.top_p)))
        return stages

    def call(self, logits: Tensor, compiled: bool = True) -> partial[sg.SampleOutput]:
        """Our seeded step."""
        rows = torch.arange(len(logits), device=logits.device)
        function = sg.compile(sg.sample_with) if compiled else sg.sample_with
        options = {"seed": rows, "position": rows + 1, "logprobs": self.logprobs}
        return partial(function, logits, self.stages(logits), **options)  # type: ignore[arg-type]

    @property
    def logprobs(self) -> int | None:
        return LOGPROBS if self.is_whole else None


TEMPERATURE = Case("temperature")
MIN_P = Case("min-p 0.05", min_p=0.05)
TOP_K_TOP_P = Case("top-k 50 + top-p 0.9", top_k=50, top_p=0.9)
TOP_P = Case("top-p 0.9", top_p=0.9)
WHOLE_REQUEST = Case("whole request", top_k=50, top_p=0.9, is_whole=True)
HEADLINE = (TEMPERATURE, MIN_P, TOP_K_TOP_P, TOP_P, WHOLE_REQUEST)

HOT_TOP_P = Case("top-p 0.1 at temperature 2", temperature=2.0, top_p=0.1)
WIDE_TOP_K = Case("top-k 4000", top_k=4000)


def column(logits: Tensor, value: float) -> Tensor:
    """`value` for each row."""
    return torch.full((len(logits),), value, device=logits.device)


def history(logits: Tensor) -> tuple[Tensor, Tensor]:
    """1,024 random prompt ids and 256 output ids for each row."""
    (batch, vocab), generator = logits.shape, torch.Generator().manual_seed(0)
    prompt, output = (torch.randint(vocab, (batch, n), generator=generator) for n in (1024, 256))
    return prompt.to(logits.device), output.to(logits.device)
