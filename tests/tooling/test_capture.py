import io
import logging

import pytest
import torch

from sampling_graph.backends.kernel import Kernel
from sampling_graph.tooling import Budget, entry
from sampling_graph.tooling.compare import compare
from sampling_graph.tooling.compiler.capture import capture
from sampling_graph.tooling.parse import parse_graph


@entry("bf16[batch, vocab]", sizes={"vocab": 1000})
def noisy_max(x):
    return (x + torch.rand(x.shape, device=x.device)).amax(-1)


# On CPU, Inductor fills a float32 buffer with the noise in one loop, and reads it in the next.
@pytest.mark.parametrize(
    ("device", "read", "noise_buffer"),
    [("cpu", "6*batch*vocab", "4*batch*vocab + "), ("cuda", "2*batch*vocab", "")],
)
def test_costs_are_the_formulas_worked_out_by_hand(device, read, noise_buffer):
    captured = capture(noisy_max, device)
    expected = {
        "launches": "2",  # The seed, then one kernel.
        "bytes_read": f"{read} + 8",
        "bytes_written": f"{noise_buffer}4*batch + 8",
        "temporary_bytes": f"{noise_buffer}8",
        "random_numbers": "batch*vocab + 1",
    }
    assert {name: captured.summary.costs[name] for name in expected} == expected
    assert "inductor_seeds" in captured.graph
    assert f"bf16[batch, vocab][vocab, 1]{device}" in captured.graph
    assert "# File: test_capture.py in noisy_max, code: return (x + " in captured.graph
    assert parse_graph(captured.dump).summary == captured.summary


def scramble(counters):
    return (counters * 12345 % 1024).float() / 1024


def hashed(x, keys):
    per_row = scramble(keys).log()
    per_element = scramble(keys[:, None] ^ torch.arange(x.shape[1], device=x.device))
    return (x + per_element).amax(-1) + per_row


@pytest.mark.parametrize(("noise", "count"), [(None, "0"), (scramble, "batch*n + batch")])
def test_the_results_of_the_noise_function_count_as_random_numbers(noise, count):
    guarded = entry("f32[batch, n]", "i64[batch]", sizes={"n": 50}, noise=noise)(hashed)
    assert capture(guarded, "cpu", batches=()).summary.costs["random_numbers"] == count


@pytest.mark.parametrize("option", [{"noise": torch.rand}, {"keep": "all"}, {"listing": "text"}])
def test_a_bad_option_of_an_entry_is_refused(option):
    with pytest.raises(ValueError, match=f"{next(iter(option))} must be"):
        entry("f32[batch]", **option)(scramble)


def test_data_dependent_sizes_count_at_their_bound_and_loops_are_flagged():
    @entry("f32[batch, 64]")
    def grow(x):
        rows = x[(x[:, 0] > 0).nonzero()[:, 0]]
        return torch.while_loop(lambda y: y < 9, lambda y: (y * 2,), (rows.amax(-1).sum(),))

    summary = capture(grow, "cuda").summary
    assert (summary.host_syncs, summary.loops) == (["nonzero", "while_loop"], 1)
    assert summary.bounds == {"u0": "batch"}
    assert "u0" in summary.costs["bytes_read"]
    assert summary.value("bytes_read", {"batch": 100}) >= 100 * 64 * 4


def test_what_pytorch_logs_and_writes_for_debugging_equals_our_dump(tmp_path):
    stream = io.StringIO()
    handler = logging.StreamHandler(stream)
    handler.setFormatter(torch._logging._internal.TorchLogsFormatter())
    logger = logging.getLogger("torch._inductor.compile_fx.__post_grad_graphs")
    torch._logging.set_logs(post_grad_graphs=True)
    logger.addHandler(handler)
    try:
        with torch._inductor.config.patch({"trace.enabled": True, "trace.debug_dir": tmp_path}):
            ours = parse_graph(capture(noisy_max, "cpu").dump)
    finally:
        logger.removeHandler(handler)
        torch._logging.set_logs()
    debug = {path.name: path.read_text() for path in tmp_path.rglob("fx_graph_*.py")}

    for text in (stream.getvalue(), debug["fx_graph_transformed.py"]):
        assert compare(ours, parse_graph(text)).verdict == "cosmetic"
    readable, runnable = (parse_graph(debug[f"fx_graph_{x}.py"]) for x in ("readable", "runnable"))
    assert compare(readable, runnable).verdict == "cosmetic"
    wider = parse_graph(debug["fx_graph_runnable.py"].replace(", dtype=torch.bfloat16, is", ", is"))
    assert [row.aspects for row in compare(runnable, wider).changes] == [("dtype",)]


def test_explain_says_which_batches_recompile_and_why(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    source = "def head(x, scale):\n    return x.sin() * scale if len(x) < 16 else x.cos()\n"
    (tmp_path / "branchy.py").write_text(source)
    example = "branchy:head", "--input", "f32[batch, n]", "--input", "0.5", "--size", "n=7"

    result = cli("explain", *example, "--device", "cpu", "--batches", "8,16")
    assert "batch 8 reuses the graph" in result.output
    assert "batch 16 recompiles, as it fails: 2 <= x.size()[0] <= 15" in result.output

    assert cli("dump", *example, "--backend", "eager").exit_code == 0
    assert '"f32[batch, n][n, 1]cuda:0" = v' in (tmp_path / "dumps/head/cuda.fx.py").read_text()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["nothing"], "module:function or one of"),
        (["no_such_module:f"], "must be importable"),
        (["torch:nothing"], "torch has no such name"),
        (["torch:sin", "--input", "float[3]"], "but is 'float[3]'"),
        (["torch:sin", "--input", "f32[n]"], "'n' has none"),
        (["textwrap:dedent"], "one input for each"),
        (["ours", "--input", "f32[3]"], "an entry has its own"),
        (["ours", "--batches", "1,many"], "--batches must be a whole number"),
        (["ours", "--backend", "fast"], "backend must be one of"),
    ],
)
def test_bad_arguments_exit_2_with_the_rule(cli, arguments, message):
    result = cli("explain", *arguments)
    assert result.exit_code == 2
    assert message in result.stderr


@pytest.mark.parametrize("limit", [-1, 1.5, "2 *", "open('x')", "9**9**9"])
def test_a_bad_limit_is_refused_at_once(limit):
    with pytest.raises(ValueError, match="must be"):
        Budget(launches=limit)


def test_a_float_that_makes_dynamo_trace_twice_is_counted_once():
    def clamped(x, limit):
        return x.clamp(min=limit)

    captured = capture(entry("f32[batch, 8]", 0.5)(clamped), "cuda")

    assert captured.summary.value("launches") == 1
    assert list(captured.recompiles) == [1]


@torch.library.custom_op("tests::doubled", mutates_args=())
def doubled(x: torch.Tensor) -> torch.Tensor:
    return 2 * x


doubled.register_fake(torch.empty_like)


def test_a_dump_does_not_depend_on_what_was_captured_before():
    @entry("f32[batch, 64]")
    def shared(x):
        return doubled(y := x + x.flip(1)), doubled(y[:1]), doubled(y)

    first, second = (capture(shared, "cpu", batches=()) for _ in range(2))
    assert (first.dump, first.code) == (second.dump, second.code)


def test_the_first_graph_of_a_process_stores_a_shared_input_of_our_operators_once():
    @entry("f32[batch, 512]")
    def shared(x):
        backend = Kernel.of(x + x.flip(1))
        return backend.top, backend.logits_at(x[:, :1].long())

    costs = capture(shared, "cpu", batches=()).summary.costs
    assert costs["temporary_bytes"] == f"{4 * 512 + 8}*batch"
