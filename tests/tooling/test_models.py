"""Modules, containers of inputs and training steps, on a CUDA device that is not there."""

import dataclasses
import re
import subprocess
import sys
from collections import UserDict, namedtuple
from types import SimpleNamespace
from unittest import mock

import pytest
import torch
import torch.nn.functional as F
from torch import nn

from sampling_graph.tooling import Budget, entry, guard
from sampling_graph.tooling.compare import compare
from sampling_graph.tooling.compiler.autograd import StreamlessEngine
from sampling_graph.tooling.compiler.capture import capture
from sampling_graph.tooling.errors import CaptureError
from sampling_graph.tooling.outline import outline
from sampling_graph.tooling.parse import parse_graph

ROWS, LINEAR = "f32[batch, 8]", nn.Linear(8, 8)
Pair = namedtuple("Pair", "left right")


class Block(nn.Module):
    def __init__(self):
        super().__init__()
        self.linear = nn.Linear(8, 8)
        self.register_buffer("gain", torch.tensor(2.0))
        self.view = torch.ones(16)[:8]
        self.device = torch.device("cpu")

    def forward(self, x):
        return (self.linear(x) * self.gain + self.view + torch.ones(8, device=self.device)).tanh()


@dataclasses.dataclass(frozen=True)
class Request:
    scores: object
    mode: str = "fast"


def captured(function, *inputs, backend="inductor", device="cuda", **options):
    return capture(entry(*inputs, name="it", **options)(function), device, backend, batches=())


def devices(capture):
    return {node.type.device for node in parse_graph(capture.dump).nodes} - {""}


def test_weights_and_buffers_move_to_cuda_and_the_module_stays_as_it_was():
    block = Block()
    for function in (block, lambda x: block(x)):
        assert devices(captured(function, ROWS, backend="eager")) == {"cuda:0"}
    assert block(torch.ones(1, 8)).device.type == "cpu"
    block.device = "cpu"
    assert devices(captured(block, ROWS, backend="eager")) == {"cuda:0"}


def test_specs_may_be_inside_any_mapping_or_a_namespace():
    given = UserDict(inner=SimpleNamespace(x=ROWS))
    assert devices(captured(lambda d: d["inner"].x.sin(), given, backend="eager")) == {"cuda:0"}


def test_swapped_arguments_are_blamed_on_the_code(tmp_path):
    make = entry(ROWS, ROWS, name="it")
    guard.dump(make(lambda a, b: a - b), "cuda", tmp_path, "eager")
    (problem,) = guard.check(make(lambda a, b: b - a), "cuda", tmp_path, "eager").problems
    assert "cause: the code" in problem


def test_a_private_name_that_is_gone_gives_the_version_of_torch(monkeypatch):
    monkeypatch.delattr("torch._inductor.scheduler.has_triton")
    with pytest.raises(
        ImportError, match=f"has_triton.*torch {re.escape(torch.__version__)} lacks"
    ):
        captured(torch.sin, ROWS)


def test_a_real_tensor_inside_an_input_moves_too():
    result = captured(lambda d: d["x"].softmax(-1), {"x": torch.randn(4, 100)})
    assert devices(result) == {"cuda:0"}
    assert "triton" in result.code
    assert result.summary.value("bytes_written") == 1600


def test_specs_inside_containers_and_keywords_share_their_axes():
    def mix(items, request, *, mask, mode):
        assert (request.mode, mode) == ("fast", "exact")
        return (items["pair"].left[0] + items["pair"].right + request.scores).where(mask, 0)

    wide = "f32[batch, n]"
    inputs = {"pair": Pair([wide], "f32[n]")}, Request(wide)
    kwargs = {"mask": "b8[batch, 1]", "mode": "exact"}
    result = captured(mix, *inputs, kwargs=kwargs, sizes={"n": 9}, backend="eager")
    types = ["b8[batch, 1]", wide, "f32[n]", wide]
    assert outline(parse_graph(result.dump)).inputs == types
    assert inputs[1].scores == wide


@pytest.mark.parametrize(
    ("inputs", "options", "message"),
    [
        ([{"x": "float32[batch]"}], {}, "must be a dtype and its axes"),
        ([["f32[rows]"]], {}, "'rows' has none"),
        (["i64[batch] grad"], {}, "must have a float dtype"),
        ([ROWS], {"kwargs": [ROWS]}, "kwargs must map"),
        ([ROWS], {"kwargs": {"y": ROWS}}, "unexpected keyword argument 'y'"),
    ],
)
def test_a_bad_example_is_refused(inputs, options, message):
    with pytest.raises(ValueError, match=message):
        entry(*inputs, **options)(Block())


def test_what_a_model_asks_of_the_driver_is_answered():
    def attend(x):
        table = torch.tensor([1.0, 2.0] * 8, device=x.device) + torch.tensor(1.0, device=x.device)
        with torch.autocast("cuda", dtype=torch.bfloat16):
            x = x * table + torch.ones(16).cuda()
            return F.scaled_dot_product_attention(x, x, x, is_causal=True)

    summary = captured(attend, "f32[2, 2, 4, 16]").summary
    assert (summary.host_syncs, summary.value("random_numbers")) == ([], 0)
    assert summary.fallbacks == ["aten._scaled_dot_product_flash_attention.default"]


def raises(x):
    raise ValueError("too narrow")


def steps_back(x):
    x.sum().backward()


@pytest.mark.parametrize(
    ("function", "options", "expected"),
    [
        (
            lambda x: x @ torch.ones(8, 8),
            {},
            ["cuda:0", "cpu", "device=x.device", "test_models.py:"],
        ),
        (lambda x: x @ x, {}, ["RuntimeError: a and b must have same reduction dim"]),
        (raises, {}, ["ValueError", "too narrow"]),
        (
            lambda x: torch.ones(3).sin(),
            {},
            ["must compute on cuda, but this one has tensors on cpu"],
        ),
        (lambda x: x.to("meta") + 1, {"device": "cpu"}, ["has tensors on cpu and meta"]),
        (steps_back, {}, ["backward=True"]),
        (lambda x: x.sin(), {"backward": True}, ["no weight or input does"]),
        (lambda x: LINEAR(x).detach(), {"backward": True}, ["without detaching it"]),
    ],
)
def test_a_failed_capture_gives_the_cause(function, options, expected):
    with pytest.raises(CaptureError) as failure:
        captured(function, "f32[4, 8]", backend="eager", **options)
    assert [text for text in expected if text not in str(failure.value)] == [], failure.value
    assert "Observed exception" not in str(failure.value)


def test_passes_leaves_out_a_table_of_which_a_few_rows_are_read():
    table, head = torch.empty(1000, 8, device="meta"), torch.empty(8, 100, device="meta")
    assert captured(lambda ids: table[ids] @ head, "i64[2]").summary.costs["passes"] == "1"


def halved(x):
    return (x.float() / 2).bfloat16()


@pytest.mark.parametrize(
    "widened",
    [
        lambda x: halved(x) * torch.ones(64, device=x.device),
        lambda x: (halved(x) * torch.ones(64, device=x.device)).bfloat16(),
        lambda x: halved(x).float(),
    ],
    ids=["result", "promotion inside", "cast"],
)
def test_a_result_that_widens_to_a_dtype_in_use_is_costlier(widened, tmp_path):
    for keep in ("graph", "summary"):
        make = entry("bf16[batch, 64]", name="it", keep=keep)
        guard.dump(make(halved), "cuda", tmp_path, "eager")
        (problem,) = guard.check(make(widened), "cuda", tmp_path, "eager").problems
        assert "costlier by a wider dtype" in problem


@torch.library.custom_op("tests::fused_silu", mutates_args=())
def fused_silu(x: torch.Tensor) -> torch.Tensor:
    return F.silu(x)


fused_silu.register_fake(torch.empty_like)


@pytest.mark.full
@pytest.mark.parametrize("keep", ["graph", "summary"])
def test_a_custom_operator_leads_the_report(keep, tmp_path):
    make = entry("bf16[batch, 64]", name="it", keep=keep)
    guard.dump(make(lambda x: F.silu(F.silu(x * 2) * x)), "cuda", tmp_path)
    (problem,) = guard.check(
        make(lambda x: fused_silu(fused_silu(x * 2) * x)), "cuda", tmp_path
    ).problems
    shown = problem.split("\n@ " if keep == "graph" else "Summary\n")[1].splitlines()
    assert "fused_silu(x * 2)" in shown[0], problem


def test_a_training_step_keeps_both_graphs_under_one_budget(tmp_path):
    block = Block()
    step = entry(ROWS, name="step", keep="kernels", backward=True, cuda=Budget(fallbacks=1))
    step = step(lambda x: block(x).sum())
    result = capture(step, "cuda", batches=())

    names = [path.name for path in guard.write(step, result, tmp_path)]

    assert names == [f"cuda{x}.{y}.py" for x in ("", ".backward") for y in ("fx", "triton")]
    assert devices(result.backward) == {"cuda:0"}
    assert "in forward, code: return (self.linear(x)" in result.backward.graph
    assert list(guard.orphans([step], tmp_path)) == []
    path = tmp_path / "step/cuda.backward.fx.py"
    path.write_text(path.read_text().replace("aten.sub.", "aten.add."))
    stale, over = guard.judge(step, result, tmp_path).problems
    assert over.endswith("at most 1, but is 2 (aten.addmm.out, aten.mm.out)")
    assert stale.startswith("backward: stale dump, structural: 1 changed")
    forward_only = dataclasses.replace(result, backward=None)
    assert "has a graph that is gone" in guard.judge(step, forward_only, tmp_path).problems[0]


class Doubles(torch.autograd.Function):
    @staticmethod
    def forward(ctx, factor, x, fixed):
        return x * factor + fixed, x + 1

    @staticmethod
    def backward(ctx, first, second):
        return None, first * 2 + second, None


def tangled(x, w, b):
    left, _, right = (x @ w + b).split([2, 1, 2], dim=1)
    y = Doubles.apply(2, left * right.double(), x.detach()[:, :2])[0]
    y[:, 0] += x[:, 1]
    return F.layer_norm(y, (2,)).sin().sum() + y.max(dim=1).values.mean() + b.square().sum()


def test_our_engine_finds_the_gradients_that_pytorchs_finds():
    generator = torch.Generator().manual_seed(0)
    shapes = (3, 4), (4, 5), (5,), (1,)
    *used, unused = (torch.randn(x, generator=generator, requires_grad=True) for x in shapes)
    expected = torch.autograd.grad(tangled(*used), used)
    with mock.patch.object(torch.autograd.Variable, "_execution_engine", StreamlessEngine()):
        *found, none = torch.autograd.grad(tangled(*used), [*used, unused], allow_unused=True)
    assert none is None
    assert all(map(torch.equal, found, expected))


@pytest.mark.full
def test_our_engine_traces_to_the_graph_that_pytorchs_traces_to():
    layer = nn.TransformerEncoderLayer(16, 2, 32, batch_first=True)

    def loss(x, labels):
        x = torch.utils.checkpoint.checkpoint(layer, x, use_reentrant=False)
        return F.cross_entropy(x.mean(1), labels)

    def backward():
        inputs = "f32[batch, 5, 16] grad", "i64[batch]"
        return captured(loss, *inputs, device="cpu", backward=True).backward

    expected = backward()
    with mock.patch.object(torch.autograd.Variable, "_execution_engine", StreamlessEngine()):
        found = backward()
    assert compare(parse_graph(expected.dump), parse_graph(found.dump)).changes == []
    assert found.summary == expected.summary


MODELS = """\
import resource, torch
from sampling_graph.tooling import entry

with torch.device("meta"):
    layers = [torch.nn.Linear(2**15, 2**15, bias=False, dtype=torch.bfloat16) for _ in range(8)]
large = torch.nn.Sequential(*layers)
small = torch.nn.Sequential(torch.nn.Linear(8, 8), torch.nn.BatchNorm1d(8))

def loss(batch, *, scale):
    return small(batch["x"]).square().mean() * scale

def test_large(graph_guard):
    assert sum(x.numel() for x in large.parameters()) > 8e9
    graph_guard(entry("bf16[batch, 32768]", name="large", keep="summary")(large))
    assert resource.getrusage(resource.RUSAGE_SELF).ru_maxrss < 3 * 2**20  # KiB

def test_training(graph_guard):
    make = entry({"x": "f32[batch, 8]"}, kwargs={"scale": "f32[]"}, backward=True, keep="kernels")
    graph_guard(make(loss))
"""


@pytest.mark.full
def test_the_fixture_and_the_command_guard_models_on_both_devices(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "test_own_models.py").write_text(MODELS)
    command = [sys.executable, "-m", "pytest", "--update-graphs"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout
    assert "2 passed" in done.stdout

    inputs = "--input", '{"x": "f32[batch, 8]"}', "--input", "scale=f32[]"
    result = cli("check", "test_own_models:loss", *inputs, "--backward")

    assert result.output == "[1/2] loss on cpu: ok\n[2/2] loss on cuda: ok\n"
    assert len(list(tmp_path.glob("dumps/loss/*.backward.fx.py"))) == 2
