"""Commands that are listed at once, but imported only to run, since their modules import torch."""

import functools
import pkgutil
from typing import Any

import typer
from typer.core import TyperCommand


def add_deferred(app: typer.Typer, target: str, summary: str) -> None:
    """Add the command that `module:function` of this package defines."""

    @functools.cache
    def load() -> Any:
        alone = typer.Typer(add_completion=False)
        alone.command()(pkgutil.resolve_name(f"{__package__}.{target}"))
        return typer.main.get_command(alone)

    class Deferred(TyperCommand):
        @property
        def params(self) -> Any:
            return load().params

        @params.setter
        def params(self, none: Any) -> None:
            """Ignore the base class, which sets the parameters of the placeholder lambda."""

        def make_context(self, *args: Any, **kwargs: Any) -> Any:
            return load().make_context(*args, **kwargs)

    name = target.partition(":")[2].replace("_", "-")
    app.command(name, cls=Deferred, help=summary)(lambda: None)
