"""Options that several commands share."""

from enum import StrEnum
from typing import Annotated

import torch
import typer

from sampling_graph.requests.order import PRESETS

Device = Annotated[str, typer.Option(help="cpu, cuda or cuda:N.")]
Order = Annotated[
    str, typer.Option(help=f"Of the stages: {', '.join(PRESETS)}, or steps joined by commas.")
]


class Dtype(StrEnum):
    BFLOAT16 = "bfloat16"
    FLOAT16 = "float16"
    FLOAT32 = "float32"


def parse_order(order: str) -> str | list[str]:
    return order.split(",") if "," in order or order == "temperature" else order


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
