"""A step of our SGLang back end against SGLang's torch sampler, on a CPU. It needs SGLang.

python -m sampling_graph.bench.sglang
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from statistics import median
from types import SimpleNamespace
from typing import Any, NamedTuple

import torch
from sglang.srt.layers.logits_processor import LogitsProcessorOutput
from sglang.srt.layers.sampler import create_sampler
from sglang.srt.runtime_context import get_context, get_parallel
from sglang.srt.sampling.sampling_batch_info import SamplingBatchInfo, SamplingFacts
from sglang.srt.sampling.sampling_params import SamplingParams

from sampling_graph.bench.cases import HEADLINE, Case
from sampling_graph.bench.logits import model_like
from sampling_graph.bench.measure import device_name, seconds_taken
from sampling_graph.compat.sglang import register

_GREEDY = Case("greedy", temperature=0.0)


class Row(NamedTuple):
    """The median seconds of a step."""

    case: str
    theirs: float
    ours: float


@contextmanager
def one_rank(**server_args: Any) -> Iterator[None]:
    """The state of a process that serves alone, and has loaded our plug-in."""
    group = SimpleNamespace(device_group=None, world_size=1, rank_in_group=0)
    with (
        get_context().override_server_args(sampling_backend="pytorch", **server_args),
        get_parallel().override(tp_group=group),
    ):
        register()
        yield


def batch_info(settings: Sequence[Mapping[str, Any]], vocab: int) -> Any:
    """The `SamplingBatchInfo` of unseeded requests with these settings."""
    params = [SamplingParams(**each) for each in settings]

    def column(name: str, dtype: torch.dtype = torch.float32) -> torch.Tensor:
        return torch.tensor([getattr(each, name) for each in params], dtype=dtype)

    k, p, min_p = column("top_k", torch.int32), column("top_p"), column("min_p")
    needs = {"need_top_p": bool((p < 1).any()), "need_min_p": bool(min_p.any())}
    return SamplingBatchInfo(
        vocab,
        "cpu",
        temperatures=column("temperature")[:, None],
        top_ks=k,
        top_ps=p,
        min_ps=min_p,
        facts=SamplingFacts.from_top_ks(int(k.min()), int(k.max()), **needs),
    )


def rows(
    batch: int, vocab: int = 128256, cases: Sequence[Case] = (_GREEDY, *HEADLINE), rounds: int = 15
) -> Iterator[Row]:
    """On float32 logits, as SGLang's are. Its penalties come before a sampler, and are left out."""
    original = model_like(batch, vocab).float()
    logits, positions = original.clone(), torch.arange(batch)
    for case in cases:
        settings = {
            name: getattr(case, name) for name in ("temperature", "top_k", "top_p", "min_p")
        }
        info = batch_info([{k: x for k, x in settings.items() if x is not None}] * batch, vocab)
        asked = case.logprobs is not None, [case.logprobs or 0] * batch, [None] * batch
        given = LogitsProcessorOutput(next_token_logits=logits), info, *asked, positions
        steps = [partial(create_sampler(name), *given) for name in ("pytorch", "sampling_graph")]
        times: list[list[float]] = [[], []]
        for _ in range(1 + rounds):
            for step, taken in zip(steps, times, strict=True):
                # SGLang's sampler overwrites the logits.
                logits.copy_(original)
                taken.append(seconds_taken(step, logits.device))
        name = "top-k 50 + top-p 0.9 + 5 logprobs" if case.is_whole else case.name
        yield Row(name, median(times[0][1:]), median(times[1][1:]))


def main() -> None:
    torch.set_num_threads(1)
    print(f"One thread of an {device_name(torch.device('cpu'))}, float32 [batch, 128256]\n")
    print("| Batch | Settings | SGLang, ms | Ours, ms | Ratio |\n|---|---|---|---|---|")
    with one_rank():
        for batch in (1, 32):
            for case, theirs, ours in rows(batch):
                times = f"{theirs * 1e3:.2f} | {ours * 1e3:.2f} | {theirs / ours:.1f}"
                print(f"| {batch} | {case} | {times} |", flush=True)


if __name__ == "__main__":
    main()
