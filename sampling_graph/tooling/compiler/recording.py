"""Runs `torch.compile` as far as generated code, and records what passes by.

The hooks are private methods of Dynamo and Inductor: a backend sees neither the schedule nor the
code, and has no way to stop before the C++ or Triton compiler starts.
"""

import contextlib
import copy
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from operator import attrgetter
from types import SimpleNamespace
from typing import Any, NoReturn
from unittest import mock

import torch
from torch._dynamo.exc import RestartAnalysis
from torch._dynamo.output_graph import OutputGraph
from torch._inductor import lowering
from torch._inductor.codegen.triton import TritonKernel
from torch._inductor.codegen.wrapper import PythonWrapperCodegen
from torch._inductor.graph import GraphLowering
from torch._inductor.scheduler import Scheduler
from torch._inductor.virtualized import V
from torch.fx import GraphModule
from torch.fx.experimental.symbolic_shapes import ShapeEnv

from sampling_graph.tooling.compiler.traffic import Step, allocation_bytes, steps
from sampling_graph.tooling.formulas import Formula


class Compiled(BaseException):
    """Stands in for building or running. Dynamo would wrap an `Exception` in one of its own."""


@dataclass
class Launch:
    """A call of a generated Triton kernel, and the size of each axis of its grid."""

    kernel: str
    node: str
    extents: dict[str, Formula]


@dataclass
class Recording:
    """What one graph went through. Only Inductor fills the fields from `post_grad` on.

    Attributes:
        backward: Where the backward graph goes, if one is wanted.
    """

    traced: GraphModule | None = None
    arguments: list[tuple[Any, Any]] = field(default_factory=list)  # Example and fake value.
    shape_env: Any = None
    post_grad: GraphModule | None = None
    post_grad_text: str = ""
    code: str = ""
    steps: list[Step] = field(default_factory=list)
    kernel_calls: list[str] = field(default_factory=list)
    triton_launches: list[Launch] = field(default_factory=list)
    reloaded: set[str] = field(default_factory=set)
    allocations: list[Formula] = field(default_factory=list)
    backward: "Recording | None" = None

    def repeats(self) -> int:
        """How many calls there are of the subgraph whose code Inductor is now generating."""
        assert self.post_grad is not None
        return max(1, sum(part is V.graph.module for part in runs(self.post_grad)))

    def current(self) -> "Recording":
        """The forward graph's recording until it has its code, and then the backward one's."""
        return self.backward if self.backward and self.code else self


def runs(module: GraphModule) -> Iterator[GraphModule]:
    """A graph and then its subgraphs, each once for every call of it. An unused one is left out."""
    yield module
    for node in module.graph.find_nodes(op="get_attr"):
        if isinstance(part := attrgetter(node.target)(module), GraphModule):
            for _ in node.users:
                yield from runs(part)


def readable(module: GraphModule) -> str:
    """A graph as `TORCH_LOGS` prints it."""
    return module.print_readable(print_output=False, include_stride=True, include_device=True)


@contextlib.contextmanager
def record(backward: bool = False) -> Iterator[Recording]:
    """Within this context, calling a compiled function raises `Compiled` and runs nothing."""
    recording = Recording(backward=Recording() if backward else None)
    with contextlib.ExitStack() as stack:
        for patch in [*_repeatable(), *_gradients(backward), *_hooks(recording)]:
            stack.enter_context(patch)
        torch.compiler.reset()
        stack.callback(torch.compiler.reset)
        yield recording


def _repeatable() -> list[Any]:
    def number_in_order(shape_env: ShapeEnv, source_name: str) -> int:
        number = len(shape_env.unique_ids)
        shape_env.unique_ids.add(number)
        return number

    return [
        # A symbol's number is a hash of an argument's name, and orders terms and kernel arguments.
        mock.patch.object(ShapeEnv, "_generate_unique_id", number_in_order),
        torch._inductor.config.patch(
            fx_graph_cache=False, fx_graph_remote_cache=False, compile_threads=1
        ),
        torch._functorch.config.patch(enable_autograd_cache=False),
        _forgetting_fallbacks(),
        # It would print the traceback of an error that the capture reports itself.
        mock.patch("torch._subclasses.fake_tensor.log.exception"),
        torch._dynamo.config.patch(automatic_dynamic_local_pgo=False, suppress_errors=False),
    ]


@contextlib.contextmanager
def _forgetting_fallbacks() -> Iterator[None]:
    """Inductor remembers each unknown operator that it meets, and plans later graphs differently.

    A dump would then depend on which entries its process had compiled before.
    """
    spy = mock.patch("torch._inductor.graph.make_fallback", wraps=lowering.make_fallback)
    with spy as make_fallback:
        try:
            yield
        finally:
            for operator in {call.args[0] for call in make_fallback.call_args_list}:
                lowering.lowerings.pop(operator, None)
                lowering.fallbacks.discard(operator)
                lowering.needs_realized_inputs.discard(operator)


def _gradients(backward: bool) -> list[Any]:
    if not backward:
        return [torch.no_grad()]
    return [
        torch.enable_grad(),
        torch._functorch.config.patch(force_non_lazy_backward_lowering=True),
        torch._dynamo.config.patch(trace_autograd_ops=True),
    ]


def _hooks(recording: Recording) -> list[Any]:
    def around(owner: type, method: str, hook: Callable[..., Any]) -> Any:
        original = getattr(owner, method)

        def hooked(*args: Any, **kwargs: Any) -> Any:
            return hook(recording.current(), lambda: original(*args, **kwargs), *args, **kwargs)

        return mock.patch.object(owner, method, hooked)

    return [
        around(OutputGraph, "call_user_compiler", _on_trace),
        around(GraphLowering, "compile_to_module", _on_build),
        around(Scheduler, "codegen", _on_schedule),
        around(PythonWrapperCodegen, "generate_kernel_call", _on_kernel_call),
        around(PythonWrapperCodegen, "make_allocation", _on_allocation),
        around(TritonKernel, "call_kernel", _on_triton_launch),
    ]


_Proceed = Callable[[], Any]


def _on_trace(
    recording: Recording, proceed: _Proceed, output: OutputGraph, module: GraphModule, *_: Any
) -> Callable[..., NoReturn]:
    # Operators such as `while_loop` start Dynamo again while the backend traces them.
    if recording.shape_env is not None:
        return proceed()
    recording.traced = _anonymous(module)
    recording.shape_env = output.shape_env
    if recording.backward:
        recording.backward.shape_env = output.shape_env
    recording.arguments = [
        (node.meta["grapharg"].example, node.meta["example_value"])
        for node in module.graph.find_nodes(op="placeholder")
    ]
    try:
        with contextlib.suppress(Compiled):
            proceed()
    except RestartAnalysis:  # Dynamo traces again, with some Python float as a constant.
        recording.shape_env = None
        raise
    return _never_run


def _never_run(*args: Any) -> NoReturn:
    raise Compiled


def _anonymous(module: GraphModule) -> GraphModule:
    """A copy of Dynamo's graph that no longer names its nodes after the user's variables."""
    module = copy.deepcopy(module)
    for part in module.modules():
        for index, node in enumerate(part.graph.nodes if isinstance(part, GraphModule) else []):
            node.name = f"v{index}"
            if node.op == "placeholder":
                node.target = node.name
    return module


def _on_build(recording: Recording, proceed: _Proceed, graph: GraphLowering) -> SimpleNamespace:
    recording.post_grad = graph.orig_gm
    recording.post_grad_text = readable(graph.orig_gm)
    code = graph.codegen()[0].value
    recording.code = code
    if recording.backward is None:
        raise Compiled
    return SimpleNamespace(call=_never_run)


def _on_schedule(recording: Recording, proceed: _Proceed, scheduler: Scheduler) -> None:
    proceed()
    recording.steps += [*steps(scheduler, recording.reloaded)] * recording.repeats()


def _on_kernel_call(
    recording: Recording, proceed: _Proceed, wrapper: object, name: str, *_: Any, **__: Any
) -> None:
    recording.kernel_calls += [name] * recording.repeats()
    proceed()


def _on_allocation(
    recording: Recording, proceed: _Proceed, wrapper: object, *args: Any, **kwargs: Any
) -> str:
    recording.allocations += [allocation_bytes(*args, **kwargs)] * recording.repeats()
    return proceed()


def _on_triton_launch(
    recording: Recording, proceed: _Proceed, kernel: TritonKernel, name: str, *_: Any, **__: Any
) -> None:
    grid = {axis: size for axis, size in kernel.numels.items() if not axis.startswith("r")}
    node: Any = V.graph.scheduler.current_node
    recording.triton_launches.append(Launch(name, node.get_name(), grid))
    recording.reloaded.update(kernel.must_keep_buffers)
    proceed()
