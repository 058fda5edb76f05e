"""Options that several commands share."""

from typing import Annotated

import torch
import typer

Device = Annotated[str, typer.Option(help="cpu, cuda or cuda:N.")]


def resolve_device(name: str) -> torch.device:
    """The device called `name`, if this machine has it."""
    gpus = [f"cuda:{index}" for index in range(torch.cuda.device_count())]
    present = ["cpu", *(["cuda"] if gpus else []), *gpus]
    if name not in present:
        raise typer.BadParameter(
            f"must be a device of this machine ({', '.join(present)}), but got {name!r}.",
            param_hint="--device",
        )
    return torch.device(name)
