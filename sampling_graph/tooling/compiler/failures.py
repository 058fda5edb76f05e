"""Says why a capture failed, and what to do about it.

Dynamo reports an error in the user's code as one of its own, with the real one deep inside.
"""

import re
from collections.abc import Iterator
from pathlib import Path
from traceback import FrameSummary
from typing import Any

import torch
from torch._dynamo import exc

_MAX_REASON = 400
_TORCH = Path(torch.__file__).parent
_RAISED = re.compile(r"raised exception (.+)")
_QUOTED = re.compile(r"""\): got (\w+)\((['"])(.*)\2\)$""")
_REMEDIES = {
    r"expected device|two different devices|same device|Device Propagation": (
        "Tensors that the function is given or reaches are moved to {device}, but not those that "
        "it makes. Make each on the device of an input, as in torch.ones(n, device=x.device)."
    ),
    r"NVIDIA driver|CUDA GPUs|CUDA (driver )?error": (
        "This needs a real GPU while it compiles. Leave that call out, or ask for no device but "
        "that of an input."
    ),
    r"Tensor\.backward|torch\.autograd\.grad": (
        "For a training step, give the entry backward=True, or the command --backward."
    ),
    r"graph_break.*\.step\(": "Leave the optimizer's step out: it is a graph of its own.",
    r"valid indices \(got Sym|PendingUnbackedSymbol": (
        "An index is read from a tensor, as by .item(), which makes the host wait and hides its "
        "value from Dynamo. Index with a tensor that has an axis: x.index_select(1, i.view(1)) for "
        "all rows, or x.take_along_dim(i.view(-1, 1, 1), 1) with an index for each."
    ),
    r"[Dd]ata-dependent": (
        "Python needs a value that is in a tensor, which makes the host wait. Select with "
        "torch.where, look up with index_select or gather, or branch with torch.cond."
    ),
    r"graph break: .*[/\\]triton[/\\]": (
        "Dynamo traces a launch of a Triton kernel only where there is a GPU. Wrap the launch in "
        "torch.library.custom_op."
    ),
    r"(Attribute|Import)Error: .*torch\._": (
        f"torch {torch.__version__} may lack a private name that sampling-graph needs."
    ),
}


def describe_failure(error: Exception, device: str) -> str:
    """The cause, the line of the user's code, and the remedy if one is known."""
    reason = _reason(error)
    frame = _frame(error)
    place = f" ({frame.filename}:{frame.lineno}: {frame.line})" if frame else ""
    remedies = (text for pattern, text in _REMEDIES.items() if re.search(pattern, reason + place))
    shown = f"{reason[:_MAX_REASON]}..." if len(reason) > _MAX_REASON else reason
    return f"{shown}{place}\n{next(remedies, '').format(device=device)}".strip()


def _chain(error: BaseException | None) -> Iterator[BaseException]:
    while error is not None:
        yield error
        error = getattr(error, "inner_exception", None) or error.__cause__ or error.__context__


def _reason(error: Exception) -> str:
    title = _first_line(error)
    is_break = isinstance(error, exc.Unsupported | exc.UserError)
    if is_break and "exception" not in title:
        explanation = re.search(r"Explanation: (.*)", str(error))
        return f"graph break: {title}" + (f". {explanation[1].strip()}" if explanation else "")
    for cause in _chain(error):
        if not type(cause).__module__.startswith(("torch._dynamo", "torch._inductor")):
            line = _first_line(cause)
            # Dynamo puts the operator's own error after all of its arguments.
            if quoted := _QUOTED.search(line):
                return f"{quoted[1]}: {quoted[3]}"
            return f"{type(cause).__name__}: {line}"
    raised = _RAISED.search(str(error))
    return f"it raises {raised[1]}" if raised else f"{type(error).__name__}: {title}"


def _first_line(error: BaseException) -> str:
    return str(error).strip().partition("\n")[0]


def _frame(error: Exception) -> FrameSummary | None:
    """The innermost line that Dynamo was tracing, outside PyTorch if there is one."""
    stacks = (getattr(cause, "real_stack", None) for cause in _chain(error))
    stack: list[Any] = next(filter(None, stacks), [])
    outside = [frame for frame in stack if not Path(frame.filename).is_relative_to(_TORCH)]
    return (outside or stack or [None])[-1]
