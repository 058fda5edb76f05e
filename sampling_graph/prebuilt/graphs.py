"""The graphs that this process has asked for, and the thread that has them built one at a time."""

import atexit
import os
import signal
import subprocess
import sys
import tempfile
import threading
import warnings
from collections.abc import Hashable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

import torch
from torch import Tensor

from sampling_graph import backends, cache
from sampling_graph.backends.native import library
from sampling_graph.prebuilt import builder, package
from sampling_graph.prebuilt.recipe import Program, Recipe, source_key

MAX_GRAPHS = 256


@dataclass(eq=False)
class Graph:
    """A recipe, and what has come of it. With no recipe, it stands for the C++ operators alone.

    Attributes:
        run: None until it is built, and for good if that fails.
        calls: How often it was missed. The graph that is missed most is built first.
    """

    recipe: Recipe | None
    run: package.Loaded | None = None
    calls: int = 0
    is_awaited: bool = False
    is_settled: threading.Event = field(default_factory=threading.Event)

    def load_cached(self) -> bool:
        if not library.load_cached():
            return False
        if self.recipe and (key := self.recipe.cache_key()) and (path := cache.find(key)):
            try:
                self.run = package.load(path)
            except Exception:
                cache.discard(path)
        return self.recipe is None or self.run is not None


class _Queue:
    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.pending: list[Graph] = []
        self.thread: threading.Thread | None = None
        self.child: subprocess.Popen[bytes] | None = None
        self.is_closed = False

    def ask(self, graph: Graph) -> None:
        with self.lock:
            if graph in self.pending or graph.is_settled.is_set():
                return
            if graph.load_cached() or not backends.can_compile(torch.device("cpu")):
                return graph.is_settled.set()
            self.pending.append(graph)
            if self.thread is None:
                self.thread = threading.Thread(target=self._work, daemon=True)
                self.thread.start()

    def close(self) -> None:
        with self.lock:
            self.is_closed, thread = True, self.thread
            if self.child is not None and self.child.returncode is None:
                with suppress(ProcessLookupError):
                    os.killpg(self.child.pid, signal.SIGKILL)
        if thread is not None:
            thread.join()

    def _work(self) -> None:
        while graph := self._next():
            try:
                if not graph.load_cached():
                    self._build(graph)
            except Exception as error:
                if not self.is_closed:
                    _failures.append(f"{error}")
            with self.lock:
                self.pending.remove(graph)
                graph.is_settled.set()

    def _next(self) -> Graph | None:
        with self.lock:
            if self.pending and not self.is_closed:
                return max(self.pending, key=lambda x: (x.recipe is None, x.is_awaited, x.calls))
            self.thread = None
            return None

    def _build(self, graph: Graph) -> None:
        with tempfile.TemporaryDirectory("", "sampling-graph-", ignore_cleanup_errors=True) as name:
            folder, recipe = Path(name), graph.recipe
            if recipe is not None:
                import cloudpickle

                (folder / builder.RECIPE).write_bytes(cloudpickle.dumps((source_key(), recipe)))
            self._run_builder(folder, niceness=0 if graph.is_awaited else 19)
            if not library.load_cached():
                raise RuntimeError("The C++ operators were built, but do not load.")
            if recipe is not None:
                if key := recipe.cache_key():
                    cache.store(key, folder / builder.PACKAGE)
                graph.run = package.load(folder / builder.PACKAGE)

    def _run_builder(self, folder: Path, niceness: int) -> None:
        command = [sys.executable, "-P", "-m", builder.__name__, folder, os.getpid(), niceness]
        with open(folder / "log", "w+", errors="replace") as log:
            with self.lock:
                if self.is_closed:
                    raise RuntimeError("The program is ending.")
                self.child = subprocess.Popen(
                    [str(each) for each in command],
                    stdin=subprocess.DEVNULL,
                    stdout=log,
                    stderr=log,
                    env=_environment(folder),
                    process_group=0,
                )
            if code := self.child.wait():
                log.seek(0)
                lines = [f"The builder ended with {code}.", *log.read().splitlines()]
                raise RuntimeError(next((x for x in lines[::-1] if "Error: " in x), lines[-1]))


_graphs: dict[Hashable, Graph] = {}
_operators = Graph(None)
_failures: list[str] = []
_queue = _Queue()


def find(program: Program, tensors: Sequence[Tensor], wait: bool) -> package.Loaded | None:
    """The graph for these inputs, if it is ready. Otherwise it is built, now or later."""
    key = program, tensors[0].shape[1], *[each.dtype for each in tensors]
    if (graph := _graphs.get(key)) is not None and graph.run is not None:
        return graph.run
    _settle(_operators, wait)
    if graph is None:
        recipe = Recipe.of(program, tensors)
        if not recipe.can_build:
            return None
        if len(_graphs) >= MAX_GRAPHS:
            message = f"This process has {MAX_GRAPHS} graphs, so it builds none for new settings."
            warnings.warn(message, RuntimeWarning, stacklevel=1)
            return None
        graph = _graphs.setdefault(key, Graph(recipe))
    if library.is_loaded() or not _operators.is_settled.is_set():
        _settle(graph, wait)
    return graph.run


def _settle(graph: Graph, wait: bool) -> None:
    graph.calls += 1
    graph.is_awaited |= wait
    _queue.ask(graph)
    if wait:
        graph.is_settled.wait()
    while _failures:
        message = f"A graph did not build, so its steps run slower: {_failures.pop():.400}"
        warnings.warn(message, RuntimeWarning, stacklevel=2)


def _environment(folder: Path) -> dict[str, str]:
    return os.environ | {
        "PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path)),
        "SAMPLING_GRAPH_CACHE": str(cache.writable_root()),
        "TMPDIR": str(folder),
        "TORCHINDUCTOR_CACHE_DIR": str(folder / "inductor"),
        "TORCHINDUCTOR_COMPILE_THREADS": "1",
        "OMP_NUM_THREADS": "1",
        "CUDA_VISIBLE_DEVICES": "",
    }


def _forget_queue() -> None:
    """After a fork, the thread and the builder belong to the parent."""
    global _queue
    _queue = _Queue()


atexit.register(lambda: _queue.close())
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_forget_queue)
