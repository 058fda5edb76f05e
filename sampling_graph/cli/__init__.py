"""The `sampling-graph` command."""

import typer

from sampling_graph.cli import bench, build, generate, graphs

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)


@app.callback()
def main() -> None:
    """Exact LLM token samplers, and tools that guard what torch.compile makes of them."""


app.command()(generate.generate)
app.command()(build.build)
app.command()(bench.bench)
app.command()(bench.bench_peers)
app.command()(bench.bench_start)
app.command()(graphs.dump)
app.command()(graphs.diff)
app.command()(graphs.check)
app.command()(graphs.explain)
