"""The forms in which PyTorch prints a graph, and `explain` on them."""

import json

import pytest
import torch
from torch import nn

from sampling_graph.tooling.compare import compare
from sampling_graph.tooling.formulas import evaluate, parse_formula, same_formula, value_of
from sampling_graph.tooling.parse import parse_graph

JOINT = """\
class joint(torch.nn.Module):
    def forward(self, primals, tangents):
        a: "f32[3]"; g: "f32[3]";

        a, g, = fx_pytree.tree_flatten_spec([primals, tangents], self._in_spec)
        sin: "f32[3]" = torch.ops.aten.sin.default(a)
        cos: "f32[3]" = torch.ops.aten.cos.default(a);  a = None
        mul: "f32[3]" = torch.ops.aten.mul.Tensor(g, cos);  g = cos = None
        return pytree.tree_unflatten([sin, mul], self._out_spec)
"""
RUNNABLE = """\
class Repro(torch.nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.register_buffer('_tensor_constant0', torch.randn([8], dtype=torch.float16))

    def forward(self, arg0_1):
        _tensor_constant0 = self._tensor_constant0
        mul = torch.ops.aten.mul.Tensor(arg0_1, _tensor_constant0);  arg0_1 = None
        return (mul,)

def load_args(reader):
    buf0 = reader.storage(None, 64, device=device(type='cuda', index=0), dtype_hint=torch.bfloat16)
    reader.tensor(buf0, (4, 8), dtype=torch.bfloat16, is_leaf=True)  # arg0_1
load_args._version = 0
"""


class Varied(nn.Module):
    def __init__(self):
        super().__init__()
        self.layers = nn.Sequential(nn.Linear(4, 4), nn.ReLU())
        self.scale = nn.Parameter(torch.ones(4))

    def forward(self, x, y):
        h = -self.layers(x)[:, : y.shape[0], None] * self.scale - 1e-05
        h = nn.functional.gelu(h, approximate="tanh").to(torch.device("cpu"), dtype=torch.float16)
        return torch.einsum("abc,c->ab", h, y).clamp(max=torch.inf), torch.cat([x, x], dim=-1)


def test_a_listing_reads_as_the_code_of_the_same_graph():
    module = torch.fx.symbolic_trace(Varied())
    listing, code = parse_graph(str(module.graph)), parse_graph(module.code)
    assert len(listing.nodes) == len(module.graph.nodes)
    assert compare(listing, code).changes == []
    edited = parse_graph(str(module.graph).replace("approximate: tanh", "approximate: none"))
    assert [row.after.name for row in compare(listing, edited).changes] == ["gelu"]


def test_an_exported_program_is_read_in_every_form():
    program = torch.export.export(nn.Linear(4, 4), (torch.ones(2, 4),))
    texts = [str(program), str(program.graph), program.module().print_readable(False)]
    for text in texts:
        (linear,) = (node for node in parse_graph(text).nodes if node.operator == "linear")
        assert len(linear.inputs) == 3


def test_a_message_with_brackets_in_a_listing_keeps_its_operands():
    node = "call_function[target=check](args = (%x, failed (u0 >= 0] on 'ge'), kwargs = {})"
    lines = ["graph():", "%x : [#users=1] = placeholder[target=x]", f"%c : [#users=0] = {node}"]
    x, check, _ = parse_graph("\n    ".join([*lines, "return x"])).nodes
    assert check.inputs == (x,)


def test_the_inputs_of_a_joint_graph_are_those_that_it_unpacks():
    nodes = parse_graph(JOINT).nodes
    assert [str(node) for node in nodes[:2]] == ["a: f32[3] = input", "g: f32[3] = input"]
    assert [x.name for x in nodes[-1].inputs] == ["sin", "mul"]
    changed = compare(parse_graph(JOINT), parse_graph(JOINT.replace('g: "f32', 'g: "f64')))
    assert changed.reasons == ["a wider dtype: g is f64"]


@pytest.mark.parametrize(
    ("old", "new", "aspect"),
    [
        (", dtype=torch.bfloat16", "", "dtype"),
        ("(4, 8)", "(4, 16)", "shape"),
        ("(4, 8)", "(4, 8), (1, 4)", "strides"),
        (", device=device(type='cuda', index=0)", "", "device"),
        ("torch.float16", "torch.float32", "dtype"),
    ],
)
def test_the_inputs_and_constants_of_a_runnable_file_count(diff, old, new, aspect):
    result = diff(RUNNABLE, RUNNABLE.replace(old, new), "--json")
    assert result.exit_code == 1
    assert [change["aspects"] for change in json.loads(result.output)["changes"]] == [[aspect]]


def test_explain_summarises_a_file(cli, graph_text, tmp_path):
    path = tmp_path / "theirs.txt"
    path.write_text(graph_text.replace("aten.exp.", "aten.cumsum."))

    output = cli("explain", path, "--size", "s36=10").output

    assert "operators: 1 convert_element_type, 1 clamp_min, 1 div, 1 cumsum, 1 amax" in output
    assert "dtypes: 6 f32, 1 bf16\nsymbols: s36\n" in output
    assert "2,560 bytes  cast: f32[s36, 64]" in output
    assert "1 cumsum (scans), such as exp: f32[s36, 64][64, 1]cuda:0 (line 9; model.py:11" in output


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("absent.txt", [], "cannot be read"),
        ("theirs.txt", ["--size", "rows=3"], "must name a symbol of the graph (s36)"),
        ("theirs.txt", ["--device", "cpu"], "need a function"),
    ],
)
def test_explain_refuses_what_does_not_fit_a_file(
    cli, graph_text, tmp_path, name, options, message
):
    (tmp_path / "theirs.txt").write_text(graph_text)
    result = cli("explain", tmp_path / name, *options)
    assert result.exit_code == 2
    assert message in result.stderr


@pytest.mark.parametrize(
    "text", ["a*floor(b/256 + 255/256)", "ceiling(a/4) - Mod(b, 7)", "Max(1, -a)*(b//3)**2", "a/b"]
)
def test_a_formula_has_the_value_that_sympy_gives_it(text):
    formula, sizes = parse_formula(text), {"a": 5, "b": 1000}
    expected = formula.subs({symbol: sizes[symbol.name] for symbol in formula.free_symbols}) // 1
    assert value_of(text, sizes) == evaluate(formula, sizes) == expected


@pytest.mark.parametrize(
    ("a", "b", "same"),
    [
        ("a*b", "b*a", True),
        ("2*(a + 1)", "2*a + 2", True),
        ("a - b", "b - a", False),
        ("(a + 255)//256", "(a + 254)//256", False),
    ],
)
def test_formulas_are_the_same_only_for_all_sizes(a, b, same):
    assert same_formula(a, b) == same
