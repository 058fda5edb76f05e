"""The folder in which compiled code is kept between runs.

An entry is one file, `KEY-CHECKSUM.SUFFIX`. The key covers all that the code depends on, so a stale
entry is never found. The checksum exposes one that is damaged.
"""

import atexit
import hashlib
import os
import platform
import shutil
import tempfile
import time
import warnings
from contextlib import suppress
from functools import cache
from pathlib import Path

import torch

MAX_BYTES = 2**29

_FORMAT = "v1"


def key(*parts: bytes) -> str:
    """For code that is made from `parts`, with this torch and for this processor."""
    setting = torch.__version__, torch.version.git_version, _processor()
    return _digest(b"".join([repr(setting).encode(), *[_digest(x).encode() for x in parts]]))


def find(key: str) -> Path | None:
    """The entry of `key`, if there is a whole one."""
    for path in [path for folder in _folders() for path in folder.glob(f"{key}-*")]:
        with suppress(OSError):
            if path.stem != f"{key}-{_digest(path.read_bytes())}":
                discard(path)
                continue
            # The time of the last use decides which entries go first.
            with suppress(OSError):
                os.utime(path)
            return path
    return None


def store(key: str, source: Path) -> Path:
    """Copy the file `source` into the cache, where it appears whole or not at all."""
    contents = source.read_bytes()
    name = f"{key}-{_digest(contents)}{source.suffix}"
    try:
        return _write(_folders()[0] / name, contents)
    except OSError:
        _warn(_folders()[0], "cannot be written to")
        return _write(_scratch() / _FORMAT / name, contents)


def discard(path: Path) -> None:
    with suppress(OSError):
        path.unlink()


def writable_root() -> Path:
    """What `SAMPLING_GRAPH_CACHE` must be in another process, for this one to find its entries."""
    folder = _folders()[0]
    if os.access(folder, os.W_OK):
        return folder.parent
    _warn(folder, "cannot be written to")
    return _scratch()


def _write(path: Path, contents: bytes) -> Path:
    handle, name = tempfile.mkstemp(prefix="partial-", dir=path.parent)
    try:
        with open(handle, "wb") as file:
            file.write(contents)
        os.replace(name, path)
    finally:
        discard(Path(name))
    _trim(path.parent)
    return path


def _trim(folder: Path) -> None:
    """Drop the entries that were used longest ago, and what a killed writer left."""
    entries, total = [], 0
    for path in folder.iterdir():
        with suppress(OSError):
            entries.append((path.stat().st_mtime, path.stat().st_size, path))
    for used, size, path in sorted(entries, reverse=True):
        total += size
        if total > MAX_BYTES or (path.name.startswith("partial-") and used < time.time() - 60):
            discard(path)


def _folders() -> list[Path]:
    """Where to look: the user's own folder if it is safe, and this process's if that is not."""
    home = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")
    root = os.environ.get("SAMPLING_GRAPH_CACHE") or os.path.join(home, "sampling-graph")
    folder = _private_folder(Path(root).absolute())
    scratch = [_scratch() / _FORMAT] if folder is None or _scratch.cache_info().currsize else []
    return scratch if folder is None else [folder, *scratch]


def _private_folder(root: Path) -> Path | None:
    folder = root / _FORMAT
    try:
        for each in (root, folder):
            each.mkdir(0o700, parents=True, exist_ok=True)
        status = folder.stat()
    except OSError as error:
        _warn(folder, f"cannot be made ({error.strerror})")
        return None
    # The entries are programs, so nobody else may be able to put one there.
    if status.st_uid not in (os.getuid(), 0) or status.st_mode & 0o022:
        _warn(folder, "can be written to by another user")
        return None
    return folder


@cache
def _scratch() -> Path:
    root, owner = Path(tempfile.mkdtemp(prefix="sampling-graph-")), os.getpid()
    (root / _FORMAT).mkdir(0o700)
    atexit.register(lambda: shutil.rmtree(root, ignore_errors=True) if os.getpid() == owner else 0)
    return root


@cache
def _warn(folder: Path, problem: str) -> None:
    warnings.warn(
        f"New graphs will not be kept after this run, because {folder} {problem}. Set "
        "SAMPLING_GRAPH_CACHE to a folder of your own.",
        RuntimeWarning,
        stacklevel=2,
    )


@cache
def _processor() -> tuple[str, ...]:
    """The instructions that compiled code may use, and the system that it links with."""
    features = [platform.node()]
    with suppress(OSError), open("/proc/cpuinfo") as lines:
        features = [next((x for x in lines if x.startswith(("flags", "Features"))), features[0])]
    capability = torch.backends.cpu.get_cpu_capability()
    return platform.system(), platform.machine(), *platform.libc_ver(), capability, *features


def _digest(contents: bytes) -> str:
    return hashlib.sha256(contents).hexdigest()[:32]
