"""The `sampling-graph` command."""

import typer

from sampling_graph.cli import bench, generate, graphs, peers

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)


@app.callback()
def main() -> None:
    """Exact LLM token samplers, and tools that guard what torch.compile makes of them."""


app.command()(generate.generate)
app.command()(bench.bench)
app.command()(peers.bench_peers)
app.command()(graphs.dump)
app.command()(graphs.diff)
app.command()(graphs.check)
app.command()(graphs.explain)
