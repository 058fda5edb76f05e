"""Reading and writing the tools' text files."""

import uuid
from pathlib import Path

from sampling_graph.tooling.errors import InputError

MAX_FILE_BYTES = 64 * 2**20


def read_text(path: Path) -> str:
    """The text of a UTF-8 file, without its byte order mark and with `\\n` line ends."""
    try:
        with path.open(encoding="utf-8-sig") as file:
            text: str | None = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}.") from None
    except UnicodeDecodeError:
        text = None
    if text is None or "\0" in text:
        raise InputError(
            f"{path} must be UTF-8 text, but is not. Save it as UTF-8: in Windows PowerShell, "
            "'>' writes UTF-16, and '| Out-File -Encoding utf8' writes UTF-8."
        )
    if len(text) > MAX_FILE_BYTES:
        raise InputError(f"{path} must be at most {MAX_FILE_BYTES >> 20} MiB, but is larger.")
    return text


def write_text(path: Path, text: str) -> None:
    """`write_bytes` in UTF-8."""
    write_bytes(path, text.encode("utf-8", "replace"))


def write_bytes(path: Path, data: bytes) -> None:
    """Replace `path` in one step, so that no reader ever sees half a file."""
    draft = path.parent / f".{uuid.uuid4().hex}.tmp"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            draft.write_bytes(data)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"{path} cannot be written: {error.strerror}.") from None
