"""The backend: what it rewrites, what it leaves alone, and that the distribution stays."""

import importlib.metadata
import math
import re
import sys
import tomllib
from functools import partial
from pathlib import Path
from unittest import mock

import pytest
import torch
from functorch.compile import make_boxed_func
from hypothesis import given, settings
from hypothesis import strategies as st
from torch.utils.checkpoint import checkpoint
from typer.testing import CliRunner

from sampling_graph import passes
from sampling_graph.bench import baselines
from sampling_graph.cli import app
from sampling_graph.passes import rewrite
from sampling_graph.testing import SIGNIFICANCE, fit, reference, strategies

ROOT = Path(__file__).parents[2]
VOCAB, K, INF = 1000, 20, math.inf
ROW = torch.randn(VOCAB, generator=torch.Generator().manual_seed(0)) * 2
full = partial(pytest.param, marks=pytest.mark.full)


@pytest.fixture(autouse=True)
def _fresh():
    torch.compiler.reset()
    torch.manual_seed(0)


class Traced:
    """`fn` through the backend, with the last graph run as it is in place of generated code."""

    def __init__(self, fn, **options):
        self.lines, self.operators = [], set()
        options = {"report": self.lines.append, **options}
        self.compiled = torch.compile(fn, backend=passes.backend, options=options)

    def __call__(self, *args):
        compile_fx = partial(rewrite.compile_fx, inner_compile=self._run_as_it_is)
        with mock.patch.object(rewrite, "compile_fx", compile_fx):
            return self.compiled(*args)

    def _run_as_it_is(self, graph, *_, **__):
        self.operators |= {str(node.target) for node in graph.graph.nodes}
        return make_boxed_func(graph)

    @property
    def verdicts(self):
        return [line.split()[0] for line in self.lines]


def noise(like):
    return torch.empty_like(like).exponential_()


def multinomial(x, t):
    return torch.multinomial(torch.softmax(x / t, dim=-1), 1)


def race(x, t):
    probs = (x / t).softmax(dim=-1)
    return (probs / noise(probs)).argmax(dim=-1)


def race_in_place(x, t):
    probs = x.clone().div_(t).softmax(dim=1, dtype=torch.float32)
    return probs.div_(torch.empty(probs.shape).exponential_(2.0)).argmax(1, keepdim=True).int()


def assigned_mask(x, t):
    x = x / t
    x[x < x.topk(K).values[:, [-1]]] = -INF
    return x.softmax(dim=-1).multinomial(1, replacement=True)


def selected_mask(x, t):
    x = x / t
    return race(torch.where(x < x.topk(K).values.select(-1, -1).unsqueeze(-1), -INF, x), 1.0)


def mask_then_divide(x, t):
    return multinomial(x.masked_fill(x < x.topk(K, dim=-1).values[:, -1:], -INF), t)


@pytest.mark.parametrize(
    ("fn", "k"),
    [
        (multinomial, 0),
        full(race, 0),
        full(race_in_place, 0),
        (assigned_mask, K),
        full(selected_mask, K),
        (mask_then_divide, K),
    ],
)
def test_an_idiom_keeps_its_distribution_shape_and_dtype(fn, k):
    inputs = ROW.repeat(4000, 1), torch.full((4000, 1), 0.75)
    traced = Traced(fn)

    token_ids = traced(*inputs)

    assert traced.verdicts == ["rewrote"]
    assert f"[4000, {VOCAB}] at {__file__}:" in traced.lines[0]
    assert ("top-k mask" in traced.lines[0]) == (k > 0)
    assert not traced.operators & {"aten.multinomial.default", "aten.exp.default"}
    eager = fn(*inputs)
    assert (token_ids.shape, token_ids.dtype) == (eager.shape, eager.dtype)
    kept = reference.top_k(ROW.double(), k, slack=0)
    assert fit(token_ids.flatten(), reference.softmax(kept / 0.75)) > SIGNIFICANCE
    assert fit(token_ids.flatten(), reference.softmax(kept / 0.65)) < SIGNIFICANCE


@pytest.mark.full
def test_a_rewritten_draw_stays_among_the_tokens_that_float64_keeps():
    traced = Traced(mask_then_divide)

    @settings(max_examples=40)
    @given(strategies.rows(st.just(VOCAB), st.just(torch.bfloat16)), st.floats(0.125, 4, width=32))
    def check(row, t):
        token_ids = traced(row.repeat(64, 1), torch.full((64, 1), t))
        probs = reference.softmax(reference.top_k(row.double(), K, slack=0) / t)
        assert (probs[token_ids] > 1e-12).all()

    check()
    assert traced.verdicts == ["rewrote"]


def shared_noise(x):
    q = noise(x)
    return (x.softmax(-1) / q).argmax(-1), q


def shared_ratio(x):
    ratio = x.softmax(-1) / noise(x)
    return ratio.argmax(-1), ratio


@pytest.mark.parametrize(
    ("fn", "reason"),
    [
        (lambda x: x.softmax(-1).multinomial(2), "several samples"),
        (lambda x: x.softmax(0).multinomial(1), "softmax is not over the last"),
        (lambda x: (x.softmax(-1) / noise(x)).argmax(0), "argmax is not over the last"),
        (lambda x: (x.softmax(-1) / noise(x)).argmax(), "argmax is not over the last"),
        (shared_noise, "used nowhere else"),
        (shared_ratio, "ratio is used elsewhere"),
        (lambda x: (x.softmax(-1) / torch.rand_like(x)).argmax(-1), "not exponential"),
        (lambda x: (x.softmax(-1) / noise(x[0])).argmax(-1), "differ in shape"),
        (lambda x: x.exp().multinomial(1), "not come from a softmax"),
        (lambda x: x.double().softmax(-1).multinomial(1), "float64"),
        (lambda x: x[:, :255].softmax(-1).multinomial(1), "rows of 256 to"),
    ],
)
def test_what_cannot_be_proved_safe_is_left_alone(fn, reason):
    traced = Traced(fn)
    traced(ROW.repeat(3, 1))
    assert traced.verdicts == ["left"]
    assert reason in traced.lines[0]
    assert "aten.nonzero.default" not in traced.operators


@pytest.mark.parametrize(
    "draw",
    [
        lambda probs, generator: probs.multinomial(1, generator=generator),
        lambda probs, g: (probs / torch.empty_like(probs).exponential_(generator=g)).argmax(-1),
    ],
)
def test_an_explicit_generator_keeps_its_stream(draw):
    def fn(x, generator):
        return draw(x.softmax(-1), generator)

    traced, x = Traced(fn), ROW.repeat(16, 1)
    token_ids = traced(x, torch.Generator().manual_seed(1))
    assert torch.equal(token_ids, fn(x, torch.Generator().manual_seed(1)))
    assert "rewrote" not in traced.verdicts


@pytest.mark.full
@pytest.mark.parametrize(
    "mask",
    [
        lambda x: x.masked_fill(x < x.topk(K).values[:, -1:], 0.0),
        lambda x: x.masked_fill(x <= x.topk(K).values[:, -1:], -INF),
        lambda x: x.masked_fill(x < x.topk(K, largest=False).values[:, -1:], -INF),
        lambda x: x.masked_fill(x < x.topk(K, sorted=False).values[:, -1:], -INF),
        lambda x: x.masked_fill(x < x.topk(K).values[:, [0]], -INF),
        lambda x: x.masked_fill(x < (x - 1).topk(K).values[:, -1:], -INF),
        lambda x: x.masked_fill(x < x.topk(2, dim=0).values[-1:], -INF),
    ],
)
def test_a_mask_that_is_not_top_k_stays_in_front_of_the_draw(mask):
    traced = Traced(lambda x: mask(x).softmax(-1).multinomial(1))
    traced(ROW.repeat(3, 1))
    assert traced.verdicts == ["rewrote"]
    assert "top-k mask" not in traced.lines[0]
    assert "aten.topk.default" in traced.operators


@pytest.mark.full
@pytest.mark.parametrize(("fn", "shape"), [(multinomial, ()), (race, ()), (race, (2, 3))])
def test_any_rank_and_a_negative_temperature(fn, shape):
    x, traced = ROW.expand(*shape, VOCAB).bfloat16(), Traced(fn)
    assert torch.equal(traced(x, -1e-3), fn(x, -1e-3))
    assert traced.verdicts == ["rewrote"]


@pytest.mark.full
def test_probabilities_that_others_use_stay_and_keep_their_gradient():
    def reinforce(x):
        probs = x.softmax(-1)
        token_ids = probs.multinomial(1)
        return probs.gather(1, token_ids).log().sum(), token_ids

    x, traced = ROW.repeat(3, 1).requires_grad_(), Traced(reinforce)
    loss, token_ids = traced(x)
    loss.backward()

    assert traced.verdicts == ["rewrote"]
    torch.testing.assert_close(x.grad, torch.eye(VOCAB)[token_ids[:, 0]] - ROW.softmax(-1))


def test_the_callers_own_pass_still_runs():
    graphs = []
    Traced(lambda x: x + 1, joint_custom_pre_pass=graphs.append)(ROW)
    assert len(graphs) == 1


def test_a_report_that_is_no_function_is_refused():
    with pytest.raises(Exception, match=r"options\['report'\] must be a function.*True"):
        Traced(lambda x: x + 1, report=True)(ROW)


def test_the_entry_point_names_the_backend():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    target = project["entry-points"]["torch_dynamo_backends"]["sampling_graph"]
    assert importlib.metadata.EntryPoint("", target, "").load() is passes.backend


def test_the_compiled_baseline_follows_the_softmax_at_any_batch_size():
    row = (torch.randn(5000, generator=torch.Generator().manual_seed(0)) * 2).bfloat16()
    lines = []
    compiled = torch.compile(
        baselines.softmax_race,
        backend="sampling_graph",
        dynamic=True,
        options={"report": lines.append},
    )

    draws = [compiled(row.repeat(n, 1), torch.full((n,), 0.75)) for n in [2000, 3000] * 20]
    bad = row.repeat(4, 1)
    bad[0, 7], bad[1, 7], bad[2], bad[3, 7] = math.nan, INF, -INF, 99

    assert (draws[0].shape, draws[0].dtype) == ((2000, 1), torch.int32)
    assert fit(torch.cat(draws)[:, 0], reference.softmax(row.double() / 0.75)) > SIGNIFICANCE
    assert fit(torch.cat(draws)[:, 0], reference.softmax(row.double() / 0.73)) < SIGNIFICANCE
    assert torch.equal(compiled(bad, torch.ones(4)), baselines.softmax_race(bad, torch.ones(4)))
    assert [line.split()[0] for line in lines] == ["rewrote"]


@pytest.mark.full
def test_a_compiled_top_k_multinomial_still_refuses_a_bad_row():
    def fn(x, t, k):
        x = x / t
        return x.masked_fill(x < x.topk(k).values[..., -1, None], -INF).softmax(-1).multinomial(1)

    compiled = torch.compile(fn, backend="sampling_graph", dynamic=True)
    x = ROW.repeat(20000, 1)
    kept = reference.top_k(ROW.double(), K, slack=0)

    token_ids = compiled(x, 0.75, K)[:, 0]

    assert fit(token_ids, reference.softmax(kept / 0.75)) > SIGNIFICANCE
    assert fit(token_ids, reference.softmax(kept / 0.7)) < SIGNIFICANCE
    x[5, 5] = math.nan
    with pytest.raises(RuntimeError, match="probability tensor contains"):
        compiled(x, 0.75, K)


@pytest.mark.full
def test_16_bit_logits_that_are_computed_in_the_graph_keep_their_kth_token():
    def fn(x):
        x = x * 1.37
        return x.masked_fill(x < x.topk(3).values[:, -1:], -INF).softmax(-1).multinomial(1)

    row = torch.zeros(VOCAB, dtype=torch.bfloat16)
    row[[5, 400, 900]] = torch.tensor([9.5, 9.25, 9.0]).bfloat16()
    assert (row * 1.37)[900] < row[900].float() * 1.37

    token_ids = torch.compile(fn, backend="sampling_graph")(row.repeat(4000, 1))[:, 0]

    kept = reference.top_k((row * 1.37).double(), 3, slack=0)
    assert fit(token_ids, reference.softmax(kept)) > SIGNIFICANCE
    assert fit(token_ids, reference.softmax(reference.top_k(kept, 2, slack=0))) < SIGNIFICANCE


@pytest.mark.full
def test_diff_shows_the_rewrite(tmp_path):
    run = partial(CliRunner().invoke, app, catch_exceptions=False)
    run(["dump", "baseline", "rewritten", "--device", "cpu", "--dumps", str(tmp_path)])

    result = run(["diff", *(str(tmp_path / n / "cpu.fx.py") for n in ("baseline", "rewritten"))])

    assert result.exit_code == 1
    assert "random" in result.output


@pytest.mark.parametrize("fullgraph", [False, True])
@pytest.mark.parametrize("draw", [multinomial, full(race)])
def test_under_checkpointing_the_gradient_is_at_the_drawn_token(draw, fullgraph):
    def drawn_logits(x):
        return x.gather(1, draw(x, 0.7).view(-1, 1))

    def step(x):
        return checkpoint(drawn_logits, x, use_reentrant=False)

    logits = ROW.repeat(8, 1).requires_grad_()
    drawn = torch.compile(step, backend=passes.backend, fullgraph=fullgraph)(logits)
    drawn.sum().backward()

    assert torch.equal((logits.grad * logits).sum(dim=-1, keepdim=True), drawn)


def test_a_private_name_that_torch_lacks_is_reported_with_the_version(monkeypatch):
    monkeypatch.delitem(sys.modules, rewrite.__name__)
    monkeypatch.delattr("torch._inductor.custom_graph_pass.get_hash_for_files")

    with pytest.raises(
        ImportError, match=f"get_hash_for_files.* torch {re.escape(torch.__version__)}"
    ):
        passes.backend(None, [])
