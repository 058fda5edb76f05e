import pytest
from typer.testing import CliRunner

from sampling_graph.cli import app

GRAPH = """\
class GraphModule(torch.nn.Module):
    def forward(self, arg0_1: "Sym(s36)", arg1_1: "bf16[s36, 64][64, 1]cuda:0", arg2_1: "f32[s36, 1][1, 1]cuda:0"):
        # File: model.py:10 in draw, code: x = logits.float() / t
        cast: "f32[s36, 64][64, 1]cuda:0" = torch.ops.prims.convert_element_type.default(arg1_1, torch.float32);  arg1_1 = None
        floor: "f32[s36, 1][1, 1]cuda:0" = torch.ops.aten.clamp_min.default(arg2_1, 0.5);  arg2_1 = None
        div: "f32[s36, 64][64, 1]cuda:0" = torch.ops.aten.div.Tensor(cast, floor);  cast = floor = None

        # File: model.py:11 in draw, code: return x.exp().amax(-1)
        exp: "f32[s36, 64][64, 1]cuda:0" = torch.ops.aten.exp.default(div);  div = None
        amax: "f32[s36][1]cuda:0" = torch.ops.aten.amax.default(exp, [-1]);  exp = None
        return (amax,)
"""  # noqa: E501


@pytest.fixture
def graph_text():
    return GRAPH


@pytest.fixture(scope="session")
def cli():
    return lambda *args: CliRunner().invoke(app, list(map(str, args)), catch_exceptions=False)


@pytest.fixture
def diff(cli, tmp_path):
    """Runs `diff` on two texts."""

    def run(before, after, *options):
        paths = tmp_path / "before.py", tmp_path / "after.py"
        for path, text in zip(paths, (before, after), strict=True):
            path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return cli("diff", *paths, *options)

    return run
