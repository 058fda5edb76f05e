"""What `max_kept` adds to a step under top-k."""

from functools import partial

from torch import Tensor

from sampling_graph.bench.cases import Case
from sampling_graph.bench.measure import Race


def races(logits: Tensor, temperature: float) -> list[Race]:
    plain = Case("top-k 50", temperature, top_k=50).call(logits)
    return [Race(f"max_kept={n}", partial(plain, max_kept=n), "top-k 50", plain) for n in (64, 512)]
