"""One graph, whatever the batch size and the values, alone or inside a decode step."""

from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest
import torch
from torch._dynamo.testing import CompileCounterWithBackend

import sampling_graph as sg
from sampling_graph.bench.logits import model_like


def per_row_call(sample, batch, **filters):
    rows = torch.arange(batch)
    logits = model_like(batch, 20011).bfloat16()
    settings = {name: torch.full((batch,), value) for name, value in filters.items()}
    settings |= {"temperature": rows / 4, "seed": rows, "position": rows + batch}
    expected = sg.sample(logits, **settings).token_ids
    assert torch.equal(sample(logits, **settings).token_ids, expected)


@pytest.mark.parametrize("batches", [(4, 1, 2, 7, 1, 300), (1, 4)])
def test_every_batch_size_shares_one_graph(batches):
    counter = CompileCounterWithBackend("inductor")
    sample = sg.compile(sg.sample, backend=counter)
    for batch in batches:
        per_row_call(sample, batch, min_p=0.05)
    assert counter.frame_count == 1


def test_every_filter_keeps_one_graph_with_no_sort_or_long_cumsum():
    def step(logits, temperature, seed, position, k, p):
        stages = [sg.Temperature(temperature), sg.TopP(p), sg.TopK(k, max_k=8), sg.TopP(p)]
        return sg.sample_with(logits, stages, seed=seed, position=position, logprobs=2)

    counter = CompileCounterWithBackend("eager")
    compiled = sg.compile(step, backend=counter)
    for batch in (4, 1, 2, 7, 1):
        rows = torch.arange(batch)
        compiled(model_like(batch, 20011), rows / 4, rows + 0, rows + 1, rows + 1, rows / 7)

    (graph,) = counter.graphs
    assert not [node for node in graph.graph.nodes if "sort" in str(node.target)]
    sums = [node for node in graph.graph.nodes if "cumsum" in str(node.target)]
    assert all(node.meta["example_value"].shape[1] < 2100 for node in sums)


def test_python_numbers_do_not_recompile():
    counter = CompileCounterWithBackend("inductor")
    sample = sg.compile(sg.sample, backend=counter)
    logits = model_like(5, 20011)
    for step, (t, p, k) in enumerate(
        [(0.7, 0.9, 40), (1.0, 1.0, 7), (0.0, 0.5, 2), (2.5, 0.0, 60)]
    ):
        settings = {"top_k": k, "top_p": p, "min_p": p / 9, "seed": 2**40 * step, "position": step}
        expected = sg.sample(logits, t, **settings).token_ids
        assert torch.equal(sample(logits, t, **settings).token_ids, expected)
    assert counter.frame_count == 1


def test_plain_compile_of_a_decode_step_follows_manual_seed():
    head = torch.nn.Linear(16, 5000)

    def step(hidden, temperature):
        return sg.sample(head(hidden)[:, -1], temperature).token_ids

    counter = CompileCounterWithBackend("inductor")
    compiled = torch.compile(step, dynamic=True, fullgraph=True, backend=counter)

    def tokens(seed, batch=9):
        torch.manual_seed(seed)
        return compiled(torch.ones(batch, 3, 16), torch.ones(batch)).tolist()

    assert tokens(1) == tokens(1) != tokens(2)
    assert len(set(tokens(3, batch=50))) > 40
    assert counter.frame_count == 1


def test_a_step_compiled_without_fullgraph_is_one_graph_and_sees_rounded_logits():
    """Inductor skips the rounding to bfloat16 inside a kernel, so two passes could disagree."""

    def step(scores, seed):
        logits = (scores * 1.001).bfloat16()
        return logits, sg.sample(logits, min_p=1.0, seed=seed)

    counter = CompileCounterWithBackend("inductor")
    seed = torch.arange(64)
    logits, out = torch.compile(step, backend=counter)(20 + torch.rand(64, 1024), seed)

    assert torch.equal(out.token_ids, sg.sample(logits, min_p=1.0, seed=seed).token_ids)
    assert counter.frame_count == 1


@pytest.mark.parametrize(
    ("settings", "error", "message"),
    [
        ({"top_p": 1.5}, ValueError, r"top_p must be in \[0, 1\], but got 1.5"),
        ({"temperature": float("nan")}, ValueError, "temperature must be finite"),
        ({"min_p": torch.ones(3)}, ValueError, r"min_p .* shape \[2\], but got \[3\]"),
        ({"top_k": 2.5}, TypeError, "top_k must be an int, but got float 2.5"),
        ({"seed": 2**64}, ValueError, "seed must be in"),
    ],
)
def test_a_bad_argument_raises_its_own_error_even_after_a_good_call(settings, error, message):
    sample = sg.compile(sg.sample, backend="eager")
    good = {"top_p": 0.5, "temperature": 0.5, "min_p": torch.ones(2), "top_k": 2, "seed": 5}
    sample(torch.zeros(2, 8), **{name: good[name] for name in settings})

    with pytest.raises(error, match=message):
        sample(torch.zeros(2, 8), **settings)


def test_the_settings_do_not_outlive_the_call():
    def settings():
        shapes = torch.fx.experimental._config
        return shapes.backed_size_oblivious, torch._dynamo.config.recompile_limit

    doubled, before = sg.compile(lambda x: 2 * x, backend="eager"), settings()

    assert doubled(torch.ones(1)) == 2
    assert settings() == before


def test_finding_an_error_does_not_run_the_function():
    calls = []

    def step(logits, p):
        calls.append(p)
        return sg.sample(logits.add_(1), top_p=p)

    logits = torch.zeros(2, 8)
    with pytest.raises(ValueError, match=r"top_p must be in \[0, 1\], but got 1.5"):
        sg.compile(step, backend="eager")(logits, 1.5)
    assert (calls, logits.sum()) == ([], 0)


def test_calls_that_overlap_each_keep_the_settings_and_the_last_restores_them():
    def settings():
        shapes, fakes = torch.fx.experimental._config, torch._subclasses.fake_impls
        return fakes._compute_stride, shapes.backed_size_oblivious

    has_entered, may_leave = [Event(), Event()], [Event(), Event()]

    def waiting(index):
        def run(*_):
            has_entered[index].set()
            assert may_leave[index].wait(60)
            seen.append(settings())
            return [torch.ones(1)]

        return lambda *_: run

    seen, before = [], settings()
    with ThreadPoolExecutor() as pool:
        calls = []
        for index, function in enumerate([lambda x: x + 1, lambda x: x + 2]):
            calls.append(pool.submit(sg.compile(function, backend=waiting(index)), torch.ones(1)))
            assert has_entered[index].wait(60)
        for call, event in zip(calls, may_leave, strict=True):
            event.set()
            call.result()

    assert [(stride is before[0], is_oblivious) for stride, is_oblivious in seen] == [
        (False, True)
    ] * 2
    assert settings() == before
