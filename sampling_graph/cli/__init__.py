"""The `sampling-graph` command."""

import typer

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)


@app.callback()
def main() -> None:
    """Exact LLM token samplers, and tools that guard what torch.compile makes of them."""
