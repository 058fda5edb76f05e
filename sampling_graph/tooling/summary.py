"""What one compiled graph costs, and the header of a dump that records it."""

import dataclasses
import json
import re
import tomllib
from collections.abc import Iterable, Iterator, Mapping, Sized
from dataclasses import dataclass

from sampling_graph.tooling.errors import InputError
from sampling_graph.tooling.formulas import value_of

FORMAT = 1
BATCH = "batch"
DEVICE_COPY = "prims.device_put.default"

# The namespaces of the operators that come with PyTorch.
_BUILT_IN = """torch extern_kernels aten prims rngprims inductor higher_order streams profiler
    mkl mkldnn onednn quantized quantized_decomposed _quantized
    c10d c10d_functional _c10d_functional _dtensor symm_mem"""

_OPENING = "# /// sampling-graph"
# tomllib takes quadratic time and memory in the parts of a key.
_LONG_KEY = re.compile(r"^(?:[^.\n]*\.){1000}", re.M)
_HEADER = re.compile(rf"^{_OPENING}\s*$(?P<body>.*?)(?P<closing>^# ///\s*$|\Z)", re.M | re.S)


def is_custom(operator: str) -> bool:
    """Whether `namespace.name.overload` is an operator that a library has added to PyTorch."""
    return operator.partition(".")[0] not in _BUILT_IN.split()


@dataclass(frozen=True, kw_only=True)
class Outline:
    """What stands for a graph in a dump that leaves the graph out."""

    digest: str
    inputs: list[str]
    dtypes: dict[str, int]
    operators: dict[str, int]
    outputs: list[str] | None = None
    promotions: int | None = None
    copies: dict[str, int] | None = None


@dataclass(frozen=True, kw_only=True)
class Summary:
    """One function on one device. docs/graph-tools.md defines each field.

    Attributes:
        custom_calls: None in a dump of an earlier release. That counted each custom operator as a
            fallback or a kernel, which read and wrote its operands whole.
    """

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
    custom_calls: list[str] | None = None
    loops: int
    bounds: dict[str, str]
    costs: dict[str, str]
    outline: Outline | None = None

    @property
    def measures(self) -> dict[str, str]:
        """Every quantity that a budget can limit, as a formula."""
        counts: dict[str, Sized] = {"host_syncs": self.host_syncs, "recompiles": self.recompiles}
        if self.costs:
            counts["fallbacks"] = self.fallbacks
        if self.costs and self.custom_calls is not None:
            counts["custom_calls"] = self.custom_calls
        return self.costs | {name: str(len(items)) for name, items in counts.items()}

    def value(self, measure: str, sizes: Mapping[str, int] | None = None) -> int:
        """A measure at `sizes`, or the example's."""
        return value_of(self.measures[measure], self.known_sizes(sizes))

    def known_sizes(self, sizes: Mapping[str, int] | None = None) -> dict[str, int]:
        """`sizes` or the example's, with data-dependent sizes at their bounds."""
        known = {**self.sizes, **(sizes or {})}
        for name, bound in self.bounds.items():
            known[name] = value_of(bound, known)
        return known

    def followed_by(self, other: "Summary") -> "Summary":
        """What a forward graph and its backward one cost together."""
        costs = self.costs | other.costs
        for name in self.costs.keys() & other.costs.keys():
            form = {"programs": "Min({}, {})", "passes": "Max({}, {})"}.get(name, "{} + {}")
            costs[name] = form.format(self.costs[name], other.costs[name])
        return dataclasses.replace(
            self,
            host_syncs=self.host_syncs + other.host_syncs,
            fallbacks=self.fallbacks + other.fallbacks,
            custom_calls=[*(self.custom_calls or ()), *(other.custom_calls or ())],
            bounds=self.bounds | other.bounds,
            costs=costs,
        )

    def with_axes(self, axes: Iterable[str]) -> "Summary":
        """The same summary, with its axes called `axes`, in order."""
        names = dict(zip(self.sizes, axes, strict=True))

        def renamed(text: str) -> str:
            return re.sub(r"\w+", lambda word: names.get(word[0], word[0]), text)

        return dataclasses.replace(
            self,
            sizes={names[axis]: size for axis, size in self.sizes.items()},
            specialised=list(map(renamed, self.specialised)),
            guards=list(map(renamed, self.guards)),
            bounds={name: renamed(bound) for name, bound in self.bounds.items()},
            costs={name: renamed(cost) for name, cost in self.costs.items()},
        )

    def header(self) -> str:
        """The summary as TOML in a comment block, in the manner of PEP 723."""
        lines = _toml({"format": FORMAT, **dataclasses.asdict(self)})
        return "\n".join([_OPENING, *(f"# {line}" for line in lines), "# ///", ""])


def _toml(table: Mapping[str, object], prefix: str = "") -> Iterator[str]:
    for name, value in table.items():
        key = prefix + (name if name.isascii() and name.isidentifier() else json.dumps(name))
        if isinstance(value, dict) and value:
            yield from _toml(value, f"{key}.")
        elif value is not None:
            yield f"{key} = {json.dumps(value)}"


def read_header(text: str) -> Summary | None:
    """The summary in a dump, or None for a graph that PyTorch printed."""
    header = _HEADER.search(text)
    if header is None:
        return None
    if not header["closing"]:
        raise InputError("its summary must end with a line '# ///', but has none.")
    if _LONG_KEY.search(header["body"]):
        raise InputError("a line of its summary must have under 1,000 dots, but one has more.")
    try:
        fields = tomllib.loads(re.sub(r"^#", "", header["body"], flags=re.M))
    except tomllib.TOMLDecodeError as error:
        raise InputError(f"its summary must be TOML, but is not: {error}.") from None
    except RecursionError:
        raise InputError("its summary nests too deeply.") from None
    if (version := fields.pop("format", None)) != FORMAT:
        raise InputError(f"its format must be {FORMAT}, but is {version!r:.80}. Dump it again.")
    return _validate(fields)


def _validate(fields: Mapping[str, object]) -> Summary:
    import pydantic  # A graph that PyTorch printed has no summary, and need not wait for it.

    try:
        summary = pydantic.TypeAdapter(Summary).validate_python(fields)
    except pydantic.ValidationError as error:
        first = error.errors()[0]
        field = ".".join(map(str, first["loc"]))
        raise InputError(f"its summary has a bad {field[:80]!r}: {first['msg']}.") from None
    for measure in summary.measures:
        summary.value(measure)
    # Earlier releases had no name for a copy between devices.
    fallbacks = [DEVICE_COPY if name == "None" else name for name in summary.fallbacks]
    return dataclasses.replace(summary, fallbacks=fallbacks)
