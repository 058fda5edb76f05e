"""Runs an action on each entry and device, in this process or in several, and shows progress."""

import contextlib
import functools
from collections.abc import Callable, Iterator, Mapping
from enum import StrEnum
from typing import TYPE_CHECKING, TypeVar

import typer

if TYPE_CHECKING:
    from sampling_graph.tooling.entries import Entry

Result = TypeVar("Result")
Selection = Callable[[], list["Entry"]]


class Device(StrEnum):
    cpu = "cpu"
    cuda = "cuda"


@contextlib.contextmanager
def with_progress(
    action: Callable[["Entry", str], Result],
    selection: Selection,
    devices: list[Device] | None,
    jobs: int,
) -> Iterator[Iterator[tuple[str, Callable[[], Result]]]]:
    """For each entry and device in order, a title and a call that waits for `action`."""
    import multiprocessing
    from concurrent.futures import ProcessPoolExecutor

    tasks = {
        f"{entry.name} on {device}": functools.partial(_act, action, selection, index, device.value)
        for index, entry in enumerate(selection())
        for device in devices or Device
    }
    with contextlib.ExitStack() as stack:
        calls: Mapping[str, Callable[[], Result]] = tasks
        if jobs > 1:
            pool = ProcessPoolExecutor(min(jobs, len(tasks)), multiprocessing.get_context("spawn"))
            stack.callback(pool.shutdown, cancel_futures=True)
            calls = {title: pool.submit(task).result for title, task in tasks.items()}
        yield _announced(calls)


def _act(
    action: Callable[["Entry", str], Result], selection: Selection, index: int, device: str
) -> Result:
    # An entry takes its function's name in the module, so it cannot be pickled for a worker.
    return action(selection()[index], device)


def _announced(calls: Mapping[str, Result]) -> Iterator[tuple[str, Result]]:
    for number, (title, call) in enumerate(calls.items(), start=1):
        typer.echo(f"[{number}/{len(calls)}] {title}: ", nl=False)
        yield title, call
