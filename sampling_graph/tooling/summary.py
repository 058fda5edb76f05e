"""What one compiled graph costs, and the header of a dump that records it."""

import dataclasses
import json
import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass

import pydantic

from sampling_graph.tooling.errors import InputError
from sampling_graph.tooling.formulas import evaluate, parse_formula

FORMAT = 1
BATCH = "batch"

_OPENING = "# /// sampling-graph"
_HEADER = re.compile(rf"^{_OPENING}\s*$(?P<body>.*?)(?P<closing>^# ///\s*$|\Z)", re.M | re.S)


@dataclass(frozen=True, kw_only=True)
class Summary:
    """One function on one device. docs/dump-format.md defines each field."""

    torch: str
    backend: str
    device: str
    traced: str
    arguments: list[int]
    sizes: dict[str, int]
    specialised: list[str]
    guards: list[str]
    recompiles: list[int]
    host_syncs: list[str]
    fallbacks: list[str]
    loops: int
    bounds: dict[str, str]
    costs: dict[str, str]

    @property
    def measures(self) -> dict[str, str]:
        """Every quantity that a budget can limit, as a formula."""
        counts = {"host_syncs": self.host_syncs, "recompiles": self.recompiles}
        if self.costs:
            counts["fallbacks"] = self.fallbacks
        return self.costs | {name: str(len(items)) for name, items in counts.items()}

    def value(self, measure: str, sizes: Mapping[str, int] | None = None) -> int:
        """A measure at `sizes`, or the example's, with data-dependent sizes at their bounds."""
        known = {**self.sizes, **(sizes or {})}
        for name, bound in self.bounds.items():
            known[name] = evaluate(parse_formula(bound), known)
        return evaluate(parse_formula(self.measures[measure]), known)

    def header(self) -> str:
        """The summary as TOML in a comment block, in the manner of PEP 723."""
        lines = [f"format = {FORMAT}"]
        for name, value in dataclasses.asdict(self).items():
            if isinstance(value, dict):
                lines += [f"{name}.{key} = {json.dumps(item)}" for key, item in value.items()]
            else:
                lines.append(f"{name} = {json.dumps(value)}")
        return "\n".join([_OPENING, *(f"# {line}" for line in lines), "# ///", ""])


def read_header(text: str) -> Summary | None:
    """The summary in a dump, or None for a graph that PyTorch printed."""
    header = _HEADER.search(text)
    if header is None:
        return None
    if not header["closing"]:
        raise InputError("its summary must end with a line '# ///', but has none.")
    try:
        fields = tomllib.loads(re.sub(r"^#", "", header["body"], flags=re.M))
    except tomllib.TOMLDecodeError as error:
        raise InputError(f"its summary must be TOML, but is not: {error}.") from None
    if (version := fields.pop("format", None)) != FORMAT:
        raise InputError(f"its format must be {FORMAT}, but is {version!r}. Dump it again.")
    return _validate({"sizes": {}, "bounds": {}, "costs": {}} | fields)


def _validate(fields: Mapping[str, object]) -> Summary:
    try:
        summary = pydantic.TypeAdapter(Summary).validate_python(fields)
    except pydantic.ValidationError as error:
        first = error.errors()[0]
        field = ".".join(map(str, first["loc"]))
        raise InputError(f"its summary has a bad {field!r}: {first['msg']}.") from None
    for measure in summary.measures:
        summary.value(measure)
    return summary
