"""What a user gets on a first run. Each job has a new process, empty caches and no compiler."""

import json
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from importlib.util import find_spec
from itertools import count
from typing import Annotated, Any

import torch
from torch import Tensor

import sampling_graph as sg
from sampling_graph.bench import baselines
from sampling_graph.bench.logits import model_like
from sampling_graph.bench.measure import in_turns
from sampling_graph.stages import Candidates, Filter, Real

VOCAB = 128256

# A name, our seconds, and what those are compared with, if anything, with its seconds.
Figure = tuple[str, float, str, float]

_AFTER_TOP_K = [{"top_p": 0.9}, {"top_a": 0.2}, {"tfs": 0.95}, {"eta_cutoff": 3e-4}]
_AFTER_TOP_K += [{"epsilon_cutoff": 3e-4}, {"typical_p": 0.9}, {"smoothing_factor": 0.3}]
_AFTER_TOP_K += [{"xtc_probability": 0.5}, {"skew": 0.5}, {"mirostat_mode": 2}]


def figures() -> Iterator[Figure]:
    jobs = [first_token, one_row, plain_calls, own_stage, varied_requests, many_requests]
    jobs += [edits, diffusion]
    for job in [*jobs, *([script, speech] if find_spec("transformers") else []), first_compile]:
        yield from in_new_process(job)


def in_new_process(job: Callable[[], Iterator[Figure]]) -> list[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        # Inductor keeps precompiled headers in the temporary folder.
        environment = dict.fromkeys(["TMPDIR", "TORCHINDUCTOR_CACHE_DIR", "XDG_CACHE_HOME"], folder)
        environment |= {"OMP_NUM_THREADS": "1"}
        environment |= {} if job is first_compile else {"PATH": folder, "CXX": "none"}
        command = [sys.executable, "-m", __name__, job.__name__]
        return json.loads(subprocess.check_output(command, env=os.environ | environment))


def first_token() -> Iterator[Figure]:
    """The time to a `Sampler`'s first token, including the import of the request layer."""
    logits, start = torch.randn(1, VOCAB, dtype=torch.bfloat16), time.perf_counter()
    sampler = sg.Sampler(VOCAB)
    sampler.add(0, sg.SamplingParams(top_k=50, top_p=0.9))
    sampler(logits, [0])
    yield "the first token of a Sampler", time.perf_counter() - start, "", 0


def script() -> Iterator[Figure]:
    """From making the sampler to its last token. Neither side's imports count."""
    from transformers import RepetitionPenaltyLogitsProcessor, TopPLogitsWarper

    rows, prompt = model_like(200, VOCAB).bfloat16()[:, None].unbind(), list(range(20))
    make_sampler, start = sg.Sampler, time.perf_counter()
    sampler = make_sampler(VOCAB)
    sampler.add(0, sg.SamplingParams(top_p=0.9, repetition_penalty=1.1), prompt)
    for logits in rows:
        sampler(logits, [0]).token_ids.item()
    ours, start = time.perf_counter() - start, time.perf_counter()

    penalty, top_p = RepetitionPenaltyLogitsProcessor(1.1), TopPLogitsWarper(0.9)
    ids = torch.tensor([prompt])
    for logits in rows:
        scores = top_p(ids, penalty(ids, logits.float()))
        ids = torch.cat([ids, torch.multinomial(scores.softmax(dim=-1), 1)], dim=1)
    yield "200 tokens with top-p and a penalty", ours, "transformers", time.perf_counter() - start


def one_row() -> Iterator[Figure]:
    def by_hand(logits: Tensor) -> Tensor:
        probs, token_ids = logits.softmax(dim=-1).topk(50)
        return token_ids.gather(1, torch.multinomial(probs, 1))

    for vocab in (1024, 50257, VOCAB):
        row, name = model_like(1, vocab), f"sample(top_k=50), float32 [1, {vocab}]"
        calls: dict[str, Any] = {
            name: partial(sg.sample, row, top_k=50),
            "softmax, topk, multinomial": partial(by_hand, row),
        }
        yield _in_turns(calls, 2000)


def plain_calls() -> Iterator[Figure]:
    logits, rows = model_like(32, VOCAB).bfloat16(), list(range(32))
    sampler = _sampler([{"temperature": 0.8, "top_p": 0.9}] * 32)
    plain = partial(sg.sample, logits, 0.8, top_p=0.9)
    yield _in_turns(
        {"sample(top_p=0.9), 32 rows": plain, "Sampler": partial(sampler, logits, rows)}
    )


@dataclass(frozen=True)
class EntropyFloor(Filter):
    """The stage of the guide. It reads the row as `Eta` does."""

    share: Annotated[float | Tensor, Real("entropy_floor", low=0, high=1, off=0)]

    def narrow(self, candidates: Candidates, share: Tensor) -> Candidates:
        _, mean_gap = candidates.moments()
        return candidates.keep_gaps(share.log() + mean_gap)


def own_stage() -> Iterator[Figure]:
    logits, rows = model_like(32, VOCAB).bfloat16(), list(range(32))
    own = partial(_sampler([{"entropy_floor": 0.02}] * 32, stages=[EntropyFloor]), logits, rows)
    ours = partial(_sampler([{"eta_cutoff": 4e-4}] * 32), logits, rows)
    yield _in_turns({"a user's own stage, 32 rows": own, "Eta": ours})


def varied_requests() -> Iterator[Figure]:
    """The time of a step includes removing the oldest request and adding the new one."""
    logits, rng = model_like(32, VOCAB).bfloat16(), random.Random(0)
    usual: dict[str, Any] = {"temperature": 0.8, "top_k": 50}
    mixes = [
        usual | {k: x for each in rng.sample(_AFTER_TOP_K, 4) for k, x in each.items()}
        for _ in range(400)
    ]
    alike = partial(_sampler([usual | {"top_p": 0.9}] * 32), logits, list(range(32)))
    name = "32 requests with four stages each, and one joining"
    yield _in_turns({name: _with_turnover(logits, mixes), "all top-k + top-p": alike})


def many_requests() -> Iterator[Figure]:
    """With 64 tokens, the kernel has next to nothing to read."""
    logits, settings = model_like(1024, 64).bfloat16(), [{"top_k": 50, "top_p": 0.9}] * 1024
    steady = partial(_sampler(settings, 64), logits, list(range(1024)))
    name = "1,024 requests of 64 tokens, and one joining"
    yield _in_turns({name: _with_turnover(logits, settings), "a steady step": steady})


def edits() -> Iterator[Figure]:
    """`append` and `rewind`, on a request whose penalty, DRY and mirostat must all be updated."""
    logits, rng = model_like(1, VOCAB).bfloat16(), random.Random(0)
    params = sg.SamplingParams(top_k=50, presence_penalty=1, dry_multiplier=1, mirostat_mode=2)
    for length in (1000, 100_000):
        sampler = sg.Sampler(VOCAB, max_requests=1, max_length=2 * length)
        sampler.add(0, params, rng.choices(range(30000), k=length))
        step = partial(sampler, logits, [0])
        step()
        both = {"append": partial(sampler.append, 0, [5]), "rewind": partial(sampler.rewind, 0, 1)}
        for name, edit in both.items():
            yield _in_turns({f"{name} one token after {length:,}": edit, "a step": step}, 100)


def speech() -> Iterator[Figure]:
    """Against the code that Higgs Audio uses, and against the leanest torch that we could write."""
    import transformers

    logits, history = model_like(8, 1026), torch.randint(1026, (8, 200))
    settings: dict[str, Any] = {"temperature": 0.8, "top_k": 25, "top_p": 0.8, "ras_window": 10}
    sampler = sg.Sampler(1026, heads=8, max_requests=1)
    sampler.add(0, sg.SamplingParams(**settings, repetition_penalty=1.1, penalty_range=16), history)
    penalty = transformers.RepetitionPenaltyLogitsProcessor(1.1)
    filters = [transformers.TemperatureLogitsWarper(0.8), transformers.TopKLogitsWarper(25)]
    warp = transformers.LogitsProcessorList([*filters, transformers.TopPLogitsWarper(0.8)])

    def by_warpers(scores: Any) -> Tensor:
        return warp(history, scores).softmax(dim=-1).multinomial(1)

    def by_topk(scores: Tensor) -> Tensor:
        best, token_ids = (scores / 0.8).topk(25)
        probs = best.softmax(dim=-1)
        probs = probs.masked_fill(probs.cumsum(dim=-1) - probs >= 0.8, 0)
        return token_ids.gather(1, probs.multinomial(1))

    def frame(draw: Callable[[Tensor], Tensor]) -> None:
        nonlocal history
        drawn = draw(scores := penalty(history[:, -16:], logits))
        is_repeated = (history[:, -10:] == drawn).any(dim=-1)
        drawn[is_repeated] = scores[is_repeated].softmax(dim=-1).multinomial(1)
        history = torch.cat([history, drawn], dim=1)

    ours = {
        "[8, 1026] with top-k, top-p, a penalty and the redraw": partial(sampler, logits[None], [0])
    }
    for name, draw in (("transformers' warpers", by_warpers), ("torch with topk", by_topk)):
        yield _in_turns(ours | {name: partial(frame, draw)}, 1000)


def diffusion() -> Iterator[Figure]:
    logits = model_like(256, 262144).bfloat16()[None]
    options: dict[str, Any] = {
        "logprobs": 0,
        "logprobs_mode": "processed_logprobs",
        "entropy": True,
    }
    ours = partial(sg.sample_with, logits, [sg.Temperature(0.8)], **options)
    name = "[1, 256, 262144] with the draw, its probability and the entropy"
    yield _in_turns({name: ours, "plain torch": partial(baselines.canvas, logits, 0.8)}, 3)


def first_compile() -> Iterator[Figure]:
    logits, start = torch.randn(4, VOCAB, dtype=torch.bfloat16), time.perf_counter()
    sg.compile(sg.sample)(logits, 0.8, top_k=50, top_p=0.9, seed=torch.arange(4), position=0)
    yield "the first call of sg.compile(sg.sample)", time.perf_counter() - start, "", 0


def _sampler(settings: list[dict[str, Any]], vocab: int = VOCAB, **options: Any) -> "sg.Sampler":
    sampler = sg.Sampler(vocab, max_requests=len(settings), **options)
    make_params = sg.SamplingParams.including(*options.get("stages", ()))
    for key, each in enumerate(settings):
        sampler.add(key, make_params(**each), list(range(60)))
    return sampler


def _with_turnover(logits: Tensor, settings: list[dict[str, Any]]) -> Callable[[], object]:
    (batch, vocab), params = logits.shape, [sg.SamplingParams(**each) for each in settings]
    sampler, live, keys = _sampler(settings[:batch], vocab), list(range(batch)), count(batch)
    prompt = list(range(60))

    def step() -> object:
        key = next(keys)
        sampler.remove(live[key % batch])
        sampler.add(key, params[key % len(params)], prompt)
        live[key % batch] = key
        return sampler(logits, live)

    return step


def _in_turns(calls: Mapping[str, Callable[[], object]], rounds: int = 300) -> Figure:
    """The median of each of two calls."""
    (name, ours), (baseline, theirs) = in_turns(calls, rounds).items()
    return name, ours, baseline, theirs


if __name__ == "__main__":
    print(json.dumps(list(globals()[sys.argv[1]]())))
