"""A group of gloo processes on loopback that stays up, and a meter for what they exchange."""

import importlib
import multiprocessing
import os
import socket
import traceback
from datetime import timedelta

import torch
import torch.distributed as dist
from torch.utils._python_dispatch import TorchDispatchMode

LOOPBACK = next(name for _, name in socket.if_nameindex() if name.startswith("lo"))


class Ranks:
    """`size` processes that each run the same function on request."""

    def __init__(self, size, store, backend="gloo"):
        self.size, self._arguments = size, (store, backend)
        self._workers, self._starts = [], 0

    def run(self, function, *args, seconds=120):
        """What `function(*args)` returns on each rank. It must be at the top of its module."""
        if not self._workers:
            self._start()
        for _, pipe in self._workers:
            pipe.send((function.__module__, function.__name__, args))
        results = []
        try:
            for rank, (_, pipe) in enumerate(self._workers):
                assert pipe.poll(seconds), f"Rank {rank} did not answer in {seconds} s."
                results.append(pipe.recv())
            failures = [f"Rank {rank}: {text}" for rank, (text, _) in enumerate(results) if text]
            assert not failures, "\n".join(failures)
        except BaseException:
            self.stop()  # The ranks may be out of step, which would fail the tests that follow.
            raise
        return [result for _, result in results]

    def stop(self):
        for process, _ in self._workers:
            process.kill()
            process.join()
        self._workers = []

    def _start(self):
        # A fork server imports torch once for all the ranks.
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(["torch.distributed.tensor", "torch._dynamo", "pytest"])
        store, backend = self._arguments
        self._starts += 1
        for rank in range(self.size):
            ours, theirs = context.Pipe()
            arguments = theirs, rank, self.size, f"file://{store}.{self._starts}", backend
            process = context.Process(target=_serve, args=arguments, daemon=True)
            process.start()
            theirs.close()
            self._workers.append((process, ours))


def _serve(pipe, rank, size, store, backend):
    os.environ["GLOO_SOCKET_IFNAME"] = os.environ["NCCL_SOCKET_IFNAME"] = LOOPBACK
    torch.set_num_threads(1)
    dist.init_process_group(backend, store, timedelta(seconds=100), size, rank)
    while True:
        module, name, args = pipe.recv()
        try:
            pipe.send((None, getattr(importlib.import_module(module), name)(*args)))
        except BaseException:
            pipe.send((traceback.format_exc(), None))


class Meter(TorchDispatchMode):
    """Counts collectives and the bytes of their results. An all-reduce makes two trips."""

    def __init__(self):
        super().__init__()
        self.collectives = self.bytes = 0

    def __torch_dispatch__(self, op, types, args=(), kwargs=None):
        if any(kind.__name__ == "DTensor" for kind in types):
            return NotImplemented  # DTensor then runs, and its own collectives come through here.
        result = op(*args, **(kwargs or {}))
        assert op.namespace != "c10d", f"{op} is no functional collective."
        if "c10d_functional" in op.namespace and not op.__name__.startswith(("wait", "_wrap")):
            self.collectives += 1
            self.bytes += result.nbytes * (2 if "all_reduce" in op.__name__ else 1)
        return result
