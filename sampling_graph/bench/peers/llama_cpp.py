"""llama.cpp's sampler chain, from the library that `LIBLLAMA` names.

It gets float32, the only type that it takes, for free. The filters that can come before the
temperature do, since that is its fastest order. Its chain has no logprobs.
"""

import ctypes
import os
import subprocess
import tempfile
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import torch
from torch import Tensor

from sampling_graph.bench.cases import PENALTIES, Case, history

if not Path(os.environ.get("LIBLLAMA", "")).is_file():
    raise ImportError("LIBLLAMA must be the path of libllama")

_llama = ctypes.CDLL(os.environ["LIBLLAMA"])
VERSION = Path(os.environ["LIBLLAMA"]).resolve().name


def prepare(logits: Tensor, case: Case) -> Callable[[], Tensor]:
    histories = torch.cat(history(logits), dim=1).tolist()
    chains = [_chain(case, seed, token_ids) for seed, token_ids in enumerate(histories)]
    return _loop(logits, _llama.llama_sampler_apply, (ctypes.c_void_p * len(chains))(*chains))


def prepare_filling(logits: Tensor, case: Case) -> Callable[[], Tensor]:
    """The part of its time that goes to filling the array of candidates."""
    return _loop(logits, None, None)


def _chain(case: Case, seed: int, token_ids: list[int]) -> ctypes.c_void_p:
    real, one = ctypes.c_float, ctypes.c_size_t(1)
    links = []
    if case.is_whole:
        links.append(_create("init_penalties", len(token_ids), *map(real, PENALTIES.values())))
    if case.top_k:
        links.append(_create("init_top_k", case.top_k))
    if case.min_p:
        links.append(_create("init_min_p", real(case.min_p**case.temperature), one))
    links.append(_create("init_temp", real(case.temperature)))
    if case.top_p:
        links.append(_create("init_top_p", real(case.top_p), one))
    chain = _create("chain_init", ctypes.c_bool(True))
    for link in [*links, _create("init_dist", seed)]:
        _llama.llama_sampler_chain_add(chain, link)
    for token_id in token_ids if case.is_whole else ():
        _llama.llama_sampler_accept(chain, token_id)
    return chain


def _create(name: str, *arguments: object) -> ctypes.c_void_p:
    function = getattr(_llama, f"llama_sampler_{name}")
    function.restype = ctypes.c_void_p
    return ctypes.c_void_p(function(*arguments))


def _loop(logits: Tensor, apply: object, chains: object) -> Callable[[], Tensor]:
    batch, vocab = logits.shape
    held = logits.float().contiguous(), torch.empty(vocab, 3), torch.zeros(batch, dtype=torch.int64)
    rows, array, token_ids = (ctypes.c_void_p(each.data_ptr()) for each in held)

    def step() -> Tensor:
        _helper().sample_rows(rows, batch, vocab, array, apply, chains, token_ids)
        return held[2]

    return step


@cache
def _helper() -> Any:
    with tempfile.TemporaryDirectory() as folder:
        source, library = Path(__file__).with_suffix(".c"), f"{folder}/sample_rows.so"
        command = ["cc", "-O3", "-march=native", "-shared", "-fPIC", str(source), "-o", library]
        subprocess.run(command, check=True)
        return ctypes.CDLL(library)
