"""What a watermark adds to the step of a `Sampler`, after 256 tokens of output and after 8,192."""

from itertools import cycle

import torch
from torch import Tensor

import sampling_graph as sg
from sampling_graph.bench.measure import Call, Race


def races(logits: Tensor, temperature: float) -> list[Race]:
    found = []
    for top_k, length in ((50, 256), (50, 8192), (0, 256)):
        params = sg.SamplingParams(temperature=temperature, top_k=top_k, seed=1)
        case = f"{f'top-k {top_k}' if top_k else 'no filter'}, {length} tokens"
        plain = _step(logits, params, length, None)
        for scheme in ("vllm", "sglang"):
            marked = _step(logits, params, length, sg.Watermark(None, 42, scheme=scheme))
            found.append(Race(f"{scheme}: {case}", marked, case, plain))
    return found


def _step(
    logits: Tensor, params: sg.SamplingParams, length: int, watermark: sg.Watermark | None
) -> Call:
    # On the same logits the text would soon repeat its contexts, and so go unmarked, which is
    # cheaper. So each step sees them shifted by one more column.
    shifts, generator = min(128, logits.shape[1] // 2), torch.Generator().manual_seed(0)
    vocab, rows = logits.shape[1] - shifts, list(range(len(logits)))
    views = cycle([logits[:, shift : shift + vocab] for shift in range(shifts)])
    options = {"max_requests": len(rows), "device": logits.device, "watermark": watermark}
    sampler = sg.Sampler(vocab, max_length=2**16, **options)  # type: ignore[arg-type]
    for row in rows:
        sampler.add(row, params, [1], torch.randint(vocab, (length,), generator=generator))
    return lambda: sampler(next(views), rows)
