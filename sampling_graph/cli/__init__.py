"""The `sampling-graph` command."""

import typer

from sampling_graph.cli import audit, graphs
from sampling_graph.cli.deferred import add_deferred

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)


@app.callback()
def main() -> None:
    """Exact LLM token samplers, and tools that guard what torch.compile makes of them."""


add_deferred(app, "generate:generate", "Stream text from a language model through the sampler.")
add_deferred(app, "serve:serve", "Run the OpenAI server of transformers with the sampler.")
add_deferred(app, "build:build", "Check that the CPU kernel is installed.")
add_deferred(app, "bench:bench", "Time the samplers against the usual torch code.")
add_deferred(app, "bench:bench_peers", "Race the samplers of other libraries, where installed.")
add_deferred(app, "bench:bench_start", "Time what a user gets on a first run.")
add_deferred(app, "bench:bench_head", "Time sampling from hidden states against the full head.")
add_deferred(app, "bench:bench_replay", "Time scoring a rollout, forward and backward.")
add_deferred(app, "bench:bench_acceptance", "Count the drafts that each method accepts.")
app.command()(graphs.dump)
app.command()(graphs.diff)
app.command()(graphs.check)
app.command()(graphs.explain)
app.command()(audit.audit)
