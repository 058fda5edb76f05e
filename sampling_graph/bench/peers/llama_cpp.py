"""llama.cpp's sampler chain, from the library that `LIBLLAMA` names.

It gets float32, the only type that it takes, for free. The filters that can come before the
temperature do, since that is its fastest order. Its chain has no logprobs. A grammar is a
bitmask, applied as its llguidance sampler applies one.
"""

import ctypes
import os
import subprocess
import tempfile
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import torch
from torch import Tensor

from sampling_graph.bench.cases import CREATIVE, PENALTIES, Case, bitmask, history

if not Path(os.environ.get("LIBLLAMA", "")).is_file():
    raise ImportError("LIBLLAMA must be the path of libllama")

_llama = ctypes.CDLL(os.environ["LIBLLAMA"])
VERSION = Path(os.environ["LIBLLAMA"]).resolve().name


def prepare(logits: Tensor, case: Case) -> Callable[[], Tensor]:
    return prepare_rows(logits, [case] * len(logits))


def prepare_rows(logits: Tensor, cases: Sequence[Case]) -> Callable[[], Tensor]:
    """With one of `cases` for each row."""
    histories = torch.cat(history(logits), dim=1).tolist()
    chains = [_chain(case, row, histories[row]) for row, case in enumerate(cases)]
    masks = bitmask(logits, cases)
    rows = [masks[i] if masks is not None and x.has_grammar else None for i, x in enumerate(cases)]
    return _loop(logits, _llama.llama_sampler_apply, _pointers(chains), rows)


def prepare_filling(logits: Tensor, case: Case) -> Callable[[], Tensor]:
    """The part of its time that goes to filling the array of candidates."""
    return _loop(logits, None, None, [None] * len(logits))


def _chain(case: Case, seed: int, token_ids: list[int]) -> ctypes.c_void_p:
    real, one = ctypes.c_float, ctypes.c_size_t(1)
    links = []
    if case.is_whole:
        links.append(_create("init_penalties", len(token_ids), *map(real, PENALTIES.values())))
    if case.is_creative:
        dry = real(CREATIVE["dry_multiplier"]), real(1.75), 2, -1, None, ctypes.c_size_t(0)
        links.append(_create("init_dry", None, 8192, *dry))
    if case.top_k:
        links.append(_create("init_top_k", case.top_k))
    if case.min_p:
        links.append(_create("init_min_p", real(case.min_p**case.temperature), one))
    links.append(_create("init_temp", real(case.temperature)))
    if case.top_p:
        links.append(_create("init_top_p", real(case.top_p), one))
    if case.is_creative:
        xtc = real(CREATIVE["xtc_probability"]), real(CREATIVE["xtc_threshold"])
        links.append(_create("init_xtc", *xtc, one, seed))
    chain = _create("chain_init", ctypes.c_bool(True))
    for link in [*links, _create("init_dist", seed)]:
        _llama.llama_sampler_chain_add(chain, link)
    for token_id in token_ids if case.is_whole or case.is_creative else ():
        _llama.llama_sampler_accept(chain, token_id)
    return chain


def _create(name: str, *arguments: object) -> ctypes.c_void_p:
    function = getattr(_llama, f"llama_sampler_{name}")
    function.restype = ctypes.c_void_p
    return ctypes.c_void_p(function(*arguments))


def _pointers(addresses: Sequence[Any]) -> object:
    return (ctypes.c_void_p * len(addresses))(*addresses)


def _loop(
    logits: Tensor, apply: object, chains: object, masks: Sequence[Tensor | None]
) -> Callable[[], Tensor]:
    batch, vocab = logits.shape
    held = (
        logits.float().contiguous(),
        torch.empty(vocab, 3),
        torch.zeros(batch, dtype=torch.int64),
        masks,
    )
    rows, array, token_ids = (ctypes.c_void_p(each.data_ptr()) for each in held[:3])
    words = _pointers([None if each is None else each.data_ptr() for each in masks])

    def step() -> Tensor:
        _helper().sample_rows(rows, batch, vocab, array, apply, chains, words, token_ids)
        return held[2]

    return step


@cache
def _helper() -> Any:
    with tempfile.TemporaryDirectory() as folder:
        source, library = Path(__file__).with_suffix(".c"), f"{folder}/sample_rows.so"
        command = ["cc", "-O3", "-march=native", "-shared", "-fPIC", str(source), "-o", library]
        subprocess.run(command, check=True)
        return ctypes.CDLL(library)
