"""Compiles an entry for one device, and returns its graph, its code and its summary.

Guards and the reasons for a recompile are read from Dynamo's private state.
"""

import hashlib
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any
from unittest import mock

import sympy
import torch
from torch._dynamo import exc
from torch._dynamo.utils import guard_failures

from sampling_graph.tooling.compiler import costs
from sampling_graph.tooling.compiler.recording import Compiled, Recording, readable, record
from sampling_graph.tooling.compiler.targets import example_inputs, target
from sampling_graph.tooling.entries import Entry, Function, TensorSpec
from sampling_graph.tooling.errors import CaptureError, InputError
from sampling_graph.tooling.normalise import normalise_code, normalise_graph, rename_symbols
from sampling_graph.tooling.summary import BATCH, Summary

TRIAL_BATCHES = (1, 2, 3, 8, 33, 256, 1024)


@dataclass(frozen=True)
class Capture:
    """What `torch.compile` made of an entry.

    Attributes:
        graph: The post-grad graph, or Dynamo's if the backend does not end in Inductor.
        code: Inductor's output code, or nothing.
        recompiles: The guards that fail, for each batch size that needs another graph.
        arguments: What the code's `call` takes: the index of an input, the name of an axis,
            or a constant in a tuple.
    """

    summary: Summary
    graph: str
    code: str
    recompiles: dict[int, list[str]]
    arguments: list[int | str | tuple[Any]]

    @property
    def dump(self) -> str:
        """The text of the graph's file."""
        return f"{self.summary.header()}\n{self.graph}"

    def call_arguments(self, inputs: Sequence[Any], sizes: Mapping[str, int]) -> list[Any]:
        """The list that the code's `call` takes, given the function's own arguments."""
        return [
            inputs[x] if isinstance(x, int) else sizes[x] if isinstance(x, str) else x[0]
            for x in self.arguments
        ]


def torch_version() -> str:
    """The version without its build, which makes no difference to a graph."""
    return torch.__version__.partition("+")[0]


def capture(
    entry: Entry, device: str, backend: str = "inductor", batches: Sequence[int] = TRIAL_BATCHES
) -> Capture:
    """Compile `entry`, stopping before any C++ or Triton is built. This resets Dynamo's cache."""
    with target(device), record() as recording:
        compiled = _compile(entry, backend)
        inputs = example_inputs(entry, device, entry.sizes)
        _call(compiled, inputs)
        recompiles = {
            batch: reasons
            for batch in (batches if BATCH in entry.sizes else ())
            if (reasons := _failed_guards(compiled, entry, device, batch))
        }
        names = _symbol_names(entry, inputs, recording)
        arguments = list(_arguments(entry, inputs, recording, names))
        assert recording.traced is not None
        traced = normalise_graph(readable(recording.traced), names)
        module = recording.post_grad or recording.traced
        summary = Summary(
            torch=torch_version(),
            backend=backend,
            device=device,
            traced=_digest(traced),
            arguments=[
                x if isinstance(x, int) else -1
                for x, (_, fake) in zip(arguments, recording.arguments, strict=True)
                if isinstance(fake, torch.Tensor)
            ],
            sizes=dict(entry.sizes),
            specialised=_specialised(entry, inputs, recording),
            guards=_guards(recording.shape_env, names),
            recompiles=list(recompiles),
            host_syncs=costs.host_syncs(module, device),
            loops=costs.loops(module),
            **_inductor_fields(recording, names, entry),
        )
    return Capture(
        summary=summary,
        graph=normalise_graph(recording.post_grad_text, names) if recording.code else traced,
        code=recording.code and normalise_code(recording.code),
        recompiles=recompiles,
        arguments=arguments,
    )


def _compile(entry: Entry, backend: str) -> Function:
    if backend not in (backends := torch.compiler.list_backends(exclude_tags=())):
        raise InputError(f"backend must be one of {', '.join(backends)}, but is {backend!r}.")
    if entry.compiler is None:
        return torch.compile(entry.function, dynamic=True, fullgraph=True, backend=backend)
    return entry.compiler(entry.function, **({} if backend == "inductor" else {"backend": backend}))


def _call(compiled: Function, inputs: list[Any]) -> None:
    try:
        with torch._dynamo.error_on_graph_break(True):
            compiled(*inputs)
    except Compiled:
        return
    except exc.RecompileError:
        raise
    except Exception as error:
        raise CaptureError(_describe_failure(error)) from error
    raise CaptureError("nothing was compiled: it has no tensor operation, or Dynamo is turned off")


def _describe_failure(error: Exception) -> str:
    cause = getattr(error, "inner_exception", error)
    reason = str(cause).strip().partition("\n")[0]
    broke = isinstance(error, exc.Unsupported | exc.UserError) and "exception" not in reason
    stack = getattr(error, "real_stack", None)
    place = f" ({stack[-1].filename}:{stack[-1].lineno}: {stack[-1].line})" if stack else ""
    return f"{'graph break' if broke else type(cause).__name__}: {reason}{place}"


def _failed_guards(compiled: Function, entry: Entry, device: str, batch: int) -> list[str]:
    """Why the graph compiled for the example does not serve `batch`."""
    guard_failures.clear()
    try:
        with (
            torch._dynamo.config.patch(error_on_recompile=True),
            # Dynamo otherwise stops at the first guard that fails.
            mock.patch("torch._dynamo.guards.is_recompiles_verbose_enabled", return_value=True),
        ):
            _call(compiled, example_inputs(entry, device, {**entry.sizes, BATCH: batch}))
    except exc.RecompileError:
        reports = [str(report) for reports in guard_failures.values() for report in reports]
        return [reason for report in reports for reason in _reasons(report)] or ["a guard failed"]
    return []


def _reasons(report: str) -> list[str]:
    """From `0/0: 2 <= x.size()[0]  # advice; ...`, the conditions alone."""
    first, *rest = report.partition(": ")[2].partition("\n")[0].split("; ")
    # Advice has semicolons too, but no comparisons.
    conditions = [first, *(part for part in rest if re.match(r"[^#]*( [<>=!]=? |mismatch)", part))]
    return [condition.partition("  #")[0] for condition in conditions]


def _named_dims(entry: Entry, inputs: list[Any], recording: Recording) -> Iterator[tuple[str, Any]]:
    """Each named axis of each input that the graph takes, with its size there."""
    for example, fake in recording.arguments:
        for spec, given in zip(entry.inputs, inputs, strict=True):
            if given is example and isinstance(spec, TensorSpec):
                for axis, size in zip(spec.axes, fake.shape, strict=True):
                    if isinstance(axis, str):
                        yield axis, size


def _expression(size: Any) -> Any:
    return size.node.expr if isinstance(size, torch.SymInt) else sympy.Integer(size)


def _symbol_names(entry: Entry, inputs: list[Any], recording: Recording) -> dict[str, str]:
    """What each symbol is called in a dump: the name of its axis."""
    names: dict[str, str] = {}
    for axis, size in _named_dims(entry, inputs, recording):
        if isinstance(size, torch.SymInt):
            for symbol in (size.node._expr, size.node.expr):
                names.setdefault(str(symbol), axis)
    return names


def _specialised(entry: Entry, inputs: list[Any], recording: Recording) -> list[str]:
    dims = _named_dims(entry, inputs, recording)
    return sorted({axis for axis, size in dims if _expression(size).is_number})


def _guards(shape_env: Any, names: Mapping[str, str]) -> list[str]:
    """The conditions on sizes under which the graph is valid."""
    conditions = [shape_env.replace(guard.expr) for guard in shape_env.guards]
    for symbol, known in shape_env.var_to_range.items():
        if str(symbol) in names and symbol not in shape_env.replacements and known.lower > 0:
            conditions.append(sympy.Ge(symbol, known.lower, evaluate=False))
    return sorted({rename_symbols(str(c), names) for c in conditions if c != sympy.true})


def _inductor_fields(
    recording: Recording, names: Mapping[str, str], entry: Entry
) -> dict[str, Any]:
    if recording.post_grad is None:
        return {"fallbacks": [], "bounds": {}, "costs": {}}
    # A Python int that Dynamo made symbolic counts at its value in the example.
    values = {
        str(_expression(fake)): str(int(example))
        for example, fake in recording.arguments
        if isinstance(fake, torch.SymInt) and str(_expression(fake)) not in names
    }
    accountant = costs.Accountant(recording, {**values, **names}, entry.sizes)
    formulas = accountant.costs(entry.noise)
    return {
        "fallbacks": accountant.fallbacks(),
        "bounds": {k: str(v) for k, v in accountant.bounds(formulas.values()).items()},
        "costs": {name: str(formula) for name, formula in formulas.items()},
    }


def _digest(graph: str) -> str:
    """Identifies what the user's code traced to, before the compiler's passes had a say."""
    statements = re.sub(r"^\s*#.*\n", "", graph, flags=re.M)
    return hashlib.sha256(statements.encode()).hexdigest()[:12]


def _arguments(
    entry: Entry, inputs: list[Any], recording: Recording, names: Mapping[str, str]
) -> Iterator[int | str | tuple[Any]]:
    positions = {id(x): index for index, x in enumerate(inputs) if isinstance(x, torch.Tensor)}
    for example, fake in recording.arguments:
        if isinstance(fake, torch.SymInt):
            yield names.get(str(fake.node._expr)) or (int(example),)
        else:
            yield positions.get(id(example), (example,))
