"""Custom operators, copies between devices, subgraphs, and what a failed check says first."""

import json
import re
from pathlib import Path

import pytest
import torch

from sampling_graph.tooling import Budget, entry, guard
from sampling_graph.tooling.compare import compare
from sampling_graph.tooling.compiler.capture import capture
from sampling_graph.tooling.errors import CaptureError
from sampling_graph.tooling.normalise import normalise_code
from sampling_graph.tooling.overview import overview_lines
from sampling_graph.tooling.parse import parse_graph

DUMPS = Path(__file__).parents[2] / "dumps"
ROWS = "f32[batch, 8]"
TABLE = torch.rand(16)


def stored(name):
    return (DUMPS / f"{name}.fx.py").read_text()


def with_field(text, field, change):
    edited, count = re.subn(rf"(?m)^(# {field} = )(.*)", lambda x: x[1] + change(x[2]), text)
    assert count == 1
    return edited


def explained(text):
    return "\n".join(overview_lines(parse_graph(text), {}))


def captured(function, *inputs, backend="inductor", **options):
    return capture(entry(*inputs, name="it", **options)(function), "cuda", backend, batches=())


@pytest.mark.parametrize(
    ("plain", "ours"),
    [
        ("baseline/cpu", "ours/cpu"),
        ("baseline/cuda", "ours/cuda"),
        ("portable_top_k_top_p/cpu", "top_k_top_p/cpu"),
        ("portable_top_k_top_p/cuda", "top_k_top_p/cuda"),
    ],
)
def test_our_kernel_is_not_costlier_and_doing_without_it_is(diff, plain, ours):
    report = json.loads(diff(stored(plain), stored(ours), "--json").output)
    assert (report["verdict"], report["reasons"]) == ("structural", [])
    assert report["uncounted"] == ["sampling_graph.run_rows.default, calls: 0 -> 1"]
    back = json.loads(diff(stored(ours), stored(plain), "--json").output)
    assert back["verdict"] == "costlier"
    assert [x for x in back["reasons"] if x.startswith(("bytes_", "passes", "random"))] == []


@pytest.mark.parametrize("before", ["ours/cuda", "baseline/cuda"])
@pytest.mark.parametrize("cost", ["launches", "bytes_read"])
def test_what_is_counted_still_decides_beside_a_custom_operator(diff, before, cost):
    after = with_field(stored("ours/cuda"), f"costs.{cost}", lambda _: '"10000000"')
    assert f"costlier by {cost}" in diff(stored(before), after).output


def test_an_earlier_dump_that_counted_a_custom_operator_whole_is_not_stale():
    now = stored("ours/cpu")
    then = re.sub("# custom_calls.*\n", "", now)
    then = with_field(then, "fallbacks", lambda x: x[:-1] + ', "sampling_graph.run_rows.default"]')
    then = with_field(then, "costs.bytes_read", lambda _: '"256541*batch + 8"')
    assert compare(parse_graph(then), parse_graph(now)).verdict == "cosmetic"


@torch.library.custom_op("verdicts::topk", mutates_args=())
def own_topk(x: torch.Tensor) -> torch.Tensor:
    return x[:, :2].clone()


own_topk.register_fake(lambda x: x.new_empty(x.shape[0], 2))


@pytest.mark.parametrize("keep", ["graph", "summary"])
def test_a_custom_operator_is_listed_apart_whatever_its_name(keep, tmp_path):
    make = entry(ROWS, name="it", keep=keep, cuda=Budget(custom_calls=0))
    guard.dump(make(lambda x: x[:, :2] * 2), "cuda", tmp_path)
    result = capture(make(lambda x: own_topk(x)), "cuda")
    stale, over = guard.judge(make(own_topk), result, tmp_path).problems

    assert stale.startswith("stale dump, structural")
    assert "verdicts.topk.default, calls: 0 -> 1" in stale
    assert "custom_calls must be at most 0, but is 1" in over
    costs = result.summary.costs
    assert (costs["launches"], costs["bytes_read"], "passes" in costs) == ("1", "0", False)
    (path,) = guard.write(make(own_topk), result, tmp_path)
    assert re.search("expensive: nothing|No operator is known", explained(path.read_text()))


def test_explain_raises_no_alarm_at_our_kernel():
    text = explained(stored("top_k_top_p/cpu"))
    assert text.endswith("No operator is known to be expensive.")
    assert re.search(r"fallbacks +0\n  custom operators .*: sampling_graph.run_rows", text)


def test_a_diff_says_which_figures_are_only_bounds(cli):
    def shown(name):
        return cli("diff", DUMPS / "baseline/cpu.fx.py", DUMPS / f"{name}/cpu.fx.py").output

    assert re.search(r"bytes_read .* \(without the custom calls\)", shown("ours"))
    assert re.search(r"count at their worst.*: u\d+ <= 502\*batch", shown("rewritten"))


def test_a_constant_leaves_no_address_in_the_generated_code():
    line = "_tensor_constant0 = None  # device(type='cuda', index=0) torch.float32 (64,) (1,)"
    assert normalise_code(f"{line} 7fe436ab7e80\n") == f"{line}\n"


@pytest.fixture(scope="module")
def doubling():
    return captured(lambda x: x * 2, ROWS)


@pytest.mark.parametrize(
    ("function", "verdict", "route", "syncs"),
    [
        (lambda x: x * torch.rand(8).to(x.device), "costlier", "CPU to the GPU", ["device_put"]),
        (lambda x: x * torch.arange(8).to(x.device), "structural", "CPU to the GPU", []),
        (lambda x: x * TABLE[:8].to(x.device), "costlier", "CPU to the GPU", ["device_put"]),
        (lambda x: (x * 2).cpu(), "costlier", "GPU to the CPU", ["device_put"]),
    ],
    ids=["upload", "folded", "global", "download"],
)
def test_a_new_copy_is_named_with_its_remedy(doubling, function, verdict, route, syncs, tmp_path):
    result = captured(function, ROWS)
    for keep in ("graph", "summary"):
        guarded = entry(ROWS, name="it", keep=keep)(function)
        guard.write(guarded, doubling, tmp_path)
        (problem,) = guard.judge(guarded, result, tmp_path).problems
        assert problem.startswith(f"stale dump, {verdict}")
        assert f"copies from the {route}: 0 -> 1 (test_verdicts.py in <lambda>" in problem
        assert "remedy: " in problem
    assert result.summary.host_syncs == syncs
    assert "None" not in result.summary.fallbacks
    assert re.search(rf"device_put \(copies from the {route}.*\n +remedy", explained(result.dump))


@pytest.mark.parametrize(
    ("device", "route"), [("cpu", "the CPU to the GPU"), ("cuda:1", "one GPU to another")]
)
def test_a_copy_is_named_in_a_graph_that_pytorch_printed(diff, graph_text, device, route):
    after = graph_text.replace('[1, 1]cuda:0"):', f'[1, 1]{device}"):').replace("clamp_min", "to")
    assert f"costlier by copies from {route}: 0 -> 1" in diff(graph_text, after).output


@pytest.mark.parametrize(
    "function",
    [
        lambda hidden, n: hidden[:, n.item() - 1],
        lambda hidden, n: hidden[:, int(n)],
        lambda hidden, n: hidden[:, n - 1],
        lambda hidden, n: hidden * [1, 2, 3][n.item()],
    ],
)
def test_an_index_that_is_read_from_a_tensor_is_named_with_its_remedy(function):
    try:
        result = captured(function, "f32[batch, 16, 8]", "i64[]")
    except CaptureError as error:
        report = str(error)
    else:  # Some versions of PyTorch compile it.
        report = explained(result.dump)
    assert re.search(r"test_verdicts\.py(?s:.*)index_select", report)
    assert "makes the host wait" in report


def test_the_remedies_for_such_an_index_compile_with_no_host_sync():
    def last(hidden, n, each):
        return hidden.index_select(1, n.view(1)) + hidden.take_along_dim(each.view(-1, 1, 1), 1)

    assert captured(last, "f32[batch, 16, 8]", "i64[]", "i64[batch]").summary.host_syncs == []


def test_a_model_can_ask_for_every_property_of_the_gpu():
    fields = [name for name in dir(torch._C._CudaDeviceProperties) if not name.startswith("_")]

    def scaled(x):
        properties = torch.cuda.get_device_properties(x.device)
        known = [getattr(properties, name) for name in fields]
        major = torch.cuda.get_device_capability(x.device)[0] * torch.cuda.is_bf16_supported()
        return x * len(known) + properties.multi_processor_count - major

    graph = captured(scaled, ROWS, backend="eager").graph
    assert re.findall(r"= v\d+ . (\d+);", graph) == [str(len(fields)), "132", "9"]


def test_a_stale_dump_leads_with_the_cause_and_leaves_out_what_says_nothing(diff):
    before = stored("baseline/cuda")
    guards = "".join(f'"{n}*batch <= 2147483647", ' for n in range(2, 22))
    after = with_field(before, "guards", lambda x: f'["Min(3, batch) > 1", {guards}{x[1:]}')
    after = with_field(after, "costs.programs", lambda _: '"Min(batch, 9)"')

    lines = diff(before, after.replace("aten.argmax.", "aten.argmin.")).output.splitlines()

    assert [line[:8] for line in lines[1:6]] == ["  cause:", "", "@ sampli", "- argmax", "+ argmax"]
    assert lines[6:] == ["", "Summary", "  guards, gained: Min(3, batch) > 1"]
    assert "that keep indices in int32" in explained(after)
    assert "2147483647" not in explained(after)


@pytest.mark.parametrize(
    ("field", "value", "shown"),
    [
        ("guards", '["batch >= 2"]', "batch <= 2147483647"),
        ("costs.programs", '"Min(batch, 9)"', "batch -> Min(batch, 9)"),
    ],
)
def test_a_slight_change_shows_when_it_is_the_only_one(diff, field, value, shown):
    before = stored("baseline/cuda")
    assert shown in diff(before, with_field(before, field, lambda _: value)).output


def test_the_node_that_a_reason_names_is_shown_first(diff, graph_text, tmp_path):
    before = graph_text.replace('cast: "f32', 'cast: "f16').replace('div: "f32', 'div: "f16')
    after = graph_text.replace("0.5", "0.25").replace("prims.convert_element_type", "aten.abs")

    output = diff(before, after, "--limit", "1", "--html", tmp_path / "page").output

    assert "costlier by a wider dtype: div is f32" in output
    assert re.findall(r"(?m)^\+ (\w+)", output) == ["div"]
    assert 'class="follows change"' in (tmp_path / "page").read_text()


SPLIT = """\
class GraphModule(torch.nn.Module):
    def forward(self, x):
        a = self.attention(x)
        b = self.attention(a)
        c = getattr(self, "0")(b)
        d = getattr(self.layers, "1").norm(c)
        never = self.dead
        return d

    class attention(torch.nn.Module):
        def forward(self, x):
            y = torch.sort(x)
            return y

    class 0(torch.nn.Module):
        def forward(self, x):
            y = torch.sin(x)
            return y

    class dead(torch.nn.Module):
        def forward(self, x):
            y = torch.topk(x, 1)
            return y

    class unused(torch.nn.Module):
        def forward(self, x):
            y = torch.cumsum(x, 0)
            return y
"""


def test_explain_names_submodules_and_counts_only_what_runs(diff):
    text = explained(SPLIT)
    assert "subgraphs, by their calls: 2 attention, 1 0\n" in text
    assert "operators: 2 sort, 2 attention, 1 sin, 1 0, 1 layers.1.norm\n" in text
    assert text.split("Expensive\n")[1] == "  2 sort (sorts or selects), such as y (line 12)"
    assert diff(SPLIT, SPLIT.replace("cumsum", "cumprod")).output.startswith("cosmetic")
    assert diff(SPLIT, SPLIT.replace("sin", "cos")).output.startswith("structural")


def test_a_region_that_is_called_twice_costs_twice():
    block = torch.compiler.nested_compile_region(lambda x: x.sin())
    result = captured(lambda x: block(block(x) + 1), ROWS)
    costs = result.summary.costs
    assert (costs["kernels"], costs["launches"], costs["bytes_read"]) == ("2", "3", "96*batch")
    assert "2 sin" in explained(result.dump)
