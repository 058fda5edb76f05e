"""One request that is unlike the others, in a `Sampler` whose others have top-k and top-p."""

from dataclasses import replace
from functools import partial
from typing import Any

from torch import Tensor

import sampling_graph as sg
from sampling_graph.bench import cases
from sampling_graph.bench.measure import Race
from sampling_graph.requests.params import MAX_LIST

LONG = 131_000


def races(logits: Tensor, temperature: float) -> list[Race]:
    batch, vocab = logits.shape
    rows, usual = list(range(batch)), replace(cases.TOP_K_TOP_P, temperature=temperature).settings()
    dry = {"dry_multiplier": 0.8}

    def step(first: dict[str, Any], others: dict[str, Any] = usual) -> partial[object]:
        return partial(cases.sampler_of(logits, [first] + [others] * (batch - 1)), logits, rows)

    def beside(settings: dict[str, Any], length: int, call: partial[object]) -> partial[object]:
        """The same with a request of this length in the last row."""
        sampler: Any = call.func
        sampler.add("new", sg.SamplingParams(**settings), [x % vocab for x in range(length)])
        return partial(sampler, logits, [*rows[:-1], "new"])

    # The longest lists that a request may have.
    largest = usual | dry | {"dry_breaker_sequences": [[1] * 256] * 4096, "presence_penalty": 1}
    largest |= {"bad_words_token_ids": [[2] * 256] * 4096, "custom_token_bans": [3] * MAX_LIST}
    visited = step(dry, dry)
    beside(largest, 1, visited)()
    visited.func.remove("new")  # type: ignore[attr-defined]
    with_largest = beside(largest, LONG, step(usual))

    plain = "k + p", step(usual)
    return [
        Race("one with DRY + XTC", step(usual | cases.CREATIVE), *plain),
        Race("one with no filter", step({"temperature": temperature}), *plain),
        Race("one with tail-free", step(usual | {"tfs": 0.95}), *plain),
        Race("DRY beside a long one", beside(usual, LONG, step(dry)), "one with DRY", step(dry)),
        Race("the largest request", with_largest, *plain),
        Race(
            "that alone",
            partial(beside(largest, LONG, step(usual)).func, logits[-1:], ["new"]),
            *plain,
        ),
        Race("all DRY, once it left", visited, "all DRY", step(dry, dry)),
    ]
