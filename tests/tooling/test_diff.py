import json
import random
import re

import pytest

from sampling_graph.tooling.compare import compare
from sampling_graph.tooling.parse import parse_graph

LOG = "V0102 03:04:05.678000 99 torch/_inductor/compile_fx.py:1] [0/0] [__post_grad_graphs] "


def swap_lines(text, first):
    lines = text.split("\n")
    lines[first], lines[first + 1] = lines[first + 1], lines[first]
    return "\n".join(lines)


def insert_before_exp(text, op):
    node = f'new: "f32[s36, 64][64, 1]cuda:0" = torch.ops.aten.{op}.default(div)'
    comment = "# File: model.py:12 in draw, code: x = extra(x)"
    inserted = text.replace("\n\n", f"\n        {comment}\n        {node}\n")
    return inserted.replace("exp.default(div)", "exp.default(new)")


COSMETIC = {
    "names": lambda text: re.sub(r"\bcast\b", "widened", text).replace("arg1_1", "logits"),
    "symbols": lambda text: text.replace("s36", "s7"),
    "line numbers": lambda text: text.replace(".py:1", ".py:9"),
    "independent nodes": lambda text: swap_lines(text, 3),
    "title": lambda text: f"Sampler, last week\n\n{text}\nThat is all.\n",
    "blank lines": lambda text: text.replace("\n", "\n\n"),
    "tabs": lambda text: text.replace("    ", "\t"),
    "log": lambda text: "".join(f"[rank0]:{LOG}{x}\nINFO busy\n" for x in text.split("\n")),
    "timestamps": lambda text: re.sub("(?m)^", "2026-01-02T03:04:05.1Z ", text),
    "colours": lambda text: text.replace("f32", "\x1b[31mf32\x1b[0m"),
    "quoted": lambda text: re.sub("(?m)^", "> ", text).replace("> \n", ">\n"),
    "quoted twice": lambda text: "You wrote:\n" + re.sub("(?m)^", "> > ", f"```\n{text}```"),
    "numbered": lambda text: "".join(f"{n:4}\t{x}\n" for n, x in enumerate(text.split("\n"), 5)),
    "worker": lambda text: re.sub("(?m)^", "(Worker pid=12) ", text).replace("\n", "\nbusy\n", 1),
    "from a browser": lambda text: text.replace("    ", "\xa0" * 4),
    "wrapped by a formatter": lambda text: text.replace(
        "(cast, floor)", "(\n         cast,\n         floor,\n        )"
    ),
    "no strides": lambda text: re.sub(r"\[[\d, ]+\]cuda:0", "", text),
    "no types": lambda text: re.sub(r': "[^"]*"', "", text),
}


@pytest.mark.parametrize("edit", COSMETIC)
def test_cosmetic_edits_exit_0(diff, graph_text, edit):
    result = diff(graph_text, COSMETIC[edit](graph_text))
    assert (result.exit_code, result.output) == (0, "cosmetic: no node changed (9 alike)\n")


def test_a_file_saved_on_windows_is_the_same(diff, graph_text):
    result = diff(graph_text, graph_text.replace("\n", "\r\n").encode("utf-8-sig"))
    assert (result.exit_code, result.output) == (0, "same: no node changed (9 alike)\n")


@pytest.mark.parametrize(
    ("old", "new", "verdict", "aspects"),
    [
        ("aten.exp.", "aten.log.", "structural", ["operator"]),
        ("0.5", "0.25", "structural", ["arguments"]),
        ("(cast, floor)", "(floor, cast)", "structural", ["operand order"]),
        ('amax: "f32', 'amax: "f16', "structural", ["dtype"]),
        ("f32[s36][1]", "f32[s36][2]", "structural", ["strides"]),
        ('arg1_1: "bf16', 'arg1_1: "f32', "costlier", ["dtype"]),
    ],
)
def test_one_edit_is_one_change(diff, graph_text, old, new, verdict, aspects):
    result = diff(graph_text, graph_text.replace(old, new), "--json")
    report = json.loads(result.output)
    assert (result.exit_code, report["verdict"]) == (1, verdict)
    assert [change["aspects"] for change in report["changes"]] == [aspects]


@pytest.mark.parametrize(("op", "verdict"), [("neg", "structural"), ("sort", "costlier")])
def test_an_inserted_op_is_one_change_with_its_source(diff, graph_text, op, verdict):
    lines = diff(graph_text, insert_before_exp(graph_text, op)).output.splitlines()
    assert lines[0] == f"{verdict}: 1 added (9 alike)"
    assert lines[-2:] == [
        "@ model.py:12 in draw, code: x = extra(x)",
        f"+ new: f32[s36, 64][64, 1]cuda:0 = aten.{op}.default(div)",
    ]


def test_a_new_operator_comes_before_all_that_it_replaced(diff, graph_text):
    many = [f'n{i + 1}: "f32[s36, 64]" = torch.ops.aten.neg.default(n{i})' for i in range(9)]
    chain = "\n        ".join(["n0 = torch.ops.aten.abs.default(div)", *many])
    before = graph_text.replace("\n\n", f"\n        {chain}\n\n").replace(
        "exp.default(div)", "exp.default(n9)"
    )
    after = graph_text.replace(
        "return (amax,)",
        "# File: model.py:20 in draw, code: fused(x)\n"
        "        new = torch.ops.mine.fused.default(amax)\n        return (new,)",
    )
    lines = diff(before, after, "--limit", "2").output.splitlines()
    assert lines[2:4] == [
        "@ model.py:20 in draw, code: fused(x)",
        "+ new = mine.fused.default(amax)",
    ]
    assert lines[-1] == "... and 9 more"


def test_a_batch_gone_static_is_costlier(diff, graph_text):
    static = graph_text.replace('arg0_1: "Sym(s36)", ', "").replace("s36", "4")
    result = diff(graph_text, static)
    assert result.exit_code == 1
    assert "costlier by an axis went static: s36 is now 4" in result.output


def test_a_change_inside_a_subgraph_is_one_change(graph_text):
    body = "".join(f"    {line}\n" for line in graph_text.replace("GraphModule", "f").split("\n"))
    outer = graph_text.replace("return (amax,)", "f = self.f\n        return (amax, f)")
    result = compare(parse_graph(outer + body), parse_graph(outer + body.replace("0.5", "0.1")))
    assert [(row.after.name, row.after.depth) for row in result.changes] == [("floor", 1)]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: "", "no line starts with 'def forward('"),
        (lambda text: text.encode("utf-16"), "Save it as UTF-8"),
        (lambda text: text.encode("utf-16-le"), "Save it as UTF-8"),
        (lambda text: "graph():\n    %x = what\n", "line 2 must be a node"),
        (lambda text: text.replace("return (amax,)", ""), "cut off after line 10"),
        (lambda text: text.replace("0.5)", "0.5"), "line 5 must be Python"),
        (lambda text: text.replace("return", "import os; return"), "line 11 must assign one node"),
        (lambda text: f"# /// sampling-graph\n# format = 9\n# ///\n{text}", "must be 1, but is 9"),
        (lambda text: f"# /// sampling-graph\n# format = 1\n# ///\n{text}", "bad 'torch'"),
        (lambda text: "\n" * 600_000, "at most 500,000 lines"),
    ],
)
def test_what_is_not_a_dump_exits_2_with_the_cause(diff, graph_text, spoil, cause):
    result = diff(graph_text, spoil(graph_text))
    assert result.exit_code == 2
    assert "after.py" in result.stderr
    assert cause in result.stderr


def test_nothing_in_a_file_is_executed(diff, graph_text, tmp_path):
    code = f"open('{tmp_path}/ran', 'w')"
    edited = graph_text.replace("0.5", code).replace("f32[s36][1]", f"f32[{code}][1]")
    assert diff(graph_text, edited).exit_code == 1
    assert not (tmp_path / "ran").exists()


def random_nodes(count, rng):
    """Statements that use the one before, and often an older one."""
    nodes = {"n0": ("neg", ["x"])}
    for i in range(1, count):
        older = [f"n{rng.randrange(max(0, i - 30), i)}"] * rng.randrange(2)
        op = rng.choice(["add", "mul"] if older else ["sin", "cos"])
        nodes[f"n{i}"] = (op, [f"n{i - 1}", *older])
    return nodes


def printed(nodes):
    body = [f'    {n}: "f32[s0]" = torch.{op}({", ".join(xs)})' for n, (op, xs) in nodes.items()]
    head = 'def forward(self, x: "f32[s0]"):'
    return parse_graph("\n".join([head, *body, f"    return {list(nodes)[-1]}"]))


def test_among_thousands_of_nodes_each_insertion_is_one_change():
    rng = random.Random(0)
    nodes, edited = random_nodes(3_000, rng), {}
    places = set(rng.sample(list(nodes), 25))
    for name, (op, operands) in nodes.items():
        if name in places:
            edited[f"new_{name}"] = ("tanh", operands[:1])
            operands = [f"new_{name}", *operands[1:]]
        edited[name] = (op, operands)

    changes = compare(printed(nodes), printed(edited)).changes

    assert [(row.kind, row.after.op) for row in changes] == [("added", "torch.tanh")] * 25
