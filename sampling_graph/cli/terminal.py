"""Text from users' files and from models must not steer the terminal."""

import contextlib
import re
from collections.abc import Iterable, Iterator

import typer

from sampling_graph.tooling.errors import CaptureError, InputError

CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def print_lines(lines: Iterable[str], *, err: bool = False) -> None:
    """Print text from users' files without letting it steer the terminal."""
    for line in lines:
        typer.echo(CONTROL.sub("\N{REPLACEMENT CHARACTER}", line), err=err)


@contextlib.contextmanager
def reporting_errors() -> Iterator[None]:
    """Exit with a message, and no traceback, on an error that the tools raise for their user."""
    try:
        yield
    except InputError as error:
        print_lines([f"Error: {error}"], err=True)
        raise typer.Exit(2) from None
    except CaptureError as error:
        print_lines([f"Error: the function cannot be captured as one graph: {error}"], err=True)
        raise typer.Exit(1) from None
