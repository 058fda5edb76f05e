"""Every example in the manual runs as written, or is listed here with the reason why it does not.

A page's Python blocks run in order, in one scope, and its commands in one folder. `make test` runs
the quick ones with `torch.compile` off. `pytest -m full tests/test_docs.py` runs the rest.
"""

import os
import re
import shlex
import subprocess
import sys
from contextlib import redirect_stdout
from io import StringIO
from pathlib import Path

import pytest
import torch
import typer

import sampling_graph as sg
from sampling_graph.cli import app
from tests.docs_blocks import PAGES, ROOT, Example, examples, examples_in, prose, shows
from tests.stages.examples import STAGES

# Each key is a pattern that finds some examples. The value is the test that runs them.
ELSEWHERE = {
    r"^sampling-graph audit mine:": "tests/testing/test_guide.py",
    r"^vllm serve ": "tests/vllm/test_serve.py",
    r"from vllm import": "tests/vllm/test_engine.py",
    r"^torchrun ": "tests/distributed/test_docs.py",
    r"^sampling-graph serve ": "tests/compat/test_transformers_serve.py",
    r"^pip install \. ": "tests/test_package.py",
    r"compat\.trl import GRPOTrainer": "tests/compat/test_trl.py",
}
# Commands among these still have their options or their `make` target checked.
NOT_RUN = {
    r"^make (demo|test)\b": "It creates a virtual environment.",
    r"^sglang serve ": "It needs a GPU. tests/sglang has SGLang parse it.",
}
COMPILES = r"(sg|torch)\.compile\b|aoti_compile"
SLOW_CODE = r"aoti_compile|from_pretrained"
QUICK_COMMAND = r"^sampling-graph (diff|explain) \S+\.fx\.py"

# The modules of the user's own that the commands name.
USER_FILES = {
    "model.py": """
def head(logits, scale=1.0):
    return (logits * scale).softmax(-1)
""",
}
EVERY_EXAMPLE = [each for page in PAGES for each in examples(page)]


def is_listed(example):
    return any(re.search(pattern, example.code) for pattern in ELSEWHERE | NOT_RUN)


def is_command(example):
    return example.language == "sh" and bool(re.match(r"(\w+=\S* )*sampling-graph ", example.code))


def code_of(page):
    return [x for x in examples(page) if x.language == "python" and not is_listed(x)]


def commands_of(page, quick):
    found = [x for x in examples(page) if is_command(x) and not is_listed(x)]
    return [x for x in found if bool(re.search(QUICK_COMMAND, x.code)) == quick]


def quick_code_of(page):
    """A block after a download may use the model, so it is slow too."""
    blocks = code_of(page)
    end = next((i for i, x in enumerate(blocks) if "from_pretrained" in x.code), None)
    return [x for x in blocks[:end] if not re.search(SLOW_CODE, x.code)]


def has_slow_code(page):
    return any(re.search(f"{COMPILES}|{SLOW_CODE}", x.code) for x in code_of(page))


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """The current folder: it has the checkout's dumps and catalogue, and the user's modules."""
    (tmp_path / "dumps").mkdir()
    for path in [*(ROOT / "dumps").iterdir(), ROOT / "graphs"]:
        (tmp_path / path.relative_to(ROOT)).symlink_to(path)
    for name, text in USER_FILES.items():
        (tmp_path / name).write_text(text)
    monkeypatch.chdir(tmp_path)
    return tmp_path


def run_code(blocks):
    """Returns their scope. A test that they define is run too, unless it needs a fixture."""
    scope = {"__name__": "__main__"}
    with torch.random.fork_rng():
        torch.manual_seed(0)
        for block in blocks:
            with redirect_stdout(StringIO()) as printed:
                exec(compile(block.code, block.where, "exec"), scope)
            assert block.output is None or shows(printed.getvalue(), block.output), (
                f"{block.where} printed:\n{printed.getvalue()}"
            )
            if isinstance(out := scope.get("out"), sg.SampleOutput | sg.Verified):
                assert out.valid.all(), block.where
        for name, test in scope.items():
            if name.startswith("test_") and not test.__code__.co_argcount:
                test()
    return scope


def run_command(command):
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    environment = os.environ | {"PATH": path, "PYTHONPATH": str(ROOT), "COLUMNS": "200"}
    done = subprocess.run(
        command.code, shell=True, env=environment, capture_output=True, text=True, input=""
    )
    report = f"{command.where}: {command.code}\n{done.stdout}{done.stderr}"
    # Exit status 1 is a verdict: two graphs differ, or the page shows a failure.
    may_fail = command.output is not None or command.code.startswith("sampling-graph diff")
    assert done.returncode in (0, int(may_fail)), report
    assert "Traceback" not in done.stderr, report
    assert (done.stdout + done.stderr).strip(), report
    assert command.output is None or shows(done.stdout, command.output), report


def test_every_example_is_run_or_listed():
    left = [x for x in EVERY_EXAMPLE if not (x.language == "python" or is_command(x))]
    assert [f"{x.where}: {x.code[:60]}" for x in left if not is_listed(x)] == []


def test_the_lists_are_current():
    for pattern in ELSEWHERE | NOT_RUN:
        assert any(re.search(pattern, x.code) for x in EVERY_EXAMPLE), pattern
    assert [path for path in ELSEWHERE.values() if not (ROOT / path).exists()] == []


@pytest.mark.parametrize("page", [x for x in PAGES if quick_code_of(x)])
def test_the_code_runs(page, folder):
    with torch.compiler.set_stance("force_eager"):
        run_code(quick_code_of(page))


@pytest.mark.full
@pytest.mark.parametrize("page", [x for x in PAGES if has_slow_code(x)])
def test_the_code_runs_with_its_compiles_and_models(page, folder):
    scope = run_code(code_of(page))
    if page == "docs/reference.md":
        check_the_exported_sampler(scope["Step"]())


def check_the_exported_sampler(step):
    """It loads with no compiler and without this package, and draws the same tokens."""
    inputs = torch.randn(3, 50257, generator=torch.Generator().manual_seed(0)), torch.arange(3)
    torch.save(inputs, "inputs.pt")
    script = (
        "import sys, torch; sys.modules['sampling_graph'] = None\n"
        "print(torch._inductor.aoti_load_package('sampler.pt2')(*torch.load('inputs.pt')).tolist())"
    )
    no_compiler = os.environ | {"CXX": "/bin/false"}
    printed = subprocess.check_output([sys.executable, "-c", script], env=no_compiler, text=True)
    assert printed.strip() == str(step(*inputs).tolist())


@pytest.mark.parametrize(
    ("page", "quick"),
    [
        pytest.param(page, quick, marks=() if quick else pytest.mark.full)
        for page in PAGES
        for quick in (True, False)
        if commands_of(page, quick)
    ],
)
def test_the_commands_run(page, quick, folder):
    for command in commands_of(page, quick):
        run_command(command)


def parse(words):
    """Raises if `sampling-graph` lacks the command or one of the options."""
    command = typer.main.get_command(app).commands[words[0]]
    command.make_parser(typer.Context(command)).parse_args(words[1:])


@pytest.mark.parametrize("page", PAGES)
def test_every_command_that_a_page_names_exists(page):
    named = re.findall(r"`((?:sampling-graph|make|python -m) [^`]+)`", prose(page))
    named += [x.code for x in examples(page) if x.language == "sh"]
    targets = re.findall(r"^([\w-]+):", (ROOT / "Makefile").read_text(), re.M)
    for line in named:
        program, *words = shlex.split(line, comments=True)
        if program == "sampling-graph" and words != ["--help"]:
            parse(words)
        elif program == "make":
            assert words[0] in targets, line
        elif program == "python" and words[1].startswith("tests."):
            assert (ROOT / (words[1].replace(".", "/") + ".py")).exists(), line


def test_every_option_of_generate_and_every_suite_exists():
    section = prose("docs/reference.md").split("## Running a local model")[1].split("\n## ")[0]
    for option in re.findall(r"`(--[\w-]+)", section):
        parse(["generate", option, "value"])
    for suite in re.findall(r"[Ss]uites? `(\w+)", prose("docs/benchmarks.md")):
        assert (ROOT / f"sampling_graph/bench/suites/{suite}.py").exists()


@pytest.mark.parametrize("page", PAGES)
def test_every_link_leads_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose(page)):
        target = (ROOT / page).parent / path if path else ROOT / page
        assert target.exists(), path
        headings = re.findall(r"^#+ (.*)", prose(target), re.M) if anchor else []
        slugs = [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings]
        assert not anchor or anchor in slugs, f"{path}#{anchor}"


def test_every_page_that_the_source_names_exists():
    for source in (ROOT / "sampling_graph").rglob("*.py"):
        for page in re.findall(r"docs/[\w-]+\.md", source.read_text()):
            assert page in PAGES, source


def test_every_file_that_the_design_names_exists():
    files = [
        f"/{path.relative_to(ROOT)}"
        for x in ("sampling_graph", "tests")
        for path in (ROOT / x).rglob("*")
    ]
    for name in re.findall(r"`([\w/]+(?:\.py|\.h|/))`", prose("docs/design.md")):
        assert any(each.endswith("/" + name.rstrip("/")) for each in files), name


def test_the_reference_has_every_stage_and_every_setting():
    text = prose("docs/reference.md")
    rows = re.findall(r"^\| `([A-Z]\w+)\(", text, re.M)
    assert sorted(rows) == sorted(stage.__name__ for stage in STAGES)
    assert [name for name in sg.SamplingParams.model_fields if f"`{name}`" not in text] == []


@pytest.mark.parametrize("native", ["0", "1"])
def test_only_the_portable_route_leaves_our_kernel_out_of_a_graph(native, monkeypatch):
    monkeypatch.setenv("SAMPLING_GRAPH_NATIVE", native)
    graphs = []

    def note(graph, inputs):
        graphs.append(graph.code)
        return graph

    def draw(logits):
        return sg.sample(logits, 0.8, min_p=0.05).token_ids

    torch.compile(draw, backend=note, fullgraph=True)(torch.randn(2, 1000))
    assert ("torch.ops.sampling_graph" in graphs[0]) == (native == "1")


def test_a_wrong_example_is_caught(folder):
    page = (
        "```python\nprint(1)\n```\n\n```text\n2\n```\n\n  ```console\n  $ a \\\n  b\n  c\n  ```\n"
    )
    code, command, unknown = examples_in(page + "~~~\nd\n~~~\n", "page")
    assert (command, unknown) == (("page:9", "sh", "a b", "c\n"), ("page:14", "", "d\n", None))
    with pytest.raises(AssertionError, match="page:1 printed"):
        run_code([code])
    with pytest.raises(AssertionError, match="Usage"):
        run_command(Example("page:1", "sh", "sampling-graph --help", "...\nNo such line\n...\n"))
    with pytest.raises(Exception, match="No such option"):
        parse(["generate", "--no-such-option"])
