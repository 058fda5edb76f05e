"""Writes dumps/README.md from the catalogue and the stored dumps. Nothing is compiled."""

import inspect
import re
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules

from sampling_graph.tooling.entries import DEVICES, Entry
from sampling_graph.tooling.errors import InputError
from sampling_graph.tooling.graph import INPUT, Graph, Node
from sampling_graph.tooling.guard import LISTING
from sampling_graph.tooling.parse import read_graph

# The modules that a newcomer should see first. The others follow by name.
_FIRST = ["baseline", "samplers", "portable", "stages"]

_INTRODUCTION = """\
# Dumps

What `torch.compile` makes of each sampler, for one AVX2 core and for an H100. `make dumps` writes
this page and these folders from the catalogue in [graphs/](../graphs), and `make check` fails when
one is stale. [Graph tools](../docs/graph-tools.md) defines the files and the costs.

| Link | Holds |
|---|---|
| graph | The costs, then the FX graph that Inductor lowers, with the source line of each node |
| summary | The costs, and counts of the graph's operators |
| Triton | The kernels that Inductor generates, and the Python that launches them |
| listing | The program that a plain call runs on each row, in our C++ or Triton kernel |

In most graphs, `sampling_graph.run_rows` calls that same kernel for the cuts and the draw. The
`portable_*` entries do without it, so there all the work is in the graph. Launches are the kernels
of one compiled call on CUDA, and a call of `run_rows` counts as one. A plain call compiles nothing.
In a listing, `r` and `i` are registers for a real and an integer, `R` and `I` for lists of them,
and `L` for logits.
"""

# These entries share their function, and so its docstring, with another.
_DESCRIPTIONS = {
    "rewritten": "`baseline`, after the pass has replaced its softmax and race with our draw.",
    "flashinfer_indices": "Min-p, where `indices` says which row each draw is from.",
}


def dumps_readme(dumps: Path) -> str:
    """The page for the folder `dumps`."""
    parts = [_INTRODUCTION, *_walk_through(dumps), "## Entries\n", *_tables(dumps)]
    return "\n".join(parts)


def _tables(dumps: Path) -> Iterator[str]:
    names = {module.name for module in iter_modules([str(Path(__file__).parent)])}
    seen: set[str] = set()
    for name in [*_FIRST, *sorted(names - set(_FIRST))]:
        module = import_module(f"graphs.{name}")
        entries = [x for x in vars(module).values() if isinstance(x, Entry) and x.name not in seen]
        seen |= {entry.name for entry in entries}
        if entries:
            yield f"### [{name}.py](../graphs/{name}.py)\n\n{_description(module)}\n"
            yield "| Entry | What it is | Launches | CUDA | CPU | Row program |"
            yield "|---|---|--:|---|---|---|"
            yield from (_row(entry, dumps) for entry in entries)
            yield ""


def _description(thing: object) -> str:
    """The first sentence of a docstring."""
    paragraph = " ".join((inspect.getdoc(thing) or "").partition("\n\n")[0].split())
    sentence = re.split(r"(?<=\.) (?=[A-Z`])", paragraph)[0]
    # One that leads into a list ends at its last comma.
    return re.sub(r",[^,]*:$", ".", sentence).replace("|", "\\|")


def _row(entry: Entry, dumps: Path) -> str:
    def links(files: dict[str, str]) -> str:
        paths = {text: f"{entry.name}/{file}" for text, file in files.items()}
        return ", ".join(f"[{text}]({x})" for text, x in paths.items() if (dumps / x).exists())

    held = "summary" if entry.keep == "summary" else "graph"
    cpu, cuda = (
        links({held: f"{x}.fx.py", "Triton": f"{x}.triton.py", "backward": f"{x}.backward.fx.py"})
        for x in DEVICES
    )
    graph = _stored(dumps, entry.name)
    launches = graph.summary.costs.get("launches", "") if graph and graph.summary else ""
    what = _DESCRIPTIONS.get(entry.name) or _description(entry.function)
    what = what or f"{entry.name.replace('_', ' ').capitalize()}."
    return (
        f"| `{entry.name}` | {what} | {launches} | {cuda} | {cpu} | {links({'listing': LISTING})} |"
    )


def _stored(dumps: Path, name: str) -> Graph | None:
    """An entry's CUDA dump. If it is missing or broken, `check` reports that for the entry."""
    try:
        return read_graph(dumps / name / "cuda.fx.py")
    except InputError:
        return None


def _walk_through(dumps: Path) -> Iterator[str]:
    """Each step quotes nodes of the stored graphs, so the page cannot drift from them."""
    portable, ours = (_stored(dumps, x) for x in ("portable_temperature", "top_k_top_p"))
    if not (portable and portable.nodes and ours and ours.nodes):
        return

    def calls(graph: Graph, operator: str) -> list[Node]:
        if found := [node for node in graph.nodes if node.operator == operator]:
            return found
        raise InputError(f"graphs/readme.py walks through a node {operator}, but that is gone.")

    def quoted(*nodes: Node) -> str:
        return "".join(f"    {node}\n" for node in nodes)

    inputs = [node for node in portable.nodes if node.op == INPUT and node.argument is not None]
    yield (
        "## One graph, step by step\n\n"
        "[portable_temperature/cuda.fx.py](portable_temperature/cuda.fx.py) draws a token at a "
        "temperature. Each line is\none node: a name, then a dtype, a shape, strides and a device, "
        "then the operator. The inputs are the\nlogits and each row's temperature, seed and "
        "position. `batch` and `vocab` are symbols, so one graph\nserves every batch size.\n"
    )
    yield quoted(*sorted(inputs, key=lambda node: node.argument or 0))
    yield (
        "The row is cut into blocks of 256 tokens. The one pass over the logits finds each block's "
        "maximum,\nand adds up the block's odds against it.\n"
    )
    yield quoted(calls(portable, "amax")[0], calls(portable, "sum")[0])
    yield (
        "Random numbers are made inside the kernels, with no generator and no buffer. Shifts, xors "
        "and\nmultiplications hash the seed, the position and an index, and two logarithms turn "
        "that into Gumbel noise.\n"
    )
    yield quoted(calls(portable, "__rshift__")[-1], calls(portable, "log1p")[0])
    yield (
        "The first `argmax` picks a block by its mass plus noise. The second picks a token of that "
        "block, so\nonly 256 logits are read again.\n"
    )
    yield quoted(*calls(portable, "argmax"))
    yield (
        "Inductor fuses the nodes into the kernels of "
        "[cuda.triton.py](portable_temperature/cuda.triton.py).\n\n"
        "With our kernel, as in [top_k_top_p/cuda.fx.py](top_k_top_p/cuda.fx.py), Inductor still "
        "finds the maxima\nand each row's parameters. One call does the rest, and its string names "
        "the cuts and the draw,\neach with its number of operands. The letters before the "
        "colon are the types of the columns in which\nthose operands are packed.\n"
    )
    yield quoted(*calls(ours, "run_rows"))
