"""Compiles an entry for one device, and returns its graph, its code and its summary.

Guards and the reasons for a recompile are read from Dynamo's private state.
"""

import dataclasses
import hashlib
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any
from unittest import mock

import sympy
import torch

from sampling_graph.tooling.entries import Entry, Function
from sampling_graph.tooling.errors import CaptureError, InputError
from sampling_graph.tooling.normalise import normalise_code, normalise_graph, rename_symbols
from sampling_graph.tooling.summary import BATCH, Summary
from sampling_graph.torch_internals import naming_the_version

with naming_the_version():
    from torch._dynamo import exc
    from torch._dynamo.utils import guard_failures

    from sampling_graph.tooling.compiler import costs
    from sampling_graph.tooling.compiler.failures import describe_failure
    from sampling_graph.tooling.compiler.moving import Inputs, example_inputs
    from sampling_graph.tooling.compiler.recording import Compiled, Recording, readable, record
    from sampling_graph.tooling.compiler.targets import target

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
        backward: The backward graph, if the entry asks for it and its results have gradients.
    """

    summary: Summary
    graph: str
    code: str
    recompiles: dict[int, list[str]]
    arguments: list[int | str | tuple[Any]]
    backward: "Capture | None" = None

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


@naming_the_version()
def capture(
    entry: Entry, device: str, backend: str = "inductor", batches: Sequence[int] = TRIAL_BATCHES
) -> Capture:
    """Compile `entry`, stopping before any C++ or Triton is built. This resets Dynamo's cache."""
    with target(device), record(entry.backward) as recording:
        compiled = _compile(entry, backend)
        inputs = example_inputs(entry, device, entry.sizes)
        _call(compiled, inputs, device)
        _check_graph(entry, device, recording)
        recompiles = {
            batch: reasons
            for batch in (batches if BATCH in entry.sizes else ())
            if (reasons := _failed_guards(compiled, entry, device, batch))
        }
        names = _symbol_names(inputs, recording)
        arguments = list(_arguments(inputs, recording, names))
        assert recording.traced is not None
        traced = normalise_graph(readable(recording.traced), names)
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
            specialised=_specialised(inputs, recording),
            guards=_guards(recording.shape_env, names),
            recompiles=list(recompiles),
            **_graph_fields(recording, names, entry, device),
        )
        forward = Capture(summary, *_texts(recording, names), recompiles, arguments)
        if not (recording.backward and recording.backward.code):
            return forward
        fields = _graph_fields(recording.backward, names, entry, device)
        # The guards and the recompiles belong to the call, which the forward graph stands for.
        summary = dataclasses.replace(
            summary, arguments=[], specialised=[], guards=[], recompiles=[], **fields
        )
        backward = Capture(summary, *_texts(recording.backward, names), {}, [])
        return dataclasses.replace(forward, backward=backward)


def _texts(recording: Recording, names: Mapping[str, str]) -> tuple[str, str]:
    """The graph and the code."""
    if recording.code:
        return normalise_graph(recording.post_grad_text, names), normalise_code(recording.code)
    assert recording.traced is not None
    return normalise_graph(readable(recording.traced), names), ""


def _compile(entry: Entry, backend: str) -> Function:
    if backend not in (backends := torch.compiler.list_backends(exclude_tags=())):
        raise InputError(f"backend must be one of {', '.join(backends)}, but is {backend!r}.")
    if entry.compiler is None:
        return torch.compile(entry.function, dynamic=True, fullgraph=True, backend=backend)
    return entry.compiler(entry.function, **({} if backend == "inductor" else {"backend": backend}))


def _call(compiled: Function, inputs: Inputs, device: str) -> None:
    try:
        with torch._dynamo.error_on_graph_break(True):
            compiled(*inputs.args, **inputs.kwargs)
    except Compiled:
        return
    except exc.RecompileError:
        raise
    except Exception as error:
        raise CaptureError(describe_failure(error, device)) from error
    raise CaptureError("nothing was compiled: it has no tensor operation, or Dynamo is turned off")


def _check_graph(entry: Entry, device: str, recording: Recording) -> None:
    """Refuse a graph that is not what its dump would say it is."""
    assert recording.traced is not None
    found = costs.devices(recording.post_grad or recording.traced)
    # A CUDA graph may copy to and from the host.
    if found - {device, "cpu"} or (found and device not in found):
        raise CaptureError(
            f"a graph for {device} must compute on {device}, but this one has tensors on "
            f"{' and '.join(sorted(found))}. Make each new tensor on the device of an input, as in "
            "torch.ones(n, device=x.device)."
        )
    if entry.backward and not costs.needs_gradients(recording.traced):
        raise CaptureError(
            "a backward graph needs a tensor that requires a gradient, but no weight or input "
            "does. Unfreeze a weight, or write an input as in 'f32[batch, 8] grad'."
        )
    has_own_backward = any(x.target is torch.autograd.grad for x in recording.traced.graph.nodes)
    if recording.backward and not recording.backward.code and not has_own_backward:
        raise CaptureError(
            "a backward graph needs a result that requires a gradient, and a backend that ends in "
            "Inductor. Return the loss without detaching it, or leave backward off."
        )


def _failed_guards(compiled: Function, entry: Entry, device: str, batch: int) -> list[str]:
    """Why the graph compiled for the example does not serve `batch`."""
    guard_failures.clear()
    try:
        with (
            torch._dynamo.config.patch(error_on_recompile=True),
            # Dynamo otherwise stops at the first guard that fails.
            mock.patch("torch._dynamo.guards.is_recompiles_verbose_enabled", return_value=True),
        ):
            inputs = example_inputs(entry, device, {**entry.sizes, BATCH: batch})
            _call(compiled, inputs, device)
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


def _named_dims(inputs: Inputs, recording: Recording) -> Iterator[tuple[str, Any]]:
    """Each named axis of each input that the graph takes, with its size there."""
    for example, fake in recording.arguments:
        if spec := inputs.specs.get(id(example)):
            for axis, size in zip(spec.axes, fake.shape, strict=True):
                if isinstance(axis, str):
                    yield axis, size


def _expression(size: Any) -> Any:
    return size.node.expr if isinstance(size, torch.SymInt) else sympy.Integer(size)


def _symbol_names(inputs: Inputs, recording: Recording) -> dict[str, str]:
    """What each symbol is called in a dump: the name of its axis."""
    names: dict[str, str] = {}
    for axis, size in _named_dims(inputs, recording):
        if isinstance(size, torch.SymInt):
            for symbol in (size.node._expr, size.node.expr):
                names.setdefault(str(symbol), axis)
    return names


def _specialised(inputs: Inputs, recording: Recording) -> list[str]:
    dims = _named_dims(inputs, recording)
    return sorted({axis for axis, size in dims if _expression(size).is_number})


def _guards(shape_env: Any, names: Mapping[str, str]) -> list[str]:
    """The conditions on sizes under which the graph is valid."""
    conditions = [shape_env.replace(guard.expr) for guard in shape_env.guards]
    for symbol, known in shape_env.var_to_range.items():
        if str(symbol) in names and symbol not in shape_env.replacements and known.lower > 0:
            conditions.append(sympy.Ge(symbol, known.lower, evaluate=False))
    return sorted({rename_symbols(str(c), names) for c in conditions if c != sympy.true})


def _graph_fields(
    recording: Recording,
    names: Mapping[str, str],
    entry: Entry,
    device: str,
) -> dict[str, Any]:
    """The fields of a summary in which a backward graph differs from its forward one."""
    module = recording.post_grad or recording.traced
    assert module is not None
    syncs = costs.host_syncs(module, device)
    fields = {"host_syncs": syncs, "loops": costs.loops(module)}
    if recording.post_grad is None:
        return fields | {"fallbacks": [], "custom_calls": [], "bounds": {}, "costs": {}}
    # A symbol that is no named axis, such as a Python int, counts at its value in the example.
    shape_env = recording.shape_env
    hints = getattr(shape_env, "backed_var_to_val", None)  # Its name in later versions of torch.
    examples = (shape_env.var_to_val if hints is None else hints).items()
    values = {str(symbol): str(value) for symbol, value in examples if value.is_Integer}
    accountant = costs.Accountant(recording, {**values, **names}, entry.sizes)
    formulas = accountant.costs(entry.noise)
    return fields | {
        "host_syncs": sorted(syncs + accountant.blocking_uploads()),
        "fallbacks": accountant.fallbacks(),
        "custom_calls": accountant.custom_calls(),
        "bounds": {k: str(v) for k, v in accountant.bounds(formulas.values()).items()},
        "costs": {name: str(formula) for name, formula in formulas.items()},
    }


def _digest(graph: str) -> str:
    """Identifies what the user's code traced to, before the compiler's passes had a say."""
    statements = re.sub(r"^\s*#.*\n", "", graph, flags=re.M)
    return hashlib.sha256(statements.encode()).hexdigest()[:12]


def _arguments(
    inputs: Inputs, recording: Recording, names: Mapping[str, str]
) -> Iterator[int | str | tuple[Any]]:
    positions = inputs.positions()
    for example, fake in recording.arguments:
        if isinstance(fake, torch.SymInt):
            yield names.get(str(fake.node._expr)) or (int(example),)
        else:
            yield positions.get(id(example), (example,))
