"""Builds the C++ operators for this processor, once, and loads them."""

import os
import platform
import subprocess
import sys
import tempfile
import threading
import warnings
from functools import cache as once
from pathlib import Path

import torch

from sampling_graph import cache

_HERE = Path(__file__).parent
_LOCK = threading.Lock()
_loaded: list[Path] = []


def is_enabled() -> bool:
    return os.environ.get("SAMPLING_GRAPH_NATIVE") != "0" and sys.platform != "win32"


def compiler() -> str:
    """The one that Inductor uses too."""
    usual = {"darwin": "clang++", "win32": "cl"}.get(sys.platform, "g++")
    return os.environ.get("CXX", usual)


def missing_compiler() -> str | None:
    """What is wrong and how to mend it, if there is no C++ compiler."""
    if _runs(compiler()):
        return None
    return (
        f"Compiling for a CPU needs a C++ compiler, but {compiler()!r} does not run: install "
        "one, as with `apt install g++`, or set CXX to its path."
    )


def is_loaded() -> bool:
    return bool(_loaded)


def load_cached() -> bool:
    """Whether the operators are ready, with no wait for a compiler."""
    with _LOCK:
        if not _loaded and (path := cache.find(_key())) is not None:
            try:
                torch.ops.load_library(str(path))
                _loaded.append(path)
            except OSError:
                cache.discard(path)
        return bool(_loaded)


@once
def load() -> bool:
    """Whether the operators are ready, once they have been built if need be."""
    if failure := build_if_missing():
        message = f"sampling-graph's C++ operators did not build, so it runs slower: {failure}"
        warnings.warn(message, RuntimeWarning, stacklevel=2)
    return is_loaded()


def build_if_missing() -> str | None:
    """Load the operators. Returns the reason if that fails."""
    if load_cached():
        return None
    return _build() or (None if load_cached() else "The library was built, but does not load.")


def _build() -> str | None:
    """Put the library into the cache. Returns the reason if that fails."""
    home = Path(torch.__file__).parent
    target = "-march=native" if platform.machine() in ("x86_64", "AMD64") else "-mcpu=native"
    # Without trapping math, the compiler may vectorise a comparison that could meet a NaN.
    flags = ["-std=c++20", "-O3", target, "-fno-trapping-math", "-shared", "-fPIC"]
    flags += ["-fvisibility=hidden", f"-I{home / 'include'}"]
    with tempfile.TemporaryDirectory() as folder:
        output = Path(folder, "operators.so")
        command = [compiler(), *flags, str(_HERE / "operators.cpp"), "-o", str(output)]
        command += [f"-L{home / 'lib'}", "-ltorch_cpu"]
        try:
            subprocess.run(command, capture_output=True, text=True, check=True)
        except OSError as error:
            return str(error)
        except subprocess.CalledProcessError as error:
            return next((x for x in error.stderr.splitlines() if "error" in x), str(error))
        cache.store(_key(), output)
    return None


@once
def _runs(program: str) -> bool:
    option = "/help" if sys.platform == "win32" else "--version"
    try:
        return subprocess.run([program, option], capture_output=True).returncode == 0
    except OSError:
        return False


@once
def _key() -> str:
    sources = sorted([*_HERE.glob("*.h"), *_HERE.glob("*.cpp"), Path(__file__)])
    return cache.key(*[path.read_bytes() for path in sources])
