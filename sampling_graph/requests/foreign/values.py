"""Single values from outside, which may be of any type, size or depth."""

import json
import reprlib
from contextlib import suppress
from typing import Any


class _Brief(reprlib.Repr):
    def __init__(self) -> None:
        super().__init__()
        self.maxlevel, self.maxstring, self.maxother = 3, 80, 80

    def repr_int(self, x: int, level: int) -> str:
        # Python refuses to print an integer of more than 4,300 digits.
        bits = x.bit_length()
        return super().repr_int(x, level) if bits < 4096 else f"an integer of {bits} bits"


def shown(value: object) -> str:
    """A short form for an error message. A full `repr` of nested YAML aliases can be huge."""
    return _Brief().repr(value)[:80]


def plain_number(value: Any) -> Any:
    """A number of NumPy's or torch's as Python's own."""
    return value.item() if getattr(value, "ndim", None) == 0 else value


def check_number(name: str, value: Any) -> Any:
    if type(value := plain_number(value)) not in (int, float):
        raise ValueError(f"{name} must be a number, but got {shown(value)}.")
    if not abs(value) <= 1e30:
        raise ValueError(f"{name} must lie between -1e30 and 1e30, but got {shown(value)}.")
    return value


def parse_word(text: str) -> Any:
    """The number or the flag that `text` spells, or else `text`."""
    for kind in (int, float):
        with suppress(ValueError):
            return kind(text)
    return {"true": True, "false": False}.get(text.lower(), text)


def parse_json(name: str, text: str) -> Any:
    try:
        return json.loads(text, strict=False)
    except (ValueError, RecursionError) as error:
        raise ValueError(f"{name} must be valid JSON, but is not: {error}.") from None
