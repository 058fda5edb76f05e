"""A `Sampler` whose graphs another process builds. These tests share one graph, built once."""

import json
import os
import shutil
import signal
import subprocess
import sys
import time
import zipfile
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

import pytest
import torch
from typer.testing import CliRunner

import sampling_graph as sg
from sampling_graph import cache
from sampling_graph.cli import app
from sampling_graph.compat.vllm import _graphs as vllm_graphs
from sampling_graph.prebuilt import graphs, package
from sampling_graph.prebuilt.recipe import Recipe
from sampling_graph.prebuilt.runner import Runner
from sampling_graph.requests import dispatch
from sampling_graph.stages.parameters import Real
from tests.requests.traffic import EOS, SETTINGS, VOCAB, model, soak

P = sg.SamplingParams
COMMON = [{"top_k": 5}, {"top_k": 400}, {"top_p": 0.8}, {"min_p": 0.1}, {"temperature": 0.0}]
STEP = f"""
import sys, torch, sampling_graph as sg
from sampling_graph.prebuilt import graphs
sampler = sg.Sampler({VOCAB})
sampler.add(0, sg.SamplingParams(top_k=1))
tokens = [int(sampler(torch.eye({VOCAB})[[7]].bfloat16(), [0]).token_ids) for _ in range(3)]
is_ready = any(each.run for each in graphs._graphs.values())
print(tokens, is_ready, "sympy" in sys.modules, flush=True)
"""

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")


def sampler(**options):
    return sg.Sampler(VOCAB, max_requests=6, max_length=48, eos_token_ids=[EOS], **options)


def python(script, **environment):
    command, pipe = [sys.executable, "-c", script], subprocess.PIPE
    environment = os.environ | {name: str(value) for name, value in environment.items()}
    return subprocess.Popen(command, env=environment, stdout=pipe, stderr=pipe, text=True)


@pytest.fixture(scope="module")
def served():
    """The tokens of a request that was served all the while its graph was being built."""
    s, tokens = sg.Sampler(VOCAB, max_length=100_000), []
    s.add(0, P(seed=1, top_p=0.9))
    while not tokens or graphs._queue.pending:
        tokens.append(int(s(model(tokens)[None], [0]).token_ids))
        time.sleep(0.1)
    return [*tokens, int(s(model(tokens)[None], [0]).token_ids)]


@pytest.fixture
def no_eager_step(monkeypatch):
    monkeypatch.setattr(dispatch, "decode", None)


def test_the_tokens_are_the_eager_ones_before_and_after_the_graph_is_ready(served):
    s = sg.Sampler(VOCAB, max_length=100_000, compile=False)
    s.add(0, P(seed=1, top_p=0.9))
    assert [int(s(model(served[:i])[None], [0]).token_ids) for i in range(len(served))] == served


@pytest.mark.parametrize("mode", ["background", True])
def test_one_graph_serves_the_common_filters_at_every_batch_size(served, no_eager_step, mode):
    assert soak(sampler(compile=mode), 150, COMMON) > 200


def test_it_takes_any_layout_and_any_mode_of_torch(served, no_eager_step):
    logits, tokens = torch.stack([model([i]) for i in range(4)]), []
    for layout in (logits, logits.T.contiguous().T, logits.repeat(1, 2)[:, :VOCAB]):
        with torch.inference_mode(layout is logits), torch.device("meta"):
            s = sampler()
            for key in range(4):
                s.add(key, P(seed=key))
            tokens.append(s(layout, [0, 1, 2, 3]).token_ids.tolist())
    assert tokens == [sg.sample(logits, seed=torch.arange(4)).token_ids.tolist()] * 3


def test_a_new_process_loads_it_with_no_compiler(served):
    out, errors = python(STEP, CXX="/bin/false").communicate()
    assert (out, errors) == ("[7, 7, 7] True False\n", "")


def test_an_entry_that_does_not_load_is_dropped(served, tmp_path, monkeypatch):
    shutil.copytree(cache.writable_root(), tmp_path / "cache")
    monkeypatch.setenv("SAMPLING_GRAPH_CACHE", str(tmp_path / "cache"))
    recipe = next(each.recipe for each in graphs._graphs.values() if each.run)
    cache.find(recipe.cache_key()).unlink()
    with zipfile.ZipFile(tmp_path / "other.zip", "w") as archive:
        archive.writestr("graph.so", "This is no library.")
    path = cache.store(recipe.cache_key(), tmp_path / "other.zip")

    assert not graphs.Graph(recipe).load_cached()
    assert not path.exists()


def test_with_no_compiler_a_sampler_warns_once_and_compile_says_so_in_a_line(tmp_path):
    script = STEP + STEP.replace(f"({VOCAB})\nsampler.add", f"({VOCAB}, compile=True)\nsampler.add")
    script += "try: sg.compile(sg.sample)(torch.ones(1, 9))\nexcept RuntimeError as e: print(e)"

    child = python(script, CXX="/no/g++", SAMPLING_GRAPH_CACHE=tmp_path, PYTHONWARNINGS="always")

    out, errors = child.communicate()
    *steps, refusal = out.splitlines()
    assert steps == ["[7, 7, 7] False False"] * 2
    assert refusal.startswith("Compiling for a CPU needs a C++ compiler, but '/no/g++' does not")
    assert errors.count("RuntimeWarning: ") == errors.count(f"runs eagerly. {refusal}") == 1


def processes_in(folder):
    def is_in(path):
        try:
            return f"TMPDIR={folder}/".encode() in path.read_bytes()
        except OSError:
            return False

    return [path.parent for path in Path("/proc").glob("[0-9]*/environ") if is_in(path)]


def wait_until(condition):
    end = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < end
        time.sleep(0.05)


@pytest.mark.parametrize("ending", [signal.SIGKILL, signal.SIGINT], ids=["killed", "exits"])
def test_a_parent_that_ends_leaves_no_process_and_no_file(tmp_path, ending):
    (scratch := tmp_path / "scratch").mkdir()
    # A compiler that never finishes, so the parent surely ends in the middle of a build.
    (compiler := tmp_path / "g++").write_text('#!/bin/sh\n[ "$1" = --version ] || sleep 600\n')
    compiler.chmod(0o700)
    script = f"import signal; signal.signal(2, signal.default_int_handler){STEP}signal.pause()"
    parent = python(script, CXX=compiler, TMPDIR=scratch, SAMPLING_GRAPH_CACHE=tmp_path / "cache")
    assert parent.stdout.readline() == "[7, 7, 7] False False\n"
    wait_until(lambda: len(processes_in(scratch)) == 3)

    parent.send_signal(ending)

    parent.communicate()
    wait_until(lambda: not processes_in(scratch) and not list(scratch.iterdir()))
    assert list((tmp_path / "cache/v1").iterdir()) == []


def test_a_function_among_the_stages_stays_eager_and_sees_what_changes(served):
    banned = [0]
    s = sampler(stages=[lambda x: x.index_fill(1, torch.tensor(banned), -torch.inf)])
    s.add(0, P(temperature=1e-3))
    logits = -torch.arange(VOCAB)[None].float()

    assert int(s(logits, [0]).token_ids) == 1
    banned.append(1)
    assert int(s(logits, [0]).token_ids) == 2
    assert not graphs._queue.pending


def test_a_stage_that_cannot_be_hashed_stays_eager(served):
    @dataclass
    class Ban:
        token_ids: list

        def __call__(self, logits):
            return logits.index_fill(1, torch.tensor(self.token_ids), -torch.inf)

    s = sampler(stages=[Ban([0])])
    s.add(0, P(temperature=1e-3))
    assert int(s(-torch.arange(VOCAB)[None].float(), [0]).token_ids) == 1


def test_each_fixed_size_of_an_input_has_a_graph_of_its_own(served, monkeypatch):
    monkeypatch.setattr(graphs, "_graphs", {})
    monkeypatch.setattr(graphs, "_settle", lambda graph, wait: None)
    s = sampler()
    s.add(0, P())
    for width in (VOCAB, VOCAB + 24):
        s.verify(torch.zeros(1, 2, VOCAB), [0], torch.ones(1, 1).long(), torch.ones(1, 1, width))
    shapes = {shape for each in graphs._graphs.values() for shape in each.recipe.shapes}
    assert {("batch", VOCAB), ("batch", VOCAB + 24)} <= shapes


@pytest.mark.parametrize("mode", ["raw_logprobs", "processed_logprobs"])
def test_every_stage_and_input_exports_for_every_size(served, monkeypatch, mode):
    """The half of a build that refuses a graph. `make test-full` builds them whole."""
    exported = []

    def export(program, tensors, wait):
        exported.append(package.export(Recipe.of(program, tensors)))

    monkeypatch.setattr(graphs, "find", export)
    s, logits = sampler(logprobs_mode=mode, return_kept=True), torch.zeros(1, 2, VOCAB)
    inputs = {"bitmask": torch.ones(1, 2, 32).int(), "unconditional_logits": logits}
    if mode == "raw_logprobs":
        settings = {k: v for each in SETTINGS for k, v in each.items() if k != "adaptive_target"}
        s.add(0, P(**settings | {"logprobs": 2}))
        s(logits[:, 0], [0], **{name: each[:, 0] for name, each in inputs.items()})
    else:
        s.add(0, P(logprobs=2, adaptive_target=0.3))
        s.verify(logits, [0], torch.ones(1, 1).long(), logits[:, :1], **inputs)
    assert len(exported) == (1 if mode == "raw_logprobs" else 2)


def test_build_finds_what_is_built_and_names_a_bad_setting(served):
    def build(settings):
        arguments = ["build", str(VOCAB), "--dtype", "bfloat16", "--settings", settings]
        return CliRunner().invoke(app, arguments, env={"COLUMNS": "400"})

    assert build(json.dumps(COMMON[0])).stdout == f"The graphs are in {cache.writable_root()}.\n"
    assert "--settings must be JSON" in build("top_k=5").stderr
    assert "top_p must be less than or equal to 1" in build('{"top_p": 9}').stderr


def test_a_mode_that_does_not_exist_is_named():
    with pytest.raises(ValueError, match="compile must be 'background', True or False, but got 'n"):
        sampler(compile="no")


def test_an_adapters_function_is_prebuilt_for_every_size_and_count(served, monkeypatch):
    run, eagerly = Runner(True), Runner(False)
    monkeypatch.setattr(run, "traces", None)
    for batch, n in ((3, 2), (1, 20), (5, 7)):
        logits = torch.stack([model([i]) for i in range(batch)])
        arguments = vllm_graphs.report, logits, torch.arange(batch), n, True
        torch.testing.assert_close(run(*arguments), eagerly(*arguments))


@pytest.mark.full
def test_a_stage_that_no_module_holds_gets_a_graph_that_is_not_kept(served, no_eager_step):
    @dataclass(frozen=True)
    class Within(sg.Stage):
        nats: Annotated[float, Real(off=0, on=lambda nats: nats > 0)]

        def narrow(self, candidates, nats):
            return candidates.keep_gaps(-nats)

    entries = set(cache.writable_root().rglob("*"))
    s = sampler(stages=[Within], compile=True)
    s.add(0, P.including(Within)(nats=0.5))

    assert {int(s(torch.eye(VOCAB)[[7]], [0]).token_ids) for _ in range(20)} == {7}
    assert set(cache.writable_root().rglob("*")) == entries
